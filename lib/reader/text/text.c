/* The text's characters and positions. */
#include "text/text.h"

#include "support/utf8.h"

enum { ESCAPE = 0x1B, LONGEST_ESCAPE = 200, INVISIBLE = 0x110000 };

static uint32_t normalise(uint32_t c)
{
    switch (c) {
    case '\r':
        return '\n';
    case '\f':
    case '\v':
    case 0xA0:
    case TEXT_RAW_BYTE + 0xA0: /* this and the other raw bytes are Windows-1252 */
    case 0x202F:
    case 0x3000:
        return ' ';
    case 0x2018:
    case 0x2019:
    case TEXT_RAW_BYTE + 0x91:
    case TEXT_RAW_BYTE + 0x92:
        return '\'';
    case 0x201C:
    case 0x201D:
    case 0x201E:
    case TEXT_RAW_BYTE + 0x93:
    case TEXT_RAW_BYTE + 0x94:
        return '"';
    case 0x2502:
    case 0x2503:
    case 0x2551:
        return '|';
    case 0x200B:
    case 0xFE0E:
    case 0xFE0F:
    case 0xFEFF:
        return INVISIBLE;
    default:
        return c >= 0x2000 && c <= 0x200A ? ' ' : c;
    }
}

/* The length of the colour code at the cursor, or 0 if it is none. */
static size_t escape_length(struct text *text)
{
    if (!text_fill(text, 3))
        return 0;
    if (text->at[1] == '(' && text->at[2] == 'B')
        return 3;
    size_t length = 2;
    while (text->at[1] == '[' && length < LONGEST_ESCAPE && text_fill(text, length + 1)) {
        uint8_t byte = text->at[length++];
        if (byte < '0' || byte > '?')
            return byte >= '@' && byte <= '~' ? length : 0;
    }
    return 0;
}

static size_t decode_here(struct text *text, uint32_t *character)
{
    size_t length = *text->at == ESCAPE ? escape_length(text) : 0;
    if (length > 0 || (*text->at == '\n' && text_offset(text) > 0 && text->at[-1] == '\r')) {
        *character = INVISIBLE;
        return length > 0 ? length : 1;
    }
    *character = TEXT_RAW_BYTE + *text->at;
    text_fill(text, utf8_length(*text->at));
    length = utf8_decode(text->at, (size_t)(text->end - text->at), character);
    *character = normalise(*character);
    return length > 0 ? length : 1;
}

/* Line ends are too common for the general way. A LF may belong to the CR before it. */
static bool at_bare_line_feed(const struct text *text)
{
    return *text->at == '\n' && text_offset(text) > 0 && text->at[-1] != '\r';
}

uint32_t text_peek_slowly(struct text *text)
{
    if (at_bare_line_feed(text) && !failed(text->context))
        return '\n';
    while (text_fill(text, 1) && !failed(text->context)) {
        if (*text->at == '\0')
            return refuse(&text->context->failure, text_place(text),
                          "found a NUL byte, so this is not text; pipe a compressed file through "
                          "zcat, or save the file as UTF-8");
        uint32_t character = 0;
        size_t length = decode_here(text, &character);
        if (character != INVISIBLE)
            return character;
        bool is_byte_order_mark = text_offset(text) == 0 && *text->at == 0xEF;
        text->retouches += *text->at != '\n' && !is_byte_order_mark;
        text->at += length;
        text->line_start += length;
    }
    return TEXT_END;
}

void text_advance_slowly(struct text *text)
{
    if (text->at == text->end)
        return;
    uint32_t character = '\n';
    size_t length = at_bare_line_feed(text) ? 1 : decode_here(text, &character);
    text->retouches += character < 0x80 && (*text->at >= 0x80 || *text->at == '\v');
    text->at += text->at[0] == '\r' && text->at[1] == '\n' ? 2 : length;
    text->line_start += length - 1;
    if (character == '\n') {
        text->line++;
        text->line_start = text_offset(text);
    }
}

void text_skip_to_line_end(struct text *text)
{
    for (;;) {
        const uint8_t *at = text->at;
        while (is_plain_byte(*at))
            at++;
        text->at = at;
        if (ends_line(text_peek(text)))
            return;
        text_advance(text);
    }
}

void text_jump(struct text *text, const uint8_t *to, uint64_t lines)
{
    text->at = to;
    if (lines == 0)
        return;
    const uint8_t *line_start = to;
    while (line_start[-1] != '\n')
        line_start--;
    text->line += lines;
    text->line_start = text_offset(text) - (uint64_t)(to - line_start);
}

uint64_t text_skip_repeats(struct text *text, struct mark since)
{
    size_t period = (size_t)(text_offset(text) - since.offset);
    if (period == 0 || text_bytes_at(text, since.offset) == NULL)
        return 0;
    size_t same = text->kernel->repeats(text->at, period, (size_t)(text->end - text->at));
    if (same < 2 * period)
        return 0;
    uint64_t copies = same / period - 1;
    /* A copy within a line shifts line_start by its excess bytes; any other moves it along. */
    text->line_start +=
        copies * (text->line == since.line ? text->line_start - since.line_start : period);
    text->line += copies * (text->line - since.line);
    text->at += copies * period;
    return copies;
}

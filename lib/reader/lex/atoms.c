#include "lex/atoms.h"

#include "lex/markup.h"

#include <stdlib.h>

enum { REPLACEMENT = 0xFFFD, SAFE_DIGITS = 18 };

/* Signs that may start something else, such as a string or a tag, and so join no run of signs. */
static inline bool stands_alone(uint32_t c)
{
    return is_quote(c) || is_one_of(c, "<\\`&");
}

/* Adds the character at the cursor, and the rest of its run if that is long. */
static inline void take(struct text *text, struct vector *store, struct token *token, uint32_t c)
{
    enum { LONG_RUN = 8 };
    bool starts_run = c >= 0x80 ? token->stored > 0
                                : memcmp(text->at, text->at + 1, LONG_RUN) == 0 && !stands_alone(c);
    struct mark before = text_mark(text);
    text_advance(text);
    if (starts_run)
        spelling_add_slowly(token, store, text->context, c, 1 + text_skip_repeats(text, before));
    else
        spelling_add(token, store, text->context, c);
}

/* The fast path for the ASCII letters or digits that fit the token. */
static inline void take_ascii(struct text *text, struct token *token, bool (*is_wanted)(uint32_t))
{
    const uint8_t *at = text->at;
    size_t length = token->length;
    while (length + 1 < TOKEN_TEXT_SIZE && is_wanted(*at))
        token->text[length++] = (char)*at++;
    token->length = (uint32_t)length;
    text->at = at;
}

static void take_bytes(struct text *text, struct vector *store, struct token *token, size_t count)
{
    for (; count > 0; count--, text_advance(text))
        spelling_add(token, store, text->context, *text->at);
}

static inline void take_digits(struct text *text, struct vector *store, struct token *token)
{
    take_ascii(text, token, is_digit);
    for (uint32_t c = 0; is_digit(c = text_peek(text)) && !failed(text->context);)
        take(text, store, token, c);
}

/* Also several in a row, as in NoneNone. */
static bool is_hole(const struct token *token)
{
    static const char *const holes[] = {"none", "null",    "nil", "undefined",
                                        "nan",  "nothing", "inf"};
    if (token->length < 3 || !is_one_of(lower((uint8_t)token->text[0]), "nui") ||
        strcmp(token->text, "nothing") == 0)
        return token->length == 2 && strcmp(token->text, "NA") == 0;
    for (size_t i = 0; i < sizeof holes / sizeof *holes; i++) {
        size_t period = strlen(holes[i]);
        size_t same = 0;
        while (lower((uint8_t)token->text[same]) == (uint8_t)holes[i][same % period])
            same++;
        if (token->text[same] == '\0' && token->length % period == 0)
            return true;
    }
    return false;
}

/* Three different letters besides Q, or a word of two such as "is". XOXX and XQ are rows. */
static bool is_prose(const struct token *token, const struct vector *store,
                     const nq_options *options)
{
    uint32_t seen[3] = {0};
    size_t letters = 0;
    for (struct spelling at = spelling_of(token, store); letters < 3 && spelling_next(&at);) {
        uint32_t letter = lower(at.character);
        if (letter != 'q' && letter != seen[0] && letter != seen[1])
            seen[letters++] = letter;
    }
    bool is_cell = token_is(token, "true false") ||
                   (options->queen != NULL && strcmp(token->text, options->queen) == 0) ||
                   (options->empty != NULL && strcmp(token->text, options->empty) == 0);
    bool is_short_word = letters == 2 && (token->length == 2 || seen[0] >= 0x3040) &&
                         seen[0] != 'x' && seen[1] != 'x';
    return (letters == 3 || is_short_word) && !is_cell;
}

void read_word(struct text *text, struct vector *store, struct token *token)
{
    bool is_dotted = *text->at == 'n' && match_ahead(text, "np.") > 0;
    take_ascii(text, token, is_ascii_letter);
    for (uint32_t c = 0;
         !failed(text->context) &&
         (is_letter(c = text_peek(text)) || (is_dotted && (is_digit(c) || is_one_of(c, "._"))));)
        take(text, store, token, c);
    token->kind = is_hole(token) ? TOKEN_HOLE : TOKEN_WORD;
    token->is_prose = token->kind == TOKEN_WORD && is_prose(token, store, &text->context->options);
}

static int64_t append_digits(int64_t value, uint32_t digit, int64_t count)
{
    for (; count > 0 && value < HUGE_NUMBER && (value > 0 || digit != '0'); count--)
        value = value > HUGE_NUMBER / 10 ? HUGE_NUMBER : value * 10 + (digit - '0');
    return value;
}

/* Exact, with no floating point: it is whole if the point ends up right of the last non-zero. */
static void evaluate(struct token *token, const struct vector *store, int64_t exponent)
{
    int64_t value = 0;
    int64_t zeros = 0;
    bool is_fraction = false;
    for (struct spelling at = spelling_of(token, store);
         spelling_next(&at) && lower(at.character) != 'e';) {
        exponent -= is_fraction ? at.count : 0;
        is_fraction |= at.character == '.';
        if (at.character == '0') {
            zeros += at.count;
        } else if (is_digit(at.character)) {
            value = append_digits(append_digits(value, '0', zeros), at.character, at.count);
            zeros = 0;
        }
    }
    token->is_whole = value == 0 || zeros + exponent >= 0;
    value = append_digits(value, '0', zeros + exponent);
    token->value = token->text[0] == '-' ? -value : value;
}

/* What follows the first digits of 2026-12-25, 14:26:07,123 or 1..8. */
static size_t compound_length(struct text *text, const struct token *token)
{
    enum { TWO_FIELDS = sizeof "-12-25" - 1 };
    if (*text->at == '-' && token->length == 4)
        return match_ahead(text, "-9-9") == TWO_FIELDS ? TWO_FIELDS : 0;
    if (*text->at != ':' || match_ahead(text, ":9:9") != TWO_FIELDS)
        return *text->at == '.' ? match_ahead(text, "..9") : 0;
    size_t with_fraction = match_ahead(text, ":9:9,9") + match_ahead(text, ":9:9.9");
    return with_fraction > 0 ? with_fraction : TWO_FIELDS;
}

static int64_t take_exponent(struct text *text, struct vector *store, struct token *token)
{
    enum { MOST_DIGITS = 3 };
    if (lower(text_peek(text)) != 'e')
        return 0;
    size_t first = is_one_of(text_byte_ahead(text, 1), "+-") ? 2 : 1;
    size_t end = first;
    while (end <= first + MOST_DIGITS && is_digit(text_byte_ahead(text, end)))
        end++;
    if (end == first || end > first + MOST_DIGITS)
        return 0;
    int64_t exponent = strtol((const char *)text->at + 1, NULL, 10);
    take_bytes(text, store, token, end);
    return exponent;
}

/* Most numbers are a few digits, and then a byte that can be no part of them. */
static inline bool take_short_number(struct text *text, struct token *token)
{
    const uint8_t *at = text->at;
    int64_t value = 0;
    for (; is_digit(*at) && at - text->at < SAFE_DIGITS; at++)
        value = value * 10 + (*at - '0');
    if (at == text->at || !(is_one_of(*at, ", ])\n") || (*at == ':' && at[1] == ' ')))
        return false;
    for (; text->at < at; text->at++)
        token->text[token->length++] = (char)*text->at;
    token->kind = TOKEN_NUMBER;
    token->value = value;
    token->is_digits = token->is_whole = true;
    return true;
}

void read_number(struct text *text, struct vector *store, struct token *token)
{
    if (take_short_number(text, token))
        return;
    take_bytes(text, store, token, !is_digit(*text->at));
    take_digits(text, store, token);
    size_t compound = compound_length(text, token);
    take_bytes(text, store, token, compound);
    token->kind = compound > 0 ? TOKEN_WORD : TOKEN_NUMBER;
    if (compound > 0)
        return;
    uint32_t digits = token->length;
    if (*text->at == '.' && text_byte_ahead(text, 1) != '.') {
        take_bytes(text, store, token, 1);
        take_digits(text, store, token);
    }
    int64_t exponent = take_exponent(text, store, token);
    token->is_digits = token->length == digits && is_digit((uint8_t)token->text[0]);
    evaluate(token, store, exponent);
}

static bool continues_signs(struct text *text, uint32_t c, uint32_t previous)
{
    if (is_one_of(previous, ":?=>") && !is_one_of(c, ":?=>"))
        return false;
    return !ends_line(c) && !is_space(c) && !is_separator(c) && !is_letter(c) && !is_digit(c) &&
           !is_opener(c) && !is_closer(c) && !stands_alone(c) && !is_wide_comma(c) &&
           !at_signed_number(text) && !failed(text->context);
}

uint32_t read_signs(struct text *text, struct vector *store, struct token *token)
{
    token->kind = TOKEN_SIGNS;
    uint32_t last = *text->at == '\\' ? take_latex_sign(text) : 0;
    if (last != 0) {
        spelling_add(token, store, text->context, last);
        return last;
    }
    uint32_t c = text_peek(text);
    do {
        take(text, store, token, last = c);
    } while (!is_quote(last) && continues_signs(text, c = text_peek(text), last));
    return last;
}

/* After the backslash of \u265b. */
static uint32_t take_code_unit(struct text *text)
{
    char digits[5] = "";
    for (size_t i = 0; i < 4; i++) {
        uint8_t byte = text_byte_ahead(text, i + 1);
        if (!is_digit(byte) && lower(byte) - 'a' >= 6)
            return 0;
        digits[i] = (char)byte;
    }
    text->at += sizeof digits;
    uint32_t unit = (uint32_t)strtoul(digits, NULL, 16);
    return unit > 0 ? unit : REPLACEMENT;
}

/* After the backslash. */
static uint32_t take_escape(struct text *text)
{
    uint32_t c = text_peek(text);
    uint32_t unit = c == 'u' ? take_code_unit(text) : 0;
    if ((unit & 0xFC00) == 0xD800 && match_ahead(text, "\\u") > 0 && text_accept(text, '\\')) {
        uint32_t low = take_code_unit(text);
        unit = (low & 0xFC00) == 0xDC00 ? 0x10000 + ((unit & 0x3FF) << 10) + (low & 0x3FF) : unit;
    }
    if (unit > 0)
        return (unit & ~0x7FFU) == 0xD800 ? REPLACEMENT : unit;
    if (!is_one_of(c, "nrt\\/\"'"))
        return '\\';
    text_advance(text);
    return c == 'n' ? '\n' : c == 'r' ? '\r' : c == 't' ? '\t' : c;
}

bool read_string(struct text *text, struct vector *store, struct token *token)
{
    struct mark start = text_mark(text);
    size_t stored = store->count;
    uint32_t quote = text_peek(text);
    uint32_t c = 0;
    text->held_offset = start.offset;
    text_advance(text);
    while (!ends_line(c = text_peek(text)) && c != quote && !failed(text->context)) {
        if (text_accept(text, '\\'))
            spelling_add(token, store, text->context, take_escape(text));
        else
            take(text, store, token, c);
    }
    text->held_offset = NO_OFFSET;
    if (!text_accept(text, quote)) {
        text_seek(text, start);
        store->count = stored;
        memset(token->text, 0, sizeof token->text);
        token->length = 0;
        token->stored = 0;
        return false;
    }
    token->kind = TOKEN_STRING;
    const char *digits = token->text + (token->text[0] == '-');
    if (is_digit((uint8_t)*digits) && token->stored == 0 &&
        digits[strspn(digits, "0123456789")] == '\0')
        evaluate(token, store, 0);
    return true;
}

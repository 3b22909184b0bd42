#include "escape.h"

#include "../../lib/support/utf8.h"

#include <string.h>

enum target { TO_TERMINAL, TO_ASCII, TO_JSON, TO_XML };

static void put_character(struct strbuf *out, const char *bytes, size_t length, uint32_t c,
                          enum target target)
{
    bool is_printable = length > 0 && utf8_is_printable(c);
    if (target == TO_JSON && (c == '"' || c == '\\' || c == '\n'))
        put_format(out, "\\%c", c == '\n' ? 'n' : (char)c);
    else if (target == TO_JSON && !is_printable)
        put_format(out, "\\u%04x", length > 0 ? c : 0xFFFDU);
    else if (target == TO_XML && (c == '<' || c == '>' || c == '&' || c == '"'))
        put_format(out, "&#%u;", c);
    else if (length > 1 && (!is_printable || target == TO_ASCII))
        put_format(out, "\\u%04x", c);
    else if (!is_printable)
        put_format(out, "\\x%02x", (uint8_t)*bytes);
    else
        put_bytes(out, bytes, length);
}

static void put_escaped(struct strbuf *out, const char *text, enum target target)
{
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character = 0;
        size_t length = utf8_decode((const uint8_t *)text, (size_t)(end - text), &character);
        put_character(out, text, length, character, target);
        text += length > 0 ? length : 1;
    }
}

void put_text(struct strbuf *out, const char *text, bool is_ascii)
{
    put_escaped(out, text, is_ascii ? TO_ASCII : TO_TERMINAL);
}

void put_json_string(struct strbuf *out, const char *text)
{
    put_byte(out, '"');
    put_escaped(out, text, TO_JSON);
    put_byte(out, '"');
}

void put_xml_text(struct strbuf *out, const char *text)
{
    put_escaped(out, text, TO_XML);
}

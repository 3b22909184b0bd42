/* Turns a source's bytes into UTF-8: as they are, or from UTF-16 if they start with its mark. */
#include "text/text.h"

#include "support/utf8.h"

#include <string.h>

enum { UTF16_CHUNK = 8192, REPLACEMENT = 0xFFFD };

static uint32_t unit_at(const struct decoder *decoder, const uint8_t *bytes)
{
    size_t low = decoder->encoding == ENCODING_UTF16_BE;
    return bytes[low] | (uint32_t)bytes[1 - low] << 8;
}

static size_t convert(struct decoder *decoder, const uint8_t *raw, size_t count, uint8_t *text)
{
    size_t used = 0;
    size_t written = 0;
    while (count - used >= 2) {
        uint32_t character = unit_at(decoder, raw + used);
        bool is_high = (character & 0xFC00) == 0xD800;
        if (is_high && count - used < 4)
            break;
        used += 2;
        if (is_high && (unit_at(decoder, raw + used) & 0xFC00) == 0xDC00) {
            character =
                0x10000 + ((character & 0x3FF) << 10) + (unit_at(decoder, raw + used) & 0x3FF);
            used += 2;
        } else if ((character & 0xF800) == 0xD800) {
            character = REPLACEMENT;
        }
        written += utf8_encode(character, text + written);
    }
    decoder->held_count = count - used;
    memcpy(decoder->held, raw + used, decoder->held_count);
    return written;
}

size_t decode_read(struct text *text, uint8_t *room, size_t size)
{
    struct decoder *decoder = &text->decoder;
    struct source *source = &text->source;
    if (decoder->encoding == ENCODING_BYTES)
        return source_read(source, text->context, room, size);
    uint8_t raw[UTF16_CHUNK];
    /* Two bytes may become three. */
    size_t fits = size / 2 < sizeof raw ? size / 2 : sizeof raw;
    size_t written = 0;
    if (decoder->encoding == ENCODING_UNKNOWN) {
        size_t count = source_read(source, text->context, raw, fits);
        if (count == 1 && raw[0] >= 0xFE)
            count += source_read(source, text->context, raw + 1, fits - 1);
        bool has_mark = count >= 2 && raw[0] >= 0xFE && raw[0] + raw[1] == 0xFE + 0xFF;
        if (!has_mark) {
            decoder->encoding = ENCODING_BYTES;
            memcpy(room, raw, count);
            return count;
        }
        decoder->encoding = raw[0] == 0xFF ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
        written = convert(decoder, raw + 2, count - 2, room);
    }
    while (written == 0) {
        size_t held = decoder->held_count;
        memcpy(raw, decoder->held, held);
        size_t count = source_read(source, text->context, raw + held, fits - held);
        if (count == 0)
            return held > 0 && refuse(&text->context->failure, NOWHERE,
                                      "the UTF-16 text ends inside a character");
        written = convert(decoder, raw, held + count, room);
    }
    return written;
}

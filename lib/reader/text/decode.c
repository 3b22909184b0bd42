#include "text/decode.h"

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

static size_t read_utf16(struct decoder *decoder, struct source *source, struct context *context,
                         uint8_t *text, size_t room, const uint8_t *start, size_t start_count)
{
    uint8_t raw[UTF16_CHUNK];
    size_t written = start_count > 0 ? convert(decoder, start, start_count, text) : 0;
    /* Two bytes may become three. */
    size_t fits = room / 2 < sizeof raw ? room / 2 : sizeof raw;
    while (written == 0) {
        size_t held = decoder->held_count;
        memcpy(raw, decoder->held, held);
        size_t count = source_read(source, context, raw + held, fits - held);
        if (count == 0)
            return held > 0 &&
                   refuse(&context->failure, NOWHERE, "the UTF-16 text ends inside a character");
        written = convert(decoder, raw, held + count, text);
    }
    return written;
}

static size_t read_first(struct decoder *decoder, struct source *source, struct context *context,
                         uint8_t *text, size_t room)
{
    uint8_t raw[UTF16_CHUNK];
    size_t fits = room / 2 < sizeof raw ? room / 2 : sizeof raw;
    size_t count = source_read(source, context, raw, fits);
    if (count == 1 && raw[0] >= 0xFE)
        count += source_read(source, context, raw + 1, fits - 1);
    if (count < 2 || raw[0] < 0xFE || raw[0] + raw[1] != 0xFE + 0xFF) {
        decoder->encoding = ENCODING_BYTES;
        memcpy(text, raw, count);
        return count;
    }
    decoder->encoding = raw[0] == 0xFF ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
    return read_utf16(decoder, source, context, text, room, raw + 2, count - 2);
}

size_t decode_read(struct decoder *decoder, struct source *source, struct context *context,
                   uint8_t *text, size_t room)
{
    if (decoder->encoding == ENCODING_BYTES)
        return source_read(source, context, text, room);
    if (decoder->encoding == ENCODING_UNKNOWN)
        return read_first(decoder, source, context, text, room);
    return read_utf16(decoder, source, context, text, room, NULL, 0);
}

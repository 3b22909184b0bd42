#include "lex/spelling.h"

#include "support/utf8.h"

/* In the store, a NUL and a count follow a character that comes that many times more. */
enum { RUN_SIZE = 1 + sizeof(uint32_t) };

size_t encode_character(uint32_t character, uint8_t *bytes)
{
    bytes[0] = (uint8_t)character;
    bool is_raw = character < 0x80 || (character & ~0xFFU) == TEXT_RAW_BYTE;
    return is_raw ? 1 : utf8_encode(character, bytes);
}

void spelling_add_slowly(struct token *token, struct vector *store, struct context *context,
                         uint32_t character, uint64_t count)
{
    uint8_t bytes[UTF8_MAX];
    size_t size = encode_character(character, bytes);
    for (; count > 0 && token->stored == 0 && token->length + size < TOKEN_TEXT_SIZE; count--) {
        memcpy(token->text + token->length, bytes, size);
        token->length += (uint32_t)size;
    }
    if (token->length + count * size > LONGEST_TOKEN)
        fail(&context->failure, NQ_LIMIT, token->place,
             "a word, number, string or grid row here is longer than the limit of 1 MiB");
    if (count == 0 || failed(context))
        return;
    uint8_t *room = vector_room(&context->memory, store, TOKEN_TEXT_SIZE + UTF8_MAX + RUN_SIZE, 1);
    if (room == NULL)
        return;
    uint8_t *to = room;
    if (token->stored == 0) {
        token->stored = store->count + 1;
        memcpy(to, token->text, token->length);
        to += token->length;
    }
    memcpy(to, bytes, size);
    to += size;
    if (count > 1) {
        *to = '\0';
        memcpy(to + 1, &(uint32_t){(uint32_t)count - 1}, sizeof(uint32_t));
        to += RUN_SIZE;
    }
    store->count += (size_t)(to - room);
    token->length += (uint32_t)(count * size);
}

static size_t decode_character(const struct spelling *spelling, uint32_t *character)
{
    *character = *spelling->at;
    if (*character < 0x80)
        return 1;
    *character += TEXT_RAW_BYTE;
    size_t size = utf8_decode(spelling->at, spelling->left, character);
    return size > 0 ? size : 1;
}

bool spelling_next(struct spelling *spelling)
{
    if (spelling->left == 0)
        return false;
    size_t size = decode_character(spelling, &spelling->character);
    uint32_t next = 0;
    spelling->count = 0;
    do {
        uint32_t count = 1;
        bool is_run = *spelling->at == '\0';
        if (is_run)
            memcpy(&count, spelling->at + 1, sizeof count);
        spelling->at += is_run ? RUN_SIZE : size;
        spelling->left -= count * size;
        spelling->count += count;
    } while (spelling->left > 0 && (*spelling->at == '\0' || (decode_character(spelling, &next) &&
                                                              next == spelling->character)));
    return true;
}

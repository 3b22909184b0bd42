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
    size_t fitting = token->stored > 0 ? 0 : (TOKEN_TEXT_SIZE - 1 - token->length) / size;
    fitting = fitting < count ? fitting : (size_t)count;
    for (size_t i = 0; i < size * fitting; i++)
        token->text[token->length + i] = (char)bytes[size == 1 ? 0 : i % size];
    token->length += (uint32_t)(size * fitting);
    count -= fitting;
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

void spelling_next_slowly(struct spelling *spelling)
{
    const uint8_t *first = spelling->at;
    spelling->character = TEXT_RAW_BYTE + *first;
    size_t size = utf8_decode(first, spelling->left, &spelling->character);
    size = size > 0 ? size : 1;
    const uint8_t *at = first;
    size_t left = spelling->left;
    uint32_t next = 0;
    while (left > 0) {
        if (*at == '\0') {
            memcpy(&next, at + 1, sizeof next);
            at += RUN_SIZE;
            left -= next * size;
        } else if (*at == *first && (size == 1 ? *at < 0x80 || at == first
                                               : left >= size && memcmp(at, first, size) == 0)) {
            at += size;
            left -= size;
        } else {
            break;
        }
    }
    spelling->count = (int64_t)((spelling->left - left) / size);
    spelling->at = at;
    spelling->left = left;
}

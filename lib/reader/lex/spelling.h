/* A token's whole text. What does not fit the token goes to a store, with long runs of one
 * character counted, so that a packed row of any length takes a few bytes. */
#ifndef NQ_LEX_SPELLING_H
#define NQ_LEX_SPELLING_H

#include "lex/token.h"

enum { LONGEST_TOKEN = 1 << 20 };

void spelling_add_slowly(struct token *token, struct vector *store, struct context *context,
                         uint32_t character, uint64_t count);

static inline void spelling_add(struct token *token, struct vector *store, struct context *context,
                                uint32_t character)
{
    if (character < 0x80 && token->length + 1 < TOKEN_TEXT_SIZE && token->stored == 0)
        token->text[token->length++] = (char)character;
    else
        spelling_add_slowly(token, store, context, character, 1);
}

/* Goes through a text, a run of equal characters at a time. */
struct spelling {
    const uint8_t *at;
    size_t left; /* bytes of the text, with its runs written out */
    uint32_t character;
    int64_t count;
};

static inline struct spelling spelling_of(const struct token *token, const struct vector *store)
{
    const uint8_t *stored = token->stored > 0 ? (uint8_t *)store->items + token->stored - 1 : NULL;
    return (struct spelling){stored != NULL ? stored : (const uint8_t *)token->text, token->length,
                             0, 0};
}

/* Only as much of the text as the token itself holds. */
static inline struct spelling spelling_start(const struct token *token)
{
    return (struct spelling){(const uint8_t *)token->text, strlen(token->text), 0, 0};
}

void spelling_next_slowly(struct spelling *spelling);

static inline bool spelling_next(struct spelling *spelling)
{
    if (spelling->left == 0)
        return false;
    const uint8_t *at = spelling->at;
    if (*at < 0x80 && (spelling->left == 1 || (at[1] != *at && at[1] != '\0')))
        *spelling = (struct spelling){at + 1, spelling->left - 1, *at, 1};
    else
        spelling_next_slowly(spelling);
    return true;
}

/* Writes a character as UTF-8, or as the raw byte that it stands for. Returns its length. */
size_t encode_character(uint32_t character, uint8_t *bytes);

#endif

/* The text of one cell, and what it means. */
#ifndef NQ_SHAPE_SYMBOL_H
#define NQ_SHAPE_SYMBOL_H

#include "lex/spelling.h"
#include "support/conventions.h"

enum { SYMBOL_SIZE = sizeof((nq_result *)NULL)->queen };

struct symbol {
    char key
        [SYMBOL_SIZE]; /* what cells are compared by: case folded, 0.0 as 0, and any queen as q */
    char shown[SYMBOL_SIZE]; /* as it was written */
};

/* Returns false if the token cannot be a cell. */
bool symbol_from_token(const struct token *token, struct symbol *symbol);
struct symbol symbol_from_character(uint32_t character);

/* The text must fit. */
struct symbol symbol_from_text(const char *text);

static inline bool same_symbol(const struct symbol *a, const struct symbol *b)
{
    return memcmp(a->key, b->key, sizeof a->key) == 0;
}

static inline bool symbol_is(const struct symbol *symbol, const char *key)
{
    return strcmp(symbol->key, key) == 0;
}

/* What the options or convention say of a symbol. */
enum role symbol_role(const struct symbol *symbol, const nq_options *options);

/* Whether the options name it, or it has a customary meaning. */
bool symbol_is_known(const struct symbol *symbol, const nq_options *options);
bool symbol_shows_queen(const struct symbol *symbol, const nq_options *options);

#endif

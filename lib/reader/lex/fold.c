#include "lex/fold.h"

enum { FOLD_AFTER = 24 };

static inline void lex_into(struct block *block, struct token *token)
{
    lexer_next(&block->lexer, token);
    if (text_offset(block->lexer.input) > block->stop)
        *token = (struct token){.from = token->from, .place = token->place, .offset = block->stop};
}

/* Whether b is the next of a run of cells, or of numbers that count up. */
static inline bool continues_run(const struct token *a, const struct token *b, uint8_t step)
{
    if (a->kind != b->kind || !b->is_apart || a->separator != b->separator ||
        (step > 0 ? !a->is_digits || !b->is_digits || b->value != a->value + a->copies + 1
                  : memcmp(a->text, b->text, sizeof a->text) != 0))
        return false;
    return !is_line_end(a) && a->kind != TOKEN_OPEN && a->kind != TOKEN_CLOSE && a->is_apart &&
           a->stored == 0 && b->stored == 0 && (a->separator != 0 || a->tabs == b->tabs);
}

/* Leaves the token that ends the run lexed as well. */
static void fold(struct block *block, struct token *token)
{
    struct token *next = block->end++;
    for (lex_into(block, next); continues_run(token, next, token->step); lex_into(block, next)) {
        bool may_skip = token->step == 0 && !next->from.is_in_string && !next->follows_markup;
        uint64_t skipped = may_skip ? text_skip_repeats(block->lexer.text, next->from.mark) : 0;
        token->copies += 1 + (int64_t)skipped;
    }
    /* The 1 after a run of 0s seemed to start counting, but is a cell. */
    token->step = token->copies > 0 ? token->step : 0;
    block->equal_run = 0;
}

void lex_and_fold(struct block *block)
{
    struct token *token = block->end++;
    lex_into(block, token);
    bool has_previous = token > block->first;
    uint8_t step = has_previous && token->is_digits && token->value != token[-1].value;
    bool continues = has_previous && continues_run(token - 1, token, step);
    block->equal_run = continues ? block->equal_run + 1 : 0;
    if (continues && token < block->edge &&
        (block->equal_run >= FOLD_AFTER || (block->folds_early && step == 0))) {
        token->step = step;
        fold(block, token);
    }
}

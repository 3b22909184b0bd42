/* A window of tokens, lexed on demand. A notation sees the input only through this.
 *
 * Most boards fit the window, and are plain arrays of tokens, which several notations can try in
 * turn. Two things keep memory small for a larger board. Folding: a long run of equal tokens,
 * such as 0, 0, 0, becomes one token with a count. Sliding: a notation that is sure of its board
 * drops the tokens that it has read, and so no other notation can then try them. Pinning forbids
 * sliding while a notation still needs its earlier tokens. */
#ifndef NQ_LEX_BLOCK_H
#define NQ_LEX_BLOCK_H

#include "lex/lexer.h"

/* Sanitized builds set it lower, so that tests reach it and each reader is cheap to poison. */
#ifndef WIDEST_WINDOW
#define WIDEST_WINDOW 64000
#endif

enum { BLOCK_WINDOW = 1024, MAX_NESTING = 64 };

struct block {
    struct lexer lexer;
    struct context *context;
    struct token *tokens;
    struct token *first, *end; /* those lexed so far, and not yet passed */
    struct token *edge;        /* the first that is hidden */
    struct token hidden;       /* what it really is */
    uint64_t stop;             /* the input seems to end at this offset */
    bool met_end;              /* something has looked at the end of the input */
    size_t widest;             /* that the window has been, in tokens */
    bool may_widen;
    bool has_slid;    /* tokens have been dropped, so that nothing else can read them */
    unsigned pins;    /* see block_pin() */
    bool folds_early; /* from the second equal token on, for the rows of a large board */
    unsigned equal_run;
};

bool block_init(struct block *block, struct text *text);
void block_free(struct block *block);

void block_lex(struct block *block);

/* The token after this one. The end of the input, or of the window, is its own successor. */
static inline const struct token *block_next(struct block *block, const struct token *token)
{
    if (!ends_tokens(token) && ++token == block->end)
        block_lex(block);
    block->met_end |= token->kind == TOKEN_END;
    return token;
}

const struct token *block_first(struct block *block);

/* Where the first token's text starts, without lexing it. */
static inline struct position block_position(const struct block *block)
{
    return block->first < block->end ? block->first->from : lexer_position(&block->lexer);
}

/* Makes this the first token. It need not have been lexed. Pointers to tokens become invalid. */
void block_pass(struct block *block, const struct token *token, bool starts_line);

/* Forgets all tokens, and goes on from a position whose text is still buffered. */
void block_seek(struct block *block, struct position position);

static inline struct spelling block_spelling(const struct block *block, const struct token *token)
{
    return spelling_of(token, &block->lexer.store);
}

/* If what is read next is known to fit, keeps the window from sliding until the matching unpin. */
static inline void block_pin(struct block *block, bool fits)
{
    block->pins += fits;
}

static inline void block_unpin(struct block *block, bool fits)
{
    block->pins -= fits;
}

/* Says whether the long rows of a large board come next, and whether they may span lines. */
static inline void block_expect_rows(struct block *block, bool are_long, bool span_lines)
{
    block->folds_early = are_long;
    block->lexer.joins_lines = span_lines;
}

/* Whether a board that goes on from here may not fit the window. */
static inline bool block_is_crowded(const struct block *block, const struct token *token)
{
    return block->pins == 0 && (block->has_slid || token - block->first > BLOCK_WINDOW / 2);
}

/* If the window is crowded, drops tokens before this one to make room after it, and returns its
 * new address. The first half of the window stays. There is then no way back. */
const struct token *block_slide(struct block *block, const struct token *token);

/* Forgets the tokens after this one, and puts the text's cursor at its first byte, for a fast path
 * to go on from there. Returns false if that byte is gone. */
bool block_reopen(struct block *block, const struct token *token);

/* Forgets this token and those after it, and goes back to where the one before it ends. Returns
 * false if that text is gone, or is not plain input. block_lex() then makes the token anew. */
bool block_go_back(struct block *block, const struct token *token);

/* The closer of this opener. If there is none, the token at which the search ended. */
const struct token *block_closer(struct block *block, const struct token *open);

void refuse_nesting(struct context *context, struct place place);

static inline bool is_closed(const struct token *open)
{
    return open->span > 0;
}

/* Whether the search for its closer gave up, since ever more brackets opened. */
static inline bool is_too_deep(const struct token *open)
{
    return open->is_hopeless && open[open->reach].kind == TOKEN_OPEN;
}

/* The token after this one, or after its group if it opens one that is closed. */
static inline const struct token *block_over(struct block *block, const struct token *token)
{
    if (token->kind == TOKEN_OPEN && !is_closed(token))
        block_closer(block, token);
    return block_next(block, token + token->span);
}

#endif

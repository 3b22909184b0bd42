#include "lex/block.h"

#include "lex/markup.h"

#include <stdlib.h>

enum {
    HEAD = BLOCK_WINDOW / 2,        /* stays when the window slides */
    SLACK = BLOCK_WINDOW / 4,       /* passed tokens are left in place until there are this many */
    CAPACITY = WIDEST_WINDOW + 3,   /* its pages are touched only if the window widens */
    DENSE_ROW = 96,                 /* more tokens than a row with one queen has */
    USUAL_WIDTH = 2 * BLOCK_WINDOW, /* with the head and the slack */
    FOLD_AFTER = 24,
    FEW_TOKENS = 4
};

bool block_init(struct block *block, struct text *text)
{
    /* Only what widens the usual window is counted against max_memory. */
    struct token *tokens = malloc(CAPACITY * sizeof *tokens);
    *block = (struct block){
        .context = text->context, .stop = NO_OFFSET, .widest = USUAL_WIDTH, .may_widen = true};
    block->lexer = (struct lexer){.text = text, .input = text, .previous = '\n'};
    if (tokens == NULL)
        return fail(&text->context->failure, NQ_OUT_OF_MEMORY, NOWHERE, "out of memory");
    block->first = block->end = block->tokens = tokens;
    block->edge = block->tokens + BLOCK_WINDOW;
    return true;
}

void block_free(struct block *block)
{
    if (block->context != NULL) {
        vector_free(&block->context->memory, &block->lexer.store);
        vector_free(&block->context->memory, &block->lexer.string_bytes);
        block->context->memory.used -= (block->widest - USUAL_WIDTH) * sizeof(struct token);
    }
    free(block->tokens);
    *block = (struct block){0};
}

static void uncover_edge(struct block *block)
{
    if (block->edge < block->end)
        *block->edge = block->hidden;
}

/* The edge goes no nearer than it was, since the window may have widened. */
static void cover_edge(struct block *block, struct token *edge)
{
    block->edge = edge = edge > block->edge ? edge : block->edge;
    if (edge < block->end) {
        block->hidden = *edge;
        edge->kind = TOKEN_CUT;
        edge->is_digits = edge->is_whole = false; /* a loop over numbers must end here */
    }
}

static bool may_be_cells(const struct token *token)
{
    if (token->kind == TOKEN_NUMBER)
        return token->text[strspn(token->text, "01.")] == '\0';
    /* The brackets of [ ][Q][ ]. */
    if (is_open(token, '[') || is_close(token, ']'))
        return is_open(token, '[') ? is_close(token - 1, ']') && token->separator == 0
                                   : is_open(token - 1, '[') || is_open(token - 2, '[');
    return token->kind > TOKEN_NUMBER && !token->is_prose &&
           (token->kind != TOKEN_STRING || token->length <= sizeof "false");
}

/* A row with many queens does not fold, and the window must hold a few whole rows. */
static void widen_for_dense_rows(struct block *block)
{
    size_t run = 0;
    for (const struct token *token = block->edge - SLACK; token < block->edge && run < DENSE_ROW;
         token++)
        run = may_be_cells(token) ? run + 1 : 0;
    size_t width = (size_t)(block->edge - block->tokens) + SLACK;
    struct memory *memory = &block->context->memory;
    uint64_t more = width > block->widest ? (width - block->widest) * sizeof(struct token) : 0;
    if (run < DENSE_ROW || width > WIDEST_WINDOW || !memory_allows(memory, 2 * more))
        return;
    memory->used += more;
    block->widest += (size_t)(more / sizeof(struct token));
    block->edge += SLACK;
}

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

/* Adds one token at the window's end; or, if that folds, the one after its run as well. */
static void lex_and_fold(struct block *block)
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

void block_lex(struct block *block)
{
    lex_and_fold(block);
    if (block->edge < block->end && block->may_widen)
        widen_for_dense_rows(block);
    cover_edge(block, block->edge);
}

const struct token *block_first(struct block *block)
{
    if (block->first == block->end)
        block_lex(block);
    block->met_end |= block->first->kind == TOKEN_END;
    return block->first;
}

/* Moves the tokens from `from` on, and drops the long texts of those that they replace. */
static void move_tokens(struct block *block, struct token *to, const struct token *from)
{
    struct vector *store = &block->lexer.store;
    size_t count = (size_t)(block->end - from);
    size_t dropped_from = store->count;
    size_t kept_from = store->count;
    for (const struct token *token = block->end; store->count > 0 && token-- > to;) {
        dropped_from = token->stored > 0 ? token->stored - 1 : dropped_from;
        kept_from = token >= from ? dropped_from : kept_from;
    }
    memmove(to, from, count * sizeof *to);
    block->end = to + count;
    block->edge = block->edge > from ? block->edge - (from - to) : to;

    if (dropped_from == kept_from)
        return;
    uint8_t *bytes = store->items;
    memmove(bytes + dropped_from, bytes + kept_from, store->count - kept_from);
    store->count -= kept_from - dropped_from;
    for (struct token *token = to; token < block->end; token++)
        token->stored -= token->stored > 0 ? kept_from - dropped_from : 0;
}

static bool is_worth_moving(const struct block *block, const struct token *to,
                            const struct token *from)
{
    return block->end - from <= FEW_TOKENS ||
           (from - to > SLACK && from - to > (block->end - from) / 8);
}

/* No grid starts within a line, and each part of the line would scan the wide window anew. */
static void narrow(struct block *block)
{
    for (struct token *token = block->first; token < block->end; token++) {
        token->span = token->reach = 0;
        token->is_hopeless = false;
    }
    block->edge = block->first;
}

void block_pass(struct block *block, const struct token *token, bool starts_line)
{
    uncover_edge(block);
    block->first += token - block->first;
    block->may_widen = starts_line;
    if (!starts_line && block->edge - block->first > BLOCK_WINDOW)
        narrow(block);
    if (is_worth_moving(block, block->tokens, token)) {
        move_tokens(block, block->tokens, token);
        block->first = block->tokens;
    }
    cover_edge(block, block->first + BLOCK_WINDOW);
    block->has_slid = block->met_end = false;
}

void block_seek(struct block *block, struct position position)
{
    block->edge = block->end = block->first = block->tokens;
    block->lexer.store.count = 0;
    block->equal_run = 0;
    block_pass(block, block->tokens, true);
    lexer_seek(&block->lexer, position);
}

const struct token *block_slide(struct block *block, const struct token *token)
{
    struct token *base = block->first + HEAD;
    if (token < base || block->pins > 0)
        return token;
    uncover_edge(block);
    if (is_worth_moving(block, base, token)) {
        move_tokens(block, base, token);
        token = base;
    }
    cover_edge(block, base + (token - base) + BLOCK_WINDOW);
    block->has_slid = true;
    return token;
}

static void lex_again(struct block *block, const struct token *token, struct position position)
{
    struct token *edge = block->edge;
    move_tokens(block, block->first + (token - block->first), block->end);
    block->edge = edge;
    block->equal_run = 0;
    lexer_seek(&block->lexer, position);
}

bool block_reopen(struct block *block, const struct token *token)
{
    if (token->from.is_in_string || text_bytes_at(block->lexer.input, token->offset) == NULL)
        return false;
    struct mark mark = {token->offset, token->place.line, token->offset - token->place.column + 1};
    lex_again(block, token + 1,
              (struct position){mark, 'a', false, literal_after(token->from.literal, token),
                                token->from.retouches + token->is_retouched});
    return true;
}

bool block_go_back(struct block *block, const struct token *token)
{
    if (token->from.is_in_string || block->stop != NO_OFFSET || token >= block->edge ||
        text_bytes_at(block->lexer.input, token->from.mark.offset) == NULL)
        return false;
    lex_again(block, token, token->from);
    return true;
}

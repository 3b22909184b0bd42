/* A SAT solver's model: signed variables, ending in 0. Square (r, c) is variable r * N + c + 1. */
#include "notation/notation.h"

#include <inttypes.h>
#include <stdlib.h>

/* Variables in a row: solvers list them in order, so there is usually just one range. */
struct range {
    int64_t first, last;
};

struct model {
    struct vector ranges;
    struct vector true_variables; /* int64_t */
    int64_t variables, highest;
};

static void add_literal(struct model *model, struct context *context, int64_t literal)
{
    int64_t variable = literal < 0 ? -literal : literal;
    struct range *range = model->ranges.count > 0
                              ? (struct range *)model->ranges.items + model->ranges.count - 1
                              : NULL;
    if (range == NULL || range->last + 1 != variable) {
        range = vector_push(&context->memory, &model->ranges, sizeof *range);
        if (range == NULL)
            return;
        range->first = variable;
    }
    range->last = variable;
    model->variables++;
    model->highest = variable > model->highest ? variable : model->highest;
    int64_t n = context->options.size;
    if (literal < 0 || (n != NQ_UNSET && (n == 0 || (variable - 1) / n >= n)))
        return;
    int64_t *slot = vector_push(&context->memory, &model->true_variables, sizeof *slot);
    if (slot != NULL)
        *slot = variable;
}

static bool has_prefix(const struct line *line)
{
    return has_text(line->first, TOKEN_WORD, "v") && line->first[1].is_whole &&
           line->first[1].is_apart && !line->first[1].follows_markup;
}

/* The numbers run 1, -2, -3, 4 whatever their signs, and most are negative. */
static bool looks_like_model(const struct line *line)
{
    enum { ENOUGH = 4 };
    int negative = 0;
    for (const struct token *token = line->first; token < line->end; token++) {
        int64_t place = token - line->first + 1;
        if (place <= ENOUGH && (!token->is_whole || llabs(token->value) != place))
            return false;
        negative += token->value < 0;
    }
    return negative >= ENOUGH;
}

/* Returns the token after the 0 that ends the model, or the one at fault. */
static const struct token *read_literals(struct site *site, const struct token *token,
                                         struct model *model, struct failure *fault)
{
    struct block *block = site->block;
    bool is_prefixed = token->kind == TOKEN_WORD;
    for (bool starts_line = true; !failed(site->context);) {
        const struct token *next = block_next(block, token);
        if (token->kind == TOKEN_NEWLINE) {
            starts_line = true;
        } else if (starts_line && has_text(token, TOKEN_WORD, "c")) {
            while (!is_line_end(next))
                next = block_next(block, block_slide(block, next));
        } else if (starts_line && is_prefixed && token->kind != TOKEN_END) {
            starts_line = false;
            if (!has_text(token, TOKEN_WORD, "v"))
                refuse_token(fault, token, "the rest of the model on a \"v\" line, ending in 0");
        } else if (!token->is_whole || (!next->is_apart && !is_line_end(next))) {
            refuse_token(fault, token->is_whole ? next : token,
                         "a variable, or the 0 that ends the model");
        } else if (token->value == 0) {
            if (!is_line_end(next))
                refuse_token(fault, next, "nothing after the 0 that ends the model");
            return next;
        } else {
            for (int64_t i = 0; i <= token->copies; i++)
                add_literal(model, site->context, token->value + i * token->step);
        }
        if (fault->status != NQ_OK)
            break;
        token = block_slide(block, next);
    }
    return token;
}

static int compare_ranges(const void *a, const void *b)
{
    int64_t left = ((const struct range *)a)->first;
    int64_t right = ((const struct range *)b)->first;
    return (left > right) - (left < right);
}

static bool place_queens(struct site *site, struct model *model, struct failure *fault)
{
    struct context *context = site->context;
    struct board *board = site->board;
    struct range *ranges = model->ranges.items;
    if (model->ranges.count > 1)
        qsort(ranges, model->ranges.count, sizeof *ranges, compare_ranges);
    for (size_t i = 1; i < model->ranges.count; i++)
        if (ranges[i].first <= ranges[i - 1].last)
            return refuse(fault, board->place, "the model gives variable %" PRId64 " twice",
                          ranges[i].first);

    int64_t trues = (int64_t)model->true_variables.count;
    board->n = size_is_stated(context) ? context->options.size : trues;
    if (!size_is_stated(context) && (trues > INT32_MAX || model->variables != trues * trues ||
                                     model->highest != model->variables))
        return refuse(fault, board->place,
                      "the model has %" PRId64 " variables, %" PRId64
                      " of them true, which does not "
                      "tell the board's size; give -n",
                      model->variables, trues);
    const int64_t *variables = model->true_variables.items;
    for (int64_t i = 0; i < trues; i++)
        if (!board_add(board, &context->memory, (variables[i] - 1) / board->n,
                       (variables[i] - 1) % board->n))
            return false;
    return true;
}

void read_dimacs(struct site *site, const struct line *first, struct find *find)
{
    struct line line = *first;
    bool is_announced = line.end - line.first == 1 && has_text(line.first, TOKEN_WORD, "SAT") &&
                        line_advance(site->block, &line, site->within);
    bool is_numbers = line.values > 1 && line.first->is_whole && !line.has_prose;
    if (line.values == 0 ||
        !(has_prefix(&line) ||
          (is_numbers && (is_announced || options_of(site)->format == NQ_FORMAT_DIMACS ||
                          looks_like_model(&line)))))
        return;
    struct model model = {0};
    board_begin(take_over_board(site), NQ_FORMAT_DIMACS, line.first->place);
    find->measures.is_found = find->measures.is_declared = true;
    find->is_alone = true;
    find->first = first->first;
    find->end = read_literals(site, line.first, &model, &find->fault);
    if (!is_damaged(find) && !failed(site->context))
        place_queens(site, &model, &find->fault);
    find->size = site->board->n;
    vector_free(&site->context->memory, &model.ranges);
    vector_free(&site->context->memory, &model.true_variables);
}

#include "shape/pairs.h"

struct axis {
    bool has_zero;
    int64_t highest;
};

void pairs_begin(struct board *board, nq_format format, struct place place)
{
    board_begin(board, format, place);
    board->may_repeat = true;
}

static void note(struct axis *axis, int64_t coordinate)
{
    axis->has_zero |= coordinate == 0;
    axis->highest = coordinate > axis->highest ? coordinate : axis->highest;
}

/* A few queens need not touch the edge, so then a 0 on the other axis is evidence too. */
static int base_of(struct axis axis, struct axis other, int64_t n, const struct context *context)
{
    if (context->options.base != NQ_UNSET)
        return (int)context->options.base;
    return !axis.has_zero && !(has_flag(context, NQ_PARTIAL) && other.has_zero && axis.highest < n);
}

/* Ranks count up from the bottom. */
static bool turn_ranks_into_rows(struct board *board, struct memory *memory)
{
    board->result.row_base = board->result.column_base = 1;
    if (!board_shift(board, memory, -1, -1))
        return false;
    uint32_t *rows = board->rows.items;
    for (size_t i = 0; i < board->rows.count; i++) {
        nq_square square = board_square(board, i);
        square.row = board->n - 1 - square.row;
        rows[i] = square.row < 0 ? BOARD_FAR : (uint32_t)square.row;
        if (square.row < 0 && (!board->has_far || i <= board->far_index)) {
            board->has_far = true;
            board->far_index = i;
            board->far = square;
        }
    }
    return true;
}

/* With a base for each axis, [[0, 1]] would be a correct board of size 1. */
static bool is_lone_zero_and_one(const struct board *board, const struct context *context,
                                 struct pairs pairs)
{
    nq_square only = board->columns.count == 1 ? board_square(board, 0) : (nq_square){0, 0};
    return pairs.count == 1 && pairs.announced == NQ_UNSET && !has_flag(context, NQ_CLUES) &&
           context->options.base == NQ_UNSET && board->result.format == NQ_FORMAT_PAIRS &&
           ((only.row == 0 && only.column == 1) || (only.row == 1 && only.column == 0));
}

bool pairs_finish(struct board *board, struct context *context, struct pairs pairs,
                  struct failure *fault)
{
    struct axis rows = {pairs.has_row_zero, 0};
    struct axis columns = {0};
    for (size_t i = 0; i < board->columns.count; i++) {
        nq_square square = board_square(board, i);
        note(&rows, square.row);
        note(&columns, square.column);
    }
    bool is_chess = board->result.terms == NQ_TERMS_CHESS;
    if (pairs.announced != NQ_UNSET && (size_is_stated(context) || has_flag(context, NQ_PARTIAL)))
        board->n = pairs.announced;
    else if (has_flag(context, NQ_CLUES) && !is_chess)
        board->n = 1 + (rows.highest > columns.highest ? rows.highest : columns.highest);
    else if (has_flag(context, NQ_PARTIAL))
        return refuse(
            fault, board->place,
            "coordinates do not say how large a partial board is; give -n or a size line");
    else
        board->n = pairs.count;

    if (is_chess)
        return turn_ranks_into_rows(board, &context->memory);
    board->result.row_base = base_of(rows, columns, board->n, context);
    board->result.column_base = base_of(columns, rows, board->n, context);
    if (is_lone_zero_and_one(board, context, pairs))
        return refuse(
            fault, board->place,
            "one pair of 0 and 1 may be a row of a grid, or columns; for N = 1, give -n 1");
    return board_shift(board, &context->memory, -board->result.row_base,
                       -board->result.column_base);
}

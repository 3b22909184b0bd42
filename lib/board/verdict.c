#include "board/verdict.h"

#include "board/sharing.h"
#include "core/judge.h"
#include "core/lanes.h"

#include <stdlib.h>

_Static_assert(6 * (uint64_t)NQ_MAX_N + 64 <= SIZE_MAX && NQ_MAX_N < UINT32_MAX,
               "the core counts 6 N lines in a size_t, and a column in 32 bits");

/* Whether the queens read so far justify memory in proportion to N. */
static bool is_dense(const struct board *board)
{
    return (uint64_t)board->n <= 4 * (uint64_t)board->columns.count + 64;
}

static bool ask_core(const struct board *board, struct context *context,
                     struct core_finding *finding)
{
    uint64_t few_lines[CORE_LINE_WORDS(CORE_LANE_MAX_N)] = {0};
    struct vector lines = {0};
    bool is_small = board->n <= CORE_LANE_MAX_N;
    if (!is_small && !vector_zeroed(&context->memory, &lines, CORE_LINE_WORDS((uint64_t)board->n),
                                    sizeof(uint64_t)))
        return false;
    *finding =
        core_judge(board_rows(board), board->columns.items, board->columns.count, (size_t)board->n,
                   has_flag(context, NQ_PARTIAL), is_small ? few_lines : lines.items);
    vector_free(&context->memory, &lines);
    return true;
}

static void blame(nq_result *result, nq_reason reason, nq_square square)
{
    result->reason = reason;
    result->squares[result->square_count++] = square;
}

static void blame_attack(struct board *board, size_t first, size_t second)
{
    nq_square a = board_square(board, first);
    nq_square b = board_square(board, second);
    nq_reason line = a.row == b.row         ? NQ_REASON_ROW
                     : a.column == b.column ? NQ_REASON_COLUMN
                                            : NQ_REASON_DIAGONAL;
    bool in_order = sharing_key(a, SHARED_SQUARE) < sharing_key(b, SHARED_SQUARE);
    blame(&board->result, line, in_order ? a : b);
    blame(&board->result, line, in_order ? b : a);
}

static bool is_on_board(nq_square square, int64_t n)
{
    return square.row >= 0 && square.row < n && square.column >= 0 && square.column < n;
}

static void blame_off_board(struct board *board)
{
    for (size_t i = 0; i < board->columns.count && !board->result.reason; i++)
        if (!is_on_board(board_square(board, i), board->n))
            blame(&board->result, NQ_REASON_OFF_BOARD, board_square(board, i));
}

static void blame_duplicate(struct board *board, struct memory *memory)
{
    struct sharing same = {0};
    if (find_sharing(board, memory, SHARED_SQUARE, &same) && same.pairs > 0)
        blame(&board->result, NQ_REASON_DUPLICATE, board_square(board, same.first));
}

static void blame_sparse_attack(struct board *board, struct memory *memory)
{
    struct sharing line = {0};
    for (enum shared what = SHARED_ROW; what <= SHARED_FALLING; what++)
        if (!find_sharing(board, memory, what, &line))
            return;
    board->result.conflicts = line.pairs;
    if (line.pairs > 0)
        blame_attack(board, line.first, line.second);
}

static int64_t count_conflicts(struct board *board, struct memory *memory)
{
    if (board->overflow.queens > 0)
        return line_counts_conflicts(&board->overflow);
    struct line_counts line_counts = {0};
    line_counts_start(&line_counts, memory, board->n, board_rows(board), board->columns.items,
                      board->columns.count);
    int64_t conflicts = line_counts_conflicts(&line_counts);
    line_counts_free(&line_counts, memory);
    return conflicts;
}

/* No two queens share a row, so the first gap in the sorted rows is an empty one. */
static void blame_count(struct board *board, struct memory *memory)
{
    struct vector rows = {0};
    size_t row = board->columns.count;
    if (board->rows_listed && sorted_keys(board, memory, SHARED_ROW, &rows))
        for (row = 0; row < rows.count && ((const uint64_t *)rows.items)[row] == row;)
            row++;
    vector_free(memory, &rows);
    board->result.reason = NQ_REASON_COUNT;
    board->result.conflicts = 0;
    board->result.empty_row = (int64_t)row;
}

/* Untrusted: it can only explain a NO. A sparse board has no finding yet. */
static void find_fault(struct board *board, struct context *context, struct core_finding finding)
{
    nq_result *result = &board->result;
    blame_off_board(board);
    if (!result->reason && board->may_repeat)
        blame_duplicate(board, &context->memory);
    if (result->reason)
        return;
    if (finding.outcome == CORE_ATTACK) {
        blame_attack(board, finding.first, finding.second);
        if (!has_flag(context, NQ_NO_CONFLICTS))
            result->conflicts = count_conflicts(board, &context->memory);
    } else if (finding.outcome != CORE_COUNT) {
        blame_sparse_attack(board, &context->memory);
    }
    if (!result->reason && !has_flag(context, NQ_PARTIAL))
        blame_count(board, &context->memory);
}

static bool holds_queen(const struct board *board, const struct vector *keys, nq_square square)
{
    if (!is_on_board(square, board->n))
        return false;
    if (!board->rows_listed)
        return (size_t)square.row < board->columns.count &&
               board_square(board, (size_t)square.row).column == square.column;
    uint64_t key = sharing_key(square, SHARED_SQUARE);
    return bsearch(&key, keys->items, keys->count, sizeof key, compare_keys) != NULL;
}

static void blame_broken_clue(struct board *board, struct context *context)
{
    const nq_options *options = &context->options;
    struct vector keys = {0};
    if (!has_puzzle(context) ||
        (board->rows_listed && !sorted_keys(board, &context->memory, SHARED_SQUARE, &keys)))
        return;
    for (size_t i = 0; i < options->given_count && !board->result.reason; i++)
        if (!holds_queen(board, &keys, options->given[i]))
            blame(&board->result, NQ_REASON_GIVEN, options->given[i]);
    for (size_t i = 0; i < options->blocked_count && !board->result.reason; i++)
        if (holds_queen(board, &keys, options->blocked[i]))
            blame(&board->result, NQ_REASON_BLOCKED, options->blocked[i]);
    vector_free(&context->memory, &keys);
}

/* Returns false if the board's size alone settles it. */
static bool begin_verdict(struct board *board, struct context *context)
{
    nq_result *result = &board->result;
    withdraw_verdict(result);
    result->square_count = 0;
    result->n = board->n;
    result->queens =
        board->overflow.queens > 0 ? board->overflow.queens : (int64_t)board->columns.count;
    result->conflicts = result->empty_row = NQ_UNSET;
    if (board->n > NQ_MAX_N || board->columns.count > NQ_MAX_N)
        return refuse_size(context, board->place);
    if (size_is_stated(context) && board->n != context->options.size)
        result->reason = NQ_REASON_SIZE;
    return !result->reason;
}

/* Whether the core calls the board correct. If not, the reason is filled in. */
static bool examine(struct board *board, struct context *context)
{
    struct core_finding finding = {0};
    if (is_dense(board) && !ask_core(board, context, &finding))
        return false;
    if (finding.outcome != CORE_CORRECT) {
        find_fault(board, context, finding);
        if (!board->result.reason && !failed(context))
            ask_core(board, context, &finding);
    }
    return finding.outcome == CORE_CORRECT;
}

static void accept(struct board *board, struct context *context)
{
    board->result.conflicts = 0;
    blame_broken_clue(board, context);
    board->result.valid = !board->result.reason && !failed(context);
}

bool board_judge(struct board *board, struct context *context)
{
    if (begin_verdict(board, context) && examine(board, context))
        accept(board, context);
    return !failed(context);
}

bool board_take_verdict(struct board *board, struct context *context, bool is_correct)
{
    if (!begin_verdict(board, context))
        return !failed(context);
    if (is_correct)
        accept(board, context);
    else
        examine(board, context);
    return !failed(context);
}

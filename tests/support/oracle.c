/* The definition of the puzzle, pair by pair. It shares no code with the library. */
#include "reading.h"

#include <stdlib.h>

static bool same_square(nq_square a, nq_square b)
{
    return a.row == b.row && a.column == b.column;
}

static nq_reason line_between(nq_square a, nq_square b)
{
    if (a.row == b.row)
        return NQ_REASON_ROW;
    if (a.column == b.column)
        return NQ_REASON_COLUMN;
    return llabs(a.row - b.row) == llabs(a.column - b.column) ? NQ_REASON_DIAGONAL : NQ_REASON_NONE;
}

static size_t times_named(nq_square square, const nq_square *queens, size_t count)
{
    size_t times = 0;
    for (size_t i = 0; i < count; i++)
        times += same_square(queens[i], square);
    return times;
}

static bool is_off(nq_square square, int64_t n)
{
    return square.row < 0 || square.row >= n || square.column < 0 || square.column >= n;
}

static bool reason_is_true(const nq_result *result, const nq_square *queens, size_t count,
                           const nq_options *options)
{
    const nq_square *squares = result->squares;
    size_t times = times_named(squares[0], queens, count);
    bool row_is_empty = result->empty_row >= 0 && result->empty_row < result->n;
    for (size_t i = 0; i < count; i++)
        row_is_empty &= queens[i].row != result->empty_row;
    switch (result->reason) {
    case NQ_REASON_NONE:
        return result->valid;
    case NQ_REASON_COUNT:
        return row_is_empty;
    case NQ_REASON_SIZE:
        return options->size != NQ_UNSET && options->size != result->n;
    case NQ_REASON_OFF_BOARD:
        return times > 0 && is_off(squares[0], result->n);
    case NQ_REASON_DUPLICATE:
        return times > 1;
    case NQ_REASON_GIVEN:
        return times == 0 && times_named(squares[0], options->given, options->given_count) > 0;
    case NQ_REASON_BLOCKED:
        return times > 0 && times_named(squares[0], options->blocked, options->blocked_count) > 0;
    default:
        return result->square_count == 2 && times > 0 &&
               times_named(squares[1], queens, count) > 0 && !same_square(squares[0], squares[1]) &&
               line_between(squares[0], squares[1]) == result->reason;
    }
}

const char *oracle_complaint(const nq_result *result, const nq_square *queens, size_t count,
                             const nq_options *options)
{
    bool is_countable = options->size == NQ_UNSET || options->size == result->n;
    int64_t conflicts = 0;
    for (size_t i = 0; i < count; i++) {
        is_countable &= !is_off(queens[i], result->n);
        for (size_t j = 0; j < i; j++) {
            is_countable &= !same_square(queens[i], queens[j]);
            conflicts += line_between(queens[i], queens[j]) != NQ_REASON_NONE;
        }
    }
    bool is_valid = is_countable && conflicts == 0 &&
                    ((int64_t)count == result->n || (options->flags & (NQ_PARTIAL | NQ_CLUES)));
    for (size_t i = 0; i < options->given_count; i++)
        is_valid &= times_named(options->given[i], queens, count) > 0;
    for (size_t i = 0; i < options->blocked_count; i++)
        is_valid &= times_named(options->blocked[i], queens, count) == 0;

    if (result->valid != is_valid)
        return "the verdict is wrong";
    if (result->queens != (int64_t)count)
        return "the queens are miscounted";
    if (result->conflicts != (is_countable ? conflicts : NQ_UNSET) &&
        !(options->flags & NQ_NO_CONFLICTS))
        return "the conflicts are miscounted";
    return reason_is_true(result, queens, count, options) ? NULL : "the reason is untrue";
}

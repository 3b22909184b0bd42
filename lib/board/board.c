#include "board/board.h"

/* Queens kept beyond N. Any N + 1 hold an attack, and these suffice to draw a 256 x 256 board. */
enum { SPARE_QUEENS = 1 << 16 };

void board_begin(struct board *board, nq_format format, struct place place)
{
    *board = (struct board){
        .columns = board->columns,
        .rows = board->rows,
        .overflow = board->overflow,
        .place = place,
        .result = {.struct_size = sizeof(nq_result), .format = format, .line = place.line},
    };
    board->columns.count = board->rows.count = 0;
    line_counts_clear(&board->overflow);
}

void board_free(struct board *board, struct memory *memory)
{
    vector_free(memory, &board->columns);
    vector_free(memory, &board->rows);
    line_counts_free(&board->overflow, memory);
}

static bool append_rows(struct board *board, struct memory *memory, size_t first, size_t count)
{
    uint32_t *rows = vector_room(memory, &board->rows, count, sizeof *rows);
    if (rows == NULL)
        return false;
    for (size_t i = 0; i < count; i++)
        rows[i] = (uint32_t)(first + i);
    board->rows.count += count;
    return true;
}

static bool list_rows(struct board *board, struct memory *memory)
{
    if (!board->rows_listed)
        board->rows_listed = append_rows(board, memory, 0, board->columns.count);
    return board->rows_listed;
}

static uint32_t narrow(int64_t coordinate)
{
    return coordinate < 0 || coordinate > NQ_MAX_N + 1 ? BOARD_FAR : (uint32_t)coordinate;
}

bool board_add(struct board *board, struct memory *memory, int64_t row, int64_t column)
{
    size_t index = board->columns.count;
    if ((board->rows_listed || row != (int64_t)index) &&
        !(list_rows(board, memory) && append_rows(board, memory, narrow(row), 1)))
        return false;
    uint32_t *slot = vector_push(memory, &board->columns, sizeof *slot);
    if (slot == NULL)
        return false;
    *slot = narrow(column);
    if (!board->has_far && (narrow(row) == BOARD_FAR || *slot == BOARD_FAR)) {
        board->has_far = true;
        board->far_index = index;
        board->far = (nq_square){row, column};
    }
    return true;
}

bool board_add_run(struct board *board, struct memory *memory, int64_t row, int64_t column,
                   int64_t length)
{
    size_t kept_at_most = (size_t)board->n + SPARE_QUEENS;
    for (; length > 0 && board->columns.count < kept_at_most; length--)
        if (!board_add(board, memory, row, column++))
            return false;
    if (length == 0)
        return true;
    if (board->overflow.queens == 0 &&
        !line_counts_start(&board->overflow, memory, board->n, board_rows(board),
                           board->columns.items, board->columns.count))
        return false;
    line_counts_add_run(&board->overflow, (size_t)row, (size_t)column, (size_t)length);
    return true;
}

bool board_adopt_columns(struct board *board, struct memory *memory, int64_t first_row,
                         size_t count)
{
    if ((board->rows_listed || first_row != (int64_t)board->columns.count) &&
        !(list_rows(board, memory) && append_rows(board, memory, (size_t)first_row, count)))
        return false;
    board->columns.count += count;
    return true;
}

static void shift_axis(struct vector *axis, int64_t distance)
{
    uint32_t *coordinates = axis->items;
    size_t count = distance == 0 ? 0 : axis->count;
    for (size_t i = 0; i < count; i++)
        coordinates[i] += (uint32_t)distance;
}

bool board_shift(struct board *board, struct memory *memory, int64_t down, int64_t right)
{
    if (down != 0 && !list_rows(board, memory))
        return false;
    shift_axis(&board->rows, down);
    shift_axis(&board->columns, right);
    board->far.row += down;
    board->far.column += right;
    return true;
}

static int64_t widen(uint32_t coordinate)
{
    return coordinate == BOARD_FAR ? -1 : (int64_t)coordinate;
}

nq_square board_square(const struct board *board, size_t index)
{
    if (board->has_far && index == board->far_index)
        return board->far;
    const uint32_t *rows = board_rows(board);
    const uint32_t *columns = board->columns.items;
    return (nq_square){rows == NULL ? (int64_t)index : widen(rows[index]), widen(columns[index])};
}

size_t board_copy_squares(const struct board *board, size_t first, nq_square *queens,
                          size_t capacity)
{
    size_t copied = 0;
    for (; copied < capacity && first + copied < board->columns.count; copied++)
        queens[copied] = board_square(board, first + copied);
    return copied;
}

bool board_is_permutation(const struct board *board)
{
    enum { BITS = 64 };
    uint64_t rows = 0;
    uint64_t columns = 0;
    for (size_t i = 0; i < board->columns.count; i++) {
        nq_square square = board_square(board, i);
        if ((uint64_t)square.row >= (uint64_t)board->n ||
            (uint64_t)square.column >= (uint64_t)board->n)
            return false;
        rows |= UINT64_C(1) << square.row % BITS;
        columns |= UINT64_C(1) << square.column % BITS;
    }
    return (int64_t)board->columns.count == board->n &&
           __builtin_popcountll(rows & columns) == (board->n < BITS ? board->n : BITS);
}

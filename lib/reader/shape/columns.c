#include "shape/columns.h"

enum { NUMBERS_AT_ONCE = 16384 };

bool columns_add(struct board *board, struct context *context, int64_t number)
{
    int64_t row = board->n++;
    return number == EMPTY_ROW || board_add(board, &context->memory, row, number);
}

/* The end of the number before the one that ends here. */
static struct numbers without_last(struct numbers taken)
{
    while (is_digit(taken.end[-1]))
        taken.end--;
    for (; !is_digit(taken.end[-1]); taken.end--)
        taken.lines -= taken.end[-1] == '\n';
    taken.count--;
    return taken;
}

void columns_add_many(struct board *board, struct text *text, struct gap gap)
{
    struct memory *memory = &text->context->memory;
    size_t wanted = (size_t)(text->end - text->at) / 2 + 1;
    wanted = wanted < NUMBERS_AT_ONCE ? wanted : NUMBERS_AT_ONCE;
    uint32_t *room = vector_room(memory, &board->columns, wanted + SCAN_SLACK, sizeof *room);
    if (room == NULL)
        return;
    struct numbers taken = text->kernel->numbers(text->at, gap, room, wanted);
    if (taken.count > 1) {
        taken = without_last(taken);
    } else {
        for (taken = (struct numbers){text->at, 1, 0}, *room = 0; is_digit(*taken.end); taken.end++)
            *room = *room * 10 + (uint32_t)(*taken.end - '0');
    }
    text_jump(text, taken.end, taken.lines);
    board_adopt_columns(board, memory, board->n, taken.count);
    board->n += taken.count;
}

int64_t count_ones(const struct board *board)
{
    const uint32_t *columns = board->columns.items;
    int64_t ones = 0;
    for (size_t i = 0; i < board->columns.count; i++) {
        if (columns[i] > 1)
            return -1;
        ones += columns[i];
    }
    return ones;
}

static bool has_zero(const uint32_t *numbers, size_t count)
{
    enum { STRETCH = 1024 };
    /* No early exit within a stretch, so that the inner loop is vector code. */
    uint32_t zeros = 0;
    for (size_t i = 0; i < count && zeros == 0;)
        for (size_t end = count - i < STRETCH ? count : i + STRETCH; i < end; i++)
            zeros += numbers[i] == 0;
    return zeros > 0;
}

bool columns_finish(struct board *board, struct context *context)
{
    int64_t base = context->options.base;
    if (base == NQ_UNSET)
        base = !has_zero(board->columns.items, board->columns.count);
    board->result.row_base = board->result.column_base = (int)base;
    return board_shift(board, &context->memory, 0, -base);
}

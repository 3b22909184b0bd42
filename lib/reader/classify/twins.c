#include "classify/twins.h"

static void take_pattern(struct pattern_of_queens *pattern, const struct board *board)
{
    const uint32_t *rows = board_rows(board);
    const uint32_t *columns = board->columns.items;
    pattern->n = board->n <= LARGEST_TWIN && board->columns.count <= LARGEST_TWIN ? board->n : 0;
    pattern->count = pattern->n > 0 ? board->columns.count : 0;
    pattern->may_start_at_zero =
        board->result.format == NQ_FORMAT_COLUMNS && board->result.column_base == 1;
    for (size_t i = 0; i < pattern->count; i++) {
        size_t row = rows != NULL ? rows[i] : i;
        pattern->n = row < (size_t)board->n && columns[i] < board->n ? pattern->n : 0;
        pattern->may_start_at_zero &= columns[i] + 1 < board->n;
        pattern->rows[i] = (uint8_t)row;
        pattern->columns[i] = (uint8_t)columns[i];
    }
}

/* The bits of `symmetry` say whether to swap the axes, to mirror each, and to move a column right. */
static bool is_image(const struct pattern_of_queens *a, const struct pattern_of_queens *b,
                     int symmetry)
{
    bool is_taken[LARGEST_TWIN] = {false};
    for (size_t i = 0; i < a->count; i++) {
        int column = a->columns[i] + (symmetry >> 3);
        int64_t down = symmetry & 1 ? column : a->rows[i];
        int64_t across = symmetry & 1 ? a->rows[i] : column;
        down = symmetry & 2 ? a->n - 1 - down : down;
        across = symmetry & 4 ? a->n - 1 - across : across;
        size_t j = 0;
        while (j < b->count && (is_taken[j] || b->rows[j] != down || b->columns[j] != across))
            j++;
        if (j == b->count)
            return false;
        is_taken[j] = true;
    }
    return true;
}

static bool are_twins(const struct pattern_of_queens *other, const struct pattern_of_queens *own)
{
    bool are_alike = other->n == own->n && own->n > 0 && other->count == own->count;
    for (int symmetry = 0; are_alike && symmetry < (other->may_start_at_zero ? 16 : 8); symmetry++)
        if (is_image(other, own, symmetry))
            return true;
    return false;
}

bool twins_add_own(struct twins *twins, const struct board *board)
{
    struct pattern_of_queens *own = &twins->own[twins->own_count++ % TWIN_DISTANCE];
    take_pattern(own, board);
    if (twins->waiting_count > 0 && !are_twins(&twins->waiting[0].queens, own))
        return false;
    bool second_waits = twins->waiting_count == 2 && !are_twins(&twins->waiting[1].queens, own);
    if (second_waits)
        twins->waiting[0] = twins->waiting[1];
    twins->waiting_count = second_waits ? 1 : 0;
    return true;
}

bool twins_add_other(struct twins *twins, const struct board *board,
                     const struct notation *notation)
{
    struct pattern_of_queens other;
    take_pattern(&other, board);
    if (are_twins(&other, &twins->own[0]) || are_twins(&other, &twins->own[1]))
        return true;
    if (twins->waiting_count == TWIN_DISTANCE)
        return false;
    twins->waiting[twins->waiting_count].queens = other;
    twins->waiting[twins->waiting_count].place = board->place;
    twins->waiting[twins->waiting_count++].notation = notation;
    return true;
}

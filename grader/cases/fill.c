/* Completes a board around some fixed queens, by a random search. */
#include "case.h"

#include "../../lib/support/random.h"

struct search {
    int n;
    uint8_t *columns;
    bool is_filled[FILL_MAX_N];
    int on_column[FILL_MAX_N], on_rising[2 * FILL_MAX_N], on_falling[2 * FILL_MAX_N];
    uint64_t *random;
    long steps_left;
};

static void count(struct search *search, int row, int column, int change)
{
    search->is_filled[row] = change > 0;
    search->columns[row] = (uint8_t)column;
    search->on_column[column] += change;
    search->on_rising[row + column] += change;
    search->on_falling[search->n + row - column] += change;
}

static int list_open_squares(const struct search *search, int row, int *columns)
{
    int open = 0;
    for (int column = 0; column < search->n; column++)
        if (!search->on_column[column] && !search->on_rising[row + column] &&
            !search->on_falling[search->n + row - column])
            columns[open++] = column;
    return open;
}

/* Takes the row with the fewest open squares first, and tries those in random order. */
static bool fill(struct search *search)
{
    int columns[FILL_MAX_N];
    int row = -1;
    int fewest = search->n + 1;
    for (int candidate = 0; candidate < search->n; candidate++) {
        int open =
            search->is_filled[candidate] ? fewest : list_open_squares(search, candidate, columns);
        row = open < fewest ? candidate : row;
        fewest = open < fewest ? open : fewest;
    }
    if (row < 0)
        return true;
    for (int open = list_open_squares(search, row, columns); open > 0 && search->steps_left-- > 0;
         open--) {
        uint32_t pick = random_below(search->random, (uint32_t)open);
        int column = columns[pick];
        columns[pick] = columns[open - 1];
        count(search, row, column, 1);
        if (fill(search))
            return true;
        count(search, row, column, -1);
    }
    return false;
}

bool fill_board(int n, const nq_square *fixed, size_t fixed_count, uint64_t *random,
                uint8_t *columns)
{
    struct search search = {.n = n, .random = random};
    search.columns = columns;
    for (size_t i = 0; i < fixed_count; i++)
        count(&search, (int)fixed[i].row, (int)fixed[i].column, 1);
    /* Restarts escape an unlucky start. A search that ends with steps to spare has tried all. */
    for (long steps = 4L * n; search.steps_left <= 0; steps += steps / 2) {
        search.steps_left = steps;
        if (fill(&search))
            return true;
    }
    return false;
}

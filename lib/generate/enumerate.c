/* Lists every solution, in order, by backtracking row by row.
 *
 * Three bit masks say which squares of the next row are attacked: along a column, and along each
 * diagonal. Going down a row shifts the two diagonal masks by one, in opposite directions. */
#include "generate/generate.h"

struct search {
    uint32_t n;
    uint64_t board; /* a bit for each column */
    uint32_t columns[ENUMERATE_MAX_N];
    const uint32_t *after; /* until the search has come back to it */
    struct sink sink;
};

/* The masks hold the squares of this row that earlier queens attack. Returns false to stop. */
static bool fill(struct search *search, uint32_t row, uint64_t down, uint64_t left, uint64_t right)
{
    const uint32_t *after = search->after;
    if (row == search->n) {
        search->after = NULL;
        return after != NULL ||
               search->sink.emit(search->sink.context, 0, search->columns, search->n) == 0;
    }
    uint64_t from = after != NULL ? UINT64_MAX << after[row] : UINT64_MAX;
    for (uint64_t open = search->board & from & ~(down | left | right); open != 0;
         open &= open - 1) {
        uint64_t queen = open & -open;
        search->columns[row] = (uint32_t)__builtin_ctzll(queen);
        if (!fill(search, row + 1, down | queen, (left | queen) >> 1, (right | queen) << 1))
            return false;
    }
    return true;
}

void enumerate_solutions(uint32_t n, const uint32_t *after, struct sink sink)
{
    struct search search = {.n = n, .board = (UINT64_C(1) << n) - 1, .after = after, .sink = sink};
    fill(&search, 0, 0, 0, 0);
}

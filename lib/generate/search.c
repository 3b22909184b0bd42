/* Finds a random solution by local search, after Sosic and Gu (1994).
 *
 * The columns are always a permutation, so only diagonals can be shared. scatter() gives each
 * row in turn a random unused column, and tries a few times for one that is not attacked. That
 * leaves few attacks, even for N in the millions. sweep() then swaps each attacked queen's
 * column with random others. If sweeps do not end the attacks, the search starts again. */
#include "generate/generate.h"
#include "support/random.h"

enum { TRIES_PER_ROW = 32, SWEEPS = 32, SWAPS_PER_QUEEN = 512 };

struct search {
    uint32_t n;
    uint32_t *columns;
    uint8_t *rising, *falling; /* queens on each diagonal; few, by construction */
    uint64_t random;
};

static unsigned attackers(const struct search *search, uint32_t row, uint32_t column)
{
    return (unsigned)search->rising[(size_t)row + column] +
           search->falling[(size_t)search->n + column - row];
}

static void count(struct search *search, uint32_t row, int change)
{
    uint32_t column = search->columns[row];
    search->rising[(size_t)row + column] += (uint8_t)change;
    search->falling[(size_t)search->n + column - row] += (uint8_t)change;
}

static void swap(struct search *search, uint32_t a, uint32_t b)
{
    uint32_t column = search->columns[a];
    search->columns[a] = search->columns[b];
    search->columns[b] = column;
}

static bool is_attacked(const struct search *search, uint32_t row)
{
    return attackers(search, row, search->columns[row]) > 2;
}

static void move_by_swap(struct search *search, uint32_t a, uint32_t b)
{
    count(search, a, -1);
    count(search, b, -1);
    swap(search, a, b);
    count(search, a, 1);
    count(search, b, 1);
}

static void scatter(struct search *search)
{
    uint32_t n = search->n;
    for (uint32_t row = 0; row < n; row++)
        search->columns[row] = row;
    for (uint32_t row = 0; row < n; row++) {
        int tries = 0;
        do
            swap(search, row, row + random_below(&search->random, n - row));
        while (attackers(search, row, search->columns[row]) > 0 && ++tries < TRIES_PER_ROW);
        count(search, row, 1);
    }
}

/* Returns whether no queen was attacked. A swap stays only if it frees both queens. */
static bool sweep(struct search *search)
{
    uint32_t swaps = search->n < SWAPS_PER_QUEEN ? search->n : SWAPS_PER_QUEEN;
    bool is_peaceful = true;
    for (uint32_t row = 0; row < search->n; row++) {
        for (uint32_t i = 0; i < swaps && is_attacked(search, row); i++) {
            uint32_t other = random_below(&search->random, search->n);
            is_peaceful = false;
            if (other == row)
                continue;
            move_by_swap(search, row, other);
            if (is_attacked(search, row) || is_attacked(search, other))
                move_by_swap(search, row, other);
        }
    }
    return is_peaceful;
}

static bool try_once(struct search *search)
{
    scatter(search);
    for (int i = 0; i < SWEEPS; i++)
        if (sweep(search))
            return true;
    for (uint32_t row = 0; row < search->n; row++)
        count(search, row, -1);
    return false;
}

void search_solution(uint32_t n, uint64_t seed, struct memory *memory, struct sink sink)
{
    struct vector columns = {0};
    struct vector diagonals = {0};
    if (vector_zeroed(memory, &columns, n, sizeof(uint32_t)) &&
        vector_zeroed(memory, &diagonals, 4 * (uint64_t)n, 1)) {
        struct search search = {n, columns.items, diagonals.items,
                                (uint8_t *)diagonals.items + 2 * (size_t)n, seed};
        while (!try_once(&search))
            continue;
        sink.emit(sink.context, 0, search.columns, n);
    }
    vector_free(memory, &columns);
    vector_free(memory, &diagonals);
}

#include "shape/cells.h"

#include <inttypes.h>

/* Unknown symbols are told apart by their counts over this many runs, or the whole board. */
enum { RUNS_TO_DECIDE = 4096 };

/* Fewer squares than these cannot show that two symbols alternate. */
enum { SMALLEST_CHEQUERED = 4 };

void cells_begin(struct cells *cells, struct board *board, struct failure *fault,
                 struct place place)
{
    board_begin(board, NQ_FORMAT_CELLS, place);
    cells->board = board;
    cells->fault = fault;
    cells->rows = cells->placed = 0;
    cells->symbols.count = cells->waiting.count = 0;
    cells->is_decided = false;
}

static enum role role_of(const struct cells *cells, const struct symbol *symbol)
{
    enum role role = symbol_role(symbol, &cells->context->options);
    /* Beside 2 or 9, a 1 is no more the queen than they are. */
    for (size_t i = 0; i < cells->symbols.count && cells->symbols.count == 2; i++)
        if (symbol_is(symbol, "1") && cells->context->options.queen == NULL &&
            cells->context->options.empty == NULL &&
            is_one_of((uint8_t)cells->symbols.use[i].symbol.key[0], "23456789"))
            role = ROLE_UNKNOWN;
    if (role == ROLE_QUEEN || role == ROLE_EMPTY || symbol->key[0] == '\0')
        return role;
    if (symbol_is(symbol, cells->earlier.queen))
        return ROLE_LIKELY_QUEEN;
    return symbol_is(symbol, cells->earlier.empty) ? ROLE_LIKELY_EMPTY : role;
}

/* The stray is no known queen, and the rarest; of equals, an unknown one, or else the latest. */
static bool is_likelier_stray(const struct cells *cells, const struct symbol_use *a,
                              const struct symbol_use *b)
{
    enum role role_a = role_of(cells, &a->symbol);
    enum role role_b = role_of(cells, &b->symbol);
    if ((role_a == ROLE_QUEEN) != (role_b == ROLE_QUEEN))
        return role_b == ROLE_QUEEN;
    if (a->count != b->count)
        return a->count < b->count;
    return role_a == ROLE_UNKNOWN || role_b != ROLE_UNKNOWN;
}

/* Refuses the cell that fits least among the board's and the row's. */
static bool refuse_symbol(struct cells *cells, const struct row *row)
{
    struct symbols all = cells->symbols;
    for (size_t i = 0; row != NULL && i < row->symbols.count; i++)
        symbols_add(&all, &row->symbols.use[i]);
    size_t stray = 0;
    for (size_t i = 1; i < all.count; i++)
        if (is_likelier_stray(cells, &all.use[i], &all.use[stray]))
            stray = i;
    if (all.count < 3)
        return refuse(cells->fault, all.use[stray].first,
                      "found the cell %s, expected one symbol for a queen and one for an empty "
                      "square; --queen and --empty name them",
                      echo(all.use[stray].symbol.shown).text);
    return refuse(cells->fault, all.use[stray].first, "found the cell %s, expected %s or %s",
                  echo(all.use[stray].symbol.shown).text,
                  echo(all.use[stray == 0].symbol.shown).text,
                  echo(all.use[stray < 2 ? 2 : 1].symbol.shown).text);
}

/* Whether all but one of three symbols keep to one colour of square each. */
static bool alternate_without(const struct symbols *symbols, size_t queen)
{
    return (symbols->use[queen == 0].colours & symbols->use[queen == 2 ? 1 : 2].colours) == 0;
}

static bool may_be_chequered(const struct symbols *symbols, int64_t n)
{
    return symbols->count == 3 && n >= SMALLEST_CHEQUERED &&
           (alternate_without(symbols, 0) || alternate_without(symbols, 1) ||
            alternate_without(symbols, 2));
}

/* Above 0 if a is the likelier queen: by its role, and else by being rarer. */
static int64_t compare_as_queens(const struct cells *cells, const struct symbol_use *a,
                                 const struct symbol_use *b)
{
    int roles = (int)role_of(cells, &a->symbol) - (int)role_of(cells, &b->symbol);
    return roles != 0 ? roles : b->count - a->count;
}

static bool decide(struct cells *cells)
{
    const struct symbol_use *use = cells->symbols.use;
    cells->is_decided = true;
    if (cells->symbols.count < 2) {
        cells->queen = role_of(cells, &use[0].symbol) > ROLE_UNKNOWN ? 0 : 1;
        return true;
    }
    cells->queen = 0;
    for (size_t i = 1; i < cells->symbols.count; i++)
        cells->queen = compare_as_queens(cells, &use[i], &use[cells->queen]) > 0 ? i : cells->queen;
    enum role role = role_of(cells, &use[0].symbol);
    return compare_as_queens(cells, &use[0], &use[1]) != 0 || cells->queen > 1 ||
           role == ROLE_QUEEN || role == ROLE_EMPTY ||
           refuse(cells->fault, cells->board->place,
                  "cannot tell which of %s and %s is the queen; name it with --queen",
                  echo(use[0].symbol.shown).text, echo(use[1].symbol.shown).text);
}

static bool place_waiting(struct cells *cells)
{
    if (!cells->is_decided && !decide(cells))
        return false;
    const struct run *runs = cells->waiting.items;
    int64_t n = cells->board->n;
    for (size_t i = 0; i < cells->waiting.count; cells->placed += runs[i++].length)
        if (runs[i].symbol == cells->queen &&
            !board_add_run(cells->board, &cells->context->memory, cells->placed / n,
                           cells->placed % n, runs[i].length))
            return false;
    cells->waiting.count = 0;
    return true;
}

bool cells_add_row(struct cells *cells, const struct row *row)
{
    struct context *context = cells->context;
    int64_t n = cells->board->n = cells->rows == 0 ? row->width : cells->board->n;
    struct symbols merged = cells->symbols;
    size_t index[MAX_SYMBOLS] = {0};
    for (size_t i = 0; i < row->symbols.count; i++) {
        struct symbol_use use = row->symbols.use[i];
        use.colours ^= cells->rows % 2 == 1 && use.colours != BOTH_COLOURS ? BOTH_COLOURS : 0;
        index[i] = symbols_add(&merged, &use);
    }
    if (row->is_garbled)
        return refuse_symbol(cells, row);
    if (row->width != n)
        return refuse(cells->fault, row->place,
                      "row %" PRId64 " has %" PRId64 " cell%s, the row%s above ha%s %" PRId64,
                      cells->rows + 1, row->width, plural((uint64_t)row->width),
                      plural((uint64_t)cells->rows), cells->rows == 1 ? "s" : "ve", n);
    if (merged.count > 2 && !may_be_chequered(&merged, n))
        return refuse_symbol(cells, row);
    if (cells->rows == n)
        return refuse(cells->fault, row->place,
                      "found row %" PRId64 ", but rows have %" PRId64
                      " cell%s; a board must be square",
                      n + 1, n, plural((uint64_t)n));
    cells->symbols = merged;
    cells->rows++;

    struct run *waiting =
        vector_room(&context->memory, &cells->waiting, row->runs.count, sizeof *waiting);
    if (waiting == NULL)
        return false;
    const struct run *runs = row->runs.items;
    for (size_t i = 0; i < row->runs.count; i++)
        waiting[i] = (struct run){runs[i].length, index[runs[i].symbol]};
    cells->waiting.count += row->runs.count;
    return cells->waiting.count < RUNS_TO_DECIDE || place_waiting(cells);
}

/* Checks the decision against all symbols, since it may have been made on one. */
static bool record_symbols(struct cells *cells)
{
    const nq_options *options = &cells->context->options;
    nq_result *result = &cells->board->result;
    bool is_chequered = cells->symbols.count == 3;
    if (is_chequered && !alternate_without(&cells->symbols, cells->queen))
        return refuse_symbol(cells, NULL);
    for (size_t i = 0; i < cells->symbols.count; i++) {
        const struct symbol *symbol = &cells->symbols.use[i].symbol;
        enum role role = role_of(cells, symbol);
        bool is_queen = i == cells->queen;
        bool needs_role = cells->symbols.count == 1 || (options->queen && options->empty);
        bool is_stray = is_chequered && !is_queen && cells->symbols.use[i].count < cells->rows;
        if (role == (is_queen ? ROLE_EMPTY : ROLE_QUEEN) || (role == ROLE_UNKNOWN && needs_role) ||
            is_stray)
            return refuse_symbol(cells, NULL);
        memcpy(is_queen ? result->queen : result->empty, symbol->shown, sizeof symbol->shown);
    }
    return true;
}

bool cells_finish(struct cells *cells, int64_t empty_rows_above, struct place end)
{
    int64_t rows = cells->rows + empty_rows_above;
    if (rows != cells->board->n)
        return refuse(cells->fault, end,
                      "the board ends after %" PRId64 " row%s of %" PRId64
                      " cells; a board must be square",
                      rows, plural((uint64_t)rows), cells->board->n);
    return rows == 0 || (place_waiting(cells) && record_symbols(cells) &&
                         board_shift(cells->board, &cells->context->memory, empty_rows_above, 0));
}

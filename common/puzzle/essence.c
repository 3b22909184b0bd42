#include "essence.h"

#include "cursor.h"
#include "refusal.h"

#include <stdlib.h>
#include <string.h>

/* Diagonals are a third list, which gives blocked squares. */
enum { DIAGONALS = CLUE_KINDS, LISTS };

static const struct {
    const char *name;
    int base;
    const char *absence;
} lists[LISTS] = {
    [CLUES_GIVEN] = {"init", 0, "found no \"letting init\"; for \"letting blocks\", use --blocked"},
    [CLUES_BLOCKED] = {"blocks", 1,
                       "found no \"letting blocks\"; for \"letting init\", use --given"},
    [DIAGONALS] = {"diags", 0, "this file excludes diagonals, which only --blocked reads"},
};

static const char *const off_board[] = {
    "this square is off the board, counted from 0; for another base, give --given-base",
    "this square is off the board, counted from 1; for another base, give --given-base",
};

/* Returns LISTS if the next word names no list. */
static int accept_list_name(struct cursor *cursor)
{
    int list = 0;
    while (list < LISTS && !cursor_accept(cursor, lists[list].name))
        list++;
    return list;
}

/* The files of diagonals also come without "letting". */
static bool has_bare_statements(const char *text)
{
    for (struct cursor cursor = cursor_at(text); cursor_peek(&cursor) != '\0';
         cursor_pass(&cursor)) {
        struct cursor ahead = cursor;
        if ((cursor_accept(&ahead, "diags") || cursor_accept(&ahead, "numdiags")) &&
            (cursor_accept(&ahead, "be") || strchr("=:\"'[(", cursor_peek(&ahead)) != NULL))
            return true;
    }
    return false;
}

bool is_essence(const char *text)
{
    for (struct cursor cursor = cursor_at(text); cursor_peek(&cursor) != '\0';) {
        if (!cursor_accept(&cursor, "letting"))
            cursor_pass(&cursor);
        else if (accept_list_name(&cursor) != LISTS)
            return true;
    }
    return has_bare_statements(text);
}

/* A matrix may end in the range of its indexes: [2, 1; int(1..2)]. */
static void read_closer(struct cursor *cursor, bool is_tuple)
{
    if (!is_tuple && cursor_accept(cursor, ";"))
        cursor->at += strcspn(cursor->at, "[]");
    cursor_demand(cursor, cursor_accept(cursor, is_tuple ? ")" : "]"),
                  is_tuple ? "expected \")\"" : "expected \"]\"");
}

/* With no squares to fill, it only counts. With a size, it also checks that each is on the board. */
static size_t read_list(struct cursor *cursor, nq_square *squares, int base, int64_t size)
{
    size_t count = 0;
    cursor_demand(cursor, cursor_accept(cursor, "["), "expected a list of [row, column]");
    while (cursor_peek(cursor) == '[' || cursor_peek(cursor) == '(') {
        const char *start = cursor->at++;
        nq_square square = {cursor_number(cursor) - base, 0};
        cursor_demand(cursor, cursor_accept(cursor, ","), "expected \",\" and a column");
        square.column = cursor_number(cursor) - base;
        read_closer(cursor, *start == '(');
        if (squares != NULL && !is_within(square, size != NQ_UNSET ? size : NQ_MAX_N))
            *cursor = (struct cursor){cursor->start, start, off_board[base]};
        else if (squares != NULL)
            squares[count] = square;
        count++;
        if (!cursor_accept(cursor, ","))
            break;
    }
    read_closer(cursor, false);
    return count;
}

/* After a colon, the value's type comes first. */
static void read_sign(struct cursor *cursor)
{
    bool has_type = cursor_accept(cursor, ":");
    while (!cursor_accept(cursor, "=") && !cursor_accept(cursor, "be") && cursor->fault == NULL) {
        cursor_demand(cursor, has_type && cursor_peek(cursor) != '\0', "expected \"=\" or \"be\"");
        cursor_pass(cursor);
    }
}

static void read_count(struct cursor *cursor, int64_t *count)
{
    cursor_demand(cursor, *count == NQ_UNSET, "this number is given twice");
    read_sign(cursor);
    *count = cursor_number(cursor);
    struct cursor ahead = *cursor;
    cursor_demand(cursor, cursor_stops(cursor, ";") || cursor_accept(&ahead, "letting"),
                  "expected only a whole number");
}

struct statements {
    const char *starts[LISTS]; /* NULL for a list that is not there */
    size_t counts[LISTS];
    int64_t size, diagonals;
};

/* Other statements, and talk, are passed over. */
static struct statements read_statements(struct cursor *cursor)
{
    struct statements found = {.size = NQ_UNSET, .diagonals = NQ_UNSET};
    bool may_be_bare = has_bare_statements(cursor->start);
    bool follows_list = false;
    while (cursor_peek(cursor) != '\0') {
        bool has_letting = cursor_accept(cursor, "letting");
        bool may_state = has_letting || may_be_bare;
        int list = may_state ? accept_list_name(cursor) : LISTS;
        follows_list = list != LISTS || (follows_list && !has_letting);
        if (list != LISTS) {
            cursor_demand(cursor, found.starts[list] == NULL, "this list is given twice");
            read_sign(cursor);
            found.starts[list] = cursor->at;
            found.counts[list] = read_list(cursor, NULL, 0, NQ_UNSET);
        } else if (may_state && cursor_accept(cursor, "n")) {
            read_count(cursor, &found.size);
        } else if (may_state && cursor_accept(cursor, "numdiags")) {
            read_count(cursor, &found.diagonals);
        } else if (!has_letting) {
            cursor_demand(cursor,
                          !follows_list || strchr(may_be_bare ? "[]()" : "[]", *cursor->at) == NULL,
                          "found a bracket after the end of the list");
            cursor_pass(cursor);
        }
    }
    return found;
}

/* [d, 1] is the squares with row + column = d, and [d, 0] those with row - column = d - (n - 1).
 * With no squares to fill, it only counts. */
static size_t add_diagonal(nq_square *squares, nq_square diagonal, int64_t n)
{
    int64_t first = diagonal.row < n ? 0 : diagonal.row - (n - 1);
    int64_t last = diagonal.row < n ? diagonal.row : n - 1;
    for (int64_t row = first; squares != NULL && row <= last; row++)
        *squares++ = (nq_square){row, diagonal.column == 1 ? diagonal.row - row
                                                           : row + n - 1 - diagonal.row};
    return (size_t)(last - first + 1);
}

/* Replaces the diagonals by their squares. Returns false for want of memory. */
static bool spread_diagonals(struct cursor *cursor, const struct statements *found,
                             uint64_t max_memory, struct clues *clues)
{
    int64_t n = found->size;
    size_t count = 0;
    cursor->at = cursor->fault == NULL ? found->starts[DIAGONALS] : cursor->at;
    cursor_peek(cursor);
    cursor_demand(cursor, n != NQ_UNSET, "diagonals need the board's size, as in \"n = 8\"");
    cursor_demand(cursor, found->starts[CLUES_BLOCKED] == NULL,
                  "give blocks or diagonals, not both");
    cursor_demand(cursor, found->diagonals == NQ_UNSET || found->diagonals == (int64_t)clues->count,
                  "this list is not as long as numdiags says");
    for (const nq_square *at = clues->squares;
         at < clues->squares + clues->count && cursor->fault == NULL; at++) {
        cursor_demand(cursor, at->row <= 2 * n - 2 && at->column <= 1,
                      "each diagonal must be [d, 0] or [d, 1], with d from 0 to 2n - 2");
        count += add_diagonal(NULL, *at, n);
        cursor_demand(cursor, count <= max_memory / sizeof *at,
                      "these diagonals need more than the memory limit; raise --max-memory");
    }
    nq_square *diagonals = clues->squares;
    size_t left = cursor->fault == NULL ? clues->count : 0;
    clues->squares = calloc(left > 0 ? count + 1 : 1, sizeof *clues->squares);
    for (clues->count = 0; left > 0 && clues->squares != NULL;)
        clues->count += add_diagonal(clues->squares + clues->count, diagonals[--left], n);
    free(diagonals);
    return clues->squares != NULL;
}

nq_status read_essence(const char *text, enum clue_kind kind, int64_t base, uint64_t max_memory,
                       struct clues *clues, nq_error *error)
{
    enum { USUAL_MEMORY = 1 << 28 };
    struct cursor cursor = cursor_at(text);
    struct statements found = read_statements(&cursor);
    bool are_diagonals = found.starts[DIAGONALS] != NULL;
    int list = are_diagonals ? DIAGONALS : (int)kind;
    int first = base != NQ_UNSET && !are_diagonals ? (int)base : lists[list].base;
    *clues =
        (struct clues){.size = found.size,
                       .notation = are_diagonals ? "a CSPLib file of diagonals" : "a CSPLib file",
                       .row_base = first,
                       .column_base = first};
    cursor.at = are_diagonals && cursor.fault == NULL ? found.starts[list] : cursor.at;
    cursor_peek(&cursor);
    cursor_demand(&cursor, found.diagonals == NQ_UNSET || found.starts[DIAGONALS] != NULL,
                  "found numdiags, but no \"diags =\" and a list");
    cursor_demand(&cursor, are_diagonals ? kind == CLUES_BLOCKED : found.starts[list] != NULL,
                  lists[list].absence);
    if (cursor.fault != NULL)
        return cursor_refuse(&cursor, error);
    clues->count = found.counts[list];
    if ((clues->squares = calloc(clues->count + 1, sizeof *clues->squares)) == NULL)
        return refuse_for_memory(error);
    cursor.at = found.starts[list];
    read_list(&cursor, clues->squares, first, are_diagonals ? NQ_UNSET : clues->size);
    if (are_diagonals &&
        !spread_diagonals(&cursor, &found, max_memory > 0 ? max_memory : USUAL_MEMORY, clues))
        return refuse_for_memory(error);
    return cursor.fault == NULL ? NQ_OK : cursor_refuse(&cursor, error);
}

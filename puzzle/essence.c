#include "essence.h"

#include "refusal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    int base;
    const char *absence;
} lists[CLUE_KINDS] = {
    [CLUES_GIVEN] = {"init", 0, "found no \"letting init\"; for \"letting blocks\", use --blocked"},
    [CLUES_BLOCKED] = {"blocks", 1,
                       "found no \"letting blocks\"; for \"letting init\", use --given"},
};

struct cursor {
    const char *start, *at;
    const char *fault; /* the first, after which the cursor stays */
};

static const char *pass_mark(const char *text)
{
    return text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
}

bool is_essence(const char *text)
{
    for (text = pass_mark(text); *text != '\0'; text += strcspn(text, "\r\n")) {
        text += strspn(text, " \t\r\n");
        if (strncmp(text, "letting", strlen("letting")) == 0 &&
            isspace((unsigned char)text[strlen("letting")]))
            return true;
    }
    return false;
}

/* Passes blanks, and comments, which start with $. */
static char peek(struct cursor *cursor)
{
    while (cursor->fault == NULL && *(cursor->at += strspn(cursor->at, " \t\r\n")) == '$')
        cursor->at += strcspn(cursor->at, "\r\n");
    return (char)(cursor->fault == NULL ? *cursor->at : '\0');
}

static bool accept(struct cursor *cursor, const char *word)
{
    size_t length = strlen(word);
    bool is_there = peek(cursor) == *word && strncmp(cursor->at, word, length) == 0 &&
                    !(isalpha((unsigned char)*word) && isalnum((unsigned char)cursor->at[length]));
    cursor->at += is_there ? length : 0;
    return is_there;
}

static void demand(struct cursor *cursor, bool holds, const char *fault)
{
    if (!holds && cursor->fault == NULL)
        cursor->fault = fault;
}

static int64_t read_number(struct cursor *cursor)
{
    char *end = NULL;
    demand(cursor, isdigit((unsigned char)peek(cursor)), "expected a whole number");
    long long number = cursor->fault == NULL ? strtoll(cursor->at, &end, 10) : 0;
    demand(cursor, number <= NQ_MAX_N, "this number is past the limit on N");
    cursor->at = cursor->fault == NULL ? end : cursor->at;
    return number;
}

/* A matrix may end in the range of its indexes: [2, 1; int(1..2)]. */
static void read_closer(struct cursor *cursor)
{
    if (accept(cursor, ";"))
        cursor->at += strcspn(cursor->at, "[]");
    demand(cursor, accept(cursor, "]"), "expected \"]\"");
}

/* With no squares to fill, it only counts. With a size, it also checks that each is on the board. */
static size_t read_list(struct cursor *cursor, nq_square *squares, int base, int64_t size)
{
    size_t count = 0;
    demand(cursor, accept(cursor, "["), "expected a list of [row, column]");
    for (bool has_more = true; has_more && peek(cursor) == '['; has_more = accept(cursor, ",")) {
        struct cursor start = *cursor;
        cursor->at++;
        nq_square square = {read_number(cursor) - base, 0};
        demand(cursor, accept(cursor, ","), "expected \",\" and a column");
        square.column = read_number(cursor) - base;
        read_closer(cursor);
        if (squares != NULL &&
            (square.row < 0 || square.column < 0 ||
             (size != NQ_UNSET && (square.row >= size || square.column >= size))))
            *cursor = (struct cursor){start.start, start.at,
                                      base == 0 ? "this square is off the board, counted from 0"
                                                : "this square is off the board, counted from 1"};
        else if (squares != NULL)
            squares[count] = square;
        count++;
    }
    read_closer(cursor);
    return count;
}

static void read_sign(struct cursor *cursor)
{
    demand(cursor, accept(cursor, "=") || accept(cursor, "be"), "expected \"=\" or \"be\"");
}

/* Returns where the wanted list starts, or NULL. */
static const char *read_statements(struct cursor *cursor, enum clue_kind wanted,
                                   struct clues *clues)
{
    const char *starts[CLUE_KINDS] = {NULL};
    if (accept(cursor, "language"))
        cursor->at += strcspn(cursor->at, "\r\n");
    while (accept(cursor, "letting")) {
        if (clues->size == NQ_UNSET && accept(cursor, "n")) {
            read_sign(cursor);
            clues->size = read_number(cursor);
            continue;
        }
        enum clue_kind kind = 0;
        while (kind < CLUE_KINDS && (starts[kind] != NULL || !accept(cursor, lists[kind].name)))
            kind++;
        if (kind == CLUE_KINDS) {
            demand(cursor, false, "expected n, init or blocks, once each");
            break;
        }
        read_sign(cursor);
        starts[kind] = cursor->at;
        size_t count = read_list(cursor, NULL, 0, NQ_UNSET);
        clues->count = kind == wanted ? count : clues->count;
    }
    return starts[wanted];
}

static nq_status refuse_here(const struct cursor *cursor, nq_error *error)
{
    uint64_t line = 1;
    uint64_t column = 1;
    for (const char *at = cursor->start; at < cursor->at; at++) {
        bool ends_line = *at == '\n' || (*at == '\r' && at[1] != '\n');
        line += ends_line;
        column = ends_line ? 1 : column + 1;
    }
    return refuse_at(error, line, column, cursor->fault);
}

nq_status read_essence(const char *text, size_t length, enum clue_kind kind, int64_t base,
                       struct clues *clues, nq_error *error)
{
    struct cursor cursor = {pass_mark(text), pass_mark(text), NULL};
    int first = base != NQ_UNSET ? (int)base : lists[kind].base;
    *clues = (struct clues){
        .size = NQ_UNSET, .notation = "a CSPLib file", .row_base = first, .column_base = first};
    const char *list = read_statements(&cursor, kind, clues);
    demand(&cursor, cursor.at == text + length, "expected \"letting\"");
    demand(&cursor, list != NULL, lists[kind].absence);
    if (list != NULL && cursor.fault == NULL) {
        if ((clues->squares = calloc(clues->count + 1, sizeof *clues->squares)) == NULL)
            return refuse_for_memory(error);
        cursor.at = list;
        read_list(&cursor, clues->squares, first, clues->size);
    }
    return cursor.fault == NULL ? NQ_OK : refuse_here(&cursor, error);
}

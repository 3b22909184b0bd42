/* Keeps a puzzle's clues, and binds the answer to them. */
#include "puzzle.h"

#include "../../lib/support/conventions.h"
#include "refusal.h"
#include "words.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *const clue_names[CLUE_KINDS] = {"given queen", "blocked square"};

void puzzle_free(struct puzzle *puzzle)
{
    for (enum clue_kind kind = 0; kind < CLUE_KINDS; kind++) {
        free(puzzle->clues[kind].squares);
        puzzle->clues[kind].squares = NULL;
    }
}

nq_options puzzle_reading(const struct puzzle *puzzle, const nq_options *answer)
{
    nq_options reading = NQ_OPTIONS_INIT;
    reading.flags = NQ_CLUES | NQ_NO_CONFLICTS;
    reading.size = answer->size;
    reading.base = puzzle->base != NQ_UNSET ? puzzle->base : answer->base;
    reading.max_memory = answer->max_memory;
    return reading;
}

static nq_status refuse_off_board(const struct clues *clues, enum clue_kind kind, nq_square square,
                                  uint64_t line, nq_error *error)
{
    return refuse_at(error, line, 1, "the %s (%" PRId64 ", %" PRId64 ") is off the board",
                     clue_names[kind], square.row + (clues->row_base == 1),
                     square.column + (clues->column_base == 1));
}

nq_status puzzle_bind(const struct puzzle *puzzle, int64_t size, uint64_t line, nq_options *answer,
                      nq_error *error)
{
    const struct clues *clues = puzzle->clues;
    if (size != NQ_UNSET && answer->size != NQ_UNSET && size != answer->size)
        return refuse_at(error, line, 1,
                         "the puzzle has N = %" PRId64
                         ", but -n or its other clues ask for %" PRId64,
                         size, answer->size);
    answer->size = size != NQ_UNSET ? size : answer->size;
    for (enum clue_kind kind = 0; kind < CLUE_KINDS && answer->size != NQ_UNSET; kind++)
        for (size_t i = 0; i < clues[kind].count; i++)
            if (!is_within(clues[kind].squares[i], answer->size))
                return refuse_off_board(&clues[kind], kind, clues[kind].squares[i], line, error);
    answer->given = clues[CLUES_GIVEN].squares;
    answer->given_count = clues[CLUES_GIVEN].count;
    answer->blocked = clues[CLUES_BLOCKED].squares;
    answer->blocked_count = clues[CLUES_BLOCKED].count;
    return NQ_OK;
}

/* The rarer of two symbols is the queen, but it need not be the block. */
static bool is_plainly_free(const char *symbol)
{
    char key[CONVENTION_SIZE] = "";
    bool is_zero = strcmp(symbol, "0.") == 0 || strcmp(symbol, "0.0") == 0;
    for (size_t i = 0; i < sizeof key && symbol[i] != '\0' && strcmp(symbol, " ") != 0; i++)
        key[i] = (char)tolower((unsigned char)symbol[i]);
    return is_zero || conventional_role(key) < ROLE_UNKNOWN;
}

nq_status puzzle_take(struct puzzle *puzzle, enum clue_kind kind, struct queens queens,
                      const nq_result *result, nq_options *answer, nq_error *error)
{
    nq_format format = result->format;
    bool has_rows = format == NQ_FORMAT_PAIRS || format == NQ_FORMAT_ASP || format == NQ_FORMAT_SMT;
    bool is_numbered = (has_rows || format == NQ_FORMAT_COLUMNS) && result->terms != NQ_TERMS_CHESS;
    /* No 0 was seen, which does not show that there could be none. */
    bool is_guessed = is_numbered && puzzle_reading(puzzle, answer).base == NQ_UNSET &&
                      result->column_base == 1 && (result->row_base == 1 || !has_rows);
    struct clues *clues = &puzzle->clues[kind];
    *clues = (struct clues){.squares = calloc((size_t)result->queens + 1, sizeof *clues->squares),
                            .size = has_rows || result->n == 0 ? NQ_UNSET : result->n,
                            .notation = format_name(format),
                            .row_base = is_numbered && has_rows ? result->row_base : NQ_UNSET,
                            .column_base = is_numbered ? result->column_base : NQ_UNSET,
                            .doubt = {is_guessed && has_rows, is_guessed}};
    if (clues->squares == NULL)
        return refuse_for_memory(error);
    clues->count = queens.fetch(queens.from, 0, clues->squares, (size_t)result->queens);
    if ((int64_t)clues->count < result->queens)
        return refuse_at(error, result->line, 1,
                         "this grid marks too many squares; list them as pairs");
    if (result->reason == NQ_REASON_OFF_BOARD)
        return refuse_off_board(clues, kind, result->squares[0], result->line, error);
    bool may_be_pair = result->n == 2 && answer->size != 2;
    if (format == NQ_FORMAT_COLUMNS && (kind == CLUES_BLOCKED || may_be_pair))
        return refuse_at(error, result->line, 1, "write these squares as pairs, such as [(2, 3)]");
    if (format == NQ_FORMAT_CELLS && kind == CLUES_BLOCKED && !is_plainly_free(result->empty))
        return refuse_at(error, result->line, 1,
                         "cannot tell which squares of this grid are blocked; write the free ones "
                         "as \".\", \"_\" or 0");
    return puzzle_bind(puzzle, clues->size, result->line, answer, error);
}

void puzzle_explain(struct strbuf *out, const struct puzzle *puzzle)
{
    for (enum clue_kind kind = 0; kind < CLUE_KINDS; kind++) {
        const struct clues *clues = &puzzle->clues[kind];
        if (clues->squares == NULL)
            continue;
        put_format(out, "  The puzzle has %zu %s%s, read as %s", clues->count, clue_names[kind],
                   plural_s((int64_t)clues->count), clues->notation);
        if (clues->size != NQ_UNSET)
            put_format(out, ", N = %" PRId64, clues->size);
        if (clues->row_base != NQ_UNSET && clues->row_base != clues->column_base)
            put_format(out, ", rows %d-based, columns %d-based", clues->row_base,
                       clues->column_base);
        else if (clues->column_base != NQ_UNSET)
            put_format(out, ", %d-based", clues->column_base);
        put(out, clues->doubt.column != 0 ? " for want of a 0.\n" : ".\n");
    }
}

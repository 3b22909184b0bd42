/* Reads a puzzle's clues. */
#include "puzzle.h"

#include "essence.h"
#include "refusal.h"
#include "words.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* One of CSPLib's files shows itself within this many bytes. */
enum { HEAD = 1 << 16 };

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

static nq_status refuse_off_board(enum clue_kind kind, uint64_t line, nq_error *error)
{
    char message[64];
    snprintf(message, sizeof message, "a %s is off the board", clue_names[kind]);
    return refuse_at(error, line, 1, message);
}

static nq_status bind(const struct puzzle *puzzle, int64_t size, uint64_t line, nq_options *answer,
                      nq_error *error)
{
    const struct clues *clues = puzzle->clues;
    if (size != NQ_UNSET && answer->size != NQ_UNSET && size != answer->size) {
        char message[160];
        snprintf(message, sizeof message,
                 "the puzzle has N = %" PRId64 ", but -n or its other clues ask for %" PRId64, size,
                 answer->size);
        return refuse_at(error, line, 1, message);
    }
    answer->size = size != NQ_UNSET ? size : answer->size;
    for (enum clue_kind kind = 0; kind < CLUE_KINDS && answer->size != NQ_UNSET; kind++)
        for (size_t i = 0; i < clues[kind].count; i++)
            if (!is_within(clues[kind].squares[i], answer->size))
                return refuse_off_board(kind, line, error);
    answer->given = clues[CLUES_GIVEN].squares;
    answer->given_count = clues[CLUES_GIVEN].count;
    answer->blocked = clues[CLUES_BLOCKED].squares;
    answer->blocked_count = clues[CLUES_BLOCKED].count;
    return NQ_OK;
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
        return refuse_off_board(kind, result->line, error);
    return bind(puzzle, clues->size, result->line, answer, error);
}

/* The start of the input, which has been read to see what it is, and the way to the rest. */
struct replay {
    char *text;
    size_t length, sent;
    bool has_ended;
    nq_read_fn read;
    void *context;
};

static nq_status read_up_to(struct replay *replay, size_t wanted, nq_error *error)
{
    char *room = realloc(replay->text, wanted + 1);
    if (room == NULL)
        return refuse_for_memory(error);
    replay->text = room;
    while (replay->length < wanted && !replay->has_ended) {
        ptrdiff_t count =
            replay->read(replay->context, room + replay->length, wanted - replay->length);
        if (count < 0) {
            char message[160];
            snprintf(message, sizeof message, "cannot read: %s", strerror(errno));
            refuse_at(error, 0, 0, message);
            return NQ_READ_FAILED;
        }
        replay->length += (size_t)count;
        replay->has_ended = count == 0;
    }
    room[replay->length] = '\0';
    return NQ_OK;
}

static ptrdiff_t read_again(void *context, void *buffer, size_t size)
{
    struct replay *replay = context;
    size_t left = replay->length - replay->sent;
    if (left == 0)
        return replay->has_ended ? 0 : replay->read(replay->context, buffer, size);
    size = size < left ? size : left;
    memcpy(buffer, replay->text + replay->sent, size);
    replay->sent += size;
    return (ptrdiff_t)size;
}

static nq_status read_board(struct puzzle *puzzle, enum clue_kind kind, struct replay *replay,
                            nq_options *answer, nq_error *error)
{
    nq_options reading = puzzle_reading(puzzle, answer);
    nq_reader *reader = nq_open_callback(read_again, replay, &reading);
    nq_result result = NQ_RESULT_INIT;
    nq_status status = nq_next(reader, &result, error);
    if (status == NQ_OK && (status = nq_next(reader, &result, error)) == NQ_OK)
        status = refuse_at(error, result.line, 1, "a puzzle is one board, and this is a second");
    else if (status == NQ_END)
        status = puzzle_take(puzzle, kind, queens_of(reader), &result, answer, error);
    nq_close(reader);
    return status;
}

nq_status puzzle_read(struct puzzle *puzzle, enum clue_kind kind, nq_read_fn read, void *context,
                      nq_options *answer, nq_error *error)
{
    struct replay replay = {.read = read, .context = context};
    struct clues *clues = &puzzle->clues[kind];
    nq_status status = read_up_to(&replay, HEAD, error);
    if (status == NQ_OK && !is_essence(replay.text)) {
        status = read_board(puzzle, kind, &replay, answer, error);
    } else {
        while (status == NQ_OK && !replay.has_ended)
            status = read_up_to(&replay, 2 * replay.length, error);
        if (status == NQ_OK)
            status = read_essence(replay.text, replay.length, kind, puzzle->base, clues, error);
        if (status == NQ_OK)
            status = bind(puzzle, clues->size, 1, answer, error);
    }
    free(replay.text);
    return status;
}

void puzzle_explain(FILE *out, const struct puzzle *puzzle)
{
    for (enum clue_kind kind = 0; kind < CLUE_KINDS; kind++) {
        const struct clues *clues = &puzzle->clues[kind];
        if (clues->squares == NULL)
            continue;
        fprintf(out, "  The puzzle has %zu %s%s, read as %s", clues->count, clue_names[kind],
                plural_s((int64_t)clues->count), clues->notation);
        if (clues->size != NQ_UNSET)
            fprintf(out, ", N = %" PRId64, clues->size);
        if (clues->row_base != NQ_UNSET && clues->row_base != clues->column_base)
            fprintf(out, ", rows %d-based, columns %d-based", clues->row_base, clues->column_base);
        else if (clues->column_base != NQ_UNSET)
            fprintf(out, ", %d-based", clues->column_base);
        fputs(clues->doubt.column != 0 ? " for want of a 0.\n" : ".\n", out);
    }
}

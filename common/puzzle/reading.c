/* Reads a puzzle's clues from text. */
#include "cursor.h"
#include "essence.h"
#include "puzzle.h"
#include "refusal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* One of CSPLib's files, or a stated size, shows itself within this many bytes. */
enum { HEAD = 1 << 16 };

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
    char *room = realloc(replay->text, wanted);
    if (room == NULL)
        return refuse_for_memory(error);
    replay->text = room;
    while (replay->length < wanted && !replay->has_ended) {
        ptrdiff_t count =
            replay->read(replay->context, room + replay->length, wanted - replay->length);
        if (count < 0) {
            refuse_at(error, 0, 0, "cannot read: %s", strerror(errno));
            return NQ_READ_FAILED;
        }
        replay->length += (size_t)count;
        replay->has_ended = count == 0;
    }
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

/* From `n = 8` or `"n": 8`, which the library takes for talk. */
static int64_t named_size(const char *text)
{
    for (struct cursor cursor = cursor_at(text); cursor_peek(&cursor) != '\0';
         cursor_pass(&cursor)) {
        struct cursor ahead = cursor;
        if (!cursor_accept(&ahead, "n"))
            continue;
        ahead.at += *ahead.at == '"' || *ahead.at == '\'';
        bool has_sign =
            cursor_accept(&ahead, "=") || cursor_accept(&ahead, ":") || cursor_accept(&ahead, "be");
        int64_t size = cursor_number(&ahead);
        if (has_sign && ahead.fault == NULL && cursor_stops(&ahead, ",;}"))
            return size;
    }
    return NQ_UNSET;
}

static bool starts_with_size_line(const char *text)
{
    struct cursor cursor = cursor_at(text);
    cursor_number(&cursor);
    return cursor.fault == NULL && cursor_stops(&cursor, "");
}

/* `8 2` above two pairs may be the size and their count, as well as a third pair. */
static bool may_start_with_header(const char *text, uint64_t line, const struct clues *clues,
                                  int64_t stated_size)
{
    while (line-- > 1 && strchr(text, '\n') != NULL)
        text = strchr(text, '\n') + 1;
    struct cursor cursor = cursor_at(text);
    int64_t size = cursor_number(&cursor);
    bool has_count = !cursor_stops(&cursor, "");
    if (!cursor_accept(&cursor, ","))
        cursor_accept(&cursor, ";");
    int64_t count = cursor_number(&cursor);
    bool fits = has_count && cursor.fault == NULL && cursor_stops(&cursor, "") && size >= 4 &&
                (stated_size == NQ_UNSET || size == stated_size) &&
                count == (int64_t)clues->count - 1;
    for (size_t i = 0; fits && i < clues->count; i++)
        fits = clues->squares[i].row + clues->row_base <= size &&
               (clues->squares[i].column + clues->column_base <= size ||
                clues->squares[i].column + clues->column_base == count);
    return fits;
}

/* [[0, 0], [1, 1]] is two squares, since no puzzle of size 2 has an answer. */
static bool is_two_pairs(const nq_result *result, const nq_options *reading)
{
    bool has_numbers = strcmp(result->empty, "0") == 0 || strcmp(result->queen, "1") == 0;
    return result->format == NQ_FORMAT_CELLS && result->n == 2 && has_numbers && reading->size != 2;
}

static nq_status read_board(struct puzzle *puzzle, enum clue_kind kind, struct replay *replay,
                            const char *head, nq_options *answer, nq_error *error)
{
    nq_options reading = puzzle_reading(puzzle, answer);
    /* The ASP competition's instances have these atoms. */
    reading.queen = kind == CLUES_BLOCKED && strstr(head, "block(") != NULL ? "block" : NULL;
    nq_reader *reader = nq_open_callback(read_again, replay, &reading);
    nq_result result = NQ_RESULT_INIT;
    nq_status status = nq_next(reader, &result, error);
    if (status == NQ_OK && replay->has_ended && is_two_pairs(&result, &reading)) {
        nq_close(reader);
        reading.format = NQ_FORMAT_PAIRS;
        reader = nq_open_memory(replay->text, replay->length, &reading);
        status = nq_next(reader, &result, error);
    }
    if (status == NQ_OK && (status = nq_next(reader, &result, error)) == NQ_OK)
        status =
            refuse_at(error, result.line, 1,
                      "a puzzle is one board, and this is a second; or remove the gap before it");
    else if (status == NQ_END)
        status = puzzle_take(puzzle, kind, queens_of(reader), &result, answer, error);
    nq_close(reader);
    struct clues *clues = &puzzle->clues[kind];
    if (status == NQ_OK && result.format == NQ_FORMAT_PAIRS &&
        may_start_with_header(head, result.line, clues, answer->size))
        return refuse_at(error, result.line, 1,
                         "this line may be a square, or the size and the count; leave the size "
                         "alone on it, or put each pair in brackets");
    if (status == NQ_OK && clues->size == NQ_UNSET && starts_with_size_line(head))
        status = puzzle_bind(puzzle, clues->size = result.n, 1, answer, error);
    return status;
}

static nq_status read_csplib(struct puzzle *puzzle, enum clue_kind kind, struct replay *replay,
                             nq_options *answer, nq_error *error)
{
    nq_status status = NQ_OK;
    while (status == NQ_OK && !replay->has_ended)
        status = read_up_to(replay, 2 * replay->length, error);
    if (status != NQ_OK)
        return status;
    char *text = text_for_cursor(replay->text, replay->length);
    struct clues *clues = &puzzle->clues[kind];
    status = text != NULL ? read_essence(text, kind, puzzle->base, answer->max_memory, clues, error)
                          : refuse_for_memory(error);
    free(text);
    return status == NQ_OK ? puzzle_bind(puzzle, clues->size, 1, answer, error) : status;
}

nq_status puzzle_read(struct puzzle *puzzle, enum clue_kind kind, nq_read_fn read, void *context,
                      nq_options *answer, nq_error *error)
{
    struct replay replay = {.read = read, .context = context};
    nq_status status = read_up_to(&replay, HEAD, error);
    char *head = status == NQ_OK ? text_for_cursor(replay.text, replay.length) : NULL;
    if (head == NULL)
        status = status == NQ_OK ? refuse_for_memory(error) : status;
    else if (is_essence(head))
        status = read_csplib(puzzle, kind, &replay, answer, error);
    else if ((status = puzzle_bind(puzzle, named_size(head), 1, answer, error)) == NQ_OK)
        status = read_board(puzzle, kind, &replay, head, answer, error);
    free(head);
    free(replay.text);
    return status;
}

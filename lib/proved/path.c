#include "proved/path.h"

#include "board/verdict.h"
#include "core/judge.h"
#include "support/system.h"

#include <stdio.h>
#include <string.h>

enum {
    FEW_QUEENS = 32,
    LARGE_FILE = 1 << 20,
    MOST_QUEENS = 1 << 20,       /* a board that needs more room would take terabytes to write */
    MOST_COMMENT_LINES = 1 << 14 /* more, and no list, are a solver's "#1: ...", "#2: ..." */
};

static bool is_unset_or(const char *option, const char *symbol)
{
    return option == NULL || strcmp(option, symbol) == 0;
}

void proved_open(struct proved_path *path, struct source *source, struct context *context)
{
    const nq_options *options = &context->options;
    bool reads_cells = options->format == NQ_FORMAT_DETECT || options->format == NQ_FORMAT_CELLS;
    *path = (struct proved_path){.source = source,
                                 .context = context,
                                 .is_open = reads_cells && is_unset_or(options->queen, "q") &&
                                            is_unset_or(options->empty, "_"),
                                 .reader = exercise_begin(),
                                 .line = 1};
    board_begin(&path->board, NQ_FORMAT_CELLS, NOWHERE);
}

void proved_close(struct proved_path *path)
{
    if (!path->is_open)
        return;
    path->is_open = false;
    vector_free(&path->context->memory, &path->rows);
    vector_free(&path->context->memory, &path->columns);
    if (!path->has_verdict)
        board_free(&path->board, &path->context->memory);
}

static bool copy_list_to_board(struct proved_path *path)
{
    const uint32_t *rows = path->rows.items;
    const uint32_t *columns = path->columns.items;
    path->board.n = (int64_t)path->reader.width;
    for (uint64_t i = 0; i < path->reader.queens - path->reader.dropped; i++)
        if (!board_add_run(&path->board, &path->context->memory, rows[i], columns[i], 1))
            return false;
    return true;
}

/* Whether the rows so far, or the cells of this one, are too many for a square. */
static bool is_past_square(const struct exercise *reader)
{
    return reader->row > 0 && (reader->row > reader->width || reader->column > reader->width);
}

/* Memory stays O(N): once the queens are too many, the board only counts them. */
static bool make_room_for_queen(struct proved_path *path)
{
    struct exercise *reader = &path->reader;
    struct memory *memory = &path->context->memory;
    struct exercise emptied = exercise_drop_queens(*reader);
    if (emptied.dropped > reader->dropped) {
        bool is_copied =
            reader->row < reader->width && !is_past_square(reader) && copy_list_to_board(path);
        *reader = emptied;
        return is_copied;
    }
    size_t more = path->rows.count > 0 ? path->rows.count : FEW_QUEENS;
    if (more >= MOST_QUEENS || !memory_allows(memory, 8 * more * sizeof(uint32_t)) ||
        vector_room(memory, &path->rows, more, sizeof(uint32_t)) == NULL ||
        vector_room(memory, &path->columns, more, sizeof(uint32_t)) == NULL)
        return false;
    path->rows.count = path->columns.count += more;
    return true;
}

/* From that state, the reader has read one byte, part of a comment, or part of the list. */
static void count_lines(struct proved_path *path, int state, const uint8_t *bytes, size_t length)
{
    struct context *context = path->context;
    bool shows_talk = context->options.on_talk != NULL;
    bool is_above_name = state == FIRST_BYTE || state == BEFORE_NAME;
    bool starts_line =
        *bytes == '#' && (is_above_name || (state == AFTER_LIST && path->is_below_list));
    path->comment_lines += starts_line;
    path->is_in_skipped_line = starts_line || (path->is_in_skipped_line && state >= IN_COMMENT);
    if (shows_talk && starts_line)
        skipped_note(&context->skipped, &context->memory, path->comment_lines, path->line,
                     "markup");
    if (shows_talk && path->is_in_skipped_line)
        skipped_add_text(&context->skipped, bytes, length);
    if (!path->has_list) {
        path->board.result.line = path->line;
        path->board.result.skipped_lines = path->comment_lines;
        path->has_list = *bytes == '[' && state < IN_COMMENT;
    }
    path->has_name |= *bytes == 'b' && is_above_name;
    for (size_t i = 0; i < length && (shows_talk || !path->has_list);
         path->last_byte = bytes[i++]) {
        path->line += bytes[i] == '\r' || (bytes[i] == '\n' && path->last_byte != '\r');
        path->has_counter |= path->last_byte == '#' && bytes[i] >= '0' && bytes[i] <= '9';
    }
    /* The general reader may have to go on below a pipe's board, without having seen it. */
    if (path->has_list && !shows_talk && !source_can_rewind(path->source))
        for (const uint8_t *at = bytes;
             (at = memchr(at, '\n', (size_t)(bytes + length - at))) != NULL; at++)
            path->line++;
    bool ends_line = bytes[length - 1] == '\r' || bytes[length - 1] == '\n';
    path->is_below_list |= ends_line && path->reader.state == AFTER_LIST;
}

/* Returns false if the bytes leave the grammar. */
static bool proved_take(struct proved_path *path, const uint8_t *chunk, size_t length)
{
    struct exercise *reader = &path->reader;
    uint64_t start = reader->offset;
    /* In the grammar, # always starts a comment or stands in one. */
    if (has_flag(path->context, NQ_NO_TALK) && memchr(chunk, '#', length) != NULL)
        return false;
    while (reader->offset < start + length) {
        struct exercise before = *reader;
        *reader = exercise_read(before, chunk, start, length, path->rows.items, path->columns.items,
                                path->rows.count);
        if (reader->offset > before.offset)
            count_lines(path, before.state, chunk + (before.offset - start),
                        (size_t)(reader->offset - before.offset));
        bool goes_on = reader->stop == EXERCISE_GOES_ON ||
                       (reader->stop == EXERCISE_IS_FULL && make_room_for_queen(path));
        if (!goes_on || is_past_square(reader) ||
            (!path->has_list && path->comment_lines > MOST_COMMENT_LINES))
            return false;
    }
    return true;
}

static enum exercise_verdict ask_core(struct proved_path *path)
{
    struct memory *memory = &path->context->memory;
    struct vector lines = {0};
    enum exercise_verdict verdict = EXERCISE_NO_BOARD;
    bool has_list = path->rows.count > 0 || make_room_for_queen(path);
    if (has_list && path->reader.row <= (uint64_t)NQ_MAX_N &&
        vector_zeroed(memory, &lines, CORE_LINE_WORDS(path->reader.row), sizeof(uint64_t)))
        verdict = exercise_judge(path->reader, path->rows.items, path->columns.items,
                                 has_flag(path->context, NQ_PARTIAL), lines.items);
    vector_free(memory, &lines);
    return verdict;
}

/* Judges the text so far, once. False if it is no whole board. */
static bool proved_judge(struct proved_path *path)
{
    struct board *board = &path->board;
    nq_result *result = &board->result;
    enum exercise_verdict verdict = path->has_verdict ? EXERCISE_NO_BOARD : ask_core(path);
    if (verdict == EXERCISE_NO_BOARD || !copy_list_to_board(path))
        return false;
    board->place = (struct place){result->line, 1};
    result->board = 1;
    result->terms = NQ_TERMS_LIST;
    result->proved = 1;
    result->queen[0] = path->reader.queens > 0 ? 'q' : '\0';
    result->empty[0] = path->reader.queens < path->reader.row * path->reader.row ? '_' : '\0';
    path->has_verdict = true;
    return board_take_verdict(board, path->context, verdict == EXERCISE_YES);
}

/* A large file whose last line is talk, such as "print(board)", would be read twice. */
static bool ends_in_talk(const struct source *source)
{
    char end[256];
    size_t at = sizeof end;
    if (source->kind != SOURCE_FILE || !system_read_end(source->descriptor, end, sizeof end))
        return false;
    while (at > 1 && (uint8_t)end[at - 1] <= ' ')
        at--;
    if (end[at - 1] == ']' || (uint8_t)end[at - 1] <= ' ')
        return false;
    while (at > 0 && end[at - 1] != '#' && end[at - 1] != '\n')
        at--;
    return at > 0 && end[at - 1] == '\n';
}

/* The start of a long pipe is gone. If its board is whole, the general reader gets a small one in
 * its place, so that it reads the rest as what follows a board. */
static void hand_over_rest(struct proved_path *path, const uint8_t *rest, size_t length)
{
    bool is_given = path->has_verdict;
    if (path->reader.state % IN_COMMENT != AFTER_LIST || !(is_given || proved_judge(path))) {
        refuse(&path->context->failure, ((struct place){path->line, 1}),
               "this board starts as a list of lists of \"_\" and \"q\", but is no whole one, and "
               "is too long to be read again from a pipe; save it in a file, and check that");
        return;
    }
    char stand_in[128];
    snprintf(stand_in, sizeof stand_in,
             "%s[['_','q','_','_'],['_','_','_','q'],['q','_','_','_'],['_','_','q','_']]%s%s",
             path->has_name ? "board = " : "", path->is_below_list ? "\n" : "",
             path->reader.state >= IN_COMMENT ? "# comment" : "");
    path->board.result.proved = is_given;
    path->lines_dropped = path->line - 1 - path->is_below_list;
    path->comments_dropped = path->comment_lines;
    source_restart_with(path->source, path->context, stand_in, rest, length);
}

enum proved_outcome proved_advance(struct proved_path *path)
{
    struct source *source = path->source;
    struct context *context = path->context;
    const uint8_t *chunk = (const uint8_t *)"";
    uint64_t chunk_start = 0;
    size_t length = 0;
    while (!failed(context)) {
        bool is_closed = path->reader.state % IN_COMMENT == AFTER_LIST;
        bool heeds_pause = !source->has_ended && !has_flag(context, NQ_LAST) && !path->has_verdict;
        if (source->has_ended && path->has_verdict)
            return PROVED_END;
        if (source->has_ended || (heeds_pause && is_closed && source_has_paused(source, context))) {
            if (proved_judge(path))
                return PROVED_BOARD;
            break;
        }
        /* What looks like comments may be whole boards to the other reader: "#1: 1 3 0 2". */
        bool is_full = source_backlog_is_full(source, &context->memory);
        if (!path->has_list &&
            (is_full || (heeds_pause && path->has_counter && source_has_paused(source, context))))
            break;
        source->is_backlog_dropped |= is_full;
        chunk_start = source->bytes_read;
        chunk = source_read_ahead(source, context, &length);
        bool has_grown_large = source->bytes_read >= LARGE_FILE && chunk_start < LARGE_FILE;
        if (chunk == NULL || !proved_take(path, chunk, length) ||
            (has_grown_large && ends_in_talk(source)))
            break;
    }
    size_t taken = length > 0 ? (size_t)(path->reader.offset - chunk_start) : 0;
    if (source->is_backlog_dropped && !failed(context))
        hand_over_rest(path, chunk + taken, length - taken);
    proved_close(path);
    return PROVED_LEFT;
}

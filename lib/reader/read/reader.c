/* The public reader. */
#include "read/reader.h"

#include "board/verdict.h"
#include "support/sized.h"

#include <stdlib.h>

static void start(nq_reader *reader, struct source source, const nq_options *options)
{
    struct context *context = &reader->context;
    context_init(context, options);
    text_init(&reader->text, source, context);
    /* Templates pass lines without a look. */
    reader->repeater.is_off = context->options.on_talk != NULL;
    reader->latest = reader->yielded = &reader->boards[1];
}

static nq_reader *open_source(struct source source, const nq_options *options, bool is_sound)
{
    nq_reader *reader = calloc(1, sizeof *reader);
    if (reader == NULL)
        return NULL;
    start(reader, source, options);
    if (!is_sound)
        fail(&reader->context.failure, NQ_BAD_ARGUMENT, NOWHERE, "the input is NULL");
    return reader;
}

nq_reader *nq_open_memory(const void *text, size_t length, const nq_options *options)
{
    return open_source((struct source){.kind = SOURCE_MEMORY, .memory = text, .length = length},
                       options, text != NULL || length == 0);
}

nq_reader *nq_open_descriptor(int descriptor, const nq_options *options)
{
    return open_source(source_from_descriptor(descriptor), options, true);
}

nq_reader *nq_open_callback(nq_read_fn read, void *context, const nq_options *options)
{
    return open_source(
        (struct source){.kind = SOURCE_CALLBACK, .read = read, .read_context = context}, options,
        read != NULL);
}

nq_status nq_next(nq_reader *reader, nq_result *result, nq_error *error)
{
    if (!result_is_usable(result, error))
        return NQ_BAD_ARGUMENT;
    if (reader == NULL)
        return failure_report_now(NQ_OUT_OF_MEMORY, "out of memory", error);
    bool only_invalid = has_flag(&reader->context, NQ_ONLY_INVALID);
    nq_status status = NQ_OK;
    do {
        while (only_invalid && reader_pass_correct(reader) > 0)
            continue;
        status = reader_advance(reader);
    } while (status == NQ_OK && only_invalid && reader->latest->result.valid);
    if (status == NQ_OK)
        sized_copy(result, result->struct_size, &reader->latest->result, sizeof *result);
    else
        result->board = reader->judged;
    if (status > NQ_END)
        withdraw_verdict(result);
    failure_report(&reader->context.failure, error);
    return status;
}

size_t nq_queens(const nq_reader *reader, size_t first, nq_square *queens, size_t capacity)
{
    if (reader == NULL || failed(&reader->context))
        return 0;
    return board_copy_squares(reader->latest, first, queens, capacity);
}

void reader_release(nq_reader *reader)
{
    struct memory *memory = &reader->context.memory;
    reader->classifier.line.skipped = nq_skipped_lines(reader);
    proved_close(&reader->proved);
    board_free(&reader->proved.board, memory);
    vector_free(memory, &reader->context.skipped.waiting);
    text_free(&reader->text);
    board_free(&reader->boards[0], memory);
    board_free(&reader->boards[1], memory);
    vector_free(memory, &reader->finder.site.row.runs);
    vector_free(memory, &reader->finder.site.cells.waiting);
    vector_free(memory, &reader->repeater.buffers);
    block_free(&reader->finder.block);
    free(reader->checkpoints);
    reader->checkpoints = NULL;
}

bool reader_rewind(nq_reader *reader)
{
    reader_release(reader);
    struct source source = reader->text.source;
    nq_options options = reader->context.options;
    uint64_t reported = reader->context.skipped.reported;
    *reader = (nq_reader){0};
    start(reader, source, &options);
    reader->context.skipped.reported = reported;
    return source_rewind(&reader->text.source, &reader->context);
}

void nq_close(nq_reader *reader)
{
    if (reader != NULL)
        reader_release(reader);
    free(reader);
}

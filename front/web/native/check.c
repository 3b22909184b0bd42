/* The checker's calls. The text and the options are set first, and stay for the others. */
#include "board_counts.h"
#include "bridge.h"
#include "json.h"
#include "words.h"

#include <inttypes.h>

static struct {
    char *text, *queen, *empty;
    size_t length;
    nq_options options;
} input;

/* Takes over the three texts. An empty text, or -1, leaves an option unset. */
void EXPORTED(set_input)(char *text, size_t length, const char *format, double size, int base,
                         char *queen, char *empty, int flags)
{
    free(input.text);
    free(input.queen);
    free(input.empty);
    input.text = text;
    input.length = length;
    input.queen = queen;
    input.empty = empty;
    input.options = (nq_options)NQ_OPTIONS_INIT;
    input.options.format = format_named(format);
    input.options.size = size <= (double)NQ_MAX_N ? (int64_t)size : NQ_MAX_N + 1;
    input.options.base = base;
    input.options.queen = *queen != '\0' ? queen : NULL;
    input.options.empty = *empty != '\0' ? empty : NULL;
    input.options.flags = (uint32_t)flags;
}

static nq_reader *open_input(uint32_t more_flags)
{
    nq_options options = input.options;
    options.flags |= more_flags;
    return nq_open_memory(input.text, input.length, &options);
}

/* What `nqcheck --json` prints. */
char *EXPORTED(report)(const char *file)
{
    struct strbuf strbuf = {0};
    nq_reader *reader = open_input(0);
    nq_result result = NQ_RESULT_INIT;
    nq_error error = NQ_ERROR_INIT;
    nq_status status = NQ_OK;
    while ((status = nq_next(reader, &result, &error)) == NQ_OK)
        json_result(&strbuf, file, &result);
    if (status != NQ_END)
        json_error(&strbuf, file, &error);
    nq_close(reader);
    return strbuf_close(&strbuf);
}

static void put_audit(struct strbuf *out)
{
    nq_reader *reader = open_input(0);
    nq_audit_report audit = {.struct_size = sizeof audit};
    nq_error error = NQ_ERROR_INIT;
    put(out, ",\"audit\":");
    if (nq_audit(&reader, 1, NQ_AUDIT_EXAMPLES, &audit, &error) == NQ_OK)
        json_audit(out, &audit);
    else
        json_error(out, "", &error);
    put(out, ",\"missing\":[");
    for (size_t i = 0; i < audit.missing_examples; i++) {
        for (int64_t row = 0; row < audit.n; row++)
            put_format(out, "%s%d",
                       row > 0 ? ","
                       : i > 0 ? ",["
                               : "[",
                       audit.missing_columns[i][row]);
        put_byte(out, ']');
    }
    put_byte(out, ']');
    nq_close(reader);
}

static void note_talk(void *lines, uint64_t line, const char *rule, const char *text)
{
    (void)rule, (void)text;
    put_format(lines, "%s%" PRIu64, ((struct strbuf *)lines)->length > 0 ? "," : "", line);
}

/* The totals, the skipped lines, any error, and for several boards the audit. */
char *EXPORTED(survey)(void)
{
    struct strbuf strbuf;
    struct strbuf *out = strbuf_open(&strbuf);
    struct strbuf skipped;
    nq_options options = input.options;
    options.flags |= NQ_ONLY_INVALID | NQ_NO_CONFLICTS;
    options.on_talk = note_talk;
    options.context = strbuf_open(&skipped);
    nq_reader *reader = nq_open_memory(input.text, input.length, &options);
    nq_result result = NQ_RESULT_INIT;
    nq_error error = NQ_ERROR_INIT;
    nq_status status = NQ_OK;
    struct board_counts counts = {.takes_last = (input.options.flags & NQ_LAST) != 0};
    while (status == NQ_OK)
        status = read_and_count(&counts, reader, &result, &error);
    nq_close(reader);
    put_format(out, "{\"boards\":%" PRIu64 ",\"invalid\":%" PRIu64, counts.boards, counts.invalid);
    put_format(out, ",\"skipped\":[%s]", strbuf_close(&skipped));
    free(skipped.text);
    if (status != NQ_END) {
        put_format(out, ",\"error\":{\"line\":%" PRIu64 ",\"column\":%" PRIu64, error.line,
                   error.column);
        put_field(out, "message", error.message);
        put_byte(out, '}');
    } else if (counts.boards > 1 && !(input.options.flags & NQ_PARTIAL)) {
        put_audit(out);
    }
    put_byte(out, '}');
    return strbuf_close(&strbuf);
}

/* The first board from that ordinal on, or the first wrong one; or null. */
char *EXPORTED(view)(uint32_t from, int only_wrong)
{
    struct strbuf strbuf = {0};
    nq_reader *reader = open_input(only_wrong ? NQ_ONLY_INVALID : 0);
    nq_result result = NQ_RESULT_INIT;
    nq_status status = NQ_OK;
    while ((status = nq_next(reader, &result, NULL)) == NQ_OK && result.board < from)
        continue;
    if (status == NQ_OK)
        put_view(&strbuf, reader, &result, &input.options);
    else
        put(&strbuf, "null");
    nq_close(reader);
    return strbuf_close(&strbuf);
}

char *EXPORTED(repeat)(uint32_t boards, uint32_t from)
{
    nq_reader *reader = open_input(0);
    struct repeat repeat = find_repeat(reader, boards, from);
    nq_close(reader);
    return formatted("{\"board\":%" PRIu64 ",\"original\":%" PRIu64 "}", repeat.board,
                     repeat.original);
}

/* The checker's calls. The text and the options are set first, and stay for the others. */
#include "bridge.h"
#include "json.h"
#include "picture.h"
#include "style.h"
#include "tally.h"
#include "view.h"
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
    struct draft draft;
    nq_reader *reader = open_input(0);
    nq_result result = NQ_RESULT_INIT;
    nq_error error = NQ_ERROR_INIT;
    nq_status status = NQ_OK;
    draft_open(&draft);
    while ((status = nq_next(reader, &result, &error)) == NQ_OK)
        json_result(&draft, file, &result);
    if (status != NQ_END)
        json_error(&draft, file, &error);
    nq_close(reader);
    return draft_close(&draft);
}

static void put_audit(struct draft *out)
{
    nq_reader *reader = open_input(0);
    nq_audit_report audit = {.struct_size = sizeof audit};
    nq_error error = NQ_ERROR_INIT;
    put(out, ",\"audit\":");
    if (nq_audit(&reader, 1, 0, &audit, &error) == NQ_OK)
        json_audit(out, &audit);
    else
        json_error(out, "", &error);
    nq_close(reader);
}

/* The totals, any error, and for several boards the audit. */
char *EXPORTED(survey)(void)
{
    struct draft draft;
    struct draft *out = draft_open(&draft);
    nq_reader *reader = open_input(NQ_ONLY_INVALID | NQ_NO_CONFLICTS);
    nq_result result = NQ_RESULT_INIT;
    nq_error error = NQ_ERROR_INIT;
    nq_status status = NQ_OK;
    struct tally tally = {.takes_last = (input.options.flags & NQ_LAST) != 0};
    while (status == NQ_OK)
        status = tally_next(&tally, reader, &result, &error);
    nq_close(reader);
    put_format(out, "{\"boards\":%" PRIu64 ",\"invalid\":%" PRIu64, tally.boards, tally.invalid);
    if (status != NQ_END) {
        put_format(out, ",\"error\":{\"line\":%" PRIu64 ",\"column\":%" PRIu64, error.line,
                   error.column);
        put_field(out, "message", error.message);
        put_byte(out, '}');
    } else if (tally.boards > 1 && !(input.options.flags & NQ_PARTIAL)) {
        put_audit(out);
    }
    put_byte(out, '}');
    return draft_close(&draft);
}

/* The first board from that ordinal on, or the first wrong one; or null. */
char *EXPORTED(view)(uint32_t from, int only_wrong)
{
    struct draft draft;
    nq_reader *reader = open_input(only_wrong ? NQ_ONLY_INVALID : 0);
    nq_result result = NQ_RESULT_INIT;
    nq_status status = NQ_OK;
    while ((status = nq_next(reader, &result, NULL)) == NQ_OK && result.board < from)
        continue;
    draft_open(&draft);
    if (status == NQ_OK)
        put_view(&draft, reader, &result, &input.options);
    else
        put(&draft, "null");
    nq_close(reader);
    return draft_close(&draft);
}

/* The exercise's form, from a 1 for each queen and a 0 for each empty square, row after row. */
char *EXPORTED(write_cells)(const char *cells, uint32_t n)
{
    static nq_square queens[LARGEST_EDITABLE * LARGEST_EDITABLE];
    struct draft draft;
    size_t count = 0;
    for (uint32_t i = 0; n <= LARGEST_EDITABLE && i < n * n; i++)
        if (cells[i] == '1')
            queens[count++] = (nq_square){i / n, i % n};
    write_board(draft_open(&draft), form_of(STYLE_PYTHON, n), n, queens, count);
    return draft_close(&draft);
}

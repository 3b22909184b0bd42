/* Reads several inputs as one set. Correct, distinct and as many as the total means complete. */
#include "audit/census.h"
#include "read/reader.h"
#include "support/sized.h"
#include "support/totals.h"

#include <inttypes.h>

struct audit {
    nq_reader *const *readers;
    size_t count;
    uint32_t flags;
    bool keeps_keys;
    struct context context;
    struct census census;
    bool has_census;
    uint64_t lines_before; /* in the readers already read */
    nq_audit_report report;
};

static uint32_t tag_of(const struct audit *audit, uint64_t line)
{
    line += audit->lines_before;
    return line < UINT32_MAX ? (uint32_t)line : UINT32_MAX;
}

static nq_location locate(const struct audit *audit, uint32_t tag)
{
    nq_location location = {0, tag};
    while (location.reader + 1 < audit->count &&
           location.line > reader_line(audit->readers[location.reader]))
        location.line -= reader_line(audit->readers[location.reader++]);
    location.line = tag == UINT32_MAX ? 0 : location.line;
    return location;
}

static bool lists_missing(const struct audit *audit)
{
    return (audit->flags & NQ_AUDIT_EXAMPLES) && audit->report.n <= NQ_EXAMPLE_MAX_N;
}

/* Not before it is needed, so that a stated size alone costs no memory. */
static bool begin_census(struct audit *audit)
{
    bool is_new = !audit->has_census;
    audit->has_census = true;
    return !is_new ||
           census_init(&audit->census, (size_t)audit->report.n, audit->flags,
                       audit->keeps_keys || lists_missing(audit), &audit->context.memory);
}

static bool add_board(struct audit *audit, size_t index)
{
    nq_audit_report *report = &audit->report;
    const struct board *board = audit->readers[index]->latest;
    report->n = report->n == NQ_UNSET ? board->n : report->n;
    report->boards++;
    if (board->n != report->n && !size_is_stated(&audit->context))
        return refuse(&audit->context.failure, board->place,
                      "this board has size %" PRId64 ", the first has %" PRId64
                      "; give -n to count other sizes as invalid",
                      board->n, report->n);
    if (board->result.valid && board->n == report->n)
        return begin_census(audit) &&
               census_add(&audit->census, board_rows(board), board->columns.items,
                          tag_of(audit, board->result.line));
    if (report->invalid++ < NQ_EXAMPLES && (audit->flags & NQ_AUDIT_EXAMPLES)) {
        report->invalid_at[report->invalid_examples] = (nq_location){index, board->result.line};
        report->invalid_reason[report->invalid_examples++] =
            board->result.valid ? NQ_REASON_SIZE : board->result.reason;
    }
    return true;
}

static bool add_batches(struct audit *audit, nq_reader *reader)
{
    const struct repeater *repeater = &reader->repeater;
    for (size_t passed = 0; repeater->may_pass && audit->report.n <= CORE_LANE_MAX_N &&
                            (int64_t)buffers_of(repeater)->learned.n == audit->report.n &&
                            (passed = reader_pass_correct(reader)) > 0;) {
        uint32_t tags[CORE_LANES] = {0};
        for (size_t lane = 0; (audit->flags & NQ_AUDIT_EXAMPLES) && lane < CORE_LANES; lane++)
            tags[lane] = tag_of(audit, repeater_line(repeater, lane));
        audit->report.boards += (int64_t)passed;
        if (!census_add_lanes(&audit->census, buffers_of(repeater)->batch.lanes,
                              repeater->next - passed, repeater->next, tags))
            return false;
    }
    return true;
}

static bool add_input(struct audit *audit, size_t index)
{
    nq_reader *reader = audit->readers[index];
    audit->report.failed_reader = index;
    reader->context.options.flags |= NQ_ONLY_INVALID | NQ_NO_CONFLICTS;
    nq_status status = NQ_OK;
    while ((status = reader_advance(reader)) == NQ_OK)
        if (!add_board(audit, index) || !add_batches(audit, reader))
            return false;
    audit->lines_before += reader_line(reader);
    reader_release(reader);
    if (status != NQ_END && !(status == NQ_NO_SOLUTION && size_is_stated(&audit->context)))
        audit->context.failure = reader->context.failure;
    return !failed(&audit->context);
}

/* Returns how many inputs were begun. */
static size_t add_inputs(struct audit *audit)
{
    census_free(&audit->census);
    audit->census = (struct census){0};
    audit->has_census = false;
    audit->lines_before = 0;
    audit->report = (nq_audit_report){.n = audit->context.options.size};
    size_t begun = 0;
    while (begun < audit->count && add_input(audit, begun++))
        continue;
    return begun;
}

static void conclude(struct audit *audit)
{
    nq_audit_report *report = &audit->report;
    const struct census *census = &audit->census;
    report->duplicates = census->repeats;
    report->distinct = report->boards - report->invalid - report->duplicates;
    report->expected = total_solutions(report->n, (audit->flags & NQ_AUDIT_FUNDAMENTAL) != 0);
    report->missing = report->expected == NQ_UNSET ? NQ_UNSET : report->expected - report->distinct;
    bool is_flawless = report->invalid == 0 && report->duplicates == 0;
    report->complete = is_flawless && report->missing == 0;
    report->decided = !is_flawless || report->expected != NQ_UNSET;
    if (!(audit->flags & NQ_AUDIT_EXAMPLES))
        return;
    for (size_t i = 0; i < NQ_EXAMPLES && (int64_t)i < census->repeats;
         i++, report->duplicate_examples++) {
        report->duplicate_at[i] = locate(audit, census->first_repeats[i].tag);
        report->original_at[i] = locate(audit, census->first_repeats[i].first_tag);
    }
    if (report->missing > 0 && lists_missing(audit) && begin_census(audit))
        census_find_missing(&audit->census, report);
}

static bool prepare(struct audit *audit)
{
    struct failure *failure = &audit->context.failure;
    for (size_t i = 0; i < audit->count; i++)
        if (audit->readers[i] == NULL)
            return fail(failure, NQ_OUT_OF_MEMORY, NOWHERE, "out of memory");
    if (!context_init(&audit->context, &audit->readers[0]->context.options))
        return false;
    for (size_t i = 0; i < audit->count; i++) {
        const nq_reader *reader = audit->readers[i];
        if (reader->is_started || has_flag(&reader->context, NQ_PARTIAL) ||
            has_puzzle(&reader->context))
            return fail(failure, NQ_BAD_ARGUMENT, NOWHERE,
                        "an audit needs unused readers, with no partial boards and no puzzle");
        audit->keeps_keys |= !source_can_rewind(&reader->text.source);
    }
    return true;
}

static void run(struct audit *audit)
{
    size_t begun = add_inputs(audit);
    if (audit->census.is_unsorted) {
        audit->keeps_keys = true;
        for (size_t i = 0; i < begun; i++)
            reader_rewind(audit->readers[i]);
        add_inputs(audit);
    }
    if (!failed(&audit->context) && (!audit->has_census || census_finish(&audit->census)))
        conclude(audit);
    census_free(&audit->census);
}

nq_status nq_audit(nq_reader *const *readers, size_t count, uint32_t flags, nq_audit_report *report,
                   nq_error *error)
{
    if (readers == NULL || count == 0 || flags > (NQ_AUDIT_FUNDAMENTAL | NQ_AUDIT_EXAMPLES) ||
        report == NULL || report->struct_size < offsetof(nq_audit_report, invalid_examples))
        return failure_report_now(NQ_BAD_ARGUMENT,
                                  "expected readers, known flags and a report with its struct_size",
                                  error);
    struct audit audit = {.readers = readers, .count = count, .flags = flags};
    if (prepare(&audit))
        run(&audit);
    if (failed(&audit.context))
        audit.report = (nq_audit_report){.failed_reader = audit.report.failed_reader};
    sized_copy(report, report->struct_size, &audit.report, sizeof audit.report);
    return failure_report(&audit.context.failure, error);
}

/* nqcheck audit: is this every solution, once each? */
#include "escape.h"
#include "input.h"
#include "json.h"
#include "output.h"
#include "words.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_counts(const nq_audit_report *report)
{
    if (report->decided)
        put_verdict(report->complete, (struct terminal){0});
    else
        puts("UNKNOWN");
    printf("N = %" PRId64 ": %" PRId64 " board%s, %" PRId64 " invalid, %" PRId64
           " duplicate%s, %" PRId64 " distinct",
           report->n, report->boards, plural_s(report->boards), report->invalid, report->duplicates,
           plural_s(report->duplicates), report->distinct);
    if (report->expected == NQ_UNSET)
        puts("; the total is unknown");
    else
        printf(" of %" PRId64 " expected, %" PRId64 " missing\n", report->expected,
               report->missing);
}

static void print_location(const struct arguments *arguments, const char *before,
                           nq_location location)
{
    fputs(before, stdout);
    if (arguments->operand_count > 1) {
        put_text(STRBUF_TO(stdout), arguments->operands[location.reader], false);
        fputs(", ", stdout);
    }
    printf("line %" PRIu64, location.line);
}

static const char *fault_of(nq_reason reason)
{
    static const char *const faults[] = {
        [NQ_REASON_ROW] = "two queens share a row",
        [NQ_REASON_COLUMN] = "two queens share a column",
        [NQ_REASON_DIAGONAL] = "two queens share a diagonal",
        [NQ_REASON_COUNT] = "a row has no queen",
        [NQ_REASON_SIZE] = "it has another size",
        [NQ_REASON_OFF_BOARD] = "a queen is off the board",
        [NQ_REASON_DUPLICATE] = "a square is named twice",
    };
    return faults[reason];
}

static void print_rest(const char *kind, int64_t count, size_t shown)
{
    if (count > (int64_t)shown && shown > 0)
        printf("  %s: and %" PRId64 " more\n", kind, count - (int64_t)shown);
}

static void print_examples(const struct arguments *arguments, const nq_audit_report *report)
{
    for (size_t i = 0; i < report->invalid_examples; i++) {
        print_location(arguments, "  invalid: ", report->invalid_at[i]);
        printf(": %s\n", fault_of(report->invalid_reason[i]));
    }
    print_rest("invalid", report->invalid, report->invalid_examples);
    for (size_t i = 0; i < report->duplicate_examples; i++) {
        print_location(arguments, "  duplicate: ", report->duplicate_at[i]);
        print_location(arguments,
                       has(arguments, OPTION_FUNDAMENTAL) ? " is an image of " : " repeats ",
                       report->original_at[i]);
        putchar('\n');
    }
    print_rest("duplicate", report->duplicates, report->duplicate_examples);
    for (size_t i = 0; i < report->missing_examples; i++) {
        fputs("  missing (0-based columns):", stdout);
        for (int64_t row = 0; row < report->n; row++)
            printf(" %d", report->missing_columns[i][row]);
        putchar('\n');
    }
    print_rest("missing", report->missing, report->missing_examples);
    if (report->missing > 0 && report->missing_examples == 0)
        printf("  missing boards are listed only up to N = %d\n", NQ_EXAMPLE_MAX_N);
}

static int print_report(const struct arguments *arguments, const nq_audit_report *report)
{
    progress_clear();
    if (has(arguments, OPTION_JSON) && !has(arguments, OPTION_QUIET)) {
        json_audit(STRBUF_TO(stdout), report);
    } else if (!has(arguments, OPTION_QUIET)) {
        print_counts(report);
        if (has(arguments, OPTION_EXPLAIN))
            print_examples(arguments, report);
    }
    if (report->decided)
        return report->complete ? EXIT_CORRECT : EXIT_INCORRECT;
    complain_in_words("nqcheck", "the boards are correct and distinct, but totals are known "
                                 "only up to N = 27, so completeness is unknown");
    return EXIT_TROUBLE;
}

int run_audit(struct arguments *arguments)
{
    default_to_standard_input(arguments);
    /* Every file stays open, in case it must be read a second time. */
    os_allow_many_files();
    size_t count = arguments->operand_count;
    nq_reader **readers = allocate_or_exit(count, sizeof(nq_reader *));
    int *descriptors = allocate_or_exit(count, sizeof *descriptors);
    nq_error error = NQ_ERROR_INIT;
    size_t opened = 0;
    for (; opened < count &&
           (descriptors[opened] = open_input(arguments->operands[opened], &error)) >= 0;
         opened++)
        readers[opened] = open_reader(arguments, arguments->operands[opened], descriptors[opened]);

    uint32_t flags = (has(arguments, OPTION_FUNDAMENTAL) ? NQ_AUDIT_FUNDAMENTAL : 0U) |
                     (has(arguments, OPTION_EXPLAIN) ? NQ_AUDIT_EXAMPLES : 0U);
    nq_audit_report report = {.struct_size = sizeof report, .failed_reader = opened};
    int status = EXIT_TROUBLE;
    if (opened == count && nq_audit(readers, count, flags, &report, &error) == NQ_OK) {
        status = print_report(arguments, &report);
    } else {
        if (has(arguments, OPTION_JSON) && !has(arguments, OPTION_QUIET))
            json_error(STRBUF_TO(stdout), arguments->operands[report.failed_reader], &error);
        complain(arguments->operands[report.failed_reader], &error);
    }
    uint64_t skipped_lines = 0;
    for (size_t i = 0; i < opened; i++) {
        skipped_lines += nq_skipped_lines(readers[i]);
        nq_close(readers[i]);
        os_close(descriptors[i]);
    }
    mention_talk(arguments, skipped_lines);
    free(readers);
    free(descriptors);
    return status;
}

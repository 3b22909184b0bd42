/* A solver's answer, as check and audit see it. */
#include "explain.h"
#include "marking.h"
#include "words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void draw_board(const nq_reader *reader, const nq_result *result, struct attempt *attempt)
{
    struct picture picture;
    struct strbuf strbuf;
    if (!picture_take(&picture, queens_of(reader), result, NULL))
        exit_out_of_memory();
    explain_drawing(strbuf_open(&strbuf), &picture, false);
    strbuf_close(&strbuf);
    if (strbuf.length < sizeof attempt->evidence)
        memcpy(attempt->evidence, strbuf.text, strbuf.length + 1);
    free(strbuf.text);
    picture_free(&picture);
}

static void quote_output(const struct run *run, uint64_t line, struct attempt *attempt)
{
    enum { MOST_BYTES = 400 };
    const char *at = run->output;
    for (uint64_t i = 1; i < line && strchr(at, '\n') != NULL; i++)
        at = strchr(at, '\n') + 1;
    if (*at != '\0')
        snprintf(attempt->evidence, sizeof attempt->evidence,
                 "Its output, from line %" PRIu64 ":\n%.*s", line, MOST_BYTES, at);
}

static void check_boards(const struct test_case *test, const struct run *run,
                         const nq_options *options, struct attempt *attempt)
{
    nq_reader *reader = nq_open_memory(run->output, run->output_length, options);
    nq_result result = NQ_RESULT_INIT;
    nq_error error = NQ_ERROR_INIT;
    nq_status status = nq_next(reader, &result, &error);
    bool has_none = status == NQ_NO_BOARD || status == NQ_NO_SOLUTION;
    bool is_solvable = test->rule == RULE_SOLUTION;
    attempt->outcome = OUTCOME_WRONG;
    attempt->is_obscure = status == NQ_OK ? result.reason == NQ_REASON_SIZE || result.queens == 0
                                          : status != NQ_END && status != NQ_NO_SOLUTION &&
                                                attempt->last_line[0] != '\0';
    if (status == NQ_OK) {
        DESCRIBE(attempt, "printed a wrong board at line %" PRIu64 "%s. %s", result.line,
                 is_solvable ? "" : ", where there is no solution",
                 reason_sentence(&result, test->n).text);
        draw_board(reader, &result, attempt);
    } else if (status == NQ_END || (has_none && !is_solvable)) {
        attempt->outcome = OUTCOME_RIGHT;
    } else if (has_none) {
        attempt->outcome = OUTCOME_NO_ANSWER;
        DESCRIBE(attempt, "printed no board, though there is a solution.");
        quote_output(run, 1, attempt);
    } else {
        attempt->outcome = OUTCOME_NO_ANSWER;
        DESCRIBE(attempt, "printed what cannot be read, at line %" PRIu64 ": %s.", error.line,
                 error.message);
        quote_output(run, error.line, attempt);
    }
    nq_close(reader);
}

/* Of boards that are all correct. */
static void audit_boards(const struct run *run, const nq_options *options, struct attempt *attempt)
{
    nq_reader *reader = nq_open_memory(run->output, run->output_length, options);
    nq_audit_report audit = {.struct_size = sizeof audit};
    nq_error error = NQ_ERROR_INIT;
    nq_status status = nq_audit(&reader, 1, NQ_AUDIT_EXAMPLES, &audit, &error);
    nq_close(reader);
    if (status == NQ_OK && audit.complete)
        return;
    attempt->outcome = status == NQ_OK ? OUTCOME_WRONG : OUTCOME_NO_ANSWER;
    if (status != NQ_OK)
        DESCRIBE(attempt, "printed what cannot be audited: %s.", error.message);
    else if (audit.duplicates > 0)
        DESCRIBE(attempt, "printed the same board at lines %" PRIu64 " and %" PRIu64 ".",
                 audit.original_at[0].line, audit.duplicate_at[0].line);
    else
        DESCRIBE(attempt, "printed only %" PRId64 " of the %" PRId64 " solutions.", audit.distinct,
                 audit.expected);
    if (status != NQ_OK || audit.duplicates > 0 || audit.missing_examples == 0)
        return;
    char *at = attempt->evidence;
    at += sprintf(at, "One that is missing has these columns, counted from 0:");
    for (int64_t row = 0; row < audit.n; row++)
        at += sprintf(at, " %d", audit.missing_columns[0][row]);
}

/* One square cannot be told from a rule or a figure, so anything but "no solution" will do. */
static bool shows_one_square(const struct run *run, const nq_options *options)
{
    nq_reader *reader = nq_open_memory(run->output, run->output_length, options);
    nq_result result = NQ_RESULT_INIT;
    nq_status status = nq_next(reader, &result, NULL);
    nq_close(reader);
    return status != NQ_NO_SOLUTION && run->output[strspn(run->output, " \t\r\n")] != '\0';
}

void mark_solutions(const struct exam *exam, const struct test_case *test, const struct run *run,
                    struct attempt *attempt)
{
    nq_options options = NQ_OPTIONS_INIT;
    options.size = test->n;
    options.queen = exam->has_own_symbols && exam->queen[0] != '\0' ? exam->queen : NULL;
    options.empty = exam->has_own_symbols && exam->empty[0] != '\0' ? exam->empty : NULL;
    if (test->n == 1 && shows_one_square(run, &options)) {
        attempt->outcome = OUTCOME_RIGHT;
        return;
    }
    options.flags = NQ_ONLY_INVALID;
    check_boards(test, run, &options, attempt);
    options.flags = 0;
    if (exam->task == TASK_SOLVE_ALL && attempt->outcome == OUTCOME_RIGHT &&
        test->rule == RULE_SOLUTION)
        audit_boards(run, &options, attempt);
}

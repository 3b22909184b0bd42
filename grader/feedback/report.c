/* The reports in JSON. */
#include "report.h"

#include "draft.h"
#include "escape.h"
#include "marking/diagnosis.h"
#include "marking/rules.h"
#include "running/ways.h"

#include <stdlib.h>

static const char *const outcome_keys[OUTCOMES] = {
    [OUTCOME_NOT_RUN] = "not_run", [OUTCOME_RIGHT] = "passed",
    [OUTCOME_WRONG] = "wrong",     [OUTCOME_NO_ANSWER] = "no_answer",
    [OUTCOME_CRASHED] = "crashed", [OUTCOME_TIMED_OUT] = "timed_out",
};

/* An empty text is null. */
static void put_field(struct draft *out, const char *key, const char *text)
{
    put_format(out, ",\"%s\":", key);
    if (*text != '\0')
        put_json_string(out, text);
    else
        put(out, "null");
}

static void put_failures(struct draft *out, const struct report *report)
{
    const struct exam *exam = report->exam;
    put(out, ",\"failures\":[");
    for (size_t i = 0, listed = 0; i < exam->cases->count; i++) {
        const struct test_case *test = &exam->cases->list[i];
        const struct attempt *attempt = &report->attempts[i];
        if (!is_failure(attempt))
            continue;
        put_format(out, "%s{\"name\":\"%s\",\"n\":%d", listed++ > 0 ? "," : "", test->name,
                   test->n);
        put_field(out, "expected", exam->task == TASK_CHECK ? answer_to(exam, test) : "");
        put_field(out, "outcome", outcome_keys[attempt->outcome]);
        put_field(out, "detail", attempt->account);
        put_byte(out, '}');
    }
    put_byte(out, ']');
}

void report_json(struct draft *out, const struct report *report, const char *student)
{
    const struct way *way = &report->way;
    struct tallies tallies;
    char common[sizeof((struct diagnosis *)NULL)->common] = "";
    char *summary = report_summary(report);
    tally_up(report, &tallies);
    put_format(out, "{\"cases\":%zu", report->exam->cases->count);
    for (enum outcome outcome = 0; outcome < OUTCOMES; outcome++)
        put_format(out, ",\"%s\":%zu", outcome_keys[outcome], count_outcomes(report, outcome));
    put_format(out, has_mark(report) ? ",\"mark\":%zu" : ",\"mark\":null", tallies.mark);
    if (student != NULL)
        put_field(out, "student", student);
    bool has_boards = report->standing == WAS_RUN && report->exam->task == TASK_CHECK;
    if (has_boards)
        find_common_ground(report, common, sizeof common);
    put_field(out, "way",
              !has_boards                 ? ""
              : way->kind == WAY_INPUT    ? way->name
              : way->kind == WAY_FUNCTION ? "function"
                                          : "variable");
    put_field(out, "summary", summary);
    put_field(out, "common", common);
    put_field(out, "words", report->words);
    put(out, ",\"rules\":[");
    for (size_t i = 0; i < tallies.count; i++)
        put_format(out, "%s{\"name\":\"%s\",\"passed\":%zu,\"cases\":%zu}", i > 0 ? "," : "",
                   tallies.list[i].key, tallies.list[i].passed, tallies.list[i].cases);
    put_byte(out, ']');
    put_failures(out, report);
    put(out, "}\n");
    free(summary);
}

static void put_tests(struct draft *out, const struct tallies *tallies, double scale)
{
    for (size_t i = 0; i < tallies->count; i++) {
        const struct tally *tally = &tallies->list[i];
        put_format(out, "%s\n{\"score\":%.10g,\"max_score\":%.10g", i > 0 ? "," : "",
                   (double)tally->points * scale, (double)tally->most_points * scale);
        put_field(out, "name", tally->words);
        put_field(out, "status", tally->passed == tally->cases ? "passed" : "failed");
        put_format(out, ",\"output_format\":\"text\",\"output\":\"Right on %zu of %zu.%s\"}",
                   tally->passed, tally->cases,
                   tally->most_points == 0 ? " That share scales the points of the other rules."
                                           : "");
    }
}

void report_gradescope(struct draft *out, const struct report *report, double points)
{
    struct tallies tallies;
    struct draft draft;
    tally_up(report, &tallies);
    draft_open(&draft);
    /* Gradescope refuses results that have no score. */
    if (!has_mark(report))
        put(&draft, "A person must look at this submission. Until then, its 0 is no mark.\n");
    report_text(&draft, report, (struct terminal){0});
    put_format(out, "{\"score\":%.10g,\"output_format\":\"text\"",
               has_mark(report) ? (double)tallies.mark * points / 100 : 0);
    put_field(out, "output", draft_close(&draft));
    free(draft.text);
    put(out, ",\"tests\":[");
    if (has_mark(report))
        put_tests(out, &tallies, points / 100);
    else
        put(out, "{\"name\":\"Needs a look by a person\",\"status\":\"failed\"}");
    put(out, "]}\n");
}

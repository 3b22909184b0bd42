/* Grades Python as `nqcheck grade` does, with the page's interpreter in place of a process. */
#include "bridge.h"
#include "diagnosis.h"
#include "feedback.h"
#include "harness.h"
#include "marking.h"
#include "report.h"
#include "rules.h"

#include <limits.h>

/* Returns the harness's reply, for us to free, and stores its length. */
char *IMPORTED(run_case)(const char *way, const char *input, size_t cap, size_t *length);

static bool try_case(void *context, const struct way *way, const struct test_case *test,
                     struct attempt *attempt)
{
    const struct exam *exam = context;
    struct draft name;
    struct draft input;
    size_t length = 0;
    write_way_for_harness(draft_open(&name), way);
    write_input(draft_open(&input), exam, way, test);
    char *reply = run_case(draft_close(&name), draft_close(&input), output_cap(exam), &length);
    struct run run = read_reply(reply, length);
    mark_run(exam, test, &run, attempt);
    free(reply);
    free(name.text);
    free(input.text);
    return true;
}

static void run_cases(struct exam *exam, const struct ways *ways, struct report *report)
{
    bool hangs = false;
    report->way = *choose_way(exam, ways, try_case, exam, &hangs);
    size_t timeouts = timeouts_at_start(hangs);
    for (size_t i = 0; i < exam->cases->count && timeouts < MOST_TIMEOUTS; i++) {
        try_case(exam, &report->way, &exam->cases->list[i], &report->attempts[i]);
        timeouts += timeouts_in(report, i);
    }
}

static void put_rules(struct draft *out, const struct tallies *tallies, bool shows_rules)
{
    put(out, ",\"rules\":[");
    for (size_t i = 0; shows_rules && i < tallies->count; i++) {
        const struct tally *tally = &tallies->list[i];
        put_format(out, "%s{\"passed\":%zu,\"cases\":%zu", i > 0 ? "," : "", tally->passed,
                   tally->cases);
        put_field(out, "words", tally->words);
        put_byte(out, '}');
    }
    put_byte(out, ']');
}

static void put_example(struct draft *out, const struct report *report, size_t index)
{
    const struct test_case *test = &report->exam->cases->list[index];
    struct draft draft;
    put_format(out, "{\"n\":%d", test->n);
    write_example_sentence(draft_open(&draft), report, index);
    put_draft(out, "sentence", &draft);
    write_board_to_paste(draft_open(&draft), test);
    put_draft(out, "toPaste", &draft);
    write_case(draft_open(&draft), test, STYLE_PYTHON);
    put_draft(out, "board", &draft);
    struct picture picture = picture_of_case(test);
    explain_verdict(draft_open(&draft), &picture, (struct terminal){0});
    put_draft(out, "explanation", &draft);
    picture_free(&picture);
    put_byte(out, '}');
}

static void put_feedback(struct draft *out, const struct report *report)
{
    static struct tallies tallies;
    struct diagnosis diagnosis;
    struct draft draft;
    tally_up(report, &tallies);
    diagnose(report, &diagnosis);
    put_format(out, "{\"mark\":%zu,\"passed\":%zu,\"cases\":%zu", tallies.mark,
               count_outcomes(report, OUTCOME_RIGHT), report->exam->cases->count);
    write_setting(draft_open(&draft), report);
    put_draft(out, "setting", &draft);
    put_field(out, "cause", diagnosis.cause);
    put_field(out, "advice", diagnosis.advice);
    put_field(out, "details", report->details);
    put_field(out, "common", diagnosis.common);
    put_rules(out, &tallies, diagnosis.shows_rules);
    put(out, ",\"examples\":[");
    for (size_t i = 0, listed = 0; i < EXAMPLES; i++) {
        if (diagnosis.examples[i] != NO_CASE) {
            put(out, listed++ > 0 ? "," : "");
            put_example(out, report, diagnosis.examples[i]);
        }
    }
    put(out, "]}");
}

/* Takes the reply to Answer.load(). */
char *EXPORTED(grade)(const char *reply, size_t length)
{
    struct cases *cases = make_cases(STYLE_PYTHON, 0, INT_MAX);
    struct exam exam = {.task = TASK_CHECK, .cases = cases, .yes = "YES", .no = "NO"};
    struct report *report = allocate_or_exit(1, sizeof *report);
    struct run loading = read_reply(reply, length);
    struct ways ways;
    struct draft draft;
    report->exam = &exam;
    if (read_ways(&loading, &ways, report))
        run_cases(&exam, &ways, report);
    put_feedback(draft_open(&draft), report);
    free(report);
    free(cases);
    return draft_close(&draft);
}

/* The reports in JSON. */
#include "escape.h"
#include "feedback.h"

#include <stdlib.h>

static const char *const outcome_keys[OUTCOMES] = {
    [OUTCOME_NOT_RUN] = "not_run", [OUTCOME_RIGHT] = "passed",
    [OUTCOME_WRONG] = "wrong",     [OUTCOME_NO_ANSWER] = "no_answer",
    [OUTCOME_CRASHED] = "crashed", [OUTCOME_TIMED_OUT] = "timed_out",
};

/* An empty text is null. */
static void put_field(struct strbuf *out, const char *key, const char *text)
{
    put_format(out, ",\"%s\":", key);
    if (*text != '\0')
        put_json_string(out, text);
    else
        put(out, "null");
}

static void put_failures(struct strbuf *out, const struct report *report)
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
        put_field(out, "detail", attempt->description);
        put_byte(out, '}');
    }
    put_byte(out, ']');
}

void put_offer(struct strbuf *out, const struct offer *offer)
{
    put(out, offer->count > 0 ? ",\"offer\":{\"options\":{" : ",\"offer\":null");
    for (size_t i = 0; i < offer->count; i++) {
        put_format(out, "%s\"%s\":", i > 0 ? "," : "", offer->options[i].name);
        put_json_string(out, offer->options[i].value);
    }
    if (offer->count > 0)
        put_format(out, "},\"mark\":%d}", offer->mark);
}

void report_json(struct strbuf *out, const struct report *report, const char *student)
{
    const struct way *way = &report->way;
    struct wording *wording = wording_of(report);
    const struct scores *scores = &wording->scores;
    put_format(out, "{\"cases\":%zu", report->exam->cases->count);
    for (enum outcome outcome = 0; outcome < OUTCOMES; outcome++)
        put_format(out, ",\"%s\":%zu", outcome_keys[outcome], count_outcomes(report, outcome));
    put_format(out, has_mark(report) ? ",\"mark\":%zu" : ",\"mark\":null", scores->mark);
    if (student != NULL)
        put_field(out, "student", student);
    bool has_boards = was_run(report) && report->exam->task == TASK_CHECK;
    put_field(out, "way",
              !has_boards                 ? ""
              : way->kind == WAY_INPUT    ? way->name
              : way->kind == WAY_FUNCTION ? "function"
                                          : "variable");
    put_field(out, "summary", wording->summary);
    put_field(out, "common", wording->common);
    put_field(out, "words", report->words);
    put_field(out, "cause", wording->key);
    put_format(out, ",\"slip\":%s", *wording->slip != '\0' ? "true" : "false");
    put_format(out, wording->line.number > 0 ? ",\"line\":%d" : ",\"line\":null",
               wording->line.number);
    put_format(out, wording->line.cell > 0 ? ",\"cell\":%d" : ",\"cell\":null", wording->line.cell);
    put_field(out, "advice", wording->advice);
    put_offer(out, &report->offer);
    put(out, ",\"rules\":[");
    for (size_t i = 0; i < scores->count; i++)
        put_format(out, "%s{\"name\":\"%s\",\"passed\":%zu,\"cases\":%zu}", i > 0 ? "," : "",
                   scores->list[i].key, scores->list[i].passed, scores->list[i].cases);
    put_byte(out, ']');
    put_failures(out, report);
    put(out, "}\n");
    wording_free(wording);
}

static void put_tests(struct strbuf *out, const struct scores *scores, double scale)
{
    for (size_t i = 0; i < scores->count; i++) {
        const struct rule_score *score = &scores->list[i];
        put_format(out, "%s\n{\"score\":%.10g,\"max_score\":%.10g", i > 0 ? "," : "",
                   (double)score->points * scale, (double)score->most_points * scale);
        put_field(out, "name", score->words);
        put_field(out, "status", score->passed == score->cases ? "passed" : "failed");
        put_format(out, ",\"output_format\":\"text\",\"output\":\"Right on %zu of %zu.%s\"}",
                   score->passed, score->cases,
                   score->most_points == 0 ? " That share scales the points of the other rules."
                                           : "");
    }
    if (scores->credit > 0)
        put_format(out, ",\n{\"score\":%.10g,\"name\":\"One small change from right\"}",
                   (double)scores->credit * scale);
}

void report_gradescope(struct strbuf *out, const struct report *report, double points)
{
    struct wording *wording = wording_of(report);
    struct strbuf strbuf = {0};
    /* Gradescope refuses results that have no score. */
    if (!has_mark(report))
        put(&strbuf, "A person must look at this submission. Until then, its 0 is no mark.\n");
    report_text(&strbuf, report, (struct terminal){0}, false);
    put_format(out, "{\"score\":%.10g,\"output_format\":\"text\"",
               has_mark(report) ? (double)wording->scores.mark * points / 100 : 0);
    put_field(out, "output", strbuf_close(&strbuf));
    free(strbuf.text);
    put(out, ",\"tests\":[");
    if (has_mark(report)) {
        put_tests(out, &wording->scores, points / 100);
    } else {
        put(out, "{\"name\":\"Needs a look by a person\",\"status\":\"failed\"},\n{\"name\":\"For "
                 "the teacher\",\"visibility\":\"hidden\"");
        put_field(out, "output", *wording->advice != '\0' ? wording->advice : wording->cause);
        put_byte(out, '}');
    }
    wording_free(wording);
    put(out, "]}\n");
}

/* All that the page shows of a graded answer, as a JSON object. */
#include "bridge.h"
#include "feedback/feedback.h"

static void put_rules(struct strbuf *out, const struct scores *scores, bool shows_rules)
{
    put(out, ",\"rules\":[");
    for (size_t i = 0; shows_rules && i < scores->count; i++) {
        const struct rule_score *score = &scores->list[i];
        put_format(out, "%s{\"passed\":%zu,\"cases\":%zu", i > 0 ? "," : "", score->passed,
                   score->cases);
        put_field(out, "words", score->words);
        put_byte(out, '}');
    }
    put_byte(out, ']');
}

static void put_example(struct strbuf *out, const struct report *report, size_t index)
{
    const struct test_case *test = &report->exam->cases->list[index];
    struct strbuf strbuf;
    put_format(out, "{\"n\":%d", test->n);
    write_example_sentence(strbuf_open(&strbuf), report, index);
    put_strbuf(out, "sentence", &strbuf);
    write_board_to_paste(strbuf_open(&strbuf), report, test);
    put_strbuf(out, "toPaste", &strbuf);
    write_case(strbuf_open(&strbuf), test, STYLE_PYTHON);
    put_strbuf(out, "board", &strbuf);
    struct picture picture = picture_of_case(test);
    explain_verdict(strbuf_open(&strbuf), &picture, (struct terminal){0});
    put_strbuf(out, "explanation", &strbuf);
    picture_free(&picture);
    put_byte(out, '}');
}

void put_result(struct strbuf *out, const struct report *report)
{
    struct wording *wording = wording_of(report);
    const struct diagnosis *diagnosis = &wording->diagnosis;
    struct strbuf strbuf;
    put_format(out, has_mark(report) ? "{\"mark\":%zu" : "{\"mark\":null", wording->scores.mark);
    put_format(out, ",\"passed\":%zu,\"cases\":%zu,\"line\":%d,\"cell\":%d",
               count_outcomes(report, OUTCOME_RIGHT), report->exam->cases->count,
               wording->line.number, wording->line.cell);
    put_field(out, "summary", wording->summary);
    report_text(strbuf_open(&strbuf), report, (struct terminal){0}, false);
    put_strbuf(out, "text", &strbuf);
    put_field(out, "file", report->file);
    put_field(out, "setting", wording->setting);
    put_field(out, "slip", wording->slip);
    put_field(out, "cause", wording->cause);
    put_field(out, "fault", wording->fault);
    put_field(out, "advice", wording->hint);
    size_t wrong = diagnosis->examples[WRONG_EXAMPLE];
    put_field(out, "details",
              wrong != NO_CASE ? report->attempts[wrong].evidence : report->details);
    put_field(out, "common", wording->common);
    put_offer(out, &report->offer);
    put_rules(out, &wording->scores, diagnosis->shows_rules);
    put(out, ",\"examples\":[");
    for (size_t i = 0, listed = 0; i < EXAMPLES; i++) {
        if (diagnosis->examples[i] != NO_CASE && report->exam->task == TASK_CHECK) {
            put(out, listed++ > 0 ? "," : "");
            put_example(out, report, diagnosis->examples[i]);
        }
    }
    put(out, "]}");
    wording_free(wording);
}

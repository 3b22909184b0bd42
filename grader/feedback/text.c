/* What the student reads. */
#include "feedback.h"

#include "escape.h"
#include "running/ways.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_WRITTEN_OUT = 12 };

/* Line by line, since a line end is the one control character that is kept. */
static void put_lines(struct strbuf *out, const char *margin, const char *text,
                      struct terminal terminal)
{
    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        char *line = memcpy(allocate_or_exit(length, 1), text, length);
        for (char *at = line; (at = strpbrk(at, "\t\r")) != NULL;)
            *at = ' ';
        put(out, length > 0 ? margin : "");
        put_text(out, line, terminal.is_ascii);
        put_byte(out, '\n');
        free(line);
        text += length + (text[length] == '\n');
    }
}

static void put_scores(struct strbuf *out, const struct scores *scores, struct terminal terminal)
{
    put_byte(out, '\n');
    for (const struct rule_score *score = scores->list; score < scores->list + scores->count;
         score++) {
        const char *failed = terminal.has_colour ? "\033[1;31mFAILED\033[0m" : "FAILED";
        put_format(out, "  %s  %s", score->passed == score->cases ? "passed" : failed,
                   score->words);
        if (score->passed < score->cases && score->cases > 1)
            put_format(out, ": right on %zu of %zu", score->passed, score->cases);
        put_byte(out, '\n');
    }
}

static void put_python_board(struct strbuf *out, const struct report *report,
                             const struct test_case *test)
{
    const struct exam *exam = report->exam;
    struct way way = way_of_style(exam, exam->shows == SHOWS_PAIRS ? STYLE_PAIRS : STYLE_PYTHON);
    way.form.base = report->way.form.base;
    if (exam->shows == SHOWS_COLUMNS)
        way.form =
            (struct form){SHOWS_COLUMNS, 0, "[", ", ", "]\n", "", "", "", "", "", way.form.base};
    if (exam->shows != SHOWS_CELLS || test->n <= LARGEST_WRITTEN_OUT) {
        write_input(out, exam, &way, test);
        return;
    }
    put(out, "queens = [");
    for (size_t i = 0; i < test->count; i++)
        put_format(out, "%s(%" PRId64 ", %" PRId64 ")",
                   i == 0       ? ""
                   : i % 8 == 0 ? ",\n          "
                                : ", ",
                   test->queens[i].row, test->queens[i].column);
    put_format(
        out,
        "]\nboard = [[%s if (r, c) in queens else %s for c in range(%d)] for r in range(%d)]\n",
        exam->listed_queen, exam->listed_empty, test->n, test->n);
}

/* One board may leave something behind for the next, so the fault may need both, in this order. */
void write_board_to_paste(struct strbuf *out, const struct report *report,
                          const struct test_case *test)
{
    if (!report->way.is_mixed) {
        put_python_board(out, report, test);
        return;
    }
    struct test_case other = companion_of(report->exam, test);
    bool is_first = report->way.boards % 2 == 1;
    put(out, "# In place of your first board:\n");
    put_python_board(out, report, is_first ? test : &other);
    put(out, report->way.boards > 2 ? "# In place of your second, and so on in turn:\n"
                                    : "# In place of your second:\n");
    put_python_board(out, report, is_first ? &other : test);
}

static void put_board_example(struct strbuf *out, const struct report *report, size_t index,
                              struct terminal terminal)
{
    const struct test_case *test = &report->exam->cases->list[index];
    const struct way *way = &report->way;
    struct picture picture = picture_of_case(test);
    struct strbuf sentence;
    put_byte(out, '\n');
    write_example_sentence(strbuf_open(&sentence), report, index);
    put_lines(out, "", strbuf_close(&sentence), terminal);
    free(sentence.text);
    explain_verdict(out, &picture, terminal);
    picture_free(&picture);
    put(out, "\nTo try it:\n\n");
    write_board_to_paste(out, report, test);
    if (way->kind == WAY_INPUT && style_named(way->name) != STYLE_PYTHON &&
        test->n <= LARGEST_WRITTEN_OUT) {
        put(out, "\nOr on standard input:\n\n");
        write_input(out, report->exam, way, test);
    }
}

void report_text(struct strbuf *out, const struct report *report, struct terminal terminal,
                 bool has_advice)
{
    struct wording *wording = wording_of(report);
    const struct diagnosis *diagnosis = &wording->diagnosis;
    if (has_mark(report))
        put_format(out, "Score: %zu/%zu\nMark: %zu/100\n", count_outcomes(report, OUTCOME_RIGHT),
                   report->exam->cases->count, wording->scores.mark);
    put_lines(out, "\n", wording->slip, terminal);
    put_lines(out, has_mark(report) ? "\n" : "Needs a look: ", wording->cause, terminal);
    put_lines(out, "", wording->hint, terminal);
    put_lines(out, "  ", report->details, terminal);
    if (diagnosis->shows_rules)
        put_scores(out, &wording->scores, terminal);
    put_lines(out, "\n", wording->common, terminal);
    put(out, *wording->setting != '\0' ? "\n" : "");
    put_lines(out, "", wording->setting, terminal);
    for (const size_t *index = diagnosis->examples; index < diagnosis->examples + EXAMPLES;
         index++) {
        if (*index != NO_CASE && report->exam->task == TASK_CHECK) {
            put_board_example(out, report, *index, terminal);
        } else if (*index != NO_CASE && report->attempts[*index].evidence[0] != '\0') {
            put_format(out, "\nAt N = %d:\n", report->exam->cases->list[*index].n);
            put_lines(out, "  ", report->attempts[*index].evidence, terminal);
        }
    }
    put_lines(out, "\nFor the teacher: ", has_advice ? wording->advice : "", terminal);
    wording_free(wording);
}

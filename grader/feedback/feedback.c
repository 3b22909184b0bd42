/* What the student reads. */
#include "feedback.h"

#include "draft.h"
#include "escape.h"
#include "marking/diagnosis.h"
#include "marking/rules.h"
#include "report.h"
#include "running/layouts.h"
#include "running/ways.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define NEEDS_A_LOOK_WORDS "Needs a look: "

enum { LARGEST_WRITTEN_OUT = 12 };

/* Line by line, since a line end is the one control character that is kept. */
static void put_lines(struct draft *out, const char *margin, const char *text,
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

/* Closes and frees it. */
static void put_draft(struct draft *out, struct draft *draft, struct terminal terminal)
{
    put_lines(out, "", draft_close(draft), terminal);
    free(draft->text);
}

void write_setting(struct draft *out, const struct report *report)
{
    if (report->file[0] != '\0')
        put_format(out, "The file that was graded is %s.\n", report->file);
    if (report->standing == WAS_RUN && report->exam->task == TASK_CHECK &&
        report->way.kind != WAY_NONE) {
        put(out, "Each board was given ");
        write_way(out, &report->way);
        put(out, ".\n");
    }
    if (report->standing == WAS_RUN && report->exam->is_thinned)
        put(out, "Since its board is compiled in, it got fewer cases, which cover every rule.\n");
}

static void put_tallies(struct draft *out, const struct tallies *tallies, struct terminal terminal)
{
    put_byte(out, '\n');
    for (const struct tally *tally = tallies->list; tally < tallies->list + tallies->count;
         tally++) {
        const char *failed = terminal.has_colour ? "\033[1;31mFAILED\033[0m" : "FAILED";
        put_format(out, "  %s  %s", tally->passed == tally->cases ? "passed" : failed,
                   tally->words);
        if (tally->passed < tally->cases && tally->cases > 1)
            put_format(out, ": right on %zu of %zu", tally->passed, tally->cases);
        put_byte(out, '\n');
    }
}

void write_board_to_paste(struct draft *out, const struct report *report,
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

void write_example_sentence(struct draft *out, const struct report *report, size_t index)
{
    put_format(out, "For this board the answer is %s, but the program %s",
               answer_to(report->exam, &report->exam->cases->list[index]),
               report->attempts[index].account);
}

static void put_board_example(struct draft *out, const struct report *report, size_t index,
                              struct terminal terminal)
{
    const struct test_case *test = &report->exam->cases->list[index];
    const struct way *way = &report->way;
    struct picture picture = picture_of_case(test);
    struct draft sentence;
    put_byte(out, '\n');
    write_example_sentence(draft_open(&sentence), report, index);
    put_draft(out, &sentence, terminal);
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

static void put_size_example(struct draft *out, const struct report *report, size_t index,
                             struct terminal terminal)
{
    const struct attempt *attempt = &report->attempts[index];
    if (attempt->outcome == OUTCOME_WRONG) {
        put_format(out, "\nAt N = %d, the program ", report->exam->cases->list[index].n);
        put_lines(out, "", attempt->account, terminal);
    } else if (attempt->evidence[0] != '\0') {
        put_byte(out, '\n');
    }
    put_lines(out, "  ", attempt->evidence, terminal);
}

void report_text(struct draft *out, const struct report *report, struct terminal terminal)
{
    struct tallies tallies;
    struct diagnosis diagnosis;
    struct draft setting;
    tally_up(report, &tallies);
    diagnose(report, &diagnosis);
    if (has_mark(report))
        put_format(out, "Score: %zu/%zu\nMark: %zu/100\n", count_outcomes(report, OUTCOME_RIGHT),
                   report->exam->cases->count, tallies.mark);
    write_setting(draft_open(&setting), report);
    put_draft(out, &setting, terminal);
    put(out, !has_mark(report) ? NEEDS_A_LOOK_WORDS : diagnosis.cause[0] != '\0' ? "\n" : "");
    put_lines(out, "", diagnosis.cause, terminal);
    put_lines(out, "", diagnosis.advice, terminal);
    put_lines(out, "  ", report->details, terminal);
    size_t not_run = count_outcomes(report, OUTCOME_NOT_RUN);
    if (report->standing == WAS_RUN && not_run > 0)
        put_format(out,
                   "Since it kept running out of time or room, %zu of the cases were not run.\n",
                   not_run);
    if (diagnosis.shows_rules)
        put_tallies(out, &tallies, terminal);
    put_lines(out, "\n", diagnosis.common, terminal);
    for (size_t i = 0; i < EXAMPLES; i++)
        if (diagnosis.examples[i] != NO_CASE)
            (report->exam->task == TASK_CHECK ? put_board_example : put_size_example)(
                out, report, diagnosis.examples[i], terminal);
}

char *report_summary(const struct report *report)
{
    struct tallies tallies;
    struct diagnosis diagnosis;
    struct draft draft;
    tally_up(report, &tallies);
    diagnose(report, &diagnosis);
    struct draft *out = draft_open(&draft);
    size_t wrong = diagnosis.examples[WRONG_EXAMPLE];
    put(out, has_mark(report) ? "" : NEEDS_A_LOOK_WORDS);
    if (report->file[0] != '\0' && (tallies.mark == 0 || !has_mark(report)))
        put_format(out, "%s: ", report->file);
    if (diagnosis.cause[0] != '\0') {
        put(out, diagnosis.cause);
    } else if (wrong == NO_CASE && report->rival[0] != '\0') {
        put_format(out, "%s is right on every case; %s was not graded.", report->file,
                   report->rival);
    } else if (wrong == NO_CASE) {
        put(out, "Right on every case.");
    } else if (report->exam->task != TASK_CHECK) {
        put_format(out, "At N = %d, the program %s", report->exam->cases->list[wrong].n,
                   report->attempts[wrong].account);
    } else if (diagnosis.common[0] != '\0') {
        put(out, diagnosis.common);
    } else {
        const char *before = "It fails these rules: ";
        for (size_t i = 0; i < tallies.count; i++) {
            if (tallies.list[i].passed < tallies.list[i].cases) {
                put_format(out, "%s%s", before, tallies.list[i].words);
                before = ", ";
            }
        }
        put_byte(out, '.');
    }
    return draft_close(&draft);
}

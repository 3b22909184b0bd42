/* The sentences of the feedback. They speak to the student; only the advice is for the teacher. */
#include "feedback.h"

#include <stdlib.h>
#include <string.h>

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

/* What stands in braces is filled in from the finding. */
static const struct {
    const char *key, *sentence;
    const char *note; /* with a mark, the fault for a class's overview; else the teacher's advice */
} causes[CAUSES] = {
    [CAUSE_NONE] = {"", "", ""},
    [CAUSE_MISSES_RULES] = {"misses-rules", "", ""},
    [CAUSE_REJECTS_CORRECT] = {"rejects-correct", "Your program says {no} to {correct boards}.",
                               "It rejects correct boards."},
    [CAUSE_CONSTANT] = {"constant", "Your program answered {detail} for every board.",
                        "It gives one answer for every board."},
    [CAUSE_OPPOSITE] = {"opposite", "Your program gave the opposite answer for every board.",
                        "It gives the opposite answer."},
    [CAUSE_ONE_SIZE] = {"one-size", "Your program works only when N = {size}.",
                        "It works for one size only."},
    [CAUSE_WRONG_BOARD] = {"wrong-board", "{It did}", "It prints wrong boards."},
    [CAUSE_CRASH] = {"crash", "{It did}", "It crashes."},
    [CAUSE_NO_ANSWER] = {"no-answer", "{It did}", "It prints no single answer."},
    [CAUSE_ENDLESS] = {"endless", "{It did}", "It does not end."},
    [CAUSE_EMPTY] = {"empty", "The file is empty, or has no code that does anything.",
                     "It is empty."},
    [CAUSE_SYNTAX] = {"syntax", "Your program does not compile: {detail}", "It does not compile."},
    [CAUSE_NOT_RUN] = {"not-run", "{detail}", ""},
    [CAUSE_LANGUAGE] =
        {"language",
         "{detail} is in no language that can be run here: .py, .ipynb, .c, .cpp or .java.",
         "Read it, or for another language, name its command after --."},
    [CAUSE_UNREADABLE] = {"unreadable",
                          "Your file cannot be read as text: {detail}. Save it as UTF-8.", ""},
    [CAUSE_OTHER_PYTHON] =
        {"other-python", "Your program may be written for another Python than this one: {detail}",
         "Try it in the student's Python."},
    [CAUSE_OTHER_COMPILER] = {"other-compiler",
                              "Your program does not compile here, perhaps for want of a file, a "
                              "library or another compiler: {detail}",
                              "Give the course's files with --with, or try it as the student did."},
    [CAUSE_NO_RETURN] = {"no-return",
                         "A function of your program seems to end without the return that it "
                         "promises, so C++ may do anything there.",
                         "Compile it with -Wall to see which."},
    [CAUSE_LACK] = {"lack", "Your program needs something that is not here. It {detail}",
                    "Supply that, as by --with, and grade it again."},
    [CAUSE_REFUSED] = {"refused", "Your program tried what a confined program may not. It {detail}",
                       "Give it the course's files with --with, or read it, and if it is safe, "
                       "grade it with --unconfined."},
    [CAUSE_MAY_BE_REFUSED] = {"may-be-refused",
                              "Your program is not right on every case, but it may need a file, a "
                              "network or a process that a confined program cannot reach.",
                              "Read it, and if it is safe, grade it with --unconfined."},
    [CAUSE_FILES_LEFT_OUT] = {"files-left-out",
                              "Your folder holds a link, or too many files, so some were left out.",
                              "See whether the program needs them."},
    [CAUSE_RIVAL] =
        {"rival", "That file is not right on every case, but {detail} may be your answer instead.",
         "Grade the one that is meant by itself."},
    [CAUSE_CELL_ORDER] = {"cell-order",
                          "Code cell {detail} uses a name that only a later cell sets.",
                          "Run the cells in Jupyter, in the student's order."},
    [CAUSE_BROKEN_CELL] = {"broken-cell", "One of your cells cannot be run: {detail}",
                           "See in Jupyter whether the answer needs it."},
    [CAUSE_TWO_ANSWERS] = {"two-answers", "Several of your cells give an answer, and they differ.",
                           "See which is meant."},
    [CAUSE_WANTS_INPUT] = {"wants-input",
                           "Your program asks for more than a board, such as a menu's choice or a "
                           "fixed number of rows.",
                           "Run it by hand; for boards of one size, give --size."},
    [CAUSE_LINGERS] = {"lingers", "Your program printed an answer, and then did not end.",
                       "Run it by hand."},
    [CAUSE_OWN_WORDS] = {"own-words", "{It did}",
                         "Read its answers, unless --words can name them."},
    [CAUSE_OWN_SYMBOLS] =
        {"own-symbols",
         "Your program's own board is in other symbols or numbers than the exercise's.",
         "--queen, --empty and --to state those."},
    [CAUSE_OWN_SIZE] = {"own-size",
                        "Your program seems to be made for the size of its own board alone.",
                        "Change its sizes by hand, or give --size."},
    [CAUSE_LARGEST_SIZE] = {"largest-size",
                            "Your program gives no answer for large boards. {It did}",
                            "--max-size leaves those out."},
    [CAUSE_CRASH_ASIDE] =
        {"crash-aside",
         "With some boards in place of your own, code that only shows or tests a board {detail}",
         "Its other answers are right. See whether that crash matters."},
    [CAUSE_FUNCTION_ONLY] = {"function-only",
                             "Your script holds a board, but never prints {yes} or {no}.",
                             "Its function is {detail}."},
    [CAUSE_INVERTED] = {"inverted",
                        "Your function's name suggests that True stands for a wrong board.",
                        "See what it means."},
    [CAUSE_NO_WAY] = {"no-way", "No way was found to give your program a board{detail}",
                      "It needs a board in a variable, on standard input, or as a function's "
                      "argument. Without --to, each is tried."},
    [CAUSE_NO_EVIDENCE] = {"no-evidence",
                           "Nothing shows that it got the board: your program {detail}",
                           "Run it on a board by hand. It may expect a menu's choice, a file, or a "
                           "form that --queen, --empty or --to must state."},
    [CAUSE_SOLVER_OUTPUT] = {"solver-output", "{It did}",
                             "It must take N on standard input or as its argument; --size states a "
                             "fixed N, and --queen and --empty its symbols."},
    [CAUSE_MACHINE] = {"machine", "{detail}", ""},
};

static const char *const hints[HINTS] = {
    [HINT_NONE] = "",
    [HINT_LOOP] = "Look for a loop that never ends.",
    [HINT_ARRAYS] = "It crashes only on large boards: see whether its arrays have room for them.",
    [HINT_RETURN] = "The function must return True or False for every board.",
    [HINT_PRINT] = "It must print one answer for each board: {yes} or {no}.",
    [HINT_USE_BOARD] =
        "The answer must be worked out from a board: in a variable, an argument, or the input.",
    [HINT_SMALL_Q] = "A queen is \"q\", a small letter, so a test for \"Q\" finds none.",
    [HINT_ANY_SIZE] = "Boards come in many sizes: take N from the board, and do not fix it.",
    [HINT_RESET] = "It accepts them elsewhere in the file: see whether one board affects the next.",
};

enum cause cause_named(const char *key, size_t length)
{
    enum cause cause = 0;
    while (cause < CAUSE_MACHINE &&
           (strncmp(causes[cause].key, key, length) != 0 || causes[cause].key[length] != '\0'))
        cause++;
    return cause;
}

static void put_placeholder(struct strbuf *out, const char *placeholder,
                            const struct finding *finding, const struct exam *exam)
{
    if (starts_with(placeholder, "{It did}") && finding->size > 0)
        put_format(out, "At N = %d, your program %s", finding->size, finding->detail);
    else if (starts_with(placeholder, "{It did}"))
        put_format(out, "%sour program %s",
                   finding->count < finding->total ? "On some boards y" : "Y", finding->detail);
    else if (starts_with(placeholder, "{correct boards}") && finding->count == finding->total)
        put(out, "every correct board");
    else if (starts_with(placeholder, "{correct boards}"))
        put_format(out, "%zu of %zu correct boards", finding->count, finding->total);
    else if (starts_with(placeholder, "{size}"))
        put_format(out, "%d", finding->size);
    else
        put(out, starts_with(placeholder, "{yes}")  ? exam->yes
                 : starts_with(placeholder, "{no}") ? exam->no
                                                    : finding->detail);
}

static char *filled_in(const char *text, const struct finding *finding, const struct exam *exam)
{
    struct strbuf out = {0};
    for (const char *placeholder = NULL; (placeholder = strchr(text, '{')) != NULL;
         text = strchr(placeholder, '}') + 1) {
        put_bytes(&out, text, (size_t)(placeholder - text));
        put_placeholder(&out, placeholder, finding, exam);
    }
    put(&out, text);
    return strbuf_close(&out);
}

static char *advice_on(const struct report *report)
{
    const struct offer *offer = &report->offer;
    const char *advice = has_mark(report) ? "" : causes[report->obstacle.cause].note;
    if (offer->count == 0)
        return filled_in(advice, &report->obstacle, report->exam);
    struct strbuf out;
    put(strbuf_open(&out), "If that will do, give");
    for (size_t i = 0; i < offer->count; i++) {
        const char *value = offer->options[i].value;
        const char *quote = value[strspn(value, LETTERS_AND_DIGITS ",")] != '\0' ? "\"" : "";
        put_format(&out, " --%s %s%s%s", offer->options[i].name, quote, value, quote);
    }
    put_format(&out, ", and it gets %d/100.", offer->mark);
    return strbuf_close(&out);
}

void write_way(struct strbuf *out, const struct way *way)
{
    static const char *const sizes[] = {"", "N, and then ", "N twice, and then "};
    if (way->kind == WAY_INPUT)
        put_format(out, "on standard input, as %s%s%s", sizes[way->form.sizes], way->layout,
                   strcmp(way->form.end, "\n\n") == 0 ? ", and a blank line" : "");
    else if (way->kind == WAY_LITERALS)
        put(out, "in place of each board that is written in the file");
    else
        put_format(out,
                   way->kind == WAY_VARIABLE ? "in the variable %s" : "by the function call %s",
                   way->name);
    put(out, way->form.base == 1 ? ", counted from 1" : "");
}

static char *setting_of(const struct report *report)
{
    struct strbuf out = {0};
    size_t not_run = count_outcomes(report, OUTCOME_NOT_RUN);
    if (report->file[0] != '\0')
        put_format(&out, "The file that was graded is %s.\n", report->file);
    if (!was_run(report))
        return strbuf_close(&out);
    if (report->way.is_mixed) {
        put(&out,
            "Your file has several boards, so each test replaced them with two different ones.\n");
    } else if (report->exam->task == TASK_CHECK && report->way.kind != WAY_NONE) {
        put(&out, "Each board was given ");
        write_way(&out, &report->way);
        put(&out, ".\n");
    }
    if (report->traits.one_case_in > 0 && report->way.kind == WAY_LITERALS)
        put(&out, "Since its board is compiled in, it got fewer cases, which cover every rule.\n");
    if (report->too_large > 0)
        put_format(&out,
                   "For N = %d, it did not finish within the limits of a run, so boards of that "
                   "size and above were left out. That costs no marks.\n",
                   report->too_large);
    if (not_run > 0)
        put_format(&out,
                   "Since it kept running out of time or room, %zu of the cases were not run.\n",
                   not_run);
    return strbuf_close(&out);
}

void write_example_sentence(struct strbuf *out, const struct report *report, size_t index)
{
    put_format(out, "For this board the answer is %s, but your program %s",
               answer_to(report->exam, &report->exam->cases->list[index]),
               report->attempts[index].description);
}

static char *slip_sentence(struct source_line line)
{
    char cell[40] = "";
    if (line.cell > 0)
        snprintf(cell, sizeof cell, " of code cell %d", line.cell);
    return line.number > 0
               ? formatted("Look at line %d%s: one small change there makes your program right.",
                           line.number, cell)
               : strdup("");
}

static void put_missed_rules(struct strbuf *out, const struct scores *scores)
{
    const char *before = "Your program fails these rules: ";
    for (const struct rule_score *score = scores->list; score < scores->list + scores->count;
         score++) {
        if (score->passed < score->cases) {
            put_format(out, "%s%s", before, score->words);
            before = ", ";
        }
    }
    put_byte(out, '.');
}

static char *summary_of(const struct report *report, const struct wording *wording)
{
    struct strbuf out;
    put(strbuf_open(&out), has_mark(report) ? "" : "Needs a look: ");
    if (report->file[0] != '\0' && (wording->scores.mark == 0 || !has_mark(report)))
        put_format(&out, "%s: ", report->file);
    put_format(&out, "%s%s", wording->slip, *wording->slip != '\0' ? " " : "");
    if (*wording->cause != '\0' || *wording->common != '\0')
        put(&out, *wording->cause != '\0' ? wording->cause : wording->common);
    else if (!is_flawless(report))
        put_missed_rules(&out, &wording->scores);
    else if (report->rival[0] != '\0')
        put_format(&out, "%s is right on every case; %s was not graded.", report->file,
                   report->rival);
    else if (report->too_large > 0)
        put_format(&out, "Right on every case below N = %d; larger ones were left out.",
                   report->too_large);
    else
        put(&out, "Right on every case.");
    return strbuf_close(&out);
}

struct wording *wording_of(const struct report *report)
{
    struct wording *wording = allocate_or_exit(1, sizeof *wording);
    const struct diagnosis *diagnosis = &wording->diagnosis;
    const struct finding *finding = &diagnosis->finding;
    diagnose(report, &wording->diagnosis);
    score_report(report, &wording->scores);
    wording->key = causes[finding->cause].key;
    wording->fault = has_mark(report) ? causes[finding->cause].note : "";
    wording->line = report->slip.number > 0 ? report->slip : finding->line;
    wording->slip = slip_sentence(report->slip);
    wording->cause = filled_in(causes[finding->cause].sentence, finding, report->exam);
    wording->hint = filled_in(hints[diagnosis->hint], finding, report->exam);
    wording->common = *diagnosis->common != '\0'
                          ? formatted("Your program goes wrong only on %s.", diagnosis->common)
                          : strdup("");
    wording->setting = setting_of(report);
    wording->summary = summary_of(report, wording);
    wording->advice = advice_on(report);
    return wording;
}

void wording_free(struct wording *wording)
{
    char *texts[] = {wording->slip,    wording->cause,   wording->hint,  wording->common,
                     wording->setting, wording->summary, wording->advice};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        free(texts[i]);
    free(wording);
}

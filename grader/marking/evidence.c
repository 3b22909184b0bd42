/* Decides whether the runs are evidence for a mark, or the answer needs a look. */
#include "marking.h"

#include <stdlib.h>
#include <string.h>

typedef bool attempt_test(const struct attempt *attempt);

/* The first on a board of a usual size, or else the first; or NULL. */
static const struct attempt *find(const struct report *report, attempt_test *test)
{
    const struct attempt *found = NULL;
    for (size_t i = report->exam->cases->count; i-- > 0;) {
        const struct attempt *attempt = &report->attempts[i];
        bool is_usual = report->exam->cases->list[i].n >= 4;
        if (attempt->outcome != OUTCOME_NOT_RUN && test(attempt) && (is_usual || found == NULL))
            found = attempt;
    }
    return found;
}

/* Records that cause, with what the program did in the attempt. Returns false. */
static bool look(struct report *report, enum cause cause, const struct attempt *attempt)
{
    report->obstacle.line = attempt != NULL ? attempt->line : (struct source_line){0};
    return report_stop(report, cause, "%s", attempt != NULL ? attempt->description : "");
}

static bool look_at_size(struct report *report, int size)
{
    offer_add(&report->offer, "size", "%d", size < 4 ? 4 : size);
    return look(report, CAUSE_OWN_SIZE, NULL);
}

static bool is_any(const struct attempt *attempt)
{
    return attempt != NULL;
}

static bool is_our_failure(const struct attempt *attempt)
{
    return attempt->end == RUN_FAILED;
}

static bool lacked_something(const struct attempt *attempt)
{
    return attempt->end == RUN_LACKED && is_failure(attempt);
}

static bool is_foreign(const struct attempt *attempt)
{
    return attempt->end == RUN_FOREIGN && is_failure(attempt);
}

/* C++ is compiled to trap there. */
static bool fell_off_a_function(const struct attempt *attempt)
{
    return attempt->end == RUN_KILLED &&
           (strstr(attempt->description, "(Illegal instruction") != NULL ||
            strstr(attempt->description, "(Trace") != NULL);
}

static bool was_refused(const struct attempt *attempt)
{
    return lacked_something(attempt) && attempt->was_refused;
}

static bool wanted_more(const struct attempt *attempt)
{
    return attempt->input_use == INPUT_TOO_SHORT && !has_answer(attempt);
}

static bool is_obscure(const struct attempt *attempt)
{
    return attempt->is_obscure;
}

static bool hung_after_answering(const struct attempt *attempt)
{
    return attempt->end == RUN_TIMED_OUT && attempt->isolation != ISOLATIONS;
}

static bool said_both(const struct attempt *attempt)
{
    return attempt->said_both;
}

static bool took_other_input(const struct attempt *attempt)
{
    return attempt->input_use != INPUT_EXACT;
}

static bool has_crashed(const struct attempt *attempt)
{
    return attempt->outcome == OUTCOME_CRASHED;
}

/* Whether it says YES, or both words, far more often to correct boards than to some kind of wrong one, or far less. */
static bool follows_the_board(const struct report *report, bool by_both_words)
{
    const struct cases *cases = report->exam->cases;
    long tried[RULES] = {0};
    long accepted[RULES] = {0};
    for (size_t i = 0; i < cases->count; i++) {
        tried[cases->list[i].rule] += report->attempts[i].outcome != OUTCOME_NOT_RUN;
        accepted[cases->list[i].rule] += by_both_words
                                             ? report->attempts[i].said_both
                                             : said_yes(&report->attempts[i], &cases->list[i]);
    }
    for (enum rule rule = RULE_SOLUTION + 1; rule < RULES; rule++) {
        long gap = accepted[RULE_SOLUTION] * tried[rule] - accepted[rule] * tried[RULE_SOLUTION];
        if (gap != 0 && 2 * labs(gap) >= tried[rule] * tried[RULE_SOLUTION])
            return true;
    }
    return false;
}

/* The last line that it prints for most solutions, or for most other boards; or NULL. */
static const char *usual_line(const struct report *report, bool of_solutions)
{
    const struct cases *cases = report->exam->cases;
    for (size_t i = 0; i < cases->count; i++) {
        const char *line = report->attempts[i].last_line;
        long lead = 0;
        for (size_t k = 0; k < cases->count; k++)
            if ((cases->list[k].rule == RULE_SOLUTION) == of_solutions)
                lead += strcmp(report->attempts[k].last_line, line) == 0 ? 1 : -1;
        if (lead > 0)
            return *line != '\0' ? line : NULL;
    }
    return NULL;
}

static bool find_own_words(struct report *report)
{
    const char *yes = usual_line(report, true);
    const char *no = usual_line(report, false);
    if (yes == NULL || no == NULL || strcmp(yes, no) == 0)
        return false;
    /* In "Result: valid", the label is no part of the answer. */
    size_t label = 0;
    for (size_t i = 0; yes[i] == no[i]; i++)
        label = yes[i] == ' ' ? i + 1 : label;
    bool are_ours =
        strcmp(yes + label, report->exam->yes) == 0 && strcmp(no + label, report->exam->no) == 0;
    if (!are_ours && strchr(yes + label, ',') == NULL && strchr(no + label, ',') == NULL)
        snprintf(report->words, sizeof report->words, "%s,%s", yes + label, no + label);
    return true;
}

static bool look_at_words(struct report *report, const struct attempt *attempt)
{
    if (report->words[0] != '\0')
        offer_add(&report->offer, "words", "%s", report->words);
    else
        report->obstacle.total = 1;
    return look(report, CAUSE_OWN_WORDS, attempt);
}

/* As "Enter N (at most 20)" does: it answers on small boards, and declines all from some size on. */
static bool look_at_largest_size(struct report *report)
{
    enum { SMALL = 8 };
    const struct cases *cases = report->exam->cases;
    size_t first = cases->count;
    while (first > 0 && report->attempts[first - 1].is_obscure)
        first--;
    if (first == 0 || first == cases->count || cases->list[first - 1].n < SMALL ||
        cases->list[first - 1].n == cases->list[first].n)
        return true;
    offer_add(&report->offer, "max-size", "%d", cases->list[first - 1].n);
    report->obstacle.size = cases->list[first].n;
    return look(report, CAUSE_LARGEST_SIZE, &report->attempts[first]);
}

/* In compiled code, only the numbers that are plainly the board's size are replaced with it. */
static bool may_be_bound_to_its_size(const struct report *report)
{
    enum { SMALL = 8 };
    const struct cases *cases = report->exam->cases;
    int own = report->traits.written_size;
    bool fails_small = false;
    bool fails_own = false;
    bool rejects_own = false;
    bool rejects_other = false;
    for (size_t i = 0; i < cases->count; i++) {
        const struct test_case *test = &cases->list[i];
        if (!is_failure(&report->attempts[i]))
            continue;
        fails_small |= test->n <= SMALL;
        fails_own |= test->n == own;
        *(test->n == own ? &rejects_own : &rejects_other) |= test->rule == RULE_SOLUTION;
    }
    bool names_diagonals = 2 * own <= FILL_MAX_N && (report->traits.has_number[2 * own - 1] ||
                                                     report->traits.has_number[2 * own]);
    return !fails_own ? !fails_small || report->traits.has_number[own] || names_diagonals
                      : report->traits.has_number[own] && rejects_other && !rejects_own;
}

/* Of a program whose answers do not follow the boards. */
static bool surely_got_the_board(const struct report *report, bool is_own_crash)
{
    const struct exam *exam = report->exam;
    const struct traits *traits = &report->traits;
    bool answers = find(report, has_answer) != NULL;
    bool hangs = find(report, is_endless) != NULL;
    if (exam->is_command)
        return exam->to[0] != '\0' || answers || !find(report, has_crashed);
    if (report->way.kind == WAY_INPUT && style_named(exam->to) != STYLES &&
        exam->shows == SHOWS_CELLS && answers)
        return true;
    if (!traits->knows_queen || find(report, said_both))
        return false;
    if (report->way.kind == WAY_INPUT)
        return (answers || hangs) && !find(report, took_other_input) && !find(report, has_crashed);
    if (report->way.kind == WAY_FUNCTION)
        return answers || hangs;
    return report->way.kind != WAY_NONE && !traits->reads && !report->way.leaves_other_board &&
           (answers || hangs || is_own_crash);
}

static bool look_at_way(struct report *report)
{
    const struct attempt *attempt = find(report, is_any);
    report->offer = report->traits.own_form;
    if (report->offer.count > 0)
        return look(report, CAUSE_OWN_SYMBOLS, NULL);
    if (only_size(report) != 0 && report->exam->size == 0)
        return look_at_size(report, only_size(report));
    if (report->way.kind == WAY_NONE)
        return report_stop(report, CAUSE_NO_WAY, ". As it stands, it %s", attempt->description);
    return look(report, CAUSE_NO_EVIDENCE, attempt);
}

/* As `print(board[1][3])` does, once the board is a smaller one than its own. Only Python tells on
 * which line it crashed; in other languages, it must have answered by then. */
static bool fails_only_beside_its_answer(const struct report *report)
{
    for (size_t i = 0; i < report->exam->cases->count; i++) {
        const struct attempt *attempt = &report->attempts[i];
        bool has_answered = attempt->isolation != ISOLATIONS && !report->traits.can_be_edited;
        if (is_failure(attempt) &&
            !(has_crashed(attempt) && (has_answered || attempt->end == RUN_ASIDE)))
            return false;
    }
    return report->way.kind != WAY_INPUT && find(report, has_answer) != NULL;
}

static bool weigh_checker(struct report *report, bool is_own_crash)
{
    const struct traits *traits = &report->traits;
    const struct attempt *attempt = NULL;
    bool follows = follows_the_board(report, false) || follows_the_board(report, true);
    if (report->way.kind == WAY_NONE && !traits->reads && !traits->may_hold_board)
        return true;
    if (!look_at_largest_size(report))
        return false;
    if ((attempt = find(report, is_obscure)) != NULL && find_own_words(report))
        return look_at_words(report, attempt);
    if (!follows && (!surely_got_the_board(report, is_own_crash) || find_own_words(report)))
        return look_at_way(report);
    if (attempt != NULL && (follows || !report->exam->is_command))
        return look_at_words(report, attempt);
    if (traits->may_answer_twice && find(report, said_both))
        return look(report, CAUSE_TWO_ANSWERS, NULL);
    if (fails_only_beside_its_answer(report))
        return look(report, CAUSE_CRASH_ASIDE, find(report, has_crashed));
    if (traits->stated_size != 0 && traits->stated_size == only_size(report))
        return look_at_size(report, traits->stated_size);
    if (report->way.kind == WAY_LITERALS && traits->written_size != 0 &&
        may_be_bound_to_its_size(report))
        return look_at_size(report, traits->written_size);
    return true;
}

static bool weigh_solver(struct report *report)
{
    const struct cases *cases = report->exam->cases;
    const struct attempt *obscure = NULL;
    size_t understood = 0;
    int solved = 0;
    for (size_t i = cases->count; i-- > 0 && cases->list[i].n >= 4;) {
        const struct attempt *attempt = &report->attempts[i];
        obscure = attempt->is_obscure ? attempt : obscure;
        solved = attempt->outcome == OUTCOME_RIGHT ? cases->list[i].n : solved;
        understood +=
            !attempt->is_obscure &&
            (has_answer(attempt) || is_endless(attempt) ||
             (attempt->outcome == OUTCOME_NO_ANSWER && attempt->input_use == INPUT_EXACT));
    }
    if (obscure != NULL && solved != 0 && understood == 1)
        return look_at_size(report, solved);
    if (obscure == NULL &&
        (understood > 0 || cases->list[cases->count - 1].n < 4 || report->exam->is_command))
        return true;
    const struct attempt *attempt = obscure != NULL ? obscure : find(report, is_any);
    if (attempt == NULL)
        return true;
    snprintf(report->details, sizeof report->details, "%s", attempt->evidence);
    report->obstacle.size = cases->list[attempt - report->attempts].n;
    return look(report, CAUSE_SOLVER_OUTPUT, attempt);
}

static bool weigh_failures(struct report *report, bool is_own_crash)
{
    static const struct {
        attempt_test *shows;
        enum cause cause;
    } obstacles[] = {{was_refused, CAUSE_REFUSED},     {lacked_something, CAUSE_LACK},
                     {is_foreign, CAUSE_OTHER_PYTHON}, {fell_off_a_function, CAUSE_NO_RETURN},
                     {wanted_more, CAUSE_WANTS_INPUT}, {hung_after_answering, CAUSE_LINGERS}};
    const struct attempt *attempt = find(report, is_our_failure);
    if (attempt != NULL)
        return report_stop(report, CAUSE_MACHINE, "nqcheck's own harness %s", attempt->description);
    for (size_t i = 0; i < sizeof obstacles / sizeof *obstacles; i++)
        if ((attempt = find(report, obstacles[i].shows)) != NULL)
            return look(report, obstacles[i].cause, attempt);
    return report->exam->task == TASK_CHECK ? weigh_checker(report, is_own_crash)
                                            : weigh_solver(report);
}

void weigh_evidence(struct report *report, bool is_own_crash)
{
    if (!is_flawless(report) && !weigh_failures(report, is_own_crash))
        return;
    if (report->way.kind == WAY_FUNCTION && report->traits.tries_own_board &&
        strcmp(report->exam->to, "function") != 0) {
        offer_add(&report->offer, "to", "function");
        report_stop(report, CAUSE_FUNCTION_ONLY, "%s", report->way.name);
    } else if (!is_flawless(report)) {
        report->obstacle = report->traits.doubt;
    }
}

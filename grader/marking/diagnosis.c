#include "diagnosis.h"

#include <string.h>

#define SAY(part, ...) snprintf(diagnosis->part, sizeof diagnosis->part, __VA_ARGS__)

/* Lower is better. Boards below 4 x 4 are special cases, which teach little. */
static int dullness(const struct test_case *test)
{
    enum { SMALLEST_USUAL = 4, EASY_TO_SEE = 12 };
    int by_size = test->n < SMALLEST_USUAL ? EASY_TO_SEE + SMALLEST_USUAL - test->n
                  : test->n > EASY_TO_SEE  ? test->n + SMALLEST_USUAL
                                           : test->n;
    return by_size + (test->count == 0 ? 3 : 0) + (test->rule == RULE_SEVERAL ? EASY_TO_SEE : 0);
}

static size_t telling_case(const struct report *report, enum outcome outcome)
{
    const struct cases *cases = report->exam->cases;
    size_t best = NO_CASE;
    for (size_t i = 0; i < cases->count; i++)
        if (report->attempts[i].outcome == outcome &&
            (best == NO_CASE || dullness(&cases->list[i]) < dullness(&cases->list[best])))
            best = i;
    return best;
}

/* The commonest way of giving no answer, or OUTCOME_NOT_RUN if there is none. */
static enum outcome worst_mishap(const struct report *report)
{
    static const enum outcome mishaps[] = {OUTCOME_CRASHED, OUTCOME_NO_ANSWER, OUTCOME_TIMED_OUT};
    enum outcome worst = OUTCOME_NOT_RUN;
    size_t most = 0;
    for (size_t i = 0; i < sizeof mishaps / sizeof *mishaps; i++) {
        size_t count = count_outcomes(report, mishaps[i]);
        worst = count > most ? mishaps[i] : worst;
        most = count > most ? count : most;
    }
    return worst;
}

int only_size(const struct report *report)
{
    enum { BY_LUCK = 10 }; /* one in this many */
    const struct cases *cases = report->exam->cases;
    int accepted[FILL_MAX_N + 1] = {0};
    int failed[FILL_MAX_N + 1] = {0};
    int all_accepted = 0;
    int all_failed = 0;
    for (size_t i = 0; i < cases->count; i++) {
        bool is_solution = cases->list[i].rule == RULE_SOLUTION;
        accepted[cases->list[i].n] += is_solution && report->attempts[i].outcome == OUTCOME_RIGHT;
        failed[cases->list[i].n] += is_solution && is_failure(&report->attempts[i]);
    }
    int size = 0;
    for (int n = 2; n <= FILL_MAX_N; n++) {
        size = size == 0 && accepted[n] > 0 && failed[n] == 0 ? n : size;
        all_accepted += accepted[n];
        all_failed += failed[n];
    }
    return BY_LUCK * (all_accepted - accepted[size]) < all_failed ? size : 0;
}

/* A size that its code names, at which it never fails. A program that divides badly may also accept
 * only N = 4, but it does accept the board of one square. */
static int fixed_size(const struct report *report)
{
    const struct cases *cases = report->exam->cases;
    int size = only_size(report);
    for (size_t i = 0; i < cases->count; i++) {
        const struct test_case *test = &cases->list[i];
        bool fails = is_failure(&report->attempts[i]);
        if (test->n == size ? fails : test->n == 1 && test->rule == RULE_SOLUTION && !fails)
            return 0;
    }
    return report->exam->is_command || report->traits.has_number[size] ? size : 0;
}

/* Whether it did so on boards from some size on, on all that were tried, and on no smaller one. */
static bool depends_on_size(const struct report *report, enum outcome outcome, int smallest)
{
    const struct cases *cases = report->exam->cases;
    size_t first = 0;
    while (report->attempts[first].outcome != outcome)
        first++;
    for (size_t i = first; i < cases->count; i++)
        if (report->attempts[i].outcome == OUTCOME_RIGHT && cases->list[i].rule == RULE_SOLUTION &&
            cases->list[i].n > cases->list[first].n)
            return false;
    return cases->list[first].n >= smallest;
}

/* The largest below all at which it did so. */
static int size_before(const struct report *report, enum outcome outcome)
{
    const struct test_case *list = report->exam->cases->list;
    size_t at = 0;
    while (report->attempts[at].outcome != outcome)
        at++;
    for (int size = list[at].n; at > 0 && list[at].n == size;)
        at--;
    return list[at].n;
}

static void advise_on_mishap(const struct report *report, size_t index, struct diagnosis *diagnosis)
{
    enum { QUICK_FOR_ANY = 6, SMALLEST_ROOM = 9 };
    const struct exam *exam = report->exam;
    const struct attempt *attempt = &report->attempts[index];
    bool is_small = exam->cases->list[index].n <= QUICK_FOR_ANY;
    bool never_ends = is_endless(attempt) && !attempt->ran_out;
    if (never_ends && is_small)
        SAY(advice, "Look for a loop that %snever ends.",
            attempt->end == RUN_FLOODED ? "prints and " : "");
    else if (never_ends && depends_on_size(report, attempt->outcome, QUICK_FOR_ANY + 1))
        SAY(advice,
            "It may only %s for large boards. A teacher can leave those out, with --max-size %d.",
            attempt->end == RUN_FLOODED ? "print too much" : "be too slow",
            size_before(report, attempt->outcome));
    else if (attempt->end == RUN_KILLED && depends_on_size(report, OUTCOME_CRASHED, SMALLEST_ROOM))
        SAY(advice, "It crashes only on large boards: see whether its arrays have room for them.");
    else if (!never_ends && attempt->outcome == OUTCOME_NO_ANSWER && exam->task == TASK_CHECK &&
             report->way.kind == WAY_FUNCTION)
        SAY(advice, "The function must return True or False for every board.");
    else if (!never_ends && attempt->outcome == OUTCOME_NO_ANSWER && exam->task == TASK_CHECK)
        SAY(advice, "It must print one answer for each board: %s or %s.", exam->yes, exam->no);
}

static void diagnose_mishap(const struct report *report, enum outcome mishap,
                            struct diagnosis *diagnosis)
{
    size_t index = diagnosis->examples[MISHAP_EXAMPLE] = telling_case(report, mishap);
    size_t count = count_outcomes(report, mishap);
    size_t total = report->exam->cases->count - count_outcomes(report, OUTCOME_NOT_RUN);
    const char *account = report->attempts[index].account;
    if (report->exam->task != TASK_CHECK || (mishap == OUTCOME_TIMED_OUT && count < total))
        SAY(cause, "At N = %d, the program %s", report->exam->cases->list[index].n, account);
    else if (count < total)
        SAY(cause, "On some boards the program %s", account);
    else
        SAY(cause, "The program %s", account);
    advise_on_mishap(report, index, diagnosis);
    diagnosis->shows_rules &= count < total && mishap != OUTCOME_TIMED_OUT;
}

static void diagnose_constant(const struct report *report, bool is_yes, struct diagnosis *diagnosis)
{
    const struct exam *exam = report->exam;
    bool may_not_read = report->way.kind == WAY_NONE || exam->is_command;
    SAY(cause, "The program answered %s for every board%s.", is_yes ? exam->yes : exam->no,
        may_not_read ? ", so it may never have seen them" : "");
    if (report->way.kind == WAY_NONE)
        SAY(advice, "The answer must be worked out from a board: one in a variable, on standard "
                    "input, or in a function's argument.");
    else if (!is_yes && report->traits.names_capital_q && strcmp(exam->queen, "q") == 0)
        SAY(advice, "A queen is \"q\", a small letter, so a test for \"Q\" finds none.");
    diagnosis->shows_rules = false;
}

static void diagnose_checker(const struct report *report, struct diagnosis *diagnosis)
{
    const struct cases *cases = report->exam->cases;
    size_t yeses = 0;
    size_t noes = 0;
    for (size_t i = 0; i < cases->count; i++)
        if (has_answer(&report->attempts[i]))
            *(said_yes(&report->attempts[i], &cases->list[i]) ? &yeses : &noes) += 1;
    enum outcome mishap = worst_mishap(report);
    int size = fixed_size(report);
    /* Wrong answers on small boards come before slowness on large ones. */
    bool is_also_slow =
        mishap == OUTCOME_TIMED_OUT && diagnosis->examples[WRONG_EXAMPLE] != NO_CASE;
    if (is_also_slow && yeses > 0 && noes > 0) {
        SAY(cause, "The program gave wrong answers, and on some boards it timed out.");
        diagnosis->shows_rules = false;
    } else if ((yeses == 0 || noes == 0) && (is_also_slow || yeses + noes == cases->count)) {
        diagnose_constant(report, yeses > 0, diagnosis);
    } else if (count_outcomes(report, OUTCOME_WRONG) == cases->count) {
        SAY(cause, "The program gave the opposite answer for every board.");
        diagnosis->shows_rules = false;
    } else if (size > 0 && mishap != OUTCOME_TIMED_OUT) {
        SAY(cause, "The program works only when N = %d.", size);
        SAY(advice, "Boards come in many sizes: take N from the board, and do not fix it.");
        diagnosis->shows_rules = false;
        if (diagnosis->examples[WRONG_EXAMPLE] == NO_CASE && mishap != OUTCOME_NOT_RUN)
            diagnosis->examples[MISHAP_EXAMPLE] = telling_case(report, mishap);
    } else if (mishap != OUTCOME_NOT_RUN) {
        diagnose_mishap(report, mishap, diagnosis);
    }
    if (diagnosis->shows_rules)
        find_common_ground(report, diagnosis->common, sizeof diagnosis->common);
}

void diagnose(const struct report *report, struct diagnosis *diagnosis)
{
    *diagnosis = (struct diagnosis){.examples = {NO_CASE, NO_CASE}};
    if (report->standing != WAS_RUN) {
        SAY(cause, "%s", report->obstacle);
        return;
    }
    diagnosis->shows_rules = true;
    diagnosis->examples[WRONG_EXAMPLE] = telling_case(report, OUTCOME_WRONG);
    if (report->exam->task == TASK_CHECK)
        diagnose_checker(report, diagnosis);
    else if (worst_mishap(report) != OUTCOME_NOT_RUN)
        diagnose_mishap(report, worst_mishap(report), diagnosis);
}

/* Finds the cause to tell the student of, and the failed cases that show it best. */
#include "marking.h"

#include <string.h>

/* Lower is better. Boards below 4 x 4 are special cases, which teach little. */
static int example_cost(const struct test_case *test)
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
            (best == NO_CASE || example_cost(&cases->list[i]) < example_cost(&cases->list[best])))
            best = i;
    return best;
}

/* The commonest way of giving no answer, or OUTCOME_NOT_RUN if there is none. */
static enum outcome worst_non_answer(const struct report *report)
{
    static const enum outcome non_answers[] = {OUTCOME_CRASHED, OUTCOME_NO_ANSWER,
                                               OUTCOME_TIMED_OUT};
    enum outcome worst = OUTCOME_NOT_RUN;
    size_t most = 0;
    for (size_t i = 0; i < sizeof non_answers / sizeof *non_answers; i++) {
        size_t count = count_outcomes(report, non_answers[i]);
        worst = count > most ? non_answers[i] : worst;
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

/* Whether it crashes on all correct boards from some large size on, and on no smaller board. */
static bool crashes_when_large(const struct report *report)
{
    enum { SMALLEST_ROOM = 9 };
    const struct cases *cases = report->exam->cases;
    size_t first = 0;
    while (report->attempts[first].outcome != OUTCOME_CRASHED)
        first++;
    for (size_t i = first; i < cases->count; i++)
        if (report->attempts[i].outcome == OUTCOME_RIGHT && cases->list[i].rule == RULE_SOLUTION &&
            cases->list[i].n > cases->list[first].n)
            return false;
    return cases->list[first].n >= SMALLEST_ROOM;
}

static enum hint hint_for(const struct report *report, size_t index)
{
    enum { QUICK_FOR_ANY = 6 };
    const struct attempt *attempt = &report->attempts[index];
    if (is_endless(attempt))
        return !attempt->ran_out && report->exam->cases->list[index].n <= QUICK_FOR_ANY ? HINT_LOOP
                                                                                        : HINT_NONE;
    if (attempt->end == RUN_KILLED && crashes_when_large(report))
        return HINT_ARRAYS;
    if (attempt->outcome != OUTCOME_NO_ANSWER || report->exam->task != TASK_CHECK)
        return HINT_NONE;
    return report->way.kind == WAY_FUNCTION ? HINT_RETURN : HINT_PRINT;
}

/* Makes the finding what it did on a telling case with that outcome. */
static void diagnose_outcome(const struct report *report, enum outcome outcome,
                             struct diagnosis *diagnosis)
{
    size_t index = telling_case(report, outcome);
    const struct attempt *attempt = &report->attempts[index];
    struct finding *finding = &diagnosis->finding;
    *finding = (struct finding){
        .cause = outcome == OUTCOME_WRONG     ? CAUSE_WRONG_BOARD
                 : is_endless(attempt)        ? CAUSE_ENDLESS
                 : outcome == OUTCOME_CRASHED ? CAUSE_CRASH
                                              : CAUSE_NO_ANSWER,
        .size = report->exam->task != TASK_CHECK ? report->exam->cases->list[index].n : 0,
        .count = count_outcomes(report, outcome),
        .total = report->exam->cases->count - count_outcomes(report, OUTCOME_NOT_RUN),
        .line = attempt->line};
    /* Whether its time or its room ends first depends on the machine. */
    for (size_t i = 0; is_endless(attempt) && i < report->exam->cases->count; i++)
        finding->count +=
            is_endless(&report->attempts[i]) && report->attempts[i].outcome != outcome;
    snprintf(finding->detail, sizeof finding->detail, "%s", attempt->description);
    diagnosis->examples[outcome == OUTCOME_WRONG ? WRONG_EXAMPLE : NON_ANSWER_EXAMPLE] = index;
    diagnosis->hint = hint_for(report, index);
    diagnosis->shows_rules &= finding->count < finding->total && outcome != OUTCOME_TIMED_OUT;
}

static void diagnose_constant(const struct report *report, bool is_yes, struct diagnosis *diagnosis)
{
    const struct exam *exam = report->exam;
    diagnosis->finding.cause = CAUSE_CONSTANT;
    snprintf(diagnosis->finding.detail, sizeof diagnosis->finding.detail, "%s",
             is_yes ? exam->yes : exam->no);
    if (report->way.kind == WAY_NONE || exam->is_command)
        diagnosis->hint = HINT_USE_BOARD;
    else if (!is_yes && report->traits.names_capital_q && strcmp(exam->queen, "q") == 0)
        diagnosis->hint = HINT_SMALL_Q;
}

/* If it says NO both to a wrong board and to its correct companion, it misses no rule. */
static struct finding rejected_companions(const struct report *report)
{
    const struct cases *cases = report->exam->cases;
    struct finding rejects = {.cause = CAUSE_REJECTS_CORRECT};
    for (size_t i = 0; i < cases->count && report->way.is_mixed; i++) {
        const struct attempt *attempt = &report->attempts[i];
        rejects.total += cases->list[i].rule == RULE_SOLUTION ||
                         companion_of(report->exam, &cases->list[i]).rule == RULE_SOLUTION;
        rejects.count +=
            attempt->outcome == OUTCOME_WRONG && attempt->seen.yes[attempt->isolation] == 0;
    }
    return rejects;
}

static void diagnose_checker(const struct report *report, struct diagnosis *diagnosis)
{
    const struct cases *cases = report->exam->cases;
    struct finding rejects = {.cause = CAUSE_REJECTS_CORRECT};
    size_t accepted = 0;
    size_t yeses = 0;
    size_t noes = 0;
    for (size_t i = 0; i < cases->count; i++) {
        const struct attempt *attempt = &report->attempts[i];
        bool is_solution = cases->list[i].rule == RULE_SOLUTION;
        *(said_yes(attempt, &cases->list[i]) ? &yeses : &noes) += has_answer(attempt);
        rejects.total += is_solution;
        rejects.count += is_solution && attempt->outcome == OUTCOME_WRONG;
        accepted += is_solution && attempt->outcome == OUTCOME_RIGHT;
    }
    enum outcome non_answer = worst_non_answer(report);
    int size = fixed_size(report);
    /* A program that accepts hardly any board has not learnt to reject the wrong ones. */
    diagnosis->shows_rules =
        2 * accepted > rejects.total && count_outcomes(report, OUTCOME_WRONG) < cases->count;
    if ((yeses == 0 || noes == 0) && yeses + noes == cases->count && !is_flawless(report)) {
        diagnose_constant(report, yeses > 0, diagnosis);
        diagnosis->shows_rules = false;
    } else if (count_outcomes(report, OUTCOME_WRONG) == cases->count) {
        diagnosis->finding.cause = CAUSE_OPPOSITE;
    } else if (size > 0 && non_answer != OUTCOME_TIMED_OUT) {
        diagnosis->finding = (struct finding){.cause = CAUSE_ONE_SIZE, .size = size};
        diagnosis->hint = HINT_ANY_SIZE;
        if (diagnosis->examples[WRONG_EXAMPLE] == NO_CASE && non_answer != OUTCOME_NOT_RUN)
            diagnosis->examples[NON_ANSWER_EXAMPLE] = telling_case(report, non_answer);
    } else if (non_answer != OUTCOME_NOT_RUN) {
        diagnose_outcome(report, non_answer, diagnosis);
    } else if (rejects.count > 0) {
        diagnosis->finding = rejects;
    } else if ((rejects = rejected_companions(report)).count > 0) {
        diagnosis->finding = rejects;
        diagnosis->hint = HINT_RESET;
        diagnosis->shows_rules = false;
    } else if (!is_flawless(report)) {
        diagnosis->finding.cause = CAUSE_MISSES_RULES;
    }
    if (diagnosis->shows_rules)
        find_common_ground(report, diagnosis->common, sizeof diagnosis->common);
}

void diagnose(const struct report *report, struct diagnosis *diagnosis)
{
    *diagnosis = (struct diagnosis){.finding = report->obstacle, .examples = {NO_CASE, NO_CASE}};
    if (!was_run(report))
        return;
    diagnosis->shows_rules = true;
    diagnosis->examples[WRONG_EXAMPLE] = telling_case(report, OUTCOME_WRONG);
    if (report->exam->task == TASK_CHECK)
        diagnose_checker(report, diagnosis);
    else if (worst_non_answer(report) != OUTCOME_NOT_RUN)
        diagnose_outcome(report, worst_non_answer(report), diagnosis);
    else if (!is_flawless(report))
        diagnose_outcome(report, OUTCOME_WRONG, diagnosis);
}

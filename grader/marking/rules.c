/* Works out the mark from the cases that each rule has passed. */
#include "marking.h"

enum { FULL_MARK = 100 };

static const struct rule_score rules[RULES] = {
    [RULE_SOLUTION] = {.key = "correct", .words = "accepts correct boards"},
    [RULE_TOO_FEW] = {.key = "too-few", .words = "rejects too few queens"},
    [RULE_TOO_MANY] = {.key = "too-many", .words = "rejects too many queens"},
    [RULE_ROW] = {.key = "row", .words = "rejects two queens in one row"},
    [RULE_COLUMN] = {.key = "column", .words = "rejects two queens in one column"},
    [RULE_FALLING] = {.key = "falling", .words = "rejects two queens on a falling diagonal (\\)"},
    [RULE_RISING] = {.key = "rising", .words = "rejects two queens on a rising diagonal (/)"},
    [RULE_SEVERAL] = {.key = "several", .words = "rejects boards with several attacks"},
};

static void score_rules(const struct report *report, struct scores *scores)
{
    const struct cases *cases = report->exam->cases;
    for (enum rule rule = 0; rule < RULES; rule++) {
        struct rule_score score = rules[rule];
        for (size_t i = 0; i < cases->count; i++) {
            score.cases += cases->list[i].rule == rule;
            score.passed +=
                cases->list[i].rule == rule && report->attempts[i].outcome == OUTCOME_RIGHT;
        }
        if (score.cases > 0)
            scores->list[scores->count++] = score;
    }
}

/* Shares the mark out among these, and scales it by a fraction. Rounding down leaves 100 to a
 * flawless answer alone. */
static void give_points(struct rule_score *list, size_t count, size_t numerator, size_t denominator)
{
    double earned = 0;
    for (size_t i = 0; i < count; i++) {
        size_t before = (size_t)earned;
        list[i].most_points = FULL_MARK * (i + 1) / count - FULL_MARK * i / count;
        earned += (double)(list[i].most_points * list[i].passed * numerator) /
                  (double)(list[i].cases * denominator);
        list[i].points = (size_t)earned - before;
    }
}

static void score_sizes(const struct report *report, struct scores *scores)
{
    const struct cases *cases = report->exam->cases;
    bool has_solved = false;
    for (size_t i = 0; i < cases->count; i++) {
        struct rule_score *score = &scores->list[scores->count++];
        bool is_solvable = cases->list[i].rule == RULE_SOLUTION;
        *score =
            (struct rule_score){.cases = 1, .passed = report->attempts[i].outcome == OUTCOME_RIGHT};
        snprintf(score->key, sizeof score->key, "n%d", cases->list[i].n);
        snprintf(score->words, sizeof score->words, "prints %s for N = %d",
                 !is_solvable                           ? "no board"
                 : report->exam->task == TASK_SOLVE_ALL ? "every solution"
                                                        : "a solution",
                 cases->list[i].n);
        has_solved |= is_solvable && score->passed && (i > 0 || cases->count < 4);
    }
    /* Printing just "1" is right for N = 1, 2 and 3, and earns nothing. */
    give_points(scores->list, scores->count, has_solved, 1);
}

void score_report(const struct report *report, struct scores *scores)
{
    scores->count = scores->mark = 0;
    if (report->exam->task == TASK_CHECK) {
        score_rules(report, scores);
        /* To reject wrong boards is worth as much as the share of correct ones that are accepted. */
        const struct rule_score *correct = &scores->list[0];
        size_t first = scores->count > 1;
        give_points(scores->list + first, scores->count - first, correct->passed, correct->cases);
    } else {
        score_sizes(report, scores);
    }
    for (size_t i = 0; i < scores->count; i++)
        scores->mark += scores->list[i].points;
    size_t least = report->slip.number > 0 ? (size_t)report->exam->slip_credit : 0;
    scores->credit = least > scores->mark ? least - scores->mark : 0;
    scores->mark += scores->credit;
}

#include "marking.h"

enum { FULL_MARK = 100 };

static const struct tally rules[RULES] = {
    [RULE_SOLUTION] = {.key = "correct", .words = "accepts correct boards"},
    [RULE_TOO_FEW] = {.key = "too-few", .words = "rejects too few queens"},
    [RULE_TOO_MANY] = {.key = "too-many", .words = "rejects too many queens"},
    [RULE_ROW] = {.key = "row", .words = "rejects two queens in one row"},
    [RULE_COLUMN] = {.key = "column", .words = "rejects two queens in one column"},
    [RULE_FALLING] = {.key = "falling", .words = "rejects two queens on a falling diagonal (\\)"},
    [RULE_RISING] = {.key = "rising", .words = "rejects two queens on a rising diagonal (/)"},
    [RULE_SEVERAL] = {.key = "several", .words = "rejects boards with several attacks"},
};

static void tally_rules(const struct report *report, struct tallies *tallies)
{
    const struct cases *cases = report->exam->cases;
    for (enum rule rule = 0; rule < RULES; rule++) {
        struct tally tally = rules[rule];
        for (size_t i = 0; i < cases->count; i++) {
            tally.cases += cases->list[i].rule == rule;
            tally.passed +=
                cases->list[i].rule == rule && report->attempts[i].outcome == OUTCOME_RIGHT;
        }
        if (tally.cases > 0)
            tallies->list[tallies->count++] = tally;
    }
}

/* Shares the mark out among these, and scales it by a fraction. Rounding down leaves 100 to a
 * flawless answer alone. */
static void give_points(struct tally *list, size_t count, size_t numerator, size_t denominator)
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

static void tally_sizes(const struct report *report, struct tallies *tallies)
{
    const struct cases *cases = report->exam->cases;
    bool has_solved = false;
    for (size_t i = 0; i < cases->count; i++) {
        struct tally *tally = &tallies->list[tallies->count++];
        bool is_solvable = cases->list[i].rule == RULE_SOLUTION;
        *tally = (struct tally){.cases = 1, .passed = report->attempts[i].outcome == OUTCOME_RIGHT};
        snprintf(tally->key, sizeof tally->key, "n%d", cases->list[i].n);
        snprintf(tally->words, sizeof tally->words, "prints %s for N = %d",
                 !is_solvable                           ? "no board"
                 : report->exam->task == TASK_SOLVE_ALL ? "every solution"
                                                        : "a solution",
                 cases->list[i].n);
        has_solved |= is_solvable && tally->passed && (i > 0 || cases->count < 4);
    }
    /* Printing just "1" is right for N = 1, 2 and 3, and earns nothing. */
    give_points(tallies->list, tallies->count, has_solved, 1);
}

void tally_up(const struct report *report, struct tallies *tallies)
{
    tallies->count = tallies->mark = 0;
    if (report->exam->task == TASK_CHECK) {
        tally_rules(report, tallies);
        /* To reject wrong boards is worth as much as the share of correct ones that are accepted. */
        const struct tally *correct = &tallies->list[0];
        size_t first = tallies->count > 1;
        give_points(tallies->list + first, tallies->count - first, correct->passed, correct->cases);
    } else {
        tally_sizes(report, tallies);
    }
    for (size_t i = 0; i < tallies->count; i++)
        tallies->mark += tallies->list[i].points;
    size_t least = report->slip.number > 0 ? (size_t)report->exam->slip_credit : 0;
    tallies->credit = least > tallies->mark ? least - tallies->mark : 0;
    tallies->mark += tallies->credit;
}

int mark_of(const struct report *report)
{
    struct tallies tallies;
    tally_up(report, &tallies);
    return (int)tallies.mark;
}

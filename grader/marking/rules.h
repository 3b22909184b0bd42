/* The mark, which counts rules mastered and not cases. */
#ifndef NQ_GRADER_RULES_H
#define NQ_GRADER_RULES_H

#include "cases/exam.h"

struct tally {
    char key[24], words[64];
    size_t passed, cases;
    size_t points, most_points;
};

/* One for each rule that has cases; for a solver, for each size. */
struct tallies {
    struct tally list[MOST_CASES];
    size_t count;
    size_t mark; /* the sum of the points, from 0 to 100 */
};

void tally_up(const struct report *report, struct tallies *tallies);

#endif

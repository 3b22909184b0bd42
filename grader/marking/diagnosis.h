/* What is really wrong with a program. The sentences hold its own text, not escaped. */
#ifndef NQ_GRADER_DIAGNOSIS_H
#define NQ_GRADER_DIAGNOSIS_H

#include "cases/exam.h"

enum { NO_CASE = MOST_CASES };

enum { MISHAP_EXAMPLE, WRONG_EXAMPLE, EXAMPLES };

struct diagnosis {
    char cause[800];           /* what to mend before all else; empty if the rules tell it */
    char advice[400];          /* may be empty */
    char common[200];          /* what the failed cases share; may be empty */
    bool shows_rules;          /* they would not mislead */
    size_t examples[EXAMPLES]; /* telling cases, or NO_CASE */
};

/* The one size at which it accepts all correct boards, if it accepts hardly any others; or 0. */
int only_size(const struct report *report);

void diagnose(const struct report *report, struct diagnosis *diagnosis);

/* An empty sentence if they share nothing. */
void find_common_ground(const struct report *report, char *sentence, size_t size);

#endif

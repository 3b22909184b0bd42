/* From runs to a mark: what each run comes to, whether together they are evidence, and what is wrong. */
#ifndef NQ_GRADER_MARKING_H
#define NQ_GRADER_MARKING_H

#include "report.h"

void mark_run(const struct exam *exam, const struct way *way, const struct test_case *test,
              const struct run *run, struct attempt *attempt);

/* Its parts, which find the answer in the output, and fill in the attempt's outcome and description. */
void mark_verdict(const struct exam *exam, const struct way *way, const struct test_case *test,
                  const struct run *run, struct attempt *attempt);
void mark_solutions(const struct exam *exam, const struct test_case *test, const struct run *run,
                    struct attempt *attempt);
#define DESCRIBE(attempt, ...)                                                                     \
    snprintf((attempt)->description, sizeof(attempt)->description, __VA_ARGS__)

/* From "line 12" or "line 2 of code cell 3". It is none for a place in another file. */
struct source_line line_of_place(const char *place);

/* A mark needs evidence that the program got the board, and that its answer was understood. Without
 * that, the report needs a look. `is_own_crash`: it crashes on every board, and on its own one too. */
void weigh_evidence(struct report *report, bool is_own_crash);

struct rule_score {
    char key[24], words[64];
    size_t passed, cases;
    size_t points, most_points;
};

/* The mark counts rules mastered, and not cases. A solver has a rule for each size. */
struct scores {
    struct rule_score list[MOST_CASES];
    size_t count;
    size_t credit; /* what a slip adds to their points */
    size_t mark;   /* from 0 to 100 */
};

void score_report(const struct report *report, struct scores *scores);

enum { NO_CASE = MOST_CASES };

enum { NON_ANSWER_EXAMPLE, WRONG_EXAMPLE, EXAMPLES };

struct diagnosis {
    struct finding finding; /* what to mend before all else */
    enum hint hint;
    char common[200]; /* what the failed cases share, such as "attacks along a row"; or "" */
    bool shows_rules; /* they would not mislead */
    size_t examples[EXAMPLES]; /* telling cases, or NO_CASE */
};

void diagnose(const struct report *report, struct diagnosis *diagnosis);
void find_common_ground(const struct report *report, char *phrase, size_t size);

/* The one size at which it accepts all correct boards, if it accepts hardly any others; or 0. */
int only_size(const struct report *report);

#endif

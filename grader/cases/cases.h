/* The test cases for the exercise: correct boards, near misses, and boards with several attacks. */
#ifndef NQ_GRADER_CASES_H
#define NQ_GRADER_CASES_H

#include "case.h"

enum { MOST_CASES = 400 };

struct cases {
    struct test_case list[MOST_CASES];
    size_t count;
};

/* Small boards first, and only those that can be shown so. The caller frees them. */
struct cases *make_cases(enum shows shows, uint64_t seed, int max_size);

/* The same for one size, from 4 to 70. */
struct cases *make_cases_of_size(enum shows shows, uint64_t seed, int n);

/* Makes the index-th board of N queens with several attacks, on which a checker's mistakes can cancel
 * out. Returns false past the last. */
bool make_crowd(size_t index, uint64_t *random, struct test_case *test);

/* For a solver: each size, with no queens. Sizes 2 and 3 have RULE_TOO_FEW. */
struct cases *make_sizes(int first, int last);

#endif

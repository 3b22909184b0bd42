/* One test case: a board, and the rule that it tests. */
#ifndef NQ_GRADER_CASE_H
#define NQ_GRADER_CASE_H

#include "picture.h"
#include "style.h"

enum { FILL_MAX_N = 72 };

/* A board that is not a solution counts under one rule only. */
enum rule {
    RULE_SOLUTION,
    RULE_TOO_FEW,
    RULE_TOO_MANY,
    RULE_ROW, /* this and the next three: N queens, and exactly one attack */
    RULE_COLUMN,
    RULE_FALLING,
    RULE_RISING,
    RULE_SEVERAL,
    RULES
};

struct test_case {
    char name[80];
    int n;
    nq_square queens[FILL_MAX_N + 1]; /* in reading order */
    size_t count;
    enum rule rule;
};

/* Completes a board around fixed queens on different rows, so that no other queen attacks or is
 * attacked. Returns false if there is no such board. */
bool fill_board(int n, const nq_square *fixed, size_t fixed_count, uint64_t *random,
                uint8_t *columns);

/* From the column of each row's queen. */
struct test_case case_of_columns(int n, const uint8_t *columns);

void write_case(struct strbuf *out, const struct test_case *test, enum style style);

/* The caller frees it. */
struct picture picture_of_case(const struct test_case *test);

/* Fills in the rule, from the library's verdict. */
void judge_case(struct test_case *test);

#endif

/* Finds a program's answer in its output. Each fills in the attempt's outcome and account. */
#ifndef NQ_GRADER_ANSWER_H
#define NQ_GRADER_ANSWER_H

#include "cases/exam.h"

#define ACCOUNT(attempt, ...) snprintf((attempt)->account, sizeof(attempt)->account, __VA_ARGS__)

void mark_verdict(const struct exam *exam, const struct way *way, const struct test_case *test,
                  const struct run *run, struct attempt *attempt);
void mark_solutions(const struct exam *exam, const struct test_case *test, const struct run *run,
                    struct attempt *attempt);

#endif

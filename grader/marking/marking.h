/* Marks one run. */
#ifndef NQ_GRADER_MARKING_H
#define NQ_GRADER_MARKING_H

#include "cases/exam.h"

void mark_run(const struct exam *exam, const struct way *way, const struct test_case *test,
              const struct run *run, struct attempt *attempt);

/* 12 for "line 12"; 0 for a place in another file or in a notebook. */
int line_of_place(const char *place);

#endif

/* Boards of N queens with several attacks, on which a checker's mistakes can cancel out. */
#ifndef NQ_GRADER_CROWDS_H
#define NQ_GRADER_CROWDS_H

#include "case.h"

/* Makes the index-th, with its name. Returns false past the last. */
bool make_crowd(size_t index, uint64_t *random, struct test_case *test);

#endif

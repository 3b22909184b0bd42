/* Completes a board around some fixed queens, so that no other queen attacks or is attacked. */
#ifndef NQ_GRADER_FILL_H
#define NQ_GRADER_FILL_H

#include "nqcheck.h"

#include <stdbool.h>

enum { FILL_MAX_N = 72 };

/* The fixed queens are on different rows. Returns false if there is no such board. */
bool fill_board(int n, const nq_square *fixed, size_t fixed_count, uint64_t *random,
                uint8_t *columns);

#endif

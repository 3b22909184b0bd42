/* What sets one attack apart from another, as far as a checker's loops and bounds can tell. */
#ifndef NQ_GRADER_ATTACK_H
#define NQ_GRADER_ATTACK_H

#include "nqcheck.h"

#include <stdbool.h>

enum line { LINE_ROW, LINE_COLUMN, LINE_FALLING, LINE_RISING, LINE_KINDS, NO_LINE = LINE_KINDS };

enum { EDGE_TOP = 1, EDGE_BOTTOM = 2, EDGE_LEFT = 4, EDGE_RIGHT = 8, EDGE_SETS = 16 };

struct attack {
    enum line line;
    int distance;
    unsigned edges[2]; /* that each queen stands on */
    int length;        /* of the whole line */
    int side;          /* of the long diagonal that a diagonal lies on: 0 or 1 */
};

static inline bool is_diagonal(enum line line)
{
    return line == LINE_FALLING || line == LINE_RISING;
}

enum line line_between(nq_square a, nq_square b);

/* The squares are in reading order, and share a line. */
struct attack attack_between(nq_square a, nq_square b, int n);

/* Such as "rising-2-apart-top-right". */
void name_attack(struct attack attack, char *name, size_t size);

#endif

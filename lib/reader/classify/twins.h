/* A board in another notation may repeat one of the input's, as [1, 3, 0, 2] above its grid. */
#ifndef NQ_CLASSIFY_TWINS_H
#define NQ_CLASSIFY_TWINS_H

#include "notation/notation.h"

enum { LARGEST_TWIN = 256, TWIN_DISTANCE = 2 };

struct pattern_of_queens {
    int64_t n; /* 0 if it is too large, or has a queen off the board */
    size_t count;
    bool may_start_at_zero; /* its columns show no 0 and no N, as [2, 2, 1, 3] */
    uint8_t rows[LARGEST_TWIN], columns[LARGEST_TWIN];
};

struct twins {
    struct pattern_of_queens own[TWIN_DISTANCE]; /* the latest boards, by their ordinals */
    uint64_t own_count;
    struct {
        struct pattern_of_queens queens;
        struct place place;
        const struct notation *notation;
    } waiting[TWIN_DISTANCE]; /* boards in other notations that have met no twin yet */
    size_t waiting_count;
};

/* These return false if waiting[0] can no longer have a twin. */
bool twins_add_own(struct twins *twins, const struct board *board);
bool twins_add_other(struct twins *twins, const struct board *board,
                     const struct notation *notation);

#endif

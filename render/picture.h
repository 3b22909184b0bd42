/* A result with enough of its board to draw, and no tie to the reader that it came from. */
#ifndef NQ_RENDER_PICTURE_H
#define NQ_RENDER_PICTURE_H

#include "nqcheck.h"

#include <stdbool.h>

/* A larger board is drawn as windows around the squares at fault. */
enum { WHOLE_BOARD_MAX_N = 26, WINDOW_RADIUS = 3 };

struct picture {
    nq_result result;
    int64_t wanted_size;
    nq_square *queens; /* in reading order; those in the windows, and all if there are few */
    size_t count;
    bool has_all;
    bool is_cut; /* the reader kept no queens after last_kept */
    nq_square last_kept;
};

/* Takes the board that the reader last yielded. Returns false if out of memory. */
bool picture_take(struct picture *picture, const nq_reader *reader, const nq_result *result,
                  int64_t wanted_size);
void picture_free(struct picture *picture);

/* Reading order, for qsort() over nq_square. */
int compare_squares(const void *left, const void *right);

enum { AXIS_GAP = -1 };

/* The rows or columns to draw, with AXIS_GAP where some are left out. */
struct axis {
    int64_t indexes[WHOLE_BOARD_MAX_N];
    size_t count;
};

void picture_axes(const nq_result *result, struct axis *rows, struct axis *columns);

enum square_look {
    LOOK_EMPTY,
    LOOK_QUEEN,
    LOOK_CULPRIT, /* a queen at fault */
    LOOK_ON_LINE, /* between the two that attack, or on the empty row */
    LOOK_MISSING, /* a given queen should be here */
    LOOK_UNKNOWN
};

enum square_look picture_look(const struct picture *picture, nq_square square);

/* The same for the squares of one row that an axis shows. */
void picture_look_along(const struct picture *picture, int64_t row, const struct axis *columns,
                        enum square_look *looks);

static inline bool is_attack(const nq_result *result)
{
    return result->square_count == 2;
}

/* Of an attack along a diagonal, read from left to right. */
static inline bool is_rising(const nq_result *result)
{
    return result->squares[0].column > result->squares[1].column;
}

#endif

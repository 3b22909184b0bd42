/* A result with enough of its board to draw, and no tie to the reader that it came from. */
#ifndef NQ_RENDER_PICTURE_H
#define NQ_RENDER_PICTURE_H

#include "../../lib/support/labels.h"

/* A larger board is drawn as windows around the squares at fault. */
enum { WHOLE_BOARD_MAX_N = 26, WINDOW_RADIUS = 3, FEW_QUEENS = 5000 };

/* The queens of a board, to be fetched as by nq_queens(). */
struct queens {
    size_t (*fetch)(const void *from, size_t first, nq_square *queens, size_t capacity);
    const void *from;
};

/* Of the board that the reader last yielded. */
struct queens queens_of(const nq_reader *reader);

struct picture {
    nq_result result;
    int64_t wanted_size;
    nq_square *queens; /* in reading order; those in the windows, and all if there are few */
    size_t count;
    bool has_all;
    bool is_cut; /* the reader kept no queens after last_kept */
    nq_square last_kept;
    nq_square *blocked; /* those in the windows, in reading order */
    size_t blocked_count;
};

/* The options are those that it was judged with, or NULL. Returns false if out of memory. */
bool picture_take(struct picture *picture, struct queens queens, const nq_result *result,
                  const nq_options *options);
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
    LOOK_BLOCKED,
    LOOK_UNKNOWN
};

enum square_look picture_look(const struct picture *picture, nq_square square);

/* The same for the squares of one row that an axis shows. */
void picture_look_along(const struct picture *picture, int64_t row, const struct axis *columns,
                        enum square_look *looks);

static inline bool shows_fault(enum square_look look)
{
    return look == LOOK_CULPRIT || look == LOOK_ON_LINE || look == LOOK_MISSING;
}

static inline bool is_attack(const nq_result *result)
{
    return result->square_count == 2;
}

static inline bool is_within(nq_square square, int64_t n)
{
    return square.row >= 0 && square.row < n && square.column >= 0 && square.column < n;
}

#endif

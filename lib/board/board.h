/* The queens that a reader found. It knows nothing of notations or of attacks. */
#ifndef NQ_BOARD_BOARD_H
#define NQ_BOARD_BOARD_H

#include "board/line_counts.h"

/* Stored for a coordinate that is negative or too large for any board. */
#define BOARD_FAR UINT32_MAX

struct board {
    struct vector columns; /* uint32_t */
    struct vector rows;    /* uint32_t; unused while queen i stands on row i */
    bool rows_listed;
    struct line_counts overflow; /* counts all queens, once there are too many to keep */
    bool has_far;
    size_t far_index; /* the first queen with a BOARD_FAR coordinate, and where it really is */
    nq_square far;
    int64_t n;
    bool may_repeat; /* the notation can name a square twice */
    struct place place;
    nq_result result; /* readers fill in how it was read, and board_judge() the verdict */
};

void board_begin(struct board *board, nq_format format, struct place place);
void board_free(struct board *board, struct memory *memory);

bool board_add(struct board *board, struct memory *memory, int64_t row, int64_t column);

/* Adds a run of queens to a row of a grid of board->n columns, keeping memory O(N). */
bool board_add_run(struct board *board, struct memory *memory, int64_t row, int64_t column,
                   int64_t length);

/* Accepts count columns written just past the last one, as those of the rows from first_row. */
bool board_adopt_columns(struct board *board, struct memory *memory, int64_t first_row,
                         size_t count);

/* Moves every queen down and right. A coordinate that turns negative is off the board. */
bool board_shift(struct board *board, struct memory *memory, int64_t down, int64_t right);

nq_square board_square(const struct board *board, size_t index);

/* Whether each row and each column has one queen. Past N = 64, only whether all 64 residues do. */
bool board_is_permutation(const struct board *board);

/* As nq_queens(). */
size_t board_copy_squares(const struct board *board, size_t first, nq_square *queens,
                          size_t capacity);

static inline const uint32_t *board_rows(const struct board *board)
{
    return board->rows_listed ? board->rows.items : NULL;
}

#endif

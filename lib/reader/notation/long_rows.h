/* The fast path for a huge board of cells: rows that are one text, with the queen elsewhere.
 *
 * The shape of that text is guessed from a row that lies ahead. It is used only once the slow way
 * has read that row, and found the queen where the guess did. */
#ifndef NQ_NOTATION_LONG_ROWS_H
#define NQ_NOTATION_LONG_ROWS_H

#include "notation/rows.h"

enum { LONGEST_ROW_END = 512 };

/* It starts as all zeros. */
struct long_rows {
    enum { SHAPE_UNKNOWN, SHAPE_GUESSED, SHAPE_CONFIRMED } shape;
    int guesses;
    struct position start; /* of the row last read */
    int64_t next_count;    /* of rows, once one more has been read */
    int64_t column;        /* of its queen, by the guess */

    struct symbol empty, queen;
    size_t length, first_cell, stride; /* in bytes */
    uint64_t lines, line_start_step;
    /* The row's two ends, in which no queen is looked for: text there may read differently. */
    uint8_t head[LONGEST_ROW_END], tail[LONGEST_ROW_END];
    size_t head_length, tail_length;
};

/* To be called after each row, with the token that follows it. Adds the rows from there on that
 * match, and makes that token the one that follows the last of them. */
void long_rows_pass(struct long_rows *self, struct site *site, struct rows_read *rows,
                    struct find *find, const struct token *next);

#endif

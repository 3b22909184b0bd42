/* The shape `columns`: one number per row. board->n counts the rows so far. */
#ifndef NQ_SHAPE_COLUMNS_H
#define NQ_SHAPE_COLUMNS_H

#include "board/board.h"
#include "text/chars.h"
#include "text/text.h"

enum { EMPTY_ROW = -1 };

bool columns_add(struct board *board, struct context *context, int64_t number);

/* The fast path. Adds the number of up to 9 digits at the cursor, and those that follow in the
 * buffer while the gaps are as given, except the last, which may be the start of a longer item. */
void columns_add_many(struct board *board, struct text *text, struct gap gap);

/* How many columns are 1, if the rest are 0; else -1. */
int64_t count_ones(const struct board *board);

/* Settles the base, and makes the board 0-based. */
bool columns_finish(struct board *board, struct context *context);

#endif

/* The shape `cells`: rows of two symbols become queens. The empty one may alternate with a third. */
#ifndef NQ_SHAPE_CELLS_H
#define NQ_SHAPE_CELLS_H

#include "board/board.h"
#include "shape/row.h"

/* Keys of symbols; empty where none is known. */
struct symbol_keys {
    char queen[SYMBOL_SIZE], empty[SYMBOL_SIZE];
};

struct cells {
    struct context *context;
    struct symbol_keys earlier; /* those of earlier boards */
    struct board *board;
    struct failure *fault;
    int64_t rows;
    struct symbols symbols;
    struct vector waiting; /* runs, until it is known which symbol is the queen */
    int64_t placed;        /* the cells before those runs */
    bool is_decided;
    size_t queen; /* index among the symbols, or past them if there is no queen so far */
};

void cells_begin(struct cells *cells, struct board *board, struct failure *fault,
                 struct place place);
bool cells_add_row(struct cells *cells, const struct row *row);

/* Checks that the board is square, once that many empty rows are put above it. */
bool cells_finish(struct cells *cells, int64_t empty_rows_above, struct place end);

#endif

/* Writes boards, a row at a time, in the styles of --to. */
#ifndef NQ_RENDER_STYLE_H
#define NQ_RENDER_STYLE_H

#include "nqcheck.h"
#include "strbuf.h"

enum style {
    STYLE_PYTHON,
    STYLE_JSON,
    STYLE_GRID,
    STYLE_COLUMNS,
    STYLE_PAIRS,
    STYLE_SPACED,
    STYLE_PACKED,
    STYLES
};

const char *style_name(enum style style);

/* Returns STYLES for a name that is none. */
enum style style_named(const char *name);

enum shows { SHOWS_CELLS, SHOWS_COLUMNS, SHOWS_PAIRS };

/* How a board is written. An item is a row of cells, a column, or a pair. */
struct form {
    enum shows shows;
    int sizes; /* how often N stands on a first line */
    const char *start, *between, *end;
    const char *item_start, *gap, *item_end;
    const char *queen, *empty;
    size_t base;
};

struct form form_of(enum style style, size_t n);

struct writer {
    struct strbuf *out;
    struct form form;
    size_t n;
    size_t items; /* written of this board */
};

void write_start(struct writer *writer);

/* The row's queens, from left to right; exactly one for SHOWS_COLUMNS. */
void write_row(struct writer *writer, size_t row, const uint32_t *columns, size_t count);

/* The start, the rows and the form's end, for queens that are on the board, in reading order. */
void write_board(struct strbuf *out, struct form form, size_t n, const nq_square *queens,
                 size_t count);

#endif

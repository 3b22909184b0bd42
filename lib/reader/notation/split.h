/* The parts of a text grid's lines: cells, labels and frames. */
#ifndef NQ_NOTATION_SPLIT_H
#define NQ_NOTATION_SPLIT_H

#include "notation/rows.h"

/* What parts the cells. A separator stands for itself. */
enum { PACKED = 0, SPACED = ' ', TABBED = '\t', ONE_LIST = '[', BRACKETED_CELLS = ']' };

struct layout {
    uint8_t style;
    bool has_left_labels, has_right_labels;
    bool has_blank_cells;
};

/* Splits the line into the site's row, by the strongest separator in it, and returns that style.
 * Where the line could be split either way, the layout decides. */
uint8_t split_row(struct site *site, const struct line *line, struct layout layout,
                  struct failure *fault);

enum { NO_LABEL = -2 };

/* The label at one end of a line, as a number: of 3, "3", 3., c or c). */
int64_t left_label(const struct line *line);
int64_t right_label(const struct line *line);

/* How many labels a line such as "0 1 2 3", "abcd" or "| a | b | c |" has, if it is just those. */
int64_t header_width(const struct line *line);

/* Whether it is only signs that frames are drawn with, and separators. */
bool is_rule(const struct line *line);

#endif

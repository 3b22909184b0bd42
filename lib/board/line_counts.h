/* Counts the queens on each line of a board, to count conflicts in O(N) memory. */
#ifndef NQ_BOARD_LINE_COUNTS_H
#define NQ_BOARD_LINE_COUNTS_H

#include "support/memory.h"

struct line_counts {
    struct vector lines; /* uint32_t */
    size_t n;
    int64_t queens;
};

/* Starts from count queens, all on the board, given as to core_judge(). */
bool line_counts_start(struct line_counts *line_counts, struct memory *memory, int64_t n,
                       const uint32_t *rows, const uint32_t *columns, size_t count);
void line_counts_add_run(struct line_counts *line_counts, size_t row, size_t column, size_t length);
int64_t line_counts_conflicts(const struct line_counts *line_counts);
void line_counts_free(struct line_counts *line_counts, struct memory *memory);

static inline void line_counts_clear(struct line_counts *line_counts)
{
    line_counts->queens = 0;
}

#endif

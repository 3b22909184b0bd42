/* Writes random boards in random notations, symbols, separators, captions and line ends. */
#ifndef NQ_TESTS_LAYOUTS_H
#define NQ_TESTS_LAYOUTS_H

#include "harness.h"

enum { SAMPLE_MAX_BOARDS = 5, SAMPLE_MAX_N = 21 };

struct sample_board {
    nq_square queens[SAMPLE_MAX_N + 1];
    size_t count;
    size_t start, end; /* in the text */
};

struct sample_file {
    struct buffer text;
    nq_format format;
    size_t n;
    struct sample_board boards[SAMPLE_MAX_BOARDS]; /* of a longer file, the last few */
    size_t board_count;
    bool is_wrong; /* by what was written, the accident has left a board that is no solution */
};

/* What a faulty solver may do to one of its boards. */
enum accident {
    NO_ACCIDENT,
    ROW_ADDED,
    EMPTY_ROW_ADDED,
    ROW_LOST,
    PLACEHOLDER,
    THIRD_SYMBOL,
    LOG_LINE_INSIDE, /* a wrong board */
    CUT_SHORT,       /* a wrong board, and the last */
    ACCIDENTS
};

/* The caller closes file->text. A sample has a few boards, right and wrong. A solver's output has
 * that many solutions, but for the accident. */
void write_sample_file(struct sample_file *file, uint64_t seed);
void write_solver_output(struct sample_file *file, uint64_t seed, size_t boards,
                         enum accident accident);

void print_misreading(uint64_t seed, const struct sample_file *file, size_t length,
                      const struct reading *reading);

#endif

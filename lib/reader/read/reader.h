/* The reader's state, for the public calls and the audit. */
#ifndef NQ_READ_READER_H
#define NQ_READ_READER_H

#include "proved/path.h"
#include "read/repeater.h"

/* All that it takes to read the input again from between two pieces. */
struct checkpoint {
    struct position position;
    struct nesting nesting;
    struct classifier classifier;
};

struct nq_reader {
    struct context context;
    struct text text;
    bool is_started;
    const struct board *latest; /* the last that has a verdict */
    uint64_t judged;            /* the boards up to that one */

    struct proved_path proved;

    /* The rest is the general reader's. */
    nq_status status; /* NQ_OK until the input ends */

    struct finder finder;
    struct piece piece;
    bool has_piece;              /* found, but not yet classified */
    struct position piece_start; /* with the next, all that it takes to find it again */
    struct doubts doubts;
    struct classifier classifier;

    /* The board last taken stays whole while the next is read. */
    struct board boards[2];
    struct board *yielded;
    bool is_pending; /* that board still waits for its verdict */
    bool is_assigned;

    struct repeater repeater;
    struct checkpoint *checkpoints; /* the older, then the newer */
};

/* Reads and judges a board, which is then reader->latest. */
nq_status reader_advance(nq_reader *reader);

/* The same by the general reader alone. */
nq_status general_advance(nq_reader *reader);

/* A line at or after the start of each board so far. */
static inline uint64_t reader_line(const nq_reader *reader)
{
    return reader->latest == &reader->proved.board ? reader->proved.line : reader->text.line;
}

/* Counts in the waiting boards that core_judge_lanes() has found correct, if a board of the same
 * template was valid, so that the options ask nothing more of them. Returns how many. They are the
 * lanes just before repeater.next. */
size_t reader_pass_correct(nq_reader *reader);

/* Frees the buffers; reader_rewind() also goes back to the start of a file or of memory. */
void reader_release(nq_reader *reader);
bool reader_rewind(nq_reader *reader);

/* Moves past the piece in hand, and past the lines of talk that repeat it. */
void pass_piece(nq_reader *reader);

#endif

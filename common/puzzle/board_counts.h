/* Reads boards as the command and the page do: held to a puzzle, and counted. */
#ifndef NQ_PUZZLE_BOARD_COUNTS_H
#define NQ_PUZZLE_BOARD_COUNTS_H

#include "puzzle.h"

struct board_counts {
    const struct puzzle *puzzle; /* or NULL */
    bool takes_last;             /* NQ_LAST is set */
    uint64_t boards, invalid;    /* an input's boards are added when it ends */
};

/* nq_next(), and the count. */
static inline nq_status read_and_count(struct board_counts *counts, nq_reader *reader,
                                       nq_result *result, nq_error *error)
{
    nq_status status = nq_next(reader, result, error);
    if (status == NQ_OK && counts->puzzle != NULL &&
        (status = puzzle_confirm(counts->puzzle, queens_of(reader), result, error)) != NQ_OK)
        result->board--;
    if (status == NQ_OK)
        counts->invalid += !result->valid;
    else
        counts->boards += counts->takes_last ? status == NQ_END : result->board;
    return status;
}

#endif

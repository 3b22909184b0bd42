/* A puzzle's clues: the queens that are given, and the squares that are blocked. */
#ifndef NQ_PUZZLE_PUZZLE_H
#define NQ_PUZZLE_PUZZLE_H

#include "picture.h"
#include "strbuf.h"

enum clue_kind { CLUES_GIVEN, CLUES_BLOCKED, CLUE_KINDS };

struct clues {
    nq_square *squares; /* 0-based; NULL if there are no such clues */
    size_t count;
    int64_t size; /* if the clues show one, else NQ_UNSET */
    const char *notation;
    int row_base, column_base; /* NQ_UNSET where nothing is numbered */
    nq_square doubt; /* to add to each square, if they may be counted from 0 too; else 0, 0 */
};

/* Starts zeroed, but for the base. */
struct puzzle {
    struct clues clues[CLUE_KINDS];
    int64_t base; /* as --given-base, or NQ_UNSET */
};

void puzzle_free(struct puzzle *puzzle);

/* The next two add clues, and bind the answer's options to them and to their size. */

/* From one of CSPLib's files, or from a board in any notation. */
nq_status puzzle_read(struct puzzle *puzzle, enum clue_kind kind, nq_read_fn read, void *context,
                      nq_options *answer, nq_error *error);

/* From a board that was judged under puzzle_reading(). */
nq_status puzzle_take(struct puzzle *puzzle, enum clue_kind kind, struct queens queens,
                      const nq_result *result, nq_options *answer, nq_error *error);
nq_options puzzle_reading(const struct puzzle *puzzle, const nq_options *answer);

/* Has the answer keep to the clues so far, and to that size unless it is NQ_UNSET. */
nq_status puzzle_bind(const struct puzzle *puzzle, int64_t size, uint64_t line, nq_options *answer,
                      nq_error *error);

/* Refuses a verdict that depends on how the clues are counted, or on a size that none stated. */
nq_status puzzle_confirm(const struct puzzle *puzzle, struct queens queens, const nq_result *result,
                         nq_error *error);

/* An indented line for each kind of clue that it has. */
void puzzle_explain(struct strbuf *out, const struct puzzle *puzzle);

static inline bool has_clues(const struct puzzle *puzzle)
{
    return puzzle->clues[CLUES_GIVEN].squares != NULL ||
           puzzle->clues[CLUES_BLOCKED].squares != NULL;
}

#endif

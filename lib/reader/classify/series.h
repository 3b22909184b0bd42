/* What must hold across the boards of one input: size lines, counters, lengths, bases, symbols. */
#ifndef NQ_CLASSIFY_SERIES_H
#define NQ_CLASSIFY_SERIES_H

#include "notation/notation.h"

enum { MOST_LONE_NUMBERS = 2 };

/* How a correct board was written. */
struct dialect {
    uint64_t line; /* 0 if there has been none */
    int row_base, column_base;
    struct symbol_keys symbols;
    bool is_conventional; /* a list of symbols that can mean nothing else */
};

struct series {
    uint64_t boards;
    struct history history;
    struct {
        int64_t value;
        struct place place;
    } lone[MOST_LONE_NUMBERS + 1]; /* the numbers alone on a line since the last board */
    size_t lone_count;
    int64_t counter;   /* the last of those that counted 1, 2, 3 */
    int64_t size_line; /* the last that gave a size, or 0 */
    int64_t length;    /* that the next board must share, or 0 */
    struct dialect dialect;
};

void series_note_number(struct series *series, const struct token *number,
                        const nq_options *options);

/* Counts the board in, checking it against the lone numbers and the boards before it. Returns
 * the place of a lone number that was talk, or NOWHERE. `is_mentioned` if talk has just named its size. */
struct place series_add(struct series *series, const struct find *find, const struct board *board,
                        bool is_mentioned, const nq_options *options, struct failure *fault);

/* Checks a board that the core has found correct against the correct ones before it. */
bool series_check_dialect(struct series *series, const struct board *board,
                          const nq_options *options, struct failure *fault);

/* Checks the lone numbers after the last board. */
void series_end(const struct series *series, const struct notation *notation,
                struct failure *fault);

#endif

/* Why an input has no board: it reports no solution, or holds only something like one. */
#ifndef NQ_CLASSIFY_ABSENCE_H
#define NQ_CLASSIFY_ABSENCE_H

#include "find/finder.h"

struct absence {
    struct place report_place; /* of words such as "no solution"; its line is 0 if there are none */
    char report[TOKEN_TEXT_SIZE];
    struct failure doubt; /* what is wrong with the likeliest board */
    int64_t doubt_weight;
};

/* What in the talk reports that there is no solution, such as "UNSAT" or "[]"; or NULL. */
const char *find_report(const struct piece *piece, struct place *place);

/* Takes note of a piece of talk. */
void absence_note(struct absence *absence, const struct piece *piece, const struct site *site);

/* Records the failure of an input that has ended without a board. */
void absence_explain(const struct absence *absence, const nq_options *options, bool is_empty,
                     struct failure *failure);

/* A looser report, for where a board is due: "not solvable", "No placement". */
bool has_denial(const struct token *first, const struct token *end);

/* Whether the talk has a queen among several signs for empty squares or between cells. */
bool shows_row(const struct piece *piece);

#endif

/* How much of the input's boards some talk has. */
#ifndef NQ_CLASSIFY_RESEMBLANCE_H
#define NQ_CLASSIFY_RESEMBLANCE_H

#include "classify/subject.h"

predicate is_ruled_line, starts_as_boards_do, holds_half_a_board;

/* The last two, for the text before a board on its line. */
predicate lead_holds_board;

bool has_only_own_signs(const struct subject *subject, const struct token *first,
                        const struct token *end);

/* Whether a number could be all of a board's, with no separators. */
bool may_be_packed_board(const struct likeness *likeness, const struct token *token);

/* What a line without words adds to the classifier's loose places. */
int64_t count_loose_places(const struct subject *talk);

#endif

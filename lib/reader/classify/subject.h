/* What the rules are asked about, and the questions that they ask. None changes anything. The manual,
 * in docs/detection.md, says what each question means. */
#ifndef NQ_CLASSIFY_SUBJECT_H
#define NQ_CLASSIFY_SUBJECT_H

#include "classify/classifier.h"

/* A rule that weighs a find has only that and the site. */
struct subject {
    const struct site *site;
    const struct find *find;
    const struct piece *piece;
    const struct classifier *classifier;
    const struct likeness *likeness;
    const struct token *first, *end; /* the piece's talk */
};

typedef bool predicate(const struct subject *subject);

predicate is_own_board, is_like_the_boards, is_lone_number, is_twin, reports_crash; /* claim.c */
predicate is_changed_by_code, is_aside, is_beside_assigned;                         /* code.c */
predicate is_last_board, may_be_later_board;                                        /* last.c */
predicate is_ruled_line, starts_as_boards_do, holds_half_a_board; /* resemblance.c */

/* Those last two, for the text before a board on its line. */
predicate lead_holds_board;

bool has_only_own_signs(const struct subject *subject, const struct token *first,
                        const struct token *end);

/* Whether a number could be all of a board's, with no separators. */
bool may_be_packed_board(const struct likeness *likeness, const struct token *token);

/* What a line without words adds to the classifier's loose places. */
int64_t count_loose_places(const struct subject *talk);

/* Whether its columns are 0 1 2 3, as a table's header has them. */
bool is_identity(const struct board *board);

static inline bool may_be_header(const struct find *find, const struct board *board)
{
    return find->notation->format == NQ_FORMAT_COLUMNS &&
           board->result.format == NQ_FORMAT_COLUMNS && is_identity(board);
}

/* NQ_LAST: what a new board does to the classifier, and what a line of talk does. */
void last_start_afresh(struct classifier *classifier, const struct piece *piece, bool is_sure);
void last_count_rows(struct classifier *classifier, const struct piece *piece);

static inline bool has_find(const struct subject *subject)
{
    return subject->find->confidence != NOT_MINE;
}

#endif

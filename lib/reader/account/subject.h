/* What the rules are asked about, and the questions that they ask. None changes anything. The manual,
 * in docs/detection.md, says what each question means. */
#ifndef NQ_ACCOUNT_SUBJECT_H
#define NQ_ACCOUNT_SUBJECT_H

#include "account/account.h"

/* A rule that weighs a find has only that and the site. */
struct subject {
    const struct site *site;
    const struct find *find;
    const struct piece *piece;
    const struct account *account;
    const struct likeness *likeness;
    const struct token *first, *end; /* the piece's talk */
};

typedef bool predicate(const struct subject *subject);

/* claim.c: is it a board? */
predicate is_commented_out, is_owed, is_in_notation, is_like_the_boards, is_lone_number,
    is_other_member, is_aside;
/* beside.c */
predicate is_beside_assigned;
/* last.c */
predicate lists_rows, is_last_board, is_last_scrap;
/* damage.c */
predicate changes_board, is_in_expression, is_never_closed, is_cut_short, has_stray_closer,
    reports_crash, breaks_off_board, is_misplaced_board, is_stray_row, restarts_board,
    holds_boards_worth;
/* resemblance.c */
predicate is_broken_number, is_ruled_line, is_ruled_row, follows_caption_like_board,
    holds_half_a_board, is_broken_record, is_mostly_board;

/* Whether a word such as "solution" stands before the find, or in a piece with none. */
bool is_called_a_board(const struct piece *piece);

/* Whether the talk has a queen among several signs for empty squares or between cells. */
bool shows_row(const struct piece *piece);

/* The ] in the talk that has no [, or NULL. */
const struct token *find_stray_closer(const struct subject *subject);

/* A list of rows, or what follows "board =", with no # before it on its line. */
bool is_live_literal(const struct piece *piece);

/* Whether its columns are 0 1 2 3, as a table's header has them. */
bool is_identity(const struct board *board);

static inline bool may_be_header(const struct find *find, const struct board *board)
{
    return find->notation->format == NQ_FORMAT_COLUMNS &&
           board->result.format == NQ_FORMAT_COLUMNS && is_identity(board);
}

/* NQ_LAST: what a new board does to the account, and what a line of talk does. */
void last_start_afresh(struct account *account, const struct piece *piece, bool is_sure);
void last_count_rows(struct account *account, const struct piece *piece);

static inline bool has_find(const struct subject *subject)
{
    return subject->find->sureness != NOT_MINE;
}

static inline bool has_trait(const struct notation *notation, unsigned trait)
{
    return notation != NULL && (notation->traits & trait) != 0;
}

static inline bool has_word(const struct token *first, const struct token *end, const char *words)
{
    for (const struct token *token = first; token < end; token++)
        if ((token->is_prose || token->kind == TOKEN_STRING) && token_is(token, words))
            return true;
    return false;
}

#endif

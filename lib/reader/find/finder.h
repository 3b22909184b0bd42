/* Cuts the input into pieces, by running the notations on each line and each list.
 *
 * It has no grammar of its own, and skips nothing: every token is in some piece. */
#ifndef NQ_FIND_FINDER_H
#define NQ_FIND_FINDER_H

#include "notation/notation.h"

/* A bracket that holds boards, or may, and is still open. */
struct bracket {
    struct place place;
    char opener;
    bool is_list; /* each of its items must be a board; else it holds lines, as the input does */
    bool is_assigned;
};

/* Text that need not be tried again, which keeps the time linear. */
struct doubts {
    uint64_t declined_until[MOST_NOTATIONS]; /* each doubted the text up to this offset */
    uint64_t barren_until; /* before this offset and at this depth, a long line holds only lists */
    size_t barren_depth;
};

/* Where the finder stands. With a position in the text, it is all that it takes to go back. */
struct nesting {
    size_t depth;
    bool is_in_tail; /* a board or a closer stands earlier on this line */
    bool follows_literal, follows_assigned;
    bool follows_statement; /* that literal starts its line, or follows the = */
    struct doubts doubts;
    struct bracket open[MAX_NESTING];
};

/* Trouble that is no notation's. Whether it matters depends on the boards. */
enum concern { NO_CONCERN, CHANGE, EXPRESSION, UNCLOSED, UNTRIED };

struct piece {
    const struct token *first, *end;
    const struct token
        *talk_end; /* the tokens before this are no part of a sure board or its list */
    bool is_tail;  /* as in struct nesting */
    bool ends_line, ends_input;
    struct find find; /* if it is not sure, the piece is the line on which it starts */
    char within;      /* the opener of the brackets around it, or 0 */
    bool is_listed;   /* it stands in a list of boards */
    enum concern concern;
    struct failure trouble; /* says what the concern is */

    struct bracket enters; /* if its opener is not 0 */
    bool leaves;
};

struct finder {
    struct block block;
    struct site site;
    const struct notation *expected; /* the input's notation, once that is known */
    enum confidence (*weigh)(const struct site *, const struct find *);
    struct nesting nesting;
};

/* The site's board and history must be set. Nothing moves on until finder_pass(). */
void finder_next(struct finder *finder, struct piece *piece);

/* Takes the piece's find for sure, so that the piece is all of that. */
void piece_adopt_find(struct piece *piece);

void finder_pass(struct finder *finder, const struct piece *piece);

#endif

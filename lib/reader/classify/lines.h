/* Counts the lines that are skipped, and finds the first text that is no part of a board. */
#ifndef NQ_CLASSIFY_LINES_H
#define NQ_CLASSIFY_LINES_H

#include "find/finder.h"

struct lines {
    uint64_t skipped;
    struct place first_talk; /* under NQ_NO_TALK */

    /* The line that is being read. */
    struct mark start; /* its line is 0 until it has a token */
    const char *rule;  /* that skipped its talk; NULL if it has none */
    bool has_board;
    bool has_find; /* a sure one, in any notation */
};

void lines_note_talk(struct lines *lines, const struct context *context, struct place place);

/* Takes the piece's tokens before `end` for talk by that rule. */
void lines_skip(struct lines *lines, const struct piece *piece, const struct token *end,
                const char *rule, struct block *block);

/* Call it last for each piece. */
void lines_pass(struct lines *lines, const struct piece *piece, struct block *block);

#endif

/* Markup is blank: comments, tags, code spans, LaTeX commands and R's index marks. */
#ifndef NQ_LEX_MARKUP_H
#define NQ_LEX_MARKUP_H

#include "lex/token.h"

static inline bool may_start_markup(uint32_t c)
{
    return is_one_of(c, "#%/c<`\\[\"'");
}

/* Passes the markup at the cursor, if there is any. `previous` is as in struct position. */
bool skip_markup(struct text *text, uint8_t previous, bool is_apart);

struct literal literal_after(struct literal literal, const struct token *token);

/* Whether the cursor is at a #, // or slash-star comment in a list of strings or of lists. */
bool at_comment_in_literal(struct text *text, struct literal literal, bool is_apart);

/* Passes the comment that starts at the cursor. */
void skip_comment(struct text *text);

/* Passes a LaTeX command that stands for a sign, such as \cdot, and returns that sign, or 0. */
uint32_t take_latex_sign(struct text *text);

/* Returns whether there were any. It stops at a line end. */
bool skip_bytes(struct text *text, size_t count);

/* How many bytes from the cursor on fit the pattern, or 0. In it, 9 stands for any digits. */
size_t match_ahead(struct text *text, const char *pattern);

#endif

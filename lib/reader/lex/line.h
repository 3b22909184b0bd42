/* A line of tokens. Line ends within closed brackets do not count. */
#ifndef NQ_LEX_LINE_H
#define NQ_LEX_LINE_H

#include "lex/block.h"

struct line {
    const struct token *first;
    const struct token *body; /* after its caption, such as "Solution 1:"; `first` if it has none */
    const struct token *after_sign; /* the same, for a caption that ends in a sign */
    const struct token *end; /* a line's end, or the closer of the brackets that it stands in */
    int64_t values;          /* numbers and placeholders, in brackets too */
    int64_t large_values;    /* those other than 0 and 1, outside brackets and the caption */
    int64_t listed_values;   /* those of its last list of varied numbers */
    bool has_prose, has_prose_in_body, has_groups;
    bool has_unclosed; /* an opener, whose closer is missing or past the window */
};

/* `within` is the opener of the brackets that the line stands in, or 0. */
struct line line_at(struct block *block, const struct token *first, char within);

/* The same, but it ends after its first group, or at the first token from that offset on. */
struct line line_part_at(struct block *block, const struct token *first, char within,
                         uint64_t until);

/* Whether there is a next line, in the window and in the same brackets. If so, goes to it. */
bool line_advance(struct block *block, struct line *line, char within);

/* What follows "3)", "3." or "[3]", or else the token itself. Floats, as in "1. 0. 0.", and cells,
 * as in "[1] [0] [0]", are no such counters. */
const struct token *pass_counter(struct block *block, const struct token *first);

/* Whether these tokens are "#3", "3:", "3)" or "*** 3 ***". */
bool is_numbering(const struct token *first, const struct token *end);

/* As Python prints what a function without a result returns. */
static inline bool is_none(const struct token *first, const struct token *end)
{
    return first + 1 == end && has_text(first, TOKEN_HOLE, "None") && first->separator == 0 &&
           end->separator == 0;
}

static inline bool line_is_blank(const struct line *line)
{
    return line->first == line->end && line->end->separator == 0;
}

/* The number or placeholder that is all there is from `first` to the line's end, or NULL. */
static inline const struct token *lone_value(const struct line *line, const struct token *first)
{
    bool is_lone = first + 1 == line->end && is_value(first) && first->separator == 0;
    return is_lone && first->copies == 0 ? first : NULL;
}

#endif

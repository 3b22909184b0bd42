/* The tokens of a program, without the comments. */
#ifndef NQ_GRADER_CODE_H
#define NQ_GRADER_CODE_H

#include "strbuf.h"

struct lexeme {
    enum { LEXEME_END, LEXEME_NAME, LEXEME_NUMBER, LEXEME_QUOTED, LEXEME_SIGN } kind;
    const char *text;
    size_t length;
    long value; /* of a whole number in decimal; else -1 */
};

enum { CODE_MARGIN = 4 };

/* With that many LEXEME_ENDs before the first and after the last. */
struct code {
    struct lexeme *first, *end;
};

/* In a script, # starts a comment too. */
struct code code_read(const char *source, bool is_script);
void code_free(struct code code);

/* Whether it is one of these, which are parted by spaces. */
bool lexeme_is(const struct lexeme *lexeme, const char *texts);
bool are_same(const struct lexeme *a, const struct lexeme *b);
bool code_has(struct code code, const char *texts);

#endif

/* The one table of rules: what is a board, what is talk, and what is damage. docs/detection.md says
 * what each means, and a test runs the examples there. */
#ifndef NQ_CLASSIFY_RULES_H
#define NQ_CLASSIFY_RULES_H

#include "classify/subject.h"

/* What a rule is asked about. Within a step, the first rule that applies decides. */
enum step {
    ON_TEXT,  /* the lexer keeps to these */
    ON_FIND,  /* what a notation has measured: how sure is it? */
    ON_PIECE, /* a line, or a list in it, with its best find */
    ON_TALK,  /* the same, if it is near enough to the boards to be compared with them */
    ON_LINE,  /* and is no mere part of a line */
    ON_SERIES /* each board beside those before it; series.c keeps to these */
};

enum ruling {
    IS_DOUBTFUL = DOUBTFUL,
    IS_MINOR = MINOR,
    IS_SURE = SURE,
    IS_BOARD,
    IS_NUMBER,
    IS_TWIN,
    IS_TALK,
    IS_ERROR
};

struct rule {
    const char *name;
    enum step step;
    enum ruling ruling;
    predicate *applies;  /* NULL for ON_TEXT and ON_SERIES */
    const char *message; /* for an error, unless the classifier has a better one */
};

/* An entry with no name ends it. */
extern const struct rule rules[];

const struct rule *rule_for_find(const struct site *site, const struct find *find);
const struct rule *rule_for_piece(const struct subject *subject);

#endif

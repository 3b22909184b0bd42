/* A log's prefix, at the start of a line. After any stamp, it is the words that the input's first
 * lines share, but for their numbers: "stdout:", "[worker 3]" or "my solver says". */
#ifndef NQ_LEX_PREFIX_H
#define NQ_LEX_PREFIX_H

#include "text/text.h"

struct prefix {
    char shared[120];  /* as the first line has it, or empty */
    bool is_settled;   /* no more is looked for, so that a verdict waits for no later lines */
    bool is_undecided; /* a pipe has paused after one line, which holds no whole board */
};

/* In bytes, from the cursor at the start of a line; or 0. */
size_t prefix_length(struct prefix *prefix, struct text *text);

/* The end of the stamp that starts so far past the cursor, as a distance. With none, the start. */
size_t stamp_end(struct text *text, size_t start);

#endif

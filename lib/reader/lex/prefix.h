/* A log's prefix, at the start of a line:
 *
 *     Mar 14 09:26:01 host solver[412]:     [main] INFO org.example.Queens -     web-1 |
 *
 * First comes a stamp, which is told by its shape: dates, times and levels. The rest is told by
 * comparing lines. It is whatever the input's lines share, but for their numbers. */
#ifndef NQ_LEX_PREFIX_H
#define NQ_LEX_PREFIX_H

#include "text/text.h"

struct prefix {
    char shared[160]; /* as the first line has it, or empty */
    bool is_settled;  /* no more is looked for, so that a verdict waits for no later lines */
};

/* In bytes, from the cursor at the start of a line; or 0. */
size_t prefix_length(struct prefix *prefix, struct text *text);

#endif

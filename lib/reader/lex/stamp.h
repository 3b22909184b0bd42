/* The part of a log's prefix that is told by its shape, on any line:
 *
 *     Mar 14 09:26:01 host solver[412]:     [main] INFO org.example.Queens -     web-1 |
 *
 * What could be a caption or a board stays, as "[Times]" and "best_cols=0123" do. */
#ifndef NQ_LEX_STAMP_H
#define NQ_LEX_STAMP_H

#include "text/text.h"

/* Of the stamp that starts so far past the cursor, also as a distance. With none, it is the start. */
size_t stamp_end(struct text *text, size_t start);

#endif

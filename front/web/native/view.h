/* All that the page shows of one board, as a JSON object. */
#ifndef NQ_WEB_VIEW_H
#define NQ_WEB_VIEW_H

#include "nqcheck.h"
#include "strbuf.h"

enum { LARGEST_EDITABLE = 32 };

/* Of the board that the reader last yielded. */
void put_view(struct strbuf *out, const nq_reader *reader, const nq_result *result,
              const nq_options *options);

#endif

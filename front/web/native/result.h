/* All that the page shows of a graded answer, as a JSON object. */
#ifndef NQ_WEB_RESULT_H
#define NQ_WEB_RESULT_H

#include "marking/report.h"

void put_result(struct strbuf *out, const struct report *report);

#endif

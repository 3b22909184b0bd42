/* The JSON report: one object and line for each board, or for an error. */
#ifndef NQ_RENDER_JSON_H
#define NQ_RENDER_JSON_H

#include "nqcheck.h"
#include "strbuf.h"

void json_result(struct strbuf *out, const char *file, const nq_result *result);
void json_audit(struct strbuf *out, const nq_audit_report *report);
void json_error(struct strbuf *out, const char *file, const nq_error *error);

#endif

/* The JSON report: one object and line for each board, or for an error. */
#ifndef NQ_RENDER_JSON_H
#define NQ_RENDER_JSON_H

#include "draft.h"
#include "nqcheck.h"

void json_result(struct draft *out, const char *file, const nq_result *result);
void json_audit(struct draft *out, const nq_audit_report *report);
void json_error(struct draft *out, const char *file, const nq_error *error);

/* Writes ,"name":value, with null for NQ_UNSET. */
void json_count(struct draft *out, const char *name, int64_t value);

#endif

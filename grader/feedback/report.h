/* A graded program's result: for the student, for a class's sheet, for programs and Gradescope. */
#ifndef NQ_GRADER_REPORT_H
#define NQ_GRADER_REPORT_H

#include "cases/exam.h"
#include "explain.h"

void report_text(struct draft *out, const struct report *report, struct terminal terminal);

/* One line, not escaped. The caller frees it. */
char *report_summary(const struct report *report);

/* `student` may be NULL. */
void report_json(struct draft *out, const struct report *report, const char *student);
void report_gradescope(struct draft *out, const struct report *report, double points);

#endif

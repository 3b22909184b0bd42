/* A class's marks, as CSV that a spreadsheet opens rightly. */
#ifndef NQ_GRADER_SHEET_H
#define NQ_GRADER_SHEET_H

#include "marking/report.h"

struct row {
    char mark[16], passed[16]; /* "" if there is none */
    size_t cases;
    char *summary, *advice; /* its owner's to free */
};

struct row row_of(const struct report *report);

/* A line of the marks that nq_course.py takes. */
void put_marks_line(struct draft *out, const struct row *row);

void sheet_start(struct draft *out);
void sheet_add(struct draft *out, const char *student, const struct row *row);

#endif

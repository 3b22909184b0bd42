/* Grades a whole class, several students at once. */
#ifndef NQ_CLI_CLASS_H
#define NQ_CLI_CLASS_H

#include "arguments.h"
#include "running/local/submission.h"

static inline int exit_status_of(const struct report *report)
{
    return !has_mark(report) ? EXIT_TROUBLE : is_flawless(report) ? EXIT_CORRECT : EXIT_INCORRECT;
}

/* A file is a class of one. Returns the exit status. */
int grade_class(const struct arguments *arguments, const struct grading *grading, const char *path);

#endif

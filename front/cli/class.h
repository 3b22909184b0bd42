/* Grades a whole class, several students at once. */
#ifndef NQ_CLI_CLASS_H
#define NQ_CLI_CLASS_H

#include "arguments.h"
#include "running/local/submission.h"

/* A file is a class of one. Returns the exit status. */
int grade_class(const struct arguments *arguments, const struct grading *grading, const char *path);

#endif

/* Grades a whole class, several students at once. */
#ifndef NQ_CLI_CLASS_H
#define NQ_CLI_CLASS_H

#include "arguments.h"
#include "running/local/submission.h"

static inline bool is_zip(const char *path)
{
    return fits_any(path, "*.zip *.ZIP *.Zip");
}

/* A file is a class of one. Returns the exit status. */
int grade_class(const struct arguments *arguments, const struct grading *grading);

#endif

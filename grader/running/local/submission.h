/* Grades what one student handed in, or a command that the user gives. */
#ifndef NQ_GRADER_SUBMISSION_H
#define NQ_GRADER_SUBMISSION_H

#include "program.h"

struct submission {
    const char *path;     /* of a file or a folder; with a command, of --source, or NULL */
    char *const *command; /* or NULL */
    bool is_in_class;
    size_t jobs;
};

/* Fills in a fresh report, and leaves no process and no temporary file. If options would settle a
 * look, it grades again with them, for the offer's mark. */
void grade_submission(const struct grading *grading, struct submission submission,
                      struct report *report);

#endif

/* Grades what one student handed in, or a command that the user gives. */
#ifndef NQ_GRADER_SUBMISSION_H
#define NQ_GRADER_SUBMISSION_H

#include "program.h"

/* Each fills in a fresh report, and leaves no process and no temporary file. */
void grade_submission(const struct grading *grading, const char *file_or_folder, bool is_in_class,
                      size_t jobs, struct report *report);
void grade_command(const struct grading *grading, char *const *command, const char *source_path,
                   struct report *report);

int exit_status_of(const struct report *report);

#endif

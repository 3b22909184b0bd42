/* Temporary folders, and whole files in them. Failures are recorded in the report. */
#ifndef NQ_GRADER_SCRATCH_H
#define NQ_GRADER_SCRATCH_H

#include "program.h"

/* Makes the folder that holds all others, and the one with the harnesses' files. From here on,
 * interruptions wait for scratch_end(), which is owed either way. */
bool scratch_begin(struct grading *grading, struct report *report);
void scratch_end(struct grading *grading);

/* Returns the full path of a new folder, or NULL. */
char *scratch_make(const char *scratch, struct report *report);

/* Removes all in it but those names; scratch_free() the folder itself, and takes NULL. */
void scratch_empty(const char *folder, const struct names *kept);
void scratch_free(char *folder);

bool scratch_write(const char *folder, const char *name, const void *bytes, size_t length,
                   struct report *report);

/* "Cannot <action> <path>: <errno's words>". Returns false. */
bool stop_by_errno(struct report *report, const char *action, const char *path);

#endif

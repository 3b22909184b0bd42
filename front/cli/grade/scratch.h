/* Temporary folders, and whole files in them. Failures are recorded in the report. */
#ifndef NQ_CLI_GRADE_SCRATCH_H
#define NQ_CLI_GRADE_SCRATCH_H

#include "exam.h"

/* Makes the folder that holds all others, and puts the harnesses' files in it. From here on,
 * interruptions wait for scratch_end(), which is owed either way. Returns NULL if it cannot. */
char *scratch_begin(struct report *report);
void scratch_end(char *scratch);

/* Returns the full path of a new folder, or NULL. */
char *scratch_make(const char *scratch, struct report *report);

/* Removes what is in it; scratch_free() also the folder itself, and takes NULL. */
void scratch_empty(const char *folder);
void scratch_free(char *folder);

bool scratch_write(const char *folder, const char *name, const void *bytes, size_t length,
                   struct report *report);

/* "Cannot <action> <path>: <errno's words>". Returns false. */
bool stop_by_errno(struct report *report, const char *action, const char *path);

#endif

/* Builds an answer in C, C++ or Java. A failure is recorded in the report. */
#ifndef NQ_GRADER_BUILD_H
#define NQ_GRADER_BUILD_H

#include "job.h"

/* Runs the program's compiler in that folder, with these words after its own; NULL ends them.
 * Returns false if it cannot be run. Otherwise *messages is NULL if it succeeded, or else the caller's
 * to free. */
bool compile(const struct program *program, const char *folder, const char *const *words,
             char **messages, struct report *report);

/* Records that the program does not compile: by its own fault, unless the messages hint at another
 * compiler or a missing library. Returns false. */
bool stop_for_messages(const char *messages, struct report *report);

/* For C and C++. The first sets the program's command. The second builds the copy of the source that
 * is in that folder, there. The caller frees the path of what is built. */
bool native_build(struct program *program, struct report *report);
bool native_rebuild(const struct program *program, const char *folder, struct report *report);
char *native_target(const char *folder);

/* Java is built together with its harness. */
bool java_build(struct program *program, struct report *report);
struct names java_command(const struct job *job);

#endif

/* Runs a compiler, and tells the student's faults from the machine's. */
#ifndef NQ_GRADER_COMPILER_H
#define NQ_GRADER_COMPILER_H

#include "program.h"

/* Runs the program's compiler in that folder, with these words after its own; NULL ends them.
 * Returns false if it cannot be run, and records why. Otherwise *messages is NULL if it succeeded,
 * or else the caller's to free. */
bool compile(const struct program *program, const char *folder, const char *const *words,
             char **messages, struct report *report);

/* Records that the program does not compile: by its own fault, unless the messages hint at another
 * compiler or a missing library. Returns false. */
bool stop_for_messages(const char *messages, struct report *report);

#endif

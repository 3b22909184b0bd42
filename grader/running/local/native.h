/* Builds an answer in C or C++. A failure is recorded in the report. */
#ifndef NQ_GRADER_NATIVE_H
#define NQ_GRADER_NATIVE_H

#include "program.h"

static inline bool is_native(enum language language)
{
    return language == C || language == C_PLUS_PLUS;
}

/* Sets the program's command. */
bool native_build(struct program *program, struct report *report);

/* Builds the copy of the source that is in that folder, there. */
bool native_rebuild(const struct program *program, const char *folder, struct report *report);

/* The caller frees it. */
char *native_target(const char *folder);

#endif

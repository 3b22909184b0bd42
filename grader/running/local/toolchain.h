/* Finds each language's tools, and what they must read. That is done once, and before anything is
 * confined, since a version manager's shim needs the user's home and environment. */
#ifndef NQ_GRADER_TOOLCHAIN_H
#define NQ_GRADER_TOOLCHAIN_H

#include "program.h"

/* Names the Python to use. In a virtual environment, it is that one's by default. */
#define PYTHON_VARIABLE "NQCHECK_PYTHON"

struct toolchain {
    char *tool;               /* the full path of Python or of the compiler */
    struct names readable;    /* when confined: these tools, the system and the course's files */
    struct names environment; /* what the tool needs in a clean one, as NAME=VALUE */
    char obstacle[400];       /* why it cannot be used, or "" */
};

/* Any thread may call it. */
const struct toolchain *toolchain_for(const struct grading *grading, enum language language);
void toolchains_free(struct toolchain *toolchains);

#endif

/* The Python harness's files, which the build puts in the command. */
#ifndef NQ_GRADER_EMBEDDED_H
#define NQ_GRADER_EMBEDDED_H

#include <stddef.h>

struct embedded {
    const char *name; /* NULL after the last */
    const unsigned char *bytes;
    size_t length;
};

extern const struct embedded embedded[];

#endif

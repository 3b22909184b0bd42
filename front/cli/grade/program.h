/* A program that is ready to be run on the cases. */
#ifndef NQ_CLI_GRADE_PROGRAM_H
#define NQ_CLI_GRADE_PROGRAM_H

#include "../files.h"
#include "entry.h"
#include "ways.h"
#include "written.h"

enum { MOST_JOBS = 64 };

/* What all programs of one run share. */
struct grading {
    struct exam exam;
    struct exam thinned, thinnest; /* for programs that are compiled for each case */
    int64_t timeout_ms;            /* 0 for the default */
    size_t jobs;
    char *scratch; /* holds the harnesses' files, and all temporary folders */
};

struct program {
    const struct grading *grading;
    size_t jobs;
    enum language language; /* NO_LANGUAGE for the user's own command */
    const char *path;       /* a full one */
    bool has_own_folder;    /* and does not lie among other students' files */
    struct names command;
    struct ways ways;

    /* If it is compiled. */
    char *folder;          /* of what was built */
    struct names compiler; /* the command's start, without the source and the target */
    struct written written;

    /* If set, each run gets a copy of the source under this name, with the board in it. */
    char *source_name;
    struct draft source;
};

#endif

/* The ways in which a program may take its board. */
#ifndef NQ_GRADER_WAYS_H
#define NQ_GRADER_WAYS_H

#include "cases/exam.h"

enum { MOST_WAYS = 64 };

/* The likeliest first. */
struct ways {
    struct way list[MOST_WAYS];
    size_t count;
    enum {
        SCRIPT_UNKNOWN,
        SCRIPT_ANSWERS, /* the code around the functions prints YES and NO itself */
        SCRIPT_TESTS    /* it only tests them */
    } script;
};

extern const char *const way_kinds[WAY_KINDS];

/* One that hands a harness the board's queens, and no text for the program to read. */
struct way way_of_kind(enum way_kind kind, const char *name);

/* Columns and pairs are added twice: counted from 0, and from 1. */
void add_way(const struct exam *exam, struct ways *ways, struct way way);

/* A phrase such as "in the variable board". It holds the program's own names, not escaped. */
void write_way(struct draft *out, const struct way *way);

#endif

/* The ways in which a program may take its board. */
#ifndef NQ_GRADER_WAYS_H
#define NQ_GRADER_WAYS_H

#include "marking/report.h"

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

/* One that hands a harness the board's queens, and no text for the program to read. */
struct way way_of_kind(enum way_kind kind, const char *name);

/* Columns and pairs are added twice: counted from 0, and from 1. */
void add_way(const struct exam *exam, struct ways *ways, struct way way);

/* On standard input, in one of the styles of --to, and in the exam's symbols. */
struct way way_of_style(const struct exam *exam, enum style style);

/* Adds all layouts of standard input that are no such style. */
void add_other_layouts(const struct exam *exam, struct ways *ways);

/* What the program, or its harness, is handed for a case. */
void write_input(struct strbuf *out, const struct exam *exam, const struct way *way,
                 const struct test_case *test);

#endif

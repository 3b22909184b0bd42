/* Boards that are written out in C, C++ or Java, and the numbers that state their size. */
#ifndef NQ_GRADER_WRITTEN_H
#define NQ_GRADER_WRITTEN_H

#include "running/ways.h"

enum { MOST_PLACEHOLDERS = 128 };

/* A piece of the source that is written anew for each case. */
struct placeholder {
    size_t from, to;
    bool is_board; /* from its first cell to its last; or else a size */
    long excess;   /* of that size over N */
    bool has_text_rows;
    bool is_used;      /* unlike a board whose name stands nowhere else */
    bool is_companion; /* it gets the other of the two cases */
    char queen[SYMBOL_ROOM], empty[SYMBOL_ROOM];
    char between_rows[96];
};

struct written {
    struct placeholder placeholders[MOST_PLACEHOLDERS]; /* in the source's order */
    size_t count;
    bool asks_for_squares; /* by nq_squares.h, so that the text depends on N alone */
};

/* Also lists the ways in which the program may take a board, and notes its traits. Returns false
 * if it has no code. */
bool written_find(struct written *written, const char *source, struct ways *ways,
                  struct report *report);

/* Adds a board to the file that nq_squares.h reads: the case, and then the other. */
void write_squares(struct strbuf *out, const struct exam *exam, const struct test_case *test);

/* Both cases have one size. Line numbers stay as they were. */
void written_rewrite(struct strbuf *out, const struct written *written, const struct strbuf *source,
                     const struct exam *exam, const struct test_case *test,
                     const struct test_case *other);

#endif

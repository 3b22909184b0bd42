/* The variant of the exercise that a teacher states, and the exam that follows from it. */
#ifndef NQ_GRADER_EXAM_H
#define NQ_GRADER_EXAM_H

#include "cases.h"

/* The options of those names, as they were typed. Each is NULL if it is not given. */
struct variant {
    const char *words, *queen, *empty, *to, *size, *max_size, *seed, *slip_credit, *solver, *all;
};

/* By the option's name, without its dashes. Any other name is passed over. */
void variant_set(struct variant *variant, const char *name, const char *value);

enum task {
    TASK_CHECK,    /* is given a board, and says whether it is correct */
    TASK_SOLVE,    /* is given N, and prints a solution */
    TASK_SOLVE_ALL /* or all of them */
};

enum { WORDS_SIZE = 80, SYMBOL_ROOM = 24 };

struct exam {
    enum task task;
    struct cases *cases;
    char yes[WORDS_SIZE], no[WORDS_SIZE];
    char queen[SYMBOL_ROOM], empty[SYMBOL_ROOM];
    char listed_queen[SYMBOL_ROOM], listed_empty[SYMBOL_ROOM]; /* as a list's items: "q", or 1 */
    bool has_own_symbols;
    int size;           /* of every case, or 0 */
    enum shows shows;   /* what a board is given as */
    char to[16];        /* the way that the teacher pinned, or "" */
    int slip_credit;    /* the least mark of an answer that one small edit makes right */
    int64_t timeout_ms; /* of CPU time for each case, or 0 for the usual */
    bool is_command;    /* and no file, which is ours to build and start */
};

/* Returns NULL, and then the caller frees exam->cases; or else what is wrong with the options. */
const char *exam_make(struct exam *exam, const struct variant *variant);

/* The most output that one run may give, in bytes. */
static inline size_t output_cap(const struct exam *exam)
{
    return (size_t)(exam->task == TASK_CHECK ? 1 : 256) << 20;
}

static inline const char *answer_to(const struct exam *exam, const struct test_case *test)
{
    return test->rule == RULE_SOLUTION ? exam->yes : exam->no;
}

/* For a file with several boards: one of the case's size with the other answer, if there is one. */
struct test_case companion_of(const struct exam *exam, const struct test_case *test);

#endif

/* One program's sitting of an exam: how it takes a board, its cases, and what they are worth. */
#ifndef NQ_GRADER_SITTING_H
#define NQ_GRADER_SITTING_H

#include "ways.h"

/* Runs and marks a case. Returns false if that was not possible, and then the report says why. */
typedef bool try_fn(void *context, const struct way *way, const struct test_case *test,
                    bool is_a_guess, struct attempt *attempt);

struct sitting {
    struct report *report;
    try_fn *try;
    void *context;
    size_t timeouts;
    enum { SHARING_UNTESTED, SHARING_IN_TEST, SHARING_IS_HARMLESS, SHARING_HARMS } sharing;
};

/* Sets the report's way: of those that the exam allows, the one that does best on a few samples.
 * Returns false if there is none. */
bool settle_way(struct sitting *sitting, const struct ways *ways);

/* A harness keeps its process from case to case, and that must not be why one fails. Takes a case
 * that was run in such a process, and says whether to run it again in a fresh one. Once sharing harms,
 * each case needs its own. */
bool must_try_alone(struct sitting *sitting, const struct attempt *attempt);

/* Takes note of a case that has been run. Returns false if the others are not worth running. */
bool goes_on_after(struct sitting *sitting, size_t index);

/* After the cases. */
void conclude(struct sitting *sitting);

/* The time that a case gets, unless the teacher says. A guess at a layout gets less. */
int64_t usual_timeout_ms(const struct exam *exam, const struct test_case *test, bool is_a_guess);

#endif

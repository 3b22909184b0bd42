/* One program's way through an exam. It runs nothing itself: the command and the page ask which runs
 * are wanted, and hand in what came of them. */
#ifndef NQ_GRADER_SCHEDULE_H
#define NQ_GRADER_SCHEDULE_H

#include "choice.h"

struct request {
    const struct way *way;
    const struct test_case *test;
    int edit;           /* of the answer, counted from 1; or 0 to run it as it was handed in */
    int64_t timeout_ms; /* of CPU time */
};

/* Tries one small edit after another, each until a case fails. */
struct search {
    int edit;
    size_t order[MOST_CASES]; /* of the cases: those that an edit has failed come first */
    size_t passed, runs;
    struct source_line line; /* of the edit */
    bool fails_small;        /* as it was handed in */
};

struct schedule {
    struct report *report;
    enum stage { CHOOSING, IN_CASES, UNCHANGED, SEARCHING, DONE } stage;
    struct choice choice;
    size_t next_case, timeouts;
    struct search search;
    /* A harness keeps its process from case to case, and that must not be why one fails. */
    enum { SHARING_UNTESTED, SHARING_IN_TEST, SHARING_IS_HARMLESS, SHARING_HARMS } sharing;
};

void schedule_begin(struct schedule *schedule, struct report *report, const struct ways *found,
                    bool shares_process);

/* The next run, or one that is likely to be wanted that many after it. Returns false if there is none. */
bool schedule_wants(const struct schedule *schedule, size_t ahead, struct request *request);

enum next_action { GO_ON, ASK_AGAIN, ASK_AGAIN_IN_A_FRESH_PROCESS };

/* Takes the next run. Unless it says to go on, those that were wanted after it are void. */
enum next_action schedule_take(struct schedule *schedule, const struct attempt *attempt);

#endif

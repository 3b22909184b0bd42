/* Runs someone's program, under a time limit and an output cap. */
#ifndef NQ_GRADER_PROCESS_H
#define NQ_GRADER_PROCESS_H

#include "marking/report.h"
#include "system/system.h"

/* Starts zeroed. */
struct process {
    struct child *child; /* NULL if it is not running */
    struct strbuf streams[OS_STREAMS];
    char fault[OS_FAULT_SIZE];
    bool ignores_interruption;
};

/* Returns false, with errno set, if it could not start. */
bool process_start(struct process *process, const struct launch *launch);

/* Waits until the program has ended, or is ended for its time or its output, and says so in the run.
 * If is_whole() first accepts the output, it returns false instead, and the program runs on. Output
 * from before the call is dropped. */
bool process_wait(struct process *process, int64_t timeout_ms, size_t output_cap,
                  bool (*is_whole)(const char *output, size_t length), struct run *run);

/* Ends the program and its children, if it is running, and returns the most memory that it held.
 * process_free() also frees its output. */
uint64_t process_stop(struct process *process);
void process_free(struct process *process);

#endif

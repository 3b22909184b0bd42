/* Runs a program on one case after another, in temporary folders of its own. */
#ifndef NQ_GRADER_JOB_H
#define NQ_GRADER_JOB_H

#include "process.h"
#include "program.h"

struct job {
    const struct program *program;
    struct report *report;
    char *home;                /* for the files that we write */
    char *work;                /* where the program runs; NULL for the user's command */
    struct names course_files; /* in that folder, where nothing else outlasts a case */
    struct process process;
    int built_size; /* of the board that the copy was last built for */
};

/* A failure is recorded in the report. job_end() is owed either way. */
bool job_start(struct job *job, const struct program *program, struct report *report);
void job_end(struct job *job);

/* A try_fn, whose context is the job. */
bool job_try(void *context, const struct way *way, const struct test_case *test, bool is_a_guess,
             struct attempt *attempt);

#endif

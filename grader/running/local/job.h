/* Runs a program on one case after another, in temporary folders of its own. */
#ifndef NQ_GRADER_JOB_H
#define NQ_GRADER_JOB_H

#include "program.h"
#include "running/schedule.h"

struct job {
    const struct program *program;
    struct report *report;
    char *home;                /* for the files that we write */
    char *work;                /* where the program runs; NULL for the user's command */
    struct names course_files; /* in that folder, where nothing else outlasts a case */
    struct process process;
    int built_size; /* of the board that the copy was last built for */
};

/* Each records a failure in the job's report. job_end() is owed either way. */
bool job_start(struct job *job, const struct program *program, struct report *report);
void job_end(struct job *job);

/* Runs and marks a case. Returns false if that was not possible. */
bool job_try(struct job *job, const struct request *request, struct attempt *attempt);

/* The harness of Python or Java is a server: a process that runs case after case. */
static inline bool has_server(enum language language)
{
    return language == PYTHON || language == JAVA;
}

/* `ways` is NULL unless they are wanted. */
bool server_start(struct job *job, struct ways *ways);
bool server_run(struct job *job, const struct request *request, const char *input, struct run *run);

/* Runs the program until its schedule is done, and so fills in the report. */
void run_exam(struct program *program, struct report *report);

#endif

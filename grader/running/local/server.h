/* The harness of Python or Java, as a process that runs case after case. */
#ifndef NQ_GRADER_SERVER_H
#define NQ_GRADER_SERVER_H

#include "job.h"

static inline bool has_server(enum language language)
{
    return language == PYTHON || language == JAVA;
}

/* Each records a failure in the job's report, such as an answer that does not compile. */
bool server_start(struct job *job, struct ways *ways);
bool server_run(struct job *job, const struct way *way, const char *input, int64_t timeout_ms,
                struct run *run);

#endif

/* Runs a Python or Java answer on case after case in one process, since each is slow to start. */
#include "job.h"

#include "build.h"
#include "running/harness.h"
#include "toolchain.h"

#include <stdlib.h>
#include <string.h>

/* Python's harness holds the time limit itself. The grace is for when it cannot, as within sum(). */
enum { START_MS = 60000, GRACE_MS = 1000, COMPILE_MS = 10000 };

/* If the harness dies instead, the run says how. */
static void await_reply(struct job *job, int64_t timeout_ms, struct run *run)
{
    struct strbuf *reply = &job->process.streams[OS_OUTPUT];
    if (process_wait(&job->process, timeout_ms, output_cap(job->report->exam), is_whole_reply, run))
        return;
    *run = read_reply(reply->text, reply->length);
    if (run->end == RUN_TIMED_OUT)
        process_stop(&job->process);
}

static struct names python_command(const struct job *job)
{
    const struct program *program = job->program;
    struct names command = {0};
    NAMES_COPY(&command, program->toolchain->tool);
    names_add(&command, join_path(program->grading->harness, "nq_serve.py", ""));
    NAMES_COPY(&command, program->path);
    names_add(&command, exam_for_harness(job->report->exam));
    NAMES_COPY(&command, job->home, program->is_named_by_student ? "own" : "given");
    return command;
}

bool server_start(struct job *job, struct ways *ways)
{
    bool is_java = job->program->language == JAVA;
    struct names command = is_java ? java_command(job) : python_command(job);
    if (!program_start(job->program, &job->process, command, job->work, NULL, job->report))
        return false;
    struct run run;
    await_reply(job, START_MS, &run);
    if (job->process.child != NULL)
        return (ways == NULL && run.end == RUN_EXITED) || read_loading(&run, ways, job->report);
    snprintf(job->report->details, sizeof job->report->details, "%s", run.errors);
    return report_stop(job->report, CAUSE_MACHINE, "nqcheck's own harness did not start under %s",
                       is_java ? "Java" : "Python");
}

bool server_run(struct job *job, const struct request *request, const char *input, struct run *run)
{
    if (job->process.child == NULL && !server_start(job, NULL))
        return false;
    struct strbuf message;
    put_format(strbuf_open(&message), "%.3f %zu ", (double)request->timeout_ms / 1000,
               strlen(input));
    write_way_for_harness(&message, request);
    put_format(&message, "\n%s", input);
    os_write_child(job->process.child, message.text, message.length);
    free(message.text);
    int64_t grace = job->program->language != JAVA       ? GRACE_MS
                    : request->way->kind == WAY_LITERALS ? COMPILE_MS
                                                         : 0;
    await_reply(job, request->timeout_ms + grace, run);
    return true;
}

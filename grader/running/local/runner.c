#include "runner.h"

#include "output.h"
#include "running/sitting.h"
#include "server.h"

#include <stdlib.h>

/* Shared by the threads, under the lock. */
struct progress {
    const struct program *program;
    struct sitting *sitting;
    size_t next_case;
    bool is_over;
    struct report *failed; /* a thread's own, which says why it could not go on */
};

static bool take_case(struct progress *progress, size_t *index)
{
    os_lock();
    *index = progress->next_case++;
    bool has_case = !progress->is_over && *index < progress->sitting->report->exam->cases->count;
    if (has_case && progress->program->jobs == progress->program->grading->jobs)
        progress_show(*index, "cases run");
    os_unlock();
    return has_case;
}

static bool run_case(struct job *job, struct sitting *sitting, size_t index)
{
    struct report *report = sitting->report;
    struct attempt *attempt = &report->attempts[index];
    for (bool is_again = true; is_again;) {
        if (!job_try(job, &report->way, &report->exam->cases->list[index], false, attempt))
            return false;
        is_again = has_server(job->program->language) && must_try_alone(sitting, attempt);
        if (is_again || sitting->sharing == SHARING_HARMS)
            process_free(&job->process);
    }
    return true;
}

static bool run_cases(struct job *job, struct progress *progress)
{
    for (size_t i = 0; take_case(progress, &i);) {
        if (!run_case(job, progress->sitting, i))
            return false;
        os_lock();
        progress->is_over |= !goes_on_after(progress->sitting, i);
        os_unlock();
    }
    return true;
}

static void help(void *context)
{
    struct progress *progress = context;
    struct report *own = report_make(progress->sitting->report->exam);
    struct job job;
    bool has_failed = !job_start(&job, progress->program, own) || !run_cases(&job, progress);
    job_end(&job);
    os_lock();
    progress->is_over |= has_failed;
    if (has_failed && progress->failed == NULL)
        progress->failed = own;
    else
        free(own);
    os_unlock();
}

static bool run_together(struct progress *progress)
{
    os_run_together(progress->program->jobs, help, progress);
    struct report *failed = progress->failed;
    bool has_run = failed == NULL ||
                   report_stop(progress->sitting->report, failed->standing, "%s", failed->obstacle);
    free(failed);
    return has_run;
}

static bool load(struct job *job, struct program *program)
{
    if (program->language != JAVA)
        return program->language != PYTHON || server_start(job, &program->ways);
    struct ways *none = allocate_or_exit(1, sizeof *none);
    bool is_started = server_start(job, none);
    free(none);
    return is_started;
}

void run_exam(struct program *program, struct report *report)
{
    const struct grading *grading = program->grading;
    struct job job;
    struct sitting sitting = {.report = report, .try = job_try, .context = &job};
    struct progress progress = {.program = program, .sitting = &sitting};
    if (job_start(&job, program, report) && load(&job, program) &&
        settle_way(&sitting, &program->ways)) {
        bool is_compiled = report->way.kind == WAY_LITERALS && program->language != PYTHON;
        bool builds_each_size = is_compiled && program->written.asks_for_squares;
        if (is_compiled)
            report->exam = program->language == C_PLUS_PLUS && !builds_each_size
                               ? &grading->thinnest
                               : &grading->thinned;
        if (has_server(program->language) || builds_each_size ? run_cases(&job, &progress)
                                                              : run_together(&progress))
            conclude(&sitting);
    }
    job_end(&job);
}

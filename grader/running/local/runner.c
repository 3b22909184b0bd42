/* Runs what a schedule wants: several cases at once, if each has a process of its own. */
#include "job.h"

#include <stdlib.h>

enum { BATCH_SIZE = 64 };

/* Shared by the threads, under the lock. */
struct batch {
    struct job jobs[MOST_JOBS]; /* the first has the schedule's report, and each other its own */
    size_t job_count, busy_jobs;
    struct request requests[BATCH_SIZE];
    struct attempt attempts[BATCH_SIZE];
    size_t count, taken;
};

static void run_batch(void *context)
{
    struct batch *batch = context;
    os_lock();
    struct job *job = &batch->jobs[batch->busy_jobs++];
    while (batch->taken < batch->count) {
        size_t index = batch->taken++;
        os_unlock();
        bool has_run = job_try(job, &batch->requests[index], &batch->attempts[index]);
        os_lock();
        /* After a hang, the schedule may not want the others. */
        if ((!has_run || is_endless(&batch->attempts[index])) && index < batch->count)
            batch->count = index + has_run;
    }
    os_unlock();
}

/* Returns how many runs are wanted at once, and has the jobs for them ready. */
static size_t fill_batch(struct batch *batch, const struct schedule *schedule)
{
    const struct program *program = batch->jobs[0].program;
    bool builds_each_size =
        schedule->report->way.kind == WAY_LITERALS && program->written.asks_for_squares;
    size_t most =
        has_server(program->language) || builds_each_size || program->jobs == 1 ? 1 : BATCH_SIZE;
    batch->count = batch->taken = batch->busy_jobs = 0;
    while (batch->count < most &&
           schedule_wants(schedule, batch->count, &batch->requests[batch->count]))
        batch->count++;
    while (batch->job_count < program->jobs && batch->job_count < batch->count)
        if (!job_start(&batch->jobs[batch->job_count++], program,
                       report_make(schedule->report->exam)))
            batch->count = 0;
    return batch->count;
}

static void run_schedule(struct batch *batch, struct schedule *schedule)
{
    const struct program *program = batch->jobs[0].program;
    do {
        if (fill_batch(batch, schedule) > 0)
            os_run_together(batch->count > 1 ? batch->job_count : 1, run_batch, batch);
        enum next_action next_action = GO_ON;
        for (size_t i = 0; i < batch->count && next_action == GO_ON; i++)
            next_action = schedule_take(schedule, &batch->attempts[i]);
        if (next_action == ASK_AGAIN_IN_A_FRESH_PROCESS)
            process_free(&batch->jobs[0].process);
        for (size_t i = 1; i < batch->job_count; i++)
            if (!was_run(batch->jobs[i].report))
                schedule->report->obstacle = batch->jobs[i].report->obstacle;
        if (program->jobs == program->grading->jobs)
            program->grading->show_progress(schedule->next_case, "cases run");
    } while (batch->count > 0);
}

void run_exam(struct program *program, struct report *report)
{
    struct batch *batch = allocate_or_exit(1, sizeof *batch);
    struct schedule *schedule = allocate_or_exit(1, sizeof *schedule);
    struct job *first = &batch->jobs[batch->job_count++];
    bool is_served = has_server(program->language);
    if (job_start(first, program, report) &&
        (!is_served || server_start(first, program->language == PYTHON ? &program->ways : NULL))) {
        schedule_begin(schedule, report, &program->ways, is_served);
        run_schedule(batch, schedule);
    }
    for (size_t i = 0; i < batch->job_count; i++) {
        job_end(&batch->jobs[i]);
        if (i > 0)
            free(batch->jobs[i].report);
    }
    free(schedule);
    free(batch);
}

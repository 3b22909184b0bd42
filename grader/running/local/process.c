#include "process.h"

#include <stdlib.h>
#include <string.h>

enum { ERRORS_CAP = 1 << 20 };

bool process_start(struct process *process, const struct launch *launch)
{
    process_free(process);
    process->child = os_start(launch);
    return process->child != NULL;
}

/* Reads what has come, and says whether it is too much. */
static bool drain(struct process *process, enum os_stream stream, size_t cap)
{
    struct strbuf *text = &process->streams[stream];
    char chunk[1 << 16];
    for (size_t count = 1; count > 0 && text->length < cap;)
        put_bytes(text, chunk, count = os_read_child(process->child, stream, chunk, sizeof chunk));
    strbuf_close(text);
    return text->length >= cap;
}

uint64_t process_stop(struct process *process)
{
    uint64_t most_memory = process->child != NULL ? os_stop(process->child) : 0;
    process->child = NULL;
    return most_memory;
}

struct timer {
    int64_t limit_ms;
    int64_t looked_at;              /* by the clock */
    int64_t cpu_at_start, cpu_used; /* by then */
};

/* The limit is on CPU time, so that a busy machine costs no marks. A program that has used hardly any
 * for that long is waiting for something, or has left the work to its children. */
static bool is_out_of_time(struct timer *timer, struct child *child)
{
    enum { HARDLY_ANY = 50 }; /* one part in so many */
    int64_t waited = os_now_ms() - timer->looked_at;
    if (waited < timer->limit_ms && timer->cpu_used == 0)
        return false;
    int64_t used = os_cpu_ms(child) - timer->cpu_at_start;
    if (used >= timer->limit_ms || waited < timer->limit_ms)
        return used >= timer->limit_ms;
    bool is_idle = used - timer->cpu_used <= waited / HARDLY_ANY;
    timer->looked_at += waited;
    timer->cpu_used = used;
    return is_idle;
}

bool process_wait(struct process *process, int64_t timeout_ms, size_t output_cap,
                  bool (*is_whole)(const char *output, size_t length), struct run *run)
{
    struct strbuf *output = &process->streams[OS_OUTPUT];
    struct child_status ending = {0};
    bool is_flooded = false;
    output->length = process->streams[OS_ERRORS].length = 0;
    struct timer timer = {timeout_ms, os_now_ms(), os_cpu_ms(process->child), 0};
    while (!is_flooded && !ending.has_ended) {
        os_wait_for_child(process->child);
        ending = os_child_status(process->child);
        is_flooded = drain(process, OS_OUTPUT, output_cap);
        is_flooded |= drain(process, OS_ERRORS, ERRORS_CAP);
        if (is_whole != NULL && is_whole(output->text, output->length))
            return false;
        if (is_out_of_time(&timer, process->child) ||
            (os_is_interrupted() && !process->ignores_interruption))
            break;
    }
    memcpy(process->fault, ending.fault, sizeof process->fault);
    *run = (struct run){.end = is_flooded                ? RUN_FLOODED
                               : !ending.has_ended       ? RUN_TIMED_OUT
                               : ending.fault[0] != '\0' ? RUN_KILLED
                                                         : RUN_EXITED,
                        .status = ending.status,
                        .fault = process->fault,
                        .place = "",
                        .errors = process->streams[OS_ERRORS].text,
                        .output = output->text,
                        .output_length = output->length};
    run->filled_memory = process_stop(process) > OS_MEMORY_CAP / 2;
    return true;
}

void process_free(struct process *process)
{
    process_stop(process);
    for (enum os_stream stream = 0; stream < OS_STREAMS; stream++) {
        free(process->streams[stream].text);
        strbuf_open(&process->streams[stream]);
    }
}

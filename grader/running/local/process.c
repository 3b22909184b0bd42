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
    struct draft *text = &process->streams[stream];
    char chunk[1 << 16];
    for (size_t count = 1; count > 0 && text->length < cap;)
        put_bytes(text, chunk, count = os_hear(process->child, stream, chunk, sizeof chunk));
    draft_close(text);
    return text->length >= cap;
}

static uint64_t stop(struct process *process)
{
    uint64_t most_memory = process->child != NULL ? os_stop(process->child) : 0;
    process->child = NULL;
    return most_memory;
}

bool process_wait(struct process *process, int64_t timeout_ms, size_t output_cap,
                  bool (*is_whole)(const char *output, size_t length), struct run *run)
{
    struct draft *output = &process->streams[OS_OUTPUT];
    struct ending ending = {0};
    bool is_flooded = false;
    output->length = process->streams[OS_ERRORS].length = 0;
    for (int64_t deadline = os_now_ms() + timeout_ms; !is_flooded && !ending.has_ended;) {
        os_await(process->child);
        ending = os_ending(process->child);
        is_flooded = drain(process, OS_OUTPUT, output_cap);
        is_flooded |= drain(process, OS_ERRORS, ERRORS_CAP);
        if (is_whole != NULL && is_whole(output->text, output->length))
            return false;
        if (os_now_ms() > deadline || (os_is_interrupted() && !process->ignores_interruption))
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
    run->filled_memory = stop(process) > OS_MEMORY_CAP / 2;
    return true;
}

void process_free(struct process *process)
{
    stop(process);
    for (enum os_stream stream = 0; stream < OS_STREAMS; stream++) {
        free(process->streams[stream].text);
        draft_open(&process->streams[stream]);
    }
}

#include "marking.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { QUOTED_BYTES = 200 };

struct excerpt {
    const char *text;
    int length;
};

static struct excerpt rest_of_line(const char *at)
{
    size_t length = strcspn(at, "\r\n");
    return (struct excerpt){at, length < QUOTED_BYTES ? (int)length : QUOTED_BYTES};
}

/* The last that is not blank: where an interpreter names the error. */
static struct excerpt last_line(const char *text)
{
    const char *start = text + strlen(text);
    while (start > text && isspace((unsigned char)start[-1]))
        start--;
    while (start > text && start[-1] != '\n')
        start--;
    return rest_of_line(start + strspn(start, " \t\r\n"));
}

/* The innermost line of the student's own in a trace of Java's or of Python's, or 0. */
static long line_in_trace(const char *trace)
{
    long line = 0;
    for (const char *at = trace; (at = strstr(at, "\n\tat ")) != NULL; at++) {
        const char *colon = at + 1 + strcspn(at + 1, "/:\n");
        if (*colon == ':')
            return strtol(colon + 1, NULL, 10);
    }
    for (const char *at = trace; (at = strstr(at, ".py\", line ")) != NULL; at++)
        line = strtol(at + strlen(".py\", line "), NULL, 10);
    return line;
}

static void tell_of_crash(const struct run *run, struct attempt *attempt)
{
    static const char java_start[] = "Exception in thread \"main\" ";
    const char *java = strstr(run->errors, java_start);
    struct excerpt message =
        java != NULL ? rest_of_line(java + strlen(java_start)) : last_line(run->errors);
    long line = line_in_trace(run->errors) - run->added_lines;
    char how[160] = "";
    if (*run->place != '\0')
        snprintf(how, sizeof how, " on %s", run->place);
    else if (run->end == RUN_KILLED)
        snprintf(how, sizeof how, " with %s", run->fault);
    else if (line > 0)
        snprintf(how, sizeof how, " on line %ld", line);
    else if (run->status != 0)
        snprintf(how, sizeof how, " with exit status %d", run->status);
    attempt->outcome = OUTCOME_CRASHED;
    attempt->is_obscure = false;
    DESCRIBE(attempt, "crashed%s%s%.*s", how, message.length > 0 ? ": " : ".", message.length,
             message.text);
}

/* Like nqcheck, a checker may exit 1 to say NO. A student's `void main()` exits with any status. */
static bool exit_is_crash(const struct exam *exam, const struct test_case *test,
                          const struct run *run, const struct attempt *attempt)
{
    if (run->status == 0 || (!exam->is_command && (has_answer(attempt) || attempt->is_obscure)))
        return false;
    return !has_answer(attempt) || last_line(run->errors).length > 0 || run->status != 1 ||
           said_yes(attempt, test);
}

static bool has_crashed(const struct exam *exam, const struct test_case *test,
                        const struct run *run, const struct attempt *attempt)
{
    if (run->end == RUN_EXITED)
        return exit_is_crash(exam, test, run, attempt);
    /* Waiting for Enter after the answer is no fault, and nor is another cell's failure. */
    bool is_forgiven =
        run->end == RUN_RECOVERED || run->end == RUN_LACKED || run->end == RUN_FOREIGN ||
        ((run->end == RUN_RAISED || run->end == RUN_ASIDE) && run->input_use >= INPUT_TO_END);
    return !is_forgiven || !(has_answer(attempt) || attempt->said_both);
}

/* As a shell, Python, Node and Java say that something is not installed. */
static bool names_a_lack(const struct run *run)
{
    enum { NOT_FOUND = 127 };
    return run->status == NOT_FOUND || strstr(run->errors, "No module named") != NULL ||
           strstr(run->errors, "No such file or directory") != NULL ||
           strstr(run->errors, "Cannot find module") != NULL ||
           strstr(run->errors, "Could not find or load") != NULL;
}

/* By the messages of C, Python, C++ and Java. */
static void note_limits(const struct exam *exam, const struct run *run, struct attempt *attempt)
{
    const char *errors = run->errors;
    bool fills_file =
        strstr(errors, "File too large") != NULL || strstr(run->fault, "File size") != NULL;
    attempt->ran_out = fills_file || run->filled_memory || strstr(errors, "MemoryError") != NULL ||
                       strstr(errors, "bad_alloc") != NULL;
    attempt->went_too_deep = strstr(errors, "RecursionError") != NULL ||
                             strstr(errors, "StackOverflowError") != NULL ||
                             strstr(errors, "OutOfSteps") != NULL;
    attempt->was_refused =
        !exam->is_command && (fills_file || strstr(errors, "ermission denied") != NULL ||
                              strstr(errors, "Operation not permitted") != NULL);
    if (attempt->was_refused)
        attempt->end = RUN_LACKED;
}

struct source_line line_of_place(const char *place)
{
    static const char in_cell[] = " of code cell ";
    char *end = NULL;
    struct source_line line = {0};
    line.number = starts_with(place, "line ") ? (int)strtol(place + strlen("line "), &end, 10) : 0;
    if (end != NULL && starts_with(end, in_cell))
        line.cell = (int)strtol(end + strlen(in_cell), &end, 10);
    return end != NULL && *end == '\0' ? line : (struct source_line){0};
}

void mark_run(const struct exam *exam, const struct way *way, const struct test_case *test,
              const struct run *run, struct attempt *attempt)
{
    struct excerpt last = last_line(run->output);
    *attempt = (struct attempt){.end = run->end,
                                .input_use = run->input_use,
                                .isolation = ISOLATIONS,
                                .line = line_of_place(run->place)};
    snprintf(attempt->last_line, sizeof attempt->last_line, "%.*s", last.length, last.text);
    if (run->end == RUN_FLOODED) {
        attempt->outcome = OUTCOME_NO_ANSWER;
        DESCRIBE(attempt, "was stopped after %zu MiB of output.", output_cap(exam) >> 20);
        return;
    }
    if (exam->task == TASK_CHECK)
        mark_verdict(exam, way, test, run, attempt);
    else if (run->end != RUN_TIMED_OUT)
        mark_solutions(exam, test, run, attempt);
    if (run->end == RUN_TIMED_OUT) {
        attempt->outcome = OUTCOME_TIMED_OUT;
        attempt->is_obscure = false;
        DESCRIBE(attempt, "timed out%s%s.", *run->place != '\0' ? " while on " : "", run->place);
    } else if (has_crashed(exam, test, run, attempt)) {
        tell_of_crash(run, attempt);
        attempt->end = run->end == RUN_EXITED && names_a_lack(run) ? RUN_LACKED : run->end;
    }
    if (is_failure(attempt))
        note_limits(exam, run, attempt);
}

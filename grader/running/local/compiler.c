/* Runs a compiler, and tells a fault of the answer from something that this machine lacks. */
#include "build.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { COMPILE_MS = 120000, MESSAGES_CAP = 1 << 20 };

bool compile(const struct program *program, const char *folder, const char *const *words,
             char **messages, struct report *report)
{
    struct names command = {0};
    names_copy_all(&command, texts_of(&program->compiler));
    names_copy_all(&command, words);
    struct process process = {0};
    struct run run;
    *messages = NULL;
    if (!program_start(program, &process, command, folder, NULL, report))
        return false;
    process_wait(&process, COMPILE_MS, MESSAGES_CAP, NULL, &run);
    bool has_finished = run.end != RUN_TIMED_OUT && run.end != RUN_KILLED;
    if (has_finished && (run.end == RUN_FLOODED || run.status != 0))
        *messages = or_exit(strdup(run.errors));
    process_free(&process);
    return has_finished ||
           report_stop(report, CAUSE_MACHINE, "%s did not finish", program->compiler.list[0]);
}

/* What GCC, Clang and javac say of code that another compiler, or a course's library, would take. */
static bool may_compile_elsewhere(const char *messages)
{
    static const char *const signs[] = {"No such file or directory",
                                        "file not found",
                                        "Invalid argument",
                                        "ndefined reference",
                                        "ndefined symbol",
                                        "multiple definition",
                                        "did you forget to",
                                        "is not a member of",
                                        "must return",
                                        "_s’",
                                        "_s'",
                                        "null character",
                                        "stray ",
                                        "only available with",
                                        "does not exist",
                                        "symbol:   class",
                                        "symbol: class",
                                        "symbol:   method",
                                        "preview feature",
                                        "not supported in -source",
                                        "internal compiler error",
                                        "out of memory",
                                        "No space left",
                                        "Permission denied",
                                        "size limit",
                                        "illegal character"};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (strstr(messages, signs[i]) != NULL)
            return true;
    /* As StdIn, a class that javac takes for a variable. */
    const char *variable = strstr(messages, "symbol:   variable ");
    const char *name = variable != NULL ? variable + strlen("symbol:   variable ") : "";
    return (*name >= 'A' && *name <= 'Z') || strstr(messages, "void main()") != NULL;
}

bool stop_for_messages(const char *messages, struct report *report)
{
    enum { MOST_LINES = 15 };
    const char *error = strstr(messages, "error:");
    const char *undefined = strstr(messages, "undefined reference");
    const char *first = undefined != NULL ? undefined : error != NULL ? error : messages;
    while (first > messages && first[-1] != '\n' && undefined == NULL)
        first--;
    const char *end = first;
    for (int lines = 0; lines < MOST_LINES && *end != '\0'; lines++)
        end += strcspn(end, "\n") + (strchr(end, '\n') != NULL);
    int length = (int)strcspn(first, "\r\n");
    snprintf(report->details, sizeof report->details, "%.*s", (int)(end - first) - length,
             first + length + (first[length] != '\0'));
    /* Later errors often only follow from the first. */
    const char *second = strstr(first + length, "error:");
    char *first_error =
        formatted("%.*s", second != NULL ? (int)(second - messages) : INT_MAX, messages);
    bool may_compile = may_compile_elsewhere(first_error);
    free(first_error);
    return report_stop(report, may_compile ? CAUSE_OTHER_COMPILER : CAUSE_SYNTAX, "%.*s", length,
                       first);
}

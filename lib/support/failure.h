/* The first thing that went wrong. It sticks, so callers may go on and look once at the end. */
#ifndef NQ_SUPPORT_FAILURE_H
#define NQ_SUPPORT_FAILURE_H

#include "nqcheck.h"

#include <stdbool.h>

struct place {
    uint64_t line, column;
};

#define NOWHERE ((struct place){0, 0})

struct failure {
    nq_status status;
    nq_error error;
};

/* Records the failure unless there is one already. Returns false, for `return fail(...)`. */
bool fail(struct failure *failure, nq_status status, struct place place, const char *format, ...)
    __attribute__((format(__printf__, 4, 5)));

/* Records that input is ill-formed or ambiguous. */
#define refuse(failure, ...) fail(failure, NQ_BAD_INPUT, __VA_ARGS__)

/* Hands the failure, if there is one, to a caller of the public API. */
nq_status failure_report(const struct failure *failure, nq_error *error);

/* The same for a failure that has no job to be recorded in. */
nq_status failure_report_now(nq_status status, const char *message, nq_error *error);

/* False, with the error filled in, unless the result was started from NQ_RESULT_INIT. */
bool result_is_usable(const nq_result *result, nq_error *error);

/* Input made safe to stand in a message: escaped, cut short, and in quotes. */
struct echo {
    char text[128];
};

struct echo echo(const char *input);

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif

#include "support/failure.h"

#include "support/sized.h"
#include "support/utf8.h"

#include <stdarg.h>
#include <stdio.h>

enum { ECHO_CHARACTERS = 20 };

bool fail(struct failure *failure, nq_status status, struct place place, const char *format, ...)
{
    if (failure->status != NQ_OK)
        return false;
    failure->status = status;
    failure->error.line = place.line;
    failure->error.column = place.column;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure->error.message, sizeof failure->error.message, format, arguments);
    va_end(arguments);
    return false;
}

nq_status failure_report(const struct failure *failure, nq_error *error)
{
    if (failure->status != NQ_OK && error != NULL)
        sized_copy(error, error->struct_size, &failure->error, sizeof failure->error);
    return failure->status;
}

nq_status failure_report_now(nq_status status, const char *message, nq_error *error)
{
    struct failure failure = {0};
    fail(&failure, status, NOWHERE, "%s", message);
    return failure_report(&failure, error);
}

bool result_is_usable(const nq_result *result, nq_error *error)
{
    bool is_usable = result != NULL && result->struct_size >= offsetof(nq_result, line);
    if (!is_usable)
        failure_report_now(NQ_BAD_ARGUMENT, "the result was not started from NQ_RESULT_INIT",
                           error);
    return is_usable;
}

struct echo echo(const char *input)
{
    struct echo out = {"\""};
    size_t used = 1;
    size_t left = strlen(input);
    for (int shown = 0; left > 0 && shown < ECHO_CHARACTERS; shown++) {
        uint32_t character = 0;
        size_t length = utf8_decode((const uint8_t *)input, left, &character);
        if (length > 0 && utf8_is_printable(character)) {
            memcpy(out.text + used, input, length);
            used += length;
        } else {
            length = 1;
            used += (size_t)snprintf(out.text + used, 5, "\\x%02x", (uint8_t)*input);
        }
        input += length;
        left -= length;
    }
    memcpy(out.text + used, left > 0 ? "...\"" : "\"\0\0\0", sizeof "...\"");
    return out;
}

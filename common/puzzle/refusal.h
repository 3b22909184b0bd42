#ifndef NQ_PUZZLE_REFUSAL_H
#define NQ_PUZZLE_REFUSAL_H

#include "nqcheck.h"

#include <stdarg.h>
#include <stdio.h>

__attribute__((format(__printf__, 4, 5))) static inline nq_status
refuse_at(nq_error *error, uint64_t line, uint64_t column, const char *format, ...)
{
    *error = (nq_error){sizeof *error, line, column, ""};
    va_list values;
    va_start(values, format);
    vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
    return NQ_BAD_INPUT;
}

static inline nq_status refuse_for_memory(nq_error *error)
{
    refuse_at(error, 0, 0, "out of memory");
    return NQ_OUT_OF_MEMORY;
}

#endif

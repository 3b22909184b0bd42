#include "exam.h"

#include <stdarg.h>

bool report_stop(struct report *report, enum standing standing, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(report->obstacle, sizeof report->obstacle, format, values);
    va_end(values);
    report->standing = standing;
    return false;
}

size_t count_outcomes(const struct report *report, enum outcome outcome)
{
    size_t count = 0;
    for (size_t i = 0; i < report->exam->cases->count; i++)
        count += report->attempts[i].outcome == outcome;
    return count;
}

void write_input(FILE *out, const struct exam *exam, const struct way *way,
                 const struct test_case *test)
{
    if (exam->task == TASK_CHECK)
        write_case(out, test, way->style);
    else
        fprintf(out, "%d\n", test->n);
}

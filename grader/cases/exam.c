#include "exam.h"

#include <stdarg.h>
#include <string.h>

struct report *report_make(const struct exam *exam)
{
    struct report *report = allocate_or_exit(1, sizeof *report);
    report->exam = exam;
    return report;
}

bool report_stop(struct report *report, enum standing standing, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(report->obstacle, sizeof report->obstacle, format, values);
    va_end(values);
    report->standing = standing;
    if (standing == CANNOT_RUN && report->traits.doubt[0] != '\0') {
        size_t length = strlen(report->obstacle);
        snprintf(report->obstacle + length, sizeof report->obstacle - length, " %s",
                 report->traits.doubt);
        report->standing = NEEDS_A_LOOK;
    }
    if (standing != NEEDS_A_LOOK)
        memset(report->attempts, 0, sizeof report->attempts);
    return false;
}

size_t count_outcomes(const struct report *report, enum outcome outcome)
{
    size_t count = 0;
    for (size_t i = 0; i < report->exam->cases->count; i++)
        count += report->attempts[i].outcome == outcome;
    return count;
}

void write_input(struct draft *out, const struct exam *exam, const struct way *way,
                 const struct test_case *test)
{
    if (exam->task == TASK_CHECK)
        write_board(out, way->form, (size_t)test->n, test->queens, test->count);
    else
        put_format(out, "%d\n", test->n);
}

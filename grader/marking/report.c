#include "report.h"

#include <stdarg.h>
#include <string.h>

struct report *report_make(const struct exam *exam)
{
    struct report *report = allocate_or_exit(1, sizeof *report);
    report->own_cases = *exam->cases;
    report->own_exam = *exam;
    report->own_exam.cases = &report->own_cases;
    report->exam = &report->own_exam;
    return report;
}

bool report_stop(struct report *report, enum cause cause, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(report->obstacle.detail, sizeof report->obstacle.detail, format, values);
    va_end(values);
    report->obstacle.cause = cause;
    if (has_mark(report) && report->traits.doubt.cause != CAUSE_NONE)
        report->obstacle = report->traits.doubt;
    else if (has_mark(report) || cause == CAUSE_MACHINE)
        memset(report->attempts, 0, sizeof report->attempts);
    return false;
}

void offer_add(struct offer *offer, const char *name, const char *format, ...)
{
    size_t at = offer->count < 2 ? offer->count++ : 1;
    va_list values;
    va_start(values, format);
    snprintf(offer->options[at].name, sizeof offer->options[at].name, "%s", name);
    vsnprintf(offer->options[at].value, sizeof offer->options[at].value, format, values);
    va_end(values);
}

size_t count_outcomes(const struct report *report, enum outcome outcome)
{
    size_t count = 0;
    for (size_t i = 0; i < report->exam->cases->count; i++)
        count += report->attempts[i].outcome == outcome;
    return count;
}

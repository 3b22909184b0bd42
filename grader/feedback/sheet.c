#include "sheet.h"

#include "escape.h"
#include "feedback.h"

#include <stdlib.h>
#include <string.h>

static void put_cell(struct draft *out, const char *text)
{
    struct draft printable;
    put_text(draft_open(&printable), text, false);
    put_byte(out, '"');
    /* A spreadsheet that is set to semicolons starts a cell after one. */
    bool may_start_cell = true;
    for (const char *at = draft_close(&printable); *at != '\0'; at++) {
        if (may_start_cell && strchr("=+-@", *at) != NULL)
            put_byte(out, '\'');
        if (*at == '"')
            put_byte(out, '"');
        put_byte(out, *at);
        may_start_cell = *at == ';' || (may_start_cell && (*at == ' ' || *at == '"'));
    }
    put_byte(out, '"');
    free(printable.text);
}

void put_marks_line(struct draft *out, const struct row *row)
{
    put_format(out, "%s\t", row->mark);
    put_text(out, row->summary != NULL ? row->summary : "", false);
    put_byte(out, '\n');
}

void sheet_start(struct draft *out)
{
    /* Without the byte-order mark, Excel garbles names that are not ASCII. */
    put(out, "\xEF\xBB\xBFstudent,mark,passed,cases,summary\r\n");
}

void sheet_add(struct draft *out, const char *student, const struct row *row)
{
    put_cell(out, student);
    put_format(out, ",%s,%s,%zu,", row->mark, row->passed, row->cases);
    put_cell(out, row->summary);
    put(out, "\r\n");
}

struct row row_of(const struct report *report)
{
    struct wording *wording = wording_of(report);
    struct row row = {.cases = report->exam->cases->count,
                      .summary = strdup(wording->summary),
                      .advice = strdup(wording->advice)};
    if (has_mark(report)) {
        snprintf(row.mark, sizeof row.mark, "%d", (int)wording->tallies.mark);
        snprintf(row.passed, sizeof row.passed, "%d", (int)count_outcomes(report, OUTCOME_RIGHT));
    }
    wording_free(wording);
    return row;
}

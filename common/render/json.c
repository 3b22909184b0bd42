#include "json.h"

#include "escape.h"
#include "words.h"

#include <inttypes.h>

/* Writes ,"name":value, with null for NQ_UNSET. */
static void json_count(struct strbuf *out, const char *name, int64_t value)
{
    if (value == NQ_UNSET)
        put_format(out, ",\"%s\":null", name);
    else
        put_format(out, ",\"%s\":%" PRId64, name, value);
}

static void put_reason(struct strbuf *out, const nq_result *result)
{
    static const char *const kinds[] = {"",     "row",       "column",    "diagonal", "count",
                                        "size", "off-board", "duplicate", "given",    "blocked"};
    if (result->valid) {
        put(out, ",\"reason\":null");
        return;
    }
    put_format(out, ",\"reason\":{\"kind\":\"%s\",\"squares\":[", kinds[result->reason]);
    for (size_t i = 0; i < result->square_count; i++)
        put_format(out, "%s[%" PRId64 ",%" PRId64 "]", i > 0 ? "," : "", result->squares[i].row,
                   result->squares[i].column);
    put(out, "]}");
}

void json_result(struct strbuf *out, const char *file, const nq_result *result)
{
    put(out, "{\"file\":");
    put_json_string(out, file);
    put_format(out,
               ",\"board\":%" PRIu64 ",\"line\":%" PRIu64 ",\"format\":\"%s\",\"n\":%" PRId64
               ",\"queens\":%" PRId64 ",\"valid\":%s",
               result->board, result->line, format_name(result->format), result->n, result->queens,
               result->valid ? "true" : "false");
    json_count(out, "conflicts", result->conflicts);
    put_reason(out, result);
    put_format(out, ",\"proved\":%s}\n", result->proved ? "true" : "false");
}

void json_audit(struct strbuf *out, const nq_audit_report *report)
{
    put_format(out, "{\"n\":%" PRId64, report->n);
    json_count(out, "boards", report->boards);
    json_count(out, "invalid", report->invalid);
    json_count(out, "duplicates", report->duplicates);
    json_count(out, "distinct", report->distinct);
    json_count(out, "expected", report->expected);
    json_count(out, "missing", report->missing);
    put_format(out, ",\"complete\":%s}\n",
               !report->decided   ? "null"
               : report->complete ? "true"
                                  : "false");
}

void json_error(struct strbuf *out, const char *file, const nq_error *error)
{
    put(out, "{\"file\":");
    put_json_string(out, file);
    put_format(out,
               ",\"error\":{\"line\":%" PRIu64 ",\"column\":%" PRIu64 ",\"message\":", error->line,
               error->column);
    put_json_string(out, error->message);
    put(out, "}}\n");
}

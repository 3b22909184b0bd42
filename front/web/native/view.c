/* All that the page shows of one board, as a JSON object. */
#include "bridge.h"
#include "cases/attack.h"
#include "explain.h"
#include "svg.h"

#include <inttypes.h>

enum { LARGEST_EDITABLE = 32, LARGEST_COPIED = 200 };

static void put_labels(struct strbuf *out, const char *key, const nq_result *result,
                       struct label (*label_of)(const nq_result *, int64_t))
{
    put_format(out, ",\"%s\":[", key);
    for (int64_t i = 0; i < result->n; i++)
        put_format(out, "%s\"%s\"", i > 0 ? "," : "", label_of(result, i).text);
    put_byte(out, ']');
}

static void put_square(struct strbuf *out, const char *before, nq_square square)
{
    put_format(out, "%s[%" PRId64 ",%" PRId64 "]", before, square.row, square.column);
}

/* From each queen to the next one along each of its lines. The caller frees them. */
static struct attacks find_attacks(const struct picture *picture)
{
    const nq_square *end = picture->queens + picture->count;
    struct attacks attacks = {allocate_or_exit(LINE_KINDS * picture->count, sizeof *attacks.list),
                              0};
    for (const nq_square *a = picture->queens; a < end; a++) {
        bool is_drawn[LINE_KINDS + 1] = {[NO_LINE] = true};
        for (const nq_square *b = a + 1; b < end; b++) {
            enum line line = line_between(*a, *b);
            if (is_drawn[line] || compare_squares(a, b) == 0)
                continue;
            is_drawn[line] = true;
            attacks.list[attacks.count++] = (struct square_pair){*a, *b};
        }
    }
    return attacks;
}

static void put_squares(struct strbuf *out, const struct picture *picture, struct attacks attacks)
{
    put(out, ",\"squares\":{\"queens\":[");
    for (size_t i = 0; i < picture->count; i++)
        put_square(out, i > 0 ? "," : "", picture->queens[i]);
    put(out, "],\"attacks\":[");
    for (size_t i = 0; i < attacks.count; i++) {
        put_square(out, i > 0 ? ",[" : "[", attacks.list[i].a);
        put_square(out, ",", attacks.list[i].b);
        put_byte(out, ']');
    }
    put_format(out, "],\"emptyRow\":%" PRId64, picture->result.empty_row);
    put_labels(out, "rowLabels", &picture->result, row_label);
    put_labels(out, "columnLabels", &picture->result, column_label);
    put_byte(out, '}');
}

/* Cells cannot show a queen that is off the board, or a square that is named twice. */
static bool fits_in_cells(const struct picture *picture)
{
    const nq_result *result = &picture->result;
    return picture->has_all && (int64_t)picture->count == result->queens &&
           result->reason != NQ_REASON_DUPLICATE && result->n <= LARGEST_COPIED;
}

static void put_as(struct strbuf *out, const char *key, const struct picture *picture,
                   enum style style)
{
    struct strbuf strbuf;
    size_t n = (size_t)picture->result.n;
    write_board(strbuf_open(&strbuf), form_of(style, n), n, picture->queens, picture->count);
    put_strbuf(out, key, &strbuf);
}

void put_view(struct strbuf *out, const nq_reader *reader, const nq_result *result,
              const nq_options *options)
{
    struct picture picture;
    struct strbuf strbuf;
    if (!picture_take(&picture, queens_of(reader), result, options))
        exit_out_of_memory();
    put_format(out, "{\"ordinal\":%" PRIu64 ",\"line\":%" PRIu64 ",\"n\":%" PRId64 ",\"valid\":%s",
               result->board, result->line, result->n, result->valid ? "true" : "false");
    explain_reason(strbuf_open(&strbuf), &picture);
    put_strbuf(out, "reason", &strbuf);
    explain_reading(strbuf_open(&strbuf), result, (struct terminal){0});
    put_strbuf(out, "reading", &strbuf);
    if (result->n > 0 && result->n <= LARGEST_EDITABLE && picture.has_all) {
        struct attacks attacks = find_attacks(&picture);
        put_squares(out, &picture, attacks);
        svg_with_attacks(strbuf_open(&strbuf), &picture, attacks);
        free(attacks.list);
    } else {
        svg_picture(strbuf_open(&strbuf), &picture);
    }
    put_strbuf(out, "svg", &strbuf);
    if (fits_in_cells(&picture)) {
        put_as(out, "exerciseForm", &picture, STYLE_PYTHON);
        put_as(out, "shortForm", &picture, result->n > 3 ? STYLE_PACKED : STYLE_PYTHON);
    }
    put_byte(out, '}');
    picture_free(&picture);
}

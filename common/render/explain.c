#include "explain.h"

#include "escape.h"
#include "words.h"

#include <inttypes.h>
#include <string.h>

#define RED "\033[1;31m"
#define PLAIN "\033[0m"

enum { SQUARE_WIDTH = 3 };

static void put_symbol(struct strbuf *out, const char *role, const char *symbol,
                       struct terminal terminal)
{
    if (symbol[0] == '\0')
        return;
    put_format(out, ", %s \"", role);
    put_text(out, symbol, terminal.is_ascii);
    put_byte(out, '"');
}

void explain_reading(struct strbuf *out, const nq_result *result, struct terminal terminal)
{
    put_format(out, "  Read as %s from line %" PRIu64 ": N = %" PRId64, format_name(result->format),
               result->line, result->n);
    put_symbol(out, "queen", result->queen, terminal);
    put_symbol(out, "empty", result->empty, terminal);
    if (result->terms == NQ_TERMS_CHESS)
        put(out, ", chess squares");
    else if (result->row_base != result->column_base)
        put_format(out, ", rows %d-based, columns %d-based", result->row_base, result->column_base);
    else if (result->format != NQ_FORMAT_CELLS)
        put_format(out, ", %d-based", result->column_base);
    if (result->skipped_lines > 0)
        put_format(out, "; %" PRIu64 " line%s skipped", result->skipped_lines,
                   plural_s((int64_t)result->skipped_lines));
    put(out, ".\n");
}

static const char *square_text(const struct picture *picture, enum square_look look)
{
    static const char *const texts[] = {
        [LOOK_EMPTY] = " . ",   [LOOK_QUEEN] = " Q ",   [LOOK_CULPRIT] = "[Q]",
        [LOOK_ON_LINE] = "---", [LOOK_MISSING] = "[ ]", [LOOK_UNKNOWN] = " ? ",
        [LOOK_BLOCKED] = " # ",
    };
    if (look == LOOK_ON_LINE && picture->result.reason == NQ_REASON_COLUMN)
        return " | ";
    if (look == LOOK_ON_LINE && picture->result.reason == NQ_REASON_DIAGONAL)
        return is_rising(&picture->result) ? " / " : " \\ ";
    return texts[look];
}

/* A drawing is made in memory and written at once: a call of stdio for each square is slow. */
struct canvas {
    char text[(WHOLE_BOARD_MAX_N + 2) * (WHOLE_BOARD_MAX_N + 2) *
              (sizeof(struct label) + sizeof RED PLAIN)];
    size_t length;
};

/* Labels are so short that a call of strlen() costs more. */
static size_t width_of(const char *text)
{
    size_t width = 0;
    while (width < sizeof(struct label) && text[width] != '\0')
        width++;
    return width;
}

static void put_right(struct canvas *canvas, const char *text, size_t width)
{
    char *to = canvas->text + canvas->length;
    for (size_t length = width_of(text); length < width; length++)
        *to++ = ' ';
    while (*text != '\0')
        *to++ = *text++;
    canvas->length = (size_t)(to - canvas->text);
}

/* Returns the width of the widest. */
static size_t make_labels(const nq_result *result, const struct axis *axis,
                          struct label (*label_of)(const nq_result *, int64_t),
                          struct label *labels)
{
    size_t widest = 0;
    for (size_t i = 0; i < axis->count; i++) {
        labels[i] =
            axis->indexes[i] == AXIS_GAP ? (struct label){"~"} : label_of(result, axis->indexes[i]);
        size_t width = width_of(labels[i].text);
        widest = width > widest ? width : widest;
    }
    return widest;
}

static char *append(char *to, const char *text, size_t length)
{
    return (char *)memcpy(to, text, length) + length;
}

static void draw_row(struct canvas *canvas, const struct picture *picture, int64_t row,
                     const struct axis *columns, size_t width, bool has_colour)
{
    enum square_look looks[WHOLE_BOARD_MAX_N];
    picture_look_along(picture, row, columns, looks);
    char *to =
        memset(canvas->text + canvas->length, ' ', columns->count * (width + strlen(RED PLAIN)));
    for (size_t i = 0; i < columns->count; i++) {
        bool is_gap = row == AXIS_GAP || columns->indexes[i] == AXIS_GAP;
        bool is_red = has_colour && !is_gap && shows_fault(looks[i]);
        to += width - SQUARE_WIDTH;
        to = is_red ? append(to, RED, strlen(RED)) : to;
        to = append(to, is_gap ? " ~ " : square_text(picture, looks[i]), SQUARE_WIDTH);
        /* No line ends in a blank. */
        to -= i + 1 == columns->count && to[-1] == ' ';
        to = is_red ? append(to, PLAIN, strlen(PLAIN)) : to;
    }
    *to++ = '\n';
    canvas->length = (size_t)(to - canvas->text);
}

void explain_drawing(struct strbuf *out, const struct picture *picture, bool has_colour)
{
    const nq_result *result = &picture->result;
    /* A corner of a large board shows nothing, unless something there is at fault. */
    bool has_focus = result->square_count > 0 || result->empty_row != NQ_UNSET;
    if (result->n == 0 || (result->n > WHOLE_BOARD_MAX_N && !has_focus))
        return;
    struct axis rows;
    struct axis columns;
    struct label row_labels[WHOLE_BOARD_MAX_N];
    struct label column_labels[WHOLE_BOARD_MAX_N];
    struct canvas canvas;
    picture_axes(result, &rows, &columns);
    size_t margin = 4 + make_labels(result, &rows, row_label, row_labels);
    size_t width = make_labels(result, &columns, column_label, column_labels) + 1;
    width = width < SQUARE_WIDTH ? SQUARE_WIDTH : width;
    canvas.length = 0;
    put_right(&canvas, "\n", 0);
    put_right(&canvas, "", margin);
    for (size_t i = 0; i < columns.count; i++)
        put_right(&canvas, column_labels[i].text, width);
    put_right(&canvas, "\n", 0);
    for (size_t i = 0; i < rows.count; i++) {
        put_right(&canvas, row_labels[i].text, margin);
        put_right(&canvas, " ", 0);
        draw_row(&canvas, picture, rows.indexes[i], &columns, width, has_colour);
    }
    put_bytes(out, canvas.text, canvas.length);
    if (picture->blocked_count > 0)
        put(out, "\n  # is a blocked square.\n");
}

void explain_reason(struct strbuf *out, const struct picture *picture)
{
    const nq_result *result = &picture->result;
    put_format(out, "  %s\n", reason_sentence(result, picture->wanted_size).text);
    if (result->conflicts > 1)
        put_format(out, "  In all, %" PRId64 " pairs of queens share a line.\n", result->conflicts);
    if (is_attack(result) && result->queens != result->n)
        put_format(out, "  The board holds %" PRId64 " queens, and a solution has %" PRId64 ".\n",
                   result->queens, result->n);
}

void explain_verdict(struct strbuf *out, const struct picture *picture, struct terminal terminal)
{
    explain_reason(out, picture);
    explain_drawing(out, picture, terminal.has_colour);
}

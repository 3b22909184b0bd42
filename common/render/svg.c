#include "svg.h"

#include "escape.h"
#include "words.h"

#include <inttypes.h>
#include <string.h>

/* In pixels. Whole numbers throughout, since a caller's locale may write 0,5. */
enum { SQUARE = 40, MARGIN = 24, LINE_HEIGHT = 22, CHARACTER = 9, MAP = 500, NARROWEST = 440 };

#define RED "#c62828"
#define GREEN "#2e7d32"

/* Drawn here, since a font may lack the chess queen. */
static const char crown[] = "M9 28L6 13l7 8 2-11 5 10 5-10 2 11 7-8-3 15zM9 30h22v4H9z";

struct window {
    struct axis rows, columns;
    int x, y; /* of its top left square */
};

/* Or 0, if the axis does not show it. */
static int centre_of(const struct axis *axis, int64_t index)
{
    for (size_t position = 0; position < axis->count; position++)
        if (axis->indexes[position] == index)
            return (int)position * SQUARE + SQUARE / 2;
    return 0;
}

static enum square_look look_of(const struct picture *picture, struct attacks attacks,
                                nq_square square)
{
    enum square_look look = picture_look(picture, square);
    for (size_t i = 0; i < attacks.count; i++)
        if (compare_squares(&attacks.list[i].a, &square) == 0 ||
            compare_squares(&attacks.list[i].b, &square) == 0)
            return LOOK_CULPRIT;
    /* Among several lines, none is shaded. */
    return attacks.count > 1 && look == LOOK_ON_LINE ? LOOK_EMPTY : look;
}

static void draw_square(struct strbuf *out, const struct picture *picture, enum square_look look,
                        nq_square square, int x, int y)
{
    const char *fill = shows_fault(look)                  ? "#ffcdd2"
                       : (square.row + square.column) % 2 ? "#c9b79c"
                                                          : "#f3ead8";
    put_format(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n", x, y,
               SQUARE, SQUARE, fill);
    if (look == LOOK_BLOCKED ||
        (look == LOOK_CULPRIT && picture->result.reason == NQ_REASON_BLOCKED))
        put_format(
            out,
            "<path class=\"blocked\" d=\"M%d %dh32v32h-32zl32 32m0-32l-32 32\" fill=\"#888\" "
            "fill-opacity=\"0.35\" stroke=\"#555\" stroke-width=\"2\"/>\n",
            x + 4, y + 4);
    if (look == LOOK_UNKNOWN)
        put_format(out, "<text x=\"%d\" y=\"%d\">?</text>\n", x + SQUARE / 2, y + SQUARE / 2);
    else if (look != LOOK_EMPTY && look != LOOK_ON_LINE && look != LOOK_BLOCKED)
        put_format(out, "<path transform=\"translate(%d %d)\" d=\"%s\" %s/>\n", x, y, crown,
                   look == LOOK_QUEEN     ? "fill=\"#222\""
                   : look == LOOK_CULPRIT ? "fill=\"" RED "\""
                                          : "fill=\"none\" stroke=\"" RED "\"");
}

static void draw_line(struct strbuf *out, int x1, int y1, int x2, int y2)
{
    put_format(out,
               "<line x1=\"%d\" y1=\"%d\" x2=\"%d\" y2=\"%d\" stroke=\"" RED
               "\" stroke-width=\"3\" stroke-linecap=\"round\"/>\n",
               x1, y1, x2, y2);
}

static void draw_labels(struct strbuf *out, const nq_result *result, const struct window *window)
{
    for (size_t i = 0; i < window->columns.count; i++) {
        int64_t column = window->columns.indexes[i];
        struct label label =
            column == AXIS_GAP ? (struct label){"..."} : column_label(result, column);
        int x = window->x + (int)i * SQUARE + SQUARE / 2;
        put_format(out, "<text transform=\"translate(%d %d)%s\" text-anchor=\"%s\">%s</text>\n", x,
                   window->y - 8, result->n > 9999 ? " rotate(-60)" : "",
                   result->n > 9999 ? "start" : "middle", label.text);
    }
    for (size_t i = 0; i < window->rows.count; i++) {
        int64_t row = window->rows.indexes[i];
        put_format(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>\n", window->x - 8,
                   window->y + (int)i * SQUARE + SQUARE / 2 + 5,
                   row == AXIS_GAP ? "..." : row_label(result, row).text);
    }
}

static void draw_window(struct strbuf *out, const struct picture *picture, struct attacks attacks,
                        const struct window *window)
{
    draw_labels(out, &picture->result, window);
    for (size_t r = 0; r < window->rows.count; r++) {
        for (size_t c = 0; c < window->columns.count; c++) {
            nq_square square = {window->rows.indexes[r], window->columns.indexes[c]};
            if (square.row != AXIS_GAP && square.column != AXIS_GAP)
                draw_square(out, picture, look_of(picture, attacks, square), square,
                            window->x + (int)c * SQUARE, window->y + (int)r * SQUARE);
        }
    }
    for (const struct square_pair *at = attacks.list; at < attacks.list + attacks.count; at++) {
        int x1 = centre_of(&window->columns, at->a.column);
        int y1 = centre_of(&window->rows, at->a.row);
        int x2 = centre_of(&window->columns, at->b.column);
        int y2 = centre_of(&window->rows, at->b.row);
        if (x1 != 0 && y1 != 0 && x2 != 0 && y2 != 0)
            draw_line(out, window->x + x1, window->y + y1, window->x + x2, window->y + y2);
    }
}

static int on_map(const nq_result *result, int64_t index)
{
    int64_t inside = index < 0 ? 0 : index < result->n ? index : result->n - 1;
    return (int)((2 * inside + 1) * MAP / (2 * result->n));
}

static void draw_map(struct strbuf *out, const struct picture *picture, struct attacks attacks,
                     int top)
{
    const nq_result *result = &picture->result;
    put_format(out, "<g transform=\"translate(%d %d)\">\n<text y=\"-8\">The whole board%s</text>\n",
               MARGIN, top,
               picture->has_all ? ", a dot for each queen" : "; its queens are too many to show");
    put_format(out, "<rect width=\"%d\" height=\"%d\" fill=\"#f3ead8\" stroke=\"#c9b79c\"/>\n", MAP,
               MAP);
    for (size_t i = 0; picture->has_all && i < picture->count; i++)
        put_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#222\"/>\n",
                   on_map(result, picture->queens[i].column),
                   on_map(result, picture->queens[i].row), result->n > 200 ? 1 : 3);
    const nq_square *squares = result->squares;
    for (size_t i = 0; i < result->square_count; i++)
        put_format(out,
                   "<circle cx=\"%d\" cy=\"%d\" r=\"8\" fill=\"none\" stroke=\"" RED
                   "\" stroke-width=\"3\"/>\n",
                   on_map(result, squares[i].column), on_map(result, squares[i].row));
    for (const struct square_pair *at = attacks.list; at < attacks.list + attacks.count; at++)
        draw_line(out, on_map(result, at->a.column), on_map(result, at->a.row),
                  on_map(result, at->b.column), on_map(result, at->b.row));
    if (result->empty_row != NQ_UNSET)
        draw_line(out, 0, on_map(result, result->empty_row), MAP,
                  on_map(result, result->empty_row));
    put(out, "</g>\n");
}

/* Wraps at spaces, and returns the number of lines. With no `out`, it only counts them. */
static int draw_caption(struct strbuf *out, const char *text, int width, int top)
{
    size_t room = (size_t)(width / CHARACTER);
    int lines = 0;
    for (struct sentence line; *text != '\0'; lines++) {
        size_t length = strlen(text);
        if (length > room)
            for (length = room; length > 1 && text[length] != ' ';)
                length--;
        snprintf(line.text, sizeof line.text, "%.*s", (int)length, text);
        text += length + (text[length] == ' ');
        if (out == NULL)
            continue;
        put_format(out, "<text x=\"%d\" y=\"%d\" font-size=\"16\">", MARGIN,
                   top + lines * LINE_HEIGHT);
        put_xml_text(out, line.text);
        put(out, "</text>\n");
    }
    return lines;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

void svg_picture(struct strbuf *out, const struct picture *picture)
{
    struct square_pair named = {picture->result.squares[0], picture->result.squares[1]};
    svg_with_attacks(out, picture, (struct attacks){&named, is_attack(&picture->result)});
}

void svg_with_attacks(struct strbuf *out, const struct picture *picture, struct attacks attacks)
{
    const nq_result *result = &picture->result;
    struct sentence reason = reason_sentence(result, picture->wanted_size);
    struct window window;
    picture_axes(result, &window.rows, &window.columns);
    bool has_map = result->n > WHOLE_BOARD_MAX_N;
    if (has_map && result->square_count == 0)
        window.rows.count = window.columns.count = 0;
    int label_width =
        CHARACTER *
        (int)strlen(
            row_label(result, result->terms == NQ_TERMS_CHESS && !has_map ? 0 : result->n).text);
    window.x = (has_map ? MAP + 2 * MARGIN : MARGIN) +
               (window.columns.count > 0 ? label_width + 8 : -MARGIN);
    int width = larger(NARROWEST, window.x + (int)window.columns.count * SQUARE + MARGIN);
    int caption_top = MARGIN + 20 + LINE_HEIGHT + 4;
    window.y = caption_top + draw_caption(NULL, reason.text, width - 2 * MARGIN, 0) * LINE_HEIGHT +
               (result->n > 9999 ? label_width : LINE_HEIGHT);
    int height = window.y + larger(has_map ? MAP : 0, (int)window.rows.count * SQUARE) + MARGIN;

    put_format(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
        "%d\" role=\"img\" "
        "font-family=\"sans-serif\" font-size=\"13\" fill=\"#222\">\n<title>",
        width, height, width, height);
    put_xml_text(out, reason.text);
    put_format(
        out,
        "</title>\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n"
        "<text x=\"%d\" y=\"%d\" font-size=\"24\" font-weight=\"bold\" fill=\"%s\">%s</text>\n",
        width, height, MARGIN, MARGIN + 20, result->valid ? GREEN : RED,
        result->valid ? "YES" : "NO");
    draw_caption(out, reason.text, width - 2 * MARGIN, caption_top);
    if (has_map)
        draw_map(out, picture, attacks, window.y);
    if (window.rows.count > 0)
        draw_window(out, picture, attacks, &window);
    put(out, "</svg>\n");
}

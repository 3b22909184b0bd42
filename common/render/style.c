#include "style.h"

#include <stdlib.h>
#include <string.h>

static const char *const names[STYLES] = {"python", "json",   "grid",  "columns",
                                          "pairs",  "spaced", "packed"};

static const struct form forms[STYLES] = {
    [STYLE_PYTHON] = {SHOWS_CELLS, 0, "board = [ ", "\n        , ", "\n        ]\n", "[", ", ", "]",
                      "\"q\"", "\"_\"", 0},
    [STYLE_JSON] = {SHOWS_CELLS, 0, "[", ", ", "]\n", "[", ", ", "]", "\"q\"", "\"_\"", 0},
    [STYLE_GRID] = {SHOWS_CELLS, 0, "", "\n", "\n", "", " ", "", "Q", ".", 0},
    [STYLE_COLUMNS] = {SHOWS_COLUMNS, 0, "", " ", "\n", "", "", "", "", "", 0},
    [STYLE_PAIRS] = {SHOWS_PAIRS, 0, "[", ", ", "]\n", "(", ", ", ")", "", "", 0},
    [STYLE_SPACED] = {SHOWS_CELLS, 1, "", "\n", "\n", "", " ", "", "q", "_", 0},
    [STYLE_PACKED] = {SHOWS_CELLS, 1, "", "\n", "\n", "", "", "", "q", "_", 0},
};

const char *style_name(enum style style)
{
    return names[style];
}

enum style style_named(const char *name)
{
    enum style style = 0;
    while (style < STYLES && strcmp(name, names[style]) != 0)
        style++;
    return style;
}

struct form form_of(enum style style, size_t n)
{
    struct form form = forms[style];
    if (style == STYLE_PYTHON && n == 0) {
        form.start = "board = [";
        form.end = "]\n";
    }
    return form;
}

/* By the byte, which for pieces this short is several times quicker than put(). */
static void put_piece(struct writer *writer, const char *text)
{
    for (; *text != '\0'; text++)
        put_byte(writer->out, *text);
}

static void put_number(struct writer *writer, size_t number)
{
    char digits[24];
    char *first = digits + sizeof digits - 1;
    *first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    put_piece(writer, first);
}

static void start_item(struct writer *writer)
{
    if (writer->items++ > 0)
        put_piece(writer, writer->form.between);
    put_piece(writer, writer->form.item_start);
}

void write_start(struct writer *writer)
{
    writer->items = 0;
    for (int left = writer->form.sizes; left > 0; left--) {
        put_number(writer, writer->n);
        put_piece(writer, left > 1 ? " " : "\n");
    }
    put_piece(writer, writer->form.start);
}

static void write_cells(struct writer *writer, const uint32_t *queens, const uint32_t *end)
{
    start_item(writer);
    for (size_t column = 0; column < writer->n; column++) {
        bool is_queen = queens < end && *queens == column;
        while (queens < end && *queens == column)
            queens++;
        put_piece(writer, column > 0 ? writer->form.gap : "");
        put_piece(writer, is_queen ? writer->form.queen : writer->form.empty);
    }
    put_piece(writer, writer->form.item_end);
}

void write_row(struct writer *writer, size_t row, const uint32_t *columns, size_t count)
{
    const struct form *form = &writer->form;
    if (form->shows == SHOWS_CELLS) {
        write_cells(writer, columns, columns + count);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        start_item(writer);
        if (form->shows == SHOWS_PAIRS) {
            put_number(writer, row + form->base);
            put_piece(writer, form->gap);
        }
        put_number(writer, columns[i] + form->base);
        put_piece(writer, form->item_end);
    }
}

void write_board(struct strbuf *out, struct form form, size_t n, const nq_square *queens,
                 size_t count)
{
    struct writer writer = {out, form, n, 0};
    uint32_t *columns = allocate_or_exit(n, sizeof *columns);
    write_start(&writer);
    for (size_t row = 0, next = 0; row < n; row++) {
        size_t in_row = 0;
        for (; next < count && queens[next].row == (int64_t)row; next++)
            columns[in_row++] = (uint32_t)queens[next].column;
        write_row(&writer, row, columns, in_row);
    }
    put(out, form.end);
    free(columns);
}

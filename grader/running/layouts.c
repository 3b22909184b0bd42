/* The layouts in which a program may expect its board on standard input. */
#include "ways.h"

#include <string.h>

/* What stands around a layout's rows. */
enum { AFTER_N = 1, ALONE = 2, UNTIL_BLANK = 4, AFTER_N_TWICE = 8 };

enum { ANY_WAY = AFTER_N | ALONE | UNTIL_BLANK };

static const struct layout {
    const char *name;
    enum style like;
    unsigned frames;
    const char *between, *gap;
    bool has_brackets;
    const char *words;
} layouts[] = {
    {"spaced", STYLE_SPACED, ALONE | UNTIL_BLANK | AFTER_N_TWICE, "\n", " ", false,
     "a line for each row, with blanks between its squares"},
    {"packed", STYLE_PACKED, ALONE | UNTIL_BLANK | AFTER_N_TWICE, "\n", "", false,
     "a line for each row, with nothing between its squares"},
    {"commas", STYLE_SPACED, ANY_WAY, "\n", ",", false, "a line for each row, with commas"},
    {"commas", STYLE_SPACED, ANY_WAY, "\n", ", ", false,
     "a line for each row, with commas and blanks"},
    {"squares", STYLE_SPACED, AFTER_N | ALONE, "\n", "\n", false, "a line for each square"},
    {"lists", STYLE_JSON, ANY_WAY, "\n", ", ", true, "a list for each row, on a line of its own"},
    {"json", STYLE_JSON, AFTER_N, ", ", ", ", true, "a list of lists on one line"},
    {"line", STYLE_SPACED, AFTER_N | ALONE, " ", " ", false, "all squares on one line"},
    {"line", STYLE_SPACED, AFTER_N | ALONE, " ", "", false, "all rows on one line"},
    {"line", STYLE_SPACED, AFTER_N | ALONE, ",", "", false, "all rows on one line, with commas"},
    {"columns", STYLE_COLUMNS, AFTER_N | ALONE, " ", "", false, "the column of each row's queen"},
    {"columns", STYLE_COLUMNS, AFTER_N | ALONE, ",", "", false, "the columns, with commas"},
    {"columns", STYLE_COLUMNS, AFTER_N | ALONE, ", ", "", true, "a list of the columns"},
    {"columns", STYLE_COLUMNS, ANY_WAY, "\n", "", false, "a line for each queen's column"},
    {"pairs", STYLE_PAIRS, ANY_WAY | AFTER_N_TWICE, "\n", " ", false,
     "a line for each queen's row and column"},
    {"pairs", STYLE_PAIRS, ANY_WAY, "\n", ",", false,
     "a line for each queen's row and column, with a comma"},
    {"pairs", STYLE_PAIRS, AFTER_N | ALONE, ", ", ", ", true, "a list of (row, column) pairs"},
};

struct way way_of_style(const struct exam *exam, enum style style)
{
    const char *const words[STYLES] = {
        [STYLE_PYTHON] = "board = [...], with a line for each row",
        [STYLE_JSON] = "a list of lists on one line",
        [STYLE_GRID] = layouts[0].words,
        [STYLE_COLUMNS] = "the column of each row's queen",
        [STYLE_PAIRS] = "a list of (row, column) pairs",
        [STYLE_SPACED] = layouts[0].words,
        [STYLE_PACKED] = layouts[1].words,
    };
    struct way way = {.kind = WAY_INPUT, .form = form_of(style, 1), .layout = words[style]};
    bool is_listed = style == STYLE_PYTHON || style == STYLE_JSON;
    snprintf(way.name, sizeof way.name, "%s", style_name(style));
    way.form.queen = is_listed ? exam->listed_queen : exam->queen;
    way.form.empty = is_listed ? exam->listed_empty : exam->empty;
    return way;
}

static struct way way_of_layout(const struct exam *exam, const struct layout *layout,
                                unsigned frame)
{
    struct way way = way_of_style(exam, layout->like);
    struct form *form = &way.form;
    bool is_one_list = layout->has_brackets && strcmp(layout->between, "\n") != 0;
    snprintf(way.name, sizeof way.name, "%s", layout->name);
    way.layout = layout->words;
    form->sizes = frame == AFTER_N ? 1 : frame == AFTER_N_TWICE ? 2 : 0;
    form->start = is_one_list ? "[" : "";
    form->end = is_one_list ? "]\n" : frame == UNTIL_BLANK ? "\n\n" : "\n";
    form->between = layout->between;
    form->gap = layout->gap;
    if (!layout->has_brackets)
        form->item_start = form->item_end = "";
    return way;
}

void add_other_layouts(const struct exam *exam, struct ways *ways)
{
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++)
        for (unsigned frame = 1; frame <= layouts[i].frames; frame *= 2)
            if (form_of(layouts[i].like, 1).shows == exam->shows && (layouts[i].frames & frame))
                add_way(exam, ways, way_of_layout(exam, &layouts[i], frame));
}

#include "ways.h"

#include <string.h>

const char *const way_kinds[WAY_KINDS] = {"input",    "argument", "variable",
                                          "literals", "function", "none"};

struct way way_of_kind(enum way_kind kind, const char *name)
{
    struct way way = {.kind = kind,
                      .form = {SHOWS_PAIRS, 1, "", "\n", "\n", "", " ", "", "", "", 0}};
    snprintf(way.name, sizeof way.name, "%s", name);
    return way;
}

void add_way(const struct exam *exam, struct ways *ways, struct way way)
{
    size_t bases = exam->shows == SHOWS_CELLS ? 1 : 2;
    for (way.form.base = 0; way.form.base < bases && ways->count < MOST_WAYS; way.form.base++)
        ways->list[ways->count++] = way;
}

void write_way(struct draft *out, const struct way *way)
{
    static const char *const sizes[] = {"", "N, and then ", "N twice, and then "};
    if (way->kind == WAY_INPUT)
        put_format(out, "on standard input, as %s%s%s", sizes[way->form.sizes], way->layout,
                   strcmp(way->form.end, "\n\n") == 0 ? ", and a blank line" : "");
    else if (way->kind == WAY_LITERALS)
        put(out, "in place of each board that is written in the file");
    else
        put_format(out,
                   way->kind == WAY_VARIABLE ? "in the variable %s" : "by the function call %s",
                   way->name);
    put(out, way->form.base == 1 ? ", counted from 1" : "");
}

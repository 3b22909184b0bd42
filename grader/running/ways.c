#include "ways.h"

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

void write_input(struct strbuf *out, const struct exam *exam, const struct way *way,
                 const struct test_case *test)
{
    if (exam->task != TASK_CHECK)
        put_format(out, "%d\n", test->n);
    else
        write_board(out, way->form, (size_t)test->n, test->queens, test->count);
    if (way->is_mixed) {
        struct test_case other = companion_of(exam, test);
        put_byte(out, '|');
        write_board(out, way->form, (size_t)other.n, other.queens, other.count);
    }
}

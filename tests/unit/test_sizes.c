/* Boards whose runs are folded, or which outgrow the window of tokens, wherever its edge falls. */
#include "harness.h"

enum { LARGEST = 1100 };

static uint32_t columns[LARGEST];
static const char *const captions[] = {"", "Solution: ", "Solution 1: "};

static void expect_verdict(struct buffer *text, const char *verdict)
{
    text_of(text);
    struct reading reading = read_bytes(text->bytes, text->length, NULL, 0);
    if (reading.status != NQ_END || strcmp(reading.verdicts, verdict) != 0)
        fail_msg("%.60s: \"%s\", %s", text->bytes, reading.verdicts, reading.error.message);
    buffer_close(text);
}

TEST(long_lines_of_queens)
{
    static const struct {
        const char *start, *before, *between, *after, *gap, *end;
    } layouts[] = {
        {"", "q(", ",", ")", " ", ""},
        {"", "queen(", ",", ").", " ", ""},
        {"{\"Value\": [", "\"q(", ",", ")\"", ", ", "]}"},
        {"", "(", ", ", ")", " ", ""},
        {"", "[", ",", "]", ", ", ""},
        {"[", "(", ", ", ")", ", ", "]"},
        {"[", "", NULL, "", ", ", "; int(0..9)]"},
    };
    for (uint32_t n = 100; n <= LARGEST; n += 100) {
        make_solution(n, n, columns);
        for (size_t i = 0; i < 2 * COUNT(layouts) * COUNT(captions); i++) {
            size_t layout = i / 2 % COUNT(layouts);
            struct buffer text;
            buffer_open(&text);
            fprintf(text.out, "%s%s", captions[i / 2 / COUNT(layouts)], layouts[layout].start);
            for (uint32_t row = 0; row < n; row++) {
                fprintf(text.out, "%s%s", row > 0 ? layouts[layout].gap : "",
                        layouts[layout].before);
                if (layouts[layout].between != NULL)
                    fprintf(text.out, "%u%s", row, layouts[layout].between);
                fprintf(text.out, "%u%s", columns[row - (i % 2 == 1 && row == n - 1)],
                        layouts[layout].after);
            }
            fprintf(text.out, "%s\n", layouts[layout].end);
            expect_verdict(&text, i % 2 == 0 ? "Y" : "N");
        }
    }
}

static void write_grid(struct buffer *text, uint32_t n, const char *queen, const char *empty)
{
    buffer_open(text);
    for (uint32_t i = 0; i < n * n; i++)
        fprintf(text->out, "%s%s", columns[i / n] == i % n ? queen : empty,
                i % n == n - 1 ? "\n" : "");
}

TEST(a_1_after_any_number_of_0s)
{
    enum { N = 60 };
    for (uint32_t shift = 0; shift < N; shift++) {
        struct buffer text;
        for (uint32_t row = 0; row < N; row++)
            columns[row] = (row + shift) % N;
        write_grid(&text, N, "1 ", "0 ");
        expect_verdict(&text, "N");
    }
}

TEST(wide_rows_of_bracketed_cells)
{
    for (uint32_t n = 150; n <= 250; n += 25) {
        struct buffer text;
        make_solution(n, n, columns);
        write_grid(&text, n, "[Q]", "[ ]");
        expect_verdict(&text, "Y");
    }
}

/* A figure at the end of talk may be the first of many columns, with one on each line. */
TEST(a_figure_hides_no_long_run_of_boards)
{
    static const struct {
        const char *start, *repeated;
        uint64_t refused_line;
    } cases[] = {
        {"15863724\nN=8 nodes: 2057\n", "15863724\n", 0},
        {"15863724\n37nodes: 2057\n758246\n", "15863724\n", 3},
        {"15863724\nnodes: 2057\n", "11111234\n", 2},
        {"nodes: 2057\n", "11111234\n", 1},
    };
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        size_t repeats = i % 2 == 0 ? 400 : 9000; /* past the window, and past the survey */
        uint64_t line = cases[i / 2].refused_line;
        struct buffer text;
        buffer_open(&text);
        fputs(cases[i / 2].start, text.out);
        for (size_t k = 0; k < repeats; k++)
            fputs(cases[i / 2].repeated, text.out);
        fputs("next round\n15863724\n", text.out);
        text_of(&text);
        struct reading reading = read_bytes(text.bytes, text.length, NULL, 0);
        assert_int_equal(reading.status == NQ_END, line == 0);
        assert_int_equal(line == 0 ? reading.boards : reading.error.line,
                         line == 0 ? repeats + 2 : line);
        buffer_close(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_lines_of_queens),
        cmocka_unit_test(a_1_after_any_number_of_0s),
        cmocka_unit_test(wide_rows_of_bracketed_cells),
        cmocka_unit_test(a_figure_hides_no_long_run_of_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

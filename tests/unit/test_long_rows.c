/* The rows of a huge board that are only compared: each byte still counts, and places stay true. */
#include "harness.h"

enum { N = 300, TRIES = 40 };

static const struct {
    const char *start, *before_cell, *after_cell, *between_cells, *between_rows, *end;
    char queen, empty;
} layouts[] = {
    {"", "", "", "", "\n", "\n", 'Q', '.'},
    {"", "", "", " ", " \r\n", "\r\n", '1', '0'},
    {"| ", "", "", " | ", " |\n\n| ", " |\n", 'Q', '-'},
    {"board = [ [", "\"", "\"", ", ", "]\n        , [", "]\n]\n", 'q', '_'},
    {"[[", "", "", ",", "],[", "]]", '1', '0'},
    {"[\"", "", "", "", "\",\n \"", "\"]\n", 'Q', '.'},
};

/* Notes where each cell is. */
static void write_board(struct buffer *text, size_t layout, const uint32_t *columns, long *cells)
{
    buffer_open(text);
    fputs(layouts[layout].start, text->out);
    for (uint32_t i = 0; i < N * N; i++) {
        if (i > 0)
            fputs(i % N == 0 ? layouts[layout].between_rows : layouts[layout].between_cells,
                  text->out);
        fputs(layouts[layout].before_cell, text->out);
        cells[i] = ftell(text->out);
        fputc(columns[i / N] == i % N ? layouts[layout].queen : layouts[layout].empty, text->out);
        fputs(layouts[layout].after_cell, text->out);
    }
    fputs(layouts[layout].end, text->out);
    text_of(text);
}

static struct reading read_with(struct buffer *text, long at, char slip)
{
    char whole = text->bytes[at];
    text->bytes[at] = slip;
    struct reading reading = read_bytes(text->bytes, text->length, NULL, 0);
    text->bytes[at] = whole;
    return reading;
}

static uint64_t line_of(const struct buffer *text, long at)
{
    uint64_t line = 1;
    while (at-- > 0)
        line += text->bytes[at] == '\n';
    return line;
}

static void slip_in_row(struct buffer *text, size_t layout, const long *row, uint32_t queen,
                        uint32_t other)
{
    assert_string_equal(read_with(text, row[queen], layouts[layout].empty).verdicts, "N");
    assert_string_equal(read_with(text, row[other], layouts[layout].queen).verdicts, "N");
    struct reading stray = read_with(text, row[other], 'k');
    assert_string_equal(stray.verdicts, "");
    assert_int_equal(stray.error.line, line_of(text, row[other]));
    /* The byte after a cell is another cell, or else part of what parts them. */
    assert_string_equal(read_with(text, row[queen] + 1, 'k').verdicts, "");
    assert_string_equal(read_with(text, row[other] + 1, '7').verdicts, "");
}

TEST(each_slip_in_a_late_row_is_noticed_where_it_is)
{
    static uint32_t columns[N];
    static long cells[N * N];
    nq_square queens[N];
    uint64_t random = 1;
    make_solution(N, 1, columns);
    for (int64_t row = 0; row < N; row++)
        queens[row] = (nq_square){row, columns[row]};
    for (size_t i = 0; i < COUNT(layouts); i++) {
        struct buffer text;
        write_board(&text, i, columns, cells);
        struct reading whole = read_checked(text.bytes, text.length, NULL);
        assert_string_equal(whole.verdicts, "Y");
        assert_int_equal(whole.queens[0], squares_digest(queens, N));
        for (int try = 0; try < TRIES; try++) {
            size_t row = N - 2 - random_below(&random, N / 4);
            uint32_t other = try < 2 ? (uint32_t)try * (N - 1) : random_below(&random, N);
            if (other != columns[row])
                slip_in_row(&text, i, cells + row * N, columns[row], other);
        }
        buffer_close(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_slip_in_a_late_row_is_noticed_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

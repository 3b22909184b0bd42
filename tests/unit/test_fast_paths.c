/* The fast paths validate every byte, and give what the slow ones give. */
#include "harness.h"

static void write_exercise(struct buffer *text, uint32_t n, const char *const *gaps,
                           uint32_t gap_count)
{
    uint32_t *columns = calloc(n, sizeof *columns);
    uint64_t random = n;
    make_solution(n, 1, columns);
    buffer_open(text);
    for (uint32_t i = 0; i < n * n; i++)
        fprintf(text->out, "%s\"%c\"",
                i == 0       ? "board = [["
                : i % n == 0 ? "],\n["
                             : gaps[random_below(&random, gap_count)],
                columns[i / n] == i % n ? 'q' : '_');
    fputs("]]\n", text->out);
    text_of(text);
    free(columns);
}

static void damage_each(struct buffer *text, size_t stride)
{
    assert_string_equal(read_checked(text->bytes, text->length, NULL).verdicts, "Y");
    size_t tried = 0;
    for (size_t at = 0; at < text->length; at += stride) {
        char whole = text->bytes[at];
        if (strchr("_q\",", whole) == NULL)
            continue;
        const char *slips = whole == '_'   ? "q.k -\""
                            : whole == 'q' ? "_1p "
                            : whole == '"' ? "'_ ,"
                                           : " ._\"";
        text->bytes[at] = slips[tried++ % strlen(slips)];
        struct reading reading = read_bytes(text->bytes, text->length, NULL, 0);
        /* With no other queen to compare with, only a cell that changes sides leaves a board. */
        assert_string_equal(reading.verdicts,
                            strchr("_q", whole) && strchr("_q", text->bytes[at]) ? "N" : "");
        text->bytes[at] = whole;
    }
    assert_true(tried > 100);
    buffer_close(text);
}

static const char *const regular[] = {", "};
static const char *const irregular[] = {",", ", ", " ,", ",\t ", ",\r\n", "\n , "};

TEST(any_damaged_cell_quote_or_comma_is_never_yes)
{
    struct buffer text;
    write_exercise(&text, 40, regular, 1);
    damage_each(&text, 1);
    write_exercise(&text, 40, irregular, COUNT(irregular));
    damage_each(&text, 1);
}

TEST(nor_in_a_board_larger_than_the_buffer)
{
    struct buffer text;
    write_exercise(&text, 400, regular, 1);
    damage_each(&text, 2003);
    write_exercise(&text, 400, irregular, COUNT(irregular));
    damage_each(&text, 3001);
}

TEST(positions_survive_the_skips)
{
    static const char *const one_per_line[] = {",\n  "};
    static const char *const wide_spaces[] = {",\xC2\xA0"};
    const char *const *const spacings[] = {regular, irregular, one_per_line, wide_spaces};
    for (size_t i = 0; i < COUNT(spacings); i++) {
        struct buffer text;
        write_exercise(&text, 100, spacings[i], spacings[i] == irregular ? COUNT(irregular) : 1);
        char *slip = strchr(text.bytes + text.length - 200, '_');
        *slip = 'k';
        uint64_t line = 1;
        uint64_t column = 0;
        for (const char *at = text.bytes; at < slip; at++) {
            line += *at == '\n';
            column = *at == '\n' ? 0 : column + (*at != '\xA0');
        }
        struct reading reading = read_checked(text.bytes, text.length, NULL);
        assert_int_equal(reading.error.line, line);
        assert_int_equal(reading.error.column, column);
        buffer_close(&text);
    }
}

/* What stands before, between and after a board's numbers. */
static const char *const frames[][3] = {
    {"", " ", "\n"},
    {"", "\t", " \r\n"},
    {"[", ", ", "]\n"},
    {"q = [", ",", "];\n----------\n"},
    {"Found: ", " | ", "\n\n"},
    {"{\"q\": [", ", ", "]}\n"},
    {"[\n ", ",\n ", "\n]\n"},
    {"", "\n", "\n\n"},
};

static size_t write_boards(struct buffer *text, const char *const *frame, uint32_t n,
                           uint32_t boards, uint32_t base)
{
    uint32_t *columns = calloc(n, sizeof *columns);
    size_t invalid = 0;
    buffer_open(text);
    for (uint32_t board = 0; board < boards; board++) {
        make_solution(n, board % 7, columns);
        /* The first number must not look like a size line. */
        if (board % 97 == 50 || columns[0] + base == n - 1) {
            columns[0] = board % 2 && columns[1] + base != n - 1 ? columns[1] : 512 + columns[0];
            invalid++;
        }
        for (uint32_t row = 0; row < n; row++)
            fprintf(text->out, "%s%u", frame[row > 0], columns[row] + base);
        fputs(frame[2], text->out);
    }
    text_of(text);
    free(columns);
    return invalid;
}

TEST(many_boards_in_any_frame)
{
    static const uint32_t sizes[] = {5, 8, 15, 17, 33, 64, 65, 300};
    for (size_t i = 0; i < COUNT(frames) * COUNT(sizes); i++) {
        uint32_t n = sizes[i / COUNT(frames)];
        uint32_t boards = n > 64 ? 60 : 400;
        struct buffer text;
        size_t invalid = write_boards(&text, frames[i % COUNT(frames)], n, boards, i % 3 == 0);
        /* A byte at a time, nothing is ever buffered for a fast path to take. */
        struct reading slow = read_bytes(text.bytes, text.length, NULL, 1);
        struct reading fast = read_bytes(text.bytes, text.length, NULL, 0);
        assert_int_equal(fast.status, NQ_END);
        assert_int_equal(fast.boards, boards);
        assert_int_equal(fast.invalid, invalid);
        assert_null(fast.oracle_complaint);
        assert_int_equal(fast.digest, slow.digest);

        nq_options options = NQ_OPTIONS_INIT;
        options.flags = NQ_ONLY_INVALID;
        struct reading sifted = read_bytes(text.bytes, text.length, &options, 0);
        assert_int_equal(sifted.boards, invalid);
        assert_int_equal(sifted.digest, read_bytes(text.bytes, text.length, &options, 1).digest);
        buffer_close(&text);
    }
}

TEST(a_change_of_base_deep_in_a_stream_is_refused)
{
    struct buffer text;
    buffer_open(&text);
    for (int i = 0; i < 1000; i++)
        fputs(i == 700 ? "2 4 1 3\n" : "1 3 0 2\n", text.out);
    nq_options options = NQ_OPTIONS_INIT;
    options.flags = NQ_ONLY_INVALID;
    assert_int_equal(read_text(text_of(&text), &options).error.line, 701);
    assert_int_equal(read_text(text.bytes, NULL).boards, 700);
    buffer_close(&text);
}

TEST(a_long_run_of_any_byte_reads_alike_a_byte_at_a_time)
{
    static const char *const around[][2] = {
        {"Answer: 1\nattack", "(1,2,3,4) queen(1,2) queen(2,4)\n"},
        {". Q . .\n. . . Q\nQ . . ", "\n. . Q .\n"},
        {"UNSAT", ",0 1\n"},
        {"[1, 3, 0, 2]\n0..", "1e+06) 0..0000000000\n[\n"},
    };
    for (size_t i = 0; i < COUNT(around) * UINT8_MAX; i++) {
        char run[31] = "";
        char text[100];
        memset(run, (int)(i % UINT8_MAX) + 1, sizeof run - 1);
        size_t length = (size_t)snprintf(text, sizeof text, "%s%s%s", around[i / UINT8_MAX][0], run,
                                         around[i / UINT8_MAX][1]);
        assert_int_equal(read_bytes(text, length, NULL, 0).digest,
                         read_bytes(text, length, NULL, 1).digest);
    }
}

TEST(one_long_board_in_any_frame)
{
    for (size_t i = 0; i < COUNT(frames); i++) {
        struct buffer text;
        assert_int_equal(write_boards(&text, frames[i], 200000, 1, i % 2), 0);
        assert_string_equal(read_checked(text.bytes, text.length, NULL).verdicts, "Y");
        text.bytes[strcspn(text.bytes + text.length / 2, "123456789") + text.length / 2] = 'l';
        assert_string_equal(read_checked(text.bytes, text.length, NULL).verdicts, "");
        buffer_close(&text);
    }
}

TEST(a_fen_placement_longer_than_the_lookahead)
{
    enum { N = 120000 };
    static uint32_t columns[N];
    make_solution(N, 1, columns);
    struct buffer text;
    buffer_open(&text);
    for (uint32_t row = 0; row < N; row++)
        fprintf(text.out, "%s%.0uQ%.0u", row > 0 ? "/" : "", columns[row], N - 1 - columns[row]);
    assert_string_equal(read_text(text_of(&text), NULL).verdicts, "Y");
    buffer_close(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_damaged_cell_quote_or_comma_is_never_yes),
        cmocka_unit_test(nor_in_a_board_larger_than_the_buffer),
        cmocka_unit_test(positions_survive_the_skips),
        cmocka_unit_test(many_boards_in_any_frame),
        cmocka_unit_test(a_change_of_base_deep_in_a_stream_is_refused),
        cmocka_unit_test(a_fen_placement_longer_than_the_lookahead),
        cmocka_unit_test(a_long_run_of_any_byte_reads_alike_a_byte_at_a_time),
        cmocka_unit_test(one_long_board_in_any_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

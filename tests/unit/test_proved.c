/* The proved path, and its handing over to the general reader. */
#include "harness.h"

/* Its text is longer than a stream's backlog. */
enum { HUGE_N = 600 };

static void put_rows(FILE *out, size_t n, size_t rows, const char *empty)
{
    uint32_t columns[HUGE_N];
    make_solution(n, 1, columns);
    fputs("# a solution\nboard = [", out);
    for (size_t row = 0; row < rows; row++)
        for (size_t column = 0; column < n; column++)
            fprintf(out, "%s%s%s", column == 0 ? "[" : "", column == columns[row] ? "'q'" : empty,
                    column + 1 < n ? ", " : "],\n");
}

/* As a file, and as a stream, which must agree with it. */
static struct reading read_huge(size_t rows, const char *rest, const nq_options *options,
                                struct reading *general)
{
    struct buffer text;
    buffer_open(&text);
    put_rows(text.out, HUGE_N, rows, "\"_\"");
    fputs(rest, text.out);
    text_of(&text);
    struct reading reading = read_bytes(text.bytes, text.length, options, 0);
    struct reading stream = read_bytes(text.bytes, text.length, options, 50000);
    assert_string_equal(stream.verdicts, reading.verdicts);
    assert_int_equal(stream.results[0].proved, reading.results[0].proved);
    assert_int_equal(stream.status, reading.status);
    /* Within the board, a stream cannot be read again. */
    if (rows < HUGE_N || *rest != ']')
        assert_non_null(strstr(stream.error.message, "save it in a file"));
    else if (reading.status == NQ_END)
        assert_int_equal(stream.digest, reading.digest);
    else
        assert_string_equal(stream.error.message, reading.error.message);
    *general = read_without_proof(text.bytes, text.length, options);
    buffer_close(&text);
    return reading;
}

TEST(what_leaves_the_grammar_reads_as_if_it_had_never_been_in_it)
{
    static const struct {
        size_t rows;
        const char *rest, *verdicts;
    } cases[] = {
        {HUGE_N, "]\nprint(board)\n", "Y"},
        {HUGE_N, "]\nboard = [['_']]\n", "YN"},
        {HUGE_N, "] # one\n\n# two\nmore talk\n[['q', 'q'], ['_', '_']]\n", "YN"},
        {HUGE_N, "]\nboard[0][0] = 'q'\n", ""},
        {HUGE_N, "] * 2", ""},
        {HUGE_N, "", ""},
        {HUGE_N - 1, "]", ""},
        {HUGE_N - 1, "['_', 'x']]", ""},
        {HUGE_N * 3 / 4, "['_', 'q']]", ""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct reading general;
        struct reading reading = read_huge(cases[i].rows, cases[i].rest, NULL, &general);
        assert_string_equal(reading.verdicts, cases[i].verdicts);
        assert_string_equal(reading.error.message, general.error.message);
        assert_int_equal(reading.digest, general.digest);
        assert_false(reading.results[0].proved);
    }
}

TEST(a_huge_board_is_proved_in_little_memory)
{
    nq_options options = NQ_OPTIONS_INIT;
    for (options.max_memory = 1 << 20; options.max_memory < 1 << 26; options.max_memory *= 32) {
        struct reading general;
        struct reading reading = read_huge(HUGE_N, "]\n# [['_']]\n# 1 3 0 2\n", &options, &general);
        assert_string_equal(reading.verdicts, "Y");
        assert_int_equal(reading.status, NQ_END);
        assert_true(reading.results[0].proved);
    }
}

TEST(queens_past_the_list_are_still_counted)
{
    struct buffer text;
    buffer_open(&text);
    put_rows(text.out, 300, 300, "'q'");
    fputs("]", text.out);
    struct reading reading = read_text(text_of(&text), NULL);
    assert_true(reading.results[0].proved && reading.results[0].queens == 300 * 300);
    /* n^2 (n - 1) on rows and columns, and n (n - 1) (2n - 1) / 3 on diagonals. */
    assert_int_equal(reading.results[0].conflicts, 300 * 300 * 299 + 300 * 299 * 599 / 3);
    buffer_close(&text);
}

TEST(rows_past_the_square_are_refused_before_they_are_counted)
{
    for (int wide = 0; wide < 2; wide++) {
        struct buffer text;
        buffer_open(&text);
        fputs("[['q', 'q'], [", text.out);
        for (int i = 0; i < 70000; i++)
            fputs(wide ? "'q', " : "'q', 'q'], [", text.out);
        fputs("'q', 'q']]", text.out);
        assert_int_equal(read_text(text_of(&text), NULL).status, NQ_BAD_INPUT);
        buffer_close(&text);
    }
}

TEST(lines_are_counted_as_the_general_reader_does)
{
    static const char *const texts[] = {
        "\xEF\xBB\xBF# one\r\n\r\n  # two\rboard = [ # three\n['q']] # four\n\n# five\n# six",
        "\n\nboard = # one\n[['_']]\n",
    };
    for (size_t i = 0; i < COUNT(texts); i++) {
        struct reading reading = read_text(texts[i], NULL);
        assert_true(reading.results[0].proved);
        assert_int_equal(reading.digest,
                         read_without_proof(texts[i], strlen(texts[i]), NULL).digest);
    }
}

TEST(options_mean_what_they_do_elsewhere)
{
    static const char text[] = "[['q', '_'], ['_', '_']] # one queen";
    const nq_square corner = {0, 0};
    nq_options all[8];
    for (size_t i = 0; i < COUNT(all); i++)
        all[i] = (nq_options)NQ_OPTIONS_INIT;
    all[0].flags = all[1].flags = NQ_PARTIAL;
    all[1].blocked = &corner;
    all[1].blocked_count = 1;
    all[2].size = 3;
    all[3].queen = "q";
    all[4].queen = "_";
    all[5].empty = "q";
    all[6].format = NQ_FORMAT_PAIRS;
    all[7].flags = NQ_NO_TALK;
    for (size_t i = 0; i < COUNT(all); i++) {
        struct reading reading = read_text(text, &all[i]);
        assert_int_equal(reading.results[0].proved, i < 4);
        assert_int_equal(reading.results[0].valid, i == 0);
        assert_int_equal(reading.digest, read_without_proof(text, strlen(text), &all[i]).digest);
    }
}

TEST(nothing_beside_the_grammar_is_proved)
{
    static const char board[] = "\xEF\xBB\xBF"
                                "board=[['q',\"_\"],[\"_\",'_']]#x";
    for (size_t at = 0; at < sizeof board - 1; at++) {
        char text[sizeof board];
        memcpy(text, board, sizeof board);
        text[at] = at < sizeof board - 2 ? '?' : '\0';
        assert_false(read_checked(text, sizeof board - 1, NULL).results[0].proved);
    }
    static const char *const others[] = {"[]", "board = []", "[[]]", "[['q']]]", "[['q'][", "[=",
                                         "[b", "['q']",      "[\"q", "[,]",      "]",       "[[["};
    for (size_t i = 0; i < COUNT(others); i++)
        assert_false(read_text(others[i], NULL).results[0].proved);
    assert_true(read_text(board, NULL).results[0].proved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_leaves_the_grammar_reads_as_if_it_had_never_been_in_it),
        cmocka_unit_test(a_huge_board_is_proved_in_little_memory),
        cmocka_unit_test(queens_past_the_list_are_still_counted),
        cmocka_unit_test(rows_past_the_square_are_refused_before_they_are_counted),
        cmocka_unit_test(lines_are_counted_as_the_general_reader_does),
        cmocka_unit_test(options_mean_what_they_do_elsewhere),
        cmocka_unit_test(nothing_beside_the_grammar_is_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

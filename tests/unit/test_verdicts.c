/* Verdicts, witnesses and conflict counts against the all-pairs oracle, through every entry. */
#include "harness.h"

enum { LARGEST = 200 };

static const char *cells[LARGEST * LARGEST];
static nq_square queens[LARGEST * LARGEST];
static const nq_options defaults = NQ_OPTIONS_INIT;

/* Checks `cells` as an array and as the exercise's text, and returns the verdict. */
static bool check_cells(size_t n)
{
    struct buffer text;
    buffer_open(&text);
    size_t count = 0;
    for (size_t i = 0; i < n * n; i++) {
        fprintf(text.out, "%s\"%s\"",
                i == 0       ? "board = [["
                : i % n == 0 ? "],\n["
                             : ", ",
                cells[i]);
        if (cells[i][0] == 'q')
            queens[count++] = (nq_square){(int64_t)(i / n), (int64_t)(i % n)};
    }
    fputs(n == 0 ? "board = []" : "]]", text.out);

    nq_result result = NQ_RESULT_INIT;
    assert_int_equal(nq_check_cells(cells, n, NULL, &result, NULL), NQ_OK);
    assert_null(oracle_complaint(&result, queens, count, &defaults));
    text_of(&text);
    struct reading reading = read_bytes(text.bytes, text.length, NULL, 0);
    assert_int_equal(reading.boards, 1);
    assert_null(oracle_complaint(&reading.results[0], queens, count, &defaults));
    buffer_close(&text);
    return result.valid;
}

TEST(every_board_up_to_four)
{
    static const size_t solutions[] = {1, 1, 0, 0, 2};
    for (size_t n = 0; n < COUNT(solutions); n++) {
        size_t correct = 0;
        for (uint32_t bits = 0; bits < 1U << n * n; bits++) {
            for (size_t i = 0; i < n * n; i++)
                cells[i] = bits >> i & 1 ? "q" : "_";
            correct += check_cells(n);
        }
        assert_int_equal(correct, solutions[n]);
    }
}

static bool check_columns(size_t n, const uint32_t *columns)
{
    int64_t numbers[LARGEST];
    for (size_t i = 0; i < n * n; i++)
        cells[i] = columns[i / n] == i % n ? "q" : "_";
    for (size_t row = 0; row < n; row++)
        numbers[row] = columns[row];
    bool is_correct = check_cells(n);
    nq_options options = NQ_OPTIONS_INIT;
    options.base = 0;
    nq_result result = NQ_RESULT_INIT;
    assert_int_equal(nq_check_columns(numbers, n, &options, &result, NULL), NQ_OK);
    assert_null(oracle_complaint(&result, queens, n, &options));
    return is_correct;
}

TEST(solutions_and_near_misses_up_to_two_hundred)
{
    uint64_t random = 1;
    uint32_t columns[LARGEST];
    for (uint32_t n = 4; n <= LARGEST; n++) {
        make_solution(n, n, columns);
        assert_true(check_columns(n, columns));
        const char **cell = &cells[random_below(&random, n * n)];
        *cell = **cell == 'q' ? "_" : "q";
        assert_false(check_cells(n));

        uint32_t a = random_below(&random, n);
        uint32_t b = (a + 1 + random_below(&random, n - 1)) % n;
        uint32_t moved = columns[a];
        columns[a] = columns[b];
        assert_false(check_columns(n, columns));
        columns[b] = moved;
        check_columns(n, columns);
    }
}

TEST(random_coordinates_with_every_option)
{
    uint64_t random = 2;
    bool has_reason[NQ_REASON_BLOCKED + 1] = {false};
    for (int round = 0; round < 20000; round++) {
        nq_square given = {random_below(&random, 3), random_below(&random, 3)};
        nq_options options = NQ_OPTIONS_INIT;
        options.base = 0;
        options.size = round % 3 == 0 ? 1000 : 4 + round % 2;
        options.flags = round % 4 < 2 ? NQ_PARTIAL : 0;
        options.given = &given;
        options.given_count = round % 5 == 0;
        options.blocked = (nq_square[]){{1, given.row}, {given.column, 3}};
        options.blocked_count = (size_t)(round % 7 % 3);
        struct buffer text;
        buffer_open(&text);
        for (uint32_t i = 2 + random_below(&random, 4); i > 0; i--)
            fprintf(text.out, "(%d, %d) ", (int)random_below(&random, 41) / 8 - (round % 64 == 1),
                    (int)random_below(&random, 5));
        struct reading reading = read_text(text_of(&text), &options);
        assert_int_equal(reading.boards, 1);
        has_reason[reading.results[0].reason] = true;
        buffer_close(&text);
    }
    for (nq_reason reason = 0; reason <= NQ_REASON_BLOCKED; reason++)
        assert_true(has_reason[reason] || reason == NQ_REASON_SIZE);
}

/* The core looks ahead of the queen that it is judging. */
TEST(a_late_queen_off_the_board)
{
    enum { N = 60 };
    uint32_t columns[N];
    make_solution(N, 1, columns);
    for (uint32_t axis = 0; axis < 2; axis++) {
        struct buffer text;
        buffer_open(&text);
        for (uint32_t row = 0; row < N; row++) {
            uint32_t far = row == N - 1 ? 4000000000U : 0;
            fprintf(text.out, "(%u, %u) ", row + far * axis, columns[row] + far * !axis);
        }
        assert_int_equal(read_text(text_of(&text), NULL).results[0].reason, NQ_REASON_OFF_BOARD);
        buffer_close(&text);
    }
}

/* Too many queens to keep, so they are counted by line. */
TEST(a_board_full_of_queens_in_little_memory)
{
    enum { N = 600 };
    for (int is_fen = 0; is_fen < 2; is_fen++) {
        struct buffer text;
        buffer_open(&text);
        for (int i = 0; i < N * N; i++)
            fputs(i % N > 0 || i == 0 ? "Q" : is_fen ? "/Q" : "\nQ", text.out);
        nq_options options = NQ_OPTIONS_INIT;
        options.max_memory = 2 << 20;
        options.format = is_fen ? NQ_FORMAT_FEN : NQ_FORMAT_DETECT;
        struct reading reading = read_text(text_of(&text), &options);
        assert_string_equal(reading.verdicts, "N");
        assert_int_equal(reading.results[0].queens, N * N);
        assert_int_equal(reading.results[0].conflicts, (int64_t)N * (N - 1) * (5 * N - 1) / 3);
        buffer_close(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_up_to_four),
        cmocka_unit_test(solutions_and_near_misses_up_to_two_hundred),
        cmocka_unit_test(random_coordinates_with_every_option),
        cmocka_unit_test(a_late_queen_off_the_board),
        cmocka_unit_test(a_board_full_of_queens_in_little_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each kernel against the portable one, on text that ends where its padding does. */
#include "harness.h"
#include "scan/scan.h"

enum { MOST_NUMBERS = 300, ROUNDS = 20000 };

extern const struct kernel kernel_avx512_emulated;
static const struct kernel *tested;

/* On the heap and no larger than promised, so that a sanitizer sees any overread. */
static uint8_t *padded(struct buffer *text)
{
    text_of(text);
    uint8_t *copy = calloc(text->length + 1 + SCAN_PADDING, 1);
    memcpy(copy, text->bytes, text->length);
    buffer_close(text);
    return copy;
}

static void put_digits(FILE *out, uint32_t most, uint64_t *random)
{
    for (uint32_t digits = 1 + random_below(random, most); digits > 0; digits--)
        fputc('0' + (int)random_below(random, 10), out);
}

TEST(numbers)
{
    static const struct {
        struct gap gap;
        const char *texts[3];
    } gaps[] = {
        {{'\0', false}, {" ", "\t", "   "}},     {{'\0', true}, {" ", "\n", " \r\n\n "}},
        {{',', false}, {",", ", ", " \t, "}},    {{',', true}, {", ", ",\n  ", "\r\n,"}},
        {{'\n', false}, {"\n", "\r\n", " \n "}}, {{'|', false}, {"|", " | ", "| "}},
    };
    static const char *const slips[] = {" ", ",", ",,", "\n",   "\r", ".",   "-",
                                        "/", ":", "]",  "\xB0", "",   ", ,", "\n\n"};
    uint64_t random = 3;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        uint32_t kind = round % COUNT(gaps);
        uint32_t most_digits = 1 + random_below(&random, 10);
        struct buffer text;
        buffer_open(&text);
        put_digits(text.out, most_digits, &random);
        for (uint32_t left = random_below(&random, MOST_NUMBERS); left > 0; left--) {
            bool is_slip = random_below(&random, 150) == 0;
            fputs(is_slip ? slips[random_below(&random, COUNT(slips))]
                          : gaps[kind].texts[random_below(&random, 1 + round / 7 % 3)],
                  text.out);
            put_digits(text.out, most_digits, &random);
        }
        uint8_t *bytes = padded(&text);
        uint32_t wanted[MOST_NUMBERS + SCAN_SLACK];
        size_t limit = round % 5 == 0 ? 1 + random_below(&random, 40) : MOST_NUMBERS;
        uint32_t *got = malloc((limit + SCAN_SLACK) * sizeof *got);
        struct numbers fast = tested->numbers(bytes, gaps[kind].gap, got, limit);
        struct numbers slow = kernel_portable.numbers(bytes, gaps[kind].gap, wanted,
                                                      fast.count > limit ? fast.count : limit);
        assert_int_equal(fast.count, slow.count);
        assert_ptr_equal(fast.end, slow.end);
        assert_int_equal(fast.lines, slow.lines);
        assert_true(memcmp(got, wanted, fast.count * sizeof *got) == 0);
        free(got);
        free(bytes);
    }
}

TEST(boards)
{
    uint64_t random = 4;
    size_t boards = 0;
    for (uint32_t round = 0; round < ROUNDS / 20; round++) {
        struct pattern pattern = {.n = 3 + round % 40, .delimiter = round % 2 ? ',' : '\0'};
        const char *frame = round % 3 ? "\n" : "];\n-------\n[";
        pattern.frame_length = strlen(frame);
        memcpy(pattern.frame, frame, pattern.frame_length);
        pattern.length = pattern.n * (1 + round % 4) + (pattern.n - 1) * (1 + round % 2);
        struct buffer text;
        buffer_open(&text);
        for (size_t i = 0; i < pattern.n * 20; i++) {
            fputs(random_below(&random, 900) == 0 ? "];\n--x----\n["
                  : i % pattern.n == 0            ? frame
                  : round % 2                     ? ", "
                                                  : " ",
                  text.out);
            for (uint32_t digit = random_below(&random, 900) == 0; digit <= round % 4; digit++)
                fputc('0' + (int)random_below(&random, 10), text.out);
        }
        uint8_t *bytes = padded(&text);
        uint32_t values[2][45 * 20 + SCAN_SLACK];
        const uint8_t *first = bytes + pattern.frame_length;
        size_t count = tested->boards(first, &pattern, values[0], 16 + round % 5);
        assert_int_equal(count, kernel_portable.boards(first, &pattern, values[1], 16 + round % 5));
        boards += count;
        assert_true(memcmp(values[0], values[1], count * pattern.n * sizeof **values) == 0);
        free(bytes);
    }
    assert_true(boards > ROUNDS / 4);
}

TEST(lanes)
{
    uint64_t random = 5;
    for (uint32_t n = 4; n <= CORE_LANE_MAX_N; n++) {
        uint32_t *columns = calloc((size_t)n * CORE_LANES + SCAN_SLACK, sizeof *columns);
        for (size_t lane = 0; lane < CORE_LANES; lane++) {
            uint32_t *board = columns + lane * n;
            make_solution(n, lane, board);
            board[random_below(&random, n)] += lane % 2 == 0   ? 0
                                               : lane % 4 == 1 ? 1
                                                               : 1U << (6 + lane / 4);
        }
        uint8_t *rows = malloc((size_t)(n + SCAN_TRANSPOSE_ROWS) * CORE_LANES);
        uint8_t wanted[CORE_LANE_MAX_N * CORE_LANES];
        int8_t correct[CORE_LANES];
        tested->transpose(columns, n, rows);
        transpose_portably(columns, n, wanted);
        assert_memory_equal(rows, wanted, (size_t)n * CORE_LANES);
        tested->judge_lanes(rows, n, correct);
        for (size_t lane = 0; lane < CORE_LANES; lane++)
            assert_int_equal(correct[lane] != 0, lane % 2 == 0);
        free(rows);
        free(columns);
    }
}

TEST(repeats)
{
    for (size_t round = 0; round < ROUNDS; round++) {
        size_t period = 1 + round % 70;
        size_t same = round / 2;
        size_t length = same + round % 2 * (1 + round % 200);
        uint8_t *bytes = calloc(period + length + 1 + SCAN_PADDING, 1);
        for (size_t i = 0; i < period + length; i++)
            bytes[i] = (uint8_t)(1 + i % period + (i == period + same));
        assert_int_equal(tested->repeats(bytes + period, period, length), same);
        free(bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(numbers), cmocka_unit_test(boards),
                                       cmocka_unit_test(lanes), cmocka_unit_test(repeats)};
    int failures = 0;
    for (const struct kernel *const *kernel = kernels; (tested = *kernel) != NULL; kernel++) {
        bool can_run = kernel_choose(tested->name) != NULL;
        printf("Kernel %s%s\n", tested->name, can_run ? "" : ": NOT RUN, this processor lacks it");
        failures += can_run ? cmocka_run_group_tests(tests, NULL, NULL) : 0;
    }
#ifdef __x86_64__
    const struct CMUnitTest own_code[] = {cmocka_unit_test(numbers), cmocka_unit_test(boards)};
    puts("Kernel avx512, emulated");
    tested = &kernel_avx512_emulated;
    failures += cmocka_run_group_tests(own_code, NULL, NULL);
#endif
    return failures;
}

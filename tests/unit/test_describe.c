/* nq_describe(). */
#include "harness.h"

static const nq_square corner = {0, 0}, queen = {0, 1};

TEST(each_reason_in_the_boards_own_terms)
{
    static const struct {
        const char *board;
        int64_t size;
        const nq_square *given, *blocked;
        const char *sentence;
    } cases[] = {
        {"1 3 0 2", 4, NULL, NULL, "The 4 x 4 board holds 4 queens, and no two attack each other."},
        {"1 3 0 2", 5, NULL, NULL, "The board is 4 x 4, and should be 5 x 5."},
        {"1 3 0 2", 4, &corner, NULL, "The given queen at row 0, column 0 is missing."},
        {"b4 d3 a2 c1", 4, NULL, &queen, "The queen at b4 stands on a blocked square."},
        {"b4 d3 a2", 4, NULL, NULL, "Rank 1 has no queen: the board holds 3 and needs 4."},
        {"(0, 1) (0, 1) (2, 0) (3, 2)", 4, NULL, NULL,
         "The square at row 0, column 1 is named twice."},
        {"(0, 1) (1, 3) (2, 0) (7, 2)", 4, NULL, NULL,
         "The queen at row 7, column 2 is off the 4 x 4 board, whose rows run from 0 to 3."},
        {"[2, 4, 1, 9]", 4, NULL, NULL,
         "The queen at row 4, column 9 is off the 4 x 4 board, whose columns run from 1 to 4."},
        {"[['_', 'q'], ['q', '_']]", 2, NULL, NULL,
         "The queens at board[0][1] and board[1][0] attack each other along a rising diagonal."},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        nq_options options = NQ_OPTIONS_INIT;
        options.size = cases[i].size;
        options.given = cases[i].given;
        options.given_count = cases[i].given != NULL;
        options.blocked = cases[i].blocked;
        options.blocked_count = cases[i].blocked != NULL;
        struct reading reading = read_text(cases[i].board, &options);
        char text[NQ_SENTENCE_SIZE];
        size_t length = nq_describe(&reading.results[0], &options, text, sizeof text);
        assert_string_equal(text, cases[i].sentence);
        assert_int_equal(length, strlen(text));
    }
}

TEST(a_short_buffer_and_missing_arguments)
{
    nq_options options = NQ_OPTIONS_INIT;
    nq_result result = NQ_RESULT_INIT;
    char text[NQ_SENTENCE_SIZE];
    assert_int_equal(nq_describe(NULL, NULL, NULL, 0), strlen("There is no verdict."));
    assert_int_equal(nq_describe(&result, NULL, text, 6), strlen("There is no verdict."));
    assert_string_equal(text, "There");

    options.size = 5;
    assert_int_equal(nq_check_columns((int64_t[]){1, 3, 0, 2}, 4, &options, &result, NULL), NQ_OK);
    nq_describe(&result, NULL, text, sizeof text);
    assert_string_equal(text, "The board is 4 x 4, which is the wrong size.");

    nq_reader *reader = nq_open_memory("[1, 3, x, 2]", 12, NULL);
    assert_int_equal(nq_next(reader, &result, NULL), NQ_BAD_INPUT);
    nq_describe(&result, NULL, text, sizeof text);
    assert_string_equal(text, "There is no verdict.");
    nq_close(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_reason_in_the_boards_own_terms),
        cmocka_unit_test(a_short_buffer_and_missing_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

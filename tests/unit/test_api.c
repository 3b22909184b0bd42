/* The public contract: layouts and values that may never change, and misuse. */
#include "harness.h"

#define PIN(type, member, offset) assert_int_equal(offsetof(type, member), offset)

/* For 64-bit targets. A struct may grow, so its size is only a floor. */
TEST(struct_layouts_are_pinned)
{
    if (sizeof(void *) != 8)
        skip();
    PIN(nq_square, row, 0);
    PIN(nq_square, column, 8);
    assert_true(sizeof(nq_square) == 16);
    PIN(nq_options, struct_size, 0);
    PIN(nq_options, flags, 8);
    PIN(nq_options, format, 12);
    PIN(nq_options, size, 16);
    PIN(nq_options, base, 24);
    PIN(nq_options, queen, 32);
    PIN(nq_options, empty, 40);
    PIN(nq_options, given, 48);
    PIN(nq_options, given_count, 56);
    PIN(nq_options, max_memory, 64);
    PIN(nq_options, before_read, 72);
    PIN(nq_options, context, 80);
    PIN(nq_options, blocked, 88);
    PIN(nq_options, blocked_count, 96);
    assert_true(sizeof(nq_options) >= 104);
    PIN(nq_result, struct_size, 0);
    PIN(nq_result, valid, 8);
    PIN(nq_result, reason, 12);
    PIN(nq_result, n, 16);
    PIN(nq_result, queens, 24);
    PIN(nq_result, conflicts, 32);
    PIN(nq_result, empty_row, 40);
    PIN(nq_result, square_count, 48);
    PIN(nq_result, squares, 56);
    PIN(nq_result, board, 88);
    PIN(nq_result, line, 96);
    PIN(nq_result, skipped_lines, 104);
    PIN(nq_result, format, 112);
    PIN(nq_result, terms, 116);
    PIN(nq_result, row_base, 120);
    PIN(nq_result, column_base, 124);
    PIN(nq_result, queen, 128);
    PIN(nq_result, empty, 152);
    assert_true(sizeof(nq_result) >= 176);
    PIN(nq_error, struct_size, 0);
    PIN(nq_error, line, 8);
    PIN(nq_error, column, 16);
    PIN(nq_error, message, 24);
    assert_true(sizeof(nq_error) >= 344);
    PIN(nq_location, reader, 0);
    PIN(nq_location, line, 8);
    assert_true(sizeof(nq_location) == 16);
    PIN(nq_audit_report, struct_size, 0);
    PIN(nq_audit_report, complete, 8);
    PIN(nq_audit_report, decided, 12);
    PIN(nq_audit_report, n, 16);
    PIN(nq_audit_report, boards, 24);
    PIN(nq_audit_report, invalid, 32);
    PIN(nq_audit_report, duplicates, 40);
    PIN(nq_audit_report, distinct, 48);
    PIN(nq_audit_report, expected, 56);
    PIN(nq_audit_report, missing, 64);
    PIN(nq_audit_report, failed_reader, 72);
    PIN(nq_audit_report, invalid_examples, 80);
    PIN(nq_audit_report, duplicate_examples, 88);
    PIN(nq_audit_report, missing_examples, 96);
    PIN(nq_audit_report, invalid_at, 104);
    PIN(nq_audit_report, invalid_reason, 184);
    PIN(nq_audit_report, duplicate_at, 208);
    PIN(nq_audit_report, original_at, 288);
    PIN(nq_audit_report, missing_columns, 368);
    assert_true(sizeof(nq_audit_report) >= 432);
}

TEST(constants_are_pinned)
{
    const int in_order[][11] = {
        {NQ_OK, NQ_END, NQ_NO_BOARD, NQ_NO_SOLUTION, NQ_BAD_INPUT, NQ_LIMIT, NQ_OUT_OF_MEMORY,
         NQ_READ_FAILED, NQ_BAD_ARGUMENT, -1},
        {NQ_FORMAT_DETECT, NQ_FORMAT_CELLS, NQ_FORMAT_COLUMNS, NQ_FORMAT_PAIRS, NQ_FORMAT_FEN,
         NQ_FORMAT_DIMACS, NQ_FORMAT_SMT, NQ_FORMAT_ASP, -1},
        {NQ_REASON_NONE, NQ_REASON_ROW, NQ_REASON_COLUMN, NQ_REASON_DIAGONAL, NQ_REASON_COUNT,
         NQ_REASON_SIZE, NQ_REASON_OFF_BOARD, NQ_REASON_DUPLICATE, NQ_REASON_GIVEN,
         NQ_REASON_BLOCKED, -1},
        {NQ_TERMS_NUMBERS, NQ_TERMS_LIST, NQ_TERMS_CHESS, -1},
        {NQ_GENERATE_ONE, NQ_GENERATE_RANDOM, NQ_GENERATE_ALL, -1},
        {0, NQ_AUDIT_FUNDAMENTAL, NQ_AUDIT_EXAMPLES, -1},
    };
    for (size_t kind = 0; kind < COUNT(in_order); kind++)
        for (int i = 0; in_order[kind][i] != -1; i++)
            assert_int_equal(in_order[kind][i], i);
    const int flags[] = {NQ_STRICT,  NQ_PARTIAL,      NQ_CLUES,       NQ_LAST,
                         NQ_NO_TALK, NQ_NO_CONFLICTS, NQ_ONLY_INVALID};
    for (size_t i = 0; i < COUNT(flags); i++)
        assert_int_equal(flags[i], 1 << i);
    assert_string_equal(nq_version(), NQ_VERSION);
}

static const int64_t solution[] = {1, 3, 0, 2};

TEST(a_shorter_struct_is_neither_read_nor_written_past_its_size)
{
    nq_options options = NQ_OPTIONS_INIT;
    options.struct_size = offsetof(nq_options, queen);
    options.max_memory = 1;
    nq_result result = NQ_RESULT_INIT;
    result.struct_size = offsetof(nq_result, line);
    result.line = 77;
    assert_int_equal(nq_check_columns(solution, 4, &options, &result, NULL), NQ_OK);
    assert_true(result.valid && result.line == 77 &&
                result.struct_size == offsetof(nq_result, line));
}

TEST(bad_options_are_refused_by_every_call)
{
    nq_options bad[11];
    for (size_t i = 0; i < COUNT(bad); i++)
        bad[i] = (nq_options)NQ_OPTIONS_INIT;
    bad[0].struct_size = 0;
    bad[1].flags = 1U << 20;
    bad[2].format = (nq_format)99;
    bad[3].size = -2;
    bad[4].base = 2;
    bad[5].queen = "a symbol of twenty-four bytes";
    bad[6].empty = bad[5].queen;
    bad[7].queen = bad[7].empty = "x";
    bad[8].given_count = 1;
    bad[9].flags = NQ_STRICT;
    bad[9].format = NQ_FORMAT_FEN;
    bad[10].blocked_count = 1;
    for (const nq_options *options = bad; options < bad + COUNT(bad); options++) {
        nq_result result = NQ_RESULT_INIT;
        assert_int_equal(nq_check_columns(solution, 4, options, &result, NULL), NQ_BAD_ARGUMENT);
        assert_int_equal(nq_check_cells((const char *[]){"q"}, 1, options, &result, NULL),
                         NQ_BAD_ARGUMENT);
        assert_int_equal(read_bytes("1 3 0 2", 7, options, 0).status, NQ_BAD_ARGUMENT);
        assert_int_equal(nq_generate(4, NQ_GENERATE_ONE, 0, NULL, NULL, options, NULL),
                         NQ_BAD_ARGUMENT);
    }
}

TEST(null_is_an_error_and_never_a_crash)
{
    nq_result result = NQ_RESULT_INIT;
    assert_int_equal(nq_check_cells(NULL, 2, NULL, &result, NULL), NQ_BAD_ARGUMENT);
    assert_int_equal(nq_check_cells(NULL, 0, NULL, NULL, NULL), NQ_BAD_ARGUMENT);
    assert_int_equal(nq_check_columns(solution, 4, NULL, &(nq_result){0}, NULL), NQ_BAD_ARGUMENT);
    assert_int_equal(nq_check_columns(solution, (size_t)NQ_MAX_N + 1, NULL, &result, NULL),
                     NQ_LIMIT);
    assert_int_equal(nq_next(NULL, NULL, NULL), NQ_BAD_ARGUMENT);
    assert_int_equal(nq_queens(NULL, 0, NULL, 0), 0);
    assert_int_equal(read_all(nq_open_memory(NULL, 3, NULL), NULL).status, NQ_BAD_ARGUMENT);
    assert_int_equal(read_all(nq_open_memory(NULL, 0, NULL), NULL).status, NQ_NO_BOARD);
    assert_int_equal(read_all(nq_open_callback(NULL, NULL, NULL), NULL).status, NQ_BAD_ARGUMENT);
    assert_int_equal(read_all(nq_open_descriptor(-1, NULL), NULL).status, NQ_READ_FAILED);
    assert_int_equal(nq_generate(4, NQ_GENERATE_ONE, 0, NULL, NULL, NULL, NULL), NQ_BAD_ARGUMENT);
}

TEST(a_bad_cell_in_an_array_is_named_with_its_position)
{
    static const char *const strays[] = {"k", NULL, "a cell that is much too long to be one", "Q"};
    for (size_t i = 0; i < COUNT(strays); i++) {
        const char *board[3][3] = {{"q", "_", "_"}, {"_", "_", strays[i]}, {"_", "q", "_"}};
        nq_options options = NQ_OPTIONS_INIT;
        options.flags = i == 3 ? NQ_STRICT : 0;
        nq_result result = NQ_RESULT_INIT;
        nq_error error = NQ_ERROR_INIT;
        assert_int_equal(nq_check_cells(&board[0][0], 3, &options, &result, &error), NQ_BAD_INPUT);
        assert_true(error.line == 2 && error.column == 3 && !result.valid);
    }
}

TEST(array_columns_never_wrap)
{
    static const int64_t firsts[] = {(INT64_C(1) << 32) + 1, 1 - (INT64_C(1) << 32), INT64_MAX,
                                     INT64_MIN};
    for (size_t i = 0; i < COUNT(firsts); i++) {
        nq_result result = NQ_RESULT_INIT;
        assert_int_equal(nq_check_columns((int64_t[]){firsts[i], 3, 0, 2}, 4, NULL, &result, NULL),
                         NQ_OK);
        assert_int_equal(result.reason, NQ_REASON_OFF_BOARD);
        assert_true(i >= 2 || result.squares[0].column == firsts[i]);
    }
}

TEST(the_end_and_errors_are_final)
{
    nq_result result = NQ_RESULT_INIT;
    nq_square queens[8];
    nq_reader *reader = nq_open_memory("1 3 0 2\n", 8, NULL);
    assert_int_equal(nq_next(reader, &result, NULL), NQ_OK);
    for (int i = 0; i < 2; i++)
        assert_int_equal(nq_next(reader, &result, NULL), NQ_END);
    assert_true(result.valid && nq_queens(reader, 1, queens, 8) == 3 && queens[0].column == 3);
    nq_close(reader);
    reader = nq_open_memory("[1, 3, x, 2]\n[1, 3, 0, 2]", 25, NULL);
    for (int i = 0; i < 2; i++)
        assert_int_equal(nq_next(reader, &result, NULL), NQ_BAD_INPUT);
    assert_true(!result.valid && nq_queens(reader, 0, queens, 8) == 0);
    nq_close(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(struct_layouts_are_pinned),
        cmocka_unit_test(constants_are_pinned),
        cmocka_unit_test(a_shorter_struct_is_neither_read_nor_written_past_its_size),
        cmocka_unit_test(bad_options_are_refused_by_every_call),
        cmocka_unit_test(null_is_an_error_and_never_a_crash),
        cmocka_unit_test(a_bad_cell_in_an_array_is_named_with_its_position),
        cmocka_unit_test(array_columns_never_wrap),
        cmocka_unit_test(the_end_and_errors_are_final),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

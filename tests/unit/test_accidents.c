/* A solver's output with one of its usual accidents never passes, and without one always does.
 * What is right is known from what was written, not from what the reader says. */
#include "layouts.h"

enum { FILES = 8000, MOST_REPORTS = 12 };

static bool passes(const struct reading *reading)
{
    return reading->status == NQ_END && reading->invalid == 0;
}

static int try_seeds(uint64_t first, uint64_t end, uint32_t flags)
{
    int faults = 0;
    for (uint64_t seed = first; seed < end; seed++) {
        enum accident accident = (enum accident)(seed % ACCIDENTS);
        nq_options options = NQ_OPTIONS_INIT;
        options.flags = flags;
        struct sample_file file;
        write_solver_output(&file, seed, 1 + seed / ACCIDENTS % 5, accident);
        struct reading reading = read_bytes(file.text.bytes, file.text.length, &options, 0);
        bool is_last_hurt = accident == CUT_SHORT || seed % 3 == 0 || file.board_count == 1;
        bool is_right =
            accident == NO_ACCIDENT
                ? passes(&reading) && reading.boards == (flags & NQ_LAST ? 1 : file.board_count)
                : !(passes(&reading) && file.is_wrong && (is_last_hurt || !(flags & NQ_LAST)));
        if (!is_right && faults++ < MOST_REPORTS)
            print_misreading(seed, &file, file.text.length, &reading);
        buffer_close(&file.text);
    }
    return faults;
}

TEST(no_accident_passes)
{
    assert_int_equal(try_seeds(0, FILES, 0), 0);
}

TEST(nor_in_the_last_board_when_only_that_is_judged)
{
    assert_int_equal(try_seeds(FILES, FILES + FILES / 2, NQ_LAST), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_accident_passes),
        cmocka_unit_test(nor_in_the_last_board_when_only_that_is_judged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

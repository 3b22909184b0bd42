/* Wrong boards with several attacks. They catch checkers whose errors cancel out, such as one
 * that only adds up the columns. */
#include "cases.h"

#include "../../lib/support/random.h"
#include "attack.h"

#include <string.h>

/* Each has a queen in every row, or if it is transposed, in every column. */
static const struct crowd {
    const char *name;
    int n;
    int attacks[LINE_KINDS]; /* pairs on each kind of line, before transposing */
    int longest;             /* the most queens on one line */
    bool is_transposed;
    bool has_right_sum; /* of its columns: 0 + 1 + ... + (N - 1) */
} crowds[] = {
    {"two-columns-shared", 5, {0, 2, 0, 0}, 2, false, false},
    {"two-rows-shared", 5, {0, 2, 0, 0}, 2, true, false},
    {"two-falling-diagonals", 5, {0, 0, 2, 0}, 2, false, false},
    {"two-rising-diagonals", 5, {0, 0, 0, 2}, 2, false, false},
    {"falling-and-rising", 5, {0, 0, 1, 1}, 2, false, false},
    {"column-and-falling", 4, {0, 1, 1, 0}, 2, false, false},
    {"row-and-rising", 4, {0, 1, 0, 1}, 2, true, false},
    {"three-kinds-of-attack", 5, {0, 1, 1, 1}, 2, false, false},
    {"four-attacks", 6, {0, 2, 1, 1}, 2, true, false},
    {"two-of-each-diagonal", 4, {0, 0, 2, 2}, 2, false, false},
    {"three-in-a-column", 5, {0, 3, 0, 0}, 3, false, false},
    {"three-in-a-row", 5, {0, 3, 0, 0}, 3, true, false},
    {"three-on-a-falling-diagonal", 5, {0, 0, 4, 0}, 3, false, false},
    {"three-on-a-rising-diagonal", 5, {0, 0, 0, 4}, 3, false, false},
    {"three-in-a-column-and-two-more", 6, {0, 4, 0, 0}, 3, false, false},
    {"all-in-a-column", 4, {0, 6, 0, 0}, 4, false, false},
    {"all-in-a-row", 4, {0, 6, 0, 0}, 4, true, false},
    {"all-on-the-falling-diagonal", 4, {0, 0, 6, 0}, 4, false, false},
    {"all-on-the-rising-diagonal", 4, {0, 0, 0, 6}, 4, false, false},
    {"columns-with-the-right-sum", 3, {0, 3, 0, 0}, 3, false, true},
    {"rows-with-the-right-sum", 3, {0, 3, 0, 0}, 3, true, true},
    {"columns-with-the-right-sum", 4, {0, 2, 0, 0}, 2, false, true},
    {"rows-with-the-right-sum", 4, {0, 2, 0, 0}, 2, true, true},
    {"columns-with-the-right-sum", 5, {0, 10, 0, 0}, 5, false, true},
    {"rows-with-the-right-sum", 5, {0, 10, 0, 0}, 5, true, true},
};

static bool fits(const struct crowd *crowd, const uint8_t *columns)
{
    int attacks[LINE_KINDS] = {0};
    int longest = 0;
    int sum = 0;
    for (int row = 0; row < crowd->n; row++) {
        int on_line[LINE_KINDS + 1] = {0};
        for (int above = 0; above < row; above++)
            on_line[line_between((nq_square){above, columns[above]},
                                 (nq_square){row, columns[row]})]++;
        for (enum line line = 0; line < LINE_KINDS; line++) {
            attacks[line] += on_line[line];
            longest = on_line[line] + 1 > longest ? on_line[line] + 1 : longest;
        }
        sum += columns[row] - row;
    }
    return memcmp(attacks, crowd->attacks, sizeof attacks) == 0 && longest == crowd->longest &&
           (sum == 0 || !crowd->has_right_sum);
}

bool make_crowd(size_t index, uint64_t *random, struct test_case *test)
{
    if (index >= sizeof crowds / sizeof *crowds)
        return false;
    const struct crowd *crowd = &crowds[index];
    uint8_t columns[FILL_MAX_N] = {0};
    /* The boards are so small that guessing soon finds one. */
    do
        for (int row = 0; row < crowd->n; row++)
            columns[row] = (uint8_t)random_below(random, (uint32_t)crowd->n);
    while (!fits(crowd, columns));
    *test = case_of_columns(crowd->n, columns);
    for (int row = 0; crowd->is_transposed && row < crowd->n; row++)
        test->queens[row] = (nq_square){columns[row], row};
    snprintf(test->name, sizeof test->name, "%s", crowd->name);
    return true;
}

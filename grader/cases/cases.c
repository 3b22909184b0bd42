#include "cases.h"

#include "../../lib/support/random.h"
#include "attack.h"

#include <stdlib.h>
#include <string.h>

enum { SMALL_MAX_N = 10, SHORT_LINES = 5 };

/* Just past one digit, and past the columns and the diagonals that 32 and 64 bits can hold. */
static const int large_sizes[] = {12, 20, 36, 70};

/* The kinds of near miss that have a case so far. */
struct seen {
    bool ends[LINE_KINDS][EDGE_SETS][EDGE_SETS][2];
    bool distance[LINE_KINDS][SMALL_MAX_N];
    bool short_line[LINE_KINDS][2][SHORT_LINES];
};

struct builder {
    struct cases *cases;
    enum shows shows;
    uint64_t random;
    struct seen seen;
};

static bool can_show(enum shows shows, const struct test_case *test)
{
    bool has_one_per_row = test->count == (size_t)test->n;
    for (size_t i = 0; shows == SHOWS_COLUMNS && i < test->count; i++)
        has_one_per_row &= test->queens[i].row == (int64_t)i;
    return shows == SHOWS_CELLS || has_one_per_row;
}

static bool add(struct builder *builder, struct test_case test, const char *name)
{
    struct cases *cases = builder->cases;
    qsort(test.queens, test.count, sizeof *test.queens, compare_squares);
    for (const struct test_case *other = cases->list; other < cases->list + cases->count; other++)
        if (other->n == test.n && other->count == test.count &&
            memcmp(other->queens, test.queens, test.count * sizeof *test.queens) == 0)
            return false;
    if (cases->count == MOST_CASES || !can_show(builder->shows, &test))
        return false;
    snprintf(test.name, sizeof test.name, "%s", name);
    cases->list[cases->count++] = test;
    return true;
}

/* An attack along a row is made as one along a column, and transposed. */
static bool fill_case(struct builder *builder, int n, const nq_square *fixed, size_t count,
                      struct test_case *test)
{
    bool transposes = count == 2 && fixed[0].row == fixed[1].row;
    nq_square upright[2] = {0};
    for (size_t i = 0; i < count; i++)
        upright[i] = transposes ? (nq_square){fixed[i].column, fixed[i].row} : fixed[i];
    uint8_t columns[FILL_MAX_N];
    if (!fill_board(n, upright, count, &builder->random, columns))
        return false;
    *test = case_of_columns(n, columns);
    for (int row = 0; transposes && row < n; row++)
        test->queens[row] = (nq_square){columns[row], row};
    return true;
}

static bool add_near_miss(struct builder *builder, int n, nq_square a, nq_square b)
{
    struct test_case test;
    char name[sizeof test.name];
    name_attack(attack_between(a, b, n), name, sizeof name);
    return fill_case(builder, n, (nq_square[]){a, b}, 2, &test) && add(builder, test, name);
}

static void add_if_new(struct builder *builder, int n, nq_square a, nq_square b)
{
    struct attack attack = attack_between(a, b, n);
    bool is_short = attack.length < n && attack.length < SHORT_LINES;
    bool *kinds[] = {
        &builder->seen.ends[attack.line][attack.edges[0]][attack.edges[1]][attack.distance > 1],
        &builder->seen.distance[attack.line][attack.distance < SHORT_LINES ? attack.distance : 0],
        &builder->seen
             .short_line[attack.line][is_short && attack.side][is_short ? attack.length : 0],
    };
    if (!(*kinds[0] && *kinds[1] && *kinds[2]) && add_near_miss(builder, n, a, b))
        *kinds[0] = *kinds[1] = *kinds[2] = true;
}

/* Each kind of attack that has no case yet, if it can be the only defect at that size. */
static void add_near_misses(struct builder *builder, int n)
{
    static const nq_square steps[LINE_KINDS] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int square = 0; square < n * n; square++) {
        nq_square a = {square / n, square % n};
        for (const nq_square *step = steps; step < steps + LINE_KINDS; step++)
            for (nq_square b = {a.row + step->row, a.column + step->column};
                 b.row < n && b.column >= 0 && b.column < n;
                 b = (nq_square){b.row + step->row, b.column + step->column})
                add_if_new(builder, n, a, b);
    }
}

/* The longest reach, and the highest and lowest index, on each kind of line. */
static void add_large_near_misses(struct builder *builder, int n)
{
    int64_t last = n - 1;
    const nq_square pairs[][2] = {
        {{last - 1, 0}, {last - 1, last}},
        {{0, last - 1}, {last, last - 1}},
        {{0, 0}, {last, last}},
        {{0, last}, {last, 0}},
        {{0, last - 2}, {2, last}},
        {{last - 2, 0}, {last, 2}},
        {{last - 2, last}, {last, last - 2}},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        add_near_miss(builder, n, pairs[i][0], pairs[i][1]);
}

/* A solution that lacks a queen, or has one more on the left or the right of a row's own. */
static void add_wrong_counts(struct builder *builder, int n, int row)
{
    struct test_case solution = {0};
    do
        fill_case(builder, n, NULL, 0, &solution);
    while (solution.queens[row].column == 0 || solution.queens[row].column == n - 1);
    struct test_case test = solution;
    test.queens[row] = test.queens[--test.count];
    add(builder, test,
        row == 0       ? "first-row-empty"
        : row == n - 1 ? "last-row-empty"
                       : "middle-row-empty");
    for (int side = 0; side < 2; side++) {
        test = solution;
        test.queens[test.count++] = (nq_square){row, side == 0 ? 0 : n - 1};
        add(builder, test, side == 0 ? "extra-queen-left" : "extra-queen-right");
    }
}

/* How many queens stand on a diagonal that an earlier one has. It rises if the slope is 1. */
static int count_repeats(const struct test_case *test, int slope)
{
    bool is_taken[3 * FILL_MAX_N] = {false};
    int repeats = 0;
    for (const nq_square *queen = test->queens; queen < test->queens + test->count; queen++) {
        bool *diagonal = &is_taken[FILL_MAX_N + queen->row + slope * queen->column];
        repeats += *diagonal;
        *diagonal = true;
    }
    return repeats;
}

/* Only counting the queens, or testing that no row or column has two, rejects a solution with one
 * more. A checker may test each kind of diagonal by "none has two" or by "N are in use", so there is a
 * board for each way to pass those: the extra queen is on a free diagonal, or on a taken one. */
static void add_hidden_queens(struct builder *builder, int n)
{
    enum { KINDS = 4, TRIES = 100 };
    unsigned added = 0;
    struct test_case solution = {0};
    for (int round = 0;
         round < TRIES && added + 1 < 1U << KINDS && fill_case(builder, n, NULL, 0, &solution);
         round++) {
        struct test_case test = solution;
        test.count++;
        for (int square = 0; square < n * n && added + 1 < 1U << KINDS; square++) {
            test.queens[n] = (nq_square){square / n, square % n};
            int falling = count_repeats(&test, -1);
            int rising = count_repeats(&test, 1);
            unsigned kind = falling < 2 && rising < 2 ? 1U << (2 * falling + rising) : 0;
            if ((kind & ~added) != 0 && test.queens[square / n].column != square % n &&
                add(builder, test, "extra-queen-among-lines"))
                added |= kind;
        }
    }
    /* A set of pairs hides one that is listed twice. */
    solution.queens[n - 1] = solution.queens[0];
    if (builder->shows == SHOWS_PAIRS)
        add(builder, solution, "square-listed-twice");
}

static void add_count_cases(struct builder *builder)
{
    add(builder, (struct test_case){.n = 1}, "no-queens");
    add(builder, (struct test_case){.n = 4}, "no-queens");
    add(builder, (struct test_case){.n = 2, .queens = {{0, 0}}, .count = 1}, "last-row-empty");
    add(builder, (struct test_case){.n = 3, .queens = {{0, 0}, {1, 2}}, .count = 2},
        "last-row-empty");
    add_wrong_counts(builder, 4, 0);
    add_wrong_counts(builder, 5, 2);
    add_wrong_counts(builder, 6, 5);
    add_wrong_counts(builder, 11, 10);
    add_hidden_queens(builder, 4);
}

static void add_exercise_samples(struct builder *builder)
{
    add(builder, (struct test_case){.n = 3, .queens = {{0, 1}, {0, 2}, {2, 0}}, .count = 3},
        "exercise-sample");
    add(builder, case_of_columns(4, (uint8_t[]){3, 0, 2, 1}), "exercise-sample");
}

/* Of that size, or if it is 0, of any. */
static void add_crowds(struct builder *builder, int n)
{
    struct test_case test;
    for (size_t i = 0; make_crowd(i, &builder->random, &test); i++)
        if (n == 0 || test.n == n)
            add(builder, test, test.name);
}

/* As many as there are wrong boards: every size in turn, the large ones less often. */
static void add_solutions(struct builder *builder)
{
    enum { EVERY_SIZE_UP_TO = 17, LARGE_ROUNDS = 3 };
    size_t wanted = 2 * builder->cases->count < MOST_CASES ? 2 * builder->cases->count : MOST_CASES;
    struct test_case test;
    add(builder, case_of_columns(4, (uint8_t[]){2, 0, 3, 1}), "exercise-sample");
    for (int round = 0; builder->cases->count < wanted; round++) {
        for (size_t i = 0; round < LARGE_ROUNDS && i < sizeof large_sizes / sizeof *large_sizes;
             i++)
            if (fill_case(builder, large_sizes[i], NULL, 0, &test))
                add(builder, test, "solution");
        /* The first rounds put a queen in each corner, where bounds go wrong. */
        for (int n = 1; n <= EVERY_SIZE_UP_TO && builder->cases->count < wanted; n++) {
            nq_square corner = {round % 2 * (n - INT64_C(1)), round / 2 % 2 * (n - INT64_C(1))};
            if (fill_case(builder, n, &corner, round < 4, &test))
                add(builder, test, round < 4 ? "solution-with-corner" : "solution");
        }
    }
}

/* A total order, so that every qsort() gives the same pack. */
static int compare_cases(const void *left, const void *right)
{
    const struct test_case *a = left;
    const struct test_case *b = right;
    if (a->n != b->n || a->count != b->count)
        return a->n != b->n ? a->n - b->n : (int)a->count - (int)b->count;
    int order = 0;
    for (size_t i = 0; i < a->count && order == 0; i++)
        order = compare_squares(&a->queens[i], &b->queens[i]);
    return order;
}

static struct cases *finish(struct cases *cases, int max_size)
{
    qsort(cases->list, cases->count, sizeof *cases->list, compare_cases);
    while (cases->count > 0 && cases->list[cases->count - 1].n > max_size)
        cases->count--;
    for (size_t i = 0; i < cases->count; i++) {
        struct test_case *test = &cases->list[i];
        char name[sizeof test->name];
        snprintf(name, sizeof name, "%03d-n%d-%.60s", (int)(i % MOST_CASES) + 1, test->n % 100,
                 test->name);
        memcpy(test->name, name, sizeof name);
        judge_case(test);
    }
    return cases;
}

struct cases *make_cases(enum shows shows, uint64_t seed, int max_size)
{
    struct cases *cases = allocate_or_exit(1, sizeof *cases);
    struct builder builder = {.cases = cases, .shows = shows, .random = seed};
    add_exercise_samples(&builder);
    for (int n = 2; n <= SMALL_MAX_N; n++)
        add_near_misses(&builder, n);
    for (size_t i = 0; i < sizeof large_sizes / sizeof *large_sizes; i++)
        add_large_near_misses(&builder, large_sizes[i]);
    add_count_cases(&builder);
    add_crowds(&builder, 0);
    add_solutions(&builder);
    return finish(cases, max_size);
}

/* With a queen in each row, or if it is transposed, in each column. */
static void add_random_board(struct builder *builder, int n, bool is_transposed)
{
    struct test_case test = {.n = n, .count = (size_t)n};
    for (int i = 0; i < n; i++) {
        int64_t other = random_below(&builder->random, (uint32_t)n);
        test.queens[i] = is_transposed ? (nq_square){other, i} : (nq_square){i, other};
    }
    add(builder, test, "random");
}

struct cases *make_cases_of_size(enum shows shows, uint64_t seed, int n)
{
    enum { RANDOM_BOARDS = 24, SOLUTION_TRIES = 150 };
    struct cases *cases = allocate_or_exit(1, sizeof *cases);
    struct builder builder = {.cases = cases, .shows = shows, .random = seed};
    (n <= SMALL_MAX_N ? add_near_misses : add_large_near_misses)(&builder, n);
    add(&builder, (struct test_case){.n = n}, "no-queens");
    add_wrong_counts(&builder, n, 0);
    add_wrong_counts(&builder, n, n - 1);
    add_hidden_queens(&builder, n);
    add_crowds(&builder, n);
    for (int i = 0; i < RANDOM_BOARDS; i++)
        add_random_board(&builder, n, i % 2);
    struct test_case test;
    for (int i = 0; i < SOLUTION_TRIES && fill_case(&builder, n, NULL, 0, &test); i++)
        add(&builder, test, "solution");
    return finish(cases, n);
}

struct cases *make_sizes(int first, int last)
{
    struct cases *cases = allocate_or_exit(1, sizeof *cases);
    for (int n = first; n <= last && n <= MOST_CASES; n++) {
        struct test_case *test = &cases->list[cases->count++];
        test->n = n;
        test->rule = n == 2 || n == 3 ? RULE_TOO_FEW : RULE_SOLUTION;
        snprintf(test->name, sizeof test->name, "n%d", n);
    }
    return cases;
}

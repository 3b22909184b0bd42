#include "exam.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    SOLVER_MAX_SIZE = 12,
    LARGEST_KNOWN_TOTAL = 27,
    SMALLEST_FIXED = 4,
    LARGEST_FIXED = 70,
    USUAL_SLIP_CREDIT = 80
};

/* Returns false if it is empty, too long, or not on one line. */
static bool take_trimmed(char *room, size_t size, const char *text, size_t length)
{
    for (; length > 0 && *text == ' '; length--)
        text++;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return length > 0 && (size_t)snprintf(room, size, "%.*s", (int)length, text) < size &&
           strpbrk(room, "\t\r\n") == NULL;
}

static bool take_words(struct exam *exam, const char *words)
{
    const char *comma = strchr(words, ',');
    return comma != NULL && strchr(comma + 1, ',') == NULL &&
           take_trimmed(exam->yes, sizeof exam->yes, words, (size_t)(comma - words)) &&
           take_trimmed(exam->no, sizeof exam->no, comma + 1, strlen(comma + 1)) &&
           strcmp(exam->yes, exam->no) != 0;
}

static bool take_symbol(char *symbol, char *listed, const char *text)
{
    if (!take_trimmed(symbol, SYMBOL_ROOM - sizeof "\"\"", text, strlen(text)) ||
        strpbrk(symbol, "\"\\") != NULL)
        return false;
    const char *digits = symbol + (*symbol == '-');
    bool is_bare = strcmp(symbol, "True") == 0 || strcmp(symbol, "False") == 0 ||
                   (*digits != '\0' && digits[strspn(digits, "0123456789")] == '\0');
    snprintf(listed, SYMBOL_ROOM, is_bare ? "%.21s" : "\"%.21s\"", symbol);
    return true;
}

void variant_set(struct variant *variant, const char *name, const char *value)
{
    static const char *const names[] = {"words",    "queen", "empty",       "to",     "size",
                                        "max-size", "seed",  "slip-credit", "solver", "all"};
    const char **values[] = {&variant->words, &variant->queen,       &variant->empty,
                             &variant->to,    &variant->size,        &variant->max_size,
                             &variant->seed,  &variant->slip_credit, &variant->solver,
                             &variant->all};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(name, names[i]) == 0)
            *values[i] = value;
}

/* Leaves the number as it is if there is no text. */
static bool take_number(const char *text, uint64_t least, uint64_t most, uint64_t *number)
{
    char *end = NULL;
    if (text == NULL)
        return true;
    *number = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && *end == '\0' && *number >= least && *number <= most;
}

static const char *take_numbers(struct exam *exam, const struct variant *variant)
{
    bool checks = exam->task == TASK_CHECK;
    uint64_t most = exam->task == TASK_SOLVE_ALL ? LARGEST_KNOWN_TOTAL : MOST_CASES;
    uint64_t size = 0;
    uint64_t max_size = checks ? INT_MAX : SOLVER_MAX_SIZE;
    uint64_t seed = 0;
    uint64_t credit = USUAL_SLIP_CREDIT;
    if (variant->size != NULL && variant->max_size != NULL)
        return "--size and --max-size exclude each other";
    if (!take_number(variant->size, SMALLEST_FIXED, checks ? LARGEST_FIXED : most, &size))
        return "--size takes a size from 4 to 70; for a solver to 400, or 27 with --all";
    if (!take_number(variant->max_size, 1, checks ? UINT64_MAX : most, &max_size))
        return "--max-size takes a size from 1 on; for a solver to 400, or 27 with --all";
    if (!take_number(variant->seed, 0, UINT64_MAX, &seed))
        return "--seed takes a whole number";
    if (!take_number(variant->slip_credit, 0, 99, &credit))
        return "--slip-credit takes a mark from 0 to 99";
    int largest = max_size < INT_MAX ? (int)max_size : INT_MAX;
    exam->size = (int)size;
    exam->slip_credit = (int)credit;
    if (checks)
        exam->cases = size > 0 ? make_cases_of_size(exam->shows, seed, exam->size)
                               : make_cases(exam->shows, seed, largest);
    else
        exam->cases = size > 0 ? make_sizes(exam->size, exam->size) : make_sizes(1, largest);
    return NULL;
}

const char *exam_make(struct exam *exam, const struct variant *variant)
{
    *exam = (struct exam){.has_own_symbols = variant->queen != NULL || variant->empty != NULL};
    snprintf(exam->to, sizeof exam->to, "%s", variant->to != NULL ? variant->to : "");
    enum style style = style_named(exam->to);
    struct form usual = form_of(style == STYLE_GRID ? STYLE_GRID : STYLE_SPACED, 1);
    exam->shows = style == STYLES ? SHOWS_CELLS : form_of(style, 1).shows;
    exam->task = variant->all != NULL      ? TASK_SOLVE_ALL
                 : variant->solver != NULL ? TASK_SOLVE
                                           : TASK_CHECK;
    if (!take_words(exam, variant->words != NULL ? variant->words : "YES,NO"))
        return "--words takes two short answers, such as yes,no";
    if (!take_symbol(exam->queen, exam->listed_queen,
                     variant->queen ? variant->queen : usual.queen) ||
        !take_symbol(exam->empty, exam->listed_empty,
                     variant->empty ? variant->empty : usual.empty) ||
        strcmp(exam->queen, exam->empty) == 0)
        return "--queen and --empty take two different short symbols, with no quote or backslash";
    if (exam->task != TASK_CHECK && (variant->queen == NULL || variant->empty == NULL))
        *(variant->queen == NULL ? exam->queen : exam->empty) = '\0';
    return take_numbers(exam, variant);
}

struct test_case companion_of(const struct exam *exam, const struct test_case *test)
{
    int n = test->n;
    if (test->rule != RULE_SOLUTION || n == 1) {
        const struct test_case *other = exam->cases->list;
        const struct test_case *end = other + exam->cases->count;
        while (other < end && (other->n != n || other->rule != RULE_SOLUTION))
            other++;
        return other < end ? *other : *test;
    }
    /* It breaks every rule, so that a checker is not blamed twice for one that it lacks. */
    struct test_case wrong = {.n = n, .rule = RULE_SEVERAL};
    for (int row = 0; row < n; row++) {
        wrong.queens[wrong.count++] = (nq_square){row, row < n - 1 ? row : 0};
        if (row == 0 && exam->shows == SHOWS_CELLS)
            wrong.queens[wrong.count++] = (nq_square){0, n - 1};
    }
    return wrong;
}

#include "variant.h"

#include <limits.h>
#include <string.h>

enum { SOLVER_MAX_SIZE = 12, LARGEST_KNOWN_TOTAL = 27, SMALLEST_FIXED = 4, LARGEST_FIXED = 70 };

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

static const char *check_sizes(const struct variant *variant)
{
    int64_t largest = variant->size > variant->max_size ? variant->size : variant->max_size;
    if (variant->size != 0 && variant->max_size != 0)
        return "--size and --max-size exclude each other";
    if (variant->is_solver && largest > (variant->wants_all ? LARGEST_KNOWN_TOTAL : MOST_CASES))
        return "a solver's size is at most 400, and 27 with --all";
    if (variant->size != 0 &&
        (variant->size < SMALLEST_FIXED || (!variant->is_solver && variant->size > LARGEST_FIXED)))
        return "--size takes a size from 4 to 70";
    return NULL;
}

static struct cases *cases_of(const struct exam *exam, const struct variant *variant)
{
    int max_size = variant->max_size < INT_MAX ? (int)variant->max_size : INT_MAX;
    if (exam->task != TASK_CHECK && exam->size != 0)
        return make_sizes(exam->size, exam->size);
    if (exam->task != TASK_CHECK)
        return make_sizes(1, max_size != 0 ? max_size : SOLVER_MAX_SIZE);
    return exam->size != 0
               ? make_cases_of_size(exam->shows, variant->seed, exam->size)
               : make_cases(exam->shows, variant->seed, max_size != 0 ? max_size : INT_MAX);
}

const char *exam_make(struct exam *exam, const struct variant *variant)
{
    *exam = (struct exam){.has_own_symbols = variant->queen != NULL || variant->empty != NULL};
    snprintf(exam->to, sizeof exam->to, "%s", variant->to != NULL ? variant->to : "");
    enum style style = style_named(exam->to);
    struct form usual = form_of(style == STYLE_GRID ? STYLE_GRID : STYLE_SPACED, 1);
    exam->shows = style == STYLES ? SHOWS_CELLS : form_of(style, 1).shows;
    exam->task = !variant->is_solver  ? TASK_CHECK
                 : variant->wants_all ? TASK_SOLVE_ALL
                                      : TASK_SOLVE;
    if (!take_words(exam, variant->words != NULL ? variant->words : "YES,NO"))
        return "--words takes two short answers, such as yes,no";
    if (!take_symbol(exam->queen, exam->listed_queen,
                     variant->queen ? variant->queen : usual.queen) ||
        !take_symbol(exam->empty, exam->listed_empty,
                     variant->empty ? variant->empty : usual.empty) ||
        strcmp(exam->queen, exam->empty) == 0)
        return "--queen and --empty take two different short symbols, with no quote or backslash";
    if (variant->is_solver && (variant->queen == NULL || variant->empty == NULL))
        *(variant->queen == NULL ? exam->queen : exam->empty) = '\0';
    if (check_sizes(variant) != NULL)
        return check_sizes(variant);
    exam->size = (int)variant->size;
    exam->cases = cases_of(exam, variant);
    return NULL;
}

struct exam exam_thinned(const struct exam *exam, size_t one_in)
{
    enum { ALWAYS_KEPT = 3, EVERY_SIZE_UP_TO = 9, TWO_DIGITS = 12, PAST_32_DIAGONALS = 20 };
    struct exam thinned = *exam;
    size_t seen[RULES] = {0};
    thinned.is_thinned = true;
    thinned.cases = allocate_or_exit(1, sizeof *thinned.cases);
    for (size_t i = 0; i < exam->cases->count; i++) {
        const struct test_case *test = &exam->cases->list[i];
        if (exam->size == 0 && test->n > EVERY_SIZE_UP_TO && test->n != TWO_DIGITS &&
            test->n != PAST_32_DIAGONALS)
            continue;
        size_t ordinal = seen[test->rule]++;
        if (ordinal < ALWAYS_KEPT || ordinal % one_in == 0)
            thinned.cases->list[thinned.cases->count++] = *test;
    }
    return thinned;
}

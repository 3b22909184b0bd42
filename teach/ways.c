#include "ways.h"

#include <string.h>

const char *const way_kinds[WAY_KINDS] = {"input", "variable", "literals", "function"};

void parse_ways(const char *text, struct ways *ways)
{
    ways->count = 0;
    for (const char *end = NULL; ways->count < MOST_WAYS && (end = strchr(text, '\n')) != NULL;
         text = end + 1) {
        struct way way = {.style = STYLE_PACKED};
        size_t length = strcspn(text, " \n");
        const char *name = text + length + (text[length] == ' ');
        while (way.kind + 1 < WAY_KINDS && strncmp(text, way_kinds[way.kind], length) != 0)
            way.kind++;
        snprintf(way.name, sizeof way.name, "%.*s", (int)(end - name), name);
        if (way.kind == WAY_INPUT)
            way.style = style_named(way.name);
        ways->list[ways->count++] = way;
    }
}

/* What a program did with the samples, when they came in one way. */
struct trial {
    int runs, right, answers, endings; /* endings: runs that neither crashed nor hung */
    bool said_yes, said_no, hangs;
    bool has_own_words; /* it prints something that follows the board, other than True and False */
    bool has_gone_wrong, has_own_tests;
};

static bool ends_with(const char *text, const char *end)
{
    size_t length = strlen(text);
    return length >= strlen(end) && strcmp(text + length - strlen(end), end) == 0;
}

static void note(struct trial *trial, const struct attempt *attempt, const struct test_case *test,
                 const char *first_line)
{
    const char *line = attempt->last_line;
    trial->runs++;
    trial->right += attempt->outcome == OUTCOME_RIGHT;
    trial->answers += has_answer(attempt);
    trial->endings += attempt->outcome != OUTCOME_CRASHED && attempt->outcome != OUTCOME_TIMED_OUT;
    trial->said_yes |= has_answer(attempt) && said_yes(attempt, test);
    trial->said_no |= has_answer(attempt) && !said_yes(attempt, test);
    trial->hangs |= attempt->outcome == OUTCOME_TIMED_OUT;
    trial->has_own_words |=
        strcmp(line, first_line) != 0 && !ends_with(line, "True") && !ends_with(line, "False");
    trial->has_gone_wrong |=
        attempt->end == RUN_RAISED || attempt->end == RUN_FLOODED || attempt->said_both;
    trial->has_own_tests |= strstr(attempt->account, ": AssertionError") != NULL;
}

/* Correct and wrong boards of three sizes, as the column of each row's queen. */
static const char *const samples[] = {"2031",  "3021",  "02413",    "42033",
                                      "13042", "02431", "04752613", "04752631"};

enum { SAMPLES = sizeof samples / sizeof *samples, SMALL_SAMPLES = 2 };

static bool try_way(const struct exam *exam, const struct way *way, try_fn *try, void *context,
                    struct trial *trial)
{
    size_t largest = (size_t)exam->cases->list[exam->cases->count - 1].n;
    struct attempt attempt;
    char first_line[sizeof attempt.last_line] = "";
    *trial = (struct trial){0};
    for (size_t i = 0;
         i < SAMPLES && !trial->hangs && (i < SMALL_SAMPLES || strlen(samples[i]) <= largest);
         i++) {
        uint8_t columns[FILL_MAX_N];
        int n = 0;
        for (; samples[i][n] != '\0'; n++)
            columns[n] = (uint8_t)(samples[i][n] - '0');
        struct test_case test = case_of_columns(n, columns);
        judge_case(&test);
        if (!try(context, way, &test, &attempt))
            return false;
        if (i == 0)
            memcpy(first_line, attempt.last_line, sizeof first_line);
        note(trial, &attempt, &test, first_line);
    }
    return true;
}

/* An answer that never changes is right only by luck, so then its count says nothing. */
static int rank_of(const struct trial *trial)
{
    enum { SILENT, ENDS, ANSWERS, HAS_OWN_WORDS, RESPONDS };
    if (trial->said_yes && trial->said_no)
        return RESPONDS + trial->right;
    if (trial->answers == 0 && trial->endings == trial->runs && trial->has_own_words)
        return HAS_OWN_WORDS;
    return trial->answers > 0 ? ANSWERS : trial->endings > 0 ? ENDS : SILENT;
}

/* If the script around a function gives the answer, then a fault in that script counts. */
static bool script_counts(const struct trial *trial)
{
    return !trial->has_own_tests &&
           (trial->answers > 0 || trial->has_own_words || trial->has_gone_wrong || trial->hangs);
}

const struct way *choose_way(const struct exam *exam, const struct ways *ways, try_fn *try,
                             void *context, bool *hangs)
{
    const struct way *best = NULL;
    struct trial best_trial = {0};
    for (const struct way *way = ways->list;
         way < ways->list + ways->count && (best == NULL || best_trial.right < best_trial.runs);
         way++) {
        bool is_first_function = way->kind == WAY_FUNCTION && best && best->kind != WAY_FUNCTION;
        if (is_first_function && script_counts(&best_trial))
            break;
        struct trial trial;
        if (!try_way(exam, way, try, context, &trial))
            return NULL;
        if (best == NULL || is_first_function || rank_of(&trial) > rank_of(&best_trial)) {
            best = way;
            best_trial = trial;
        }
    }
    *hangs = best_trial.hangs && best_trial.endings == 0;
    return best;
}

void write_way(FILE *out, const struct way *way)
{
    static const char *const styles[STYLES] = {
        [STYLE_PYTHON] = "board = [...], with a line for each row",
        [STYLE_JSON] = "a list of lists on one line",
        [STYLE_GRID] = "rows such as \". Q . .\"",
        [STYLE_COLUMNS] = "the column of each row's queen",
        [STYLE_PAIRS] = "a list of (row, column) pairs",
        [STYLE_SPACED] = "N, and then rows such as \"_ q _ _\"",
        [STYLE_PACKED] = "N, and then rows such as \"_q__\"",
    };
    if (way->kind == WAY_INPUT)
        fprintf(out, "on standard input, as %s", styles[way->style]);
    else if (way->kind == WAY_LITERALS)
        fputs("in place of each board that is written in the file", out);
    else
        fprintf(out, way->kind == WAY_VARIABLE ? "in the variable %s" : "by the function call %s",
                way->name);
}

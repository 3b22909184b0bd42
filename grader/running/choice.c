#include "choice.h"

#include <stdint.h>
#include <string.h>

enum { SAMPLES = 8, FIRST_SAMPLES = 2 };

/* Correct and wrong boards in turn, of three sizes unless the exam has only one. Returns false past
 * the last. */
static bool make_sample(const struct exam *exam, size_t index, struct test_case *test)
{
    static const char *const columns_of[SAMPLES] = {"2031",  "3021",  "02413",    "42033",
                                                    "13042", "02431", "04752613", "04752631"};
    const struct cases *cases = exam->cases;
    if (exam->task != TASK_CHECK) {
        *test = cases->list[cases->count > 3 ? 3 : cases->count - 1];
        return index == 0;
    }
    if (index >= SAMPLES)
        return false;
    if (exam->size != 0) {
        size_t at = index * cases->count / SAMPLES;
        while ((cases->list[at].rule == RULE_SOLUTION) != (index % 2 == 0))
            at = (at + 1) % cases->count;
        *test = cases->list[at];
        return true;
    }
    uint8_t columns[FILL_MAX_N];
    int n = 0;
    for (; columns_of[index][n] != '\0'; n++)
        columns[n] = (uint8_t)(columns_of[index][n] - '0');
    *test = case_of_columns(n, columns);
    judge_case(test);
    return index < FIRST_SAMPLES || n <= cases->list[cases->count - 1].n;
}

/* What a program did with the samples, when they came in one way. */
struct trial {
    struct way way;
    int runs, right, answers, endings; /* endings: runs that neither crashed nor hung */
    int exact_reads;
    bool said_yes, said_no, hangs;
    bool has_own_words; /* it prints something that follows the board, other than True and False */
    bool has_gone_wrong;
    struct sightings fewest;
    size_t fewest_words; /* of both kinds together */
};

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static void note(struct trial *trial, const struct attempt *attempt, const struct test_case *test,
                 const char *first_line)
{
    const char *line = attempt->last_line;
    const struct sightings *seen = &attempt->seen;
    trial->runs++;
    trial->right += attempt->outcome == OUTCOME_RIGHT;
    trial->answers += has_answer(attempt);
    trial->endings += attempt->outcome != OUTCOME_CRASHED && attempt->outcome != OUTCOME_TIMED_OUT;
    trial->exact_reads += attempt->input_use == INPUT_EXACT;
    trial->said_yes |= said_yes(attempt, test);
    trial->said_no |= has_answer(attempt) && !said_yes(attempt, test);
    trial->hangs |= attempt->outcome == OUTCOME_TIMED_OUT || attempt->ran_out;
    trial->has_own_words |=
        strcmp(line, first_line) != 0 && !strstr(line, "True") && !strstr(line, "False");
    trial->has_gone_wrong |= attempt->end == RUN_FLOODED || attempt->said_both ||
                             (attempt->end == RUN_RAISED && attempt->input_use != INPUT_TOO_SHORT);
    for (enum company company = 0; company < COMPANIES; company++) {
        trial->fewest.yes[company] = least(trial->fewest.yes[company], seen->yes[company]);
        trial->fewest.no[company] = least(trial->fewest.no[company], seen->no[company]);
    }
    trial->fewest_words =
        least(trial->fewest_words, seen->yes[BETWEEN_SIGNS] + seen->no[BETWEEN_SIGNS]);
}

static bool try_way(const struct sitting *sitting, const struct way *way, bool is_a_guess,
                    struct trial *trial)
{
    struct test_case test;
    struct attempt attempt;
    char first_line[sizeof attempt.last_line] = "";
    *trial = (struct trial){*way, .fewest_words = SIZE_MAX};
    memset(&trial->fewest, 0xFF, sizeof trial->fewest);
    for (size_t i = 0; !trial->hangs && make_sample(sitting->report->exam, i, &test); i++) {
        if (i == FIRST_SAMPLES && way->kind == WAY_INPUT && trial->endings == 0)
            break;
        if (!sitting->try(sitting->context, way, &test, is_a_guess, &attempt))
            return false;
        if (i == 0)
            memcpy(first_line, attempt.last_line, sizeof first_line);
        note(trial, &attempt, &test, first_line);
    }
    return true;
}

enum rank { SILENT, ENDS, ANSWERS, READS_ALL, HAS_OWN_WORDS, RESPONDS };

/* An answer that never changes is right only by luck, so then its count says nothing. */
static int rank_of(const struct trial *trial)
{
    if ((trial->said_yes && trial->said_no) || trial->right == trial->runs)
        return RESPONDS + trial->right;
    if (trial->answers < trial->runs && trial->endings == trial->runs && trial->has_own_words)
        return HAS_OWN_WORDS;
    if (trial->answers > 0)
        return trial->exact_reads == trial->runs ? READS_ALL : ANSWERS;
    return trial->endings > 0 ? ENDS : SILENT;
}

static void keep_better(const struct trial *trial, struct trial *best)
{
    /* A layout that makes scanf() fail at once may spare a program its crash. */
    bool is_telling = trial->way.kind != WAY_INPUT || rank_of(trial) >= READS_ALL ||
                      (trial->way.form.sizes == 1 && rank_of(trial) == ANSWERS);
    if (best->runs == 0 || (rank_of(trial) > rank_of(best) && is_telling))
        *best = *trial;
}

static bool is_flawless(const struct trial *trial)
{
    return trial->runs > 0 && trial->right == trial->runs;
}

/* As "Prints YES or NO": the same words in every output, and in each at least one more. */
static bool has_banner(const struct trial *trial)
{
    size_t common = trial->fewest.yes[BETWEEN_SIGNS] + trial->fewest.no[BETWEEN_SIGNS];
    return !is_flawless(trial) && common > 0 && trial->fewest_words > common;
}

/* Among the functions, or among the other ways. */
static bool find_best(const struct sitting *sitting, const struct ways *ways, bool of_functions,
                      struct trial *best)
{
    for (size_t i = 0; i < ways->count && !is_flawless(best); i++) {
        struct way way = ways->list[i];
        struct trial trial;
        bool is_a_guess = way.kind == WAY_INPUT && i > 0;
        if ((way.kind == WAY_FUNCTION) != of_functions)
            continue;
        if (!try_way(sitting, &way, is_a_guess, &trial))
            return false;
        keep_better(&trial, best);
        way.banner = trial.fewest;
        if (has_banner(&trial) && !try_way(sitting, &way, is_a_guess, &trial))
            return false;
        keep_better(&trial, best);
    }
    return true;
}

/* If the script around a function gives the answer, then a fault in that script counts. */
static bool script_counts(const struct ways *ways, const struct trial *script)
{
    if (script->runs == 0 || (ways->script == SCRIPT_TESTS && !is_flawless(script)))
        return false;
    return ways->script == SCRIPT_ANSWERS || script->answers > 0 || script->has_own_words ||
           script->has_gone_wrong || script->hangs;
}

bool choose_way(const struct sitting *sitting, const struct ways *ways, bool *hangs)
{
    struct trial script = {0};
    struct trial function = {0};
    if (!find_best(sitting, ways, false, &script) ||
        (!script_counts(ways, &script) && !find_best(sitting, ways, true, &function)))
        return false;
    const struct trial *best = function.runs > 0 ? &function : &script;
    *hangs = best->hangs && best->endings == 0;
    sitting->report->way = best->way;
    return true;
}

#include "choice.h"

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

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static void note(struct trial *trial, const struct attempt *attempt, const struct test_case *test)
{
    const char *line = attempt->last_line;
    const struct answer_counts *seen = &attempt->seen;
    if (trial->runs++ == 0)
        memcpy(trial->first_line, line, sizeof trial->first_line);
    trial->answers_to_each +=
        attempt->answers == (size_t)trial->way.boards && attempt->end == RUN_EXITED;
    trial->right += attempt->outcome == OUTCOME_RIGHT;
    trial->answers += has_answer(attempt);
    trial->endings += attempt->outcome != OUTCOME_CRASHED && attempt->outcome != OUTCOME_TIMED_OUT;
    trial->exact_reads += attempt->input_use == INPUT_EXACT;
    trial->said_yes |= said_yes(attempt, test);
    trial->said_no |= has_answer(attempt) && !said_yes(attempt, test);
    trial->hangs |= attempt->outcome == OUTCOME_TIMED_OUT || attempt->ran_out;
    trial->has_own_words |=
        strcmp(line, trial->first_line) != 0 && !strstr(line, "True") && !strstr(line, "False");
    trial->has_gone_wrong |= attempt->end == RUN_FLOODED || attempt->said_both ||
                             (attempt->end == RUN_RAISED && attempt->input_use != INPUT_TOO_SHORT);
    for (enum isolation isolation = 0; isolation < ISOLATIONS; isolation++) {
        trial->fewest.yes[isolation] = least(trial->fewest.yes[isolation], seen->yes[isolation]);
        trial->fewest.no[isolation] = least(trial->fewest.no[isolation], seen->no[isolation]);
    }
    size_t words = seen->yes[BETWEEN_SIGNS] + seen->no[BETWEEN_SIGNS];
    trial->fewest_words = least(trial->fewest_words, words);
    trial->most_words = words > trial->most_words ? words : trial->most_words;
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

static bool is_all_right(const struct trial *trial)
{
    return trial->runs > 0 && trial->right == trial->runs;
}

/* As "Prints YES or NO": the same words in every output, and in each as many more. */
static bool has_banner(const struct trial *trial)
{
    size_t common = trial->fewest.yes[BETWEEN_SIGNS] + trial->fewest.no[BETWEEN_SIGNS];
    return !is_all_right(trial) && common > 0 && trial->fewest_words > common &&
           trial->fewest_words == trial->most_words;
}

/* If the script around a function gives the answer, then a fault in that script counts. */
static bool script_counts(const struct ways *ways, const struct trial *script)
{
    if (script->runs == 0 || (ways->script == SCRIPT_TESTS && !is_all_right(script)))
        return false;
    return ways->script == SCRIPT_ANSWERS || script->answers > 0 || script->has_own_words ||
           script->has_gone_wrong || script->hangs;
}

static bool begin_trial(struct choice *choice, struct way way)
{
    choice->trial = (struct trial){way, .fewest_words = SIZE_MAX};
    memset(&choice->trial.fewest, 0xFF, sizeof choice->trial.fewest);
    return make_sample(choice->exam, 0, &choice->sample);
}

/* From the way in hand on. The functions come last, and only if the script around them does not count. */
static bool begin_next_trial(struct choice *choice)
{
    const struct ways *ways = &choice->ways;
    choice->is_without_banner = false;
    for (; choice->index < ways->count && !is_all_right(&choice->best); choice->index++)
        if ((ways->list[choice->index].kind == WAY_FUNCTION) == choice->is_among_functions)
            return begin_trial(choice, ways->list[choice->index]);
    if (choice->is_among_functions || script_counts(ways, &choice->best))
        return false;
    choice->is_among_functions = true;
    choice->index = 0;
    /* The script's way stays the best if there is no function. */
    choice->best.runs = 0;
    return begin_next_trial(choice);
}

bool choice_take(struct choice *choice, const struct attempt *attempt)
{
    struct trial *trial = &choice->trial;
    note(trial, attempt, &choice->sample);
    bool is_hopeless = trial->hangs || (trial->runs == FIRST_SAMPLES &&
                                        trial->way.kind == WAY_INPUT && trial->endings == 0);
    if (!is_hopeless && make_sample(choice->exam, (size_t)trial->runs, &choice->sample))
        return true;
    /* Any other way would hide what one board leaves behind for the next. */
    if (trial->way.boards > 1 && trial->answers_to_each == trial->runs && trial->right > 0) {
        choice->best = *trial;
        choice->best.way.is_mixed = true;
        return false;
    }
    keep_better(trial, &choice->best);
    if (!choice->is_without_banner && has_banner(trial)) {
        choice->is_without_banner = true;
        trial->way.banner = trial->fewest;
        return begin_trial(choice, trial->way);
    }
    choice->index++;
    return begin_next_trial(choice);
}

static bool is_allowed(const struct exam *exam, const struct way *way)
{
    if (strcmp(exam->to, "function") == 0)
        return way->kind == WAY_FUNCTION;
    return strcmp(exam->to, "variable") != 0 || way->kind == WAY_VARIABLE ||
           way->kind == WAY_LITERALS;
}

bool choice_begin(struct choice *choice, const struct exam *exam, const struct ways *found)
{
    enum style style = style_named(exam->to);
    struct ways *ways = &choice->ways;
    bool reads = false;
    choice->exam = exam;
    if (exam->task != TASK_CHECK) {
        add_way(exam, ways, way_of_kind(WAY_INPUT, "python"));
        add_way(exam, ways, way_of_kind(WAY_ARGUMENT, ""));
        return begin_next_trial(choice);
    }
    if (exam->is_command || (style != STYLES && exam->shows == SHOWS_CELLS)) {
        choice->best.way = way_of_style(exam, style != STYLES ? style : STYLE_PYTHON);
        ways->count = 1;
        return false;
    }
    ways->script = found->script;
    for (const struct way *way = found->list; way < found->list + found->count; way++) {
        reads |= way->kind == WAY_INPUT && is_allowed(exam, way);
        if (is_allowed(exam, way) && (way->kind != WAY_INPUT || exam->shows == SHOWS_CELLS))
            add_way(exam, ways, *way);
    }
    if (reads)
        add_other_layouts(exam, ways);
    return begin_next_trial(choice);
}

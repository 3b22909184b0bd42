#include "sitting.h"

#include "choice.h"
#include "layouts.h"
#include "marking/evidence.h"

#include <stdlib.h>
#include <string.h>

/* After this many, the other cases are not run. */
enum { MOST_TIMEOUTS = 3 };

static bool is_allowed(const struct exam *exam, const struct way *way)
{
    if (strcmp(exam->to, "function") == 0)
        return way->kind == WAY_FUNCTION;
    return strcmp(exam->to, "variable") != 0 || way->kind == WAY_VARIABLE ||
           way->kind == WAY_LITERALS;
}

/* Returns whether the teacher has left only one. */
static bool list_allowed(const struct exam *exam, const struct ways *found, struct ways *ways)
{
    enum style style = style_named(exam->to);
    if (exam->task != TASK_CHECK) {
        add_way(exam, ways, way_of_kind(WAY_INPUT, "python"));
        add_way(exam, ways, way_of_kind(WAY_ARGUMENT, ""));
        return false;
    }
    if (exam->is_command || (style != STYLES && exam->shows == SHOWS_CELLS)) {
        ways->list[ways->count++] = way_of_style(exam, style != STYLES ? style : STYLE_PYTHON);
        return true;
    }
    bool reads = false;
    ways->script = found->script;
    for (const struct way *way = found->list; way < found->list + found->count; way++) {
        reads |= way->kind == WAY_INPUT && is_allowed(exam, way);
        if (is_allowed(exam, way) && (way->kind != WAY_INPUT || exam->shows == SHOWS_CELLS))
            add_way(exam, ways, *way);
    }
    if (reads)
        add_other_layouts(exam, ways);
    return false;
}

bool settle_way(struct sitting *sitting, const struct ways *found)
{
    struct report *report = sitting->report;
    struct ways *ways = allocate_or_exit(1, sizeof *ways);
    bool hangs = false;
    bool is_settled = list_allowed(report->exam, found, ways);
    report->way = ways->list[0];
    if (ways->count == 0)
        report_stop(report, NEEDS_A_LOOK,
                    "No %s that takes or holds a board was found. Without --to, other ways are "
                    "tried.",
                    report->exam->to);
    else if (!is_settled)
        is_settled = choose_way(sitting, ways, &hangs);
    /* A program that has hung on the samples gets one more chance. */
    sitting->timeouts = hangs ? MOST_TIMEOUTS - 1 : 0;
    free(ways);
    return is_settled;
}

bool must_try_alone(struct sitting *sitting, const struct attempt *attempt)
{
    if (sitting->report->traits.keeps_to_itself)
        sitting->sharing = SHARING_IS_HARMLESS;
    else if (sitting->sharing == SHARING_IN_TEST)
        sitting->sharing = is_failure(attempt) ? SHARING_IS_HARMLESS : SHARING_HARMS;
    else if (sitting->sharing == SHARING_UNTESTED && is_failure(attempt) && !is_endless(attempt))
        sitting->sharing = SHARING_IN_TEST;
    return sitting->sharing == SHARING_IN_TEST;
}

bool goes_on_after(struct sitting *sitting, size_t index)
{
    enum { SMALL = 8 };
    const struct exam *exam = sitting->report->exam;
    const struct attempt *attempt = &sitting->report->attempts[index];
    int n = exam->cases->list[index].n;
    /* On a large board, a flood may be only a long trace. */
    if (is_endless(attempt) && (attempt->end != RUN_FLOODED || n <= SMALL))
        /* A search that is too slow for one size is slower for the next. */
        sitting->timeouts += exam->task != TASK_CHECK && n > 3 ? MOST_TIMEOUTS : 1;
    return sitting->timeouts < MOST_TIMEOUTS;
}

/* Whether it fails in the same way with its own board, so that ours did not break it. */
static bool crashes_unchanged(const struct sitting *sitting)
{
    const struct report *report = sitting->report;
    struct way unchanged = way_of_kind(WAY_NONE, "");
    struct test_case test = case_of_columns(4, (uint8_t[]){2, 0, 3, 1});
    struct attempt attempt;
    return sitting->try(sitting->context, &unchanged, &test, false, &attempt) &&
           attempt.outcome == OUTCOME_CRASHED &&
           report->attempts[report->exam->cases->count - 1].end == attempt.end;
}

void conclude(struct sitting *sitting)
{
    struct report *report = sitting->report;
    bool is_rewritten = report->way.kind == WAY_VARIABLE || report->way.kind == WAY_LITERALS;
    bool always_crashes = count_outcomes(report, OUTCOME_CRASHED) == report->exam->cases->count;
    bool is_own_crash = always_crashes && is_rewritten && crashes_unchanged(sitting);
    if (report->standing == WAS_RUN)
        weigh_evidence(report, is_own_crash);
}

int64_t usual_timeout_ms(const struct exam *exam, const struct test_case *test, bool is_a_guess)
{
    /* A plain backtracking search in Python takes tens of seconds for all boards of N = 12. */
    enum { USUAL_MS = 5000, GUESS_MS = 1500, SEARCH_MS = 120000, QUICK_SEARCH_N = 8 };
    bool searches = exam->task != TASK_CHECK && (test->n > QUICK_SEARCH_N || exam->size != 0);
    return searches ? SEARCH_MS : is_a_guess ? GUESS_MS : USUAL_MS;
}

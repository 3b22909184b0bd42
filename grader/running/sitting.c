#include "sitting.h"

#include "marking/marking.h"

enum {
    MOST_TIMEOUTS = 3, /* after these, the other cases are not run */
    QUICK_N = 6,       /* up to here, even a search of all boards is quick */
    LARGE_N = 20,
    MOST_SEARCH_RUNS = 8000
};

static int64_t timeout_for(const struct sitting *sitting, const struct way *way, int n)
{
    /* A plain backtracking search in Python takes tens of seconds for all boards of N = 12. */
    enum {
        USUAL_MS = 3000,
        COMMAND_MS = 5000,
        GUESS_MS = 1500,
        SHORT_MS = 250,
        LONG_MS = 120000,
        QUICK_SEARCH_N = 8
    };
    const struct exam *exam = sitting->report->exam;
    if (exam->timeout_ms != 0 && sitting->stage != SEARCHING)
        return exam->timeout_ms;
    if (exam->task != TASK_CHECK ? n > QUICK_SEARCH_N || exam->size != 0 : exam->size > LARGE_N)
        return LONG_MS;
    if (exam->is_command || sitting->stage == SEARCHING)
        return COMMAND_MS;
    /* After a hang it is faulty in any case. In Python, a large board is soon better left out. */
    if (sitting->timeouts > 0 || (n > LARGE_N && sitting->report->traits.can_be_edited))
        return SHORT_MS;
    bool is_a_guess =
        sitting->stage == CHOOSING && way->kind == WAY_INPUT && sitting->choice.index > 0;
    return is_a_guess ? GUESS_MS : USUAL_MS;
}

/* Keeps few sizes, about one case in so many, and some of every rule. */
static void thin_out(struct report *report, size_t one_in)
{
    enum { ALWAYS_KEPT = 3, EVERY_SIZE_UP_TO = 9, TWO_DIGITS = 12, PAST_32_DIAGONALS = 20 };
    struct cases *cases = report_own_cases(report);
    size_t seen[RULES] = {0};
    size_t kept = 0;
    for (const struct test_case *test = cases->list; test < cases->list + cases->count; test++) {
        if (report->exam->size == 0 && test->n > EVERY_SIZE_UP_TO && test->n != TWO_DIGITS &&
            test->n != PAST_32_DIAGONALS)
            continue;
        size_t ordinal = seen[test->rule]++;
        if (ordinal < ALWAYS_KEPT || ordinal % one_in == 0)
            cases->list[kept++] = *test;
    }
    cases->count = kept;
}

static void begin_cases(struct sitting *sitting)
{
    struct report *report = sitting->report;
    const struct trial *best = &sitting->choice.best;
    report->way = best->way;
    /* A program that has hung on the samples gets one more chance. */
    sitting->timeouts = best->hangs && best->endings == 0 ? MOST_TIMEOUTS - 1 : 0;
    if (report->way.kind == WAY_LITERALS && report->traits.one_case_in > 0)
        thin_out(report, report->traits.one_case_in);
    sitting->stage = IN_CASES;
}

void sitting_begin(struct sitting *sitting, struct report *report, const struct ways *found,
                   bool shares_process)
{
    bool may_harm = shares_process && !report->traits.keeps_to_itself;
    *sitting = (struct sitting){report, CHOOSING,
                                .sharing = may_harm ? SHARING_UNTESTED : SHARING_IS_HARMLESS};
    if (choice_begin(&sitting->choice, report->exam, found))
        return;
    if (sitting->choice.ways.count > 0)
        begin_cases(sitting);
    else
        report_stop(report, CAUSE_NO_WAY, " as a %s.", report->exam->to);
}

bool sitting_wants(const struct sitting *sitting, size_t ahead, struct request *request)
{
    enum { PROMISING = 8 }; /* an edit that has passed so many cases will pass most */

    const struct report *report = sitting->report;
    const struct cases *cases = report->exam->cases;
    const struct search *search = &sitting->search;
    if (sitting->stage == DONE || (!was_run(report) && sitting->stage != SEARCHING) ||
        report->obstacle.cause == CAUSE_MACHINE)
        return false;
    if (sitting->stage == IN_CASES && sitting->next_case + ahead < cases->count)
        *request = (struct request){&report->way, &cases->list[sitting->next_case + ahead], 0, 0};
    else if (sitting->stage == SEARCHING && search->passed + ahead < cases->count &&
             (ahead == 0 || search->passed >= PROMISING))
        *request = (struct request){
            &report->way, &cases->list[search->order[search->passed + ahead]], search->edit, 0};
    else if (ahead == 0)
        *request = (struct request){&sitting->choice.trial.way, &sitting->choice.sample, 0, 0};
    else
        return false;
    request->timeout_ms = timeout_for(sitting, request->way, request->test->n);
    return true;
}

/* An edit that makes it right also shows that it got the board. */
static void conclude(struct sitting *sitting, bool is_own_crash)
{
    struct report *report = sitting->report;
    const struct cases *cases = report->exam->cases;
    struct search *search = &sitting->search;
    weigh_evidence(report, is_own_crash);
    enum cause obstacle = report->obstacle.cause;
    bool is_worth_a_search =
        report->traits.can_be_edited && !is_flawless(report) && sitting->sharing != SHARING_HARMS &&
        (was_run(report) || obstacle == CAUSE_NO_EVIDENCE || obstacle == CAUSE_OWN_SIZE);
    sitting->stage = is_worth_a_search ? SEARCHING : DONE;
    /* One that hung may do so where no steps are counted, as within sum(), and in every edit. */
    sitting->timeouts = sitting->timeouts > 0 ? MOST_TIMEOUTS - 1 : 0;
    search->edit = 1;
    size_t count = 0;
    for (int is_right = 0; is_right <= 1; is_right++)
        for (size_t i = 0; i < cases->count; i++)
            if ((report->attempts[i].outcome == OUTCOME_RIGHT) == is_right)
                search->order[count++] = i;
    search->fails_small = cases->list[search->order[0]].n <= LARGE_N;
}

static void end_cases(struct sitting *sitting)
{
    const struct report *report = sitting->report;
    bool is_rewritten = report->way.kind == WAY_VARIABLE || report->way.kind == WAY_LITERALS;
    /* If it crashes with its own board too, ours did not break it. */
    if (is_rewritten && count_outcomes(report, OUTCOME_CRASHED) == report->exam->cases->count) {
        sitting->choice.sample = case_of_columns(4, (uint8_t[]){2, 0, 3, 1});
        sitting->choice.trial.way = way_of_kind(WAY_NONE, "");
        sitting->stage = UNCHANGED;
    } else {
        conclude(sitting, false);
    }
}

/* The exercise sets no size and no time, so a program that ends on small boards may outgrow large ones. */
static bool has_outgrown(const struct sitting *sitting, const struct attempt *attempt, int n)
{
    const struct exam *exam = sitting->report->exam;
    return exam->task == TASK_CHECK && exam->size == 0 && sitting->timeouts == 0 &&
           (is_endless(attempt) ? n > QUICK_N : attempt->went_too_deep && n >= LARGE_N);
}

static enum sequel take_case(struct sitting *sitting, const struct attempt *attempt)
{
    struct report *report = sitting->report;
    const struct exam *exam = report->exam;
    int n = exam->cases->list[sitting->next_case].n;
    if (sitting->sharing == SHARING_IN_TEST)
        sitting->sharing = is_failure(attempt) ? SHARING_IS_HARMLESS : SHARING_HARMS;
    if (sitting->sharing == SHARING_UNTESTED && is_failure(attempt) && !is_endless(attempt)) {
        sitting->sharing = SHARING_IN_TEST;
        return ASK_AGAIN_IN_A_FRESH_PROCESS;
    }
    if (has_outgrown(sitting, attempt, n)) {
        struct cases *cases = report_own_cases(report);
        while (cases->list[cases->count - 1].n >= n)
            cases->count--;
        report->too_large = n;
        sitting->next_case = cases->count;
    } else {
        report->attempts[sitting->next_case++] = *attempt;
        /* A search that is too slow for one size is slower for the next. */
        if (is_endless(attempt))
            sitting->timeouts += exam->task != TASK_CHECK && n > 3 ? MOST_TIMEOUTS : 1;
    }
    if (sitting->next_case == report->exam->cases->count || sitting->timeouts >= MOST_TIMEOUTS)
        end_cases(sitting);
    return sitting->sharing == SHARING_HARMS                    ? ASK_AGAIN_IN_A_FRESH_PROCESS
           : sitting->stage == IN_CASES && !is_endless(attempt) ? GO_ON
                                                                : ASK_AGAIN;
}

/* The harness bounds each run by a count of steps, so what is found does not depend on the machine. */
static enum sequel take_edited(struct sitting *sitting, const struct attempt *attempt)
{
    struct report *report = sitting->report;
    struct search *search = &sitting->search;
    size_t index = search->order[search->passed];
    bool has_outgrown = (attempt->went_too_deep || attempt->end == RUN_FLOODED) &&
                        search->fails_small && report->exam->cases->list[index].n > LARGE_N &&
                        report->exam->size == 0;
    bool has_passed = attempt->outcome == OUTCOME_RIGHT || has_outgrown;
    sitting->timeouts += attempt->end == RUN_TIMED_OUT;
    search->line = attempt->outcome == OUTCOME_RIGHT ? attempt->line : search->line;
    if (has_passed) {
        search->passed++;
    } else {
        memmove(search->order + 1, search->order, search->passed * sizeof index);
        search->order[0] = index;
        search->passed = 0;
        search->edit++;
    }
    if (search->passed == report->exam->cases->count) {
        report->slip = search->line;
        report->obstacle = (struct finding){0};
        report->offer = (struct offer){0};
    }
    if (attempt->end == RUN_SPENT || ++search->runs == MOST_SEARCH_RUNS ||
        sitting->timeouts == MOST_TIMEOUTS || search->passed == report->exam->cases->count)
        sitting->stage = DONE;
    return has_passed && sitting->stage == SEARCHING ? GO_ON : ASK_AGAIN;
}

enum sequel sitting_take(struct sitting *sitting, const struct attempt *attempt)
{
    const struct report *report = sitting->report;
    if (sitting->stage == IN_CASES || sitting->stage == SEARCHING)
        return (sitting->stage == IN_CASES ? take_case : take_edited)(sitting, attempt);
    if (sitting->stage == UNCHANGED)
        conclude(sitting, attempt->outcome == OUTCOME_CRASHED &&
                              report->attempts[report->exam->cases->count - 1].end == attempt->end);
    else if (!choice_take(&sitting->choice, attempt))
        begin_cases(sitting);
    return ASK_AGAIN;
}

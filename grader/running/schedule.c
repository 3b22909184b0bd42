#include "schedule.h"

#include "marking/marking.h"

enum {
    MOST_TIMEOUTS = 3, /* after these, the other cases are not run */
    QUICK_N = 6,       /* up to here, even a search of all boards is quick */
    LARGE_N = 20,
    MOST_SEARCH_RUNS = 8000
};

static int64_t timeout_for(const struct schedule *schedule, const struct way *way, int n)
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
    const struct exam *exam = schedule->report->exam;
    if (exam->timeout_ms != 0 && schedule->stage != SEARCHING)
        return exam->timeout_ms;
    if (exam->task != TASK_CHECK ? n > QUICK_SEARCH_N || exam->size != 0 : exam->size > LARGE_N)
        return LONG_MS;
    if (exam->is_command || schedule->stage == SEARCHING)
        return COMMAND_MS;
    /* After a hang it is faulty in any case. In Python, a large board is soon better left out. */
    if (schedule->timeouts > 0 || (n > LARGE_N && schedule->report->traits.can_be_edited))
        return SHORT_MS;
    bool is_a_guess =
        schedule->stage == CHOOSING && way->kind == WAY_INPUT && schedule->choice.index > 0;
    return is_a_guess ? GUESS_MS : USUAL_MS;
}

/* Keeps few sizes, about one case in so many, and some of every rule. */
static void thin_out(struct report *report, size_t one_in)
{
    enum { ALWAYS_KEPT = 3, EVERY_SIZE_UP_TO = 9, TWO_DIGITS = 12, PAST_32_DIAGONALS = 20 };
    struct cases *cases = &report->own_cases;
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

static void begin_cases(struct schedule *schedule)
{
    struct report *report = schedule->report;
    const struct trial *best = &schedule->choice.best;
    report->way = best->way;
    /* A program that has hung on the samples gets one more chance. */
    schedule->timeouts = best->hangs && best->endings == 0 ? MOST_TIMEOUTS - 1 : 0;
    if (report->way.kind == WAY_LITERALS && report->traits.one_case_in > 0)
        thin_out(report, report->traits.one_case_in);
    schedule->stage = IN_CASES;
}

void schedule_begin(struct schedule *schedule, struct report *report, const struct ways *found,
                    bool shares_process)
{
    bool may_harm = shares_process && !report->traits.keeps_to_itself;
    *schedule = (struct schedule){report, CHOOSING,
                                  .sharing = may_harm ? SHARING_UNTESTED : SHARING_IS_HARMLESS};
    if (choice_begin(&schedule->choice, report->exam, found))
        return;
    if (schedule->choice.ways.count > 0)
        begin_cases(schedule);
    else
        report_stop(report, CAUSE_NO_WAY, " as a %s.", report->exam->to);
}

bool schedule_wants(const struct schedule *schedule, size_t ahead, struct request *request)
{
    enum { PROMISING = 8 }; /* an edit that has passed so many cases will pass most */

    const struct report *report = schedule->report;
    const struct cases *cases = report->exam->cases;
    const struct search *search = &schedule->search;
    if (schedule->stage == DONE || (!was_run(report) && schedule->stage != SEARCHING) ||
        report->obstacle.cause == CAUSE_MACHINE)
        return false;
    if (schedule->stage == IN_CASES && schedule->next_case + ahead < cases->count)
        *request = (struct request){&report->way, &cases->list[schedule->next_case + ahead], 0, 0};
    else if (schedule->stage == SEARCHING && search->passed + ahead < cases->count &&
             (ahead == 0 || search->passed >= PROMISING))
        *request = (struct request){
            &report->way, &cases->list[search->order[search->passed + ahead]], search->edit, 0};
    else if (ahead == 0)
        *request = (struct request){&schedule->choice.trial.way, &schedule->choice.sample, 0, 0};
    else
        return false;
    request->timeout_ms = timeout_for(schedule, request->way, request->test->n);
    return true;
}

/* An edit that makes it right also shows that it got the board. */
static void conclude(struct schedule *schedule, bool is_own_crash)
{
    struct report *report = schedule->report;
    const struct cases *cases = report->exam->cases;
    struct search *search = &schedule->search;
    weigh_evidence(report, is_own_crash);
    enum cause obstacle = report->obstacle.cause;
    bool is_worth_a_search =
        report->traits.can_be_edited && !is_flawless(report) &&
        schedule->sharing != SHARING_HARMS &&
        (was_run(report) || obstacle == CAUSE_NO_EVIDENCE || obstacle == CAUSE_OWN_SIZE);
    schedule->stage = is_worth_a_search ? SEARCHING : DONE;
    /* One that hung may do so where no steps are counted, as within sum(), and in every edit. */
    schedule->timeouts = schedule->timeouts > 0 ? MOST_TIMEOUTS - 1 : 0;
    search->edit = 1;
    size_t count = 0;
    for (int is_right = 0; is_right <= 1; is_right++)
        for (size_t i = 0; i < cases->count; i++)
            if ((report->attempts[i].outcome == OUTCOME_RIGHT) == is_right)
                search->order[count++] = i;
    search->fails_small = cases->list[search->order[0]].n <= LARGE_N;
}

static void end_cases(struct schedule *schedule)
{
    const struct report *report = schedule->report;
    bool is_rewritten = report->way.kind == WAY_VARIABLE || report->way.kind == WAY_LITERALS;
    /* If it crashes with its own board too, ours did not break it. */
    if (is_rewritten && count_outcomes(report, OUTCOME_CRASHED) == report->exam->cases->count) {
        schedule->choice.sample = case_of_columns(4, (uint8_t[]){2, 0, 3, 1});
        schedule->choice.trial.way = way_of_kind(WAY_NONE, "");
        schedule->stage = UNCHANGED;
    } else {
        conclude(schedule, false);
    }
}

/* The exercise sets no size and no time, so a program that ends on small boards may outgrow large ones. */
static bool has_outgrown(const struct schedule *schedule, const struct attempt *attempt, int n)
{
    const struct exam *exam = schedule->report->exam;
    return exam->task == TASK_CHECK && exam->size == 0 && schedule->timeouts == 0 &&
           (is_endless(attempt) ? n > QUICK_N : attempt->went_too_deep && n >= LARGE_N);
}

static enum next_action take_case(struct schedule *schedule, const struct attempt *attempt)
{
    struct report *report = schedule->report;
    const struct exam *exam = report->exam;
    int n = exam->cases->list[schedule->next_case].n;
    if (schedule->sharing == SHARING_IN_TEST)
        schedule->sharing = is_failure(attempt) ? SHARING_IS_HARMLESS : SHARING_HARMS;
    if (schedule->sharing == SHARING_UNTESTED && is_failure(attempt) && !is_endless(attempt)) {
        schedule->sharing = SHARING_IN_TEST;
        return ASK_AGAIN_IN_A_FRESH_PROCESS;
    }
    if (has_outgrown(schedule, attempt, n)) {
        struct cases *cases = &report->own_cases;
        while (cases->list[cases->count - 1].n >= n)
            cases->count--;
        report->too_large = n;
        schedule->next_case = cases->count;
    } else {
        report->attempts[schedule->next_case++] = *attempt;
        /* A search that is too slow for one size is slower for the next. */
        if (is_endless(attempt))
            schedule->timeouts += exam->task != TASK_CHECK && n > 3 ? MOST_TIMEOUTS : 1;
    }
    if (schedule->next_case == report->exam->cases->count || schedule->timeouts >= MOST_TIMEOUTS)
        end_cases(schedule);
    return schedule->sharing == SHARING_HARMS                    ? ASK_AGAIN_IN_A_FRESH_PROCESS
           : schedule->stage == IN_CASES && !is_endless(attempt) ? GO_ON
                                                                 : ASK_AGAIN;
}

/* The harness bounds each run by a count of steps, so what is found does not depend on the machine. */
static enum next_action take_edited(struct schedule *schedule, const struct attempt *attempt)
{
    struct report *report = schedule->report;
    struct search *search = &schedule->search;
    size_t index = search->order[search->passed];
    bool has_outgrown = (attempt->went_too_deep || attempt->end == RUN_FLOODED) &&
                        search->fails_small && report->exam->cases->list[index].n > LARGE_N &&
                        report->exam->size == 0;
    bool has_passed = attempt->outcome == OUTCOME_RIGHT || has_outgrown;
    schedule->timeouts += attempt->end == RUN_TIMED_OUT;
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
        schedule->timeouts == MOST_TIMEOUTS || search->passed == report->exam->cases->count)
        schedule->stage = DONE;
    return has_passed && schedule->stage == SEARCHING ? GO_ON : ASK_AGAIN;
}

enum next_action schedule_take(struct schedule *schedule, const struct attempt *attempt)
{
    const struct report *report = schedule->report;
    if (schedule->stage == IN_CASES || schedule->stage == SEARCHING)
        return (schedule->stage == IN_CASES ? take_case : take_edited)(schedule, attempt);
    if (schedule->stage == UNCHANGED)
        conclude(schedule,
                 attempt->outcome == OUTCOME_CRASHED &&
                     report->attempts[report->exam->cases->count - 1].end == attempt->end);
    else if (!choice_take(&schedule->choice, attempt))
        begin_cases(schedule);
    return ASK_AGAIN;
}

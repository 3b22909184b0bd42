/* One answer's sitting, as `nqcheck grade` holds it. The page cannot wait for Python within a call,
 * so it asks which runs are wanted, and hands in their replies. A stage that chooses its runs as it
 * goes is started afresh after each, with the earlier ones remembered. */
#include "bridge.h"
#include "cases/variant.h"
#include "marking/marking.h"
#include "result.h"
#include "running/entry.h"
#include "running/harness.h"
#include "running/sitting.h"

#include <string.h>

enum { CASES_AT_ONCE = 32 };

struct request {
    struct way way;
    struct test_case test;
    bool is_a_guess;
};

static struct exam exam;

static struct {
    struct sitting sitting;
    struct ways ways;
    enum stage { SETTLING, IN_CASES, CONCLUDING, DONE } stage;
    size_t next_case;
    struct draft remembered; /* attempts */
    size_t recalled;         /* bytes of those */
    bool is_waiting;
    struct request request; /* that it waits for */
} now;

static const char *unless_empty(const char *text)
{
    return *text != '\0' ? text : NULL;
}

/* Returns what is wrong with the options, or "". */
char *EXPORTED(set_exam)(const char *words, const char *queen, const char *empty, const char *to,
                         int size, int max_size, uint32_t seed, int is_solver, int wants_all)
{
    struct variant variant = {unless_empty(words),
                              unless_empty(queen),
                              unless_empty(empty),
                              unless_empty(to),
                              size,
                              max_size,
                              seed,
                              is_solver,
                              wants_all};
    free(exam.cases);
    const char *fault = exam_make(&exam, &variant);
    return formatted("%s", fault != NULL ? fault : "");
}

char *EXPORTED(variant)(void)
{
    return exam_for_harness(&exam);
}

static bool recall(void *context, const struct way *way, const struct test_case *test,
                   bool is_a_guess, struct attempt *attempt)
{
    (void)context;
    now.is_waiting = now.recalled == now.remembered.length;
    now.request = (struct request){*way, *test, is_a_guess};
    if (!now.is_waiting) {
        memcpy(attempt, now.remembered.text + now.recalled, sizeof *attempt);
        now.recalled += sizeof *attempt;
    }
    return !now.is_waiting;
}

static void enter(enum stage stage)
{
    now.stage = stage;
    now.remembered.length = 0;
}

/* Records why there is no mark. */
char *EXPORTED(give_up)(const char *reason)
{
    report_stop(now.sitting.report, NEEDS_A_LOOK, "%s", reason);
    enter(DONE);
    return NULL;
}

/* Takes each file's path and text, with a NUL after each. Returns the path to run, or "". */
char *EXPORTED(begin)(const char *texts, size_t count, int has_folder)
{
    free(now.sitting.report);
    free(now.remembered.text);
    memset(&now, 0, sizeof now);
    struct report *report = report_make(&exam);
    struct handed_in *files = allocate_or_exit(count, sizeof *files);
    now.sitting = (struct sitting){.report = report, .try = recall};
    for (size_t i = 0; i < count; i++) {
        files[i] = (struct handed_in){texts, texts + strlen(texts) + 1};
        texts = files[i].text + strlen(files[i].text) + 1;
    }
    size_t entry = has_folder || count == 0 ? choose_entry(files, count, report) : 0;
    const char *path = entry < count ? files[entry].path : "";
    free(files);
    if (*path != '\0' && language_of(path) == NO_LANGUAGE)
        stop_for_language(path, report);
    else if (*path != '\0' && language_of(path) != PYTHON)
        report_stop(report, NEEDS_A_LOOK,
                    "A browser cannot run C, C++ or Java. The command can: nqcheck grade FILE.");
    enter(report->standing == WAS_RUN ? SETTLING : DONE);
    return formatted("%s", now.stage == DONE ? "" : path);
}

static struct run run_of(char *reply, size_t length)
{
    return is_whole_reply(reply, length) ? read_reply(reply, length)
                                         : (struct run){.end = RUN_FAILED,
                                                        .fault = "",
                                                        .place = "",
                                                        .output = "",
                                                        .errors = "its reply was garbled"};
}

/* Takes the harness's first reply. Returns whether the program may read standard input. */
char *EXPORTED(load)(char *reply, size_t length)
{
    struct run loading = run_of(reply, length);
    bool reads = exam.task != TASK_CHECK;
    if (!read_loading(&loading, &now.ways, now.sitting.report))
        enter(DONE);
    for (size_t i = 0; i < now.ways.count; i++)
        reads |= now.ways.list[i].kind == WAY_INPUT;
    return formatted("{\"compiles\":%d,\"reads\":%d}", now.stage != DONE, reads);
}

static void put_request(struct draft *out, const struct request *request)
{
    /* Python is slower here, which must not cost a right answer its mark. */
    enum { SLOWER_FROM_N = 9, TIMES_SLOWER = 3 };
    struct draft draft;
    int64_t timeout_ms = usual_timeout_ms(&exam, &request->test, request->is_a_guess);
    put_format(out, "{\"timeoutMs\":%d,\"cap\":%zu",
               (int)timeout_ms * (request->test.n < SLOWER_FROM_N ? 1 : TIMES_SLOWER),
               output_cap(&exam));
    write_way_for_harness(draft_open(&draft), &request->way);
    put_draft(out, "way", &draft);
    write_input(draft_open(&draft), &exam, &request->way, &request->test);
    put_draft(out, "input", &draft);
    put_byte(out, '}');
}

static void replay(void)
{
    now.recalled = 0;
    now.is_waiting = false;
    if (now.stage == CONCLUDING) {
        struct report *before = memcpy(report_make(&exam), now.sitting.report, sizeof *before);
        conclude(&now.sitting);
        if (now.is_waiting)
            *now.sitting.report = *before;
        else
            enter(DONE);
        free(before);
    } else if (now.stage == SETTLING) {
        bool is_settled = settle_way(&now.sitting, &now.ways);
        if (!now.is_waiting)
            enter(is_settled ? IN_CASES : DONE);
    }
}

/* The runs that are wanted next; none when it is done, or if only the way was to be settled. */
char *EXPORTED(wanted)(int wants_cases)
{
    struct draft draft;
    size_t count = exam.cases->count;
    replay();
    put_format(draft_open(&draft), "{\"done\":%zu,\"cases\":%zu,\"requests\":[", now.next_case,
               count);
    if (now.is_waiting)
        put_request(&draft, &now.request);
    for (size_t i = now.next_case;
         wants_cases && now.stage == IN_CASES && i < count && i < now.next_case + CASES_AT_ONCE;
         i++) {
        put(&draft, i > now.next_case ? "," : "");
        put_request(&draft, &(struct request){now.sitting.report->way, exam.cases->list[i], false});
    }
    put(&draft, "]}");
    return draft_close(&draft);
}

/* Takes the reply to the first of them. Returns whether the others need a fresh Python. */
char *EXPORTED(take)(char *reply, size_t length)
{
    struct sitting *sitting = &now.sitting;
    struct run run = run_of(reply, length);
    bool is_spent = run.end == RUN_TIMED_OUT || run.end == RUN_FLOODED;
    if (now.stage != IN_CASES) {
        struct attempt attempt;
        mark_run(&exam, &now.request.way, &now.request.test, &run, &attempt);
        put_bytes(&now.remembered, &attempt, sizeof attempt);
        return formatted("%d", is_spent);
    }
    struct attempt *attempt = &sitting->report->attempts[now.next_case];
    mark_run(&exam, &sitting->report->way, &exam.cases->list[now.next_case], &run, attempt);
    bool is_again = must_try_alone(sitting, attempt);
    if (!is_again &&
        (!goes_on_after(sitting, now.next_case) || ++now.next_case == exam.cases->count))
        enter(CONCLUDING);
    return formatted("%d", is_spent || is_again || sitting->sharing == SHARING_HARMS);
}

char *EXPORTED(result)(void)
{
    struct draft draft;
    put_result(draft_open(&draft), now.sitting.report);
    return draft_close(&draft);
}

/* For Run: a correct board of a usual size, in the way that was settled or to the program as it
 * stands. */
char *EXPORTED(sample)(int is_as_it_stands)
{
    const struct cases *cases = exam.cases;
    struct draft draft;
    struct draft way;
    size_t index = 0;
    while (index + 1 < cases->count &&
           (cases->list[index].n < 4 || cases->list[index].rule != RULE_SOLUTION))
        index++;
    bool has_way = !is_as_it_stands && now.stage == IN_CASES;
    now.request = (struct request){has_way ? now.sitting.report->way : way_of_kind(WAY_NONE, ""),
                                   cases->list[index], false};
    enum way_kind kind = now.request.way.kind;
    put_format(draft_open(&draft),
               "{\"isInput\":%d,\"request\":", kind == WAY_INPUT || kind == WAY_ARGUMENT);
    put_request(&draft, &now.request);
    if (exam.task == TASK_CHECK) {
        put(draft_open(&way), "It was given a correct board ");
        write_way(&way, &now.request.way);
    } else {
        put_format(draft_open(&way), "It was given N = %d", now.request.test.n);
    }
    put_draft(&draft, "setting", &way);
    put_byte(&draft, '}');
    return draft_close(&draft);
}

char *EXPORTED(take_sample)(char *reply, size_t length)
{
    enum { SHOWN_BYTES = 20000 };
    struct run run = run_of(reply, length);
    struct attempt attempt;
    struct draft draft;
    struct draft output;
    mark_run(&exam, &now.request.way, &now.request.test, &run, &attempt);
    bool is_endless = run.end == RUN_TIMED_OUT || run.end == RUN_FLOODED;
    put_format(draft_open(&draft), "{\"isRight\":%d,\"hasCrashed\":%d,\"isEndless\":%d,\"line\":%d",
               attempt.outcome == OUTCOME_RIGHT, attempt.outcome == OUTCOME_CRASHED, is_endless,
               attempt.line);
    put_field(&draft, "account", attempt.account);
    put_format(draft_open(&output), "%.*s%s", SHOWN_BYTES, run.output,
               run.output_length > SHOWN_BYTES ? "\n[The rest is left out.]" : "");
    put_draft(&draft, "output", &output);
    put_byte(&draft, '}');
    return draft_close(&draft);
}

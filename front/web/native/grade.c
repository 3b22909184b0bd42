/* One answer's schedule, for the page. It asks which runs are wanted, and hands in Python's replies. */
#include "bridge.h"
#include "feedback/feedback.h"
#include "running/entry.h"
#include "running/harness.h"

enum { RUNS_AT_ONCE = 32 };

static struct exam exam;
static struct report *report;
static struct ways ways;
static struct schedule schedule;
static struct request sample;

static const char *after(const char *text)
{
    return text + strlen(text) + 1;
}

/* Takes each option's name and value, with a NUL after each. Returns what is wrong with them, or "". */
char *EXPORTED(set_exam)(const char *texts)
{
    struct variant variant = {0};
    for (; *texts != '\0'; texts = after(after(texts)))
        variant_set(&variant, texts, after(texts));
    free(exam.cases);
    const char *fault = exam_make(&exam, &variant);
    return strdup(fault != NULL ? fault : "");
}

char *EXPORTED(variant)(void)
{
    return exam_for_harness(&exam);
}

char *EXPORTED(litter)(void)
{
    return strdup(LITTER);
}

/* Records why there is no mark. */
char *EXPORTED(give_up)(const char *reason)
{
    report_stop(report, CAUSE_NOT_RUN, "%s", reason);
    return NULL;
}

/* Takes each file's path and text, with a NUL after each. Returns the path to run, or "". */
char *EXPORTED(begin)(const char *texts, size_t count, int has_folder)
{
    free(report);
    report = report_make(&exam);
    struct handed_in *files = allocate_or_exit(count, sizeof *files);
    for (size_t i = 0; i < count; i++, texts = after(after(texts)))
        files[i] = (struct handed_in){texts, after(texts)};
    size_t entry = has_folder || count == 0 ? choose_entry(files, count, report) : 0;
    const char *path = entry < count ? files[entry].path : "";
    free(files);
    if (*path != '\0' && language_of(path) == NO_LANGUAGE)
        report_stop(report, CAUSE_LANGUAGE, "%s", path);
    else if (*path != '\0' && language_of(path) != PYTHON)
        report_stop(report, CAUSE_NOT_RUN,
                    "A browser cannot run C, C++ or Java. The nqcheck command can.");
    return strdup(was_run(report) ? path : "");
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
    ways = (struct ways){0};
    if (read_loading(&loading, &ways, report))
        schedule_begin(&schedule, report, &ways, true);
    for (size_t i = 0; i < ways.count; i++)
        reads |= ways.list[i].kind == WAY_INPUT;
    return formatted("{\"compiles\":%d,\"reads\":%d}", loading.end == RUN_EXITED, reads);
}

static void put_request(struct strbuf *out, const struct request *request)
{
    /* Python is slower here, and a browser has no clock of CPU time. */
    enum { TIMES_LONGER = 2 };
    struct strbuf strbuf;
    put_format(out, "{\"timeoutMs\":%d,\"cap\":%zu", (int)request->timeout_ms * TIMES_LONGER,
               output_cap(&exam));
    write_way_for_harness(strbuf_open(&strbuf), request);
    put_strbuf(out, "way", &strbuf);
    write_input(strbuf_open(&strbuf), report->exam, request->way, request->test);
    put_strbuf(out, "input", &strbuf);
    put_byte(out, '}');
}

/* The runs that are wanted next; none when it is done, or if only the way was to be settled. */
char *EXPORTED(wanted)(int wants_cases)
{
    struct strbuf strbuf;
    struct request request;
    put_format(strbuf_open(&strbuf), "{\"share\":%f,\"requests\":[",
               (double)schedule.next_case / (double)exam.cases->count);
    for (size_t i = 0; i < RUNS_AT_ONCE && (wants_cases || schedule.stage == CHOOSING) &&
                       schedule_wants(&schedule, i, &request);
         i++) {
        put(&strbuf, i > 0 ? "," : "");
        put_request(&strbuf, &request);
    }
    put(&strbuf, "]}");
    return strbuf_close(&strbuf);
}

/* Takes the reply to the next of them. */
char *EXPORTED(take)(char *reply, size_t length)
{
    struct run run = run_of(reply, length);
    struct request request;
    struct attempt attempt;
    schedule_wants(&schedule, 0, &request);
    mark_run(report->exam, request.way, request.test, &run, &attempt);
    enum next_action next_action = schedule_take(&schedule, &attempt);
    return formatted("{\"goesOn\":%d,\"keepsPython\":%d}", next_action == GO_ON,
                     next_action != ASK_AGAIN_IN_A_FRESH_PROCESS && run.end != RUN_TIMED_OUT &&
                         run.end != RUN_FLOODED);
}

char *EXPORTED(result)(void)
{
    struct strbuf strbuf;
    put_result(strbuf_open(&strbuf), report);
    return strbuf_close(&strbuf);
}

/* For Run: a correct board of a usual size, in the way that was settled or to the program as it
 * stands. */
char *EXPORTED(sample)(int is_as_it_stands)
{
    enum { RUN_MS = 3000 };
    static struct way way;
    const struct test_case *test = exam.cases->list;
    struct strbuf strbuf;
    struct strbuf setting;
    while (test + 1 < exam.cases->list + exam.cases->count &&
           (test->n < 4 || test->rule != RULE_SOLUTION))
        test++;
    way = !is_as_it_stands && schedule.stage == IN_CASES ? report->way : way_of_kind(WAY_NONE, "");
    sample = (struct request){&way, test, 0, RUN_MS};
    put_format(strbuf_open(&strbuf),
               "{\"isInput\":%d,\"request\":", way.kind == WAY_INPUT || way.kind == WAY_ARGUMENT);
    put_request(&strbuf, &sample);
    if (exam.task == TASK_CHECK) {
        put(strbuf_open(&setting), "It was given a correct board ");
        write_way(&setting, &way);
    } else {
        put_format(strbuf_open(&setting), "It was given N = %d", test->n);
    }
    put_strbuf(&strbuf, "setting", &setting);
    put_byte(&strbuf, '}');
    return strbuf_close(&strbuf);
}

char *EXPORTED(take_sample)(char *reply, size_t length)
{
    enum { SHOWN_BYTES = 20000 };
    struct run run = run_of(reply, length);
    struct attempt attempt;
    struct strbuf strbuf;
    struct strbuf output;
    mark_run(&exam, sample.way, sample.test, &run, &attempt);

    put_format(strbuf_open(&strbuf), "{\"hasCrashed\":%d,\"isEndless\":%d,\"line\":%d,\"cell\":%d",
               attempt.outcome == OUTCOME_CRASHED, is_endless(&attempt), attempt.line.number,
               attempt.line.cell);
    put_field(&strbuf, "description", attempt.description);
    put_format(strbuf_open(&output), "%.*s%s", SHOWN_BYTES, run.output,
               run.output_length > SHOWN_BYTES ? "\n[The rest is left out.]" : "");
    put_strbuf(&strbuf, "output", &output);
    put_byte(&strbuf, '}');
    return strbuf_close(&strbuf);
}

#include "class.h"

#include "escape.h"
#include "feedback/feedback.h"
#include "output.h"
#include "running/local/scratch.h"
#include "running/local/toolchain.h"
#include "save.h"

#include <stdlib.h>

enum { FIELDS = 4, PYTHON_MS = 600000, MESSAGES_CAP = 256 << 20 };

/* The threads share it, under the lock. */
struct course {
    const struct arguments *arguments;
    const struct grading *grading;
    char *folder; /* in which nq_course.py and we leave things for each other */
    struct names names, paths, obstacles; /* of each student to mark; an obstacle is usually "" */
    char **lines;                         /* to show for each; NULL until they are done */
    size_t taken, shown, done;
    int status;
};

/* Does what a message of nq_course.py asks. Returns false if the others must not be acted on. */
static bool take_message(struct course *course, const char *const *fields)
{
    const struct arguments *arguments = course->arguments;
    bool is_quiet = has(arguments, OPTION_QUIET);
    if (strcmp(fields[0], "student") == 0) {
        NAMES_COPY(&course->names, fields[1]);
        NAMES_COPY(&course->paths, fields[2]);
        NAMES_COPY(&course->obstacles, fields[3]);
    } else if (strcmp(fields[0], "save") == 0) {
        return save_copy(fields[2], fields[1]);
    } else if (strcmp(fields[0], "offer") == 0) {
        course->status = save_copy(fields[2], fields[1]) ? course->status : EXIT_TROUBLE;
    } else if (strcmp(fields[0], "status") == 0) {
        course->status = course->status != 0 ? course->status : *fields[1] - '0';
    } else if (strcmp(fields[0], "json") == 0) {
        if (has(arguments, OPTION_JSON) && !is_quiet)
            puts(fields[1]);
    } else if (strcmp(fields[0], "look") == 0) {
        FILE *stream = has(arguments, OPTION_JSON) || is_quiet ? stderr : stdout;
        put_text(STRBUF_TO(stream), fields[1], false);
        fputc('\n', stream);
    } else if (strcmp(fields[0], "note") != 0 || !is_quiet) {
        complain_in_words("nqcheck", fields[1]);
    }
    return strcmp(fields[0], "refusal") != 0;
}

static const char *value_of(const struct course *course, enum option_id option)
{
    return has(course->arguments, option) ? course->arguments->values[option] : "";
}

/* All that a mark depends on, but for the files. */
static char *spell_options(const struct arguments *arguments)
{
    static const enum option_id marking[] = {OPTION_WORDS, OPTION_QUEEN,       OPTION_EMPTY,
                                             OPTION_TO,    OPTION_SIZE,        OPTION_MAX_SIZE,
                                             OPTION_SEED,  OPTION_SLIP_CREDIT, OPTION_SOLVER,
                                             OPTION_ALL,   OPTION_TIMEOUT,     OPTION_UNCONFINED};
    struct strbuf text;
    put(strbuf_open(&text), NQ_VERSION);
    for (size_t i = 0; i < sizeof marking / sizeof *marking; i++)
        if (has(arguments, marking[i]))
            put_format(&text, " --%s=%s", options[marking[i]].name, arguments->values[marking[i]]);
    return strbuf_close(&text);
}

static bool ask_python(struct course *course, const char *action)
{
    const struct grading *grading = course->grading;
    const struct toolchain *python = toolchain_for(grading, PYTHON);
    if (python->obstacle[0] != '\0')
        return complain_in_words(
            grading->answers, "a class needs Python 3.9 or later, which did not run; install it");
    struct names command = {0};
    NAMES_COPY(&command, python->tool, "-E");
    names_add(&command, join_path(grading->harness, "nq_course.py", ""));
    NAMES_COPY(&command, action, course->folder, LITTER);
    names_add(&command, spell_options(course->arguments));
    NAMES_COPY(&command, grading->answers, value_of(course, OPTION_CSV),
               value_of(course, OPTION_FEEDBACK), value_of(course, OPTION_GRADEBOOK),
               value_of(course, OPTION_COLUMN));
    names_copy_all(&command, grading->course_files);
    struct process process = {.ignores_interruption = strcmp(action, "close") == 0};
    struct run run = {.end = RUN_FAILED, .errors = "Python did not start"};
    if (process_start(&process,
                      &(struct launch){.command = texts_of(&command), .caps_memory = true}))
        process_wait(&process, PYTHON_MS, MESSAGES_CAP, NULL, &run);
    bool goes_on = run.end == RUN_EXITED && run.status == 0;
    if (!goes_on && !os_is_interrupted())
        complain_in_words("nqcheck: the class's files are not written", run.errors);
    for (const char *at = run.output; goes_on && at < run.output + run.output_length;) {
        const char *fields[FIELDS];
        for (size_t i = 0; i < FIELDS; i++) {
            fields[i] = at;
            at += strlen(at) + (at + strlen(at) < run.output + run.output_length);
        }
        goes_on = take_message(course, fields);
    }
    process_free(&process);
    names_free(&command);
    return goes_on;
}

static char *line_for(const struct arguments *arguments, const char *student,
                      const struct report *report)
{
    struct strbuf line = {0};
    if (has(arguments, OPTION_JSON) && !has(arguments, OPTION_QUIET)) {
        report_json(&line, report, student);
    } else if (!has(arguments, OPTION_QUIET)) {
        struct wording *wording = wording_of(report);
        char *words = formatted("%s%s%s", wording->summary, *wording->advice != '\0' ? " " : "",
                                wording->advice);
        put_format(&line, has_mark(report) ? "%3zu  " : "  -  ", wording->scores.mark);
        put_text(&line, student, false);
        put(&line, ": ");
        put_text(&line, words, terminal_for(arguments).is_ascii);
        put_byte(&line, '\n');
        free(words);
        wording_free(wording);
    }
    return strbuf_close(&line);
}

static void leave_result(const struct course *course, size_t index, struct report *report)
{
    struct strbuf json;
    struct strbuf text;
    char *names[] = {formatted("%zu.json", index), formatted("%zu.txt", index)};
    report_json(strbuf_open(&json), report, NULL);
    report_text(strbuf_open(&text), report, (struct terminal){0}, false);
    if (scratch_write(course->folder, names[0], json.text, json.length, report))
        scratch_write(course->folder, names[1], text.text, text.length, report);
    free(json.text);
    free(text.text);
    free(names[0]);
    free(names[1]);
}

static void show(struct course *course, size_t index, const struct report *report)
{
    const char *student = course->names.list[index];
    course->lines[index] = line_for(course->arguments, student, report);
    progress_clear();
    for (; course->shown < course->names.count && course->lines[course->shown] != NULL;
         course->shown++)
        fputs(course->lines[course->shown], stdout);
    if (fflush(stdout) == 0 && report->obstacle.cause == CAUSE_MACHINE)
        complain_in_words(student, report->obstacle.detail);
    if (++course->done < course->names.count)
        progress_of_many(course->done + 1, course->names.count, "student");
}

static void grade_students(void *context)
{
    struct course *course = context;
    const struct grading *grading = course->grading;
    struct submission submission = {.is_in_class =
                                        is_folder(grading->answers) || is_zip(grading->answers),
                                    .jobs = course->names.count == 1 ? grading->jobs : 1};
    os_lock();
    while (course->taken < course->names.count && !os_is_interrupted()) {
        size_t index = course->taken++;
        os_unlock();
        struct report *report = report_make(&grading->exam);
        submission.path = course->paths.list[index];
        if (course->obstacles.list[index][0] != '\0')
            report_stop(report, CAUSE_NOT_RUN, "%s", course->obstacles.list[index]);
        else
            grade_submission(grading, submission, report);
        bool is_whole = !os_is_interrupted();
        if (is_whole)
            leave_result(course, index, report);
        os_lock();
        if (is_whole)
            show(course, index, report);
        free(report);
    }
    os_unlock();
}

static bool can_save_results(const struct arguments *arguments, const char *path)
{
    const char *sheet = arguments->values[OPTION_CSV];
    const char *feedback = arguments->values[OPTION_FEEDBACK];
    if (sheet != NULL && is_at(sheet, arguments->values[OPTION_GRADEBOOK]))
        return usage_error(arguments, "--csv would overwrite the gradebook, ", sheet, "");
    if (is_at(path, feedback))
        return usage_error(arguments, "--feedback needs a folder of its own", NULL, "");
    return (feedback == NULL || make_folder(feedback)) &&
           (sheet == NULL || can_save(OPTION_CSV, sheet));
}

int grade_class(const struct arguments *arguments, const struct grading *grading)
{
    struct course course = {.arguments = arguments,
                            .grading = grading,
                            .folder = join_path(grading->scratch, "course", "")};
    bool is_open = can_save_results(arguments, grading->answers) && make_folder(course.folder) &&
                   ask_python(&course, "open");
    size_t count = course.names.count;
    course.lines = allocate_or_exit(count, sizeof *course.lines);
    if (is_open && count > 0) {
        progress_of_many(1, count, "student");
        os_run_together(grading->jobs < count ? grading->jobs : count, grade_students, &course);
        progress_clear();
    }
    bool is_closed = is_open && ask_python(&course, "close");
    if (is_open && course.done < count)
        fprintf(stderr, "nqcheck: interrupted, with %zu of %zu students done\n", course.done,
                count);
    for (size_t i = 0; i < count; i++)
        free(course.lines[i]);
    free(course.lines);
    names_free(&course.names);
    names_free(&course.paths);
    names_free(&course.obstacles);
    free(course.folder);
    return is_closed ? course.status : EXIT_TROUBLE;
}

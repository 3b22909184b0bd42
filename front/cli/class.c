#include "class.h"

#include "course.h"
#include "escape.h"
#include "feedback/feedback.h"
#include "output.h"
#include "save.h"

#include <stdlib.h>
#include <string.h>

/* The threads share it, under the lock. */
struct roll {
    struct course course;
    const char *sheet_path, *feedback_folder; /* either may be NULL */
    struct row *rows;
    char **lines; /* to show for each student; NULL until they are done */
    size_t taken, shown, done;
    int status;
};

/* Before the long part, so that a slip in a name costs no wait. */
static bool prepare_results(const struct roll *roll, const char *path)
{
    const struct arguments *arguments = roll->course.arguments;
    const char *sheet = roll->sheet_path;
    if (sheet != NULL && is_at(sheet, arguments->values[OPTION_GRADEBOOK]))
        return usage_error(arguments, "--csv would overwrite the gradebook, ", sheet, "");
    if (is_at(path, roll->feedback_folder))
        return usage_error(arguments, "--feedback needs a folder of its own", NULL, "");
    return (roll->feedback_folder == NULL || make_folder(roll->feedback_folder)) &&
           (sheet == NULL || can_save(OPTION_CSV, sheet, &roll->course.gradebook));
}

static char *line_for(const struct arguments *arguments, const char *student,
                      const struct report *report, const struct row *row)
{
    struct draft line;
    draft_open(&line);
    if (has(arguments, OPTION_JSON) && !has(arguments, OPTION_QUIET)) {
        report_json(&line, report, student);
    } else if (!has(arguments, OPTION_QUIET)) {
        put_format(&line, "%3s  ", has_mark(report) ? row->mark : "-");
        put_text(&line, student, false);
        put(&line, ": ");
        put_text(&line, row->summary, terminal_for(arguments).is_ascii);
        put(&line, *row->advice != '\0' ? " " : "");
        put_text(&line, row->advice, terminal_for(arguments).is_ascii);
        put_byte(&line, '\n');
    }
    return draft_close(&line);
}

static bool save_feedback(const char *folder, const char *student, const struct report *report)
{
    struct draft draft;
    char *path = join_path(folder, student, ".txt");
    report_text(draft_open(&draft), report, (struct terminal){0}, false);
    bool is_saved = save_output(OPTION_FEEDBACK, path, &draft);
    free(path);
    return is_saved;
}

static bool save_sheet(const struct roll *roll)
{
    struct draft sheet;
    sheet_start(draft_open(&sheet));
    for (size_t i = 0; i < roll->course.names.count; i++)
        if (roll->lines[i] != NULL)
            sheet_add(&sheet, roll->course.names.list[i], &roll->rows[i]);
    return save_output(OPTION_CSV, roll->sheet_path, &sheet);
}

static void record(struct roll *roll, size_t index, const struct report *report)
{
    const struct course *course = &roll->course;
    const char *student = course->names.list[index];
    int status = exit_status_of(report);
    roll->rows[index] = row_of(report);
    roll->lines[index] = line_for(course->arguments, student, report, &roll->rows[index]);
    if (roll->feedback_folder != NULL && !save_feedback(roll->feedback_folder, student, report))
        status = EXIT_TROUBLE;
    roll->status = status > roll->status ? status : roll->status;
    progress_clear();
    for (; roll->shown < course->names.count && roll->lines[roll->shown] != NULL; roll->shown++)
        fputs(roll->lines[roll->shown], stdout);
    if (fflush(stdout) == 0 && report->obstacle.cause == CAUSE_MACHINE)
        complain_in_words(student, report->obstacle.detail);
    if (++roll->done < course->names.count)
        progress_of_many(roll->done + 1, course->names.count, "student");
}

static void grade_students(void *context)
{
    struct roll *roll = context;
    const struct course *course = &roll->course;
    size_t jobs = course->names.count == 1 ? course->grading->jobs : 1;
    os_lock();
    while (roll->taken < course->names.count && !os_is_interrupted()) {
        size_t index = roll->taken++;
        os_unlock();
        struct report *report = report_make(&course->grading->exam);
        if (course->obstacles.list[index][0] != '\0')
            report_stop(report, CAUSE_NOT_RUN, "%s", course->obstacles.list[index]);
        else
            grade_submission(
                course->grading,
                (struct submission){course->paths.list[index], NULL, course->folder != NULL, jobs},
                report);
        os_lock();
        if (!os_is_interrupted())
            record(roll, index, report);
        free(report);
    }
    os_unlock();
}

static void name_those_to_look_at(const struct roll *roll)
{
    const struct arguments *arguments = roll->course.arguments;
    struct draft names;
    size_t count = 0;
    draft_open(&names);
    for (size_t i = 0; i < roll->course.names.count; i++) {
        if (roll->lines[i] != NULL && roll->rows[i].mark[0] == '\0') {
            put(&names, count++ > 0 ? "; " : "");
            put_text(&names, roll->course.names.list[i], false);
        }
    }
    if (count > 0)
        fprintf(has(arguments, OPTION_JSON) || has(arguments, OPTION_QUIET) ? stderr : stdout,
                "%zu need%s a look: %s\n", count, count == 1 ? "s" : "", draft_close(&names));
    free(names.text);
}

static void finish(struct roll *roll)
{
    progress_clear();
    bool is_partial = roll->done < roll->course.names.count;
    bool keeps_old = is_partial && roll->sheet_path != NULL && holds_bytes(roll->sheet_path);
    if (roll->sheet_path != NULL && roll->done > 0 && !keeps_old &&
        !(has(roll->course.arguments, OPTION_GRADEBOOK)
              ? course_save_gradebook(&roll->course, roll->rows, roll->sheet_path)
              : save_sheet(roll)))
        roll->status = EXIT_TROUBLE;
    name_those_to_look_at(roll);
    if (is_partial)
        fprintf(stderr, "nqcheck: interrupted, with %zu of %zu students done%s\n", roll->done,
                roll->course.names.count, keeps_old ? "; the earlier --csv file is kept" : "");
}

int grade_class(const struct arguments *arguments, const struct grading *grading, const char *path)
{
    struct roll roll = {.course = {.arguments = arguments, .grading = grading},
                        .sheet_path = arguments->values[OPTION_CSV],
                        .feedback_folder = arguments->values[OPTION_FEEDBACK]};
    bool is_ready = course_open(&roll.course, path) && prepare_results(&roll, path);
    size_t count = roll.course.names.count;
    roll.rows = allocate_or_exit(count, sizeof *roll.rows);
    roll.lines = allocate_or_exit(count, sizeof *roll.lines);
    if (is_ready) {
        progress_of_many(1, count, "student");
        os_run_together(grading->jobs < count ? grading->jobs : count, grade_students, &roll);
        finish(&roll);
    }
    for (size_t i = 0; i < count; i++) {
        free(roll.rows[i].summary);
        free(roll.rows[i].advice);
        free(roll.lines[i]);
    }
    free(roll.rows);
    free(roll.lines);
    course_close(&roll.course);
    return is_ready ? roll.status : EXIT_TROUBLE;
}

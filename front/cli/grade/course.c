#include "course.h"

#include "../output.h"
#include "process.h"
#include "scratch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { FIELDS = 4, PYTHON_MS = 600000, RECORDS_CAP = 64 << 20 };

bool is_zip(const char *path)
{
    return strrchr(path, '.') != NULL && strcasecmp(strrchr(path, '.'), ".zip") == 0;
}

static void add_student(struct course *course, const char *name, const char *path,
                        const char *obstacle)
{
    names_add(&course->names, formatted("%s", name));
    names_add(&course->paths, formatted("%s", path));
    names_add(&course->obstacles, formatted("%s", obstacle));
}

/* Returns false after a refusal or a problem. */
static bool take_records(struct course *course, const struct run *run)
{
    bool is_fine = true;
    for (const char *at = run->output; at < run->output + run->output_length;) {
        const char *fields[FIELDS];
        for (size_t i = 0; i < FIELDS; i++) {
            fields[i] = at;
            at += strlen(at) + (at + strlen(at) < run->output + run->output_length);
        }
        if (strcmp(fields[0], "student") == 0)
            add_student(course, fields[1], fields[2], fields[3]);
        else if (strcmp(fields[0], "note") != 0)
            is_fine = complain_in_words("nqcheck", fields[1]);
        else if (!has(course->arguments, OPTION_QUIET))
            complain_in_words("nqcheck", fields[1]);
    }
    return is_fine;
}

static const char *value_of(const struct course *course, enum option option)
{
    return has(course->arguments, option) ? course->arguments->values[option] : "";
}

enum reply { ALL_FINE, NOT_FINE, NO_PYTHON };

static enum reply ask_python(struct course *course, const char *action, const char *path)
{
    bool opens = strcmp(action, "open") == 0;
    char *script = join_path(course->grading->scratch, "nq_course.py", "");
    /* The results of an earlier run may be in the folder too. */
    const char *command[] = {NULL,
                             script,
                             course->folder,
                             value_of(course, OPTION_GRADEBOOK),
                             value_of(course, OPTION_COLUMN),
                             action,
                             path,
                             opens ? value_of(course, OPTION_CSV) : NULL,
                             value_of(course, OPTION_FEEDBACK),
                             NULL};
    struct process process = {.ignores_interruption = !opens};
    struct run run;
    enum reply reply = NO_PYTHON;
    if (process_start_python(&process, command, NULL) &&
        process_wait(&process, PYTHON_MS, RECORDS_CAP, NULL, &run) && run.end == RUN_EXITED &&
        run.status == 0)
        reply = take_records(course, &run) ? ALL_FINE : NOT_FINE;
    process_free(&process);
    free(script);
    return reply;
}

/* C, C++ and Java need no Python, and nor does a plain folder of them. */
static bool list_plainly(struct course *course, const char *folder)
{
    struct names names = {0};
    bool is_listed = list_folder(folder, &names) || complain_of_errno(folder, "open the folder");
    for (size_t i = 0; i < names.count; i++) {
        char *path = join_path(folder, names.list[i], "");
        if (!is_litter(names.list[i]) && !is_at(path, course->arguments->values[OPTION_CSV]) &&
            !is_at(path, course->arguments->values[OPTION_FEEDBACK]))
            add_student(course, names.list[i], path, "");
        free(path);
    }
    names_free(&names);
    return is_listed &&
           (course->names.count > 0 || complain_in_words(folder, "the folder holds no answers"));
}

bool course_open(struct course *course, const char *path)
{
    bool has_gradebook = has(course->arguments, OPTION_GRADEBOOK);
    if (!is_folder(path) && !is_zip(path)) {
        add_student(course, base_name(path), path, "");
        return !has_gradebook ||
               usage_error(course->arguments, "--gradebook needs a zip or a folder", NULL, "");
    }
    course->folder = join_path(course->grading->scratch, "course", "");
    enum reply reply = make_folder(course->folder) ? ask_python(course, "open", path) : NOT_FINE;
    if (reply != NO_PYTHON || os_is_interrupted())
        return reply == ALL_FINE;
    return is_folder(path) && !has_gradebook
               ? list_plainly(course, path)
               : complain_in_words(path,
                                   "a zip or a gradebook needs Python 3.9 or later, which did "
                                   "not run; install it");
}

bool course_save_gradebook(struct course *course, const struct row *rows, const char *path)
{
    char *marks_path = join_path(course->folder, "marks", "");
    char *filled_path = join_path(course->folder, "gradebook", "");
    struct draft marks;
    struct draft filled;
    draft_open(&marks);
    for (size_t i = 0; i < course->names.count; i++)
        put_marks_line(&marks, &rows[i]);
    bool is_fine =
        draft_save(&marks, marks_path) && ask_python(course, "fill", marks_path) == ALL_FINE;
    is_fine &= read_whole(filled_path, &filled)
                   ? draft_save(&filled, path)
                   : complain_in_words(path, "the gradebook could not be filled in");
    free(filled_path);
    free(marks_path);
    return is_fine;
}

void course_close(struct course *course)
{
    names_free(&course->names);
    names_free(&course->paths);
    names_free(&course->obstacles);
    free(course->folder);
}

#include "course.h"

#include "output.h"
#include "running/local/process.h"
#include "running/local/scratch.h"
#include "running/local/toolchain.h"
#include "save.h"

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
    NAMES_COPY(&course->names, name);
    NAMES_COPY(&course->paths, path);
    NAMES_COPY(&course->obstacles, obstacle);
}

/* After problems, which a person must settle, there is still a gradebook. */
enum reply { ALL_FINE, HAS_PROBLEMS, REFUSED, NO_PYTHON };

static enum reply take_records(struct course *course, const struct run *run)
{
    enum reply reply = ALL_FINE;
    for (const char *at = run->output; at < run->output + run->output_length;) {
        const char *fields[FIELDS];
        for (size_t i = 0; i < FIELDS; i++) {
            fields[i] = at;
            at += strlen(at) + (at + strlen(at) < run->output + run->output_length);
        }
        if (strcmp(fields[0], "student") == 0)
            add_student(course, fields[1], fields[2], fields[3]);
        else if (strcmp(fields[0], "note") != 0 || !has(course->arguments, OPTION_QUIET))
            complain_in_words("nqcheck", fields[1]);
        reply = strcmp(fields[0], "refusal") == 0   ? REFUSED
                : strcmp(fields[0], "problem") == 0 ? HAS_PROBLEMS
                                                    : reply;
    }
    return reply;
}

static const char *value_of(const struct course *course, enum option option)
{
    return has(course->arguments, option) ? course->arguments->values[option] : "";
}

static enum reply ask_python(struct course *course, const char *action, const char *path)
{
    bool opens = strcmp(action, "open") == 0;
    const struct toolchain *python = toolchain_for(course->grading, PYTHON);
    struct names command = {0};
    char *script = join_path(course->grading->harness, "nq_course.py", "");
    NAMES_COPY(&command, python->tool, "-E", script, course->folder,
               value_of(course, OPTION_GRADEBOOK), value_of(course, OPTION_COLUMN), action, path);
    if (opens)
        NAMES_COPY(&command, LITTER);
    names_copy_all(&command, opens ? texts_of(&course->no_students) : NULL);
    struct process process = {.ignores_interruption = !opens};
    struct run run;
    enum reply reply = NO_PYTHON;
    if (python->obstacle[0] == '\0' &&
        process_start(&process,
                      &(struct launch){.command = texts_of(&command), .caps_memory = true}) &&
        process_wait(&process, PYTHON_MS, RECORDS_CAP, NULL, &run) && run.end == RUN_EXITED &&
        run.status == 0)
        reply = take_records(course, &run);
    char *book = join_path(course->folder, "gradebook", "");
    free(course->gradebook.text);
    if (reply >= REFUSED || !read_whole(book, &course->gradebook))
        draft_open(&course->gradebook);
    process_free(&process);
    free(book);
    free(script);
    names_free(&command);
    return reply;
}

/* C, C++ and Java need no Python, and nor does a plain folder of them. */
static bool list_plainly(struct course *course, const char *folder)
{
    struct names names = {0};
    bool is_listed = list_folder(folder, &names) || complain_of_errno(folder, "open the folder");
    for (size_t i = 0; i < names.count; i++) {
        char *path = join_path(folder, names.list[i], "");
        bool is_student = !fits_any(names.list[i], LITTER);
        for (size_t k = 0; k < course->no_students.count; k++)
            is_student &= !is_at(path, course->no_students.list[k]);
        if (is_student)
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
    NAMES_COPY(&course->no_students, value_of(course, OPTION_CSV),
               value_of(course, OPTION_FEEDBACK));
    names_copy_all(&course->no_students, course->grading->course_files);
    course->folder = join_path(course->grading->scratch, "course", "");
    enum reply reply = make_folder(course->folder) ? ask_python(course, "open", path) : REFUSED;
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
    struct draft marks;
    draft_open(&marks);
    for (size_t i = 0; i < course->names.count; i++)
        put_marks_line(&marks, &rows[i]);
    enum reply reply =
        draft_save(&marks, marks_path) ? ask_python(course, "fill", marks_path) : REFUSED;
    free(marks_path);
    if (reply >= REFUSED || course->gradebook.length == 0)
        return complain_in_words(path,
                                 "the gradebook could not be filled in, so it is not written");
    bool is_saved = save_output(OPTION_CSV, path, &course->gradebook);
    draft_open(&course->gradebook);
    return is_saved && reply == ALL_FINE;
}

void course_close(struct course *course)
{
    names_free(&course->names);
    names_free(&course->paths);
    names_free(&course->obstacles);
    names_free(&course->no_students);
    free(course->gradebook.text);
    free(course->folder);
}

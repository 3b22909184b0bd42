#include "submission.h"

#include "../arguments.h"
#include "java.h"
#include "native.h"
#include "runner.h"
#include "scratch.h"
#include "source.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILES = 256, DEEPEST = 8 };

static struct program *program_make(const struct grading *grading, size_t jobs)
{
    struct program *program = allocate_or_exit(1, sizeof *program);
    program->grading = grading;
    program->jobs = jobs;
    return program;
}

static void program_free(struct program *program)
{
    scratch_free(program->folder);
    names_free(&program->command);
    names_free(&program->compiler);
    free(program->source_name);
    free(program->source.text);
    free(program);
}

static bool read_source(struct program *program, const char *path, struct report *report)
{
    struct draft source;
    if (!read_whole(path, &source))
        return stop_by_errno(report, "read", path);
    program->source = source;
    return true;
}

static bool build(struct program *program, struct report *report)
{
    struct draft *source = &program->source;
    if (!read_source(program, program->path, report))
        return false;
    /* javac refuses it. */
    size_t mark = (size_t)(pass_byte_order_mark(source->text) - source->text);
    memmove(source->text, source->text + mark, (source->length -= mark) + 1);
    if (strlen(source->text) < source->length)
        return report_stop(report, NEEDS_A_LOOK, "It is no plain text. Save it as UTF-8.");
    bool has_code = written_find(&program->written, source->text, &program->ways, report);
    bool is_built = (program->folder = scratch_make(program->grading->scratch, report)) != NULL &&
                    (program->language == JAVA ? java_build : native_build)(program, report);
    return has_code || report->standing == CANNOT_GRADE
               ? is_built
               : report_stop(report, CANNOT_RUN, "The file is empty, or has only comments.");
}

static void grade_file(struct program *program, const char *path, struct report *report)
{
    /* No link is resolved: the file's own name says what it is. */
    char *full_path = os_full_path(path);
    program->path = full_path;
    program->language = language_of(path);
    if (program->language == PYTHON || build(program, report))
        run_exam(program, report);
    free(full_path);
}

static bool is_virtual_environment(const char *folder)
{
    char *mark = join_path(folder, "pyvenv.cfg", "");
    bool is_one =
        os_file_at(mark).kind != OS_NOTHING || strcmp(base_name(folder), "site-packages") == 0;
    free(mark);
    return is_one;
}

static void collect(const char *folder, int depth, struct names *paths)
{
    struct names names = {0};
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = join_path(folder, names.list[i], "");
        enum os_kind kind = is_litter(names.list[i]) ? OS_NOTHING : os_file_at(path).kind;
        if (kind == OS_FILE && (paths->count < MOST_FILES / 2 ||
                                (paths->count < MOST_FILES && language_of(path) != NO_LANGUAGE)))
            names_add(paths, formatted("%s", path));
        else if (kind == OS_FOLDER && depth < DEEPEST && !is_virtual_environment(path))
            collect(path, depth + 1, paths);
        free(path);
    }
    names_free(&names);
}

static void grade_folder(struct program *program, const char *folder, struct report *report)
{
    struct names paths = {0};
    struct names texts = {0};
    struct handed_in files[MOST_FILES];
    collect(folder, 0, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        struct draft text;
        bool is_read =
            language_of(paths.list[i]) != NO_LANGUAGE && read_whole(paths.list[i], &text);
        names_add(&texts, is_read ? text.text : formatted("%s", ""));
        files[i] = (struct handed_in){paths.list[i] + strlen(folder) + 1, texts.list[i]};
    }
    size_t entry = choose_entry(files, paths.count, report);
    if (entry < paths.count)
        grade_file(program, paths.list[entry], report);
    names_free(&texts);
    names_free(&paths);
}

void grade_submission(const struct grading *grading, const char *file_or_folder, bool is_in_class,
                      size_t jobs, struct report *report)
{
    struct program *program = program_make(grading, jobs);
    enum os_kind kind = os_file_at(file_or_folder).kind;
    program->has_own_folder = kind == OS_FOLDER || !is_in_class;
    if (!os_allows(file_or_folder, OS_READ))
        stop_by_errno(report, "open", file_or_folder);
    else if (kind == OS_FOLDER)
        grade_folder(program, file_or_folder, report);
    else if (kind == OS_FILE && language_of(file_or_folder) != NO_LANGUAGE)
        grade_file(program, file_or_folder, report);
    else
        stop_for_language(base_name(file_or_folder), report);
    program_free(program);
}

static bool varies(const struct report *report)
{
    const struct attempt *attempts = report->attempts;
    for (size_t i = 1; i < report->exam->cases->count; i++)
        if (has_answer(&attempts[i]) != has_answer(&attempts[0]) ||
            strcmp(attempts[i].last_line, attempts[0].last_line) != 0 ||
            (has_answer(&attempts[i]) && strcmp(attempts[i].account, attempts[0].account) != 0))
            return true;
    return false;
}

static bool refuse_source(const char *path, const char *why, struct report *report)
{
    return report_stop(report, CANNOT_GRADE,
                       "--source cannot replace the board in %s: %s; without --source, grade finds "
                       "other ways to give the board",
                       path, why);
}

static void grade_source(struct program *program, const char *path, struct report *report)
{
    if (!read_source(program, path, report))
        return;
    const char *source = program->source.text;
    program->source_name = formatted("%s", base_name(path));
    if (builds_board(source)) {
        refuse_source(path, "code builds it", report);
        return;
    }
    run_exam(program, report);
    if (has_board_literal(source) || !sets_board(source))
        report->way = way_of_kind(WAY_VARIABLE, "board");
    /* Then a board was put first, which is enough only for a program that takes notice of it. */
    bool crashes_by_itself = report->attempts[0].outcome == OUTCOME_CRASHED && !sets_board(source);
    if (report->standing != CANNOT_GRADE && !has_board_literal(source) && !varies(report) &&
        !crashes_by_itself)
        refuse_source(path, "it has no board = [...], and takes no notice of one put first",
                      report);
}

void grade_command(const struct grading *grading, char *const *command, const char *source_path,
                   struct report *report)
{
    struct program *program = program_make(grading, grading->jobs);
    for (; *command != NULL; command++)
        names_add(&program->command, formatted("%s", *command));
    if (source_path != NULL)
        grade_source(program, source_path, report);
    else
        run_exam(program, report);
    program_free(program);
}

int exit_status_of(const struct report *report)
{
    return !has_mark(report)                                                     ? EXIT_TROUBLE
           : count_outcomes(report, OUTCOME_RIGHT) == report->exam->cases->count ? EXIT_CORRECT
                                                                                 : EXIT_INCORRECT;
}

#include "submission.h"

#include "build.h"
#include "marking/marking.h"
#include "scratch.h"
#include "source.h"
#include "staging.h"
#include "toolchain.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void program_free(struct program *program)
{
    scratch_free(program->scratch);
    free(program->folder);
    free(program->path);
    names_free(&program->own_files);
    names_free(&program->command);
    names_free(&program->compiler);
    free(program->source_name);
    free(program->source.text);
}

static bool read_source(struct program *program, const char *path, struct report *report)
{
    program->source = read_whole(path, LARGEST_FILE);
    return program->source.text != NULL || stop_by_errno(report, "read", path);
}

static bool build(struct program *program, struct report *report)
{
    struct strbuf *source = &program->source;
    if (!read_source(program, program->path, report))
        return false;
    /* javac refuses it. */
    size_t mark = (size_t)(pass_byte_order_mark(source->text) - source->text);
    memmove(source->text, source->text + mark, (source->length -= mark) + 1);
    if (strlen(source->text) < source->length)
        return report_stop(report, CAUSE_UNREADABLE, "it holds a NUL");
    bool has_code = written_find(&program->written, source->text, &program->ways, report);
    bool is_built = (program->folder = scratch_make(program->scratch, report)) != NULL &&
                    (program->language == JAVA ? java_build : native_build)(program, report);
    /* Compiling C++ for each case takes longest. */
    report->traits.one_case_in =
        program->language == C_PLUS_PLUS && !program->written.asks_for_squares ? 5 : 2;
    return has_code || report->obstacle.cause == CAUSE_MACHINE
               ? is_built
               : report_stop(report, CAUSE_EMPTY, "%s", "");
}

/* A whole path in quotes, or a call that confinement refuses. A program may catch that refusal, or
 * crash on it much later, so that no run shows it. */
static bool may_reach_outside(const char *path)
{
    static const char *const signs[] = {
        "\"/tmp/", "'/tmp/",  "\"/home/", "'/home/", "\"/var/", "'/var/", "(\"../",  "('../",
        "socket(", "Socket(", "urlopen(", "chmod(",  "utime(",  "kill(",  "setsid(", "tmpfile("};
    bool is_notebook = strstr(base_name(path), ".ipynb") != NULL;
    char *text = is_notebook ? NULL : read_whole(path, LARGEST_FILE).text;
    bool may = false;
    for (size_t i = 0; text != NULL && i < sizeof signs / sizeof *signs; i++)
        for (const char *at = text; (at = strstr(at, signs[i])) != NULL; at++)
            may |= !islower((unsigned char)*at) || at == text ||
                   !(isalnum((unsigned char)at[-1]) || at[-1] == '_');
    free(text);
    return may;
}

static void grade_file(struct program *program, const char *path, const char *name,
                       const char *folder, const struct names *others, struct report *report)
{
    program->language = language_of(name);
    program->toolchain = toolchain_for(program->grading, program->language);
    if (program->grading->is_confined && may_reach_outside(path))
        report->traits.doubt.cause = CAUSE_MAY_BE_REFUSED;
    if (program->toolchain->obstacle[0] != '\0')
        report_stop(report, CAUSE_MACHINE, "%s", program->toolchain->obstacle);
    else if (stage_answer(program, path, name, folder, others, report) &&
             (program->language == PYTHON || build(program, report)))
        run_exam(program, report);
}

static void grade_single_file(struct program *program, const char *path, bool is_in_class,
                              struct report *report)
{
    char *beside = formatted("%.*s.", (int)(base_name(path) - path), path);
    char *folder = os_real_path(beside);
    struct names neighbours = {0};
    if (!is_in_class)
        collect_neighbours(path, folder, &neighbours);
    grade_file(program, path, base_name(path), is_in_class ? "" : folder, &neighbours, report);
    names_free(&neighbours);
    free(folder);
    free(beside);
}

static void grade_folder(struct program *program, const char *path, struct report *report)
{
    char *folder = os_real_path(path);
    struct names paths = {0};
    struct names texts = {0};
    struct handed_in files[MOST_FILES];
    if (!collect_files(folder, &paths))
        report->traits.doubt.cause = CAUSE_FILES_LEFT_OUT;
    for (size_t i = 0; i < paths.count; i++) {
        bool is_program = language_of(paths.list[i]) != NO_LANGUAGE;
        char *text = is_program ? read_whole(paths.list[i], LARGEST_FILE).text : NULL;
        names_add(&texts, text != NULL ? text : or_exit(strdup("")));
        files[i] = (struct handed_in){paths.list[i] + strlen(folder) + 1, texts.list[i]};
    }
    size_t entry = choose_entry(files, paths.count, report);
    if (entry < paths.count)
        grade_file(program, paths.list[entry], files[entry].path, folder, &paths, report);
    free(folder);
    names_free(&texts);
    names_free(&paths);
}

static void grade_handed_in(struct program *program, const char *file_or_folder, bool is_in_class,
                            struct report *report)
{
    enum os_kind kind = os_file_at(file_or_folder).kind;
    program->is_named_by_student = kind == OS_FOLDER || !is_in_class;
    if (program->scratch == NULL || !os_allows(file_or_folder, OS_READ))
        stop_by_errno(report, "open", file_or_folder);
    else if (is_in_class && os_is_link(file_or_folder))
        report_stop(report, CAUSE_NOT_RUN,
                    "It is a link, and may lead to another's work. If it should be graded, put a "
                    "copy in its place.");
    else if (kind == OS_FOLDER)
        grade_folder(program, file_or_folder, report);
    else if (kind == OS_FILE && language_of(file_or_folder) != NO_LANGUAGE)
        grade_single_file(program, file_or_folder, is_in_class, report);
    else
        report_stop(report, CAUSE_LANGUAGE, "%s", base_name(file_or_folder));
}

static bool varies(const struct report *report)
{
    const struct attempt *attempts = report->attempts;
    for (size_t i = 1; i < report->exam->cases->count; i++)
        if (has_answer(&attempts[i]) != has_answer(&attempts[0]) ||
            strcmp(attempts[i].last_line, attempts[0].last_line) != 0 ||
            (has_answer(&attempts[i]) &&
             strcmp(attempts[i].description, attempts[0].description) != 0))
            return true;
    return false;
}

static bool refuse_source(const char *path, const char *why, struct report *report)
{
    return report_stop(report, CAUSE_MACHINE,
                       "--source cannot replace the board in %s: %s; without --source, grade finds "
                       "other ways to give the board",
                       path, why);
}

static void grade_source(struct program *program, const char *path, struct report *report)
{
    if (!read_source(program, path, report))
        return;
    struct board_uses board = find_board_uses(program->source.text);
    program->added_lines = !board.has_literal;
    program->source_name = or_exit(strdup(base_name(path)));
    if (board.is_built) {
        refuse_source(path, "code builds it", report);
        return;
    }
    run_exam(program, report);
    if (board.has_literal || !board.is_set)
        report->way = way_of_kind(WAY_VARIABLE, "board");
    /* Then a board was put first, which is enough only for a program that takes notice of it. */
    bool crashes_by_itself = report->attempts[0].outcome == OUTCOME_CRASHED && !board.is_set;
    if (report->obstacle.cause != CAUSE_MACHINE && !board.has_literal && !varies(report) &&
        !crashes_by_itself)
        refuse_source(path, "it has no board = [...], and takes no notice of one put first",
                      report);
}

static void grade_command(struct program *program, char *const *command, const char *source_path,
                          struct report *report)
{
    /* Left to itself, Windows would look in the current folder first. */
    bool must_be_found = os_conventions.program_ending[0] != '\0';
    char *found = must_be_found ? find_program(*command) : or_exit(strdup(*command));
    if (found == NULL) {
        report_stop(
            report, CAUSE_MACHINE,
            "cannot run %s: it is not on the PATH; for a program in this folder, write .\\%s",
            *command, *command);
        return;
    }
    names_add(&program->command, found);
    names_copy_all(&program->command, (const char *const *)command + 1);
    if (program->scratch != NULL && source_path != NULL)
        grade_source(program, source_path, report);
    else if (program->scratch != NULL)
        run_exam(program, report);
}

static void grade_once(const struct grading *grading, struct submission submission,
                       struct report *report)
{
    struct program program = {.grading = grading,
                              .jobs = submission.jobs,
                              .scratch = scratch_make(grading->scratch, report)};
    if (submission.command != NULL)
        grade_command(&program, submission.command, submission.path, report);
    else
        grade_handed_in(&program, submission.path, submission.is_in_class, report);
    program_free(&program);
}

void grade_submission(const struct grading *grading, struct submission submission,
                      struct report *report)
{
    struct offer *offer = &report->offer;
    grade_once(grading, submission, report);
    struct grading with_offer = *grading;
    /* One size and a largest size exclude each other. */
    if (strcmp(offer->options[0].name, "size") == 0)
        with_offer.variant.max_size = NULL;
    for (size_t i = 0; i < offer->count; i++)
        variant_set(&with_offer.variant, offer->options[i].name, offer->options[i].value);
    if (offer->count == 0 || exam_make(&with_offer.exam, &with_offer.variant) != NULL) {
        offer->count = 0;
        return;
    }
    with_offer.exam.timeout_ms = grading->exam.timeout_ms;
    with_offer.exam.is_command = grading->exam.is_command;
    struct report *second = report_make(&with_offer.exam);
    grade_once(&with_offer, submission, second);
    offer->count = has_mark(second) ? offer->count : 0;
    struct scores scores;
    score_report(second, &scores);
    offer->mark = (int)scores.mark;
    free(second);
    free(with_offer.exam.cases);
}

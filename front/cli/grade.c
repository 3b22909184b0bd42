/* nqcheck grade: runs someone's program on the test cases. */
#include "class.h"
#include "feedback/feedback.h"
#include "output.h"
#include "running/local/scratch.h"
#include "running/local/staging.h"
#include "running/local/toolchain.h"
#include "save.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_MOST_JOBS = 4 };

/* Leaves the number as it is if the option is absent. */
static bool parse_amount(const struct arguments *arguments, enum option_id option,
                         const char *usage, double *amount)
{
    const char *text = arguments->values[option];
    char *end = NULL;
    if (text == NULL)
        return true;
    *amount = strtod(text, &end);
    return (*amount >= 0.001 && *amount <= 1e6 && *end == '\0') ||
           usage_error(arguments, usage, text, "");
}

static bool parse_limits(const struct arguments *arguments, struct grading *grading)
{
    double seconds = 0;
    uint64_t jobs = os_count_cores() < DEFAULT_MOST_JOBS ? os_count_cores() : DEFAULT_MOST_JOBS;
    if (!parse_amount(arguments, OPTION_TIMEOUT, "--timeout takes seconds, such as 2 or 0.5, not ",
                      &seconds))
        return false;
    if (has(arguments, OPTION_JOBS) &&
        (!parse_count(arguments->values[OPTION_JOBS], &jobs) || jobs < 1 || jobs > MOST_JOBS))
        return usage_error(arguments, "--jobs takes a number from 1 to 64, not ",
                           arguments->values[OPTION_JOBS], "");
    grading->exam.timeout_ms = (int64_t)(seconds * 1000);
    grading->jobs = (size_t)jobs;
    return true;
}

static bool refuse_options(const struct arguments *arguments, const char *clash,
                           const enum option_id *refused, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char before[100];
        snprintf(before, sizeof before, "--%s %s", options[refused[i]].name, clash);
        if (has(arguments, refused[i]))
            return usage_error(arguments, before, NULL, "");
    }
    return true;
}

#define REFUSE(clash, ...)                                                                         \
    refuse_options(arguments, clash, (enum option_id[]){__VA_ARGS__},                              \
                   sizeof(enum option_id[]){__VA_ARGS__} / sizeof(enum option_id))

static bool check_companions(const struct arguments *arguments)
{
    return (has(arguments, OPTION_SOLVER) ? REFUSE("does not apply to --solver", OPTION_TO,
                                                   OPTION_WORDS, OPTION_SOURCE, OPTION_SEED)
                                          : REFUSE("needs --solver", OPTION_ALL)) &&
           (has(arguments, OPTION_CSV) ||
            REFUSE("needs --csv, for the filled copy", OPTION_GRADEBOOK)) &&
           (has(arguments, OPTION_GRADEBOOK) || REFUSE("needs --gradebook", OPTION_COLUMN)) &&
           (has(arguments, OPTION_GRADESCOPE) || REFUSE("needs --gradescope", OPTION_POINTS)) &&
           (!has(arguments, OPTION_SOURCE) ||
            REFUSE("does not apply to --source", OPTION_QUEEN, OPTION_EMPTY));
}

static bool check_operands(const struct arguments *arguments)
{
    bool names_copy = false;
    for (size_t i = 0; i < arguments->operand_count; i++)
        names_copy |= strstr(arguments->operands[i], "{}") != NULL;
    if (arguments->operand_count == 0)
        return usage_error(arguments, "grade needs a file, a folder, or a command after --", NULL,
                           "");
    if (!names_copy && has(arguments, OPTION_SOURCE))
        return usage_error(arguments, "with --source, the command needs {} where the file goes",
                           NULL, "");
    if (arguments->names_submission)
        return arguments->operand_count == 1
                   ? REFUSE("needs a command, after --", OPTION_SOURCE)
                   : usage_error(
                         arguments,
                         "grade takes one file, or one folder of them; a command goes after --",
                         NULL, "");
    return REFUSE("needs a file or a folder, not a command", OPTION_CSV, OPTION_FEEDBACK,
                  OPTION_WITH) &&
           (arguments->choices[OPTION_TO] < STYLES ||
            usage_error(arguments, "--to ", arguments->values[OPTION_TO],
                        " is only for grade FILE"));
}

static bool make_exam(const struct arguments *arguments, struct grading *grading)
{
    /* With --source, the program surely gets the board. */
    grading->variant.to = has(arguments, OPTION_SOURCE) ? "python" : NULL;
    for (enum option_id option = 0; option < OPTION_COUNT; option++)
        if (has(arguments, option))
            variant_set(&grading->variant, options[option].name, arguments->values[option]);
    const char *fault = exam_make(&grading->exam, &grading->variant);
    grading->exam.is_command = !arguments->names_submission;
    return fault == NULL || usage_error(arguments, fault, NULL, "");
}

static int publish(const struct arguments *arguments, const struct report *report, double points)
{
    int status = !has_mark(report)     ? EXIT_TROUBLE
                 : is_flawless(report) ? EXIT_CORRECT
                                       : EXIT_INCORRECT;
    progress_clear();
    if (has(arguments, OPTION_GRADESCOPE)) {
        struct strbuf strbuf;
        report_gradescope(strbuf_open(&strbuf), report, points);
        status = save_output(OPTION_GRADESCOPE, arguments->values[OPTION_GRADESCOPE], &strbuf)
                     ? status
                     : EXIT_TROUBLE;
    }
    bool is_our_fault = report->obstacle.cause == CAUSE_MACHINE;
    bool is_quiet = has(arguments, OPTION_QUIET);
    if (has(arguments, OPTION_JSON) && !is_quiet)
        report_json(STRBUF_TO(stdout), report, NULL);
    else if (!is_quiet && !is_our_fault)
        report_text(STRBUF_TO(stdout), report, terminal_for(arguments), true);
    struct wording *wording = wording_of(report);
    if (is_our_fault || (is_quiet && !has_mark(report)))
        complain_in_words("nqcheck", wording->cause);
    wording_free(wording);
    if (is_our_fault && report->details[0] != '\0')
        complain_in_words("nqcheck", report->details);
    return status;
}

/* Gradescope's folder is one student's. */
static bool names_class(const struct arguments *arguments)
{
    const char *path = arguments->operands[0];
    return arguments->names_submission &&
           (is_zip(path) || has(arguments, OPTION_CSV) || has(arguments, OPTION_FEEDBACK) ||
            (is_folder(path) && !has(arguments, OPTION_GRADESCOPE)));
}

static bool check_confinement(const struct arguments *arguments, struct grading *grading)
{
    const char *answers = grading->answers = arguments->operands[0];
    bool has_many = names_class(arguments) && (is_folder(answers) || is_zip(answers));
    bool wants_confining = arguments->names_submission && !has(arguments, OPTION_UNCONFINED);
    grading->is_confined = wants_confining && os_can_confine();
    grading->course_files = arguments->course_files;
    for (const char *const *path = grading->course_files; *path != NULL; path++) {
        if (!os_allows(*path, OS_READ))
            return complain_of_errno(*path, "open");
        const char *const secrets[] = {
            has_many ? answers : NULL, arguments->values[OPTION_GRADEBOOK],
            arguments->values[OPTION_CSV], arguments->values[OPTION_FEEDBACK]};
        for (size_t i = 0; i < sizeof secrets / sizeof *secrets; i++)
            if (secrets[i] != NULL && lies_in(secrets[i], *path))
                return complain_in_words(
                    secrets[i],
                    "--with would give this to every student; name only the course's own files");
    }
    return grading->is_confined || !wants_confining || !has_many ||
           complain_in_words(
               "nqcheck",
               "students' programs cannot be confined here, which needs Linux with Landlock. The "
               "web page marks a class of Python answers safely: see docs/web.md. Or give "
               "--unconfined, to run them as you, with your files and your network");
}

static void set_variables(const struct arguments *arguments)
{
    /* Compilers' messages are read, so they must be in English. */
    os_set_variable("LANGUAGE", "en");
    const char *own_path = arguments->own_path;
    int folder = (int)(base_name(own_path) - own_path);
    char *mark = formatted("%.*s../pyvenv.cfg", folder, own_path);
    char *python = formatted("%.*s%s", folder, own_path, os_conventions.venv_python);
    if (folder > 0 && getenv(PYTHON_VARIABLE) == NULL && os_file_at(mark).kind == OS_FILE &&
        os_allows(python, OS_RUN))
        os_set_variable(PYTHON_VARIABLE, python);
    free(python);
    free(mark);
}

static int grade(const struct arguments *arguments, struct grading *grading, double points)
{
    struct report *report = report_make(&grading->exam);
    int status = EXIT_TROUBLE;
    if (arguments->names_submission)
        set_variables(arguments);
    /* The course's files are tried once, so that a fault in them is not reported for each student. */
    char *trial = scratch_begin(grading, report) ? scratch_make(grading->scratch, report) : NULL;
    bool is_ready = trial != NULL && stage_course_files(grading, trial, report);
    scratch_free(trial);
    bool is_class = is_ready && names_class(arguments);
    struct submission submission = {.path = grading->answers, .jobs = grading->jobs};
    if (!arguments->names_submission) {
        submission.path = arguments->values[OPTION_SOURCE];
        submission.command = arguments->operands;
    }
    if (is_class)
        status = grade_class(arguments, grading);
    else if (is_ready)
        grade_submission(grading, submission, report);
    progress_clear();
    scratch_end(grading);
    status = is_class ? status : publish(arguments, report, points);
    free(report);
    return status;
}

int run_grade(struct arguments *arguments)
{
    struct toolchain toolchains[LANGUAGES] = {0};
    struct grading grading = {.toolchains = toolchains, .show_progress = progress_show};
    double points = 100;
    const char *results = arguments->values[OPTION_GRADESCOPE];
    if (!check_companions(arguments) ||
        !parse_amount(arguments, OPTION_POINTS, "--points takes a number, such as 20, not ",
                      &points) ||
        !check_operands(arguments) ||
        (names_class(arguments) && !REFUSE("is for one answer, not a class", OPTION_GRADESCOPE)) ||
        (results != NULL && !can_save(OPTION_GRADESCOPE, results)) ||
        !check_confinement(arguments, &grading) || !make_exam(arguments, &grading))
        return EXIT_TROUBLE;
    int status =
        parse_limits(arguments, &grading) ? grade(arguments, &grading, points) : EXIT_TROUBLE;
    toolchains_free(toolchains);
    free(grading.exam.cases);
    return status;
}

/* Builds a C or C++ answer. */
#include "build.h"

#include "scratch.h"
#include "toolchain.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_HELPERS = 16 };

char *native_target(const char *folder)
{
    return join_path(folder, ".answer", os_conventions.program_ending);
}

/* The files beside it in the same language that have no main(), and that it does not include. Of the course's, only those whose header it names. */
static void add_helpers(struct program *program, const char *folder)
{
    struct names names = {0};
    list_folder(folder, &names);
    for (size_t i = 0, count = 0; i < names.count && count < MOST_HELPERS; i++) {
        const char *name = names.list[i];
        char *path = formatted("%s%s", folder, name);
        char *included = formatted("%s\"", name);
        char *header = formatted("%.*s.h", (int)strcspn(name, "."), name);
        bool is_wanted =
            names_hold(&program->own_files, name) || strstr(program->source.text, header) != NULL;
        bool is_apart = strcmp(name, base_name(program->path)) != 0 &&
                        strstr(program->source.text, included) == NULL;
        bool may_help =
            is_wanted && is_apart && *name != '.' && language_of(name) == program->language;
        char *text = may_help ? read_whole(path, LARGEST_FILE).text : NULL;
        if (text != NULL && !has_main(text)) {
            NAMES_COPY(&program->compiler, path);
            count++;
        }
        free(text);
        free(header);
        free(included);
        free(path);
    }
    names_free(&names);
}

static bool compile_in(const struct program *program, const char *folder, const char *name,
                       const char *target_folder, char **messages, struct report *report)
{
    /* It must not be taken for an option. */
    char *source = join_path(*name == '-' || *name == '@' ? "." : "", name, "");
    char *target = native_target(target_folder);
    /* A confined linker cannot make a file executable, but keeps the mode of an empty one. */
    bool has_run = scratch_write(target_folder, base_name(target), "", 0, report) &&
                   compile(program, folder,
                           (const char *[]){source, "-o", target, os_conventions.link_option, NULL},
                           messages, report);
    free(target);
    free(source);
    return has_run;
}

/* So that a compiler without its headers or its linker is not held against the student. */
static bool compiles_our_own(struct program *program, size_t options, struct report *report)
{
    static const char own[] = "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n";
    char *messages = NULL;
    while (program->compiler.count > options)
        free(program->compiler.list[--program->compiler.count]);
    bool does = scratch_write(program->folder, "own", own, strlen(own), report) &&
                compile_in(program, program->folder, "own", program->folder, &messages, report) &&
                (messages == NULL ||
                 report_stop(report, CAUSE_MACHINE,
                             "%s cannot compile a program of our own; if it is a script that calls "
                             "another compiler, put that on the PATH: %.*s",
                             program->compiler.list[0], (int)strcspn(messages, "\r\n"), messages));
    free(messages);
    return does;
}

/* Then it is compiled once for each size. A constant, such as C's global array, cannot. */
static bool try_asking_for_squares(struct program *program, struct report *report)
{
    const struct exam *exam = report->exam;
    struct test_case test = {.n = report->traits.written_size};
    struct strbuf copy;
    char *messages = NULL;
    /* C would take a pointer for the first of a row's characters. */
    for (size_t i = 0; i < program->written.count; i++)
        if (program->language == C && program->written.placeholders[i].has_text_rows)
            return true;
    names_add(&program->compiler, formatted("-include%s/nq_squares.h", program->grading->harness));
    program->written.asks_for_squares = true;
    written_rewrite(strbuf_open(&copy), &program->written, &program->source, exam, &test, &test);
    bool has_run = scratch_write(program->folder, "asking", copy.text, copy.length, report) &&
                   compile(program, program->folder,
                           (const char *[]){"-fsyntax-only", "asking", NULL}, &messages, report);
    program->written.asks_for_squares = messages == NULL && exam->queen[0] != exam->empty[0];
    free(messages);
    free(copy.text);
    return has_run;
}

bool native_build(struct program *program, struct report *report)
{
    bool is_c = program->language == C;
    char *folder = folder_of(program->path);
    const char *source = program->source.text;
    /* Unoptimised, a checker's undefined behaviour is what its author saw. */
    NAMES_COPY(&program->compiler, program->toolchain->tool,
               report->exam->task == TASK_CHECK ? "-O0" : "-O2", "-w", "-pipe", "-iquote", folder,
               "-idirafter", folder, "-x", is_c ? "c" : "c++",
               is_c ? "-std=gnu17" : "-std=gnu++2a");
    /* New compilers refuse what older ones only warn of, such as abs() without its header. */
    if (is_c)
        NAMES_COPY(&program->compiler, "-fpermissive", "-Wno-implicit", "-Wno-int-conversion",
                   "-Wno-incompatible-pointer-types", "-Wno-return-type");
    /* Or else a function that lacks its return gives what happens to be in a register. */
    else
        NAMES_COPY(&program->compiler, "-fsanitize=return", "-fsanitize-undefined-trap-on-error");
    size_t count = program->compiler.count;
    if (report->file[0] != '\0' || program->grading->course_files[0] != NULL ||
        strstr(source, ".h\"") != NULL || strstr(source, ".hpp\"") != NULL)
        add_helpers(program, folder);
    names_add(&program->command, native_target(program->folder));
    program->source_name = or_exit(strdup(base_name(program->path)));
    char *messages = NULL;
    bool is_built =
        compile_in(program, folder, program->source_name, program->folder, &messages, report) &&
        (messages == NULL ||
         (compiles_our_own(program, count, report) && stop_for_messages(messages, report)));
    free(messages);
    free(folder);
    return is_built && (program->written.count == 0 || try_asking_for_squares(program, report));
}

bool native_rebuild(const struct program *program, const char *folder, struct report *report)
{
    char *messages = NULL;
    bool is_built = compile_in(program, folder, program->source_name, folder, &messages, report) &&
                    (messages == NULL || report_stop(report, CAUSE_OWN_SIZE, "%s", ""));
    free(messages);
    return is_built;
}

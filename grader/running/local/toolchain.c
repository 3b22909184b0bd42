#include "toolchain.h"

#include <stdlib.h>
#include <string.h>

enum { PROBE_MS = 60000, PROBE_CAP = 1 << 20 };

/* Where software lies under a prefix such as /usr, ~/.local or a conda environment. */
#define IN_PREFIX "bin sbin include lib lib32 lib64 libexec pyvenv.cfg x86_64-* aarch64-*"

/* Not all of /usr, /etc or /proc: they may hold a course, passwords, and others' command lines. */
static const struct {
    const char *folder, *names;
} system_files[] = {
    {"/.", IN_PREFIX},
    {"/usr", IN_PREFIX " share"},
    {"/usr/local", IN_PREFIX},
    {"/nix", "store"},
    {"/home/linuxbrew", ".linuxbrew"},
    {"/dev", "zero random urandom"},
    {"/sys/devices/system", "cpu"},
    {"/etc", "ld.so* ld-musl* java* python* clang* crypto-policies localtime timezone passwd group "
             "nsswitch.conf os-release mime.types"},
};

/* Never a folder that holds the class, as an editable Python package's might. */
static void grant(const struct grading *grading, struct toolchain *toolchain, char *path)
{
    if (lies_in(grading->answers, path) || lies_in(grading->scratch, path))
        free(path);
    else
        names_add(&toolchain->readable, path);
}

static void grant_within(const struct grading *grading, struct toolchain *toolchain,
                         const char *folder, const char *patterns)
{
    struct names names = {0};
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++)
        if (fits_any(names.list[i], patterns))
            grant(grading, toolchain, join_path(folder, names.list[i], ""));
    names_free(&names);
}

static void grant_all(const struct grading *grading, struct toolchain *toolchain)
{
    /* The prefix of /opt/x/bin/cc is /opt/x. If the tool is a link, its target's counts too. */
    char *tools[] = {or_exit(strdup(toolchain->tool)), os_real_path(toolchain->tool)};
    for (size_t i = 0; i < 2; i++) {
        char *prefix = formatted("%.*s..", (int)(base_name(tools[i]) - tools[i]), tools[i]);
        grant_within(grading, toolchain, prefix, IN_PREFIX);
        grant(grading, toolchain, tools[i]);
        free(prefix);
    }
    for (size_t i = 0; i < sizeof system_files / sizeof *system_files; i++)
        grant_within(grading, toolchain, system_files[i].folder, system_files[i].names);
    NAMES_COPY(&toolchain->readable, grading->harness);
    for (const char *const *path = grading->course_files; *path != NULL; path++)
        if (!is_folder(*path))
            grant(grading, toolchain, os_real_path(*path));
}

/* Runs the tool, which is no student's program, and returns the lines of one of its streams. */
static struct names probe(struct toolchain *toolchain, const char *first, const char *second,
                          enum os_stream stream, const char *need)
{
    const char *command[] = {toolchain->tool, first, second, NULL};
    struct process process = {0};
    struct run run = {.end = RUN_FAILED, .errors = ""};
    struct names lines = {0};
    if (process_start(&process, &(struct launch){.command = command}))
        process_wait(&process, PROBE_MS, PROBE_CAP, NULL, &run);
    if (run.end != RUN_EXITED || run.status != 0)
        snprintf(toolchain->obstacle, sizeof toolchain->obstacle, "%s did not run; %s. %s",
                 toolchain->tool, need, run.errors);
    else
        for (const char *at = process.streams[stream].text; *at != '\0'; at += strspn(at, "\r\n")) {
            names_add(&lines, formatted("%.*s", (int)strcspn(at, "\r\n"), at));
            at += strcspn(at, "\r\n");
        }
    process_free(&process);
    return lines;
}

static void locate_python(const struct grading *grading, struct toolchain *toolchain)
{
    char *script = join_path(grading->harness, "nq_locate.py", "");
    struct names lines = probe(toolchain, "-E", script, OS_OUTPUT, "Python must be 3.9 or later");
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.list[i];
        if (starts_with(line, "tool ")) {
            free(toolchain->tool);
            toolchain->tool = or_exit(strdup(line + strlen("tool ")));
        } else if (starts_with(line, "read ")) {
            grant(grading, toolchain, or_exit(strdup(line + strlen("read "))));
        } else if (starts_with(line, "set ")) {
            NAMES_COPY(&toolchain->environment, line + strlen("set "));
        }
    }
    names_free(&lines);
    free(script);
}

static void locate_java(const struct grading *grading, struct toolchain *toolchain)
{
    static const char key[] = "    java.home = ";
    struct names lines = probe(toolchain, "-J-XshowSettings:properties", "-J-version", OS_ERRORS,
                               "a whole JDK is needed");
    for (size_t i = 0; i < lines.count; i++) {
        if (!starts_with(lines.list[i], key))
            continue;
        /* Java 8 names a folder within its JDK. */
        const char *home = lines.list[i] + strlen(key);
        const char *up = strcmp(base_name(home), "jre") == 0 ? "/.." : "";
        free(toolchain->tool);
        toolchain->tool = formatted("%s%s/bin/javac%s", home, up, os_conventions.program_ending);
        grant(grading, toolchain, formatted("%s%s", home, up));
        /* Conda's JDK is lib/jvm, and uses the libraries beside it. */
        if (strcmp(base_name(home), "jvm") == 0)
            grant(grading, toolchain, folder_of(home));
    }
    names_free(&lines);
}

static void find_toolchain(const struct grading *grading, enum language language,
                           struct toolchain *toolchain)
{
    const char *named = getenv(PYTHON_VARIABLE);
    const struct {
        const char *language, *tool, *second_choice;
    } wanted[] = {[PYTHON] = {"Python", named != NULL ? named : os_conventions.pythons[0],
                              named != NULL ? NULL : os_conventions.pythons[1]},
                  [C] = {"C", os_conventions.c_compiler, NULL},
                  [C_PLUS_PLUS] = {"C++", os_conventions.cpp_compiler, NULL},
                  [JAVA] = {"Java", "javac", NULL}};
    toolchain->tool = find_program(wanted[language].tool);
    if (toolchain->tool == NULL && wanted[language].second_choice != NULL)
        toolchain->tool = find_program(wanted[language].second_choice);
    if (toolchain->tool == NULL)
        snprintf(toolchain->obstacle, sizeof toolchain->obstacle,
                 "an answer in %s needs %s, which was not found; install it",
                 wanted[language].language, wanted[language].tool);
    else if (language == PYTHON)
        locate_python(grading, toolchain);
    else if (language == JAVA)
        locate_java(grading, toolchain);
    if (toolchain->tool != NULL && grading->is_confined)
        grant_all(grading, toolchain);
}

const struct toolchain *toolchain_for(const struct grading *grading, enum language language)
{
    struct toolchain *toolchain = &grading->toolchains[language];
    os_lock();
    if (toolchain->tool == NULL && toolchain->obstacle[0] == '\0')
        find_toolchain(grading, language, toolchain);
    os_unlock();
    return toolchain;
}

void toolchains_free(struct toolchain *toolchains)
{
    for (enum language language = 0; language < LANGUAGES; language++) {
        free(toolchains[language].tool);
        names_free(&toolchains[language].readable);
        names_free(&toolchains[language].environment);
    }
}

#include "program.h"

#include "scratch.h"
#include "toolchain.h"

#include <stdlib.h>

static struct names clean_environment(const struct toolchain *toolchain, const char *folder)
{
    struct names variables = {0};
    const char *tool = toolchain->tool;
    names_add(&variables, formatted("PATH=%.*s:/usr/local/bin:/usr/bin:/bin",
                                    (int)(base_name(tool) - tool), tool));
    names_add(&variables, formatted("HOME=%s", folder));
    names_add(&variables, formatted("TMPDIR=%s", folder));
    names_add(&variables, formatted("LANG=C.UTF-8"));
    /* A Python that was built in its own prefix may not start without it. */
    if (getenv("LD_LIBRARY_PATH") != NULL)
        names_add(&variables, formatted("LD_LIBRARY_PATH=%s", getenv("LD_LIBRARY_PATH")));
    names_copy_all(&variables, texts_of(&toolchain->environment));
    return variables;
}

bool program_start(const struct program *program, struct process *process, struct names command,
                   const char *folder, const char *input_path, struct report *report)
{
    /* Java sets a large heap aside from the start, and keeps within it. */
    bool caps_memory = program->language != NO_LANGUAGE && program->language != JAVA;
    struct launch launch = {texts_of(&command), folder, input_path, caps_memory, NULL};
    struct names variables = {0};
    struct confinement confinement;
    if (program->grading->is_confined) {
        variables = clean_environment(program->toolchain, folder);
        confinement = (struct confinement){program->toolchain->readable.list, program->scratch,
                                           variables.list};
        launch.confinement = &confinement;
    }
    bool is_started =
        process_start(process, &launch) || stop_by_errno(report, "run", command.list[0]);
    names_free(&variables);
    names_free(&command);
    return is_started;
}

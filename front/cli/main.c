#include "input.h"
#include "output.h"
#include "system/files.h"

static void print_option(const struct option_entry *option)
{
    enum { HELP_COLUMN = 26 };
    int width = option->letter ? printf("  -%c, --%s", option->letter, option->name)
                               : printf("      --%s", option->name);
    width += option->value ? printf(" %s", option->value) : 0;
    printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
    if (option->choices != NULL)
        printf("%*s(%s)\n", HELP_COLUMN, "", option->choices);
}

static void print_help(const struct arguments *arguments)
{
    enum { SUMMARY_COLUMN = 44 };
    puts(arguments->names_command
             ? "Usage:"
             : "nqcheck says whether N-Queens boards are correct, and if not, why.\n\nUsage:");
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        const struct command_entry *entry = &commands[command];
        if (arguments->names_command && command != arguments->command)
            continue;
        int width = printf(command == CHECK ? "  nqcheck [%s] %s" : "  nqcheck %s %s", entry->name,
                           entry->arguments);
        printf("%*s%s\n", SUMMARY_COLUMN - width, "", entry->summary);
    }
    puts(arguments->names_command
             ? "\nOptions:"
             : "\nOptions of check (for another command, see nqcheck COMMAND --help):");
    for (enum option_id option = 0; option < OPTION_COUNT; option++) {
        struct option_entry entry = option_in(arguments->command, option);
        if (command_takes(arguments->command, &entry))
            print_option(&entry);
    }
    if (commands[arguments->command].notes != NULL)
        printf("\n%s", commands[arguments->command].notes);
    if (arguments->command == CHECK || arguments->command == AUDIT)
        printf("\n%s\n", exit_statuses);
}

int main(int argc, char **argv)
{
    static int (*const run[COMMAND_COUNT])(struct arguments *) = {
        [CHECK] = run_check, [AUDIT] = run_audit, [GENERATE] = run_generate,
        [PACK] = run_pack,   [GRADE] = run_grade, [JUDGE] = run_judge,
    };
    os_begin();
    int failure = judge_failure_status(argv);
    struct arguments arguments;
    int status = EXIT_CORRECT;
    if (!parse_arguments(argc, argv, &arguments))
        return failure;
    struct names paths = {0};
    if (arguments.command == CHECK || arguments.command == AUDIT || arguments.names_submission) {
        for (size_t i = 0; i < arguments.operand_count; i++)
            add_matches(arguments.operands[i], &paths);
        arguments.operands = paths.list;
        arguments.operand_count = paths.count;
    }
    if (has(&arguments, OPTION_HELP))
        print_help(&arguments);
    else if (has(&arguments, OPTION_VERSION))
        printf("nqcheck %s\n", nq_version());
    else
        status = run[arguments.command](&arguments);
    names_free(&paths);
    progress_clear();
    flush_or_exit();
    return status;
}

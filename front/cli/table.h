/* The one table of commands and options. Parsing, help, man page and completions all read it. */
#ifndef NQ_CLI_TABLE_H
#define NQ_CLI_TABLE_H

#include <stdbool.h>

enum command { CHECK, AUDIT, GENERATE, PACK, GRADE, JUDGE, COMMAND_COUNT };

struct command_entry {
    const char *name, *arguments, *summary;
    const char *notes; /* for its own help and the man page; or NULL */
};

enum option_id {
    OPTION_EXPLAIN,
    OPTION_JSON,
    OPTION_SVG,
    OPTION_SUMMARY,
    OPTION_QUIET,
    OPTION_PROTOCOL,
    OPTION_TESTSET,
    OPTION_GROUP,
    OPTION_SIZE,
    OPTION_STRICT,
    OPTION_FORMAT,
    OPTION_BASE,
    OPTION_QUEEN,
    OPTION_EMPTY,
    OPTION_LAST,
    OPTION_NO_TALK,
    OPTION_SHOW_TALK,
    OPTION_PARTIAL,
    OPTION_GIVEN,
    OPTION_BLOCKED,
    OPTION_GIVEN_BASE,
    OPTION_FUNDAMENTAL,
    OPTION_ALL,
    OPTION_SEED,
    OPTION_TO,
    OPTION_MAX_SIZE,
    OPTION_WORDS,
    OPTION_SLIP_CREDIT,
    OPTION_SOLVER,
    OPTION_CSV,
    OPTION_GRADEBOOK,
    OPTION_COLUMN,
    OPTION_FEEDBACK,
    OPTION_WITH,
    OPTION_UNCONFINED,
    OPTION_SOURCE,
    OPTION_TIMEOUT,
    OPTION_JOBS,
    OPTION_GRADESCOPE,
    OPTION_POINTS,
    OPTION_MAX_MEMORY,
    OPTION_COLOR,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

struct option_entry {
    const char *name;
    char letter;         /* or 0 */
    unsigned commands;   /* a bit for each that takes it */
    const char *value;   /* its name in the help; NULL for a flag */
    const char *choices; /* parted by spaces, in the order of their enum; or NULL */
    const char *help;
};

extern const struct command_entry commands[COMMAND_COUNT];
extern const struct option_entry options[OPTION_COUNT];
extern const char exit_statuses[];

/* With the help and the choices that it has in that command. */
struct option_entry option_in(enum command command, enum option_id option);

static inline bool command_takes(enum command command, const struct option_entry *option)
{
    return (option->commands >> command & 1) != 0;
}

#endif

#include "arguments.h"

#include "escape.h"
#include "style.h"
#include "words.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool usage_error(const struct arguments *arguments, const char *before, const char *text,
                 const char *after)
{
    fprintf(stderr, "nqcheck: %s", before);
    if (text != NULL) {
        fputc('\'', stderr);
        put_text(STRBUF_TO(stderr), text, false);
        fputc('\'', stderr);
    }
    bool is_named = arguments->names_command;
    fprintf(stderr, "%s; see nqcheck %s%s--help\n", after,
            is_named ? commands[arguments->command].name : "", is_named ? " " : "");
    return false;
}

bool check_style(const struct arguments *arguments)
{
    return arguments->choices[OPTION_TO] < STYLES ||
           usage_error(arguments, "--to ", arguments->values[OPTION_TO], " is only for grade FILE");
}

static bool parse_digits(const char *text, uint64_t *count, char **end)
{
    errno = 0;
    *count = strtoull(text, end, 10);
    return *text >= '0' && *text <= '9' && errno == 0;
}

bool parse_count(const char *text, uint64_t *count)
{
    char *end = NULL;
    return parse_digits(text, count, &end) && *end == '\0';
}

static bool parse_bytes(const char *text, uint64_t *bytes)
{
    static const char suffixes[] = "KMGkmg";
    char *end = NULL;
    if (!parse_digits(text, bytes, &end) || *bytes == 0)
        return false;
    const char *suffix = *end != '\0' ? strchr(suffixes, *end) : NULL;
    int shift = suffix != NULL ? 10 * (int)((suffix - suffixes) % 3 + 1) : 0;
    *bytes = *bytes > UINT64_MAX >> shift ? UINT64_MAX : *bytes << shift;
    return end[suffix != NULL] == '\0';
}

static int index_among(const char *choices, const char *value)
{
    for (int index = 0; *choices != '\0'; index++) {
        size_t length = strcspn(choices, " ");
        if (strlen(value) == length && strncmp(choices, value, length) == 0)
            return index;
        choices += length + (choices[length] == ' ');
    }
    return -1;
}

static bool bad_value(const struct arguments *arguments, enum option option, const char *expected)
{
    char before[128];
    snprintf(before, sizeof before, "--%s takes %s%s, not ", options[option].name,
             expected ? "" : "one of ", expected ? expected : options[option].choices);
    return usage_error(arguments, before, arguments->values[option], "");
}

/* Takes the option's value from `attached`, or else from the next argument. */
static bool set_option(struct arguments *arguments, enum option option, const char *as_typed,
                       const char *attached, char ***next)
{
    if (option == OPTION_COUNT)
        return usage_error(arguments, "unknown option ", as_typed, "");
    const struct option_entry *entry = &options[option];
    if (entry->value == NULL && attached != NULL)
        return usage_error(arguments, "the option in ", as_typed, " takes no value");
    if (entry->value != NULL && attached == NULL && **next == NULL)
        return usage_error(arguments, "", as_typed, " needs a value");
    const char *value = entry->value == NULL ? "" : attached != NULL ? attached : *(*next)++;
    arguments->values[option] = value;
    if (option == OPTION_WITH && arguments->course_file_count == MOST_COURSE_FILES)
        return usage_error(arguments, "too many of --with; name their folder", NULL, "");
    if (option == OPTION_WITH)
        arguments->course_files[arguments->course_file_count++] = value;
    int choice = entry->choices != NULL ? index_among(entry->choices, value) : 0;
    arguments->choices[option] = (unsigned)choice;
    return choice >= 0 || bad_value(arguments, option, NULL);
}

static enum option option_named(const char *name)
{
    size_t length = strcspn(name, "=");
    enum option option = 0;
    while (option < OPTION_COUNT && (strlen(options[option].name) != length ||
                                     strncmp(options[option].name, name, length) != 0))
        option++;
    return option;
}

static enum option option_lettered(char letter)
{
    enum option option = 0;
    while (option < OPTION_COUNT && options[option].letter != letter)
        option++;
    return option;
}

static bool parse_long(struct arguments *arguments, const char *argument, char ***next)
{
    const char *name = argument + 2;
    size_t length = strcspn(name, "=");
    enum option option = option_named(name);
    return set_option(arguments, option, argument, name[length] == '=' ? name + length + 1 : NULL,
                      next);
}

static bool parse_short(struct arguments *arguments, const char *argument, char ***next)
{
    for (const char *letter = argument + 1; *letter != '\0'; letter++) {
        enum option option = option_lettered(*letter);
        if (option < OPTION_COUNT && options[option].value != NULL)
            return set_option(arguments, option, argument, letter[1] != '\0' ? letter + 1 : NULL,
                              next);
        if (!set_option(arguments, option, argument, NULL, next))
            return false;
    }
    return true;
}

static bool take_command(struct arguments *arguments, const char *word)
{
    for (enum command command = 0; command < COMMAND_COUNT && !arguments->names_command;
         command++) {
        if (strcmp(word, commands[command].name) == 0) {
            arguments->command = command;
            return arguments->names_command = true;
        }
    }
    return false;
}

static bool interpret(struct arguments *arguments)
{
    const char *const *values = arguments->values;
    nq_options *reading = &arguments->reading;
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        char before[64];
        if (!has(arguments, option) || command_takes(arguments->command, &options[option]))
            continue;
        snprintf(before, sizeof before, "--%s does not apply to ", options[option].name);
        return usage_error(arguments, before, commands[arguments->command].name, "");
    }
    uint64_t size = 0;
    if (has(arguments, OPTION_SIZE) &&
        (!parse_count(values[OPTION_SIZE], &size) || size > NQ_MAX_N))
        return bad_value(arguments, OPTION_SIZE, "a whole number up to the limit of 4000000000");
    if (has(arguments, OPTION_SEED) && !parse_count(values[OPTION_SEED], &arguments->seed))
        return bad_value(arguments, OPTION_SEED, "a whole number");
    uint64_t max_size = INT_MAX;
    if (has(arguments, OPTION_MAX_SIZE) &&
        (!parse_count(values[OPTION_MAX_SIZE], &max_size) || max_size == 0))
        return bad_value(arguments, OPTION_MAX_SIZE, "a whole number from 1 on");
    arguments->max_size = max_size < INT_MAX ? (int)max_size : INT_MAX;
    if (has(arguments, OPTION_MAX_MEMORY) &&
        !parse_bytes(values[OPTION_MAX_MEMORY], &reading->max_memory))
        return bad_value(arguments, OPTION_MAX_MEMORY, "a size such as 512M");
    reading->size = has(arguments, OPTION_SIZE) ? (int64_t)size : NQ_UNSET;
    reading->base =
        has(arguments, OPTION_BASE) ? (int64_t)arguments->choices[OPTION_BASE] : NQ_UNSET;
    reading->format =
        has(arguments, OPTION_FORMAT) ? format_named(values[OPTION_FORMAT]) : NQ_FORMAT_DETECT;
    reading->queen = values[OPTION_QUEEN];
    reading->empty = values[OPTION_EMPTY];
    reading->flags = (has(arguments, OPTION_STRICT) ? NQ_STRICT : 0U) |
                     (has(arguments, OPTION_LAST) ? NQ_LAST : 0U) |
                     (has(arguments, OPTION_NO_TALK) ? NQ_NO_TALK : 0U) |
                     (has(arguments, OPTION_PARTIAL) ? NQ_PARTIAL : 0U);
    return true;
}

static bool is_option_of(enum command command, const char *argument)
{
    if (argument[0] != '-' || argument[1] == '\0')
        return false;
    enum option option =
        argument[1] == '-' ? option_named(argument + 2) : option_lettered(argument[1]);
    return option < OPTION_COUNT && command_takes(command, &options[option]);
}

/* A contest system adds arguments of its own after the files, such as testlib's -appes. */
static bool is_contest_flag(const struct arguments *arguments, const char *argument)
{
    enum { FILES = 3 };
    return arguments->command == JUDGE && arguments->operand_count >= FILES &&
           (!is_option_of(JUDGE, argument) || strcmp(argument, "-h") == 0);
}

bool parse_arguments(char **argv, struct arguments *arguments)
{
    *arguments = (struct arguments){
        .own_path = *argv != NULL ? *argv : "", .operands = argv, .reading = NQ_OPTIONS_INIT};
    bool takes_options = true;
    const char *first = *argv != NULL ? argv[1] : NULL;
    for (char **next = argv + (*argv != NULL); *next != NULL;) {
        char *argument = *next++;
        if (takes_options && strcmp(argument, "--") == 0) {
            takes_options = false;
        } else if (takes_options && argument[0] == '-' && argument[1] != '\0' &&
                   !is_contest_flag(arguments, argument)) {
            if (!(argument[1] == '-' ? parse_long : parse_short)(arguments, argument, &next))
                return false;
        } else if (argument == first && strcmp(argument, "help") == 0) {
            arguments->values[OPTION_HELP] = "";
        } else if (!takes_options || arguments->operand_count > 0 ||
                   !take_command(arguments, argument)) {
            if (arguments->operand_count == 0)
                arguments->names_submission = arguments->command == GRADE && takes_options;
            arguments->operands[arguments->operand_count++] = argument;
        }
    }
    arguments->operands[arguments->operand_count] = NULL;
    return interpret(arguments);
}

#include "arguments.h"

#include "escape.h"
#include "style.h"
#include "words.h"

#include <errno.h>
#include <getopt.h>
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

static bool bad_value(const struct arguments *arguments, enum option_id option,
                      const char *expected)
{
    char before[128];
    snprintf(before, sizeof before, "--%s takes %s%s, not ", options[option].name,
             expected ? "" : "one of ",
             expected ? expected : option_in(arguments->command, option).choices);
    return usage_error(arguments, before, arguments->values[option], "");
}

/* The table of options, as getopt_long() takes it. It returns an option's letter, or else its
 * index plus UNLETTERED. */
enum { UNLETTERED = UCHAR_MAX + 1 };

struct getopt_table {
    struct option names[OPTION_COUNT + 1];
    char letters[2 * OPTION_COUNT + sizeof "+:"];
};

static void fill_getopt_table(struct getopt_table *table)
{
    /* Leave operands where they are, and the messages to us. */
    *table = (struct getopt_table){.letters = "+:"};
    char *end = strchr(table->letters, '\0');
    for (enum option_id option = 0; option < OPTION_COUNT; option++) {
        const struct option_entry *entry = &options[option];
        table->names[option] =
            (struct option){entry->name, entry->value != NULL ? required_argument : no_argument,
                            NULL, entry->letter ? entry->letter : UNLETTERED + (int)option};
        if (entry->letter)
            end += sprintf(end, entry->value != NULL ? "%c:" : "%c", entry->letter);
    }
}

/* Takes the option at argv[optind]. */
static bool take_option(struct arguments *arguments, int argc, char **argv,
                        const struct getopt_table *table)
{
    const char *as_typed = argv[optind];
    int found = getopt_long(argc, argv, table->letters, table->names, NULL);
    enum option_id option = 0;
    while (option < OPTION_COUNT && table->names[option].val != found)
        option++;
    if (found == ':')
        return usage_error(arguments, "", as_typed, " needs a value");
    /* No name may be shortened, since a contest system's own flags are told from ours by name. */
    bool is_long = as_typed[1] == '-';
    if (option == OPTION_COUNT || (is_long && !starts_with(as_typed + 2, options[option].name)))
        return is_long && found == '?' && optopt != 0
                   ? usage_error(arguments, "the option in ", as_typed, " takes no value")
                   : usage_error(arguments, "unknown option ", as_typed, "");
    arguments->values[option] = options[option].value != NULL ? optarg : "";
    if (option == OPTION_WITH && arguments->course_file_count == MOST_COURSE_FILES)
        return usage_error(arguments, "too many of --with; name their folder", NULL, "");
    if (option == OPTION_WITH)
        arguments->course_files[arguments->course_file_count++] = optarg;
    return true;
}

/* Whether the command takes the option, and the option its value. */
static bool check_option(struct arguments *arguments, enum option_id option)
{
    struct option_entry entry = option_in(arguments->command, option);
    if (!command_takes(arguments->command, &entry)) {
        char before[64];
        snprintf(before, sizeof before, "--%s does not apply to ", entry.name);
        return usage_error(arguments, before, commands[arguments->command].name, "");
    }
    int choice = entry.choices != NULL ? index_among(entry.choices, arguments->values[option]) : 0;
    arguments->choices[option] = (unsigned)choice;
    return choice >= 0 || bad_value(arguments, option, NULL);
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
    for (enum option_id option = 0; option < OPTION_COUNT; option++)
        if (has(arguments, option) && !check_option(arguments, option))
            return false;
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

/* A contest system adds arguments of its own after the files, such as testlib's -appes. */
static bool is_contest_flag(const struct arguments *arguments, const char *argument)
{
    enum { FILES = 3 };
    if (arguments->command != JUDGE || arguments->operand_count < FILES)
        return false;
    const char *name = argument + 2;
    size_t length = strcspn(name, "=");
    for (const struct option_entry *entry = options; entry < options + OPTION_COUNT; entry++) {
        bool is_named = argument[1] == '-' && strlen(entry->name) == length &&
                        strncmp(entry->name, name, length) == 0;
        if (command_takes(JUDGE, entry) && (is_named || argument[1] == entry->letter))
            return entry == &options[OPTION_HELP] || entry == &options[OPTION_VERSION];
    }
    return true;
}

bool parse_arguments(int argc, char **argv, struct arguments *arguments)
{
    *arguments = (struct arguments){
        .own_path = *argv != NULL ? *argv : "", .operands = argv, .reading = NQ_OPTIONS_INIT};
    struct getopt_table table;
    fill_getopt_table(&table);
    bool takes_options = true;
    while (optind < argc) {
        char *argument = argv[optind];
        if (takes_options && strcmp(argument, "--") == 0) {
            takes_options = false;
        } else if (takes_options && argument[0] == '-' && argument[1] != '\0' &&
                   !is_contest_flag(arguments, argument)) {
            if (!take_option(arguments, argc, argv, &table))
                return false;
            continue;
        } else if (optind == 1 && strcmp(argument, "help") == 0) {
            arguments->values[OPTION_HELP] = "";
        } else if (!takes_options || arguments->operand_count > 0 ||
                   !take_command(arguments, argument)) {
            if (arguments->operand_count == 0)
                arguments->names_submission = arguments->command == GRADE && takes_options;
            arguments->operands[arguments->operand_count++] = argument;
        }
        optind++;
    }
    arguments->operands[arguments->operand_count] = NULL;
    return interpret(arguments);
}

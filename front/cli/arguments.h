/* The command line, parsed. */
#ifndef NQ_CLI_ARGUMENTS_H
#define NQ_CLI_ARGUMENTS_H

#include "nqcheck.h"
#include "table.h"

enum { EXIT_CORRECT = 0, EXIT_INCORRECT = 1, EXIT_TROUBLE = 2 };

enum { MOST_COURSE_FILES = 64 };

struct arguments {
    const char *own_path; /* as it was called */
    enum command command;
    bool names_command;
    const char *values[OPTION_COUNT]; /* NULL if absent; "" for a flag */
    unsigned choices[OPTION_COUNT];   /* the index of the value among its choices */
    char **operands;                  /* ends in NULL */
    size_t operand_count;
    const char *course_files[MOST_COURSE_FILES + 1]; /* each --with; ends in NULL */
    size_t course_file_count;
    bool names_submission; /* grade's operand is a file or a folder, and no command */
    nq_options reading;
    uint64_t seed;
    int max_size;
};

/* Reorders argv. On a usage error it says so, and returns false. */
bool parse_arguments(int argc, char **argv, struct arguments *arguments);

/* Says "<before>'<text>'<after>" and where help is. Text may be NULL. Returns false. */
bool usage_error(const struct arguments *arguments, const char *before, const char *text,
                 const char *after);

/* Digits only. */
bool parse_count(const char *text, uint64_t *count);

static inline bool has(const struct arguments *arguments, enum option_id option)
{
    return arguments->values[option] != NULL;
}

int run_check(struct arguments *arguments);
int run_audit(struct arguments *arguments);
int run_generate(struct arguments *arguments);
int run_pack(struct arguments *arguments);
int run_grade(struct arguments *arguments);
int run_judge(struct arguments *arguments);

/* The exit status by which the named protocol, if any, learns that the judge itself failed. */
int judge_failure_status(char **argv);

#endif

/* An exam, one run of a student's program, and the record of all its runs. */
#ifndef NQ_GRADER_EXAM_H
#define NQ_GRADER_EXAM_H

#include "cases.h"

enum task {
    TASK_CHECK,    /* is given a board, and says whether it is correct */
    TASK_SOLVE,    /* is given N, and prints a solution */
    TASK_SOLVE_ALL /* or all of them */
};

enum { WORDS_SIZE = 80, SYMBOL_ROOM = 24 };

struct exam {
    enum task task;
    struct cases *cases;
    char yes[WORDS_SIZE], no[WORDS_SIZE];
    char queen[SYMBOL_ROOM], empty[SYMBOL_ROOM];
    char listed_queen[SYMBOL_ROOM], listed_empty[SYMBOL_ROOM]; /* as a list's items: "q", or 1 */
    bool has_own_symbols;
    int size;         /* of every case, or 0 */
    enum shows shows; /* what a board is given as */
    char to[16];      /* the way that the teacher pinned, or "" */
    bool is_command;  /* and no file, which is ours to build and start */
    bool is_thinned;  /* to fewer cases, since each is compiled */
};

/* Where a word stands, from the surest on. */
enum company { ALONE_ON_LINE, BETWEEN_BLANKS, BETWEEN_SIGNS, COMPANIES };

/* How often an output holds each of the two answers. */
struct sightings {
    size_t yes[COMPANIES], no[COMPANIES];
};

/* How a program gets its board. */
struct way {
    enum way_kind {
        WAY_INPUT,
        WAY_ARGUMENT, /* a solver's N */
        WAY_VARIABLE,
        WAY_LITERALS, /* in place of each board that is written in the file */
        WAY_FUNCTION,
        WAY_NONE, /* the program runs as it stands; in Python, with the variable `board` set */
        WAY_KINDS
    } kind;
    char name[100];          /* the variable, the call, or the layout on standard input */
    struct form form;        /* of the text that is handed over */
    const char *layout;      /* on standard input, in words */
    bool leaves_other_board; /* in the code, which the program may be checking instead */
    struct sightings banner; /* those that it prints for every board, and that are no answer */
};

enum run_end {
    RUN_EXITED,
    RUN_KILLED,
    RUN_TIMED_OUT,
    RUN_FLOODED,
    RUN_RAISED,    /* an exception, as a harness saw it */
    RUN_RECOVERED, /* the same in a notebook's cell, after which the others ran */
    RUN_LACKED,    /* the same, for want of a module or a file */
    RUN_FAILED,    /* the harness itself did */
    RUN_ENDS
};

enum input_use {
    INPUT_UNKNOWN,
    INPUT_EXACT,     /* it took every line, and asked for no more */
    INPUT_TO_END,    /* it read until there was no more */
    INPUT_TOO_SHORT, /* it could not go on without more */
    INPUT_USES
};

/* Each text ends in a NUL, and none is NULL. */
struct run {
    enum run_end end;
    enum input_use input_use;
    int status;         /* the exit status, or the signal */
    const char *fault;  /* what killed it */
    const char *place;  /* such as "line 12", if it is known */
    int added_lines;    /* put before the program's own, and counted by its trace */
    bool filled_memory; /* it held most of what it may */
    const char *errors;
    const char *output;
    size_t output_length;
};

enum outcome {
    OUTCOME_NOT_RUN,
    OUTCOME_RIGHT,
    OUTCOME_WRONG,
    OUTCOME_NO_ANSWER,
    OUTCOME_CRASHED,
    OUTCOME_TIMED_OUT,
    OUTCOMES
};

/* Its texts hold the program's own, not escaped. */
struct attempt {
    enum outcome outcome;
    enum run_end end;
    enum input_use input_use;
    struct sightings seen;
    enum company company; /* of the words that counted, or COMPANIES */
    bool said_both;
    bool was_refused;   /* something, as confinement refuses it */
    bool ran_out;       /* of memory, or of room in a file */
    bool is_obscure;    /* it ended, and we cannot tell what its output means */
    int line;           /* of its own file, where it crashed or hung; or 0 */
    char account[480];  /* what the program did, to follow "The program " */
    char last_line[64]; /* of its output */
    char evidence[960]; /* for a solver: the wrong board, or how its output starts */
};

/* What a program's text shows. */
struct traits {
    bool reads;           /* standard input, a file or its arguments */
    bool may_hold_board;  /* in some form, even one that we cannot replace */
    bool tries_own_board; /* its script holds one, and not merely as a test of its function */
    bool knows_queen;     /* it names the symbol, and has no board in other ones */
    bool names_capital_q;
    bool keeps_to_itself;  /* it imports nothing, so one case cannot affect the next */
    bool may_answer_twice; /* as a notebook does that keeps an earlier attempt */
    bool has_number[FILL_MAX_N + 1];
    int written_size; /* of the board that is replaced in compiled code, or 0 */
    int stated_size;  /* in Python, a number beside its own board that is that board's N; or 0 */
    bool only_shows[1000]; /* each line that prints something other than the answer */
    char symbols[64];      /* the options that would state its own board's form, or "" */
    char doubt[300];       /* why a mark below 100 could be unfair, or "" */
};

struct report {
    const struct exam *exam;
    char file[256];  /* the one that was picked from a student's folder */
    char rival[100]; /* another there that may have been meant, or "" */
    struct way way;
    struct traits traits;
    enum standing {
        WAS_RUN,
        CANNOT_RUN,   /* by its own fault, as when it does not compile: its mark is 0 */
        NEEDS_A_LOOK, /* there is no evidence for a mark */
        CANNOT_GRADE  /* the same, by a fault of this machine's, such as a missing compiler */
    } standing;
    char obstacle[640];         /* why, in a line */
    char details[2000];         /* such as the compiler's messages */
    int line;                   /* of the obstacle, or 0 */
    char words[2 * WORDS_SIZE]; /* a value for --words that fits what it printed, or "" */
    struct attempt attempts[MOST_CASES];
};

/* The caller frees it. */
struct report *report_make(const struct exam *exam);

/* Records why the cases give no mark. Returns false. */
__attribute__((format(__printf__, 3, 4))) bool
report_stop(struct report *report, enum standing standing, const char *format, ...);

static inline bool has_mark(const struct report *report)
{
    return report->standing == WAS_RUN || report->standing == CANNOT_RUN;
}

size_t count_outcomes(const struct report *report, enum outcome outcome);

/* What the program is handed for a case. */
void write_input(struct draft *out, const struct exam *exam, const struct way *way,
                 const struct test_case *test);

/* The most output that one run may give, in bytes. */
static inline size_t output_cap(const struct exam *exam)
{
    return (size_t)(exam->task == TASK_CHECK ? 1 : 256) << 20;
}

static inline bool is_failure(const struct attempt *attempt)
{
    return attempt->outcome != OUTCOME_NOT_RUN && attempt->outcome != OUTCOME_RIGHT;
}

/* It would have gone on, but for a limit. */
static inline bool is_endless(const struct attempt *attempt)
{
    return attempt->end == RUN_TIMED_OUT || attempt->end == RUN_FLOODED || attempt->ran_out;
}

static inline bool has_answer(const struct attempt *attempt)
{
    return attempt->outcome == OUTCOME_RIGHT || attempt->outcome == OUTCOME_WRONG;
}

static inline bool said_yes(const struct attempt *attempt, const struct test_case *test)
{
    return has_answer(attempt) &&
           (attempt->outcome == OUTCOME_RIGHT) == (test->rule == RULE_SOLUTION);
}

static inline const char *answer_to(const struct exam *exam, const struct test_case *test)
{
    return test->rule == RULE_SOLUTION ? exam->yes : exam->no;
}

#endif

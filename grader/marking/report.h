/* One run of a student's program, and the record of all its runs. It is data: feedback/ words it. */
#ifndef NQ_GRADER_REPORT_H
#define NQ_GRADER_REPORT_H

#include "cases/exam.h"
#include "causes.h"

/* Where a word stands, from the surest on. */
enum isolation { ALONE_ON_LINE, BETWEEN_BLANKS, BETWEEN_SIGNS, ISOLATIONS };

/* How often an output holds each of the two answers. */
struct answer_counts {
    size_t yes[ISOLATIONS], no[ISOLATIONS];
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
    char name[100];              /* the variable, the call, or the layout on standard input */
    struct form form;            /* of the text that is handed over */
    const char *layout;          /* on standard input, in words */
    bool leaves_other_board;     /* in the code, which the program may be checking instead */
    int boards;                  /* that the file holds, for WAY_LITERALS */
    bool is_mixed;               /* every second of those gets the case's companion */
    struct answer_counts banner; /* those that it prints for every board, and that are no answer */
};

enum run_end {
    RUN_EXITED,
    RUN_KILLED,
    RUN_TIMED_OUT,
    RUN_FLOODED,
    RUN_RAISED,    /* an exception, as a harness saw it */
    RUN_RECOVERED, /* the same in a notebook's cell, after which the others ran */
    RUN_LACKED,    /* the same, for want of a module or a file */
    RUN_ASIDE,     /* the same, in code that only shows or tests a board */
    RUN_FOREIGN,   /* the same, for a name that another Python has */
    RUN_FAILED,    /* the harness itself did */
    RUN_SPENT,     /* it has no further edit to try */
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

/* In the answer's own file. */
struct source_line {
    int number; /* or 0 */
    int cell;   /* of a notebook's code, from 1; or 0 */
};

/* Its texts hold the program's own, not escaped. */
struct attempt {
    enum outcome outcome;
    enum run_end end;
    enum input_use input_use;
    struct answer_counts seen;
    enum isolation isolation; /* of the words that counted, or ISOLATIONS */
    bool said_both;
    bool was_refused;        /* something, as confinement refuses it */
    bool ran_out;            /* of memory, or of room in a file */
    bool went_too_deep;      /* in its calls, or in an edit's steps */
    bool is_obscure;         /* it ended, and we cannot tell what its output means */
    struct source_line line; /* where it crashed or hung, or was edited */
    size_t answers;          /* how many of those words it printed */
    char description[480];   /* what the program did, to follow "The program " */
    char last_line[64];      /* of its output */
    char evidence[960];      /* for a solver: the wrong board, or how its output starts */
};

struct finding {
    enum cause cause;
    char detail[640]; /* for the cause's sentence, such as a message or an attempt's description */
    int size;         /* of the boards that it is about, or 0 */
    size_t count, total; /* of the cases that show it, and of those that could have */
    struct source_line line;
};

/* Options under which an answer that needs a look would get a mark. */
struct offer {
    struct {
        char name[12], value[2 * WORDS_SIZE];
    } options[2];
    size_t count;
    int mark; /* the front end finds it, by grading again with them */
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
    int written_size;   /* of the board that is replaced in compiled code, or 0 */
    int stated_size;    /* in Python, a number beside its own board that is that board's N; or 0 */
    size_t one_case_in; /* so many is run if its board is compiled in; or 0 */
    bool can_be_edited;
    struct offer own_form; /* of a board in other symbols, or in numbers */
    struct finding doubt;  /* why a mark below 100 could be unfair */
};

struct report {
    const struct exam *exam;
    char file[256];  /* the one that was picked from a student's folder */
    char rival[100]; /* another there that may have been meant, or "" */
    struct way way;
    struct traits traits;
    struct finding obstacle;    /* why the cases give no mark, if they do not */
    char details[2000];         /* such as the compiler's messages */
    char words[2 * WORDS_SIZE]; /* a value for --words that fits what it printed, or "" */
    struct offer offer;
    struct source_line slip; /* where one small edit makes it right */
    int too_large;           /* boards of this size and more were left out, or 0 */
    struct attempt attempts[MOST_CASES];
    struct exam own_exam; /* the copy that `exam` points to, from which cases may be left out */
    struct cases own_cases;
};

/* The caller frees it. */
struct report *report_make(const struct exam *exam);

/* Records why the cases give no mark, with the cause's detail. Returns false. */
__attribute__((format(__printf__, 3, 4))) bool report_stop(struct report *report, enum cause cause,
                                                           const char *format, ...);

__attribute__((format(__printf__, 3, 4))) void offer_add(struct offer *offer, const char *name,
                                                         const char *format, ...);

size_t count_outcomes(const struct report *report, enum outcome outcome);

static inline bool was_run(const struct report *report)
{
    return report->obstacle.cause == CAUSE_NONE;
}

static inline bool has_mark(const struct report *report)
{
    return report->obstacle.cause < CAUSE_NOT_RUN;
}

static inline bool is_flawless(const struct report *report)
{
    return count_outcomes(report, OUTCOME_RIGHT) == report->exam->cases->count;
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

#endif

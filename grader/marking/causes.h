/* Why an answer does not get 100. feedback/wording.c says what each means. */
#ifndef NQ_GRADER_CAUSES_H
#define NQ_GRADER_CAUSES_H

enum cause {
    CAUSE_NONE,
    /* It was run, and has a mark. */
    CAUSE_MISSES_RULES,
    CAUSE_REJECTS_CORRECT,
    CAUSE_CONSTANT,
    CAUSE_OPPOSITE,
    CAUSE_ONE_SIZE,
    CAUSE_WRONG_BOARD,
    CAUSE_CRASH,
    CAUSE_NO_ANSWER,
    CAUSE_ENDLESS,
    /* It cannot be run, by its own fault, and gets 0. */
    CAUSE_EMPTY,
    CAUSE_SYNTAX,
    /* From here on there is no mark. */
    CAUSE_NOT_RUN,
    CAUSE_LANGUAGE,
    CAUSE_UNREADABLE,
    CAUSE_OTHER_PYTHON,
    CAUSE_OTHER_COMPILER,
    CAUSE_NO_RETURN,
    CAUSE_LACK,
    CAUSE_REFUSED,
    CAUSE_MAY_BE_REFUSED,
    CAUSE_FILES_LEFT_OUT,
    CAUSE_RIVAL,
    CAUSE_CELL_ORDER,
    CAUSE_BROKEN_CELL,
    CAUSE_TWO_ANSWERS,
    CAUSE_WANTS_INPUT,
    CAUSE_LINGERS,
    CAUSE_OWN_WORDS,
    CAUSE_OWN_SYMBOLS,
    CAUSE_OWN_SIZE,
    CAUSE_LARGEST_SIZE,
    CAUSE_CRASH_ASIDE,
    CAUSE_FUNCTION_ONLY,
    CAUSE_INVERTED,
    CAUSE_NO_WAY,
    CAUSE_NO_EVIDENCE,
    CAUSE_SOLVER_OUTPUT,
    CAUSE_MACHINE, /* a fault of ours or of this machine's, such as a missing compiler */
    CAUSES
};

/* What the student might try. */
enum hint {
    HINT_NONE,
    HINT_LOOP,
    HINT_ARRAYS,
    HINT_RETURN,
    HINT_PRINT,
    HINT_USE_BOARD,
    HINT_SMALL_Q,
    HINT_ANY_SIZE,
    HINT_RESET,
    HINTS
};

#endif

/* A template is the text of one board and the talk that goes with it, with holes.
 *
 * It is learned from a board that was read the slow way. It has a hole only where the slow way
 * would do the same whatever fills it, so text that matches needs no more than comparing. */
#ifndef NQ_REPEAT_TEMPLATE_H
#define NQ_REPEAT_TEMPLATE_H

#include "repeat/choices.h"

enum { LONGEST_CYCLE = 1 << 16, MOST_STEPS = 3 * SLOTTED_MAX_N, MOST_DIGITS = 9 };

enum hole {
    HOLE_COLUMN,  /* one of the texts that say which column a queen is in */
    HOLE_ROW,     /* the same for its row */
    HOLE_RUN,     /* all the columns of a board that is too large for the core's lanes */
    HOLE_FIGURE,  /* any digits, as in "took 31 ms" */
    HOLE_COUNTER, /* a number too large for a board, which stays or goes up by one */
    HOLE_NONE     /* the last step */
};

enum { INCREMENT_UNKNOWN = -1 };

/* Some literal bytes, and then a hole. */
struct step {
    uint64_t word, mask;   /* the literal's first 8 bytes */
    uint32_t from, length; /* all of it, in the template's text */
    uint8_t hole;
    uint8_t queen;
    uint8_t terminator; /* the byte after the hole */
    uint8_t digits;     /* of a figure, if that is fixed */
    int8_t increment;
    uint32_t count; /* a counter's latest value */
};

/* Numbers with even gaps. Those of a board with a queen in each column always have one length. */
struct run_of_numbers {
    numbers_kernel *convert; /* NULL if the template has no HOLE_RUN */
    struct gap gap;
    size_t length;
    uint64_t lines;
    uint32_t *values; /* where a match leaves them */
};

struct board_template {
    bool is_learned, has_counter;
    size_t n;                  /* N digits are no figure */
    size_t longest;            /* that its text can be */
    bool has_rows;             /* else queen i is on row i */
    struct choices choices[2]; /* by hole */
    struct step steps[MOST_STEPS + 1];
    struct pattern numbers; /* its n is 0 unless the only holes are evenly parted numbers */
    struct run_of_numbers run;
    uint8_t base; /* of the pattern or the run */
    uint8_t text[LONGEST_CYCLE + sizeof(uint64_t)];
};

/* The text from after one board to after the next, and what the slow way made of it. */
struct cycle {
    const uint8_t *text;
    size_t length;
    uint64_t offset;
    const struct board *board;
    const struct slot *slots;
    size_t slot_count;
    uint64_t board_from, board_to;
    bool has_harmless_talk; /* it held nothing that other numbers could make a board of */
    bool has_risky_numbers; /* a number at a line's end could pass for a board, a row or a queen */
    struct run_of_numbers run; /* `convert`, and `values` for room, if the board is to be a run */
    int64_t counter;           /* the number that must count the boards, or NQ_UNSET */
};

/* Leaves is_learned false if the cycle cannot be a template. */
void template_learn(struct board_template *learned, const struct cycle *cycle);

/* Returns the end of the match, or NULL. `longest` bytes must be readable. A queen's column and
 * row are written CORE_LANES bytes after those of the one before. */
const uint8_t *template_match(struct board_template *learned, const uint8_t *text, uint8_t *columns,
                              uint8_t *rows);

#endif

/* What the notations of columns share. The board's n counts the numbers so far. */
#ifndef NQ_NOTATION_NUMBERS_H
#define NQ_NOTATION_NUMBERS_H

#include "notation/notation.h"
#include "shape/columns.h"

struct numbers_read {
    struct site *site;
    struct find *find;
    int64_t junk; /* items that are no whole number or placeholder */
    int64_t holes;
    int64_t truths; /* true and false, which only a grid on one line may hold */
    struct place first_truth;
    bool has_quoted_digits; /* "1302" */
};

struct numbers_read numbers_begin(struct site *site, struct find *find, struct place place);

/* Adds an item that stands for `value`, which may be NULL. Anything but a number is damage. */
void numbers_add(struct numbers_read *read, struct item item, const struct token *value);

/* Whether the numbers are too many for the window, and clean enough to be taken for a board. */
bool numbers_overflow(const struct numbers_read *read, const struct token *token);

/* Adds a number that is a whole item. In a large board, it slides the window and also takes what
 * follows with such gaps. Returns the token that stands for the last number added. */
const struct token *numbers_add_token(struct numbers_read *read, const struct token *token,
                                      struct gap gap);

/* As the columns of "Solutions by size: 1 0 0 2 10 4 40 92". */
bool are_solution_counts(const struct board *board);

/* How many lie off the board, or are junk. */
int64_t numbers_off_board(const struct numbers_read *read);

/* Fills in the measures that all columns have. */
struct measures *numbers_measure(const struct numbers_read *read);

/* Makes them columns, or a grid if they are its N x N cells on one line. */
void numbers_finish(struct numbers_read *read);

/* If several of a line's `count` queens are off its board, or -n asks for more, but they fit a board
 * that goes on through the lines below, returns the end of those; else the find's. A queen takes
 * `each` numbers. If those lines outrun the window, that is damage. */
const struct token *end_of_wrapped(struct site *site, struct find *find, int64_t count, int64_t off,
                                   int64_t each);

/* 4 to 10 digits, of which none is too large and hardly any repeats: 15863724. */
bool looks_like_digit_run(const struct token *token);

#endif

/* What this input's boards look like. */
#ifndef NQ_CLASSIFY_LIKENESS_H
#define NQ_CLASSIFY_LIKENESS_H

#include "find/finder.h"

enum { MOST_CAPTIONS = 8, MOST_SIGNS = 12 };

/* A hash of the words and signs of some tokens, whatever their numbers are. It is 0 for none. */
typedef uint64_t form;

form form_with(form before, const struct token *token);
form form_of_tokens(const struct token *first, const struct token *end);

struct likeness {
    const struct notation *notation; /* NULL until a board has been learned */
    nq_format format;
    int64_t n, largest_n;
    int64_t numbers_per_queen;
    form captions[MOST_CAPTIONS];        /* what stands before a board on its line */
    char signs[MOST_SIGNS][SYMBOL_SIZE]; /* a board's words, brackets and signs; or its cells */
    size_t caption_count, sign_count, boards;
    bool has_cells, has_brackets, has_words;
    bool is_spaced;  /* its cells stand apart */
    bool has_prefix; /* its caption leads each of its lines, and so may lead any line */
};

/* The find is whole, and the board is its own. */
void likeness_learn(struct likeness *likeness, const struct piece *piece,
                    const struct board *board);

/* The symbol's index among the signs, or their count. */
size_t likeness_find(const struct likeness *likeness, const struct symbol *symbol);
bool likeness_has_sign(const struct likeness *likeness, const struct token *token);
bool likeness_has_cell(const struct likeness *likeness, const char *symbol);

/* Whether a board, or a row of one, is written as one number. */
bool likeness_packs_digits(const struct likeness *likeness);

/* No caption at all is usual too. */
bool is_usual_caption(const struct likeness *likeness, form caption);

/* Whether a word such as "solution" stands before the find, or in a piece with none. */
bool is_called_a_board(const struct piece *piece);

#endif

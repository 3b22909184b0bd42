/* Finds how a program takes its board, by trying each way on a few samples. */
#ifndef NQ_GRADER_CHOICE_H
#define NQ_GRADER_CHOICE_H

#include "ways.h"

/* What a program did with the samples, when they came in one way. */
struct trial {
    struct way way;
    int runs, right, answers, endings; /* endings: runs that neither crashed nor hung */
    int exact_reads;
    int answers_to_each; /* runs with an answer for each of the file's boards */
    bool said_yes, said_no, hangs;
    bool has_own_words; /* it prints something that follows the board, other than True and False */
    bool has_gone_wrong;
    struct answer_counts fewest;
    size_t fewest_words, most_words; /* of both kinds together */
    char first_line[sizeof((struct attempt *)NULL)->last_line];
};

struct choice {
    const struct exam *exam;
    struct ways ways;
    size_t index; /* of the way in hand */
    bool is_among_functions, is_without_banner;
    struct trial trial, best;
    struct test_case sample; /* to be run next, in the trial's way */
};

/* Of the ways that were found, takes those that the exam allows. Both return whether a sample is
 * wanted. Once none is, the best trial has the way, unless there are no ways. */
bool choice_begin(struct choice *choice, const struct exam *exam, const struct ways *found);
bool choice_take(struct choice *choice, const struct attempt *attempt);

#endif

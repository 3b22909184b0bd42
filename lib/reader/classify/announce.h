/* What the talk says of the boards to come: their size, and that one is next. Both bind. */
#ifndef NQ_CLASSIFY_ANNOUNCE_H
#define NQ_CLASSIFY_ANNOUNCE_H

#include "classify/likeness.h"
#include "classify/series.h"

struct announcements {
    uint64_t sizes;     /* a bit for each size below 64 that has been stated */
    int64_t last_size;  /* of 4 or more, or 0 */
    struct place place; /* of that */
    uint64_t mentioned; /* a bit for any number below 64 since the last board */

    /* The line that stood above the first board, if it was like "Solution 1:". */
    form heading, last_line;
    int64_t first_number; /* in that heading, or NQ_UNSET */
    struct place owed;    /* of a heading that has had no board yet; else its line is 0 */
};

/* Takes note of talk. */
void note_sizes(struct announcements *announced, const struct token *first, const struct token *end,
                int64_t last_n);
void note_heading(struct announcements *announced, const struct piece *line, uint64_t boards,
                  struct failure *fault);

/* Talk may name a new size in any words. The 5 of the fifth board's "Solution 5" does not. */
static inline bool is_mentioned(const struct announcements *announced, int64_t n, uint64_t boards)
{
    return n < 64 && (announced->mentioned >> n & 1) && (uint64_t)n != boards + 1;
}

/* The first is for each board, and the second for the end of the input. */
void check_announcements(struct announcements *announced, const struct board *board,
                         const struct series *series, const struct context *context,
                         struct failure *fault);
void check_heading(const struct announcements *announced, struct failure *fault);

#endif

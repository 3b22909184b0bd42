/* Reads more of what was just read: learns a template between boards, and takes the boards that
 * match it, updating the classifier as the slow way would have. */
#ifndef NQ_READ_REPEATER_H
#define NQ_READ_REPEATER_H

#include "classify/classifier.h"
#include "repeat/batch.h"

/* How things stand between two boards. */
struct boundary {
    struct position position;
    uint64_t boards, skipped_lines; /* no boards if something is still unsettled */
    int64_t lone_counter, line_counter;
    int64_t state[17]; /* all else that the next board's reading depends on */
};

/* Large, and so allocated only for an input of several boards. */
struct template_buffers {
    struct board_template learned;
    struct batch batch;
};

struct repeater {
    bool is_off;
    struct boundary last;          /* its `boards` is 0 if there is none */
    struct slot slots[MOST_SLOTS]; /* of the board last taken */
    size_t slot_count;
    uint64_t board_from, board_to;

    struct vector buffers;
    struct boundary before, after; /* the cycle that the template was learned from */
    nq_result result;              /* of that cycle's board */
    uint64_t excess;               /* the bytes of its last line, less its characters */
    uint64_t misses;               /* boards read the slow way since the last match */

    bool is_running;    /* the text's cursor is at a boundary, and no tokens are lexed */
    bool may_pass;      /* a board of this template has been found valid the long way */
    size_t most;        /* boards to try at once */
    size_t next, count; /* lanes */
    uint64_t line;      /* at which the batch starts */
};

static inline struct template_buffers *buffers_of(const struct repeater *repeater)
{
    return repeater->buffers.items;
}

/* Call it when a piece has been taken for a board. */
void repeater_note_board(struct repeater *repeater, const struct piece *piece,
                         const struct site *site);

/* Call it when that board is settled. If boards that follow match, the finder is moved on. */
void repeater_start(struct repeater *repeater, struct finder *finder, struct classifier *classifier,
                    const struct board *board);

/* Whether a matched board is waiting, after trying for more if none is. */
bool repeater_is_ready(struct repeater *repeater, struct finder *finder,
                       struct classifier *classifier);

/* The line on which a lane's board starts. */
uint64_t repeater_line(const struct repeater *repeater, size_t lane);

/* Copies the next board out, to be judged like any other. */
bool repeater_take(struct repeater *repeater, struct classifier *classifier, struct board *board,
                   struct memory *memory);

/* Counts in that many boards without copying them. */
void repeater_pass(struct repeater *repeater, struct classifier *classifier, size_t boards);

#endif

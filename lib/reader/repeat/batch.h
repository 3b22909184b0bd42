/* Up to CORE_LANES boards that match a template, side by side as the core takes them. */
#ifndef NQ_REPEAT_BATCH_H
#define NQ_REPEAT_BATCH_H

#include "repeat/template.h"

enum { LANE_BYTES = (SLOTTED_MAX_N + SCAN_TRANSPOSE_ROWS) * CORE_LANES };

/* Boards too large for the core's lanes lie one after another in a batch's numbers. */
enum { BATCH_NUMBERS = 8 * CORE_LANES * CORE_LANE_MAX_N, LONGEST_RUN = BATCH_NUMBERS / 4 };

struct batch {
    size_t count;
    size_t length;   /* of their text */
    bool needs_text; /* it stopped only for lack of it */
    bool is_full;
    uint8_t lanes[LANE_BYTES];                     /* their columns, by row */
    int8_t correct[CORE_LANES];                    /* as the core says */
    uint8_t columns[LANE_BYTES], rows[LANE_BYTES]; /* as written, if the template has rows */
    uint32_t numbers[BATCH_NUMBERS + 1 + SCAN_SLACK];
};

/* Matches at most `most` boards, and leaves the last of them out: that it follows shows that the
 * slow way would end the one before it where the template does. Only boards with a queen in
 * each row and column match, since how the slow way reads others depends on their numbers. */
void batch_fill(struct batch *batch, struct board_template *learned, const uint8_t *text,
                size_t length, size_t most, const struct kernel *kernel);

/* Adds the queens of one lane to a board that has none, in the order that they were written. */
void batch_copy_lane(const struct batch *batch, const struct board_template *learned, size_t lane,
                     struct board *board, struct memory *memory);

#endif

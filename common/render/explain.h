/* The explanation for a terminal: how the board was read, why it fails, and a drawing. */
#ifndef NQ_RENDER_EXPLAIN_H
#define NQ_RENDER_EXPLAIN_H

#include "draft.h"
#include "picture.h"

struct terminal {
    bool has_colour;
    bool is_ascii; /* the drawing always is; this is for the user's symbols */
};

void explain_reading(struct draft *out, const nq_result *result, struct terminal terminal);
void explain_verdict(struct draft *out, const struct picture *picture, struct terminal terminal);

/* Its two parts. The drawing comes after a blank line, unless there is nothing to show. */
void explain_reason(struct draft *out, const struct picture *picture);
void explain_drawing(struct draft *out, const struct picture *picture, bool has_colour);

#endif

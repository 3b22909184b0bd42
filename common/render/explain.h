/* The explanation for a terminal: how the board was read, why it fails, and a drawing. */
#ifndef NQ_RENDER_EXPLAIN_H
#define NQ_RENDER_EXPLAIN_H

#include "picture.h"
#include "strbuf.h"

struct terminal {
    bool has_colour;
    bool is_ascii; /* the drawing always is; this is for the user's symbols */
};

void explain_reading(struct strbuf *out, const nq_result *result, struct terminal terminal);
void explain_verdict(struct strbuf *out, const struct picture *picture, struct terminal terminal);

/* Its two parts. The drawing comes after a blank line, unless there is nothing to show. */
void explain_reason(struct strbuf *out, const struct picture *picture);
void explain_drawing(struct strbuf *out, const struct picture *picture, bool has_colour);

#endif

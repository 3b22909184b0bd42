#ifndef NQ_RENDER_SVG_H
#define NQ_RENDER_SVG_H

#include "picture.h"
#include "strbuf.h"

/* A small board whole; a large one as a map, beside the squares at fault. */
void svg_picture(struct strbuf *out, const struct picture *picture);

struct attacks {
    struct square_pair {
        nq_square a, b;
    } * list;
    size_t count;
};

/* Marks all of these, and not only the attack that the result names. */
void svg_with_attacks(struct strbuf *out, const struct picture *picture, struct attacks attacks);

#endif

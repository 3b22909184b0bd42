#ifndef NQ_RENDER_SVG_H
#define NQ_RENDER_SVG_H

#include "draft.h"
#include "picture.h"

/* A small board whole; a large one as a map, beside the squares at fault. */
void svg_picture(struct draft *out, const struct picture *picture);

#endif

/* The layouts in which a program may expect its board on standard input. */
#ifndef NQ_GRADER_LAYOUTS_H
#define NQ_GRADER_LAYOUTS_H

#include "ways.h"

/* One of the styles of --to, in the exam's symbols. */
struct way way_of_style(const struct exam *exam, enum style style);

/* Adds all that are no such style. */
void add_other_layouts(const struct exam *exam, struct ways *ways);

#endif

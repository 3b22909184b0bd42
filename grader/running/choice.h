/* Finds how a program takes its board, by trying each way on a few samples. */
#ifndef NQ_GRADER_CHOICE_H
#define NQ_GRADER_CHOICE_H

#include "sitting.h"

/* Sets the report's way, and *hangs if no sample was finished in time. Returns false if a sample
 * could not be run. */
bool choose_way(const struct sitting *sitting, const struct ways *ways, bool *hangs);

#endif

/* Chooses the input's notation: the strongest within 64 KiB of the first board. */
#ifndef NQ_CLASSIFY_SURVEY_H
#define NQ_CLASSIFY_SURVEY_H

#include "classify/classifier.h"

enum { SURVEY_BYTES = 64 << 10 };

/* The piece holds the first board. If `looks_ahead`, the finder moves on, and must be put back. */
void survey(struct finder *finder, struct piece *piece, bool looks_ahead,
            struct chosen_notation *choice);

#endif

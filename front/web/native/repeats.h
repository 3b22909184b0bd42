/* Leads to a board that came before. It goes by a hash, and no verdict hangs on it. */
#ifndef NQ_WEB_REPEATS_H
#define NQ_WEB_REPEATS_H

#include "nqcheck.h"

struct repeat {
    uint64_t board, original; /* ordinals; 0 if there is none */
};

/* The first from that ordinal on, or else the first, among the reader's so many boards. */
struct repeat find_repeat(nq_reader *reader, size_t boards, uint64_t from);

#endif

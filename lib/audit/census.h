/* Counts the distinct boards among correct ones of one size.
 *
 * Most solvers print their boards in order, and a repeat is then next to its original. So at
 * first only the last key is kept. If a board is out of order, the audit reads its files again
 * and keeps every key. It does that from the start for a pipe, which cannot be read twice. */
#ifndef NQ_AUDIT_CENSUS_H
#define NQ_AUDIT_CENSUS_H

#include "audit/keyset.h"

/* A board's tag is its line within the whole set. */
struct repeat {
    uint32_t tag, first_tag;
};

struct census {
    size_t n, words;
    bool up_to_symmetry;
    bool keeps_keys; /* if not, the boards must come sorted, up or down */
    bool is_unsorted;
    int direction;
    bool has_previous;
    uint32_t previous_tag;
    struct vector keys;    /* this board's, then the one before */
    struct vector scratch; /* uint32_t */
    struct keyset set;

    int64_t repeats;
    struct repeat first_repeats[NQ_EXAMPLES];
};

bool census_init(struct census *census, size_t n, uint32_t audit_flags, bool keeps_keys,
                 struct memory *memory);
void census_free(struct census *census);

/* These return false after a failure, and once is_unsorted is set. Rows may be NULL. */
bool census_add(struct census *census, const uint32_t *rows, const uint32_t *columns, uint32_t tag);
bool census_add_lanes(struct census *census, const uint8_t *lanes, size_t first, size_t end,
                      const uint32_t *tags);

bool census_finish(struct census *census);

/* Fills in the report's missing boards. The keys must have been kept. */
void census_find_missing(struct census *census, nq_audit_report *report);

#endif

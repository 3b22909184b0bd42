/* Finds repeated keys among millions.
 *
 * One large hash table would miss the cache at every key. So each key is only appended to one of
 * 256 parts, picked by the top bits of its hash, and equal keys land in the same part. At the
 * end, each part in turn is put through one small table, which fits the cache. Keys are always
 * compared whole, so a clash of hashes is harmless. */
#ifndef NQ_AUDIT_KEYSET_H
#define NQ_AUDIT_KEYSET_H

#include "support/memory.h"

#include <string.h>

enum { KEYSET_PART_BITS = 8, KEYSET_PARTS = 1 << KEYSET_PART_BITS };

struct part {
    uint8_t *at, *end;    /* the room left in its newest block */
    struct vector blocks; /* uint8_t * */
};

struct keyset {
    size_t words;
    size_t record_size; /* a key, and a uint32_t tag if tags are kept */
    size_t block_size;
    struct part parts[KEYSET_PARTS];
    struct vector slabs; /* struct vector; blocks are cut from the newest */
    size_t slab_used;
    struct memory *memory;
};

void keyset_init(struct keyset *set, size_t words, bool keeps_tags, struct memory *memory);
void keyset_free(struct keyset *set);
bool keyset_extend(struct keyset *set, struct part *part);

static inline uint64_t keyset_hash(const void *key, size_t words)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++) {
        uint64_t word = 0;
        memcpy(&word, (const uint8_t *)key + i * sizeof word, sizeof word);
        hash = (hash ^ word ^ word >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return hash;
}

/* `words` repeats set->words, so that a constant can be folded. */
static inline bool keyset_add(struct keyset *set, const uint64_t *key, size_t words, uint32_t tag)
{
    struct part *part = &set->parts[keyset_hash(key, words) >> (64 - KEYSET_PART_BITS)];
    if (part->at == part->end && !keyset_extend(set, part))
        return false;
    uint8_t *record = part->at;
    size_t record_size = set->record_size;
    part->at = record + record_size;
    memcpy(record, key, words * sizeof *key);
    if (record_size > words * sizeof *key)
        memcpy(record + words * sizeof *key, &tag, sizeof tag);
    return true;
}

typedef void repeat_fn(void *context, uint32_t tag, uint32_t first_tag);

/* Calls back for each key that was added before. */
bool keyset_find_repeats(struct keyset *set, repeat_fn *report, void *context);

/* Slow: it goes through a whole part. */
bool keyset_holds(const struct keyset *set, const uint64_t *key);

#endif

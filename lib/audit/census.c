#include "audit/census.h"

#include "audit/key.h"
#include "core/lanes.h"
#include "generate/generate.h"

bool census_init(struct census *census, size_t n, uint32_t audit_flags, bool keeps_keys,
                 struct memory *memory)
{
    *census = (struct census){.n = n,
                              .words = key_words(n),
                              .up_to_symmetry = (audit_flags & NQ_AUDIT_FUNDAMENTAL) != 0,
                              .keeps_keys = keeps_keys};
    keyset_init(&census->set, census->words, (audit_flags & NQ_AUDIT_EXAMPLES) != 0, memory);
    return vector_zeroed(memory, &census->keys, 2 * (uint64_t)census->words, sizeof(uint64_t)) &&
           vector_zeroed(memory, &census->scratch, 3 * (uint64_t)n, sizeof(uint32_t));
}

void census_free(struct census *census)
{
    if (census->set.memory == NULL)
        return;
    vector_free(census->set.memory, &census->keys);
    vector_free(census->set.memory, &census->scratch);
    keyset_free(&census->set);
}

/* Keeps the earliest few, in order. */
static void note_repeat(void *context, uint32_t tag, uint32_t first_tag)
{
    struct census *census = context;
    size_t at = census->repeats < NQ_EXAMPLES ? (size_t)census->repeats : NQ_EXAMPLES;
    census->repeats++;
    for (; at > 0 && census->first_repeats[at - 1].tag > tag; at--)
        if (at < NQ_EXAMPLES)
            census->first_repeats[at] = census->first_repeats[at - 1];
    if (at < NQ_EXAMPLES)
        census->first_repeats[at] = (struct repeat){tag, first_tag};
}

static inline bool add_key(struct census *census, const uint64_t *key, size_t words, uint32_t tag)
{
    if (census->keeps_keys)
        return keyset_add(&census->set, key, words, tag);
    uint64_t *previous = (uint64_t *)census->keys.items + words;
    int order = census->has_previous ? key_compare(key, previous, words) : 0;
    if (order == 0 && census->has_previous) {
        note_repeat(census, tag, census->previous_tag);
        return true;
    }
    census->is_unsorted = order * census->direction < 0;
    census->direction = order;
    census->has_previous = true;
    census->previous_tag = tag;
    memcpy(previous, key, words * sizeof *key);
    return !census->is_unsorted;
}

static const uint64_t *key_for(struct census *census, const uint32_t *columns)
{
    if (census->up_to_symmetry)
        columns = first_image(columns, census->n, (uint32_t *)census->scratch.items + census->n);
    key_of(columns, census->n, census->keys.items);
    return census->keys.items;
}

bool census_add(struct census *census, const uint32_t *rows, const uint32_t *columns, uint32_t tag)
{
    uint32_t *by_row = census->scratch.items;
    for (size_t i = 0; rows != NULL && i < census->n; i++)
        by_row[rows[i]] = columns[i];
    return add_key(census, key_for(census, rows != NULL ? by_row : columns), census->words, tag);
}

bool census_add_lanes(struct census *census, const uint8_t *lanes, size_t first, size_t end,
                      const uint32_t *tags)
{
    bool goes_on = true;
    if (census->n <= KEY_LANES_MAX_N && !census->up_to_symmetry) {
        uint64_t keys[CORE_LANES];
        keys_of_lanes(lanes, census->n, keys);
        for (size_t lane = first; lane < end && goes_on; lane++)
            goes_on = add_key(census, &keys[lane], 1, tags[lane]);
        return goes_on;
    }
    for (size_t lane = first; lane < end && goes_on; lane++) {
        uint32_t columns[CORE_LANE_MAX_N];
        for (size_t row = 0; row < census->n; row++)
            columns[row] = lanes[row * CORE_LANES + lane];
        goes_on = census_add(census, NULL, columns, tags[lane]);
    }
    return goes_on;
}

bool census_finish(struct census *census)
{
    return keyset_find_repeats(&census->set, note_repeat, census);
}

struct missing_search {
    struct census *census;
    nq_audit_report *report;
};

static int note_if_missing(void *context, size_t first_row, const uint32_t *columns, size_t n)
{
    (void)first_row;
    struct census *census = ((struct missing_search *)context)->census;
    nq_audit_report *report = ((struct missing_search *)context)->report;
    bool stands_for_class =
        !census->up_to_symmetry ||
        memcmp(columns, first_image(columns, n, census->scratch.items), n * sizeof *columns) == 0;
    if (stands_for_class && !keyset_holds(&census->set, key_for(census, columns))) {
        for (size_t row = 0; row < n; row++)
            report->missing_columns[report->missing_examples][row] = (uint8_t)columns[row];
        report->missing_examples++;
    }
    return report->missing_examples == NQ_EXAMPLES;
}

void census_find_missing(struct census *census, nq_audit_report *report)
{
    struct missing_search search = {census, report};
    enumerate_solutions((uint32_t)census->n, NULL, (struct sink){note_if_missing, &search});
}

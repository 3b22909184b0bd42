/* What the page's calls share. Each returns text that the caller frees; src/native.ts has the types. */
#ifndef NQ_WEB_BRIDGE_H
#define NQ_WEB_BRIDGE_H

#include "escape.h"
#include "marking/report.h"

#include <stdlib.h>

/* The linker exports the visible ones. */
#define EXPORTED(name) __attribute__((visibility("default"))) page_##name

/* Writes ,"key":"text" */
static inline void put_field(struct strbuf *out, const char *key, const char *text)
{
    put_format(out, ",\"%s\":", key);
    put_json_string(out, text);
}

/* The same for a strbuf, which it closes and frees. */
static inline void put_strbuf(struct strbuf *out, const char *key, struct strbuf *strbuf)
{
    put_field(out, key, strbuf_close(strbuf));
    free(strbuf->text);
}

/* All that the page shows of the board that the reader last yielded, and of a graded answer. */
void put_view(struct strbuf *out, const nq_reader *reader, const nq_result *result,
              const nq_options *options);
void put_result(struct strbuf *out, const struct report *report);

struct repeat {
    uint64_t board, original; /* ordinals; 0 if there is none */
};

/* The first from that ordinal on, or else the first, among the reader's so many boards. */
struct repeat find_repeat(nq_reader *reader, size_t boards, uint64_t from);

#endif

/* What the page's calls share. Each returns text that the caller frees; src/native.ts has the types. */
#ifndef NQ_WEB_BRIDGE_H
#define NQ_WEB_BRIDGE_H

#include "escape.h"
#include "strbuf.h"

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

#endif

/* What the page's calls share. Each returns text that the caller frees; src/native.ts has the types. */
#ifndef NQ_WEB_BRIDGE_H
#define NQ_WEB_BRIDGE_H

#include "draft.h"
#include "escape.h"

#include <stdlib.h>

/* The linker exports the visible ones. */
#define EXPORTED(name) __attribute__((visibility("default"))) page_##name

/* Writes ,"key":"text" */
static inline void put_field(struct draft *out, const char *key, const char *text)
{
    put_format(out, ",\"%s\":", key);
    put_json_string(out, text);
}

/* The same for a draft, which it closes and frees. */
static inline void put_draft(struct draft *out, const char *key, struct draft *draft)
{
    put_field(out, key, draft_close(draft));
    free(draft->text);
}

#endif

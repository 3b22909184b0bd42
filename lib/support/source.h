/* Where bytes come from: memory, a descriptor or a callback. */
#ifndef NQ_SUPPORT_SOURCE_H
#define NQ_SUPPORT_SOURCE_H

#include "support/context.h"

/* The system copies a third faster between addresses that are aligned alike within this. */
enum { CACHE_LINE = 64 };

struct source {
    enum { SOURCE_MEMORY, SOURCE_FILE, SOURCE_PIPE, SOURCE_CALLBACK } kind;
    const uint8_t *memory;
    size_t length;
    int descriptor;
    nq_read_fn read;
    void *read_context;
    uint64_t bytes_read;
    bool has_ended;
    int waited_ms; /* for a pipe, since its last pause */

    /* What was read ahead. It is kept only where the source cannot be rewound. */
    struct vector backlog;
    size_t given_out;
    bool is_backlog_dropped; /* for its length; the start of the input is then gone */
};

struct source source_from_descriptor(int descriptor);

/* Returns 0 at the end of input, and after a failure. */
size_t source_read(struct source *source, struct context *context, uint8_t *buffer, size_t size);

/* A good size to read into a buffer that now has that many bytes. */
size_t source_read_size(uint64_t offset, size_t buffer_bytes, struct memory *memory);

/* Returns the next bytes, which stay until the next call. source_read() will give them out again
 * after source_go_back(). */
const uint8_t *source_read_ahead(struct source *source, struct context *context, size_t *length);
bool source_backlog_is_full(const struct source *source, struct memory *memory);
void source_go_back(struct source *source, struct context *context);

/* Once the backlog is dropped: makes it that text, and then the rest of the last chunk. */
void source_restart_with(struct source *source, struct context *context, const char *text,
                         const uint8_t *rest, size_t length);

/* Whether a read would return at once. */
bool source_is_ready(const struct source *source);

/* Waits a moment for a pipe's writer, and says whether that was in vain. */
bool source_has_paused(struct source *source, const struct context *context);

bool source_can_rewind(const struct source *source);
bool source_rewind(struct source *source, struct context *context);

#endif

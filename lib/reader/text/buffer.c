/* The text's buffer: refilling, keeping and pauses. */
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_SHOWN = 1 << 20,
    HISTORY = 256,         /* kept behind the cursor, for fast paths to compare with */
    WORTH_A_KERNEL = 16384 /* asking what the processor can do costs more than less text does */
};

static const uint8_t nothing[SCAN_PADDING + 1];

void text_init(struct text *text, struct source source, struct context *context)
{
    *text = (struct text){.at = nothing,
                          .end = nothing,
                          .line = 1,
                          .held_offset = NO_OFFSET,
                          .shown_from = NO_OFFSET,
                          .kept_from = NO_OFFSET,
                          .kernel = &kernel_portable,
                          .source = source,
                          .context = context};
    const char *name = getenv("NQCHECK_KERNEL");
    text->is_kernel_chosen = name != NULL && *name != '\0';
    const struct kernel *named = text->is_kernel_chosen ? kernel_choose(name) : text->kernel;
    if (named != NULL)
        text->kernel = named;
    else
        fail(&context->failure, NQ_BAD_ARGUMENT, NOWHERE,
             "NQCHECK_KERNEL is %s, which this machine cannot run; there are portable, avx2, "
             "avx512 and neon",
             echo(name).text);
}

void text_init_in_place(struct text *text, const uint8_t *bytes, size_t length,
                        struct context *context)
{
    *text = (struct text){.at = bytes,
                          .end = bytes + length,
                          .end_offset = length,
                          .line = 1,
                          .ended = true,
                          .kernel = &kernel_portable,
                          .context = context};
}

void text_free(struct text *text)
{
    vector_free(&text->context->memory, &text->buffer);
    vector_free(&text->context->memory, &text->source.backlog);
    text->at = text->end = nothing;
}

static bool has_paused(struct text *text)
{
    text->is_paused = !text->must_wait && text_is_kept(text) && !source_is_ready(&text->source) &&
                      source_has_paused(&text->source, text->context);
    return text->is_paused;
}

/* Drops the text before `keep`, and returns room for `size` more bytes after the rest. */
static uint8_t *make_room(struct text *text, uint64_t keep, size_t size)
{
    struct vector *buffer = &text->buffer;
    size_t kept = (size_t)(text->end_offset - keep) + HISTORY;
    kept = kept < buffer->count ? kept : buffer->count;
    size_t from = buffer->count == 0 ? 0 : (size_t)(text->end - (uint8_t *)buffer->items) - kept;
    buffer->count = kept;
    if (vector_room(&text->context->memory, buffer, CACHE_LINE + size + sizeof nothing, 1) == NULL)
        return NULL;
    uint8_t *start = buffer->items;
    uint8_t *to = start + (text->end_offset - kept - (uintptr_t)start) % CACHE_LINE;
    if (to != start + from)
        memmove(to, start + from, kept);
    return to + kept;
}

static bool refill(struct text *text)
{
    if (text->ended || text->is_paused || failed(text->context) || has_paused(text))
        return false;
    uint64_t offset = text_offset(text);
    text->kept_from = text_is_kept(text) ? text->kept_from : NO_OFFSET;
    uint64_t keep = text->kept_from < text->held_offset ? text->kept_from : text->held_offset;
    keep = keep < offset ? keep : offset;
    if (text->shown_from < keep && offset - text->shown_from < LONGEST_SHOWN)
        keep = text->shown_from;
    size_t size = source_read_size(text->end_offset, text->buffer.bytes, &text->context->memory);
    uint8_t *room = make_room(text, keep, size);
    if (room == NULL)
        return false;
    size_t count = decode_read(text, room, size);
    memset(room + count, 0, sizeof nothing);
    text->buffer.count += count;
    text->end = room + count;
    text->end_offset += count;
    text->at = text->end - (text->end_offset - offset);
    text->ended = count == 0;
    text->must_wait = false;
    if (!text->is_kernel_chosen && text->end_offset >= WORTH_A_KERNEL) {
        text->kernel = kernel_choose(NULL);
        text->is_kernel_chosen = true;
    }
    return count > 0;
}

bool text_fill(struct text *text, size_t count)
{
    while ((size_t)(text->end - text->at) < count)
        if (!refill(text))
            return false;
    return true;
}

bool text_top_up(struct text *text)
{
    return source_is_ready(&text->source) && refill(text);
}

const uint8_t *text_bytes_at(const struct text *text, uint64_t offset)
{
    uint64_t back = text->end_offset - offset;
    return back <= text->buffer.count ? text->end - back : NULL;
}

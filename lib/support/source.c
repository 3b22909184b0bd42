#include "support/source.h"

#include "support/system.h"

#include <errno.h>
#include <string.h>

enum {
    FIRST_READ = 2048,
    LARGEST_READ = 128 << 10, /* stays in the L2 cache */
    LARGEST_BACKLOG = 1 << 20,
    PAUSE_MS = 200,
    TRICKLE_MS = 1000 /* shorter waits that add up to this count as a pause */
};

struct source source_from_descriptor(int descriptor)
{
    return (struct source){.kind = system_is_file(descriptor) ? SOURCE_FILE : SOURCE_PIPE,
                           .descriptor = descriptor};
}

static ptrdiff_t read_once(struct source *source, uint8_t *buffer, size_t size)
{
    if (source->kind == SOURCE_CALLBACK)
        return source->read(source->read_context, buffer, size);
    if (source->kind != SOURCE_MEMORY)
        return system_read(source->descriptor, buffer, size);
    size_t left = source->length - (size_t)source->bytes_read;
    size_t count = left < size ? left : size;
    if (count > 0)
        memcpy(buffer, source->memory + source->bytes_read, count);
    return (ptrdiff_t)count;
}

static bool fail_by_errno(struct context *context)
{
    char reason[128] = "unknown error";
    system_name_error(errno, reason, sizeof reason);
    return fail(&context->failure, NQ_READ_FAILED, NOWHERE, "cannot read: %s", reason);
}

static void announce_read(const struct source *source, const nq_options *options)
{
    if (options->before_read != NULL)
        options->before_read(options->context, source->bytes_read);
}

static size_t read_new(struct source *source, struct context *context, uint8_t *buffer, size_t size)
{
    /* A terminal would wait for a second Ctrl-D. */
    if (source->has_ended)
        return 0;
    announce_read(source, &context->options);
    for (;;) {
        errno = EIO;
        ptrdiff_t count = read_once(source, buffer, size);
        if (count >= 0 && (size_t)count <= size) {
            source->bytes_read += (size_t)count;
            source->has_ended = count == 0;
            return (size_t)count;
        }
        if (errno == EAGAIN && source->kind == SOURCE_PIPE)
            system_poll(source->descriptor, -1);
        else if (errno != EINTR)
            return fail_by_errno(context);
    }
}

size_t source_read(struct source *source, struct context *context, uint8_t *buffer, size_t size)
{
    size_t count = source->backlog.count - source->given_out;
    if (count == 0)
        return read_new(source, context, buffer, size);
    count = count < size ? count : size;
    memcpy(buffer, (uint8_t *)source->backlog.items + source->given_out, count);
    source->given_out += count;
    if (source->given_out == source->backlog.count) {
        vector_free(&context->memory, &source->backlog);
        source->given_out = 0;
    }
    return count;
}

/* Reads grow with the input, so that a small board touches little memory. */
size_t source_read_size(uint64_t offset, size_t buffer_bytes, struct memory *memory)
{
    size_t size = offset < LARGEST_READ ? (size_t)offset : LARGEST_READ;
    while (size > FIRST_READ && size > buffer_bytes / 2 &&
           !memory_allows(memory, 8 * (uint64_t)size))
        size /= 2;
    return size > FIRST_READ ? size : FIRST_READ;
}

static bool keeps_backlog(const struct source *source)
{
    return !source_can_rewind(source) && !source->is_backlog_dropped;
}

const uint8_t *source_read_ahead(struct source *source, struct context *context, size_t *length)
{
    struct vector *backlog = &source->backlog;
    bool keeps = keeps_backlog(source);
    if (!keeps)
        backlog->count = source->given_out = 0;
    size_t size =
        source_read_size(source->bytes_read, keeps ? 0 : backlog->bytes, &context->memory);
    uint8_t *room = vector_room(&context->memory, backlog, CACHE_LINE + size, 1);
    if (room == NULL)
        return NULL;
    room += keeps ? 0 : (source->bytes_read - (uintptr_t)room) % CACHE_LINE;
    *length = read_new(source, context, room, size);
    backlog->count += keeps ? *length : 0;
    return room;
}

bool source_backlog_is_full(const struct source *source, struct memory *memory)
{
    size_t count = source->backlog.count;
    return keeps_backlog(source) &&
           (count >= LARGEST_BACKLOG || !memory_allows(memory, 8 * (uint64_t)count));
}

void source_go_back(struct source *source, struct context *context)
{
    if (source_can_rewind(source) && source->bytes_read > 0 && !failed(context))
        source_rewind(source, context);
    if (!keeps_backlog(source))
        vector_free(&context->memory, &source->backlog);
}

void source_restart_with(struct source *source, struct context *context, const char *text,
                         const uint8_t *rest, size_t length)
{
    struct vector fresh = {0};
    size_t lead = strlen(text);
    uint8_t *bytes = vector_room(&context->memory, &fresh, lead + length + 1, 1);
    if (bytes == NULL)
        return;
    memcpy(bytes, text, lead + 1);
    memcpy(bytes + lead, rest, length);
    fresh.count = lead + length;
    vector_free(&context->memory, &source->backlog);
    source->backlog = fresh;
    source->is_backlog_dropped = false;
}

static bool has_new_within(const struct source *source, int timeout_ms)
{
    return source->kind != SOURCE_PIPE || source->has_ended ||
           system_poll(source->descriptor, timeout_ms);
}

bool source_is_ready(const struct source *source)
{
    return source->given_out < source->backlog.count || has_new_within(source, 0);
}

bool source_has_paused(struct source *source, const struct context *context)
{
    if (has_new_within(source, 0))
        return false;
    /* Lets the caller flush the verdicts so far before the wait. */
    announce_read(source, &context->options);
    int64_t start = system_now_ms();
    bool has_paused = source->waited_ms >= TRICKLE_MS || !has_new_within(source, PAUSE_MS);
    source->waited_ms = has_paused ? 0 : source->waited_ms + (int)(system_now_ms() - start);
    return has_paused;
}

bool source_can_rewind(const struct source *source)
{
    return source->kind == SOURCE_MEMORY || source->kind == SOURCE_FILE;
}

bool source_rewind(struct source *source, struct context *context)
{
    if (source->kind == SOURCE_FILE && !system_seek_back(source->descriptor, source->bytes_read))
        return fail_by_errno(context);
    source->bytes_read = 0;
    source->has_ended = false;
    return true;
}

#include "text/source.h"

#include "support/system.h"

#include <errno.h>
#include <string.h>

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
    /* The XSI strerror_r(), which fills the buffer. */
    strerror_r(errno, reason, sizeof reason);
    return fail(&context->failure, NQ_READ_FAILED, NOWHERE, "cannot read: %s", reason);
}

size_t source_read(struct source *source, struct context *context, uint8_t *buffer, size_t size)
{
    if (context->options.before_read != NULL)
        context->options.before_read(context->options.context, source->bytes_read);
    for (;;) {
        errno = EIO;
        ptrdiff_t count = read_once(source, buffer, size);
        if (count >= 0 && (size_t)count <= size) {
            source->bytes_read += (size_t)count;
            return (size_t)count;
        }
        if (errno == EAGAIN && source->kind == SOURCE_PIPE)
            system_poll(source->descriptor, -1);
        else if (errno != EINTR)
            return fail_by_errno(context);
    }
}

bool source_is_ready(const struct source *source, int timeout_ms, int *waited_ms)
{
    if (source->kind != SOURCE_PIPE)
        return true;
    int64_t start = system_now_ms();
    bool ready = system_poll(source->descriptor, timeout_ms);
    *waited_ms += (int)(system_now_ms() - start);
    return ready;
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
    return true;
}

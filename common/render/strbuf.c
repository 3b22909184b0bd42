#include "strbuf.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void exit_out_of_memory(void)
{
    enum { COULD_NOT_CHECK = 2 };
    fputs("nqcheck: out of memory\n", stderr);
    exit(COULD_NOT_CHECK);
}

void *or_exit(void *memory)
{
    if (memory == NULL)
        exit_out_of_memory();
    return memory;
}

void *allocate_or_exit(size_t count, size_t size)
{
    return or_exit(calloc(count + 1, size));
}

/* There is always a byte past the room, for the NUL. */
static char *make_room(struct strbuf *strbuf, size_t more)
{
    enum { LEAST = 250 };
    if (strbuf->text == NULL || more > strbuf->room - strbuf->length) {
        strbuf->room = 2 * strbuf->length + more + LEAST;
        strbuf->text = or_exit(realloc(strbuf->text, strbuf->room + 1));
    }
    return strbuf->text + strbuf->length;
}

struct strbuf *strbuf_open(struct strbuf *strbuf)
{
    *strbuf = (struct strbuf){0};
    return strbuf;
}

char *strbuf_close(struct strbuf *strbuf)
{
    *make_room(strbuf, 0) = '\0';
    return strbuf->text;
}

void put_bytes(struct strbuf *out, const void *bytes, size_t length)
{
    if (out->file != NULL) {
        fwrite(bytes, 1, length, out->file);
        return;
    }
    memcpy(make_room(out, length), bytes, length);
    out->length += length;
}

void put(struct strbuf *out, const char *text)
{
    put_bytes(out, text, strlen(text));
}

__attribute__((format(__printf__, 2, 0))) static void put_values(struct strbuf *out,
                                                                 const char *format, va_list values)
{
    if (out->file != NULL) {
        vfprintf(out->file, format, values);
        return;
    }
    va_list again;
    va_copy(again, values);
    char *end = make_room(out, 0);
    size_t length = (size_t)vsnprintf(end, out->room - out->length + 1, format, values);
    if (length > out->room - out->length)
        vsnprintf(make_room(out, length), length + 1, format, again);
    va_end(again);
    out->length += length;
}

void put_format(struct strbuf *out, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    put_values(out, format, values);
    va_end(values);
}

char *formatted(const char *format, ...)
{
    struct strbuf strbuf = {0};
    va_list values;
    va_start(values, format);
    put_values(&strbuf, format, values);
    va_end(values);
    return strbuf_close(&strbuf);
}

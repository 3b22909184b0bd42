/* Text that is built up in memory, or passed on to a file. Each call exits if memory runs out. */
#ifndef NQ_RENDER_STRBUF_H
#define NQ_RENDER_STRBUF_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

struct strbuf {
    FILE *file; /* if set, it gets the text, and nothing is kept */
    char *text;
    size_t length, room;
};

#define STRBUF_TO(stream) (&(struct strbuf){.file = (stream)})

/* Starts an empty one in memory, and returns it. */
struct strbuf *strbuf_open(struct strbuf *strbuf);

/* Returns the text, which is then the caller's to free. */
char *strbuf_close(struct strbuf *strbuf);

void put(struct strbuf *out, const char *text);
void put_bytes(struct strbuf *out, const void *bytes, size_t length);
__attribute__((format(__printf__, 2, 3))) void put_format(struct strbuf *out, const char *format,
                                                          ...);

static inline void put_byte(struct strbuf *out, int byte)
{
    if (out->length < out->room)
        out->text[out->length++] = (char)byte;
    else
        put_bytes(out, &(char){(char)byte}, 1);
}

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The caller frees it. */
__attribute__((format(__printf__, 1, 2))) char *formatted(const char *format, ...);

/* Returns what an allocation such as strdup() gave, unless that is NULL. */
void *or_exit(void *memory);

/* Zeroed, with room for one more. */
void *allocate_or_exit(size_t count, size_t size);
_Noreturn void exit_out_of_memory(void);

#endif

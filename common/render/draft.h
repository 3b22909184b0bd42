/* Text that is built up in memory, or passed on to a file. Each call exits if memory runs out. */
#ifndef NQ_RENDER_DRAFT_H
#define NQ_RENDER_DRAFT_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

struct draft {
    FILE *file; /* if set, it gets the text, and nothing is kept */
    char *text;
    size_t length, room;
};

#define DRAFT_TO(stream) (&(struct draft){.file = (stream)})

/* Starts an empty one in memory, and returns it. */
struct draft *draft_open(struct draft *draft);

/* Returns the text, which is then the caller's to free. */
char *draft_close(struct draft *draft);

void put(struct draft *out, const char *text);
void put_bytes(struct draft *out, const void *bytes, size_t length);
__attribute__((format(__printf__, 2, 3))) void put_format(struct draft *out, const char *format,
                                                          ...);

static inline void put_byte(struct draft *out, int byte)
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

/* Zeroed, with room for one more. */
void *allocate_or_exit(size_t count, size_t size);
_Noreturn void exit_out_of_memory(void);

#endif

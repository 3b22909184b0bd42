/* A cursor over streamed text, which can go back over what it is told to keep.
 *
 * text_peek() hides how the text was saved: every line end is '\n', every space ' ', quotes are
 * straight, bars are '|', and colour codes are not there. Fast paths read the bytes from `at` to
 * `end` themselves. After a failure the text soon seems to end. */
#ifndef NQ_TEXT_TEXT_H
#define NQ_TEXT_TEXT_H

#include "scan/scan.h"
#include "support/source.h"

#define TEXT_END 0

/* A byte that is not UTF-8 is read as this plus the byte. */
#define TEXT_RAW_BYTE 0xDC00

#define NO_OFFSET UINT64_MAX

struct mark {
    uint64_t offset, line;
    uint64_t line_start; /* the offset of column 1, were every character one byte */
};

struct decoder {
    enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } encoding;
    uint8_t held[4]; /* the start of a UTF-16 character */
    size_t held_count;
};

struct text {
    const uint8_t *at, *end; /* *end is 0, and padded for the kernels */
    uint64_t end_offset, line, line_start;
    struct vector buffer; /* its count is that of the bytes before `end` */
    bool ended;
    uint32_t retouches; /* counts what was hidden or changed that Python would not pass over */

    uint64_t held_offset; /* the start of a token that may have to be read again, or NO_OFFSET */
    uint64_t shown_from;  /* the start of a line that may have to be shown, or NO_OFFSET */
    uint64_t kept_from, kept_until; /* see text_keep() */
    bool is_paused;                 /* a pipe has paused, which looks like the end */
    bool must_wait;                 /* the next read does not take a pause for the end */

    const struct kernel *kernel;
    bool is_kernel_chosen;
    struct source source;
    struct decoder decoder;
    struct context *context;
};

void text_init(struct text *text, struct source source, struct context *context);

/* Reads `length` bytes where they are. SCAN_PADDING + 1 zeros must follow them. */
void text_init_in_place(struct text *text, const uint8_t *bytes, size_t length,
                        struct context *context);
void text_free(struct text *text);

/* Reads UTF-8 into room for at least 16 bytes. Returns 0 at the end of input, and after a failure. */
size_t decode_read(struct text *text, uint8_t *room, size_t size);

/* Buffers at least count bytes from the cursor on, if there are that many. */
bool text_fill(struct text *text, size_t count);

/* Buffers more, if that needs no wait for a pipe. */
bool text_top_up(struct text *text);

/* The byte that far past the cursor, or 0 past the end. */
static inline uint8_t text_byte_ahead(struct text *text, size_t distance)
{
    bool is_there = (size_t)(text->end - text->at) > distance || text_fill(text, distance + 1);
    return is_there ? text->at[distance] : 0;
}

uint32_t text_peek_slowly(struct text *text);
void text_advance_slowly(struct text *text);

static inline bool is_plain_byte(uint8_t byte)
{
    return (uint8_t)(byte - ' ') < 0x7F - ' ';
}

static inline uint32_t text_peek(struct text *text)
{
    return is_plain_byte(*text->at) ? *text->at : text_peek_slowly(text);
}

/* Passes the character that text_peek() has just returned. */
static inline void text_advance(struct text *text)
{
    if (is_plain_byte(*text->at))
        text->at++;
    else
        text_advance_slowly(text);
}

static inline bool text_accept(struct text *text, uint32_t character)
{
    bool found = text_peek(text) == character;
    if (found)
        text_advance(text);
    return found;
}

static inline bool ends_line(uint32_t character)
{
    return character == '\n' || character == TEXT_END;
}

static inline uint64_t text_offset(const struct text *text)
{
    return text->end_offset - (uint64_t)(text->end - text->at);
}

static inline struct mark text_mark(const struct text *text)
{
    return (struct mark){text_offset(text), text->line, text->line_start};
}

static inline struct place mark_place(struct mark mark)
{
    return (struct place){mark.line, mark.offset - mark.line_start + 1};
}

static inline struct place text_place(const struct text *text)
{
    return mark_place(text_mark(text));
}

/* The buffered bytes from an earlier offset on, or NULL if they are gone. */
const uint8_t *text_bytes_at(const struct text *text, uint64_t offset);

void text_skip_to_line_end(struct text *text);

/* Moves on over buffered ASCII that holds that many LFs and no lone CR. */
void text_jump(struct text *text, const uint8_t *to, uint64_t lines);

/* Skips further copies of the text from `since` to the cursor, and returns how many. It leaves
 * the last copy unread, because what follows that one may change its meaning. */
uint64_t text_skip_repeats(struct text *text, struct mark since);

/* Keeps the text from one offset on, for as long as the cursor is not past the other. Only that
 * long does a pipe's pause look like the end, since only then can the text be read again. */
static inline void text_keep(struct text *text, uint64_t from, uint64_t until)
{
    text->kept_from = from;
    text->kept_until = until;
}

static inline bool text_is_kept(const struct text *text)
{
    return text->kept_from != NO_OFFSET && text_offset(text) <= text->kept_until;
}

/* The mark must be in text that is kept, held or otherwise still buffered. */
static inline void text_seek(struct text *text, struct mark mark)
{
    text->at = text->end - (text->end_offset - mark.offset);
    text->line = mark.line;
    text->line_start = mark.line_start;
}

#endif

#include "cursor.h"

#include "refusal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* With the bytes of a no-break space. */
#define SPACES " \t\xC2\xA0"

char *text_for_cursor(const char *bytes, size_t length)
{
    char *text = calloc(length + 1, 1);
    for (size_t from = 0, to = 0; text != NULL && from < length; from++) {
        /* Several NULs together are damage, which must not vanish. */
        bool is_damage = bytes[from] == '\0' && from > 0 && bytes[from - 1] == '\0';
        if (bytes[from] != '\0' || is_damage)
            text[to++] = (char)(is_damage ? '?' : bytes[from]);
    }
    return text;
}

struct cursor cursor_at(const char *text)
{
    text += strspn(text, "\xEF\xBB\xBF\xFF\xFE");
    return (struct cursor){text, text, NULL};
}

static bool starts_comment(const char *at)
{
    return *at == '$' || *at == '#' || *at == '%' || (at[0] == '/' && at[1] == '/');
}

static bool is_in_word(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

char cursor_peek(struct cursor *cursor)
{
    if (cursor->fault != NULL)
        return '\0';
    while (starts_comment(cursor->at += strspn(cursor->at, SPACES "\r\n")))
        cursor->at += strcspn(cursor->at, "\r\n");
    return *cursor->at;
}

bool cursor_accept(struct cursor *cursor, const char *word)
{
    size_t length = strlen(word);
    bool is_there = cursor_peek(cursor) != '\0' && strncasecmp(cursor->at, word, length) == 0 &&
                    !(is_in_word(*word) && is_in_word(cursor->at[length]));
    cursor->at += is_there ? length : 0;
    return is_there;
}

void cursor_pass(struct cursor *cursor)
{
    char first = cursor_peek(cursor);
    cursor->at += first != '\0';
    while (is_in_word(first) && is_in_word(*cursor->at))
        cursor->at++;
}

int64_t cursor_number(struct cursor *cursor)
{
    char *end = NULL;
    cursor_demand(cursor, isdigit((unsigned char)cursor_peek(cursor)), "expected a whole number");
    if (cursor->fault != NULL)
        return 0;
    long long number = strtoll(cursor->at, &end, 10);
    cursor_demand(cursor, number <= NQ_MAX_N, "this number is past the limit on N");
    cursor->at = cursor->fault == NULL ? end : cursor->at;
    return number;
}

bool cursor_stops(const struct cursor *cursor, const char *signs)
{
    const char *next = cursor->at + strspn(cursor->at, SPACES);
    return *next == '\r' || *next == '\n' || starts_comment(next) || strchr(signs, *next) != NULL;
}

void cursor_demand(struct cursor *cursor, bool holds, const char *fault)
{
    if (!holds && cursor->fault == NULL)
        cursor->fault = fault;
}

nq_status cursor_refuse(const struct cursor *cursor, nq_error *error)
{
    uint64_t line = 1;
    uint64_t column = 1;
    for (const char *at = cursor->start; at < cursor->at; at++) {
        bool ends_line = *at == '\n' || (*at == '\r' && at[1] != '\n');
        bool continues_character = ((unsigned char)*at & 0xC0) == 0x80;
        line += ends_line;
        column = ends_line ? 1 : column + !continues_character;
    }
    return refuse_at(error, line, column, "%s", cursor->fault);
}

#include "source.h"

#include "draft.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Returns what follows the comment or string at `at`, or `at` itself if there is none. */
static const char *pass_comment_or_string(const char *at)
{
    static const char *const blocks[][2] = {{"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"/*", "*/"}};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        const char *end =
            starts_with(at, blocks[i][0]) ? strstr(at + strlen(blocks[i][0]), blocks[i][1]) : NULL;
        if (end != NULL)
            return end + strlen(blocks[i][1]);
    }
    if (*at == '#' || starts_with(at, "//"))
        return at + strcspn(at, "\r\n");
    if (*at != '"' && *at != '\'')
        return at;
    const char *end = at + 1;
    while (*end != *at && *end != '\n' && *end != '\0')
        end += *end == '\\' && end[1] != '\0' ? 2 : 1;
    return end + (*end == *at);
}

/* Returns the end of a list that holds nothing but lists and strings, or NULL. */
static const char *pass_literal(const char *at)
{
    for (size_t depth = 0; *at != '\0';) {
        const char *next = pass_comment_or_string(at);
        if (next == at && strchr("[], \t\r\n\\", *next++) == NULL)
            return NULL;
        depth += *at == '[';
        if (*at == ']' && --depth == 0)
            return next;
        at = next;
    }
    return NULL;
}

/* After the word `board`: the bracket of a list that is assigned to it, or NULL. */
static const char *find_assigned_list(const char *at)
{
    at += strspn(at, " \t");
    if (*at == ':')
        at += strcspn(at, "=#\r\n");
    if (*at != '=')
        return NULL;
    at += 1 + strspn(at + 1, " \t\r\n\\(");
    return *at == '[' ? at : NULL;
}

static bool is_name_character(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '.';
}

/* Returns the next literal from `at` on, and sets its end; or NULL. */
static const char *find_literal(const char *at, const char **end)
{
    while (*at != '\0') {
        const char *next = pass_comment_or_string(at);
        while (next == at ? is_name_character(*next)
                          : is_name_character(*at) && is_name_character(*next))
            next++;
        const char *list = next - at == sizeof "board" - 1 && starts_with(at, "board")
                               ? find_assigned_list(next)
                               : NULL;
        if (list != NULL && (*end = pass_literal(list)) != NULL)
            return list;
        at = next > at ? next : at + 1;
    }
    return NULL;
}

bool has_board_literal(const char *source)
{
    const char *end = NULL;
    return find_literal(source, &end) != NULL;
}

static const char *pass_indexes(const char *at)
{
    while (*at == '[' && strchr(at, ']') != NULL)
        at = strchr(at, ']') + 1;
    return at;
}

bool sets_board(const char *source)
{
    for (const char *at = source; (at = strstr(at, "board")) != NULL; at++) {
        const char *sign = pass_indexes(at + strlen("board"));
        sign += strspn(sign, " ");
        if (*sign == '=' && sign[1] != '=')
            return true;
    }
    return false;
}

/* As `board.append(`, `board += ` or `board[r][c] = "q"`. */
static bool adds_to_board(const char *after_name)
{
    const char *at = pass_indexes(after_name);
    const char *sign = at + strspn(at, " ");
    const char *value = sign + strspn(sign, "= ");
    return starts_with(at, ".append(") || starts_with(sign, "+=") ||
           (at > after_name && *sign == '=' && sign[1] != '=' && *value != '\0' && value[1] == 'q');
}

bool builds_board(const char *source)
{
    const char *end = NULL;
    const char *literal = find_literal(source, &end);
    if (literal == NULL || memchr(literal, 'q', (size_t)(end - literal)) != NULL)
        return false;
    for (const char *at = end; (at = strstr(at, "board")) != NULL; at++)
        if (!is_name_character(at[-1]) && adds_to_board(at + strlen("board")))
            return true;
    return false;
}

const char *pass_byte_order_mark(const char *text)
{
    return text + (starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
}

/* A byte-order mark, comments, a docstring and __future__ imports must stay first. */
static const char *pass_preamble(const char *source)
{
    const char *start = pass_byte_order_mark(source);
    for (const char *at = start; *at != '\0';) {
        bool must_lead = *at == '#' || starts_with(at, "from __future__");
        const char *next = must_lead ? at + strcspn(at, "\n") : pass_comment_or_string(at);
        if (next == at && !isspace((unsigned char)*at))
            break;
        at = next + (*next != '\0');
        start = must_lead && *next == '\n' ? at : start;
    }
    return start;
}

void write_source(struct draft *out, const char *source, size_t length,
                  const struct test_case *test)
{
    struct draft board;
    write_case(draft_open(&board), test, STYLE_JSON);
    draft_close(&board);
    const char *at = source;
    const char *end = NULL;
    if (!has_board_literal(source)) {
        at = pass_preamble(source);
        put_format(out, "%.*sboard = %s", (int)(at - source), source, board.text);
    }
    for (const char *literal = NULL; (literal = find_literal(at, &end)) != NULL; at = end) {
        put_bytes(out, at, (size_t)(literal - at));
        put_bytes(out, board.text, board.length - strlen("]\n"));
        for (; literal < end; literal++)
            if (*literal == '\n')
                put_byte(out, '\n');
        put_byte(out, ']');
    }
    put_bytes(out, at, length - (size_t)(at - source));
    free(board.text);
}

/* Follows whether the tokens stand in a list of strings or a nested list of numbers, such as [["q"]]
 * or {{0, 1}}. What starts like a comment there is one, whatever it holds. */
#include "lex/markup.h"

enum { LONGEST_LOOK = 8192, MOST_COMMENTS = 64, DEEPEST = 4 };

struct literal literal_after(struct literal literal, const struct token *token)
{
    const struct literal outside = {0, 0};
    if (is_bracket(token))
        return (struct literal){(uint8_t)(literal.depth + 1), literal.first_cell};
    if (literal.depth == 0 || token->kind == TOKEN_NEWLINE)
        return literal;
    if (token->kind == TOKEN_CLOSE)
        return --literal.depth > 0 ? literal : outside;
    /* A word ends it, since a list that was cut short never does. */
    if (literal.first_cell != 0)
        return token->is_prose ? outside : literal;
    bool is_cell = token->kind == TOKEN_STRING ||
                   (literal.depth > 1 && (is_value(token) || token_is(token, "true false")));
    return is_cell ? (struct literal){literal.depth, token->kind} : outside;
}

/* The distance to the first such byte from there on, or to the end of the look. */
static size_t find_ahead(struct text *text, size_t at, uint8_t byte, uint8_t other)
{
    while (at < LONGEST_LOOK && text_byte_ahead(text, at) != '\0') {
        size_t length = (size_t)(text->end - text->at);
        length = (length < LONGEST_LOOK ? length : LONGEST_LOOK) - at;
        const uint8_t *first = memchr(text->at + at, byte, length);
        const uint8_t *sooner =
            memchr(text->at + at, other, first != NULL ? (size_t)(first - text->at) - at : length);
        if (first != NULL || sooner != NULL)
            return (size_t)((sooner != NULL ? sooner : first) - text->at);
        at += length;
    }
    return at;
}

/* The distance past a comment that starts there, or the same distance. */
static size_t pass_comment(struct text *text, size_t at)
{
    uint8_t first = text_byte_ahead(text, at);
    uint8_t second = first == '/' ? text_byte_ahead(text, at + 1) : 0;
    if (first == '#' || second == '/')
        return find_ahead(text, at, '\n', '\r');
    if (second != '*')
        return at;
    do
        at = find_ahead(text, at + 2 - (text->at[at] == '*'), '*', '*');
    while (at < LONGEST_LOOK && text_byte_ahead(text, at) == '*' &&
           text_byte_ahead(text, at + 1) != '/');
    return at + 2;
}

/* Before the first cell, only what follows tells the header in "[ # 0 1\n [0, 1]" from the cell in
 * "[[#, Q]". */
static uint8_t first_cell_ahead(struct text *text, unsigned depth, bool is_apart)
{
    size_t at = 0;
    uint8_t last = '\0';
    int comments = 0;
    for (uint8_t byte = *text->at;
         at < LONGEST_LOOK && comments <= MOST_COMMENTS && depth <= DEEPEST;
         byte = text_byte_ahead(text, at)) {
        size_t after = pass_comment(text, at);
        if (is_quote(byte))
            return is_apart || (depth > 1 && text_byte_ahead(text, at + 2) == byte) ? TOKEN_STRING
                                                                                    : 0;
        if (after == at && !is_opener(byte) && !is_one_of(byte, " \t\f\r\n")) {
            bool starts_row = is_apart && depth > 1 && is_opener(last);
            return starts_row && (is_digit(byte) || is_one_of(lower(byte), "tf")) ? TOKEN_NUMBER
                                                                                  : 0;
        }
        depth += is_opener(byte);
        comments += after > at;
        last = byte > ' ' ? byte : last;
        at = after > at ? after : at + 1;
    }
    return 0;
}

bool at_comment_in_literal(struct text *text, struct literal literal, bool is_apart)
{
    if (literal.depth == 0 || !is_one_of(*text->at, "#/"))
        return false;
    uint8_t next = text_byte_ahead(text, 1);
    if (*text->at == '/' && !is_one_of(next, "/*"))
        return false;
    uint8_t first_cell = literal.first_cell != 0 ? literal.first_cell
                                                 : first_cell_ahead(text, literal.depth, is_apart);
    /* Among numbers, # may be the queen of [0, #], or start a vector or a set: #(0 1), #{0 1}. */
    return first_cell == TOKEN_STRING || (first_cell != 0 && !is_one_of(next, ",]({"));
}

#include "source.h"

#include <stdlib.h>

static bool is_board(const struct lexeme *name)
{
    return lexeme_is(name, "board") && !lexeme_is(name - 1, ".");
}

static const struct lexeme *pass_indexes(const struct lexeme *at)
{
    for (int depth = 0; at->kind != LEXEME_END && (depth > 0 || lexeme_is(at, "[")); at++)
        depth += lexeme_is(at, "[") - lexeme_is(at, "]");
    return at;
}

static bool assigns(const struct lexeme *sign)
{
    return lexeme_is(sign, "=") && !lexeme_is(sign + 1, "=");
}

/* The bracket of a list of lists and strings that is assigned to this name, or NULL. */
static const struct lexeme *literal_of(const struct lexeme *name)
{
    const struct lexeme *at = name + 1;
    if (lexeme_is(at, ":") && at[1].kind == LEXEME_NAME)
        at = pass_indexes(at + 2);
    if (!is_board(name) || !lexeme_is(at, "="))
        return NULL;
    for (at++; lexeme_is(at, "\\ (");)
        at++;
    const struct lexeme *end = pass_indexes(at);
    for (const struct lexeme *inner = at; inner < end; inner++)
        if (inner->kind != LEXEME_QUOTED && !lexeme_is(inner, "[ ] , \\"))
            return NULL;
    return lexeme_is(at, "[") && lexeme_is(end - 1, "]") ? at : NULL;
}

struct board_uses find_board_uses(const char *source)
{
    struct code code = code_read(pass_byte_order_mark(source), true);
    struct board_uses uses = {false, false, false};
    bool starts_empty = false;
    for (const struct lexeme *at = code.first; at < code.end; at++) {
        const struct lexeme *literal = literal_of(at);
        const struct lexeme *sign = pass_indexes(at + 1);
        if (literal != NULL && !uses.has_literal)
            starts_empty = !memchr(literal->text, 'q',
                                   (size_t)(pass_indexes(literal)[-1].text - literal->text));
        uses.has_literal |= literal != NULL;
        uses.is_set |= is_board(at) && assigns(sign);
        bool places_queen = sign > at + 1 && assigns(sign) && lexeme_is(sign + 1, "'q' \"q\"");
        uses.is_built |=
            starts_empty && is_board(at) &&
            (places_queen || (lexeme_is(sign, ". +") && lexeme_is(sign + 1, "append =")));
    }
    code_free(code);
    return uses;
}

const char *pass_byte_order_mark(const char *text)
{
    return text + (starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
}

/* The comments before the code, a docstring and __future__ imports must stay first. */
static const char *pass_preamble(const char *start, struct code code)
{
    const struct lexeme *at = code.first + (code.first->kind == LEXEME_QUOTED);
    while (lexeme_is(at, "from") && lexeme_is(at + 1, "__future__"))
        for (const char *end = at->text + strcspn(at->text, "\n"); at < code.end && at->text < end;)
            at++;
    const char *line = at < code.end ? at->text : start + strlen(start);
    while (line > start && line[-1] != '\n')
        line--;
    return line;
}

void write_source(struct strbuf *out, const struct strbuf *source, const struct test_case *test)
{
    const char *start = pass_byte_order_mark(source->text);
    struct code code = code_read(start, true);
    struct strbuf board;
    write_case(strbuf_open(&board), test, STYLE_JSON);
    strbuf_close(&board);
    const char *copied = source->text;
    for (const struct lexeme *name = code.first; name < code.end; name++) {
        const struct lexeme *literal = literal_of(name);
        if (literal == NULL)
            continue;
        put_bytes(out, copied, (size_t)(literal->text - copied));
        put_bytes(out, board.text, board.length - strlen("]\n"));
        const char *closer = pass_indexes(literal)[-1].text;
        for (copied = literal->text; copied <= closer; copied++)
            put(out, *copied == '\n' ? "\n" : "");
        put_byte(out, ']');
    }
    if (copied == source->text) {
        copied = pass_preamble(start, code);
        put_format(out, "%.*sboard = %s", (int)(copied - source->text), source->text, board.text);
    }
    put_bytes(out, copied, source->length - (size_t)(copied - source->text));
    free(board.text);
    code_free(code);
}

#include "find/assignment.h"

#include "lex/list.h"

static bool is_board_word(const struct token *token)
{
    return token->kind == TOKEN_WORD && token_is(token, "board");
}

/* Not self.board, my_board, board2 or the last word of "for row in board:". */
static bool is_variable(const struct line *line, const struct token *token)
{
    bool has_prefix = token > line->first &&
                      (has_text(token - 1, TOKEN_WORD, "in") ||
                       (!token->is_apart && (is_sign(token - 1, ".") || is_sign(token - 1, "_") ||
                                             token[-1].is_digits)));
    bool has_suffix = !token[1].is_apart && (token[1].text[0] == '_' || token[1].is_digits);
    return !has_prefix && !has_suffix;
}

static bool assigns(const struct token *token)
{
    return is_sign(token, "=") || is_sign(token, ":=");
}

/* Passes the type in "board: list[list[str]] =". */
static const struct token *pass_annotation(const struct line *line, const struct token *token)
{
    const struct token *after = token + 1;
    if (!is_sign(token, ":"))
        return token;
    while (after < line->end &&
           (after->kind == TOKEN_WORD || is_closed(after) || is_sign(after, ".") ||
            is_sign(after, "<") || is_sign(after, ">") || is_sign(after, ">>")))
        after += after->span + 1;
    return assigns(after) && after > token + 1 ? after : token;
}

/* The opener of the literal that starts here, inside any wrappers; or NULL. */
static const struct token *literal_at(struct block *block, const struct token *token)
{
    const struct token *open = pass_wrapper(block, token);
    if (!is_bracket(open))
        return NULL;
    if (!is_open(open, '('))
        return open;
    const struct token *inner = block_next(block, open);
    while (inner->kind == TOKEN_NEWLINE)
        inner = block_next(block, inner);
    const struct token *after = block_over(block, inner);
    while (after->kind == TOKEN_NEWLINE && after->separator == 0)
        after = block_next(block, after);
    bool is_wrapped = inner->kind == TOKEN_OPEN &&
                      (!is_closed(inner) ? open > token
                                         : token_is(after, "dtype") ||
                                               (is_close(after, ')') && after->separator == 0));
    if (is_wrapped)
        return literal_at(block, inner);
    /* Not list(range(8)) or "(see below)". */
    return inner->is_prose ? NULL : open;
}

static struct assignment read_right_side(struct block *block, const struct line *line,
                                         const struct token *name, const struct token *sign)
{
    const struct token *token = block_next(block, sign);
    token = token->kind == TOKEN_NEWLINE ? block_next(block, token) : token;
    const struct token *literal = literal_at(block, token);
    if (literal != NULL)
        return (struct assignment){name, literal, false};
    for (token++; token < line->end; token += token->span + 1)
        if (is_open(token, '[') && (is_sign(token - 1, "+") || is_sign(token - 1, "*")))
            return (struct assignment){name, token, true};
    /* "Board = fine" is prose. */
    return (struct assignment){.name = name->text[0] == 'B' && name->text[1] == 'o' ? NULL : name};
}

/* As "+=", ".append(" or the ", x =" of a swap. */
static bool changes(const struct line *line, const struct token *token, bool is_indexed)
{
    if (token == line->end)
        return false;
    if (token->kind == TOKEN_SIGNS && token->length == 2 && token->text[1] == '=')
        return is_one_of((uint8_t)token->text[0], "+-*/^%");
    if (is_sign(token, ".") && !token->is_apart)
        return token + 2 < line->end && is_open(token + 2, '(') && !token[1].is_apart &&
               !token_is(token + 1, "index count copy size length len join map every some "
                                    "includes iter foreach tolist sum any all items keys values");
    if (!is_indexed)
        return false;
    while (token < line->end && (token->separator == ',' || !token->is_apart) && !assigns(token))
        token += token->span + 1;
    return token < line->end && assigns(token);
}

static struct assignment read_use(struct block *block, const struct line *line,
                                  const struct token *name)
{
    const struct token *token = name + 1;
    while (token < line->end && is_open(token, '[') && is_closed(token))
        token += token->span + 1;
    bool is_indexed = token > name + 1;
    /* As "char board[8][8] =". */
    bool is_declared =
        name > line->first && name[-1].kind == TOKEN_WORD && !token_is(name - 1, "else del");
    token = pass_annotation(line, token);
    if (assigns(token) && (is_declared || !is_indexed))
        return read_right_side(block, line, name, token);
    bool is_deleted = name > line->first && has_text(name - 1, TOKEN_WORD, "del");
    return (struct assignment){.name =
                                   is_deleted || changes(line, token, is_indexed) ? name : NULL};
}

struct assignment find_assignment(struct block *block, const struct line *line)
{
    for (const struct token *token = line->first; line->has_prose && token < line->end;
         token += token->span + 1) {
        struct assignment use = {0};
        if (is_board_word(token) && is_variable(line, token))
            use = read_use(block, line, token);
        else if (is_closed(token) && token > line->first && is_board_word(token + 1) &&
                 token_is(token - 1, "shuffle swap fill reverse sort"))
            use.name = token + 1;
        if (use.name != NULL)
            return use;
    }
    return (struct assignment){0};
}

const struct token *find_operator(struct block *block, const struct token *token, bool is_assigned)
{
    while (is_assigned && is_close(token, ')'))
        token = block_next(block, token);
    if (is_line_end(token) || token->separator != 0)
        return NULL;
    const struct token *next = block_next(block, token);
    if (is_sign(token, "*") || is_sign(token, "+"))
        return is_assigned || (token->is_apart && !is_line_end(next)) ? token : NULL;
    bool is_arithmetic =
        token->kind == TOKEN_NUMBER
            ? is_one_of((uint8_t)token->text[0], "+-")
            : token_is(token, "- / % @ ** ^") && token->kind == TOKEN_SIGNS &&
                  (is_value(next) || next->kind == TOKEN_OPEN || next->length == 1);
    bool is_applied =
        !token->is_apart && (is_open(token, '[') ||
                             (is_sign(token, ".") && next->kind == TOKEN_WORD && !next->is_apart));
    return is_assigned && (is_arithmetic || is_applied || token_is(token, "if for")) ? token : NULL;
}

bool follows_operator(const struct token *line_start, const struct token *open)
{
    const struct token *sign = open - 1;
    if (open == line_start || (sign == line_start && open->is_apart))
        return false;
    return sign->kind == TOKEN_SIGNS ? token_is(sign, "* + - ~ *= += -=") : token_is(sign, "not");
}

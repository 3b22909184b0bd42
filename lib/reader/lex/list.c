#include "lex/list.h"

struct list list_in(struct block *block, const struct token *open)
{
    struct list list = {.block = block, .at = block_next(block, open), .opener = open->text[0]};
    for (const struct token *token = list.at; list.separator != ',';
         token = block_over(block, token)) {
        if (token->separator == ',' || token->separator == ';')
            list.separator = token->separator;
        /* What follows an inner list that runs past the window is that list's own. */
        if (ends_tokens(token) || token->kind == TOKEN_CLOSE ||
            (token->kind == TOKEN_OPEN && block_closer(block, token)->kind == TOKEN_CUT))
            break;
    }
    return list;
}

bool is_plain_list(const struct token *open)
{
    if (open->span < 4)
        return false;
    uint8_t separator = open[2].separator;
    const struct token *token = open + 2;
    while (token->is_digits && token->is_apart && token->separator == separator)
        token++;
    return token == open + open->span && token->separator == 0 && open[1].is_digits &&
           open[1].separator == 0 && (separator == ',' || separator == 0);
}

static bool ends_list(const struct list *list, const struct token *token)
{
    if (list->opener != 0)
        return ends_tokens(token) || token->kind == TOKEN_CLOSE;
    return ends_line_within(token, list->within);
}

static bool is_link(const struct token *token)
{
    return is_sign(token, "=") || is_arrow(token);
}

/* Between blanks, "q0 = 1" and "0: 1" are one item each. "Solution 1: 0:1" is not. */
static bool is_joined(struct block *block, const struct token *first, const struct token *token)
{
    if (token->separator != 0)
        return false;
    if (is_link(token))
        return is_value(block_next(block, token));
    if (is_link(token - 1))
        return is_value(token);
    if (token - first > 1 && is_sign(token - 1, ":") && is_value(token - 2) && is_value(token))
        return !is_sign(block_next(block, token), ":");
    return !token->is_apart && !(token->kind == TOKEN_OPEN &&
                                 (token[-1].kind == TOKEN_CLOSE || ends_caption(token - 1)));
}

/* Essence ends a list with the range of its indexes: [1, 3, 0, 2; int(0..3)]. Returns the closer
 * after it, or NULL. */
static const struct token *pass_index_range(const struct list *list, const struct token *token)
{
    if (token->separator != ';' || list->opener != '[')
        return NULL;
    token = token->kind == TOKEN_NEWLINE ? block_next(list->block, token) : token;
    const struct token *open = block_next(list->block, token);
    if (!has_text(token, TOKEN_WORD, "int") || !is_open(open, '('))
        return NULL;
    const struct token *closer = block_over(list->block, open);
    for (token = open + 1; token < open + open->span; token++)
        if (token->is_prose)
            return NULL;
    return is_close(closer, ']') ? closer : NULL;
}

static bool ends_item(const struct list *list, const struct token *first, const struct token *token)
{
    if (ends_list(list, token) || pass_index_range(list, token) != NULL)
        return true;
    if (list->separator != 0)
        return token->separator == list->separator;
    return token->kind == TOKEN_NEWLINE || !is_joined(list->block, first, token);
}

/* An inner list that runs past the window ends the item, and what it holds are no further items. */
static const struct token *pass_in_item(const struct list *list, const struct token *token)
{
    const struct token *stop = token->kind == TOKEN_OPEN ? block_closer(list->block, token) : token;
    bool is_endless = stop->kind == TOKEN_CUT && list->opener != 0;
    return is_endless ? stop : block_next(list->block, token + token->span);
}

/* Bars may line a list, as OCaml's [|1; 3|]. */
static bool is_foreign(const struct list *list, uint8_t separator)
{
    return list->opener != 0 && separator != 0 && separator != list->separator && separator != '|';
}

bool list_next(struct list *list, struct item *item)
{
    struct block *block = list->block;
    const struct token *token = list->at;
    const struct token *closer = pass_index_range(list, token);
    token = closer != NULL ? closer : token;
    /* A separator is owed between items, and none before the first. */
    int separators = list->is_started ? 0 : 1;
    for (; !list->is_in_folded; token = block_next(block, token)) {
        separators += list->separator != 0 && token->separator == list->separator;
        separators += 2 * is_foreign(list, token->separator);
        if (separators > 1 || token->kind != TOKEN_NEWLINE || list->opener == 0)
            break;
    }
    list->at = token;
    if (separators > 1 && !list->is_in_folded && !ends_tokens(token)) {
        *item = (struct item){token, token, 1};
        bool is_new = list->refused != token;
        list->is_started = true;
        list->refused = token;
        list->at = ends_list(list, token) ? token : block_over(block, token);
        return is_new;
    }
    if (ends_list(list, token))
        return false;
    list->is_started = true;
    const struct token *end = pass_in_item(list, token);
    const struct token *last_end = end;
    while (!ends_item(list, token, end)) {
        bool is_newline = end->kind == TOKEN_NEWLINE;
        end = pass_in_item(list, end);
        last_end = is_newline ? last_end : end;
    }
    *item = (struct item){token, last_end, list->is_in_folded ? 1 : 1 + token->copies};
    /* Of 0, 0, ..., 0x, the last copy is the start of a longer item. */
    list->is_in_folded = item->count > 1 && last_end > token + 1;
    if (list->is_in_folded)
        *item = (struct item){token, token + 1, token->copies};
    else
        list->at = last_end;
    return true;
}

const struct token *list_end(const struct list *list, struct failure *fault)
{
    char expected[] = {'"', (char)closer_of((uint8_t)list->opener), '"', '\0'};
    if (list_is_closed(list))
        return list->at + 1;
    refuse_token(fault, list->at, expected);
    return list->at;
}

static bool is_wrapper(const struct token *name)
{
    bool is_numpy = strncmp(name->text, "np.", 3) == 0;
    if (is_numpy)
        return token_is(name, "np.array np.asarray np.matrix np.str_ np.bool_") ||
               strncmp(name->text + 3, "int", 3) == 0 || strncmp(name->text + 3, "uint", 4) == 0 ||
               strncmp(name->text + 3, "float", 5) == 0;
    return token_is(name,
                    "array matrix tensor vec vector list tuple set frozenset some just ok seq "
                    "listof arrayof intarrayof arrayseq arraybuffer");
}

const struct token *pass_wrapper(struct block *block, const struct token *first)
{
    enum { MOST_DIMENSIONS = 3 };
    const struct token *token = first;
    bool is_typed = has_text(token, TOKEN_WORD, "new");
    if (is_typed)
        token = block_next(block, block_next(block, token));
    for (int i = 0;
         i < MOST_DIMENSIONS && is_open(token, '[') && is_close(block_next(block, token), ']');
         i++) {
        token = block_over(block, token);
        is_typed = true;
    }
    if (token->kind == TOKEN_WORD && (is_typed || is_wrapper(token)))
        token = block_next(block, token);
    if (token > first && is_sign(token, "!"))
        token = block_next(block, token);
    return token->kind == TOKEN_OPEN && (!is_typed || is_open(token, '{')) ? token : first;
}

const struct token *item_core(struct block *block, struct item item)
{
    if (item.first + 1 == item.end && item.first->kind != TOKEN_OPEN)
        return item.first;
    if (item.first == item.end)
        return NULL;
    const struct token *open = pass_wrapper(block, item.first);
    if (open->kind != TOKEN_OPEN || open >= item.end ||
        (is_closed(open) && open + open->span + 1 != item.end))
        return NULL;
    if (open == item.first || !is_open(open, '('))
        return open;
    const struct token *inner = block_next(block, open);
    const struct token *after = block_over(block, inner);
    bool is_only = inner->kind == TOKEN_OPEN
                       ? !is_closed(inner) || is_close(after, ')') || token_is(after, "dtype")
                       : is_close(after, ')');
    return is_only ? inner : open;
}

/* SMT-LIB answers to get-model and get-value. A name's numeric suffix is its row. */
#include "notation/records.h"

#include <stdlib.h>

/* A term: glued tokens, or a group. Line ends and comments before it are passed. */
static struct item next_term(struct block *block, const struct token *token)
{
    for (bool is_comment = false; !ends_tokens(token) && ((is_comment |= token->separator == ';') ||
                                                          token->kind == TOKEN_NEWLINE);
         token = block_next(block, token))
        is_comment &= token->kind != TOKEN_NEWLINE;
    if (ends_tokens(token) || token->kind == TOKEN_CLOSE)
        return (struct item){token, token, 1};
    const struct token *end = block_over(block, token);
    while (token->kind != TOKEN_OPEN && !end->is_apart && !is_line_end(end) &&
           end->kind != TOKEN_OPEN && end->kind != TOKEN_CLOSE)
        end = block_next(block, end);
    return (struct item){token, end, 1};
}

static bool term_is(struct item term, const char *text)
{
    return strcmp(spell(term.first, term.end).text, text) == 0;
}

static bool is_indexed(struct item name)
{
    return name.end - name.first > 1 && name.first->kind == TOKEN_WORD && name.end[-1].is_digits;
}

/* 3, (- 1), #x3, #b011 or (_ bv3 8). */
static bool read_value(struct item term, int64_t *value)
{
    const struct token *token = term.first;
    if (is_sign(token, "#") && is_one_of((uint8_t)token[1].text[0], "xb")) {
        struct spelled text = spell(term.first, term.end);
        char *end = NULL;
        unsigned long long bits = strtoull(text.text + 2, &end, text.text[1] == 'x' ? 16 : 2);
        *value = bits < (unsigned long long)HUGE_NUMBER ? (int64_t)bits : HUGE_NUMBER;
        return end > text.text + 2 && *end == '\0' && !text.is_cut;
    }
    bool is_negative = token->span == 3 && is_sign(token + 1, "-");
    bool is_vector = token->span == 5 && is_sign(token + 1, "_") && token_is(token + 2, "bv");
    token += is_negative ? 2 : is_vector ? 3 : 0;
    *value = is_negative ? -token->value : token->value;
    return token->is_whole && (token > term.first || term.end == token + 1);
}

/* The name without its suffix, or any _ before that. */
static struct spelled stem_of(struct item name)
{
    return spell(name.first, name.end - 1 - is_sign(name.end - 2, "_"));
}

static bool is_named(const char *stem, const char *queen)
{
    size_t length = strlen(stem);
    return queen == NULL || (strncmp(stem, queen, length) == 0 &&
                             (queen[length] == '\0' || strcmp(queen + length, "_") == 0));
}

static void read_entry(struct pairs_read *read, const struct token *open, struct spelled *stem)
{
    struct block *block = read->site->block;
    struct failure *fault = &read->find->fault;
    struct item name = next_term(block, block_next(block, open));
    struct item before_value = name;
    if (term_is(name, "define-fun")) {
        name = next_term(block, name.end);
        struct item parameters = next_term(block, name.end);
        before_value = next_term(block, parameters.end);
        if (parameters.first->span != 1 || term_is(before_value, "Bool"))
            return;
    }
    if (!is_indexed(name) || !is_named(stem_of(name).text, options_of(read->site)->queen))
        return;
    if (stem->text[0] != '\0' && strcmp(stem->text, stem_of(name).text) != 0)
        refuse(fault, name.first->place,
               "found variables named %s and %s; name the queens with --queen",
               echo(stem->text).text, echo(stem_of(name).text).text);
    *stem = stem_of(name);
    struct item value = next_term(block, before_value.end);
    struct item rest = next_term(block, value.end);
    int64_t column = 0;
    if (value.first == value.end || !read_value(value, &column))
        refuse_tokens(fault, value.first, value.first + 1 > value.end ? value.first + 1 : value.end,
                      "a whole number; --queen names the variables to read");
    else if (rest.first != open + open->span)
        refuse_token(fault, rest.first, "\")\"");
    read->pairs.count++;
    board_add(read->site->board, &read->site->context->memory, name.end[-1].value, column);
}

static bool starts_model(struct block *block, struct item entry)
{
    if (!is_open(entry.first, '('))
        return false;
    struct item name = next_term(block, block_next(block, entry.first));
    struct item value = next_term(block, name.end);
    return term_is(name, "define-fun") ||
           (is_indexed(name) && value.first->separator != ',' &&
            (value.first->is_digits || is_sign(value.first, "#") || is_open(value.first, '(')));
}

void read_smt(struct site *site, const struct token *open, struct find *find)
{
    struct block *block = site->block;
    if (!is_open(open, '('))
        return;
    struct item entry = next_term(block, block_next(block, open));
    if (has_text(entry.first, TOKEN_WORD, "model"))
        entry = next_term(block, entry.end);
    if (!starts_model(block, entry))
        return;
    bool is_defined = token_is(entry.first + 1, "define");
    struct pairs_read read =
        pairs_read_begin(site, find, &(struct record){0}, (is_defined ? entry.first : open)->place);
    struct spelled stem = {"", false};
    site->board->result.format = NQ_FORMAT_SMT;
    for (; is_open(entry.first, '('); entry = next_term(block, block_slide(block, entry.end))) {
        if (!is_closed(entry.first)) {
            refuse_token(&find->fault, block_closer(block, entry.first), "\")\"");
            break;
        }
        read_entry(&read, entry.first, &stem);
    }
    if (!is_close(entry.first, ')'))
        refuse_token(&find->fault, entry.first, "\")\" to close the model");
    if (read.pairs.count == 0)
        refuse(&find->fault, site->board->place,
               "the model has no integer variables such as q0, q1, q2");
    find->measures.is_found = find->measures.is_declared = true;
    find->end = entry.first + is_close(entry.first, ')');
    pairs_read_finish(&read);
}

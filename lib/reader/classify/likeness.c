#include "classify/likeness.h"

size_t likeness_find(const struct likeness *likeness, const struct symbol *symbol)
{
    size_t index = 0;
    while (index < likeness->sign_count &&
           memcmp(likeness->signs[index], symbol->key, SYMBOL_SIZE) != 0)
        index++;
    return index;
}

/* When there is no room, the last place goes to the newest. */
static void add_sign(struct likeness *likeness, struct symbol symbol)
{
    if (likeness_find(likeness, &symbol) < likeness->sign_count)
        return;
    likeness->sign_count += likeness->sign_count < MOST_SIGNS;
    memcpy(likeness->signs[likeness->sign_count - 1], symbol.key, SYMBOL_SIZE);
}

/* All single letters are one sign, as the files of b4 and d3 are. */
static struct symbol sign_of(const struct token *token)
{
    struct symbol sign = {"\1", ""};
    for (size_t i = 0; token->text[i] != '\0' && (token->kind != TOKEN_WORD || token->length > 1);
         i++)
        sign.key[i] = (char)lower((uint8_t)token->text[i]);
    return sign;
}

bool likeness_has_sign(const struct likeness *likeness, const struct token *token)
{
    if (token->is_prose && !likeness->has_words)
        return false;
    struct symbol sign = sign_of(token);
    return likeness_find(likeness, &sign) < likeness->sign_count;
}

form form_with(form before, const struct token *token)
{
    const uint64_t prime = UINT64_C(0x100000001B3);
    form after = (before + 1 + is_value(token) + ends_in_full_stop(token)) * prime;
    for (const char *at = token->text; *at != '\0' && !is_value(token); at++)
        after = (after ^ lower((uint8_t)*at)) * prime;
    /* The finder enters an object that holds a board, so its caption starts within it. */
    return token->kind == TOKEN_NEWLINE || is_open(token, '{') ? 0 : after;
}

form form_of_tokens(const struct token *first, const struct token *end)
{
    form whole = 0;
    for (const struct token *token = first; token < end; token++)
        whole = form_with(whole, token);
    return whole;
}

bool is_usual_caption(const struct likeness *likeness, form caption)
{
    for (size_t i = 0; i < likeness->caption_count; i++)
        if (caption == likeness->captions[i])
            return true;
    return caption == 0;
}

bool is_called_a_board(const struct piece *piece)
{
    const struct token *end =
        piece->find.confidence != NOT_MINE ? piece->find.first : piece->talk_end;
    for (const struct token *token = piece->first;
         token < piece->talk_end && (token < end || token->is_prose); token++)
        if (token_is(token, "solution answer final result board queens placement"))
            return true;
    return false;
}

void likeness_learn(struct likeness *likeness, const struct piece *piece, const struct board *board)
{
    enum { SAMPLE = 48, ENOUGH_BOARDS = 3 };
    const struct find *find = &piece->find;
    likeness->notation = find->notation;
    likeness->n = board->n > 2 || likeness->n == 0 ? board->n : likeness->n;
    likeness->largest_n = board->n > likeness->largest_n ? board->n : likeness->largest_n;
    likeness->format = board->result.format;
    likeness->has_cells = board->result.format == NQ_FORMAT_CELLS;
    bool has_two_numbers = board->may_repeat && board->result.terms != NQ_TERMS_CHESS;
    likeness->numbers_per_queen = 1 + has_two_numbers;
    form caption = form_of_tokens(piece->first, find->first);
    if (!is_usual_caption(likeness, caption)) {
        likeness->caption_count += likeness->caption_count < MOST_CAPTIONS;
        likeness->captions[likeness->caption_count - 1] = caption;
    }
    if ((board->columns.count == 0 && !likeness->has_cells) || likeness->boards++ >= ENOUGH_BOARDS)
        return;
    likeness->has_prefix |= find->has_prefix;
    const char *symbols[] = {board->result.queen, board->result.empty};
    for (size_t i = 0; i < 2 && likeness->has_cells; i++)
        add_sign(likeness, symbol_from_text(symbols[i]));
    for (const struct token *token = find->first; token < find->end && token < find->first + SAMPLE;
         token++) {
        bool is_inner =
            token > find->first && token[-1].kind != TOKEN_NEWLINE && token->kind != TOKEN_NEWLINE;
        likeness->has_words |= token->is_prose;
        likeness->has_brackets |= token->kind == TOKEN_OPEN;
        likeness->is_spaced |= is_inner && token->is_apart && token->length <= 1;
        if (token->kind == TOKEN_OPEN ||
            (!likeness->has_cells && !is_value(token) && token->kind != TOKEN_NEWLINE &&
             token->kind != TOKEN_CLOSE))
            add_sign(likeness, sign_of(token));
    }
}

bool likeness_has_cell(const struct likeness *likeness, const char *symbol)
{
    struct symbol cell = symbol_from_text(symbol);
    return likeness->has_cells && likeness_find(likeness, &cell) < likeness->sign_count;
}

bool likeness_packs_digits(const struct likeness *likeness)
{
    if (likeness->has_cells)
        return !likeness->is_spaced && likeness_has_cell(likeness, "0") &&
               likeness_has_cell(likeness, "1");
    return has_trait(likeness->notation, PACKS_DIGITS);
}

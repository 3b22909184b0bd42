#include "shape/symbol.h"

static size_t queen_length(const char *text)
{
    static const char *const queens[] = {"q", "\xE2\x99\x9B", "\xE2\x99\x95", "\xF0\x9F\x91\x91"};
    for (size_t i = 0; i < sizeof queens / sizeof *queens; i++)
        if (strncmp(text, queens[i], strlen(queens[i])) == 0)
            return strlen(queens[i]);
    return 0;
}

/* Q, a chess queen or a crown; perhaps numbered, as Q3, or set off, as **Q** or [Q]. */
static bool is_queen_mark(const char *key)
{
    const char *queen = key;
    while (*queen != '\0' && !is_digit((uint8_t)*queen) && queen_length(queen) == 0 &&
           !is_ascii_letter((uint8_t)*queen))
        queen++;
    const char *after = queen + queen_length(queen);
    size_t margin = (size_t)(queen - key);
    if (after == queen)
        return false;
    after += strspn(after, "0123456789");
    if (margin == 1 && is_opener((uint8_t)*key))
        return (uint8_t)*after == closer_of((uint8_t)*key) && after[1] == '\0';
    return strlen(after) == margin && memcmp(key, after, margin) == 0 && margin <= 3 &&
           (margin < 2 || (uint8_t)*key >= 0x80 || strcmp(after, "**") == 0);
}

struct symbol symbol_from_text(const char *text)
{
    struct symbol symbol = {{0}, {0}};
    for (size_t i = 0; text[i] != '\0'; i++) {
        symbol.shown[i] = text[i];
        symbol.key[i] = (char)lower((uint8_t)text[i]);
    }
    bool is_blank = symbol.key[strspn(symbol.key, " ")] == '\0';
    if (is_blank || (symbol.key[1] != '\0' && is_queen_mark(symbol.key))) {
        memset(symbol.key, 0, sizeof symbol.key);
        symbol.key[0] = is_blank ? '\0' : 'q';
    }
    return symbol;
}

bool symbol_from_token(const struct token *token, struct symbol *symbol)
{
    bool has_point = token->kind == TOKEN_NUMBER && strpbrk(token->text, ".eE") != NULL;
    if (token->length == 1)
        *symbol = symbol_from_character((uint8_t)token->text[0]);
    else if (has_point && token->is_whole && (token->value == 0 || token->value == 1))
        *symbol = symbol_from_character(token->value == 0 ? '0' : '1');
    else if (token->stored > 0 || (has_point && !token->is_whole))
        return false;
    else
        *symbol = symbol_from_text(token->text);
    return true;
}

struct symbol symbol_from_character(uint32_t character)
{
    if (character > ' ' && character < 0x80)
        return (struct symbol){{(char)lower(character)}, {(char)character}};
    char text[8] = "";
    encode_character(character, (uint8_t *)text);
    return symbol_from_text(text);
}

static bool is_named(const struct symbol *symbol, const char *name)
{
    if (name == NULL)
        return false;
    struct symbol named = symbol_from_text(name);
    return same_symbol(symbol, &named);
}

enum role symbol_role(const struct symbol *symbol, const nq_options *options)
{
    if (is_named(symbol, options->queen))
        return ROLE_QUEEN;
    if (is_named(symbol, options->empty))
        return ROLE_EMPTY;
    if (options->queen == NULL && options->empty == NULL)
        return conventional_role(symbol->key);
    /* The options name one role, so this symbol has the other; if they name both, it has none. */
    return options->queen == NULL ? ROLE_QUEEN : options->empty == NULL ? ROLE_EMPTY : ROLE_UNKNOWN;
}

bool symbol_is_known(const struct symbol *symbol, const nq_options *options)
{
    return conventional_role(symbol->key) != ROLE_UNKNOWN || is_named(symbol, options->queen) ||
           is_named(symbol, options->empty);
}

bool symbol_shows_queen(const struct symbol *symbol, const nq_options *options)
{
    return symbol_is_known(symbol, options) && symbol_role(symbol, options) == ROLE_QUEEN;
}

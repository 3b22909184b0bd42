#include "notation/rows.h"

static void add(struct site *site, struct symbol symbol, int64_t count, struct place place)
{
    row_add(&site->row, &site->context->memory, &symbol, count, place);
}

static bool symbol_of_field(struct site *site, struct item field, struct symbol *symbol)
{
    const struct token *core = item_core(site->block, field);
    /* As [1] or \text{Q}. */
    if (core != NULL && core->kind == TOKEN_OPEN && core->span == 2)
        core++;
    if (core != NULL && core->kind != TOKEN_OPEN)
        return core->step == 0 && symbol_from_token(core, symbol);
    if (field.first == field.end || (core != NULL && core->span == 1)) {
        *symbol = symbol_from_text("");
        return true;
    }
    struct spelled text = spell(field.first, field.end);
    if (text.is_cut || strlen(text.text) >= SYMBOL_SIZE)
        return false;
    *symbol = symbol_from_text(text.text);
    return true;
}

void row_add_field(struct site *site, struct item field, struct failure *fault)
{
    struct symbol symbol;
    if (symbol_of_field(site, field, &symbol)) {
        add(site, symbol, field.count, field.first->place);
        return;
    }
    refuse_tokens(fault, field.first, field.end, "a cell such as \"_\" or \"q\"");
    site->row.width += field.count;
    site->row.is_garbled = true;
}

static void add_spelling(struct site *site, const struct token *token, uint32_t parting)
{
    struct place place = token->place;
    place.column += token->kind == TOKEN_STRING;
    for (struct spelling at = block_spelling(site->block, token);
         !site->row.is_garbled && spelling_next(&at); place.column += (uint64_t)at.count)
        if (at.character != parting && at.character != '\n')
            add(site, symbol_from_character(at.character), at.count, place);
}

void row_add_characters(struct site *site, const struct token *token)
{
    add_spelling(site, token, 0);
}

void row_add_string(struct site *site, const struct token *string)
{
    /* Equal gaps part the cells, while "Q   " has blank cells. */
    struct spelling at = block_spelling(site->block, string);
    uint32_t parting = 0;
    bool is_parted = true;
    int64_t runs = 0;
    int64_t gap = 1;
    for (; is_parted && spelling_next(&at) && at.character != '\n'; runs++) {
        parting = runs == 1 ? at.character : parting;
        gap = runs == 1 ? at.count : gap;
        is_parted =
            at.count == (runs % 2 == 1 ? gap : 1) && (runs % 2 == 1) == (at.character == parting);
    }
    add_spelling(site, string,
                 is_parted && runs > (gap > 1 ? 4 : 2) && is_one_of(parting, " ,|") ? parting : 0);
}

/* A name or a call in a list is code, unless it is a cell that is known. */
static bool check_item(struct site *site, struct item item, struct failure *fault)
{
    const struct token *first = item.first;
    bool is_strict = has_flag(site->context, NQ_STRICT);
    bool is_single = first + 1 == item.end;
    struct symbol symbol;
    if (item.end - first > 1 && first->kind == TOKEN_STRING && first[1].kind != TOKEN_NEWLINE)
        return refuse_tokens(fault, first + 1, item.end, "a comma");
    if (is_strict)
        return (is_single &&
                (has_text(first, TOKEN_STRING, "_") || has_text(first, TOKEN_STRING, "q"))) ||
               refuse_tokens(fault, first, item.end, "\"_\" or \"q\" in quotes (--strict)");
    if (is_single && (first->kind == TOKEN_STRING || first->is_whole ||
                      (first->kind == TOKEN_SIGNS && first->length <= 4 && !is_ellipsis(first) &&
                       !is_quote((uint8_t)first->text[0])) ||
                      (first->kind == TOKEN_WORD && first->length == 1)))
        return true;
    const struct token *core = item_core(site->block, item);
    bool is_cell = first < item.end && first->kind != TOKEN_BLANK &&
                   (core == NULL || core->kind != TOKEN_OPEN) &&
                   symbol_of_field(site, item, &symbol) &&
                   (symbol_is_known(&symbol, options_of(site)) ||
                    (core != NULL && core->kind == TOKEN_STRING));
    return is_cell || refuse_tokens(fault, first, item.end, "a cell such as \"_\" or \"q\"");
}

void row_add_items(struct site *site, struct list *list, struct failure *fault)
{
    enum { ENOUGH = 64 };
    for (struct item item; list_next(list, &item);) {
        check_item(site, item, fault);
        row_add_field(site, item, fault);
        if (block_is_crowded(site->block, list->at) && site->row.width >= ENOUGH &&
            (site->block->has_slid || row_is_plausible(site)))
            list->at = block_slide(site->block, list->at);
    }
    list_end(list, fault);
    if (site->row.width == 0)
        refuse(fault, site->row.place, "found an empty row, expected cells");
}

static bool is_short_or_uniform(const char *key)
{
    enum { LONGEST = 3 };
    size_t characters = 0;
    size_t letters = 0;
    size_t period = 1;
    for (const char *at = key; *at != '\0'; at++) {
        characters += (*at & 0xC0) != 0x80;
        period += characters == 1 && at > key;
        letters += is_ascii_letter((uint8_t)*at);
    }
    bool is_uniform = strncmp(key, key + period, strlen(key) - period) == 0;
    return is_uniform || (characters <= LONGEST && letters < 2) || is_digit((uint8_t)*key);
}

bool row_is_plausible(const struct site *site)
{
    const struct row *row = &site->row;
    int64_t numbers = 0;
    if (row->is_garbled || row->width == 0 ||
        (int64_t)row->symbols.count >= (row->width > 3 ? row->width : 3))
        return false;
    for (const struct symbol_use *use = row->symbols.use;
         use < row->symbols.use + row->symbols.count; use++) {
        if (symbol_is_known(&use->symbol, options_of(site)))
            continue;
        if (!is_short_or_uniform(use->symbol.key))
            return false;
        numbers += strpbrk(use->symbol.key, "0123456789") != NULL ? use->count : 0;
    }
    return row->symbols.count < MAX_SYMBOLS && 2 * numbers < row->width;
}

void rows_begin(struct site *site, struct find *find, struct place place)
{
    site->cells.context = site->context;
    site->cells.earlier = site->history->symbols;
    cells_begin(&site->cells, take_over_board(site), &find->fault, place);
}

void rows_add(struct site *site, struct rows_read *rows, struct find *find)
{
    const struct row *row = &site->row;
    bool shows_queen = false;
    /* As Q_1_4. */
    bool is_name = row->symbols.count == MAX_SYMBOLS &&
                   is_digit((uint8_t)row->symbols.use[MAX_SYMBOLS - 1].symbol.key[0]);
    for (size_t i = 0; i < row->symbols.count && rows->marked < 2; i++) {
        const struct symbol *symbol = &row->symbols.use[i].symbol;
        shows_queen |= symbol_shows_queen(symbol, options_of(site)) ||
                       (symbol->key[0] != '\0' && symbol_is(symbol, site->history->symbols.queen));
        find->shows_q |= symbol_is(symbol, "q") && !row->is_garbled && row->width > 1 && !is_name;
        rows->has_unknown_symbol |= !symbol_is_known(symbol, options_of(site));
    }
    rows->marked += shows_queen;
    rows->plausible += site->block->has_slid || row_is_plausible(site);
    rows->widest = row->width > rows->widest ? row->width : rows->widest;
    rows->narrowest =
        rows->count++ == 0 || row->width < rows->narrowest ? row->width : rows->narrowest;
    find->size = rows->count;
    if (!is_damaged(find) && !failed(site->context))
        cells_add_row(&site->cells, row);
}

struct measures rows_measure(const struct site *site, const struct rows_read *rows,
                             int64_t smallest)
{
    int64_t n = rows->count;
    bool is_square = rows->widest == n && rows->narrowest == n;
    bool is_large_enough = n > 2 || n == options_of(site)->size ||
                           (n >= smallest && (rows->marked > 0 || !rows->has_unknown_symbol));
    /* With -n 1, a 0 is the one solution, as a column. */
    bool is_column = is_square && n == 1 && options_of(site)->size == 1 &&
                     symbol_is(&site->cells.symbols.use[0].symbol, "0");
    return (struct measures){.is_found = true,
                             .is_other_data = !rows_are_plausible(rows) || is_column,
                             .has_cells = true,
                             .is_square = is_square && is_large_enough,
                             .marked = !is_square && rows->widest > 2 ? rows->marked : 0};
}

void rows_finish(struct site *site, struct find *find, int64_t empty_rows_above, struct place end)
{
    if (!is_damaged(find) && !failed(site->context))
        cells_finish(&site->cells, empty_rows_above, end);
    /* A row of a chequered board is right only where its colours are. */
    if (site->cells.symbols.count > 2)
        site->slot_count = MOST_SLOTS + 1;
}

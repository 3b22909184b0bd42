/* Cells in brackets: a list of lists, a list of row strings, or rows parted by | or ;. */
#include "notation/long_rows.h"

struct nested {
    struct site *site;
    struct find *find;
    struct rows_read rows;
    bool are_lists; /* its rows are */
    bool are_pairs; /* its rows are tuples of two numbers */
    bool is_meant;  /* for cells, whatever its rows hold */
};

/* The rows of a board too large for the window are long runs, which fold best at once. */
static const struct token *slide(struct nested *nested, const struct token *token)
{
    struct block *block = nested->site->block;
    if (!block_is_crowded(block, token) || !(block->has_slid || rows_are_plausible(&nested->rows)))
        return token;
    block_expect_rows(block, true, true);
    return block_slide(block, token);
}

static void read_inner_list(struct nested *nested, struct list *rows, struct item item,
                            const struct token *open)
{
    struct site *site = nested->site;
    struct failure *fault = &nested->find->fault;
    struct list cells = list_in(site->block, open);
    bool is_strict = has_flag(site->context, NQ_STRICT);
    nested->are_pairs = is_open(open, '(') && open->span == 3 && open[1].is_whole;
    if (is_strict && (open != item.first || !is_open(open, '[')))
        refuse_token(fault, item.first, "\"[\" (--strict)");
    if (nested->rows.count > 0 && rows->separator == 0 && (cells.separator == ',' || is_strict))
        refuse_token(fault, item.first, "a comma");
    /* A row that is known to fit must leave the list's own place as it is. */
    bool fits = is_closed(open);
    block_pin(site->block, fits);
    row_add_items(site, &cells, fault);
    block_unpin(site->block, fits);
    if (is_strict && cells.separator != ',' && site->row.width > 1)
        refuse_token(fault, open + 2, "a comma");
    if (fits)
        return;
    rows->at = list_is_closed(&cells) ? block_next(site->block, cells.at) : cells.at;
    if (open > item.first && is_open(open - 1, '(') && is_close(rows->at, ')'))
        rows->at = block_next(site->block, rows->at);
}

static void read_row(struct nested *nested, struct list *rows, struct item item)
{
    struct site *site = nested->site;
    struct failure *fault = &nested->find->fault;
    const struct token *core = item_core(site->block, item);
    const struct token *open = core != NULL ? core : pass_wrapper(site->block, item.first);
    bool is_in_window = open->kind != TOKEN_OPEN || is_closed(open);
    row_begin(&site->row, item.first->place);
    if (nested->are_lists && item.first < item.end && is_bracket(open)) {
        read_inner_list(nested, rows, item, open);
        const struct token *after = open + open->span + 1;
        if (core == NULL)
            refuse_tokens(fault, after->kind == TOKEN_NEWLINE ? after + 1 : after, item.end,
                          "a comma");
    } else if (nested->are_lists || has_flag(site->context, NQ_STRICT)) {
        refuse_tokens(fault, item.first, item.end, "\"[\" and a row of cells");
    } else if (core != NULL && core->kind == TOKEN_STRING) {
        row_add_string(site, core);
    } else if (item.first < item.end && item.first->kind != TOKEN_OPEN && rows->opener != '(' &&
               !(core != NULL && core->is_whole && core->length == 1)) {
        for (const struct token *token = item.first; token < item.end; token++) {
            site->row.is_garbled |=
                token->is_prose || token->kind == TOKEN_OPEN || token->kind == TOKEN_STRING;
            row_add_characters(site, token);
        }
    } else {
        refuse_tokens(fault, item.first, item.end, "a row in quotes");
    }
    if (site->row.is_garbled && site->row.symbols.count < MAX_SYMBOLS)
        refuse_tokens(fault, item.first, item.end, "a row of cells");
    if (site->row.width == 0)
        refuse(fault, item.first->place, "found an empty row, expected cells");
    if (is_in_window)
        note_slot(site, item.first, item.end, nested->rows.count, false);
    for (int64_t i = 0; i < item.count; i++)
        rows_add(site, &nested->rows, nested->find);
}

/* MiniZinc's [| 0, 1 | 1, 0 |] and MATLAB's [0 1; 1 0]. Returns the sign that parts the rows. */
static uint8_t parting_of_rows(struct block *block, const struct token *open)
{
    uint8_t parting = 0;
    bool has_long_part = false;
    const struct token *first = block_next(block, open);
    for (const struct token *token = first; !ends_tokens(token) && token->kind != TOKEN_CLOSE;
         token = block_next(block, token)) {
        if (token->kind == TOKEN_OPEN)
            return 0;
        bool parts = token->separator == '|' || token->separator == ';';
        parting = parts && token > first ? token->separator : parting;
        has_long_part |= !parts && token > first && token->kind != TOKEN_NEWLINE &&
                         token->is_apart && token[-1].kind != TOKEN_NEWLINE;
        if (parting != 0 && has_long_part)
            return parting;
    }
    return 0;
}

static void read_parted_rows(struct nested *nested, struct list *list, uint8_t parting)
{
    struct site *site = nested->site;
    const struct token *token = list->at;
    for (site->row.width = 0;; token = block_next(site->block, slide(nested, token))) {
        bool is_last = ends_tokens(token) || token->kind == TOKEN_CLOSE;
        if ((is_last || token->separator == parting) && site->row.width > 0) {
            rows_add(site, &nested->rows, nested->find);
            site->row.width = 0;
        }
        if (is_last)
            break;
        /* MiniZinc labels rows and columns that do not count from 1, as 0: and 1:. */
        if (token->kind == TOKEN_NEWLINE || is_sign(token, ":") ||
            is_sign(block_next(site->block, token), ":"))
            continue;
        if (site->row.width == 0)
            row_begin(&site->row, token->place);
        if (!token->is_apart && site->row.width > 0)
            refuse_token(&nested->find->fault, token, "a separator");
        row_add_field(site, (struct item){token, token + 1, 1 + token->copies},
                      &nested->find->fault);
    }
    list->at = token;
}

/* Returns false if they are plainly no rows of cells. */
static bool read_listed_rows(struct nested *nested, struct list *list)
{
    enum { ENOUGH = 3 };
    struct list ahead = *list;
    struct item item;
    for (int i = 0; i < 2 && list_next(&ahead, &item); i++) {
        const struct token *open = pass_wrapper(list->block, item.first);
        const struct token *core = item_core(list->block, item);
        if (i == 0 && core != NULL &&
            (core->kind == TOKEN_NUMBER || core->kind == TOKEN_HOLE ||
             (core->is_whole && core->length < 3)))
            return false;
        nested->are_lists |= is_bracket(open);
    }
    nested->is_meant = nested->are_lists && has_flag(nested->site->context, NQ_STRICT);
    struct long_rows long_rows = {0};
    while (list_next(list, &item)) {
        read_row(nested, list, item);
        if (nested->rows.count >= ENOUGH && nested->rows.plausible == 0 && !nested->is_meant)
            return false;
        list->at = slide(nested, list->at);
        if (!list->is_in_folded)
            long_rows_pass(&long_rows, nested->site, &nested->rows, nested->find, list->at);
    }
    /* ["q", "_", "_"] is one row, and [b4, d3] no board of cells. */
    return nested->are_lists || nested->rows.widest > 1 || nested->rows.count <= 1;
}

/* The tokens of a huge list are mostly gone, and then its closer stands for the one at fault. */
static void refuse_retouched(const struct token *open, const struct token *closer,
                             struct failure *fault)
{
    if (closer->from.retouches == open[1].from.retouches && !closer->is_retouched)
        return;
    const struct token *token = open + 1;
    while (token < closer && token[1].from.retouches == token->from.retouches)
        token++;
    refuse_as_not_python(fault, token);
}

void read_nested_cells(struct site *site, const struct token *open, struct find *find)
{
    struct block *block = site->block;
    struct nested nested = {.site = site, .find = find};
    struct list list = list_in(block, open);
    uint8_t parting = parting_of_rows(block, open);
    bool is_strict = has_flag(site->context, NQ_STRICT);
    rows_begin(site, find, open->place);
    site->board->result.terms = NQ_TERMS_LIST;
    if (is_strict && (parting != 0 || !is_open(open, '[') || list.separator == ';'))
        refuse_token(&find->fault, open, "a list of lists of \"_\" and \"q\" (--strict)");
    if (parting != 0)
        read_parted_rows(&nested, &list, parting);
    bool has_rows = parting != 0 || read_listed_rows(&nested, &list);
    block_expect_rows(block, false, false);
    if (!has_rows && !block->has_slid)
        return;
    find->end = list_end(&list, &find->fault);
    if (is_strict && list_is_closed(&list))
        refuse_retouched(open, list.at, &find->fault);
    rows_finish(site, find, 0, list.at->place);
    bool is_empty_board =
        nested.rows.count == 0 && is_open(open, '[') &&
        (site->standing == ASSIGNED || (site->standing == ALONE && options_of(site)->size == 0));
    bool has_lone_row = nested.rows.count == 1 && !nested.are_lists;
    struct measures *measures = &find->measures;
    *measures = rows_measure(site, &nested.rows, has_lone_row ? 2 : 1);
    measures->is_declared = is_empty_board || nested.is_meant;
    measures->is_found = block->has_slid || measures->is_declared ||
                         rows_are_plausible(&nested.rows) || find->shows_q ||
                         (site->standing == ASSIGNED && nested.rows.count > 0);
    measures->is_other_data |= nested.are_pairs;
}

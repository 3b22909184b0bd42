/* Text grids: where one starts and ends among frames, labels and blank lines. */
#include "notation/long_rows.h"
#include "notation/split.h"

#include <inttypes.h>
#include <stdio.h>

/* At most this many lines, such as a rule, a header and a rule, stand above or between rows. */
enum { MOST_FILLERS = 4 };

/* The lines between two rows. */
struct spacing {
    int blanks, rules;
};

struct grid {
    struct site *site;
    struct find *find;
    struct layout layout;
    struct symbols own; /* the symbols of its rows */
    int64_t width;
    bool has_captions; /* on every row */
    struct spacing spacing;
    struct rows_read rows;
    int64_t label;
    int64_t queens_in_first_row;
    bool is_indented_unevenly;
    struct failure scrap; /* the fault of the line last split */
};

static uint8_t split(struct grid *grid, const struct line *line)
{
    grid->scrap.status = NQ_OK;
    return split_row(grid->site, line, grid->layout, &grid->scrap);
}

static bool advance(const struct grid *grid, struct line *line)
{
    return line_advance(grid->site->block, line, grid->site->within);
}

static bool is_labelled(const struct grid *grid)
{
    return grid->layout.has_left_labels || grid->layout.has_right_labels;
}

/* A quick look, since most lines of most inputs are no rows. */
static bool may_be_row(const struct site *site, const struct line *line)
{
    bool names_symbols = options_of(site)->queen != NULL || options_of(site)->empty != NULL;
    return line->body < line->end && !line->has_prose_in_body && !is_none(line->first, line->end) &&
           (line->large_values <= 3 || names_symbols) &&
           !(is_numbering(line->first, line->end) && line->first[1].is_apart) &&
           !(is_sign(line->body, "#") && is_numbering(line->body, line->end));
}

/* Whether the labels at one end of the next three rows count, up or down. */
static bool has_labels(const struct grid *grid, struct line line,
                       int64_t (*label_of)(const struct line *))
{
    int64_t labels[3] = {label_of(&line), NO_LABEL, NO_LABEL};
    for (size_t i = 1, fillers = 0; i < 3 && labels[i - 1] != NO_LABEL && advance(grid, &line);)
        if (!line_is_blank(&line) && !is_rule(&line))
            labels[i++] = may_be_row(grid->site, &line) ? label_of(&line) : NO_LABEL;
        else if (++fillers > MOST_FILLERS)
            break;
    int64_t step = labels[1] - labels[0];
    /* Two rows alone that start with 0 and 1 may be cells. */
    bool is_enough =
        labels[2] == NO_LABEL ? labels[0] > 1 || labels[1] > 1 : labels[2] - labels[1] == step;
    return labels[0] != NO_LABEL && (step == 1 || step == -1) && is_enough;
}

/* Takes the layout and the symbols from this line, if it is a plausible row. */
static bool take_as_key(struct grid *grid, const struct line *line, bool is_frame)
{
    const struct row *row = &grid->site->row;
    struct layout before = grid->layout;
    grid->layout = (struct layout){0};
    grid->layout.has_left_labels = !is_frame && has_labels(grid, *line, left_label);
    grid->layout.has_right_labels = !is_frame && has_labels(grid, *line, right_label);
    grid->layout.style = split(grid, line);
    struct symbol blank = symbol_from_text("");
    grid->layout.has_blank_cells = symbols_hold(&row->symbols, &blank);
    /* Among rules, one that shows a sign just once, as --*-, is the likeliest row. */
    bool is_better = !is_frame || grid->width == 0 ||
                     (row->symbols.count == 2 && grid->own.count != 2 &&
                      (row->symbols.use[0].count == 1 || row->symbols.use[1].count == 1));
    bool is_rule_only = is_frame && row->symbols.count > 1 && row->symbols.use[0].count > 1 &&
                        row->symbols.use[1].count > 1 && grid->layout.style == PACKED;
    /* As in a table of sizes and counts. */
    bool is_one_number = grid->layout.has_left_labels && row->width <= 2 && line->values > 1;
    if (!row_is_plausible(grid->site) || !is_better || is_rule_only ||
        (is_one_number && (row->width == 1 || grid->layout.style == PACKED))) {
        grid->layout = before;
        return false;
    }
    grid->own = row->symbols;
    grid->width = row->width;
    return true;
}

/* The key is the first row that cannot be a frame, or else the likeliest of the frames. */
static bool find_key(struct grid *grid, struct line line)
{
    struct site *site = grid->site;
    bool follows_header = false;
    int changes = 0;
    for (int64_t lines = 0; lines <= grid->width + MOST_FILLERS && changes <= MOST_FILLERS;
         lines++) {
        bool is_header = header_width(&line) > 0;
        if (is_rule(&line) || (line_is_blank(&line) && line.end->tabs > 1)) {
            take_as_key(grid, &line, true);
            changes += site->row.width != grid->width;
        } else if (!is_header && !(follows_header && line_is_blank(&line)))
            return (may_be_row(site, &line) && take_as_key(grid, &line, false)) || grid->width > 0;
        follows_header = is_header;
        if (!advance(grid, &line))
            break;
    }
    return grid->width > 0;
}

static int64_t own_cells(const struct grid *grid)
{
    const struct symbols *symbols = &grid->site->row.symbols;
    int64_t own = 0;
    for (size_t i = 0; i < symbols->count; i++)
        own += symbols_hold(&grid->own, &symbols->use[i].symbol) ? symbols->use[i].count : 0;
    return own;
}

/* A spreadsheet may save any number of empty rows around its cells. */
static bool is_padding(const struct grid *grid)
{
    const struct symbols *symbols = &grid->site->row.symbols;
    return symbols->count == 1 && symbol_is(&symbols->use[0].symbol, "") &&
           is_one_of(grid->layout.style, ",;\t");
}

enum role_of_line { NO_PART, BLANK_LINE, FRAME, HEADER, ROW };

/* A line of the grid's own cells is always a row, even one of dashes. */
static bool is_own_row(struct grid *grid, const struct line *line)
{
    const struct row *row = &grid->site->row;
    if (grid->layout.has_left_labels || split(grid, line) != grid->layout.style)
        return false;
    if (row->width != grid->width)
        return grid->layout.style != PACKED && own_cells(grid) == row->width && !is_padding(grid);
    bool lacks_empty = grid->own.count == 1 &&
                       (grid->width > 1 || options_of(grid->site)->size == 1) &&
                       row->symbols.count <= 2 &&
                       (own_cells(grid) > 0 ||
                        symbol_shows_queen(&grid->own.use[0].symbol, options_of(grid->site)));
    return own_cells(grid) == row->width || is_padding(grid) || lacks_empty;
}

/* Among rows of 0 and 1, a short number is a counter or a total. */
static bool is_short_number(const struct line *line, int64_t width)
{
    const struct token *number = lone_value(line, line->body);
    return number != NULL && number->is_digits && number->length < width &&
           (number->length == 1 || number > line->first ||
            (number->text[0] != '0' &&
             (number->length <= 3 || 2 * (int64_t)number->length <= width)));
}

/* A row is left in the site. `is_owed` if the board still lacks rows. */
static enum role_of_line role_of(struct grid *grid, const struct line *line, bool is_owed)
{
    struct site *site = grid->site;
    if (line_is_blank(line))
        return grid->layout.style == TABBED && line->end->tabs > 0 && is_own_row(grid, line)
                   ? ROW
                   : BLANK_LINE;
    if (is_rule(line))
        return is_own_row(grid, line) ? ROW : FRAME;
    int64_t labels = header_width(line);
    bool is_captioned = line->body > line->first;
    if ((labels == grid->width && !is_captioned) ||
        (labels > 0 && is_labelled(grid) && grid->rows.count == 0))
        return HEADER;
    if ((is_captioned && grid->rows.count > 0 && !grid->has_captions) ||
        !(may_be_row(site, line) || (is_owed && !line->has_prose)) ||
        is_short_number(line, grid->width))
        return NO_PART;
    uint8_t style = split(grid, line);
    bool is_as_wide = site->row.width == grid->width;
    bool is_alike = (style == grid->layout.style || site->row.width == 1) &&
                    (is_as_wide || 2 * own_cells(grid) + is_owed > site->row.width);
    return is_alike &&
                   (row_is_plausible(site) || (is_owed && 2 * own_cells(grid) >= site->row.width))
               ? ROW
               : NO_PART;
}

static bool is_spaced_out(struct grid *grid, struct line line)
{
    return grid->site->row.width == grid->width &&
           (grid->width == 2 || (advance(grid, &line) && role_of(grid, &line, true) != ROW));
}

/* Goes on to the next row, if it stands as far from the last as the others do. */
static bool next_row(struct grid *grid, struct line *line, bool is_owed)
{
    struct line next = *line;
    struct spacing spacing = {0, 0};
    enum role_of_line role = NO_PART;
    while (spacing.blanks + spacing.rules <= MOST_FILLERS && advance(grid, &next) &&
           ((role = role_of(grid, &next, is_owed)) == BLANK_LINE || role == FRAME)) {
        spacing.blanks += role == BLANK_LINE;
        spacing.rules += role == FRAME;
    }
    if (role != ROW)
        return false;
    if (grid->rows.count == 1 && is_owed) {
        if (spacing.blanks > 0 && !(is_spaced_out(grid, next) && role_of(grid, &next, true) == ROW))
            return false;
        grid->spacing = spacing;
    }
    /* A Markdown table has a rule only under its first row. */
    if (grid->rows.count == 2 && is_owed && spacing.rules == 0)
        grid->spacing.rules = 0;
    if (spacing.blanks != grid->spacing.blanks || spacing.rules != grid->spacing.rules)
        return false;
    *line = next;
    return true;
}

static void add_row(struct grid *grid, struct line *line)
{
    struct site *site = grid->site;
    struct find *find = grid->find;
    struct row *row = &site->row;
    int64_t label = grid->layout.has_left_labels ? left_label(line) : grid->label + 1;
    if (grid->rows.count > 0 && label != grid->label + 1 && label != grid->label - 1)
        refuse(&find->fault, line->first->place, "this row's label does not follow the one above");
    grid->label = label;
    grid->is_indented_unevenly |= grid->rows.count > 0 &&
                                  row->place.column != site->board->place.column &&
                                  line->body == line->first;
    for (size_t i = 0; grid->rows.count == 0 && i < row->symbols.count; i++)
        grid->queens_in_first_row +=
            symbol_shows_queen(&row->symbols.use[i].symbol, options_of(site))
                ? row->symbols.use[i].count
                : 0;
    if (line->end->kind == TOKEN_CUT)
        fail(&find->fault, NQ_LIMIT, row->place,
             "these rows change between symbols too often: the limit is about %d times in a row",
             WIDEST_WINDOW / 4);
    if (grid->scrap.status != NQ_OK && !is_damaged(find))
        find->fault = grid->scrap;
    const struct token *elision =
        grid->layout.style != PACKED ? find_elision(line->body, line->end) : NULL;
    if (elision != NULL && row->symbols.count > 2)
        refuse_elision(&find->fault, elision->place);
    for (size_t i = 0; i < grid->own.count && is_padding(grid) && !grid->layout.has_blank_cells;
         i++)
        if (symbol_role(&grid->own.use[i].symbol, options_of(site)) < ROLE_UNKNOWN)
            row->symbols.use[0].symbol = grid->own.use[i].symbol;
    for (size_t i = 0; i < row->symbols.count && grid->own.count < 2; i++)
        symbols_add(&grid->own, &row->symbols.use[i]);
    note_span(site, (struct slot){.from = site->row_from, .to = site->row_to}, grid->rows.count);
    rows_add(site, &grid->rows, find);
    /* Long rows show that this is a board before the window is full. */
    if (site->block->has_slid ||
        (grid->rows.count > 2 && 2 * grid->width >= grid->rows.count &&
         (grid->rows.marked > 1 || grid->width > (grid->own.count == 2 ? 16 : BLOCK_WINDOW / 4)))) {
        block_expect_rows(site->block, block_is_crowded(site->block, line->end), false);
        line->end = block_slide(site->block, line->end);
    }
    find->end = line->end;
}

/* Rows straight after a whole board are another board only if there are enough of them. */
static bool has_extra_rows(struct grid *grid, struct line line)
{
    struct grid ahead = *grid;
    if (!next_row(&ahead, &line, false) || is_padding(&ahead))
        return false;
    int64_t width = grid->site->row.width;
    int64_t rows = 1;
    if (grid->site->cells.symbols.count == 1 && is_rule(&line))
        return true;
    while (rows < width && next_row(&ahead, &line, false))
        rows++;
    bool is_cut = block_is_crowded(grid->site->block, line.end + BLOCK_WINDOW / 8) && rows > 1;
    return (rows < width && !is_cut) || (width <= 3 && width != grid->width) || width == 1;
}

/* Moves to the first row. Returns false if what stands above it is not just a frame and labels. */
static bool find_first_row(struct grid *grid, struct line *line, int64_t *padding, bool *has_header)
{
    const struct token *last_frame = NULL;
    for (int fillers = 0; fillers <= MOST_FILLERS;) {
        enum role_of_line role = role_of(grid, line, false);
        if (role == ROW && !is_padding(grid))
            return true;
        if (role == NO_PART || *padding > grid->width ||
            (role == FRAME && last_frame != NULL && same_text(line->first, last_frame)))
            return false;
        *padding = role == ROW ? *padding + 1 : 0;
        *has_header |= role == HEADER;
        fillers += role != ROW;
        last_frame = role == FRAME ? line->first : NULL;
        if (!advance(grid, line))
            break;
    }
    return false;
}

static void take_footer(struct grid *grid, struct line line, bool is_framed)
{
    enum role_of_line last = ROW;
    for (int i = 0; i < 3 && advance(grid, &line); i++) {
        enum role_of_line role = role_of(grid, &line, false);
        if (role == last || !(role == HEADER || (role == FRAME && is_framed && i == 0)))
            return;
        grid->find->end = line.end;
        last = role;
    }
}

/* Adds to the fault what may have made a grid that is not square, or has a third symbol. */
static void add_cause(const struct grid *grid)
{
    const struct rows_read *rows = &grid->rows;
    nq_error *error = &grid->find->fault.error;
    char *end = error->message + strlen(error->message);
    size_t room = sizeof error->message - strlen(error->message);
    int64_t side = 1;
    while (side * side < rows->widest)
        side++;
    bool has_bits = symbols_hold(&grid->own, &(struct symbol){"1", ""});
    if (rows->count > 1 && grid->is_indented_unevenly && rows->narrowest < rows->count)
        snprintf(
            end, room,
            "; grids with bare blanks for empty squares are not read, so print a sign for each");
    else if (has_bits && side > 3 && side * side == rows->narrowest &&
             2 * rows->count < rows->widest)
        snprintf(end, room, "; if each line is a whole board, give -n %" PRId64, side);
    else if (rows->count > 3 && rows->widest >= 2 * rows->count && grid->queens_in_first_row > 1)
        snprintf(end, room, "; if these are boards side by side, print them one below the other");
}

static void refuse_extra_rows(struct grid *grid, struct line *line, bool starts_with_rule)
{
    struct line first = *line;
    next_row(grid, &first, false);
    bool may_be_frame = starts_with_rule || is_rule(&first);
    struct place place = grid->site->row.place;
    grid->find->fault.status = NQ_BAD_INPUT;
    while ((grid->rows.marked > 0 || grid->rows.count == grid->width) &&
           next_row(grid, line, false))
        add_row(grid, line);
    grid->find->fault.status = NQ_OK;
    refuse(&grid->find->fault, place,
           "found %" PRId64 " rows of %" PRId64 " cells; a board must be square%s",
           grid->rows.count, grid->width,
           may_be_frame ? ", and a frame that is drawn with the empty square's sign counts as a row"
                        : "");
}

static bool is_captioned_number(const struct line *line)
{
    return line->body > line->first && lone_value(line, line->body) != NULL;
}

/* As "Total: 1", "Solution: 10" above longer rows, or "nodes: 1000" above "nodes: 1001". Of two rows of 0 and 1,
 * one starts with 0 unless their queens share the first column. */
static bool is_figure(const struct grid *grid, const struct line *line)
{
    struct line below = *line;
    if (!is_captioned_number(line))
        return false;
    const struct history *history = grid->site->history;
    bool may_be_board = history->last_n == 0 || strcmp(history->symbols.queen, "1") == 0;
    for (const struct token *word = line->first; word < line->body; word++)
        may_be_board &= !token_is(word, "total count solutions");
    if (line->body->length == 1 && !may_be_board)
        return true;
    if (!advance(grid, &below))
        return false;
    return below.body->length > line->body->length ||
           (is_captioned_number(&below) && line->body->text[0] != '0' &&
            below.body->text[0] != '0' && !grid->site->is_expected &&
            !token_is(line->first, "row"));
}

void read_grid(struct site *site, const struct line *first, struct find *find)
{
    struct grid grid;
    struct line line = *first;
    int64_t padding = 0;
    bool has_header = false;
    memset(&grid, 0, offsetof(struct grid, scrap));
    grid.site = site;
    grid.find = find;
    /* Only a row that starts its line can widen the window. */
    if ((site->is_tail && line.end->kind == TOKEN_CUT) || !find_key(&grid, line) ||
        (options_of(site)->size != 1 && is_short_number(&line, 4)))
        return;
    int64_t size = options_of(site)->size;
    if (is_figure(&grid, &line) ||
        (size > 3 && grid.width / size == size && grid.width % size == 0) ||
        !find_first_row(&grid, &line, &padding, &has_header))
        return;
    bool is_framed = line.first > first->first && padding == 0;
    bool starts_with_rule = is_rule(&line);
    find->first = line.first > first->first ? first->body : line.body;
    find->is_alone = line.body == line.first;
    grid.has_captions = !find->is_alone;
    grid.width = site->row.width;
    rows_begin(site, find, site->row.place);
    site->board->result.row_base = site->board->result.column_base =
        !grid.layout.has_left_labels || left_label(&line) != 0;
    struct long_rows long_rows = {0};
    do {
        grid.has_captions &= line.body > line.first;
        add_row(&grid, &line);
        if (!is_labelled(&grid))
            long_rows_pass(&long_rows, site, &grid.rows, find, line.end);
    } while ((grid.rows.count < grid.width || is_damaged(find)) && next_row(&grid, &line, true));

    struct place end = line.end->kind == TOKEN_NEWLINE ? (struct place){line.end->place.line + 1, 1}
                                                       : line.end->place;
    int64_t lacking = grid.width - grid.rows.count;
    int64_t above = lacking > 0 && lacking <= padding ? lacking : 0;
    site->board->result.line -= (uint64_t)above;

    if (grid.width == 1 && is_labelled(&grid) && has_extra_rows(&grid, line))
        refuse_extra_rows(&grid, &line, false);
    rows_finish(site, find, above, end);
    if (!is_damaged(find) && lacking == 0 && has_extra_rows(&grid, line))
        refuse_extra_rows(&grid, &line, starts_with_rule);
    else if (!is_damaged(find))
        take_footer(&grid, line, is_framed || grid.spacing.rules > 0);
    if (is_damaged(find))
        add_cause(&grid);
    block_expect_rows(site->block, false, false);
    grid.rows.count += above;
    find->has_prefix = grid.has_captions;
    bool is_tabulated = has_header && is_labelled(&grid);
    /* "0 0" and "1 1" may be the first of more pairs. */
    int64_t values = line.values;
    bool is_one_list = grid.rows.count == 1 && grid.layout.style == ONE_LIST;
    bool may_be_pairs =
        grid.width == 2 && values > 0 &&
        (!find->is_alone || (advance(&grid, &line) && line.values > 0 &&
                             role_of(&grid, &line, false) != ROW && !line.has_prose));
    /* A square of dashes, or of four digits, is a board only for want of others. */
    bool is_all_rule = starts_with_rule && grid.layout.style == PACKED &&
                       site->cells.symbols.count == 1 && grid.rows.marked == 0 && !is_framed;
    find->measures = rows_measure(site, &grid.rows, 2);
    find->measures.is_declared = is_tabulated;
    find->measures.is_other_data |= may_be_pairs || is_one_list;
    if (is_all_rule || (grid.width == 2 && values > 0)) {
        find->measures.has_all_rows = find->measures.is_square || find->measures.marked > 1;
        find->measures.is_square = false;
        find->measures.marked = 0;
    }
}

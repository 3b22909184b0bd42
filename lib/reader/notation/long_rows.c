#include "notation/long_rows.h"

enum {
    SHORTEST_ROW = 256,
    END_CELLS = 26, /* more than a token's text holds */
    MOST_GUESSES = 8,
    NO_MATCH = -1
};

/* Quotes, slashes and the like mean one thing singly and another in pairs. */
static bool is_simple(const struct symbol *symbol)
{
    uint8_t c = (uint8_t)symbol->shown[0];
    return symbol->shown[1] == '\0' && (is_ascii_letter(c) || is_digit(c) || is_one_of(c, "._-*#"));
}

/* The column of the one cell that differs from the rest, unless that is at an end. */
static int64_t column_of_queen(const struct row *row)
{
    const struct run *runs = row->runs.items;
    bool has_one = row->symbols.count == 2 && row->runs.count == 3 && runs[1].length == 1;
    return has_one ? runs[0].length : NO_MATCH;
}

static bool buffer_row(const struct long_rows *self, struct text *text)
{
    size_t wanted = self->length + LONGEST_ROW_END;
    return memory_allows(&text->context->memory, 8 * (uint64_t)wanted) && text_fill(text, wanted);
}

/* The queen's column in the row at the cursor. The next row must also start as it should, since
 * what follows a row may change its meaning. */
static int64_t match(const struct long_rows *self, struct text *text)
{
    if (!buffer_row(self, text))
        return NO_MATCH;
    const uint8_t *row = text->at;
    const uint8_t *tail = row + self->length - self->tail_length;
    const uint8_t *at = row + self->head_length;
    size_t stride = self->stride;
    at += text->kernel->repeats(at, stride, (size_t)(tail - at));
    if (at + stride >= tail || *at != (uint8_t)self->queen.shown[0])
        return NO_MATCH;
    size_t distance = (size_t)(at - row) - self->first_cell;
    const uint8_t *rest = at + 1 + stride;
    bool matches = distance % stride == 0 && memcmp(at + 1, at + 1 - 2 * stride, stride) == 0 &&
                   rest + text->kernel->repeats(rest, stride, (size_t)(tail - rest)) == tail &&
                   memcmp(row, self->head, self->head_length) == 0 &&
                   memcmp(tail, self->tail, self->tail_length) == 0 &&
                   memcmp(row + self->length, self->head, self->head_length) == 0;
    return matches ? (int64_t)(distance / stride) : NO_MATCH;
}

/* Takes the row at the cursor to be as long as the last, and to have its symbols. */
static bool guess(struct long_rows *self, const struct row *last, struct text *text)
{
    self->length = (size_t)(text_offset(text) - self->start.mark.offset);
    self->empty = last->symbols.use[0].symbol;
    self->queen = last->symbols.use[1].symbol;
    if (column_of_queen(last) == NO_MATCH || !is_simple(&self->empty) || !is_simple(&self->queen) ||
        !buffer_row(self, text))
        return false;
    const uint8_t *first = memchr(text->at, self->empty.shown[0], self->length);
    const uint8_t *second = first != NULL ? memchr(first + 1, *first, LONGEST_ROW_END) : NULL;
    if (second == NULL)
        return false;
    self->first_cell = (size_t)(first - text->at);
    self->stride = (size_t)(second - first);
    self->head_length = self->first_cell + END_CELLS * self->stride;
    uint64_t tail = self->first_cell + (uint64_t)(last->width - END_CELLS) * self->stride;
    if (self->head_length > LONGEST_ROW_END || tail >= self->length ||
        self->length - tail > LONGEST_ROW_END)
        return false;
    self->tail_length = self->length - (size_t)tail;
    memcpy(self->head, text->at, self->head_length);
    memcpy(self->tail, text->at + tail, self->tail_length);
    self->column = match(self, text);
    return self->column != NO_MATCH;
}

static bool confirm(struct long_rows *self, const struct row *row, struct position end)
{
    struct mark start = self->start.mark;
    self->lines = end.mark.line - start.line;
    self->line_start_step = self->lines > 0 ? self->length : end.mark.line_start - start.line_start;
    return end.mark.offset - start.offset == self->length && end.previous == self->start.previous &&
           column_of_queen(row) == self->column &&
           same_symbol(&row->symbols.use[0].symbol, &self->empty) &&
           same_symbol(&row->symbols.use[1].symbol, &self->queen);
}

static void add_matching(struct long_rows *self, struct site *site, struct rows_read *rows,
                         struct find *find)
{
    struct text *text = site->block->lexer.input;
    struct memory *memory = &site->context->memory;
    struct row *row = &site->row;
    int64_t n = row->width;
    /* The slow way reads the last row, and sees how the board ends. */
    for (int64_t column = 0; rows->count + 1 < n && !is_damaged(find) && !failed(site->context) &&
                             (column = match(self, text)) != NO_MATCH;) {
        row_begin(row, text_place(text));
        row_add(row, memory, &self->empty, column, row->place);
        row_add(row, memory, &self->queen, 1, row->place);
        row_add(row, memory, &self->empty, n - 1 - column, row->place);
        rows_add(site, rows, find);
        text->at += self->length;
        text->line += self->lines;
        text->line_start += self->line_start_step;
    }
}

void long_rows_pass(struct long_rows *self, struct site *site, struct rows_read *rows,
                    struct find *find, const struct token *next)
{
    struct block *block = site->block;
    struct position here = next->from;
    if (!block->has_slid || site->row.width < SHORTEST_ROW || is_damaged(find) ||
        rows->count + 1 >= site->row.width || self->guesses > MOST_GUESSES)
        return;
    bool has_read_one = rows->count == self->next_count;
    if (self->shape == SHAPE_GUESSED)
        self->shape =
            has_read_one && confirm(self, &site->row, here) ? SHAPE_CONFIRMED : SHAPE_UNKNOWN;
    if (block_go_back(block, next)) {
        if (self->shape == SHAPE_CONFIRMED)
            add_matching(self, site, rows, find);
        else if (has_read_one && self->guesses++ < MOST_GUESSES &&
                 guess(self, &site->row, block->lexer.input))
            self->shape = SHAPE_GUESSED;
        block_lex(block);
    }
    self->start = here;
    self->next_count = rows->count + 1;
}

#include "notation/records.h"

#include "notation/numbers.h"

#include <stdlib.h>

enum { SAMPLE = 1024 };

enum axis_name axis_named(const struct token *token)
{
    bool is_key = token->kind == TOKEN_STRING;
    if (is_key ? token_is(token, ROW_KEYS) : token_is(token, ROW_WORDS))
        return ROW_AXIS;
    bool is_column = is_key ? token_is(token, COLUMN_KEYS) : token_is(token, COLUMN_WORDS);
    return is_column ? COLUMN_AXIS : NO_AXIS;
}

/* The letter of b4 or Qb4, or of a string that holds just that. */
static const char *file_of(const struct token *token)
{
    const char *file =
        token->text + (token->text[0] == 'Q' && is_ascii_letter((uint8_t)token->text[1]));
    if (!is_ascii_letter((uint8_t)*file))
        return NULL;
    if (token->kind == TOKEN_WORD)
        return file[1] == '\0' ? file : NULL;
    bool is_square = token->kind == TOKEN_STRING && is_digit((uint8_t)file[1]) &&
                     file[1 + strspn(file + 1, "0123456789")] == '\0';
    return is_square ? file : NULL;
}

/* What may differ between the first, the last and the other records: "**(0, 1)" or "(3, 2).". */
static inline bool is_noise(const struct record *record, const struct token *token)
{
    if (token->kind != TOKEN_SIGNS)
        return token->kind == TOKEN_NEWLINE;
    bool is_at_edge = token == record->first || token + 1 == record->end ||
                      (token + 2 == record->end && is_decoration(token + 1));
    bool may_hide_digit =
        is_sign(token, "$") && is_value(token == record->first ? token + 1 : token - 1);
    return is_decoration(token) && is_at_edge && !may_hide_digit;
}

static bool read_square(struct record *record)
{
    const struct token *first = record->first;
    const struct token *end = record->end;
    while (first < end && (first->kind == TOKEN_SIGNS || is_noise(record, first)))
        first++;
    while (first < end && is_noise(record, end - 1))
        end--;
    if (end - first > 2 || first == end || file_of(first) == NULL ||
        (first->kind == TOKEN_STRING ? end - first != 1
                                     : end - first != 2 || !first[1].is_whole || first[1].is_apart))
        return false;
    *record = (struct record){record->first,     record->end,    2, end - 1, first,
                              .is_square = true, .is_bare = true};
    return true;
}

static void note_word(struct record *record, const struct token *word,
                      const struct token **first_word)
{
    bool is_queen = token_is(word, "q queen queens");
    record->has_several_words |= *first_word != NULL && !same_text(word, *first_word);
    *first_word = *first_word != NULL ? *first_word : word;
    record->has_words = true;
    record->has_prose |= word->is_prose;
    record->is_bare &= is_queen;
    record->names_queens |= is_queen || axis_named(word) != NO_AXIS;
}

struct record record_of(const struct token *first, const struct token *end)
{
    struct record record = {.first = first, .end = end, .is_bare = true};
    if (read_square(&record))
        return record;
    const struct token *last[3] = {NULL};
    const struct token *keyed[3] = {NULL};
    enum axis_name axis = NO_AXIS;
    const struct token *first_word = NULL;
    for (const struct token *token = first; token < end; token++) {
        if (is_value(token)) {
            record.values += 1 + token->copies;
            last[0] = last[1], last[1] = last[2], last[2] = token;
            keyed[axis] = token;
            axis = NO_AXIS;
        } else if (token->kind == TOKEN_WORD || token->kind == TOKEN_STRING) {
            note_word(&record, token, &first_word);
            axis = axis_named(token);
        }
    }

    record.is_keyed = keyed[ROW_AXIS] != NULL && keyed[COLUMN_AXIS] != NULL;
    bool is_object = is_open(first, '{') && record.values <= 4;
    if (record.is_keyed && (record.values <= 3 || is_object)) {
        record.row = keyed[ROW_AXIS];
        record.column = keyed[COLUMN_AXIS];
        record.counter = record.values == 3 && !is_object ? last[0] : NULL;
    } else if (record.values == 2 || record.values == 3) {
        /* "Queen 1: row 2" puts a queen in column 1. */
        bool is_swapped = keyed[ROW_AXIS] == last[2] && record.has_several_words;
        record.row = last[1 + is_swapped];
        record.column = last[2 - is_swapped];
        record.counter = last[0];
        record.is_bare &= record.counter == NULL;
    }
    return record;
}

static inline const struct token *pass_noise(const struct record *record, const struct token *token)
{
    while (token < record->end && is_noise(record, token))
        token++;
    return token;
}

bool are_alike(const struct record *a, const struct record *b)
{
    if (!is_pair(a) || !is_pair(b) || a->is_square || b->is_square)
        return a->is_square && b->is_square;
    const struct token *first = pass_noise(a, a->first);
    const struct token *x = first;
    const struct token *y = pass_noise(b, b->first);
    for (; x < a->end && y < b->end; x = pass_noise(a, x + 1), y = pass_noise(b, y + 1))
        if ((x > first && x->separator != y->separator) ||
            (is_value(x) || is_value(y)
                 ? is_value(x) != is_value(y)
                 : !same_text(x, y) && !(token_is(x, "st nd rd th") && token_is(y, "st nd rd th"))))
            return false;
    return x == a->end && y == b->end;
}

struct record record_after_caption(const struct token *first, const struct token *end,
                                   const struct record *model)
{
    enum { LONGEST_RECORD = 24 };
    first = end - first > LONGEST_RECORD ? end - LONGEST_RECORD : first;
    for (const struct token *token = first; token + 1 < end; token++) {
        if (!ends_caption(token) && !token->is_prose && !token[1].is_prose)
            continue;
        struct record record = record_of(token + 1, end);
        if (are_alike(&record, model))
            return record;
    }
    return (struct record){.first = first, .end = end};
}

struct pairs_read pairs_read_begin(struct site *site, struct find *find, const struct record *first,
                                   struct place place)
{
    pairs_begin(take_over_board(site), NQ_FORMAT_PAIRS, place);
    site->board->result.terms = first->is_square ? NQ_TERMS_CHESS : NQ_TERMS_NUMBERS;
    return (struct pairs_read){site,   find, {.announced = site->history->announced},
                               *first, 0,    false};
}

static bool is_coordinate(const struct token *token, struct failure *fault)
{
    return token->is_whole || is_absence(token) || refuse_token(fault, token, "a whole number");
}

void pairs_read_add(struct pairs_read *read, const struct record *record)
{
    struct site *site = read->site;
    bool is_swapped = read->has_column_first && !record->is_square && !record->is_keyed;
    const struct token *row = is_swapped ? record->column : record->row;
    const struct token *column = is_swapped ? record->row : record->column;
    nq_square square = {row->value, column->value};
    if (record->is_square) {
        const char *file = file_of(column);
        square.column = lower((uint8_t)*file) - 'a' + 1;
        square.row = row == column ? strtoll(file + 1, NULL, 10) : square.row;
        square.row = square.row < HUGE_NUMBER ? square.row : HUGE_NUMBER;
    } else if (!is_coordinate(row, &read->find->fault) ||
               !is_coordinate(column, &read->find->fault) || !row->is_whole || !column->is_whole) {
        read->pairs.has_row_zero |= row->is_whole && row->value == 0;
        read->pairs.count++;
        return;
    }
    note_slot(site, row, block_next(site->block, row), read->pairs.count, true);
    note_slot(site, column, block_next(site->block, column), read->pairs.count++, false);
    board_add(site->board, &site->context->memory, square.row, square.column);
}

void pairs_read_refuse(struct pairs_read *read, const struct token *first, const struct token *end)
{
    struct record record = record_of(first, end);
    const struct token *extra = end;
    while (record.values == 3 && !is_value(--extra))
        continue;
    read->strangers++;
    if (extra < end && find_elision(first, end) == NULL)
        refuse_token(&read->find->fault, extra, "only a row and a column");
    else if (is_pair(&record) && record.is_square != read->model.is_square)
        refuse(&read->find->fault, first->place, "found chess squares and numbers in one board");
    else
        refuse_tokens(&read->find->fault, first, end, "a row and a column, as in the other pairs");
}

const struct token *pairs_read_slide(struct pairs_read *read, const struct token *token)
{
    enum { ENOUGH = 16 };
    bool is_clean =
        read->site->block->has_slid || (read->pairs.count >= ENOUGH + 2 * read->strangers &&
                                        (!read->model.has_prose || read->model.names_queens));
    return is_clean ? block_slide(read->site->block, token) : token;
}

static int64_t coordinate(const struct board *board, size_t index, bool is_row)
{
    nq_square square = board_square(board, index);
    return is_row ? square.row : square.column;
}

bool pairs_are_indexed(const struct pairs_read *read)
{
    const struct board *board = read->site->board;
    size_t count = board->columns.count < SAMPLE ? board->columns.count : SAMPLE;
    for (int is_row = 1; is_row >= 0; is_row--) {
        bool repeats = false;
        for (size_t j = 1; j < count && !repeats; j++)
            for (size_t i = 0; i < j && !repeats; i++)
                repeats = coordinate(board, i, is_row) == coordinate(board, j, is_row);
        if (!repeats)
            return true;
    }
    return false;
}

struct measures *pairs_measure(const struct pairs_read *read, bool is_alone)
{
    const struct site *site = read->site;
    const struct board *board = site->board;
    int64_t count = read->pairs.count + read->strangers;
    int64_t n = count > read->pairs.announced ? count : read->pairs.announced;
    int64_t rows_off = 0;
    int64_t columns_off = 0;
    for (size_t i = 0; i < board->columns.count; i++) {
        nq_square square = board_square(board, i);
        rows_off += square.row < -1 || square.row > n;
        columns_off += square.column < -1 || square.column > n;
    }
    int64_t off = rows_off > columns_off ? rows_off : columns_off;
    /* The third number of x[1,2] = 1 is no column. */
    bool has_flags = read->model.counter != NULL && count_ones(board) == read->pairs.count;
    /* The counts 1 0 0 2 are those of sizes 1 to 4. */
    bool are_counts = are_solution_counts(board) && (count > 4 || board_square(board, 0).row > 0);
    bool is_bracketed = read->find->first->kind == TOKEN_OPEN;
    bool has_other_words = read->model.has_several_words && !read->model.names_queens;
    bool is_other_data = has_other_words || read->pairs.count < read->strangers || has_flags ||
                         (are_counts && !is_bracketed);
    /* One pair is a board only of a few queens: [1/92] is none. */
    bool may_be_single =
        options_of(site)->size == 1 || has_flag(site->context, NQ_CLUES) ||
        (size_is_stated(site->context) && (off == 0 || has_flag(site->context, NQ_PARTIAL)));
    bool is_set_apart = is_alone && read->strangers == 0 && (count > 1 || may_be_single);
    /* A table's header, q1 q2 q3, looks like chess squares. */
    is_other_data |= read->model.is_square && site->standing != ASSIGNED &&
                     !has_flag(site->context, NQ_CLUES) &&
                     (off > 1 || (count < 3 && !has_flag(site->context, NQ_PARTIAL)));
    read->find->measures = (struct measures){
        .is_found = true,
        .is_declared = is_set_apart && !is_other_data,
        .is_other_data = is_other_data,
        .fewest = 3,
        .has_all_rows = (count > 3 && rows_off == 0 && is_bracketed && !are_counts) ||
                        (count > 1 && has_flag(site->context, NQ_PARTIAL)),
        .off = off,
        .is_set_apart = is_set_apart,
    };
    return &read->find->measures;
}

void pairs_read_finish(struct pairs_read *read)
{
    read->find->size = read->pairs.count + read->strangers;
    pairs_finish(read->site->board, read->site->context, read->pairs, &read->find->fault);
}

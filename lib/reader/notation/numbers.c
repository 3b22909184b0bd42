#include "notation/numbers.h"

#include "support/totals.h"

/* So many numbers tell whether a longer list is plausible. */
enum { SAMPLE = 1024 };

struct numbers_read numbers_begin(struct site *site, struct find *find, struct place place)
{
    board_begin(take_over_board(site), NQ_FORMAT_COLUMNS, place);
    return (struct numbers_read){.site = site, .find = find};
}

void numbers_add(struct numbers_read *read, struct item item, const struct token *value)
{
    struct site *site = read->site;
    bool is_number = value != NULL && value->is_whole;
    bool is_hole = value != NULL && is_absence(value);
    bool is_truth = !is_number && value != NULL && token_is(value, "true false");
    int64_t number = is_number ? value->value : is_truth ? value->length == 4 : EMPTY_ROW;
    if (is_truth && read->truths == 0)
        read->first_truth = value->place;
    read->has_quoted_digits |= is_number && value->kind == TOKEN_STRING && value->text[0] != '-' &&
                               strlen(value->text) > 1;
    read->holes += is_hole ? item.count : 0;
    read->truths += is_truth ? item.count : 0;
    if (is_number) {
        note_slot(site, value, block_next(site->block, value), site->board->n, false);
    } else if (!is_hole && !is_truth) {
        read->junk += item.count;
        refuse_tokens(&read->find->fault, item.first, item.end, "a whole number");
    }
    for (int64_t i = 0; i < item.count && !failed(site->context); i++)
        columns_add(site->board, site->context, number + i * item.first->step);
}

bool numbers_overflow(const struct numbers_read *read, const struct token *token)
{
    enum { ENOUGH = 64 };
    return block_is_crowded(read->site->block, token) &&
           read->site->board->n >= ENOUGH + 2 * read->junk;
}

const struct token *numbers_add_token(struct numbers_read *read, const struct token *token,
                                      struct gap gap)
{
    enum { KERNEL_DIGITS = 9 };
    struct block *block = read->site->block;
    bool is_large = numbers_overflow(read, token);
    token = is_large ? block_slide(block, token) : token;
    if (is_large && token->is_digits && token->length <= KERNEL_DIGITS && token->copies == 0 &&
        block_reopen(block, token))
        columns_add_many(read->site->board, block->lexer.input, gap);
    else
        numbers_add(read, (struct item){token, token + 1, 1 + token->copies}, token);
    return token;
}

bool are_solution_counts(const struct board *board)
{
    enum { LAST_START = 4 };
    const uint32_t *columns = board->columns.items;
    for (int64_t start = 0; start <= 2 * LAST_START + 1; start++) {
        size_t same = 0;
        while (same < board->columns.count &&
               columns[same] == total_solutions(start / 2 + (int64_t)same, start % 2 == 1))
            same++;
        if (same == board->columns.count && same > 3)
            return true;
    }
    return false;
}

int64_t numbers_off_board(const struct numbers_read *read)
{
    const struct board *board = read->site->board;
    const uint32_t *columns = board->columns.items;
    int64_t announced = read->site->history->announced;
    int64_t n = board->n > announced ? board->n : announced;
    int64_t off = 0;
    for (size_t i = 0; i < board->columns.count && i < SAMPLE; i++)
        off += columns[i] > n;
    return off * (board->n > SAMPLE ? board->n : SAMPLE) / SAMPLE + read->junk;
}

struct measures *numbers_measure(const struct numbers_read *read)
{
    const struct board *board = read->site->board;
    int64_t off = numbers_off_board(read);
    read->find->measures = (struct measures){
        .is_found = true,
        /* 1 0 0 2 is as likely a wrong board. */
        .is_other_data = (off > 0 || board->n > 5) && are_solution_counts(board),
        .fewest = 4,
        .off = off,
        .junk = read->junk,
    };
    return &read->find->measures;
}

static void fold_into_grid(struct numbers_read *read, int64_t n)
{
    struct board *board = read->site->board;
    const uint32_t *cells = board->columns.items;
    board_begin(board, NQ_FORMAT_CELLS, board->place);
    board->n = read->find->size = n;
    board->result.row_base = board->result.column_base = 1;
    memcpy(board->result.queen, read->truths > 0 ? "true" : "1\0\0\0", sizeof "true");
    memcpy(board->result.empty, read->truths > 0 ? "false" : "0\0\0\0\0", sizeof "false");
    read->site->slot_count = MOST_SLOTS + 1;
    /* In place: no queen is written further on than it is read. */
    for (int64_t i = 0; i < n * n; i++)
        if (cells[i] == 1)
            board_add_run(board, &read->site->context->memory, i / n, i % n, 1);
}

void numbers_finish(struct numbers_read *read)
{
    enum { SMALLEST_GRID = 4 };
    struct site *site = read->site;
    struct board *board = site->board;
    struct failure *fault = &read->find->fault;
    int64_t count = read->find->size = board->n;
    int64_t ones =
        options_of(site)->format == NQ_FORMAT_COLUMNS || (int64_t)board->columns.count < count
            ? -1
            : count_ones(board);
    bool are_cells = count > 2 && ones > 0 && ones < count;
    int64_t n = SMALLEST_GRID;
    while (are_cells && n * n < count)
        n++;
    /* Where the input's boards are columns of this length, so is this. */
    bool is_usual = site->standing == ASSIGNED || (site->standing == LISTED && site->is_expected) ||
                    (site->is_expected && site->history->last_n == count);
    if (are_cells && n * n == count && options_of(site)->size != count &&
        (!is_usual || ones == n || site->history->last_n == n))
        fold_into_grid(read, n);
    else if (read->truths > 0)
        refuse(fault, read->first_truth, "found true or false, expected a whole number");
    else if (count == 1 && read->has_quoted_digits)
        refuse(fault, board->place,
               "this string may be a whole board, a digit for each row; part the digits");
    else if (are_cells && !is_usual)
        refuse(fault, board->place,
               "these 0s and 1s look like one row of a grid, without the other rows");
    else
        columns_finish(board, site->context);
}

const struct token *end_of_wrapped(struct site *site, struct find *find, int64_t count, int64_t off,
                                   int64_t each)
{
    const struct token *line_end = find->end;
    bool is_short = count > 2 && count < options_of(site)->size;
    if ((off < 2 && !is_short) || line_end->kind != TOKEN_NEWLINE || site->block->has_slid)
        return find->end;
    int64_t highest = 0;
    int64_t small = 0; /* as a few of a large board's numbers are, and most of many small boards' */
    const struct token *token = find->first;
    for (count = 0; !ends_tokens(token) && !token->is_prose;
         token = block_next(site->block, token)) {
        const struct token *next = block_next(site->block, token);
        if (line_end + 1 == token && pass_counter(site->block, token) > token)
            continue;
        count += is_value(token) ? 1 + token->copies : 0;
        small += token->is_whole && token->value < BLOCK_WINDOW / 16;
        highest = token->is_whole && token->value > highest ? token->value : highest;
        if (count > each * (highest + 1) || (is_line_end(token) && is_line_end(next)))
            return find->end;
        bool is_last = count == each * (highest + 1) ||
                       (count == each * highest && !is_value(block_next(site->block, next)));
        if (is_line_end(next) && next->kind != TOKEN_CUT && is_last)
            return next;
        line_end = next->kind == TOKEN_NEWLINE ? next : line_end;
    }
    if (token->kind != TOKEN_CUT || 2 * small > count)
        return find->end;
    refuse(&find->fault, find->first->place,
           "these lines may be one large board; put it on one line");
    return line_end;
}

bool looks_like_digit_run(const struct token *token)
{
    enum { SHORTEST = 4, LONGEST = 10 };
    unsigned seen = 0;
    if (!token->is_digits || token->length < SHORTEST || token->length > LONGEST)
        return false;
    for (const char *digit = token->text; *digit != '\0'; digit++)
        seen |= 1U << (*digit - '0');
    return seen >> (token->length + 1) == 0 &&
           (unsigned)__builtin_popcount(seen) >= token->length - token->length / 6;
}

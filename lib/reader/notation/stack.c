/* Columns, one to a line. The first line may give the size. */
#include "board/verdict.h"
#include "notation/numbers.h"

/* A number alone on its line; or, before another such number, a stray letter. */
static bool is_lone_on_line(struct block *block, const struct token *token, char within)
{
    bool is_stray = token->kind == TOKEN_WORD && token->length == 1;
    if (!(is_value(token) || is_stray) || token->separator != 0 || token->copies > 0)
        return false;
    const struct token *next = block_next(block, token);
    if (is_stray)
        return next->kind == TOKEN_NEWLINE && is_value(block_next(block, next));
    return ends_line_within(next, within);
}

/* Each of such lines is a board of its own, however many they are. */
static bool starts_digit_runs(struct site *site, struct line line)
{
    int runs = 0;
    int lines = 0;
    do
        runs += lone_value(&line, line.body) != NULL && looks_like_digit_run(line.body);
    while (++lines < 4 && lone_value(&line, line.body) != NULL &&
           line_advance(site->block, &line, site->within));
    return runs >= 2;
}

/* Whether a later run of such lines, within the window, does not start with its own length. */
static bool next_lacks_size(struct site *site, const struct token *end)
{
    struct line line = {.end = end};
    int64_t first = 0;
    int64_t count = 0;
    for (bool has_line = true; has_line;) {
        has_line = line_advance(site->block, &line, site->within);
        const struct token *value = has_line ? lone_value(&line, line.first) : NULL;
        if (value == NULL && count > 3 && first != count - 1 &&
            (has_line || !block_is_crowded(site->block, line.end)))
            return true;
        first = count == 0 && value != NULL ? value->value : first;
        count = value != NULL ? count + 1 : 0;
    }
    return false;
}

static bool is_correct(struct board *board, struct context *context)
{
    return columns_finish(board, context) && board_judge(board, context) && board->result.valid;
}

static bool copy_all_but_first(const struct board *board, struct board *rest,
                               struct context *context)
{
    board_begin(rest, NQ_FORMAT_COLUMNS, board->place);
    rest->n = board->n - 1;
    for (size_t i = 1; i < board->columns.count; i++) {
        nq_square square = board_square(board, i);
        if (!board_add(rest, &context->memory, square.row - 1, square.column))
            return false;
    }
    return true;
}

/* Drops the first number. Unless it is surely no queen, both readings must give one verdict. */
static void drop_first(struct numbers_read *read, bool is_sure)
{
    struct context *context = read->site->context;
    struct board *whole = read->site->board;
    struct board rest = {0};
    struct board copy = {0};
    if (copy_all_but_first(whole, &rest, context) && !is_sure &&
        copy_all_but_first(whole, &copy, context) &&
        is_correct(whole, context) != is_correct(&copy, context))
        refuse(&read->find->fault, whole->place,
               "the first number may be the board's size or its first queen, and the verdicts "
               "differ; give -n");
    board_free(&copy, &context->memory);
    board_free(whole, &context->memory);
    *whole = rest;
    read->site->slot_count = MOST_SLOTS + 1;
}

/* Whether a later number would be off the board without the first. */
static bool needs_first(const struct board *board)
{
    const uint32_t *columns = board->columns.items;
    bool has_zero = false;
    uint32_t highest = 0;
    for (size_t i = 1; i < board->columns.count; i++) {
        has_zero |= columns[i] == 0;
        highest = columns[i] > highest ? columns[i] : highest;
    }
    return highest == board->n - has_zero;
}

/* After "Size?" or "Enter N:", the first number is the size, talk, or the first queen. */
static void settle_first(struct numbers_read *read, const struct line *line, int64_t first)
{
    struct site *site = read->site;
    int64_t n = site->board->n;
    bool is_prompted = line->body > line->first;
    bool is_size = first == n - 1 && n > 1 && options_of(site)->size != n;
    if (is_prompted ? is_size || first > n : is_size && size_is_stated(site->context))
        drop_first(read, true);
    else if (is_prompted && !is_sign(line->body - 1, "?") && !needs_first(site->board))
        refuse(&read->find->fault, line->body->place,
               "this number may be talk or the first queen; put a line break before it");
    else if (is_size && n > 3 && site->history->last_n != n &&
             !next_lacks_size(site, read->find->end))
        drop_first(read, false);
}

void read_stack(struct site *site, const struct line *line, struct find *find)
{
    struct block *block = site->block;
    const struct token *token = lone_value(line, line->body);
    bool is_prompted = line->body > line->first;
    if (token == NULL || (is_prompted && !is_one_of((uint8_t)token[-1].text[0], "?:")) ||
        starts_digit_runs(site, *line))
        return;
    struct numbers_read read = numbers_begin(site, find, token->place);
    int64_t first = token->is_whole ? token->value : NQ_UNSET;
    find->first = token;
    do {
        find->end = block_next(block, numbers_add_token(&read, token, (struct gap){'\n', false}));
        token = block_next(block, find->end);
    } while (find->end->kind == TOKEN_NEWLINE && is_lone_on_line(block, token, site->within));
    int64_t n = site->board->n;
    bool is_no_queen = first < 0 || first > n || (first == n - 1 && options_of(site)->size != n);
    if (is_prompted && !block->has_slid && (n < 3 || is_no_queen))
        return;
    if (n > 1 && token > find->end && token->is_whole && block_next(block, token)->is_whole)
        refuse_token(&find->fault, token + 1, "one number on each line");
    find->may_go_on = true;
    find->is_alone = !is_prompted;
    settle_first(&read, line, first);
    struct measures *measures = numbers_measure(&read);
    measures->is_declared = site->board->n == options_of(site)->size && !is_prompted;
    measures->junk += read.holes;
    measures->is_set_apart = measures->off == 0;
    numbers_finish(&read);
}

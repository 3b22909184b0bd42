/* Pairs with no list around them: several on a line, or one on each line. */
#include "notation/numbers.h"
#include "notation/records.h"

static int count_values(struct item item)
{
    int values = 0;
    for (const struct token *token = item.first; token < item.end; token++)
        values += is_value(token);
    return values;
}

/* Whether an item beside the pairs looks like one of them that has gone wrong. */
static bool is_debris(struct item item)
{
    bool has_content = false;
    for (const struct token *token = item.first; token < item.end; token++)
        has_content |= token->kind != TOKEN_SIGNS || is_ellipsis(token) || is_sign(token, "?");
    return has_content && !has_prose(item.first, item.end);
}

/* "3", "#3", "3)" or "[3]". */
static bool is_item_number(struct item item)
{
    const struct token *number =
        item.first + (is_sign(item.first, "#") || is_open(item.first, '['));
    return number->is_whole &&
           item.end - number <= 1 + (number[1].kind == TOKEN_CLOSE && number[1].separator == 0);
}

/* What stands before the pairs on their line. */
struct lead {
    struct item debris; /* the first since the caption ended; with none, its `first` is NULL */
    bool may_count;
};

static void note_in_lead(struct lead *lead, struct item item)
{
    bool holds_pair = item.end[-1].kind == TOKEN_CLOSE && count_values(item) == 2;
    bool is_caption =
        (has_prose(item.first, item.end) && !holds_pair) || ends_caption(item.end - 1);
    if (is_caption)
        lead->debris.first = NULL;
    else if (lead->debris.first == NULL && (holds_pair || is_debris(item)) &&
             !(lead->may_count && is_item_number(item)))
        lead->debris = item;
    lead->may_count = is_caption || (lead->may_count && !is_debris(item));
}

static bool next_item(struct list *list, struct item *item)
{
    bool has_item = list_next(list, item);
    if (has_item && item->first + 1 == item->end && token_is(item->first, "and"))
        return list_next(list, item);
    item->first += has_item && item->end - item->first > 1 && token_is(item->first, "and");
    return has_item;
}

/* A line that ends in a comma goes on below, unless the next starts with the same row again. */
static bool wraps(struct pairs_read *read, struct list *list)
{
    if (list->at->kind != TOKEN_NEWLINE || list->at->separator != ',')
        return false;
    struct list below =
        list_on_line(list->block, block_next(list->block, list->at), list->within, list->separator);
    struct list ahead = below;
    struct item item;
    if (!list_next(&ahead, &item))
        return false;
    struct record record = record_of(item.first, item.end);
    bool goes_on = are_alike(&record, &read->model) && record.row->value != read->model.row->value;
    *list = goes_on ? below : *list;
    return goes_on;
}

static void read_items(struct pairs_read *read, struct list *list)
{
    struct find *find = read->find;
    for (struct item item;
         next_item(list, &item) || (wraps(read, list) && next_item(list, &item));) {
        struct record record = record_of(item.first, item.end);
        if (are_alike(&record, &read->model) && item.count == 1)
            pairs_read_add(read, &record);
        else if (is_debris(item) || item.first == item.end)
            pairs_read_refuse(read, item.first, item.end);
        else
            return;
        find->end = list->at = pairs_read_slide(read, list->at);
    }
}

/* The board starts at the first two neighbours that are pairs of one form. */
static void read_on_line(struct site *site, const struct line *line, uint8_t separator,
                         struct find *find)
{
    struct list list = list_on_line(site->block, line->first, site->within, separator);
    struct item previous = {line->first, line->first, 1};
    struct lead lead = {.may_count = true};
    for (struct list at_item = list;; at_item = list) {
        struct item item;
        if (!next_item(&list, &item) || block_is_crowded(site->block, item.end + BLOCK_WINDOW / 4))
            return;
        struct record record = item.end - item.first > 1 && count_values(item) > 0 &&
                                       count_values(previous) >= count_values(item)
                                   ? record_of(item.first, item.end)
                                   : (struct record){0};
        struct record first = {0};
        if (is_pair(&record) && record.counter == NULL && previous.first < previous.end) {
            first = record_of(previous.first, previous.end);
            if (!are_alike(&first, &record))
                first = record_after_caption(previous.first, previous.end, &record);
        }
        if (is_pair(&first)) {
            find->fault.status = NQ_OK;
            struct pairs_read read = pairs_read_begin(site, find, &first, first.first->place);
            if (lead.debris.first != NULL && first.first == previous.first)
                pairs_read_refuse(&read, lead.debris.first, lead.debris.end);
            find->first = first.first;
            find->may_go_on = false;
            pairs_read_add(&read, &first);
            read_items(&read, &at_item);
            find->is_alone = find->first == line->first && is_line_end(find->end);
            int64_t off = pairs_measure(&read, find->is_alone && !first.has_words)->off;
            if (end_of_wrapped(site, find, read.pairs.count, off, first.is_square ? 1 : 2) >
                find->end)
                refuse(&find->fault, find->end->place,
                       "these queens fit a board only with those below; put them on one line");
            pairs_read_finish(&read);
            return;
        }
        if (previous.first < previous.end)
            note_in_lead(&lead, previous);
        previous = item;
    }
}

/* "row,col" or "col,row". */
static bool is_header(const struct line *line)
{
    return line->end - line->first == 2 && axis_named(line->first) != NO_AXIS &&
           axis_named(line->first + 1) != NO_AXIS &&
           axis_named(line->first) != axis_named(line->first + 1);
}

/* A puzzle's blocked squares may share rows and columns. */
static bool are_clean_and_indexed(const struct pairs_read *read)
{
    return read->model.is_bare || read->site->block->has_slid || pairs_are_indexed(read) ||
           has_flag(read->site->context, NQ_CLUES) ||
           options_of(read->site)->format != NQ_FORMAT_DETECT;
}

static void measure_lines(const struct pairs_read *read)
{
    const struct site *site = read->site;
    const struct board *board = site->board;
    bool is_partial = has_flag(site->context, NQ_PARTIAL);
    bool is_expected =
        options_of(site)->size == 1 || (is_partial && read->model.is_bare) ||
        (size_is_stated(site->context) && options_of(site)->format != NQ_FORMAT_DETECT);
    int64_t highest = 0;
    for (size_t i = 0; i < board->columns.count; i++) {
        nq_square square = board_square(board, i);
        highest = square.row > highest ? square.row : highest;
        highest = square.column > highest ? square.column : highest;
    }
    /* A trace comes back to the same few rows again and again. */
    bool reaches_far = 2 * highest >= read->pairs.count - 1 || size_is_stated(site->context) ||
                       has_flag(site->context, NQ_CLUES);
    bool is_trace = !are_clean_and_indexed(read) || !reaches_far;
    struct measures *measures = pairs_measure(read, is_expected && !is_trace);
    measures->is_other_data |= is_trace;
    /* They may be the start of the smallest board that has a solution. */
    if (read->pairs.count == 2 && !read->model.has_words && highest <= 3)
        *measures =
            (struct measures){true, measures->is_declared, .fewest = 3, .is_set_apart = true};
}

/* Returns false if the line is no pair, or the next one is not like it. */
static bool first_of_lines(struct site *site, const struct line *line, struct record *record)
{
    *record = record_of(line->first, line->end);
    struct line next = *line;
    if (line->has_prose && line_advance(site->block, &next, site->within) && next.values <= 3) {
        struct record second = record_of(next.first, next.end);
        if (is_pair(&second) && !are_alike(&second, record)) {
            struct record rest = record_after_caption(line->first, line->end, &second);
            /* "Trying (2, 3)" is rather talk. */
            bool is_first = is_pair(&rest) && (rest.has_words || ends_caption(rest.first - 1));
            *record = is_first ? rest : *record;
        }
    }
    return is_pair(record);
}

static void read_lines(struct site *site, struct line line, struct find *find)
{
    struct record record;
    const struct token *start = line.first;
    if (!first_of_lines(site, &line, &record))
        return;
    struct pairs_read read = pairs_read_begin(site, find, &record, record.first->place);
    read.has_column_first = find->has_column_first;
    find->first = find->first != NULL ? find->first : record.first;
    find->is_alone = record.first == start && !record.has_words;
    int64_t digit_runs = 0;
    int64_t counter = record.counter != NULL ? record.counter->value : 0;
    while (are_alike(&record, &read.model) && line.end->kind != TOKEN_CUT &&
           (record.counter == NULL || record.counter->value == counter++)) {
        pairs_read_add(&read, &record);
        /* Only a board, and no trace, may move the window. */
        digit_runs += looks_like_digit_run(record.column);
        if (block_is_crowded(site->block, line.end) && !is_damaged(find) &&
            2 * digit_runs < read.pairs.count && are_clean_and_indexed(&read))
            line.end = pairs_read_slide(&read, line.end);
        find->end = line.end;
        if (!line_advance(site->block, &line, site->within))
            break;
        record = record_of(line.first, line.end);
    }
    /* Three bare numbers are a counter and a pair only in a table of some length. */
    if (read.pairs.count <= (read.model.counter != NULL && !read.model.has_words ? 3 : 0))
        return;
    find->may_go_on = true;
    measure_lines(&read);
    if (read.model.first > start && !is_sign(read.model.first - 1, "?") &&
        !pairs_are_indexed(&read))
        refuse(&find->fault, read.model.first->place,
               "this pair may be talk or the first queen; put a line break before it");
    pairs_read_finish(&read);
}

void read_pair_lines(struct site *site, const struct line *line, struct find *find)
{
    struct line first = *line;
    if (is_header(line) && line_advance(site->block, &first, site->within)) {
        find->first = line->first;
        find->has_column_first = axis_named(line->first) == COLUMN_AXIS;
    }
    if (first.values == 0)
        return;
    bool has_header = find->first != NULL;
    if (first.values <= 3 || (first.has_prose && first.values <= 8))
        read_lines(site, first, find);
    /* Something holds each pair's numbers together, unlike those of "1 3 0 2". */
    int joints = 0;
    for (const struct token *token = line->first + 1; token < line->end; token++)
        joints += !token->is_apart || token->separator != 0 || token->kind == TOKEN_SIGNS;
    if (has_header || find->size > 1 || line->values < 2 || (joints < 2 && line->values > 4))
        return;
    read_on_line(site, line, 0, find);
    if (!find->measures.is_found && line->values > 3)
        read_on_line(site, line, ',', find);
}

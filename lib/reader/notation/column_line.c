/* Columns on a line, with no brackets: 1 3 0 2. */
#include "notation/numbers.h"

static bool is_dash(const struct token *token)
{
    return is_sign(token, "-") || is_arrow(token);
}

/* What parts a number from the one before: a separator, a dash or an arrow, or 0 for blanks. */
static uint32_t parting_of(const struct token *token)
{
    return is_dash(token - 1) && token->separator == 0
               ? (uint8_t)token[-1].text[0] + token[-1].length
               : token->separator;
}

static bool ends_run(const struct token *token)
{
    return is_line_end(token) || token->is_prose || token->kind == TOKEN_OPEN ||
           token->kind == TOKEN_CLOSE || (ends_caption(token) && !is_arrow(token)) ||
           (token->kind == TOKEN_STRING && !token->is_whole);
}

/* The first number of the next run on the line, or NULL. */
static const struct token *find_run(struct site *site, const struct line *line,
                                    const struct token *token)
{
    for (; token < line->end; token = block_over(site->block, token)) {
        if (!is_value(token) || token + 1 == line->end)
            continue;
        /* In "Solution 1 -> 2 4 1 3", the arrow ends a caption. */
        bool is_captioned = is_dash(token + 1) && token + 3 < line->end && !is_dash(token + 3);
        bool is_glued = token > line->first && !token->is_apart &&
                        (token[-1].is_prose || is_sign(token - 1, "#"));
        if (!ends_run(token + 1) && !is_captioned &&
            !(is_glued && token[1].is_apart && token[1].separator == 0))
            return token;
    }
    return NULL;
}

/* The next run that has numbers enough to fit, or else the last. */
static const struct token *find_likely_run(struct site *site, const struct line *line,
                                           const struct token *token)
{
    const struct token *last = NULL;
    for (int64_t values = 0; values < 3 && (token = find_run(site, line, token)) != NULL;)
        for (last = token, values = 0; token == last || (token < line->end && !ends_run(token));
             token++)
            values += is_value(token) ? 1 + token->copies : 0;
    return last;
}

static bool repeats_first(const struct token *first, const struct line *line)
{
    for (const struct token *token = first + 1; token < line->end; token++)
        if (token->is_digits && token->value == first->value)
            return true;
    return false;
}

/* How many lines from this one on, up to three, start with numbers that count, and how many of
 * those numbers come again in their lines, as no column can. */
static int count_counters(struct site *site, struct line line, const struct token *first,
                          int *repeats)
{
    int64_t values = line.values;
    int64_t expected = first->value;
    int lines = 0;
    do {
        first = line.values > 4 ? find_run(site, &line, line.body) : NULL;
        if (first == NULL || first->value != expected++ || line.values != values)
            break;
        *repeats += repeats_first(first, &line);
    } while (++lines < 3 && line_advance(site->block, &line, site->within));
    return lines;
}

static int64_t count_run(const struct line *line, const struct token *token)
{
    int64_t count = 0;
    for (; token < line->end && is_value(token); token++)
        count += 1 + token->copies;
    return count;
}

static bool is_set_apart(const struct line *line, const struct token *first)
{
    if (ends_in_full_stop(first) && first[1].is_digits)
        return true;
    uint8_t widest = 0;
    for (const struct token *token = first + 2; token < line->end && is_value(token); token++)
        widest = token->gap > widest ? token->gap : widest;
    return widest > 0 && first[1].gap > widest + 1 && line->end->kind != TOKEN_CUT;
}

/* Whether the first number counts the boards: "1. 2 4 1 3", "1     2 4 1 3" or "1 2 4 1 3". */
static bool counts_boards(struct site *site, const struct line *line, const struct token *first,
                          struct find *find)
{
    if (!first->is_whole || !is_value(first + 1))
        return false;
    /* Where the input's boards have this many numbers, so has this one. */
    if (site->is_expected && site->history->counter == NQ_UNSET &&
        site->history->last_n == count_run(line, first))
        return false;
    if (is_set_apart(line, first))
        return true;
    if (first > line->first && is_numbering(line->first, first))
        return false;
    int64_t size = options_of(site)->size;
    if (line->values <= 4 || line->large_values == 0 || size == line->values ||
        (options_of(site)->format != NQ_FORMAT_DETECT && size == NQ_UNSET))
        return false;
    bool goes_on = site->history->counter != NQ_UNSET && first->value == site->history->counter + 1;
    int repeats = 0;
    int lines = goes_on || first->value > 1 ? 0 : count_counters(site, *line, first, &repeats);
    bool counts = goes_on || (lines == 3 && repeats >= 2) ||
                  (lines == 2 && repeats >= 1 + first->value && size != NQ_UNSET);
    if (!counts && lines == 2 && repeats >= 1 + first->value && site->history->last_n == 0)
        refuse(&find->fault, first->place,
               "the first number of each line may count the boards, or be a queen; give -n");
    find->counter = counts ? first->value : NQ_UNSET;
    return counts;
}

/* A bullet or a prompt may stand before the numbers, and a full stop after them. */
static bool is_harmless(const struct token *token, bool is_before)
{
    if (token->kind != TOKEN_SIGNS || is_ellipsis(token))
        return false;
    if (!is_before && token->is_apart && token->text[0] == '*')
        return false;
    bool is_mark = token->length > 1 || (is_before && is_one_of((uint8_t)token->text[0], "-*"));
    return is_mark || (is_decoration(token) && (!is_sign(token, "$") || !token->is_apart));
}

static void check_start(const struct line *line, const struct token *first, struct find *find)
{
    const struct token *before = first - 1;
    bool has_before = first > line->first;
    if (!has_before && first->separator != 0 && first->separator != '|')
        refuse(&find->fault, first->place, "found a separator before the first number");
    if (has_before && !ends_run(before) && !is_value(before) && !first->follows_markup &&
        !is_harmless(before, true) && !ends_caption(before))
        refuse_token(&find->fault, before, "a whole number");
}

/* Returns the token after the run. */
static const struct token *read_run(struct numbers_read *read, const struct token *token)
{
    struct site *site = read->site;
    struct block *block = site->block;
    uint32_t parting = 0;
    int64_t before = site->board->n;
    while (!ends_run(token)) {
        const struct token *next = block_next(block, token);
        if (is_dash(token) && is_value(next)) {
            token = next;
            continue;
        }
        if (ends_run(next) && (is_harmless(token, false) || (is_dash(token) && next->is_prose)))
            break;
        parting = site->board->n == before + 1 ? parting_of(token) : parting;
        if (site->board->n > before + 1 && parting_of(token) != parting)
            refuse(&read->find->fault, token->place,
                   "this number is parted from the last unlike those before it; use one separator "
                   "throughout");
        while (!ends_run(next) && !next->is_apart && !is_dash(next) &&
               !(is_decoration(next) && ends_run(block_next(block, next))))
            next = block_next(block, next);
        if (next == token + 1 && parting == token->separator)
            next = block_next(
                block, numbers_add_token(read, token, (struct gap){token->separator, false}));
        else
            numbers_add(read, (struct item){token, next, 1 + token->copies},
                        next == token + 1 ? token : NULL);
        token = numbers_overflow(read, next) ? block_slide(block, next) : next;
    }
    if (!token->is_apart && (token->is_prose || token->kind == TOKEN_CUT))
        refuse_token(&read->find->fault, token, "a whole number");
    return token;
}

/* As in 1,002,003. */
static bool has_thousands(const struct token *first, const struct token *end)
{
    const struct token *token = first + 1;
    while (token < end && token->length == 3 && token->separator == ',' && token->gap == 0)
        token++;
    return token == end && token > first + 1 && end - first < 8;
}

/* Returns whether they fit so well that no later run on the line is wanted. */
static bool measure(const struct numbers_read *read)
{
    const struct find *find = read->find;
    int64_t n = read->site->board->n;
    struct measures *measures = numbers_measure(read);
    measures->is_found = read->site->block->has_slid || !has_thousands(find->first, find->end);
    measures->is_declared = find->is_alone && read->junk < n && is_told(read->site, n);
    measures->is_other_data |= 2 * read->junk >= n || (!find->is_alone && read->junk > 1);
    /* Dates and codes have dashes too. */
    measures->is_other_data |= is_dash(find->first + 1) && measures->off > 0;
    measures->is_set_apart = find->is_alone;
    return read->site->block->has_slid || (measures->is_found && n >= measures->fewest &&
                                           measures->off <= 1 && !measures->is_other_data);
}

void read_column_line(struct site *site, const struct line *line, struct find *find)
{
    const struct token *first = line->values > 1 ? find_likely_run(site, line, line->first) : NULL;
    for (const struct token *next = NULL; first != NULL; first = next) {
        if (block_is_crowded(site->block, first + BLOCK_WINDOW / 4))
            return;
        find->fault.status = NQ_OK;
        check_start(line, first, find);
        bool starts_line = first == line->first;
        first += counts_boards(site, line, first, find);
        struct numbers_read read = numbers_begin(site, find, first->place);
        find->first = first;
        find->end = read_run(&read, first);
        const struct token *end =
            end_of_wrapped(site, find, site->board->n, numbers_off_board(&read), 1);
        block_pin(site->block, true);
        while (find->end < end && find->end->kind == TOKEN_NEWLINE)
            find->end = read_run(&read, find->end + 1);
        block_unpin(site->block, true);
        find->is_alone = starts_line && is_line_end(find->end);
        next =
            measure(&read) ? NULL : find_likely_run(site, line, find->end + (find->end == first));
        if (next == NULL)
            numbers_finish(&read);
    }
}

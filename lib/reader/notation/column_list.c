/* Columns in brackets: [1, 3, 0, 2]. */
#include "notation/numbers.h"

/* Some variable is false if the numbers run 1, -2, -3, 4 whatever their signs. */
static bool looks_like_model(const struct token *open)
{
    enum { ENOUGH = 4 };
    int negative = 0;
    for (int64_t i = 1; i <= ENOUGH; i++) {
        if (!open[i].is_whole || (open[i].value != i && open[i].value != -i))
            return false;
        negative += open[i].value < -1;
    }
    return negative > 1;
}

/* As solve(0, 1, 2, 3) or a[0, 1, 2, 3]. */
static bool are_arguments(struct site *site, const struct token *open)
{
    bool has_previous = open > site->block->first && !site->block->has_slid;
    return site->standing == AMONG_WORDS && has_previous && !open->is_apart &&
           open[-1].kind == TOKEN_WORD && pass_wrapper(site->block, open - 1) != open;
}

static void measure(const struct numbers_read *read, const struct token *open)
{
    struct site *site = read->site;
    struct measures *measures = numbers_measure(read);
    measures->is_declared = site->standing != AMONG_WORDS && is_told(site, site->board->n);
    measures->is_other_data |=
        are_arguments(site, open) && (site->history->last_n > 0 || site->board->n < 4);
    /* (0, 1) is a pair. */
    measures->is_other_data |=
        site->board->n < 3 && !(is_open(open, '[') && open->is_apart) && site->standing != ASSIGNED;
    measures->fewest = site->standing == AMONG_WORDS ? 4 : 3;
    measures->is_set_apart = site->standing == ALONE || site->standing == ASSIGNED;
    measures->is_bracketed = true;
}

void read_column_list(struct site *site, const struct token *open, struct find *find)
{
    struct block *block = site->block;
    struct list list = list_in(block, open);
    struct numbers_read read = numbers_begin(site, find, open->place);
    struct gap gap = {list.separator, true};
    int64_t groups = 0;
    for (bool is_plain = is_plain_list(open); is_plain && list.at < open + open->span; list.at++)
        numbers_add(&read, (struct item){list.at, list.at + 1, 1 + list.at->copies}, list.at);
    for (struct item item; list_next(&list, &item);) {
        const struct token *value = item_core(block, item);
        groups += value != NULL && value->kind == TOKEN_OPEN;
        if (groups > 0 && groups > site->board->n - read.junk)
            return;
        if (value != NULL && value == item.first && item.count > value->copies) {
            list.at = block_next(block, numbers_add_token(&read, value, gap));
        } else {
            numbers_add(&read, item, value);
            list.at = numbers_overflow(&read, list.at) ? block_slide(block, list.at) : list.at;
        }
    }
    if (read.junk == site->board->n && site->standing != ASSIGNED)
        return;
    find->end = list_end(&list, &find->fault);
    measure(&read, open);
    if (site->standing != ASSIGNED && looks_like_model(open))
        refuse(&find->fault, open->place,
               "this looks like a SAT model; print it on a \"v\" line, ending in 0");
    numbers_finish(&read);
}

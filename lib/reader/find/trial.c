#include "find/trial.h"

enum { EXPECTED_MERIT = 8, SURE_MERIT = 16 };

static bool is_wanted(const struct site *site, nq_format format)
{
    return options_of(site)->format == NQ_FORMAT_DETECT || options_of(site)->format == format;
}

static void run(struct trial *trial, struct candidate candidate, struct find *find)
{
    struct site *site = &trial->finder->site;
    find->notation = candidate.notation;
    find->measures.is_found = false;
    find->confidence = NOT_MINE;
    find->first = find->end = candidate.open;
    find->fault.status = NQ_OK;
    find->size = 0;
    find->is_alone = candidate.standing != AMONG_WORDS;
    find->may_go_on = find->has_prefix = find->shows_q = false;
    find->counter = NQ_UNSET;
    find->has_column_first = site->history->has_column_first;
    site->standing = candidate.standing;
    site->is_expected = candidate.notation == trial->finder->expected;
    /* What follows an opener that the window does not close is first of all that list's. */
    bool fits = candidate.open != NULL ? is_closed(candidate.open) : trial->line->has_unclosed;
    block_pin(site->block, fits);
    if (candidate.open == NULL)
        candidate.notation->read_line(site, trial->line, find);
    else
        candidate.notation->read_list(site, candidate.open, find);
    block_unpin(site->block, fits);
    bool has_slid = site->block->has_slid;
    if (find->measures.is_found && (has_slid || is_wanted(site, site->board->result.format)))
        find->confidence = trial->finder->weigh(site, find);
    /* No other notation can be tried now, so the finder must take it whole. */
    find->is_spent = has_slid && find->confidence != NOT_MINE && find->confidence != SURE;
    find->confidence = find->is_spent ? SURE : find->confidence;
}

static bool attempt(struct trial *trial, struct candidate candidate)
{
    if (failed(trial->finder->block.context) ||
        (candidate.open != NULL && is_too_deep(candidate.open)))
        return false;
    struct finder *finder = trial->finder;
    const struct notation *notation = candidate.notation;
    /* Numbers may be a grid's cells on one line. */
    if (!is_wanted(&finder->site, notation->format) &&
        !(notation->format == NQ_FORMAT_COLUMNS && is_wanted(&finder->site, NQ_FORMAT_CELLS)))
        return false;
    bool is_expected = notation == finder->expected;
    if (trial->best.merit >= SURE_MERIT && !is_expected)
        return false;
    /* Most notations see at a glance that it is not theirs, and leave the best find standing. */
    struct find fresh;
    struct find *find = trial->best_is_read ? &fresh : trial->find;
    uint64_t boards_begun = finder->site.boards_begun;
    run(trial, candidate, find);
    if (find->confidence == NOT_MINE && finder->site.boards_begun == boards_begun)
        return false;
    if (trial->best_is_read)
        *trial->find = fresh;
    trial->best_is_read = false;

    /* Damage in another notation gives way to a whole board in the input's own. */
    bool gives_way = is_damaged(find) && !is_expected && finder->expected != NULL &&
                     candidate.open == NULL && !finder->block.has_slid;
    if (find->confidence == SURE && !gives_way)
        return true;
    if (find->confidence == NOT_MINE)
        return false;
    if (find->confidence != SURE && candidate.open == NULL && find->size > 2)
        finder->nesting.doubts.declined_until[rank_of(notation)] = find->end->offset;
    bool is_whole = !is_damaged(find) && (candidate.standing == ASSIGNED || find->size > 1);
    candidate.merit = find->confidence == SURE
                          ? SURE_MERIT
                          : EXPECTED_MERIT * is_expected + 2 * (int)find->confidence +
                                (candidate.open != NULL ? is_whole : find->size > 2);
    if (candidate.merit > trial->best.merit) {
        trial->best = candidate;
        trial->best_is_read = true;
    }
    return false;
}

bool try_line(struct trial *trial)
{
    const uint64_t *declined_until = trial->finder->nesting.doubts.declined_until;
    for (const struct notation *notation = notations; notation->name != NULL; notation++)
        if (notation->read_line != NULL &&
            trial->line->first->offset >= declined_until[rank_of(notation)] &&
            attempt(trial, (struct candidate){notation, NULL, AMONG_WORDS, 0}))
            return true;
    return false;
}

bool try_list(struct trial *trial, const struct token *open, enum standing standing)
{
    bool is_plain = is_plain_list(open);
    for (const struct notation *notation = notations; notation->name != NULL; notation++)
        if (notation->read_list != NULL && (!is_plain || notation->format == NQ_FORMAT_COLUMNS) &&
            attempt(trial, (struct candidate){notation, open, standing, 0}))
            return true;
    return false;
}

void trial_settle(struct trial *trial)
{
    if (trial->best.notation == NULL) {
        trial->find->notation = NULL;
        trial->find->confidence = NOT_MINE;
    } else if (!trial->best_is_read) {
        run(trial, trial->best, trial->find);
    }
}

static bool holds_board(struct trial *trial, const struct token *open, bool is_only, int depth);

static bool is_list_at_depth(struct trial *trial, const struct token *open, int depth)
{
    enum { TRIED = 8 };
    struct block *block = &trial->finder->block;
    struct list list = list_in(block, open);
    const struct token *lists[TRIED];
    int count = 0;
    int others = 0;
    for (struct item item; count < TRIED && others <= TRIED && list_next(&list, &item);) {
        const struct token *inner = pass_wrapper(block, item.first);
        bool is_list = item.first < item.end && is_bracket(inner);
        if (is_list)
            lists[count++] = inner;
        others += !is_list;
        /* A list that runs past the window is a large board, or holds many. */
        if (is_list && !is_closed(inner)) {
            if (block_closer(block, inner)->kind == TOKEN_CUT && count + others == 1)
                return !is_open(inner, '{');
            break;
        }
    }
    if (others > (is_open(open, '[') ? count : 0))
        return false;
    for (int i = 0; i < count; i++)
        if (holds_board(trial, lists[i], count + others == 1, depth))
            return true;
    return false;
}

static bool holds_board(struct trial *trial, const struct token *open, bool is_only, int depth)
{
    enum { DEEPEST = 4 };
    struct trial inner = {.finder = trial->finder, .find = trial->find};
    struct block *block = &trial->finder->block;
    block_pin(block, true);
    bool is_board = try_list(&inner, open, is_only ? ALONE : LISTED) && !is_damaged(trial->find);
    block_unpin(block, true);
    return is_board || (depth < DEEPEST && is_list_at_depth(trial, open, depth + 1));
}

bool is_list_of_boards(struct trial *trial, const struct token *open)
{
    trial->best_is_read = false;
    return is_list_at_depth(trial, open, 0);
}

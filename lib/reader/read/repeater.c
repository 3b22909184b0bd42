#include "read/repeater.h"

enum { SMALLEST_N = 4, FIRST_LEARNED = 3, FEW_BOARDS = 4 };

void repeater_note_board(struct repeater *repeater, const struct piece *piece,
                         const struct site *site)
{
    const struct token *last = piece->find.end - (piece->find.end == piece->end);
    bool has_slots = site->slot_count <= MOST_SLOTS && !last->from.is_in_string;
    repeater->slot_count = has_slots ? site->slot_count : 0;
    memcpy(repeater->slots, site->slots, repeater->slot_count * sizeof *site->slots);
    repeater->board_from = piece->find.first->offset;
    repeater->board_to = last->offset;
    if (repeater->slot_count > 0 && repeater->slots[0].from < repeater->board_from)
        repeater->board_from = repeater->slots[0].from;
}

static struct boundary boundary_of(const struct finder *finder, const struct classifier *classifier)
{
    const struct nesting *nesting = &finder->nesting;
    struct position position = block_position(&finder->block);
    struct bracket top =
        nesting->depth > 0 ? nesting->open[nesting->depth - 1] : (struct bracket){0};
    const struct series *series = &classifier->series;
    const struct history *history = &series->history;
    bool is_settled = series->lone_count == 0 && classifier->twins.waiting_count == 0 &&
                      classifier->fault.status == NQ_OK && !position.is_in_string;
    return (struct boundary){
        .position = position,
        .boards = is_settled ? series->boards : 0,
        .skipped_lines = classifier->line.skipped,
        .lone_counter = series->counter,
        .line_counter = history->counter,
        .state = {position.previous, position.literal.depth, position.literal.first_cell,
                  (int64_t)nesting->depth, nesting->is_in_tail, nesting->follows_literal,
                  top.opener, top.is_list, classifier->wait, classifier->line.rule != NULL,
                  classifier->line.has_board, classifier->line.has_find, history->last_n,
                  history->announced, history->has_column_first,
                  (int64_t)rank_of(classifier->choice.notation),
                  classifier->announced.owed.line > 0}};
}

static bool have_same_state(const struct boundary *a, const struct boundary *b)
{
    return memcmp(a->state, b->state, sizeof a->state) == 0;
}

static const uint8_t *start_of_line(const uint8_t *at, const uint8_t *first)
{
    while (at > first && at[-1] != '\n' && at[-1] != '\r')
        at--;
    return at;
}

static void learn(struct repeater *repeater, struct finder *finder,
                  const struct classifier *classifier, const struct board *board,
                  struct boundary now)
{
    struct boundary before = repeater->last;
    struct memory *memory = &finder->block.context->memory;
    const uint8_t *text = text_bytes_at(finder->block.lexer.input, before.position.mark.offset);
    const struct likeness *likeness = &classifier->choice.likeness;
    int64_t lone_step = now.lone_counter - before.lone_counter;
    int64_t line_step = now.line_counter - before.line_counter;
    bool is_run = board->n > CORE_LANE_MAX_N && board->n <= LONGEST_RUN &&
                  board->result.format == NQ_FORMAT_COLUMNS;
    bool has_all_slots =
        repeater->slot_count == (size_t)board->n || repeater->slot_count == 2 * (size_t)board->n;
    bool counts_by_one = (uint64_t)(lone_step | line_step) <= 1;
    bool is_cycle = before.boards + 1 == now.boards && have_same_state(&before, &now);
    if (text == NULL || !is_cycle || !counts_by_one || !(is_run || has_all_slots) ||
        board->n < SMALLEST_N || !board_is_permutation(board))
        return;
    if (!vector_reserve(memory, &repeater->buffers, sizeof(struct template_buffers)))
        return;
    struct cycle cycle = {
        .text = text,
        .length = (size_t)(now.position.mark.offset - before.position.mark.offset),
        .offset = before.position.mark.offset,
        .board = board,
        .slots = repeater->slots,
        .slot_count = repeater->slot_count,
        .board_from = repeater->board_from,
        .board_to = repeater->board_to,
        .has_harmless_talk = (classifier->last_doubt < before.position.mark.offset),
        .has_risky_numbers =
            likeness_packs_digits(likeness) || has_trait(likeness->notation, SPANS_LINES),
        .run = {.convert = is_run ? finder->block.lexer.input->kernel->numbers : NULL,
                .values = buffers_of(repeater)->batch.numbers},
        .counter = lone_step > 0   ? now.lone_counter
                   : line_step > 0 ? now.line_counter
                                   : NQ_UNSET,
    };
    template_learn(&buffers_of(repeater)->learned, &cycle);
    repeater->before = before;
    repeater->after = now;
    repeater->result = board->result;
    repeater->may_pass = false;
    const uint8_t *end = text + cycle.length;
    repeater->excess = now.position.mark.line_start -
                       (now.position.mark.offset - (uint64_t)(end - start_of_line(end, text)));
}

static uint64_t lines_per_board(const struct repeater *repeater)
{
    return repeater->after.position.mark.line - repeater->before.position.mark.line;
}

/* Matches boards from a position on, and moves past them. Returns false if there are none. */
static bool fill(struct repeater *repeater, struct finder *finder, struct position position)
{
    struct text *text = finder->block.lexer.input;
    struct batch *batch = &buffers_of(repeater)->batch;
    const uint8_t *start = text_bytes_at(text, position.mark.offset);
    if (start == NULL)
        return false;
    batch_fill(batch, &buffers_of(repeater)->learned, start, (size_t)(text->end - start),
               repeater->most, text->kernel);
    /* Where many boards fail to match, a full batch would be mostly wasted. */
    repeater->most = batch->is_full || batch->needs_text ? CORE_LANES
                     : batch->count < CORE_LANES / 4     ? 2 * batch->count + FEW_BOARDS
                                                         : CORE_LANES;
    repeater->next = 0;
    repeater->count = batch->count;
    repeater->line = position.mark.line;
    if (batch->count == 0)
        return false;
    struct mark *mark = &position.mark;
    const uint8_t *end = start + batch->length;
    mark->offset += batch->length;
    mark->line += batch->count * lines_per_board(repeater);
    if (lines_per_board(repeater) > 0)
        mark->line_start =
            mark->offset - (uint64_t)(end - start_of_line(end, start)) + repeater->excess;
    else
        mark->line_start += batch->count * (repeater->after.position.mark.line_start -
                                            repeater->before.position.mark.line_start);
    block_seek(&finder->block, position);
    text_keep(text, NO_OFFSET, 0);
    return true;
}

void repeater_start(struct repeater *repeater, struct finder *finder, struct classifier *classifier,
                    const struct board *board)
{
    if (repeater->is_off || classifier->series.boards + 1 < FIRST_LEARNED)
        return;
    struct boundary now = boundary_of(finder, classifier);
    const struct template_buffers *buffers = buffers_of(repeater);
    /* Learning costs several boards' time, so it is tried ever more rarely while it fails. */
    uint64_t misses = ++repeater->misses;
    bool is_stale = buffers == NULL || !buffers->learned.is_learned ||
                    buffers->learned.has_counter || misses > 2;
    if (now.boards > 0 && repeater->last.boards > 0 && is_stale &&
        (misses <= FEW_BOARDS || (misses & (misses - 1)) == 0 || misses % 256 == 0))
        learn(repeater, finder, classifier, board, now);
    repeater->last = now;
    buffers = buffers_of(repeater);
    if (now.boards == 0 || buffers == NULL || !buffers->learned.is_learned)
        return;
    bool has_lost_count = buffers->learned.has_counter && now.boards != repeater->after.boards;
    bool counts_alike =
        (now.line_counter == NQ_UNSET) == (repeater->after.line_counter == NQ_UNSET);
    if (!have_same_state(&now, &repeater->after) || has_lost_count || !counts_alike)
        return;
    repeater->most = repeater->most > 0 ? repeater->most : CORE_LANES;
    repeater->is_running = fill(repeater, finder, now.position);
    if (repeater->is_running)
        memset(finder->nesting.doubts.declined_until, 0,
               sizeof finder->nesting.doubts.declined_until);
}

static void copy_lane(const struct repeater *repeater, size_t lane, struct board *board,
                      struct memory *memory)
{
    const struct template_buffers *buffers = buffers_of(repeater);
    board_begin(board, repeater->result.format, (struct place){repeater_line(repeater, lane), 1});
    board->result = repeater->result;
    board->result.line = board->place.line;
    batch_copy_lane(&buffers->batch, &buffers->learned, lane, board, memory);
}

bool repeater_is_ready(struct repeater *repeater, struct finder *finder,
                       struct classifier *classifier)
{
    if (repeater->next < repeater->count || !repeater->is_running)
        return repeater->is_running;
    struct text *text = finder->block.lexer.input;
    const struct template_buffers *buffers = buffers_of(repeater);
    /* The slow way may meet a twin of the last board. */
    copy_lane(repeater, repeater->count - 1, finder->site.board, &text->context->memory);
    twins_add_own(&classifier->twins, finder->site.board);

    repeater->is_running =
        buffers->batch.is_full && fill(repeater, finder, block_position(&finder->block));
    while (!repeater->is_running && buffers->batch.needs_text && text_top_up(text))
        repeater->is_running = fill(repeater, finder, block_position(&finder->block));
    repeater->misses = 0;
    repeater->last = boundary_of(finder, classifier);
    return repeater->is_running && !failed(text->context);
}

uint64_t repeater_line(const struct repeater *repeater, size_t lane)
{
    return repeater->line + lane * lines_per_board(repeater) +
           (repeater->result.line - repeater->before.position.mark.line);
}

bool repeater_take(struct repeater *repeater, struct classifier *classifier, struct board *board,
                   struct memory *memory)
{
    copy_lane(repeater, repeater->next, board, memory);
    board->result.skipped_lines = classifier->line.skipped +
                                  (repeater->result.skipped_lines - repeater->before.skipped_lines);
    repeater_pass(repeater, classifier, 1);
    board->result.board = classifier->series.boards;
    return memory->failure->status == NQ_OK;
}

void repeater_pass(struct repeater *repeater, struct classifier *classifier, size_t boards)
{
    repeater->next += boards;
    const struct boundary *before = &repeater->before;
    const struct boundary *after = &repeater->after;
    classifier->series.boards += boards * (after->boards - before->boards);
    classifier->line.skipped += boards * (after->skipped_lines - before->skipped_lines);
    classifier->series.counter += (int64_t)boards * (after->lone_counter - before->lone_counter);
    classifier->series.history.counter +=
        (int64_t)boards * (after->line_counter - before->line_counter);
}

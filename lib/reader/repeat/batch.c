#include "repeat/batch.h"

#include "core/judge.h"

static bool is_permutation(const struct batch *batch, size_t lane, size_t n)
{
    uint8_t is_taken[LONGEST_RUN + 1];
    memset(is_taken, false, n);
    for (size_t i = 0; i < n; i++) {
        uint32_t column = n > CORE_LANE_MAX_N ? batch->numbers[lane * n + i]
                                              : batch->lanes[i * CORE_LANES + lane];
        is_taken[column < n ? column : n] = true;
    }
    return memchr(is_taken, false, n) == NULL;
}

static bool run_is_correct(const uint32_t *columns, size_t n)
{
    uint64_t lines[CORE_LINE_WORDS(LONGEST_RUN)];
    memset(lines, 0, CORE_LINE_WORDS(n) * sizeof *lines);
    return core_judge(NULL, columns, n, n, false, lines).outcome == CORE_CORRECT;
}

/* Returns how many of the first boards have a queen in each row and column. */
static size_t judge_matches(struct batch *batch, const struct board_template *learned,
                            size_t matched, const struct kernel *kernel)
{
    size_t n = learned->n;
    bool are_runs = n > CORE_LANE_MAX_N;
    for (size_t lane = 0; are_runs && lane < matched; lane++) {
        uint32_t *columns = batch->numbers + lane * n;
        for (size_t i = 0; learned->run.convert == NULL && i < n; i++)
            columns[i] = batch->lanes[i * CORE_LANES + lane];
        for (size_t i = 0; learned->run.convert != NULL && learned->base > 0 && i < n; i++)
            columns[i]--;
        batch->correct[lane] = run_is_correct(columns, n) ? 1 : 0;
    }
    if (!are_runs && matched > 0)
        kernel->judge_lanes(batch->lanes, n, batch->correct);
    size_t sound = memchr(batch->correct, 0, matched) == NULL ? matched : 0;
    while (sound < matched && (batch->correct[sound] != 0 || is_permutation(batch, sound, n)))
        sound++;
    return sound;
}

static size_t match_numbers(struct batch *batch, const struct board_template *learned,
                            const uint8_t *text, size_t most, const struct kernel *kernel)
{
    size_t lead = learned->steps[0].length;
    if (memcmp(text, learned->text, lead) != 0)
        return 0;
    size_t count = kernel->boards(text + lead, &learned->numbers, batch->numbers, most);
    kernel->transpose(batch->numbers, learned->n, batch->lanes);
    for (size_t i = 0; learned->base > 0 && i < learned->n * CORE_LANES; i++)
        batch->lanes[i]--;
    return count;
}

static void sort_by_row(struct batch *batch, size_t n, size_t count)
{
    memset(batch->lanes, UINT8_MAX, n * CORE_LANES);
    for (size_t at = 0; at < n * CORE_LANES; at += CORE_LANES)
        for (size_t lane = 0; lane < count; lane++)
            batch->lanes[(size_t)batch->rows[at + lane] * CORE_LANES + lane] =
                batch->columns[at + lane];
}

/* The counters went on with each board that was tried, and go back to the last that is kept. */
static void rewind_counters(struct board_template *learned, const uint32_t *counts, size_t kept)
{
    for (struct step *step = learned->steps; step->hole != HOLE_NONE; step++, counts++)
        if (step->hole == HOLE_COUNTER)
            step->count = *counts + (step->increment == 1 ? (uint32_t)kept : 0);
}

void batch_fill(struct batch *batch, struct board_template *learned, const uint8_t *text,
                size_t length, size_t most, const struct kernel *kernel)
{
    size_t n = learned->n;
    size_t ends[CORE_LANES + 1] = {0};
    uint32_t counts[MOST_STEPS] = {0};
    size_t matched = 0;
    most = most < BATCH_NUMBERS / n ? most : BATCH_NUMBERS / n;
    learned->run.values = batch->numbers;
    size_t stride = learned->numbers.length + learned->numbers.frame_length;
    if (learned->numbers.n > 0) {
        matched = length < learned->longest ? 0 : match_numbers(batch, learned, text, most, kernel);
        ends[matched] = matched * stride;
    } else {
        for (size_t i = 0; learned->steps[i].hole != HOLE_NONE; i++)
            counts[i] = learned->steps[i].count;
        uint8_t *columns = learned->has_rows ? batch->columns : batch->lanes;
        for (const uint8_t *at = text;
             matched < most && length - ends[matched] >= learned->longest &&
             (at = template_match(learned, at, columns + matched, batch->rows + matched)) != NULL;
             learned->run.values += n)
            ends[++matched] = (size_t)(at - text);
    }
    batch->needs_text = length - ends[matched] < 2 * learned->longest;
    if (learned->has_rows)
        sort_by_row(batch, n, matched);
    size_t sound = judge_matches(batch, learned, matched, kernel);
    batch->is_full = sound == most;
    batch->needs_text &= sound == matched;
    batch->count = sound - (sound > 0);
    batch->length = learned->numbers.n > 0 ? batch->count * stride : ends[batch->count];
    if (learned->numbers.n == 0)
        rewind_counters(learned, counts, batch->count);
}

void batch_copy_lane(const struct batch *batch, const struct board_template *learned, size_t lane,
                     struct board *board, struct memory *memory)
{
    size_t n = learned->n;
    board->n = (int64_t)n;
    if (learned->has_rows) {
        for (size_t at = lane; at < n * CORE_LANES; at += CORE_LANES)
            board_add(board, memory, batch->rows[at], batch->columns[at]);
        return;
    }
    uint32_t *columns = vector_room(memory, &board->columns, n, sizeof *columns);
    if (columns == NULL)
        return;
    if (learned->run.convert != NULL)
        memcpy(columns, batch->numbers + lane * n, n * sizeof *columns);
    else
        for (size_t i = 0; i < n; i++)
            columns[i] = batch->lanes[i * CORE_LANES + lane];
    board_adopt_columns(board, memory, 0, n);
}

/* Makes a template of a cycle: decides where the holes go. */
#include "repeat/template.h"

/* From here on, the slow way takes no number for a place on a small board. */
enum { LARGE_NUMBER = 200 };

struct learner {
    struct board_template *learned;
    const struct cycle *cycle;
    size_t steps;
    size_t literal; /* where the text that is in no step yet starts */
};

static struct step *add_step(struct learner *learner, size_t from, size_t to, enum hole hole)
{
    struct board_template *learned = learner->learned;
    size_t length = from - learner->literal;
    struct step *step = &learned->steps[learner->steps];
    learner->steps += learner->steps < MOST_STEPS;
    *step = (struct step){.mask = first_bytes(length),
                          .from = (uint32_t)learner->literal,
                          .length = (uint32_t)length,
                          .hole = (uint8_t)hole,
                          .terminator = learned->text[to < learner->cycle->length ? to : 0]};
    step->word = load_word(learned->text + step->from) & step->mask;
    learner->literal = to;
    return step;
}

/* The length of the text at `at` that is like the shape, in which 9 stands for a digit. */
static size_t length_like(const uint8_t *at, const char *shape)
{
    for (size_t i = 0; shape[i] != '\0'; i++)
        if (shape[i] == '9' ? !is_digit(at[i]) : at[i] != (uint8_t)shape[i])
            return 0;
    return strlen(shape);
}

/* A date or a time of day is a word, as long as it keeps its shape. */
static size_t clock_length(const uint8_t *at)
{
    size_t length = length_like(at, "99:99:99");
    if (length > 0 && is_one_of(at[length], ".,") && is_digit(at[length + 1]))
        for (length++; is_digit(at[length]);)
            length++;
    length = length > 0 ? length : length_like(at, "9999-99-99");
    return is_digit(at[length]) ? 0 : length;
}

static bool is_word_at(const uint8_t *at)
{
    return is_ascii_letter(at[0]) && is_ascii_letter(at[1]) && is_ascii_letter(at[2]) &&
           lower(at[0]) != lower(at[1]) && lower(at[1]) != lower(at[2]) &&
           lower(at[0]) != lower(at[2]) && lower(at[0]) != 'q' && lower(at[1]) != 'q' &&
           lower(at[2]) != 'q';
}

static bool ends_stretch(const uint8_t *at)
{
    return *at == '\n' || *at == '\r' || *at == '\0' || is_word_at(at);
}

/* Whether words keep this number apart from all others but one, so that it can start no board. */
static bool is_figure(const struct learner *learner, size_t at, size_t end)
{
    const struct cycle *cycle = learner->cycle;
    const uint8_t *text = learner->learned->text;
    size_t first = at;
    while (first > 0 && !ends_stretch(text + first))
        first--;
    int numbers = 0;
    for (size_t i = first + 1; i < end && !ends_stretch(text + i); i++)
        numbers += is_digit(text[i]) && !is_digit(text[i - 1]);
    size_t sign = at;
    while (sign > first && text[--sign] == ' ')
        continue;
    /* A colour code's numbers must stay as they are, and so must what touches the board's. */
    bool is_in_code = memchr(text + first, 0x1B, at - first) != NULL;
    size_t after = at + strspn((const char *)text + at, "0123456789");
    bool touches_board = cycle->offset + end == cycle->board_from &&
                         after + strspn((const char *)text + after, " \t,;|.-") >= end;
    if (!is_word_at(text + first) || is_in_code || touches_board)
        return false;
    if (is_one_of(text[sign], ":?=>") && cycle->has_risky_numbers)
        return false;
    return numbers <= (cycle->has_risky_numbers ? 1 : 2);
}

/* Makes holes of those numbers of the talk that may change. */
static void learn_talk(struct learner *learner, size_t at, size_t end)
{
    const uint8_t *text = learner->learned->text;
    size_t clock_end = 0;
    for (size_t after = at; at < end && learner->cycle->has_harmless_talk;
         at = after + (after == at)) {
        uint32_t value = 0;
        for (after = at; after < end && is_digit(text[after]); after++)
            value = value * 10 + (uint32_t)(text[after] - '0');
        if (after == at || after - at > MOST_DIGITS ||
            (at > 0 && text[at - 1] == '[' && at > 1 && text[at - 2] == 0x1B))
            continue;
        clock_end = at >= clock_end && (at == 0 || text[at - 1] <= ' ' || text[at - 1] == '[' ||
                                        text[at - 1] == 'T')
                        ? at + clock_length(text + at)
                        : clock_end;
        bool counts = value == learner->cycle->counter;
        if (at < clock_end) {
            add_step(learner, at, after, HOLE_FIGURE)->digits = (uint8_t)(after - at);
        } else if (!counts && is_figure(learner, at, end)) {
            add_step(learner, at, after, HOLE_FIGURE);
        } else if (value >= LARGE_NUMBER && text[at] != '0' && !(at > 0 && text[at - 1] == '.')) {
            struct step *step = add_step(learner, at, after, HOLE_COUNTER);
            learner->learned->has_counter = true;
            step->count = value;
            step->increment = counts ? 1 : INCREMENT_UNKNOWN;
        }
    }
}

/* Where a slot is in the text. A number that is set to the right of its field has its blank. */
static struct stretch choice_of(const struct learner *learner, const struct slot *slot,
                                bool is_padded)
{
    const uint8_t *text = learner->learned->text + (slot->from - learner->cycle->offset);
    size_t length = (size_t)(slot->to - slot->from);
    bool takes_blank = is_padded && length == 1 && text > learner->learned->text && text[-1] == ' ';
    return (struct stretch){text - takes_blank, length + takes_blank};
}

static size_t count_line_feeds(struct stretch stretch)
{
    size_t count = 0;
    for (size_t i = 0; i < stretch.length; i++)
        count += stretch.text[i] == '\n';
    return count;
}

static bool learn_choices(struct learner *learner, enum hole hole, bool is_padded)
{
    const struct cycle *cycle = learner->cycle;
    size_t n = (size_t)cycle->board->n;
    struct stretch texts[SLOTTED_MAX_N] = {{0}};
    for (const struct slot *slot = cycle->slots; slot < cycle->slots + cycle->slot_count; slot++) {
        nq_square square = board_square(cycle->board, slot->queen);
        if (slot->is_row == (hole == HOLE_ROW))
            texts[slot->is_row ? square.row : square.column] = choice_of(learner, slot, is_padded);
    }
    for (size_t i = 0; i < n; i++)
        if (texts[i].length == 0 || count_line_feeds(texts[i]) != count_line_feeds(texts[0]))
            return false;
    return choices_learn(&learner->learned->choices[hole], texts, n);
}

/* Whether the numbers stand in fields of one width: " 9 10", not "9 10". */
static bool are_padded(const struct learner *learner, bool is_row)
{
    const struct cycle *cycle = learner->cycle;
    int64_t blanks[2] = {-1, -1};
    for (size_t i = 1; i < cycle->slot_count; i++) {
        struct stretch choice = choice_of(learner, &cycle->slots[i], false);
        int64_t count = 0;
        while (choice.text - count > learner->learned->text && choice.text[-count - 1] == ' ')
            count++;
        if (cycle->slots[i].is_row == is_row && choice.length <= 2 && choice.length > 0)
            blanks[choice.length - 1] = count;
    }
    return blanks[1] >= 0 && blanks[0] == blanks[1] + 1;
}

static bool learn_board(struct learner *learner)
{
    const struct cycle *cycle = learner->cycle;
    struct board_template *learned = learner->learned;
    learned->has_rows = cycle->slots[0].is_row;
    for (size_t i = 0; learned->has_rows && i == (size_t)board_square(cycle->board, i).row;)
        learned->has_rows = ++i < cycle->board->columns.count;
    bool is_padded[2] = {are_padded(learner, false), are_padded(learner, true)};
    if (!learn_choices(learner, HOLE_COLUMN, is_padded[HOLE_COLUMN]) ||
        (learned->has_rows && !learn_choices(learner, HOLE_ROW, is_padded[HOLE_ROW])))
        return false;
    for (size_t i = 0; i < cycle->slot_count; i++) {
        /* A pair's column may be written before its row. */
        bool is_swapped =
            cycle->slots[0].is_row && cycle->slots[i & ~(size_t)1].from > cycle->slots[i | 1].from;
        const struct slot *slot = &cycle->slots[i ^ is_swapped];
        struct stretch choice = choice_of(learner, slot, is_padded[slot->is_row]);
        size_t from = (size_t)(choice.text - learned->text);
        if (from < learner->literal)
            return false;
        if (!slot->is_row || learned->has_rows)
            add_step(learner, from, from + choice.length, slot->is_row ? HOLE_ROW : HOLE_COLUMN)
                ->queen = slot->queen;
    }
    return true;
}

static uint8_t delimiter_at(const uint8_t *gap)
{
    return is_separator(*gap) || *gap == '\n' ? *gap : *gap == '\r' ? '\n' : '\0';
}

static bool learn_run(struct learner *learner)
{
    const struct cycle *cycle = learner->cycle;
    const uint32_t *columns = cycle->board->columns.items;
    size_t n = (size_t)cycle->board->n;
    struct board_template *learned = learner->learned;
    struct run_of_numbers *run = &learned->run;
    const char *first = (const char *)learned->text + (cycle->board_from - cycle->offset);
    first += strspn(first, "[({ ");
    size_t from = (size_t)((const uint8_t *)first - learned->text);
    size_t digits = strspn(first, "0123456789");
    run->gap = (struct gap){delimiter_at(learned->text + from + digits), false};
    if (digits == 0 || from < learner->literal || cycle->board->columns.count != n)
        return false;
    struct numbers taken = run->convert(cycle->text + from, run->gap, run->values, n + 1);
    run->length = (size_t)(taken.end - cycle->text) - from;
    run->lines = taken.lines;
    for (size_t i = 0; i < n; i++)
        if (taken.count != n || run->values[i] != columns[i] + learned->base)
            return false;
    add_step(learner, from, from + run->length, HOLE_RUN);
    return from + run->length <= cycle->length;
}

/* A kernel converts plain numbers quicker than they can be looked up. */
static void learn_numbers(struct board_template *learned, const struct cycle *cycle)
{
    const struct step *steps = learned->steps;
    const struct step *last = &steps[learned->n];
    const uint8_t *gap = learned->text + steps[1].from;
    size_t first = steps[0].length;
    struct pattern *numbers = &learned->numbers;
    *numbers = (struct pattern){.frame_length = last->length + first, .length = last->from - first};
    if (cycle->board->result.format != NQ_FORMAT_COLUMNS || last->hole != HOLE_NONE ||
        numbers->frame_length > LONGEST_FRAME || steps[1].length == 0 ||
        !is_digit(learned->text[first]))
        return;
    numbers->delimiter = delimiter_at(gap);
    memcpy(numbers->frame, learned->text + last->from, last->length);
    memcpy(numbers->frame + last->length, learned->text, first);
    /* The kernel takes any blanks beside the delimiter, and so does the slow way. */
    for (size_t i = 0; i < learned->n; i++)
        if (steps[i].hole != HOLE_COLUMN ||
            (i > 0 && (steps[i].word != steps[1].word || steps[i].length > 2)))
            return;
    bool is_plain = steps[1].length == 1
                        ? numbers->delimiter != '\0' || is_space(*gap)
                        : is_one_of(gap[1], " \n") && (*gap == '\r') == (gap[1] == '\n');
    const uint8_t *zero = (const uint8_t *)learned->choices[HOLE_COLUMN].texts;
    numbers->n = is_plain && zero[0] == '0' + learned->base && zero[1] == '\0' ? learned->n : 0;
}

/* Then its meaning hangs on whether some later text closes the bracket. */
static bool leaves_bracket_open(const struct cycle *cycle)
{
    for (const char *pair = "()[]{}"; *pair != '\0'; pair += 2) {
        int open = 0;
        for (size_t i = 0; i < cycle->length; i++) {
            bool starts_colour = i > 0 && cycle->text[i - 1] == 0x1B;
            open += (cycle->text[i] == (uint8_t)pair[0] && !starts_colour) -
                    (cycle->text[i] == (uint8_t)pair[1]);
        }
        if (open > 0)
            return true;
    }
    return false;
}

void template_learn(struct board_template *learned, const struct cycle *cycle)
{
    struct learner learner = {.learned = learned, .cycle = cycle};
    learned->is_learned = learned->has_counter = false;
    if (cycle->length > LONGEST_CYCLE || leaves_bracket_open(cycle))
        return;
    memcpy(learned->text, cycle->text, cycle->length);
    memset(learned->text + cycle->length, 0, sizeof(uint64_t));
    learn_talk(&learner, 0, (size_t)(cycle->board_from - cycle->offset));
    learned->run = cycle->run;
    learned->has_rows = false;
    learned->numbers.n = 0;
    learned->base = (uint8_t)cycle->board->result.column_base;
    bool is_run = cycle->run.convert != NULL;
    if (!(is_run ? learn_run(&learner) : learn_board(&learner)))
        return;
    size_t board_to = (size_t)(cycle->board_to - cycle->offset);
    learn_talk(&learner, is_run && learner.literal > board_to ? learner.literal : board_to,
               cycle->length);
    add_step(&learner, cycle->length, cycle->length, HOLE_NONE);
    bool counts = cycle->counter == NQ_UNSET;
    for (size_t i = 0; i < learner.steps; i++)
        counts |= learned->steps[i].hole == HOLE_COUNTER && learned->steps[i].increment == 1;
    if (learner.steps == MOST_STEPS || !counts)
        return;
    learned->is_learned = true;
    learned->n = (size_t)cycle->board->n;
    learned->longest = cycle->length + learner.steps * MOST_DIGITS;
    if (cycle->board->n <= CORE_LANE_MAX_N)
        learn_numbers(learned, cycle);
}

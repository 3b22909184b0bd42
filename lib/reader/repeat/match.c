/* Compares text with a template. Differences are gathered, and tested once for each board. */
#include "repeat/template.h"

SCAN_INLINE uint64_t compare_literal(const struct board_template *learned, const struct step *step,
                                     const uint8_t *text)
{
    uint64_t differences = (load_word(text) & step->mask) ^ step->word;
    if (step->length > sizeof differences) {
        const uint8_t *literal = learned->text + step->from;
        size_t last = step->length - sizeof differences;
        for (size_t at = sizeof differences; at < last; at += sizeof differences)
            differences |= load_word(text + at) ^ load_word(literal + at);
        differences |= load_word(text + last) ^ load_word(literal + last);
    }
    return differences;
}

/* Returns NULL unless the digits are as the step wants. */
SCAN_INLINE const uint8_t *match_digits(struct step *step, const uint8_t *text, size_t n)
{
    uint32_t value = 0;
    size_t digits = 0;
    for (; digits < MOST_DIGITS && is_digit(text[digits]); digits++)
        value = value * 10 + (uint32_t)(text[digits] - '0');
    if (step->digits > 0)
        return digits == step->digits ? text + digits : NULL;
    /* N digits may be a board, or a row of one. */
    if (digits == 0 || digits == n)
        return NULL;
    if (step->hole == HOLE_FIGURE)
        return text + digits;
    if (step->increment == INCREMENT_UNKNOWN)
        step->increment = (int8_t)(value != step->count);
    step->count += step->increment > 0;
    return value == step->count && *text != '0' ? text + digits : NULL;
}

static const uint8_t *match_run(const struct run_of_numbers *run, const uint8_t *text, size_t n)
{
    if (!is_digit(*text))
        return NULL;
    struct numbers taken = run->convert(text, run->gap, run->values, n + 1);
    bool is_same = taken.count == n && taken.end == text + run->length && taken.lines == run->lines;
    return is_same ? taken.end : NULL;
}

/* `words` is that of the column's choices if it is a constant here, and else 0. */
SCAN_INLINE const uint8_t *match(struct board_template *learned, const uint8_t *text,
                                 uint8_t *columns, uint8_t *rows, size_t words)
{
    const struct choices *choices = learned->choices;
    const size_t length = choices->length;
    uint64_t differences = 0;
    for (struct step *step = learned->steps;; step++) {
        differences |= compare_literal(learned, step, text);
        text += step->length;
        size_t lane = (size_t)step->queen * CORE_LANES;
        if (step->hole == HOLE_COLUMN && length > 0) {
            columns[lane] =
                choose_by_length(choices, text, words > 0 ? words : choices->words, &differences);
            text += length;
        } else if (step->hole == HOLE_COLUMN) {
            columns[lane] = choose_by_terminator(choices, &text, step->terminator, &differences);
        } else if (step->hole == HOLE_NONE) {
            return differences == 0 ? text : NULL;
        } else if (step->hole != HOLE_ROW) {
            text = step->hole == HOLE_RUN ? match_run(&learned->run, text, learned->n)
                                          : match_digits(step, text, learned->n);
            if (text == NULL)
                return NULL;
        } else if (choices[HOLE_ROW].length > 0) {
            rows[lane] =
                choose_by_length(choices + HOLE_ROW, text, choices[HOLE_ROW].words, &differences);
            text += choices[HOLE_ROW].length;
        } else {
            rows[lane] =
                choose_by_terminator(choices + HOLE_ROW, &text, step->terminator, &differences);
        }
    }
}

const uint8_t *template_match(struct board_template *learned, const uint8_t *text, uint8_t *columns,
                              uint8_t *rows)
{
    switch (learned->choices[HOLE_COLUMN].words) {
    case 1:
        return match(learned, text, columns, rows, 1);
    case 2:
        return match(learned, text, columns, rows, 2);
    case 3:
        return match(learned, text, columns, rows, 3);
    case 4:
        return match(learned, text, columns, rows, 4);
    default:
        return match(learned, text, columns, rows, 0);
    }
}

#include "lex/line.h"

/* A caption without a real word is at most as long as "x[1] =". */
enum { LONGEST_LABEL = 4 };

/* The body starts after the last sign that ends a caption: "Size? Solution 1: . Q . ." */
static void note_caption_sign(struct line *line, const struct token *sign, bool is_in_chain)
{
    bool has_label = sign - line->first <= LONGEST_LABEL && sign > line->first &&
                     (is_value(sign - 1) || sign[-1].kind == TOKEN_CLOSE || !sign->is_apart ||
                      sign->text[0] != '?');
    bool closes_cell = sign - line->first > 1 && is_sign(sign - 2, "<");
    if (is_in_chain || closes_cell ||
        !(line->has_prose || (has_label && sign[-1].kind != TOKEN_SIGNS)))
        return;
    line->body = line->after_sign = sign + 1;
    line->large_values = 0;
    line->has_prose_in_body = false;
}

const struct token *pass_counter(struct block *block, const struct token *first)
{
    const struct token *next = first;
    if (ends_in_full_stop(first))
        next = block_next(block, first);
    else if (first->is_digits && is_close(block_next(block, first), ')'))
        next = block_next(block, first + 1);
    else if (is_open(first, '[') && first->span == 2 && first[1].is_digits)
        next = block_over(block, first);
    bool counts = next > first && !is_line_end(next) && next->is_apart && next->separator != ',' &&
                  first->copies == 0 && !ends_in_full_stop(next) && !is_decimal(next) &&
                  !(is_bracket(first) && is_bracket(next));
    return counts ? next : first;
}

static void note_group(struct line *line, const struct token *open, const struct token *end)
{
    int64_t values = 0;
    uint64_t seen = 0;
    for (const struct token *token = open; token < end; token++) {
        values += is_value(token) ? 1 + token->copies : 0;
        seen |= (uint64_t)token->is_digits << (token->value & 63);
    }
    line->values += values;
    /* A row of cells has at most three different ones. */
    line->listed_values = __builtin_popcountll(seen) > 3 ? values : line->listed_values;
}

struct line line_at(struct block *block, const struct token *first, char within)
{
    struct line line = {.first = first, .body = first, .after_sign = first};
    const struct token *last_prose = NULL;
    const struct token *token = first;
    for (const struct token *next = NULL; !ends_line_within(token, within); token = next) {
        next = block_over(block, token);
        if (is_value(token)) {
            line.values += 1 + token->copies;
            line.large_values += token->value > 1 || token->value < -1;
        } else if (token->is_prose) {
            line.has_prose = line.has_prose_in_body = true;
            last_prose = token;
        } else if (token->kind == TOKEN_OPEN) {
            line.has_groups = true;
            /* Far along a line of pairs, the window may just happen to end within one. */
            line.has_unclosed |= !is_closed(token) && token - first < BLOCK_WINDOW / 2;
            note_group(&line, token, next);
        } else if (ends_caption(token)) {
            /* As in 2 -> 4 -> 1 -> 3. */
            bool is_in_chain = is_arrow(token) && ((token - first > 1 && is_arrow(token - 2)) ||
                                                   is_arrow(block_next(block, next)));
            note_caption_sign(&line, token, is_in_chain);
        } else if (token == line.body && token > first && is_sign(token, "**") &&
                   !token->is_apart) {
            line.body = next;
        }
    }
    line.end = token;
    if (!within && line.body < line.end)
        line.body = pass_counter(block, line.body);
    /* With no such sign, it starts after the last word, if enough follows: "Queens . Q . ." */
    if (line.has_prose_in_body && line.end - last_prose > LONGEST_LABEL) {
        line.body = last_prose + 1;
        line.has_prose_in_body = false;
    }
    return line;
}

struct line line_part_at(struct block *block, const struct token *first, char within,
                         uint64_t until)
{
    struct line line = {first, first, first, first, .has_prose = true};
    while (!ends_line_within(line.end, within) && !line.has_groups && line.end->offset < until) {
        line.has_groups = line.end->kind == TOKEN_OPEN;
        line.end = block_over(block, line.end);
    }
    return line;
}

bool line_advance(struct block *block, struct line *line, char within)
{
    if (line->end->kind != TOKEN_NEWLINE)
        return false;
    const struct token *first = block_next(block, line->end);
    if (ends_tokens(first))
        return false;
    *line = line_at(block, first, within);
    return true;
}

bool is_numbering(const struct token *first, const struct token *end)
{
    const struct token *number = first + (first->kind == TOKEN_SIGNS);
    if (number >= end || !number->is_digits || end - number > 2)
        return false;
    bool is_closed_off =
        number + 1 < end && (ends_caption(number + 1) || is_close(number + 1, ')'));
    if (number == first || is_sign(first, "#"))
        return is_closed_off || (number > first && number + 1 == end);
    return number + 1 < end && first->length > 1 && number->is_apart &&
           same_text(number + 1, first);
}

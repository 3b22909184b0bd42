#include "notation/split.h"

enum { FIRST_LETTER = 1 << 30 };

static int64_t label_of(const struct token *token)
{
    bool is_letter_label = (token->kind == TOKEN_WORD || token->kind == TOKEN_STRING) &&
                           token->length == 1 && is_ascii_letter((uint8_t)token->text[0]);
    if (is_letter_label)
        return FIRST_LETTER + lower((uint8_t)token->text[0]) - 'a';
    return token->is_whole && token->value >= 0 ? token->value : NO_LABEL;
}

static const struct token *after_left_label(const struct line *line)
{
    const struct token *next = line->body + 1 + is_sign(line->body, "**");
    next = next < line->end ? next : line->end;
    return next + (next < line->end && !next->is_apart &&
                   (is_close(next, ')') || is_sign(next, ".") || is_sign(next, "**")));
}

int64_t left_label(const struct line *line)
{
    bool is_apart = line->body < line->end && after_left_label(line)->is_apart;
    const struct token *label =
        line->body + (is_sign(line->body, "**") && line->end - line->body > 3);
    return is_apart && label->copies == 0 ? label_of(label) : NO_LABEL;
}

int64_t right_label(const struct line *line)
{
    const struct token *last = line->end - 1;
    return line->end - line->body > 1 && last->is_apart && last->copies == 0 ? label_of(last)
                                                                             : NO_LABEL;
}

/* As 01234567 or abcdefgh. */
static int64_t packed_header_width(const struct token *token)
{
    const char *text = token->text;
    size_t width = 1;
    while (text[width] == (text[width - 1] == '9' ? '0' : text[width - 1] + 1))
        width++;
    return is_one_of(lower((uint8_t)*text), "01a") && width == token->length && width > 2
               ? (int64_t)width
               : 0;
}

int64_t header_width(const struct line *line)
{
    const struct token *token = line->body;
    if (token == line->end)
        return 0;
    if (token + 1 == line->end)
        return token == line->first ? packed_header_width(token) : 0;
    /* The caption's own number, as in "Answer 2   1  2  3  4". */
    token += token > line->first && token[-1].is_prose && token->is_digits;
    /* The corner may hold a word, as Node's "(index)". */
    token +=
        label_of(token) == NO_LABEL && token->span + 1 < line->end - token ? token->span + 1 : 0;
    int64_t first = label_of(token);
    int64_t step = token + 1 < line->end && label_of(token + 1) < first ? -1 : 1;
    int64_t width = 0;
    for (; token < line->end && label_of(token) == first + step * width &&
           (token->copies == 0 || token->step == step);
         token++)
        width += 1 + token->copies;
    token += token < line->end && token->kind == TOKEN_BLANK;
    int64_t lowest = step > 0 ? first : first - width + 1;
    bool starts_well = lowest == 0 || lowest == 1 || lowest == FIRST_LETTER;
    return token == line->end && starts_well && width > (lowest == FIRST_LETTER ? 1 : 2) ? width
                                                                                         : 0;
}

bool is_rule(const struct line *line)
{
    for (const struct token *token = line->first; token < line->end; token++) {
        if (token->kind != TOKEN_SIGNS && token->kind != TOKEN_BLANK)
            return false;
        for (struct spelling at = spelling_start(token); spelling_next(&at);)
            if (!is_one_of(at.character, "-=_~*#+:") && !is_box_drawing(at.character) &&
                at.character != 0xAF && at.character != 0x203E)
                return false;
    }
    return !line_is_blank(line);
}

/* The tokens of a row's cells. Each of `first` and `end` says what stands before it. */
struct span {
    const struct token *first, *end;
    bool follows_label;
};

static uint8_t style_of(struct site *site, struct span span, struct layout layout)
{
    static const char separators[] = "|&;,";
    size_t strongest = sizeof separators - 1;
    size_t fields = 0;
    size_t groups = 0;
    bool is_spaced = false;
    bool is_uniform = true;
    uint32_t most_tabs = span.end->tabs;
    for (const struct token *token = span.first; token < span.end;
         token += token->span + 1, fields++) {
        bool is_inner = token > span.first || token->copies > 0;
        const char *separator = token->separator != 0 ? strchr(separators, token->separator) : NULL;
        if (is_inner && separator != NULL && (size_t)(separator - separators) < strongest)
            strongest = (size_t)(separator - separators);
        groups += is_closed(token) && !is_open(token, '"');
        is_spaced |= is_inner && token->is_apart && token->tabs == 0;
        is_uniform &= same_text(token, span.first);
        most_tabs = token->tabs > most_tabs ? token->tabs : most_tabs;
        is_spaced |= is_inner && token->is_apart && layout.style != TABBED && !is_uniform;
    }
    if (fields > 0 && groups == fields)
        return groups == 1 ? ONE_LIST : BRACKETED_CELLS;
    if (separators[strongest] != '\0')
        return (uint8_t)separators[strongest];
    struct symbol symbol;
    bool is_one_cell =
        fields == 0 || (fields == 1 && symbol_from_token(span.first, &symbol) &&
                        (span.first->length == 1 || symbol_is_known(&symbol, options_of(site))));
    uint8_t outer = span.first->separator != 0 ? span.first->separator : span.end->separator;
    if (is_one_cell && outer != 0)
        return outer;
    /* Tabs count only where they may stand around blank cells: around queens alone. */
    bool has_only_queens = is_uniform && (fields == 0 || is_one_cell || most_tabs > 1);
    if (most_tabs > 0 && !is_spaced && (layout.style == TABBED || has_only_queens))
        return TABBED;
    for (const struct token *token = span.first; token < span.end; token++)
        if ((token > span.first && token->is_apart) || token->copies > 0)
            return SPACED;
    return PACKED;
}

static void add_blanks(struct site *site, int64_t count, const struct token *token)
{
    if (count > 0)
        row_add_field(site, (struct item){token, token, count}, NULL);
}

static bool starts_field(const struct token *token, uint8_t style)
{
    return style == BRACKETED_CELLS || (style == SPACED   ? token->is_apart
                                        : style == TABBED ? token->tabs > 0
                                                          : token->separator == style);
}

static void split_fields(struct site *site, struct span span, uint8_t style, bool has_blanks,
                         struct failure *fault)
{
    bool has_open_ends = style == ',' || style == ';' || style == '&';
    bool are_blanks_spelled = false;
    if (has_open_ends && span.first->separator == style && !span.follows_label) {
        add_blanks(site, 1, span.first);
        has_blanks = true;
    }
    for (const struct token *token = span.first; token < span.end;) {
        const struct token *first = token;
        do
            token += token->span + 1;
        while (token < span.end && !starts_field(token, style));
        if (style == TABBED)
            add_blanks(site, (int64_t)first->tabs - (first > span.first || span.follows_label),
                       first);
        has_blanks |= first->kind == TOKEN_BLANK;
        are_blanks_spelled |= first->kind == TOKEN_BLANK && first->gap > 0 && style != '&';
        bool is_single = token == first + 1;
        if (first->copies > 0 || is_single)
            row_add_field(site, (struct item){first, first + 1, first->copies + is_single}, fault);
        if (!is_single)
            row_add_field(site, (struct item){first, token, 1}, fault);
        /* Blank cells between folded queens would be lost. */
        site->row.is_garbled |= style == TABBED && first->copies > 0 && first->tabs > 1;
    }
    /* A last separator is only that, unless cells are left out so: ",Q,," has four. */
    if (has_open_ends && span.end->separator == style && has_blanks &&
        (span.end->gap > 0 || !are_blanks_spelled))
        add_blanks(site, 1, span.end);
    if (style == TABBED)
        add_blanks(site, span.end->tabs + (span.first == span.end && !span.follows_label),
                   span.end);
}

uint8_t split_row(struct site *site, const struct line *line, struct layout layout,
                  struct failure *fault)
{
    struct span span = {line->body, line->end, layout.has_left_labels};
    if (layout.has_left_labels && span.first < span.end)
        span.first = after_left_label(line);
    span.end -= layout.has_right_labels && span.first < span.end;
    uint8_t style = style_of(site, span, layout);
    row_begin(&site->row, span.first->place);
    if (style == ONE_LIST) {
        struct list list = list_in(site->block, span.first);
        block_pin(site->block, true);
        row_add_items(site, &list, fault);
        block_unpin(site->block, true);
    } else if (style != PACKED) {
        split_fields(site, span, style, layout.has_blank_cells, fault);
    } else if (span.first + 1 == span.end && span.first->kind == TOKEN_STRING) {
        row_add_string(site, span.first);
    } else {
        for (const struct token *token = span.first; token < span.end; token++)
            row_add_characters(site, token);
        /* A lone -1 or 0.001 is a number. */
        const struct token *number = span.first;
        site->row.is_garbled |=
            number + 1 == span.end && number->kind == TOKEN_NUMBER && !number->is_digits &&
            (number->text[0] == '-' ? number->length == 2 : strchr(number->text, '0') != NULL);
    }
    /* Blank cells have no tokens of their own, so the blanks around the row are part of it. */
    bool is_captioned = line->body > line->first && !layout.has_left_labels;
    site->row_from = is_captioned ? span.first->offset : span.first->from.mark.offset;
    site->row_to = span.end->from.is_in_string ? 0 : span.end->offset;
    return style;
}

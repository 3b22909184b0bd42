/* Whether talk has the signs of the input's boards, and so may be a damaged one. */
#include "account/resemblance.h"

#include "notation/split.h"

enum { LONGEST_CAPTION = 32, LONGEST_FIGURE = 5 };

/* How much of a board some tokens are. */
struct share {
    int64_t own, all; /* cells, or numbers and the words of a record */
    size_t first_cell;
    bool is_mixed; /* there are cells of two kinds */
};

static bool count_cell(const struct likeness *likeness, struct symbol symbol, int64_t count,
                       struct share *share)
{
    size_t index = likeness_find(likeness, &symbol);
    bool is_own = index < likeness->sign_count;
    share->is_mixed |= is_own && share->own > 0 && index != share->first_cell;
    share->first_cell = share->own == 0 ? index : share->first_cell;
    share->own += is_own ? count : 0;
    share->all += count;
    return is_own;
}

static bool count_characters(const struct likeness *likeness, const struct token *token,
                             const struct site *site, struct share *share)
{
    bool is_own = true;
    for (struct spelling at = block_spelling(site->block, token); spelling_next(&at);)
        if (at.character != ' ')
            is_own &= count_cell(likeness, symbol_from_character(at.character), at.count, share);
    return is_own;
}

static bool count_cells(const struct likeness *likeness, const struct token *token,
                        const struct site *site, struct share *share)
{
    struct symbol symbol;
    if (token->is_prose ||
        (token->kind == TOKEN_WORD && token->length > 1 && is_digit((uint8_t)token->text[0]))) {
        share->all += token->length;
        return false;
    }
    if (symbol_from_token(token, &symbol) &&
        (token->length <= 1 || token->kind == TOKEN_HOLE ||
         likeness_find(likeness, &symbol) < likeness->sign_count ||
         (token->kind == TOKEN_NUMBER && likeness->is_spaced)))
        return count_cell(likeness, symbol, 1 + token->copies, share) || token->kind == TOKEN_HOLE;
    return count_characters(likeness, token, site, share);
}

/* A board of a line for each queen may be only the part above a damaged line. */
static int64_t highest_place(const struct likeness *likeness)
{
    return likeness->largest_n + (likeness->notation->traits & SPANS_LINES ? 99 : 1);
}

bool may_be_place(const struct likeness *likeness, const struct token *token)
{
    /* Not the 002 of 1,002,003. */
    bool is_padded = token->length == 3 && token->text[0] == '0';
    return token->kind == TOKEN_HOLE ||
           (token->is_whole && token->value <= highest_place(likeness) && !is_padded);
}

bool may_be_packed_board(const struct likeness *likeness, const struct token *token)
{
    int64_t n = likeness->n;
    if (!token->is_digits || n < 4 || likeness->has_cells || likeness->numbers_per_queen > 1)
        return false;
    for (const char *digit = token->text; *digit != '\0'; digit++)
        if (*digit - '0' > n)
            return false;
    return n < 10 ? token->length == n : token->length >= n && token->length < 3 * n;
}

/* Adds the token to the share, and says whether boards have its like. */
static bool count_token(const struct likeness *likeness, const struct token *token,
                        const struct site *site, struct share *share)
{
    if (token->kind == TOKEN_CLOSE || token->kind == TOKEN_NEWLINE || is_sign(token, "\"") ||
        is_sign(token, "'"))
        return true;
    if (token->kind == TOKEN_OPEN) {
        bool is_own = likeness_has_sign(likeness, token);
        share->all += is_own ? 0 : 2;
        return is_own;
    }
    if (likeness->has_cells)
        return count_cells(likeness, token, site, share) || token->kind == TOKEN_BLANK;
    share->all += 1 + token->copies;
    if (likeness->notation->traits & PACKS_DIGITS) {
        share->own += 2 * (token->kind == TOKEN_HOLE || (token->is_whole && token->separator == 0 &&
                                                         2 * token->length > likeness->n));
        return is_value(token) || is_sign(token, "-");
    }
    bool is_place = may_be_place(likeness, token);
    bool is_figure = likeness->notation->format == NQ_FORMAT_FEN && !is_place;
    bool is_own = (is_value(token) && !is_figure) || token->kind == TOKEN_BLANK ||
                  likeness_has_sign(likeness, token);
    share->own += is_place || (is_own && token->is_prose) ? 1 + token->copies : 0;
    return is_own;
}

/* The end of the boards' own tokens from here on. */
static const struct token *own_run(const struct subject *talk, const struct token *token,
                                   struct share *share)
{
    for (struct share with = *share = (struct share){0};
         token < talk->end && count_token(talk->likeness, token, talk->site, &with); token++)
        *share = with;
    return token;
}

bool has_only_own_signs(const struct subject *subject, const struct token *first,
                        const struct token *end)
{
    struct subject part = *subject;
    struct share share;
    part.end = end;
    return own_run(&part, first, &share) == end;
}

static int64_t count_items(const struct token *open)
{
    int64_t items = open->span > 1;
    for (const struct token *token = open + 1; token < open + open->span; token += token->span + 1)
        items += token > open + 1 && token->separator == ',';
    return items;
}

/* After a board's caption, it has only a board's signs, or starts like one. */
static bool starts_like_board(const struct subject *talk, const struct token *first)
{
    const struct likeness *likeness = talk->likeness;
    struct share share;
    const struct token *end = own_run(talk, first, &share);
    if (end == first)
        return false;
    if (end == talk->end ||
        (is_closed(first) && (find_elision(first, first + first->span + 1) != NULL ||
                              (likeness->n > 3 && count_items(first) == likeness->n))))
        return true;
    if (!likeness->has_cells)
        return share.own >
               (first == talk->first || !ends_caption(first - 1) || !talk->first->is_prose);
    /* As ". . . . oops", but not "---- Solution 2 ----". */
    bool is_empty_row = share.own == likeness->n && !same_text(talk->end - 1, first) &&
                        (end - first > 1) == likeness->is_spaced;
    bool is_number = end - first == 1 && first->kind == TOKEN_NUMBER;
    return (share.is_mixed && share.own > 2 && !is_number) || is_empty_row ||
           (share.own > 1 && lower((uint8_t)first->text[0]) == 'q' && first[1].is_apart);
}

static bool is_log_word(const struct token *token)
{
    bool is_clock = token->kind == TOKEN_WORD && strpbrk(token->text, "-:") != NULL;
    return is_clock || (token->is_prose && token_is(token, "info debug warn warning trace"));
}

/* Passes "[INFO]", "INFO:root:", "12:00:01 solver>" or "worker-2 |". */
static const struct token *pass_log_prefix(const struct token *first, const struct token *end)
{
    const struct token *token = first + is_open(first, '[');
    for (const struct token *bar = first + 1; first->is_prose && bar < end && bar < first + 4;
         bar++)
        if (bar->separator == '|')
            return bar;
    if (token == end || !is_log_word(token))
        return first;
    while (token < end &&
           (is_log_word(token) || token->kind == TOKEN_CLOSE || ends_caption(token) ||
            (token->is_prose && (!token->is_apart || is_sign(token + 1, ">")))))
        token++;
    return token;
}

/* As "Solution: 1413" beside 3142: it may be a figure, or a board with a repeated column. */
static bool ends_in_digit_run(const struct subject *talk)
{
    const struct token *last = talk->end - 1;
    int64_t n = talk->likeness->n;
    if (!has_trait(talk->likeness->notation, PACKS_DIGITS) || last <= talk->first ||
        !ends_caption(last - 1) || !last->is_digits || last->length != n)
        return false;
    const char *digit = last->text;
    while (*digit != '\0' && *digit - '0' <= n)
        digit++;
    return *digit == '\0' && digit[-1] != '0';
}

bool follows_caption_like_board(const struct subject *talk)
{
    if (ends_in_digit_run(talk))
        return true;
    const struct token *logged = pass_log_prefix(talk->first, talk->end);
    bool may_be_figure = logged + 1 == talk->end && logged->length != talk->likeness->n &&
                         !has_trait(talk->likeness->notation, SPANS_LINES);
    if (logged > talk->first && logged < talk->end && !may_be_figure &&
        starts_like_board(talk, logged))
        return true;
    struct form caption;
    caption.length = 0;
    for (const struct token *token = talk->first;
         token < talk->end && token < talk->first + LONGEST_CAPTION; token++) {
        bool is_first_key = token > talk->first && is_open(token - 1, '{');
        if (!is_first_key && is_usual_caption(talk->likeness, &caption) &&
            starts_like_board(talk, token))
            return true;
        /* The finder enters an object that holds a board, so its captions start within it. */
        caption_add(&caption, token);
        caption.length = is_open(token, '{') ? 0 : caption.length;
    }
    return false;
}

bool is_exposed(const struct subject *talk, const struct token *token)
{
    if (token > talk->first && token[-1].kind == TOKEN_OPEN)
        return token[1].kind == TOKEN_CLOSE;
    if (token + 1 < talk->end)
        return false;
    struct form caption = caption_before(talk->first, token);
    return is_usual_caption(talk->likeness, &caption) ||
           (token->length > LONGEST_FIGURE && token->length < 10 && token->is_apart &&
            !token[-1].is_prose && !ends_caption(token - 1));
}

bool holds_row_of_cells(const struct subject *talk)
{
    struct share share = {0};
    for (const struct token *token = talk->first; token < talk->end; token++) {
        struct share with = share;
        bool is_packed =
            token->is_digits && token->length == talk->likeness->n && is_exposed(talk, token);
        bool is_own = is_packed ? count_characters(talk->likeness, token, talk->site, &with)
                                : (token->kind != TOKEN_NUMBER || token->length == 1) &&
                                      token->kind != TOKEN_OPEN &&
                                      count_token(talk->likeness, token, talk->site, &with);
        bool is_parting =
            token->kind == TOKEN_SIGNS || token->kind == TOKEN_OPEN || token_is(token, "and");
        share = is_own || is_parting ? with : (struct share){0};
        if (share.is_mixed && share.own >= talk->likeness->n)
            return true;
    }
    return false;
}

bool holds_half_a_board(const struct subject *talk)
{
    const struct likeness *likeness = talk->likeness;
    for (const struct token *token = talk->first; token < talk->end; token++) {
        struct share share;
        const struct token *first = token;
        token = own_run(talk, token, &share);
        bool is_one_number = token - first == 1 && first->kind == TOKEN_NUMBER;
        /* Bare numbers are no part of pairs such as q(1,2). */
        bool lacks_signs =
            likeness->notation->format != NQ_FORMAT_COLUMNS && likeness->has_brackets;
        for (const struct token *at = first; at < token; at++)
            lacks_signs &= at->kind != TOKEN_OPEN && at->kind != TOKEN_CLOSE;
        if (likeness->has_cells
                ? share.is_mixed && share.own >= likeness->n && share.own > 3 && !is_one_number
                : share.own > 2 && 2 * share.own > likeness->n && !lacks_signs)
            return true;
    }
    return false;
}

static struct share share_of(const struct subject *talk)
{
    struct share share = {0};
    for (const struct token *token = talk->first; token < talk->end; token++)
        count_token(talk->likeness, token, talk->site, &share);
    return share;
}

/* As "empty empty Q empty". */
static bool is_row_of_words(const struct subject *talk)
{
    const struct token *other = NULL;
    if (talk->end - talk->first != talk->likeness->n || talk->likeness->n < 4)
        return false;
    for (const struct token *token = talk->first; token < talk->end; token++) {
        other = other == NULL && !same_text(token, talk->first) ? token : other;
        if (!same_text(token, talk->first) && !same_text(token, other))
            return false;
    }
    return other != NULL && (has_word(talk->first, talk->end, "queen") || share_of(talk).own > 0);
}

bool is_mostly_board(const struct subject *talk)
{
    if (has_trait(talk->likeness->notation, SPANS_LINES))
        return false;
    if (has_prose(talk->first, talk->end))
        return talk->likeness->has_cells && is_row_of_words(talk);
    struct share share = share_of(talk);
    return 2 * share.own > share.all && 2 * share.own > talk->likeness->n;
}

/* As "k 3" or "x", which are too short for the other rules. */
bool is_broken_record(const struct subject *talk)
{
    const struct likeness *likeness = talk->likeness;
    const struct token *last = talk->end - 1;
    if (!has_trait(likeness->notation, SPANS_LINES))
        return false;
    size_t separators = 0;
    for (const struct token *token = talk->first; token < talk->end; token++)
        separators += token->separator != 0;
    if (likeness->separator != 0 && separators == 1 && last->separator == likeness->separator &&
        last->is_digits && last->value <= highest_place(likeness))
        return true;
    struct share share = share_of(talk);
    bool is_stack = likeness->notation->format == NQ_FORMAT_COLUMNS;
    return !has_prose(talk->first, talk->end) &&
           ((share.own > 0 && 2 * share.own >= share.all) ||
            (last == talk->first && ((is_stack && last->length == 1) || is_decimal(last))));
}

bool is_broken_number(const struct subject *talk)
{
    int64_t length = 0;
    int64_t digits = 0;
    if (!likeness_packs_digits(talk->likeness))
        return false;
    for (const struct token *token = talk->first; token < talk->end; token++) {
        if (token->is_prose || (token > talk->first && token->is_apart))
            return false;
        length += token->length;
        digits += token->is_digits ? token->length : 0;
    }
    return digits == length || (length == talk->likeness->n && digits + 1 == length);
}

bool is_ruled_line(const struct subject *talk)
{
    bool is_one_sign = talk->first + 1 == talk->end && talk->first->kind == TOKEN_SIGNS &&
                       talk->likeness->is_spaced && talk->first->length > talk->likeness->n &&
                       !share_of(talk).is_mixed;
    return is_one_sign || is_rule(talk->site, &(struct line){talk->first, .end = talk->end});
}

bool is_ruled_row(const struct subject *talk)
{
    const struct likeness *likeness = talk->likeness;
    if (!likeness->has_cells || likeness->has_brackets || !is_ruled_line(talk))
        return false;
    struct share share = share_of(talk);
    bool is_blank_row = talk->first->kind == TOKEN_BLANK && talk->end[-1].kind == TOKEN_BLANK;
    if (share.own < share.all || (is_blank_row && talk->first->separator != '|'))
        return false;
    if (talk->end - talk->first > 1 || is_blank_row)
        return true;
    struct line next = {.end = talk->end};
    bool is_doubled = line_advance(talk->site->block, &next, talk->site->within) &&
                      next.first + 1 == next.end && same_text(next.first, talk->first);
    return !likeness->is_spaced && (share.own == likeness->n || is_doubled ||
                                    (talk->end->kind == TOKEN_END && share.own < likeness->n));
}

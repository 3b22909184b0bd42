/* Whether talk has the signs of the input's boards, and so may be a damaged one. A "place" is a cell,
 * or a number that could be a queen's row or column. */
#include "classify/subject.h"

#include "notation/split.h"

#include <stdlib.h>

/* How much of a board some tokens are. */
struct share {
    int64_t places, others;
    size_t first_cell;
    bool is_mixed; /* there are cells of two kinds */
};

static bool count_cell(const struct likeness *likeness, struct symbol symbol, int64_t count,
                       struct share *share)
{
    size_t index = likeness_find(likeness, &symbol);
    bool is_own = index < likeness->sign_count;
    share->is_mixed |= is_own && share->places > 0 && index != share->first_cell;
    share->first_cell = share->places == 0 ? index : share->first_cell;
    *(is_own ? &share->places : &share->others) += count;
    return is_own;
}

static bool count_cells(const struct subject *talk, const struct token *token, struct share *share)
{
    const struct likeness *likeness = talk->likeness;
    struct symbol symbol;
    /* A figure is no row, unless it is as long as one: "1000" may be. */
    bool is_figure = is_digit((uint8_t)token->text[0]) && token->length > 1 &&
                     token->length != likeness->n &&
                     (likeness->is_spaced || token->kind == TOKEN_WORD);
    if (symbol_from_token(token, &symbol) &&
        (token->length <= 1 || token->kind == TOKEN_HOLE ||
         likeness_find(likeness, &symbol) < likeness->sign_count))
        return count_cell(likeness, symbol, 1 + token->copies, share) ||
               token->kind == TOKEN_HOLE || token->kind == TOKEN_BLANK;
    bool is_own = !token->is_prose && !is_figure;
    share->others += is_own ? 0 : token->length;
    for (struct spelling at = block_spelling(talk->site->block, token);
         !token->is_prose && !is_figure && spelling_next(&at);)
        is_own &= at.character == ' ' ||
                  count_cell(likeness, symbol_from_character(at.character), at.count, share);
    return is_own;
}

/* A board of a line for each queen may be only the part above a damaged line. */
static bool may_be_place(const struct likeness *likeness, const struct token *token)
{
    int64_t highest = likeness->largest_n + (has_trait(likeness->notation, SPANS_LINES) ? 99 : 1);
    bool is_padded = token->length > 1 && token->text[0] == '0';
    return token->kind == TOKEN_HOLE || (token->is_whole && token->value <= highest && !is_padded);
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
static bool count_token(const struct subject *talk, const struct token *token, struct share *share)
{
    const struct likeness *likeness = talk->likeness;
    if (token->kind == TOKEN_CLOSE || token->kind == TOKEN_NEWLINE ||
        is_quote((uint8_t)token->text[0]))
        return true;
    if (likeness->has_cells && token->kind != TOKEN_OPEN)
        return count_cells(talk, token, share);
    bool is_place = may_be_place(likeness, token);
    bool is_own = is_value(token)
                      ? is_place || likeness->format != NQ_FORMAT_FEN
                      : token->kind == TOKEN_BLANK || likeness_has_sign(likeness, token);
    share->places += is_place ? 1 + token->copies : 0;
    share->others += !is_place && (!is_own || is_value(token));
    return is_own;
}

/* The end of the boards' own tokens from here on. */
static const struct token *own_run(const struct subject *talk, const struct token *token,
                                   const struct token *end, struct share *share)
{
    for (struct share with = *share = (struct share){0};
         token < end && count_token(talk, token, &with); token++)
        *share = with;
    return token;
}

bool has_only_own_signs(const struct subject *subject, const struct token *first,
                        const struct token *end)
{
    return own_run(subject, first, end, &(struct share){0}) == end;
}

static struct share share_of(const struct subject *talk)
{
    struct share share = {0};
    for (const struct token *token = talk->first; token < talk->end; token++)
        count_token(talk, token, &share);
    return share;
}

/* A rule that is drawn with the grid's own cells, and is no longer than a row, may be one. */
bool is_ruled_line(const struct subject *talk)
{
    const struct likeness *likeness = talk->likeness;
    bool is_one_token = talk->first + 1 == talk->end && talk->first->kind == TOKEN_SIGNS;
    if (!is_rule(&(struct line){talk->first, .end = talk->end}) &&
        !(is_one_token && likeness->is_spaced && talk->first->length > likeness->n))
        return false;
    if (!likeness->has_cells || likeness->has_brackets)
        return true;
    struct share share = share_of(talk);
    /* Two such lines are rows, of whatever size. */
    if (share.others == 0 && is_one_token && !likeness->is_spaced &&
        talk->end->kind == TOKEN_NEWLINE &&
        same_text(talk->first, block_next(talk->site->block, talk->end)))
        return false;
    if (talk->first->kind == TOKEN_BLANK && talk->first->separator != '|')
        return true;
    bool is_short =
        share.places == likeness->n || (share.places < likeness->n && talk->end->kind == TOKEN_END);
    return share.others > 0 ||
           (is_one_token && !share.is_mixed && (likeness->is_spaced || !is_short));
}

/* Whether the tokens from here on have only the boards' signs, or start with enough of them. */
static bool starts_like_board(const struct subject *talk, const struct token *first)
{
    const struct likeness *likeness = talk->likeness;
    struct share share;
    const struct token *end = own_run(talk, first, talk->end, &share);
    if (end == first)
        return false;
    bool is_own_list = first->kind == TOKEN_OPEN &&
                       (!is_closed(first) || find_elision(first, first + first->span + 1) != NULL);
    if (end == talk->end || (is_own_list && !first[1].is_prose) ||
        (is_open(first, '[') && is_sign(first + 2, "@")))
        return true;
    if (!likeness->has_cells)
        return share.places > (first > talk->first && ends_caption(first - 1) ? 0 : 1);
    /* As ". . . . oops", but not "---- Solution 2 ----". */
    bool is_empty_row = share.places == likeness->n && !same_text(talk->end - 1, first) &&
                        (end - first > 1) == likeness->is_spaced;
    bool is_number = end - first == 1 && first->kind == TOKEN_NUMBER;
    return (share.is_mixed && share.places > 2 && !is_number) || is_empty_row ||
           (share.places > 1 && lower((uint8_t)first->text[0]) == 'q' && first[1].is_apart);
}

/* "N = 8" and "[1/92]" are talk, though they have no word. */
static bool is_size_or_progress(const struct subject *talk)
{
    const struct token *end = talk->end;
    if (end - talk->first > 2 && is_value(end - 1) && is_sign(end - 2, "="))
        return token_is(end - 3, "n");
    return end - talk->first > 4 && is_open(end - 5, '[') && end[-5].is_apart &&
           is_sign(end - 3, "/") && end[-2].is_digits && end[-2].value > talk->likeness->n;
}

/* "Result: done in 3 ms" is talk beside "Result: [1, 3, 0, 2]". After a counted "Result 2:", only a
 * report of no solution is. */
static bool announces_board(const struct subject *talk, const struct token *body)
{
    bool is_counted = false;
    for (const struct token *token = talk->first; token < body; token++)
        is_counted |= token->is_whole;
    bool is_sentence =
        body + 1 == talk->end
            ? body->is_prose && body[-1].kind == TOKEN_WORD
            : body < talk->end && (body->is_prose || body[1].is_prose) &&
                  (body[1].is_apart || ends_caption(body + 1) || body[1].text[0] == '.') &&
                  body->kind != TOKEN_OPEN;
    for (const struct token *token = body; token + 1 < talk->end; token++)
        is_sentence &= !is_open(token, '[') || token->span != 1;
    bool must_be_closed = is_counted && !is_value(body - 1) && body[-1].kind != TOKEN_WORD &&
                          !has_denial(body, talk->end);
    bool is_title =
        !is_counted && body == talk->end && (body[-1].is_prose || body == talk->first + 1);
    bool goes_on = body == talk->end && !is_line_end(body);
    const char *report = find_report(talk->piece, &(struct place){0});
    return !goes_on && !talk->likeness->has_prefix && !is_title &&
           (must_be_closed || !is_sentence) && (report == NULL || *report == '[');
}

bool starts_as_boards_do(const struct subject *talk)
{
    enum { LONGEST_CAPTION = 32 };
    const struct token *first = talk->first;
    bool is_lead = talk->find->confidence == SURE && talk->end == talk->find->first;
    bool is_stack = has_trait(talk->likeness->notation, SPANS_LINES) &&
                    talk->likeness->format == NQ_FORMAT_COLUMNS;
    if ((is_none(first, talk->end) && !is_stack) || (is_size_or_progress(talk) && !is_lead))
        return false;
    /* As "5 failed" below the fourth of some pairs. */
    if (talk->classifier->wait == WAITS_FOR_NEXT_LINE && talk->end - first == 2 &&
        first->is_digits && talk->likeness->numbers_per_queen > 1 &&
        llabs(2 * (first->value - talk->likeness->n) - 1) == 1)
        return true;
    /* A prompt leaves its line open, so a caption may start after one. */
    for (const struct token *start = first; start < talk->end && start < first + LONGEST_CAPTION;
         start++) {
        form caption = 0;
        for (const struct token *token = start;
             (start == first || ends_caption(start - 1)) && token <= talk->end - is_lead &&
             (token == start || talk->likeness->caption_count > 0) &&
             token < first + LONGEST_CAPTION;
             caption = form_with(caption, token++)) {
            if (!is_usual_caption(talk->likeness, caption) || (caption == 0 && token > first) ||
                (start > first && (token == talk->end || token == start + 1)))
                continue;
            if ((caption != 0 && !is_lead && announces_board(talk, token)) ||
                (!is_numbering(token, talk->end) && starts_like_board(talk, token)))
                return true;
        }
    }
    return false;
}

/* How many places a decimal, a time of day or a range holds: 1.2.3.4 is lexed as 1.2, a stop and 3.4.
 * Only pairs look like a lone decimal. */
static int64_t count_joined_places(const struct subject *talk, const struct token *token)
{
    bool is_linked = (token > talk->first && !token->is_apart && token[-1].kind == TOKEN_SIGNS) ||
                     (token + 1 < talk->end && !token[1].is_apart && token[1].kind == TOKEN_SIGNS);
    int64_t count = 0;
    char *end = NULL;
    for (const char *at = token->text; *at != '\0'; at = end + (*end != '\0'), count++)
        if (!is_digit((uint8_t)*at) || strtoll(at, &end, 10) > talk->likeness->n ||
            (*at == '0' && end > at + 1))
            return 0;
    return is_linked || talk->likeness->numbers_per_queen > 1 ? count : 0;
}

/* The most places that follow one another with no word or other number between, whatever signs part
 * them. Numbers that count up are labels. */
static int64_t longest_chain(const struct subject *talk)
{
    const struct likeness *likeness = talk->likeness;
    struct share chain = {0};
    int64_t longest = 0;
    ptrdiff_t gap = 0;
    bool counts_up = true;
    for (const struct token *token = talk->first, *last = NULL; token < talk->end; token++) {
        int64_t before = chain.places;
        if (!likeness->has_cells && is_digit((uint8_t)token->text[0]) && !token->is_digits)
            chain.places += count_joined_places(talk, token);
        else if (token->kind != TOKEN_NUMBER || token->length == 1 || !likeness->has_cells)
            count_token(talk, token, &chain);
        bool is_link = !token->is_prose && !is_digit((uint8_t)token->text[0]) &&
                       (!likeness->has_cells || token->kind != TOKEN_WORD);
        if (chain.places > before) {
            /* Columns are parted alike throughout, unlike "(0, 1) -> (1, 3)". */
            bool is_uneven = likeness->format == NQ_FORMAT_COLUMNS && last != NULL && gap != 0 &&
                             gap != token - last;
            chain.places -= is_uneven ? before - 1 : 0;
            gap = last != NULL ? token - last : 0;
            counts_up &= token->is_digits && likeness->format == NQ_FORMAT_COLUMNS &&
                         (last == NULL || token->value == last->value + 1);
            last = token;
            longest =
                chain.places > longest && !counts_up && (chain.is_mixed || !likeness->has_cells)
                    ? chain.places
                    : longest;
        } else if (!is_link && !token_is(token, "and") && !likeness_has_sign(likeness, token)) {
            chain = (struct share){0};
            last = NULL;
            counts_up = true;
        }
    }
    return longest;
}

int64_t count_loose_places(const struct subject *talk)
{
    bool is_counted = talk->likeness->notation != NULL &&
                      (!talk->piece->is_tail || talk->piece->within != 0) &&
                      !talk->likeness->has_cells;
    if (!is_counted || has_prose(talk->first, talk->end) || is_numbering(talk->first, talk->end) ||
        is_size_or_progress(talk))
        return 0;
    for (const struct token *token = talk->first; token < talk->end; token++)
        if (ends_caption(token) || (token->is_digits && !may_be_place(talk->likeness, token)))
            return 0;
    return longest_chain(talk);
}

/* A number that stands where a board would, and not as the figure in "nodes: 1000". Where boards are
 * runs of digits, that figure may be one too. */
static bool holds_packed_board(const struct subject *talk)
{
    enum { LONGEST_FIGURE = 5 };
    const struct likeness *likeness = talk->likeness;
    for (const struct token *token = talk->first; token < talk->end; token++) {
        if (!token->is_digits || token->length < 4)
            continue;
        struct share row = {0};
        bool is_row = likeness->has_cells && token->length == likeness->n &&
                      count_cells(talk, token, &row) && row.is_mixed;
        bool is_counter =
            token > talk->first && token->value == (int64_t)talk->classifier->series.boards + 1;
        if (is_counter || (!is_row && !may_be_packed_board(likeness, token)))
            continue;
        bool is_enclosed =
            token > talk->first && token[-1].kind == TOKEN_OPEN && token[1].kind == TOKEN_CLOSE;
        bool may_be_figure =
            token->length <= LONGEST_FIGURE && !has_trait(likeness->notation, PACKS_DIGITS);
        if (is_enclosed ||
            (token + 1 == talk->end &&
             (!may_be_figure || is_usual_caption(likeness, form_of_tokens(talk->first, token)))))
            return true;
    }
    return false;
}

/* A list or some lines in the boards' own notation, of their size or nearly sure. */
static bool is_misplaced_board(const struct subject *talk)
{
    const struct find *find = talk->find;
    if (!has_find(talk) || find->confidence == SURE || find->notation != talk->likeness->notation)
        return false;
    bool is_list = find->first->kind == TOKEN_OPEN && find->notation->read_list != NULL;
    bool are_pair_lines =
        find->may_go_on && find->notation->format == NQ_FORMAT_PAIRS && find->measures.off == 0;
    return find->confidence == MINOR ||
           ((is_list || are_pair_lines) && find->size == talk->likeness->n) ||
           (is_list && find->size > 1 && is_called_a_board(talk->piece) &&
            find->first > talk->first && ends_caption(find->first - 1));
}

/* A quick look, since most talk has too few numbers and signs to be worth a closer one. */
static bool may_hold_half(const struct subject *talk)
{
    int64_t most = 0;
    for (const struct token *token = talk->first; token < talk->end; token++) {
        if (is_bracket(token) && !is_closed(token))
            return true;
        if (talk->likeness->has_cells ? !token->is_prose
                                      : is_value(token) || is_digit((uint8_t)token->text[0]))
            most += (token->is_digits && !talk->likeness->has_cells
                         ? 1
                         : token->length + (token->length == 0)) *
                    (1 + token->copies);
    }
    return 2 * most > talk->likeness->n;
}

static bool holds_places(const struct subject *talk)
{
    enum { PLENTY = 64 }; /* a long line comes in pieces */
    const struct likeness *likeness = talk->likeness;
    int64_t n = likeness->n;
    int64_t whole = likeness->has_cells ? n : n * likeness->numbers_per_queen;
    if (n > 3 && holds_packed_board(talk))
        return true;
    if (2 * PLENTY > n && !may_hold_half(talk))
        return false;
    if (n > 3 && longest_chain(talk) >= (whole < PLENTY ? whole : PLENTY))
        return true;
    for (const struct token *token = talk->first; token < talk->end && !likeness->has_cells;
         token++) {
        struct share share;
        const struct token *first = token;
        token = own_run(talk, first, talk->end, &share);
        /* Bare numbers are no part of pairs such as q(1,2). */
        bool has_brackets = likeness->format == NQ_FORMAT_COLUMNS || !likeness->has_brackets;
        bool is_left_open = false;
        for (const struct token *at = first; at < token; at++) {
            has_brackets |= at->kind == TOKEN_OPEN || at->kind == TOKEN_CLOSE;
            /* As "[4, Next", but not the interval [0, 8). */
            is_left_open |= is_bracket(at) && !is_closed(at) && share.places > 0 &&
                            token < talk->end && token->is_prose && token[-1].kind != TOKEN_CLOSE;
        }
        if (is_left_open || (share.places > 2 && 2 * share.places > n && has_brackets))
            return true;
    }
    return false;
}

/* Whether talk runs into these digits: a word, a bracket, or a date or a time, which adds its own. */
static bool is_broken_into(const struct token *first)
{
    if (strspn(first->text, "0123456789") > strlen("2024"))
        return !first->is_digits || !first[1].is_apart;
    return (first[1].is_prose || is_bracket(first + 1)) && !first[1].is_apart;
}

/* As "3x42" or "31-1-1" beside runs of digits, "about 0,1" beside pairs, or a row in other words. */
static bool is_misprinted_line(const struct subject *talk)
{
    const struct likeness *likeness = talk->likeness;
    const struct token *first = talk->first;
    const struct token *last = talk->end - 1;
    const struct token *other = first;
    int64_t digits = 0;
    bool is_glued = true;
    bool has_two_kinds = true;
    if (!likeness->has_cells && !has_trait(likeness->notation, PACKS_DIGITS | SPANS_LINES))
        return false;
    for (const struct token *token = first; token <= last; token++) {
        other = other == first && !same_text(token, first) ? token : other;
        has_two_kinds &=
            token->kind == TOKEN_WORD && (same_text(token, first) || same_text(token, other));
        is_glued &= token == first || !token->is_apart || (digits > 2 && is_broken_into(first));
        for (const char *at = token->text; *at != '\0'; at++)
            digits += is_digit((uint8_t)*at) && *at - '0' <= likeness->n;
    }
    bool is_packed_row =
        first == last && first->is_digits && first->length > 3 && likeness_packs_digits(likeness);
    if (likeness->has_cells)
        return is_packed_row ||
               (has_two_kinds && likeness->n > 3 && talk->end - first == likeness->n);
    if (has_trait(likeness->notation, PACKS_DIGITS))
        return is_glued && digits > 2 && 2 * digits > likeness->n && !is_decimal(first) &&
               !first->is_prose;
    if (has_trait(likeness->notation, SPANS_LINES) && likeness->format == NQ_FORMAT_COLUMNS)
        return first == last && first->length == 1;
    return has_trait(likeness->notation, SPANS_LINES) && !likeness->has_brackets &&
           last->separator == ',' && last->is_digits && may_be_place(likeness, last) &&
           last[-1].kind != TOKEN_WORD;
}

bool holds_half_a_board(const struct subject *talk)
{
    const struct likeness *likeness = talk->likeness;
    const struct piece *piece = talk->piece;
    bool shows_queens_row = ((shows_row(piece) && !piece->is_tail && !talk->first->is_prose) ||
                             (has_find(talk) && talk->find->shows_q && talk->find->is_alone &&
                              talk->site->board->n > 2 && talk->first->length <= 1)) &&
                            options_of(talk->site)->format == NQ_FORMAT_DETECT;
    if (is_misplaced_board(talk) || holds_places(talk) || shows_queens_row ||
        may_be_later_board(talk) ||
        (!piece->is_tail && !is_size_or_progress(talk) && is_misprinted_line(talk)))
        return true;
    if ((piece->is_tail && piece->within == 0) || piece->enters.opener != 0 ||
        has_prose(talk->first, talk->end) || is_numbering(talk->first, talk->end) ||
        is_size_or_progress(talk))
        return false;
    /* One bad line among a line for each queen would leave a smaller board. */
    struct share share = share_of(talk);
    if (has_trait(likeness->notation, SPANS_LINES) && share.places > 0 &&
        share.places >= share.others)
        return true;
    int64_t loose = talk->classifier->loose_places + count_loose_places(talk);
    return likeness->has_cells ? share.places > share.others && 2 * share.places > likeness->n
                               : loose > 2 && 2 * loose > likeness->n * likeness->numbers_per_queen;
}

bool lead_holds_board(const struct subject *lead)
{
    bool is_counter = is_numbering(lead->first, lead->end) || lead->first + 1 == lead->end;
    return holds_places(lead) || (!is_counter && starts_as_boards_do(lead));
}

/* Whether a piece is one of the input's boards, or is plainly something else. */
#include "account/resemblance.h"

bool is_called_a_board(const struct piece *piece)
{
    const struct token *end =
        piece->find.sureness != NOT_MINE ? piece->find.first : piece->talk_end;
    /* A pair's record takes in the words before it. */
    while (end < piece->talk_end && end->is_prose)
        end++;
    return has_word(piece->first, end, "solution answer final result board queens placement");
}

bool is_identity(const struct board *board)
{
    size_t row = 0;
    while (row < board->columns.count && board_square(board, row).column == (int64_t)row)
        row++;
    return board->n > 2 && row == (size_t)board->n;
}

static bool is_literal(const struct find *find)
{
    return find->notation == ASSIGNED_LITERALS ||
           (find->notation != NULL && find->notation->read_list != NULL &&
            find->notation->format == NQ_FORMAT_CELLS);
}

bool is_live_literal(const struct piece *piece)
{
    for (const struct token *token = piece->first; token < piece->find.first; token++)
        if (token->text[0] == '#')
            return false;
    return !piece->is_in_comment && is_literal(&piece->find);
}

bool is_commented_out(const struct subject *subject)
{
    const struct piece *piece = subject->piece;
    const struct choice *choice = &subject->account->choice;
    if (!piece->is_in_comment || !choice->has_live_literal || !has_find(subject))
        return false;
    /* In a reply, "# Answer" is a heading. */
    bool is_heading = (options_of(subject->site)->flags & (NQ_LAST | NQ_STRICT)) == NQ_LAST &&
                      piece->first[1].is_prose && piece->first[1].text[0] <= 'Z';
    return choice->notation == ASSIGNED_LITERALS || (is_literal(subject->find) && !is_heading);
}

bool is_owed(const struct subject *subject)
{
    const struct choice *choice = &subject->account->choice;
    return has_find(subject) && !subject->find->measures.is_found &&
           (subject->find->notation == choice->notation || !choice->hides_the_rest);
}

bool is_in_notation(const struct subject *subject)
{
    const struct find *find = subject->find;
    const struct choice *choice = &subject->account->choice;
    return (find->sureness == SURE || (find->sureness == MINOR && choice->takes_minor)) &&
           find->notation != NULL && find->notation == choice->notation;
}

bool is_like_the_boards(const struct subject *subject)
{
    const struct find *find = subject->find;
    const struct piece *piece = subject->piece;
    const struct likeness *likeness = subject->likeness;
    if (!has_find(subject) || find->notation != likeness->notation || is_damaged(find) ||
        piece->concern != NO_CONCERN ||
        piece->first->offset < subject->account->choice.compares_from)
        return false;
    bool is_one_number = find->first + 1 == find->end && find->first->kind == TOKEN_NUMBER;
    if ((is_one_number && find->size < 4) || !has_usual_caption(likeness, piece) ||
        !has_only_own_signs(subject, find->first, find->end))
        return false;
    for (const struct token *token = find->end; token < piece->talk_end; token++)
        if (is_value(token) || token->is_prose)
            return false;
    if (has_trait(find->notation, SPANS_LINES))
        return find->size > 1;
    /* Bare numbers of another length are as likely talk or a scrap, unless options say otherwise. */
    if (has_trait(find->notation, SHARES_LENGTH) && find->size != likeness->n &&
        !is_told(subject->site, likeness->n))
        return false;
    return find->size > 1 || (find->size == 1 && find->measures.off == 0 && !piece->is_tail &&
                              subject->site->board->columns.count == 1);
}

bool is_lone_number(const struct subject *subject)
{
    const struct piece *piece = subject->piece;
    const struct likeness *likeness = subject->likeness;
    const struct token *number = piece->first;
    bool is_line = !piece->is_tail && piece->within == 0 && piece->enters.opener == 0 &&
                   number + 1 == piece->end - piece->ends_line &&
                   piece->talk_end->kind != TOKEN_CUT;
    if (!is_line || number->kind != TOKEN_NUMBER || number->separator != 0 ||
        subject->account->choice.hides_the_rest)
        return false;
    bool is_board = subject->find->sureness == SURE && subject->find->size == likeness->n;
    bool is_padded = number->text[0] == '0' && number->length > 1 && number->is_digits;
    bool is_broken_run = likeness_packs_digits(likeness) && likeness->n > 3 &&
                         (number->length >= likeness->n || is_padded);
    bool is_half_a_pair = subject->account->wait == WAITS_FOR_NEXT_LINE &&
                          (number[1].separator != 0 || likeness->format == NQ_FORMAT_COLUMNS);
    /* "1.2" above "2.4". */
    is_half_a_pair |= has_trait(likeness->notation, SPANS_LINES) && !number->is_whole &&
                      piece->ends_line && is_decimal(block_next(subject->site->block, number + 1));
    return !is_board && !is_broken_run && !is_half_a_pair &&
           !may_be_packed_board(likeness, number) &&
           (subject->find->sureness != SURE || has_trait(subject->find->notation, PACKS_DIGITS));
}

bool is_other_member(const struct subject *subject)
{
    const struct piece *piece = subject->piece;
    const struct token *first = subject->find->first;
    if (!has_find(subject) || subject->find->sureness == SURE || piece->within != '{')
        return false;
    return first - piece->first > 1 && is_sign(first - 1, ":") &&
           subject->find->size != subject->likeness->n &&
           !has_usual_caption(subject->likeness, piece) && !is_called_a_board(piece);
}

bool is_aside(const struct subject *subject)
{
    const struct find *find = subject->find;
    int64_t n = subject->likeness->n;
    if (find->sureness != SURE || is_damaged(find))
        return false;
    return find->size == 1 || (find->size < n && has_prose(subject->first, find->end)) ||
           (has_trait(find->notation, PACKS_DIGITS) && find->size != n);
}

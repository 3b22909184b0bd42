/* Whether a piece is one of the input's boards, or is plainly something else. */
#include "classify/subject.h"

bool is_identity(const struct board *board)
{
    size_t row = 0;
    while (row < board->columns.count && board_square(board, row).column == (int64_t)row)
        row++;
    return board->n > 2 && row == (size_t)board->n;
}

bool is_own_board(const struct subject *subject)
{
    const struct find *find = subject->find;
    const struct chosen_notation *choice = &subject->classifier->choice;
    bool is_in_notation = find->notation != NULL && find->notation == choice->notation;
    /* The finder makes a damaged find of what stands where a board must. */
    if (has_find(subject) && !find->measures.is_found)
        return is_in_notation || !choice->hides_the_rest;
    return is_in_notation &&
           (find->confidence == SURE || (find->confidence == MINOR && choice->takes_minor));
}

bool is_like_the_boards(const struct subject *subject)
{
    const struct find *find = subject->find;
    const struct piece *piece = subject->piece;
    const struct likeness *likeness = subject->likeness;
    if (!has_find(subject) || find->notation != likeness->notation || is_damaged(find) ||
        piece->concern != NO_CONCERN ||
        piece->first->offset < subject->classifier->choice.compares_from)
        return false;
    if ((find->first + 1 == find->end && find->first->kind == TOKEN_NUMBER && find->size < 4) ||
        !is_usual_caption(likeness, form_of_tokens(piece->first, find->first)) ||
        !has_only_own_signs(subject, find->first, find->end))
        return false;
    for (const struct token *token = find->end; token < piece->talk_end; token++)
        if (is_value(token) || token->is_prose)
            return false;
    if (find->size < 2)
        return find->size == 1 && find->measures.off == 0 && !piece->is_tail &&
               subject->site->board->columns.count == 1 &&
               !has_trait(find->notation, SPANS_LINES | SHARES_LENGTH);
    /* Bare numbers of another length are as likely talk or a scrap, unless options say otherwise. */
    return !has_trait(find->notation, SHARES_LENGTH) || has_trait(find->notation, SPANS_LINES) ||
           find->size == likeness->n || is_told(subject->site, likeness->n);
}

bool is_lone_number(const struct subject *subject)
{
    const struct piece *piece = subject->piece;
    const struct likeness *likeness = subject->likeness;
    const struct token *number = piece->first;
    bool is_line = !piece->is_tail && piece->within == 0 && piece->enters.opener == 0 &&
                   number + 1 == piece->end - piece->ends_line &&
                   piece->talk_end->kind != TOKEN_CUT;
    bool may_be_pair = !number->is_whole && likeness->numbers_per_queen > 1 && number->length < 4;
    if (!is_line || number->kind != TOKEN_NUMBER || number->separator != 0 || may_be_pair ||
        subject->classifier->choice.hides_the_rest)
        return false;
    bool is_board =
        subject->find->confidence == SURE &&
        (subject->find->size == likeness->n || !has_trait(subject->find->notation, PACKS_DIGITS));
    bool is_padded = number->text[0] == '0' && number->length > 1 && number->is_digits;
    bool is_broken_run = likeness_packs_digits(likeness) && likeness->n > 3 &&
                         (number->length >= likeness->n || is_padded);
    /* As "4," below pairs, or one more column after a pause. */
    bool goes_on = subject->classifier->wait == WAITS_FOR_NEXT_LINE &&
                   (number[1].separator != 0 || likeness->format == NQ_FORMAT_COLUMNS);
    return !is_board && !is_broken_run && !goes_on && !may_be_packed_board(likeness, number);
}

bool is_twin(const struct subject *subject)
{
    const struct find *find = subject->find;
    int64_t n = subject->likeness->n;
    if (find->confidence != SURE || is_damaged(find) || find->notation == ASSIGNED_LITERALS)
        return find->confidence == SURE;
    return has_trait(find->notation, PACKS_DIGITS)
               ? find->size == n
               : find->size > 1 && (find->size >= n || !has_prose(subject->first, find->end));
}

/* What shells, Python, Java, C++, Go and Rust print as a program dies. */
static bool is_crash_message(const struct token *token, const struct token *end)
{
    static const char *const phrases[][2] = {{"Segmentation", "fault"},
                                             {"segmentation", "fault"},
                                             {"Bus", "error"},
                                             {"core", "dumped"},
                                             {"Exception", "in"},
                                             {"terminate", "called"},
                                             {"panicked", "at"},
                                             {"panic", ":"},
                                             {"stack", "smashing"},
                                             {"Unhandled", "exception"},
                                             {"Abort", "trap"},
                                             {"Traceback", "("},
                                             {"Killed", ""},
                                             {"Aborted", ""},
                                             {"Terminated", ""}};
    /* It may be glued to a cell, as in ".QKilled". */
    const char *word = token->text;
    while (lower((uint8_t)*word) == 'q')
        word++;
    bool ends_words = token + 1 == end || !token[1].is_prose;
#pragma GCC unroll 16
    for (size_t i = 0; i < sizeof phrases / sizeof *phrases; i++)
        if (*word == *phrases[i][0] && strcmp(word, phrases[i][0]) == 0 &&
            (*phrases[i][1] == '\0' ? ends_words
                                    : token + 1 < end && token_is(token + 1, phrases[i][1])))
            return true;
    return false;
}

bool reports_crash(const struct subject *subject)
{
    for (const struct token *token = subject->first; token < subject->end; token++) {
        bool is_interruption = token->kind == TOKEN_SIGNS && token + 2 == subject->end &&
                               strchr(token->text, '^') != NULL &&
                               has_text(token + 1, TOKEN_WORD, "C");
        if (is_interruption ||
            (token->is_prose && !token->from.is_in_string && is_crash_message(token, subject->end)))
            return true;
    }
    return false;
}

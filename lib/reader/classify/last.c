/* NQ_LAST. Any notation may give the last board, and each board makes the classifier forget the past. */
#include "classify/subject.h"

#include <stdlib.h>

void last_start_afresh(struct classifier *classifier, const struct piece *piece, bool is_sure)
{
    const struct find *find = &piece->find;
    struct chosen_notation *choice = &classifier->choice;
    bool is_same = find->notation == choice->notation;
    choice->takes_minor = !is_sure && (is_same ? choice->takes_minor : choice->notation == NULL);
    choice->notation = find->notation != NULL ? find->notation : choice->notation;
    if (!is_same)
        choice->likeness = (struct likeness){0};
    classifier->fault.status = NQ_OK;
    classifier->twins.waiting_count = 0;
    classifier->counted_rows = 0;
    /* The next board answers to none before it. */
    classifier->series.lone_count = 0;
    classifier->series.length = 0;
    classifier->series.dialect.line = 0;
}

bool is_last_board(const struct subject *subject)
{
    const struct find *find = subject->find;
    const struct chosen_notation *choice = &subject->classifier->choice;
    if (!has_flag(subject->site->context, NQ_LAST) || find->confidence < MINOR)
        return false;
    if (find->notation == NULL || choice->notation == NULL)
        return true;
    if (has_trait(find->notation, PACKS_DIGITS) && find->notation != choice->notation)
        return (find->is_alone || is_called_a_board(subject->piece)) &&
               find->size == choice->likeness.n;
    return find->confidence == SURE || choice->takes_minor;
}

/* Counts lines such as "- Row 2: column B (safe)" or "| 2 | b2 |", after their like for row 1. */
void last_count_rows(struct classifier *classifier, const struct piece *piece)
{
    enum { MOST_WORDS = 4 };
    const struct token *number = NULL;
    bool has_place = false;
    bool names_column = false;
    int words = 0;
    for (const struct token *token = piece->first; token < piece->talk_end; token++) {
        words += token->is_prose;
        names_column |= token_is(token, COLUMN_WORDS);
        has_place |= number != NULL &&
                     (token->is_digits || (token->kind == TOKEN_WORD && token->length == 1));
        number = number == NULL && token->is_whole ? token : number;
    }
    bool counts = has_place && words <= (names_column ? MOST_WORDS : 0) &&
                  llabs(number->value - classifier->counted_rows) <= 1;
    if (piece->first < piece->talk_end)
        classifier->counted_rows = counts ? classifier->counted_rows + 1 : 0;
}

/* Any caption may be the last board's: "Final: []", "Answer: 2, 4," or "The answer is 1243." */
bool may_be_later_board(const struct subject *talk)
{
    enum { ENOUGH_ROWS = 3 };
    if (!has_flag(talk->site->context, NQ_LAST))
        return false;
    bool is_called = is_called_a_board(talk->piece);
    for (const struct token *token = talk->first; token < talk->end; token++) {
        bool is_captioned = token == talk->first ? !talk->piece->is_tail : ends_caption(token - 1);
        bool is_list = is_open(token, '[') && is_closed(token) && !token[1].is_prose &&
                       !is_sign(token + 2, "/");
        bool is_digit_run = is_called &&
                            (int64_t)strspn(token->text, "0123456789") == talk->likeness->n &&
                            talk->likeness->n > 3;
        if (is_digit_run ||
            (is_captioned && (is_list ? token[1].kind != TOKEN_STRING || is_called
                                      : is_called && is_value(token) && is_value(token + 1))))
            return true;
    }
    return talk->classifier->counted_rows >= ENOUGH_ROWS || shows_row(talk->piece) ||
           (has_find(talk) && talk->find->size > 2 &&
            (talk->find->confidence == MINOR || talk->find->size == talk->likeness->n) &&
            !has_trait(talk->find->notation, PACKS_DIGITS));
}

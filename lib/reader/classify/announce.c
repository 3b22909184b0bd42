#include "classify/announce.h"

#include "classify/absence.h"

#include <inttypes.h>
#include <stdlib.h>

/* As "N = 8", "size: 8" or "n": 8. Not "Population size: 50", nor a prompt and what the program
 * printed next: "Enter N: 92 solutions". */
static bool is_named_size(const struct token *number, const struct token *first,
                          const struct token *end)
{
    const struct token *name = number - 2;
    if (number - first < 2 || !(is_sign(name + 1, "=") || is_sign(name + 1, ":")))
        return false;
    const struct token *owner =
        name - (name > first) - (name - first > 1 && is_sign(name - 1, "_"));
    bool is_anothers = name > first && name->separator == 0 &&
                       (is_open(owner, '(') || (owner->kind == TOKEN_WORD &&
                                                !token_is(owner, "board chessboard grid the") &&
                                                (name->length > 1 || !name->is_apart)));
    bool is_name =
        token_is(name, "n size") ? !is_anothers : token_is(name, "queens") && token_is(owner, "of");
    bool goes_on = number + 1 < end && number[1].separator == 0 &&
                   (is_value(number + 1) || (number[1].is_prose && is_sign(name + 1, ":")));
    return is_name && !goes_on;
}

/* As "8-Queens", "Solving 8 queens" or "8x8". But "placed 5 queens" is a count, and
 * ~/8-queens is a folder. */
static bool is_size_by_suffix(const struct token *number, const struct token *first,
                              const struct token *end)
{
    const struct token *word = number + 1 + (number + 2 < end && is_sign(number + 1, "-"));
    if (word >= end || word->separator != 0 ||
        (number > first && number[-1].kind == TOKEN_SIGNS && strchr(number[-1].text, '/') != NULL))
        return false;
    if (word > number + 1)
        return token_is(word, "queen queens") && !word->is_apart;
    return (word + 1 < end && token_is(word, "x \xC3\x97") && word[1].is_digits &&
            word[1].value == number->value) ||
           (token_is(word, "queens") &&
            (word->text[0] == 'Q' || (number > first && token_is(number - 1, "solving for"))));
}

void note_sizes(struct announcements *announced, const struct token *first, const struct token *end,
                int64_t last_n)
{
    bool may_state = true;
    for (const struct token *token = first; token < end; token++) {
        /* A comment binds nothing, as in the exercise's form. */
        may_state &= !(token->text[0] == '#' && token + 1 < end && token[1].is_apart);
        if (!token->is_whole)
            continue;
        uint64_t bit = llabs(token->value) < 64 ? UINT64_C(1) << llabs(token->value) : 0;
        announced->mentioned |= bit;
        if (!may_state ||
            !(is_named_size(token, first, end) || is_size_by_suffix(token, first, end)))
            continue;
        announced->sizes |= bit;
        /* A size may follow its board, and a large one may be a window's or a population's. */
        bool is_another = token->value == last_n ||
                          (bit == 0 && !(token - first > 1 && token_is(token - 2, "n")) &&
                           !(token + 2 < end && token_is(token + 2, "queens")));
        if (token->value >= 4 && (announced->last_size > 0 || !is_another)) {
            announced->last_size = token->value;
            announced->place = token->place;
        }
    }
}

void check_heading(const struct announcements *announced, struct failure *fault)
{
    if (announced->owed.line > 0)
        refuse(fault, announced->owed,
               "this line stands above each board, but no board follows it here");
}

void note_heading(struct announcements *announced, const struct piece *line, uint64_t boards,
                  struct failure *fault)
{
    const struct token *number = NULL;
    int numbers = 0;
    int words = 0;
    for (const struct token *token = line->first; token < line->talk_end; token++) {
        number = token->is_whole ? token : number;
        numbers += token->is_whole;
        words += token->is_prose;
    }
    /* Not a trace's "Trying column 1", nor the prompt "Enter N:". */
    bool may_be_heading = is_called_a_board(line)
                              ? numbers == 1 || (numbers == 0 && ends_caption(line->talk_end - 1))
                              : numbers == 1 && words <= 1;
    form shape = may_be_heading ? form_of_tokens(line->first, line->talk_end) : 0;
    if (boards == 0 && (numbers > 0 || has_prose(line->first, line->talk_end))) {
        /* Lines of one form in a row are a trace. */
        bool starts_count = numbers == 0 || number->value == 0 || number->value == 1;
        announced->heading = starts_count && shape != announced->last_line ? shape : 0;
        announced->first_number = number != NULL ? number->value : NQ_UNSET;
        announced->last_line = shape;
    } else if (shape != 0 && shape == announced->heading) {
        check_heading(announced, fault);
        if (number == NULL || number->value == announced->first_number + (int64_t)boards)
            announced->owed = line->first->place;
    } else if (announced->owed.line > 0 && (has_denial(line->first, line->talk_end) ||
                                            find_report(line, &(struct place){0}) != NULL)) {
        announced->owed = NOWHERE;
    }
}

void check_announcements(struct announcements *announced, const struct board *board,
                         const struct series *series, const struct context *context,
                         struct failure *fault)
{
    int64_t n = board->n;
    bool is_stated = n == announced->last_size || n == series->size_line ||
                     (n < 64 && (announced->sizes >> n & 1));
    if (announced->last_size > 0 && !is_stated && !size_is_stated(context) &&
        !has_flag(context, NQ_CLUES))
        refuse(fault, board->place,
               "this board has size %" PRId64 ", but line %" PRIu64 " states the size %" PRId64
               "; if the board's size is right, give -n %" PRId64,
               n, announced->place.line, announced->last_size, n);
    announced->mentioned = 0;
    announced->owed = NOWHERE;
}

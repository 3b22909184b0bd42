/* Boards among code and other data: what changes one, and what beside one is a board too. */
#include "classify/subject.h"

/* As in "[1, 3, 0, 2], 4]", or a row that stands after its board has been closed. */
static bool has_stray_closer(const struct subject *subject)
{
    const struct classifier *classifier = subject->classifier;
    if (!(classifier->line.has_find && classifier->series.boards > 0) &&
        !(classifier->choice.notation == ASSIGNED_LITERALS &&
          (classifier->series.boards > 0 || subject->find->shows_q)))
        return false;
    for (const struct token *token = subject->first; token < subject->end; token += token->span + 1)
        if (is_close(token, ']'))
            return true;
    return false;
}

bool is_changed_by_code(const struct subject *subject)
{
    const struct classifier *classifier = subject->classifier;
    if (subject->piece->concern == UNCLOSED || subject->piece->concern == UNTRIED)
        return subject->piece->is_listed || !classifier->choice.hides_the_rest;
    if (subject->piece->concern == EXPRESSION)
        return classifier->wait != WAITS_NOT && classifier->line.has_board;
    return (subject->piece->concern == CHANGE && classifier->series.boards > 0 &&
            classifier->choice.notation == ASSIGNED_LITERALS) ||
           has_stray_closer(subject);
}

/* Behind a # or // that the lexer left, since a number follows it: "# 2. [0, 1, 2, 3]". */
static bool is_commented_out(const struct piece *piece)
{
    for (const struct token *token = piece->first; token < piece->find.first; token++)
        if (token->text[0] == '#' || is_sign(token, "//"))
            return true;
    return false;
}

bool is_aside(const struct subject *subject)
{
    const struct piece *piece = subject->piece;
    const struct find *find = subject->find;
    if (!has_find(subject) || find->notation == NULL || find->first <= piece->first)
        return false;
    bool is_reply = (options_of(subject->site)->flags & (NQ_LAST | NQ_STRICT)) == NQ_LAST;
    bool is_heading = is_reply && piece->first[1].is_prose && piece->first[1].text[0] <= 'Z';
    bool is_dead_code = subject->classifier->series.boards > 0 && is_commented_out(piece) &&
                        (is_damaged(find) || (find->notation->format == NQ_FORMAT_CELLS &&
                                              find->notation->read_list != NULL)) &&
                        piece->first[1].is_apart && !is_heading;
    bool is_other_member = piece->within == '{' && find->confidence != SURE &&
                           is_sign(find->first - 1, ":") && find->size != subject->likeness->n &&
                           !is_called_a_board(piece);
    bool are_labels = is_reply && token_is(find->first - 1, "rows columns values") &&
                      !is_damaged(find) && is_identity(subject->site->board);
    return (is_dead_code || is_other_member || are_labels) &&
           !is_usual_caption(subject->likeness, form_of_tokens(piece->first, find->first));
}

/* Unlike a table of flags, a filter's kernel or the two steps [[0, 1], [1, 0]]. */
static bool has_board_cells(const struct likeness *likeness, const struct board *board)
{
    const char *queen = board->result.queen;
    const char *empty = board->result.empty;
    if (*queen == '\0')
        return likeness_has_cell(likeness, empty) ||
               !(is_digit((uint8_t)*empty) || is_letter((uint8_t)*empty));
    struct symbol symbol = symbol_from_text(queen);
    return symbol_is(&symbol, "q") ||
           (likeness_has_cell(likeness, queen) && board->n == likeness->n) ||
           (board->n > 3 && board->n == (int64_t)board->columns.count);
}

/* Steps such as (0, 1), (1, -1) and flags such as 0, 0, 0, 0 reach no further than 1. */
static bool has_places(const struct find *find)
{
    int64_t lowest = find->notation->format == NQ_FORMAT_COLUMNS ? -1 : 0;
    int64_t highest = 0;
    for (const struct token *token = find->first; token < find->end; token++) {
        if (token->is_whole && token->value < lowest)
            return false;
        highest = token->is_whole && token->value > highest ? token->value : highest;
    }
    return highest > 1 || find->first[1].kind == TOKEN_STRING;
}

bool is_beside_assigned(const struct subject *subject)
{
    const struct likeness *likeness = subject->likeness;
    const struct piece *piece = subject->piece;
    const struct find *find = subject->find;
    const struct board *board = subject->site->board;
    if (!has_find(subject) || likeness->notation != ASSIGNED_LITERALS ||
        !subject->classifier->choice.hides_the_rest || is_commented_out(piece))
        return false;
    /* Half a board of cells is an error here too, as a damaged board. */
    if (is_damaged(find))
        return board->result.format == NQ_FORMAT_CELLS && find->size > 1 &&
               (find->shows_q || (find->confidence == SURE && likeness->has_cells &&
                                  board->n == likeness->n && likeness_has_cell(likeness, "1")));
    if (find->confidence != SURE)
        return false;
    bool is_quoted = find->first->from.is_in_string;
    if (board->result.format == NQ_FORMAT_CELLS)
        return has_board_cells(likeness, board) && !(is_quoted && board->n == 1);
    if (find->size < 4 || is_quoted)
        return false;
    if ((find->is_alone && !piece->is_listed) || is_called_a_board(piece))
        return has_places(find) || find->is_alone;
    const struct token *word = find->first - (find->first > piece->first);
    word -= word > piece->first && ends_caption(word);
    bool is_like_theirs = board->n == likeness->n && board->result.format == likeness->format;
    return find->first->kind == TOKEN_OPEN && !token_is(word, "in rows") && has_places(find) &&
           (is_like_theirs || (board_is_permutation(board) && !is_identity(board)));
}

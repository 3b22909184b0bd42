/* The placement field of Forsyth-Edwards Notation: ranks from the top, parted by slashes. */
#include "notation/notation.h"

#include <inttypes.h>

static bool is_in_rank(const struct token *token)
{
    return token->is_digits || token->kind == TOKEN_WORD;
}

static bool continues_field(const struct token *token)
{
    return !token->is_apart && !is_line_end(token) && token->kind != TOKEN_CLOSE;
}

static bool starts_field(const struct line *line, const struct token *token)
{
    return is_in_rank(token) && (token == line->first || token->is_apart ||
                                 !(is_in_rank(token - 1) || is_sign(token - 1, "/")));
}

/* Two slashes, and nothing but counts and pieces; or two ranks of queens alone. */
static bool is_placement(const struct token *first, const struct token *end, bool *has_queen)
{
    int slashes = 0;
    const struct token *token = first;
    for (*has_queen = false; token < end && (token == first || continues_field(token)); token++) {
        if (token->kind == TOKEN_WORD && token->text[strspn(token->text, "QKRBNPqkrbnp")] != '\0')
            return false;
        if (!is_in_rank(token) && !is_sign(token, "/"))
            return slashes > 1 && *has_queen;
        slashes += is_sign(token, "/");
        *has_queen |= lower((uint8_t)token->text[0]) == 'q';
    }
    return slashes > 1 || (slashes == 1 && *has_queen && token - first >= 4 && token - first <= 5);
}

static bool is_all_queens(const struct site *site, const struct token *token)
{
    struct spelling at = block_spelling(site->block, token);
    while (spelling_next(&at))
        if (lower(at.character) != 'q')
            return false;
    return token->kind == TOKEN_WORD;
}

static int64_t add_queens(struct site *site, int64_t row, int64_t column, int64_t count)
{
    struct board *board = site->board;
    struct memory *memory = &site->context->memory;
    /* Counting needs O(N) memory, which only as many queens as that can justify. */
    if (row > 0 && row < board->n && column + count <= board->n)
        board_add_run(board, memory, row, column, count);
    else
        for (int64_t i = 0; i < count; i++)
            board_add(board, memory, row, column + i);
    return count;
}

/* Returns the token after the rank. */
static const struct token *read_rank(struct site *site, const struct token *token, int64_t row,
                                     struct find *find)
{
    const struct token *first = token;
    int64_t width = 0;
    for (; !is_sign(token, "/") && (token == first ? is_in_rank(token) : continues_field(token));
         token = block_next(site->block, token)) {
        if (token->is_digits && token->text[0] != '0' && width <= NQ_MAX_N)
            width += token->value;
        else if (is_all_queens(site, token))
            width += add_queens(site, row, width, token->length);
        else if (is_decoration(token) && !continues_field(block_next(site->block, token)))
            break;
        else
            refuse_token(&find->fault, token, "Q or a count of empty squares");
    }
    note_slot(site, first, token, row, false);
    site->board->n = row == 0 ? width : site->board->n;
    if (width > NQ_MAX_N)
        fail(&find->fault, NQ_LIMIT, first->place, "N is past the limit of %" PRId64, NQ_MAX_N);
    if (width != site->board->n)
        refuse(&find->fault, first->place,
               "this rank has %" PRId64 " squares, the ranks before it have %" PRId64, width,
               site->board->n);
    return token;
}

/* Whose turn it is, castling, en passant and two counts: w KQkq - 0 1. */
static const struct token *pass_other_fields(struct block *block, const struct token *token)
{
    enum { FIELDS = 5 };
    if (!token_is(token, "w b"))
        return token;
    for (int field = 0; field < FIELDS && !is_line_end(token) && token->separator == 0; field++) {
        bool fits = field >= 3
                        ? token->is_digits
                        : field == 0 || is_sign(token, "-") ||
                              (token->kind == TOKEN_WORD && token->length <= (field == 1 ? 4 : 1) &&
                               (field == 2 || token->text[strspn(token->text, "KQkq")] == '\0'));
        if (!fits)
            break;
        do
            token = block_next(block, token);
        while (token->is_digits && !token->is_apart);
    }
    return token;
}

void read_fen(struct site *site, const struct line *line, struct find *find)
{
    struct block *block = site->block;
    struct board *board = site->board;
    const struct token *token = line->first;
    bool has_queen = false;
    if (line->values == 0 && line->has_prose)
        return;
    bool is_one_square = options_of(site)->format == NQ_FORMAT_FEN && options_of(site)->size == 1 &&
                         token_is(token, "q 1");
    while (token < line->end && !is_one_square &&
           !(starts_field(line, token) && is_placement(token, line->end, &has_queen)))
        token += token->span + 1;
    if (token >= line->end || block_is_crowded(block, token + BLOCK_WINDOW / 4))
        return;
    find->first = token;
    board_begin(take_over_board(site), NQ_FORMAT_FEN, token->place);
    board->result.terms = NQ_TERMS_CHESS;
    board->result.row_base = board->result.column_base = 1;
    while (token = read_rank(site, token, find->size++, find),
           is_sign(token, "/") && !token->is_apart)
        token = block_next(block, has_queen ? block_slide(block, token) : token);
    if (find->size != board->n)
        refuse(&find->fault, token->place,
               "found %" PRId64 " ranks of %" PRId64 " squares; a board must be square", find->size,
               board->n);
    find->end = pass_other_fields(block, token);
    if (is_ellipsis(find->end))
        refuse_elision(&find->fault, find->end->place);
    find->is_alone = find->first == line->first && is_line_end(find->end);
    bool is_named = find->is_alone && options_of(site)->format == NQ_FORMAT_FEN;
    find->measures = (struct measures){
        .is_found = has_queen || !is_damaged(find) || is_named,
        .is_declared = is_named || (is_damaged(find) ? has_queen && find->size > 2
                                                     : has_queen || find->is_alone),
        .has_cells = true,
    };
}

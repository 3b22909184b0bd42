#include "find/finder.h"

#include "find/assignment.h"
#include "find/trial.h"

/* A board that starts later in a long line is left to the next piece, which has more room. */
enum { LONGEST_LEAD = BLOCK_WINDOW / 4 };

static void end_at(struct piece *piece, const struct token *end)
{
    piece->ends_line = end->kind == TOKEN_NEWLINE;
    piece->end = end + piece->ends_line;
}

static void end_talk_at(struct piece *piece, const struct token *end)
{
    piece->talk_end = end;
    end_at(piece, end);
}

void piece_adopt_find(struct piece *piece)
{
    piece->find.confidence = SURE;
    piece->talk_end = piece->is_listed ? piece->first : piece->find.first;
    piece->enters.opener = 0;
    end_at(piece, piece->find.end);
}

/* A list is all of its find, even if damage ended the reading early. */
static void adopt_list(struct finder *finder, struct piece *piece, const struct token *open)
{
    struct block *block = &finder->block;
    const struct token *end = piece->find.end;
    if (!block->has_slid && is_closed(open))
        end = open + open->span + 1;
    else if (!block->has_slid && is_damaged(&piece->find))
        for (end = open; !is_line_end(end);)
            end = block_next(block, end);
    /* The token after a closer is not looked at yet, since a pipe may pause there. */
    piece->find.end = piece->end = end;
    piece->find.confidence = SURE;
    piece->talk_end = piece->is_listed ? piece->first : open;
}

static void enter(struct finder *finder, struct piece *piece, const struct token *open,
                  bool is_list)
{
    if (finder->nesting.depth == MAX_NESTING)
        refuse_nesting(finder->block.context, open->place);
    piece->enters = (struct bracket){open->place, open->text[0], is_list, false};
    piece->talk_end = piece->is_listed ? piece->first : open;
    piece->end = open + 1;
}

static const char *const messages[] = {
    [CHANGE] = "this code changes the board, and code is not run; print the final board, and "
               "check that",
    [EXPRESSION] = "the board is part of an expression, which is not evaluated; write the "
                   "board out",
    [UNCLOSED] = "this bracket is never closed, so the input may be cut short",
    [UNTRIED] = "the many lines from here on are not one board, but may hold boards; remove those "
                "that are not boards",
};

static void raise_concern(struct piece *piece, enum concern concern, struct place place)
{
    piece->concern = concern;
    piece->trouble.status = NQ_OK;
    refuse(&piece->trouble, place, "%s", messages[concern]);
}

/* Makes a damaged find of tokens that stand where a board must. */
static void refuse_as_board(struct finder *finder, struct piece *piece, const struct token *first,
                            const char *expected)
{
    struct find *find = &piece->find;
    const struct token *end = block_over(&finder->block, first);
    *find = (struct find){finder->expected, .confidence = SURE, .first = first, .end = end,
                          .counter = NQ_UNSET};
    refuse_tokens(&find->fault, first, end, expected);
    piece->talk_end = piece->first;
    piece->end = end;
}

static bool has_inner_group(const struct token *open)
{
    for (const struct token *token = open + 1; token < open + open->span; token++)
        if (token->kind == TOKEN_OPEN || token->kind == TOKEN_NEWLINE)
            return true;
    return false;
}

/* Reads a group that must be a board, or a list of boards. */
static void read_owed_list(struct finder *finder, struct piece *piece, const struct token *open,
                           enum standing standing)
{
    struct trial trial = {.finder = finder, .find = &piece->find};
    block_closer(&finder->block, open);
    if (try_list(&trial, open, standing)) {
        adopt_list(finder, piece, open);
        return;
    }
    bool is_list = is_list_of_boards(&trial, open);
    trial_settle(&trial);
    bool is_object =
        standing == LISTED && is_open(open, '{') && (has_inner_group(open) || !is_closed(open));
    if (is_list || is_object) {
        piece->find.confidence = NOT_MINE;
        enter(finder, piece, open, is_list);
    } else if (piece->find.confidence != NOT_MINE) {
        adopt_list(finder, piece, open);
    } else {
        refuse_as_board(finder, piece, open,
                        options_of(&finder->site)->format != NQ_FORMAT_DETECT
                            ? "a board in the format that --format names"
                            : "a board: rows of cells, a number for each row, or pairs");
    }
}

static void next_in_list(struct finder *finder, struct piece *piece, const struct bracket *list)
{
    struct block *block = &finder->block;
    const struct token *token = piece->first;
    const struct token *open = pass_wrapper(block, token);
    if (is_bracket(open))
        read_owed_list(finder, piece, open, LISTED);
    else
        refuse_as_board(finder, piece, token, "another board in this list of boards");
    piece->enters.is_assigned = list->is_assigned;
    if (list->is_assigned && piece->find.confidence == SURE)
        piece->find.notation = ASSIGNED_LITERALS;
}

static void read_assigned(struct finder *finder, struct piece *piece, struct assignment assignment)
{
    read_owed_list(finder, piece, assignment.literal, ASSIGNED);
    piece->enters.is_assigned = true;
    piece->find.notation = ASSIGNED_LITERALS;
    piece->talk_end = assignment.name;
    if (assignment.is_expression) {
        raise_concern(piece, EXPRESSION, assignment.literal->place);
        piece->find.fault = piece->trouble;
    }
}

static enum standing standing_of(const struct piece *piece, const struct line *line,
                                 const struct token *open)
{
    const struct token *after = open + open->span + 1;
    bool ends_line =
        !is_closed(open) || after == line->end || (after + 1 == line->end && is_sign(after, "."));
    return open == line->first && !piece->is_tail && piece->within != '(' && ends_line
               ? ALONE
               : AMONG_WORDS;
}

/* Unlike "(see", "[INFO" and the interval [0, 8), such a bracket must be closed. */
static bool must_be_closed(const struct token *open, const struct line *line)
{
    bool must_be_closed = !is_open(open, '(') && !open[1].is_prose;
    for (const struct token *token = open + 1; must_be_closed && token < line->end;
         token += token->span + 1)
        must_be_closed = !is_close(token, ')');
    return must_be_closed;
}

/* Returns true if the group is a board, is entered, or is trouble. */
static bool read_group(struct trial *trial, struct piece *piece, const struct token *open)
{
    struct finder *finder = trial->finder;
    if (is_open(open, '"')) {
        enter(finder, piece, open, false);
        return true;
    }
    const struct token *stop = block_closer(&finder->block, open);
    bool is_stray =
        !is_closed(open) && stop->kind != TOKEN_CUT && is_open(open, '(') && is_line_end(open + 1);
    if (!is_stray && try_list(trial, open, standing_of(piece, trial->line, open))) {
        adopt_list(finder, piece, open);
        return true;
    }
    bool may_hold_more =
        is_closed(open) ? has_inner_group(open) : must_be_closed(open, trial->line);
    bool is_list =
        (may_hold_more || !is_closed(open)) && !is_too_deep(open) && is_list_of_boards(trial, open);
    bool is_doubted = trial->best.open == open && is_open(open, '[') &&
                      open[1].kind == TOKEN_OPEN && is_closed(open);
    if (!is_list && (!may_hold_more || is_doubted))
        return false;
    trial_settle(trial);
    if (is_list || is_closed(open) || stop->kind != TOKEN_END) {
        piece->find.confidence = is_list ? NOT_MINE : piece->find.confidence;
        enter(finder, piece, open, is_list);
        return true;
    }
    raise_concern(piece, UNCLOSED, open->place);
    const struct token *elision = find_elision(open, trial->line->end);
    if (elision != NULL) {
        piece->trouble.status = NQ_OK;
        refuse_elision(&piece->trouble, elision->place);
    } else if (trial->best.open == open && is_damaged(&piece->find)) {
        piece->trouble = piece->find.fault;
    }
    end_talk_at(piece, trial->line->end);
    return true;
}

/* Reads the groups before `end`. Returns true if one of them settles the piece. */
static bool read_groups(struct trial *trial, struct piece *piece, const struct token *end)
{
    for (const struct token *token = piece->first; token < end; token += token->span + 1) {
        if (token->kind != TOKEN_OPEN)
            continue;
        /* A doubtful board in the input's notation is classified before any that follow. */
        const struct candidate *best = &trial->best;
        bool follows_doubt =
            best->open != NULL && best->notation == trial->finder->expected && best->open->span > 2;
        if (token - piece->first > LONGEST_LEAD || follows_doubt) {
            trial_settle(trial);
            end_talk_at(piece, follows_doubt ? best->open + best->open->span + 1 : token);
            return true;
        }
        if (read_group(trial, piece, token))
            return true;
    }
    return false;
}

static const struct token *first_group(const struct token *token, const struct token *end)
{
    while (token < end && token->kind != TOKEN_OPEN)
        token++;
    return token;
}

/* A quick look, which spares most lines a trial of each notation. In "Generation 7: [1, 3, 0, 2]" only
 * the list can be a board, and in "It took 3 ms." nothing can. */
static bool may_be_board(const struct line *line, bool is_tail)
{
    if (line->end - line->first <= 2)
        return !is_tail;
    const struct token *last =
        line->end - 1 - (is_decoration(line->end - 1) && !line->end[-1].is_apart);
    bool is_sentence =
        last->is_prose && line->values <= 1 && !line->has_groups && line->first->is_prose;
    return !is_sentence && (line->listed_values == 0 || line->values - line->listed_values > 2);
}

static void read_line(struct finder *finder, struct piece *piece, const struct line *line,
                      bool is_barren)
{
    struct trial trial = {.finder = finder, .line = line, .find = &piece->find};
    if (!is_barren && may_be_board(line, piece->is_tail) && try_line(&trial)) {
        /* A list before that board comes first. */
        const struct token *start = piece->find.first;
        if (!finder->block.has_slid && first_group(line->first, start) < start) {
            struct candidate found = {piece->find.notation, NULL, AMONG_WORDS, INT32_MAX};
            if (read_groups(&trial, piece, start))
                return;
            trial = (struct trial){finder, line, &piece->find, found, false};
            trial_settle(&trial);
        }
        piece_adopt_find(piece);
        return;
    }
    const struct token *end = line->first;
    while (end < line->end && end - line->first <= LONGEST_LEAD)
        end += end->span + 1;
    /* Its lists are pieces of their own, and the line's notations need not look again after each. */
    if (!is_barren && line->end - line->first > LONGEST_LEAD) {
        finder->nesting.doubts.barren_until = end->offset;
        finder->nesting.doubts.barren_depth = finder->nesting.depth;
    }
    if (line->has_groups && read_groups(&trial, piece, line->end))
        return;
    trial_settle(&trial);
    end_talk_at(piece, end);
}

static void next_on_line(struct finder *finder, struct piece *piece)
{
    struct block *block = &finder->block;
    const struct nesting *nesting = &finder->nesting;
    const struct token *first = piece->first;
    bool is_barren = first->offset < nesting->doubts.barren_until &&
                     nesting->depth == nesting->doubts.barren_depth;
    struct line line = is_barren
                           ? line_part_at(block, first, piece->within, nesting->doubts.barren_until)
                           : line_at(block, first, piece->within);
    struct assignment assignment = {0};
    if (piece->within != '(' && !first->from.is_in_string)
        assignment = find_assignment(block, &line);
    bool is_strict = has_flag(block->context, NQ_STRICT);
    const struct token *sign =
        nesting->follows_literal
            ? find_operator(block, first,
                            nesting->follows_assigned || (is_strict && !is_open(first, '[')))
            : NULL;
    if (sign != NULL)
        raise_concern(piece, EXPRESSION, sign->place);
    else if (assignment.name != NULL && assignment.literal == NULL)
        raise_concern(piece, CHANGE, assignment.name->place);
    if (sign == NULL && assignment.literal != NULL &&
        assignment.literal - first <= BLOCK_WINDOW / 2)
        read_assigned(finder, piece, assignment);
    else
        read_line(finder, piece, &line, is_barren);
    if (piece->find.confidence == SURE && piece->talk_end == piece->end - piece->ends_line)
        piece_adopt_find(piece);
    if (is_strict && piece->find.confidence == SURE && follows_operator(first, piece->find.first))
        refuse(&piece->find.fault, piece->find.first[-1].place, "%s", messages[EXPRESSION]);
}

/* With --strict, a literal that is a statement of Python must end as one: "[[...]]," is a tuple. */
static void check_end_of_statement(struct piece *piece, bool is_assigned)
{
    const struct token *first = piece->first;
    bool is_ended = first->separator == 0 && !first->is_retouched &&
                    (is_line_end(first) || first->text[0] == '#');
    bool is_next_board = piece->find.confidence == SURE && piece->find.first == first &&
                         first->is_apart && !first->is_retouched && !is_assigned;
    if (is_ended || is_next_board || first->separator == ';' || piece->concern != NO_CONCERN)
        return;
    piece->concern = EXPRESSION;
    piece->trouble.status = NQ_OK;
    refuse_as_not_python(&piece->trouble, first);
}

static bool is_statement(const struct piece *piece)
{
    const struct token *open = piece->find.first;
    if (open == piece->first)
        return !piece->is_tail && !open->follows_markup;
    return is_sign(open - 1, "=") || open[-1].kind == TOKEN_NEWLINE;
}

/* No other notation has seen its lines, and each may be a board. */
static void doubt_spent_find(struct piece *piece)
{
    struct find *find = &piece->find;
    find->confidence = DOUBTFUL;
    if (find->notation->read_line != NULL && find->end->place.line > find->first->place.line)
        raise_concern(piece, UNTRIED, piece->first->place);
}

void finder_next(struct finder *finder, struct piece *piece)
{
    const struct nesting *nesting = &finder->nesting;
    const struct bracket *top = nesting->depth > 0 ? &nesting->open[nesting->depth - 1] : NULL;
    piece->first = piece->talk_end = piece->end = block_first(&finder->block);
    piece->is_tail = finder->site.is_tail = nesting->is_in_tail;
    piece->is_listed = top != NULL && top->is_list;
    piece->leaves = top != NULL && closes(piece->first, top->opener);
    piece->ends_line = false;
    piece->ends_input = piece->first->kind == TOKEN_END;
    piece->find.confidence = NOT_MINE;
    piece->find.is_spent = false;
    piece->within = finder->site.within = (char)(top != NULL ? top->opener : 0);
    piece->concern = NO_CONCERN;
    piece->enters.opener = 0;
    /* A string's end is also the end of any bracket that is open in it. */
    bool ends_string = top != NULL && is_close(piece->first, '"') && top->opener != '"';
    if (top != NULL && (piece->ends_input || ends_string)) {
        raise_concern(piece, UNCLOSED, top->place);
        piece->is_listed |= top->opener == '{';
        piece->leaves = ends_string;
    } else if (piece->leaves || piece->first->kind == TOKEN_NEWLINE) {
        piece->end = piece->first + 1;
        piece->ends_line = !piece->leaves;
    } else if (top != NULL && top->is_list) {
        next_in_list(finder, piece, top);
    } else if (!piece->ends_input) {
        next_on_line(finder, piece);
    }
    if (piece->find.is_spent)
        doubt_spent_find(piece);
    if (nesting->follows_statement && has_flag(finder->block.context, NQ_STRICT))
        check_end_of_statement(piece, nesting->follows_assigned);
}

void finder_pass(struct finder *finder, const struct piece *piece)
{
    struct nesting *nesting = &finder->nesting;
    const struct bracket *left = piece->leaves ? &nesting->open[--nesting->depth] : NULL;
    bool is_literal = piece->find.confidence == SURE && !piece->ends_line &&
                      piece->end > piece->first && piece->end[-1].kind == TOKEN_CLOSE;
    nesting->follows_literal = left != NULL ? left->is_list : is_literal;
    nesting->follows_statement = is_literal && piece->within == 0 && is_statement(piece);
    nesting->follows_assigned =
        left != NULL ? left->is_assigned : piece->find.notation == ASSIGNED_LITERALS;
    nesting->is_in_tail = !piece->ends_line && piece->enters.opener == 0;
    if (piece->enters.opener != 0 && nesting->depth < MAX_NESTING)
        nesting->open[nesting->depth++] = piece->enters;
    /* Damage at its first token leaves a piece empty, and NQ_LAST reads on past damage. */
    bool is_stuck = piece->end == piece->first && !piece->leaves && !piece->ends_input;
    block_pass(&finder->block, piece->end + is_stuck, !nesting->is_in_tail);
}

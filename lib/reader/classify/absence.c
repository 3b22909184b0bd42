#include "classify/absence.h"

#include <inttypes.h>
#include <stdio.h>

/* A doubtful find of less weight does not outweigh a report of no solution, and one of less than
 * LIKE_A_BOARD is not worth a message. */
enum { LIKE_A_BOARD = 2, STANDS_ALONE = 100 };

/* As "solutions found for N = 3: 0"; but not the caption "Solution 0", or "solutions: 2, errors: 0". */
static bool counts_zero(const struct token *word, const struct token *end)
{
    const struct token *last = end - 1 - is_decoration(end - 1);
    for (const struct token *token = word + 1; token < last; token++) {
        bool is_size =
            is_value(token) && token_is(token - 1 - is_sign(token - 1, "="), "n for size");
        if (token->separator != 0 || (is_value(token) && !is_size) ||
            (token->is_prose && !token_is(token, "found for size is of total count queens")))
            return false;
    }
    return word->length == sizeof "solutions" - 1 && last->is_whole && last->value == 0;
}

/* Returns what the words from here on say, if that is "no solution"; else NULL. */
static const char *report_at(const struct token *token, const struct token *first,
                             const struct token *end)
{
    bool is_whole_line =
        token == first && (token + 1 == end || (token + 2 == end && is_decoration(token + 1)));
    bool is_failure_code =
        token->value == 0 ? token->is_digits : token->is_whole && token->value == -1;
    if (is_whole_line && (is_failure_code || token_is(token, "none null nil false no")))
        return token->text;
    if (token + 1 < end && is_open(token, '[') && token->span == 1 &&
        (token == first || ends_caption(token - 1)))
        return "[]";
    if ((!token->is_prose && token->kind != TOKEN_STRING) || token->length < strlen("unsat"))
        return NULL;
    if (token_is(token, "unsat unsatisfiable infeasible impossible"))
        return token->text;
    if (token > first && token_is(token, "exist") && token_is(token - 1, "not t"))
        return "not exist";
    if (!token_is(token, "solution solutions"))
        return NULL;
    bool is_none = token > first && token_is(token - 1, "no 0 zero");
    return is_none || (!(token > first && is_value(token - 1)) && counts_zero(token, end))
               ? "no solution"
               : NULL;
}

bool has_denial(const struct token *first, const struct token *end)
{
    while (first < end && !token_is(first, "no not t unsolvable"))
        first++;
    return first < end;
}

const char *find_report(const struct piece *piece, struct place *place)
{
    for (const struct token *token = piece->first; token < piece->talk_end; token++) {
        const char *report = report_at(token, piece->first, piece->talk_end);
        if (report != NULL) {
            *place = (token - (token > piece->first && token_is(token - 1, "no 0 zero")))->place;
            return report;
        }
    }
    return NULL;
}

bool shows_row(const struct piece *piece)
{
    enum { ENOUGH = 3 };
    bool has_queen = false;
    size_t signs = 0;
    for (const struct token *token = piece->first; token < piece->talk_end; token++) {
        if (token->is_prose || token->kind < TOKEN_WORD)
            continue;
        size_t cells = strspn(token->text, "._-Q\xC2\xB7\xE2\x99\x9B\x95");
        has_queen |= cells == token->length && strpbrk(token->text, "Q\x99") != NULL;
        signs += cells == token->length ? cells - (strchr(token->text, 'Q') != NULL) : 0;
        signs += is_one_of(token->separator, "|&");
    }
    return has_queen && signs >= ENOUGH;
}

static void describe_doubt(struct failure *doubt, const struct find *find,
                           const struct board *board)
{
    const char *name = find->notation->name;
    if (is_damaged(find))
        fail(doubt, find->is_alone && find->size > 1 ? find->fault.status : NQ_NO_BOARD,
             (struct place){find->fault.error.line, find->fault.error.column}, "%s",
             find->fault.error.message);
    else if (find->size <= 3)
        fail(doubt, NQ_NO_BOARD, board->place,
             "this looks like %s, but has only %" PRId64
             " row%s, too few to tell it from talk; if that is "
             "the whole board, %sgive -n %" PRId64,
             name, find->size, plural((uint64_t)find->size),
             find->is_alone ? "" : "put it on a line of its own and ", find->size);
    else
        fail(doubt, NQ_NO_BOARD, board->place,
             "this looks like %s, but is taken for talk: too many of its numbers repeat, or are "
             "off a board of size %" PRId64,
             name, find->size);
}

static void note_doubt(struct absence *absence, const struct piece *piece, const struct site *site)
{
    const struct find *find = &piece->find;
    bool has_find = find->confidence != NOT_MINE;
    bool shows_queen =
        has_find && site->board->result.format == NQ_FORMAT_CELLS && site->board->columns.count > 0;
    int64_t weight =
        !has_find || (find->notation->traits & PACKS_DIGITS)
            ? 0
            : (find->size < STANDS_ALONE / 2 ? find->size : STANDS_ALONE / 2) + shows_queen;
    if (has_find && find->is_alone && (weight > 1 || find->notation->read_list != NULL))
        weight += weight > 1 ? STANDS_ALONE : 1;
    else if (has_find && !find->is_alone &&
             weight < (is_open(find->first, '[') && find->first->is_apart ? 2 : 3))
        weight = 0;
    const struct token *elision = piece->first->kind == TOKEN_OPEN || weight > 1
                                      ? find_elision(piece->first, piece->talk_end)
                                      : NULL;
    bool is_odd_row =
        weight < LIKE_A_BOARD && absence->doubt_weight < LIKE_A_BOARD && shows_row(piece);
    weight = is_odd_row ? LIKE_A_BOARD : weight;
    weight = piece->concern == CHANGE || elision != NULL ? 2 * STANDS_ALONE : weight;
    if (weight <= absence->doubt_weight || weight < LIKE_A_BOARD)
        return;
    absence->doubt_weight = weight;
    absence->doubt.status = NQ_OK;
    if (elision != NULL)
        refuse_elision(&absence->doubt, elision->place);
    else if (piece->concern == CHANGE)
        fail(&absence->doubt, NQ_NO_BOARD,
             (struct place){piece->trouble.error.line, piece->trouble.error.column},
             "this code builds the board, and code is not run; print the board, and check that");
    else if (is_odd_row)
        fail(&absence->doubt, NQ_NO_BOARD, piece->first->place,
             "this line shows a queen, but is no row of a grid; boards side by side, and grids "
             "with bare blanks for empty squares, are not read");
    else
        describe_doubt(&absence->doubt, find, site->board);
}

void absence_note(struct absence *absence, const struct piece *piece, const struct site *site)
{
    const char *report =
        absence->report_place.line == 0 ? find_report(piece, &absence->report_place) : NULL;
    if (report != NULL)
        snprintf(absence->report, sizeof absence->report, "%s", report);
    note_doubt(absence, piece, site);
}

void absence_explain(const struct absence *absence, const nq_options *options, bool is_empty,
                     struct failure *failure)
{
    struct place start = {1, 1};
    bool is_reported = absence->report_place.line > 0;
    if (absence->doubt.status == NQ_BAD_INPUT || (absence->doubt.status != NQ_OK && !is_reported))
        *failure = absence->doubt;
    else if (is_reported)
        fail(failure, NQ_NO_SOLUTION, absence->report_place,
             "found %s and no board: the input reports no solution, so there is nothing to check%s",
             echo(absence->report).text,
             strcmp(absence->report, "[]") == 0  ? "; for the empty board, give -n 0"
             : strcmp(absence->report, "0") == 0 ? "; for the board of size 1, give -n 1"
                                                 : "");
    else if (is_empty)
        fail(failure, NQ_NO_BOARD, start, "the input is empty, so there is no board to check");
    else
        fail(failure, NQ_NO_BOARD, start,
             "found no board%s; expected one such as board = [[\"_\", \"q\"], ...], a grid, or a "
             "number for each row (size 1 needs -n 1)",
             options->format != NQ_FORMAT_DETECT ? " in that --format" : "");
}

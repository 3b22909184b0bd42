#include "account/account.h"

#include "account/resemblance.h"
#include "account/rules.h"

#include <stdlib.h>

static enum sureness weigh(const struct site *site, const struct find *find)
{
    return (enum sureness)rule_for_find(site, find)->ruling;
}

void account_init(struct account *account, struct finder *finder)
{
    memset(account, 0, sizeof *account);
    series_init(&account->series, options_of(&finder->site));
    finder->site.habits = &account->series.habits;
    finder->weigh = weigh;
}

void account_choose(struct account *account, const struct choice *choice)
{
    account->choice = *choice;
    struct place doubted = account->doubted[rank_of(choice->notation)].place;
    if (doubted.line > 0 &&
        account->doubted[rank_of(choice->notation)].offset < choice->compares_from)
        object(&account->fault, doubted,
               "this looks like a damaged board, since the later ones are written as %s; mend it "
               "or remove it",
               choice->notation->name);
}

static struct subject subject_of(const struct account *account, const struct piece *piece,
                                 const struct finder *finder)
{
    return (struct subject){
        &finder->site, &piece->find,   piece, account, &account->choice.likeness,
        piece->first,  piece->talk_end};
}

static void take_fault(struct account *account, const struct failure *fault)
{
    if (account->fault.status == NQ_OK)
        account->fault = *fault;
}

static void refuse_resemblance(struct account *account, const struct piece *piece)
{
    const struct find *find = &piece->find;
    const struct token *elision = find_elision(piece->first, piece->talk_end);
    bool is_explained = find->sureness != NOT_MINE && find->sureness != SURE && is_damaged(find) &&
                        (find->size > 2 || find->fault.status == NQ_LIMIT) &&
                        find->notation == account->choice.notation;
    if (account->fault.status != NQ_OK)
        return;
    if (elision != NULL && !is_explained && !account->choice.likeness.has_cells)
        refuse_elision(&account->fault, elision->place);
    else if (piece->talk_end - piece->first > 1 && is_open(piece->talk_end - 2, '[') &&
             piece->talk_end[-2].span == 1)
        object(&account->fault, piece->talk_end[-2].place,
               "found [] among the boards, which may mean no solution; for the empty board, give "
               "-n 0");
    else if (is_explained)
        account->fault = find->fault;
    else
        object(&account->fault, piece->first->place,
               "this line looks like part of a board, but does not fit the others, which are "
               "written as %s; mend it or remove it",
               account->choice.notation->name);
}

static void refuse_by_rule(struct account *account, const struct piece *piece,
                           const struct rule *rule)
{
    if (piece->concern != NO_CONCERN)
        take_fault(account, &piece->trouble);
    else if (rule->message == NULL)
        refuse_resemblance(account, piece);
    else
        object(&account->fault, piece->first->place, "%s", rule->message);
}

/* A first board of 0 1 2 3 is a table's header or a list of rows, unless it is like the next. */
static void check_header(struct account *account, const struct piece *piece)
{
    const struct find *find = &piece->find;
    bool is_table = find->notation != NULL && find->notation->read_line != NULL && find->is_alone &&
                    (find->first[1].separator != 0 || find->first[1].tabs > 0);
    if (account->header.place.line == 0)
        return;
    form caption = form_of_tokens(piece->first, find->first);
    if ((is_table || piece->within == '(' || caption != account->header.caption ||
         find->counter != NQ_UNSET))
        object(&account->fault, account->header.place,
               "these numbers may be a header or the rows' numbers; remove them, or if they are a "
               "board, check it apart");
    account->header.place = NOWHERE;
}

/* The lines of one board change their form halfway, or go on after a pause. */
static void check_continuation(struct account *account, const struct piece *piece)
{
    if (account->wait == WAITS_FOR_NEXT_LINE && piece->find.first == piece->first &&
        !piece->first->is_prose)
        refuse_resemblance(account, piece);
}

bool account_expects(struct account *account, const struct piece *piece,
                     const struct finder *finder)
{
    struct subject subject = subject_of(account, piece, finder);
    if (account->wait == WAITS_FOR_END || !has_find(&subject) ||
        rule_for_piece(&subject)->ruling != IS_BOARD)
        return false;
    check_header(account, piece);
    check_continuation(account, piece);
    return true;
}

static void refuse_other_notation(struct account *account, const struct context *context)
{
    const struct notation *other = account->twins.waiting[0].notation;
    object(
        &account->fault, account->twins.waiting[0].place,
        "found %s that repeats no board near it, but this input is read as %s; check them apart%s",
        other->name, account->choice.notation->name,
        context->options.format == NQ_FORMAT_DETECT &&
                other->format != account->choice.notation->format
            ? ", or pick one with --format"
            : "");
}

static enum wait wait_for(const struct account *account, const struct piece *piece)
{
    if (piece->find.notation == ASSIGNED_LITERALS || account->header.place.line > 0)
        return WAITS_FOR_BOARD;
    if (piece->find.may_go_on)
        return WAITS_FOR_NEXT_LINE;
    return piece->ends_line ? WAITS_NOT : WAITS_FOR_LINE;
}

/* The text before a board on its line. */
static void take_lead(struct account *account, struct piece *piece, struct finder *finder)
{
    if (piece->find.sureness != SURE)
        piece_adopt_find(piece);
    note_sizes(&account->announced, piece->first, piece->talk_end, account->series.habits.last_n);
    lines_skip(&account->line, piece, piece->talk_end, "talk", &finder->block);
    if (piece->first < piece->talk_end)
        lines_note_talk(&account->line, finder->site.context, piece->first->place);
    struct subject subject = subject_of(account, piece, finder);
    if (piece->first < piece->talk_end && account->choice.likeness.notation != NULL &&
        !account->choice.hides_the_rest && lead_holds_board(&subject))
        refuse_resemblance(account, piece);
}

static bool take_board(struct account *account, struct piece *piece, struct finder *finder)
{
    const struct context *context = finder->site.context;
    struct board *board = finder->site.board;
    const struct find *find = &piece->find;
    bool is_sure = find->sureness == SURE;
    check_continuation(account, piece);
    take_lead(account, piece, finder);
    if (has_flag(context, NQ_LAST))
        last_start_afresh(account, piece, is_sure);
    if (is_damaged(find)) {
        take_fault(account, &find->fault);
        return false;
    }
    if (has_flag(context, NQ_STRICT) && board->result.terms != NQ_TERMS_LIST)
        object(&account->fault, board->place,
               "found %s, but --strict accepts only a list of lists of \"_\" and \"q\"",
               find->notation == ASSIGNED_LITERALS ? "another kind of list" : find->notation->name);
    if (account->series.boards == 0 && context->options.format == NQ_FORMAT_DETECT &&
        may_be_header(find, board)) {
        account->header.place = board->place;
        account->header.caption = form_of_tokens(piece->first, find->first);
    }
    lines_note_talk(&account->line, context,
                    series_add(&account->series, find, board,
                               is_mentioned(&account->announced, board->n, account->series.boards),
                               &context->options, &account->fault));
    check_announcements(&account->announced, board, &account->series, context, &account->fault);
    if (!twins_add_own(&account->twins, board))
        refuse_other_notation(account, context);
    if (find->notation == account->choice.notation)
        likeness_learn(&account->choice.likeness, piece, board);
    board->result.board = account->series.boards;
    board->result.skipped_lines = account->line.skipped;
    account->wait = has_flag(context, NQ_LAST) ? WAITS_FOR_END : wait_for(account, piece);
    account->line.has_board = true;
    account->loose_places = 0;
    return true;
}

static void note_doubt(struct account *account, const struct piece *piece)
{
    const struct find *find = &piece->find;
    bool is_empty_list = is_open(piece->first, '[') && piece->first->span == 1;
    bool is_like_board =
        find->sureness != NOT_MINE &&
        (find->shows_q ? find->is_alone : find->size > 3 && (find->is_alone || is_damaged(find))) &&
        !(find->notation->traits & SPANS_LINES);
    for (size_t rank = 0; (is_empty_list || is_like_board) && rank < MOST_NOTATIONS; rank++) {
        bool is_its_own =
            is_like_board ? find->notation == &notations[rank] : notations[rank].read_list != NULL;
        if (is_its_own && account->doubted[rank].place.line == 0) {
            account->doubted[rank].place = piece->first->place;
            account->doubted[rank].offset = piece->first->offset;
        }
    }
}

/* Whatever is no board may yet explain why there is none, or keep a template from being learned. */
static void note_leftover(struct account *account, const struct piece *piece,
                          const struct site *site)
{
    const struct find *find = &piece->find;
    if (account->series.boards == 0)
        absence_note(&account->absence, piece, site);
    if (account->choice.notation == NULL)
        note_doubt(account, piece);
    /* A counter may look like a run of digits. */
    if (find->sureness != NOT_MINE && find->size > 1 &&
        !(has_trait(find->notation, PACKS_DIGITS) && find->size != account->choice.likeness.n))
        account->last_doubt = piece->first->offset;
}

static void take_talk(struct account *account, const struct subject *subject,
                      const struct rule *rule)
{
    const struct context *context = subject->site->context;
    const struct piece *piece = subject->piece;
    const struct find *find = subject->find;
    bool has_text = piece->first < piece->talk_end || find->sureness == SURE;
    note_leftover(account, piece, subject->site);
    if (rule->ruling == IS_NUMBER && piece->first->is_whole)
        series_note_number(&account->series, piece->first, &context->options);
    else if (has_text)
        lines_note_talk(&account->line, context, piece->first->place);
    if (rule->ruling == IS_ERROR)
        refuse_by_rule(account, piece, rule);
    else if (rule->ruling == IS_TWIN && is_damaged(find))
        take_fault(account, &find->fault);
    else if (rule->ruling == IS_TWIN &&
             !twins_add_other(&account->twins, subject->site->board, find->notation))
        refuse_other_notation(account, context);
    note_sizes(&account->announced, piece->first, piece->end, account->series.habits.last_n);
    if (!piece->is_tail && piece->first < piece->talk_end && !has_flag(context, NQ_LAST))
        note_heading(&account->announced, piece, account->series.boards, &account->fault);
    account->loose_places += rule->ruling == IS_NUMBER ? 0 : count_loose_places(subject);
    if (rule->ruling != IS_ERROR || has_flag(context, NQ_LAST))
        lines_skip(&account->line, piece, piece->end, rule->name, subject->site->block);
    if (piece->ends_line && account->wait != WAITS_FOR_BOARD && account->wait != WAITS_FOR_END)
        account->wait = WAITS_NOT;
}

/* Talk with no board at all is reported as that. */
static void refuse_talk(struct account *account)
{
    if (account->line.first_talk.line > 0 && account->series.boards > 0)
        object(&account->fault, account->line.first_talk, "found text that is not part of a board");
}

bool account_take(struct account *account, struct piece *piece, struct finder *finder)
{
    struct subject subject = subject_of(account, piece, finder);
    if (account->wait == WAITS_FOR_END)
        last_count_rows(account, piece);
    const struct rule *rule = rule_for_piece(&subject);
    bool is_board = rule->ruling == IS_BOARD && take_board(account, piece, finder);
    if (rule->ruling != IS_BOARD)
        take_talk(account, &subject, rule);
    lines_pass(&account->line, piece, &finder->block);
    refuse_talk(account);
    return is_board;
}

void account_end(struct account *account, const struct piece *piece, struct finder *finder)
{
    const struct context *context = finder->site.context;
    /* Before the last board, a bracket that is left open is forgotten like all else. */
    bool is_forgiven =
        !piece->is_listed && (has_flag(context, NQ_LAST) || account->choice.hides_the_rest);
    if (piece->concern == EXPRESSION || (piece->concern == UNCLOSED && !is_forgiven))
        take_fault(account, &piece->trouble);
    lines_skip(&account->line, piece, piece->first + 1, NULL, &finder->block);
    lines_pass(&account->line, piece, &finder->block);
    if (account->series.boards == 0) {
        if (account->fault.status == NQ_OK)
            absence_explain(&account->absence, &context->options, piece->first->offset == 0,
                            &account->fault);
        return;
    }
    if (account->twins.waiting_count > 0)
        refuse_other_notation(account, context);
    if (account->series.lone_count > 0)
        lines_note_talk(&account->line, context, account->series.lone[0].place);
    refuse_talk(account);
    check_heading(&account->announced, &account->fault);
    series_end(&account->series, account->choice.notation, &account->fault);
}

struct balance account_balance(const struct account *account)
{
    const struct series *series = &account->series;
    bool is_settled = series->lone_count == 0 && account->twins.waiting_count == 0 &&
                      account->fault.status == NQ_OK;
    return (struct balance){
        is_settled ? series->boards : 0,
        account->line.skipped,
        series->counter,
        series->habits.counter,
        {account->wait, account->line.rule != NULL, account->line.has_board, account->line.has_find,
         series->habits.last_n, series->habits.announced, series->habits.has_column_first,
         (int64_t)rank_of(account->choice.notation), account->announced.owed.line > 0}};
}

void account_repeat(struct account *account, const struct balance *before,
                    const struct balance *after, uint64_t times)
{
    account->series.boards += times * (after->boards - before->boards);
    account->line.skipped += times * (after->skipped_lines - before->skipped_lines);
    account->series.counter += (int64_t)times * (after->lone_counter - before->lone_counter);
    account->series.habits.counter += (int64_t)times * (after->line_counter - before->line_counter);
}

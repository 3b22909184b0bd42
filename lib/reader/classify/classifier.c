#include "classify/classifier.h"

#include "classify/rules.h"

static enum confidence weigh(const struct site *site, const struct find *find)
{
    return (enum confidence)rule_for_find(site, find)->ruling;
}

void classifier_init(struct classifier *classifier, struct finder *finder)
{
    memset(classifier, 0, sizeof *classifier);
    classifier->series.history.announced = options_of(&finder->site)->size;
    classifier->series.history.counter = NQ_UNSET;
    finder->site.history = &classifier->series.history;
    finder->weigh = weigh;
}

void classifier_choose(struct classifier *classifier, const struct chosen_notation *choice)
{
    classifier->choice = *choice;
    struct place doubted = classifier->doubted[rank_of(choice->notation)].place;
    if (doubted.line > 0 &&
        classifier->doubted[rank_of(choice->notation)].offset < choice->compares_from)
        refuse(&classifier->fault, doubted,
               "this looks like a damaged board, since the later ones are written as %s; mend it "
               "or remove it",
               choice->notation->name);
}

static struct subject subject_of(const struct classifier *classifier, const struct piece *piece,
                                 const struct finder *finder)
{
    return (struct subject){
        &finder->site, &piece->find,   piece, classifier, &classifier->choice.likeness,
        piece->first,  piece->talk_end};
}

static void take_fault(struct classifier *classifier, const struct failure *fault)
{
    if (classifier->fault.status == NQ_OK)
        classifier->fault = *fault;
}

static void refuse_resemblance(struct classifier *classifier, const struct piece *piece)
{
    const struct find *find = &piece->find;
    const struct token *elision = find_elision(piece->first, piece->talk_end);
    bool is_explained = find->confidence != NOT_MINE && find->confidence != SURE &&
                        is_damaged(find) && (find->size > 2 || find->fault.status == NQ_LIMIT) &&
                        find->notation == classifier->choice.notation;
    if (elision != NULL && !is_explained && !classifier->choice.likeness.has_cells)
        refuse_elision(&classifier->fault, elision->place);
    else if (piece->talk_end - piece->first > 1 && is_open(piece->talk_end - 2, '[') &&
             piece->talk_end[-2].span == 1)
        refuse(&classifier->fault, piece->talk_end[-2].place,
               "found [] among the boards, which may mean no solution; for the empty board, give "
               "-n 0");
    else if (is_explained)
        take_fault(classifier, &find->fault);
    else
        refuse(&classifier->fault, piece->first->place,
               "this line looks like part of a board, but does not fit the others, which are "
               "written as %s; mend it or remove it",
               classifier->choice.notation->name);
}

static void refuse_by_rule(struct classifier *classifier, const struct piece *piece,
                           const struct rule *rule)
{
    if (piece->concern != NO_CONCERN)
        take_fault(classifier, &piece->trouble);
    else if (rule->message == NULL)
        refuse_resemblance(classifier, piece);
    else
        refuse(&classifier->fault, piece->first->place, "%s", rule->message);
}

/* A first board of 0 1 2 3 is a table's header or a list of rows, unless it is like the next. */
static void check_header(struct classifier *classifier, const struct piece *piece)
{
    const struct find *find = &piece->find;
    bool is_table = find->notation != NULL && find->notation->read_line != NULL && find->is_alone &&
                    (find->first[1].separator != 0 || find->first[1].tabs > 0);
    if (classifier->header.place.line == 0)
        return;
    form caption = form_of_tokens(piece->first, find->first);
    if (is_table || piece->within == '(' || caption != classifier->header.caption ||
        find->counter != NQ_UNSET)
        refuse(&classifier->fault, classifier->header.place,
               "these numbers may be a header or the rows' numbers; remove them, or if they are a "
               "board, check it apart");
    classifier->header.place = NOWHERE;
}

/* The lines of one board change their form halfway, or go on after a pause. */
static void check_continuation(struct classifier *classifier, const struct piece *piece)
{
    if (classifier->wait == WAITS_FOR_NEXT_LINE && piece->find.first == piece->first &&
        !piece->first->is_prose)
        refuse_resemblance(classifier, piece);
}

bool classifier_expects(struct classifier *classifier, const struct piece *piece,
                        const struct finder *finder)
{
    struct subject subject = subject_of(classifier, piece, finder);
    if (classifier->wait == WAITS_FOR_END || !has_find(&subject) ||
        rule_for_piece(&subject)->ruling != IS_BOARD)
        return false;
    check_header(classifier, piece);
    check_continuation(classifier, piece);
    return true;
}

static void refuse_other_notation(struct classifier *classifier, const struct context *context)
{
    const struct notation *other = classifier->twins.waiting[0].notation;
    refuse(
        &classifier->fault, classifier->twins.waiting[0].place,
        "found %s that repeats no board near it, but this input is read as %s; check them apart%s",
        other->name, classifier->choice.notation->name,
        context->options.format == NQ_FORMAT_DETECT &&
                other->format != classifier->choice.notation->format
            ? ", or pick one with --format"
            : "");
}

static enum wait wait_for(const struct classifier *classifier, const struct piece *piece)
{
    if (piece->find.notation == ASSIGNED_LITERALS || classifier->header.place.line > 0)
        return WAITS_FOR_BOARD;
    if (piece->find.may_go_on)
        return WAITS_FOR_NEXT_LINE;
    return piece->ends_line ? WAITS_NOT : WAITS_FOR_LINE;
}

/* The text before a board on its line. */
static void take_lead(struct classifier *classifier, struct piece *piece, struct finder *finder)
{
    if (piece->find.confidence != SURE)
        piece_adopt_find(piece);
    note_sizes(&classifier->announced, piece->first, piece->talk_end,
               classifier->series.history.last_n);
    lines_skip(&classifier->line, piece, piece->talk_end, "talk", &finder->block);
    if (piece->first < piece->talk_end)
        lines_note_talk(&classifier->line, finder->site.context, piece->first->place);
    struct subject subject = subject_of(classifier, piece, finder);
    if (piece->first < piece->talk_end && classifier->choice.likeness.notation != NULL &&
        !classifier->choice.hides_the_rest && lead_holds_board(&subject))
        refuse_resemblance(classifier, piece);
}

static bool take_board(struct classifier *classifier, struct piece *piece, struct finder *finder)
{
    const struct context *context = finder->site.context;
    struct board *board = finder->site.board;
    const struct find *find = &piece->find;
    bool is_sure = find->confidence == SURE;
    check_continuation(classifier, piece);
    take_lead(classifier, piece, finder);
    if (has_flag(context, NQ_LAST))
        last_start_afresh(classifier, piece, is_sure);
    if (is_damaged(find)) {
        take_fault(classifier, &find->fault);
        return false;
    }
    if (has_flag(context, NQ_STRICT) && board->result.terms != NQ_TERMS_LIST)
        refuse(&classifier->fault, board->place,
               "found %s, but --strict accepts only a list of lists of \"_\" and \"q\"",
               find->notation == ASSIGNED_LITERALS ? "another kind of list" : find->notation->name);
    if (classifier->series.boards == 0 && context->options.format == NQ_FORMAT_DETECT &&
        may_be_header(find, board)) {
        classifier->header.place = board->place;
        classifier->header.caption = form_of_tokens(piece->first, find->first);
    }
    lines_note_talk(
        &classifier->line, context,
        series_add(&classifier->series, find, board,
                   is_mentioned(&classifier->announced, board->n, classifier->series.boards),
                   &context->options, &classifier->fault));
    check_announcements(&classifier->announced, board, &classifier->series, context,
                        &classifier->fault);
    if (!twins_add_own(&classifier->twins, board))
        refuse_other_notation(classifier, context);
    if (find->notation == classifier->choice.notation)
        likeness_learn(&classifier->choice.likeness, piece, board);
    board->result.board = classifier->series.boards;
    board->result.skipped_lines = classifier->line.skipped;
    classifier->wait = has_flag(context, NQ_LAST) ? WAITS_FOR_END : wait_for(classifier, piece);
    classifier->line.has_board = true;
    classifier->loose_places = 0;
    return true;
}

static void note_doubt(struct classifier *classifier, const struct piece *piece)
{
    const struct find *find = &piece->find;
    bool is_empty_list = is_open(piece->first, '[') && piece->first->span == 1;
    bool is_like_board =
        find->confidence != NOT_MINE &&
        (find->shows_q ? find->is_alone : find->size > 3 && (find->is_alone || is_damaged(find))) &&
        !(find->notation->traits & SPANS_LINES);
    for (size_t rank = 0; (is_empty_list || is_like_board) && rank < MOST_NOTATIONS; rank++) {
        bool is_its_own =
            is_like_board ? find->notation == &notations[rank] : notations[rank].read_list != NULL;
        if (is_its_own && classifier->doubted[rank].place.line == 0) {
            classifier->doubted[rank].place = piece->first->place;
            classifier->doubted[rank].offset = piece->first->offset;
        }
    }
}

/* Whatever is no board may yet explain why there is none, or keep a template from being learned. */
static void note_leftover(struct classifier *classifier, const struct piece *piece,
                          const struct site *site)
{
    const struct find *find = &piece->find;
    if (classifier->series.boards == 0)
        absence_note(&classifier->absence, piece, site);
    if (classifier->choice.notation == NULL)
        note_doubt(classifier, piece);
    /* A counter may look like a run of digits. */
    if (find->confidence != NOT_MINE && find->size > 1 &&
        !(has_trait(find->notation, PACKS_DIGITS) && find->size != classifier->choice.likeness.n))
        classifier->last_doubt = piece->first->offset;
}

static void take_talk(struct classifier *classifier, const struct subject *subject,
                      const struct rule *rule)
{
    const struct context *context = subject->site->context;
    const struct piece *piece = subject->piece;
    const struct find *find = subject->find;
    bool has_text = piece->first < piece->talk_end || find->confidence == SURE;
    note_leftover(classifier, piece, subject->site);
    if (rule->ruling == IS_NUMBER && piece->first->is_whole)
        series_note_number(&classifier->series, piece->first, &context->options);
    else if (has_text)
        lines_note_talk(&classifier->line, context, piece->first->place);
    if (rule->ruling == IS_ERROR)
        refuse_by_rule(classifier, piece, rule);
    else if (rule->ruling == IS_TWIN && is_damaged(find))
        take_fault(classifier, &find->fault);
    else if (rule->ruling == IS_TWIN &&
             !twins_add_other(&classifier->twins, subject->site->board, find->notation))
        refuse_other_notation(classifier, context);
    note_sizes(&classifier->announced, piece->first, piece->end, classifier->series.history.last_n);
    if (!piece->is_tail && piece->first < piece->talk_end && !has_flag(context, NQ_LAST))
        note_heading(&classifier->announced, piece, classifier->series.boards, &classifier->fault);
    classifier->loose_places += rule->ruling == IS_NUMBER ? 0 : count_loose_places(subject);
    if (rule->ruling != IS_ERROR || has_flag(context, NQ_LAST))
        lines_skip(&classifier->line, piece, piece->end, rule->name, subject->site->block);
    if (piece->ends_line && classifier->wait != WAITS_FOR_BOARD &&
        classifier->wait != WAITS_FOR_END)
        classifier->wait = WAITS_NOT;
}

/* Talk with no board at all is reported as that. */
static void refuse_talk(struct classifier *classifier)
{
    if (classifier->line.first_talk.line > 0 && classifier->series.boards > 0)
        refuse(&classifier->fault, classifier->line.first_talk,
               "found text that is not part of a board");
}

bool classifier_take(struct classifier *classifier, struct piece *piece, struct finder *finder)
{
    struct subject subject = subject_of(classifier, piece, finder);
    if (classifier->wait == WAITS_FOR_END)
        last_count_rows(classifier, piece);
    const struct rule *rule = rule_for_piece(&subject);
    bool is_board = rule->ruling == IS_BOARD && take_board(classifier, piece, finder);
    if (rule->ruling != IS_BOARD)
        take_talk(classifier, &subject, rule);
    lines_pass(&classifier->line, piece, &finder->block);
    refuse_talk(classifier);
    return is_board;
}

void classifier_end(struct classifier *classifier, const struct piece *piece, struct finder *finder)
{
    const struct context *context = finder->site.context;
    /* Before the last board, a bracket that is left open is forgotten like all else. */
    bool is_forgiven =
        !piece->is_listed && (has_flag(context, NQ_LAST) || classifier->choice.hides_the_rest);
    if (piece->concern == EXPRESSION || (piece->concern == UNCLOSED && !is_forgiven))
        take_fault(classifier, &piece->trouble);
    lines_skip(&classifier->line, piece, piece->first + 1, NULL, &finder->block);
    lines_pass(&classifier->line, piece, &finder->block);
    if (classifier->series.boards == 0) {
        if (classifier->fault.status == NQ_OK)
            absence_explain(&classifier->absence, &context->options, piece->first->offset == 0,
                            &classifier->fault);
        return;
    }
    if (classifier->twins.waiting_count > 0)
        refuse_other_notation(classifier, context);
    if (classifier->series.lone_count > 0)
        lines_note_talk(&classifier->line, context, classifier->series.lone[0].place);
    refuse_talk(classifier);
    check_heading(&classifier->announced, &classifier->fault);
    series_end(&classifier->series, classifier->choice.notation, &classifier->fault);
}

#include "account/rules.h"

static bool always(const struct subject *subject)
{
    (void)subject;
    return true;
}

static bool is_huge(const struct subject *s)
{
    return block_has_slid(s->site->block) &&
           (s->find->is_alone || 2 * s->find->measures.off <= s->find->size);
}

static bool is_declared(const struct subject *s)
{
    return s->find->measures.is_declared;
}

static bool is_other_data(const struct subject *s)
{
    return s->find->measures.is_other_data || 2 * s->find->measures.junk > s->find->size;
}

static bool is_square(const struct subject *s)
{
    return s->find->measures.is_square || s->find->measures.marked > 1;
}

static bool fits(const struct subject *s)
{
    const struct measures *is = &s->find->measures;
    return !is->has_cells && s->find->size >= is->fewest &&
           (is->off <= 1 || (is->is_set_apart && is->off < s->find->size));
}

static bool is_faint(const struct subject *s)
{
    return s->find->measures.is_faint && (is_square(s) || fits(s));
}

static bool is_short(const struct subject *s)
{
    const struct measures *is = &s->find->measures;
    int64_t size = s->find->size;
    bool is_shown = is->is_set_apart || (is->is_bracketed && !is->is_faint);
    return size < is->fewest && is->off <= (is->is_bracketed && size == 3) &&
           (size == options_of(s->site)->size || (size == is->fewest - 1 && is_shown));
}

static bool is_wild(const struct subject *s)
{
    const struct measures *is = &s->find->measures;
    bool mostly_fits = is->is_bracketed && !is->is_faint && 2 * is->off < s->find->size;
    return is->has_all_rows || (s->find->size >= is->fewest && (is->is_set_apart || mostly_fits));
}

static bool is_early(const struct subject *s)
{
    const struct choice *choice = &s->account->choice;
    return choice->notation == NULL || s->piece->first->offset < choice->compares_from;
}

static bool is_hidden(const struct subject *s)
{
    return s->account->choice.hides_the_rest;
}

static bool is_late_assignment(const struct subject *s)
{
    return s->find->sureness == SURE && s->find->notation == ASSIGNED_LITERALS;
}

static bool is_other_board(const struct subject *s)
{
    return s->find->sureness == SURE;
}

static bool is_counter(const struct subject *s)
{
    return is_numbering(s->first, s->end);
}

static bool is_printed_none(const struct subject *s)
{
    return is_none(s->first, s->end) && !(has_trait(s->likeness->notation, SPANS_LINES) &&
                                          s->likeness->format == NQ_FORMAT_COLUMNS);
}

const struct rule rules[] = {
    {"markup", ON_TEXT, IS_TALK, NULL, NULL},

    {"huge", ON_FIND, IS_SURE, is_huge, NULL},
    {"declared", ON_FIND, IS_SURE, is_declared, NULL},
    {"other-data", ON_FIND, IS_DOUBTFUL, is_other_data, NULL},
    {"faint", ON_FIND, IS_MINOR, is_faint, NULL},
    {"square", ON_FIND, IS_SURE, is_square, NULL},
    {"fits", ON_FIND, IS_SURE, fits, NULL},
    {"short", ON_FIND, IS_MINOR, is_short, NULL},
    {"wild", ON_FIND, IS_MINOR, is_wild, NULL},
    {"implausible", ON_FIND, IS_DOUBTFUL, always, NULL},

    {"changed", ON_PIECE, IS_ERROR, changes_board, NULL},
    {"expression", ON_PIECE, IS_ERROR, is_in_expression, NULL},
    {"unclosed", ON_PIECE, IS_ERROR, is_never_closed, NULL},
    {"commented-out", ON_PIECE, IS_TALK, is_commented_out, NULL},
    {"row-numbers", ON_PIECE, IS_TALK, lists_rows, NULL},
    {"last", ON_PIECE, IS_BOARD, is_last_board, NULL},
    {"listed", ON_PIECE, IS_BOARD, is_owed, NULL},
    {"own", ON_PIECE, IS_BOARD, is_in_notation, NULL},
    {"like-the-others", ON_PIECE, IS_BOARD, is_like_the_boards, NULL},
    {"beside", ON_PIECE, IS_BOARD, is_beside_assigned, NULL},
    {"lone-number", ON_PIECE, IS_NUMBER, is_lone_number, NULL},
    {"early", ON_PIECE, IS_TALK, is_early, NULL},
    {"cut-short", ON_PIECE, IS_ERROR, is_cut_short, NULL},
    {"stray-closer", ON_PIECE, IS_ERROR, has_stray_closer, "found \"]\", but no \"[\" is open"},
    {"crash", ON_PIECE, IS_ERROR, reports_crash,
     "the program stopped here, so a board may be cut short or missing"},
    {"hidden", ON_PIECE, IS_TALK, is_hidden, NULL},
    {"other-key", ON_PIECE, IS_TALK, is_other_member, NULL},
    {"late-assignment", ON_PIECE, IS_ERROR, is_late_assignment,
     "found \"board =\" long after other boards; check them apart"},
    {"aside", ON_PIECE, IS_TALK, is_aside, NULL},
    {"twin", ON_PIECE, IS_TWIN, is_other_board, NULL},
    {"broken-off", ON_PIECE, IS_ERROR, breaks_off_board, NULL},
    {"misplaced", ON_PIECE, IS_ERROR, is_misplaced_board, NULL},
    {"last-scrap", ON_PIECE, IS_ERROR, is_last_scrap, NULL},
    {"stray-row", ON_PIECE, IS_ERROR, is_stray_row, NULL},

    {"none", ON_LINE, IS_TALK, is_printed_none, NULL},
    {"counter", ON_LINE, IS_TALK, is_counter, NULL},
    {"broken-number", ON_LINE, IS_ERROR, is_broken_number, NULL},
    {"ruled-row", ON_LINE, IS_ERROR, is_ruled_row, NULL},
    {"ruled", ON_LINE, IS_TALK, is_ruled_line, NULL},
    {"caption", ON_LINE, IS_ERROR, follows_caption_like_board, NULL},
    {"half-a-board", ON_FRAGMENT, IS_ERROR, holds_half_a_board, NULL},
    {"boards-worth", ON_FRAGMENT, IS_ERROR, holds_boards_worth, NULL},
    {"restart", ON_FRAGMENT, IS_ERROR, restarts_board, NULL},
    {"broken-record", ON_LINE, IS_ERROR, is_broken_record, NULL},
    {"mostly-board", ON_LINE, IS_ERROR, is_mostly_board, NULL},
    {"talk", ON_PIECE, IS_TALK, always, NULL},

    {"size-or-count", ON_SERIES, IS_ERROR, NULL, NULL},
    {"no-twin", ON_SERIES, IS_ERROR, NULL, NULL},
    {"header", ON_SERIES, IS_ERROR, NULL, NULL},
    {"length", ON_SERIES, IS_ERROR, NULL, NULL},
    {"dialect", ON_SERIES, IS_ERROR, NULL, NULL},
    {0},
};

const struct rule *rule_for_find(const struct site *site, const struct find *find)
{
    const struct subject subject = {.site = site, .find = find};
    const struct rule *rule = rules;
    while (rule->step != ON_FIND || !rule->applies(&subject))
        rule++;
    return rule;
}

const struct rule *rule_for_piece(const struct subject *subject)
{
    const struct piece *piece = subject->piece;
    bool has_talk = subject->first < subject->end && subject->likeness->notation != NULL;
    bool is_line = has_talk && !piece->is_tail && piece->enters.opener == 0;
    for (const struct rule *rule = rules;; rule++) {
        bool is_asked = rule->step == ON_PIECE || (rule->step == ON_LINE && is_line) ||
                        (rule->step == ON_FRAGMENT && has_talk);
        if (is_asked && rule->applies(subject))
            return rule;
    }
}

const struct rule *rule_for_lead(const struct subject *subject)
{
    bool has_talk = subject->first < subject->end && subject->likeness->notation != NULL;
    for (const struct rule *rule = rules; rule->name != NULL && has_talk; rule++)
        if (rule->step == ON_FRAGMENT && rule->applies(subject))
            return rule;
    return NULL;
}

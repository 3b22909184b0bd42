#include "classify/rules.h"

static bool always(const struct subject *subject)
{
    (void)subject;
    return true;
}

static bool is_declared(const struct subject *s)
{
    const struct find *find = s->find;
    return find->measures.is_declared ||
           (s->site->block->has_slid && (find->is_alone || 2 * find->measures.off <= find->size));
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

static bool is_short(const struct subject *s)
{
    const struct measures *is = &s->find->measures;
    int64_t size = s->find->size;
    bool is_shown = is->is_set_apart || is->is_bracketed;
    return size < is->fewest && is->off <= (is->is_bracketed && size == 3) &&
           (size == options_of(s->site)->size || (size == is->fewest - 1 && is_shown));
}

static bool is_wild(const struct subject *s)
{
    const struct measures *is = &s->find->measures;
    bool mostly_fits = is->is_bracketed && 2 * is->off < s->find->size;
    return is->has_all_rows || (s->find->size >= is->fewest && (is->is_set_apart || mostly_fits));
}

static bool is_hidden(const struct subject *s)
{
    return s->classifier->choice.hides_the_rest;
}

const struct rule rules[] = {
    {"markup", ON_TEXT, IS_TALK, NULL, NULL},
    {"prefix", ON_TEXT, IS_TALK, NULL, NULL},

    {"declared", ON_FIND, IS_SURE, is_declared, NULL},
    {"other-data", ON_FIND, IS_DOUBTFUL, is_other_data, NULL},
    {"square", ON_FIND, IS_SURE, is_square, NULL},
    {"fits", ON_FIND, IS_SURE, fits, NULL},
    {"short", ON_FIND, IS_MINOR, is_short, NULL},
    {"wild", ON_FIND, IS_MINOR, is_wild, NULL},
    {"implausible", ON_FIND, IS_DOUBTFUL, always, NULL},

    {"code", ON_PIECE, IS_ERROR, is_changed_by_code,
     "found \"]\" after this, but no \"[\" is open"},
    {"aside", ON_PIECE, IS_TALK, is_aside, NULL},
    {"last", ON_PIECE, IS_BOARD, is_last_board, NULL},
    {"own", ON_PIECE, IS_BOARD, is_own_board, NULL},
    {"like-the-others", ON_PIECE, IS_BOARD, is_like_the_boards, NULL},
    {"beside", ON_PIECE, IS_BOARD, is_beside_assigned, NULL},
    {"lone-number", ON_PIECE, IS_NUMBER, is_lone_number, NULL},
    {"crash", ON_PIECE, IS_ERROR, reports_crash,
     "the program stopped here, so a board may be cut short or missing"},
    {"hidden", ON_PIECE, IS_TALK, is_hidden, NULL},
    {"twin", ON_TALK, IS_TWIN, is_twin, NULL},
    {"ruled", ON_LINE, IS_TALK, is_ruled_line, NULL},
    {"caption", ON_LINE, IS_ERROR, starts_as_boards_do, NULL},
    {"half-a-board", ON_TALK, IS_ERROR, holds_half_a_board, NULL},
    {"talk", ON_PIECE, IS_TALK, always, NULL},

    {"stated-size", ON_SERIES, IS_ERROR, NULL, NULL},
    {"heading", ON_SERIES, IS_ERROR, NULL, NULL},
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
    const struct chosen_notation *choice = &subject->classifier->choice;
    bool is_near = choice->notation != NULL && piece->first->offset >= choice->compares_from;
    bool has_talk = is_near && subject->first < subject->end && subject->likeness->notation != NULL;
    bool is_line = has_talk && !piece->is_tail && piece->enters.opener == 0;
    for (const struct rule *rule = rules;; rule++) {
        bool is_asked = rule->step == ON_PIECE || (rule->step == ON_LINE && is_line) ||
                        (rule->step == ON_TALK && (rule->ruling == IS_TWIN ? is_near : has_talk));
        if (is_asked && rule->applies(subject))
            return rule;
    }
}

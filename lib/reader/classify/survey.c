/* Chooses the input's notation: the strongest within 64 KiB of the first board. */
#include "classify/classifier.h"

enum { MOST_FINDS = 256 };

struct evidence {
    int whole, damaged, minor;
    struct likeness likeness;
};

static void note(struct evidence *all, const struct piece *piece, const struct board *board)
{
    const struct find *find = &piece->find;
    struct evidence *evidence = &all[rank_of(find->notation)];
    bool is_minor = find->confidence == MINOR ||
                    (!is_damaged(find) && board->n == 1 && find->notation != ASSIGNED_LITERALS);
    *(is_minor ? &evidence->minor : is_damaged(find) ? &evidence->damaged : &evidence->whole) += 1;
    if (is_damaged(find) || (is_minor && evidence->whole > 0))
        return;
    /* Only the first size counts here, and minor boards only until there is a sure one. */
    if (evidence->whole == 1 && !is_minor)
        evidence->likeness = (struct likeness){0};
    int64_t n = evidence->likeness.n;
    likeness_learn(&evidence->likeness, piece, board);
    evidence->likeness.n = n > 0 ? n : evidence->likeness.n;
}

static const struct notation *strongest(const struct evidence *all)
{
    enum { MANY = 3 };
    int most_whole = 0;
    for (size_t i = 0; i < MOST_NOTATIONS; i++)
        most_whole = all[i].whole > most_whole ? all[i].whole : most_whole;
    /* Among many boards of columns, a few of 0s and 1s may look like a damaged grid. */
    for (size_t i = 0; i < MOST_NOTATIONS; i++)
        if (all[i].whole > 0 || (all[i].damaged > 0 && (most_whole <= MANY || i == 0)))
            return &notations[i];
    for (size_t i = 0;; i++)
        if (all[i].minor > 0)
            return &notations[i];
}

void survey(struct finder *finder, struct piece *piece, bool looks_ahead,
            struct chosen_notation *choice)
{
    struct evidence all[MOST_NOTATIONS] = {{0}};
    uint64_t start = piece->first->offset;
    finder->block.stop = looks_ahead ? start + SURVEY_BYTES : NO_OFFSET;
    for (int finds = 0; !piece->ends_input && finds < MOST_FINDS;) {
        if (piece->find.confidence >= MINOR && piece->find.notation != NULL) {
            note(all, piece, finder->site.board);
            finds++;
        }
        if (!looks_ahead || failed(finder->block.context))
            break;
        finder_pass(finder, piece);
        finder_next(finder, piece);
    }
    finder->block.stop = NO_OFFSET;
    choice->notation = strongest(all);
    const struct evidence *chosen = &all[rank_of(choice->notation)];
    choice->hides_the_rest = has_trait(choice->notation, HIDES_THE_REST);
    choice->takes_minor = chosen->whole + chosen->damaged == 0;
    choice->likeness = chosen->likeness;
    choice->compares_from = !looks_ahead ? start : start > SURVEY_BYTES ? start - SURVEY_BYTES : 0;
}

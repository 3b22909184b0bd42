/* What the failed cases have in common, which is usually the bug. */
#include "cases/attack.h"
#include "marking.h"

#include <limits.h>

/* Within each group, the more telling comes first. */
enum trait {
    IS_SOLUTION,
    HAS_TOO_FEW,
    HAS_TOO_MANY,
    HAS_WRONG_COUNT,
    HAS_SEVERAL_ATTACKS,
    ALONG_ROW,
    ALONG_COLUMN,
    ALONG_FALLING,
    ALONG_RISING,
    ALONG_DIAGONAL,
    IS_ATTACK,
    /* These only add to one of the above. */
    IN_CORNER,
    ON_EDGE,
    OFF_LONG_DIAGONALS,
    TRAIT_COUNT
};

static const char *const phrases[TRAIT_COUNT] = {
    "correct boards",
    "boards with too few queens",
    "boards with too many queens",
    "boards with the wrong number of queens",
    "boards with more than one attack",
    "attacks along a row",
    "attacks along a column",
    "attacks on a falling diagonal",
    "attacks on a rising diagonal",
    "attacks on a diagonal",
    "attacks between queens",
    ", on the two squares next to a corner",
    ", with a queen on the edge",
    ", off the two long diagonals",
};

struct ground {
    unsigned traits;
    int least_n, most_n, least_distance;
};

static unsigned traits_of(struct attack attack, int n)
{
    bool is_short = attack.length < n;
    return 1U << IS_ATTACK | 1U << (ALONG_ROW + attack.line) |
           (unsigned)is_diagonal(attack.line) << ALONG_DIAGONAL |
           (unsigned)(is_short && attack.length == 2) << IN_CORNER |
           (unsigned)is_short << OFF_LONG_DIAGONALS |
           (unsigned)((attack.edges[0] | attack.edges[1]) != 0) << ON_EDGE;
}

/* What all of a board's attacks share. */
static struct ground ground_of_attacks(const struct test_case *test)
{
    struct ground ground = {~0U, test->n, test->n, INT_MAX};
    for (const nq_square *b = test->queens; b < test->queens + test->count; b++) {
        for (const nq_square *a = test->queens; a < b; a++) {
            if (line_between(*a, *b) == NO_LINE)
                continue;
            struct attack attack = attack_between(*a, *b, test->n);
            ground.traits &= traits_of(attack, test->n);
            if (attack.distance < ground.least_distance)
                ground.least_distance = attack.distance;
        }
    }
    ground.traits |= (unsigned)(test->rule == RULE_SEVERAL) << HAS_SEVERAL_ATTACKS;
    return ground;
}

static struct ground ground_of(const struct test_case *test)
{
    unsigned miscounted = 1U << HAS_WRONG_COUNT;
    unsigned traits = test->rule == RULE_SOLUTION   ? 1U << IS_SOLUTION
                      : test->rule == RULE_TOO_FEW  ? miscounted | 1U << HAS_TOO_FEW
                      : test->rule == RULE_TOO_MANY ? miscounted | 1U << HAS_TOO_MANY
                                                    : 0;
    return traits != 0 ? (struct ground){traits, test->n, test->n, 0} : ground_of_attacks(test);
}

static bool is_within_ground(struct ground own, struct ground claim)
{
    return (own.traits & claim.traits) == claim.traits && own.least_n >= claim.least_n &&
           own.most_n <= claim.most_n && own.least_distance >= claim.least_distance;
}

/* Then it is a cause, and not something that the failed cases share by chance. */
static bool fits_no_passed_case(const struct report *report, struct ground claim)
{
    const struct cases *cases = report->exam->cases;
    for (size_t i = 0; i < cases->count; i++)
        if (report->attempts[i].outcome == OUTCOME_RIGHT &&
            is_within_ground(ground_of(&cases->list[i]), claim))
            return false;
    return true;
}

static struct ground ground_of_failures(const struct report *report)
{
    const struct cases *cases = report->exam->cases;
    struct ground shared = {~0U, INT_MAX, 0, INT_MAX};
    for (size_t i = 0; i < cases->count; i++) {
        if (!is_failure(&report->attempts[i]))
            continue;
        struct ground own = ground_of(&cases->list[i]);
        shared.traits &= own.traits;
        shared.least_n = own.least_n < shared.least_n ? own.least_n : shared.least_n;
        shared.most_n = own.most_n > shared.most_n ? own.most_n : shared.most_n;
        shared.least_distance =
            own.least_distance < shared.least_distance ? own.least_distance : shared.least_distance;
    }
    return shared;
}

/* The kind, narrowed by the first detail that explains the failures, if any does. */
static struct ground narrowed(const struct report *report, struct ground kind, struct ground shared)
{
    enum { TELLING_N = 9, SMALL_N = 3, PAST_EVERY_KIND = 18 };
    struct ground claims[] = {kind, kind, kind, kind, kind, kind, kind};
    claims[1].traits |= shared.traits & 1U << IN_CORNER;
    claims[2].traits |= shared.traits & 1U << OFF_LONG_DIAGONALS;
    claims[3].traits |= shared.traits & 1U << ON_EDGE;
    claims[4].least_distance = shared.least_distance > 1 ? shared.least_distance : 0;
    claims[5].most_n = shared.most_n <= SMALL_N ? shared.most_n : INT_MAX;
    claims[6].least_n = shared.least_n >= TELLING_N ? shared.least_n : 0;
    for (size_t i = 0; i < sizeof claims / sizeof *claims; i++)
        if (fits_no_passed_case(report, claims[i]))
            return claims[i];
    /* Every kind of board has passed at smaller sizes, so only the size is new. */
    return shared.least_n >= PAST_EVERY_KIND ? claims[6] : kind;
}

static enum trait first_trait(unsigned traits, enum trait from, enum trait to)
{
    while (from < to && (traits >> from & 1) == 0)
        from++;
    return from;
}

void find_common_ground(const struct report *report, char *phrase, size_t size)
{
    struct ground shared = ground_of_failures(report);
    enum trait kind = first_trait(shared.traits, 0, IN_CORNER);
    *phrase = '\0';
    if (shared.most_n == 0 || count_outcomes(report, OUTCOME_NOT_RUN) > 0)
        return;
    struct ground claim =
        narrowed(report, (struct ground){kind < IN_CORNER ? 1U << kind : 0, 0, INT_MAX, 0}, shared);
    enum trait place = first_trait(claim.traits, IN_CORNER, TRAIT_COUNT);
    char detail[64] = "";
    if (place < TRAIT_COUNT)
        snprintf(detail, sizeof detail, "%s", phrases[place]);
    else if (claim.least_distance > 0)
        snprintf(detail, sizeof detail, ", with the queens %d or more squares apart",
                 claim.least_distance);
    else if (claim.least_n > 0 || claim.most_n < INT_MAX)
        snprintf(detail, sizeof detail, "%s at N = %d%s", kind < IN_CORNER ? "," : "",
                 claim.least_n > 0 ? claim.least_n : claim.most_n,
                 claim.least_n > 0  ? " or more"
                 : claim.most_n > 1 ? " or less"
                                    : "");
    if ((kind < IN_CORNER && kind != IS_SOLUTION) || *detail != '\0')
        snprintf(phrase, size, "%s%s", kind < IN_CORNER ? phrases[kind] : "boards", detail);
}

/* Classifies every piece of the input: the rules say whether it is a board, talk or an error, and
 * this acts on that. It is the only code that skips text. */
#ifndef NQ_CLASSIFY_CLASSIFIER_H
#define NQ_CLASSIFY_CLASSIFIER_H

#include "classify/absence.h"
#include "classify/announce.h"
#include "classify/lines.h"
#include "classify/twins.h"

/* What a survey of the first boards has settled. */
struct chosen_notation {
    const struct notation *notation; /* NULL until then */
    bool takes_minor;                /* the input has no surer boards */
    bool hides_the_rest;
    struct likeness likeness;
    uint64_t compares_from; /* talk before this offset is too far behind to be compared */
};

enum { SURVEY_BYTES = 64 << 10 };

/* The piece holds the first board. If `looks_ahead`, the finder moves on, and must be put back. */
void survey(struct finder *finder, struct piece *piece, bool looks_ahead,
            struct chosen_notation *choice);

/* How long the verdict of the latest board must wait, since what follows may yet refute it. */
enum wait { WAITS_NOT, WAITS_FOR_LINE, WAITS_FOR_NEXT_LINE, WAITS_FOR_BOARD, WAITS_FOR_END };

struct classifier {
    struct chosen_notation choice;
    struct series series;
    struct lines line;
    enum wait wait;
    struct announcements announced;
    int64_t counted_rows; /* see last.c */
    int64_t loose_places; /* on the lines without words since the last board */
    uint64_t last_doubt;  /* the offset of the latest talk that had more than one row of a board */
    struct {
        struct place place; /* its line is 0 unless the only board so far is 0 1 2 3 */
        form caption;
    } header;
    struct {
        struct place place;
        uint64_t offset;
    } doubted[MOST_NOTATIONS]; /* each notation's first doubtful board, before the choice */
    struct failure fault;      /* under NQ_LAST, a later board may clear it */
    struct absence absence;
    struct twins twins;
};

void classifier_init(struct classifier *classifier, struct finder *finder);
void classifier_choose(struct classifier *classifier, const struct chosen_notation *choice);

/* Whether the piece starts another of the input's boards, so that the last one is settled. */
bool classifier_expects(struct classifier *classifier, const struct piece *piece,
                        const struct finder *finder);

/* Returns true if the piece is a board, which is then in the finder's site. */
bool classifier_take(struct classifier *classifier, struct piece *piece, struct finder *finder);

/* The piece ends the input. */
void classifier_end(struct classifier *classifier, const struct piece *piece,
                    struct finder *finder);

#endif

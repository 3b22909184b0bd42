/* What a notation is given, and what it answers.
 *
 * A notation is a function that looks at a line, or at a list in brackets, and says: not mine, a
 * board, or damaged here; and measures how well that fits. It knows nothing of the other notations
 * or of talk, and skips nothing. */
#ifndef NQ_NOTATION_NOTATION_H
#define NQ_NOTATION_NOTATION_H

#include "lex/line.h"
#include "lex/list.h"
#include "shape/cells.h"

/* What earlier boards and lines say about the next board. */
struct history {
    struct symbol_keys symbols;
    int64_t last_n;        /* or 0 */
    int64_t announced;     /* the N of -n or of a size line, or NQ_UNSET */
    int64_t counter;       /* that led the last line of numbers, or NQ_UNSET */
    bool has_column_first; /* a header said "col,row" */
};

/* The text from one offset to another says where one queen stands. */
struct slot {
    uint64_t from, to;
    uint8_t queen;
    bool is_row; /* it gives the queen's row; else its column */
};

enum { SLOTTED_MAX_N = 128, MOST_SLOTS = 2 * SLOTTED_MAX_N };

enum standing {
    AMONG_WORDS,
    LISTED,  /* an item of a list of lists */
    ALONE,   /* all that its line holds */
    ASSIGNED /* after "board =", and so meant for a board whatever it holds */
};

struct site {
    struct block *block;
    struct context *context;
    const struct history *history;
    enum standing standing; /* of a list */
    char within;            /* the opener of the brackets that a line stands in, or 0 */
    bool is_tail;           /* something has been read before it on its line */
    bool is_expected;       /* this notation is the input's */

    struct board *board;       /* to fill in */
    struct row row;            /* room to work in */
    uint64_t row_from, row_to; /* the text of that row, in a grid */
    struct cells cells;
    struct slot slots[MOST_SLOTS];
    size_t slot_count; /* past MOST_SLOTS if the board's text has no such slots */
    uint64_t boards_begun;
};

enum confidence {
    NOT_MINE,
    DOUBTFUL, /* it may be talk */
    MINOR,    /* a board, unless the input has surer ones */
    SURE
};

/* What a notation has measured of its find. The rules weigh that, and say how sure it is. */
struct measures {
    bool is_found;
    bool is_declared;   /* by its own words, as a solver's model is, or by -n or --format */
    bool is_other_data; /* such as the counts of solutions, or a trace */
    int64_t fewest;     /* rows that it takes to tell it from talk */

    bool has_cells;
    bool is_square;
    int64_t marked; /* rows that show a queen */

    int64_t off;       /* numbers that are off the board, or junk */
    int64_t junk;      /* items that are no numbers */
    bool is_set_apart; /* it has a line to itself, and no more */
    bool is_bracketed;
    bool has_all_rows; /* its pairs name each row, however wild their columns */
};

struct find {
    const struct notation *notation;
    struct measures measures;
    enum confidence confidence; /* no notation sets it */
    bool is_spent;              /* it is not sure, but was too long to be read another way */
    const struct token *first, *end;
    struct failure fault; /* if its status is NQ_OK, the site's board is filled in */
    int64_t size;         /* the rows or numbers that were found, even with a fault */
    bool is_alone;        /* no word shares its lines */
    bool shows_q;         /* a plausible row of it has a Q */
    bool has_prefix;      /* the same words lead each of its lines */
    bool may_go_on;       /* one more line like its own would have been part of it */
    int64_t counter;      /* as in struct history */
    bool has_column_first;
};

static inline bool is_damaged(const struct find *find)
{
    return find->fault.status != NQ_OK;
}

static inline const nq_options *options_of(const struct site *site)
{
    return &site->context->options;
}

/* Whether the options say that a board of this size and notation is to come. */
static inline bool is_told(const struct site *site, int64_t n)
{
    return options_of(site)->size == n || options_of(site)->format != NQ_FORMAT_DETECT;
}

/* A notation calls this before it touches the board. */
static inline struct board *take_over_board(struct site *site)
{
    site->boards_begun++;
    site->slot_count = 0;
    return site->board;
}

static inline void note_span(struct site *site, struct slot slot, int64_t queen)
{
    slot.queen = (uint8_t)queen;
    if (site->slot_count < MOST_SLOTS && queen < SLOTTED_MAX_N && slot.from < slot.to)
        site->slots[site->slot_count++] = slot;
    else
        site->slot_count = MOST_SLOTS + 1;
}

/* The token at `end` has been lexed. */
static inline void note_slot(struct site *site, const struct token *first, const struct token *end,
                             int64_t queen, bool is_row)
{
    uint64_t to = first->from.is_in_string ? 0 : end->from.mark.offset;
    note_span(site, (struct slot){first->offset, to, 0, is_row}, queen);
}

typedef void line_reader(struct site *site, const struct line *line, struct find *find);
typedef void list_reader(struct site *site, const struct token *open, struct find *find);

/* Bits of a notation's traits. */
enum {
    HIDES_THE_REST = 1, /* beside its boards, all else is talk */
    SHARES_LENGTH = 2,  /* nothing marks a board's end, so one cut short looks whole */
    PACKS_DIGITS = 4,   /* a board looks like one number */
    SPANS_LINES = 8     /* a board is a line for each queen */
};

struct notation {
    const char *name;
    nq_format format;
    unsigned traits;
    line_reader *read_line; /* either may be NULL */
    list_reader *read_list;
};

static inline bool has_trait(const struct notation *notation, unsigned trait)
{
    return notation != NULL && (notation->traits & trait) != 0;
}

enum { MOST_NOTATIONS = 16 };

/* An entry with no name ends it. */
extern const struct notation notations[MOST_NOTATIONS];

/* A literal after "board =" is read by the others, and is stronger than them all. */
#define ASSIGNED_LITERALS (&notations[0])

static inline size_t rank_of(const struct notation *notation)
{
    return (size_t)(notation - notations);
}

#endif

/* The items of a list in brackets, or of a line. */
#ifndef NQ_LEX_LIST_H
#define NQ_LEX_LIST_H

#include "lex/block.h"

struct item {
    const struct token *first, *end;
    int64_t count; /* it stands for this many items, if it is a folded token */
};

struct list {
    struct block *block;
    const struct token *at; /* after the last item; at the list's closer once that has ended it */
    char opener;            /* or 0 for a line */
    char within;            /* for a line, as in line_at() */
    uint8_t separator;      /* 0 if blanks part the items */
    const struct token *refused; /* the last before which a separator was out of place */
    bool is_started;
    bool is_in_folded; /* `at` is a folded token, of which only the last copy is left */
};

/* Items are parted by commas if there are any, else by semicolons, else by blanks. */
struct list list_in(struct block *block, const struct token *open);

static inline struct list list_on_line(struct block *block, const struct token *first, char within,
                                       uint8_t separator)
{
    return (struct list){.block = block, .at = first, .within = within, .separator = separator};
}

/* Whether it is closed, and just whole numbers with commas or blanks between: [1, 3, 0, 2]. */
bool is_plain_list(const struct token *open);

/* An item is empty if two separators stand around nothing. */
bool list_next(struct list *list, struct item *item);

static inline bool list_is_closed(const struct list *list)
{
    return closes(list->at, list->opener);
}

/* The token after the list. Refuses a list that list_next() did not follow to its closer. */
const struct token *list_end(const struct list *list, struct failure *fault);

/* Passes a known wrapper's name, as of array(...), Some(...), vec![...] or new int[][] {...}, and
 * returns the bracket after it. With none, it returns `first`. */
const struct token *pass_wrapper(struct block *block, const struct token *first);

/* The one token or group that an item stands for: the 3 of np.int64(3), the [ of array([1, 2]).
 * NULL if there is more to the item. */
const struct token *item_core(struct block *block, struct item item);

#endif

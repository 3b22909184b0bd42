/* The N texts that can stand for a queen's column, or for its row.
 *
 * A board with a queen in each column shows every one of them, whether they are numbers,
 * letters, ranks of FEN or rows of cells. So they are copied from it, and never parsed. They are
 * looked up by a perfect hash: random multipliers are tried until each text gets a table entry
 * of its own. A lookup then compares the input with that one text. */
#ifndef NQ_REPEAT_CHOICES_H
#define NQ_REPEAT_CHOICES_H

#include "notation/notation.h"
#include "scan/boards.h"

enum { CHOICE_WORDS = 80, CHOICE_HASH_BITS = 12 };

struct stretch {
    const uint8_t *text;
    size_t length;
};

struct choices {
    size_t length; /* of each; 0 if they differ, and then none is over 7 bytes */
    size_t longest;
    size_t words;    /* that hold one */
    uint64_t mask;   /* of the last word */
    uint64_t factor; /* gives each its own hash */
    uint8_t by_hash[1 << CHOICE_HASH_BITS];
    uint64_t texts[SLOTTED_MAX_N * CHOICE_WORDS];
};

/* Returns false if they are too long, or of several lengths and not short. */
bool choices_learn(struct choices *choices, const struct stretch *texts, size_t n);

SCAN_INLINE size_t hash_choice(const struct choices *choices, const uint8_t *text, size_t words)
{
    uint64_t hash = (load_word(text + 8 * (words - 1)) & choices->mask) * choices->factor;
    for (size_t i = 0; i + 1 < words; i++)
        hash = (hash + (hash >> 32) + load_word(text + 8 * i)) * choices->factor;
    return (size_t)(hash >> (64 - CHOICE_HASH_BITS));
}

/* For choices of one length: the likeliest. Sets a bit of *differences unless it is that one. */
SCAN_INLINE uint8_t choose_by_length(const struct choices *choices, const uint8_t *text,
                                     size_t words, uint64_t *differences)
{
    uint64_t last = load_word(text + 8 * (words - 1)) & choices->mask;
    uint8_t choice = choices->by_hash[hash_choice(choices, text, words)];
    const uint64_t *expected = choices->texts + choice * words;
    *differences |= last ^ expected[words - 1];
    for (size_t i = 0; i + 1 < words; i++)
        *differences |= load_word(text + 8 * i) ^ expected[i];
    return choice;
}

/* The same for short ones, which end before a terminator. Moves *text on to that. The next hole
 * must wait for this, so numbers of one or two digits have a quicker way. */
SCAN_INLINE uint8_t choose_by_terminator(const struct choices *choices, const uint8_t **text,
                                         uint8_t terminator, uint64_t *differences)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t word = load_word(*text);
    if (choices->longest <= 2) {
        size_t has_two = (*text)[1] != terminator;
        word &= 0xFF | has_two * 0xFF00;
        *text += 1 + has_two;
    } else {
        uint64_t others = word ^ ones * terminator;
        uint64_t found = ((others - ones) & ~others & ones << 7) | UINT64_C(1) << 63;
        word &= (found ^ (found - 1)) >> 8;
        *text += __builtin_ctzll(found) / 8;
    }
    uint8_t choice = choices->by_hash[word * choices->factor >> (64 - CHOICE_HASH_BITS)];
    /* A NUL must not pass for the padding of a shorter one. */
    *differences |= (word ^ choices->texts[choice]) | ((*text)[-1] == '\0');
    return choice;
}

#endif

#include "repeat/choices.h"

#include "support/random.h"

static bool tells_apart(struct choices *choices, size_t n)
{
    bool is_taken[sizeof choices->by_hash] = {false};
    memset(choices->by_hash, 0, sizeof choices->by_hash);
    for (size_t i = 0; i < n; i++) {
        const uint8_t *text = (const uint8_t *)(choices->texts + i * choices->words);
        size_t hash = hash_choice(choices, text, choices->words);
        if (is_taken[hash])
            return false;
        is_taken[hash] = true;
        choices->by_hash[hash] = (uint8_t)i;
    }
    return true;
}

bool choices_learn(struct choices *choices, const struct stretch *texts, size_t n)
{
    enum { TRIES = 64 };
    size_t longest = 0;
    choices->length = texts[0].length;
    for (size_t i = 0; i < n; i++) {
        longest = texts[i].length > longest ? texts[i].length : longest;
        choices->length = texts[i].length == choices->length ? choices->length : 0;
    }
    choices->longest = longest;
    choices->words = (longest + 7) / 8;
    /* Finding the terminator in a word takes its bytes for little-endian. */
    bool may_vary = longest < 8 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    if (longest == 0 || choices->words > CHOICE_WORDS || (choices->length == 0 && !may_vary))
        return false;
    choices->mask = first_bytes(longest - 8 * (choices->words - 1));
    memset(choices->texts, 0, n * choices->words * sizeof *choices->texts);
    for (size_t i = 0; i < n; i++)
        memcpy(choices->texts + i * choices->words, texts[i].text, texts[i].length);
    uint64_t seed = 0;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        choices->factor = random_next(&seed) | 1;
        if (tells_apart(choices, n))
            return true;
    }
    return false;
}

/* What the vector kernels share: they find numbers in 64 bytes of text at a time.
 *
 * Each kind of byte (digit, blank, delimiter) becomes a mask, with one bit for each byte. Shifts
 * of the digits' mask show where numbers start and end: in "3 14 0", `digits & ~(digits << 1)`
 * marks the 3, the 1 and the 0. Any byte that does not fit the expected gaps sets a bit of
 * `faults`. The numbers before the first fault are converted, and the lexer takes over from
 * there. */
#ifndef NQ_SCAN_BLOCKS_H
#define NQ_SCAN_BLOCKS_H

#include "scan/boards.h"

/* The bits of the block's bytes that equal `byte`, and of those that are digits. */
typedef uint64_t find_byte_fn(const uint8_t *block, uint8_t byte);
typedef uint64_t find_digits_fn(const uint8_t *block);

/* The whole numbers of one block. */
struct runs {
    uint64_t starts; /* their first digits */
    uint64_t lasts;  /* their last digits */
    uint64_t digits;
};

typedef void convert_fn(const uint8_t *block, struct runs runs, uint32_t *values);

SCAN_INLINE unsigned lowest_bit(uint64_t bits)
{
    return (unsigned)__builtin_ctzll(bits);
}

SCAN_INLINE unsigned highest_bit(uint64_t bits)
{
    return 63 - (unsigned)__builtin_clzll(bits);
}

SCAN_INLINE unsigned count_bits(uint64_t bits)
{
    return (unsigned)__builtin_popcountll(bits);
}

/* The first digits of more than 2, 4 and 8 in a row. */
SCAN_INLINE uint64_t over_two(uint64_t digits)
{
    return digits & digits >> 1 & digits >> 2;
}

SCAN_INLINE uint64_t over_four(uint64_t digits)
{
    return over_two(digits) & over_two(digits) >> 2;
}

SCAN_INLINE uint64_t over_eight(uint64_t digits)
{
    return over_four(digits) & over_four(digits) >> 4;
}

/* The up to 8 digits that end a run, as digit values in the top bytes of a little-endian word. */
SCAN_INLINE uint64_t load_digits(const uint8_t *block, unsigned start, unsigned last)
{
    unsigned from = last - start >= 8 ? last - 7 : start;
    return (load_word(block + from) & UINT64_C(0x0F0F0F0F0F0F0F0F)) << 8 * (7 - (last - from));
}

/* Converts numbers of any length, one at a time. */
SCAN_INLINE void convert_words(const uint8_t *block, struct runs runs, uint32_t *values)
{
    for (; runs.lasts != 0; runs.lasts &= runs.lasts - 1, runs.starts &= runs.starts - 1) {
        unsigned start = lowest_bit(runs.starts);
        unsigned last = lowest_bit(runs.lasts);
        uint64_t word = load_digits(block, start, last);
        word = (word * (10 * 256 + 1) >> 8) & UINT64_C(0x00FF00FF00FF00FF);
        word = (word * (100 * 65536 + 1) >> 16) & UINT64_C(0x0000FFFF0000FFFF);
        word = word * (10000 * (UINT64_C(1) << 32) + 1) >> 32;
        *values++ = (uint32_t)word + (last - start == 8 ? (block[start] & 15U) * 100000000 : 0);
    }
}

/* For each 8 bits of `lasts`, the positions of the at most 4 set bits, a byte each. */
extern const uint32_t bit_positions[256];

SCAN_INLINE struct numbers scan_blocks(const uint8_t *block, struct gap gap, uint32_t *values,
                                       size_t wanted, find_byte_fn *find_byte,
                                       find_digits_fn *find_digits, convert_fn *convert)
{
    struct numbers taken = {block, 0, 0};
    uint32_t lines = 0;
    for (;;) {
        uint64_t digits = find_digits(block);
        uint64_t blanks = find_byte(block, ' ') | find_byte(block, '\t');
        uint64_t line_ends = 0;
        if (gap.multiline || gap.delimiter == '\n') {
            line_ends = find_byte(block, '\n');
            blanks |= line_ends | (find_byte(block, '\r') & find_byte(block + 1, '\n'));
        }
        uint64_t after = ~digits & digits << 1;
        uint64_t faults = ~(digits | blanks);
        if (gap.delimiter != '\0') {
            /* Adding a bit to a run of blanks carries it to the first byte after them. */
            uint64_t delimiters = find_byte(block, gap.delimiter);
            blanks &= ~delimiters;
            faults = (faults & ~delimiters) | ((blanks + after) & ~blanks & ~delimiters) |
                     ((blanks + (delimiters << 1)) & ~blanks & ~digits);
        }
        if (over_two(digits) != 0)
            faults |= over_eight(digits) & over_eight(digits) >> 1;

        /* The last run may go on in the next block, so that block starts with it. */
        uint64_t starts = digits & ~(digits << 1);
        unsigned resume = highest_bit(starts);
        bool is_last = faults != 0 || resume == 0;
        uint64_t usable = is_last ? faults ^ (faults - 1) : (UINT64_C(1) << resume) - 1;
        struct runs runs = {starts, (after & usable) >> 1, digits & usable};
        if (runs.lasts != 0) {
            unsigned end = highest_bit(runs.lasts) + 1;
            convert(block, runs, values + taken.count);
            taken = (struct numbers){block + end, taken.count + count_bits(runs.lasts),
                                     lines + count_bits(line_ends << (64 - end))};
        }
        if (is_last || taken.count >= wanted)
            return taken;
        lines += count_bits(line_ends & usable);
        block += resume;
    }
}

#endif

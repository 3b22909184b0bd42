#include "lex/prefix.h"

#include "lex/token.h"

/* The shared words start within so many lines, and are compared over as many. */
enum { SAMPLE_LINES = 40, SAMPLE_BYTES = 8192, ENOUGH = 2 };

/* The end of the word that starts there, or 0 if it may be part of a board or of its caption, as
 * "Solution", "[8-Queens]" and "pos[0]:" may. A word may have signs, and in brackets one blank. */
static size_t word_end(struct text *text, size_t at)
{
    struct token letters = {.length = 0};
    uint8_t first = text_byte_ahead(text, at);
    uint32_t closer = closer_of(first);
    uint32_t seen = 0;
    int blanks = 0;
    uint8_t c = first;
    for (uint8_t last = 0; c > ' ' || (c == ' ' && closer != 0 && blanks++ == 0);
         last = c, c = text_byte_ahead(text, ++at)) {
        if (is_one_of(last, ":=") && closer == 0 && !is_digit(c))
            break;
        bool states_size =
            is_digit(last)
                ? c == 'x' || (c == '-' && lower(text_byte_ahead(text, at + 1)) == 'q')
                : last == '=' && letters.length > 0 && letters.text[letters.length - 1] == 'n';
        if (is_one_of(c, "\"',{") || (is_opener(c) && last != 0) || states_size ||
            at > SAMPLE_BYTES)
            return 0;
        closer = c == closer ? 0 : closer;
        if (is_ascii_letter(c) && letters.length + 1 < sizeof letters.text)
            letters.text[letters.length++] = (char)lower(c);
        seen |= is_ascii_letter(c) && lower(c) != 'q' ? UINT32_C(1) << (lower(c) - 'a') : 0;
    }
    if (closer != 0)
        return 0;
    bool is_word = __builtin_popcount(seen) > 1 && !is_digit(first) && !is_one_of(first, "#%/");
    bool is_mark = letters.length == 0 &&
                   (first == '>' || (first == '[' && is_one_of(text->at[at - 2], "+*")));
    bool is_about_boards =
        token_is(&letters, "solution board size queen queens row col column true false none xo ox");
    return (is_word || is_mark) && !is_about_boards ? at : 0;
}

/* The end of the text at `at` that is like the shared words, or 0. */
static size_t match(const char *shared, struct text *text, size_t at)
{
    for (; *shared != '\0' && at < SAMPLE_BYTES; shared++) {
        uint8_t c = text_byte_ahead(text, at);
        if (is_digit((uint8_t)*shared) ? !is_digit(c) : c != (uint8_t)*shared)
            return 0;
        for (at++; is_digit(c) && at < SAMPLE_BYTES && is_digit(text_byte_ahead(text, at));)
            at++;
        while (is_digit(c) && is_digit((uint8_t)shared[1]))
            shared++;
    }
    return is_one_of((uint8_t)shared[-1], ":=") || text_byte_ahead(text, at) <= ' ' ? at : 0;
}

/* What follows the shared words on a line. */
enum rest { REST_OTHER, REST_NOTHING, REST_NUMBERS, REST_ROW, REST_RULE, REST_SENTENCE };

/* Moves to the end of the line. */
static enum rest read_rest(struct text *text, size_t *at)
{
    struct {
        int letters, words, numbers, large_digits, queens, signs;
    } count = {0};
    uint8_t first = 0;
    for (uint8_t c = 0, last = ' ';
         *at < SAMPLE_BYTES && ((c = text_byte_ahead(text, *at)) >= ' ' || c == '\t');
         ++*at, last = c) {
        first = first == 0 && c != ' ' ? c : first;
        count.letters += is_ascii_letter(c) && lower(c) != 'q';
        count.words += last == ' ' && c != ' ';
        count.numbers += is_digit(c) && !is_digit(last);
        count.large_digits += is_digit(c) && c > '1';
        count.queens += lower(c) == 'q' || c == '1';
        count.signs += is_one_of(c, "-=*_~");
    }
    if (count.letters > 3 && count.words > 1 && count.numbers <= 2 && !is_one_of(first, "[<="))
        return REST_SENTENCE;
    if (first == 0 || count.letters > 0)
        return first == 0 ? REST_NOTHING : REST_OTHER;
    if (count.signs > 3 && count.numbers + count.queens == 0 && count.words == 1)
        return REST_RULE;
    if (count.queens == 1 && count.large_digits == 0 &&
        (count.words > 3 || count.numbers != 1 || first == '0'))
        return REST_ROW;
    return count.numbers == 1 || count.numbers == 2 ? REST_NUMBERS : REST_OTHER;
}

/* How well the lines show that the shared words are no board's caption, as "Result:" is in
 * "Result: [1, 3, 0, 2]"; or -1 if they do not share them. A caption is owed a board, so once a line may
 * hold one, a later sentence shows nothing. */
static int weigh(struct prefix *prefix, struct text *text)
{
    char last = prefix->shared[strlen(prefix->shared) - 1];
    int weight = 0;
    int lines = 0;
    int changes = 0; /* of their numbers, which then count the boards or the rows */
    bool follows_board = false;
    for (size_t at = 0, above = 0; lines < SAMPLE_LINES && at < SAMPLE_BYTES - sizeof *prefix;
         at++) {
        uint8_t first = text_byte_ahead(text, at);
        if (is_one_of(first, "\r\n"))
            continue;
        size_t start = stamp_end(text, at);
        size_t end = match(prefix->shared, text, start);
        if (end == 0 && first == *text->at && start - at <= stamp_end(text, 0))
            return -1;
        if (end == 0)
            break;
        changes += lines++ > 0 && memcmp(text->at + above, text->at + start, end - start) != 0;
        above = start;
        at = end;
        enum rest rest = read_rest(text, &at);
        follows_board |= rest == REST_OTHER;
        if (rest == REST_RULE || (rest == REST_SENTENCE && !follows_board))
            weight += ENOUGH;
        weight += rest == REST_ROW || (rest == REST_NOTHING && follows_board && last != ':') ||
                  (rest == REST_NUMBERS && is_one_of((uint8_t)last, "]>"));
    }
    prefix->is_undecided |= lines == 1 && weight > 0 && text->is_paused;
    return lines > 1 && 3 * changes < lines ? weight : -1;
}

/* Takes the longest run of the line's words that the lines below share, if they are no caption. */
static void learn(struct prefix *prefix, struct text *text, size_t start)
{
    size_t length = 0;
    for (size_t end = start;;) {
        while (end < start + sizeof prefix->shared && text_byte_ahead(text, end) == ' ')
            end++;
        end = word_end(text, end);
        if (end == 0 || end - start >= sizeof prefix->shared)
            break;
        memcpy(prefix->shared, text->at + start, end - start);
        prefix->shared[end - start] = '\0';
        int weight = weigh(prefix, text);
        if (weight < 0)
            break;
        prefix->is_settled = !text->is_paused;
        length = weight >= ENOUGH ? end - start : 0;
    }
    prefix->shared[length] = '\0';
}

size_t prefix_length(struct prefix *prefix, struct text *text)
{
    size_t stamp = stamp_end(text, 0);
    prefix->is_undecided &= text->is_paused;
    if (*prefix->shared == '\0' && !prefix->is_settled && text->line <= SAMPLE_LINES)
        learn(prefix, text, stamp);
    size_t end = *prefix->shared != '\0' ? match(prefix->shared, text, stamp) : 0;
    return end > 0 ? stamp_end(text, end) : stamp;
}

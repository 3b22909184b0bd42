/* Passes the lines of a trace: those that repeat a line of talk, but for numbers that can make no
 * board of it. */
#include "read/reader.h"

/* Short enough that the talk just before the first board is still kept to be compared with it. */
enum { LONGEST_PASS = 16 << 10, SHORTEST_RUN = 4 };

/* Whether words part its numbers too often for a board, and none of them can state a size. */
static bool has_idle_numbers(const struct piece *piece, const struct classifier *classifier)
{
    int numbers = 0;
    int in_a_row = 0;
    for (const struct token *token = piece->first; token < piece->talk_end; token++) {
        numbers += is_value(token);
        in_a_row = token->is_prose ? 0 : in_a_row + is_value(token);
        if (in_a_row > 2 || (is_digit((uint8_t)token->text[0]) && !token->is_digits))
            return false;
    }
    for (const struct token *token = piece->first; numbers > 0 && token < piece->talk_end; token++)
        if (token_is(token, "n x size queens solution solutions"))
            return false;
    return (numbers > 1 || classifier->announced.heading == 0) &&
           !has_trait(classifier->choice.notation, SHARES_LENGTH);
}

/* The end of the text at `at` that is like the line, or NULL. */
static const uint8_t *match_line(const uint8_t *line, const uint8_t *end, const uint8_t *at,
                                 bool numbers_vary)
{
    while (line < end) {
        if (!numbers_vary || !is_digit(*line) || !is_digit(*at)) {
            if (*at == 0 || *line++ != *at++)
                return NULL;
            continue;
        }
        const uint8_t *first = at;
        while (is_digit(*line))
            line++;
        while (is_digit(*at))
            at++;
        /* A longer number may be a run of digits, unless more of a sentence follows. */
        if (at - first >= SHORTEST_RUN && !(is_one_of(*at, ":,") && at[1] == ' '))
            return NULL;
    }
    return at;
}

void pass_piece(nq_reader *reader)
{
    const struct piece *piece = &reader->piece;
    const struct find *find = &piece->find;
    struct classifier *classifier = &reader->classifier;
    struct text *text = &reader->text;
    struct mark start = piece->first->from.mark;
    const uint8_t *below = piece->ends_line ? text_bytes_at(text, piece->end[-1].offset + 1) : NULL;
    bool may_repeat =
        below != NULL &&
        (*below <= ' ' ||
         (*below == (uint8_t)piece->first->text[0] && below[1] == (uint8_t)piece->first->text[1]) ||
         piece->first->follows_markup);
    bool is_plain = may_repeat && !piece->is_tail && piece->within == 0 &&
                    piece->concern == NO_CONCERN && piece->first->is_prose &&
                    find->confidence < MINOR &&
                    (find->confidence == NOT_MINE || (find->size <= 2 && !find->may_go_on)) &&
                    !reader->repeater.is_off && classifier->counted_rows == 0 && !text->is_paused &&
                    classifier->fault.status == NQ_OK && classifier->announced.owed.line == 0 &&
                    start.offset >= classifier->choice.compares_from;
    const nq_options *options = &reader->context.options;
    bool numbers_vary = is_plain && options->format == NQ_FORMAT_DETECT &&
                        !has_flag(&reader->context, NQ_PARTIAL) &&
                        (find->confidence == NOT_MINE || options->size == NQ_UNSET) &&
                        has_idle_numbers(piece, classifier);
    finder_pass(&reader->finder, piece);

    struct position position = block_position(&reader->finder.block);
    const uint8_t *line = is_plain ? text_bytes_at(text, start.offset) : NULL;
    if (line == NULL || position.mark.line != start.line + 1)
        return;
    /* The last line that matches is left to the slow way, since it may belong with the next. */
    const uint8_t *end = line + (position.mark.offset - start.offset);
    const uint8_t *last = end;
    uint64_t lines = 0;
    for (const uint8_t *at = end, *next = NULL;
         at - end < LONGEST_PASS && (next = match_line(line, end, at, numbers_vary)) != NULL;
         at = next) {
        lines += at > end;
        last = at;
    }
    if (lines == 0)
        return;
    position.mark.line += lines;
    position.mark.offset += (uint64_t)(last - end);
    position.mark.line_start += (uint64_t)(last - end);
    classifier->line.skipped += lines;
    block_seek(&reader->finder.block, position);
}

/* Columns as one digit each: 15863724. */
#include "notation/numbers.h"

void read_digit_run(struct site *site, const struct line *line, struct find *find)
{
    enum { SHORTEST = 4, LONGEST = 10 };
    bool is_numbered = line->end - line->body > 2 && is_numbering(line->body, line->end - 1);
    const struct token *run = lone_value(line, is_numbered ? line->end - 1 : line->body);
    if (run == NULL || !run->is_digits || run->length < SHORTEST || run->length > LONGEST)
        return;
    struct numbers_read read = numbers_begin(site, find, run->place);
    for (uint8_t i = 0; i < run->length; i++) {
        columns_add(site->board, site->context, run->text[i] - '0');
        site->slots[site->slot_count++] =
            (struct slot){run->offset + i, run->offset + i + 1, i, false};
    }
    if (run->from.is_in_string || line->end->from.mark.offset != run->offset + run->length)
        site->slot_count = MOST_SLOTS + 1;
    find->first = run;
    find->end = line->end;
    find->is_alone = run == line->first;
    /* 1000 and 0001 are as likely a figure and a row of a grid. */
    bool is_round = run->text[run->length - 1] == '0' || strncmp(run->text, "000", 3) == 0;
    bool is_varied = looks_like_digit_run(run);
    find->measures = (struct measures){
        .is_found = true,
        .is_declared = is_varied || (find->is_alone && is_told(site, run->length)),
        .is_other_data = !find->is_alone || is_round || numbers_off_board(&read) > 0,
        .fewest = run->length + 1,
        .is_set_apart = true,
    };
    numbers_finish(&read);
}

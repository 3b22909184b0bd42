#include "account/rules.h"

static bool always(const struct subject *subject)
{
    (void)subject;
    return true;
}

static bool is_huge(const struct subject *s)
{
    return block_has_slid(s->site->block) &&
           (s->find->is_alone || 2 * s->find->measures.off <= s->find->size);
}

static bool is_declared(const struct subject *s)
{
    return s->find->measures.is_declared;
}

static bool is_other_data(const struct subject *s)
{
    return s->find->measures.is_other_data || 2 * s->find->measures.junk > s->find->size;
}

static bool is_square(const struct subject *s)
{
    return s->find->measures.is_square || s->find->measures.marked > 1;
}

static bool fits(const struct subject *s)
{
    const struct measures *is = &s->find->measures;
    return !is->has_cells && s->find->size >= is->fewest &&
           (is->off <= 1 || (is->is_set_apart && is->off < s->find->size));
}

static bool is_faint(const struct subject *s)
{
    return s->find->measures.is_faint && (is_square(s) || fits(s));
}

static bool is_short(const struct subject *s)
{
    const struct measures *is = &s->find->measures;
    int64_t size = s->find->size;
    bool is_shown = is->is_set_apart || (is->is_bracketed && !is->is_faint);
    return size < is->fewest && is->off <= (is->is_bracketed && size == 3) &&
           (size == options_of(s->site)->size || (size == is->fewest - 1 && is_shown));
}

static bool is_wild(const struct subject *s)
{
    const struct measures *is = &s->find->measures;
    bool mostly_fits = is->is_bracketed && !is->is_faint && 2 * is->off < s->find->size;
    return is->has_all_rows || (s->find->size >= is->fewest && (is->is_set_apart || mostly_fits));
}

static bool is_early(const struct subject *s)
{
    const struct choice *choice = &s->account->choice;
    return choice->notation == NULL || s->piece->first->offset < choice->compares_from;
}

static bool is_hidden(const struct subject *s)
{
    return s->account->choice.hides_the_rest;
}

static bool is_late_assignment(const struct subject *s)
{
    return s->find->sureness == SURE && s->find->notation == ASSIGNED_LITERALS;
}

static bool is_other_board(const struct subject *s)
{
    return s->find->sureness == SURE;
}

static bool is_counter(const struct subject *s)
{
    return is_numbering(s->first, s->end);
}

static bool is_printed_none(const struct subject *s)
{
    return is_none(s->first, s->end) && !(has_trait(s->likeness->notation, SPANS_LINES) &&
                                          s->likeness->format == NQ_FORMAT_COLUMNS);
}

#define BOARD "1 3 0 2\n"
#define LIST "[1, 3, 0, 2]\n"
#define GRID ".Q..\n...Q\nQ...\n..Q.\n"

const struct rule rules[] = {
    {"markup", ON_TEXT, IS_TALK, NULL,
     "Colours, tags, LaTeX commands, code fences and triple-quoted strings are blank, and so are "
     "comments: `/* */`, or `#`, `%` or `//` before a word or a bracket. In a list of strings or a "
     "nested list of numbers, `#` and `//` always start one. The text in a string is read too.",
     "# [0, 1, 2, 3]\n" LIST, NULL},

    {"huge", ON_FIND, IS_SURE, is_huge,
     "It has over 500 items; but among words, half of its numbers must be on the board.", NULL,
     NULL},
    {"declared", ON_FIND, IS_SURE, is_declared,
     "Its own signs say so: a solver's model, FEN with a queen, a grid with labels on two sides, a "
     "run of varied digits, or pairs that have a line or a list to themselves. Or it stands alone, "
     "and `-n` or `--format` asks for it.",
     "-n 2\t0 1", NULL},
    {"other-data", ON_FIND, IS_DOUBTFUL, is_other_data,
     "Most items are no cells or numbers; or it is the counts of solutions, a trace that returns "
     "to its rows, or pairs whose words name no queen, row or column.",
     "[1, 0, 0, 2, 10, 4]", NULL},
    {"faint", ON_FIND, IS_MINOR, is_faint,
     "It would be sure, but talk looks so too: a call's arguments, a square of dashes, a 2 x 2 of "
     "digits, a run with a repeated digit, or a stack of three numbers, or of small ones.",
     "place(1, 3, 0, 2)", NULL},
    {"square", ON_FIND, IS_SURE, is_square,
     "Its rows of cells form a square, or two of them show a queen.", GRID, NULL},
    {"fits", ON_FIND, IS_SURE, fits,
     "It has four numbers, or three pairs, or three numbers in brackets alone on a line. At most "
     "one is off the board, or, alone on a line, not all are.",
     "Best: 1 3 0 9", NULL},
    {"short", ON_FIND, IS_MINOR, is_short,
     "It is one number short of that, and in brackets or alone; or it has the size of `-n`.",
     "1 0 2", NULL},
    {"wild", ON_FIND, IS_MINOR, is_wild,
     "More numbers are off the board, but it stands alone, or in brackets with most of them on it.",
     "[9, 9, 9, 9]", NULL},
    {"implausible", ON_FIND, IS_DOUBTFUL, always, "Anything else.", "Sizes: 10 20 30 40", NULL},

    {"changed", ON_PIECE, IS_ERROR, changes_board, "Code changes `board` after `board =`.",
     "board = " LIST "board[0] = 2", NULL},
    {"expression", ON_PIECE, IS_ERROR, is_in_expression, "An operator follows a board.",
     "board = [1, 3, 0, 2] - 1", NULL},
    {"unclosed", ON_PIECE, IS_ERROR, is_never_closed,
     "A `[` or `{` is never closed, and no word follows it.", LIST "[2, 0", NULL},
    {"commented-out", ON_PIECE, IS_TALK, is_commented_out,
     "A list of rows stands after `#` or `//`, and another does not. Beside `board =`, so is any "
     "board.",
     "board = " LIST "# 2. [0, 1, 2, 3]", NULL},
    {"row-numbers", ON_PIECE, IS_TALK, lists_rows,
     "With `--last`, numbers count up after \"rows\", \"columns\" or \"values\".",
     "--last\t" LIST "for rows 1, 2, 3, 4", NULL},
    {"last", ON_PIECE, IS_BOARD, is_last_board,
     "With `--last`, it is sure, in any notation. A run of digits must also have the last board's "
     "size. All before it is forgotten, errors too.",
     "--last\t" BOARD GRID, NULL},
    {"listed", ON_PIECE, IS_BOARD, is_owed,
     "It is an item of a list of boards. If it is no board, that is an error.", "[[1, 3, 0, 2], x]",
     NULL},
    {"own", ON_PIECE, IS_BOARD, is_in_notation,
     "It is in the input's notation, and is sure; or minor, if none is sure. If it is damaged, "
     "that is an error.",
     BOARD, NULL},
    {"like-the-others", ON_PIECE, IS_BOARD, is_like_the_boards,
     "It is in that notation, after the boards' caption or none, with only their signs. Bare "
     "numbers must also be as many as theirs.",
     BOARD "9 9 9 9", NULL},
    {"beside", ON_PIECE, IS_BOARD, is_beside_assigned,
     "Beside `board =`, it is sure and whole: cells that show queens; or four numbers or more that "
     "stand alone, have a name such as `solution`, have the boards' form and size, or fill every "
     "row and column.",
     "board = " LIST "other = [0, 1, 2, 3]", NULL},
    {"lone-number", ON_PIECE, IS_NUMBER, is_lone_number,
     "A line is one number, with fewer digits than a board.", "4\n" BOARD, NULL},
    {"early", ON_PIECE, IS_TALK, is_early, "It is over 64 KiB before the first board.", NULL, NULL},
    {"cut-short", ON_PIECE, IS_ERROR, is_cut_short,
     "`...` follows a board with no brackets, on its line.", "1Q2/3Q/Q3/2Q1 ...", NULL},
    {"stray-closer", ON_PIECE, IS_ERROR, has_stray_closer,
     "A `]` has no `[`, on a board's line or beside `board =`.", "[1, 3, 0, 2], 4]",
     "found \"]\", but no \"[\" is open"},
    {"crash", ON_PIECE, IS_ERROR, reports_crash,
     "A message such as \"Segmentation fault\", \"Killed\" or \"Traceback\" follows other talk "
     "after a board, or a board that could have gone on.",
     LIST "Next:\nKilled", "the program stopped here, so a board may be cut short or missing"},
    {"hidden", ON_PIECE, IS_TALK, is_hidden, "The input has `board =`, or a SAT model.",
     "board = " LIST "steps = [1, 0, -1, 0]", NULL},
    {"other-key", ON_PIECE, IS_TALK, is_other_member,
     "It is a list of another length, under another key of a JSON object.",
     "{\"q\": [1, 3, 0, 2], \"path\": [0, 1, 2]}", NULL},
    {"late-assignment", ON_PIECE, IS_ERROR, is_late_assignment,
     "`board =` comes after the notation has been chosen.", NULL,
     "found \"board =\" long after other boards; check them apart"},
    {"aside", ON_PIECE, IS_TALK, is_aside,
     "It is sure in another notation, but is one square, a smaller board among words, or a run of "
     "digits of another length.",
     GRID "tried (0, 0) (1, 2) (2, 1)", NULL},
    {"twin", ON_PIECE, IS_TWIN, is_other_board, "It is sure in another notation.", LIST GRID, NULL},
    {"broken-off", ON_PIECE, IS_ERROR, breaks_off_board,
     "The next row's number and one word stand right below pairs.", "1 2\n2 4\n3 1\n4 3\n5 failed",
     NULL},
    {"misplaced", ON_PIECE, IS_ERROR, is_misplaced_board,
     "It is in the input's notation, and is minor; or is a list, or lines of pairs, of the boards' "
     "size; or is a list with a name such as `solution`.",
     LIST "Gave up at [0, 2, 1]", NULL},
    {"last-scrap", ON_PIECE, IS_ERROR, is_last_scrap,
     "With `--last`, it may be a later board: a row of cells, a list after a caption, numbers "
     "after a word such as \"answer\", or three lines that count rows.",
     "--last\t" LIST "Answer: 0 2", NULL},
    {"stray-row", ON_PIECE, IS_ERROR, is_stray_row, "A line starts with a row that shows a queen.",
     LIST "Q . . . (row 1)", NULL},

    {"none", ON_LINE, IS_TALK, is_printed_none,
     "The line is `None`, as `print(solve())` leaves it, and boards are not a column on each line.",
     LIST "None", NULL},
    {"counter", ON_LINE, IS_TALK, is_counter, "The line is like `#3`, `3:`, `3)` or `*** 3 ***`.",
     "#1\n" BOARD, NULL},
    {"broken-number", ON_LINE, IS_ERROR, is_broken_number,
     "Boards or rows are runs of digits, and the line is one but for a character.", "2413\n3x42",
     NULL},
    {"ruled-row", ON_LINE, IS_ERROR, is_ruled_row,
     "A line of frame signs is drawn with the grid's own cells, and may be a row.",
     "-Q--\n---Q\nQ---\n--Q-\n\n--", NULL},
    {"ruled", ON_LINE, IS_TALK, is_ruled_line, "It is any other line of frame signs.",
     BOARD "=====", NULL},
    {"caption", ON_LINE, IS_ERROR, follows_caption_like_board,
     "After the boards' caption, a log's prefix or nothing, it has only their signs, or starts as "
     "they do. Beside runs of digits: after any caption, it has N digits that could be columns.",
     "Best: " BOARD "Best: 2 0", NULL},
    {"half-a-board", ON_FRAGMENT, IS_ERROR, holds_half_a_board,
     "It holds a row of their cells, or, in their own signs, over half as many numbers as a board "
     "has rows, and at least three.",
     BOARD "oops 3 0 2 oops", NULL},
    {"boards-worth", ON_FRAGMENT, IS_ERROR, holds_boards_worth,
     "It holds a whole board's numbers, or 64 of them, or a row's cells, parted by anything but "
     "words, or by nothing. Numbers that count up are labels.",
     LIST "[1.2.3.0]", NULL},
    {"restart", ON_FRAGMENT, IS_ERROR, restarts_board,
     "One of the boards' brackets is left open before a number, a capitalised word is glued to a "
     "number, or a caption comes twice before one board.",
     "2 0Found " BOARD, NULL},
    {"broken-record", ON_LINE, IS_ERROR, is_broken_record,
     "Each queen has a line, and this one has no word, and half a queen's numbers; or it is a "
     "decimal above another.",
     "1 2\n2 4\n3 1\n4 3\n\n2 #2", NULL},
    {"mostly-board", ON_LINE, IS_ERROR, is_mostly_board,
     "It has no word, and is mostly their cells or numbers; or it is N words of two kinds.",
     GRID "\n.x..", NULL},
    {"talk", ON_PIECE, IS_TALK, always, "Anything else.", "Found one in 3 ms:\n" BOARD, NULL},

    {"size-or-count", ON_SERIES, IS_ERROR, NULL,
     "A lone number is neither the next board's size nor counts 1, 2, 3. After the last board, "
     "where nothing marks a board's end, a small one is not their total.",
     "7\n" BOARD, NULL},
    {"no-twin", ON_SERIES, IS_ERROR, NULL,
     "A board in another notation repeats none at most two boards away, up to symmetry; or it is "
     "damaged, or larger than 256.",
     "[0, 1, 2, 3]\n" GRID, NULL},
    {"header", ON_SERIES, IS_ERROR, NULL,
     "The first board is `0,1,2,3`, and the next is parted by commas or tabs, or has another "
     "caption.",
     "0,1,2,3\n1,3,0,2", NULL},
    {"length", ON_SERIES, IS_ERROR, NULL,
     "Columns without brackets change their length, and no talk or option states the new one.",
     BOARD "0 2 4 1 3", NULL},
    {"dialect", ON_SERIES, IS_ERROR, NULL, "Correct boards differ in their base or their symbols.",
     BOARD "2 4 1 3", NULL},
    {0},
};

const struct rule *rule_for_find(const struct site *site, const struct find *find)
{
    const struct subject subject = {.site = site, .find = find};
    const struct rule *rule = rules;
    while (rule->step != ON_FIND || !rule->applies(&subject))
        rule++;
    return rule;
}

const struct rule *rule_for_piece(const struct subject *subject)
{
    const struct piece *piece = subject->piece;
    bool has_talk = subject->first < subject->end && subject->likeness->notation != NULL;
    bool is_line = has_talk && !piece->is_tail && piece->enters.opener == 0;
    for (const struct rule *rule = rules;; rule++) {
        bool is_asked = rule->step == ON_PIECE || (rule->step == ON_LINE && is_line) ||
                        (rule->step == ON_FRAGMENT && has_talk);
        if (is_asked && rule->applies(subject))
            return rule;
    }
}

const struct rule *rule_for_lead(const struct subject *subject)
{
    bool has_talk = subject->first < subject->end && subject->likeness->notation != NULL;
    for (const struct rule *rule = rules; rule->name != NULL && has_talk; rule++)
        if (rule->step == ON_FRAGMENT && rule->applies(subject))
            return rule;
    return NULL;
}

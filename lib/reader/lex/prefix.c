#include "lex/prefix.h"

#include "lex/token.h"

/* The shared part starts within so many lines, and is compared over as many. */
enum { SAMPLE_LINES = 40, SAMPLE_BYTES = 8192, LONGEST_FIELD = 64 };

enum field_kind { FIELD_DATA, FIELD_SHORT, FIELD_WORD, FIELD_SIGN, FIELD_LEVEL, FIELD_TIME };

struct field {
    enum field_kind kind;
    size_t end; /* its distance from the cursor */
    char first, last;
    bool is_process;      /* as solver[412]: */
    bool is_about_boards; /* as "Solution" and "True" are, which no prefix may hide */
};

/* In a shape, each digit is a 9. Neither 1:3:0:2 nor 10:12:14:11 is a time. */
static bool is_time(const char *shape)
{
    bool is_uptime = *shape == '[' && strstr(shape, "9.999") != NULL && strstr(shape, "9 ") == NULL;
    return (strstr(shape, "9:99:99") != NULL && strstr(shape, ":99:99:9") == NULL) ||
           strstr(shape, "9999-99-99") != NULL || strstr(shape, "9999/99/99") != NULL ||
           strstr(shape, "99/99/9999") != NULL || is_uptime;
}

/* `letters` has the field's letters, and nothing else of it. */
static enum field_kind kind_of(const char *shape, size_t length, const struct token *letters)
{
    uint32_t seen = 0;
    for (const char *letter = letters->text; *letter != '\0'; letter++)
        seen |= (uint32_t)(*letter != 'q') << (*letter - 'a');
    bool has_word = __builtin_popcount(seen) > 2 && *shape != '9';
    if (length > letters->length + 6 && is_time(shape))
        return FIELD_TIME;
    bool is_set_off = *shape == '[' || (uint8_t)shape[1] - 'A' < 26;
    if (has_word && is_set_off && token_is(letters, "trace debug info notice warn warning error"))
        return FIELD_LEVEL;
    /* The last ends a place in the source: queens.cc:42] */
    if ((length == 1 && is_one_of((uint8_t)*shape, "|>-:")) ||
        (*shape == '9' && strcmp(shape + strspn(shape, "9"), "]") == 0))
        return FIELD_SIGN;
    bool is_short = (length == 2 && letters->length == 2) || strcmp(shape, "I9999") == 0 ||
                    (length > 0 && strspn(shape, "9") == length);
    return has_word && strstr(shape, "9 ") == NULL ? FIELD_WORD
           : is_short                              ? FIELD_SHORT
                                                   : FIELD_DATA;
}

/* Blanks part fields, except in brackets. So does the sign after a word, as in "INFO:root:". */
static struct field field_at(struct text *text, size_t at)
{
    char shape[LONGEST_FIELD] = "";
    struct token letters = {.length = 0};
    uint32_t closer = 0; /* of the brackets that are open */
    size_t length = 0;
    int gaps = 0;
    while (at < SAMPLE_BYTES && text_byte_ahead(text, at) == ' ')
        at++;
    for (uint8_t c = 0, last = 0; (c = text_byte_ahead(text, at)) > ' ' - (closer != 0);
         at++, last = c) {
        if (is_one_of(last, ":=") && closer == 0 && length > 2 && shape[length - 2] != '9')
            break;
        /* As [1, 3], "q" and NumPy's [False True False]. */
        gaps += last == ' ' && c != ' ' && c != ']' && shape[length - 2] != ' ' && length > 2;
        bool is_listed = closer != 0 && (c == '[' || (c == ',' && length < sizeof "[0:00:00"));
        if (is_one_of(c, "\"'{") || is_listed || gaps > 1 || length + 1 == sizeof shape)
            return (struct field){.kind = FIELD_DATA};
        closer = closer == 0 ? closer_of(c) : c == closer ? 0 : closer;
        if (is_ascii_letter(c) && letters.length + 1 < sizeof letters.text)
            letters.text[letters.length++] = (char)lower(c);
        shape[length++] = (char)(is_digit(c) ? '9' : c);
    }
    if (length == 0 || closer != 0)
        return (struct field){.kind = FIELD_DATA};
    return (struct field){
        kind_of(shape, length, &letters),
        at,
        shape[0],
        shape[length - 1],
        length > 3 && is_closer((uint8_t)shape[length - 2]) && shape[length - 3] == '9',
        token_is(&letters, "solution board size queen row col column true false none")};
}

/* Other fields may stand among a stamp's: "Mar 14 09:26:01" and "09:26:01 [main] INFO". A number
 * may be a board, unless it is a day. */
static size_t stamp_end(struct text *text, size_t start)
{
    size_t end = start;
    bool may_start = text_byte_ahead(text, start) == '[';
    for (size_t at = start;
         !may_start && at < start + sizeof "Tue Mar " && text_byte_ahead(text, at) >= ' '; at++)
        may_start = is_digit(text->at[at]);
    int others = 0;
    for (struct field field = {.end = start};
         may_start && others <= 2 && field.end < start + SAMPLE_BYTES;) {
        size_t from = field.end;
        bool follows_number = field.first == '9' && field.kind == FIELD_SHORT;
        field = field_at(text, from);
        bool is_day = others == 1 && field.end - from <= sizeof "14";
        if (field.kind == FIELD_DATA || (follows_number && field.kind != FIELD_TIME) ||
            (field.first == '9' && field.kind == FIELD_SHORT && !is_day))
            break;
        bool is_stamp =
            field.kind == FIELD_TIME ||
            (field.kind == FIELD_LEVEL && (end > start || (others == 0 && field.first == '[')));
        end = is_stamp ? field.end : end;
        others = is_stamp ? 0 : others + (field.kind != FIELD_SIGN || end == start);
    }
    return end;
}

/* The end of the text at `at` that is like the shared part, or 0. */
static size_t match(const char *shared, struct text *text, size_t at)
{
    for (; *shared != '\0' && at < SAMPLE_BYTES; shared++) {
        uint8_t c = text_byte_ahead(text, at);
        if (is_digit((uint8_t)*shared) ? !is_digit(c) : c != (uint8_t)*shared && *shared != ' ')
            return 0;
        at += *shared != ' ';
        while (at < SAMPLE_BYTES &&
               (*shared == ' ' ? text_byte_ahead(text, at) == ' '
                               : is_digit(c) && is_digit(text_byte_ahead(text, at))))
            at++;
        while (is_digit((uint8_t)*shared) && is_digit((uint8_t)shared[1]))
            shared++;
    }
    return is_one_of((uint8_t)shared[-1], ":=") || text_byte_ahead(text, at) <= ' ' ? at : 0;
}

/* How well the rest of a line shows that `last` ends a prefix, and not a board's caption, as in
 * "Result: [1, 3, 0, 2]". A caption is owed a board, so nothing after a colon shows nothing, and nor
 * does System.Object. Moves to the end of the line. */
static int weigh_rest(struct text *text, size_t *at, char last)
{
    int letters = 0, words = 0, numbers = 0, large = 0, queens = 0, signs = 0;
    uint8_t first = 0;
    for (uint8_t c = 0, before = ' ';
         *at < SAMPLE_BYTES && ((c = text_byte_ahead(text, *at)) >= ' ' || c == '\t');
         ++*at, before = c) {
        first = first == 0 && c != ' ' ? c : first;
        letters += is_ascii_letter(c) && lower(c) != 'q';
        words += before == ' ' && c != ' ';
        numbers += is_digit(c) && !is_digit(before);
        large += is_digit(c) && c > '1';
        queens += lower(c) == 'q' || c == '1';
        signs += is_one_of(c, "-=*_~");
    }
    bool is_sentence = letters > 3 && words > 1 && numbers <= 2 && !is_one_of(first, "[<=");
    bool is_row =
        queens == 1 && large == 0 && letters == 0 && (words > 3 || numbers != 1 || first == '0');
    bool is_part = last == ']' && numbers <= 2 && letters == 0;
    if (is_sentence || (signs > 3 && letters + numbers + queens == 0 && words == 1))
        return 2;
    return is_row || is_part || (first == 0 && last != ':');
}

/* Returns -1 unless the lines below share it, until one that starts quite otherwise. A stamp
 * that is longer than `length` has run on into the line's message. */
static int weigh_shared(const char *shared, struct text *text, size_t length)
{
    int weight = 0;
    int lines = 0;
    bool has_rest = false;
    for (size_t at = 0; lines < SAMPLE_LINES && at < SAMPLE_BYTES - sizeof(struct prefix); at++) {
        uint8_t first = text_byte_ahead(text, at);
        if (is_one_of(first, "\r\n"))
            continue;
        size_t stamp = stamp_end(text, at);

        size_t rest = stamp > at + length ? stamp : match(shared, text, stamp);
        if (rest == 0 && first != '\0' && (first == *text->at || lines <= 3))
            return -1;
        if (rest == 0)
            break;
        at = rest;
        weight += weigh_rest(text, &at, shared[strlen(shared) - 1]);
        has_rest |= at > rest + 1;
        lines++;
    }
    return !has_rest ? -1 : lines > 1 ? weight : 0;
}

/* Takes the longest run of the line's fields that the lines below share, if they show that it is no
 * caption. Else it goes only up to a level or a sign such as "|", which end no caption. */
static void learn(struct prefix *prefix, struct text *text, size_t start)
{
    size_t sure = 0;
    size_t shown = 0;
    struct field last = {.end = start};
    for (struct field field; (field = field_at(text, last.end)).kind != FIELD_DATA; last = field) {
        size_t length = field.end - start;
        bool is_stray_sign = field.kind == FIELD_SIGN &&
                             (last.end == 0 ? field.first != '>' : last.kind == FIELD_SIGN);
        bool is_stray_number =
            field.kind == FIELD_SHORT &&
            (last.kind == FIELD_SHORT ||
             (field.first == '9' && (start == 0 || field.end - last.end < sizeof " 412")));
        if (length >= sizeof prefix->shared || is_stray_sign || is_stray_number ||
            field.is_about_boards)
            break;
        memcpy(prefix->shared, text->at + start, length);
        prefix->shared[length] = '\0';
        int weight = weigh_shared(prefix->shared, text, field.end + sizeof "INFO");
        if (weight < 0)
            break;
        bool is_logger = last.kind == FIELD_LEVEL && text->at[last.end] != ' ';
        bool ends_no_caption = field.kind == FIELD_LEVEL || field.is_process || is_logger ||
                               is_one_of((uint8_t)field.last, "|>-");
        sure = ends_no_caption ? length : sure;
        shown = weight >= 2 && field.kind != FIELD_SHORT ? length : 0;
    }
    prefix->shared[shown > sure ? shown : sure] = '\0';
}

size_t prefix_length(struct prefix *prefix, struct text *text)
{
    size_t stamp = stamp_end(text, 0);
    if (*prefix->shared == '\0' && !prefix->is_settled && text->line <= SAMPLE_LINES)
        learn(prefix, text, stamp);
    /* Further down, a few rows may just happen to start alike. */
    prefix->is_settled |= stamp > 0 && !text->is_paused;
    size_t end = *prefix->shared != '\0' ? match(prefix->shared, text, stamp) : 0;
    return end > 0 ? end : stamp;
}

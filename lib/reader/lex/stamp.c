/* The part of a log's prefix that is told by its shape, on any line:
 *
 *     Mar 14 09:26:01 host solver[412]:     [main] INFO org.example.Queens -     web-1 |
 *
 * What could be a caption or a board stays, as "[Times]" and "best_cols=0123" do. */
#include "lex/prefix.h"

#include "text/chars.h"

enum { LONGEST_PREFIX = 160, MOST_PLAIN_FIELDS = 3 };

/* The first two start a prefix, and the next continues one. Names stand only before more of it. */
enum field_kind {
    FIELD_TIME,
    FIELD_TAG,
    FIELD_SOURCE,
    FIELD_NAME,
    FIELD_SEPARATOR,
    FIELD_PLAIN,
    FIELD_OTHER
};

/* A field with each digit as 9, each capital as A and any other letter as a. */
struct field {
    char shape[64], text[64];
    size_t length, gaps;
    bool has_word;
};

static struct field field_at(struct text *text, size_t from)
{
    struct field field = {.length = 0};
    bool is_in_brackets = false;
    uint32_t before[2] = {0, 0};
    for (uint8_t c = 0; field.length + 1 < sizeof field.shape &&
                        ((c = text_byte_ahead(text, from + field.length)) > ' ' ||
                         (c == ' ' && is_in_brackets));) {
        uint32_t letter = is_ascii_letter(c) ? lower(c) : 0;
        field.has_word |= letter != 0 && before[0] != 0 && before[1] != 0 && letter != before[0] &&
                          letter != before[1] && before[0] != before[1];
        field.gaps += c == ' ' && field.length > 1 && field.shape[field.length - 1] != ' ' &&
                      text_byte_ahead(text, from + field.length + 1) != ']';
        before[1] = before[0];
        before[0] = letter;
        is_in_brackets = is_one_of(c, "[(") || (is_in_brackets && !is_one_of(c, "])"));
        field.text[field.length] = (char)c;
        field.shape[field.length++] = (char)(is_digit(c)   ? '9'
                                             : letter == 0 ? c
                                             : letter == c ? 'a'
                                                           : 'A');
    }
    return field;
}

static bool has_part(const struct field *field, const char *part)
{
    return strstr(field->shape, part) != NULL;
}

static bool has_level(const struct field *field)
{
    static const char *const levels[] = {"TRACE", "DEBUG", "INFO",   "NOTICE",
                                         "WARN",  "ERROR", "[info]", "[debug]"};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++)
        if (strstr(field->text, levels[i]) != NULL)
            return true;
    return false;
}

static enum field_kind kind_of(const struct field *field)
{
    const char *shape = field->shape;
    char last = shape[field->length - 1];
    if (last == 'a' && strspn(shape, "Aa") == field->length)
        return field->has_word ? FIELD_PLAIN : FIELD_OTHER;
    bool has_list = strpbrk(shape + 1, "\"'{") != NULL || has_part(field, "9 9 ") ||
                    has_part(field, ", ") || has_part(field, "9,9,") || has_part(field, "[]");
    /* Digits that run into a date or a time may be a board's. */
    bool has_spare_digits = has_part(field, "99999-99-99") || has_part(field, "999/99/9999") ||
                            has_part(field, "99999/99/99") || has_part(field, "999:99:99") ||
                            (*shape == '9' && has_part(field, "9["));
    if (has_list || has_spare_digits || strchr(shape, '[') != strrchr(shape, '['))
        return FIELD_OTHER;
    if ((has_part(field, "9:99:99") && !has_part(field, ":99:99:9")) ||
        has_part(field, "9999-99-99") || has_part(field, "9999/99/99") ||
        has_part(field, "99/99/9999"))
        return FIELD_TIME;
    /* As NumPy's [False True False]. */
    if (field->gaps > 1)
        return FIELD_OTHER;
    if (*shape == '[' && (last == ']' || has_part(field, "]:")) && !has_part(field, ",")) {
        bool is_uptime = has_part(field, "9.999") && field->gaps == 0;
        return has_level(field) || is_uptime ? FIELD_TAG
               : field->has_word             ? FIELD_NAME
                                             : FIELD_OTHER;
    }
    if (strspn(shape, "-") == field->length || strcmp(shape, "|") == 0 || strcmp(shape, ":") == 0)
        return field->length <= 3 ? FIELD_SEPARATOR : FIELD_OTHER;
    /* A process or a place in the source: solver[412]:, (worker pid=412) or queens.cc:42] */
    bool is_process = has_part(field, "9]:") || has_part(field, "9):") ||
                      (has_part(field, "a:9") && last == ']') ||
                      (last == ')' && strstr(field->text, "pid=") != NULL);
    if (field->has_word &&
        (is_process || (has_level(field) && strspn(shape, "A:") == field->length)))
        return is_process && (*shape == '(' || shape[1] == '/') ? FIELD_TAG : FIELD_SOURCE;
    if (field->has_word &&
        (has_part(field, "a.a") || has_part(field, "a.A") || has_part(field, "_a")) &&
        strpbrk(shape, "=([") == NULL)
        return FIELD_NAME;
    bool is_plain = strspn(shape, "9") == field->length || strcmp(shape, "A9999") == 0 ||
                    (field->has_word && strpbrk(shape, ":=([") == NULL);
    return is_plain ? FIELD_PLAIN : FIELD_OTHER;
}

/* The length of Python's "INFO:root:" or MPI's "[1,0]<stdout>:", which are glued to what follows; or 0. */
static size_t glued_length(const struct field *field)
{
    const char *stream = *field->shape == '[' ? strstr(field->text, "]<stdout>:") : NULL;
    if (stream != NULL)
        return (size_t)(stream - field->text) + strlen("]<stdout>:");
    size_t level = strspn(field->shape, "A");
    size_t name =
        level > 3 && field->shape[level] == ':' ? strspn(field->shape + level + 1, "Aa_.") : 0;
    return name > 0 && field->shape[level + 1 + name] == ':' ? level + name + 2 : 0;
}

/* Whether the sign comes again on the line, as a cell or between cells. */
static bool comes_again(struct text *text, size_t at)
{
    uint8_t sign = text_byte_ahead(text, at);
    uint8_t c = 0;
    for (size_t end = at + LONGEST_PREFIX; ++at < end && (c = text_byte_ahead(text, at)) >= ' ';)
        if (c == sign && text_byte_ahead(text, at - 1) == ' ' &&
            text_byte_ahead(text, at + 1) <= ' ')
            return true;
    return false;
}

/* A quick look, since most lines start with a plain word or a board's first number. */
static bool may_start_stamp(struct text *text, size_t at)
{
    bool is_bracketed = text_byte_ahead(text, at) == '[';
    size_t first = at += is_bracketed;
    bool is_word = is_ascii_letter(text_byte_ahead(text, at));
    while (at - first < LONGEST_PREFIX &&
           (is_word ? is_ascii_letter : is_digit)(text_byte_ahead(text, at)))
        at++;
    return !is_one_of(text_byte_ahead(text, at), " ,") || text_byte_ahead(text, at + 2) == ']' ||
           at == first ||
           (is_word && (at - first == sizeof "Mar" - 1 || text->at[at - 1] <= 'Z' || is_bracketed));
}

size_t stamp_end(struct text *text, size_t start)
{
    if (!may_start_stamp(text, start))
        return start;
    size_t length = 0;
    enum field_kind before = FIELD_OTHER;
    struct field last = {.length = 0};
    for (size_t at = start, plain = 0, separators = 0;
         at < start + LONGEST_PREFIX && plain <= MOST_PLAIN_FIELDS;) {
        while (at < start + LONGEST_PREFIX && text_byte_ahead(text, at) == ' ')
            at++;
        struct field field = field_at(text, at);
        enum field_kind kind = field.length > 0 ? kind_of(&field) : FIELD_OTHER;
        if (glued_length(&field) > 0)
            return at + glued_length(&field);
        /* A container's or a host's name, as in "web-1 |" or "node3>". */
        if (length == 0 && plain == 0 && field.has_word && has_part(&field, "9>") &&
            field.shape[field.length - 1] == '>')
            kind = FIELD_TAG;
        if (length == 0 && plain == 1 && *field.shape == '|' && kind == FIELD_SEPARATOR &&
            last.has_word && strpbrk(last.shape, "-_") != NULL)
            kind = FIELD_TAG;
        /* The year of "Thu Mar 14 09:26:01 UTC 2024". */
        if (length > 0 && plain <= 1 && is_ascii_letter(text->at[start]) &&
            strcmp(field.shape, "9999") == 0 && strncmp(field.text, "20", 2) == 0 &&
            text_byte_ahead(text, at + sizeof "2024") >= ' ')
            kind = FIELD_TIME;
        /* A number may be a board, unless it is a day before a time, or a process before a name. */
        bool follows_number = before == FIELD_PLAIN && *last.shape == '9';
        if (kind == FIELD_OTHER ||
            (follows_number && kind != FIELD_SEPARATOR &&
             !(kind == FIELD_TIME
                   ? last.length <= 2 && plain > 1
                   : (kind == FIELD_SOURCE || kind == FIELD_NAME) && has_part(&field, "a"))))
            break;
        bool follows_name = (before == FIELD_SOURCE || before == FIELD_NAME) &&
                            last.shape[last.length - 1] != ':' && !has_part(&last, "9]") &&
                            (separators > 0 || has_part(&last, "a"));
        separators += kind == FIELD_SEPARATOR;
        bool ends_prefix = kind == FIELD_TIME;
        if (kind == FIELD_SEPARATOR)
            ends_prefix =
                before < FIELD_SEPARATOR && length > 0 && (follows_name || !comes_again(text, at));
        else if (kind == FIELD_TAG)
            ends_prefix = plain == 0 || length > 0 || *field.shape == '|';
        else if (kind == FIELD_SOURCE)
            ends_prefix = length > 0 || *last.shape == '[';
        at += field.length;
        length = ends_prefix ? at : length;
        plain = ends_prefix ? 0 : plain + (kind != FIELD_SEPARATOR || before == FIELD_SEPARATOR);
        before = kind;
        last = field;
    }
    return length > 0 ? length : start;
}

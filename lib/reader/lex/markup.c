#include "lex/markup.h"

enum { LONGEST_MARKUP = 200 };

size_t match_ahead(struct text *text, const char *pattern)
{
    size_t at = 0;
    for (; *pattern != '\0'; pattern++) {
        uint8_t byte = text_byte_ahead(text, at++);
        if (*pattern == '9' ? !is_digit(byte) : byte != (uint8_t)*pattern)
            return 0;
        while (*pattern == '9' && at < LONGEST_MARKUP && is_digit(text_byte_ahead(text, at)))
            at++;
    }
    return at;
}

bool skip_bytes(struct text *text, size_t count)
{
    for (uint64_t end = text_offset(text) + count;
         text_offset(text) < end && !ends_line(text_peek(text));)
        text_advance(text);
    return count > 0;
}

static bool ends_raw_line(uint8_t byte)
{
    return byte == '\n' || byte == '\r' || byte == '\0';
}

/* The rest of a line, from some distance past the cursor. */
struct remainder {
    bool has_prose, has_queen, has_marker, has_quoted_cell, has_blank;
    int numbers;
};

static struct remainder look_over_line(struct text *text, size_t from, uint8_t marker)
{
    struct remainder rest = {0};
    uint32_t letter = 0;
    uint8_t byte = 0;
    for (size_t at = from; at < LONGEST_MARKUP && !ends_raw_line(byte = text_byte_ahead(text, at));
         at++) {
        bool is_queen = lower(byte) == 'q' || byte == 0xE2; /* the first byte of the chess piece */
        uint32_t next = is_ascii_letter(byte) && !is_queen ? lower(byte) : 0;
        rest.numbers += is_digit(byte) && !is_digit(text->at[at - 1]);
        rest.has_prose |= letter != 0 && next != 0 && next != letter;
        rest.has_queen |= is_queen && !is_ascii_letter(text_byte_ahead(text, at + 1));
        rest.has_blank |= byte == ' ';
        rest.has_marker |= byte == marker;
        rest.has_quoted_cell |=
            !rest.has_prose && is_quote(byte) && text_byte_ahead(text, at + 2) == byte;
        letter = next;
    }
    return rest;
}

/* A line of a literal that is commented out: `# [[0, 1],`, `# , ["_", "q"]` or `# ]`. Not the
 * counted `#2 [["q"]]`. */
static bool is_dead_code(struct text *text, size_t at, uint8_t previous)
{
    uint8_t first = text_byte_ahead(text, at);
    if (is_digit(first) || is_opener(previous) || (previous != '\n' && !is_opener(first)))
        return false;
    bool is_lisp = at == 1 && first != '['; /* as #((0 1) ...) and #{[0 1] ...} */
    return (is_opener(first) && is_opener(text_byte_ahead(text, at + 1)) && !is_lisp) ||
           is_closer(first) || look_over_line(text, at, 0).has_quoted_cell;
}

/* Not the row "# Q # #", the counters "#3" and "# 2:", SMT's #x2, or a spreadsheet's #N/A. */
static bool at_line_comment(struct text *text, uint8_t previous)
{
    uint8_t marker = *text->at;
    size_t marks = 1;
    while (marks < LONGEST_MARKUP && text_byte_ahead(text, marks) == marker)
        marks++;
    size_t at = marks;
    while (at < LONGEST_MARKUP && text_byte_ahead(text, at) == ' ')
        at++;
    uint8_t first = text_byte_ahead(text, at);
    bool is_glued = at == marks;
    bool starts_well = is_ascii_letter(first) || is_opener(first);
    struct remainder rest = look_over_line(text, at, marker);
    /* As in "Run 2 (83 % fit): [1, 2, 0, 3]". Only after a list is it surely a remark on that. */
    if (!is_one_of(previous, "\n]}[{") && (rest.numbers > 3 || rest.has_queen))
        return false;
    /* As "83 % done". */
    if (marker == '%' && previous == 'a' && !rest.has_blank)
        return false;
    if ((marker == '#' || (marker == '/' && marks > 1)) && is_dead_code(text, at, previous))
        return true;
    if (marker == 'c') {
        starts_well = marks == 1 && !is_glued && previous == '\n';
    } else if (marker == '/') {
        starts_well &= marks > 1;
    } else if (marker == '#' && is_glued && starts_well) {
        uint8_t second = text_byte_ahead(text, at + 1);
        starts_well = marks == 1 && is_ascii_letter(first) && lower(second) == second &&
                      is_ascii_letter(second) && first != 'x';
    } else if (marker == '#') {
        starts_well = marks == 1 && (starts_well || (is_digit(first) && at > marks + 1));
    }
    /* In a reply, "# Answer" is a heading. */
    bool is_heading = has_flag(text->context, NQ_LAST) && previous == '\n' && lower(first) != first;
    if (!starts_well || is_heading)
        return false;
    /* A row may be labelled c. */
    bool may_be_row = rest.has_queen || rest.has_marker || previous == marker ||
                      (marker == 'c' && !is_opener(first));
    return rest.has_prose || !may_be_row;
}

static bool skip_block(struct text *text, const char *opener, const char *closer)
{
    struct place start = text_place(text);
    if (!skip_bytes(text, match_ahead(text, opener)))
        return false;
    while (text_peek(text) != TEXT_END) {
        if (*text->at == (uint8_t)*closer && skip_bytes(text, match_ahead(text, closer)))
            return true;
        text_advance(text);
    }
    return text->is_paused ||
           refuse(&text->context->failure, start, "this comment or string is never closed");
}

/* <answer>, </b> or <list id="q">, but not <Q> or <generator object>. */
static size_t tag_length(struct text *text)
{
    size_t name = text_byte_ahead(text, 1) == '/' ? 2 : 1;
    size_t at = name;
    uint8_t byte = 0;
    while (at < LONGEST_MARKUP && (is_ascii_letter(byte = text_byte_ahead(text, at)) ||
                                   (at > name && (is_digit(byte) || is_one_of(byte, "_-:")))))
        at++;
    if (at == name || (at == name + 1 && !is_one_of(text->at[name], "bip")) ||
        match_ahead(text, "<nil>") > 0)
        return 0;
    bool is_tag = !is_space(byte) || text_byte_ahead(text, at + 1) == '/';
    for (; at < LONGEST_MARKUP && !ends_raw_line(byte) && byte != '<' && byte != '>';
         byte = text_byte_ahead(text, ++at))
        is_tag = byte == '=' || is_tag;
    return byte == '>' && is_tag ? at + 1 : 0;
}

static const struct {
    const char *command;
    uint32_t sign;
} latex_signs[] = {
    {"\\cdots", 0x2026}, {"\\ldots", 0x2026}, {"\\dots", 0x2026}, {"\\vdots", 0x2026},
    {"\\cdot", 0xB7},    {"\\_", '_'},        {"\\\"", '\\'},     {"\\'", '\\'},
};

uint32_t take_latex_sign(struct text *text)
{
    for (size_t i = 0; i < sizeof latex_signs / sizeof *latex_signs; i++)
        if (skip_bytes(text, match_ahead(text, latex_signs[i].command)))
            return latex_signs[i].sign;
    return 0;
}

/* Whether another row of a matrix follows this \\ on its line, so that it is a line end. */
static bool ends_row_in_line(struct text *text)
{
    if (text_byte_ahead(text, 2) != ' ')
        return false;
    uint8_t next = text_byte_ahead(text, 3);
    return next > ' ' && (next != '\\' || text_byte_ahead(text, 4) == 'c');
}

static size_t latex_length(struct text *text)
{
    for (size_t i = 0; i < sizeof latex_signs / sizeof *latex_signs; i++)
        if (match_ahead(text, latex_signs[i].command) > 0)
            return 0;
    uint8_t byte = text_byte_ahead(text, 1);
    if (byte == '\\' && ends_row_in_line(text))
        return 0;
    if (!is_ascii_letter(byte))
        return is_one_of(byte, "[]()\\,;:! ") ? 2 : is_one_of(byte, "{}\r\n") ? 1 : 0;
    bool takes_names = match_ahead(text, "\\begin{") > 0 || match_ahead(text, "\\end{") > 0;
    size_t at = 1;
    while (at < LONGEST_MARKUP && is_ascii_letter(text_byte_ahead(text, at)))
        at++;
    while (takes_names && at < LONGEST_MARKUP && text_byte_ahead(text, at) == '{') {
        while (at < LONGEST_MARKUP && !ends_raw_line(byte = text_byte_ahead(text, at)) &&
               byte != '}')
            at++;
        at += byte == '}';
    }
    return at;
}

void skip_comment(struct text *text)
{
    if (!skip_block(text, "/*", "*/"))
        text_skip_to_line_end(text);
}

bool skip_markup(struct text *text, uint8_t previous, bool is_apart)
{
    bool may_comment = is_apart || is_opener(previous) || is_closer(previous);
    switch (*text->at) {
    case '`':
        return skip_bytes(text, 1);
    case '<':
        return skip_bytes(text, tag_length(text));
    case '\\':
        return skip_bytes(text, latex_length(text));
    case '[':
        return skip_bytes(text, match_ahead(text, "[,9]")) ||
               (previous == '\n' && skip_bytes(text, match_ahead(text, "[9,] ")));
    case '"':
        return skip_block(text, "\"\"\"", "\"\"\"");
    case '\'':
        return skip_block(text, "'''", "'''");
    default:
        /* The star of a file name's pattern is followed by its suffix, or by a further slash. */
        if (may_comment && *text->at == '/' && !is_one_of(text_byte_ahead(text, 2), "./") &&
            skip_block(text, "/*", "*/"))
            return true;
        if (!may_comment || (*text->at == 'c' && previous != '\n') ||
            !at_line_comment(text, previous))
            return false;
        text_skip_to_line_end(text);
        return true;
    }
}

#include "written.h"

#include "code.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SMALLEST_TEXT = 3, LONGEST_GLUE = 24 };

struct search {
    const char *source;
    struct code code;
    struct written *written;
    struct traits *traits;
    const struct exam *exam;
};

/* As 'q', "q", or if the symbol is True or a number, true or 1. */
static bool is_symbol(const struct lexeme *lexeme, const char *symbol, const char *listed)
{
    size_t quotes = lexeme->kind == LEXEME_QUOTED;
    return quotes == (*listed == '"') && lexeme->length == strlen(symbol) + 2 * quotes &&
           (quotes ? strncmp : strncasecmp)(lexeme->text + quotes, symbol, strlen(symbol)) == 0;
}

static bool is_queen(const struct exam *exam, const struct lexeme *lexeme)
{
    return is_symbol(lexeme, exam->queen, exam->listed_queen);
}

static bool is_cell(const struct exam *exam, const struct lexeme *lexeme)
{
    return is_queen(exam, lexeme) || is_symbol(lexeme, exam->empty, exam->listed_empty);
}

/* As "_q__". */
static bool is_text_row(const struct exam *exam, const struct lexeme *lexeme)
{
    const char symbols[] = {exam->queen[0], exam->empty[0], '\0'};
    return lexeme->kind == LEXEME_QUOTED && lexeme->length >= SMALLEST_TEXT + 2 &&
           strspn(lexeme->text + 1, symbols) == lexeme->length - 2;
}

/* The last lexeme of the row that starts here, or NULL. Sets its count of cells. */
static const struct lexeme *pass_row(const struct exam *exam, const struct lexeme *at,
                                     size_t *count)
{
    *count = at->length - 2;
    if (is_text_row(exam, at))
        return at;
    for (*count = 1; is_cell(exam, at) && lexeme_is(at + 1, ",") && is_cell(exam, at + 2); at += 2)
        ++*count;
    return *count > 1 ? at : NULL;
}

/* The first lexeme of the next row, after such as "}, {" or "), List.of("; or NULL. */
static const struct lexeme *pass_glue(const struct lexeme *last)
{
    const struct lexeme *at = last + 1;
    while (at - last < LONGEST_GLUE && !lexeme_is(at, "; = true false") &&
           (at->kind == LEXEME_SIGN || at->kind == LEXEME_NAME))
        at++;
    return at->kind != LEXEME_END && at->kind != LEXEME_SIGN ? at : NULL;
}

static struct placeholder *add_placeholder(struct search *search, const struct lexeme *first,
                                           const struct lexeme *last)
{
    struct written *written = search->written;
    size_t from = (size_t)(first->text - search->source);
    for (size_t i = 0; i < written->count; i++)
        if (written->placeholders[i].from == from)
            return NULL;
    if (written->count == MOST_PLACEHOLDERS)
        return NULL;
    written->placeholders[written->count] = (struct placeholder){
        .from = from, .to = (size_t)(last->text - search->source) + last->length};
    return &written->placeholders[written->count++];
}

static void add_size(struct search *search, const struct lexeme *number, long n)
{
    struct placeholder *placeholder =
        number->value >= n ? add_placeholder(search, number, number) : NULL;
    if (placeholder != NULL)
        placeholder->excess = number->value - n;
}

/* The number in `#define N 4` or `N = 4;`, for the name at `at`; or NULL. */
static const struct lexeme *value_given_to(const struct lexeme *at)
{
    if (at->kind != LEXEME_NAME)
        return NULL;
    if (lexeme_is(at - 1, "define"))
        return at[1].value >= 0                             ? at + 1
               : lexeme_is(at + 1, "(") && at[2].value >= 0 ? at + 2
                                                            : NULL;
    return lexeme_is(at + 1, "=") && at[2].value >= 0 && lexeme_is(at + 3, "; , }") ? at + 2 : NULL;
}

static bool names_size(const struct lexeme *name)
{
    static const char *const parts[] = {"size", "len", "dim", "rows", "cols", "width", "height"};
    char lower[64] = "";
    for (size_t i = 0; i < name->length && i + 1 < sizeof lower; i++)
        lower[i] = (char)tolower((unsigned char)name->text[i]);
    bool is_one = *lower == 'n' && strspn(lower + 1, "0123456789") == strlen(lower + 1);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        is_one |= strstr(lower, parts[i]) != NULL;
    return is_one;
}

/* The numbers in the board's own declaration, and those of the names in it. */
static const struct lexeme *add_declared_sizes(struct search *search, const struct lexeme *cell,
                                               long n)
{
    const struct lexeme *at = cell - 1;
    const struct lexeme *name = NULL;
    while (lexeme_is(at, "{ ( ] [ new") ||
           (name == NULL && lexeme_is(at, ". asList of Arrays List char String")))
        at--;
    for (int depth = 0;
         at->kind != LEXEME_END && !lexeme_is(at, "; { } #") && !lexeme_is(at - 2, "define");
         at--) {
        bool is_defined = at->kind != LEXEME_NAME;
        depth += lexeme_is(at, "]") - lexeme_is(at, "[");
        name = name == NULL && depth == 0 && at->kind == LEXEME_NAME ? at : name;
        add_size(search, at, n);
        for (const struct lexeme *other = search->code.first; other < at; other++) {
            if (are_same(other, at) && value_given_to(other) != NULL) {
                add_size(search, value_given_to(other), n);
                is_defined = true;
            }
        }
        search->traits->has_number[n] |= depth > 0 && !is_defined;
    }
    return name;
}

/* Elsewhere: `int n = 4`, a parameter `b[4][4]` or `b[][4]`, and a call `check(board, 4)`. */
static void add_other_sizes(struct search *search, const struct lexeme *board, long n,
                            bool has_text_rows)
{
    for (const struct lexeme *at = search->code.first; at < search->code.end; at++) {
        const struct lexeme *value = value_given_to(at);
        if (value != NULL && value->value == n && names_size(at))
            add_size(search, value, n);
        bool is_last_dimension =
            lexeme_is(at - 1, "[") && lexeme_is(at + 1, "]") &&
            (lexeme_is(at - 2, ")") ||
             (lexeme_is(at - 2, "]") && (lexeme_is(at - 3, "[") || at[-3].value == n)));
        if (is_last_dimension && (at->value == n || (has_text_rows && at->value == n + 1))) {
            add_size(search, at, n);
            add_size(search, at - 3, n);
        }
        bool is_beside_board =
            board != NULL && ((lexeme_is(at - 1, ",") && are_same(at - 2, board)) ||
                              (lexeme_is(at + 1, ",") && are_same(at + 2, board)));
        if (at->value == n && is_beside_board)
            add_size(search, at, n);
    }
}

static void describe_cells(const struct exam *exam, const struct lexeme *cell,
                           struct placeholder *placeholder)
{
    int quotes = cell->kind == LEXEME_QUOTED && !placeholder->has_text_rows;
    const char *const symbols[] = {exam->queen, exam->empty};
    char *const texts[] = {placeholder->queen, placeholder->empty};
    for (size_t i = 0; i < 2; i++) {
        snprintf(texts[i], SYMBOL_ROOM, "%.*s%.21s%.*s", quotes, cell->text, symbols[i], quotes,
                 cell->text);
        if (cell->kind == LEXEME_NAME)
            *texts[i] = (char)tolower((unsigned char)*texts[i]);
    }
}

/* Returns the board's last lexeme, or NULL if none starts here. */
static const struct lexeme *take_board(struct search *search, const struct lexeme *first)
{
    size_t n = 0;
    const struct lexeme *first_end = pass_row(search->exam, first, &n);
    const struct lexeme *last = first_end;
    for (size_t row = 1, count = n; last != NULL && row < n; row++) {
        const struct lexeme *next = pass_glue(last);
        last = next != NULL ? pass_row(search->exam, next, &count) : NULL;
        last = count == n ? last : NULL;
    }
    struct placeholder *placeholder =
        last != NULL && n <= FILL_MAX_N ? add_placeholder(search, first, last) : NULL;
    if (placeholder == NULL)
        return NULL;
    placeholder->is_board = true;
    placeholder->has_text_rows = is_text_row(search->exam, first);
    describe_cells(search->exam, first, placeholder);
    for (const struct lexeme *glue = first_end + 1; glue < pass_glue(first_end); glue++) {
        size_t used = strlen(placeholder->between_rows);
        snprintf(placeholder->between_rows + used, sizeof placeholder->between_rows - used,
                 "%s%.*s", glue->text > glue[-1].text + glue[-1].length ? " " : "",
                 (int)glue->length, glue->text);
    }
    const struct lexeme *name = add_declared_sizes(search, first, (long)n);
    add_other_sizes(search, name, (long)n, placeholder->has_text_rows);
    for (const struct lexeme *at = search->code.first; at < search->code.end; at++)
        placeholder->is_used |= name == NULL || (at != name && are_same(at, name));
    search->traits->written_size = (int)n;
    return last;
}

static bool is_in_placeholder(const struct search *search, const struct lexeme *lexeme)
{
    size_t at = (size_t)(lexeme->text - search->source);
    for (size_t i = 0; i < search->written->count; i++)
        if (search->written->placeholders[i].from <= at && at < search->written->placeholders[i].to)
            return true;
    return false;
}

static void note_traits(const struct search *search)
{
    struct traits *traits = search->traits;
    traits->reads = code_has(search->code, "scanf fscanf scanf_s cin getchar getc fgetc gets fgets "
                                           "getline fread read stdin fopen ifstream Scanner in "
                                           "Console console Files FileReader JOptionPane");
    traits->may_hold_board = traits->knows_queen = search->written->count > 0;
    for (const struct lexeme *at = search->code.first; at < search->code.end; at++) {
        bool is_queen_symbol = is_queen(search->exam, at);
        traits->reads |= lexeme_is(at, "argv args") && lexeme_is(at + 1, "[") && at[2].value >= 0;
        traits->knows_queen |= is_queen_symbol;
        traits->may_hold_board |=
            lexeme_is(at, "[ vector") && !lexeme_is(at - 1, "String argv args");
        traits->may_hold_board |=
            is_queen_symbol || (lexeme_is(at - 1, "include") && *at->text == '"');
        traits->names_capital_q |= lexeme_is(at, "'Q' \"Q\"") && lexeme_is(at - 1, "=") &&
                                   !code_has(search->code, "toupper toUpperCase");
        if (at->value >= 0 && at->value <= FILL_MAX_N && !is_in_placeholder(search, at))
            traits->has_number[at->value] = true;
    }
}

static int compare_placeholders(const void *a, const void *b)
{
    return ((const struct placeholder *)a)->from < ((const struct placeholder *)b)->from ? -1 : 1;
}

/* As in Python, the last board gets the case, and every second one its companion. */
static struct way way_of_boards(struct written *written)
{
    struct way way = way_of_kind(WAY_LITERALS, "");
    for (size_t i = written->count; i-- > 0;)
        if (written->placeholders[i].is_used)
            written->placeholders[i].is_companion = way.boards++ % 2 == 1;
    return way;
}

bool written_find(struct written *written, const char *source, struct ways *ways,
                  struct report *report)
{
    static const enum style styles[] = {STYLE_SPACED, STYLE_PACKED, STYLE_JSON, STYLE_PYTHON};
    struct search search = {source, code_read(source, false), written, &report->traits,
                            report->exam};
    bool takes_cells = report->exam->shows == SHOWS_CELLS && report->exam->task == TASK_CHECK;
    for (const struct lexeme *at = search.code.first; at < search.code.end && takes_cells; at++) {
        const struct lexeme *last = take_board(&search, at);
        at = last != NULL ? last : at;
    }
    qsort(written->placeholders, written->count, sizeof *written->placeholders,
          compare_placeholders);
    note_traits(&search);
    if (written->count > 0)
        ways->list[ways->count++] = way_of_boards(written);
    /* A helper may be what reads. */
    for (size_t i = 0;
         i < sizeof styles / sizeof *styles &&
         (report->traits.reads || (written->count == 0 && report->traits.may_hold_board));
         i++)
        ways->list[ways->count++] = way_of_style(report->exam, styles[i]);
    if (ways->count == 0)
        ways->list[ways->count++] = way_of_kind(WAY_NONE, "");
    bool has_code = search.code.first < search.code.end;
    code_free(search.code);
    return has_code;
}

void write_squares(struct strbuf *out, const struct exam *exam, const struct test_case *test)
{
    size_t start = out->length;
    size_t stride = (size_t)test->n + 1;
    for (size_t i = 0; i < stride * (size_t)test->n; i++)
        put_byte(out, i % stride == stride - 1 ? '\0' : exam->empty[0]);
    for (const nq_square *queen = test->queens; queen < test->queens + test->count; queen++)
        out->text[start + (size_t)queen->row * stride + (size_t)queen->column] = exam->queen[0];
}

static void write_questions(struct strbuf *out, const struct placeholder *placeholder, char queen,
                            int n)
{
    for (int row = 0; row < n; row++) {
        int start = (placeholder->is_companion ? n + row : row) * (n + 1);
        put(out, row > 0 ? placeholder->between_rows : "");
        if (placeholder->has_text_rows)
            put_format(out, "(nq_squares() + %d)", start);
        for (int column = 0; column < n && !placeholder->has_text_rows; column++)
            put_format(out, "%s(nq_squares()[%d] == %d ? %s : %s)", column > 0 ? "," : "",
                       start + column, queen, placeholder->queen, placeholder->empty);
    }
}

void written_rewrite(struct strbuf *out, const struct written *written, const struct strbuf *source,
                     const struct exam *exam, const struct test_case *test,
                     const struct test_case *other)
{
    size_t at = 0;
    for (const struct placeholder *placeholder = written->placeholders;
         placeholder < written->placeholders + written->count; placeholder++) {
        const struct test_case *own = placeholder->is_companion ? other : test;
        const char *quote = placeholder->has_text_rows ? "\"" : "";
        struct form form = {SHOWS_CELLS,
                            0,
                            "",
                            placeholder->between_rows,
                            "",
                            quote,
                            placeholder->has_text_rows ? "" : ",",
                            quote,
                            placeholder->queen,
                            placeholder->empty,
                            0};
        put_bytes(out, source->text + at, placeholder->from - at);
        if (!placeholder->is_board)
            put_format(out, "%ld", test->n + placeholder->excess);
        else if (written->asks_for_squares)
            write_questions(out, placeholder, exam->queen[0], test->n);
        else
            write_board(out, form, (size_t)own->n, own->queens, own->count);
        for (at = placeholder->from; at < placeholder->to; at++)
            put(out, source->text[at] == '\n' ? "\n" : "");
    }
    put_bytes(out, source->text + at, source->length - at);
}

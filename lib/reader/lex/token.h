/* A token: a word, a number, a string, a bracket, a run of signs, or a line's end.
 *
 * Blanks and separators are not tokens. Each token says what stood before it. */
#ifndef NQ_LEX_TOKEN_H
#define NQ_LEX_TOKEN_H

#include "text/chars.h"
#include "text/text.h"

/* Values saturate here, far outside any board. */
#define HUGE_NUMBER INT64_C(999999999999999999)

enum { TOKEN_TEXT_SIZE = 24 };

enum token_kind {
    TOKEN_END,
    TOKEN_CUT, /* the edge of the window, which hides the real token */
    TOKEN_NEWLINE,
    TOKEN_OPEN, /* a bracket, or the quote of a string whose content is lexed in turn */
    TOKEN_CLOSE,
    TOKEN_NUMBER,
    TOKEN_HOLE, /* a placeholder: None, null, nil, undefined, Nothing, NaN, NA or inf */
    TOKEN_WORD, /* also a date, a time of day, or a range such as 1..8 */
    TOKEN_STRING,
    TOKEN_SIGNS,
    TOKEN_BLANK /* the nothing between two separators */
};

/* See literal.c. */
struct literal {
    uint8_t depth;
    uint8_t first_cell; /* its token_kind, or 0 before it */
};

/* Where lexing stands, and all that it takes to go on from there. */
struct position {
    struct mark mark;
    /* '\n' at a line's start, 'w' after a real word, 'a' after another or a number; else a sign */
    uint8_t previous;
    bool is_in_string;
    struct literal literal;
    uint32_t retouches; /* as in struct text */
};

struct token {
    char text[TOKEN_TEXT_SIZE]; /* a string's is decoded. If it is longer, see `stored` */
    uint32_t length;            /* in bytes */
    size_t stored;              /* for a longer text, 1 + where all of it is in the lexer's store */
    int64_t value;
    int64_t copies; /* of this token that follow it, and are folded into it */

    struct position from; /* just after the token before */
    struct place place;
    uint64_t offset;
    uint32_t tabs;  /* since the token before */
    uint16_t span;  /* from an opener to its closer, once that has been looked for and found */
    uint16_t reach; /* from an opener to where the last search for its closer failed */
    uint8_t kind;
    uint8_t separator; /* the one since the token before, or 0 */
    uint8_t gap;       /* the width of the blanks just before it */
    uint8_t step;      /* 1 if each copy's value is one more than the last's */
    bool is_apart;     /* blanks, a separator or markup stand before it, or it starts a line */
    bool follows_markup;
    bool is_retouched; /* it, or what stands before it, is not as Python would have it */
    bool is_hopeless;  /* no wider window would close this opener */
    bool is_whole;     /* a whole number, even if written 2.0e+00 or "2" */
    bool is_digits;    /* nothing but digits */
    bool is_prose;     /* a real word, unlike Q, XOXX or True */
};

/* In either case. */
static inline bool same_text(const struct token *a, const struct token *b)
{
    size_t same = 0;
    while (a->text[same] != '\0' && lower((uint8_t)a->text[same]) == lower((uint8_t)b->text[same]))
        same++;
    return a->text[same] == b->text[same];
}

static inline bool ends_tokens(const struct token *token)
{
    return token->kind == TOKEN_END || token->kind == TOKEN_CUT;
}

static inline bool is_line_end(const struct token *token)
{
    return token->kind == TOKEN_NEWLINE || ends_tokens(token);
}

static inline bool is_value(const struct token *token)
{
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_HOLE ||
           (token->kind == TOKEN_STRING && token->is_whole);
}

static inline bool has_text(const struct token *token, enum token_kind kind, const char *text)
{
    return token->kind == kind && memcmp(token->text, text, strlen(text) + 1) == 0;
}

static inline bool is_sign(const struct token *token, const char *text)
{
    return has_text(token, TOKEN_SIGNS, text);
}

static inline bool is_open(const struct token *token, char bracket)
{
    return token->kind == TOKEN_OPEN && token->text[0] == bracket;
}

/* An opener that is no string's quote. */
static inline bool is_bracket(const struct token *token)
{
    return token->kind == TOKEN_OPEN && token->text[0] != '"';
}

static inline bool is_close(const struct token *token, char bracket)
{
    return token->kind == TOKEN_CLOSE && token->text[0] == bracket;
}

static inline bool closes(const struct token *token, char opener)
{
    return is_close(token, (char)(opener == '"' ? '"' : closer_of((uint8_t)opener)));
}

/* `within` is the opener of the brackets that the line stands in, or 0. */
static inline bool ends_line_within(const struct token *token, char within)
{
    return is_line_end(token) || (within != 0 && closes(token, within));
}

static inline bool is_arrow(const struct token *token)
{
    return is_sign(token, "->") || is_sign(token, "=>") || is_sign(token, "\xE2\x86\x92");
}

/* As after "Solution 1:", "Size?", "q =" and a prompt's ">"; but not in "1 ? 0 2". */
static inline bool ends_caption(const struct token *token)
{
    bool is_placeholder =
        token->text[0] == '?' && token->is_apart && !is_one_of(token->from.previous, "w)");
    return token->kind == TOKEN_SIGNS && !is_placeholder && token->stored == 0 &&
           (is_one_of((uint8_t)token->text[token->length - 1], ":?=>") ||
            is_sign(token, "\xEF\xBC\x9A") || is_arrow(token));
}

/* What a full stop, Markdown or LaTeX may put around a board. */
static inline bool is_decoration(const struct token *token)
{
    return token->kind == TOKEN_SIGNS && token->length <= 3 &&
           is_one_of((uint8_t)token->text[0], ".*$!") && !is_sign(token, "...") &&
           strspn(token->text, ".*$!") == token->length;
}

static inline bool is_ellipsis(const struct token *token)
{
    return is_sign(token, "...") || is_sign(token, "\xE2\x80\xA6");
}

static inline bool has_prose(const struct token *first, const struct token *end)
{
    while (first < end && !first->is_prose)
        first++;
    return first < end;
}

/* Whether a word or a string is one of these, in either case. They are parted by spaces. */
bool token_is_slowly(const struct token *token, const char *words);

/* The same. For constant words, a bit for each one's first letter and length is worked out as this is
 * compiled, and one test of those rules out most tokens. */
static inline __attribute__((always_inline)) bool token_is(const struct token *token,
                                                           const char *words)
{
    size_t length = __builtin_constant_p(strlen(words)) ? strlen(words) : 0;
    uint64_t likely = length == 0 ? UINT64_MAX : 0;
#pragma GCC unroll 128
    for (size_t first = 0, end = 1; end <= length; end++)
        if (end == length || words[end] == ' ') {
            likely |= UINT64_C(1) << ((uint8_t)words[first] + 7 * (end - first)) % 64;
            first = end + 1;
        }
    return (likely >> (lower((uint8_t)token->text[0]) + 7 * token->length) % 64 & 1) &&
           token_is_slowly(token, words);
}

static inline bool is_decimal(const struct token *token)
{
    return token->kind == TOKEN_NUMBER && !token->is_whole;
}

/* As the counter "3.", or NumPy's "0.". */
static inline bool ends_in_full_stop(const struct token *token)
{
    return token->kind == TOKEN_NUMBER && token->stored == 0 &&
           token->text[token->length - 1] == '.';
}

/* A placeholder that says there is no queen, unlike NaN, which says that a sum went wrong. */
static inline bool is_absence(const struct token *token)
{
    return token->kind == TOKEN_HOLE && !token_is(token, "nan na inf");
}

/* The text of some tokens, cut short if need be. */
struct spelled {
    char text[64];
    bool is_cut;
};

struct spelled spell(const struct token *first, const struct token *end);

/* "found <the tokens>, expected <expected>". Returns false. */
bool refuse_tokens(struct failure *fault, const struct token *first, const struct token *end,
                   const char *expected);

static inline bool refuse_token(struct failure *fault, const struct token *token,
                                const char *expected)
{
    return refuse_tokens(fault, token, token + 1, expected);
}

/* For --strict: the token is retouched, or follows a separator that is out of place. */
bool refuse_as_not_python(struct failure *fault, const struct token *token);

/* The first token of these that shows where a tool left part of its print out, or NULL. */
const struct token *find_elision(const struct token *first, const struct token *end);
bool refuse_elision(struct failure *fault, struct place place);

#endif

#include "lex/token.h"

bool token_is_slowly(const struct token *token, const char *words)
{
    while (*words != '\0') {
        size_t same = 0;
        while ((uint8_t)words[same] > ' ' &&
               lower((uint8_t)token->text[same]) == (uint8_t)words[same])
            same++;
        if ((uint8_t)words[same] <= ' ' && token->text[same] == '\0')
            return true;
        for (words += same; (uint8_t)*words > ' ';)
            words++;
        words += *words == ' ';
    }
    return false;
}

struct spelled spell(const struct token *first, const struct token *end)
{
    struct spelled spelled = {"", false};
    size_t length = 0;
    for (const struct token *token = first; token < end && !spelled.is_cut; token++) {
        size_t size = strlen(token->text);
        spelled.is_cut = token->stored > 0 || token->copies > 0;
        if (length + size + 3 > sizeof spelled.text) {
            spelled.is_cut = true;
        } else if (!is_line_end(token)) {
            if (token > first && token->is_apart)
                spelled.text[length++] = (char)(token->separator != 0 ? token->separator : ' ');
            memcpy(spelled.text + length, token->text, size);
            length += size;
        }
    }
    return spelled;
}

/* NumPy's ..., Node's [Array] and <4 empty items>, and Java's [I@764c12b6. */
const struct token *find_elision(const struct token *first, const struct token *end)
{
    for (const struct token *token = first; token < end; token++) {
        bool has_next = token + 1 < end;
        bool is_listed = token > first && is_open(token - 1, '[');
        bool ends_word = token > first && token[-1].is_prose && !token->is_apart;
        if ((is_ellipsis(token) && !ends_word) ||
            (is_listed && has_next && has_text(token, TOKEN_WORD, "Array") &&
             is_close(token + 1, ']')) ||
            (is_listed && has_next && is_sign(token + 1, "@") && token->length == 1) ||
            (is_listed && has_next && is_sign(token, "<") && token[1].is_digits))
            return token;
    }
    return NULL;
}

bool refuse_elision(struct failure *fault, struct place place)
{
    return refuse(fault, place,
                  "the tool that printed this cut it short; print it in full with array.tolist() "
                  "in NumPy, to_csv() or to_string() in pandas, JSON.stringify() in Node, "
                  "Arrays.deepToString() in Java, or write/1 in Prolog");
}

bool refuse_as_not_python(struct failure *fault, const struct token *token)
{
    struct place place = token->from.is_in_string ? token->place : mark_place(token->from.mark);
    return refuse(fault, place,
                  "found %s, which Python would not read as part of the board (--strict)",
                  token->separator != 0 && (token->separator != ',' || !token->is_retouched)
                      ? echo((char[]){(char)token->separator, '\0'}).text
                  : token->follows_markup ? "a tag or another language's comment"
                  : token->is_retouched   ? "a curly quote, an unusual blank or a hidden character"
                                          : echo(token->text).text);
}

static bool is_expression(const struct token *first, const struct token *end)
{
    for (const struct token *token = first; token < end; token++)
        if (is_sign(token, "*") || is_sign(token, "+") || has_text(token, TOKEN_WORD, "for"))
            return true;
    return false;
}

bool refuse_tokens(struct failure *fault, const struct token *first, const struct token *end,
                   const char *expected)
{
    if (fault->status != NQ_OK)
        return false;
    const struct token *elision = find_elision(first, end);
    if (elision != NULL)
        return refuse_elision(fault, elision->place);
    if (first->kind == TOKEN_CUT)
        return fail(fault, NQ_LIMIT, first->place, "this item is too long to be part of a board");
    if (is_line_end(first) && first < end)
        return refuse(fault, first->place, "found the end of the %s, expected %s",
                      first->kind == TOKEN_END ? "input" : "line", expected);
    if (first->kind == TOKEN_BLANK || first == end)
        return refuse(fault, first->place, "found a separator, expected %s", expected);
    if (first->kind == TOKEN_SIGNS && is_quote((uint8_t)first->text[0]))
        return refuse(fault, first->place, "this string has no closing quote");
    return refuse(
        fault, first->place, "found %s, expected %s%s", echo(spell(first, end).text).text, expected,
        is_expression(first, end) ? "; expressions are not evaluated, so write the board out" : "");
}

#include "code.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *pass_blanks_and_comments(const char *at, bool is_script)
{
    for (;;) {
        at += strspn(at, " \t\r\n\f\v");
        if (starts_with(at, "//") || (is_script && *at == '#'))
            at += strcspn(at, "\r\n");
        else if (starts_with(at, "/*") && strstr(at + 2, "*/") != NULL)
            at = strstr(at + 2, "*/") + 2;
        else
            return at;
    }
}

static bool is_in_name(char c)
{
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c >= 0x80;
}

static struct lexeme read_lexeme(const char *at)
{
    struct lexeme lexeme = {*at != '\0' ? LEXEME_SIGN : LEXEME_END, at, *at != '\0', -1};
    const char *end = at + 1;
    const char quotes[] = {*at, *at, *at, '\0'};
    bool is_quoted = *at == '"' || *at == '\'';
    if (is_quoted && starts_with(at, quotes) && strstr(at + 3, quotes) != NULL)
        return (struct lexeme){LEXEME_QUOTED, at, (size_t)(strstr(at + 3, quotes) + 3 - at), -1};
    if (is_quoted) {
        while (*end != *at && *end != '\n' && *end != '\0')
            end += *end == '\\' && end[1] != '\0' ? 2 : 1;
        return (struct lexeme){LEXEME_QUOTED, at, (size_t)(end - at) + (*end == *at), -1};
    }
    if (!is_in_name(*at))
        return lexeme;
    bool is_number = isdigit((unsigned char)*at);
    while (is_in_name(*end) || (is_number && *end == '.'))
        end++;
    size_t length = (size_t)(end - at);
    bool is_whole = strspn(at, "0123456789") == length && length < 9;
    return (struct lexeme){is_number ? LEXEME_NUMBER : LEXEME_NAME, at, length,
                           is_whole ? strtol(at, NULL, 10) : -1};
}

struct code code_read(const char *source, bool is_script)
{
    struct strbuf list = {0};
    const struct lexeme end = {LEXEME_END, source, 0, -1};
    for (size_t i = 0; i < CODE_MARGIN; i++)
        put_bytes(&list, &end, sizeof end);
    for (struct lexeme lexeme;
         (lexeme = read_lexeme(pass_blanks_and_comments(source, is_script))).kind != LEXEME_END;
         source = lexeme.text + lexeme.length)
        put_bytes(&list, &lexeme, sizeof lexeme);
    for (size_t i = 0; i < CODE_MARGIN; i++)
        put_bytes(&list, &end, sizeof end);
    struct lexeme *all = (void *)list.text;
    return (struct code){all + CODE_MARGIN, all + list.length / sizeof end - CODE_MARGIN};
}

void code_free(struct code code)
{
    free(code.first - CODE_MARGIN);
}

bool lexeme_is(const struct lexeme *lexeme, const char *texts)
{
    for (size_t length = 0; *texts != '\0'; texts += length + (texts[length] == ' ')) {
        length = strcspn(texts, " ");
        if (length == lexeme->length && memcmp(texts, lexeme->text, length) == 0)
            return true;
    }
    return false;
}

bool are_same(const struct lexeme *a, const struct lexeme *b)
{
    return a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
}

bool code_has(struct code code, const char *texts)
{
    while (code.first < code.end && !lexeme_is(code.first, texts))
        code.first++;
    return code.first < code.end;
}

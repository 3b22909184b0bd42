#include "lex/lexer.h"

#include "lex/atoms.h"
#include "lex/markup.h"
#include "support/utf8.h"

enum { TAB_WIDTH = 8 };

void lexer_seek(struct lexer *lexer, struct position position)
{
    lexer->text = lexer->input;
    lexer->previous = position.previous;
    lexer->literal = position.literal;
    lexer->input->retouches = position.retouches;
    if (lexer->first_markup.offset >= position.mark.offset)
        lexer->first_markup.line = 0;
    text_seek(lexer->input, position.mark);
}

/* As "[2, 4, 1, 3]", "2 4 1 3", "1Q/Q1" and "Q .\n. Q" may. A cell or a row does not. */
static bool may_hold_board(const struct token *string, const struct vector *store)
{
    enum { SHORTEST = 5 };
    bool has_number = false;
    bool has_gap = false;
    for (struct spelling at = spelling_of(string, store);
         string->length >= SHORTEST && spelling_next(&at);) {
        has_number |= at.character >= '2' && at.character <= '9';
        has_gap |= is_one_of(at.character, " ,;/");
        if (is_opener(at.character) || (has_number && has_gap) ||
            (at.character == '\n' && at.left > 0))
            return true;
    }
    return false;
}

static void set_text(struct token *token, enum token_kind kind, uint32_t c)
{
    token->kind = (uint8_t)kind;
    memset(token->text, 0, sizeof token->text);
    token->text[0] = (char)c;
    token->length = 1;
}

static void open_string(struct lexer *lexer, struct token *token)
{
    struct context *context = lexer->input->context;
    uint8_t *bytes = vector_room(&context->memory, &lexer->string_bytes,
                                 token->length + UTF8_MAX + SCAN_PADDING + 1, 1);
    if (bytes == NULL)
        return;
    size_t length = 0;
    for (struct spelling at = spelling_of(token, &lexer->store); spelling_next(&at);)
        for (int64_t i = 0; i < at.count; i++)
            length += encode_character(at.character, bytes + length);
    memset(bytes + length, 0, SCAN_PADDING + 1);
    text_init_in_place(&lexer->string, bytes, length, context);
    lexer->text = &lexer->string;
    lexer->string_place = token->place;
    lexer->string_mark = token->from.mark;
    lexer->store.count = token->stored > 0 ? token->stored - 1 : lexer->store.count;
    token->stored = 0;
    set_text(token, TOKEN_OPEN, '"');
}

static bool takes_markup(struct lexer *lexer, struct token *token, bool starts_line)
{
    struct text *text = lexer->text;
    struct position position = lexer_position(lexer);
    struct mark start = position.mark;
    bool is_pythons = *text->at == '#' || (lexer->literal.depth > 0 && *text->at == '\\' &&
                                           is_one_of(text_byte_ahead(text, 1), "\r\n"));
    if (starts_line) {
        if (!skip_bytes(text, prefix_length(&lexer->prefix, text)))
            return false;
    } else if (!position.is_in_string &&
               at_comment_in_literal(text, lexer->literal, token->is_apart))
        skip_comment(text);
    else if (!skip_markup(text, lexer->previous, token->is_apart))
        return false;
    lexer->input->retouches = position.retouches + !is_pythons;
    token->follows_markup = true;
    if (lexer->first_markup.line == 0)
        lexer->first_markup = start;
    return true;
}

static bool is_ampersand_named(const nq_options *options)
{
    return (options->queen != NULL && *options->queen == '&') ||
           (options->empty != NULL && *options->empty == '&');
}

/* The separator that this character is, or 0. LaTeX's & is one if it is alike on both sides,
 * and not one of the cells in &Q&&&. */
static inline uint8_t separator_at(struct text *text, const struct token *token, uint32_t c)
{
    uint8_t next =
        c == '&' && !is_ampersand_named(&text->context->options) ? text_byte_ahead(text, 1) : 0;
    if (next != 0 &&
        (token->is_apart ? next == ' '
                         : next > ' ' && !is_closer(next) && next != '&' && text->at[-1] != '&'))
        return '&';
    return is_wide_comma(c) ? ',' : is_separator(c) ? (uint8_t)c : 0;
}

/* Passes what stands between tokens, and returns the next character. */
static inline uint32_t pass_gap(struct lexer *lexer, struct token *token)
{
    struct text *text = lexer->text;
    /* Peeking passes what is invisible, such as a colour or the LF of CR LF. */
    if (lexer->previous == '\n' && !ends_line(text_peek(text)))
        takes_markup(lexer, token, true);
    /* Most gaps are a blank, or a comma and a blank, before a number or a word. */
    const uint8_t *blank = text->at + (*text->at == ',');
    if (*blank == ' ' &&
        (is_digit(blank[1]) || (is_ascii_letter(blank[1]) && lexer->previous != '\n'))) {
        token->separator = blank > text->at ? ',' : 0;
        token->gap = 1;
        token->is_apart = true;
        text->at = blank + 1;
        return *text->at;
    }
    for (unsigned gap = 0;; token->is_apart = true) {
        uint32_t c = text_peek(text);
        if (is_space(c) || (c == '\n' && lexer->joins_lines)) {
            gap += gap > UINT8_MAX - TAB_WIDTH ? 0 : c == '\t' ? TAB_WIDTH : 1;
            token->tabs += c == '\t';
            text_advance(text);
        } else if (token->separator == 0 && separator_at(text, token, c) != 0) {
            token->separator = separator_at(text, token, c);
            text->retouches += c != ',';
            gap = 0;
            text_advance(text);
        } else if (!may_start_markup(c) || !takes_markup(lexer, token, false)) {
            token->gap = (uint8_t)gap;
            return c;
        }
    }
}

/* Returns what struct position calls `previous`. */
static inline uint32_t read_token(struct lexer *lexer, struct token *token, uint32_t c)
{
    struct text *text = lexer->text;
    bool follows_word = !token->is_apart && is_one_of(lexer->previous, "aw");
    bool may_have_sign = token->is_apart || !(follows_word || is_closer(lexer->previous));
    if (is_digit(c) || (may_have_sign && at_signed_number(text))) {
        read_number(text, &lexer->store, token);
    } else if (is_letter(c)) {
        read_word(text, &lexer->store, token);
    } else if (c == '\n' || is_opener(c) || is_closer(c)) {
        text_advance(text);
        set_text(token, c == '\n' ? TOKEN_NEWLINE : is_opener(c) ? TOKEN_OPEN : TOKEN_CLOSE, c);
        return c;
    } else if (separator_at(text, token, c) != 0) {
        token->kind = TOKEN_BLANK;
        return token->gap > 0 ? ' ' : c;
    } else if (c == '\\' && match_ahead(text, "\\\\") > 0) {
        text->at += 2;
        text->retouches++;
        set_text(token, TOKEN_NEWLINE, '\n');
        return '\n';
    } else if (c == TEXT_END) {
        if (text != lexer->input)
            set_text(token, TOKEN_CLOSE, '"');
        lexer->text = lexer->input;
        return ')';
    } else if (is_quote(c) && !follows_word && read_string(text, &lexer->store, token)) {
        if (text == lexer->input && may_hold_board(token, &lexer->store))
            open_string(lexer, token);
        return token->kind == TOKEN_OPEN ? '\n' : ')';
    } else {
        c = read_signs(text, &lexer->store, token);
        return c < 0x80 ? c : '*';
    }
    return token->is_prose ? 'w' : 'a';
}

void lexer_next(struct lexer *lexer, struct token *token)
{
    struct text *text = lexer->text;
    *token = (struct token){.from = lexer_position(lexer),
                            .is_apart = is_one_of(lexer->previous, "\n ")};
    uint32_t c = pass_gap(lexer, token);
    token->place = text_place(text);
    token->offset = text_offset(text);
    if (token->from.is_in_string) {
        token->place = lexer->string_place;
        token->place.column += 1 + token->offset;
        token->offset = lexer->string_mark.offset;
    }
    lexer->previous = (uint8_t)read_token(lexer, token, c);
    token->is_retouched = lexer->input->retouches != token->from.retouches;
    if (!token->from.is_in_string)
        lexer->literal = literal_after(lexer->literal, token);
    if (failed(text->context))
        *token =
            (struct token){.from = token->from, .place = token->place, .offset = token->offset};
}

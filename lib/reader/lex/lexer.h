/* The one lexer: text to tokens. It knows nothing of notations. */
#ifndef NQ_LEX_LEXER_H
#define NQ_LEX_LEXER_H

#include "lex/prefix.h"
#include "lex/spelling.h"

struct lexer {
    struct text *text; /* the input, or `string` */
    struct text *input;
    uint8_t previous; /* as in struct position */
    struct literal literal;
    struct prefix prefix;
    struct vector store;      /* long texts */
    bool joins_lines;         /* line ends count as blanks */
    struct mark first_markup; /* its line is 0 if there has been none */

    /* A string that may hold a board, such as "[2, 4, 1, 3]", is lexed in turn. */
    struct text string;
    struct vector string_bytes;
    struct place string_place;
    struct mark string_mark;
};

void lexer_next(struct lexer *lexer, struct token *token);

static inline struct position lexer_position(const struct lexer *lexer)
{
    bool is_in_string = lexer->text != lexer->input;
    return (struct position){is_in_string ? lexer->string_mark : text_mark(lexer->input),
                             lexer->previous, is_in_string, lexer->literal,
                             lexer->input->retouches};
}

/* The position is not in a string, and its text is still buffered. */
void lexer_seek(struct lexer *lexer, struct position position);

#endif

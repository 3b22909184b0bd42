#include "classify/lines.h"

void lines_note_talk(struct lines *lines, const struct context *context, struct place place)
{
    if (has_flag(context, NQ_NO_TALK) && lines->first_talk.line == 0)
        lines->first_talk = place;
}

static void count_line(struct lines *lines, struct block *block)
{
    struct context *context = block->context;
    const struct text *text = block->lexer.input;
    lines->skipped++;
    if (context->options.on_talk == NULL)
        return;
    const uint8_t *bytes = text_bytes_at(text, lines->start.offset);
    skipped_note(&context->skipped, &context->memory, lines->skipped, lines->start.line,
                 lines->rule);
    if (bytes != NULL) {
        bytes += *bytes == '\n';
        skipped_add_text(&context->skipped, bytes, (size_t)(text->end - bytes));
    }
}

static void end_line(struct lines *lines)
{
    lines->start.line = 0;
    lines->rule = NULL;
    lines->has_board = false;
}

void lines_skip(struct lines *lines, const struct piece *piece, const struct token *end,
                const char *rule, struct block *block)
{
    for (const struct token *token = piece->first; token < end; token++) {
        lines->start = lines->start.line == 0 ? token->from.mark : lines->start;
        if (!is_line_end(token) && !piece->is_listed)
            lines->rule = rule;
        else if (token->follows_markup && lines->rule == NULL)
            lines->rule = "markup";
        if (token->kind != TOKEN_NEWLINE && token->kind != TOKEN_END)
            continue;
        if (lines->rule != NULL && !lines->has_board)
            count_line(lines, block);
        end_line(lines);
    }
}

void lines_pass(struct lines *lines, const struct piece *piece, struct block *block)
{
    const struct context *context = block->context;
    lines->has_find = !piece->ends_line && (lines->has_find || piece->find.confidence == SURE);
    if (piece->ends_line)
        end_line(lines);
    if (!has_flag(context, NQ_NO_TALK) || (piece->end == piece->first && !piece->ends_input))
        return;
    struct mark markup = block->lexer.first_markup;
    const struct token *last = piece->ends_input ? piece->first : piece->end - 1;
    if (markup.line > 0 && markup.offset <= last->offset)
        lines_note_talk(lines, context, mark_place(markup));
    /* Outside a literal, separators, odd blanks and := are no part of the exercise's form either. */
    last = piece->find.confidence == SURE ? piece->find.first : last;
    for (const struct token *token = piece->first; has_flag(context, NQ_STRICT) && token <= last;
         token++)
        if (token->is_retouched || is_sign(token, ":=") ||
            (token->separator != 0 && !piece->is_listed))
            lines_note_talk(lines, context, mark_place(token->from.mark));
}

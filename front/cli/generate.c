/* nqcheck generate: boards to test with. */
#include "output.h"
#include "style.h"

#include <stdlib.h>

struct generation {
    struct writer writer;
    bool parts_boards; /* by a blank line */
    uint64_t rows, boards;
    bool shows_progress;
};

static void pass_on(struct strbuf *text)
{
    if (text->length > 0)
        fwrite(text->text, 1, text->length, stdout);
    text->length = 0;
}

static int write_rows(void *context, size_t first_row, const uint32_t *columns, size_t count)
{
    enum { ROWS_PER_UPDATE = 256, BATCH = 1 << 12 };
    struct generation *generation = context;
    struct writer *writer = &generation->writer;
    if (first_row == 0 && generation->boards++ > 0 && generation->parts_boards)
        put_byte(writer->out, '\n');
    if (first_row == 0)
        write_start(writer);
    for (size_t i = 0; i < count && !ferror(stdout); i++) {
        write_row(writer, first_row + i, &columns[i], 1);
        if (writer->out->length >= BATCH)
            pass_on(writer->out);
        if (++generation->rows % ROWS_PER_UPDATE == 0 && generation->shows_progress)
            progress_show(generation->boards > 1 ? generation->boards : generation->rows,
                          generation->boards > 1 ? "boards written" : "rows written");
    }
    if (first_row + count == writer->n)
        put(writer->out, writer->form.end);
    /* Someone may be watching a slow search. */
    if (!generation->shows_progress)
        pass_on(writer->out);
    return ferror(stdout);
}

static bool parse_size(const struct arguments *arguments, uint64_t *n)
{
    if (arguments->operand_count != 1)
        return usage_error(arguments, "generate takes one size, N", NULL, "");
    if (!parse_count(arguments->operands[0], n))
        return usage_error(arguments, "N must be a whole number, not ", arguments->operands[0], "");
    if (has(arguments, OPTION_ALL) && has(arguments, OPTION_SEED))
        return usage_error(arguments, "--all and --seed exclude each other", NULL, "");
    return *n > 0 || arguments->choices[OPTION_TO] == STYLE_PYTHON ||
           usage_error(arguments, "a board of size 0 can be written only --to python", NULL, "");
}

int run_generate(struct arguments *arguments)
{
    uint64_t n = 0;
    if (!parse_size(arguments, &n))
        return EXIT_TROUBLE;
    enum style style = arguments->choices[OPTION_TO];
    struct strbuf text;
    struct generation generation = {
        .writer = {strbuf_open(&text), form_of(style, (size_t)n), (size_t)n, 0},
        .parts_boards = style == STYLE_GRID,
        .shows_progress = !os_is_terminal(stdout)};
    nq_method method = has(arguments, OPTION_ALL)    ? NQ_GENERATE_ALL
                       : has(arguments, OPTION_SEED) ? NQ_GENERATE_RANDOM
                                                     : NQ_GENERATE_ONE;
    nq_error error = NQ_ERROR_INIT;
    nq_status status = nq_generate(n > INT64_MAX ? INT64_MAX : (int64_t)n, method, arguments->seed,
                                   write_rows, &generation, &arguments->reading, &error);
    pass_on(&text);
    free(text.text);
    if (status == NQ_OK)
        return EXIT_CORRECT;
    complain("nqcheck", &error);
    return status == NQ_NO_SOLUTION ? EXIT_INCORRECT : EXIT_TROUBLE;
}

/* Boards that the caller holds in memory. */
#include "board/verdict.h"
#include "shape/cells.h"
#include "shape/columns.h"
#include "support/sized.h"

static nq_status conclude(struct board *board, struct context *context, nq_result *result,
                          nq_error *error)
{
    board->result.board = 1;
    if (!failed(context) && board_judge(board, context))
        sized_copy(result, result->struct_size, &board->result, sizeof *result);
    else
        result->valid = 0;
    board_free(board, &context->memory);
    return failure_report(&context->failure, error);
}

static bool begin(struct context *context, const nq_options *options, const void *array, size_t n)
{
    if (!context_init(context, options))
        return false;
    if (array == NULL && n > 0)
        return fail(&context->failure, NQ_BAD_ARGUMENT, NOWHERE, "the board is NULL");
    return n <= (uint64_t)NQ_MAX_N || refuse_size(context, NOWHERE);
}

static bool add_string(struct cells *cells, struct row *row, const char *string, size_t count,
                       struct place place)
{
    struct context *context = cells->context;
    if (string == NULL || strlen(string) >= SYMBOL_SIZE ||
        (has_flag(context, NQ_STRICT) && strcmp(string, "_") != 0 && strcmp(string, "q") != 0))
        return refuse(context, place, "found %s, expected a cell such as \"_\" or \"q\"",
                      string == NULL ? "NULL" : echo(string).text);
    struct symbol symbol = symbol_from_text(string);
    row_add(row, &context->memory, &symbol, (int64_t)count, place);
    return !failed(context);
}

nq_status nq_check_cells(const char *const *cells, size_t n, const nq_options *options,
                         nq_result *result, nq_error *error)
{
    if (!result_is_usable(result, error))
        return NQ_BAD_ARGUMENT;
    struct context context;
    struct board board = {0};
    struct cells shape = {.context = &context};
    struct row row = {0};
    bool is_sound = begin(&context, options, cells, n);
    cells_begin(&shape, &board, &context.failure, (struct place){1, 1});
    board.result.terms = NQ_TERMS_LIST;
    for (size_t r = 0; r < n && is_sound; r++, cells += n) {
        row_begin(&row, (struct place){r + 1, 1});
        for (size_t c = 0, end = 0; c < n && is_sound; c = end) {
            while (end < n && cells[end] == cells[c])
                end++;
            is_sound = add_string(&shape, &row, cells[c], end - c, (struct place){r + 1, c + 1});
        }
        is_sound = is_sound && cells_add_row(&shape, &row);
    }
    if (is_sound)
        cells_finish(&shape, 0, NOWHERE);
    vector_free(&context.memory, &row.runs);
    vector_free(&context.memory, &shape.waiting);
    return conclude(&board, &context, result, error);
}

nq_status nq_check_columns(const int64_t *columns, size_t n, const nq_options *options,
                           nq_result *result, nq_error *error)
{
    if (!result_is_usable(result, error))
        return NQ_BAD_ARGUMENT;
    struct context context;
    struct board board = {0};
    bool is_sound = begin(&context, options, columns, n);
    board_begin(&board, NQ_FORMAT_COLUMNS, (struct place){1, 1});
    for (size_t row = 0; row < n && is_sound; row++) {
        int64_t number = columns[row] > HUGE_NUMBER ? HUGE_NUMBER : columns[row];
        is_sound = columns_add(&board, &context, number < -HUGE_NUMBER ? -HUGE_NUMBER : number);
    }
    if (is_sound)
        columns_finish(&board, &context);
    return conclude(&board, &context, result, error);
}

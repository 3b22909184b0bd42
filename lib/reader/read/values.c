#include "read/values.h"

#include "board/verdict.h"
#include "support/sized.h"

bool values_begin(struct values *values, nq_format format, const nq_options *options)
{
    struct context *context = &values->context;
    struct place start = {1, 1};
    context_init(context, options);
    values->board = (struct board){0};
    values->row.runs = values->cells.waiting = (struct vector){0};
    if (format == NQ_FORMAT_CELLS) {
        values->cells = (struct cells){.context = context};
        cells_begin(&values->cells, &values->board, &context->failure, start);
        row_begin(&values->row, (struct place){1, 0});
        values->board.result.terms = NQ_TERMS_LIST;
    } else if (format == NQ_FORMAT_PAIRS) {
        values->pairs = (struct pairs){.announced = context->options.size};
        pairs_begin(&values->board, format, start);
    } else {
        board_begin(&values->board, format, start);
    }
    return !failed(context);
}

void values_free(struct values *values)
{
    struct memory *memory = &values->context.memory;
    vector_free(memory, &values->row.runs);
    vector_free(memory, &values->cells.waiting);
    board_free(&values->board, memory);
}

bool values_add_cells(struct values *values, const char *symbol, int64_t count)
{
    struct context *context = &values->context;
    struct place place = {values->row.place.line, (uint64_t)values->row.width + 1};
    if (symbol == NULL || strlen(symbol) >= SYMBOL_SIZE ||
        (has_flag(context, NQ_STRICT) && strcmp(symbol, "_") != 0 && strcmp(symbol, "q") != 0))
        return refuse(&context->failure, place, "found %s, expected a cell such as \"_\" or \"q\"",
                      symbol == NULL ? "NULL" : echo(symbol).text);
    struct symbol known = symbol_from_text(symbol);
    row_add(&values->row, &context->memory, &known, count, place);
    return !failed(context);
}

bool values_end_row(struct values *values)
{
    struct row *row = &values->row;
    if (row->width == 0)
        return refuse(&values->context.failure, row->place, "found an empty row, expected cells");
    bool is_added = cells_add_row(&values->cells, row);
    row_begin(row, (struct place){row->place.line + 1, 0});
    return is_added;
}

static int64_t clamped(int64_t number)
{
    return number > HUGE_NUMBER ? HUGE_NUMBER : number < -HUGE_NUMBER ? -HUGE_NUMBER : number;
}

bool values_add_column(struct values *values, int64_t column)
{
    return columns_add(&values->board, &values->context, clamped(column));
}

bool values_add_pair(struct values *values, int64_t row, int64_t column)
{
    values->pairs.count++;
    values->pairs.has_row_zero |= row == 0;
    return column == EMPTY_ROW ||
           board_add(&values->board, &values->context.memory, clamped(row), clamped(column));
}

static bool finish(struct values *values)
{
    struct context *context = &values->context;
    struct board *board = &values->board;
    if (board->result.format == NQ_FORMAT_CELLS)
        return cells_finish(&values->cells, 0, NOWHERE);
    return board->result.format == NQ_FORMAT_PAIRS
               ? pairs_finish(board, context, values->pairs, &context->failure)
               : columns_finish(board, context);
}

nq_status values_judge(struct values *values, nq_result *result, nq_error *error)
{
    struct context *context = &values->context;
    values->board.result.board = 1;
    if (!failed(context) && finish(values) && board_judge(&values->board, context))
        sized_copy(result, result->struct_size, &values->board.result, sizeof *result);
    else
        withdraw_verdict(result);
    return failure_report(&context->failure, error);
}

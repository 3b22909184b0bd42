/* Boards that the caller holds in arrays. */
#include "read/values.h"

static bool begin(struct values *values, nq_format format, const nq_options *options,
                  const void *array, size_t n)
{
    if (!values_begin(values, format, options))
        return false;
    if (array == NULL && n > 0)
        return fail(&values->context.failure, NQ_BAD_ARGUMENT, NOWHERE, "the board is NULL");
    return n <= (uint64_t)NQ_MAX_N || refuse_size(&values->context, NOWHERE);
}

static nq_status conclude(struct values *values, nq_result *result, nq_error *error)
{
    nq_status status = values_judge(values, result, error);
    values_free(values);
    /* A fault of a whole row is put at its first cell. */
    if (error != NULL && error->struct_size >= sizeof *error && error->line > 0 &&
        error->column == 0)
        error->column = 1;
    return status;
}

nq_status nq_check_cells(const char *const *cells, size_t n, const nq_options *options,
                         nq_result *result, nq_error *error)
{
    if (!result_is_usable(result, error))
        return NQ_BAD_ARGUMENT;
    struct values values;
    bool is_sound = begin(&values, NQ_FORMAT_CELLS, options, cells, n);
    for (size_t r = 0; r < n && is_sound; r++, cells += n) {
        for (size_t c = 0, end = 0; c < n && is_sound; c = end) {
            while (end < n && cells[end] == cells[c])
                end++;
            is_sound = values_add_cells(&values, cells[c], (int64_t)(end - c));
        }
        is_sound = is_sound && values_end_row(&values);
    }
    return conclude(&values, result, error);
}

nq_status nq_check_columns(const int64_t *columns, size_t n, const nq_options *options,
                           nq_result *result, nq_error *error)
{
    if (!result_is_usable(result, error))
        return NQ_BAD_ARGUMENT;
    struct values values;
    bool is_sound = begin(&values, NQ_FORMAT_COLUMNS, options, columns, n);
    for (size_t row = 0; row < n && is_sound; row++)
        is_sound = values_add_column(&values, columns[row]);
    return conclude(&values, result, error);
}

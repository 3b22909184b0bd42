/* nqcheck.check itself. A Python function's call alone would cost more than checking a list of
 * columns, so that case is done here, and any other is passed on. */
#include "native.h"

static bool is_plain_number(PyObject *item, int64_t *number)
{
    int overflow = 0;
    if (!PyLong_CheckExact(item))
        return item == Py_None;
    *number = PyLong_AsLongLongAndOverflow(item, &overflow);
    return overflow == 0;
}

static bool take_keywords(PyObject *keywords, nq_options *options)
{
    PyObject *name = NULL;
    PyObject *value = NULL;
    for (Py_ssize_t at = 0; keywords != NULL && PyDict_Next(keywords, &at, &name, &value);) {
        int64_t *number = PyUnicode_CompareWithASCIIString(name, "base") == 0   ? &options->base
                          : PyUnicode_CompareWithASCIIString(name, "size") == 0 ? &options->size
                                                                                : NULL;
        if (number != NULL
                ? !is_plain_number(value, number) || (value != Py_None && *number < 0)
                : PyUnicode_CompareWithASCIIString(name, "partial") != 0 || !PyBool_Check(value))
            return false;
        options->flags |= value == Py_True ? NQ_PARTIAL : 0;
    }
    return true;
}

/* No Python code runs meanwhile, so the list cannot change. */
static bool add_columns(struct values *values, PyObject *board)
{
    bool is_list = PyList_CheckExact(board);
    Py_ssize_t n = is_list ? PyList_Size(board) : PyTuple_Size(board);
    for (Py_ssize_t i = 0; i < n; i++) {
        int64_t column = EMPTY_ROW;
        if (!is_plain_number((is_list ? PyList_GetItem : PyTuple_GetItem)(board, i), &column) ||
            !values_add_column(values, column))
            return false;
    }
    /* Of another length, or of just 0s and 1s, it may be a whole grid in one list. */
    int64_t size = values->context.options.size;
    return n > 0 && (size == NQ_UNSET ? count_ones(&values->board) < 4 : size == n);
}

PyObject *quick_check(PyObject *Py_UNUSED(module), PyObject *arguments, PyObject *keywords)
{
    nq_options options = NQ_OPTIONS_INIT;
    PyObject *board = PyTuple_Size(arguments) == 1 ? PyTuple_GetItem(arguments, 0) : Py_None;
    if ((PyList_CheckExact(board) || PyTuple_CheckExact(board)) &&
        take_keywords(keywords, &options)) {
        struct values values;
        nq_result result = NQ_RESULT_INIT;
        bool is_judged = values_begin(&values, NQ_FORMAT_COLUMNS, &options) &&
                         add_columns(&values, board) &&
                         values_judge(&values, &result, NULL) == NQ_OK;
        PyObject *verdict =
            is_judged ? result_new(queens_of_values(&values), &result, &options, false) : NULL;
        values_free(&values);
        if (is_judged)
            return verdict;
    }
    return PyObject_Call(full_check, arguments, keywords);
}

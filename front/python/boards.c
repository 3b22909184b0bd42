/* Hands a Python list to the library: rows of cells, columns, or pairs. */
#include "native.h"

/* As the text that it is, or else as its repr(). */
static bool refuse_item(struct values *values, struct place place, PyObject *item,
                        const char *expected)
{
    PyErr_Clear();
    PyObject *text = PyUnicode_Check(item) ? PyObject_Str(item) : PyObject_Repr(item);
    PyObject *bytes =
        text != NULL ? PyUnicode_AsEncodedString(text, "utf-8", "backslashreplace") : NULL;
    PyErr_Clear();
    refuse(&values->context.failure, place, "found %s, expected %s",
           bytes != NULL ? echo(PyBytes_AsString(bytes)).text : "an object", expected);
    Py_DecRef(bytes);
    Py_DecRef(text);
    return false;
}

/* Returns a new reference to the Python value of one of NumPy's scalars, or to any other item. */
static PyObject *plain(PyObject *item)
{
    Py_INCREF(item);
    if (PyLong_CheckExact(item) || PyUnicode_CheckExact(item) || PyFloat_CheckExact(item) ||
        !PyObject_HasAttrString(item, "dtype"))
        return item;
    PyObject *value = PyObject_CallMethod(item, "item", NULL);
    Py_DECREF(item);
    return value;
}

/* A number past 64 bits is clamped, and so never wraps onto the board. */
static bool whole_number(PyObject *item, int64_t *number)
{
    int overflow = 0;
    bool is_index = PyIndex_Check(item);
    PyObject *whole = is_index ? PyNumber_Index(item) : PyNumber_Long(item);
    bool is_whole =
        whole != NULL && (is_index || PyObject_RichCompareBool(item, whole, Py_EQ) == 1);
    *number = is_whole ? PyLong_AsLongLongAndOverflow(whole, &overflow) : 0;
    *number = overflow != 0 ? overflow * INT64_MAX : *number;
    Py_DecRef(whole);
    return is_whole;
}

static bool read_number(struct values *values, struct place place, PyObject *item, int64_t *number)
{
    *number = EMPTY_ROW;
    if (item == Py_None)
        return true;
    /* Its __index__() could take it out of the list. */
    Py_INCREF(item);
    PyObject *value = plain(item);
    bool is_read = (value != NULL && !PyBool_Check(value) && whole_number(value, number)) ||
                   refuse_item(values, place, item, "a whole number");
    Py_DecRef(value);
    Py_DECREF(item);
    return is_read;
}

static void add_columns(struct values *values, PyObject *list)
{
    int64_t column = 0;
    for (Py_ssize_t i = 0; i < PyList_Size(list); i++)
        if (!read_number(values, (struct place){(uint64_t)i + 1, 0}, PyList_GetItem(list, i),
                         &column) ||
            !values_add_column(values, column))
            return;
}

static bool add_pair(struct values *values, uint64_t ordinal, PyObject *pair)
{
    int64_t numbers[2] = {0, 0};
    if (PyList_Size(pair) != 2)
        return refuse(&values->context.failure,
                      ((struct place){ordinal, PyList_Size(pair) > 2 ? 3 : 0}),
                      "expected just a row and a column");
    for (Py_ssize_t i = 0; i < 2; i++) {
        PyObject *item = PyList_GetItem(pair, i);
        struct place place = {ordinal, (uint64_t)i + 1};
        if (item == NULL || !read_number(values, place, item, &numbers[i]) ||
            (item == Py_None && i == 0 && !refuse_item(values, place, item, "a row")))
            return false;
    }
    return values_add_pair(values, numbers[0], numbers[1]);
}

/* Returns a new reference to the cell's text as bytes, or NULL if it is no cell. */
static PyObject *symbol_of(PyObject *cell)
{
    int64_t number = 0;
    if (PyUnicode_Check(cell))
        return PyUnicode_AsUTF8String(cell);
    if (cell == Py_None || PyBool_Check(cell))
        return PyBytes_FromString(cell == Py_None ? "None" : cell == Py_True ? "True" : "False");
    if (PyBytes_Check(cell))
        return PyBytes_FromObject(cell);
    if (PyFloat_Check(cell) && __builtin_isnan(PyFloat_AsDouble(cell)))
        return PyBytes_FromString("nan");
    char digits[24];
    if (!whole_number(cell, &number))
        return NULL;
    snprintf(digits, sizeof digits, "%lld", (long long)number);
    return PyBytes_FromString(digits);
}

static bool add_run(struct values *values, struct place place, PyObject *cell, int64_t count)
{
    PyObject *value = plain(cell);
    PyObject *symbol = value != NULL ? symbol_of(value) : NULL;
    bool is_text =
        symbol != NULL && strlen(PyBytes_AsString(symbol)) == (size_t)PyBytes_Size(symbol);
    bool is_added = is_text ? values_add_cells(values, PyBytes_AsString(symbol), count)
                            : refuse_item(values, place, cell, "a cell such as \"_\" or \"q\"");
    Py_DecRef(symbol);
    Py_DecRef(value);
    return is_added;
}

/* Comparing may run Python code, which could change the row. */
static bool is_copy(PyObject *cell, PyObject *other)
{
    if (other == NULL || Py_TYPE(other) != Py_TYPE(cell)) {
        PyErr_Clear();
        return false;
    }
    Py_INCREF(other);
    int is_equal = PyObject_RichCompareBool(cell, other, Py_EQ);
    Py_DECREF(other);
    if (is_equal < 0)
        PyErr_Clear();
    return is_equal == 1;
}

/* A run of equal cells is looked at once. They are nearly always one object. */
static bool add_row(struct values *values, uint64_t ordinal, PyObject *row)
{
    bool is_added = true;
    for (Py_ssize_t start = 0, end = 0, size = 0; is_added && start < (size = PyList_Size(row));
         start = end) {
        PyObject *cell = PyList_GetItem(row, start);
        Py_INCREF(cell);
        for (end = start + 1; end < size; end++) {
            PyObject *next = PyList_GetItem(row, end);
            if (next != cell && !is_copy(cell, next))
                break;
        }
        is_added = add_run(values, (struct place){ordinal, (uint64_t)start + 1}, cell, end - start);
        Py_DECREF(cell);
    }
    return is_added && values_end_row(values);
}

static void add_lists(struct values *values, PyObject *list, nq_format format)
{
    bool is_added = true;
    for (Py_ssize_t i = 0; is_added && i < PyList_Size(list); i++) {
        PyObject *item = PyList_GetItem(list, i);
        uint64_t ordinal = (uint64_t)i + 1;
        Py_INCREF(item);
        is_added = PyList_Check(item)
                       ? (format == NQ_FORMAT_PAIRS ? add_pair : add_row)(values, ordinal, item)
                       : refuse_item(values, (struct place){ordinal, 0}, item,
                                     format == NQ_FORMAT_PAIRS ? "a pair" : "a row of cells");
        Py_DECREF(item);
    }
}

nq_status judge_list(PyObject *list, nq_format format, const nq_options *options,
                     struct values *values, nq_result *result, nq_error *error)
{
    if (values_begin(values, format, options) && format == NQ_FORMAT_COLUMNS)
        add_columns(values, list);
    else if (!failed(&values->context))
        add_lists(values, list, format);
    if (PyErr_Occurred())
        fail(&values->context.failure, NQ_READ_FAILED, NOWHERE, "%s", "the board changed");
    return values_judge(values, result, error);
}

static size_t fetch(const void *from, size_t first, nq_square *queens, size_t capacity)
{
    return board_copy_squares(from, first, queens, capacity);
}

struct queens queens_of_values(const struct values *values)
{
    return (struct queens){fetch, &values->board};
}

/* A result's picture as plain Python values, for pickle and copy. Users store pickles, so a later
 * release must go on reading this layout. It starts with a version. */
#include "native.h"

/* Version 1 had a flag where 2 has these bits, so it reads alike. */
enum { STATE_VERSION = 2, FROM_TEXT = 1, PROVED = 2 };

static PyObject *list_of(const nq_square *squares, size_t count)
{
    PyObject *list = PyList_New((Py_ssize_t)count);
    for (size_t i = 0; list != NULL && i < count; i++) {
        PyObject *pair =
            Py_BuildValue("(LL)", (long long)squares[i].row, (long long)squares[i].column);
        if (pair == NULL || PyList_SetItem(list, (Py_ssize_t)i, pair) != 0)
            Py_CLEAR(list);
    }
    return list;
}

PyObject *result_get_state(PyObject *object, PyObject *Py_UNUSED(unused))
{
    const struct result *self = (struct result *)object;
    const struct picture *picture = &self->picture;
    const nq_result *r = &picture->result;
    return Py_BuildValue("(i(iiLLLLN)(KKKiiiiyyi)(LiiNNN))", STATE_VERSION, r->valid,
                         (int)r->reason, (long long)r->n, (long long)r->queens,
                         (long long)r->conflicts, (long long)r->empty_row,
                         list_of(r->squares, r->square_count), (unsigned long long)r->board,
                         (unsigned long long)r->line, (unsigned long long)r->skipped_lines,
                         (int)r->format, (int)r->terms, r->row_base, r->column_base, r->queen,
                         r->empty, (self->is_from_text ? FROM_TEXT : 0) | (r->proved ? PROVED : 0),
                         (long long)picture->wanted_size, picture->has_all, picture->is_cut,
                         list_of(&picture->last_kept, 1), list_of(picture->queens, picture->count),
                         list_of(picture->blocked, picture->blocked_count));
}

static bool fill(PyObject *list, nq_square *squares, size_t room, size_t *count)
{
    for (*count = 0; *count < room && (Py_ssize_t)*count < PyList_Size(list); ++*count) {
        long long row = 0;
        long long column = 0;
        if (!PyArg_Parse(PyList_GetItem(list, (Py_ssize_t)*count), "(LL)", &row, &column))
            return false;
        squares[*count] = (nq_square){row, column};
    }
    return true;
}

static bool fill_new(PyObject *list, nq_square **squares, size_t *count)
{
    size_t room = (size_t)PyList_Size(list);
    if ((*squares = calloc(room + 1, sizeof **squares)) == NULL)
        return PyErr_NoMemory() != NULL;
    return fill(list, *squares, room, count);
}

/* Raises, and returns false, if it is no such state. The picture is to be freed either way. */
static bool restore(PyObject *state, struct picture *picture, bool *is_from_text)
{
    nq_result *r = &picture->result;
    int version = 0, reason = 0, format = 0, terms = 0, origin = 0, has_all = 0, is_cut = 0;
    long long n = 0, queens = 0, conflicts = 0, empty_row = 0, wanted_size = 0;
    unsigned long long board = 0, line = 0, skipped_lines = 0;
    const char *queen = NULL, *empty = NULL;
    PyObject *squares = NULL, *last_kept = NULL, *drawn = NULL, *blocked = NULL;
    size_t one = 0;
    if (!PyArg_Parse(state, "(i(iiLLLLO!)(KKKiiiiyyi)(LiiO!O!O!))", &version, &r->valid, &reason,
                     &n, &queens, &conflicts, &empty_row, &PyList_Type, &squares, &board, &line,
                     &skipped_lines, &format, &terms, &r->row_base, &r->column_base, &queen, &empty,
                     &origin, &wanted_size, &has_all, &is_cut, &PyList_Type, &last_kept,
                     &PyList_Type, &drawn, &PyList_Type, &blocked))
        return false;
    if (version > STATE_VERSION || (unsigned)reason > NQ_REASON_BLOCKED ||
        (unsigned)format > NQ_FORMAT_ASP)
        return PyErr_Format(PyExc_ValueError, "this result is from a later nqcheck") != NULL;
    r->struct_size = sizeof *r;
    r->reason = (nq_reason)reason;
    r->n = n;
    r->queens = queens;
    r->conflicts = conflicts;
    r->empty_row = empty_row;
    r->board = board;
    r->line = line;
    r->skipped_lines = skipped_lines;
    r->format = (nq_format)format;
    r->terms = (nq_terms)terms;
    snprintf(r->queen, sizeof r->queen, "%s", queen);
    snprintf(r->empty, sizeof r->empty, "%s", empty);
    picture->wanted_size = wanted_size;
    picture->has_all = has_all;
    picture->is_cut = is_cut;
    r->proved = (origin & PROVED) != 0;
    *is_from_text = (origin & FROM_TEXT) != 0;
    return fill(squares, r->squares, 2, &r->square_count) &&
           fill(last_kept, &picture->last_kept, 1, &one) &&
           fill_new(drawn, &picture->queens, &picture->count) &&
           fill_new(blocked, &picture->blocked, &picture->blocked_count);
}

PyObject *result_set_state(PyObject *object, PyObject *state)
{
    struct result *self = (struct result *)object;
    struct picture picture = {0};
    if (!restore(state, &picture, &self->is_from_text)) {
        picture_free(&picture);
        return NULL;
    }
    picture_free(&self->picture);
    self->picture = picture;
    return Py_BuildValue("");
}

/* The base of nqcheck.Result: a verdict, and enough of its board to explain it if asked. */
#include "native.h"

#include "explain.h"
#include "json.h"
#include "svg.h"

PyObject *result_new(struct queens queens, const nq_result *result, const nq_options *options,
                     bool is_from_text)
{
    struct result *self = (struct result *)PyType_GenericAlloc((PyTypeObject *)result_type, 0);
    if (self == NULL)
        return NULL;
    self->is_from_text = is_from_text;
    if (picture_take(&self->picture, queens, result, options))
        return &self->base;
    Py_DecRef(&self->base);
    return PyErr_NoMemory();
}

static void free_result(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    freefunc release = (freefunc)PyType_GetSlot(type, Py_tp_free);
    picture_free(&((struct result *)self)->picture);
    release(self);
    Py_DecRef((PyObject *)type);
}

static int is_true(PyObject *self)
{
    return ((struct result *)self)->picture.result.valid;
}

PyObject *string_of(struct strbuf *text)
{
    PyObject *string = PyUnicode_FromString(strbuf_close(text));
    free(text->text);
    return string;
}

static PyObject *render(PyObject *object, PyObject *arguments)
{
    const struct result *self = (struct result *)object;
    const char *form = NULL;
    struct strbuf out = {0};
    if (!PyArg_ParseTuple(arguments, "s", &form))
        return NULL;
    if (strcmp(form, "svg") == 0) {
        svg_picture(&out, &self->picture);
    } else if (strcmp(form, "json") == 0) {
        json_result(&out, "-", &self->picture.result);
    } else {
        if (self->is_from_text)
            explain_reading(&out, &self->picture.result, (struct terminal){0});
        explain_verdict(&out, &self->picture, (struct terminal){0});
    }
    return string_of(&out);
}

static PyObject *columns(PyObject *self, PyObject *Py_UNUSED(unused))
{
    const struct picture *picture = &((struct result *)self)->picture;
    if (!picture->has_all || !picture->result.valid)
        return PyErr_Format(PyExc_ValueError,
                            "only a solution of up to %d queens keeps its columns", FEW_QUEENS);
    PyObject *list = PyList_New((Py_ssize_t)picture->count);
    for (size_t i = 0; list != NULL && i < picture->count; i++) {
        PyObject *column = PyLong_FromLongLong(picture->queens[i].column);
        if (column == NULL || PyList_SetItem(list, (Py_ssize_t)i, column) != 0)
            Py_CLEAR(list);
    }
    return list;
}

static PyObject *dialect(PyObject *self, PyObject *Py_UNUSED(unused))
{
    const nq_result *result = &((struct result *)self)->picture.result;
    return Py_BuildValue("iii", (int)result->format, result->row_base, result->column_base);
}

PyObject *result_make_base(void)
{
    static PyMethodDef methods[] = {{"_render", render, METH_VARARGS, NULL},
                                    {"_columns", columns, METH_NOARGS, NULL},
                                    {"_dialect", dialect, METH_NOARGS, NULL},
                                    {"__getstate__", result_get_state, METH_NOARGS, NULL},
                                    {"__setstate__", result_set_state, METH_O, NULL},
                                    {NULL, NULL, 0, NULL}};
    static PyType_Slot slots[] = {{Py_tp_dealloc, (void *)free_result},
                                  {Py_nb_bool, (void *)is_true},
                                  {Py_tp_methods, methods},
                                  {0, NULL}};
    static PyType_Spec spec = {"nqcheck._native.Verdict", sizeof(struct result), 0,
                               Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
    return PyType_FromSpec(&spec);
}

PyObject *raise_error(nq_status status, const nq_error *error)
{
    if (PyErr_Occurred())
        return NULL;
    if (status == NQ_OUT_OF_MEMORY)
        return PyErr_NoMemory();
    if (status == NQ_BAD_ARGUMENT)
        return PyErr_Format(PyExc_ValueError, "%s", error->message);
    PyObject *details = Py_BuildValue("(sKK)", error->message, (unsigned long long)error->line,
                                      (unsigned long long)error->column);
    if (details != NULL)
        PyErr_SetObject(refusal_type, details);
    Py_DecRef(details);
    return NULL;
}

#include "result.h"

#include "explain.h"
#include "json.h"
#include "state.h"
#include "svg.h"

struct result {
    PyObject base;
    struct picture picture;
    bool is_from_text;
};

static PyObject *result_type, *refusal_type;

void result_use_type(PyObject *type)
{
    Py_IncRef(type);
    Py_DecRef(result_type);
    result_type = type;
}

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

static void write_form(struct strbuf *out, const struct result *self, PyObject *form)
{
    const struct picture *picture = &self->picture;
    if (PyUnicode_CompareWithASCIIString(form, "svg") == 0) {
        svg_picture(out, picture);
    } else if (PyUnicode_CompareWithASCIIString(form, "json") == 0) {
        json_result(out, "-", &picture->result);
    } else {
        if (self->is_from_text)
            explain_reading(out, &picture->result, (struct terminal){0});
        explain_verdict(out, picture, (struct terminal){0});
    }
}

static PyObject *render(PyObject *self, PyObject *form)
{
    if (!PyUnicode_Check(form))
        return PyErr_Format(PyExc_TypeError, "expected the name of a form");
    struct strbuf strbuf;
    write_form(strbuf_open(&strbuf), (struct result *)self, form);
    char *text = strbuf_close(&strbuf);
    PyObject *string = PyUnicode_FromStringAndSize(text, (Py_ssize_t)strbuf.length);
    free(text);
    return string;
}

static PyObject *columns(PyObject *self, PyObject *unused)
{
    (void)unused;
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

static PyObject *dialect(PyObject *self, PyObject *unused)
{
    (void)unused;
    const nq_result *result = &((struct result *)self)->picture.result;
    return Py_BuildValue("iii", (int)result->format, result->row_base, result->column_base);
}

static PyObject *get_state(PyObject *object, PyObject *unused)
{
    (void)unused;
    const struct result *self = (struct result *)object;
    return state_of(&self->picture, self->is_from_text);
}

static PyObject *set_state(PyObject *object, PyObject *state)
{
    struct result *self = (struct result *)object;
    struct picture picture = {0};
    if (!state_restore(state, &picture, &self->is_from_text)) {
        picture_free(&picture);
        return NULL;
    }
    picture_free(&self->picture);
    self->picture = picture;
    return Py_BuildValue("");
}

PyObject *result_make_base(void)
{
    static PyMethodDef methods[] = {
        {"_render", render, METH_O, NULL},         {"_columns", columns, METH_NOARGS, NULL},
        {"_dialect", dialect, METH_NOARGS, NULL},  {"__getstate__", get_state, METH_NOARGS, NULL},
        {"__setstate__", set_state, METH_O, NULL}, {NULL, NULL, 0, NULL}};
    static PyType_Slot slots[] = {{Py_tp_dealloc, (void *)free_result},
                                  {Py_nb_bool, (void *)is_true},
                                  {Py_tp_methods, methods},
                                  {0, NULL}};
    static PyType_Spec spec = {"nqcheck._native.Verdict", sizeof(struct result), 0,
                               Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
    PyObject *type = PyType_FromSpec(&spec);
    result_use_type(type);
    return type;
}

PyObject *result_make_refusal(void)
{
    refusal_type = PyErr_NewException("nqcheck._native.Refusal", NULL, NULL);
    Py_IncRef(refusal_type);
    return refusal_type;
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

/* What the files of nqcheck._native share. _native.pyi has the types of its calls. */
#ifndef NQ_PYTHON_NATIVE_H
#define NQ_PYTHON_NATIVE_H

#include <Python.h>

#include "picture.h"
#include "read/values.h"
#include "strbuf.h"

/* The class of results, the library's error, and the function that takes what quick_check() leaves. */
extern PyObject *result_type, *refusal_type, *full_check;

PyObject *quick_check(PyObject *module, PyObject *arguments, PyObject *keywords);
PyObject *job_new(PyObject *module, PyObject *arguments);
PyObject *job_add_clues(PyObject *module, PyObject *arguments);
PyObject *job_judge(PyObject *module, PyObject *arguments);
PyObject *job_next(PyObject *module, PyObject *arguments);
PyObject *job_audit(PyObject *module, PyObject *arguments);

/* Rows and pairs are lists too. A Python exception may be set if it fails. values_free() is owed. */
nq_status judge_list(PyObject *list, nq_format format, const nq_options *options,
                     struct values *values, nq_result *result, nq_error *error);
struct queens queens_of_values(const struct values *values);

struct result {
    PyObject base;
    struct picture picture;
    bool is_from_text;
};

PyObject *result_make_base(void);
PyObject *result_new(struct queens queens, const nq_result *result, const nq_options *options,
                     bool is_from_text);
PyObject *result_get_state(PyObject *object, PyObject *unused);
PyObject *result_set_state(PyObject *object, PyObject *state);

/* Frees the text, and returns it as a str. */
PyObject *string_of(struct strbuf *text);

/* Raises the library's error, unless a Python one is the cause. Returns NULL. */
PyObject *raise_error(nq_status status, const nq_error *error);

#endif

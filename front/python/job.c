/* The module's calls that take options. */
#include "native.h"

#include "json.h"
#include "puzzle.h"
#include "words.h"

struct job {
    nq_options options;
    struct puzzle puzzle;
    PyObject *arguments; /* owns the strings that the options point to */
    PyObject *read;      /* the reader's source, once it is open */
    nq_reader *reader;
};

static const char job_name[] = "nqcheck.job";

static ptrdiff_t call_read(void *context, void *buffer, size_t size)
{
    PyObject *chunk = PyObject_CallFunction(context, "n", (Py_ssize_t)size);
    char *bytes = NULL;
    Py_ssize_t length = -1;
    if (chunk != NULL && PyBytes_AsStringAndSize(chunk, &bytes, &length) == 0 &&
        (size_t)length <= size)
        memcpy(buffer, bytes, (size_t)length);
    Py_DecRef(chunk);
    errno = EIO;
    return (size_t)length <= size ? length : -1;
}

static void free_job(PyObject *capsule)
{
    struct job *job = PyCapsule_GetPointer(capsule, job_name);
    nq_close(job->reader);
    puzzle_free(&job->puzzle);
    Py_DecRef(job->arguments);
    Py_DecRef(job->read);
    PyMem_Free(job);
}

/* A converter for "O&". */
static int to_job(PyObject *capsule, void *job)
{
    return (*(struct job **)job = PyCapsule_GetPointer(capsule, job_name)) != NULL;
}

PyObject *job_new(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    nq_options options = NQ_OPTIONS_INIT;
    long long size = 0;
    long long base = 0;
    long long given_base = 0;
    const char *format = NULL;
    if (!PyArg_ParseTuple(arguments, "ILLLzzz", &options.flags, &size, &base, &given_base, &format,
                          &options.queen, &options.empty))
        return NULL;
    options.size = size;
    options.base = base;
    if (format != NULL && (options.format = format_named(format)) == NQ_FORMAT_DETECT)
        return PyErr_Format(PyExc_ValueError, "unknown format '%s'", format);
    struct job *job = PyMem_Malloc(sizeof *job);
    if (job == NULL)
        return PyErr_NoMemory();
    PyObject *capsule = PyCapsule_New(job, job_name, free_job);
    if (capsule == NULL) {
        PyMem_Free(job);
        return NULL;
    }
    *job = (struct job){.options = options, .puzzle.base = given_base, .arguments = arguments};
    Py_IncRef(arguments);
    return capsule;
}

PyObject *job_add_clues(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    struct job *job = NULL;
    int is_blocked = 0;
    const char *form = NULL;
    PyObject *source = NULL;
    if (!PyArg_ParseTuple(arguments, "O&psO", to_job, &job, &is_blocked, &form, &source))
        return NULL;
    enum clue_kind kind = is_blocked ? CLUES_BLOCKED : CLUES_GIVEN;
    nq_error error = NQ_ERROR_INIT;
    nq_status status = NQ_OK;
    if (PyList_Check(source)) {
        struct values values;
        nq_result result = NQ_RESULT_INIT;
        nq_options reading = puzzle_reading(&job->puzzle, &job->options);
        status = judge_list(source, format_named(form), &reading, &values, &result, &error);
        if (status == NQ_OK) {
            status = puzzle_take(&job->puzzle, kind, queens_of_values(&values), &result,
                                 &job->options, &error);
            error.line = error.column = 0; /* it does not know the item */
        }
        values_free(&values);
    } else {
        status = puzzle_read(&job->puzzle, kind, call_read, source, &job->options, &error);
    }
    return status == NQ_OK ? Py_BuildValue("") : raise_error(status, &error);
}

static PyObject *conclude(const struct job *job, nq_status status, struct queens queens,
                          const nq_result *result, nq_error *error)
{
    bool is_from_text = job->reader != NULL;
    if (status == NQ_OK &&
        (status = puzzle_confirm(&job->puzzle, queens, result, error)) != NQ_OK && !is_from_text)
        error->line = error->column = 0; /* no one item is at fault */
    return status == NQ_OK ? result_new(queens, result, &job->options, is_from_text)
                           : raise_error(status, error);
}

PyObject *job_judge(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    struct job *job = NULL;
    const char *form = NULL;
    PyObject *list = NULL;
    if (!PyArg_ParseTuple(arguments, "O&sO!", to_job, &job, &form, &PyList_Type, &list))
        return NULL;
    struct values values;
    nq_result result = NQ_RESULT_INIT;
    nq_error error = NQ_ERROR_INIT;
    nq_status status =
        judge_list(list, format_named(form), &job->options, &values, &result, &error);
    PyObject *verdict = conclude(job, status, queens_of_values(&values), &result, &error);
    values_free(&values);
    return verdict;
}

PyObject *job_next(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    struct job *job = NULL;
    PyObject *read = NULL;
    if (!PyArg_ParseTuple(arguments, "O&O", to_job, &job, &read))
        return NULL;
    if (job->read == NULL) {
        Py_IncRef(job->read = read);
        job->reader = nq_open_callback(call_read, read, &job->options);
    }
    nq_result result = NQ_RESULT_INIT;
    nq_error error = NQ_ERROR_INIT;
    nq_status status = nq_next(job->reader, &result, &error);
    return status == NQ_END ? Py_BuildValue("")
                            : conclude(job, status, queens_of(job->reader), &result, &error);
}

PyObject *job_audit(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    struct job *job = NULL;
    PyObject *read = NULL;
    int is_fundamental = 0;
    if (!PyArg_ParseTuple(arguments, "O&Op", to_job, &job, &read, &is_fundamental))
        return NULL;
    nq_reader *reader = nq_open_callback(call_read, read, &job->options);
    nq_audit_report report = {.struct_size = sizeof report};
    nq_error error = NQ_ERROR_INIT;
    nq_status status =
        nq_audit(&reader, 1, is_fundamental ? NQ_AUDIT_FUNDAMENTAL : 0, &report, &error);
    nq_close(reader);
    if (status != NQ_OK)
        return raise_error(status, &error);
    struct strbuf json;
    json_audit(strbuf_open(&json), &report);
    return string_of(&json);
}

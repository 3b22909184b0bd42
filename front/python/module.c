/* nqcheck._native; _native.pyi has its types.
 *
 * One build serves every CPython from 3.9 on, whichever one's headers it is made with. So it avoids
 * what later headers compile differently even for the limited API: Py_RETURN_NONE and its like,
 * which from 3.12 on take no reference, and formats with a #, which from 3.13 on call functions that
 * earlier interpreters read in another way. */
#include "native.h"

#include "generate/generate.h"
#include "support/conventions.h"

PyObject *result_type, *refusal_type, *full_check;

struct harvest {
    PyObject *boards, *board;
    size_t n;
    Py_ssize_t wanted;
};

static int gather(void *context, size_t first_row, const uint32_t *columns, size_t count)
{
    struct harvest *harvest = context;
    if (first_row == 0 && (harvest->board = PyList_New((Py_ssize_t)harvest->n)) == NULL)
        return 1;
    for (size_t i = 0; i < count; i++) {
        PyObject *column = PyLong_FromUnsignedLong(columns[i]);
        if (column == NULL ||
            PyList_SetItem(harvest->board, (Py_ssize_t)(first_row + i), column) != 0)
            return 1;
    }
    if (first_row + count < harvest->n)
        return 0;
    int status = PyList_Append(harvest->boards, harvest->board);
    Py_CLEAR(harvest->board);
    return status != 0 || PyList_Size(harvest->boards) == harvest->wanted;
}

static PyObject *end_harvest(struct harvest *harvest, nq_status status, const nq_error *error)
{
    Py_DecRef(harvest->board);
    if (!PyErr_Occurred() && (status == NQ_OK || status == NQ_NO_SOLUTION))
        return harvest->boards;
    Py_DecRef(harvest->boards);
    return raise_error(status == NQ_LIMIT ? NQ_BAD_ARGUMENT : status, error);
}

static PyObject *generate(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    long long n = 0;
    int method = 0;
    unsigned long long seed = 0;
    if (!PyArg_ParseTuple(arguments, "LiK", &n, &method, &seed))
        return NULL;
    struct harvest harvest = {PyList_New(0), NULL, (size_t)n, 1};
    nq_error error = NQ_ERROR_INIT;
    if (harvest.boards == NULL)
        return NULL;
    return end_harvest(
        &harvest, nq_generate(n, (nq_method)method, seed, gather, &harvest, NULL, &error), &error);
}

static PyObject *solutions_after(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *last = NULL;
    struct harvest harvest = {0};
    uint32_t columns[ENUMERATE_MAX_N];
    if (!PyArg_ParseTuple(arguments, "Sn", &last, &harvest.wanted))
        return NULL;
    harvest.n = (size_t)PyBytes_Size(last);
    if (harvest.n > ENUMERATE_MAX_N)
        return PyErr_Format(PyExc_ValueError, "the board is too large");
    for (size_t row = 0; row < harvest.n; row++)
        columns[row] = (uint8_t)PyBytes_AsString(last)[row] % ENUMERATE_MAX_N;
    if ((harvest.boards = PyList_New(0)) == NULL)
        return NULL;
    enumerate_solutions((uint32_t)harvest.n, columns, (struct sink){gather, &harvest});
    return end_harvest(&harvest, NQ_OK, &(nq_error)NQ_ERROR_INIT);
}

static PyObject *configure(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    if (!PyArg_ParseTuple(arguments, "OO", &result_type, &full_check))
        return NULL;
    Py_IncRef(result_type);
    Py_IncRef(full_check);
    return Py_BuildValue("");
}

static const char check_help[] =
    "check($module, /, board, *, size=None, base=None, partial=False, given=None, blocked=None, "
    "given_base=None, format=None, queen=None, empty=None, last=False)\n--\n\n"
    "Checks one board: lists of cells, row strings, columns, pairs, a NumPy array, or text.\n\n"
    "The keywords are the command's options of the same names; `given` and `blocked` are boards\n"
    "too. Raises BoardError if it is ill-formed, or is several boards.";

static PyMethodDef functions[] = {
    {"check", (PyCFunction)(void (*)(void))quick_check, METH_VARARGS | METH_KEYWORDS, check_help},
    {"configure", configure, METH_VARARGS, NULL},
    {"new_job", job_new, METH_VARARGS, NULL},
    {"add_clues", job_add_clues, METH_VARARGS, NULL},
    {"judge", job_judge, METH_VARARGS, NULL},
    {"next_result", job_next, METH_VARARGS, NULL},
    {"audit", job_audit, METH_VARARGS, NULL},
    {"generate", generate, METH_VARARGS, NULL},
    {"solutions_after", solutions_after, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "nqcheck._native",
                                        .m_size = -1, .m_methods = functions};

PyMODINIT_FUNC PyInit__native(void)
{
    refusal_type = PyErr_NewException("nqcheck._native.Refusal", NULL, NULL);
    Py_IncRef(refusal_type);
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL && (PyModule_AddObject(module, "Refusal", refusal_type) < 0 ||
                           PyModule_AddObject(module, "Verdict", result_make_base()) < 0 ||
                           PyModule_AddStringConstant(module, "VERSION", nq_version()) < 0 ||
                           PyModule_AddStringMacro(module, ROW_KEYS) < 0 ||
                           PyModule_AddStringMacro(module, COLUMN_KEYS) < 0 ||
                           PyModule_AddIntMacro(module, NQ_STRICT) < 0 ||
                           PyModule_AddIntMacro(module, NQ_PARTIAL) < 0 ||
                           PyModule_AddIntMacro(module, NQ_LAST) < 0 ||
                           PyModule_AddIntMacro(module, NQ_GENERATE_ONE) < 0 ||
                           PyModule_AddIntMacro(module, NQ_GENERATE_RANDOM) < 0 ||
                           PyModule_AddIntMacro(module, NQ_GENERATE_ALL) < 0))
        Py_CLEAR(module);
    return module;
}

#include "serial.h"

/* Text is made about this many bytes ahead of the reader, so that it stays in the cache. */
enum { AHEAD = 32768 };

static char *room_for(struct serial *serial, size_t more)
{
    if (serial->length + more > serial->capacity) {
        size_t capacity = 2 * (serial->length + more);
        char *grown = PyMem_Realloc(serial->pending, capacity);
        if (grown == NULL)
            return (char *)PyErr_NoMemory();
        serial->pending = grown;
        serial->capacity = capacity;
    }
    serial->length += more;
    return serial->pending + serial->length - more;
}

static bool put_bytes(struct serial *serial, const char *bytes, size_t length)
{
    char *room = length > 0 ? room_for(serial, length) : NULL;
    if (room != NULL)
        memcpy(room, bytes, length);
    return room != NULL || length == 0;
}

static bool put(struct serial *serial, const char *text)
{
    return put_bytes(serial, text, strlen(text));
}

/* Takes the reference. Within quotes, nothing in the text can end the string or the line. */
static bool put_text(struct serial *serial, PyObject *text, const char *quote)
{
    PyObject *bytes =
        text == NULL ? NULL : PyUnicode_AsEncodedString(text, "utf-8", "backslashreplace");
    Py_XDECREF(text);
    if (bytes == NULL)
        return false;
    const char *at = PyBytes_AsString(bytes);
    const char *end = at + PyBytes_Size(bytes);
    bool is_put = put(serial, quote);
    for (; at < end && is_put; at++) {
        /* The library also takes the curly U+201C to U+201E for quotes. */
        bool is_curly =
            end - at >= 3 && memcmp(at, "\xE2\x80", 2) == 0 && at[2] >= '\x9C' && at[2] <= '\x9E';
        is_put = is_curly || *at == '"' || (unsigned char)*at < ' ' ? put(serial, "\xEF\xBF\xBD")
                 : *at == '\\'                                      ? put(serial, "\\\\")
                                                                    : put_bytes(serial, at, 1);
        at += is_curly ? 2 : 0;
    }
    Py_DECREF(bytes);
    return is_put && put(serial, quote);
}

static bool put_integer(struct serial *serial, PyObject *integer)
{
    int overflow = 0;
    long long value = PyLong_AsLongLongAndOverflow(integer, &overflow);
    char digits[24];
    char *first = digits + sizeof digits;
    unsigned long long size = overflow != 0 ? LLONG_MAX
                              : value < 0   ? -(unsigned long long)value
                                            : (unsigned long long)value;
    do
        *--first = (char)('0' + size % 10);
    while ((size /= 10) > 0);
    if (overflow != 0 ? overflow < 0 : value < 0)
        *--first = '-';
    return put_bytes(serial, first, (size_t)(digits + sizeof digits - first));
}

static bool open_level(struct serial *serial, PyObject *container)
{
    if (serial->depth == SERIAL_MAX_DEPTH)
        return put(serial, "too_deeply_nested");
    bool is_map = PyDict_Check(container);
    const char *brackets = is_map ? "{}" : PyTuple_Check(container) ? "()" : "[]";
    PyObject *items = is_map                         ? PyDict_Items(container)
                      : PyList_CheckExact(container) ? container
                                                     : PySequence_List(container);
    if (items == container)
        Py_INCREF(items);
    if (items == NULL)
        return false;
    serial->levels[serial->depth++] = (struct level){items, 0, brackets[1], false, -1};
    return put_bytes(serial, brackets, 1);
}

static bool is_plain(Py_UCS4 character)
{
    return character > '"' && character <= '~' && character != '\\';
}

static bool put_value(struct serial *serial, PyObject *value, bool may_convert)
{
    if (PyUnicode_Check(value) && PyUnicode_GetLength(value) == 1 &&
        is_plain(PyUnicode_ReadChar(value, 0)))
        return put_bytes(serial, (char[]){'"', (char)PyUnicode_ReadChar(value, 0), '"'}, 3);
    if (PyUnicode_Check(value)) {
        Py_INCREF(value);
        return put_text(serial, value, "\"");
    }
    if (value == Py_None || PyBool_Check(value))
        return put(serial, value == Py_None ? "None" : value == Py_True ? "True" : "False");
    if (PyLong_Check(value))
        return put_integer(serial, value);
    if (PyFloat_Check(value)) {
        PyObject *plain = PyFloat_FromDouble(PyFloat_AsDouble(value));
        bool is_put = plain != NULL && put_text(serial, PyObject_Repr(plain), "");
        Py_XDECREF(plain);
        return is_put;
    }
    if (PyList_Check(value) || PyTuple_Check(value) || PyDict_Check(value))
        return open_level(serial, value);
    /* NumPy's arrays and scalars. */
    if (may_convert && PyObject_HasAttrString(value, "tolist")) {
        PyObject *plain = PyObject_CallMethod(value, "tolist", NULL);
        bool is_put = plain != NULL && put_value(serial, plain, false);
        Py_XDECREF(plain);
        return is_put;
    }
    if (!PyBytes_Check(value) && !PyObject_HasAttrString(value, "keys") &&
        PyObject_HasAttrString(value, "__iter__"))
        return open_level(serial, value);
    return put_text(serial, PyObject_GetAttrString((PyObject *)Py_TYPE(value), "__name__"), "") &&
           put(serial, "_object");
}

/* How many more of the item that was just written follow it. */
static Py_ssize_t count_copies(struct serial *serial, struct level *level, PyObject *item)
{
    PyObject *items = level->items;
    if (!level->is_searched)
        level->only_other = finder_only_other(&serial->finder, items, item);
    level->is_searched = true;
    Py_ssize_t size = PyList_Size(items);
    Py_ssize_t end = level->next;
    if (level->only_other >= 0 && level->only_other < size && end <= size)
        return level->only_other == end - 1
                   ? 0
                   : (level->only_other >= end ? level->only_other : size) - end;
    while (end < size && PyList_GetItem(items, end) == item)
        end++;
    return end - level->next;
}

/* Writes more copies of the last `length` bytes. */
static bool repeat(struct serial *serial, size_t length, size_t copies)
{
    char *room = copies > 0 ? room_for(serial, length * copies) : NULL;
    for (size_t done = 0; room != NULL && done < length * copies;) {
        size_t step =
            length + done < length * copies - done ? length + done : length * copies - done;
        memcpy(room + done, room - length, step);
        done += step;
    }
    return room != NULL || copies == 0;
}

static bool put_item(struct serial *serial, struct level *level, bool joins_runs)
{
    PyObject *item = PyList_GetItem(level->items, level->next);
    size_t start = serial->length;
    int depth = serial->depth;
    bool is_first = level->next++ == 0;
    if (item == NULL || !put(serial, is_first ? "" : ","))
        return false;
    if (level->closer == '}')
        return put_value(serial, PyTuple_GetItem(item, 0), true) && put(serial, ":") &&
               put_value(serial, PyTuple_GetItem(item, 1), true);
    Py_INCREF(item);
    bool is_put = put_value(serial, item, true);
    Py_ssize_t copies = is_put && joins_runs && !is_first && serial->depth == depth
                            ? count_copies(serial, level, item)
                            : 0;
    Py_DECREF(item);
    level->next += copies;
    return is_put && repeat(serial, serial->length - start, (size_t)copies);
}

/* Writes an item, or a bracket. Returns false at the end, and on an exception. */
static bool step(struct serial *serial, bool joins_runs)
{
    if (serial->root != NULL) {
        PyObject *root = serial->root;
        serial->root = NULL;
        return put(serial, "board=") && put_value(serial, root, true);
    }
    if (serial->depth == 0)
        return false;
    struct level *level = &serial->levels[serial->depth - 1];
    if (level->next < PyList_Size(level->items))
        return put_item(serial, level, joins_runs);
    Py_DECREF(level->items);
    serial->depth--;
    return put_bytes(serial, &level->closer, 1);
}

void serial_init(struct serial *serial, PyObject *board)
{
    *serial = (struct serial){.root = board};
}

void serial_clear(struct serial *serial)
{
    while (serial->depth > 0)
        Py_DECREF(serial->levels[--serial->depth].items);
    finder_clear(&serial->finder);
    PyMem_Free(serial->pending);
    *serial = (struct serial){0};
}

ptrdiff_t serial_read(void *context, void *buffer, size_t size)
{
    struct serial *serial = context;
    if (serial->sent == serial->length) {
        serial->sent = serial->length = 0;
        while (serial->length < AHEAD && step(serial, true))
            continue;
    }
    if (PyErr_Occurred()) {
        errno = EIO;
        return -1;
    }
    size_t count = serial->length - serial->sent < size ? serial->length - serial->sent : size;
    if (count > 0)
        memcpy(buffer, serial->pending + serial->sent, count);
    serial->sent += count;
    return (ptrdiff_t)count;
}

PyObject *serial_path_at(PyObject *board, size_t column)
{
    struct serial serial;
    serial_init(&serial, board);
    int depth = 0;
    for (size_t characters = 0; characters < column; serial.length = 0) {
        depth = serial.depth;
        if (!step(&serial, false))
            break;
        for (size_t i = 0; i < serial.length; i++)
            characters += (serial.pending[i] & 0xC0) != 0x80;
    }
    depth = depth < serial.depth ? depth : serial.depth;
    PyObject *path = PyErr_Occurred() ? NULL : PyTuple_New(depth);
    for (int i = 0; path != NULL && i < depth; i++) {
        const struct level *level = &serial.levels[i];
        PyObject *key = level->closer == '}'
                            ? PySequence_GetItem(PyList_GetItem(level->items, level->next - 1), 0)
                            : PyLong_FromSsize_t(level->next - 1);
        if (key == NULL || PyTuple_SetItem(path, i, key) != 0)
            Py_CLEAR(path);
    }
    serial_clear(&serial);
    return path;
}

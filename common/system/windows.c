/* The program's manifest makes the calls that end in A, and the C library's, take UTF-8. */
#include "strbuf.h"
#include "system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

#include <shlwapi.h>

const struct os_conventions os_conventions = {"/\\",
                                              ";",
                                              ".exe",
                                              "Enter, Ctrl-Z and Enter",
                                              "gcc",
                                              "g++",
                                              "-Wl,--stack,8388608",
                                              "python.exe",
                                              {"py", "python"},
                                              EINVAL};

/* Sets errno from Windows' own last error. Returns false. */
static bool fail(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        errno = EACCES;
        break;
    case ERROR_BAD_EXE_FORMAT:
        errno = ENOEXEC;
        break;
    default:
        errno = EIO;
    }
    return false;
}

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}

static void close_handle(HANDLE *handle)
{
    if (*handle != NULL && *handle != INVALID_HANDLE_VALUE)
        CloseHandle(*handle);
    *handle = NULL;
}

/* The console's settings outlive the program. */
static UINT old_code_page;
static DWORD old_mode;

static void restore_console(void)
{
    if (old_code_page != 0)
        SetConsoleOutputCP(old_code_page);
    if (old_mode != 0)
        SetConsoleMode(handle_of(stdout), old_mode);
}

static void flush_and_restore_console(void)
{
    fflush(NULL);
    restore_console();
}

static atomic_bool defers_interruptions, is_interrupted;

static BOOL WINAPI note_interruption(DWORD event)
{
    is_interrupted = true;
    /* When its window is closed, the program is ended as soon as this returns. */
    while (event == CTRL_CLOSE_EVENT && defers_interruptions)
        Sleep(1);
    if (!defers_interruptions)
        restore_console();
    return defers_interruptions;
}

void os_begin(void)
{
    enum { BUFFER = 1 << 16 };
    FILE *const streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < sizeof streams / sizeof(FILE *); i++) {
        _setmode(_fileno(streams[i]), _O_BINARY);
        /* Or else a console would get each byte of a character by itself. */
        setvbuf(streams[i], NULL, _IOFBF, BUFFER);
    }
    /* For a Python that is graded, whose pipes would be in the system's old code page. */
    os_set_variable("PYTHONIOENCODING", "utf-8");
    /* For the programs that those we start look for in turn, as a compiler does its linker. */
    os_set_variable("NoDefaultCurrentDirectoryInExePath", "1");
    /* Only a pipeline's last program, or else one would restore what another had set. */
    if (GetFileType(handle_of(stdout)) != FILE_TYPE_PIPE) {
        old_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }
    if (GetConsoleMode(handle_of(stdout), &old_mode))
        SetConsoleMode(handle_of(stdout), old_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    atexit(flush_and_restore_console);
    SetConsoleCtrlHandler(note_interruption, TRUE);
}

bool os_is_terminal(FILE *stream)
{
    return GetConsoleMode(handle_of(stream), &(DWORD){0});
}

bool os_shows_only_ascii(void)
{
    return false;
}

bool os_shows_colour(FILE *terminal)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(terminal), &mode) &&
           (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

int64_t os_now_ms(void)
{
    return (int64_t)GetTickCount64();
}

size_t os_count_cores(void)
{
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return info.dwNumberOfProcessors;
}

void os_set_variable(const char *name, const char *value)
{
    _putenv_s(name, value);
}

/* Devices have no identity, so each gets the given one. */
static struct os_file file_of(HANDLE handle, uint64_t device_number)
{
    BY_HANDLE_FILE_INFORMATION info;
    if (handle == INVALID_HANDLE_VALUE)
        return (struct os_file){OS_NOTHING, 0, 0};
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &info))
        return (struct os_file){OS_DEVICE, 0, device_number};
    uint64_t index = (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow;
    uint64_t birth =
        (uint64_t)info.ftCreationTime.dwHighDateTime << 32 | info.ftCreationTime.dwLowDateTime;
    /* Some network drives give each file the index 0. */
    return (struct os_file){info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_FILE,
                            info.dwVolumeSerialNumber,
                            index != 0 ? index : birth ^ info.nFileSizeLow};
}

static HANDLE open_handle(const char *path, DWORD access)
{
    HANDLE handle =
        CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        fail();
    return handle;
}

struct os_file os_file_at(const char *path)
{
    HANDLE handle = open_handle(path, 0);
    struct os_file file = file_of(handle, 0);
    close_handle(&handle);
    return file;
}

struct os_file os_file_of(FILE *stream)
{
    return file_of(handle_of(stream), 1);
}

bool os_is_link(const char *path)
{
    /* Not every reparse point: OneDrive's files are such too. */
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(path, &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search) &&
           (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

bool os_allows(const char *path, enum os_use use)
{
    /* The Store's python.exe is a reparse point that cannot be opened. */
    DWORD attributes = GetFileAttributesA(path);
    if (use == OS_RUN)
        return attributes != INVALID_FILE_ATTRIBUTES &&
               (GetBinaryTypeA(path, &(DWORD){0}) ||
                (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0);
    /* Only opening it shows that a spreadsheet holds it. */
    HANDLE handle = open_handle(path, use == OS_WRITE ? FILE_WRITE_DATA : GENERIC_READ);
    bool allows = handle != INVALID_HANDLE_VALUE;
    close_handle(&handle);
    return allows;
}

static int open_bytes(const char *path, int flags)
{
    int descriptor = _open(path, flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    int cause = errno == EINVAL ? ENOENT : errno;
    if (descriptor < 0)
        errno = os_file_at(path).kind == OS_FOLDER ? EISDIR : cause;
    return descriptor;
}

int os_open(const char *path)
{
    return path != NULL ? open_bytes(path, _O_RDONLY) : 0;
}

ptrdiff_t os_read(int descriptor, void *buffer, size_t size)
{
    return _read(descriptor, buffer, size < MAXLONG ? (unsigned)size : MAXLONG);
}

void os_close(int descriptor)
{
    if (descriptor > 0)
        _close(descriptor);
}

void os_allow_many_files(void)
{
}

FILE *os_open_stream(const char *path, const char *mode)
{
    int descriptor = open_bytes(path, *mode == 'r' ? _O_RDONLY : _O_WRONLY | _O_CREAT | _O_TRUNC);
    return descriptor < 0 ? NULL : _fdopen(descriptor, *mode == 'r' ? "rb" : "wb");
}

bool os_write_scratch(const char *path, const void *bytes, size_t length)
{
    FILE *file = os_open_stream(path, "w");
    bool is_written = file != NULL && fwrite(bytes, 1, length, file) == length;
    return file != NULL && fclose(file) == 0 && is_written;
}

/* No other run, and no other call, gets the same. The caller frees it. */
static char *unique_name(const char *start)
{
    static atomic_uint count;
    return formatted("%s%lu-%u", start, GetCurrentProcessId(), count++);
}

bool os_replace(const char *path, const void *bytes, size_t length)
{
    char *temporary = unique_name(path);
    bool is_saved = os_write_scratch(temporary, bytes, length) &&
                    (MoveFileExA(temporary, path, MOVEFILE_REPLACE_EXISTING) || fail());
    if (!is_saved)
        DeleteFileA(temporary);
    free(temporary);
    return is_saved;
}

bool os_make_folder(const char *path)
{
    return _mkdir(path) == 0;
}

/* Calls back with each name that fits the pattern's last part, after that prefix. The narrow
 * search would stop at the first name of over 259 bytes. */
static bool find(const char *pattern, int prefix, void (*take)(void *, const char *), void *context)
{
    WIN32_FIND_DATAW found;
    WCHAR *wide = allocate_or_exit(strlen(pattern), sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, pattern, -1, wide, (int)strlen(pattern) + 1);
    HANDLE search = FindFirstFileW(wide, &found);
    bool is_open = search != INVALID_HANDLE_VALUE || fail();
    for (bool has_name = is_open; has_name; has_name = FindNextFileW(search, &found)) {
        char name[3 * MAX_PATH];
        WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, name, sizeof name, NULL, NULL);
        char *path = formatted("%.*s%s", prefix, pattern, name);
        /* The search also goes by short names, by which *.txt fits a.txt~. */
        bool fits_by_short_name = found.cAlternateFileName[0] != 0 &&
                                  !PathMatchSpecW(found.cFileName, PathFindFileNameW(wide)) &&
                                  PathMatchSpecW(found.cAlternateFileName, PathFindFileNameW(wide));
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !fits_by_short_name)
            take(context, path);
        free(path);
    }
    if (is_open)
        FindClose(search);
    free(wide);
    return is_open;
}

bool os_list(const char *folder, void (*take)(void *context, const char *name), void *context)
{
    char *pattern = formatted("%s\\*", folder);
    bool is_listed = find(pattern, 0, take, context);
    free(pattern);
    return is_listed;
}

void os_expand(const char *pattern, void (*take)(void *context, const char *path), void *context)
{
    const char *name = PathFindFileNameA(pattern);
    if (strpbrk(name, "*?") != NULL)
        find(pattern, (int)(name - pattern), take, context);
}

static void remove_within(void *folder, const char *name)
{
    char *path = formatted("%s\\%s", (const char *)folder, name);
    os_remove(path);
    free(path);
}

void os_remove(const char *path)
{
    DWORD kind =
        GetFileAttributesA(path) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT);
    if (kind == FILE_ATTRIBUTE_DIRECTORY)
        os_list(path, remove_within, (void *)path);
    SetFileAttributesA(path, FILE_ATTRIBUTE_NORMAL);
    (kind & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryA : DeleteFileA)(path);
}

char *os_real_path(const char *path)
{
    DWORD size = GetFullPathNameA(path, 0, NULL, NULL);
    char *full = allocate_or_exit(size, 1);
    GetFullPathNameA(path, size, full, NULL);
    return full;
}

char *os_make_temporary_folder(void)
{
    char start[4 * MAX_PATH] = "";
    GetTempPathA(sizeof start - sizeof "nqcheck-", start);
    strcat(start, "nqcheck-"); /* NOLINT(clang-analyzer-security.insecureAPI.strcpy) */
    for (char *folder = NULL; folder == NULL || errno == EEXIST; free(folder))
        if (os_make_folder(folder = unique_name(start)))
            return folder;
    return NULL;
}

struct task {
    void (*work)(void *);
    void *context;
};

static DWORD WINAPI run_task(void *task)
{
    ((struct task *)task)->work(((struct task *)task)->context);
    return 0;
}

void os_run_together(size_t count, void (*work)(void *context), void *context)
{
    struct task task = {work, context};
    HANDLE *threads = allocate_or_exit(count, sizeof(HANDLE));
    size_t started = 0;
    while (started + 1 < count &&
           (threads[started] = CreateThread(NULL, 0, run_task, &task, 0, NULL)) != NULL)
        started++;
    work(context);
    while (started-- > 0) {
        WaitForSingleObject(threads[started], INFINITE);
        CloseHandle(threads[started]);
    }
    free(threads);
}

static SRWLOCK lock = SRWLOCK_INIT;

void os_lock(void)
{
    AcquireSRWLockExclusive(&lock);
}

void os_unlock(void)
{
    ReleaseSRWLockExclusive(&lock);
}

void os_defer_interruptions(void)
{
    defers_interruptions = true;
}

bool os_is_interrupted(void)
{
    return is_interrupted;
}

void os_obey_interruption(void)
{
    defers_interruptions = false;
    if (is_interrupted)
        exit((int)STATUS_CONTROL_C_EXIT);
}

enum { PIPE_SIZE = 1 << 16 };

/* A read is always under way, so that it can be waited for. */
struct listener {
    HANDLE pipe;
    OVERLAPPED read;
    char bytes[PIPE_SIZE];
    DWORD count, given_out;
};

struct child {
    HANDLE job, process, input;
    struct listener listeners[OS_STREAMS];
    bool has_ended;
};

static void listen_on(struct listener *listener)
{
    listener->count = listener->given_out = 0;
    if (!ReadFile(listener->pipe, listener->bytes, PIPE_SIZE, NULL, &listener->read) &&
        GetLastError() != ERROR_IO_PENDING)
        close_handle(&listener->pipe);
}

/* Returns the child's end. Only a pipe with a name can be read without waiting. */
static HANDLE open_listener(struct listener *listener)
{
    char *name = unique_name("\\\\.\\pipe\\nqcheck-");
    listener->read.hEvent = CreateEventA(NULL, TRUE, FALSE, NULL);
    listener->pipe = CreateNamedPipeA(
        name, PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, 0, PIPE_SIZE, 0, NULL);
    HANDLE other_end =
        CreateFileA(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, NULL, OPEN_EXISTING, 0, NULL);
    free(name);
    listen_on(listener);
    return other_end;
}

/* Each word in quotes, as the C library takes them apart again. The caller frees it. */
static char *command_line(const char *const *words)
{
    struct strbuf line;
    for (strbuf_open(&line); *words != NULL; words++) {
        bool needs_quotes = **words == '\0' || strpbrk(*words, " \t\r\n\"*?") != NULL;
        put(&line, needs_quotes ? "\"" : "");
        for (const char *at = *words; *at != '\0'; at++) {
            char after_slashes = at[strspn(at, "\\")];
            if (needs_quotes && (after_slashes == '"' || after_slashes == '\0'))
                put_byte(&line, '\\');
            put_byte(&line, *at);
        }
        put(&line, needs_quotes ? "\"" : "");
        put(&line, words[1] != NULL ? " " : "");
    }
    return strbuf_close(&line);
}

/* All that is started in it ends with it, and with us. */
static HANDLE make_job(bool caps_memory)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.ProcessMemoryLimit = OS_MEMORY_CAP};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              (caps_memory ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0U);
    HANDLE job = CreateJobObjectA(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

static bool spawn(struct child *child, const struct launch *launch)
{
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started = {0};
    if (launch->input_path != NULL)
        start.hStdInput = open_handle(launch->input_path, GENERIC_READ);
    else
        CreatePipe(&start.hStdInput, &child->input, NULL, PIPE_SIZE);
    start.hStdOutput = open_listener(&child->listeners[OS_OUTPUT]);
    start.hStdError = open_listener(&child->listeners[OS_ERRORS]);
    HANDLE *const ends[] = {&start.hStdInput, &start.hStdOutput, &start.hStdError};
    bool is_ready = true;
    for (size_t i = 0; i < sizeof ends / sizeof(HANDLE *); i++)
        is_ready &= SetHandleInformation(*ends[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) != 0;
    char *line = command_line(launch->command);
    child->job = make_job(launch->caps_memory);
    bool is_started =
        (is_ready &&
         CreateProcessA(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_NO_WINDOW, NULL,
                        launch->folder, &start, &started) &&
         AssignProcessToJobObject(child->job, started.hProcess)) ||
        fail();
    child->process = started.hProcess;
    if (is_started)
        ResumeThread(started.hThread);
    close_handle(&started.hThread);
    for (size_t i = 0; i < sizeof ends / sizeof(HANDLE *); i++)
        close_handle(ends[i]);
    free(line);
    return is_started;
}

struct child *os_start(const struct launch *launch)
{
    /* Or else another thread's child could inherit these pipes. */
    static SRWLOCK starting = SRWLOCK_INIT;
    struct child *child = allocate_or_exit(1, sizeof *child);
    /* It inherits this: a crash must not wait for a click. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    AcquireSRWLockExclusive(&starting);
    bool is_started = spawn(child, launch);
    ReleaseSRWLockExclusive(&starting);
    if (is_started)
        return child;
    int cause = errno;
    os_stop(child);
    errno = cause;
    return NULL;
}

void os_write_child(struct child *child, const void *bytes, size_t length)
{
    WriteFile(child->input, bytes, (DWORD)length, &(DWORD){0}, NULL);
}

size_t os_read_child(struct child *child, enum os_stream stream, void *buffer, size_t size)
{
    struct listener *listener = &child->listeners[stream];
    /* Once it has ended, no one can write, so the wait is short. */
    while (listener->pipe != NULL && listener->count == 0) {
        if (GetOverlappedResult(listener->pipe, &listener->read, &listener->count,
                                child->has_ended)) {
            if (listener->count == 0)
                listen_on(listener);
        } else if (GetLastError() == ERROR_IO_INCOMPLETE) {
            return listener->count = 0;
        } else {
            close_handle(&listener->pipe);
        }
    }
    if (listener->pipe == NULL)
        return 0;
    size =
        size < listener->count - listener->given_out ? size : listener->count - listener->given_out;
    memcpy(buffer, listener->bytes + listener->given_out, size);
    listener->given_out += (DWORD)size;
    if (listener->given_out == listener->count)
        listen_on(listener);
    return size;
}

void os_wait_for_child(struct child *child)
{
    enum { LONGEST_MS = 20 };
    HANDLE awaited[1 + OS_STREAMS] = {child->process};
    DWORD count = 1;
    for (size_t i = 0; i < OS_STREAMS; i++)
        if (child->listeners[i].pipe != NULL)
            awaited[count++] = child->listeners[i].read.hEvent;
    WaitForMultipleObjects(count, awaited, FALSE, LONGEST_MS);
}

/* And waits for them, since a folder cannot be removed while one runs in it. */
static void end_all(struct child *child)
{
    enum { LONGEST_MS = 2000 };
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = {0};
    TerminateJobObject(child->job, 1);
    if (child->process != NULL && TerminateProcess(child->process, 1))
        WaitForSingleObject(child->process, LONGEST_MS);
    for (int64_t end = os_now_ms() + LONGEST_MS;
         QueryInformationJobObject(child->job, JobObjectBasicAccountingInformation, &account,
                                   sizeof account, NULL) &&
         account.ActiveProcesses > 0 && os_now_ms() < end;)
        Sleep(1);
    child->has_ended = true;
}

int64_t os_cpu_ms(struct child *child)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used = {0};
    QueryInformationJobObject(child->job, JobObjectBasicAccountingInformation, &used, sizeof used,
                              NULL);
    return (used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart) / 10000;
}

struct child_status os_child_status(struct child *child)
{
    struct child_status ending = {WaitForSingleObject(child->process, 0) == WAIT_OBJECT_0, 0, ""};
    DWORD status = 0;
    if (!ending.has_ended)
        return ending;
    GetExitCodeProcess(child->process, &status);
    ending.status = (int)status;
    /* Exceptions start so; `return -1` does not. */
    if (status >> 24 == 0xC0)
        snprintf(ending.fault, sizeof ending.fault, "exception 0x%lX%s", status,
                 status == STATUS_ACCESS_VIOLATION         ? " (Access violation)"
                 : status == STATUS_ILLEGAL_INSTRUCTION    ? " (Illegal instruction)"
                 : status == STATUS_STACK_OVERFLOW         ? " (Stack overflow)"
                 : status == STATUS_INTEGER_DIVIDE_BY_ZERO ? " (Division by zero)"
                                                           : "");
    end_all(child);
    return ending;
}

uint64_t os_stop(struct child *child)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION usage = {0};
    end_all(child);
    QueryInformationJobObject(child->job, JobObjectExtendedLimitInformation, &usage, sizeof usage,
                              NULL);
    for (struct listener *at = child->listeners; at < child->listeners + OS_STREAMS; at++) {
        if (at->pipe != NULL && CancelIoEx(at->pipe, &at->read))
            GetOverlappedResult(at->pipe, &at->read, &at->count, TRUE);
        close_handle(&at->pipe);
        close_handle(&at->read.hEvent);
    }
    close_handle(&child->input);
    close_handle(&child->process);
    close_handle(&child->job);
    free(child);
    return usage.PeakProcessMemoryUsed;
}

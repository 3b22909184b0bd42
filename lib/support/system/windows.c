/* Descriptors are read by their handles, since text mode would end the input at the byte 0x1A. */
#include "support/system.h"

#include <errno.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

static HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

static bool is_console(HANDLE handle)
{
    return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &(DWORD){0});
}

uint64_t system_memory(void)
{
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    return GlobalMemoryStatusEx(&status) ? status.ullTotalPhys : SIZE_MAX;
}

void system_ask_for_huge_pages(void *items, size_t bytes)
{
    (void)items, (void)bytes;
}

int64_t system_now_ms(void)
{
    return (int64_t)GetTickCount64();
}

bool system_is_file(int descriptor)
{
    DWORD type = GetFileType(handle_of(descriptor));
    return type != FILE_TYPE_PIPE && type != FILE_TYPE_CHAR;
}

/* A console gives nothing before Enter, and has events that are no keys. */
static bool has_whole_line(HANDLE console)
{
    enum { MOST_EVENTS = 1024 };
    INPUT_RECORD events[MOST_EVENTS];
    DWORD count = 0;
    if (!PeekConsoleInputW(console, events, MOST_EVENTS, &count) || count == MOST_EVENTS)
        return true;
    for (const INPUT_RECORD *event = events; event < events + count; event++)
        if (event->EventType == KEY_EVENT && event->Event.KeyEvent.bKeyDown &&
            event->Event.KeyEvent.uChar.UnicodeChar == '\r')
            return true;
    return false;
}

static bool is_ready(HANDLE handle)
{
    DWORD waiting = 0;
    if (is_console(handle))
        return has_whole_line(handle);
    return !PeekNamedPipe(handle, NULL, 0, NULL, &waiting, NULL) || waiting > 0;
}

bool system_poll(int descriptor, int timeout_ms)
{
    /* The shortest sleep is long enough for a writer to fill a pipe many times. */
    enum { SLEEPLESS_MS = 20 };
    for (int64_t start = system_now_ms(); !is_ready(handle_of(descriptor));) {
        int64_t waited = system_now_ms() - start;
        if (timeout_ms >= 0 && waited >= timeout_ms)
            return false;
        Sleep(waited >= SLEEPLESS_MS);
    }
    return true;
}

bool system_read_end(int descriptor, void *buffer, size_t size)
{
    int64_t place = _telli64(descriptor);
    bool is_read = _lseeki64(descriptor, -(int64_t)size, SEEK_END) >= 0 &&
                   system_read(descriptor, buffer, size) == (ptrdiff_t)size;
    return _lseeki64(descriptor, place, SEEK_SET) >= 0 && is_read;
}

/* As UTF-8, which takes up to three bytes for each of the console's units. */
static ptrdiff_t read_console(HANDLE console, char *buffer, size_t size)
{
    enum { MOST_UNITS = 4096, CTRL_Z = 0x1A };
    WCHAR units[MOST_UNITS];
    DWORD count = size / 3 < MOST_UNITS ? (DWORD)(size / 3) : MOST_UNITS;
    if (!ReadConsoleW(console, units, count, &count, NULL))
        return -1;
    if (count == 0 || units[0] == CTRL_Z)
        return 0;
    return WideCharToMultiByte(CP_UTF8, 0, units, (int)count, buffer, 3 * (int)count, NULL, NULL);
}

ptrdiff_t system_read(int descriptor, void *buffer, size_t size)
{
    HANDLE handle = handle_of(descriptor);
    DWORD count = 0;
    errno = EIO;
    if (is_console(handle))
        return read_console(handle, buffer, size);
    /* An open pipe passes on a write of no bytes, which is not its end. */
    while (ReadFile(handle, buffer, size < MAXLONG ? (DWORD)size : MAXLONG, &count, NULL))
        if (count > 0 || !PeekNamedPipe(handle, NULL, 0, NULL, NULL, NULL))
            return (ptrdiff_t)count;
    return GetLastError() == ERROR_BROKEN_PIPE ? 0 : -1;
}

bool system_seek_back(int descriptor, uint64_t bytes)
{
    return _lseeki64(descriptor, -(int64_t)bytes, SEEK_CUR) >= 0;
}

void system_name_error(int number, char *text, size_t size)
{
    snprintf(text, size, "%s", strerror(number));
}

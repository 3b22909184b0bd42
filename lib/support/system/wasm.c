/* WebAssembly has no system, and gets stand-ins. */
#include "support/system.h"

#include <errno.h>
#include <stdio.h>

/* Browsers on phones refuse much more. */
uint64_t system_memory(void)
{
    return UINT64_C(1) << 30;
}

void system_ask_for_huge_pages(void *items, size_t bytes)
{
    (void)items, (void)bytes;
}

int64_t system_now_ms(void)
{
    return 0;
}

bool system_is_file(int descriptor)
{
    (void)descriptor;
    return true;
}

bool system_poll(int descriptor, int timeout_ms)
{
    (void)descriptor, (void)timeout_ms;
    return true;
}

bool system_read_end(int descriptor, void *buffer, size_t size)
{
    (void)descriptor, (void)buffer, (void)size;
    return false;
}

ptrdiff_t system_read(int descriptor, void *buffer, size_t size)
{
    (void)descriptor, (void)buffer, (void)size;
    errno = EBADF;
    return -1;
}

bool system_seek_back(int descriptor, uint64_t bytes)
{
    (void)descriptor, (void)bytes;
    errno = EBADF;
    return false;
}

void system_name_error(int number, char *text, size_t size)
{
    snprintf(text, size, "error %d", number);
}

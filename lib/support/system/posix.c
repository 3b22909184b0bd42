/* For the size of memory on macOS. */
#define _DARWIN_C_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "support/system.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

uint64_t system_memory(void)
{
    long pages = sysconf(_SC_PHYS_PAGES);
    return pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : SIZE_MAX;
}

void system_ask_for_huge_pages(void *items, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    size_t into_page = (uintptr_t)items % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)items - into_page, bytes + into_page, MADV_HUGEPAGE);
#else
    (void)items, (void)bytes;
#endif
}

int64_t system_now_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool system_is_file(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) != 0 || S_ISREG(status.st_mode);
}

bool system_poll(int descriptor, int timeout_ms)
{
    struct pollfd input = {.fd = descriptor, .events = POLLIN};
    int ready = 0;
    while ((ready = poll(&input, 1, timeout_ms)) < 0 && errno == EINTR)
        continue;
    return ready != 0;
}

bool system_read_end(int descriptor, void *buffer, size_t size)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 &&
           pread(descriptor, buffer, size, status.st_size - (off_t)size) == (ssize_t)size;
}

ptrdiff_t system_read(int descriptor, void *buffer, size_t size)
{
    return read(descriptor, buffer, size);
}

bool system_seek_back(int descriptor, uint64_t bytes)
{
    return lseek(descriptor, -(off_t)bytes, SEEK_CUR) >= 0;
}

void system_name_error(int number, char *text, size_t size)
{
    /* The XSI strerror_r(), which fills the buffer. */
    strerror_r(number, text, size);
}

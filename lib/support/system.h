/* All that the library asks of the operating system. system/ has a file for each. */
#ifndef NQ_SUPPORT_SYSTEM_H
#define NQ_SUPPORT_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In bytes. */
uint64_t system_memory(void);
void system_ask_for_huge_pages(void *items, size_t bytes);

int64_t system_now_ms(void);

/* False for a pipe, a terminal or a socket. */
bool system_is_file(int descriptor);

/* Whether a read would return within the time; -1 waits for good. */
bool system_poll(int descriptor, int timeout_ms);

/* Reads a file's last bytes, and leaves its place as it is. False if it cannot. */
bool system_read_end(int descriptor, void *buffer, size_t size);

/* These two set errno if they fail. */
ptrdiff_t system_read(int descriptor, void *buffer, size_t size);
bool system_seek_back(int descriptor, uint64_t bytes);

/* As strerror(), but safe among threads. */
void system_name_error(int number, char *text, size_t size);

#endif

/* All that the command asks of the operating system. Paths and arguments are UTF-8, and a call
 * that fails sets errno. */
#ifndef NQ_SYSTEM_H
#define NQ_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

extern const struct os_conventions {
    const char *slashes;        /* that part a path */
    const char *path_separator; /* between the paths of a list */
    const char *program_ending;
    const char *end_of_input; /* the keys for it */
    const char *c_compiler, *cpp_compiler, *link_option;
    const char *venv_python; /* its name in a virtual environment's folder of programs */
    const char *pythons[2];  /* to try in turn; the second may be NULL */
    int closed_pipe;         /* the errno of a write that no one reads */
} os_conventions;

/* The process */

/* Makes the standard streams ready. Standard error may then need flushing too. */
void os_begin(void);

bool os_is_terminal(FILE *stream);
bool os_shows_only_ascii(void);
bool os_shows_colour(FILE *terminal);
int64_t os_now_ms(void);
size_t os_count_cores(void);
void os_set_variable(const char *name, const char *value);

/* Files */

struct os_file {
    enum os_kind { OS_NOTHING, OS_FILE, OS_FOLDER, OS_DEVICE } kind;
    uint64_t volume, number; /* together, its identity */
};

struct os_file os_file_at(const char *path);
struct os_file os_file_of(FILE *stream);
bool os_is_link(const char *path);

enum os_use { OS_READ, OS_WRITE, OS_RUN };
bool os_allows(const char *path, enum os_use use);

/* A descriptor to read bytes from, or -1. NULL is standard input, which os_close() leaves open. */
int os_open(const char *path);
ptrdiff_t os_read(int descriptor, void *buffer, size_t size);
void os_close(int descriptor);
void os_allow_many_files(void);

/* As fopen(), for bytes: the mode is "r" or "w". */
FILE *os_open_stream(const char *path, const char *mode);

/* Puts the bytes there whole or not at all. */
bool os_replace(const char *path, const void *bytes, size_t length);

/* Writes a new file, which may be run. */
bool os_write_scratch(const char *path, const void *bytes, size_t length);

bool os_make_folder(const char *path);

/* Calls back with each name but "." and "..". */
bool os_list(const char *folder, void (*take)(void *context, const char *name), void *context);

/* Calls back with each path that a name such as *.txt stands for, unless the shell does that. */
void os_expand(const char *pattern, void (*take)(void *context, const char *path), void *context);

/* Removes a file, or a folder with all that is in it. It follows no link. */
void os_remove(const char *path);

/* The caller frees these two. The first leaves a path that leads nowhere as it is. */
char *os_real_path(const char *path);
char *os_make_temporary_folder(void);

/* Threads */

/* Runs it on up to that many threads, this one among them, and waits for all. */
void os_run_together(size_t count, void (*work)(void *context), void *context);

/* There is one lock. */
void os_lock(void);
void os_unlock(void);

/* Interruptions, such as Ctrl-C */

/* Puts them off, so that the command can clean up first. */
void os_defer_interruptions(void);
bool os_is_interrupted(void);

/* Ends that, and dies of the interruption if there was one. */
void os_obey_interruption(void);

/* Other programs */

/* A confined program reaches these files and nothing else: no socket, and no other process. */
struct confinement {
    char *const *readable; /* files and folders; NULL ends this list and the last */
    const char *writable;  /* a folder */
    char **environment;
};

bool os_can_confine(void);

struct launch {
    const char *const *command;
    const char *folder;     /* to run in, or NULL */
    const char *input_path; /* NULL if its input comes from os_write_child() */
    bool caps_memory;
    const struct confinement *confinement; /* or NULL */
};

#define OS_MEMORY_CAP (UINT64_C(4) << 30)
#define OS_FILE_CAP (UINT64_C(64) << 20) /* of each file that a confined program writes */

enum { OS_FAULT_SIZE = 80 };

struct child_status {
    bool has_ended;
    int status;
    char fault[OS_FAULT_SIZE]; /* what killed it, or "" */
};

struct child;

/* With no shell. Returns NULL if it could not start. */
struct child *os_start(const struct launch *launch);

/* Of at most 60 KB, once the child has taken what was written before. */
void os_write_child(struct child *child, const void *bytes, size_t length);

/* What has come so far. It does not wait. */
enum os_stream { OS_OUTPUT, OS_ERRORS, OS_STREAMS };
size_t os_read_child(struct child *child, enum os_stream stream, void *buffer, size_t size);

/* Waits for its output or its end, for some milliseconds at most. */
void os_wait_for_child(struct child *child);
struct child_status os_child_status(struct child *child);

/* The CPU time that it has used, or 0 where that cannot be told. */
int64_t os_cpu_ms(struct child *child);

/* Ends it and its own children, and frees it. Returns the most memory that it held, in bytes. */
uint64_t os_stop(struct child *child);

#endif

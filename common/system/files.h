/* Paths and folders, and whole files that are read at once. */
#ifndef NQ_FILES_H
#define NQ_FILES_H

#include "strbuf.h"
#include "system.h"

bool is_standard_output(const char *path);

/* Whether both name one file or folder. The second may be NULL. */
bool is_at(const char *path, const char *other);

/* Whether the path is that folder, or below it. */
bool lies_in(const char *path, const char *folder);

/* Its path by the PATH, or NULL. The current folder, which may be a student's, is never searched. A
 * name with a slash is taken as it is. The caller frees it. */
char *find_program(const char *name);

/* Makes the folders that lead to the path, as far as it can. */
void make_folders_to(const char *path);

enum { LARGEST_FILE = 16 << 20 }; /* of a student's or of the course's */

/* The caller frees the text. It is NULL, with errno set, if the file is unreadable or too long. */
struct strbuf read_whole(const char *path, size_t most);

/* A list that owns its texts. It starts zeroed. */
struct names {
    char **list; /* ends in NULL */
    size_t count;
};

void names_add(struct names *names, char *name);
/* Adds copies of the texts. */
#define NAMES_COPY(names, ...) names_copy_all(names, (const char *const[]){__VA_ARGS__, NULL})
void names_copy_all(struct names *names, const char *const *texts);

static inline const char *const *texts_of(const struct names *names)
{
    return (const char *const *)names->list;
}

bool names_hold(const struct names *names, const char *name);
void names_free(struct names *names);

/* Adds the names in a folder, sorted. Sets errno if it fails. */
bool list_folder(const char *folder, struct names *names);

/* Adds the paths that a pattern stands for on Windows, sorted; or else the pattern as it is. */
void add_matches(const char *pattern, struct names *paths);

/* The caller frees these two. The folder of "a" is "". */
char *join_path(const char *folder, const char *name, const char *suffix);
char *folder_of(const char *path);

const char *base_name(const char *path);

static inline bool is_folder(const char *path)
{
    return os_file_at(path).kind == OS_FOLDER;
}

#endif

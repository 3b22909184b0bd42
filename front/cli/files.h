/* Paths and folders, and whole files: read at once, or replaced at once. */
#ifndef NQ_CLI_FILES_H
#define NQ_CLI_FILES_H

#include "draft.h"
#include "system/system.h"

/* Whether writing the output would destroy the input, which may be "-" or NULL. */
bool is_same_file(const char *input, const char *output);

/* Whether both name one file or folder. The second may be NULL. */
bool is_at(const char *path, const char *other);

/* Closes and frees the draft, and puts it at the path whole or not at all. Complains if not. */
bool draft_save(struct draft *draft, const char *path);

/* Whether draft_save() has a folder to write in. Complains if not. */
bool can_save(const char *path);

/* Makes the folder and those that lead to it, unless it is there. Complains if it cannot. */
bool make_folder(const char *path);

/* Sets errno if it fails. The file is at most 16 MiB, and its text the caller's to free. */
bool read_whole(const char *path, struct draft *draft);

/* A list that owns its texts. It starts zeroed. */
struct names {
    char **list;
    size_t count;
};

void names_add(struct names *names, char *name);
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

#include "files.h"

#include "output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool are_one(struct os_file a, struct os_file b)
{
    return a.kind != OS_NOTHING && a.kind == b.kind && a.volume == b.volume && a.number == b.number;
}

bool is_same_file(const char *input, const char *output)
{
    struct os_file written = os_file_at(output);
    return input != NULL && written.kind == OS_FILE &&
           are_one(strcmp(input, "-") == 0 ? os_file_of(stdin) : os_file_at(input), written);
}

bool is_at(const char *path, const char *other)
{
    return other != NULL && are_one(os_file_at(path), os_file_at(other));
}

char *join_path(const char *folder, const char *name, const char *suffix)
{
    return formatted("%s%s%s%s", folder, *folder != '\0' ? "/" : "", name, suffix);
}

const char *base_name(const char *path)
{
    for (const char *slash = NULL; (slash = strpbrk(path, os_customs.slashes)) != NULL;)
        path = slash + 1;
    return path;
}

char *folder_of(const char *path)
{
    return formatted("%.*s", (int)(base_name(path) - path), path);
}

bool make_folder(const char *path)
{
    for (const char *slash = path; (slash = strpbrk(slash, os_customs.slashes)) != NULL; slash++) {
        char *part = formatted("%.*s", (int)(slash - path), path);
        os_make_folder(part);
        free(part);
    }
    return is_folder(path) || os_make_folder(path) || complain_of_errno(path, "create the folder");
}

void names_add(struct names *names, char *name)
{
    char **longer = realloc(names->list, (names->count + 2) * sizeof *longer);
    if (longer == NULL)
        exit_out_of_memory();
    names->list = longer;
    longer[names->count++] = name;
    longer[names->count] = NULL;
}

void names_free(struct names *names)
{
    while (names->count > 0)
        free(names->list[--names->count]);
    free(names->list);
    names->list = NULL;
}

static void take_name(void *names, const char *name)
{
    names_add(names, formatted("%s", name));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool list_folder(const char *folder, struct names *names)
{
    bool is_listed = os_list(folder, take_name, names);
    if (names->count > 0)
        qsort(names->list, names->count, sizeof *names->list, compare_names);
    return is_listed;
}

void add_matches(const char *pattern, struct names *paths)
{
    size_t before = paths->count;
    os_expand(pattern, take_name, paths);
    if (paths->count == before)
        take_name(paths, pattern);
    qsort(paths->list + before, paths->count - before, sizeof *paths->list, compare_names);
}

bool read_whole(const char *path, struct draft *draft)
{
    enum { LONGEST = 16 << 20 };
    FILE *file = os_open_stream(path, "r");
    if (file == NULL)
        return false;
    draft_open(draft);
    char chunk[BUFSIZ];
    for (size_t count = 1; count > 0 && draft->length <= LONGEST;)
        put_bytes(draft, chunk, count = fread(chunk, 1, sizeof chunk, file));
    int cause = ferror(file) ? errno : draft->length > LONGEST ? EFBIG : 0;
    fclose(file);
    draft_close(draft);
    if (cause != 0)
        free(draft->text);
    errno = cause;
    return cause == 0;
}

static bool save(const struct draft *draft, const char *path)
{
    struct os_file old = os_file_at(path);
    /* Such as /dev/stdout: a rename would replace the device, or take the verdicts with it. */
    if (are_one(old, os_file_of(stdout)))
        return fwrite(draft->text, 1, draft->length, stdout) == draft->length;
    if (old.kind == OS_NOTHING || old.kind == OS_FILE)
        return (old.kind == OS_NOTHING || os_allows(path, OS_WRITE)) &&
               os_replace(path, draft->text, draft->length);
    FILE *device = os_open_stream(path, "w");
    bool is_written =
        device != NULL && fwrite(draft->text, 1, draft->length, device) == draft->length;
    return device != NULL && fclose(device) == 0 && is_written;
}

bool can_save(const char *path)
{
    enum os_kind kind = os_file_at(path).kind;
    char *folder = formatted("%.*s.", (int)(base_name(path) - path), path);
    errno = EISDIR;
    bool can = (kind != OS_FOLDER && os_allows(kind != OS_NOTHING ? path : folder, OS_WRITE)) ||
               complain_of_errno(path, "write");
    free(folder);
    return can;
}

bool draft_save(struct draft *draft, const char *path)
{
    draft_close(draft);
    bool is_saved = save(draft, path) || complain_of_errno(path, "write");
    free(draft->text);
    return is_saved;
}

#include "files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool are_one(struct os_file a, struct os_file b)
{
    return a.kind != OS_NOTHING && a.kind == b.kind && a.volume == b.volume && a.number == b.number;
}

bool is_standard_output(const char *path)
{
    return are_one(os_file_at(path), os_file_of(stdout));
}

bool is_at(const char *path, const char *other)
{
    return other != NULL && are_one(os_file_at(path), os_file_at(other));
}

bool lies_in(const char *path, const char *folder)
{
    char *inner = os_real_path(path);
    char *outer = os_real_path(folder);
    size_t length = strlen(outer) - (strcmp(outer, "/") == 0);
    bool does =
        strncmp(inner, outer, length) == 0 && strchr(os_conventions.slashes, inner[length]) != NULL;
    free(outer);
    free(inner);
    return does;
}

char *find_program(const char *name)
{
    const char *ending = strchr(base_name(name), '.') == NULL ? os_conventions.program_ending : "";
    if (base_name(name) != name)
        return or_exit(strdup(name));
    for (const char *at = getenv("PATH"); at != NULL;
         at = strpbrk(at, os_conventions.path_separator)) {
        at += strspn(at, os_conventions.path_separator);
        char *entry = formatted("%.*s", (int)strcspn(at, os_conventions.path_separator), at);
        char *folder = os_real_path(entry);
        char *path = join_path(folder, name, ending);
        bool is_found = *entry != '\0' && strcmp(entry, ".") != 0 && !is_folder(path) &&
                        os_allows(path, OS_RUN);
        free(folder);
        free(entry);
        if (is_found)
            return path;
        free(path);
    }
    return NULL;
}

char *join_path(const char *folder, const char *name, const char *suffix)
{
    return formatted("%s%s%s%s", folder, *folder != '\0' ? "/" : "", name, suffix);
}

const char *base_name(const char *path)
{
    for (const char *slash = NULL; (slash = strpbrk(path, os_conventions.slashes)) != NULL;)
        path = slash + 1;
    return path;
}

char *folder_of(const char *path)
{
    return formatted("%.*s", (int)(base_name(path) - path), path);
}

void make_folders_to(const char *path)
{
    for (const char *slash = path; (slash = strpbrk(slash, os_conventions.slashes)) != NULL;
         slash++) {
        char *part = formatted("%.*s", (int)(slash - path), path);
        os_make_folder(part);
        free(part);
    }
}

void names_add(struct names *names, char *name)
{
    names->list = or_exit(realloc(names->list, (names->count + 2) * sizeof *names->list));
    names->list[names->count++] = name;
    names->list[names->count] = NULL;
}

void names_copy_all(struct names *names, const char *const *texts)
{
    for (; texts != NULL && *texts != NULL; texts++)
        names_add(names, or_exit(strdup(*texts)));
}

bool names_hold(const struct names *names, const char *name)
{
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->list[i], name) == 0)
            return true;
    return false;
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
    NAMES_COPY(names, name);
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

struct strbuf read_whole(const char *path, size_t most)
{
    struct strbuf text = {0};
    FILE *file = os_open_stream(path, "r");
    if (file == NULL)
        return text;
    char chunk[BUFSIZ];
    for (size_t count = 1; count > 0 && text.length <= most;)
        put_bytes(&text, chunk, count = fread(chunk, 1, sizeof chunk, file));
    int cause = ferror(file) ? errno : text.length > most ? EFBIG : 0;
    fclose(file);
    strbuf_close(&text);
    if (cause == 0)
        return text;
    free(text.text);
    errno = cause;
    return (struct strbuf){0};
}

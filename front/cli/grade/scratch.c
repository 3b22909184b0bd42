#include "scratch.h"

#include "../files.h"
#include "embedded.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

bool stop_by_errno(struct report *report, const char *action, const char *path)
{
    return report_stop(report, CANNOT_GRADE, "cannot %s %s: %s", action, path, strerror(errno));
}

char *scratch_begin(struct report *report)
{
    os_defer_interruptions();
    char *scratch = os_make_temporary_folder();
    if (scratch == NULL)
        stop_by_errno(report, "create", "a temporary folder");
    for (const struct embedded *file = embedded; scratch != NULL && file->name != NULL; file++) {
        if (!scratch_write(scratch, file->name, file->bytes, file->length, report)) {
            scratch_free(scratch);
            return NULL;
        }
    }
    return scratch;
}

void scratch_end(char *scratch)
{
    scratch_free(scratch);
    fflush(stdout);
    os_obey_interruption();
}

char *scratch_make(const char *scratch, struct report *report)
{
    static atomic_uint count;
    char *folder = formatted("%s/%u", scratch, ++count);
    if (os_make_folder(folder))
        return folder;
    stop_by_errno(report, "create", folder);
    free(folder);
    return NULL;
}

void scratch_empty(const char *folder)
{
    struct names names = {0};
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = join_path(folder, names.list[i], "");
        os_remove(path);
        free(path);
    }
    names_free(&names);
}

void scratch_free(char *folder)
{
    if (folder != NULL)
        os_remove(folder);
    free(folder);
}

bool scratch_write(const char *folder, const char *name, const void *bytes, size_t length,
                   struct report *report)
{
    char *path = join_path(folder, name, "");
    bool is_written = os_write_scratch(path, bytes, length) || stop_by_errno(report, "write", path);
    free(path);
    return is_written;
}

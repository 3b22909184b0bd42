#include "scratch.h"

#include "embedded.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

bool stop_by_errno(struct report *report, const char *action, const char *path)
{
    return report_stop(report, CAUSE_MACHINE, "cannot %s %s: %s", action, path, strerror(errno));
}

bool scratch_begin(struct grading *grading, struct report *report)
{
    os_defer_interruptions();
    if ((grading->scratch = os_make_temporary_folder()) == NULL)
        return stop_by_errno(report, "create", "a temporary folder");
    bool is_ready = (grading->harness = scratch_make(grading->scratch, report)) != NULL;
    for (const struct embedded *file = embedded; is_ready && file->name != NULL; file++)
        is_ready = scratch_write(grading->harness, file->name, file->bytes, file->length, report);
    return is_ready;
}

void scratch_end(struct grading *grading)
{
    free(grading->harness);
    scratch_free(grading->scratch);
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

void scratch_empty(const char *folder, const struct names *kept)
{
    struct names names = {0};
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = join_path(folder, names.list[i], "");
        if (!names_hold(kept, names.list[i]))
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

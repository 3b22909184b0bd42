#include "save.h"

#include "output.h"
#include "running/entry.h"

#include <errno.h>
#include <stdlib.h>

enum { HEAD_SIZE = 4096 };

/* How each option's files start, as formats for sscanf(). The class's record judges those of --csv. */
static const char *const starts[OPTION_COUNT] = {
    [OPTION_SVG] = "<svg xmlns=%*s width=%*s height=%*s viewBox=\"%*[0-9 ]\" role=\"img\" font%n",
    [OPTION_GRADESCOPE] = "{\"score\":%*g,\"output_format\"%n",
};

/* A file that cannot be read counts as such, so that it is kept. An empty one does not. */
static bool is_of_another_kind(enum option_id option, const char *path)
{
    FILE *file = starts[option] != NULL ? os_open_stream(path, "r") : NULL;
    if (file == NULL)
        return starts[option] != NULL;
    char head[HEAD_SIZE + 1] = "";
    size_t length = fread(head, 1, HEAD_SIZE, file);
    fclose(file);
    int matched = 0;
    sscanf(head, starts[option], &matched);
    return length > 0 && matched == 0;
}

bool can_save(enum option_id option, const char *path)
{
    enum os_kind kind = os_file_at(path).kind;
    if (is_standard_output(path))
        return true;
    /* An empty program is still somebody's answer. */
    if (kind == OS_FILE && (language_of(path) != NO_LANGUAGE || is_of_another_kind(option, path))) {
        char *why = formatted("--%s would overwrite this file, which is not of the kind that it "
                              "writes; name another, or move this one away",
                              options[option].name);
        complain_in_words(path, why);
        free(why);
        return false;
    }
    char *folder = formatted("%.*s.", (int)(base_name(path) - path), path);
    errno = EISDIR;
    bool can = (kind != OS_FOLDER && os_allows(kind != OS_NOTHING ? path : folder, OS_WRITE)) ||
               complain_of_errno(path, "write");
    free(folder);
    return can;
}

bool save_output(enum option_id option, const char *path, struct strbuf *strbuf)
{
    if (can_save(option, path))
        return strbuf_save(strbuf, path);
    free(strbuf->text);
    return false;
}

static bool write_whole(const struct strbuf *strbuf, const char *path)
{
    enum os_kind kind = os_file_at(path).kind;
    /* Such as /dev/stdout: a rename would replace the device, or take the verdicts with it. */
    if (is_standard_output(path))
        return fwrite(strbuf->text, 1, strbuf->length, stdout) == strbuf->length;
    if (kind == OS_NOTHING || kind == OS_FILE)
        return (kind == OS_NOTHING || os_allows(path, OS_WRITE)) &&
               os_replace(path, strbuf->text, strbuf->length);
    FILE *device = os_open_stream(path, "w");
    bool is_written =
        device != NULL && fwrite(strbuf->text, 1, strbuf->length, device) == strbuf->length;
    return device != NULL && fclose(device) == 0 && is_written;
}

bool strbuf_save(struct strbuf *strbuf, const char *path)
{
    strbuf_close(strbuf);
    bool is_saved = write_whole(strbuf, path) || complain_of_errno(path, "write");
    free(strbuf->text);
    return is_saved;
}

bool save_copy(const char *source, const char *path)
{
    struct strbuf text = read_whole(source, SIZE_MAX);
    return text.text != NULL ? strbuf_save(&text, path) : complain_of_errno(path, "write");
}

bool make_folder(const char *path)
{
    make_folders_to(path);
    return is_folder(path) || os_make_folder(path) || complain_of_errno(path, "create the folder");
}

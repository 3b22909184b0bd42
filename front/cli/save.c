#include "save.h"

#include "output.h"
#include "running/entry.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { HEAD_SIZE = 4096 };

/* How each option's files start, as formats for sscanf(). The class's record judges those of --csv. */
static const char *const starts[OPTION_COUNT] = {
    [OPTION_SVG] = "<svg xmlns=%*s width=%*s height=%*s viewBox=\"%*[0-9 ]\" role=\"img\" font%n",
    [OPTION_GRADESCOPE] = "{\"score\":%*g,\"output_format\"%n",
};

/* Returns its length. A file that cannot be read counts as one byte, so that it is kept. */
static size_t read_head(const char *path, char head[HEAD_SIZE + 1])
{
    FILE *file = os_open_stream(path, "r");
    if (file == NULL)
        return 1;
    size_t length = fread(head, 1, HEAD_SIZE, file);
    fclose(file);
    return length;
}

static bool is_of_another_kind(enum option_id option, const char *path)
{
    char head[HEAD_SIZE + 1] = "";
    int matched = 0;
    if (starts[option] == NULL || read_head(path, head) == 0)
        return false;
    sscanf(head, starts[option], &matched);
    return matched == 0;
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
    FILE *file = os_open_stream(source, "r");
    if (file == NULL)
        return complain_of_errno(path, "write");
    struct strbuf strbuf;
    strbuf_open(&strbuf);
    char chunk[BUFSIZ];
    for (size_t count = 1; count > 0;)
        put_bytes(&strbuf, chunk, count = fread(chunk, 1, sizeof chunk, file));
    bool is_read = !ferror(file) || complain_of_errno(path, "write");
    fclose(file);
    if (!is_read)
        free(strbuf_close(&strbuf));
    return is_read && strbuf_save(&strbuf, path);
}

bool make_folder(const char *path)
{
    make_folders_to(path);
    return is_folder(path) || os_make_folder(path) || complain_of_errno(path, "create the folder");
}

#include "save.h"

#include "output.h"
#include "running/entry.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { HEAD_SIZE = 4096 };

/* How each option's files start, as formats for sscanf(). */
static const struct {
    enum option option;
    const char *start;
} kinds[] = {
    {OPTION_SVG, "<svg xmlns=%*s width=%*s height=%*s viewBox=\"%*[0-9 ]\" role=\"img\" font%n"},
    {OPTION_CSV, "\xEF\xBB\xBFstudent,mark,passed,cases,summary%*[\r\n]%n"},
    {OPTION_GRADESCOPE, "{\"score\":%*g,\"output_format\"%n"},
    {OPTION_FEEDBACK, "Score: %*u/%*u Mark: %*u/100%n"},
    {OPTION_FEEDBACK, "Needs a look:%n"},
    {OPTION_FEEDBACK, "The file that was graded is%n"},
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

bool holds_bytes(const char *path)
{
    char head[HEAD_SIZE + 1];
    return os_file_at(path).kind == OS_FILE && !is_standard_output(path) &&
           read_head(path, head) > 0;
}

static bool is_of_kind(enum option option, const char *path, const struct draft *like)
{
    char head[HEAD_SIZE + 1] = "";
    size_t length = read_head(path, head);
    int matched = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (kinds[i].option == option)
            sscanf(head, kinds[i].start, &matched);
    const char *line_end = memchr(head, '\n', length);
    size_t line = line_end != NULL ? (size_t)(line_end + 1 - head) : length;
    return matched > 0 ||
           (like != NULL && line <= like->length && memcmp(head, like->text, line) == 0);
}

bool can_save(enum option option, const char *path, const struct draft *like)
{
    enum os_kind kind = os_file_at(path).kind;
    if (is_standard_output(path))
        return true;
    /* An empty program is still somebody's answer. */
    bool is_program = kind == OS_FILE && language_of(path) != NO_LANGUAGE;
    if (is_program || (holds_bytes(path) && !is_of_kind(option, path, like))) {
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

bool save_output(enum option option, const char *path, struct draft *draft)
{
    /* Only a gradebook has no fixed start: its first line is its platform's. */
    if (can_save(option, path, option == OPTION_CSV ? draft : NULL))
        return draft_save(draft, path);
    free(draft->text);
    return false;
}

static bool write_whole(const struct draft *draft, const char *path)
{
    enum os_kind kind = os_file_at(path).kind;
    /* Such as /dev/stdout: a rename would replace the device, or take the verdicts with it. */
    if (is_standard_output(path))
        return fwrite(draft->text, 1, draft->length, stdout) == draft->length;
    if (kind == OS_NOTHING || kind == OS_FILE)
        return (kind == OS_NOTHING || os_allows(path, OS_WRITE)) &&
               os_replace(path, draft->text, draft->length);
    FILE *device = os_open_stream(path, "w");
    bool is_written =
        device != NULL && fwrite(draft->text, 1, draft->length, device) == draft->length;
    return device != NULL && fclose(device) == 0 && is_written;
}

bool draft_save(struct draft *draft, const char *path)
{
    draft_close(draft);
    bool is_saved = write_whole(draft, path) || complain_of_errno(path, "write");
    free(draft->text);
    return is_saved;
}

bool make_folder(const char *path)
{
    make_folders_to(path);
    return is_folder(path) || os_make_folder(path) || complain_of_errno(path, "create the folder");
}

/* Writes the files that the user asks for: whole or not at all, and over nothing but their like. */
#ifndef NQ_CLI_SAVE_H
#define NQ_CLI_SAVE_H

#include "system/files.h"
#include "table.h"

/* Whether that option may write there: the path is free, a device, an empty file, or a file of the
 * kind that the option writes. Complains if not. */
bool can_save(enum option_id option, const char *path);

/* Closes and frees the text, and saves it if can_save() allows. Complains if it is not saved. */
bool save_output(enum option_id option, const char *path, struct strbuf *strbuf);

/* The same, over whatever is there. For a path that is ours, or that a protocol names. */
bool strbuf_save(struct strbuf *strbuf, const char *path);

/* The same with a file's bytes, however many: a class's record can pass LARGEST_FILE. */
bool save_copy(const char *source, const char *path);

/* Makes the folder and those that lead to it, unless it is there. Complains if it cannot. */
bool make_folder(const char *path);

#endif

#include "input.h"

#include "output.h"
#include "refusal.h"

#include <errno.h>
#include <string.h>

void default_to_standard_input(struct arguments *arguments)
{
    static char dash[] = "-";
    static char *standard_input[] = {dash, NULL};
    if (arguments->operand_count > 0)
        return;
    arguments->operands = standard_input;
    arguments->operand_count = 1;
    if (os_is_terminal(stdin))
        fprintf(stderr,
                "nqcheck: waiting for a board: paste one and press %s, or see nqcheck --help\n",
                os_conventions.end_of_input);
}

int open_input(const char *path, nq_error *error)
{
    int descriptor = os_open(strcmp(path, "-") == 0 ? NULL : path);
    if (descriptor < 0)
        refuse_at(error, 0, 0, "cannot open: %s", strerror(errno));
    return descriptor;
}

/* Verdicts so far go out, since the read may take long. */
static void before_read(void *context, uint64_t bytes_read)
{
    (void)context;
    flush_or_exit();
    progress_show(bytes_read / 1000000, "MB read");
}

nq_reader *open_reader(const struct arguments *arguments, char *file, int descriptor)
{
    nq_options reading = arguments->reading;
    reading.before_read = before_read;
    reading.on_talk = has(arguments, OPTION_SHOW_TALK) ? show_talk : NULL;
    reading.context = file;
    return nq_open_descriptor(descriptor, &reading);
}

/* Opening the text that boards are read from. */
#ifndef NQ_CLI_INPUT_H
#define NQ_CLI_INPUT_H

#include "arguments.h"
#include "system/system.h"

/* With no operand, makes standard input the one. */
void default_to_standard_input(struct arguments *arguments);

/* "-" is standard input. Returns -1, with the error filled in, if it cannot be opened. */
int open_input(const char *path, nq_error *error);

/* It reads by the arguments' options, and shows progress and, if they ask, the talk. */
nq_reader *open_reader(const struct arguments *arguments, char *file, int descriptor);

#endif

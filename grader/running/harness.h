/* The other end of the Python and Java harnesses: what is said to them, and what they reply.
 *
 * A reply is the program's output, and then a trailer: the byte 0x1E, and parted by tabs how the
 * run ended, how it used its input, a place and a message; and 0x1E and a line end. */
#ifndef NQ_GRADER_HARNESS_H
#define NQ_GRADER_HARNESS_H

#include "schedule.h"

/* The exam, as nq_harness.py's Variant takes it. The caller frees it. */
char *exam_for_harness(const struct exam *exam);

/* The way as the harness listed it; for an edit, after "edit NUMBER N". */
void write_way_for_harness(struct strbuf *out, const struct request *request);

bool is_whole_reply(const char *text, size_t length);

/* Cuts a whole reply up. The run points into it. */
struct run read_reply(char *reply, size_t length);

/* From the first reply, whose output has a line for each way and each trait. Returns false if the
 * answer cannot be run, and records why. */
bool read_loading(const struct run *loading, struct ways *ways, struct report *report);

#endif

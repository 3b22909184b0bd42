/* Runs a program on all cases, several at once if each has a process of its own. */
#ifndef NQ_GRADER_RUNNER_H
#define NQ_GRADER_RUNNER_H

#include "program.h"

/* Fills in the report. For Python, it also fills in the program's ways. */
void run_exam(struct program *program, struct report *report);

#endif

/* Builds an answer in Java, together with its harness. A failure is recorded in the report. */
#ifndef NQ_GRADER_JAVA_H
#define NQ_GRADER_JAVA_H

#include "job.h"

bool java_build(struct program *program, struct report *report);
bool launch_java(struct job *job);

#endif

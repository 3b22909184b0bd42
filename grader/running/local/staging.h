/* A program is built and run from a copy of its files, so that it sees no others. Links are never
 * copied: one could lead to a classmate's answer. */
#ifndef NQ_GRADER_STAGING_H
#define NQ_GRADER_STAGING_H

#include "program.h"

enum { MOST_FILES = 256 };

/* Adds the paths of the files in a student's folder, up to that many. Returns false if it
 * left out any, or a link. */
bool collect_files(const char *folder, struct names *paths);

/* The same for the source files beside a single answer, and in the subfolders that it names. */
void collect_neighbours(const char *answer, const char *folder, struct names *paths);

/* Copies the answer under that name, the other files, whose paths start with `folder`, and the
 * course's. Sets the program's path to the answer's copy. A failure is recorded in the report. */
bool stage_answer(struct program *program, const char *answer, const char *name, const char *folder,
                  const struct names *others, struct report *report);

/* Copies what --with names, where no file has the name yet. A folder comes both under its name, and
 * as what it holds. */
bool stage_course_files(const struct grading *grading, const char *target, struct report *report);

#endif

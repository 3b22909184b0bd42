/* Picks the program to run among a student's files. */
#ifndef NQ_GRADER_ENTRY_H
#define NQ_GRADER_ENTRY_H

#include "marking/report.h"

enum language { NO_LANGUAGE, PYTHON, C, C_PLUS_PLUS, JAVA, LANGUAGES };

/* By the ending of its name. */
enum language language_of(const char *path);

/* Whether the source has a function of that name. */
bool has_main(const char *source);

/* The patterns are parted by blanks, and may start or end with a star. */
bool fits_any(const char *name, const char *patterns);

/* What an editor, an archiver or a package manager leaves behind. It is no part of an answer. */
#define LITTER ".* *~ __pycache__ __MACOSX Thumbs.db desktop.ini node_modules site-packages"

struct handed_in {
    const char *path; /* within the student's folder, with "/" */
    const char *text; /* of a program; "" for any other file */
};

/* Returns its index, and names it in the report. If there is none, it records why, and returns the
 * count. */
size_t choose_entry(const struct handed_in *files, size_t count, struct report *report);

#endif

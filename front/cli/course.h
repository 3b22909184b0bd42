/* A class's students, and its gradebook. nq_course.py reads both. */
#ifndef NQ_CLI_COURSE_H
#define NQ_CLI_COURSE_H

#include "arguments.h"
#include "feedback/sheet.h"
#include "running/local/program.h"

/* Starts with the first two set, and the rest zeroed. */
struct course {
    const struct arguments *arguments;
    const struct grading *grading;
    char *folder;
    struct names names, paths, obstacles; /* of each student; an obstacle is usually "" */
    struct names no_students; /* in the class's folder: earlier results, and the course's files */
    struct draft gradebook;   /* as it would be saved now; empty if there is none */
};

/* A zip, a folder, or a file that is a class of one. Complains if it cannot. */
bool course_open(struct course *course, const char *path);

/* A row without a summary is not done. Returns false if anything is left for a person to settle. */
bool course_save_gradebook(struct course *course, const struct row *rows, const char *path);

void course_close(struct course *course);

bool is_zip(const char *path);

#endif

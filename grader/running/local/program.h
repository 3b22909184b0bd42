/* A program that is ready to be run on the cases. */
#ifndef NQ_GRADER_PROGRAM_H
#define NQ_GRADER_PROGRAM_H

#include "process.h"
#include "running/entry.h"
#include "system/files.h"
#include "written.h"

enum { MOST_JOBS = 64 };

/* What all programs of one run share. */
struct grading {
    struct exam exam;
    struct variant variant; /* that the exam was made from */
    void (*show_progress)(uint64_t amount, const char *unit);
    size_t jobs;
    char *scratch;                   /* holds all temporary folders */
    char *harness;                   /* the folder of the harnesses' files */
    const char *answers;             /* the file, folder or zip that is graded */
    const char *const *course_files; /* that every answer gets; NULL ends them */
    bool is_confined;
    struct toolchain *toolchains; /* for each language, found when it is first needed */
};

struct program {
    const struct grading *grading;
    size_t jobs;
    enum language language; /* NO_LANGUAGE for the user's own command */
    const struct toolchain *toolchain;
    char *scratch;            /* holds all its folders. When confined, it can write nowhere else */
    char *path;               /* of the copy that is run */
    struct names own_files;   /* the names beside it that are not the course's */
    bool is_named_by_student; /* and not by a teacher, who may call it random.py */
    struct names command;
    struct ways ways;

    /* If it is compiled. */
    char *folder;          /* of what was built */
    struct names compiler; /* the command's start, without the source and the target */
    struct written written;

    /* If set, each run gets a copy of the source under this name, with the board in it. */
    char *source_name;
    struct strbuf source;
    int added_lines; /* before the source's own */
};

/* Starts one of the program's processes in that folder, confined unless the grading is not. Frees
 * the command. A failure is recorded in the report. */
bool program_start(const struct program *program, struct process *process, struct names command,
                   const char *folder, const char *input_path, struct report *report);

#endif

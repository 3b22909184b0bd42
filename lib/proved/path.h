/* The proved path: hands a source's bytes to the core's reader of the exercise's form, for as long
 * as they stay in its grammar. The source can then give them out again, to another reader. */
#ifndef NQ_PROVED_PATH_H
#define NQ_PROVED_PATH_H

#include "board/board.h"
#include "core/exercise.h"
#include "support/source.h"

struct proved_path {
    struct source *source;
    struct context *context;
    bool is_open;
    struct exercise reader;
    struct vector rows, columns; /* uint32_t: the reader's list */
    struct board board;          /* the same queens, to explain the verdict with */
    bool has_verdict;

    uint64_t line;          /* it is counted up to the list's own, and further only if need be */
    uint64_t comment_lines; /* before "board" and below the list */
    uint64_t lines_dropped, comments_dropped; /* with the start of a long pipe */
    bool has_name, has_counter, has_list, is_below_list, is_in_skipped_line;
    uint8_t last_byte;
};

enum proved_outcome {
    PROVED_BOARD, /* its verdict is in `board` */
    PROVED_END,
    PROVED_LEFT /* the input is not in the grammar, or there is a failure */
};

/* The path stays closed if the options give the form another meaning. */
void proved_open(struct proved_path *path, struct source *source, struct context *context);
enum proved_outcome proved_advance(struct proved_path *path);

/* A board that has a verdict stays, and is the caller's to free. */
void proved_close(struct proved_path *path);

#endif

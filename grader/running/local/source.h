/* For --source: a program in any language whose board is the variable `board`. */
#ifndef NQ_GRADER_SOURCE_H
#define NQ_GRADER_SOURCE_H

#include "cases/case.h"
#include "code.h"

/* Writes the source with the case's board for each `board = [...]` literal, or first if there is
 * none. Line numbers after a replaced literal stay as they were. */
void write_source(struct strbuf *out, const struct strbuf *source, const struct test_case *test);

struct board_uses {
    bool has_literal;
    bool is_built; /* from a literal with no queen, by adding rows or queens */
    bool is_set;   /* in any way, as by `char board[4][4] = ` */
};

struct board_uses find_board_uses(const char *source);

const char *pass_byte_order_mark(const char *text);

#endif

/* For --source: a program in any language whose board is the variable `board`. */
#ifndef NQ_GRADER_SOURCE_H
#define NQ_GRADER_SOURCE_H

#include "cases/case.h"

/* Writes the source with the case's board for each `board = [...]` literal, or first if there is
 * none. Line numbers after a replaced literal stay as they were. */
void write_source(struct draft *out, const char *source, size_t length,
                  const struct test_case *test);

bool has_board_literal(const char *source);

/* Whether it starts from a board with no queen, and then adds rows or queens. */
bool builds_board(const char *source);

/* Whether it gives `board` a value in any way, as `char board[4][4] = ` does. */
bool sets_board(const char *source);

const char *pass_byte_order_mark(const char *text);

#endif

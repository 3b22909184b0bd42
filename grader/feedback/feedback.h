/* The parts of report_text() that the web page sets out in its own way. None is escaped. */
#ifndef NQ_GRADER_FEEDBACK_H
#define NQ_GRADER_FEEDBACK_H

#include "cases/exam.h"

/* Which file was graded, and how it got its boards. */
void write_setting(struct draft *out, const struct report *report);

/* The right answer for a case, and what the program did. */
void write_example_sentence(struct draft *out, const struct report *report, size_t index);

/* The board as Python, in the exam's symbols. */
void write_board_to_paste(struct draft *out, const struct report *report,
                          const struct test_case *test);

#endif

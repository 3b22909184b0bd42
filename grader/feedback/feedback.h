/* A report in words, and as JSON. Only wording.c makes sentences of its causes. What is written holds
 * the program's own text, which only report_text() and the JSON escape. */
#ifndef NQ_GRADER_FEEDBACK_H
#define NQ_GRADER_FEEDBACK_H

#include "explain.h"
#include "marking/marking.h"

/* All that is said of a report. A text is "" if there is nothing to say. */
struct wording {
    struct diagnosis diagnosis;
    struct scores scores;
    const char *key;         /* the cause's, for programs */
    const char *fault;       /* the cause in a few words, the same for every student */
    struct source_line line; /* to look at first */
    char *slip, *cause, *hint, *common;
    char *setting; /* which file was graded, how it got its boards, and which were left out */
    char *summary; /* one line */
    char *advice;  /* for the teacher at the command line, and never for the student */
};

struct wording *wording_of(const struct report *report);
void wording_free(struct wording *wording);

/* CAUSE_MACHINE for a key that is none. */
enum cause cause_named(const char *key, size_t length);

/* A phrase such as "in the variable board". */
void write_way(struct strbuf *out, const struct way *way);

/* The right answer for a case, and what the program did. */
void write_example_sentence(struct strbuf *out, const struct report *report, size_t index);

/* The board as Python, in the exam's symbols. */
void write_board_to_paste(struct strbuf *out, const struct report *report,
                          const struct test_case *test);

/* What the student reads; and if asked, the advice for the teacher. */
void report_text(struct strbuf *out, const struct report *report, struct terminal terminal,
                 bool has_advice);

/* `student` may be NULL. */
void report_json(struct strbuf *out, const struct report *report, const char *student);
void report_gradescope(struct strbuf *out, const struct report *report, double points);

/* Writes ,"offer": and its options and mark, or null. */
void put_offer(struct strbuf *out, const struct offer *offer);

#endif

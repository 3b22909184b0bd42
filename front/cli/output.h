/* Standard output and standard error: verdicts, complaints and progress. */
#ifndef NQ_CLI_OUTPUT_H
#define NQ_CLI_OUTPUT_H

#include "arguments.h"
#include "explain.h"
#include "system/system.h"

struct terminal terminal_for(const struct arguments *arguments);
void put_verdict(bool is_correct, struct terminal terminal);

/* Exits with EXIT_TROUBLE if standard output cannot be written; quietly for a closed pipe. */
void flush_or_exit(void);

/* FILE:LINE:COLUMN: message, or without a position, FILE: message. Each returns false. */
bool complain(const char *file, const nq_error *error);
/* For nq_options.on_talk, whose context is the file's name. */
void show_talk(void *file, uint64_t line, const char *rule, const char *text);

/* At a terminal, says that lines were skipped, unless they were shown. */
void mention_talk(const struct arguments *arguments, uint64_t lines);

bool complain_in_words(const char *file, const char *message);
bool complain_of_errno(const char *file, const char *action);

/* After the first second, shows the amount done if standard error is a terminal. */
void progress_show(uint64_t amount, const char *unit);

/* Shows at once which of many is in hand. Later amounts are shown after it. */
void progress_of_many(size_t ordinal, size_t count, const char *kind);
void progress_clear(void);

#endif

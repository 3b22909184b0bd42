/* A result in words, in the terms that the board's author used. All of it is ASCII. */
#ifndef NQ_RENDER_WORDS_H
#define NQ_RENDER_WORDS_H

#include "../../lib/support/labels.h"

struct sentence {
    char text[NQ_SENTENCE_SIZE];
};

/* Why the board is wrong, or that it is right. */
struct sentence reason_sentence(const nq_result *result, int64_t wanted_size);

/* As in JSON and on the command line. */
const char *format_name(nq_format format);

/* Returns NQ_FORMAT_DETECT for a name that is none. */
nq_format format_named(const char *name);

static inline const char *plural_s(int64_t count)
{
    return count == 1 ? "" : "s";
}

#endif

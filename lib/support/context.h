/* What every part of one job shares: its options, its memory budget and its failure. */
#ifndef NQ_SUPPORT_CONTEXT_H
#define NQ_SUPPORT_CONTEXT_H

#include "support/skipped.h"

struct context {
    nq_options options;
    struct memory memory;
    struct failure failure;
    struct skipped skipped;
};

/* Takes a caller's options, which may be NULL. Bad ones are recorded as the failure. */
bool context_init(struct context *context, const nq_options *options);

static inline bool failed(const struct context *context)
{
    return context->failure.status != NQ_OK;
}

static inline bool has_flag(const struct context *context, uint32_t flag)
{
    return (context->options.flags & flag) != 0;
}

static inline bool size_is_stated(const struct context *context)
{
    return context->options.size != NQ_UNSET;
}

static inline bool has_puzzle(const struct context *context)
{
    return context->options.given_count > 0 || context->options.blocked_count > 0;
}

/* Refuses the input for good. */
bool refuse_size(struct context *context, struct place place);

#endif

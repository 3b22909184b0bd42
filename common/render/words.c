#include "words.h"

#include <string.h>

const char *format_name(nq_format format)
{
    static const char *const names[] = {"",    "cells",  "columns", "pairs",
                                        "fen", "dimacs", "smt",     "asp"};
    return names[format];
}

nq_format format_named(const char *name)
{
    nq_format format = NQ_FORMAT_ASP;
    while (format != NQ_FORMAT_DETECT && strcmp(name, format_name(format)) != 0)
        format--;
    return format;
}

struct sentence reason_sentence(const nq_result *result, int64_t wanted_size)
{
    struct sentence sentence;
    nq_options options = NQ_OPTIONS_INIT;
    options.size = wanted_size;
    nq_describe(result, &options, sentence.text, sizeof sentence.text);
    return sentence;
}

/* The variant of the exercise that a teacher states, and the exam that follows from it. */
#ifndef NQ_GRADER_VARIANT_H
#define NQ_GRADER_VARIANT_H

#include "exam.h"

/* The options of those names. A text is NULL, and a number 0, if it is not given. */
struct variant {
    const char *words, *queen, *empty, *to;
    int64_t size, max_size;
    uint64_t seed;
    bool is_solver, wants_all;
};

/* Returns NULL, and then the caller frees exam->cases; or else what is wrong with the options. */
const char *exam_make(struct exam *exam, const struct variant *variant);

/* The same exam with few sizes, about one case in so many, and some of every rule. The caller frees its cases. */
struct exam exam_thinned(const struct exam *exam, size_t one_in);

#endif

/* A mark needs evidence that the program got the board, and that its answer was understood. */
#ifndef NQ_GRADER_EVIDENCE_H
#define NQ_GRADER_EVIDENCE_H

#include "cases/exam.h"

/* Without that, the report needs a look, and says why. `is_own_crash`: the program crashes on every
 * board, and on its own one too. */
void weigh_evidence(struct report *report, bool is_own_crash);

#endif

/* What posix.c needs of confine.c. */
#ifndef NQ_CONFINE_H
#define NQ_CONFINE_H

#include "system.h"

/* Confines this process, and all that it starts, for good. It allocates nothing, so it may be
 * called between fork() and exec(). */
bool confine(const struct confinement *confinement);

#endif

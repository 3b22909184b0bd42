/* Put before a student's C or C++ whose board is filled in as it runs. The file holds the rows
 * of two boards, each with a NUL after it. */
#include <stdio.h>

static inline const char *nq_squares(void)
{
    static char squares[2 * 72 * 73];
    FILE *file = squares[0] == '\0' ? fopen(".squares", "rb") : NULL;
    if (file != NULL && fread(squares, 1, sizeof squares, file) > 0)
        fclose(file);
    return squares;
}

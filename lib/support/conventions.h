/* The words and symbols that people use for the parts of a board. Puzzles and Python use them too. */
#ifndef NQ_SUPPORT_CONVENTIONS_H
#define NQ_SUPPORT_CONVENTIONS_H

#include <string.h>

#define ROW_WORDS "row r y rank"
#define COLUMN_WORDS "col column c x file"

/* Outside a mapping's keys, i and j are more often a trace's. */
#define ROW_KEYS ROW_WORDS " i"
#define COLUMN_KEYS COLUMN_WORDS " j"

/* The higher of two symbols is the queen. */
enum role { ROLE_EMPTY = -2, ROLE_LIKELY_EMPTY, ROLE_UNKNOWN, ROLE_LIKELY_QUEEN, ROLE_QUEEN };

enum { CONVENTION_SIZE = 12 };

/* The key is in lower case, and padded with NULs to CUSTOM_SIZE or more. */
static inline enum role conventional_role(const char *key)
{
    static const struct {
        char key[CONVENTION_SIZE];
        enum role role;
    } conventions[] = {
        {"q", ROLE_QUEEN},        {"1", ROLE_QUEEN},         {"true", ROLE_QUEEN},
        {"nan", ROLE_EMPTY},      {"#t", ROLE_QUEEN},        {"#f", ROLE_EMPTY},
        {".", ROLE_LIKELY_EMPTY}, {"_", ROLE_LIKELY_EMPTY},  {"-", ROLE_LIKELY_EMPTY},
        {"0", ROLE_LIKELY_EMPTY}, {"", ROLE_LIKELY_EMPTY},   {"\xC2\xB7", ROLE_LIKELY_EMPTY},
        {"false", ROLE_EMPTY},    {"null", ROLE_EMPTY},      {"none", ROLE_EMPTY},
        {"nil", ROLE_EMPTY},      {"undefined", ROLE_EMPTY},
    };
    for (size_t i = 0; i < sizeof conventions / sizeof *conventions; i++)
        if (memcmp(key, conventions[i].key, CONVENTION_SIZE) == 0)
            return conventions[i].role;
    return ROLE_UNKNOWN;
}

#endif

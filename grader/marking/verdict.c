/* A checker's answer, among whatever else it prints. */
#include "marking.h"

#include <ctype.h>
#include <string.h>

/* Looks from a word's edge outwards, over the `room` bytes that the output has that way. */
static bool is_set_off(const char *edge, ptrdiff_t step, size_t room, enum isolation isolation)
{
    for (; isolation == ALONE_ON_LINE && room > 0 && isblank((unsigned char)edge[step]); room--)
        edge += step;
    if (room == 0)
        return true;
    unsigned char next = (unsigned char)edge[step];
    if (isolation == ALONE_ON_LINE)
        return next == '\n' || next == '\r';
    /* As after a prompt or a colour code: "Enter the boardNO". */
    bool starts_anew = step < 0 && islower(next) && isupper((unsigned char)*edge);
    return isolation == BETWEEN_BLANKS ? isspace(next) : !isalnum(next) || starts_anew;
}

/* As in "Expected: YES", which a student's own test prints. */
static bool is_expectation(const struct run *run, size_t at)
{
    static const char word[] = "xpected";
    while (at > 0 && (run->output[at - 1] == ' ' || run->output[at - 1] == ':'))
        at--;
    return at >= strlen(word) && memcmp(run->output + at - strlen(word), word, strlen(word)) == 0;
}

static bool stands_at(const struct run *run, size_t at, const char *word, enum isolation isolation)
{
    size_t end = at + strlen(word);
    return end <= run->output_length && memcmp(run->output + at, word, end - at) == 0 &&
           is_set_off(run->output + at, -1, at, isolation) &&
           is_set_off(run->output + end - 1, 1, run->output_length - end, isolation) &&
           !is_expectation(run, at);
}

static void count_words(const struct exam *exam, const struct run *run, enum isolation isolation,
                        struct answer_counts *seen)
{
    for (size_t at = 0; at < run->output_length; at++) {
        if (run->output[at] != exam->yes[0] && run->output[at] != exam->no[0])
            continue;
        size_t yes = stands_at(run, at, exam->yes, isolation) ? strlen(exam->yes) : 0;
        size_t no = stands_at(run, at, exam->no, isolation) ? strlen(exam->no) : 0;
        /* The longer one is meant, and hides any within it: "not valid" holds "valid". */
        seen->yes[isolation] += yes > no;
        seen->no[isolation] += no > yes;
        at += yes > no ? yes - 1 : no > 0 ? no - 1 : 0;
    }
}

/* Every second board of the file was the case's companion. The answers may come in any order. */
static void mark_both(const struct exam *exam, const struct way *way, const struct test_case *test,
                      struct attempt *attempt)
{
    bool is_solution = test->rule == RULE_SOLUTION;
    bool other_is = companion_of(exam, test).rule == RULE_SOLUTION;
    size_t boards = (size_t)way->boards;
    size_t due = is_solution * (boards + 1) / 2 + other_is * boards / 2;
    size_t yeses = attempt->seen.yes[attempt->isolation];
    const char *word = yeses > due ? exam->yes : exam->no;
    attempt->outcome = yeses == due ? OUTCOME_RIGHT : OUTCOME_WRONG;
    if (yeses == due || is_solution == other_is)
        DESCRIBE(attempt, "answered %s.", yeses == due ? answer_to(exam, test) : word);
    else
        DESCRIBE(attempt, "answered %s both for it and for a %s board in the same run.", word,
                 other_is ? "correct" : "wrong");
}

void mark_verdict(const struct exam *exam, const struct way *way, const struct test_case *test,
                  const struct run *run, struct attempt *attempt)
{
    bool yes = false;
    bool no = false;
    for (enum isolation isolation = 0; isolation < ISOLATIONS; isolation++) {
        count_words(exam, run, isolation, &attempt->seen);
        if (yes || no)
            continue;
        yes = attempt->seen.yes[isolation] > way->banner.yes[isolation];
        no = attempt->seen.no[isolation] > way->banner.no[isolation];
        attempt->isolation = yes || no ? isolation : ISOLATIONS;
        attempt->answers = attempt->seen.yes[isolation] + attempt->seen.no[isolation];
    }
    if (way->is_mixed && attempt->answers == (size_t)way->boards) {
        mark_both(exam, way, test, attempt);
        return;
    }
    attempt->outcome = yes == no                              ? OUTCOME_NO_ANSWER
                       : yes == (test->rule == RULE_SOLUTION) ? OUTCOME_RIGHT
                                                              : OUTCOME_WRONG;
    attempt->said_both = yes && no;
    /* Both words within sentences may be a report on each rule, and then the verdict. */
    attempt->is_obscure =
        yes == no && attempt->last_line[0] != '\0' && attempt->isolation != ALONE_ON_LINE;
    if (yes != no)
        DESCRIBE(attempt, "answered %s.", yes ? exam->yes : exam->no);
    else if (yes)
        DESCRIBE(attempt, "printed both %s and %s.", exam->yes, exam->no);
    else if (attempt->last_line[0] != '\0')
        DESCRIBE(attempt, "printed \"%s\", not %s or %s.", attempt->last_line, exam->yes, exam->no);
    else
        DESCRIBE(attempt, "printed nothing.");
}

#include "evidence.h"

#include "diagnosis.h"
#include "rules.h"
#include "running/ways.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define LOOK(...) report_stop(report, NEEDS_A_LOOK, __VA_ARGS__)

typedef bool attempt_test(const struct attempt *attempt);

/* What an account lacks to be a sentence: a crash's ends in the program's own message. */
static const char *stop_after(const struct attempt *attempt)
{
    size_t length = strlen(attempt->account);
    return length > 0 && attempt->account[length - 1] == '.' ? "" : ".";
}

/* The first on a board of a usual size, or else the first; or NULL. */
static const struct attempt *find(const struct report *report, attempt_test *test)
{
    const struct attempt *found = NULL;
    for (size_t i = report->exam->cases->count; i-- > 0;) {
        const struct attempt *attempt = &report->attempts[i];
        bool is_usual = report->exam->cases->list[i].n >= 4;
        if (attempt->outcome != OUTCOME_NOT_RUN && test(attempt) && (is_usual || found == NULL))
            found = attempt;
    }
    return found;
}

static bool is_any(const struct attempt *attempt)
{
    return attempt != NULL;
}

static bool is_our_failure(const struct attempt *attempt)
{
    return attempt->end == RUN_FAILED;
}

static bool lacked_something(const struct attempt *attempt)
{
    return attempt->end == RUN_LACKED && is_failure(attempt);
}

static bool was_refused(const struct attempt *attempt)
{
    return lacked_something(attempt) && attempt->was_refused;
}

static bool wanted_more(const struct attempt *attempt)
{
    return attempt->input_use == INPUT_TOO_SHORT && !has_answer(attempt);
}

static bool is_obscure(const struct attempt *attempt)
{
    return attempt->is_obscure;
}

static bool hung_after_answering(const struct attempt *attempt)
{
    return attempt->end == RUN_TIMED_OUT && attempt->company != COMPANIES;
}

static bool said_both(const struct attempt *attempt)
{
    return attempt->said_both;
}

static bool took_other_input(const struct attempt *attempt)
{
    return attempt->input_use != INPUT_EXACT;
}

static bool has_crashed(const struct attempt *attempt)
{
    return attempt->outcome == OUTCOME_CRASHED;
}

/* Whether it says YES, or both words, far more often to correct boards than to some kind of wrong one, or far less. */
static bool follows_the_board(const struct report *report, bool by_both_words)
{
    const struct cases *cases = report->exam->cases;
    long tried[RULES] = {0};
    long accepted[RULES] = {0};
    for (size_t i = 0; i < cases->count; i++) {
        tried[cases->list[i].rule] += report->attempts[i].outcome != OUTCOME_NOT_RUN;
        accepted[cases->list[i].rule] += by_both_words
                                             ? report->attempts[i].said_both
                                             : said_yes(&report->attempts[i], &cases->list[i]);
    }
    for (enum rule rule = RULE_SOLUTION + 1; rule < RULES; rule++) {
        long gap = accepted[RULE_SOLUTION] * tried[rule] - accepted[rule] * tried[RULE_SOLUTION];
        if (gap != 0 && 2 * labs(gap) >= tried[rule] * tried[RULE_SOLUTION])
            return true;
    }
    return false;
}

/* The last line that it prints for most solutions, or for most other boards; or NULL. */
static const char *usual_line(const struct report *report, bool of_solutions)
{
    const struct cases *cases = report->exam->cases;
    for (size_t i = 0; i < cases->count; i++) {
        const char *line = report->attempts[i].last_line;
        long lead = 0;
        for (size_t k = 0; k < cases->count; k++)
            if ((cases->list[k].rule == RULE_SOLUTION) == of_solutions)
                lead += strcmp(report->attempts[k].last_line, line) == 0 ? 1 : -1;
        if (lead > 0)
            return *line != '\0' ? line : NULL;
    }
    return NULL;
}

static bool find_own_words(struct report *report)
{
    const char *yes = usual_line(report, true);
    const char *no = usual_line(report, false);
    if (yes == NULL || no == NULL || strcmp(yes, no) == 0)
        return false;
    /* In "Result: valid", the label is no part of the answer. */
    size_t label = 0;
    for (size_t i = 0; yes[i] == no[i]; i++)
        label = yes[i] == ' ' ? i + 1 : label;
    bool are_ours =
        strcmp(yes + label, report->exam->yes) == 0 && strcmp(no + label, report->exam->no) == 0;
    if (!are_ours && strchr(yes + label, ',') == NULL && strchr(no + label, ',') == NULL)
        snprintf(report->words, sizeof report->words, "%s,%s", yes + label, no + label);
    return true;
}

static bool look_at_words(struct report *report, const struct attempt *attempt)
{
    const char *quote = "";
    for (const char *at = report->words; *at != '\0'; at++)
        quote = isalnum((unsigned char)*at) || *at == ',' ? quote : "\"";
    if (report->words[0] != '\0')
        return LOOK("The program %s If its own words will do, give --words %s%s%s.",
                    attempt->account, quote, report->words, quote);
    return LOOK("On some board the program %s A person must read its answers, unless --words can "
                "name them.",
                attempt->account);
}

/* In compiled code, only the numbers that are plainly the board's size are replaced with it. */
static bool may_be_bound_to_its_size(const struct report *report)
{
    enum { SMALL = 8 };
    const struct cases *cases = report->exam->cases;
    int own = report->traits.written_size;
    bool fails_small = false;
    bool fails_own = false;
    bool rejects_own = false;
    bool rejects_other = false;
    for (size_t i = 0; i < cases->count; i++) {
        const struct test_case *test = &cases->list[i];
        if (!is_failure(&report->attempts[i]))
            continue;
        fails_small |= test->n <= SMALL;
        fails_own |= test->n == own;
        *(test->n == own ? &rejects_own : &rejects_other) |= test->rule == RULE_SOLUTION;
    }
    bool names_diagonals = 2 * own <= FILL_MAX_N && (report->traits.has_number[2 * own - 1] ||
                                                     report->traits.has_number[2 * own]);
    return !fails_own ? !fails_small || report->traits.has_number[own] || names_diagonals
                      : report->traits.has_number[own] && rejects_other && !rejects_own;
}

/* Of a program whose answers do not follow the boards. */
static bool surely_got_the_board(const struct report *report, bool is_own_crash)
{
    const struct exam *exam = report->exam;
    const struct traits *traits = &report->traits;
    bool answers = find(report, has_answer) != NULL;
    bool hangs = find(report, is_endless) != NULL;
    if (exam->is_command)
        return exam->to[0] != '\0' || answers || !find(report, has_crashed);
    if (report->way.kind == WAY_INPUT && style_named(exam->to) != STYLES &&
        exam->shows == SHOWS_CELLS && answers)
        return true;
    if (!traits->knows_queen || find(report, said_both))
        return false;
    if (report->way.kind == WAY_INPUT)
        return (answers || hangs) && !find(report, took_other_input) && !find(report, has_crashed);
    if (report->way.kind == WAY_FUNCTION)
        return answers || hangs;
    return report->way.kind != WAY_NONE && !traits->reads && !report->way.leaves_other_board &&
           (answers || hangs || is_own_crash);
}

static bool look_at_way(struct report *report)
{
    const struct traits *traits = &report->traits;
    const struct attempt *attempt = find(report, is_any);
    int size = only_size(report);
    if (attempt == NULL)
        return LOOK("No case was run.");
    if (traits->symbols[0] != '\0')
        return LOOK("Its own board is in another form. If that will do, give %s.", traits->symbols);
    if (size != 0 && report->exam->size == 0)
        return LOOK(
            "It accepted correct boards only at N = %d. If one size will do, give --size %d.", size,
            size);
    if (report->way.kind == WAY_NONE)
        return LOOK(
            "No way was found to give it a board. As it stands, the program %s%s It needs a "
            "board in a variable, on standard input, or as a function's argument.",
            attempt->account, stop_after(attempt));
    return LOOK(
        "Nothing shows that it got the board: the program %s%s %s", attempt->account,
        stop_after(attempt),
        !traits->knows_queen && !report->exam->is_command
            ? "It may expect other symbols or numbers, which --queen, --empty or --to state."
        : traits->reads || report->exam->is_command
            ? "It may expect a menu's choice, a file, or a layout that --to must name."
            : "Run it on a board by hand.");
}

static bool look_at_function(struct report *report)
{
    struct tallies *tallies = allocate_or_exit(1, sizeof *tallies);
    tally_up(report, tallies);
    LOOK("The script holds a board, but never prints %s or %s. Its function, %s, would get %zu out "
         "of 100; if that %s, give --to function.",
         report->exam->yes, report->exam->no, report->way.name, tallies->mark,
         tallies->mark == 100 ? "will do" : "is its whole checker");
    free(tallies);
    return false;
}

/* As `print(board[1][3])` does, once the board is a smaller one than its own. */
static bool fails_only_beside_its_answer(const struct report *report)
{
    for (size_t i = 0; i < report->exam->cases->count; i++) {
        const struct attempt *attempt = &report->attempts[i];
        bool only_shows = (size_t)attempt->line < sizeof report->traits.only_shows &&
                          report->traits.only_shows[attempt->line];
        if (is_failure(attempt) &&
            !(has_crashed(attempt) && (attempt->company != COMPANIES || only_shows)))
            return false;
    }
    return report->way.kind != WAY_INPUT && find(report, has_answer) != NULL;
}

static bool weigh_checker(struct report *report, bool is_own_crash)
{
    const struct traits *traits = &report->traits;
    const struct attempt *attempt = NULL;
    bool follows = follows_the_board(report, false) || follows_the_board(report, true);
    if (report->way.kind == WAY_NONE && !traits->reads && !traits->may_hold_board)
        return true;
    if ((attempt = find(report, is_obscure)) != NULL && find_own_words(report))
        return look_at_words(report, attempt);
    if (!follows && (!surely_got_the_board(report, is_own_crash) || find_own_words(report)))
        return look_at_way(report);
    if (attempt != NULL && (follows || !report->exam->is_command))
        return look_at_words(report, attempt);
    if (traits->may_answer_twice && find(report, said_both))
        return LOOK("Several of its cells give an answer, and they differ. See which is meant.");
    if (fails_only_beside_its_answer(report))
        return LOOK(
            "Its answers are right, but with some boards in place of its own, code that only "
            "shows or tests a board %s",
            find(report, has_crashed)->account);
    if (traits->stated_size != 0 && traits->stated_size == only_size(report))
        return LOOK("It states its own board's size beside that board, and works for no other. If "
                    "that will do, give --size %d.",
                    traits->stated_size);
    if (report->way.kind == WAY_LITERALS && traits->written_size != 0 &&
        may_be_bound_to_its_size(report))
        return LOOK(
            "It fails on other sizes than its own board's, but its code may have numbers or "
            "arrays that must change with N. Change them by hand, or give --size %d.",
            traits->written_size < 4 ? 4 : traits->written_size);
    return true;
}

static bool weigh_solver(struct report *report)
{
    const struct cases *cases = report->exam->cases;
    const struct attempt *obscure = NULL;
    size_t understood = 0;
    int solved = 0;
    for (size_t i = cases->count; i-- > 0 && cases->list[i].n >= 4;) {
        const struct attempt *attempt = &report->attempts[i];
        obscure = attempt->is_obscure ? attempt : obscure;
        solved = attempt->outcome == OUTCOME_RIGHT ? cases->list[i].n : solved;
        understood +=
            !attempt->is_obscure &&
            (has_answer(attempt) || is_endless(attempt) ||
             (attempt->outcome == OUTCOME_NO_ANSWER && attempt->input_use == INPUT_EXACT));
    }
    if (obscure != NULL && solved != 0 && understood == 1)
        return LOOK("It solved only N = %d. If one size will do, give --size %d.", solved, solved);
    if (obscure == NULL &&
        (understood > 0 || cases->list[cases->count - 1].n < 4 || report->exam->is_command))
        return true;
    const struct attempt *attempt = obscure != NULL ? obscure : find(report, is_any);
    if (attempt == NULL)
        return true;
    snprintf(report->details, sizeof report->details, "%s", attempt->evidence);
    return LOOK("At N = %d, the program %s%s It must take N on standard input or as its argument; "
                "--size states a fixed N, and --queen and --empty its symbols.",
                cases->list[attempt - report->attempts].n, attempt->account, stop_after(attempt));
}

static bool weigh_failures(struct report *report, bool is_own_crash)
{
    const struct attempt *attempt = NULL;
    if ((attempt = find(report, is_our_failure)) != NULL)
        return report_stop(report, CANNOT_GRADE, "nqcheck's own harness %s", attempt->account);
    if ((attempt = find(report, was_refused)) != NULL)
        return LOOK("It tried what a confined program may not: it %s%s Give it the course's files "
                    "with --with, or read it, and if it is safe, grade it with --unconfined.",
                    attempt->account, stop_after(attempt));
    if ((attempt = find(report, lacked_something)) != NULL)
        return LOOK("It needs something that is not here: the program %s%s Supply that, as by "
                    "--with, and grade it "
                    "again.",
                    attempt->account, stop_after(attempt));
    if (find(report, wanted_more) != NULL)
        return LOOK("It asks for input that we cannot give, such as a menu's choice or a fixed "
                    "number of rows. Run it by hand; for boards of one size, give --size.");
    if (find(report, hung_after_answering) != NULL)
        return LOOK("It printed an answer, and then did not end. Run it by hand.");
    return report->exam->task == TASK_CHECK ? weigh_checker(report, is_own_crash)
                                            : weigh_solver(report);
}

void weigh_evidence(struct report *report, bool is_own_crash)
{
    bool is_flawless = find(report, is_failure) == NULL;
    if (!is_flawless && !weigh_failures(report, is_own_crash))
        return;
    if (report->way.kind == WAY_FUNCTION && report->traits.tries_own_board &&
        strcmp(report->exam->to, "function") != 0)
        look_at_function(report);
    else if (!is_flawless && report->traits.doubt[0] != '\0')
        LOOK("%s", report->traits.doubt);
}

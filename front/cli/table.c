#include "table.h"

#include <stddef.h>

static const char reading_notes[] =
    "With no FILE, or with -, standard input is read. Text that is no board, such as a caption or\n"
    "a total, is called talk, and is skipped.\n";

static const char grade_notes[] =
    "FILE is an answer in .py, .ipynb, .c, .cpp or .java. A FOLDER or a ZIP is a class: a file or\n"
    "a subfolder for each student, or a download from Moodle, Canvas, Blackboard or GitHub\n"
    "Classroom. On Linux, each answer is confined to its own files, with no network. Elsewhere, a\n"
    "class needs --unconfined. After --, a COMMAND is run as it stands, and is never confined.\n"
    "\n"
    "The program is given each board, of \"_\" and \"q\", and must print YES or NO. If nothing\n"
    "shows that it got the board and was understood, it gets no mark: it needs a look.\n"
    "How a FILE takes the board is found by trying, or is pinned by --to:\n"
    "  variable  in place of the board that is written in the file, or that its Python builds\n"
    "  function  in Python, as the argument of a function, which may return True or False\n"
    "  spaced    on standard input: a line with N, and then N rows such as _ q _ _\n"
    "  packed    the same, with rows such as _q__\n"
    "  json      on standard input: [[\"_\", \"q\", ...], ...] on one line\n"
    "  python    the same after \"board = \", a row to a line; the default for a COMMAND\n"
    "  grid      on standard input: N rows such as . Q . .\n"
    "  columns   as each queen's column, such as 1 3 0 2\n"
    "  pairs     as each queen's row and column\n"
    "\n"
    "With --solver, it receives N on standard input or as its argument, and must print a solution\n"
    "in any notation, or no board for N = 2 and 3.\n"
    "\n"
    "Exit status: 0 if every mark is 100, 1 if not, 2 if something needs a person.\n";

static const char judge_notes[] =
    "The test's INPUT holds N, and the contestant's OUTPUT must be one correct board of that "
    "size.\n"
    "ANSWER is the jury's. The arguments, and how the verdict is given:\n"
    "  kattis   INPUT ANSWER FEEDBACK_DIR [FLAG]... < OUTPUT  exits 42 if right, else 43\n"
    "  testlib  INPUT OUTPUT ANSWER [REPORT [-appes]]         exits 0 if right, else 1 or 2\n"
    "  cms      INPUT ANSWER OUTPUT                           prints 1.0 if right, else 0.0\n";

const struct command_entry commands[COMMAND_COUNT] = {
    [CHECK] = {"check", "[OPTION]... [FILE]...", "is each board correct?", reading_notes},
    [AUDIT] = {"audit", "[OPTION]... [FILE]...", "is this every solution, once each?",
               reading_notes},
    [GENERATE] = {"generate", "N [OPTION]...", "write boards", NULL},
    [PACK] = {"pack", "DIR [OPTION]...", "write test cases for the exercise", NULL},
    [GRADE] = {"grade", "FILE|FOLDER|ZIP|-- COMMAND", "mark answers to the exercise", grade_notes},
    [JUDGE] = {"judge", "--protocol NAME ARG...", "be a contest's output checker", judge_notes},
};

const char exit_statuses[] =
    "Exit status: 0 if all is correct, 1 if something is not, 2 if something could not be checked.";

enum {
    FOR_CHECK = 1 << CHECK,
    FOR_AUDIT = 1 << AUDIT,
    FOR_GENERATE = 1 << GENERATE,
    FOR_GRADE = 1 << GRADE,
    FOR_JUDGE = 1 << JUDGE,
    FOR_FILES = FOR_CHECK | FOR_AUDIT,
    FOR_READERS = FOR_FILES | FOR_JUDGE,
    FOR_WRITERS = FOR_GENERATE | 1 << PACK | FOR_GRADE,
    FOR_ALL = FOR_READERS | FOR_WRITERS
};

#define STYLE_NAMES "python json grid columns pairs spaced packed"

const struct option_entry options[OPTION_COUNT] = {
    [OPTION_EXPLAIN] = {"explain", 'e', FOR_FILES, NULL, NULL,
                        "say what was read and what is wrong with it"},
    [OPTION_JSON] = {"json", 0, FOR_FILES | FOR_GRADE, NULL, NULL,
                     "report in JSON, an object to a line"},
    [OPTION_SVG] = {"svg", 0, FOR_CHECK, "FILE", NULL,
                    "draw the first incorrect board, or else the last"},
    [OPTION_SUMMARY] = {"summary", 's', FOR_CHECK, NULL, NULL,
                        "print one line of totals instead of verdicts"},
    [OPTION_QUIET] = {"quiet", 'q', FOR_FILES | FOR_GRADE, NULL, NULL,
                      "give only the exit status and errors"},
    [OPTION_PROTOCOL] = {"protocol", 0, FOR_JUDGE, "NAME", "kattis testlib cms",
                         "the contest system"},
    [OPTION_TESTSET] = {"testset", 0, FOR_JUDGE, "NAME", NULL,
                        "ignored; testlib's systems pass it"},
    [OPTION_GROUP] = {"group", 0, FOR_JUDGE, "NAME", NULL, "ignored; testlib's systems pass it"},
    [OPTION_SIZE] = {"size", 'n', FOR_FILES | FOR_GRADE, "N", NULL, "boards must have size N"},
    [OPTION_STRICT] = {"strict", 0, FOR_READERS, NULL, NULL,
                       "accept only a list of lists of \"_\" and \"q\""},
    [OPTION_FORMAT] = {"format", 'f', FOR_READERS, "NAME", "cells columns pairs fen dimacs smt asp",
                       "read only this notation"},
    [OPTION_BASE] = {"base", 0, FOR_READERS, "B", "0 1", "the number of the first row and column"},
    [OPTION_QUEEN] = {"queen", 0, FOR_READERS | FOR_GRADE, "TEXT", NULL,
                      "the symbol or name that stands for a queen"},
    [OPTION_EMPTY] = {"empty", 0, FOR_READERS | FOR_GRADE, "TEXT", NULL,
                      "the symbol of an empty square"},
    [OPTION_LAST] = {"last", 0, FOR_FILES, NULL, NULL, "judge only the last board of each file"},
    [OPTION_NO_TALK] = {"no-talk", 0, FOR_FILES, NULL, NULL,
                        "refuse any text that is not part of a board"},
    [OPTION_SHOW_TALK] = {"show-talk", 0, FOR_FILES, NULL, NULL,
                          "list the skipped lines on standard error, with the rule"},
    [OPTION_PARTIAL] = {"partial", 0, FOR_CHECK, NULL, NULL,
                        "fewer than N queens is fine if none attack"},
    [OPTION_GIVEN] = {"given", 0, FOR_CHECK, "FILE", NULL,
                      "the queens of that board must all be present"},
    [OPTION_BLOCKED] = {"blocked", 0, FOR_CHECK, "FILE", NULL,
                        "the squares that it lists must hold no queen"},
    [OPTION_GIVEN_BASE] = {"given-base", 0, FOR_CHECK, "B", "0 1",
                           "as --base, for the files of --given and --blocked"},
    [OPTION_FUNDAMENTAL] = {"fundamental", 0, FOR_AUDIT, NULL, NULL,
                            "expect one board of each set of rotations and mirror images"},
    [OPTION_ALL] = {"all", 0, FOR_GENERATE | FOR_GRADE, NULL, NULL, "write every solution"},
    [OPTION_SEED] = {"seed", 0, FOR_WRITERS, "S", NULL,
                     "pick boards at random, the same for the same S"},
    [OPTION_TO] = {"to", 0, FOR_WRITERS, "STYLE", STYLE_NAMES, "how boards are written"},
    [OPTION_MAX_SIZE] = {"max-size", 0, 1 << PACK | FOR_GRADE, "N", NULL,
                         "leave out larger boards"},
    [OPTION_WORDS] = {"words", 0, FOR_GRADE, "YES,NO", NULL,
                      "the two answers, if your exercise has others"},
    [OPTION_SLIP_CREDIT] = {"slip-credit", 0, FOR_GRADE, "P", NULL,
                            "the least mark if one small change mends it (default: 80)"},
    [OPTION_SOLVER] = {"solver", 0, FOR_GRADE, NULL, NULL,
                       "the program solves the puzzle for each N"},
    [OPTION_CSV] = {"csv", 0, FOR_GRADE, "FILE", NULL, "write the marks as a spreadsheet"},
    [OPTION_GRADEBOOK] = {"gradebook", 0, FOR_GRADE, "FILE", NULL,
                          "read this gradebook; --csv then writes the file to upload"},
    [OPTION_COLUMN] = {"column", 0, FOR_GRADE, "NAME", NULL,
                       "the gradebook's column for the points"},
    [OPTION_FEEDBACK] = {"feedback", 0, FOR_GRADE, "FOLDER", NULL,
                         "write a file of feedback for each student"},
    [OPTION_WITH] = {"with", 0, FOR_GRADE, "PATH", NULL,
                     "give every answer this file or folder; may be repeated"},
    [OPTION_UNCONFINED] = {"unconfined", 0, FOR_GRADE, NULL, NULL,
                           "run the answers as you, with your files and network"},
    [OPTION_SOURCE] = {"source", 0, FOR_GRADE, "FILE", NULL,
                       "put each board in a copy of FILE, which {} names in COMMAND"},
    [OPTION_TIMEOUT] = {"timeout", 0, FOR_GRADE, "SECONDS", NULL,
                        "the CPU time for each case (usually 3)"},
    [OPTION_JOBS] = {"jobs", 'j', FOR_GRADE, "N", NULL,
                     "run N students or cases at once (default: cores, at most 4)"},
    [OPTION_GRADESCOPE] = {"gradescope", 0, FOR_GRADE, "FILE", NULL,
                           "also write Gradescope's results.json"},
    [OPTION_POINTS] = {"points", 0, FOR_GRADE, "P", NULL,
                       "scale Gradescope's score to P (default: 100)"},
    [OPTION_MAX_MEMORY] = {"max-memory", 0, FOR_READERS | FOR_GENERATE, "SIZE", NULL,
                           "refuse rather than use more; takes K, M or G"},
    [OPTION_COLOR] = {"color", 0, FOR_FILES | FOR_GRADE, "WHEN", "auto always never",
                      "when to use colour"},
    [OPTION_HELP] = {"help", 'h', FOR_ALL, NULL, NULL, "print this help"},
    [OPTION_VERSION] = {"version", 'V', FOR_ALL, NULL, NULL, "print the version"},
};

/* Options that mean something else to grade. */
static const struct option_entry grade_options[OPTION_COUNT] = {
    [OPTION_SIZE] = {.help = "give only boards of size N"},
    [OPTION_QUEEN] = {.help = "the symbol of a queen in your exercise (default: q)"},
    [OPTION_EMPTY] = {.help = "the symbol of an empty square in it (default: _)"},
    [OPTION_ALL] = {.help = "the solver must print every solution, once each"},
    [OPTION_SEED] = {.help = "give other boards of the same kinds, the same for the same S"},
    [OPTION_TO] = {.help = "how the program is given each board",
                   .choices = STYLE_NAMES " variable function"},
    [OPTION_MAX_SIZE] = {.help = "leave out larger boards (for a solver, 12 by default)"},
};

struct option_entry option_in(enum command command, enum option_id option)
{
    struct option_entry entry = options[option];
    if (command == GRADE && grade_options[option].help != NULL) {
        entry.help = grade_options[option].help;
        entry.choices = grade_options[option].choices;
    }
    return entry;
}

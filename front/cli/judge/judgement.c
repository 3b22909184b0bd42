#include "judgement.h"

#include "input.h"
#include "words.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

static struct judgement judgement_of(enum ruling outcome, const char *first, const char *second)
{
    struct judgement judgement = {.outcome = outcome};
    snprintf(judgement.message, sizeof judgement.message, "%.100s%.400s", first, second);
    return judgement;
}

/* Passes a byte-order mark. Returns NULL, with errno set, if it cannot be opened or is UTF-16. */
static FILE *open_text(const char *path)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : os_open_stream(path, "r");
    int first = file != NULL ? getc(file) : EOF;
    if (first == 0xFF || first == 0xFE) {
        fclose(file);
        errno = EILSEQ;
        return NULL;
    }
    if (first == 0xEF && getc(file) == 0xBB && getc(file) == 0xBF)
        return file;
    if (file != NULL)
        ungetc(first, file);
    return file;
}

static const char *why_not_open(void)
{
    return errno == EILSEQ ? "it is UTF-16; save it as UTF-8" : strerror(errno);
}

/* Closes the file. Returns NULL, or what is wrong with the test. */
static const char *read_size(FILE *input, int64_t *n)
{
    enum { MOST_LINES = 3 }; /* as JSON has for one field */
    int64_t numbers = 0;
    int64_t signs = 0;
    int64_t lines = 0;
    bool is_number = true;
    bool has_text = false;
    *n = 0;
    for (int before = 0, c = 0; (c = getc(input)) != EOF; before = c) {
        numbers += isdigit(c) && !isdigit(before);
        if (isdigit(c) && numbers == 1 && *n <= NQ_MAX_N)
            *n = *n * 10 + (c - '0');
        is_number &= !(isdigit(c) && numbers == 1 && before == '-');
        signs += ispunct(c) != 0;
        lines += !isspace(c) && !has_text;
        has_text = c != '\n' && (has_text || !isspace(c));
    }
    is_number &= numbers > 0 && *n <= NQ_MAX_N && !ferror(input);
    fclose(input);
    if (!is_number)
        return "The test's first number is no board size.";
    /* A grid has more lines or signs than any words around a size. */
    return numbers == 1 && lines <= MOST_LINES && signs <= 2 * *n + 4
               ? NULL
               : "The test holds a further number or a grid beside N, which the judge would "
                 "not check.";
}

static struct judgement judge_board(const char *path, const nq_options *reading)
{
    nq_error error = NQ_ERROR_INIT;
    nq_result result = NQ_RESULT_INIT;
    int descriptor = open_input(path, &error);
    if (descriptor < 0)
        return judgement_of(MALFORMED, "", error.message);
    nq_reader *reader = nq_open_descriptor(descriptor, reading);
    nq_status status = nq_next(reader, &result, &error);
    struct judgement judgement = judgement_of(result.valid ? ACCEPTED : WRONG, "",
                                              reason_sentence(&result, reading->size).text);
    nq_status next = status == NQ_OK ? nq_next(reader, &result, &error) : status;
    if (next == NQ_OK) {
        judgement = judgement_of(MALFORMED, "Expected one board, and found a second.", "");
    } else if (next == NQ_READ_FAILED || next == NQ_BAD_ARGUMENT) {
        judgement = judgement_of(JUDGE_FAILED, "", error.message);
    } else if (next == NQ_NO_SOLUTION) {
        judgement = judgement_of(WRONG, "Found a report of no solution, but there is one.", "");
    } else if (next != NQ_END) {
        char place[64];
        snprintf(place, sizeof place, "Line %" PRIu64 ", column %" PRIu64 ": ", error.line,
                 error.column);
        judgement =
            judgement_of(MALFORMED, place, next == NQ_NO_BOARD ? "found no board" : error.message);
    }
    nq_close(reader);
    os_close(descriptor);
    return judgement;
}

/* Unless spaces are minded, each run of them is one, and there is none at either end. */
static int next_of_words(FILE *file, bool is_first, const struct test *test)
{
    int c = getc(file);
    if (!isspace(c) || test->minds_spaces)
        return test->folds_case ? tolower(c) : c;
    while (isspace(c))
        c = getc(file);
    ungetc(c, file);
    return is_first || c == EOF ? next_of_words(file, false, test) : ' ';
}

static struct judgement compare_words(FILE *answer, FILE *output, const struct test *test)
{
    int wanted = next_of_words(answer, true, test);
    if (wanted == EOF)
        return judgement_of(
            JUDGE_FAILED, "The jury's answer is empty; it must say that there is no solution.", "");
    int found = next_of_words(output, true, test);
    while (wanted == found && wanted != EOF) {
        wanted = next_of_words(answer, false, test);
        found = next_of_words(output, false, test);
    }
    if (ferror(answer) || ferror(output))
        return judgement_of(JUDGE_FAILED, "cannot read: ", strerror(errno));
    return wanted == found ? judgement_of(ACCEPTED, "There is no solution, as the output says.", "")
                           : judgement_of(WRONG, "The output is not the jury's answer.", "");
}

static bool holds_other_boards(const char *path, int64_t n)
{
    nq_options reading = NQ_OPTIONS_INIT;
    nq_result result = NQ_RESULT_INIT;
    nq_error error = NQ_ERROR_INIT;
    reading.size = n;
    int descriptor = open_input(path, &error);
    nq_reader *reader = nq_open_descriptor(descriptor, &reading);
    nq_status status = NQ_OK;
    while ((status = nq_next(reader, &result, NULL)) == NQ_OK && result.n == n &&
           result.conflicts <= 0)
        continue;
    nq_close(reader);
    os_close(descriptor);
    return status == NQ_OK || status == NQ_BAD_INPUT;
}

static struct judgement judge_no_solution(const struct test *test)
{
    if (holds_other_boards(test->answer, test->reading.size))
        return judgement_of(JUDGE_FAILED, "The jury's answer does not fit the test's N.", "");
    FILE *answer = open_text(test->answer);
    if (answer == NULL)
        return judgement_of(JUDGE_FAILED, "The jury's answer: cannot read: ", why_not_open());
    FILE *output = open_text(test->output);
    struct judgement judgement = output == NULL
                                     ? judgement_of(MALFORMED, "cannot read: ", why_not_open())
                                     : compare_words(answer, output, test);
    if (output != NULL)
        fclose(output);
    fclose(answer);
    return judgement;
}

static bool is_blank(const char *path)
{
    FILE *file = open_text(path);
    if (file == NULL)
        return false;
    int c = ' ';
    while (isspace(c))
        c = getc(file);
    bool has_ended = feof(file) != 0;
    fclose(file);
    return has_ended;
}

struct judgement judge_test(struct test *test)
{
    nq_options *reading = &test->reading;
    FILE *input = open_text(test->input);
    if (input == NULL)
        return judgement_of(JUDGE_FAILED, "The test's input: cannot read: ", why_not_open());
    const char *fault = read_size(input, &reading->size);
    if (fault != NULL)
        return judgement_of(JUDGE_FAILED, fault, "");
    if (reading->size == 2 || reading->size == 3)
        return judge_no_solution(test);

    /* The jury need not give a board, but what it gives is judged as a contestant's is. */
    reading->flags |= NQ_NO_TALK | NQ_NO_CONFLICTS;
    struct judgement jury = judge_board(test->answer, reading);
    if (jury.outcome != ACCEPTED && !is_blank(test->answer))
        return judgement_of(JUDGE_FAILED, "The jury's answer: ", jury.message);
    return judge_board(test->output, reading);
}

/* nqcheck check: a verdict for each board. */
#include "escape.h"
#include "files.h"
#include "grade/language.h"
#include "json.h"
#include "output.h"
#include "svg.h"
#include "words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

struct check {
    struct arguments *arguments;
    enum { SHOW_VERDICTS, SHOW_EXPLANATIONS, SHOW_JSON, SHOW_NOTHING } show;
    struct terminal terminal;
    bool is_watched; /* standard output is a terminal */
    uint64_t boards, invalid, skipped_lines;
    bool had_trouble;
    struct picture drawing; /* for --svg */
};

static void take_picture(const struct check *check, const nq_reader *reader,
                         const nq_result *result, struct picture *picture)
{
    picture_free(picture);
    if (!picture_take(picture, reader, result, check->arguments->reading.size))
        exit_out_of_memory();
}

static void show_verdict(const struct check *check, const char *file, const nq_reader *reader,
                         const nq_result *result)
{
    progress_clear();
    if (check->show == SHOW_JSON) {
        json_result(stdout, file, result);
        return;
    }
    if (check->arguments->operand_count > 1) {
        put_text(stdout, file, false);
        fputs(": ", stdout);
    }
    put_verdict(result->valid, check->terminal);
    if (check->show == SHOW_EXPLANATIONS) {
        struct picture picture = {0};
        take_picture(check, reader, result, &picture);
        explain_reading(stdout, result, check->terminal);
        explain_verdict(stdout, &picture, check->terminal);
        putchar('\n');
        picture_free(&picture);
    } else if (check->is_watched && !result->valid) {
        flush_or_exit();
        fprintf(stderr, "  %s\n", reason_sentence(result, check->arguments->reading.size).text);
    }
}

static void report_error(struct check *check, const char *file, const nq_error *error)
{
    check->had_trouble = true;
    if (has(check->arguments, OPTION_JSON) && !has(check->arguments, OPTION_QUIET))
        json_error(stdout, file, error);
    complain(file, error);
}

static void check_file(struct check *check, const char *file)
{
    nq_error error = NQ_ERROR_INIT;
    int descriptor = open_input(file, &error);
    if (descriptor < 0) {
        report_error(check, file, &error);
        return;
    }
    const struct arguments *arguments = check->arguments;
    nq_reader *reader = nq_open_descriptor(descriptor, &arguments->reading);
    nq_result result = NQ_RESULT_INIT;
    nq_status status = NQ_OK;
    bool draws = has(arguments, OPTION_SVG);
    while ((status = nq_next(reader, &result, &error)) == NQ_OK) {
        if (draws && check->invalid == 0 && !result.valid)
            take_picture(check, reader, &result, &check->drawing);
        check->invalid += !result.valid;
        if (check->show != SHOW_NOTHING)
            show_verdict(check, file, reader, &result);
    }
    check->boards += has(arguments, OPTION_LAST) ? status == NQ_END : result.board;
    check->skipped_lines += nq_skipped_lines(reader);
    if (status != NQ_END)
        report_error(check, file, &error);
    else if (draws && check->invalid == 0)
        take_picture(check, reader, &result, &check->drawing);
    nq_close(reader);
    close_input(descriptor);
    if (check->is_watched && language_of(file) != NO_LANGUAGE && !has(arguments, OPTION_QUIET))
        complain_in_words(file, "the code was not run: only the boards written in it were judged. "
                                "To test the code, use nqcheck grade");
}

static const char *fault_in_given(const nq_result *result, nq_status next)
{
    if (next == NQ_OK)
        return "--given takes one board, and this is a second";
    if (result->reason == NQ_REASON_OFF_BOARD)
        return "a given queen is off the board";
    return result->reason == NQ_REASON_SIZE ? "the given board is not of the size that -n asks for"
                                            : NULL;
}

/* The caller frees reading->given. A board that shows its size also sets that. */
static bool read_given(const char *file, nq_options *reading)
{
    nq_error error = NQ_ERROR_INIT;
    int descriptor = open_input(file, &error);
    if (descriptor < 0)
        return complain(file, &error);
    nq_options clues = NQ_OPTIONS_INIT;
    clues.flags = NQ_CLUES | NQ_NO_CONFLICTS;
    clues.size = reading->size;
    clues.base = reading->base;
    clues.max_memory = reading->max_memory;
    nq_reader *reader = nq_open_descriptor(descriptor, &clues);
    nq_result result = NQ_RESULT_INIT;
    nq_status status = nq_next(reader, &result, &error);
    if (status == NQ_OK) {
        nq_square *given = allocate_or_exit((size_t)result.queens, sizeof *given);
        reading->given = given;
        reading->given_count = nq_queens(reader, 0, given, (size_t)result.queens);
        bool shows_size = result.format != NQ_FORMAT_PAIRS && result.format != NQ_FORMAT_ASP &&
                          result.format != NQ_FORMAT_SMT;
        reading->size = shows_size ? result.n : reading->size;
        status = nq_next(reader, &result, &error);
        const char *fault = status <= NQ_END ? fault_in_given(&result, status) : NULL;
        if (fault != NULL) {
            error = (nq_error){sizeof error, result.line, 1, ""};
            snprintf(error.message, sizeof error.message, "%s", fault);
            status = NQ_BAD_INPUT;
        }
    }
    nq_close(reader);
    close_input(descriptor);
    return status == NQ_END || complain(file, &error);
}

static bool would_overwrite_input(const struct arguments *arguments)
{
    const char *drawing = arguments->values[OPTION_SVG];
    bool is_input = drawing != NULL && is_same_file(arguments->values[OPTION_GIVEN], drawing);
    for (size_t i = 0; drawing != NULL && i < arguments->operand_count; i++)
        is_input |= is_same_file(arguments->operands[i], drawing);
    return is_input && !usage_error(arguments, "--svg would overwrite the input ", drawing, "");
}

static void finish(struct check *check)
{
    const struct arguments *arguments = check->arguments;
    uint64_t valid = check->boards - check->invalid;
    progress_clear();
    if (has(arguments, OPTION_SUMMARY) && !has(arguments, OPTION_QUIET)) {
        if (has(arguments, OPTION_JSON))
            printf("{\"boards\":%" PRIu64 ",\"valid\":%" PRIu64 ",\"invalid\":%" PRIu64
                   ",\"skipped_lines\":%" PRIu64 "}\n",
                   check->boards, valid, check->invalid, check->skipped_lines);
        else
            printf("%" PRIu64 " board%s: %" PRIu64 " valid, %" PRIu64 " invalid\n", check->boards,
                   plural_s((int64_t)check->boards), valid, check->invalid);
    }
    /* After an error, a drawing of a correct board would say YES for the whole input. */
    if (check->drawing.queens != NULL && (check->invalid > 0 || !check->had_trouble)) {
        struct draft draft;
        svg_picture(draft_open(&draft), &check->drawing);
        check->had_trouble |= !draft_save(&draft, arguments->values[OPTION_SVG]);
    }
    picture_free(&check->drawing);
}

int run_check(struct arguments *arguments)
{
    nq_options *reading = &arguments->reading;
    struct check check = {.arguments = arguments,
                          .terminal = terminal_for(arguments),
                          .is_watched = isatty(STDOUT_FILENO)};
    check.show = has(arguments, OPTION_QUIET) || has(arguments, OPTION_SUMMARY) ? SHOW_NOTHING
                 : has(arguments, OPTION_JSON)                                  ? SHOW_JSON
                 : has(arguments, OPTION_EXPLAIN)                               ? SHOW_EXPLANATIONS
                                                                                : SHOW_VERDICTS;
    /* Verdict lines are for programs too, so only explanations are coloured. */
    check.terminal.has_colour &= check.show == SHOW_EXPLANATIONS;
    reading->flags |=
        check.show == SHOW_JSON || check.show == SHOW_EXPLANATIONS ? 0 : NQ_NO_CONFLICTS;
    reading->flags |=
        check.show == SHOW_NOTHING && !has(arguments, OPTION_SVG) ? NQ_ONLY_INVALID : 0;
    reading->before_read = before_read;
    default_to_standard_input(arguments);
    check.had_trouble =
        would_overwrite_input(arguments) ||
        (has(arguments, OPTION_GIVEN) && !read_given(arguments->values[OPTION_GIVEN], reading));
    if (!check.had_trouble) {
        for (size_t i = 0; i < arguments->operand_count; i++)
            check_file(&check, arguments->operands[i]);
        finish(&check);
    }
    free((void *)reading->given);
    return check.had_trouble ? EXIT_TROUBLE : check.invalid > 0 ? EXIT_INCORRECT : EXIT_CORRECT;
}

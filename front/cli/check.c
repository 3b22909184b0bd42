/* nqcheck check: a verdict for each board. */
#include "board_counts.h"
#include "escape.h"
#include "input.h"
#include "json.h"
#include "output.h"
#include "running/entry.h"
#include "save.h"
#include "svg.h"
#include "words.h"

#include <inttypes.h>

struct check {
    struct arguments *arguments;
    enum { SHOW_VERDICTS, SHOW_EXPLANATIONS, SHOW_JSON, SHOW_NOTHING } show;
    struct terminal terminal;
    bool is_watched; /* standard output is a terminal */
    struct board_counts counts;
    uint64_t skipped_lines;
    bool had_trouble;
    struct puzzle puzzle;
    struct picture drawing; /* for --svg */
};

static void take_picture(const struct check *check, const nq_reader *reader,
                         const nq_result *result, struct picture *picture)
{
    picture_free(picture);
    if (!picture_take(picture, queens_of(reader), result, &check->arguments->reading))
        exit_out_of_memory();
}

static void show_verdict(const struct check *check, const char *file, const nq_reader *reader,
                         const nq_result *result)
{
    progress_clear();
    if (check->show == SHOW_JSON) {
        json_result(STRBUF_TO(stdout), file, result);
        return;
    }
    if (check->arguments->operand_count > 1) {
        put_text(STRBUF_TO(stdout), file, false);
        fputs(": ", stdout);
    }
    put_verdict(result->valid, check->terminal);
    if (check->show == SHOW_EXPLANATIONS) {
        struct picture picture = {0};
        take_picture(check, reader, result, &picture);
        explain_reading(STRBUF_TO(stdout), result, check->terminal);
        puzzle_explain(STRBUF_TO(stdout), &check->puzzle);
        explain_verdict(STRBUF_TO(stdout), &picture, check->terminal);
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
        json_error(STRBUF_TO(stdout), file, error);
    complain(file, error);
}

static void check_file(struct check *check, char *file)
{
    nq_error error = NQ_ERROR_INIT;
    int descriptor = open_input(file, &error);
    if (descriptor < 0) {
        report_error(check, file, &error);
        return;
    }
    const struct arguments *arguments = check->arguments;
    nq_reader *reader = open_reader(arguments, file, descriptor);
    nq_result result = NQ_RESULT_INIT;
    nq_status status = NQ_OK;
    bool draws = has(arguments, OPTION_SVG);
    check->counts.puzzle = &check->puzzle;
    check->counts.takes_last = has(arguments, OPTION_LAST);
    while ((status = read_and_count(&check->counts, reader, &result, &error)) == NQ_OK) {
        if (draws && check->counts.invalid == 1 && !result.valid)
            take_picture(check, reader, &result, &check->drawing);
        if (check->show != SHOW_NOTHING)
            show_verdict(check, file, reader, &result);
    }
    check->skipped_lines += nq_skipped_lines(reader);
    if (status != NQ_END)
        report_error(check, file, &error);
    else if (draws && check->counts.invalid == 0)
        take_picture(check, reader, &result, &check->drawing);
    nq_close(reader);
    os_close(descriptor);
    if (language_of(file) != NO_LANGUAGE && !has(arguments, OPTION_QUIET))
        complain_in_words(file, "the code was not run: only the boards written in it were judged. "
                                "To test the code, use nqcheck grade");
}

static ptrdiff_t read_descriptor(void *descriptor, void *buffer, size_t size)
{
    return os_read(*(int *)descriptor, buffer, size);
}

static bool read_clues(struct check *check, enum option_id option, enum clue_kind kind)
{
    const char *file = check->arguments->values[option];
    nq_error error = NQ_ERROR_INIT;
    if (file == NULL)
        return true;
    int descriptor = open_input(file, &error);
    bool is_read =
        descriptor >= 0 && puzzle_read(&check->puzzle, kind, read_descriptor, &descriptor,
                                       &check->arguments->reading, &error) == NQ_OK;
    os_close(descriptor);
    return is_read || complain(file, &error);
}

static bool read_puzzle(struct check *check)
{
    const struct arguments *arguments = check->arguments;
    bool has_base = has(arguments, OPTION_GIVEN_BASE);
    check->puzzle.base = has_base ? (int64_t)arguments->choices[OPTION_GIVEN_BASE] : NQ_UNSET;
    if (has_base && !has(arguments, OPTION_GIVEN) && !has(arguments, OPTION_BLOCKED))
        return usage_error(arguments, "--given-base needs --given or --blocked", NULL, "");
    return read_clues(check, OPTION_GIVEN, CLUES_GIVEN) &&
           read_clues(check, OPTION_BLOCKED, CLUES_BLOCKED);
}

static void finish(struct check *check)
{
    const struct arguments *arguments = check->arguments;
    uint64_t valid = check->counts.boards - check->counts.invalid;
    progress_clear();
    if (has(arguments, OPTION_SUMMARY) && !has(arguments, OPTION_QUIET)) {
        if (has(arguments, OPTION_JSON))
            printf("{\"boards\":%" PRIu64 ",\"valid\":%" PRIu64 ",\"invalid\":%" PRIu64
                   ",\"skipped_lines\":%" PRIu64 "}\n",
                   check->counts.boards, valid, check->counts.invalid, check->skipped_lines);
        else
            printf("%" PRIu64 " board%s: %" PRIu64 " valid, %" PRIu64 " invalid\n",
                   check->counts.boards, plural_s((int64_t)check->counts.boards), valid,
                   check->counts.invalid);
    }
    mention_talk(arguments, check->skipped_lines);
    /* After an error, a drawing of a correct board would say YES for the whole input. */
    if (check->drawing.queens != NULL && (check->counts.invalid > 0 || !check->had_trouble)) {
        struct strbuf strbuf;
        svg_picture(strbuf_open(&strbuf), &check->drawing);
        check->had_trouble |= !save_output(OPTION_SVG, arguments->values[OPTION_SVG], &strbuf);
    }
    picture_free(&check->drawing);
}

int run_check(struct arguments *arguments)
{
    nq_options *reading = &arguments->reading;
    struct check check = {.arguments = arguments,
                          .terminal = terminal_for(arguments),
                          .is_watched = os_is_terminal(stdout)};
    check.show = has(arguments, OPTION_QUIET) || has(arguments, OPTION_SUMMARY) ? SHOW_NOTHING
                 : has(arguments, OPTION_JSON)                                  ? SHOW_JSON
                 : has(arguments, OPTION_EXPLAIN)                               ? SHOW_EXPLANATIONS
                                                                                : SHOW_VERDICTS;
    /* Verdict lines are for programs too, so only explanations are coloured. */
    check.terminal.has_colour &= check.show == SHOW_EXPLANATIONS;
    reading->flags |=
        check.show == SHOW_JSON || check.show == SHOW_EXPLANATIONS ? 0 : NQ_NO_CONFLICTS;
    default_to_standard_input(arguments);
    const char *drawing = arguments->values[OPTION_SVG];
    check.had_trouble = (drawing != NULL && !can_save(OPTION_SVG, drawing)) || !read_puzzle(&check);
    if (check.show == SHOW_NOTHING && drawing == NULL && !has_clues(&check.puzzle))
        reading->flags |= NQ_ONLY_INVALID;
    if (!check.had_trouble) {
        for (size_t i = 0; i < arguments->operand_count; i++)
            check_file(&check, arguments->operands[i]);
        finish(&check);
    }
    puzzle_free(&check.puzzle);
    return check.had_trouble          ? EXIT_TROUBLE
           : check.counts.invalid > 0 ? EXIT_INCORRECT
                                      : EXIT_CORRECT;
}

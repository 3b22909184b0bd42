#include "output.h"

#include "escape.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct terminal terminal_for(const struct arguments *arguments)
{
    enum { AUTO, ALWAYS } when = arguments->choices[OPTION_COLOR];
    const char *no_colour = getenv("NO_COLOR");
    bool is_wanted = when == ALWAYS || (when == AUTO && (no_colour == NULL || *no_colour == '\0'));
    return (struct terminal){is_wanted && (os_shows_colour(stdout) || when == ALWAYS),
                             os_shows_only_ascii()};
}

void put_verdict(bool is_correct, struct terminal terminal)
{
    progress_clear();
    if (terminal.has_colour)
        fputs(is_correct ? "\033[1;32mYES\033[0m\n" : "\033[1;31mNO\033[0m\n", stdout);
    else
        fputs(is_correct ? "YES\n" : "NO\n", stdout);
}

void flush_or_exit(void)
{
    fflush(stderr);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    progress_clear();
    if (errno != os_conventions.closed_pipe)
        fprintf(stderr, "nqcheck: cannot write to standard output: %s\n", strerror(errno));
    exit(EXIT_TROUBLE);
}

static bool complain_at(const char *file, const char *place, const char *message)
{
    progress_clear();
    flush_or_exit();
    put_text(STRBUF_TO(stderr), file, false);
    fprintf(stderr, "%s: ", place);
    put_text(STRBUF_TO(stderr), message, os_shows_only_ascii());
    fputc('\n', stderr);
    fflush(stderr);
    return false;
}

bool complain(const char *file, const nq_error *error)
{
    char place[48] = "";
    if (error->line > 0)
        snprintf(place, sizeof place, ":%" PRIu64 ":%" PRIu64, error->line, error->column);
    return complain_at(file, place, error->message);
}

void show_talk(void *file, uint64_t line, const char *rule, const char *text)
{
    char *place = formatted(":%" PRIu64 ": skipped [%s]", line, rule);
    complain_at(file, place, text);
    free(place);
}

void mention_talk(const struct arguments *arguments, uint64_t lines)
{
    if (lines == 0 || has(arguments, OPTION_SHOW_TALK) || has(arguments, OPTION_QUIET) ||
        !os_is_terminal(stdout))
        return;
    flush_or_exit();
    fprintf(stderr, "nqcheck: skipped %" PRIu64 " line%s; --show-talk shows %s\n", lines,
            lines == 1 ? "" : "s", lines == 1 ? "it" : "them");
}

bool complain_in_words(const char *file, const char *message)
{
    return complain_at(file, "", message);
}

bool complain_of_errno(const char *file, const char *action)
{
    nq_error error = NQ_ERROR_INIT;
    snprintf(error.message, sizeof error.message, "cannot %s: %s", action, strerror(errno));
    return complain(file, &error);
}

static struct {
    int64_t next_ms;
    int width;
    char stage[64];
} progress;

void progress_show(uint64_t amount, const char *unit)
{
    enum { FIRST_MS = 1000, EVERY_MS = 200 };
    if (amount == 0)
        return;
    int64_t now = os_now_ms();
    if (progress.next_ms == 0)
        progress.next_ms = os_is_terminal(stderr) ? now + FIRST_MS : INT64_MAX;
    if (now < progress.next_ms)
        return;
    progress_clear();
    progress.next_ms = now + EVERY_MS;
    progress.width = fprintf(stderr, "nqcheck: %s%s%" PRIu64 " %s", progress.stage,
                             progress.stage[0] != '\0' ? ", " : "", amount, unit);
    fflush(stderr);
}

void progress_of_many(size_t ordinal, size_t count, const char *kind)
{
    snprintf(progress.stage, sizeof progress.stage, "%s %zu of %zu", kind, ordinal, count);
    progress_clear();
    progress.next_ms = 0;
    if (os_is_terminal(stderr))
        progress.width = fprintf(stderr, "nqcheck: %s", progress.stage);
    fflush(stderr);
}

void progress_clear(void)
{
    if (progress.width > 0) {
        fprintf(stderr, "\r%*s\r", progress.width, "");
        fflush(stderr);
    }
    progress.width = 0;
}

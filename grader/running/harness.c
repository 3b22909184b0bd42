#include "harness.h"

#include "feedback/feedback.h"

#include <stdlib.h>
#include <string.h>

enum { TRAILER_MARK = 0x1E, LONGEST_TRAILER = 8192 };

static const char *const ends[RUN_ENDS] = {"exited",  "killed",    "timed-out", "flooded",
                                           "raised",  "recovered", "lacked",    "aside",
                                           "foreign", "failed",    "spent"};
static const char *const way_kinds[WAY_KINDS] = {"input",    "argument", "variable",
                                                 "literals", "function", "none"};
static const char *const input_uses[INPUT_USES] = {"", "exact", "to-end", "too-short"};

char *exam_for_harness(const struct exam *exam)
{
    static const char *const shown[] = {"cells", "columns", "pairs"};
    return formatted("%s\t%s\t%s\t%s\t%s", exam->yes, exam->no, exam->listed_queen,
                     exam->listed_empty, exam->task == TASK_CHECK ? shown[exam->shows] : "size");
}

void write_way_for_harness(struct strbuf *out, const struct request *request)
{
    const struct way *way = request->way;
    if (request->edit > 0)
        put_format(out, "edit %d %d ", request->edit, request->test->n);
    put_format(out, "%s%s%s", way_kinds[way->kind], way->name[0] != '\0' ? " " : "", way->name);
}

/* The index of the word that the text starts with, up to one of those bytes; or the count. */
static size_t index_of(const char *text, const char *stops, const char *const *words, size_t count)
{
    size_t length = strcspn(text, stops);
    size_t index = 0;
    while (index < count &&
           (strlen(words[index]) != length || memcmp(text, words[index], length) != 0))
        index++;
    return index;
}

/* The length of the output before it, or the whole length if there is no trailer. */
static size_t find_trailer(const char *text, size_t length)
{
    if (length < 2 || text[length - 1] != '\n' || text[length - 2] != TRAILER_MARK)
        return length;
    for (size_t at = length - 2; at-- > 0 && length - at < LONGEST_TRAILER;)
        if (text[at] == TRAILER_MARK)
            return index_of(text + at + 1, "\t\n", ends, RUN_ENDS) < RUN_ENDS ? at : length;
    return length;
}

bool is_whole_reply(const char *text, size_t length)
{
    return find_trailer(text, length) < length;
}

static const char *cut_field(char **at)
{
    char *field = *at;
    *at += strcspn(field, "\t");
    if (**at != '\0')
        *(*at)++ = '\0';
    return field;
}

struct run read_reply(char *reply, size_t length)
{
    struct run run = {.fault = "", .output = reply, .output_length = find_trailer(reply, length)};
    char *at = reply + run.output_length + 1;
    reply[run.output_length] = reply[length - 2] = '\0';
    run.end = (enum run_end)index_of(cut_field(&at), "", ends, RUN_ENDS);
    run.input_use =
        (enum input_use)(index_of(cut_field(&at), "", input_uses, INPUT_USES) % INPUT_USES);
    run.place = cut_field(&at);
    run.errors = at;
    return run;
}

/* From a cause's key, a blank and its detail. */
static struct finding finding_of(const char *text, const char *place)
{
    size_t length = strcspn(text, " ");
    struct finding finding = {cause_named(text, length), .line = line_of_place(place)};
    snprintf(finding.detail, sizeof finding.detail, "%s",
             finding.cause == CAUSE_MACHINE ? text : text + length + (text[length] == ' '));
    return finding;
}

static void take_line(const char *key, const char *value, struct ways *ways, struct report *report)
{
    struct traits *traits = &report->traits;
    enum way_kind kind = (enum way_kind)index_of(key, "", way_kinds, WAY_KINDS);
    if (kind != WAY_KINDS && ways->count < MOST_WAYS)
        ways->list[ways->count++] = kind == WAY_INPUT && style_named(value) != STYLES
                                        ? way_of_style(report->exam, style_named(value))
                                        : way_of_kind(kind, value);
    else if (strcmp(key, "leaves-other-board") == 0 && ways->count > 0)
        ways->list[ways->count - 1].leaves_other_board = true;
    else if (strcmp(key, "script") == 0)
        ways->script = strcmp(value, "answers") == 0 ? SCRIPT_ANSWERS : SCRIPT_TESTS;
    else if (strcmp(key, "number") == 0 && strtoul(value, NULL, 10) <= FILL_MAX_N)
        traits->has_number[strtoul(value, NULL, 10)] = true;
    else if (strcmp(key, "boards") == 0 && ways->count > 0)
        ways->list[ways->count - 1].boards = (int)strtol(value, NULL, 10);
    else if (strcmp(key, "stated-size") == 0)
        traits->stated_size = (int)strtol(value, NULL, 10);
    else if (starts_with(key, "--"))
        offer_add(&traits->own_form, key + 2, "%s", value);
    else if (strcmp(key, "doubt") == 0)
        traits->doubt = finding_of(value, "");
    traits->can_be_edited |= strcmp(key, "can-be-edited") == 0;
    traits->reads |= strcmp(key, "reads") == 0;
    traits->may_hold_board |= strcmp(key, "may-hold-board") == 0;
    traits->tries_own_board |= strcmp(key, "tries-own-board") == 0;
    traits->keeps_to_itself |= strcmp(key, "keeps-to-itself") == 0;
    traits->knows_queen |= strcmp(key, "knows-queen") == 0;
    traits->may_answer_twice |= strcmp(key, "may-answer-twice") == 0;
    traits->names_capital_q |= strcmp(key, "names-capital-q") == 0;
}

bool read_loading(const struct run *loading, struct ways *ways, struct report *report)
{
    if (loading->end != RUN_EXITED) {
        snprintf(report->details, sizeof report->details, "%s", loading->output);
        struct finding finding = finding_of(loading->errors, loading->place);
        report->obstacle.line = finding.line;
        return report_stop(report, finding.cause, "%s", finding.detail);
    }
    for (const char *line = loading->output, *end = NULL; (end = strchr(line, '\n')) != NULL;
         line = end + 1) {
        char *key = formatted("%.*s", (int)(end - line), line);
        char *value = key + strcspn(key, " ");
        if (*value != '\0')
            *value++ = '\0';
        take_line(key, value, ways, report);
        free(key);
    }
    return true;
}

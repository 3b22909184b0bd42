/* The manual's tables list the rules in order, and each rule decides its example as they say. */
#include "classify/rules.h"
#include "harness.h"

enum { MOST_RULES = 64 };

static bool has_decided[MOST_RULES];

static const struct rule *noted(const struct rule *rule)
{
    if (rule != NULL)
        has_decided[rule - rules] = true;
    return rule;
}

// NOLINTBEGIN: the linker chose these names
const struct rule *__real_rule_for_find(const struct site *site, const struct find *find);
const struct rule *__real_rule_for_piece(const struct subject *subject);

const struct rule *__wrap_rule_for_find(const struct site *site, const struct find *find)
{
    return noted(__real_rule_for_find(site, find));
}

const struct rule *__wrap_rule_for_piece(const struct subject *subject)
{
    return noted(__real_rule_for_piece(subject));
}
// NOLINTEND

/* The columns of a rule's row in the manual. */
enum { NAME, WHEN, RULING, EXAMPLE, GIVES, COLUMNS };

static bool split_row(char *line, char *cells[COLUMNS])
{
    if (strncmp(line, "| `", 3) != 0)
        return false;
    for (size_t i = 0; i < COLUMNS; i++) {
        cells[i] = line + strlen("| ");
        line = strchr(line + 1, '|');
        assert_non_null(line);
        line[-1] = '\0';
    }
    return true;
}

/* It is written as `1 3 0 2`, or as `--last` on `1 3 0 2`. */
static struct reading read_example(const char *example)
{
    static const char line_end[] = "\xE2\x8F\x8E";
    nq_options options = NQ_OPTIONS_INIT;
    const char *on = strstr(example, "` on `");
    options.flags = strncmp(example, "`--last", strlen("`--last")) == 0 ? NQ_LAST : 0;
    options.size = strncmp(example, "`-n ", 4) == 0 ? strtoll(example + 4, NULL, 10) : NQ_UNSET;
    struct buffer text;
    buffer_open(&text);
    for (const char *at = on != NULL ? on + strlen("` on `") : example + 1; *at != '`';) {
        bool is_line_end = strncmp(at, line_end, strlen(line_end)) == 0;
        fputc(is_line_end ? '\n' : *at, text.out);
        at += is_line_end ? strlen(line_end) : 1;
    }
    text_of(&text);
    memset(has_decided, false, sizeof has_decided);
    struct reading reading = read_bytes(text.bytes, text.length, &options, 0);
    buffer_close(&text);
    return reading;
}

static void check_row(const struct rule *rule, char *const cells[COLUMNS])
{
    static const char *const rulings[] = {
        [IS_DOUBTFUL] = "doubtful", [IS_MINOR] = "minor",     [IS_SURE] = "sure",
        [IS_BOARD] = "a board",     [IS_NUMBER] = "a number", [IS_TWIN] = "a twin",
        [IS_TALK] = "talk",         [IS_ERROR] = "an error"};
    assert_non_null(rule->name);
    assert_true(rule - rules < MOST_RULES);
    char name[64];
    snprintf(name, sizeof name, "`%s`", rule->name);
    assert_string_equal(cells[NAME], name);
    assert_string_equal(cells[RULING], rulings[rule->ruling]);

    struct reading reading = read_example(cells[EXAMPLE]);
    bool is_refused = reading.status != NQ_END;
    /* A doubtful reading alone is no board. */
    bool may_be_either = rule->ruling == IS_DOUBTFUL;
    if ((!has_decided[rule - rules] && rule->applies != NULL) ||
        (!may_be_either && is_refused != (rule->ruling == IS_ERROR)))
        fail_msg("%s: got \"%s\", then %s", rule->name, reading.verdicts, reading.error.message);
    struct buffer gives;
    buffer_open(&gives);
    for (const char *verdict = reading.verdicts; *verdict != '\0'; verdict++)
        fputs(*verdict == 'Y' ? " YES" : " NO", gives.out);
    fputs(is_refused ? " error" : "", gives.out);
    assert_string_equal(cells[GIVES], text_of(&gives) + 1);
    buffer_close(&gives);
}

TEST(each_rule_is_as_the_manual_says)
{
    FILE *file = fopen(MANUAL_PATH, "r");
    assert_non_null(file);
    const struct rule *rule = rules;
    char line[1024];
    char *cells[COLUMNS];
    while (fgets(line, sizeof line, file) != NULL)
        if (split_row(line, cells))
            check_row(rule++, cells);
    fclose(file);
    assert_null(rule->name);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_rule_is_as_the_manual_says)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* nqcheck judge: the output checker of a contest problem, in each contest system's protocol. */
#include "escape.h"
#include "judge/judgement.h"
#include "output.h"
#include "save.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum protocol { KATTIS, TESTLIB, CMS };

enum { KATTIS_ACCEPTED = 42, KATTIS_WRONG = 43, FILES = 3 };

static void put_line(struct strbuf *out, const char *prefix, const struct judgement *judgement)
{
    put(out, prefix);
    put_text(out, judgement->message, true);
    put_byte(out, '\n');
}

static bool save_message(const char *path, const struct judgement *judgement)
{
    struct strbuf strbuf;
    put_line(strbuf_open(&strbuf), "", judgement);
    return strbuf_save(&strbuf, path);
}

static int answer_kattis(const struct judgement *judgement, const char *feedback_folder)
{
    char *path = join_path(feedback_folder, "judgemessage.txt", "");
    bool is_saved = save_message(path, judgement);
    free(path);
    if (judgement->outcome == JUDGE_FAILED)
        put_line(STRBUF_TO(stderr), "nqcheck: ", judgement);
    if (!is_saved || judgement->outcome == JUDGE_FAILED)
        return EXIT_TROUBLE;
    return judgement->outcome == ACCEPTED ? KATTIS_ACCEPTED : KATTIS_WRONG;
}

static bool save_xml(const char *path, const struct judgement *judgement)
{
    static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error",
                                           "fail"};
    struct strbuf ascii;
    struct strbuf strbuf;
    put_text(strbuf_open(&ascii), judgement->message, true);
    put_format(strbuf_open(&strbuf),
               "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">",
               outcomes[judgement->outcome]);
    put_xml_text(&strbuf, strbuf_close(&ascii));
    put(&strbuf, "</result>\n");
    free(ascii.text);
    return strbuf_save(&strbuf, path);
}

/* `rest` is what follows the three files. */
static int answer_testlib(const struct judgement *judgement, char *const *rest)
{
    static const char *const prefixes[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    if (rest[0] != NULL && !(rest[1] != NULL ? save_xml : save_message)(rest[0], judgement))
        return JUDGE_FAILED;
    put_line(STRBUF_TO(stderr), prefixes[judgement->outcome], judgement);
    return (int)judgement->outcome;
}

static int answer_cms(const struct judgement *judgement)
{
    put_line(STRBUF_TO(stderr), "", judgement);
    if (judgement->outcome == JUDGE_FAILED)
        return EXIT_TROUBLE;
    puts(judgement->outcome == ACCEPTED ? "1.0" : "0.0");
    return EXIT_CORRECT;
}

int judge_failure_status(char **argv)
{
    for (; *argv != NULL; argv++)
        if (strcmp(*argv, "--protocol=testlib") == 0 ||
            (strcmp(*argv, "--protocol") == 0 && argv[1] != NULL &&
             strcmp(argv[1], "testlib") == 0))
            return JUDGE_FAILED;
    return EXIT_TROUBLE;
}

static bool has_flag(char *const *words, const char *word)
{
    while (*words != NULL && strcmp(*words, word) != 0)
        words++;
    return *words != NULL;
}

/* Kattis passes on whatever flags the problem has. */
static bool fits_protocol(enum protocol protocol, char *const *rest, size_t count)
{
    if (protocol != TESTLIB || count == 0)
        return protocol == KATTIS || count == 0;
    return rest[0][0] != '-' && (count == 1 || (count == 2 && strcasecmp(rest[1], "-appes") == 0));
}

int run_judge(struct arguments *arguments)
{
    static const char *const usages[] = {
        [KATTIS] =
            "kattis takes INPUT ANSWER FEEDBACK_DIR [FLAG]..., and the output on standard input",
        [TESTLIB] = "testlib takes INPUT OUTPUT ANSWER [REPORT [-appes]]",
        [CMS] = "cms takes INPUT ANSWER OUTPUT",
    };
    enum protocol protocol = arguments->choices[OPTION_PROTOCOL];
    char **files = arguments->operands;
    if (!has(arguments, OPTION_PROTOCOL) || arguments->operand_count < FILES ||
        !fits_protocol(protocol, files + FILES, arguments->operand_count - FILES)) {
        usage_error(arguments,
                    has(arguments, OPTION_PROTOCOL) ? usages[protocol] : "judge needs --protocol",
                    NULL, "");
        return protocol == TESTLIB ? JUDGE_FAILED : EXIT_TROUBLE;
    }
    struct test test = {
        .input = files[0],
        .answer = files[protocol == TESTLIB ? 2 : 1],
        .output = protocol == KATTIS ? "-" : files[protocol == TESTLIB ? 1 : 2],
        .reading = arguments->reading,
        /* Each system's own default: only Kattis ignores case. */
        .folds_case = protocol == KATTIS && !has_flag(files + FILES, "case_sensitive"),
        .minds_spaces = protocol == KATTIS && has_flag(files + FILES, "space_change_sensitive")};
    struct judgement judgement = judge_test(&test);
    if (protocol == KATTIS)
        return answer_kattis(&judgement, files[2]);
    return protocol == TESTLIB ? answer_testlib(&judgement, files + FILES) : answer_cms(&judgement);
}

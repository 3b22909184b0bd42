/* nqcheck pack: the test cases as files. */
#include "cases/cases.h"
#include "output.h"
#include "save.h"

#include <stdlib.h>

static bool prepare_folder(const char *path)
{
    if (!make_folder(path))
        return false;
    struct names names = {0};
    if (!list_folder(path, &names))
        return complain_of_errno(path, "open the folder");
    bool is_empty = names.count == 0;
    names_free(&names);
    return is_empty ||
           complain_in_words(path, "the folder holds files; name a new or an empty one");
}

static bool save_as(struct strbuf *strbuf, const char *folder, const char *name, const char *suffix)
{
    char *path = join_path(folder, name, suffix);
    bool is_saved = strbuf_save(strbuf, path);
    free(path);
    return is_saved;
}

static bool save_case(const char *folder, const struct test_case *test, enum style style)
{
    struct strbuf strbuf;
    write_case(strbuf_open(&strbuf), test, style);
    if (!save_as(&strbuf, folder, test->name, ".in"))
        return false;
    put(strbuf_open(&strbuf), test->rule == RULE_SOLUTION ? "YES\n" : "NO\n");
    return save_as(&strbuf, folder, test->name, ".ans");
}

int run_pack(struct arguments *arguments)
{
    if (arguments->operand_count != 1 ? !usage_error(arguments, "pack takes one folder", NULL, "")
                                      : !prepare_folder(arguments->operands[0]))
        return EXIT_TROUBLE;
    enum style style = arguments->choices[OPTION_TO];
    struct cases *cases = make_cases(form_of(style, 1).shows, arguments->seed, arguments->max_size);
    size_t saved = 0;
    size_t correct = 0;
    while (saved < cases->count && save_case(arguments->operands[0], &cases->list[saved], style))
        correct += cases->list[saved++].rule == RULE_SOLUTION;
    bool is_whole = saved == cases->count;
    if (is_whole)
        printf("Wrote %zu cases: %zu YES and %zu NO.\n", saved, correct, saved - correct);
    free(cases);
    return is_whole ? EXIT_CORRECT : EXIT_TROUBLE;
}

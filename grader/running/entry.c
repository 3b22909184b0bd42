#include "entry.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *name_of(const char *path)
{
    return strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
}

enum language language_of(const char *path)
{
    static const struct {
        const char *ending;
        enum language language;
    } endings[] = {{".py", PYTHON},       {".ipynb", PYTHON},   {".c", C},
                   {".cpp", C_PLUS_PLUS}, {".cc", C_PLUS_PLUS}, {".cxx", C_PLUS_PLUS},
                   {".java", JAVA}};
    const char *ending = strrchr(path, '.');
    if (ending != NULL && strcmp(ending, ".C") == 0)
        return C_PLUS_PLUS;
    for (size_t i = 0; ending != NULL && i < sizeof endings / sizeof *endings; i++)
        if (strcasecmp(ending, endings[i].ending) == 0)
            return endings[i].language;
    return NO_LANGUAGE;
}

bool has_main(const char *source)
{
    for (const char *at = source; (at = strstr(at, "main")) != NULL; at++) {
        const char *after = at + strlen("main");
        if ((at == source || isspace((unsigned char)at[-1])) && after[strspn(after, " \t")] == '(')
            return true;
    }
    return false;
}

bool fits_any(const char *name, const char *patterns)
{
    size_t size = strlen(name);
    for (size_t length = 0; *patterns != '\0'; patterns += length + (patterns[length] == ' ')) {
        length = strcspn(patterns, " ");
        bool is_start = patterns[length - 1] == '*';
        bool is_end = *patterns == '*';
        size_t plain = length - (is_start || is_end);
        if (size >= plain && (is_start || is_end || size == plain) &&
            strncmp(is_end ? name + size - plain : name, patterns + is_end, plain) == 0)
            return true;
    }
    return false;
}

static bool names_after(const char *text, const char *before, const char *word, size_t length)
{
    for (const char *at = text; (at = strstr(at, before)) != NULL; at++) {
        const char *start = at + strlen(before);
        if (strncmp(start, word, length) == 0 && !isalnum((unsigned char)start[length]) &&
            start[length] != '_')
            return true;
    }
    return false;
}

/* Whether one of its words fits, in any case. "QueensTest" and "queens_test" have two words. */
static bool has_word(const char *path, const char *patterns)
{
    char word[16];
    size_t length = 0;
    for (const char *at = path; *at != '\0'; at++) {
        if (isalpha((unsigned char)*at) && length + 1 < sizeof word)
            word[length++] = (char)tolower((unsigned char)*at);
        if (isalpha((unsigned char)at[1]) &&
            !(islower((unsigned char)*at) && isupper((unsigned char)at[1])))
            continue;
        word[length] = '\0';
        if (fits_any(word, patterns))
            return true;
        length = 0;
    }
    return false;
}

static bool is_test(const char *path)
{
    return has_word(name_of(path), "test tests");
}

/* Whether it lies in a virtual environment, whose scripts are not the student's. */
static bool is_installed(const struct handed_in *files, size_t count, const char *path)
{
    for (size_t i = 0; i < count; i++) {
        size_t folder = (size_t)(name_of(files[i].path) - files[i].path);
        if (folder > 0 && strcmp(files[i].path + folder, "pyvenv.cfg") == 0 &&
            strncmp(files[i].path, path, folder) == 0)
            return true;
    }
    return false;
}

static bool is_helper(const struct handed_in *files, size_t count, size_t index)
{
    const char *name = name_of(files[index].path);
    size_t stem = strcspn(name, ".");
    if (language_of(name) != PYTHON)
        return !has_main(files[index].text);
    for (size_t i = 0; i < count; i++)
        if (i != index && !is_test(files[i].path) &&
            (names_after(files[i].text, "import ", name, stem) ||
             names_after(files[i].text, "from ", name, stem)))
            return true;
    return *name == '_' && strcmp(name, "__main__.py") != 0;
}

static bool speaks_of_queens(const struct handed_in *file, const struct exam *exam)
{
    char *quoted = formatted("'%s'", exam->queen);
    bool speaks = strstr(file->text, exam->listed_queen) != NULL ||
                  strstr(file->text, quoted) != NULL || strstr(file->text, "ueen") != NULL;
    free(quoted);
    return speaks;
}

/* Reasons for a file, as bits. An editor's stock main.py has no "YES" in it. */
enum {
    IS_NO_DRAFT = 1,
    IS_CALLED_MAIN = 2,
    HAS_ANSWER = 4,
    SPEAKS_OF_QUEENS = 8,
    IS_NO_HELPER = 16,
    IS_NO_TEST = 32,
    IS_PROGRAM = 64
};

static unsigned reasons_for(const struct handed_in *files, size_t count, size_t index,
                            const struct exam *exam)
{
    const char *name = name_of(files[index].path);
    if (language_of(name) == NO_LANGUAGE || is_installed(files, count, files[index].path))
        return 0;
    return IS_PROGRAM | (is_test(name) ? 0U : IS_NO_TEST) |
           (is_helper(files, count, index) ? 0U : IS_NO_HELPER) |
           (speaks_of_queens(&files[index], exam) ? SPEAKS_OF_QUEENS : 0U) |
           (strstr(files[index].text, exam->yes) != NULL ? HAS_ANSWER : 0U) |
           (strncasecmp(name, "main.", strlen("main.")) == 0 ? IS_CALLED_MAIN : 0U) |
           (has_word(files[index].path, "old draft* example* starter*") ? 0U : IS_NO_DRAFT);
}

/* Another file that the student may have meant, or the count. */
static size_t find_rival(const struct handed_in *files, size_t count, size_t best,
                         const struct exam *exam)
{
    enum { IS_WHOLE = IS_PROGRAM | IS_NO_TEST | IS_NO_HELPER | IS_NO_DRAFT };
    unsigned own = reasons_for(files, count, best, exam);
    bool is_stub = (own & SPEAKS_OF_QUEENS) == 0;
    for (size_t i = 0; i < count; i++) {
        unsigned reasons = reasons_for(files, count, i, exam);
        bool is_copy = strcmp(files[i].text, files[best].text) == 0 && reasons != 0;
        bool is_readme = strncasecmp(name_of(files[i].path), "readme", strlen("readme")) == 0;
        /* What was passed over for its name counts where the chosen file looks less like an answer. */
        bool looks_better =
            (reasons & IS_NO_HELPER) && (reasons & ~own & (SPEAKS_OF_QUEENS | HAS_ANSWER));
        bool is_answer =
            ((reasons & IS_WHOLE) == IS_WHOLE || looks_better) && (reasons & SPEAKS_OF_QUEENS);
        if (!is_copy && (is_answer || (is_stub && reasons == 0 && !is_readme &&
                                       !is_installed(files, count, files[i].path))))
            return i;
    }
    return count;
}

size_t choose_entry(const struct handed_in *files, size_t count, struct report *report)
{
    const struct exam *exam = report->exam;
    size_t best = 0;
    for (size_t i = 1; i < count; i++)
        if (reasons_for(files, count, i, exam) > reasons_for(files, count, best, exam))
            best = i;
    if (count == 0 || language_of(files[best].path) == NO_LANGUAGE) {
        if (count == 0)
            report_stop(report, CAUSE_NOT_RUN, "The folder holds no file.");
        else
            report_stop(report, CAUSE_LANGUAGE, "%s", files[best].path);
        return count;
    }
    size_t rival = find_rival(files, count, best, exam);
    snprintf(report->file, sizeof report->file, "%s", files[best].path);
    snprintf(report->rival, sizeof report->rival, "%s", rival < count ? files[rival].path : "");
    if (rival < count) {
        report->traits.doubt.cause = CAUSE_RIVAL;
        snprintf(report->traits.doubt.detail, sizeof report->traits.doubt.detail, "%s",
                 report->rival);
    }
    return best;
}

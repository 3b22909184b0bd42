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

bool is_litter(const char *name)
{
    return *name == '.' || name[strlen(name) - 1] == '~' || strcmp(name, "__pycache__") == 0 ||
           strcmp(name, "__MACOSX") == 0 || strcmp(name, "Thumbs.db") == 0 ||
           strcmp(name, "desktop.ini") == 0;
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

static bool is_test(const char *path)
{
    const char *name = name_of(path);
    return strncmp(name, "test", strlen("test")) == 0 || strstr(name, "Test") != NULL ||
           strstr(name, "_test") != NULL;
}

static bool is_draft(const char *path)
{
    return strncmp(name_of(path), "old", strlen("old")) == 0 || strstr(path, "old/") != NULL ||
           strstr(path, "draft") != NULL || strstr(path, "xample") != NULL ||
           strstr(path, "starter") != NULL;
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
    if (language_of(name) == NO_LANGUAGE)
        return 0;
    return IS_PROGRAM | (is_test(name) ? 0U : IS_NO_TEST) |
           (is_helper(files, count, index) ? 0U : IS_NO_HELPER) |
           (speaks_of_queens(&files[index], exam) ? SPEAKS_OF_QUEENS : 0U) |
           (strstr(files[index].text, exam->yes) != NULL ? HAS_ANSWER : 0U) |
           (strncasecmp(name, "main.", strlen("main.")) == 0 ? IS_CALLED_MAIN : 0U) |
           (is_draft(files[index].path) ? 0U : IS_NO_DRAFT);
}

/* Another file that the student may have meant, or the count. */
static size_t find_rival(const struct handed_in *files, size_t count, size_t best,
                         const struct exam *exam)
{
    enum { IS_WHOLE = IS_PROGRAM | IS_NO_TEST | IS_NO_HELPER | IS_NO_DRAFT };
    bool is_stub = (reasons_for(files, count, best, exam) & SPEAKS_OF_QUEENS) == 0;
    for (size_t i = 0; i < count; i++) {
        unsigned reasons = reasons_for(files, count, i, exam);
        bool is_copy = strcmp(files[i].text, files[best].text) == 0 && reasons != 0;
        bool is_readme = strncasecmp(name_of(files[i].path), "readme", strlen("readme")) == 0;
        bool is_answer = (reasons & IS_WHOLE) == IS_WHOLE && (reasons & SPEAKS_OF_QUEENS);
        if (!is_copy && (is_answer || (is_stub && reasons == 0 && !is_readme)))
            return i;
    }
    return count;
}

bool stop_for_language(const char *path, struct report *report)
{
    return report_stop(report, NEEDS_A_LOOK,
                       "%s is in no language that can be run here: .py, .ipynb, .c, .cpp or .java. "
                       "Read it, or for another language, name its command after --.",
                       path);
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
            report_stop(report, NEEDS_A_LOOK, "The folder holds no file. Ask what was handed in.");
        else
            stop_for_language(files[best].path, report);
        return count;
    }
    size_t rival = find_rival(files, count, best, exam);
    snprintf(report->file, sizeof report->file, "%s", files[best].path);
    snprintf(report->rival, sizeof report->rival, "%s", rival < count ? files[rival].path : "");
    if (rival < count)
        snprintf(
            report->traits.doubt, sizeof report->traits.doubt,
            "%.90s is not flawless, but %.90s may be the answer instead. Grade the one that is "
            "meant by itself.",
            files[best].path, files[rival].path);
    return best;
}

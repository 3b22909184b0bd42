#include "entry.h"

#include "../files.h"
#include "language.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_FILES = 64, DEEPEST = 6 };

struct sources {
    char *paths[MOST_FILES];
    struct draft texts[MOST_FILES];
    size_t count;
};

bool is_litter(const char *name)
{
    return *name == '.' || name[strlen(name) - 1] == '~' || strcmp(name, "__pycache__") == 0 ||
           strcmp(name, "__MACOSX") == 0 || strcmp(name, "Thumbs.db") == 0 ||
           strcmp(name, "desktop.ini") == 0;
}

static void collect(const char *folder, int depth, struct sources *sources)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    /* Files before folders, which may be a whole virtual environment. */
    for (int i = 0; i < 2 * count && sources->count < MOST_FILES; i++) {
        const char *name = entries[i % count]->d_name;
        char *path = join_path(folder, name, "");
        struct stat status;
        bool counts = !is_litter(name) && strstr(name, "venv") == NULL && stat(path, &status) == 0;
        if (counts && i >= count && S_ISDIR(status.st_mode) && depth < DEEPEST)
            collect(path, depth + 1, sources);
        if (counts && i < count && S_ISREG(status.st_mode) && language_of(name) != NO_LANGUAGE &&
            read_whole(path, &sources->texts[sources->count]))
            sources->paths[sources->count++] = path;
        else
            free(path);
    }
    while (count-- > 0)
        free(entries[count]);
    free(entries);
}

static bool has_word(const char *text, const char *before, const char *word, size_t length)
{
    for (const char *at = text; *at != '\0' && (at = strstr(at, before)) != NULL; at++) {
        const char *start = at + strlen(before);
        if (strncmp(start, word, length) == 0 && !isalnum((unsigned char)start[length]) &&
            start[length] != '_')
            return true;
    }
    return false;
}

static bool is_test(const char *path)
{
    const char *name = base_name(path);
    return strncmp(name, "test", strlen("test")) == 0 || strstr(name, "Test") != NULL ||
           strstr(name, "_test") != NULL;
}

static bool is_helper(const struct sources *sources, size_t index)
{
    const char *name = base_name(sources->paths[index]);
    size_t stem = strcspn(name, ".");
    if (language_of(name) != PYTHON)
        return !has_word(sources->texts[index].text, "", "main", strlen("main"));
    for (size_t i = 0; i < sources->count; i++)
        if (i != index && !is_test(sources->paths[i]) &&
            (has_word(sources->texts[i].text, "import ", name, stem) ||
             has_word(sources->texts[i].text, "from ", name, stem)))
            return true;
    return *name == '_' && strcmp(name, "__main__.py") != 0;
}

/* A test is the least likely, then a helper. Of the rest, a file called main is the likeliest. */
static int likelihood(const struct sources *sources, size_t index)
{
    const char *name = base_name(sources->paths[index]);
    if (is_test(name) || is_helper(sources, index))
        return !is_test(name);
    bool is_main = strstr(name, "main") != NULL || strstr(name, "Main") != NULL;
    return is_main ? 4 : strstr(sources->texts[index].text, "YES") != NULL ? 3 : 2;
}

char *find_entry(const char *folder)
{
    struct sources sources = {0};
    collect(folder, 0, &sources);
    size_t best = 0;
    for (size_t i = 1; i < sources.count; i++)
        best = likelihood(&sources, i) > likelihood(&sources, best) ? i : best;
    for (size_t i = 0; i < sources.count; i++) {
        free(sources.texts[i].text);
        if (i != best)
            free(sources.paths[i]);
    }
    return sources.paths[best];
}

#include "staging.h"

#include "scratch.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 8 };

/* What a program can import or include, which a notebook is not. */
static bool is_source(const char *name)
{
    return (language_of(name) != NO_LANGUAGE && !fits_any(name, "*.ipynb")) ||
           fits_any(name, "*.h *.hh *.hpp *.inc");
}

/* Programs get the room that is left when other files have had half of it. */
static bool has_room(const struct names *paths, const char *name)
{
    bool is_program = is_source(name) || language_of(name) != NO_LANGUAGE;
    return paths->count < (is_program ? MOST_FILES : MOST_FILES / 2);
}

/* With a single answer's text, it takes only sources, and only subfolders that the text names.
  * Returns whether it passed over a file for lack of room, or a link that is no virtual environment's. */
static bool collect(const char *folder, int depth, const char *text, struct names *paths)
{
    struct names names = {0};
    bool has_passed = false;
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.list[i];
        char *path = join_path(folder, name, "");
        enum os_kind kind = fits_any(name, LITTER) ? OS_NOTHING : os_file_at(path).kind;
        bool is_beside = text != NULL && depth == 0;
        bool lacks_room = kind == OS_FILE && !is_beside && !has_room(paths, name);
        if (lacks_room || (kind != OS_NOTHING && os_is_link(path)))
            has_passed |= !fits_any(name, "python* lib64");
        else if (kind == OS_FILE && (text == NULL || is_source(name)))
            NAMES_COPY(paths, path);
        else if (kind == OS_FOLDER && depth < DEEPEST && (!is_beside || strstr(text, name) != NULL))
            has_passed |= collect(path, depth + 1, text, paths);
        free(path);
    }
    names_free(&names);
    return has_passed;
}

bool collect_files(const char *folder, struct names *paths)
{
    return !collect(folder, 0, NULL, paths);
}

void collect_neighbours(const char *answer, const char *folder, struct names *paths)
{
    char *text = read_whole(answer, LARGEST_FILE).text;
    if (text != NULL)
        collect(folder, 0, text, paths);
    free(text);
}

/* To that path below the target, unless a file is there already. */
static bool copy_file(const char *path, const char *target, const char *name)
{
    char *copy = join_path(target, name, "");
    bool is_there = os_file_at(copy).kind != OS_NOTHING;
    struct strbuf text = is_there ? (struct strbuf){0} : read_whole(path, LARGEST_FILE);
    if (text.text != NULL) {
        make_folders_to(copy);
        is_there = os_write_scratch(copy, text.text, text.length);
        free(text.text);
    }
    free(copy);
    return is_there;
}

bool stage_course_files(const struct grading *grading, const char *target, struct report *report)
{
    bool is_staged = true;
    for (const char *const *given = grading->course_files; *given != NULL; given++) {
        char *path = os_real_path(*given);
        struct names files = {0};
        if (!collect_files(path, &files))
            is_staged =
                report_stop(report, CAUSE_MACHINE,
                            "--with cannot take all of %s, which holds a link or over %d files",
                            *given, MOST_FILES / 2);
        if (!is_folder(path))
            is_staged &=
                copy_file(path, target, base_name(*given)) || stop_by_errno(report, "copy", path);
        for (char **file = files.list; file != NULL && *file != NULL; file++)
            is_staged &= (copy_file(*file, target, *file + strlen(path) + 1) &&
                          copy_file(*file, target, *file + (base_name(path) - path))) ||
                         stop_by_errno(report, "copy", *file);
        names_free(&files);
        free(path);
    }
    return is_staged;
}

bool stage_answer(struct program *program, const char *answer, const char *name, const char *folder,
                  const struct names *others, struct report *report)
{
    /* javac finds a.b.C as a/b/C.java, so there the folders above must keep their names. */
    const char *above = language_of(name) == JAVA ? strpbrk(folder, os_conventions.slashes) : "";
    char *target = formatted("%s/files%s", program->scratch, above != NULL ? above : "");
    program->path = join_path(target, name, "");
    char *beside = folder_of(program->path);
    bool is_staged = copy_file(answer, target, name) || stop_by_errno(report, "read", answer);
    /* One that is too large is left out, and an answer that needs it then needs a look. */
    for (size_t i = 0; i < others->count; i++)
        copy_file(others->list[i], target, others->list[i] + strlen(folder) + 1);
    list_folder(beside, &program->own_files);
    is_staged = is_staged && stage_course_files(program->grading, beside, report);
    free(beside);
    free(target);
    return is_staged;
}

/* Builds and starts a Java answer. */
#include "build.h"

#include "code.h"
#include "scratch.h"
#include "toolchain.h"

#include <stdlib.h>
#include <string.h>

/* The command's words up to here are for javac's own JVM. The last is the encoding. */
enum { FIRST_OPTION = 6 };

/* For `package a.b;` in src/a/b/, other classes are looked for from src/ on. */
static char *source_path(const struct program *program)
{
    char *folder = folder_of(program->path);
    struct code code = code_read(program->source.text, false);
    struct strbuf path;
    put_format(strbuf_open(&path), "%s%s%s", folder, os_conventions.path_separator, folder);
    for (const struct lexeme *at = code.first; lexeme_is(at, "package ."); at += 2)
        put(&path, "../");
    code_free(code);
    free(folder);
    return strbuf_close(&path);
}

static void replace(char **text, char *new)
{
    free(*text);
    *text = new;
}

/* A file that is handed in is often not named for its class, or was saved on an old Windows.
 * javac says so. Returns whether it is worth another try. */
static bool follow_advice(struct program *program, const char *messages)
{
    static const char advice[] = "should be declared in a file named ";
    char **encoding = &program->compiler.list[program->compiler.count - 1];
    const char *name = strstr(messages, advice);
    if (strstr(messages, "unmappable character") != NULL && strcmp(*encoding, "UTF-8") == 0)
        replace(encoding, formatted("ISO-8859-1"));
    else if (name != NULL)
        replace(&program->source_name,
                formatted("%.*s", (int)strcspn(name + strlen(advice), "\r\n/\\"),
                          name + strlen(advice)));
    else
        return false;
    return true;
}

bool java_build(struct program *program, struct report *report)
{
    enum { TRIES = 3 };
    char *sources = source_path(program);
    char *server = join_path(program->grading->harness, "NqServer.java", "");
    NAMES_COPY(&program->compiler, program->toolchain->tool, "-J-XX:-UsePerfData",
               "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-Xmn64m",
               "-J-Duser.language=en", "-nowarn", "-proc:none", "-XDstringConcat=inline",
               "-sourcepath", sources, "-encoding", "UTF-8");
    const char *name = base_name(program->path);
    program->source_name = formatted("%s%.*s.java", *name == '-' || *name == '@' ? "_" : "",
                                     (int)(strrchr(name, '.') - name), name);
    char *messages = NULL;
    bool has_run = true;
    for (int round = 0; has_run && round < TRIES &&
                        (round == 0 || (messages != NULL && follow_advice(program, messages)));
         round++) {
        replace(&messages, NULL);
        scratch_empty(program->folder, &(struct names){0});
        has_run = scratch_write(program->folder, program->source_name, program->source.text,
                                program->source.length, report) &&
                  compile(program, program->folder,
                          (const char *[]){"-d", ".", program->source_name, server, NULL},
                          &messages, report);
    }
    /* A JVM's stack trace names files and lines too, but has no "error:" after them. */
    if (messages != NULL && (strstr(messages, "NqServer.java:") || !strstr(messages, ".java:") ||
                             !strstr(messages, ": error:")))
        report_stop(report, CAUSE_MACHINE,
                    "javac did not run, or cannot compile nqcheck's own harness: %.*s",
                    (int)strcspn(messages, "\r\n"), messages);
    else if (messages != NULL)
        stop_for_messages(messages, report);
    bool is_built = has_run && messages == NULL;
    free(messages);
    free(server);
    free(sources);
    return is_built;
}

struct names java_command(const struct job *job)
{
    const struct program *program = job->program;
    const char *name = program->source_name;
    const char *javac = program->toolchain->tool;
    struct names command = {0};
    names_add(&command, formatted("%.*sjava%s", (int)(base_name(javac) - javac), javac,
                                  os_conventions.program_ending));
    names_add(&command, formatted("-Djava.io.tmpdir=%s", job->work));
    NAMES_COPY(&command, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
               "-Xmn8m", "-Djava.awt.headless=true", "-cp", program->folder, "nqcheck.NqServer",
               program->folder);
    names_add(&command, formatted("%.*s", (int)(strlen(name) - strlen(".java")), name));
    names_add(&command, join_path(job->home, name, ""));
    names_copy_all(&command, texts_of(&program->compiler) + FIRST_OPTION);
    return command;
}

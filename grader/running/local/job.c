#include "job.h"

#include "build.h"
#include "marking/marking.h"
#include "scratch.h"
#include "source.h"
#include "staging.h"

#include <stdlib.h>
#include <string.h>

static const char input_name[] = ".board.in";

bool job_start(struct job *job, const struct program *program, struct report *report)
{
    *job = (struct job){.program = program, .report = report};
    if ((job->home = scratch_make(program->scratch, report)) == NULL)
        return false;
    return program->language == NO_LANGUAGE ||
           ((job->work = scratch_make(program->scratch, report)) != NULL &&
            stage_course_files(program->grading, job->work, report) &&
            list_folder(job->work, &job->course_files));
}

void job_end(struct job *job)
{
    process_free(&job->process);
    scratch_free(job->home);
    scratch_free(job->work);
    names_free(&job->course_files);
}

static bool write_copy(struct job *job, const struct test_case *test, const struct test_case *other)
{
    const struct program *program = job->program;
    struct strbuf copy;
    if (program->language == NO_LANGUAGE)
        write_source(strbuf_open(&copy), &program->source, test);
    else
        written_rewrite(strbuf_open(&copy), &program->written, &program->source, job->report->exam,
                        test, other);
    bool is_written = scratch_write(job->home, program->source_name, strbuf_close(&copy),
                                    copy.length, job->report);
    free(copy.text);
    return is_written;
}

/* The copy keeps its name, which Java and others go by. */
static char *with_copy_path(const struct job *job, const char *argument)
{
    const char *name = job->program->source_name;
    struct strbuf strbuf = {0};
    for (const char *placeholder = NULL;
         name != NULL && (placeholder = strstr(argument, "{}")) != NULL; argument = placeholder + 2)
        put_format(&strbuf, "%.*s%s/%s", (int)(placeholder - argument), argument, job->home, name);
    put(&strbuf, argument);
    return strbuf_close(&strbuf);
}

static bool run_command(struct job *job, const struct request *request, const char *input,
                        struct run *run)
{
    const struct way *way = request->way;
    const struct program *program = job->program;
    if (!scratch_write(job->home, input_name, input, strlen(input), job->report))
        return false;
    struct names command = {0};
    for (size_t i = 0; i < program->command.count && way->kind != WAY_LITERALS; i++)
        names_add(&command, with_copy_path(job, program->command.list[i]));
    if (way->kind == WAY_LITERALS)
        names_add(&command, native_target(job->home));
    if (way->kind == WAY_ARGUMENT)
        names_add(&command, formatted("%.*s", (int)strcspn(input, "\n"), input));
    char *input_path = join_path(job->home, input_name, "");
    bool is_started =
        program_start(program, &job->process, command, job->work, input_path, job->report);
    if (is_started) {
        process_wait(&job->process, request->timeout_ms, output_cap(job->report->exam), NULL, run);
        run->added_lines = program->added_lines;
    }
    free(input_path);
    return is_started;
}

static bool put_board_in_source(struct job *job, const struct request *request)
{
    const struct test_case *test = request->test;
    struct test_case other = request->way->is_mixed ? companion_of(job->report->exam, test) : *test;
    const struct program *program = job->program;
    bool is_built = program->written.asks_for_squares && job->built_size == test->n;
    job->built_size = test->n;
    if (!is_built && !(write_copy(job, test, &other) &&
                       (program->language == JAVA || program->language == NO_LANGUAGE ||
                        native_rebuild(program, job->home, job->report))))
        return false;
    struct strbuf squares;
    write_squares(strbuf_open(&squares), job->report->exam, test);
    write_squares(&squares, job->report->exam, &other);
    bool is_ready = !program->written.asks_for_squares ||
                    scratch_write(job->work, ".squares", squares.text, squares.length, job->report);
    free(squares.text);
    return is_ready;
}

bool job_try(struct job *job, const struct request *request, struct attempt *attempt)
{
    const struct program *program = job->program;
    const struct exam *exam = job->report->exam;
    bool is_rewritten = program->source_name != NULL &&
                        (program->language == NO_LANGUAGE || request->way->kind == WAY_LITERALS);
    struct strbuf input;
    struct run run;
    write_input(strbuf_open(&input), exam, request->way, request->test);
    bool has_run = (!is_rewritten || put_board_in_source(job, request)) &&
                   (has_server(program->language) ? server_run : run_command)(
                       job, request, strbuf_close(&input), &run);
    free(input.text);
    if (has_run)
        mark_run(exam, request->way, request->test, &run, attempt);
    if (job->work != NULL)
        scratch_empty(job->work, &job->course_files);
    return os_is_interrupted() ? report_stop(job->report, CAUSE_MACHINE, "it was interrupted")
                               : has_run;
}

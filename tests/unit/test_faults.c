/* Fails each allocation and each read in turn: an error, no verdict for it, and no leak.
 * The linker routes the library's malloc family through the __wrap_ functions here. */
#include "harness.h"

#include <errno.h>

static struct {
    bool is_on;
    size_t calls, failing_call;
    long live;
} heap;

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size)
{
    if (heap.is_on && ++heap.calls == heap.failing_call)
        return NULL;
    heap.live += heap.is_on;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    if (heap.is_on && ++heap.calls == heap.failing_call)
        return NULL;
    heap.live += heap.is_on;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    if (heap.is_on && ++heap.calls == heap.failing_call)
        return NULL;
    heap.live += heap.is_on && old == NULL;
    return __real_realloc(old, size);
}

void __wrap_free(void *block)
{
    heap.live -= heap.is_on && block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static const char *const samples[] = {
    "board = [['_','q','_','_'],['_','_','_','q'],['q','_','_','_'],['_','_','q','_']]",
    "board = [['q','q'],['_','_']]\nboard = [['q']]",
    "----\n-Q--\n---Q\nQ---\n\n-Q--\n---Q\nQ---\n--Q-\n",
    "[\".Q..\", \"...Q\", \"Q...\", \"..Q.\"]",
    "1 3 0 2\n2 0 3 1\n1 3 0 2\n0 1 2 3\n1 3 0 2\n1 3 0 2\n1 3 0 2\n1 3 0 2\n1 3 0 2\n2 0 3 1\n",
    "[1, -1, 0, 2]\n[1, 3, 0, 2]",
    "4\n0\n1\n2\n3\n",
    "2413\n3142\n",
    "(2, 0) (0, 1) (1, 3) (3, 2)\n(0, 0) (0, 0)\nb4 d3 a2 c1\n",
    "1Q2/3Q/Q3/2Q1\n99/99",
    "v 2 -1 -3 -4 -5 -6 -7 8 9 -10 -11 -12 -13 -14 15 -16 0\n",
    "((q1 3) (q0 1) (q2 0) (q3 2))",
    "Answer: 1\nq(2,4) q(1,2) q(3,1) q(4,3)\n",
};

/* The job runs with the heap watched, and returns its status. */
static void fail_each_allocation(nq_status (*job)(const void *), const void *input)
{
    heap.calls = heap.failing_call = 0;
    heap.is_on = true;
    job(input);
    heap.is_on = false;
    size_t calls = heap.calls;
    assert_true(calls > 0);
    for (heap.failing_call = 1; heap.failing_call <= calls; heap.failing_call++) {
        heap.calls = 0;
        heap.is_on = true;
        nq_status status = job(input);
        heap.is_on = false;
        assert_int_equal(status, NQ_OUT_OF_MEMORY);
        assert_int_equal(heap.live, 0);
    }
}

static nq_options job_options = NQ_OPTIONS_INIT;
static struct reading unharmed;

static void assert_prefix_of_unharmed(const struct reading *reading)
{
    assert_null(reading->oracle_complaint);
    assert_true(reading->boards <= unharmed.boards);
    assert_true(strncmp(reading->verdicts, unharmed.verdicts, reading->boards) == 0);
}

static nq_status read_job(const void *text)
{
    struct reading reading = read_bytes(text, strlen(text), &job_options, 0);
    assert_prefix_of_unharmed(&reading);
    return reading.status;
}

static void fail_allocations_reading(const char *text)
{
    unharmed = read_text(text, &job_options);
    assert_true(unharmed.boards > 0);
    fail_each_allocation(read_job, text);
}

TEST(allocations_while_reading)
{
    for (size_t i = 0; i < COUNT(samples); i++)
        fail_allocations_reading(samples[i]);
    struct buffer text;
    buffer_open(&text);
    for (int i = 0; i < 300 * 300; i++)
        fputs(i % 300 < 299 ? "Q" : "Q\n", text.out);
    fail_allocations_reading(text_of(&text));
    buffer_close(&text);

    job_options.size = 1000;
    fail_allocations_reading("[(5, 0), (2, 1)]");
    job_options.flags = NQ_PARTIAL;
    job_options.given = &(nq_square){5, 0};
    job_options.given_count = 1;
    fail_allocations_reading("[(5, 0), (2, 1)]");
    job_options = (nq_options)NQ_OPTIONS_INIT;
}

static nq_status audit_job(const void *text)
{
    nq_reader *reader = nq_open_memory(text, strlen(text), NULL);
    nq_audit_report report = {.struct_size = sizeof report};
    nq_status status = nq_audit(&reader, 1, NQ_AUDIT_EXAMPLES, &report, NULL);
    nq_close(reader);
    assert_int_equal(report.decided, status == NQ_OK);
    return status;
}

static nq_status cells_job(const void *cells)
{
    nq_result result = NQ_RESULT_INIT;
    result.valid = 1;
    nq_status status = nq_check_cells(cells, 1, NULL, &result, NULL);
    assert_int_equal(result.valid, status == NQ_OK);
    return status;
}

static nq_status columns_job(const void *columns)
{
    nq_result result = NQ_RESULT_INIT;
    nq_status status = nq_check_columns(columns, 4, NULL, &result, NULL);
    assert_int_equal(result.valid, status == NQ_OK);
    return status;
}

static int ignore_rows(void *context, size_t first_row, const uint32_t *columns, size_t count)
{
    (void)context, (void)first_row, (void)columns, (void)count;
    return 0;
}

static nq_status generate_job(const void *seed)
{
    return nq_generate(8, NQ_GENERATE_RANDOM, *(const uint64_t *)seed, ignore_rows, NULL, NULL,
                       NULL);
}

TEST(allocations_in_the_other_calls)
{
    fail_each_allocation(audit_job, samples[4]);
    fail_each_allocation(cells_job, (const char *[]){"q"});
    fail_each_allocation(columns_job, (int64_t[]){1, 3, 0, 2});
    fail_each_allocation(generate_job, &(uint64_t){1});
}

struct flaky {
    const char *at;
    size_t calls, failing_call;
};

/* Two bytes at a time, with an interruption before each read. */
static ptrdiff_t read_flakily(void *context, void *buffer, size_t size)
{
    struct flaky *flaky = context;
    errno = ++flaky->calls == flaky->failing_call ? EIO : EINTR;
    if (errno == EIO || flaky->calls % 2 == 1)
        return -1;
    size_t count = strnlen(flaky->at, size < 2 ? size : 2);
    memcpy(buffer, flaky->at, count);
    flaky->at += count;
    return (ptrdiff_t)count;
}

TEST(reads)
{
    for (size_t i = 0; i < COUNT(samples); i++) {
        struct flaky sound = {samples[i], 0, 0};
        unharmed = read_text(samples[i], NULL);
        assert_int_equal(read_all(nq_open_callback(read_flakily, &sound, NULL), NULL).digest,
                         unharmed.digest);
        for (size_t call = 1; call <= sound.calls; call++) {
            struct flaky flaky = {samples[i], 0, call};
            struct reading reading = read_all(nq_open_callback(read_flakily, &flaky, NULL), NULL);
            assert_int_equal(reading.status, NQ_READ_FAILED);
            assert_prefix_of_unharmed(&reading);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(allocations_while_reading),
        cmocka_unit_test(allocations_in_the_other_calls),
        cmocka_unit_test(reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

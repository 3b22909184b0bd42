#include "case.h"

#include "attack.h"
#include "draft.h"

#include <stdlib.h>

struct test_case case_of_columns(int n, const uint8_t *columns)
{
    struct test_case test = {.n = n, .count = (size_t)n};
    for (int row = 0; row < n; row++)
        test.queens[row] = (nq_square){row, columns[row]};
    return test;
}

void write_case(FILE *out, const struct test_case *test, enum style style)
{
    struct writer writer = {out, style, (size_t)test->n, 0};
    write_start(&writer);
    for (size_t row = 0, next = 0; row < writer.n; row++) {
        uint32_t columns[FILL_MAX_N + 1];
        size_t count = 0;
        for (; next < test->count && test->queens[next].row == (int64_t)row; next++)
            columns[count++] = (uint32_t)test->queens[next].column;
        write_row(&writer, row, columns, count);
    }
    write_end(&writer);
}

nq_reader *read_case(const struct test_case *test, nq_result *result)
{
    struct draft draft;
    write_case(draft_open(&draft), test, STYLE_PYTHON);
    draft_close(&draft);
    nq_options last = NQ_OPTIONS_INIT;
    last.flags = NQ_LAST; /* so that the reader is done with the text */
    nq_reader *reader = nq_open_memory(draft.text, draft.length, &last);
    *result = (nq_result)NQ_RESULT_INIT;
    if (nq_next(reader, result, NULL) != NQ_OK)
        exit_out_of_memory();
    free(draft.text);
    return reader;
}

static enum rule rule_of(const nq_result *result)
{
    static const enum rule rules[LINE_KINDS] = {[LINE_ROW] = RULE_ROW,
                                                [LINE_COLUMN] = RULE_COLUMN,
                                                [LINE_FALLING] = RULE_FALLING,
                                                [LINE_RISING] = RULE_RISING};
    if (result->valid)
        return RULE_SOLUTION;
    if (result->queens != result->n)
        return result->queens < result->n ? RULE_TOO_FEW : RULE_TOO_MANY;
    return result->conflicts > 1 ? RULE_SEVERAL
                                 : rules[line_between(result->squares[0], result->squares[1])];
}

void judge_case(struct test_case *test)
{
    size_t n = (size_t)test->n;
    const char **cells = allocate_or_exit(n * n, sizeof *cells);
    for (size_t i = 0; i < n * n; i++)
        cells[i] = "_";
    for (size_t i = 0; i < test->count; i++)
        cells[(size_t)test->queens[i].row * n + (size_t)test->queens[i].column] = "q";
    nq_result result = NQ_RESULT_INIT;
    if (nq_check_cells(cells, n, NULL, &result, NULL) != NQ_OK)
        exit_out_of_memory();
    free(cells);
    test->rule = rule_of(&result);
}

#include "case.h"

#include "attack.h"

#include <stdlib.h>

struct test_case case_of_columns(int n, const uint8_t *columns)
{
    struct test_case test = {.n = n, .count = (size_t)n};
    for (int row = 0; row < n; row++)
        test.queens[row] = (nq_square){row, columns[row]};
    return test;
}

void write_case(struct strbuf *out, const struct test_case *test, enum style style)
{
    write_board(out, form_of(style, (size_t)test->n), (size_t)test->n, test->queens, test->count);
}

struct picture picture_of_case(const struct test_case *test)
{
    struct strbuf strbuf;
    write_case(strbuf_open(&strbuf), test, STYLE_PYTHON);
    nq_reader *reader = nq_open_memory(strbuf.text, strbuf.length, NULL);
    nq_result result = NQ_RESULT_INIT;
    struct picture picture;
    if (nq_next(reader, &result, NULL) != NQ_OK ||
        !picture_take(&picture, queens_of(reader), &result, NULL))
        exit_out_of_memory();
    nq_close(reader);
    free(strbuf.text);
    return picture;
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
    struct picture picture = picture_of_case(test);
    test->rule = rule_of(&picture.result);
    picture_free(&picture);
}

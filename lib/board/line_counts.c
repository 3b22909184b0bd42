#include "board/line_counts.h"

bool line_counts_start(struct line_counts *line_counts, struct memory *memory, int64_t n,
                       const uint32_t *rows, const uint32_t *columns, size_t count)
{
    line_counts_free(line_counts, memory);
    if (!vector_zeroed(memory, &line_counts->lines, 6 * (uint64_t)n, sizeof(uint32_t)))
        return false;
    line_counts->n = (size_t)n;
    for (size_t i = 0; i < count; i++)
        line_counts_add_run(line_counts, rows == NULL ? i : rows[i], columns[i], 1);
    return true;
}

static void count_on(uint32_t *lines, size_t length)
{
    for (size_t i = 0; i < length; i++)
        lines[i]++;
}

void line_counts_add_run(struct line_counts *line_counts, size_t row, size_t column, size_t length)
{
    uint32_t *lines = line_counts->lines.items;
    size_t n = line_counts->n;
    count_on(lines + column, length);
    count_on(lines + n + column + row, length);
    count_on(lines + 4 * n + column - row, length);
    lines[5 * n + row] += (uint32_t)length;
    line_counts->queens += (int64_t)length;
}

int64_t line_counts_conflicts(const struct line_counts *line_counts)
{
    const uint32_t *lines = line_counts->lines.items;
    uint64_t pairs = 0;
    for (size_t i = 0; i < line_counts->lines.count; i++)
        pairs += lines[i] * (lines[i] - UINT64_C(1)) / 2;
    return (int64_t)pairs;
}

void line_counts_free(struct line_counts *line_counts, struct memory *memory)
{
    vector_free(memory, &line_counts->lines);
    line_counts_clear(line_counts);
}

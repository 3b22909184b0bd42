#include "words.h"

#include "picture.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Off-board coordinates are clamped about here. */
#define HUGE_COORDINATE INT64_C(999999999999999990)

#define WRITE(to, ...) snprintf((to).text, sizeof(to).text, __VA_ARGS__)

const char *format_name(nq_format format)
{
    static const char *const names[] = {"",    "cells",  "columns", "pairs",
                                        "fen", "dimacs", "smt",     "asp"};
    return names[format];
}

nq_format format_named(const char *name)
{
    nq_format format = NQ_FORMAT_ASP;
    while (format != NQ_FORMAT_DETECT && strcmp(name, format_name(format)) != 0)
        format--;
    return format;
}

const char *reason_name(nq_reason reason)
{
    static const char *const names[] = {"",     "row",       "column",    "diagonal", "count",
                                        "size", "off-board", "duplicate", "given"};
    return names[reason];
}

static bool uses_chess_terms(const nq_result *result)
{
    return result->terms == NQ_TERMS_CHESS && result->n <= 'z' - 'a' + 1;
}

static struct label number_label(int64_t number)
{
    struct label label = {"(a huge number)"};
    /* Most are small, and printf is slow. */
    if (number >= 0 && number < 10)
        return (struct label){{(char)('0' + number)}};
    if (number >= 10 && number < 100)
        return (struct label){{(char)('0' + number / 10), (char)('0' + number % 10)}};
    if (number > -HUGE_COORDINATE && number < HUGE_COORDINATE)
        WRITE(label, "%" PRId64, number);
    return label;
}

struct label row_label(const nq_result *result, int64_t row)
{
    return number_label(uses_chess_terms(result) ? result->n - row : row + result->row_base);
}

struct label column_label(const nq_result *result, int64_t column)
{
    if (uses_chess_terms(result) && column >= 0 && column <= 'z' - 'a')
        return (struct label){{(char)('a' + column)}};
    return number_label(column + result->column_base);
}

struct square_name {
    char text[64];
};

static struct square_name name_square(const nq_result *result, nq_square square)
{
    struct square_name name;
    struct label row = row_label(result, square.row);
    struct label column = column_label(result, square.column);
    if (result->terms == NQ_TERMS_LIST)
        WRITE(name, "board[%s][%s]", row.text, column.text);
    else if (uses_chess_terms(result))
        WRITE(name, "%s%s", column.text, row.text);
    else
        WRITE(name, "row %s, column %s", row.text, column.text);
    return name;
}

static struct sentence attack_sentence(const nq_result *result)
{
    struct sentence sentence;
    const char *line = result->reason == NQ_REASON_ROW      ? "a row"
                       : result->reason == NQ_REASON_COLUMN ? "a column"
                       : is_rising(result)                  ? "a rising diagonal"
                                                            : "a falling diagonal";
    WRITE(sentence, "The queens at %s and %s%s attack each other along %s.",
          name_square(result, result->squares[0]).text,
          result->terms == NQ_TERMS_NUMBERS ? "at " : "",
          name_square(result, result->squares[1]).text, line);
    return sentence;
}

static struct sentence count_sentence(const nq_result *result)
{
    struct sentence sentence;
    bool is_list = result->terms == NQ_TERMS_LIST;
    WRITE(sentence, "%s%s%s has no queen: the board holds %" PRId64 " and needs %" PRId64 ".",
          is_list                    ? "The row board["
          : uses_chess_terms(result) ? "Rank "
                                     : "Row ",
          row_label(result, result->empty_row).text, is_list ? "]" : "", result->queens, result->n);
    return sentence;
}

struct sentence reason_sentence(const nq_result *result, int64_t wanted_size)
{
    struct sentence sentence;
    struct square_name square =
        result->valid ? (struct square_name){""} : name_square(result, result->squares[0]);
    int64_t n = result->n;
    switch (result->reason) {
    case NQ_REASON_NONE:
        WRITE(sentence,
              "The %" PRId64 " x %" PRId64 " board holds %" PRId64
              " queen%s, and no two attack each other.",
              n, n, result->queens, plural_s(result->queens));
        return sentence;
    case NQ_REASON_COUNT:
        return count_sentence(result);
    case NQ_REASON_SIZE:
        WRITE(sentence,
              "The board is %" PRId64 " x %" PRId64 ", and should be %" PRId64 " x %" PRId64 ".", n,
              n, wanted_size, wanted_size);
        return sentence;
    case NQ_REASON_OFF_BOARD:
        WRITE(sentence,
              "The queen at %s is off the %" PRId64 " x %" PRId64
              " board, whose columns run from %s to %s.",
              square.text, n, n, column_label(result, 0).text, column_label(result, n - 1).text);
        if (result->squares[0].row < 0 || result->squares[0].row >= n)
            WRITE(sentence,
                  "The queen at %s is off the %" PRId64 " x %" PRId64
                  " board, whose rows run from %s to %s.",
                  square.text, n, n, row_label(result, 0).text, row_label(result, n - 1).text);
        return sentence;
    case NQ_REASON_DUPLICATE:
        WRITE(sentence, "The square at %s is named twice.", square.text);
        return sentence;
    case NQ_REASON_GIVEN:
        WRITE(sentence, "The given queen at %s is missing.", square.text);
        return sentence;
    default:
        return attack_sentence(result);
    }
}

struct sentence audit_sentence(const nq_audit_report *report)
{
    struct sentence sentence;
    struct {
        char text[80];
    } total = {"; the total is unknown"};
    if (report->expected != NQ_UNSET)
        WRITE(total, " of %" PRId64 " expected, %" PRId64 " missing", report->expected,
              report->missing);
    WRITE(sentence,
          "N = %" PRId64 ": %" PRId64 " board%s, %" PRId64 " invalid, %" PRId64
          " duplicate%s, %" PRId64 " distinct%s",
          report->n, report->boards, plural_s(report->boards), report->invalid, report->duplicates,
          plural_s(report->duplicates), report->distinct, total.text);
    return sentence;
}

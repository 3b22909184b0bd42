#include "classify/series.h"

#include <inttypes.h>

static bool continues_count(const struct series *series, int64_t value)
{
    return value == series->counter + 1 || value == 1;
}

static void announce_size(struct series *series, const nq_options *options)
{
    int64_t size = series->size_line > 0 ? series->size_line : NQ_UNSET;
    for (size_t i = 0; i < series->lone_count; i++)
        if (!continues_count(series, series->lone[i].value) && series->lone[i].value > 0)
            size = series->lone[i].value;
    series->history.announced = options->size != NQ_UNSET ? options->size : size;
}

void series_note_number(struct series *series, const struct token *number,
                        const nq_options *options)
{
    if (series->lone_count > MOST_LONE_NUMBERS)
        return;
    series->lone[series->lone_count].value = number->value;
    series->lone[series->lone_count++].place = number->place;
    announce_size(series, options);
}

static struct place check_lone_numbers(struct series *series, int64_t n, bool may_be_talk,
                                       bool *has_size_line, struct failure *fault)
{
    struct place talk = NOWHERE;
    for (size_t i = 0; i < series->lone_count; i++) {
        int64_t value = series->lone[i].value;
        bool counts = continues_count(series, value);
        series->counter = counts ? value : series->counter;
        series->size_line = value == n && !counts ? n : series->size_line;
        *has_size_line |= value == n;
        talk = value != n && talk.line == 0 ? series->lone[i].place : talk;
        if ((i == MOST_LONE_NUMBERS || (value != n && !counts)) && !may_be_talk)
            refuse(fault, series->lone[i].place,
                   "the number %" PRId64 " is neither the next board's size, %" PRId64
                   ", nor a counter; remove it, or give -n",
                   value, n);
    }
    series->lone_count = 0;
    return talk;
}

static void remember_symbols(struct symbol_keys *keys, const nq_result *result)
{
    if (result->queen[0] != '\0')
        memcpy(keys->queen, symbol_from_text(result->queen).key, sizeof keys->queen);
    if (result->empty[0] != '\0')
        memcpy(keys->empty, symbol_from_text(result->empty).key, sizeof keys->empty);
}

struct place series_add(struct series *series, const struct find *find, const struct board *board,
                        bool is_mentioned, const nq_options *options, struct failure *fault)
{
    struct history *history = &series->history;
    unsigned traits = find->notation->traits;
    bool is_stated = options->size != NQ_UNSET;
    bool has_size_line = false;
    /* Among runs of digits, a lone number may be a board that was cut short. */
    bool may_be_talk = is_stated && !(traits & PACKS_DIGITS);
    struct place talk = check_lone_numbers(series, board->n, may_be_talk, &has_size_line, fault);
    /* A line cut short is a smaller board, and may be a correct one. */
    if ((traits & SHARES_LENGTH) && series->length > 0 && board->n != series->length &&
        !has_size_line && !is_mentioned && !is_stated && options->format == NQ_FORMAT_DETECT)
        refuse(fault, board->place,
               "this board has %" PRId64 " number%s, the one before has %" PRId64
               "; if both are meant, put a line with its size before each, or give -n",
               board->n, plural((uint64_t)board->n), history->last_n);
    series->boards++;
    history->last_n = series->length = board->n;
    history->counter = find->counter;
    history->has_column_first = find->has_column_first;
    remember_symbols(&history->symbols, &board->result);
    announce_size(series, options);
    return talk;
}

bool series_check_dialect(struct series *series, const struct board *board,
                          const nq_options *options, struct failure *fault)
{
    const nq_result *result = &board->result;
    struct dialect now = {
        board->place.line, result->row_base, result->column_base, {"", ""}, false};
    struct dialect *first = &series->dialect;
    if (board->n < 4)
        return true;
    remember_symbols(&now.symbols, result);
    struct symbol queen = symbol_from_text(result->queen);
    struct symbol empty = symbol_from_text(result->empty);
    now.is_conventional = result->terms == NQ_TERMS_LIST && symbol_is_known(&queen, options) &&
                          symbol_is_known(&empty, options) && !symbol_is(&empty, "none");
    *first = first->line == 0 ? now : *first;
    if (result->format == NQ_FORMAT_CELLS)
        return memcmp(&now.symbols, &first->symbols, sizeof now.symbols) == 0 ||
               (now.is_conventional && first->is_conventional) ||
               refuse(fault, board->place,
                      "this board has other symbols than the one at line %" PRIu64
                      "; check them apart",
                      first->line);
    bool has_same_rows = now.row_base == first->row_base;
    return (has_same_rows && now.column_base == first->column_base) ||
           refuse(fault, board->place,
                  "this board is correct only if %d-based, the one at line %" PRIu64
                  " only if %d-based; give --base",
                  has_same_rows ? now.column_base : now.row_base, first->line,
                  has_same_rows ? first->column_base : first->row_base);
}

void series_end(const struct series *series, const struct notation *notation, struct failure *fault)
{
    for (size_t i = 0; i < series->lone_count; i++) {
        int64_t value = series->lone[i].value;
        /* Where nothing marks a board's end, a small number may be what is left of one. */
        bool may_be_cut = (notation->traits & PACKS_DIGITS) ||
                          ((notation->traits & (SHARES_LENGTH | SPANS_LINES)) &&
                           value <= series->history.last_n + 1);
        if (series->lone_count > MOST_LONE_NUMBERS ||
            (may_be_cut && value != (int64_t)series->boards))
            refuse(fault, series->lone[i].place,
                   "found %" PRId64 " after the last board, which is not their total; remove it",
                   value);
    }
}

/* Pairs in brackets: [(0, 1), (1, 3)], {0: 1, 1: 3} or ["b4", "d3"]. */
#include "notation/records.h"
#include "shape/columns.h"

/* The form that most of the first few items have. */
static struct record usual_record(struct list list)
{
    enum { FEW = 3 };
    struct record records[FEW] = {{0}};
    struct item item;
    for (size_t i = 0; i < FEW && list_next(&list, &item); i++)
        records[i] = record_of(item.first, item.end);
    bool is_first_odd = !is_pair(&records[0]) || are_alike(&records[1], &records[2]);
    return records[is_first_odd];
}

/* Keys may come in any order, and an object may have others: {"col": 1, "row": 0, "id": 7}. */
static bool is_like(const struct record *record, const struct record *model)
{
    return is_pair(record) && record->counter == NULL &&
           (are_alike(record, model) || (record->is_keyed && model->is_keyed &&
                                         record->end - record->first == model->end - model->first));
}

void read_pair_list(struct site *site, const struct token *open, struct find *find)
{
    struct list list = list_in(site->block, open);
    struct record model = usual_record(list);
    if (!is_pair(&model) || model.counter != NULL)
        return;
    struct pairs_read read = pairs_read_begin(site, find, &model, open->place);
    for (struct item item; list_next(&list, &item);) {
        struct record record = record_of(item.first, item.end);
        /* Lists and tuples of two numbers are the same to Python. */
        bool is_tuple = !record.has_words && !model.has_words && record.values == 2 &&
                        item.end - item.first == 4 && model.end - model.first == 4 &&
                        is_closed(item.first) && is_closed(model.first) &&
                        item.first[3].separator == 0;
        if ((is_like(&record, &model) || is_tuple) && item.count == 1)
            pairs_read_add(&read, &record);
        else
            pairs_read_refuse(&read, item.first, item.end);
        list.at = pairs_read_slide(&read, list.at);
    }
    find->end = list_end(&list, &find->fault);
    bool is_alone = site->standing == ALONE || site->standing == ASSIGNED ||
                    (site->standing == LISTED && is_told(site, read.pairs.count));
    pairs_measure(&read, is_alone);
    /* As each {"0": 0, "1": 1, "2": 0, "3": 0} of a table in JSON. */
    if (model.first->kind == TOKEN_STRING && !model.is_square && read.pairs.count > 3 &&
        count_ones(site->board) == 1 && !is_alone)
        refuse(&find->fault, open->place,
               "these pairs look like one row of a grid, cell by cell; print the grid as a list of "
               "lists");
    pairs_read_finish(&read);
}

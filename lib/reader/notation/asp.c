/* Atoms of answer set programming: q(1,2) or queen(1,2), among any others. */
#include "notation/records.h"

static bool is_queen_predicate(const struct site *site, const struct token *name)
{
    const char *named = options_of(site)->queen;
    return name->kind == TOKEN_WORD &&
           (named != NULL ? strcmp(name->text, named) == 0
                          : name->text[0] == 'q' && token_is(name, "q queen"));
}

/* In clingo's JSON, each atom is a string. */
static struct item unquoted(struct item item)
{
    bool is_quoted = is_open(item.first, '"') && item.first + item.first->span + 1 == item.end;
    return is_quoted ? (struct item){item.first + 1, item.end - 1, 1} : item;
}

/* q(1,2), whole or damaged; but not q(1), q(1..4), q(1,2,3) or a rule's q(X,Y). */
static bool is_queen_atom(const struct site *site, struct item item)
{
    const struct token *open = item.first + 1;
    if (item.end - item.first < 2 || !is_queen_predicate(site, item.first) || !is_open(open, '(') ||
        open->is_apart)
        return false;
    bool has_variable = open->span > 1 && open[1].kind == TOKEN_WORD &&
                        lower((uint8_t)open[1].text[0]) != (uint8_t)open[1].text[0];
    bool has_three = open->span > 3 && open[2].separator == ',' && open[3].separator == ',';
    return open->span != 2 && !has_three && !has_variable;
}

static void add_atom(struct pairs_read *read, struct item item)
{
    const struct token *name = item.first;
    const struct token *first_name = read->model.first;
    bool has_stop = item.end - name == 6 && is_sign(name + 5, ".");
    if (item.end - name != 5 + has_stop || name[1].span != 3 || !is_value(name + 2) ||
        !is_value(name + 3) || name[3].separator != ',') {
        read->strangers++;
        refuse_tokens(&read->find->fault, name, item.end, "an atom such as q(1,2), then a space");
        return;
    }
    if (!same_text(name, first_name))
        refuse(&read->find->fault, name->place,
               "found both %s and %s; name the queens with --queen", echo(first_name->text).text,
               echo(name->text).text);
    pairs_read_add(read, &(struct record){.row = name + 2, .column = name + 3});
}

/* A name, perhaps negated, perhaps with arguments. */
static void check_other_atom(struct pairs_read *read, struct item item)
{
    const struct token *token = item.first + is_sign(item.first, "-");
    bool has_name = token < item.end && (token->kind == TOKEN_WORD || token->kind == TOKEN_STRING);
    while (token < item.end &&
           (token->kind == TOKEN_WORD || token->is_digits || is_sign(token, "_")))
        token++;
    token += token < item.end && is_open(token, '(') && is_closed(token) ? token->span + 1 : 0;
    token += token < item.end && (is_sign(token, ".") || token->kind == TOKEN_STRING);
    if (!has_name || token != item.end)
        refuse_tokens(&read->find->fault, item.first, item.end, "an atom");
}

/* Begins at the first queen, and returns false if there is none. */
static bool begin(struct site *site, struct list list, struct find *find, struct pairs_read *read)
{
    for (struct item item; list_next(&list, &item) && !block_is_crowded(site->block, item.first);)
        if (is_queen_atom(site, item = unquoted(item))) {
            *read = pairs_read_begin(site, find, &(struct record){.first = item.first},
                                     item.first->place);
            site->board->result.format = NQ_FORMAT_ASP;
            return true;
        }
    return false;
}

static void read_atoms(struct pairs_read *read, struct list *list)
{
    for (struct item item; list_next(list, &item); list->at = pairs_read_slide(read, list->at))
        if (is_queen_atom(read->site, item = unquoted(item)))
            add_atom(read, item);
        else
            check_other_atom(read, item);
}

static void finish(struct pairs_read *read, bool is_answer)
{
    bool is_stated =
        size_is_stated(read->site->context) || has_flag(read->site->context, NQ_PARTIAL);
    read->find->measures = (struct measures){
        .is_found = true,
        .is_declared = is_answer || read->pairs.count + read->strangers > 1,
        .fewest = is_stated ? 2 : 3,
        .is_set_apart = true,
    };
    pairs_read_finish(read);
}

void read_atom_list(struct site *site, const struct token *open, struct find *find)
{
    struct list list = list_in(site->block, open);
    struct pairs_read read;
    if (!begin(site, list, find, &read))
        return;
    read_atoms(&read, &list);
    find->end = list_end(&list, &find->fault);
    finish(&read, false);
}

/* clingo prints "Answer: 1", and then the atoms on one line, which may be empty. */
static bool is_answer_line(const struct line *line)
{
    return has_text(line->first, TOKEN_WORD, "Answer") && line->end - line->first > 2 &&
           is_sign(line->first + 1, ":") && line->first[2].is_digits && line->values <= 2;
}

static struct list atoms_on(const struct site *site, const struct line *line)
{
    /* A caption holds no queens. */
    const struct token *first = line->first;
    while (first < line->after_sign && !is_queen_atom(site, (struct item){first, line->end, 1}))
        first++;
    return list_on_line(site->block, first, site->within, 0);
}

static void read_empty_answer(struct site *site, const struct line *answer,
                              const struct line *atoms, struct find *find)
{
    struct pairs_read read =
        pairs_read_begin(site, find, &(struct record){0}, answer->first->place);
    site->board->result.format = NQ_FORMAT_ASP;
    find->first = answer->first;
    find->end = atoms->end;
    if (atoms->first == answer->first)
        refuse_token(&find->fault, block_next(site->block, answer->end), "the atoms of the answer");
    else if (!size_is_stated(site->context))
        refuse(&find->fault, answer->first->place, "this answer has no queens; give -n");
    finish(&read, true);
}

/* Atoms that a list holds are read as that list, even if the window ends before it does. */
static bool starts_long_list(const struct line *line, const struct token *queen)
{
    for (const struct token *token = line->first; token < queen; token++)
        if (is_open(token, '[') && !is_closed(token))
            return line->end->kind == TOKEN_CUT;
    return false;
}

void read_atom_lines(struct site *site, const struct line *first, struct find *find)
{
    struct line line = *first;
    bool is_answer = is_answer_line(first);
    if (is_answer)
        line_advance(site->block, &line, site->within);
    struct list list = atoms_on(site, &line);
    struct pairs_read read;
    if (!line.has_groups || !begin(site, list, find, &read)) {
        if (is_answer && site->is_expected)
            read_empty_answer(site, first, &line, find);
        return;
    }
    if (starts_long_list(&line, read.model.first))
        return;
    find->first = list.at;
    find->is_alone = true;
    for (int64_t lines = 1;; lines++) {
        read_atoms(&read, &list);
        find->end = line.end = list.at;
        find->may_go_on = read.pairs.count == lines;
        if (!find->may_go_on || !line_advance(site->block, &line, site->within))
            break;
        list = atoms_on(site, &line);
        if (!is_queen_atom(site, (struct item){line.first, line.end, 1}))
            break;
    }
    find->may_go_on &= !is_answer || read.pairs.count > 1;
    finish(&read, is_answer);
    /* A sentence that names a few queens is no answer set. */
    if (!is_answer && !site->block->has_slid && first->has_prose && is_damaged(find) &&
        read.strangers == 0 && read.model.first > find->first)
        find->measures.is_found = false;
}

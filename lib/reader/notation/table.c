/* The notations, strongest first. */
#include "notation/notation.h"

line_reader read_dimacs, read_atom_lines, read_grid, read_fen, read_pair_lines, read_column_line,
    read_stack, read_digit_run;
list_reader read_smt, read_atom_list, read_nested_cells, read_pair_list, read_column_list;

const struct notation notations[MOST_NOTATIONS] = {
    {"a literal after \"board =\"", NQ_FORMAT_DETECT, HIDES_THE_REST, NULL, NULL},
    {"a SAT model", NQ_FORMAT_DIMACS, HIDES_THE_REST, read_dimacs, NULL},
    {"an SMT model", NQ_FORMAT_SMT, 0, NULL, read_smt},
    {"ASP atoms", NQ_FORMAT_ASP, 0, read_atom_lines, read_atom_list},
    {"a list of rows", NQ_FORMAT_CELLS, 0, NULL, read_nested_cells},
    {"a grid", NQ_FORMAT_CELLS, 0, read_grid, NULL},
    {"FEN", NQ_FORMAT_FEN, 0, read_fen, NULL},
    {"a list of pairs", NQ_FORMAT_PAIRS, 0, NULL, read_pair_list},
    {"pairs on lines", NQ_FORMAT_PAIRS, SPANS_LINES, read_pair_lines, NULL},
    {"a list of columns", NQ_FORMAT_COLUMNS, 0, NULL, read_column_list},
    {"columns on a line", NQ_FORMAT_COLUMNS, SHARES_LENGTH, read_column_line, NULL},
    {"a column on each line", NQ_FORMAT_COLUMNS, SHARES_LENGTH | SPANS_LINES, read_stack, NULL},
    {"a run of digits", NQ_FORMAT_COLUMNS, SHARES_LENGTH | PACKS_DIGITS, read_digit_run, NULL},
};

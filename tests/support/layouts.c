#include "layouts.h"

#define PICK(writer, array) ((array)[random_below(&(writer)->random, COUNT(array))])

/* In a form, Q stands for a cell or a number, R for a row's number, and ~ for a rule. */
struct form {
    nq_format format;
    const char *start, *row_start, *item, *gap, *row_end, *between_rows, *end;
    enum { ANY_SYMBOLS, NO_BLANKS, BITS } symbols;
};

static const struct form forms[] = {
    {NQ_FORMAT_CELLS, "board = [ ", "[", "\"Q\"", ", ", "]", "\n        , ", "\n        ]",
     ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "[", "[", "'Q'", ",", "]", ",\n ", "]", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "[\n", "  [\n    ", "\"Q\"", ",\n    ", ",\n  ]", ",\n", ",\n]", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "[", "[", "Q", ", ", "]", ", ", "]", NO_BLANKS},
    {NQ_FORMAT_CELLS, "array([", "[", "Q.", ", ", "]", ",\n       ", "])", BITS},
    {NQ_FORMAT_CELLS, "[", "[", "Q", " ", "]", "\n ", "]", BITS},
    {NQ_FORMAT_CELLS, "{", "{", "Q", ", ", "}", ", ", "};", BITS},
    {NQ_FORMAT_CELLS, "[| ", "", "Q", ", ", "", "\n | ", "\n |];", BITS},
    {NQ_FORMAT_CELLS, "[", "\"", "Q", "", "\"", ", ", "]", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "[", "'", "Q", " ", "'", ",\n ", "]", NO_BLANKS},
    {NQ_FORMAT_CELLS, "", "", "Q", "", "", "\n", "", NO_BLANKS},
    {NQ_FORMAT_CELLS, "", "", "Q", " ", "", "\n", "", NO_BLANKS},
    {NQ_FORMAT_CELLS, "", "", " Q ", "", "", "\n", "", NO_BLANKS},
    {NQ_FORMAT_CELLS, "", "", "Q\t", "", "", "\n", "", NO_BLANKS},
    {NQ_FORMAT_CELLS, "", "    ", "Q", "  ", "", "\n\n", "", NO_BLANKS},
    {NQ_FORMAT_CELLS, "", "", "Q", ",", "", "\n", "", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "", "", "Q", ", ", "", "\n", "", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "", "", "Q,", "", "", "\n", "", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "", "", "\"Q\"", ";", "", "\n", "", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "", "", "Q", "\t", "", "\n", "", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "", "", "Q", " | ", "", "\n", "", NO_BLANKS},
    {NQ_FORMAT_CELLS, "", "|", "Q", "|", "|", "\n", "", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "", "| ", "Q", " ", " |", "\n", "", NO_BLANKS},
    {NQ_FORMAT_CELLS, "~\n", "| ", "Q", " | ", " |", "\n~\n", "\n~", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "~\n", "R \xE2\x94\x82 ", "Q", " \xE2\x94\x82 ", " \xE2\x94\x82 R", "\n",
     "\n~", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "", "R  ", "Q", " ", "", "\n", "", NO_BLANKS},
    {NQ_FORMAT_CELLS, "", "R,", "Q", ",", "", "\n", "", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "", "Row R: ", "Q", " ", "", "\n", "", NO_BLANKS},
    {NQ_FORMAT_CELLS, "", "[", "Q", ", ", "]", "\n", "", BITS},
    {NQ_FORMAT_CELLS, "", "[", "'Q'", ", ", "]", "\n", "", ANY_SYMBOLS},
    {NQ_FORMAT_CELLS, "", "[", "Q", " ", "]", "\n", "", NO_BLANKS},
    {NQ_FORMAT_COLUMNS, "[", "", "Q", "", "", ", ", "]", BITS},
    {NQ_FORMAT_COLUMNS, "(", "", "Q", "", "", ",", ")", BITS},
    {NQ_FORMAT_COLUMNS, "[", "", "Q.", "", "", " ", "]", BITS},
    {NQ_FORMAT_COLUMNS, "{\"q\": [\n", "", "  Q", "", "", ",\n", "\n]}", BITS},
    {NQ_FORMAT_COLUMNS, "q = [", "", "np.int64(Q)", "", "", ", ", "];", BITS},
    {NQ_FORMAT_COLUMNS, "", "", "Q", "", "", " ", "", BITS},
    {NQ_FORMAT_COLUMNS, "", "", "  Q ", "", "", "", "", BITS},
    {NQ_FORMAT_COLUMNS, "", "", "Q", "", "", "\t", "", BITS},
    {NQ_FORMAT_COLUMNS, "", "", "Q", "", "", ",", "", BITS},
    {NQ_FORMAT_COLUMNS, "Placement: ", "", "Q", "", "", "; ", "", BITS},
    {NQ_FORMAT_COLUMNS, "| ", "", "Q", "", "", " | ", " |", BITS},
    {NQ_FORMAT_COLUMNS, "", "", "Q", "", "", "\n", "", BITS},
    {NQ_FORMAT_PAIRS, "[", "", "(R, Q)", "", "", ", ", "]", BITS},
    {NQ_FORMAT_PAIRS, "[", "", "[R,Q]", "", "", ",\n", "]", BITS},
    {NQ_FORMAT_PAIRS, "{", "", "R: Q", "", "", ", ", "}", BITS},
    {NQ_FORMAT_PAIRS, "[", "", "{\"col\": Q, \"row\": R}", "", "", ", ", "]", BITS},
    {NQ_FORMAT_PAIRS, "", "", "(R, Q)", "", "", " ", "", BITS},
    {NQ_FORMAT_PAIRS, "Queens: ", "", "(R,Q)", "", "", ", ", "", BITS},
    {NQ_FORMAT_PAIRS, "", "", "(R, Q)", "", "", "\n", "", BITS},
    {NQ_FORMAT_PAIRS, "", "", "R Q", "", "", "\n", "", BITS},
    {NQ_FORMAT_PAIRS, "", "", "R,Q", "", "", "\n", "", BITS},
    {NQ_FORMAT_ASP, "", "", "q(R,Q)", "", "", " ", "", BITS},
    {NQ_FORMAT_SMT, "(", "", "(q_R Q)", "", "", "\n ", ")", BITS},
};

struct symbols {
    const char *queen, *empty;
};

/* Bits come first, and the blank last. */
static const struct symbols symbol_pairs[] = {
    {"1", "0"},
    {"q", "_"},
    {"Q", "."},
    {"Q", "-"},
    {"Q", "0"},
    {"X", "."},
    {"*", "."},
    {"Q", "X"},
    {"Q", "*"},
    {"Q", "#"},
    {"#", "."},
    {"x", "-"},
    {"X", "O"},
    {"1", "."},
    {"@", "_"},
    {"Q", "+"},
    {"o", "x"},
    {"\xE2\x99\x9B", "\xC2\xB7"},
    {"\xE2\x96\xA0", "\xE2\x96\xA1"},
    {"Q", " "},
};

/* B stands for the board's number. */
static const char *const captions[] = {
    "\n",
    "\n\n",
    "Solution B:\n",
    "\nSolution #B\n\n",
    "\n--- Board B ---\n",
    "\n=====================================\n",
    "\n# attempt B\n",
    "\nNo. B\n",
    "\nB:\n",
    "\n#B\n",
    "\n*** B ***\n",
    "\nCase B of 92 (found in 0.25 s)\n",
};
static const char *const preambles[] = {
    "",
    "",
    "\xEF\xBB\xBF",
    "N-Queens solver v1.2\n\n",
    "Enter N: \n",
    "```\n",
    "n = N\n",
    "Solving for N queens...\n",
    "[INFO] 2026-01-02 10:11:12 started\n",
    "**********\n* Queens *\n**********\n\n",
    "Trying (0, 1) first; it's quick.\n\n",
};
static const char *const endings[] = {
    "",
    "\n",
    "\n\n",
    "\nTotal: 92\n",
    "\n```\n",
    "\n\nFound 4 solutions in 12 ms.\n",
    "\nTime: 0.002\nNodes: 1,234,567\n",
};
static const char *const line_ends[] = {"\n", "\n", "\r\n", "\r"};

struct writer {
    uint64_t random;
    FILE *out;
    size_t n, base, row, board;
    const char *line_end, *item;
    bool makes_solutions;
    enum accident accident; /* to the board being written */
};

static void put(struct writer *writer, const char *text, bool is_form)
{
    for (const char *at = text; *at != '\0'; at++) {
        bool is_alone = at[1] < 'a' || at[1] > 'z';
        if (*at == '\n')
            fputs(writer->line_end, writer->out);
        else if (is_form && *at == 'Q' && is_alone)
            fputs(writer->item, writer->out);
        else if ((is_form && *at == 'R' && is_alone) || (*at == 'B' && is_alone))
            fprintf(writer->out, "%zu",
                    *at == 'R' ? writer->row + writer->base : writer->board + 1);
        else if (*at == 'N' && (at[1] == ' ' || at[1] == '\n'))
            fprintf(writer->out, "%zu", writer->n);
        else if (*at == '~')
            for (size_t i = 0; i <= writer->n; i++)
                fputs(i < writer->n ? "+---" : "+", writer->out);
        else
            fputc(*at, writer->out);
    }
}

static bool has_queen(const struct sample_board *board, size_t row, size_t column)
{
    for (size_t i = 0; i < board->count; i++)
        if (board->queens[i].row == (int64_t)row && board->queens[i].column == (int64_t)column)
            return true;
    return false;
}

enum { NO_ROW = SAMPLE_MAX_N };

/* Which of the board's rows are written, in order. Returns how many. */
static size_t list_rows(struct writer *writer, size_t victim, size_t *rows)
{
    bool adds = writer->accident == ROW_ADDED || writer->accident == EMPTY_ROW_ADDED;
    size_t extra = writer->accident == ROW_ADDED ? victim : NO_ROW;
    size_t count = 0;
    if (adds && victim % 2 == 0)
        rows[count++] = extra;
    for (size_t row = 0; row < writer->n; row++)
        if (row != victim || writer->accident != ROW_LOST)
            rows[count++] = row == victim && writer->accident == PLACEHOLDER ? NO_ROW : row;
    if (adds && victim % 2 == 1)
        rows[count++] = extra;
    return count;
}

/* Whether the columns of these rows are a solution by themselves, counted from 0 or from 1. */
static bool are_solution(const struct sample_board *board, const size_t *rows, size_t count)
{
    int64_t lowest = SAMPLE_MAX_N;
    int64_t highest = 0;
    for (size_t j = 0; j < count; j++) {
        if (rows[j] == NO_ROW)
            return false;
        int64_t column = board->queens[rows[j]].column;
        lowest = column < lowest ? column : lowest;
        highest = column > highest ? column : highest;
        for (size_t i = 0; i < j; i++)
            if (board->queens[rows[i]].column == column ||
                llabs(board->queens[rows[i]].column - column) == (int64_t)(j - i))
                return false;
    }
    return highest - lowest + 1 == (int64_t)count;
}

/* Returns whether what it wrote is no solution, given that the board is one. */
static bool write_board(struct writer *writer, const struct form *form, struct symbols symbols,
                        struct sample_board *board)
{
    char number[24];
    size_t rows[SAMPLE_MAX_N + 1];
    bool is_cells = form->format == NQ_FORMAT_CELLS;
    bool is_hurt = writer->accident != NO_ACCIDENT;
    size_t victim = is_hurt ? random_below(&writer->random, (uint32_t)writer->n) : 0;
    size_t count = list_rows(writer, victim, rows);
    board->start = (size_t)ftell(writer->out);
    put(writer, form->start, true);
    for (writer->row = 0; writer->row < count; writer->row++) {
        size_t row = rows[writer->row];
        put(writer, writer->row > 0 ? form->between_rows : "", true);
        put(writer, form->row_start, true);
        for (size_t column = 0; column < (is_cells ? writer->n : 1); column++) {
            bool is_stray = writer->accident == THIRD_SYMBOL && row == victim &&
                            column == victim % (is_cells ? 3 : 1);
            snprintf(number, sizeof number, "%zu",
                     (size_t)board->queens[row].column + writer->base);
            writer->item = is_stray                        ? "?"
                           : !is_cells                     ? (row == NO_ROW ? "None" : number)
                           : has_queen(board, row, column) ? symbols.queen
                                                           : symbols.empty;
            put(writer, column > 0 ? form->gap : "", true);
            put(writer, form->item, true);
        }
        put(writer, form->row_end, true);
    }
    put(writer, form->end, true);
    board->end = (size_t)ftell(writer->out);
    /* A spreadsheet may save empty rows around its cells. */
    bool is_padding = writer->accident == EMPTY_ROW_ADDED && *symbols.empty == ' ' &&
                      *form->start == '\0' && *form->row_start == '\0';
    return is_hurt && !is_padding &&
           (is_cells || writer->accident != ROW_LOST || !are_solution(board, rows, count));
}

/* Rewrites the board that was just written, from somewhere inside it on. */
static void interrupt_board(struct writer *writer, struct sample_file *file,
                            const struct sample_board *board)
{
    static const char *const log_lines[] = {"warning: slow\n", "[DEBUG] depth 3\n", "12.5%\n",
                                            "tried (2, 3)\n"};
    size_t length = board->end - board->start;
    size_t kept = writer->accident == CUT_SHORT
                      ? 2 * length / 3
                      : 1 + random_below(&writer->random, (uint32_t)length - 1);
    /* A literal under another name is talk by right. */
    kept +=
        kept < sizeof "board =" && text_of(&file->text)[board->start] == 'b' ? sizeof "board =" : 0;
    char *rest = strdup(text_of(&file->text) + board->start + kept);
    fseek(writer->out, (long)(board->start + kept), SEEK_SET);
    if (writer->accident == LOG_LINE_INSIDE)
        fprintf(writer->out, "%s%s", PICK(writer, log_lines), rest);
    free(rest);
}

/* A solution, or one with two queens swapped; a grid may also have a queen more, or one fewer. */
static void make_board(struct writer *writer, bool is_cells, struct sample_board *board)
{
    uint32_t columns[SAMPLE_MAX_N];
    uint32_t n = (uint32_t)writer->n;
    uint32_t fault = random_below(&writer->random, is_cells ? 5 : 3);
    fault = writer->makes_solutions ? 0 : fault;
    uint32_t a = random_below(&writer->random, n);
    uint32_t b = random_below(&writer->random, n);
    make_solution(n, random_next(&writer->random), columns);
    board->count = n;
    for (uint32_t row = 0; row < n; row++)
        board->queens[row] = (nq_square){row, columns[fault != 2 ? row
                                                      : row == a ? b
                                                      : row == b ? a
                                                                 : row]};
    if (writer->accident == LOG_LINE_INSIDE || writer->accident == CUT_SHORT)
        board->queens[1].column = board->queens[0].column;
    if (fault == 3 && columns[a] != b)
        board->queens[board->count++] = (nq_square){a, b};
    if (fault == 4)
        board->queens[a] = board->queens[--board->count];
}

/* Where the first number may be a size, a reader rightly asks for -n. */
static bool is_ambiguous(const struct form *form, const struct sample_board *board,
                         const struct writer *writer)
{
    return form->format == NQ_FORMAT_COLUMNS && strcmp(form->between_rows, "\n") == 0 &&
           (size_t)board->queens[0].column + writer->base == writer->n - 1;
}

static void write_file(struct sample_file *file, uint64_t seed, size_t solutions,
                       enum accident accident)
{
    static const size_t sizes[] = {4, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 12, SAMPLE_MAX_N};
    buffer_open(&file->text);
    struct writer writer = {
        .random = seed, .out = file->text.out, .makes_solutions = solutions > 0};
    const struct form *form = &PICK(&writer, forms);
    size_t choices = form->symbols == BITS ? 1 : COUNT(symbol_pairs) - (form->symbols == NO_BLANKS);
    struct symbols symbols = symbol_pairs[random_below(&writer.random, (uint32_t)choices)];
    const char *caption = PICK(&writer, captions);
    writer.line_end = PICK(&writer, line_ends);
    writer.base = random_below(&writer.random, 2);
    file->n = writer.n = PICK(&writer, sizes);
    file->format = form->format;
    file->board_count =
        solutions > 0 ? solutions : 1 + random_below(&writer.random, SAMPLE_MAX_BOARDS);
    file->is_wrong = false;
    size_t victim = accident == CUT_SHORT || seed % 3 == 0 ? file->board_count - 1
                    : seed % 3 == 1                        ? 0
                                                           : file->board_count / 2;
    put(&writer, PICK(&writer, preambles), false);
    for (; writer.board < file->board_count; writer.board++) {
        struct sample_board *board = &file->boards[writer.board % SAMPLE_MAX_BOARDS];
        writer.accident = writer.board == victim ? accident : NO_ACCIDENT;
        do
            make_board(&writer, form->format == NQ_FORMAT_CELLS, board);
        while (is_ambiguous(form, board, &writer));
        put(&writer, writer.board > 0 ? "\n" : "", false);
        put(&writer, writer.board > 0 || caption[1] != '\0' ? caption : "", false);
        file->is_wrong |= write_board(&writer, form, symbols, board);
        if (writer.accident == LOG_LINE_INSIDE || writer.accident == CUT_SHORT)
            interrupt_board(&writer, file, board);
    }
    put(&writer, accident == CUT_SHORT ? "" : PICK(&writer, endings), false);
    text_of(&file->text);
}

void write_sample_file(struct sample_file *file, uint64_t seed)
{
    write_file(file, seed, 0, NO_ACCIDENT);
}

void write_solver_output(struct sample_file *file, uint64_t seed, size_t boards,
                         enum accident accident)
{
    write_file(file, seed, boards, accident);
}

void print_misreading(uint64_t seed, const struct sample_file *file, size_t length,
                      const struct reading *reading)
{
    printf("seed %d: \"%s\" of %zu boards; %d:%d %s\n  ", (int)seed, reading->verdicts,
           file->board_count, (int)reading->error.line, (int)reading->error.column,
           reading->error.message);
    for (const char *at = file->text.bytes; at < file->text.bytes + length; at++)
        printf(*at == '\n' ? "\\n" : *at == '\r' ? "\\r" : "%c", *at);
    putchar('\n');
}

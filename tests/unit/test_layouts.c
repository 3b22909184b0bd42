/* Random boards in random layouts read back the same; damaged or cut, they are never misread. */
#include "layouts.h"

#include <ctype.h>

enum { FILES = 6000, MOST_REPORTS = 12 };

static int reports;

static void report(uint64_t seed, const struct sample_file *file, size_t length,
                   const struct reading *reading)
{
    if (reports++ < MOST_REPORTS)
        print_misreading(seed, file, length, reading);
}

static bool reads_board(const struct reading *reading, const struct sample_file *file, size_t index)
{
    const struct sample_board *board = &file->boards[index];
    return reading->queens[index] == squares_digest(board->queens, board->count) &&
           reading->results[index].n == (int64_t)file->n &&
           reading->results[index].format == file->format;
}

/* Whether the first `count` boards that were read are the file's own. */
static bool reads_boards(const struct reading *reading, const struct sample_file *file,
                         size_t count)
{
    bool same = count <= file->board_count && count <= reading->boards;
    for (size_t i = 0; same && i < count; i++)
        same = reads_board(reading, file, i);
    return same;
}

TEST(the_same_queens_come_back)
{
    reports = 0;
    for (uint64_t seed = 0; seed < FILES; seed++) {
        struct sample_file file;
        write_sample_file(&file, seed);
        struct reading reading = read_checked(file.text.bytes, file.text.length, NULL);
        if (reading.status != NQ_END || reading.boards != file.board_count ||
            !reads_boards(&reading, &file, reading.boards))
            report(seed, &file, file.text.length, &reading);
        buffer_close(&file.text);
    }
    assert_int_equal(reports, 0);
}

static size_t pick_offset(const struct sample_board *board, uint64_t *random)
{
    return board->start + random_below(random, (uint32_t)(board->end - board->start));
}

/* A misspelt name is another variable, key or predicate, which is talk by right. */
static bool is_in_name(const char *byte, const struct sample_file *file)
{
    if (file->format == NQ_FORMAT_CELLS)
        return byte < file->text.bytes + file->text.length && strchr("board =", *byte) != NULL &&
               strstr(file->text.bytes, "board") != NULL;
    while (file->format == NQ_FORMAT_SMT && byte > file->text.bytes &&
           (isdigit((unsigned char)*byte) || *byte == '_' || (*byte == ' ' && byte[-1] > ' ')))
        byte--;
    return *byte == 'q' && file->format >= NQ_FORMAT_SMT;
}

/* A stray character may fall on a frame or a caption and change nothing. Else it is an error. */
TEST(a_stray_character_never_drops_or_changes_a_board)
{
    reports = 0;
    for (uint64_t seed = 0; seed < FILES; seed++) {
        struct sample_file file;
        write_sample_file(&file, seed);
        uint64_t random = ~seed;
        size_t index = random_below(&random, (uint32_t)file.board_count);
        char *byte = &file.text.bytes[pick_offset(&file.boards[index], &random)];
        if (!is_in_name(byte, &file))
            *byte = "k$&^"[seed % 4];
        struct reading reading = read_checked(file.text.bytes, file.text.length, NULL);
        if (!reads_boards(&reading, &file,
                          reading.status == NQ_END ? file.board_count : reading.boards))
            report(seed, &file, file.text.length, &reading);
        buffer_close(&file.text);
    }
    assert_int_equal(reports, 0);
}

/* What is left of a board is rightly passed over if it is a lone number or pair, or shows no queen. */
static bool is_mere_talk(const char *text, size_t length, nq_format format)
{
    size_t numbers = 0;
    for (size_t i = 0; i < length; i++)
        numbers +=
            isdigit((unsigned char)text[i]) && (i == 0 || !isdigit((unsigned char)text[i - 1]));
    bool has_queen = false;
    for (size_t i = 0; i < length; i++)
        has_queen |= text[i] == 'Q' || text[i] == 'X';
    return format == NQ_FORMAT_CELLS ? !has_queen && numbers <= 1 && length < 100
                                     : numbers <= (format == NQ_FORMAT_PAIRS ? 2U : 1U);
}

TEST(a_cut_file_gives_an_error_or_the_verdict_of_what_remains)
{
    reports = 0;
    for (uint64_t seed = 0; seed < FILES; seed++) {
        struct sample_file file;
        write_sample_file(&file, seed);
        uint64_t random = ~seed;
        size_t index = random_below(&random, (uint32_t)file.board_count);
        size_t start = file.boards[index].start;
        size_t length = pick_offset(&file.boards[index], &random);
        struct reading reading = read_checked(file.text.bytes, length, NULL);
        bool is_dropped = reading.status == NQ_END && reading.boards <= index &&
                          !(reading.boards == index &&
                            is_mere_talk(file.text.bytes + start, length - start, file.format));
        if (is_dropped || reading.boards > index + 1 ||
            !reads_boards(&reading, &file, reading.boards < index ? reading.boards : index))
            report(seed, &file, length, &reading);
        buffer_close(&file.text);
    }
    assert_int_equal(reports, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_queens_come_back),
        cmocka_unit_test(a_stray_character_never_drops_or_changes_a_board),
        cmocka_unit_test(a_cut_file_gives_an_error_or_the_verdict_of_what_remains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

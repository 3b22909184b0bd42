/* Checks a board held in memory, then each board on standard input.
 *
 *     cc check.c $(pkg-config --cflags --libs nqcheck)
 */
#include <nqcheck.h>

#include <stdio.h>

int main(void)
{
    const char *board[4][4] = {
        {"_", "q", "_", "_"},
        {"_", "_", "_", "q"},
        {"q", "_", "_", "_"},
        {"_", "_", "q", "_"},
    };
    nq_result result = NQ_RESULT_INIT;
    nq_error error = NQ_ERROR_INIT;
    if (nq_check_cells(&board[0][0], 4, NULL, &result, &error) == NQ_OK)
        puts(result.valid ? "YES" : "NO");

    nq_reader *reader = nq_open_descriptor(0, NULL);
    nq_status status = NQ_OK;
    while ((status = nq_next(reader, &result, &error)) == NQ_OK) {
        char reason[NQ_SENTENCE_SIZE];
        nq_describe(&result, NULL, reason, sizeof reason);
        printf("line %d: %s. %s\n", (int)result.line, result.valid ? "YES" : "NO", reason);
    }
    nq_close(reader);
    if (status != NQ_END)
        fprintf(stderr, "%d:%d: %s\n", (int)error.line, (int)error.column, error.message);
    return status != NQ_END;
}

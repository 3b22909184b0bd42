/* Leads to a board that came before. It goes by a hash, and no verdict hangs on it. */
#include "../../../lib/support/random.h"
#include "bridge.h"

/* The same for any order of the queens. */
static uint64_t hash_of_board(const nq_reader *reader)
{
    uint64_t hash = 0;
    nq_square queen;
    for (size_t i = 0; nq_queens(reader, i, &queen, 1) == 1; i++)
        hash += random_next(&(uint64_t){(uint64_t)queen.row << 32 ^ (uint64_t)queen.column});
    return hash;
}

struct repeat find_repeat(nq_reader *reader, size_t boards, uint64_t from)
{
    size_t room = 2 * boards + 1;
    struct slot {
        uint64_t hash, board;
    } *slots = allocate_or_exit(room, sizeof *slots);
    struct repeat found = {0};
    nq_result result = NQ_RESULT_INIT;
    while (found.board < from && nq_next(reader, &result, NULL) == NQ_OK &&
           result.board <= boards) {
        uint64_t hash = hash_of_board(reader);
        size_t at = (size_t)(hash % room);
        while (slots[at].board != 0 && slots[at].hash != hash)
            at = (at + 1) % room;
        if (slots[at].board == 0)
            slots[at] = (struct slot){hash, result.board};
        else if (result.valid && (found.board == 0 || result.board >= from))
            found = (struct repeat){result.board, slots[at].board};
    }
    free(slots);
    return found;
}

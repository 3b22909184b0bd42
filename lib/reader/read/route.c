/* Every input starts on the proved path, and goes to the general reader if it leaves that. The
 * general reader then sees it from the start: a file is rewound, and the start of a pipe was kept.
 * If that was too long to keep, a small board stands in for the one that was proved. */
#include "read/reader.h"

/* A verdict of the proved path takes the place of the general reader's for the same board. */
static nq_status take_over(nq_reader *reader)
{
    struct proved_path *proved = &reader->proved;
    source_go_back(&reader->text.source, &reader->context);
    reader->text.line += proved->lines_dropped;
    bool is_given = reader->latest == &proved->board;
    nq_status status = general_advance(reader);
    if (status != NQ_OK || !proved->has_verdict)
        return status;
    bool is_same =
        reader->yielded->result.board == 1 && reader->yielded->result.terms == NQ_TERMS_LIST;
    if (is_same && !is_given)
        reader->latest = &proved->board;
    else if (is_given && !is_same)
        refuse(&reader->context.failure, proved->board.place,
               "the input paused after this board, so it was judged; but what came next changes "
               "how it reads");
    return is_given ? general_advance(reader) : status;
}

uint64_t nq_skipped_lines(const nq_reader *reader)
{
    if (reader == NULL)
        return 0;
    return reader->proved.is_open ? reader->proved.comment_lines : reader->classifier.line.skipped;
}

nq_status reader_advance(nq_reader *reader)
{
    if (!reader->is_started)
        proved_open(&reader->proved, &reader->text.source, &reader->context);
    reader->is_started = true;
    nq_status status = NQ_OK;
    if (!reader->proved.is_open) {
        status = general_advance(reader);
    } else {
        enum proved_outcome outcome = proved_advance(&reader->proved);
        reader->latest = outcome == PROVED_BOARD ? &reader->proved.board : reader->latest;
        status = outcome == PROVED_LEFT  ? take_over(reader)
                 : outcome == PROVED_END ? NQ_END
                                         : NQ_OK;
    }
    skipped_report(&reader->context.skipped, &reader->context.options, nq_skipped_lines(reader));
    reader->judged = status == NQ_OK ? reader->latest->result.board : reader->judged;
    return status;
}

/* Drives the stages, a board at a time: find a piece, account for it, judge. */
#include "account/survey.h"
#include "board/verdict.h"
#include "read/reader.h"

#include <stdlib.h>

static void choose_notation(nq_reader *reader)
{
    struct text *text = &reader->text;
    struct choice choice;
    bool can_go_back = text_is_kept(text);
    if (can_go_back)
        text_keep(text, text->kept_from, NO_OFFSET);
    survey(&reader->finder, &reader->piece, can_go_back, &choice);
    if (can_go_back)
        go_back(reader);
    account_choose(&reader->account, &choice);
}

static struct board *spare_board(nq_reader *reader)
{
    return &reader->boards[reader->yielded == &reader->boards[0]];
}

static void start_repeating(nq_reader *reader)
{
    if (reader->text.is_paused || reader->status != NQ_OK ||
        reader->account.series.boards < reader->early.last_board)
        return;
    repeater_start(&reader->repeater, &reader->finder, &reader->account, reader->yielded);
    reader->has_piece &= !reader->repeater.is_running;
}

static bool has_repeat(nq_reader *reader)
{
    if (!reader->repeater.is_running || failed(&reader->context))
        return false;
    reader->finder.site.board = spare_board(reader);
    return repeater_is_ready(&reader->repeater, &reader->finder, &reader->account);
}

size_t reader_pass_correct(nq_reader *reader)
{
    struct repeater *repeater = &reader->repeater;
    if (!repeater->may_pass || !has_repeat(reader))
        return 0;
    const int8_t *correct = workshop_of(repeater)->batch.correct + repeater->next;
    const int8_t *wrong = memchr(correct, 0, repeater->count - repeater->next);
    size_t passed = wrong != NULL ? (size_t)(wrong - correct) : repeater->count - repeater->next;
    repeater_pass(repeater, &reader->account, passed);
    reader->judged += passed;
    return passed;
}

/* Under NQ_LAST, boards that match are never the last. */
static void pass_repeats(nq_reader *reader)
{
    struct repeater *repeater = &reader->repeater;
    start_repeating(reader);
    while (has_repeat(reader))
        repeater_pass(repeater, &reader->account, repeater->count - repeater->next);
}

static void find_piece(nq_reader *reader, bool follows_board)
{
    struct finder *finder = &reader->finder;
    keep_text(reader, follows_board);
    if (reader->has_piece)
        return;
    finder->expected = reader->account.choice.notation;
    finder->site.board = spare_board(reader);
    finder_next(finder, &reader->piece);
    reader->has_piece = true;
}

static void take_piece(nq_reader *reader)
{
    struct piece *piece = &reader->piece;
    struct finder *finder = &reader->finder;
    if (account_take(&reader->account, piece, finder)) {
        const struct find *find = &piece->find;
        bool is_closed_list =
            piece->end[-1].kind == TOKEN_CLOSE && find->first->kind == TOKEN_OPEN &&
            (find->notation->read_list != NULL || find->notation == ASSIGNED_LITERALS);
        bool has_all_rows =
            !find->may_go_on || finder->site.board->n == reader->context.options.size;
        reader->looks_whole =
            reader->account.labels.place.line == 0 &&
            (!finder->block.met_end || is_closed_list || (piece->ends_line && has_all_rows));
        repeater_note_board(&reader->repeater, piece, &finder->site);
        reader->yielded = finder->site.board;
        reader->is_pending = true;
        reader->is_assigned = find->notation == ASSIGNED_LITERALS;
    }
    reader->has_piece = false;
}

enum outcome { GOES_ON, HAS_BOARD, MET_PAUSE, STOPS };

static enum outcome fail_as_accounted(nq_reader *reader)
{
    if (!failed(&reader->context))
        reader->context.failure = reader->account.fault;
    return STOPS;
}

static enum outcome end_input(nq_reader *reader)
{
    struct account *account = &reader->account;
    if (reader->text.is_paused)
        return MET_PAUSE;
    /* The board before is settled, unless the very end refutes it. */
    if (reader->is_pending && account->wait != WAITS_FOR_END &&
        reader->piece.concern == NO_CONCERN &&
        !(has_flag(&reader->context, NQ_NO_TALK) && reader->piece.first->follows_markup))
        return HAS_BOARD;
    account_end(account, &reader->piece, &reader->finder);
    if (account->fault.status != NQ_OK)
        return fail_as_accounted(reader);
    reader->status = NQ_END;
    return reader->is_pending ? HAS_BOARD : STOPS;
}

static enum outcome step(nq_reader *reader, bool follows_board)
{
    struct account *account = &reader->account;
    struct piece *piece = &reader->piece;
    struct context *context = &reader->context;
    find_piece(reader, follows_board);
    if (failed(context))
        return STOPS;
    /* Then no notation is chosen, and an error waits, since a later board clears it. */
    bool wants_last = has_flag(context, NQ_LAST);
    bool is_unchosen = account->choice.notation == NULL && !wants_last;
    if (is_unchosen && piece->find.sureness >= MINOR && piece->find.notation != NULL) {
        choose_notation(reader);
        return GOES_ON;
    }
    if (piece->ends_input)
        return end_input(reader);
    bool is_next_board = reader->is_pending && account_expects(account, piece, &reader->finder);
    if (is_next_board && account->fault.status == NQ_OK)
        return HAS_BOARD;
    uint64_t boards = account->series.boards;
    if (account->fault.status == NQ_OK || wants_last)
        take_piece(reader);
    if (account->fault.status != NQ_OK && !wants_last)
        return reader->text.is_paused && reader->finder.block.met_end ? MET_PAUSE
                                                                      : fail_as_accounted(reader);
    bool repeats_talk = !reader->repeater.is_off &&
                        chatter_notes_repeat(&reader->chatter, piece, &reader->finder, account);
    finder_pass(&reader->finder, piece);
    if (repeats_talk && !reader->text.is_paused)
        chatter_pass(&reader->chatter, &reader->finder, account);
    if (wants_last && account->series.boards > boards)
        pass_repeats(reader);
    return reader->is_pending && account->wait == WAITS_NOT ? HAS_BOARD : GOES_ON;
}

/* `is_correct` if the core has already said so. */
static bool judge(nq_reader *reader, bool is_correct)
{
    struct board *board = reader->yielded;
    struct context *context = &reader->context;
    reader->is_pending = false;
    if (!(is_correct ? board_take_verdict(board, context, true) : board_judge(board, context)))
        return false;
    bool must_agree = board->result.valid && !has_flag(context, NQ_PARTIAL) &&
                      !(reader->is_assigned && board->result.format == NQ_FORMAT_CELLS);
    return !must_agree || series_check_dialect(&reader->account.series, board, &context->options,
                                               &context->failure);
}

static bool start(nq_reader *reader)
{
    struct finder *finder = &reader->finder;
    reader->checkpoints = malloc(2 * sizeof *reader->checkpoints);
    if (reader->checkpoints == NULL)
        return fail(&reader->context.failure, NQ_OUT_OF_MEMORY, NOWHERE, "out of memory");
    reader->checkpoints[0].position = reader->checkpoints[1].position = (struct position){0};
    finder->site.block = &finder->block;
    finder->site.context = &reader->context;
    account_init(&reader->account, finder);
    reader->account.line.skipped = reader->proved.comments_dropped;
    return block_init(&finder->block, &reader->text);
}

static bool read_repeat(nq_reader *reader)
{
    struct context *context = &reader->context;
    reader->yielded = spare_board(reader);
    bool is_correct = workshop_of(&reader->repeater)->batch.correct[reader->repeater.next] != 0;
    if (!repeater_take(&reader->repeater, &reader->account, reader->yielded, &context->memory) ||
        !judge(reader, is_correct))
        return false;
    reader->repeater.may_pass |= reader->yielded->result.valid && !has_puzzle(context);
    return true;
}

static bool read_board(nq_reader *reader)
{
    struct context *context = &reader->context;
    if (has_repeat(reader))
        return read_repeat(reader);
    for (bool follows_board = true; !failed(context) && reader->status == NQ_OK;) {
        enum outcome outcome = step(reader, follows_board);
        bool is_early = reader->text.is_paused;
        follows_board = false;
        if (outcome == MET_PAUSE && reader->is_pending && reader->looks_whole &&
            reader->account.fault.status == NQ_OK)
            outcome = HAS_BOARD;
        if (outcome == MET_PAUSE || (outcome == HAS_BOARD && is_early && !reader->looks_whole)) {
            go_back(reader);
            text_resume(&reader->text);
        } else if (outcome == HAS_BOARD && judge(reader, false) && is_news(reader)) {
            start_repeating(reader);
            return !failed(context);
        }
        if (reader->early.is_refuted ||
            (reader->status == NQ_END && reader->account.series.boards < reader->early.last_board))
            refuse_early_verdict(context, reader->early.place);
    }
    return false;
}

nq_status general_advance(nq_reader *reader)
{
    struct failure *failure = &reader->context.failure;
    if (reader->status == NQ_OK && !failed(&reader->context) &&
        (reader->checkpoints != NULL || start(reader)) && read_board(reader))
        return NQ_OK;
    if (failure->status == NQ_OK)
        return reader->status;
    if (failure->error.line == 0 && failure->status != NQ_BAD_ARGUMENT &&
        reader->text.end_offset > 0) {
        failure->error.line = reader->text.line;
        failure->error.column = text_place(&reader->text).column;
    }
    return reader->status = failure->status;
}

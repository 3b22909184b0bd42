/* Drives the stages, a board at a time: find a piece, classify it, judge.
 *
 * A pipe that pauses looks like the end of the input, so that a slow solver's board gets its verdict
 * at once. A piece that saw that end is kept only if it is a whole board. Any other is found again
 * when more has come. */
#include "board/verdict.h"
#include "classify/subject.h"
#include "read/reader.h"

#include <stdlib.h>

/* Before the notation is chosen, the last SURVEY_BYTES or more are kept, to be read again and
 * compared with the boards. After that, a pipe keeps the piece in hand. */
static void keep_text(nq_reader *reader)
{
    struct text *text = &reader->text;
    struct checkpoint *older = &reader->checkpoints[0];
    struct checkpoint *newer = &reader->checkpoints[1];
    struct position here = block_position(&reader->finder.block);
    uint64_t offset = here.mark.offset;
    bool is_chosen = reader->classifier.choice.notation != NULL;
    if (has_flag(&reader->context, NQ_LAST) || (is_chosen && text->source.kind != SOURCE_PIPE)) {
        text_keep(text, NO_OFFSET, 0);
        return;
    }
    if (text->is_paused || here.is_in_string || text_bytes_at(text, offset) == NULL)
        return;
    bool is_lost = !text_is_kept(text);
    if (!is_chosen && (is_lost || offset - newer->position.mark.offset >= SURVEY_BYTES)) {
        *older = *newer;
        *newer = (struct checkpoint){here, reader->finder.nesting, reader->classifier};
        *older = is_lost ? *newer : *older;
    }
    text_keep(text, is_chosen ? offset : older->position.mark.offset, offset + SURVEY_BYTES);
}

static void report_skipped(nq_reader *reader)
{
    const struct classifier *classifier = &reader->classifier;
    bool may_go_back = classifier->choice.notation == NULL && text_is_kept(&reader->text);
    skipped_report(&reader->context.skipped, &reader->context.options,
                   (may_go_back ? &reader->checkpoints[0].classifier : classifier)->line.skipped);
    reader->text.shown_from = classifier->line.start.line > 0
                                  ? classifier->line.start.offset
                                  : block_position(&reader->finder.block).mark.offset;
}

static void choose_notation(nq_reader *reader)
{
    const struct checkpoint *older = &reader->checkpoints[0];
    struct text *text = &reader->text;
    struct chosen_notation choice;
    bool can_go_back = text_is_kept(text) || text->is_paused;
    if (can_go_back)
        text_keep(text, text->kept_from, NO_OFFSET);
    survey(&reader->finder, &reader->piece, can_go_back, &choice);
    if (can_go_back) {
        block_seek(&reader->finder.block, older->position);
        reader->finder.nesting = older->nesting;
        reader->classifier = older->classifier;
        reader->has_piece = false;
    }

    classifier_choose(&reader->classifier, &choice);
}

static struct board *spare_board(nq_reader *reader)
{
    return &reader->boards[reader->yielded == &reader->boards[0]];
}

static void start_repeating(nq_reader *reader)
{
    if (reader->text.is_paused || reader->status != NQ_OK)
        return;
    repeater_start(&reader->repeater, &reader->finder, &reader->classifier, reader->yielded);
    reader->has_piece &= !reader->repeater.is_running;
}

static bool has_repeat(nq_reader *reader)
{
    if (!reader->repeater.is_running || failed(&reader->context))
        return false;
    reader->finder.site.board = spare_board(reader);
    return repeater_is_ready(&reader->repeater, &reader->finder, &reader->classifier);
}

size_t reader_pass_correct(nq_reader *reader)
{
    struct repeater *repeater = &reader->repeater;
    if (!repeater->may_pass || !has_repeat(reader))
        return 0;
    const int8_t *correct = buffers_of(repeater)->batch.correct + repeater->next;
    const int8_t *wrong = memchr(correct, 0, repeater->count - repeater->next);
    size_t passed = wrong != NULL ? (size_t)(wrong - correct) : repeater->count - repeater->next;
    repeater_pass(repeater, &reader->classifier, passed);
    reader->judged += passed;
    return passed;
}

/* Under NQ_LAST, boards that match are never the last. */
static void pass_repeats(nq_reader *reader)
{
    struct repeater *repeater = &reader->repeater;
    start_repeating(reader);
    while (has_repeat(reader))
        repeater_pass(repeater, &reader->classifier, repeater->count - repeater->next);
}

static void find_piece(nq_reader *reader)
{
    struct finder *finder = &reader->finder;
    keep_text(reader);
    if (reader->context.options.on_talk != NULL)
        report_skipped(reader);
    reader->piece_start = block_position(&finder->block);
    reader->doubts = finder->nesting.doubts;
    finder->expected = reader->classifier.choice.notation;
    finder->site.board = spare_board(reader);
    finder_next(finder, &reader->piece);
    reader->has_piece = true;
}

/* Whether more text could be no part of the piece's board. A first line 0,1,2,3 may be a header. */
static bool looks_whole(const nq_reader *reader)
{
    const struct piece *piece = &reader->piece;
    const struct find *find = &piece->find;
    const struct board *board = reader->finder.site.board;
    if (find->confidence != SURE || is_damaged(find) ||
        (reader->classifier.series.boards == 0 && may_be_header(find, board)))
        return false;
    bool is_list = find->notation->read_list != NULL || find->notation == ASSIGNED_LITERALS;
    bool has_all_rows = !find->may_go_on || board->n == reader->context.options.size;
    return (is_list && find->first->kind == TOKEN_OPEN && piece->end[-1].kind == TOKEN_CLOSE) ||
           (piece->ends_line && has_all_rows);
}

static bool is_cut_by_pause(const nq_reader *reader)
{
    const struct piece *piece = &reader->piece;
    bool enters_list = piece->enters.opener != 0 && piece->enters.is_list;
    const struct block *block = &reader->finder.block;
    return reader->text.is_paused && (block->met_end || block->lexer.prefix.is_undecided) &&
           !reader->piece_start.is_in_string && !enters_list && !looks_whole(reader);
}

static void wait_for_more(nq_reader *reader)
{
    block_seek(&reader->finder.block, reader->piece_start);
    reader->finder.nesting.doubts = reader->doubts;
    reader->has_piece = false;
    reader->text.is_paused = false;
    reader->text.must_wait = true;
}

enum outcome { GOES_ON, HAS_BOARD, STOPS };

static enum outcome stop_at_fault(nq_reader *reader)
{
    if (!failed(&reader->context))
        reader->context.failure = reader->classifier.fault;
    return STOPS;
}

static enum outcome end_input(nq_reader *reader)
{
    struct classifier *classifier = &reader->classifier;
    /* The board before is settled, unless the very end refutes it. */
    if (reader->is_pending && classifier->wait != WAITS_FOR_END &&
        reader->piece.concern == NO_CONCERN &&
        !(has_flag(&reader->context, NQ_NO_TALK) && reader->piece.first->follows_markup))
        return HAS_BOARD;
    classifier_end(classifier, &reader->piece, &reader->finder);
    if (classifier->fault.status != NQ_OK)
        return stop_at_fault(reader);
    reader->status = NQ_END;
    return reader->is_pending ? HAS_BOARD : STOPS;
}

static enum outcome step(nq_reader *reader)
{
    struct classifier *classifier = &reader->classifier;
    struct finder *finder = &reader->finder;
    struct piece *piece = &reader->piece;
    if (!reader->has_piece)
        find_piece(reader);
    if (failed(&reader->context))
        return STOPS;
    if (is_cut_by_pause(reader)) {
        if (reader->is_pending && classifier->header.place.line == 0)
            return HAS_BOARD;
        wait_for_more(reader);
        return GOES_ON;
    }
    /* Then no notation is chosen, and an error waits, since a later board clears it. */
    bool wants_last = has_flag(&reader->context, NQ_LAST);
    bool is_unchosen = classifier->choice.notation == NULL && !wants_last;
    if (is_unchosen && piece->find.confidence >= MINOR && piece->find.notation != NULL) {
        choose_notation(reader);
        return GOES_ON;
    }
    if (piece->ends_input)
        return end_input(reader);
    if (reader->is_pending && classifier_expects(classifier, piece, finder) &&
        classifier->fault.status == NQ_OK)
        return HAS_BOARD;
    bool is_board = (classifier->fault.status == NQ_OK || wants_last) &&
                    classifier_take(classifier, piece, finder);
    if (is_board) {
        finder->block.lexer.prefix.is_settled = true;
        repeater_note_board(&reader->repeater, piece, &finder->site);
        reader->yielded = finder->site.board;
        reader->is_pending = true;
        reader->is_assigned = piece->find.notation == ASSIGNED_LITERALS;
    }
    if (classifier->fault.status != NQ_OK && !wants_last)
        return stop_at_fault(reader);
    pass_piece(reader);
    reader->has_piece = false;
    if (wants_last && is_board)
        pass_repeats(reader);
    return reader->is_pending && classifier->wait == WAITS_NOT ? HAS_BOARD : GOES_ON;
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
    return !must_agree || series_check_dialect(&reader->classifier.series, board, &context->options,
                                               &context->failure);
}

static bool start(nq_reader *reader)
{
    struct finder *finder = &reader->finder;
    reader->checkpoints = calloc(2, sizeof *reader->checkpoints);
    if (reader->checkpoints == NULL)
        return fail(&reader->context.failure, NQ_OUT_OF_MEMORY, NOWHERE, "out of memory");
    finder->site.block = &finder->block;
    finder->site.context = &reader->context;
    classifier_init(&reader->classifier, finder);
    reader->classifier.line.skipped = reader->proved.comments_dropped;
    return block_init(&finder->block, &reader->text);
}

static bool read_repeat(nq_reader *reader)
{
    struct context *context = &reader->context;
    reader->yielded = spare_board(reader);
    bool is_correct = buffers_of(&reader->repeater)->batch.correct[reader->repeater.next] != 0;
    if (!repeater_take(&reader->repeater, &reader->classifier, reader->yielded, &context->memory) ||
        !judge(reader, is_correct))
        return false;
    reader->repeater.may_pass |= reader->yielded->result.valid && !has_puzzle(context);
    return true;
}

static bool read_board(nq_reader *reader)
{
    if (has_repeat(reader))
        return read_repeat(reader);
    enum outcome outcome = GOES_ON;
    while (outcome == GOES_ON && !failed(&reader->context))
        outcome = step(reader);
    if (outcome != HAS_BOARD || !judge(reader, false))
        return false;
    start_repeating(reader);
    return !failed(&reader->context);
}

nq_status general_advance(nq_reader *reader)
{
    struct failure *failure = &reader->context.failure;
    if (reader->status == NQ_OK && !failed(&reader->context) &&
        (reader->checkpoints != NULL || start(reader)) && read_board(reader)) {
        reader->latest = reader->yielded;
        return NQ_OK;
    }
    if (failure->status == NQ_OK)
        return reader->status;
    if (failure->error.line == 0 && failure->status != NQ_BAD_ARGUMENT &&
        reader->text.end_offset > 0) {
        failure->error.line = reader->text.line;
        failure->error.column = text_place(&reader->text).column;
    }
    return reader->status = failure->status;
}

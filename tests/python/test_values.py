"""Python values that are handed to the library as rows and numbers."""
import collections
import sys
from decimal import Decimal
from fractions import Fraction

import pytest

import nqcheck

COLUMNS = [1, 3, 0, 2]
BITS = [int(column == queen) for queen in COLUMNS for column in range(4)]
Square = collections.namedtuple("Square", "col row")


@pytest.mark.parametrize("board, format", [
    ([(str(row), str(column)) for row, column in enumerate(COLUMNS)], "pairs"),
    (list(map(str, COLUMNS)), "columns"),
    (["B4", "D3", "A2", "C1"], "pairs"),
    ([[".Q..", "...Q", "Q...", "..Q."]], "cells"),
    ([". Q . .", ". . . Q", "Q . . .", ". . Q ."], "cells"),
    ([str(float(column)) for column in COLUMNS], "columns"),
    ({str(row): str(column) for row, column in enumerate(COLUMNS)}, "pairs"),
    ([Fraction(1), Decimal(3), 0.0, 2], "columns"),
    ([[float(bit) for bit in BITS[start:start + 4]] for start in range(0, 16, 4)], "cells"),
    (BITS, "cells"),
    ([bool(bit) for bit in BITS], "cells"),
])
def test_shapes(board, format):
    result = nqcheck.check(board)
    assert (bool(result), result.format, result.n) == (True, format, 4)


@pytest.mark.parametrize("board", [[["Q", 0], [0, "Q"]], [[1, None], [None, 1]], [["Q.", ".Q"]]])
def test_two_rows_of_two_cells_are_no_pairs(board):
    result = nqcheck.check(board)
    assert (bool(result), result.format, result.n) == (False, "cells", 2)


@pytest.mark.parametrize("board", [
    [[0, 1]], [(1, 0)], ["1302"], ["01"], {"n": 8, "board": COLUMNS}, [1, 3, 0, 2 + 5j],
    [1, 3, 0, Decimal("2.0000000000000000001")], [True, 3, False, 2], [1, 3, 0, float("nan")],
])
def test_what_only_seems_correct_is_refused(board):
    with pytest.raises(nqcheck.BoardError):
        nqcheck.check(board)


def test_fields_are_taken_by_name():
    squares = [Square(column, row) for row, column in enumerate(COLUMNS)]
    assert nqcheck.check(squares, given=[(0, 1)])


def test_none_is_a_row_without_a_queen():
    result = nqcheck.check([None] * 4)
    assert (result.n, result.queens, result.reason["kind"]) == (4, 0, "count")
    assert nqcheck.check([1, None, 0, None], partial=True)


@pytest.mark.parametrize("first", [2**32 + 1, 2**64 + 1, 1 - 2**64, 10**400, 1e300])
def test_numbers_never_wrap(first):
    assert nqcheck.check([first, 3, 0, 2]).reason["kind"] == "off-board"


def test_keywords_for_text():
    assert nqcheck.check("x o x x\nx x x o\no x x x\nx x o x", queen="o", empty="x")
    assert nqcheck.check("First [0, 1, 2, 3], and then [1, 3, 0, 2]", last=True)
    with pytest.raises(nqcheck.BoardError):
        nqcheck.check("1 3 0 2", format="fen")
    with pytest.raises(ValueError, match="holds columns"):
        nqcheck.check(COLUMNS, format="pairs")


def test_messages_name_keywords_and_not_options():
    with pytest.raises(nqcheck.BoardError, match="give size=") as error:
        nqcheck.check([(0, 1), (1, 3)], partial=True)
    assert " -n" not in str(error.value)


def test_a_list_that_changes_while_it_is_read():
    class Clears:
        def __index__(self):
            board.clear()
            return 3

    board = [1, Clears(), 0, 2]
    assert not nqcheck.check(board)


def test_calls_take_and_lose_no_references():
    def counts():
        for _ in range(2000):
            nqcheck.check(COLUMNS, given=COLUMNS).__reduce__()
            list(nqcheck.read("1 3 0 2"))
        return [sys.getrefcount(value) for value in (None, True, False, COLUMNS, nqcheck.Result)]

    before, after = counts(), counts()
    assert all(abs(a - b) < 200 for a, b in zip(before, after))


def test_a_key_keeps_its_sign():
    assert nqcheck.check({"-1": 1, "2": 3, "3": 0, "4": 2}).reason["kind"] == "off-board"


def test_numpy_truths_are_no_columns():
    numpy = pytest.importorskip("numpy")
    for board in [numpy.True_, 3, numpy.False_, 2], list(numpy.array(BITS, bool)):
        with pytest.raises(nqcheck.BoardError, match="whole number"):
            nqcheck.check(board)


def test_two_pairs_of_0s_and_1s():
    assert nqcheck.check([[0, 1], [1, 0]], format="pairs").format == "pairs"
    assert nqcheck.check(COLUMNS, blocked=[[0, 0], [1, 1]])
    assert nqcheck.check(COLUMNS, blocked=[[0, 1], [1, 1]]).reason["kind"] == "blocked"


@pytest.mark.parametrize("keywords, message", [
    ({"blocked": [(0, 0), (9, 9)], "size": 4}, "blocked: the blocked square (9, 9) is off"),
    ({"blocked": [(0, 0), (1, -1)]}, "blocked[1][1]: found -1"),
    ({"given": (2, 2)}, "given: write these squares as pairs"),
    ({"blocked": [0, 0, 1, 1]}, "blocked: write these squares as pairs"),
    ({"given": [(0, 1), (3, "x")]}, 'given[1][1]: found "x"'),
    ({"given": "letting blocks = []"}, "given: line 1, column 20: found no"),
])
def test_an_error_in_clues_names_them(keywords, message):
    with pytest.raises(nqcheck.BoardError) as error:
        nqcheck.check(COLUMNS, **keywords)
    assert str(error.value).startswith(message)

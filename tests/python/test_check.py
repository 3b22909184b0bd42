import io
import itertools
import json
import pickle
import subprocess
import xml.dom.minidom

import pytest

import nqcheck
from conftest import BOARDS, PROGRAM

COLUMNS = [1, 3, 0, 2]
CELLS = [["q" if c == queen else "_" for c in range(4)] for queen in COLUMNS]


@pytest.mark.parametrize("board, format", [
    (CELLS, "cells"),
    (tuple(map(tuple, CELLS)), "cells"),
    ([".Q..", "...Q", "Q...", "..Q."], "cells"),
    ([[None if cell == "_" else "Q" for cell in row] for row in CELLS], "cells"),
    (". Q . .\n. . . Q\nQ . . .\n. . Q .", "cells"),
    (COLUMNS, "columns"),
    ((2, 4, 1, 3), "columns"),
    (iter(COLUMNS), "columns"),
    (list(enumerate(COLUMNS)), "pairs"),
    (set(enumerate(COLUMNS)), "pairs"),
    (dict(enumerate(COLUMNS)), "pairs"),
    ([{"row": r, "col": c} for r, c in enumerate(COLUMNS)], "pairs"),
    (["b4", "d3", "a2", "c1"], "pairs"),
])
def test_every_kind_of_board(board, format):
    result = nqcheck.check(board)
    assert result and str(result) == "YES" and result.valid is True
    assert (result.format, result.n, result.queens, result.conflicts) == (format, 4, 4, 0)
    assert result.reason is None


@pytest.mark.parametrize("board, verdict", [
    ([], True), ([["q"]], True), ([["_"]], False), (["Q"], True), ([0], True), ([(0, 0)], True),
    ([0, 1], False), ([(0, 0), (1, 1)], False), (["Q.", ".Q"], False), (range(4), False),
    ([1, 3, None, 2], False), ([["\\", "q"], ["\\", "\\"]], False),
    ([0, 0, 0, 0], False), ([-1, -1, -1, -1], False), ([-1, 2, -3, 4], False),
    ([0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1], False),
])
def test_small_and_odd_boards(board, verdict):
    assert bool(nqcheck.check(board)) is verdict


def test_all_permutations_agree_with_the_definition():
    for columns in itertools.product(range(5), repeat=5):
        pairs = itertools.combinations(enumerate(columns), 2)
        conflicts = sum(a == b or abs(a - b) == j - i for (i, a), (j, b) in pairs)
        result = nqcheck.check(columns, base=0)
        assert (bool(result), result.conflicts) == (conflicts == 0, conflicts)


@pytest.mark.parametrize("first", [2**32 + 1, 2**64 + 1, 10**5000, 1 - 2**32, 1 - 2**64, 1e300],
                         ids=range(6))
def test_integers_never_wrap(first):
    result = nqcheck.check([first, 3, 0, 2])
    assert not result and result.reason["kind"] == "off-board" and result.conflicts is None


def test_a_wrong_board_says_why_and_draws_itself():
    result = nqcheck.check([["_", "q", "q"], ["_", "_", "_"], ["q", "_", "_"]])
    assert f"{result}" == "NO"
    assert result.reason == {"kind": "row", "squares": [[0, 1], [0, 2]]}
    assert result.explanation.startswith("The queens at board[0][1] and board[0][2] attack")
    assert "[Q][Q]" in result.explanation
    assert xml.dom.minidom.parseString(result._repr_svg_()).documentElement.tagName == "svg"


def test_keywords():
    assert nqcheck.check(COLUMNS, size=5).reason["kind"] == "size"
    assert not nqcheck.check([2, 4, 1, 3], base=0)
    assert nqcheck.check([0, 2, -1, -1], partial=True)
    assert nqcheck.check([(0, 0), (1, 2)], partial=True, size=4)
    assert nqcheck.check([], partial=True, size=0)
    assert nqcheck.check(COLUMNS, given=[(0, 1)])
    assert nqcheck.check(COLUMNS, given=[])
    assert nqcheck.check(COLUMNS, given=[".Q..", "....", "....", "...."])
    assert nqcheck.check(COLUMNS, given=[(0, 2)]).reason == {"kind": "given", "squares": [[0, 2]]}


@pytest.mark.parametrize("keywords", [
    {"size": -1}, {"size": 2**70}, {"base": 2}, {"given": [(0, -3)]}, {"given": [["q"], []]},
])
def test_bad_keywords(keywords):
    with pytest.raises(ValueError):
        nqcheck.check(COLUMNS, **keywords)


def with_cell(cell):
    return [*CELLS[:2], ["q", "_", cell, "_"], CELLS[3]]


@pytest.mark.parametrize("board, path", [
    (with_cell("k"), (2, 2)),
    (with_cell('_","_'), (2, 2)),
    (with_cell("_\u201d,\u201c_"), (2, 2)),
    (with_cell("_\n"), (2, 2)),
    (with_cell("_\x1b[0m"), (2, 2)),
    (with_cell("\0"), (2, 2)),
    (with_cell("\ud800"), (2, 2)),
    (with_cell(object()), (2, 2)),
    (with_cell(["_"]), (2, 2)),
    ([*CELLS[:2], ["q", "_", "_"], CELLS[3]], (2,)),
    (CELLS[:3], ()),
    ([1, 3, 0.5, 2], (2,)),
    ([1, 3, float("nan"), 2], (2,)),
    ([(0, 1), (1, 3), (2, 0, 9), (3, 2)], (2, 2)),
    ([COLUMNS, COLUMNS], ()),
])
def test_an_ill_formed_board_raises_with_its_position(board, path):
    with pytest.raises(nqcheck.BoardError) as caught:
        nqcheck.check(board)
    assert isinstance(caught.value, ValueError)
    assert caught.value.path == path
    assert str(caught.value).startswith("board" + "".join(f"[{i}]" for i in path) + ": ")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_long_rows_wherever_their_queen_or_their_fault_is():
    n = 300
    columns = [*range(1, n, 2), *range(0, n, 2)]
    board = [["q" if c == queen else "_" for c in range(n)] for queen in columns]
    assert nqcheck.check(board)
    for row, column in [(0, 0), (0, 64), (7, n - 1), (n - 1, 0), (40, 128), (40, 127)]:
        board[row][column] = "q"
        assert nqcheck.check(board).queens == n + 1
        board[row][column] = "k"
        with pytest.raises(nqcheck.BoardError) as caught:
            nqcheck.check(board)
        assert caught.value.path == (row, column)
        board[row][column] = type("Text", (str,), {})("_")
        assert nqcheck.check(board)
        board[row][column] = "_"


def test_a_list_that_holds_itself_is_refused():
    board = []
    board.append(board)
    with pytest.raises(nqcheck.BoardError):
        nqcheck.check(board)


@pytest.mark.parametrize("value", [None, 4, object()])
def test_what_is_no_board_is_a_type_error(value):
    with pytest.raises(TypeError):
        nqcheck.check(value)
    with pytest.raises(TypeError):
        nqcheck.read(value)


@pytest.mark.parametrize("wrap", [str, str.encode, io.StringIO, lambda t: io.BytesIO(t.encode())])
def test_read_takes_text_bytes_and_files(wrap):
    text = ("\u265b" * 3000 + " Solution:\n1 3 0 2\n0 1 2 3\n") * 2
    assert [(str(r), r.board, r.line) for r in nqcheck.read(wrap(text))] == [
        ("YES", 1, 2), ("NO", 2, 3), ("YES", 3, 5), ("NO", 4, 6)]


def test_read_yields_boards_before_an_error():
    results = nqcheck.read("[1, 3, 0, 2]\n[1, 3, x, 2]\n")
    assert next(results)
    with pytest.raises(nqcheck.BoardError) as caught:
        next(results)
    assert (caught.value.line, caught.value.column, caught.value.path) == (2, 8, None)


def test_read_passes_on_the_files_own_error():
    class Broken:
        def read(self, size):
            raise OSError("no disk")

    with pytest.raises(OSError, match="no disk"):
        list(nqcheck.read(Broken()))


@pytest.mark.parametrize("path", sorted(BOARDS.glob("*.txt")), ids=lambda path: path.name)
def test_read_agrees_with_the_command(path):
    output = subprocess.run([PROGRAM, "--json", path], capture_output=True).stdout
    wanted = [json.loads(line) for line in output.splitlines()]
    got = []
    try:
        for result in nqcheck.read(path.read_bytes()):
            got.append(result.as_dict())
    except nqcheck.BoardError as error:
        got.append({"error": {"line": error.line, "column": error.column,
                              "message": error.message}})
    assert [{"file": str(path), **report} for report in got] == wanted

"""audit() and generate()."""
import io
import itertools
import json
import subprocess

import pytest

import nqcheck
from conftest import PROGRAM

SIX = list(nqcheck.generate(6, all=True))


def command(*arguments, text=""):
    return subprocess.run([PROGRAM, *arguments], input=text, text=True, capture_output=True).stdout


@pytest.mark.parametrize("n", range(9))
def test_all_solutions_by_the_definition(n):
    wanted = [list(columns) for columns in itertools.permutations(range(n))
              if all(len({c + sign * r for r, c in enumerate(columns)}) == n for sign in (1, -1))]
    assert list(nqcheck.generate(n, all=True)) == wanted
    assert nqcheck.audit(wanted, size=n)


@pytest.mark.parametrize("options, keywords", [
    (["11", "--all"], {"all": True}), (["5000"], {}), (["5000", "--seed", "7"], {"seed": 7}),
])
def test_generate_gives_the_commands_boards(options, keywords):
    lines = command("generate", *options, "--to", "columns").splitlines()
    assert list(nqcheck.generate(int(options[0]), **keywords)) == [
        list(map(int, line.split())) for line in lines]


def test_generate_is_lazy():
    assert nqcheck.check(next(nqcheck.generate(20, all=True)))


@pytest.mark.parametrize("n, keywords", [
    (-1, {}), (33, {"all": True}), (8, {"all": True, "seed": 1}), (8, {"seed": -1}), (2**40, {}),
])
def test_generate_refuses_at_the_call(n, keywords):
    with pytest.raises(ValueError):
        nqcheck.generate(n, **keywords)


@pytest.mark.parametrize("boards", [
    SIX, SIX[1:], SIX + SIX[:1], SIX + [[0, 1, 2, 3, 4, 5]], SIX[:1], [next(nqcheck.generate(30))],
])
@pytest.mark.parametrize("fundamental", [False, True])
def test_audit_gives_the_commands_report(boards, fundamental):
    text = "".join(f"{board}\n" for board in boards)
    wanted = json.loads(command("audit", "--json", *["--fundamental"] * fundamental, text=text))
    pairs = (list(enumerate(board)) for board in boards)
    for source in boards, pairs, text, text.encode(), io.StringIO(text):
        report = nqcheck.audit(source, fundamental=fundamental)
        assert report.as_dict() == wanted and bool(report) == (wanted["complete"] is True)


@pytest.mark.parametrize("boards", [
    [[1, 3, 0, 2], [3, 1, 4, 2]],
    [[(0, 1), (1, 3), (2, 0), (3, 2)], [(1, 3), (2, 1), (3, 4), (4, 2)]],
    [[0, 2, 4, 1, 3], [".Q...", "....Q", "..Q..", "Q....", "...Q."]],
])
def test_audit_refuses_mixed_bases_and_notations(boards):
    with pytest.raises(nqcheck.BoardError, match="base=") as error:
        nqcheck.audit(boards)
    assert error.value.path == (1,)
    with pytest.raises(nqcheck.BoardError):
        nqcheck.audit("".join(f"{board}\n" for board in boards))


@pytest.mark.parametrize("base, invalid", [(0, 2), (1, 1)])
def test_audit_takes_a_base(base, invalid):
    boards = [[1, 3, 0, 2], [3, 1, 4, 2], [2, 4, 1, 3]]
    for source in boards, "".join(f"{board}\n" for board in boards):
        report = nqcheck.audit(source, base=base)
        assert (report.invalid, report.distinct, bool(report)) == (invalid, 3 - invalid, False)


def test_audit_of_no_boards_needs_a_size():
    assert nqcheck.audit([], size=3) and nqcheck.audit([], size=4).missing == 2
    with pytest.raises(ValueError, match="give size"):
        nqcheck.audit([])


def test_audit_names_the_board_at_fault():
    with pytest.raises(nqcheck.BoardError) as error:
        nqcheck.audit([SIX[0], [1, 3, 0.5, 2]])
    assert error.value.path == (1, 2)
    with pytest.raises(nqcheck.BoardError, match="size=") as error:
        nqcheck.audit([*SIX, [1, 3, 0, 2]])
    assert error.value.path == (4,)
    assert nqcheck.audit([*SIX, [1, 3, 0, 2]], size=6).invalid == 1

"""The pack catches each faulty checker here, and passes the correct ones."""
import ast
import subprocess
from functools import cache
from itertools import combinations, product

import pytest

from conftest import PROGRAM

STRAIGHT = [(0, 1), (1, 0)]
DIAGONAL = [(1, 1), (1, -1)]
ALL_WAYS = [(s * r, s * c) for r, c in STRAIGHT + DIAGONAL for s in (1, -1)]


def queens_of(board):
    return [(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell == "q"]


def attack(a, b):
    return a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])


def on_diagonal(a, b):
    return abs(a[0] - b[0]) == abs(a[1] - b[1])


def by_pairs(attacks=attack, find=queens_of, counts=lambda queens, n: len(queens) == n):
    def check(board):
        queens = find(board)
        return counts(queens, len(board)) and not any(
            attacks(a, b) for a, b in combinations(queens, 2))
    return check


def overlooking(is_missed):
    return lambda board: by_pairs(
        lambda a, b: attack(a, b) and not is_missed(a, b, len(board)))(board)


def by_keys(*keys):
    def check(board):
        queens, n = queens_of(board), len(board)
        return len(queens) == n and all(
            len({key(r, c, n) for r, c in queens}) == n for key in keys)
    return check


def by_diagonal_keys(rising, falling):
    return by_keys(lambda r, c, n: r, lambda r, c, n: c, rising, falling)


def by_rays(inside, ways=ALL_WAYS, reach=lambda n: n):
    def check(board):
        queens, n = queens_of(board), len(board)
        for r, c in queens:
            for down, right in ways:
                for step in range(1, reach(n)):
                    y, x = r + step * down, c + step * right
                    if not inside(y, x, n):
                        break
                    if board[y][x] == "q":
                        return False
        return len(queens) == n
    return check


def within(y, x, n):
    return 0 <= y < n and 0 <= x < n


def by_masks(bit):
    def check(board):
        queens, n, masks = queens_of(board), len(board), [0] * 4
        for r, c in queens:
            for i, line in enumerate((r, c, r + c, r - c + n - 1)):
                if masks[i] & bit(line):
                    return False
                masks[i] |= bit(line)
        return len(queens) == n
    return check


def one_set_for_both_diagonals(board):
    queens = queens_of(board)
    keys = [r + c for r, c in queens] + [r - c for r, c in queens]
    return by_pairs()(board) and len(set(keys)) == len(keys)


def one_of_each_row(pick):
    return by_pairs(find=lambda board: [
        pick(row) for r in range(len(board))
        if (row := [queen for queen in queens_of(board) if queen[0] == r])])


CORRECT = {
    "pairs": by_pairs(),
    "keys": by_diagonal_keys(lambda r, c, n: r + c, lambda r, c, n: r - c),
    "rays": by_rays(within),
    "masks": by_masks(lambda line: 1 << line),
}


def by_sum(axis):
    """Takes the rows or the columns for distinct if their sum is right."""
    def check(board):
        queens = queens_of(board)
        return sum(queen[axis] for queen in queens) == sum(range(len(board))) and overlooking(
            lambda a, b, n: a[axis] == b[axis])(board)
    return check


def by_attack_count(is_fine):
    return lambda board: len(queens_of(board)) == len(board) and is_fine(
        sum(attack(a, b) for a, b in combinations(queens_of(board), 2)))


def only_two_share(key):
    def check(board):
        keys = [key(*queen) for queen in queens_of(board)]
        return overlooking(
            lambda a, b, n: key(*a) == key(*b) and keys.count(key(*a)) > 2)(board)
    return check


FAULTY = {
    "sum of rows": by_sum(0),
    "sum of columns": by_sum(1),
    "a flag that toggles": by_attack_count(lambda attacks: attacks % 2 == 0),
    "exactly one attack": by_attack_count(lambda attacks: attacks != 1),
    "exactly two in a row": only_two_share(lambda r, c: r),
    "exactly two in a column": only_two_share(lambda r, c: c),
    "no row test": overlooking(lambda a, b, n: a[0] == b[0]),
    "no column test": overlooking(lambda a, b, n: a[1] == b[1]),
    "no rising diagonals": overlooking(lambda a, b, n: sum(a) == sum(b)),
    "no falling diagonals": overlooking(lambda a, b, n: a[0] - a[1] == b[0] - b[1]),
    "only the long diagonals": overlooking(
        lambda a, b, n: on_diagonal(a, b) and a[0] != a[1] and sum(a) != n - 1),
    "not the long diagonal": overlooking(lambda a, b, n: a[0] == a[1] and b[0] == b[1]),
    "only the upper diagonals": overlooking(lambda a, b, n: a[0] - a[1] == b[0] - b[1] > 0),
    "only neighbouring rows": overlooking(lambda a, b, n: on_diagonal(a, b) and b[0] - a[0] > 1),
    "not neighbours": overlooking(lambda a, b, n: on_diagonal(a, b) and b[0] - a[0] == 1),
    "reach of 7": by_rays(within, reach=lambda n: 8),
    "reach of 63": by_rays(within, reach=lambda n: 64),
    "ray one short": by_rays(within, reach=lambda n: n - 1),
    "rays skip the first row": by_rays(lambda y, x, n: 0 < y < n and 0 <= x < n),
    "rays skip the last column": by_rays(lambda y, x, n: 0 <= y < n and 0 <= x < n - 1),
    "downward rays skip the first column": by_rays(
        lambda y, x, n: y < n and 0 < x < n, STRAIGHT + DIAGONAL),
    "downward rays skip the last row": by_rays(
        lambda y, x, n: y < n - 1 and 0 <= x < n, STRAIGHT + DIAGONAL),
    "negative indexes wrap": by_rays(lambda y, x, n: y < n and -n <= x < n, STRAIGHT + DIAGONAL),
    "top left corner diagonal": overlooking(lambda a, b, n: (a, b) == ((0, 1), (1, 0))),
    "top right corner diagonal": overlooking(lambda a, b, n: n > 2 and (a, b) == (
        (0, n - 2), (1, n - 1))),
    "bottom left corner diagonal": overlooking(lambda a, b, n: n > 2 and (a, b) == (
        (n - 2, 0), (n - 1, 1))),
    "bottom right corner diagonal": overlooking(lambda a, b, n: n > 2 and (a, b) == (
        (n - 2, n - 1), (n - 1, n - 2))),
    "abs as a key": by_diagonal_keys(lambda r, c, n: r + c, lambda r, c, n: abs(r - c)),
    "diagonals modulo n": by_diagonal_keys(lambda r, c, n: r + c, lambda r, c, n: (r - c) % n),
    "one set for both directions": one_set_for_both_diagonals,
    "integer slopes": by_pairs(
        lambda a, b: attack(a, b) or abs(a[0] - b[0]) // abs(a[1] - b[1]) == 1),
    "queens not counted": by_pairs(counts=lambda queens, n: True),
    "any queen will do": by_pairs(counts=lambda queens, n: len(queens) > 0),
    "the last row may be empty": by_pairs(
        counts=lambda queens, n: {r for r, c in queens} >= set(range(n - 1))),
    "first queen of a row": one_of_each_row(min),
    "last queen of a row": one_of_each_row(max),
    "nothing below 4": lambda board: len(board) >= 4 and by_pairs()(board),
    "size 1 is always right": lambda board: len(board) == 1 or by_pairs()(board),
    "size 2 is always right": lambda board: len(board) == 2 or by_pairs()(board),
    "size 3 is always right": lambda board: len(board) == 3 or by_pairs()(board),
    "fixed size 8": by_pairs(counts=lambda queens, n: len(queens) == 8),
    "attacks only within 8": overlooking(lambda a, b, n: max(*a, *b) >= 8),
    "one digit": by_keys(lambda r, c, n: str(r)[0], lambda r, c, n: c,
                         lambda r, c, n: r + c, lambda r, c, n: r - c),
    "32-bit masks that drop": by_masks(lambda line: (1 << line) % 2**32),
    "32-bit masks that wrap": by_masks(lambda line: 1 << line % 32),
    "64-bit masks that drop": by_masks(lambda line: (1 << line) % 2**64),
    "64-bit masks that wrap": by_masks(lambda line: 1 << line % 64),
}


@pytest.fixture(scope="module", params=[0, 1, 2026])
def cases(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    subprocess.run([PROGRAM, "pack", folder, "--seed", str(request.param)], check=True)
    return [(ast.literal_eval(path.read_text().removeprefix("board = ")),
             path.with_suffix(".ans").read_text() == "YES\n")
            for path in sorted(folder.glob("*.in"))]


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_checker_passes(name, cases):
    assert [CORRECT[name](board) for board, _ in cases] == [answer for _, answer in cases]


@pytest.mark.parametrize("name", FAULTY)
def test_a_faulty_checker_is_caught(name, cases):
    assert any(FAULTY[name](board) != answer for board, answer in cases)


def test_the_exercises_samples_are_among_them(cases):
    boards = [queens_of(board) for board, _ in cases]
    assert [(0, 1), (0, 2), (2, 0)] in boards and [(0, 2), (1, 0), (2, 3), (3, 1)] in boards


@pytest.mark.parametrize("style", "python json grid columns pairs spaced packed".split())
def test_nqcheck_itself_gets_full_marks(style):
    # A board of size 1 may look like talk, and two numbers like a pair.
    options = {"columns": "-f columns", "grid": "-f cells"}.get(style, "")
    checker = (f'b=$(cat); case $b in Q|.|0|1?[q_]|"[(0, 0)]") set -- -n 1;; esac; '
               f'echo "$b" | {PROGRAM} {options} "$@"')
    run = subprocess.run([PROGRAM, "grade", "--to", style, "--", "sh", "-c", checker, "sh"],
                         capture_output=True, text=True)
    assert run.returncode == 0, run.stdout


def features(queens, n):
    """All that the usual tests can see: the count, and for each kind of line, how it is used."""
    lines = [[r for r, c in queens], [c for r, c in queens],
             [r + c for r, c in queens], [r - c for r, c in queens]]
    return (min(max(len(queens) - n, -1), 1),
            *((len(set(used)) == len(used), min(max(len(set(used)) - n, -1), 1)) for used in lines))


COUNT_TESTS = [{-1, 0, 1}, {0}, {-1, 0}, {0, 1}]
# Whether a line may have two queens, and how the number of lines in use may compare with N.
LINE_TESTS = [set(product(alone, used)) for alone in ([True], [True, False])
              for used in COUNT_TESTS]
SOLUTION = features([(0, 1), (1, 3), (2, 0), (3, 2)], 4)


def fooled_by(boards):
    """The checkers that accept one of those wrong boards. Each joins one test of every kind."""
    return {checker for board in boards - {SOLUTION} for checker in product(*(
        [at for at, test in enumerate(tests) if feature in test]
        for feature, tests in zip(board, [COUNT_TESTS, *[LINE_TESTS] * 4])))}


@cache
def wrong_checkers(n):
    squares = list(product(range(n), repeat=2))
    return fooled_by({features(queens, n) for count in range(n + 2)
                      for queens in combinations(squares, count)})


@pytest.mark.parametrize("size, seed", [(None, 0), (None, 7), (4, 0), (4, 1), (4, 2), (5, 0),
                                        (5, 3), (6, 0), (8, 0), (8, 5), (11, 1)])
def test_every_wrong_way_to_join_the_usual_tests_is_caught(size, seed, tmp_path):
    subprocess.run([PROGRAM, "grade", "-q", "-j", "1", "--to", "json", "--seed", str(seed),
                    *["--size", str(size)] * bool(size), "--", "sh", "-c", "cat >>seen; echo YES"],
                   cwd=tmp_path)
    boards = map(ast.literal_eval, (tmp_path / "seen").read_text().splitlines())
    caught = fooled_by({features(queens_of(board), len(board)) for board in boards})
    assert len(caught) > 1000 and not wrong_checkers(4 if size == 4 else 5) - caught

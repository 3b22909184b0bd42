"""Completion and blocked puzzles, in the command and the module, against the definition."""
import itertools
import json
import random
import subprocess

import pytest

import nqcheck
from conftest import PROGRAM


def attack(a, b):
    return a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])


def solves(columns, n, given, blocked):
    queens = set(enumerate(columns))
    return (len(columns) == n and not any(attack(*two) for two in itertools.combinations(queens, 2))
            and queens >= set(given) and not queens & set(blocked))


def random_puzzle(seed):
    """One answer solves it. The others are other solutions, and near misses."""
    chance = random.Random(seed)
    n = chance.randint(5, 12)
    answers = [next(nqcheck.generate(n, seed=chance.getrandbits(32))) for _ in range(8)]
    queens = list(enumerate(answers[0]))
    free = sorted(set(itertools.product(range(n), repeat=2)) - set(queens))
    given = chance.sample(queens, chance.choice([0, 1, 1, 2, 3]))
    blocked = chance.sample(free, chance.choice([0, 1, 2, n]))
    answers += [answers[0][::-1], chance.sample(range(n), n), answers[0][1:] + answers[0][:1]]
    return n, given, blocked, answers


def counted_from(base, squares):
    return [(row + base, column + base) for row, column in squares]


def essence(n, name, squares):
    return f"letting n =  {n}\nletting {name} =  {json.dumps(squares)}\n"


def grid(n, squares):
    return ["".join("Q" if (row, column) in squares else "." for column in range(n))
            for row in range(n)]


ANSWERS = {
    "columns from 0": lambda columns: columns,
    "columns from 1": lambda columns: [column + 1 for column in columns],
    "pairs from 0": lambda columns: list(enumerate(columns)),
    "pairs from 1": lambda columns: counted_from(1, enumerate(columns)),
    "grid": lambda columns: grid(len(columns), set(enumerate(columns))),
}


def text_of(board):
    return "\n".join(board) + "\n" if isinstance(board[0], str) else f"{board}"


def command(folder, boards, given, blocked, *options):
    (folder / "given").write_text(given)
    (folder / "blocked").write_text(blocked)
    return subprocess.run(
        [PROGRAM, "--given", "given", "--blocked", "blocked", *options], cwd=folder, text=True,
        input="".join(text_of(board) + "\n" for board in boards), capture_output=True)


@pytest.mark.parametrize("form", ANSWERS)
def test_csplib_files(form, tmp_path):
    seen = set()
    for seed in range(60):
        n, given, blocked, answers = random_puzzle(seed)
        answers.append(next(nqcheck.generate(n - 1)))
        wanted = [solves(columns, n, given, blocked) for columns in answers]
        boards = [ANSWERS[form](columns) for columns in answers]
        clues = {"given": essence(n, "init", given),
                 "blocked": essence(n, "blocks", counted_from(1, blocked))}
        results = [nqcheck.check(board, **clues) for board in boards]
        assert list(map(bool, results)) == wanted, seed
        seen |= {result.reason and result.reason["kind"] for result in results}

        run = command(tmp_path, boards[:-1], *clues.values())
        assert run.stdout.split() == ["YES" if fits else "NO" for fits in wanted[:-1]], seed
        assert command(tmp_path, boards[-1:], *clues.values()).returncode == 1, seed
    assert seen >= {None, "given", "blocked", "diagonal", "count" if "pairs" in form else "size"}


@pytest.mark.parametrize("form", ANSWERS)
@pytest.mark.parametrize("base", [0, 1])
def test_pairs_in_a_stated_base(form, base, tmp_path):
    for seed in range(40):
        n, given, blocked, answers = random_puzzle(seed)
        wanted = [solves(columns, n, given, blocked) for columns in answers]
        boards = [ANSWERS[form](columns) for columns in answers]
        given, blocked = counted_from(base, given), counted_from(base, blocked)
        assert [bool(nqcheck.check(board, given=given, blocked=blocked, given_base=base))
                for board in boards] == wanted, seed
        if given and blocked:
            run = command(tmp_path, boards, str(given), str(blocked), "--given-base", str(base))
            assert run.stdout.split() == ["YES" if fits else "NO" for fits in wanted], seed


@pytest.mark.parametrize("form", ["columns from 0", "pairs from 0"])
def test_clues_from_0_are_right_or_refused_for_a_board_from_0(form):
    refused = judged = 0
    for seed in range(200):
        n, given, blocked, answers = random_puzzle(seed)
        for columns in answers:
            try:
                result = nqcheck.check(ANSWERS[form](columns), given=given, blocked=blocked)
            except nqcheck.BoardError as error:
                assert "given_base" in str(error) and error.path == (), seed
                refused += 1
            else:
                assert bool(result) == solves(columns, n, given, blocked), seed
                judged += 1
    assert 0 < refused < judged


@pytest.mark.parametrize("form", ANSWERS)
def test_clues_as_grids(form):
    for seed in range(40):
        n, given, blocked, answers = random_puzzle(seed)
        for columns in answers:
            result = nqcheck.check(ANSWERS[form](columns), given=grid(n, given),
                                   blocked=grid(n, blocked))
            assert bool(result) == solves(columns, n, given, blocked), seed


def test_a_summary_counts_blocked_boards_among_many(tmp_path):
    answers = list(nqcheck.generate(10, all=True))
    given, blocked = [(4, 1)], [(0, 2), (9, 5), (7, 7)]
    for clues in (given, []), ([], blocked), (given, blocked):
        run = command(tmp_path, answers, essence(10, "init", clues[0]),
                      essence(10, "blocks", counted_from(1, clues[1])), "--summary", "--json")
        assert json.loads(run.stdout)["valid"] == sum(solves(a, 10, *clues) for a in answers)


@pytest.mark.parametrize("layout", ["{} {}\n", "{},{}\r\n", "({}, {}) ", "block({},{}).\n"])
def test_many_blocked_squares_as_plain_pairs(layout):
    for seed in range(200):
        chance = random.Random(seed)
        n, _, _, answers = random_puzzle(seed)
        free = sorted(set(itertools.product(range(n), repeat=2)) - set(enumerate(answers[0])))
        blocked = sorted(chance.sample(free, chance.randint(5, len(free))))
        text = "".join(layout.format(*square) for square in counted_from(1, blocked))
        for columns in answers[:3]:
            result = nqcheck.check(columns, blocked=text, given_base=1)
            assert bool(result) == solves(columns, n, [], blocked), seed

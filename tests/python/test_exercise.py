"""The exercise's form, as people type it, against Python's own reading."""
import ast
import itertools
import json
import random
import re
import subprocess
import warnings

import pytest

import nqcheck
from conftest import PROGRAM

COMMENTS = ["# 0", "#1", "# 0   1   2   3", '# ["q", "q", "_", "_"],', "# Q # #", "# ]", "#[",
            "# it's wrong", '# """', "# [1, 3, 0, 2]", "# row 2: ♛", "#", "## /* \\", "# 1 3 0 2"]
COMMENTS_OUTSIDE = ["# try this", '# [["q", "q"], ["_", "_"]]', '# board = [["_"]]', "# 4 x 4",
                    '# b = [ ["_", "q"]\n#     , ["_", "_"]\n#     ]']
CHARACTERS = "[](){}\"',;|&:=#*+-./\\<>`_qQx01bru% \t\n\r\f\v\0\x1b\xa0“’，\u200b"


def random_board(pick):
    n = pick.choice([1, 2, 3, 4, 4, 5, 6, 8, 13, 40])
    columns = next(nqcheck.generate(n, seed=pick.randrange(99))) if n not in (2, 3) else range(n)
    board = [["q" if c == column else "_" for c in range(n)] for column in columns]
    for _ in range(pick.choice([0, 0, 1, 2])):
        board[pick.randrange(n)][pick.randrange(n)] = pick.choice("_q")
    return board


def typed(board, pick, has_comments):
    is_tidy = pick.random() < 0.5
    quotes = pick.choice(['"', "'", "\"'"])
    line_end = pick.choice(["\n", "\n", "\r\n", "\r"])

    def gap(usual):
        if has_comments and pick.random() < (0.4 if "\n" in usual else 0.02):
            return f"  {pick.choice(COMMENTS)}\n"
        return usual if is_tidy else pick.choice([usual, usual, "", " ", "  ", "\t", "\n", "\f"])

    def listed(items, between):
        text = "".join(f"{gap('')},{gap(between)}{item}" for item in items[1:])
        return f"[{gap(between[1:])}{items[0]}{text}{pick.choice(['', ','])}{gap(between[1:])}]"

    def outside():
        return pick.choice(["", "\n", f"{pick.choice(COMMENTS_OUTSIDE)}\n" * has_comments])

    rows = [listed([cell.join(pick.choice(quotes) * 2) for cell in row], " ") for row in board]
    name = pick.choice(["", "board = ", "board=", "board  =\t"])
    text = outside() + name + listed(rows, " \n    ") + pick.choice(["", "\n" + outside()])
    return pick.choice(["", "", "\ufeff"]) + text.replace("\n", line_end)


def as_python_reads(text):
    """The board, or None. The grammar is freer than Python only in the blanks before the list."""
    blanks = r"(?:[ \t\f\r\n]|#[^\0\r\n]*[\r\n])*"
    literal = re.sub(rf"^\ufeff?{blanks}(\w*[a-z]{blanks}={blanks})?", "", text, count=1)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            board = ast.literal_eval(re.sub(r"\r\n?", "\n", literal).rstrip(" \t\f"))
    except (SyntaxError, ValueError, TypeError):
        return None
    is_board = isinstance(board, list) and all(
        isinstance(row, list) and len(row) == len(board) and all(c in ("_", "q") for c in row)
        for row in board)
    return board if is_board else None


def is_solution(board):
    queens = [(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell == "q"]
    return len(queens) == len(board) and not any(
        r == s or c == d or abs(r - s) == abs(c - d)
        for (r, c), (s, d) in itertools.combinations(queens, 2))


def reports(texts, folder, *options):
    """For each text, the objects that the command prints."""
    found = {str(number): [] for number in range(len(texts))}
    for name, text in zip(found, texts):
        (folder / name).write_bytes(text.encode())
    run = subprocess.run([PROGRAM, "--json", *options, *found], cwd=folder, capture_output=True)
    assert run.returncode in (0, 1, 2)
    for report in map(json.loads, run.stdout.splitlines()):
        found[report["file"]].append(report)
    return list(found.values())


@pytest.mark.parametrize("options", [[], ["--strict"], ["--last"]], ids=str)
def test_both_readers_agree_with_python(options, tmp_path):
    pick = random.Random(17)
    texts = [typed(random_board(pick), pick, pick.random() < 0.6) for _ in range(1500)]
    wanted = [is_solution(as_python_reads(text)) for text in texts]
    assert 300 < sum(wanted) < 1200
    for talk, is_proved in ("", True), ("\nprint(len(board))\n", False):
        found = reports([text + talk for text in texts], tmp_path, *options)
        for text, valid, results in zip(texts, wanted, found):
            found = [(r.get("valid"), r.get("proved")) for r in results]
            assert found == [(valid, is_proved)], text


def changed(text, pick):
    at = pick.choice([pick.randrange(len(text)), pick.randrange(12), len(text) - pick.randrange(3)])
    old, new = pick.choice([(0, 1), (0, 1), (1, 1), (1, 0)])
    return text[:at] + pick.choice(CHARACTERS) * new + text[at + old:]


@pytest.mark.parametrize("seed", range(4))
def test_a_changed_character_is_refused_or_read_as_python_does(seed, tmp_path):
    pick = random.Random(seed)
    boards = (board for board in iter(lambda: random_board(pick), None) if len(board) < 9)
    texts = [changed(typed(next(boards), pick, False), pick) for _ in range(5000)]
    judged = []
    for text, results in zip(texts, reports(texts, tmp_path, "--strict", "--no-talk")):
        if "error" not in results[-1]:
            board = as_python_reads(text)
            judged.append((text, board is not None and
                           [result["valid"] for result in results] == [is_solution(board)]))
    assert [text for text, agrees in judged if not agrees] == []
    assert 300 < len(judged) < 2500


def test_the_module_takes_the_proved_path():
    assert [(result.valid, result.proved) for result in nqcheck.read('board = [["q"]]')] == [
        (True, True)]
    assert nqcheck.check('[["_"]]').proved
    assert not nqcheck.check([["q"]]).proved and not nqcheck.check('[["Q"]]').proved

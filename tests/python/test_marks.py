"""Marks are in the right order, and a slip's line is named. All answers here are model-written."""
import json
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from grading import CHECK, RIGHT, SAY, SCRIPT, WRONG, grade, notebook, result_of, write

pytestmark = pytest.mark.usefixtures("in_a_folder")

LOOPS = dedent(f"""\
    board = {RIGHT}
    def safe(board):
        n = len(board)
        spots = []
        for r in range(n):
            count = 0
            for c in range(n):
                if board[r][c] == "q":
                    count += 1
                    spots.append((r, c))
            if count != 1:
                return False
        for a in spots:
            for b in spots:
                if a == b:
                    continue
                if a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1]):
                    return False
        return True
    print("YES" if safe(board) else "NO")
    """)

# What is right, what was written instead, and the lines at which that can be mended.
SLIPS = [
    ("count != 1", "count > 1", [11]), ("] or abs", "] and abs", [17]),
    ("r in range(n)", "r in range(n - 1)", [5]), ("c in range(n)", "c in range(1, n)", [7]),
    ("a[1] == b[1] or ", "", []), ("abs(a[0] - b[0])", "a[0] + b[0]", [17]),
    ("if safe", "if not safe", [3, 20]), ("append((r, c))", "append((r, r))", [10]),
    ("    return True", "        return True", [19]), ('== "q"', '== "Q"', [8]),
    ("        if count != 1:\n    ", "            if count != 1:\n        ", [11]),
    ("    for r in range(n):\n        count = 0", "    count = 0\n    for r in range(n):", [5, 11]),
    ("continue", "return False", [14, 16]), ("if a == b:", "if False:", [14]),
    ("n = len(board)", "n = 8", [3]), ("in spots:\n        for", "in spot:\n        for", [13]),
    ('"YES" if', "YES if", [20]), ("count = 0", "count == 0", [6]),
    ("n = len(board)", "n = 4", [3])]


@pytest.mark.parametrize("right, slip, lines", SLIPS, ids=[slip for _, slip, _ in SLIPS])
def test_a_slip_is_found_on_its_line(right, slip, lines):
    assert LOOPS.count(right) == 1
    result = result_of(LOOPS.replace(right, slip))
    assert result["slip"] == bool(lines) and result["passed"] < result["cases"]
    assert not lines or (result["line"] in lines and 80 <= result["mark"] < 100)
    assert not lines or result["summary"].startswith(f"Look at line {result['line']}:")


@pytest.mark.parametrize("text, line", [
    (f"board = {RIGHT}\n{CHECK}if not check(board):\n    print('NO')\nprint('YES')", 9),
    (f"board = {RIGHT}\nn = 4\n" + CHECK.replace("n = len(b)", "pass") + SAY, 2),
    ("class Q:\n    def __init__(s, p): s.row, s.column = p\n" + SCRIPT.replace(
        "{c for r, c in qs}", "{q.row for q in map(Q, qs)}"), 6),
    (f"board = {RIGHT}\n" + CHECK.replace("{r + c for r, c in qs}", "\n[s for s in range(n) "
     "if s in [r + c for r, c in qs]]") + SAY, 7)],
    ids=["exit", "size", "attribute", "diagonals"])
def test_other_kinds_of_slip(text, line):
    result = result_of(text)
    assert (result["slip"], result["line"], result["offer"]) == (True, line, None)


PARTS = f"""board = {RIGHT}
n = len(board)
def rows_hold():
    return all(sum(board[i][j] == "q" for j in range(n)) == 1 for i in range(n))
def columns_hold():
    return all(sum(board[j][i] == "q" for j in range(n)) == 1 for i in range(n))
qs = [(r, c) for r in range(n) for c in range(n) if board[r][c] == "q"]
falling = {{r - c for r, c in qs}}
rising = {{r + c for r, c in qs}}
print("YES" if rows_hold() and columns_hold() and len(falling) == len(rising) == n else "NO")
"""


@pytest.mark.parametrize("right, slip, line", [
    ("board[j][i]", "board[i][j]", 6), ("r + c", "r - c", 9),
    ("and columns_hold()", "and columns_hold", 10), ("[r][c] ==", "[r][c].lower ==", 7),
    ("print(", "def verdict(): return (", 11),
    ('print("YES" if rows_hold()', 'rows_hold = rows_hold\nprint("YES" if rows_hold', 10)],
    ids=["indexes", "operator", "call", "method", "printed", "assigned"])
def test_an_unchanged_copy_or_a_missing_call_is_found_on_its_line(right, slip, line):
    result = result_of(PARTS.replace(right, slip) + "print(verdict)\n" * ("verdict" in slip))
    assert (result["slip"], result["line"]) == (True, line)


def test_a_slip_is_found_above_many_other_functions():
    others = "".join(f"def other_{at}(a, b):\n    return [a + b, a < b, a != b, a >= b]\n"
                     for at in range(100))
    result = result_of(LOOPS.replace("count != 1", "count > 1") + others)
    assert (result["slip"], result["line"]) == (True, 11)


def test_the_credit_changes_the_mark_alone():
    results = [result_of(LOOPS.replace('== "q"', '== "Q"'), *option)
               for option in ([], ["--slip-credit", "55"], ["--slip-credit", "0"])]
    assert [result.pop("mark") for result in results] == [80, 55, 0]
    assert results[0] == results[1] == results[2]
    assert grade("answer.py", "--slip-credit", "100").returncode == 2
    grade("answer.py", "--gradescope", "results.json")
    tests = json.loads(Path("results.json").read_text())["tests"]
    assert sum(test["score"] for test in tests) == 80


def test_a_loop_that_never_ends_may_be_a_slip():
    text = SCRIPT.replace("n = len(b)", "n = 0\n    while n < len(b):\n        n += 0")
    result = result_of(text, "--timeout", "0.3")
    assert (result["mark"], result["line"], result["cause"]) == (80, 4, "endless")


def test_a_slip_in_a_notebook_has_its_cell():
    result = result_of(notebook(f"board = {RIGHT}", CHECK.replace("r + c", "r * c"), SAY),
                       name="a.ipynb")
    assert (result["slip"], result["line"], result["cell"]) == (True, 5, 2)


@pytest.mark.parametrize("ending, is_right", [
    ("for board in a, b:\n    " + SAY, True),
    (SAY.replace("board", "b") + SAY.replace("board", "a"), True),
    ("board = a\n" + SAY + SAY, True),
    ("def say(_):\n    " + SAY.replace("board", "b") + "say(a)\nsay(b)", False),
    ("ok = True\nfor x in a, b:\n    ok &= check(x)\n    print('YES' if ok else 'NO')", False)])
def test_the_boards_of_one_file_differ(ending, is_right):
    result = result_of(f"{CHECK}a = {WRONG}\nb = {RIGHT}\n{ending}", "--max-size", "8")
    assert (result["mark"] == 100) == is_right and result["mark"] is not None


@pytest.mark.parametrize("start", ["ok = 1;", ""], ids=["reset", "kept"])
@pytest.mark.parametrize("name", ["a.c", "a.cpp", "A.java"])
def test_the_boards_of_a_compiled_file_differ(name, start):
    java = name.endswith("java")
    cells = RIGHT.translate(str.maketrans('[]"', "{}'"))
    board = "char[][] {}" if java else "char {}[4][4]"
    boards = "".join(f"{board.format(each)} = {cells};\n" for each in ("a", "unused", "b"))
    text = f"""static int ok = 1;
        static void check({board.format("g")}, int n) {{
            int queens = 0; {start}
            for (int i = 0; i < n * n; i++) {{
                if (g[i / n][i % n] != 'q') continue;
                queens++;
                for (int k = 0; k < i; k++) {{
                    int r = i / n - k / n, c = i % n - k % n;
                    if (g[k / n][k % n] == 'q' && (r * c == 0 || r * r == c * c)) ok = 0;
                }}
            }}
            {"System.out.println" if java else "puts"}(ok == 1 && queens == n ? "YES" : "NO");
        }}
        {"public static void main(String[] x)" if java else "int main()"} {{
            {boards} check(a, 4); check(b, 4);
        }}"""
    text = f"class A {{ {text} }}" if java else f"#include <stdio.h>\n{text}"
    result = result_of(text, "--max-size", "5", name=name)
    assert (result["mark"] == 100) == bool(start) and result["mark"] is not None


def test_a_fault_that_needs_two_boards_is_shown_with_both():
    check = "ok &= check(board)\nprint('YES' if ok else 'NO')\n"
    text = f"{CHECK}ok = True\nboard = {RIGHT}\n{check}board = {WRONG}\n{check}"
    feedback = grade(write("a.py", text), "--max-size", "5").stdout
    first, second = feedback.split("To try it:")[1].split("# In place of your second")
    pasted = f"{CHECK}ok = True\n{first}{check}#{second}{check}"
    assert subprocess.check_output([sys.executable, "-c", pasted]).split() == [b"NO", b"NO"]
    assert "the answer is YES" in feedback


def test_a_board_that_affects_the_next_is_no_missed_rule():
    say = "ok = True\nfor x in b, a:\n    ok &= check(x)\n    print('YES' if ok else 'NO')"
    feedback = grade(write("a.py", f"{CHECK}a = {RIGHT}\nb = {WRONG}\n{say}")).stdout
    assert "one board affects the next" in feedback and "FAILED" not in feedback


@pytest.mark.parametrize("cost", [
    "for _ in range(10 ** 12 * (n > 8)): pass", "print('.' * 2 ** 21 * (n > 8))",
    "(deep := lambda k: k and deep(k - 1))(n * n)"])
def test_boards_that_it_outgrows_are_left_out(cost):
    text = SCRIPT.replace("n = len(b)", f"n = len(b); exec({cost!r}, {{'n': n}})")
    run = grade(write("a.py", text), "--timeout", "0.5")
    assert run.returncode == 0 and "Mark: 100/100" in run.stdout and "left out" in run.stdout


def test_the_limit_is_on_cpu_time():
    # It works for a fifth of the time, as on a busy machine.
    text = ("import select, time\nwhile len(board) == 1 and time.process_time() < 0.3:\n"
            "    sum(range(50000)); select.select([], [], [], 0.005)\n" + CHECK + SAY)
    assert result_of(text, "--timeout", "0.4", "--max-size", "2")["mark"] == 100


@pytest.mark.parametrize("cell", [
    "".join(f">>> {line}\n" for line in ("x = 1", SAY.strip())), f"s = 'a\u2028b'\n{SAY}",
    f"import asyncio\nawait asyncio.sleep(5)\n{SAY}"])
def test_a_notebook_is_compiled_as_ipython_does(cell):
    text = notebook(f"board = {RIGHT}", CHECK, cell)
    assert result_of(text, "--max-size", "5", name="a.ipynb")["mark"] == 100


def test_a_broken_cell_is_not_passed_over():
    text = notebook(f"board = {RIGHT}", CHECK, SAY, "if check(board)\n    print('YES')")
    result = result_of(text, name="a.ipynb")
    assert (result["mark"], result["line"], result["cell"]) == (None, 1, 4)
    text = json.dumps({**json.loads(notebook("x <- 1")),
                       "metadata": {"language_info": {"name": "R"}}})
    assert "is in R" in result_of(text, name="a.ipynb")["summary"]


def test_a_broken_cell_that_sets_what_the_answer_uses_is_reported():
    text = notebook(f"board = {RIGHT}", CHECK + "ok = check(board)", "if ok = 0:\n    ok = False",
                    "print('YES' if ok else 'NO')")
    result = result_of(text, name="a.ipynb")
    assert (result["mark"], result["line"], result["cell"]) == (None, 1, 3)
    text = notebook(f"board = {RIGHT}", CHECK.replace("(b):", "(b)"), SAY)
    assert result_of(text, name="a.ipynb")["cause"] == "syntax"


@pytest.mark.parametrize("before, after", [
    ("def check(board)\n    print('YES')", ""), ("", f"board = {WRONG}\n\nOutput:\nNO")])
def test_a_broken_draft_or_a_pasted_sample_costs_nothing(before, after):
    text = notebook(f"board = {RIGHT}", before, CHECK + SAY, after)
    assert result_of(text, "--max-size", "5", name="a.ipynb")["mark"] == 100


def test_files_are_told_by_whole_words():
    for path in "a/QueensTester.py", "b/gold/queens.py", "c/queens_test.py":
        write(f"class/{path}", SCRIPT)
        write(f"class/{path[0]}/hello.py", "print('Hello')")
    write("class/b/old/queens.py", SCRIPT.replace("r + c", "r"))
    results = map(json.loads, grade("class", "--json", "--max-size", "5").stdout.splitlines())
    assert [(result["mark"], result["cause"]) for result in results] == [
        (100, None), (100, None), (None, "rival")]


def test_advice_is_for_the_teacher_alone():
    write("class/a.py", SCRIPT.replace('"YES"', '"Yes"').replace('"NO"', '"No"'))
    run = grade("class", "--feedback", "feedback", "--max-size", "5")
    assert "give --words Yes,No, and it gets 100/100" in run.stdout
    assert "--" not in Path("feedback/a.py.txt").read_text()


def test_a_program_that_rejects_most_boards_has_passed_no_rule():
    text = SCRIPT.replace("return len", "return qs[:1] == [(0, 0)] and len")
    feedback = grade(write("a.py", text))
    assert "Your program says NO to 1" in feedback.stdout and "passed" not in feedback.stdout
    text = SCRIPT.replace("len(qs) == n and all(len(line) == n", "len(qs) > n and all(len(line)")
    assert "says NO to every correct board." in result_of(text)["summary"]


def test_unlike_faults_are_named_by_their_rules():
    text = SCRIPT.replace("len(qs) == n and all(len(line) == n", "all(len(line) == len(qs)")
    summary = result_of(text.replace(", {r - c for r, c in qs}", ""))["summary"]
    assert summary.startswith("Your program fails these rules: ")

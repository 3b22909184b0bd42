"""`grade` on answers as students write them."""
import csv
import json
import os
import re
import subprocess
from pathlib import Path
from textwrap import dedent, indent

import pytest

from conftest import ROOT
from grading import (C_CHECK, CHECK, JAVA_CHECK, RIGHT, SAY, SCRIPT, WRONG, grade, notebook,
                     result_of, write)

pytestmark = pytest.mark.usefixtures("in_a_folder")

SUBMISSIONS = ROOT / "tests" / "submissions"

CORRECT = {
    "plain": ("variable", SCRIPT),
    "no board of its own": ("variable", CHECK + SAY),
    "another name": ("variable", SCRIPT.replace("board", "grid")),
    "within main": ("variable", f"{CHECK}def main():\n    board = {RIGHT}\n    {SAY}"
                    "if __name__ == '__main__':\n    main()\n"),
    "an argument": ("variable", CHECK + SAY.replace("board", RIGHT)),
    "two samples": ("variable", f"{CHECK}a = {RIGHT}\nb = {WRONG}\nfor board in a, b:\n    {SAY}"),
    "rows as text": ("variable", f"{CHECK}board = ['_q__', '___q', 'q___', '__q_']\n"
                     f"assert board[0].strip('_q') == ''\n{SAY}"),
    "built to a size": ("variable", f"{CHECK}n = 4\nboard = [['_'] * n for _ in range(n)]\n"
                        "for r, c in enumerate([1, 3, 0, 2]):\n    board[r][c] = 'q'\n"
                        "print('YES' if check(board) and len(board) == n else 'NO')\n"),
    "built by a function": ("variable", f"{CHECK}def make(cs):\n"
                            "    return [['q' if c == x else '_' for c in range(4)] for x in cs]\n"
                            "g = make([1, 3, 0, 2])\n" + SAY.replace("board", "g")),
    "a literal to compare with": ("variable", f"{CHECK}board = {RIGHT}\n" + SAY.replace(
        "check(board)", "board == [['q']] or len(board) > 1 and check(board)")),
    "NumPy": ("variable", f"import numpy as np\n{CHECK}board = np.array({RIGHT})\nboard.T\n{SAY}"),
    "destroys its board": ("variable", SCRIPT + "board[0].clear()\nboard.clear()\n"),
    "talks": ("variable", f"print('YES or NO?')\n{SCRIPT}print('NO more')\ninput('Enter')\n"),
    "in a sentence": ("variable", SCRIPT.replace('print(', 'print("Answer:", end=""); print(')),
    "exits": ("variable", f"{CHECK}board = {RIGHT}\nif not check(board):\n    print('NO')\n"
              "    exit(1)\nimport os\nprint('YES')\nos._exit(0)\n"),
    "a function": ("function", CHECK),
    "a function that prints": ("function", f"{CHECK}def run(n, board):\n{indent(SAY, '    ')}"),
    "a method": ("function", "class Solution:\n"
                 + indent(CHECK.replace("(b):", "(self, b):"), " ")),
    "a function with tests": ("function", f"{CHECK}assert check({RIGHT})\n"
                              f"assert not check({WRONG})\nprint(check({RIGHT}))\n"),
    "a test table": ("function", f"{CHECK}for b, want in ({RIGHT}, True), ({WRONG}, False):\n"
                     "    print('PASS' if check(b) == want else 'FAIL')"),
    "a class with the board": ("function", f"{CHECK}class Board:\n    def __init__(self, cells):\n"
                               "        self.cells = cells\n    def is_valid(self):\n"
                               "        return check(self.cells)\n"),
    "a lambda": ("function", f"{CHECK}valid = lambda rows, board_size: check(rows)"),
    "tests and then the answer": ("variable", f"{CHECK}board = {WRONG}\nassert not check(board)\n"
                                  f"board = {RIGHT}\nprint('Expected: YES')\n"
                                  f"print('Got', end=' ')\n{SAY}"),
    "an assert that is caught": ("variable", f"{CHECK}try:\n    assert check({RIGHT})\n"
                                 "    print('YES')\nexcept AssertionError:\n    print('NO')"),
    "named rows": ("variable", f"{CHECK}top = ['q', '_']\nE = '_'\ngrid = [top, [E, E]]\n"
                   + SAY.replace("board", "grid")),
    "asks a name": ("variable", "name = input('Name? ')\n" + SCRIPT),
    "descriptor 0": ("packed", f"import os\n{CHECK}board = os.read(0, 9999).decode().split()[1:]\n"
                     + SAY),
    "spaced": ("spaced", f"{CHECK}board = [input().split() for _ in range(int(input('N? ')))]\n"
               + SAY),
    "packed": ("packed", f"{CHECK}board = open(0).read().split()[1:]\n{SAY}"),
    "json": ("json", f"import json, sys\n{CHECK}board = json.load(sys.stdin)\n{SAY}"),
    "python": ("python", f"import sys\n{CHECK}board = eval(sys.stdin.read().split('=')[1])\n{SAY}"),
    "Windows": ("variable", b"\xef\xbb\xbf" + SCRIPT.replace("\n", "\r\n").encode()),
}


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_answer_gets_100(name):
    way, text = CORRECT[name]
    result = result_of(text, "--max-size", "12")
    assert (result["mark"], result["way"]) == (100, way), result["summary"]


@pytest.mark.parametrize("leak", [
    "import builtins as place", "import sys as place", "import math as place",
    "import helper as place", "place = __import__('os')"])
def test_cases_do_not_affect_each_other(leak):
    write("helper.py", "")
    text = (f"{leak}\nassert not hasattr(place, 'seen')\nplace.seen = 1\nopen('left', 'x')\n"
            + SCRIPT)
    assert result_of(text, "--max-size", "5", "--to", "variable")["mark"] == 100
    assert sorted(os.listdir()) == ["answer.py", "helper.py"]


def test_a_shim_is_asked_once_for_its_python():
    write("bin/python3", f'#!/bin/sh\necho >>"{os.getcwd()}/starts"\nexec /usr/bin/python3 "$@"\n')
    os.chmod("bin/python3", 0o755)
    run = grade(write("a.py", f"import random\n{SCRIPT}"), "--max-size", "6",
                env={"PATH": os.path.abspath("bin")})
    assert run.returncode == 0 and Path("starts").read_text() == "\n"


@pytest.mark.parametrize("cell", [
    "%matplotlib inline\n!pip install x\n", "pip install x", "files = !ls\nlen?", "1 / 0",
    "while True: pass", "age = int(input())", "def broken(:", "%%bash\nls",
    "x = (7\n     % 2)"])
def test_a_notebooks_other_cells_do_no_harm(cell):
    text = notebook(cell, f"board = {RIGHT}", CHECK, cell, f"%time {SAY}", cell)
    assert result_of(text, "--max-size", "5", name="a.ipynb")["mark"] == 100


def test_notebooks():
    cells = [f"board = {RIGHT}", CHECK]
    assert result_of(notebook(*cells, SAY[6:-2]), name="a.ipynb")["mark"] == 100
    assert "line 2 of code cell 3: ZeroDivisionError" in result_of(
        notebook(*cells, f"\n1 / 0\n{SAY}"), name="a.ipynb")["summary"]
    assert "no Jupyter notebook" in result_of("[1]", name="a.ipynb")["summary"]


def test_compiled_languages():
    assert result_of(C_CHECK, name="my answer.c")["mark"] == 100
    assert result_of(C_CHECK.replace("int main", "void main"), name="a.c")["mark"] == 100
    write("say.h", "void say(bool);\n")
    write("say.cpp", '#include <iostream>\nvoid say(bool b) { std::cout << (b ? "YES" : "NO"); }\n')
    with_helper = '#include "say.h"\n' + C_CHECK.replace('puts(', 'say(').replace(
        ' ? "YES" : "NO"', "")
    assert result_of(with_helper, name="a.cpp")["mark"] == 100
    java = result_of(JAVA_CHECK, "--max-size", "4", name="handed-in.java")
    assert (java["mark"], java["way"]) == (100, "packed")


CAUSES = {
    "a.py": {
        "if x = 1:\n    pass": "does not compile: line 1: SyntaxError",
        SCRIPT.replace("print(", "prin("): "crashed on line 8: NameError",
        SCRIPT.replace("if check", "if not check"): "opposite answer",
        SCRIPT.replace('== "q"', '== "Q"'): "answered NO for every board",
        SCRIPT.replace("len(b)", "4"): "only when N = 4",
        f"{CHECK}board = {RIGHT}\ncheck(board)\nprint('YES')": "answered YES for every board",
        f"{CHECK}board = {RIGHT}\nif check(board): print('YES')\nprint('NO')": "both YES and NO",
        CHECK + "print('NO')": "answered NO for every board",
        "": "The file is empty",
        f"board = {RIGHT}\nwhile True:\n    print(board)": "1 MiB of output",
    },
    "a.c": {"int main(void) { return x; }": "does not compile: a.c:1:25: error",
            "int main(void) { return *(volatile int *)0; }": "signal 11"},
    "a.java": {
        "class A { int x }": "does not compile: a.java:1: error",
        "class A {\npublic static void main(String[] a) {\nInteger.parseInt(\"x\"); } }":
            "crashed on line 3: java.lang.NumberFormatException",
    },
}


@pytest.mark.parametrize("name, text", [(n, t) for n in CAUSES for t in CAUSES[n]],
                         ids=[cause for n in CAUSES for cause in CAUSES[n].values()])
def test_feedback_leads_with_the_cause(name, text):
    size = "17" if "N = 4" in CAUSES[name][text] else "2" if "java" in name else "4"
    result = result_of(text, "--max-size", size, "--slip-credit", "0", name=name)
    assert CAUSES[name][text] in result["summary"] and result["mark"] <= 2


LOOKS = {
    "Save it as UTF-8": ("a.py", SCRIPT.encode("utf-16")),
    "give --words yes,no": ("a.py", SCRIPT.replace('"YES"', '"yes"').replace('"NO"', '"no"')),
    "--to function, and it gets 100/100": ("a.py", f"{CHECK}print(check({RIGHT}))"),
    "give --queen 1 --empty 0": ("a.py", SCRIPT.replace('"q"', "1").replace('"_"', "0")),
    "No module named 'course'": ("a.py", f"import course\n{SCRIPT}"),
    "No such file": ("a.py", f"{CHECK}with open('board.txt') as board:\n    {SAY}"),
    "another Python": ("a.py", SCRIPT.replace("print(", "print 1, (")),
    "Nothing shows that it got the board": ("a.py", f"{CHECK}board = range(input())\n{SAY}"),
    "give --size 4": ("a.py", f"N = 4\n{SCRIPT.replace('len(b)', 'min(N, 2 * 2)')}"),
    "only shows or tests": ("a.py", f"{CHECK}board = {RIGHT}\nprint(board[1][3])\n{SAY}"),
    "only a later cell": ("a.ipynb", notebook(f"board = {RIGHT}", SAY, CHECK)),
    "True stands for a wrong board": ("a.py", CHECK.replace("check", "has_conflict").replace(
        "return len(qs) == n and", "return len(qs) != n or not")),
    "course.h": ("a.c", f'#include "course.h"\n{C_CHECK}'),
    "no static main": ("a.java", "class A {}"),
    "in no language": ("a.js", "console.log('YES')"),
}


@pytest.mark.parametrize("reason", LOOKS)
def test_without_evidence_there_is_no_mark(reason):
    run = grade(write(*LOOKS[reason]), "--max-size", "17", "--gradescope", "results.json")
    assert run.returncode == 2 and "Mark:" not in run.stdout and reason in run.stdout
    assert "A person must look" in json.loads(Path("results.json").read_text())["output"]


ADVICE = {
    "do not fix it": SCRIPT.replace("len(b)", "4"),
    "a small letter": SCRIPT.replace('== "q"', '== "Q"'),
    "never ends": SCRIPT.replace("n = len(b)", "while True: pass"),
    "one answer for each board": f"{CHECK}board = {RIGHT}\nif check(board): print('YES')",
    "must return True or False": CHECK.replace("return len", "if qs: return len"),
    "worked out from a board": "print('YES')",
    "": SCRIPT.replace("len(qs) == n", "len(qs) > n"),
}


@pytest.mark.parametrize("advice", ADVICE)
def test_advice_goes_only_to_the_program_that_it_fits(advice):
    feedback = grade(write("a.py", ADVICE[advice]), "--timeout", "0.5").stdout
    assert "Mark: " in feedback
    assert [given for given in ADVICE if given and given in feedback] == [advice] * bool(advice)


with open(SUBMISSIONS / "expected.tsv", newline="") as table:
    EXAMPLES = {f"{case['file']} {case['options']}": case
                for case in csv.DictReader(table, delimiter="\t")}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_submission_gets_its_due(name):
    case = EXAMPLES[name]
    is_compiled = case["file"].endswith((".c", ".cpp", ".java")) and "twenty" not in name
    run = grade(str(SUBMISSIONS / case["file"]), *case["options"].split(),
                *["--max-size=5"] * is_compiled)
    mark = re.search(r"^Mark: (\d+)", run.stdout, re.M)
    ranges = {"full": "100-100", "part": "0-99", "zero": "0-0"}
    bounds = [ranges.get(due, due).split("-") for due in case["expected"].split("|")]
    assert (["look"] in bounds if mark is None else any(
        int(due[0]) <= int(mark[1]) <= int(due[1])
        for due in bounds if due != ["look"])), run.stdout
    assert (run.returncode == 2) == (mark is None)
    assert not case["says"] or bool(re.search(case["says"][1:], run.stdout)) == (
        case["says"][0] == "+")


def test_a_written_board_with_a_fault_is_marked_down():
    text = (SUBMISSIONS / "define-size.c").read_text().replace("abs(", "(")
    assert "falling diagonal" in result_of(text, "--max-size", "5", name="a.c")["summary"]


def test_rows_of_text_in_a_local_array_of_c():
    text = re.sub(r"char board.*?;\n(.*?\{\n)", r'\1char board[N][N + 1] = {"__q_", "q___", '
                  '"___q", "_q__"};', (SUBMISSIONS / "define-size.c").read_text(), 1, re.S)
    assert '"q___"' in text and result_of(text, "--max-size", "5", name="a.c")["mark"] == 100


def test_java_that_exits_is_started_again():
    text = JAVA_CHECK.replace('"NO");', '"NO"); System.exit(0);')
    assert result_of(text, "--max-size", "2", name="a.java")["mark"] == 100


def test_a_broken_harness_marks_nobody():
    subprocess.run(["python3", "-m", "venv", "--without-pip", "env"], check=True)
    write(next(Path("env").glob("lib/*/site-packages")) / "break.pth", "import os; del os.dup2")
    write("class/a.py", SCRIPT)
    write("class/b.py", "")
    run = grade("class", "--json", env={**os.environ, "NQCHECK_PYTHON": "env/bin/python"})
    assert [json.loads(line)["mark"] for line in run.stdout.splitlines()] == [None, None]
    assert run.returncode == 2 and "own harness failed" in run.stderr and "dup2" in run.stderr


@pytest.mark.parametrize("loop, words", [
    ("while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass",
     "timed out while on line 4"),
    ("sum(range(10 ** 13))", "timed out.")])
def test_the_time_limit_holds(loop, words):
    result = result_of(f"board = {RIGHT}\n{loop}", "--timeout", "0.3")
    assert words in result["summary"] and result["mark"] == 0


def test_the_mark_counts_rules():
    def without(*lines):
        text = SCRIPT
        for line in lines:
            text = text.replace(f"{{{line} for r, c in qs}}", "qs")
        return result_of(text)
    marks = [without(*["r + c", "r - c", "c", "r"][:count])["mark"] for count in range(5)]
    assert marks == sorted(set(marks), reverse=True) and 40 <= marks[2] <= 80 and 0 < marks[4] < 40
    assert [rule["name"] for rule in without("c")["rules"]
            if rule["passed"] < rule["cases"]] == ["column", "several"]


@pytest.mark.parametrize("fault", ["len(qs) == n and", "n < 30 and len(qs) == n and"])
def test_the_example_can_be_pasted_and_shows_the_fault(fault):
    text = SCRIPT.replace("len(qs) == n and", fault).replace(
        "r + c for", "r + c for" if "30" in fault else "r for")
    feedback = grade(write("a.py", text)).stdout
    right, faulty = {}, {}
    exec(CHECK + feedback.split("To try it:")[1], right)
    exec(text, faulty)
    assert len(right["board"]) >= 4
    assert right["check"](right["board"]) != faulty["check"](right["board"])


def test_words_and_pinned_ways():
    text = SCRIPT.replace('"YES"', '"It is valid."').replace('"NO"', '"It is not valid."')
    assert result_of(text, "--words", "valid,not valid")["mark"] == 100
    assert result_of(text)["mark"] is None
    assert result_of(text, "--to", "function")["mark"] == 100
    assert "as a variable" in result_of(CHECK, "--to", "variable")["summary"]
    assert result_of(CORRECT["spaced"][1], "--to", "packed")["mark"] in (0, None)


@pytest.mark.parametrize("name, tool", [("a.py", "python3"), ("a.c", "cc"), ("a.java", "javac")])
def test_a_missing_tool_is_named(name, tool):
    run = grade(write(name, ""), "--gradescope", "results.json", env={"PATH": "/nowhere"})
    results = json.loads(Path("results.json").read_text())
    assert (run.returncode, run.stdout) == (2, "") and f"needs {tool}," in run.stderr
    assert results["score"] == 0 and f"needs {tool}," in results["output"]


@pytest.mark.parametrize("name", ["another name", "built to a size", "a function"])
def test_source_gives_no_score_to_a_board_that_it_cannot_replace(name):
    run = grade("--max-size", "4", "--source", write("a.py", CORRECT[name][1]), "--",
                "python3", "{}")
    assert (run.returncode, run.stdout) == (2, "") and "cannot replace the board" in run.stderr


def test_source_still_puts_a_board_first():
    assert grade("--max-size", "4", "--source", write("a.py", CHECK + SAY), "--",
                 "python3", "{}").returncode == 0


def test_source_shows_a_crash_at_its_own_line():
    run = grade("--max-size", "4", "--source", write("a.py", "n = len(board)\n1 / 0"), "--",
                "python3", "{}")
    assert run.returncode == 1 and "crashed on line 2: ZeroDivisionError" in run.stdout


SOLVER = dedent("""\
    n = int(input("N: "))
    def solve(columns):
        if len(columns) == n:
            yield columns
        for c in range(n):
            if all(abs(c - x) not in (0, len(columns) - r) for r, x in enumerate(columns)):
                yield from solve(columns + [c])
    found = list(solve([]))
    """)
GRIDS = """for k, s in enumerate(found, 1):
    print(f"Solution {k}:", *[" ".join(".Q"[c == x] for c in range(n)) for x in s], sep="\\n")
print("Total solutions:", len(found))
"""


@pytest.mark.parametrize("ending, options, mark, words", [
    (GRIDS, ["--all"], 100, "Right"),
    ("print(found[0] if found else 'No solution')", [], 100, "Right"),
    ("print(found[0] if found else 'No solution')", ["--all"], 0, "only 1 of the 2 solutions"),
    ("for s in found + found[:1]: print(s)", ["--all"], 0, "the same board at lines 1 and 3"),
    ("print(1)", [], None, "printed no board"),
    ("if found: print(*['OX'[c == x] + ' ' * (c < n - 1) + '\\n' * (c == n - 1)"
     " for x in found[0] for c in range(n)], sep='')", [], 100, "Right"),
    ("print(*['. ' * n] * n, sep='\\n')", [], None, "At N = 4"),
    ("print(list(range(n)))", [], 0, "attack each other along a falling diagonal"),
    ("print(found[0])", [], 66, "crashed on line 9: IndexError"),
    ("", [], 0, "printed no board")])
def test_a_solver(ending, options, mark, words):
    result = result_of(SOLVER + ending, "--solver", "--max-size", "6", *options)
    assert result["mark"] == mark and words in result["summary"]

"""`grade` on answers as students write them. All of these are model-written."""
import csv
import json
import os
import subprocess
from pathlib import Path
from textwrap import dedent, indent

import pytest

from conftest import PROGRAM

RIGHT = '[["_", "q", "_", "_"], ["_", "_", "_", "q"], ["q", "_", "_", "_"], ["_", "_", "q", "_"]]'
WRONG = '[["_", "q", "q"], ["_", "_", "_"], ["q", "_", "_"]]'
CHECK = dedent("""\
    def check(b):
        n = len(b)
        qs = [(r, c) for r in range(n) for c in range(n) if b[r][c] == "q"]
        lines = [{r for r, c in qs}, {c for r, c in qs},
                 {r + c for r, c in qs}, {r - c for r, c in qs}]
        return len(qs) == n and all(len(line) == n for line in lines)
    """)
SAY = 'print("YES" if check(board) else "NO")\n'
SCRIPT = f"{CHECK}board = {RIGHT}\n{SAY}"
C_CHECK = dedent("""\
    #include <stdio.h>
    int main(void) {
        static char seen[4][200];
        int n = 0, queens = 0, ok = 1;
        char cell;
        scanf("%d", &n);
        for (int i = 0; i < n * n && scanf(" %c", &cell) == 1; i++) {
            int r = i / n, c = i % n;
            if (cell == 'q' && (queens++, seen[0][r]++ | seen[1][c]++ | seen[2][r + c]++ |
                                seen[3][n + r - c]++))
                ok = 0;
        }
        puts(ok && queens == n ? "YES" : "NO");
    }
    """)
JAVA_CHECK = dedent("""\
    package school.week3;
    import java.util.*;
    public class Queens {
        public static void main(String[] arguments) {
            Scanner in = new Scanner(System.in);
            int n = in.nextInt(), queens = 0;
            Set<String> lines = new HashSet<>();
            for (int r = 0; r < n; r++) {
                String row = in.next();
                for (int c = 0; c < n; c++)
                    if (row.charAt(c) == 'q' && ++queens > 0)
                        lines.addAll(List.of("r" + r, "c" + c, "+" + (r + c), "-" + (r - c)));
            }
            System.out.println(queens == n && lines.size() == 4 * n ? "YES" : "NO");
        }
    }
    """)


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "markdown", "source": ["# Queens"]}] + [
        {"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]})


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"/usr/bin{os.pathsep}{os.environ['PATH']}")


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


def grade(*arguments, **keywords):
    return subprocess.run([PROGRAM, "grade", *arguments], capture_output=True, text=True,
                          **keywords)


def result_of(text, *options, name="answer.py"):
    run = grade(write(name, text), "--json", *options)
    result = json.loads(run.stdout)
    assert run.returncode == (0 if result["mark"] == 100 else 1)
    return result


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


def test_python_is_started_once():
    write("bin/python3", f'#!/bin/sh\necho >>"{os.getcwd()}/starts"\nexec /usr/bin/python3 "$@"\n')
    os.chmod("bin/python3", 0o755)
    run = grade(write("a.py", f"import random\n{SCRIPT}"), "--max-size", "6",
                env={"PATH": os.path.abspath("bin")})
    assert run.returncode == 0 and Path("starts").read_text() == "\n"


def test_notebooks():
    cells = ["%matplotlib inline\n!pip install x\n", f"board = {RIGHT}", CHECK]
    assert result_of(notebook(*cells, SAY[6:-2]), name="a.ipynb")["mark"] == 100
    assert "line 2 of code cell 4: ZeroDivisionError" in result_of(
        notebook(*cells, "\n1 / 0"), name="a.ipynb")["summary"]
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
        SCRIPT.encode("utf-16"): "does not compile",
        SCRIPT.replace("print(", "prin("): "crashed on line 8: NameError",
        SCRIPT.replace('"YES"', '"yes"').replace('"NO"', '"no"'): 'printed "no", not YES or NO',
        SCRIPT.replace("if check", "if not check"): "opposite answer",
        SCRIPT.replace('== "q"', '== "Q"'): "answered NO for every board",
        SCRIPT.replace("len(b)", "4"): "only when N = 4",
        SCRIPT + "print('YES', 'NO', sep='\\n')": "printed both YES and NO",
        f"{CHECK}board = {RIGHT}\ncheck(board)\nprint('YES')": "answered YES for every board",
        CHECK + "print('NO')": "answered NO for every board",
        f"{CHECK}def read():\n    return range(input())\nboard = read()\n{SAY}":
            "crashed on line 8: TypeError",
        f"{CHECK}def newer(b):\n    return True\nprint(newer({RIGHT}))": "answered YES for every",
        f"{CHECK}print(not check({RIGHT}))": "not YES or NO",
        "print('NO')": "may never have seen them",
        "": "printed nothing",
        "board = []\nwhile True:\n    try:\n        print(board)\n    except Exception:\n"
        "        pass": "1 MiB of output",
        "import ctypes\nctypes.string_at(0)": "signal 11",
    },
    "a.c": {
        "int main(void) { return x; }": "does not compile: a.c:1:25: error",
        "int f(void);": "does not compile: undefined reference to `main'",
        "int main(void) { return *(volatile int *)0; }": "signal 11",
    },
    "a.java": {
        "class A { int x }": "does not compile: Main.java:1: error",
        "class A {}": "no main method",
        "class A {\npublic static void main(String[] a) {\nInteger.parseInt(\"x\"); } }":
            "crashed on line 3: java.lang.NumberFormatException",
    },
}


@pytest.mark.parametrize("name, text", [(n, t) for n in CAUSES for t in CAUSES[n]],
                         ids=[cause for n in CAUSES for cause in CAUSES[n].values()])
def test_feedback_leads_with_the_cause(name, text):
    size = "17" if "N = 4" in CAUSES[name][text] else "2" if "java" in name else "4"
    result = result_of(text, "--max-size", size, name=name)
    assert CAUSES[name][text] in result["summary"] and result["mark"] <= 2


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
    assert result_of(text)["mark"] == 0
    assert result_of(text, "--to", "function")["mark"] == 100
    assert "no Python variable" in result_of(CHECK, "--to", "variable")["summary"]
    assert result_of(CORRECT["spaced"][1], "--to", "packed")["mark"] == 0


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


def test_students_folders():
    write("class/ide/main.py", "print('Hi')")
    write("class/ide/env/pyvenv.cfg", "")
    write("class/ide/env/main.py", "print('YES')")
    write("class/ide/queens.py", SCRIPT)
    write("class/helpers/main.py", f"from code import check, board\n{SAY}")
    write("class/helpers/code.py", SCRIPT)
    write("class/c/domain.c", '/* not main */ int puts(const char *); void say(int b) '
          '{ puts(b ? "YES" : "NO"); }')
    write("class/c/run.c", C_CHECK.replace("puts(", "void say(int); say(").replace(
        ' ? "YES" : "NO"', ""))
    write("class/java/src/school/week3/Say.java", "package school.week3; class Say {}")
    write("class/java/src/school/week3/Queens.java", JAVA_CHECK.replace(
        '"NO");', '"NO"); new Say(); in.next();'))
    run = grade("class", "--max-size", "4")
    assert run.returncode == 0, run.stdout


def test_a_class():
    write("class/=1+1.py", SCRIPT)
    write('class/Zoë, "Z".c', C_CHECK)
    write("class/random.py", "raise SystemExit('=cmd;@x')")
    write("class/loop.py", "while True: pass")
    write("class/essay.docx", "")
    write("class/.DS_Store", "")
    write("class/team/src/a_helper.py", CHECK)
    write("class/team/src/run.py", f"import random\nfrom a_helper import check\n{SAY}")
    write("class/team/src/test_run.py", "import run")
    for _ in range(2):
        run = grade("class", "--csv", "class/marks.csv", "--feedback", "class/notes",
                    "--max-size", "5", "--timeout", "1")
    with open("class/marks.csv", encoding="utf-8-sig", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    assert list(rows[0]) == ["student", "mark", "passed", "cases", "summary"]
    assert {row["student"]: row["mark"] for row in rows} == {
        "'=1+1.py": "100", 'Zoë, "Z".c': "100", "random.py": "0", "loop.py": "0",
        "essay.docx": "0", "team": "100"}
    assert ";@" not in Path("class/marks.csv").read_text()
    assert run.returncode == 1 and len(os.listdir("class/notes")) == len(rows)
    assert "src/run.py" in Path("class/notes/team.txt").read_text()
    for clash in ["--csv", "class/loop.py"], ["--csv", "absent/a.csv"], ["--feedback", "class"]:
        assert (grade("class", *clash).returncode, grade("class", *clash).stdout) == (2, "")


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
    ("print(1)", [], 0, "printed no board"),
    ("if found: print(*['OX'[c == x] + ' ' * (c < n - 1) + '\\n' * (c == n - 1)"
     " for x in found[0] for c in range(n)], sep='')", [], 100, "Right"),
    ("print(list(range(n)))", [], 0, "attack each other along a falling diagonal"),
    ("print(found[0])", [], 66, "crashed on line 9: IndexError"),
    ("", [], 0, "printed no board")])
def test_a_solver(ending, options, mark, words):
    result = result_of(SOLVER + ending, "--solver", "--max-size", "6", *options)
    assert result["mark"] == mark and words in result["summary"]

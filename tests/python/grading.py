"""What the tests of `grade` share. All answers in them are model-written."""
import json
import os
import subprocess
from pathlib import Path
from textwrap import dedent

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


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


def grade(*arguments, **keywords):
    unconfined = ["--unconfined"] * (os.name == "nt")
    return subprocess.run([PROGRAM, "grade", *unconfined, *arguments], capture_output=True,
                          text=True, **keywords)


def result_of(text, *options, name="answer.py"):
    run = grade(write(name, text), "--json", *options)
    result = json.loads(run.stdout)
    assert run.returncode == {100: 0, None: 2}.get(result["mark"], 1)
    return result

"""Writes the benchmark's inputs, once, under build/bench/data."""
import json
import os
import random
import subprocess
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

NQCHECK = "build/nqcheck"
RELEASES = {commit: f"build/releases/{commit}/build/nqcheck"
            for commit in os.environ.get("RELEASES", "").split()}
FOLDER = Path("build/bench/data")

# Primes just over 10^7 and 10^8.
LARGE_N = 10_000_019
HUGE_N = 100_000_007

WORDS = "the solver moved one piece back because nothing fitted in that part of it".split()


def generated(*arguments: str) -> Iterator[bytes]:
    with subprocess.Popen([NQCHECK, "generate", *arguments], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        while chunk := process.stdout.read(1 << 24):
            yield chunk


def irregular(n: int, cells: list[str]) -> Iterator[bytes]:
    pick = random.Random(1)
    columns = b"".join(generated(str(n), "--to", "columns")).split()
    for row, column in enumerate(columns):
        texts = pick.choices(cells, k=n)
        texts[int(column)] = '"q", '
        yield f'{",[" if row else "[["}{"".join(texts).rstrip(", ")}]\n'.encode()
    yield b"]\n"


def hostile(n: int, separator: str) -> Iterator[bytes]:
    """Row r's queen is in column r * a modulo N, so that neighbouring rows share no cache line."""
    step = int(n * 0.618)
    for first in range(0, n, 1 << 20):
        rows = range(first, min(n, first + (1 << 20)))
        end = separator if rows.stop < n else "\n"
        yield (separator.join([str(row * step % n) for row in rows]) + end).encode()


def shuffled_solutions(n: int) -> Iterator[bytes]:
    lines = b"".join(generated(str(n), "--all", "--to", "columns")).splitlines(keepends=True)
    random.Random(1).shuffle(lines)
    yield b"".join(lines)


def printed(write: Callable[[int, list[int]], str]) -> Callable[[], Iterator[bytes]]:
    """All solutions for N = 14, each as `write` gives it for its number and its columns."""
    def chunks() -> Iterator[bytes]:
        for number, columns in enumerate(solutions(14), 1):
            yield write(number, columns).encode()
    return chunks


def rows(columns: list[int], empty: str, queen: str) -> list[str]:
    return [empty * column + queen + empty * (len(columns) - 1 - column) for column in columns]


def trace() -> Iterator[bytes]:
    pick = random.Random(1).randrange
    for step in range(1_750_000):
        yield f"step {step}: trying row {pick(14)}, column ({pick(14)}, {pick(14)})\n".encode()


def prose() -> Iterator[bytes]:
    """Lines of random words, no two alike."""
    pick = random.Random(1)
    for _ in range(200_000):
        yield (" ".join(pick.choices(WORDS, k=pick.randrange(6, 14))) + ".\n").encode()


def genetic() -> Iterator[bytes]:
    pick = random.Random(1)
    for generation in range(200_000):
        yield f"Generation {generation}: {pick.choices(range(8), k=8)}\n".encode()


def solutions(n: int) -> list[list[int]]:
    lines = b"".join(generated(str(n), "--all", "--to", "columns")).splitlines()
    return [[int(column) for column in line.split()] for line in lines]


def among_talk() -> Iterator[bytes]:
    pick = random.Random(1)
    for board in pick.choices(solutions(8), k=100_000):
        words = " ".join(pick.choices(WORDS, k=pick.randrange(3, 10)))
        yield f"{words} after {pick.randrange(900)} ms\n{board}\n".encode()


def mixed_sizes() -> Iterator[bytes]:
    pick = random.Random(1)
    for boards in pick.choices([solutions(n) for n in range(4, 13)], k=200_000):
        yield f"{pick.choice(boards)}\n".encode()


def many(n: int, notation: str, count: int) -> Iterator[bytes]:
    end = b"" if notation == "columns" else b"\n"
    boards = [b"".join(generated(str(n), "--seed", str(seed), "--to", notation)) + end
              for seed in range(50)]
    yield from random.Random(1).choices(boards, k=count)


def fragments() -> list[str]:
    """The worst that are known, and random ones of two to four signs or short words."""
    pick = random.Random(1)
    atoms = [*"[](){}, \n10Q.a\"#-:=|/_\t;'*<", "the ", "2 "]
    known = ["[]", "1 a ", "[1]", "Q . ", "(\n", "1/", "{\n#]", "(a\n)", "1<\n", "1\n]", ",1\n"]
    return known + ["".join(pick.choices(atoms, k=2 + i % 3)) for i in range(400)]


MANY = {f"many-{notation}-{n}": partial(many, n, notation, count) for notation, n, count in (
    ("columns", 65, 50_000), ("columns", 100, 50_000), ("columns", 1000, 5000),
    ("grid", 100, 2000), ("python", 100, 2000), ("pairs", 100, 2000), ("pairs", 1000, 300))}

LAYOUTS: dict[str, Callable[[int, list[int]], str]] = {
    "captioned-grids": lambda number, columns:
        f"Solution {number}:\n" + "\n".join(r[:-1] for r in rows(columns, ". ", "Q ")) + "\n\n",
    "captioned-lists": lambda number, columns: f"Solution {number}: {columns}\n",
    "lists-of-pairs": lambda _, columns: f"{list(enumerate(columns))}\n",
    "row-strings": lambda _, columns: json.dumps(rows(columns, ".", "Q")) + "\n",
    "unicode-grids": lambda number, columns:
        f"#{number}\r\n" + "\r\n".join(rows(columns, "\u00b7", "\u265b")) + "\r\n",
}

TALK = b"step 17: trying row 3, column (2, 5)\n" * 1000

WRITERS: dict[str, Callable[[], Iterable[bytes]]] = {
    "small": lambda: generated("8"),
    "small.json": lambda: generated("8", "--to", "json"),
    "exercise": lambda: generated("10000"),
    "exercise.json": lambda: generated("10000", "--to", "json"),
    "irregular.json": lambda: irregular(5000, ['"_",', '"_", ', '"_" ,', '"_",  ', '"_" , ']),
    "mixed-quotes": lambda: irregular(2000, ['"_", ', "'_', "]),
    "exercise-and-talk": lambda: [*generated("10000"), b"print(board)\n"],
    "spaced": lambda: generated("20000", "--to", "grid"),
    "packed": lambda: (chunk.replace(b" ", b"") for chunk in generated("20000", "--to", "grid")),
    "columns": lambda: hostile(LARGE_N, " "),
    "lines": lambda: hostile(LARGE_N, "\n"),
    "huge": lambda: hostile(HUGE_N, " "),
    "solutions": lambda: shuffled_solutions(15),
    "brackets": lambda: [b"[" * 5_000_000],
    "long-string": lambda: [b'board = [["', b"q" * 50_000_000],
    "long-number": lambda: [b"7" * 50_000_000],
    "random-bytes": lambda: [random.Random(1).randbytes(20_000_000)],
    "zero-bytes": lambda: [bytes(20_000_000)],
    "talk": lambda: [TALK] * 2000,
    "talk-then-board": lambda: [TALK] * 2000 + [b"1 3 0 2\n"],
    "trace": trace,
    "prose": prose,
    "endless.py": lambda: [*generated("4"), b"i = 0\nwhile i < len(board):\n    pass\n"],
    "answer.cpp": lambda: [Path("tests/submissions/missing-return.cpp").read_bytes().replace(
        b"false;\n}", b"false;\nreturn true;\n}")],
    "genetic": genetic,
    "among-talk": among_talk,
    "mixed-sizes": mixed_sizes,
    "dashes": lambda: [b"-" * 79 + b"\n"] * 125_000,
    **{name: printed(write) for name, write in LAYOUTS.items()},
    **MANY,
    "all-queens": lambda: [b"Q " * 12000 + b"\n"] * 12000,
    "one-column": lambda: [b"0\n" * 1_000_000],
}


def path_of(name: str) -> str:
    path = FOLDER / name
    if not path.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        draft = FOLDER / "draft"
        with draft.open("wb") as file:
            file.writelines(WRITERS[name]())
        draft.rename(path)
    return str(path)


def python_class(size: int) -> str:
    """Of answers that every release can mark: two in three are right."""
    faulty = Path("examples/answer.py").read_text()
    right = Path("tests/submissions/plain.py").read_text()
    folder = FOLDER / f"class-{size}"
    folder.mkdir(parents=True, exist_ok=True)
    for student in range(size):
        (folder / f"{student}.py").write_text(f"{right if student % 3 else faulty}# {student}\n")
    return str(folder)

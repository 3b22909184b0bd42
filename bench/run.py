"""usage: run.py [WORD]...

Times nqcheck beside its peers, on the workloads whose titles hold one of the words, or on all.
Runs are interleaved, and each figure is the median, so ratios hold on a noisy machine.
"""
import json
import os
import subprocess
import sys
import timeit
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from statistics import median

import nqcheck
import peer_python
from workloads import (FOLDER, HUGE_N, LARGE_N, LAYOUTS, MANY, NQCHECK, RELEASES, fragments,
                       generated, path_of, python_class)

ROUNDS = 9
SLOW_SECONDS = 1.0  # a program this slow is run only three times


@dataclass
class Entry:
    name: str
    command: list[str]
    kernel: str = ""
    status: int = 0
    seconds: list[float] = field(default_factory=list)
    kilobytes: int = 0

    def run(self, repeats: int) -> None:
        if len(self.seconds) >= 3 and min(self.seconds) > SLOW_SECONDS:
            return
        seconds, kilobytes, status = subprocess.check_output(
            ["build/bench/measure", str(repeats), *self.command],
            env={**os.environ, "NQCHECK_KERNEL": self.kernel, "LC_ALL": "C"}).split()
        if int(status) != self.status:
            sys.exit(f"{self.command} exited {int(status)}, not {self.status}")
        self.seconds.append(float(seconds))
        self.kilobytes = max(self.kilobytes, int(kilobytes))


def compare(entries: list[Entry], repeats: int = 1) -> None:
    """The first entry is the yardstick."""
    for _ in range(ROUNDS):
        for entry in entries:
            entry.run(repeats)
    for entry in entries:
        seconds = median(entry.seconds)
        print(f"  {entry.name:34}{seconds * 1000:10.2f} ms{entry.kilobytes * 1.024e-3:9.1f} MB"
              f"{seconds / median(entries[0].seconds):9.3f} x {entries[0].name}", flush=True)


def kernels() -> Iterator[str]:
    for name in ("avx512", "avx2", "neon", "portable"):
        run = subprocess.run([NQCHECK, path_of("small")], env={"NQCHECK_KERNEL": name},
                             capture_output=True)
        if run.returncode == 0:
            yield name


def releases(*arguments: str, status: int = 0) -> list[Entry]:
    return [Entry(commit, [program, *arguments], status=status)
            for commit, program in RELEASES.items()]


def against_read(name: str, *peers: Entry) -> None:
    path = path_of(name)
    compare([Entry("bare read()", ["build/bench/peer_read", path]),
             Entry("nqcheck", [NQCHECK, path]), *releases(path), *peers])


def through_pipe(name: str) -> None:
    programs = {"wc -l": "wc -l", "nqcheck": NQCHECK, **RELEASES}
    compare([Entry(title, ["sh", "-c", f"cat {path_of(name)} | {program}"])
             for title, program in programs.items()])


def against_wc(name: str, options: list[str], *peers: Entry) -> None:
    path = path_of(name)
    compare([Entry("wc -l", ["wc", "-l", path]),
             Entry("bare read()", ["build/bench/peer_read", path]),
             *(Entry(f"nqcheck, {kernel}", [NQCHECK, *options, path], kernel)
               for kernel in kernels()),
             *releases(*options, path),
             *peers])


def against_release(name: str, options: list[str], status: int = 0) -> None:
    path = path_of(name)
    entry = Entry("nqcheck", [NQCHECK, *options, path], status=status)
    wc = Entry("wc -l", ["wc", "-l", path])
    compare([*releases(*options, path, status=status), entry, wc])
    seconds = median(entry.seconds)
    print(f"  nqcheck: {os.path.getsize(path) / seconds / 1e6:.0f} MB/s, "
          f"{seconds / median(wc.seconds):.1f} x wc -l")


def python_peer(name: str) -> Entry:
    return Entry("plain Python", [sys.executable, "bench/peer_python.py", path_of(name)])


def simdjson_peer(name: str) -> Entry:
    return Entry("simdjson On-Demand", ["build/bench/peer_simdjson", path_of(name)])


def numpy_peer(kind: str, n: int, name: str) -> Entry:
    return Entry("NumPy", [sys.executable, "bench/peer_numpy.py", kind, str(n), path_of(name)])


def column_peers(n: int, name: str) -> tuple[Entry, Entry]:
    scanf = Entry("scanf", ["build/bench/peer_scanf", str(n), path_of(name)])
    return scanf, numpy_peer("columns", n, name)


def one_small_board() -> None:
    compare([Entry("/bin/true", ["/bin/true"]), Entry("nqcheck", [NQCHECK, path_of("small")]),
             *releases(path_of("small"))], 300)
    compare([Entry("nqcheck", [NQCHECK, path_of("small")]), python_peer("small.json")], 5)


def ten_times_larger() -> None:
    compare([Entry("N = 10^7", [NQCHECK, path_of("columns")]),
             Entry(f"N = {HUGE_N:,}", [NQCHECK, path_of("huge")])])


def hostile_input() -> None:
    statuses = {"talk-then-board": 0, "all-queens": 1, "one-column": 1, "talk": 2, "brackets": 2,
                "long-string": 2, "long-number": 2, "random-bytes": 2, "zero-bytes": 2}
    capped = ["prlimit", f"--as={1 << 30}"]
    for name, status in statuses.items():
        compare([Entry(title, [*capped, program, "--json", path_of(name)], status=status)
                 for title, program in (*RELEASES.items(), (name, NQCHECK))])


def repeated_fragments() -> None:
    def seconds_per_byte(path: str) -> float:
        output = subprocess.check_output(["build/bench/measure", "1", NQCHECK, "-q", path])
        return float(output.split()[0]) / os.path.getsize(path)

    def times_prose(fragment: str, size: int, rounds: int) -> float:
        (FOLDER / "fragment").write_text(fragment * (size // len(fragment)))
        return median(seconds_per_byte(str(FOLDER / "fragment")) / seconds_per_byte(str(sample))
                      for _ in range(rounds))

    sample = FOLDER / "some-prose"
    with open(path_of("prose"), "rb") as prose:
        sample.write_bytes(prose.read(1_000_000))
    worst = sorted(fragments(), key=lambda fragment: -times_prose(fragment, 200_000, 1))[:12]
    for fragment in worst:
        print(f"  {fragment!r:16}{times_prose(fragment, 200_000, 5):6.1f} x prose at 200 KB,"
              f"{times_prose(fragment, 2_000_000, 3):6.1f} at 2 MB", flush=True)


def grading(path: str, status: int, released_status: int | None = None) -> None:
    os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    compare([*releases("grade", path, status=released_status or status),
             Entry("nqcheck", [NQCHECK, "grade", path], status=status)])


def web_page() -> None:
    subprocess.run(["node", "front/web/tests/bench.js", python_class(100)], check=True)


def python_lists() -> None:
    def seconds(site: str) -> float:
        return float(subprocess.check_output([sys.executable, "bench/time_check.py"],
                                             env={**os.environ, "PYTHONPATH": site}))

    board = json.loads(b"".join(generated("1000", "--to", "json")))
    assert peer_python.is_correct(board)
    timers: dict[str, Callable[[], float]] = {
        "nqcheck.check": partial(seconds, "build/site"),
        **{commit: partial(seconds, f"build/releases/{commit}/site") for commit in RELEASES},
        "plain Python": lambda: timeit.timeit(lambda: peer_python.is_correct(board), number=1)}
    rounds = [[timer() for timer in timers.values()] for _ in range(ROUNDS)]
    medians = [median(times) for times in zip(*rounds)]
    for name, time in zip(timers, medians):
        print(f"  {name:34}{time * 1000:10.2f} ms{time / medians[0]:9.3f} x nqcheck.check")


def python_columns() -> None:
    names = {"check": nqcheck.check, "columns": next(nqcheck.generate(8))}
    statements = ("bool(check(columns))",
                  "len(set(columns)) == len({c + r for r, c in enumerate(columns)})"
                  " == len({c - r for r, c in enumerate(columns)}) == len(columns)")
    assert all(eval(statement, names) for statement in statements)
    rounds = [[timeit.timeit(statement, number=10**5, globals=names) for statement in statements]
              for _ in range(ROUNDS)]
    module, sets = (median(times[i] for times in rounds) for i in range(2))
    print(f"  bool(check(columns)) {module * 1e4:.0f} ns, three sets {sets * 1e4:.0f} ns: "
          f"{sets / module:.1f} times faster")


BENCHMARKS: dict[str, Callable[[], None]] = {
    "Exercise form, N = 10,000 (the peers get it as JSON)": lambda: against_read(
        "exercise", simdjson_peer("exercise.json"), python_peer("exercise.json")),
    "Exercise form, irregular spacing, N = 5,000": lambda: against_read(
        "irregular.json", simdjson_peer("irregular.json")),
    "Exercise form, mixed quotes, N = 2,000": lambda: against_read("mixed-quotes"),
    "Exercise form, N = 10,000, and then talk": lambda: against_read("exercise-and-talk"),
    "Exercise form, N = 10,000, through a pipe": lambda: through_pipe("exercise"),
    "Exercise form, irregular spacing, through a pipe": lambda: through_pipe("irregular.json"),
    "One small board": one_small_board,
    "Packed grid, N = 20,000": lambda: against_wc(
        "packed", [], numpy_peer("grid", 20000, "packed")),
    "Spaced grid, N = 20,000": lambda: against_wc(
        "spaced", [], numpy_peer("grid", 20000, "spaced")),
    "Columns on one line, N = 10^7": lambda: against_wc(
        "columns", [], *column_peers(LARGE_N, "columns")),
    "Columns one per line, N = 10^7": lambda: against_wc(
        "lines", [], *column_peers(LARGE_N, "lines")),
    "Columns, N = 10^8": ten_times_larger,
    "Summary of all solutions for N = 15, shuffled": lambda: against_wc(
        "solutions", ["--summary"], *column_peers(15, "solutions")),
    "Audit of the same": lambda: against_wc(
        "solutions", ["audit"], Entry("sort -u", ["sort", "-u", path_of("solutions")])),
    **{f"Summary for N = 14 as {name}": partial(against_release, name, ["--summary"])
       for name in LAYOUTS},
    **{f"Summary of {name}": partial(against_release, name, ["--summary"]) for name in MANY},
    "Audit for N = 14 as captioned-grids": lambda: against_release("captioned-grids", ["audit"]),
    "Explain N = 14 as captioned-grids": lambda: against_release("captioned-grids", ["--explain"]),
    "No template: a genetic algorithm": lambda: against_release("genetic", ["--summary"], 1),
    "No template: among varied talk": lambda: against_release("among-talk", ["--summary"]),
    "No template: mixed sizes": lambda: against_release("mixed-sizes", ["--summary"]),
    "Talk: one line repeated": lambda: against_release("talk", [], 2),
    "Talk: a trace whose numbers change": lambda: against_release("trace", [], 2),
    "Talk: prose": lambda: against_release("prose", [], 2),
    "Talk: dashes": lambda: against_release("dashes", ["--summary"], 2),
    "Talk: the costliest of 411 repeated fragments": repeated_fragments,
    "Generate a random board, N = 10^6": lambda: compare(
        [Entry("nqcheck", [NQCHECK, "generate", "1000000", "--seed", "1", "--to", "columns"])]),
    "Hostile input in 1 GiB of address space": hostile_input,
    "Grade a Python answer": lambda: grading("examples/answer.py", 1),
    "Grade a right Python answer": lambda: grading("tests/submissions/plain.py", 0),
    "Grade an endless loop": lambda: grading(path_of("endless.py"), 1),
    "Grade four nested loops": lambda: grading("tests/submissions/four-loops.py", 0, 1),
    "Grade a C answer": lambda: grading("tests/submissions/define-size.c", 0),
    "Grade a C++ answer": lambda: grading(path_of("answer.cpp"), 0),
    "Grade a Java answer, to the mark of 100": lambda: grading("tests/submissions/Main.java", 0),
    "Grade a class of 200 in Python": lambda: grading(python_class(200), 1),
    "The web page, in Chromium": web_page,
    "Python module, a list of lists, N = 1,000": python_lists,
    "Python module, columns, N = 8": python_columns,
}

if __name__ == "__main__":
    for title, benchmark in BENCHMARKS.items():
        if any(word.lower() in title.lower() for word in sys.argv[1:] or [""]):
            print(title, flush=True)
            benchmark()

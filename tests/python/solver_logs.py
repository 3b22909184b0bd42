"""Writes a solver's output in a random layout, among talk, and perhaps with one misprint."""
import json
import random
from itertools import permutations

SOLUTIONS = {n: [p for p in permutations(range(n))
                 if len({c + r for r, c in enumerate(p)}) == len(
                     {c - r for r, c in enumerate(p)}) == n] for n in (4, 5, 6, 7, 8)}
SOLUTIONS[11] = [tuple((step * r + shift) % 11 for r in range(11))
                 for step in range(2, 10) for shift in range(11)]


def cells(columns, empty, queen):
    return [[queen if c == column else empty for c in range(len(columns))] for column in columns]


def grid(empty, queen, usual):
    return usual, lambda b, gap: "\n".join(map(gap.join, cells(b, empty, queen)))


def numbers(start, usual, end, base=0):
    return usual, lambda b, gap: start + gap.join(str(c + base) for c in b) + end


def pairs(start, record, usual, end):
    return usual, lambda b, gap: start + gap.join(
        record.format(r=r, c=c, row=r + 1, column=c + 1, file=chr(97 + c))
        for r, c in enumerate(b)) + end


def nested(empty, queen, between):
    return ", ", lambda b, gap: "[" + between.join(
        f"[{gap.join(row)}]" for row in cells(b, empty, queen)) + "]"


# Each has its usual separator, and writes a board with a given one.
LAYOUTS = {
    "spaced": grid(".", "Q", " "), "packed": grid(".", "Q", ""), "bits": grid("0", "1", " "),
    "packed bits": grid("0", "1", ""), "dashes": grid("-", "Q", " "), "csv": grid("0", "1", ","),
    "underscores": grid("_", "q", " "), "stars": grid("*", "Q", " "),
    "line": numbers("", " ", ""), "line from 1": numbers("", " ", "", 1),
    "commas": numbers("", ",", ""), "list": numbers("[", ", ", "]"),
    "list from 1": numbers("[", ", ", "]", 1), "tuple": numbers("(", ", ", ")"),
    "go": numbers("[", " ", "]"), "json": numbers('{"queens": [', ", ", "]}"),
    "minizinc": numbers("q = [", ", ", "];", 1), "stack": numbers("", "\n", ""),
    "tuples": pairs("[", "({r}, {c})", ", ", "]"), "inline": pairs("", "({r}, {c})", " ", ""),
    "dict": pairs("{", "{r}: {c}", ", ", "}"), "pair lines": pairs("", "{r} {c}", "\n", ""),
    "tuple lines": pairs("", "({r}, {c})", "\n", ""), "squares": pairs("", "{file}{row}", " ", ""),
    "sentences": pairs("", "Row {row}: column {column}", "\n", ""),
    "asp": pairs("", "queen({row},{column})", " ", ""),
    "nested": nested("'_'", "'q'", ", "), "nested lines": nested("0", "1", ",\n "),
    "strings": (", ", lambda b, gap: "[" + gap.join(
        json.dumps("".join(row)) for row in cells(b, ".", "Q")) + "]"),
}
ABOVE = ["{b}\n\n", "Solution {k}:\n{b}\n\n", "Solution #{k}\n{b}\n", "--- Board {k} ---\n{b}\n",
         "Lösung {k}\n{b}\n\n", "Found a solution:\n{b}\n\n", "{b}\n==========\n"]
BESIDE = ["{b}\n", "Solution {k}: {b}\n", "{k}. {b}\n", "{k}) {b}\n", "Result: {b}\n",
          "#{k} {b}\n", "Run {k} (0.{k}3 s): {b}\n", "Generation {k}: {b} fitness=28\n"]
PREFIXES = ["[INFO] ", "2026-03-14 09:26:{s:02},{ms:03} INFO ", "solver-1  | ", "INFO:root:",
            "2026/03/14 09:26:{s:02} ", "[worker 3] ", "09:26:{s:02} ", "2026-03-14T09:26:{s:02}Z ",
            "Mar 14 09:26:{s:02} host solver[412]: ", "[2026-03-14 09:26:{s:02}] [main] [info] ",
            "2026-03-14 09:26:{s:02},{ms:03} - __main__ - DEBUG - ", "[{s:5}.{ms:03}] ",
            "I0314 09:26:{s:02}.{ms:03}456  4711 queens.cc:42] ", "     [java] ", "knoten-3> ",
            "09:26:{s:02}.{ms:03} [main] INFO  org.example.Queens - ", "(worker pid=4711) ",
            "I/Queens( 4711): ", "stdout: ", "pod/queens-7f9c ", "NOTICE ", "> ", "web_1 | ",
            "time=09:26:{s:02} level=info msg=", "my solver says "]
TALK = ["DEBUG: placing queen at row 3", "warning: deprecated call", "Time: 0.003 s", "nodes: 2057",
        "backtracking...", "row=3 col=5", "[INFO] solver running", "Trying (2, 3)", "[1/92]",
        "2024-05-01 12:00:01,123 INFO found", "Elapsed 12 ms", "Done.", "Using 4 threads, seed 42",
        "100%|██████████| 10/10 [00:01<00:00,  9.10it/s]", "restart 2 of 5 (temperature 0.95)",
        "Python 3.11.2 (main, Mar 13 2023, 12:18:29)", "83 % done", "conflicts: 3 -> 2",
        "queens.py:12: UserWarning: slow", "real\t0m0.012s", "Press any key to continue . . ."]
BANNERS = ["", "", "Solving {n}-Queens\n", "N = {n}\n", "Board size: {n}x{n}\n", "Enter N: \n"]
CRASHES = ["Segmentation fault (core dumped)", "Killed", "Aborted (core dumped)",
           'Traceback (most recent call last):\n  File "q.py", line 3\nIndexError: out of range',
           'Exception in thread "main" java.lang.StackOverflowError',
           "run.sh: line 3:  4711 Segmentation fault      ./queens",
           "panic: runtime error: nil map",
           "thread 'main' panicked at src/main.rs:4:5:", "Bus error",
           "terminate called after throwing an instance of 'std::out_of_range'"]
OBJECTS = ["System.Int32[]", "[I@764c12b6", "<generator object solve at 0x7f3a2c>",
           "[object Object]",
           "0x7ffd5e8c1a40"]
MISPRINTS = ["wrong", "other separator", "no separator", "no line ends", "own prefix", "late start",
             "second start", "crash", "object", "caption alone", "smaller", "behind a sign",
             "glued",
             "talk inside", "cut short"]


def misprinted(misprint, columns, write, gap, pick):
    """The text of a wrong board."""
    rows = pick.sample(range(len(columns)), 2)
    columns[rows[0]] = columns[rows[1]]
    if misprint == "other separator":
        gap = pick.choice([other for other in (" ", ",", ";", "-", ".", "/", ":", "|", "_")
                           if other != gap.strip(" ")])
    text = write(columns, "" if misprint == "no separator" else gap)
    cut = pick.randrange(len(text) // 3, 2 * len(text) // 3 + 1)
    prefix = pick.choice(PREFIXES).format(s=7, ms=5)
    return {"no line ends": text.replace("\n", pick.choice(["", " "])),
            "own prefix": prefix + text.replace("\n", f"\n{prefix}"),
            "late start": text[len(text) // 3:], "cut short": text[:2 * len(text) // 3 + 1],
            "second start": text[:cut], "object": pick.choice(OBJECTS), "caption alone": "",
            "behind a sign": pick.choice(["(83 % fit) ", "with # conflicts 1: "]) + text,
            "talk inside": f"{text[:cut]}{pick.choice(TALK)}\n{text[cut:]}"}.get(misprint, text)


def solver_log(seed, misprint=None):
    """Returns the text and the number of its boards. Misprints that no reader could notice, such as
    a missing board that has no caption, give None."""
    pick = random.Random(seed)
    gap, write = LAYOUTS[pick.choice(list(LAYOUTS))]
    n, count = pick.choice([4, 5, 6, 8, 8, 8, 11]), pick.choice([1, 2, 3, 5, 12])
    frame = pick.choice(ABOVE if "\n" in write(SOLUTIONS[4][0], gap) else ABOVE + BESIDE * 2)
    banner, talks, victim = pick.choice(BANNERS), pick.random() < 0.4, pick.randrange(count)
    if misprint in ("object", "caption alone") and (frame.startswith("{b}") or victim == 0) or (
            misprint == "smaller" and ("{n}" not in banner or n not in (5, 6, 8))):
        return None
    text = banner.format(n=n)
    for k in range(count):
        columns = list(pick.choice(SOLUTIONS[n - (misprint == "smaller" and k == victim)]))
        is_hurt = k == victim and misprint not in (None, "crash", "smaller")
        board = misprinted(misprint, list(columns), write, gap, pick) if is_hurt else write(
            columns, gap)
        part = frame.format(k=k + 1, b=board)
        if is_hurt and misprint == "second start":
            part = part[:part.rindex(board) + len(board)] + frame.format(
                k=k + 1, b=write(columns, gap))
        text = (text.rstrip("\n") if is_hurt and misprint == "glued" else text) + part
        text += f"{pick.choice(TALK)}\n" * talks
    text += f"{pick.choice(CRASHES)}\n" if misprint == "crash" else pick.choice(
        ["", f"Total solutions: {count}\n"])
    if pick.random() < 0.3:
        prefix = pick.choice(PREFIXES)
        text = "".join(prefix.format(s=at // 9, ms=at * 7 % 1000) + line
                       for at, line in enumerate(text.splitlines(keepends=True)))
    return text, count

"""A student's Python file or notebook: its code, and the ways in which it may take a board."""
from __future__ import annotations

import ast
import os
import re
import sys
from itertools import groupby
from types import CodeType, FrameType

import nq_boards
import nq_functions
import nq_traits
from nq_variant import variant

MOST_OF_A_KIND = 5

# Lines that another Python takes: the second, a newer one, or IPython.
FOREIGN_LINE = r"""\s*(print\s+[^(=\s]|[!%]|pip\s|(match|case)\s.*:|type\s+\w+.*=|except\s*\*
                       |(def|class)\s+\w+\[|await\s|\{\\rtf)"""


class Unfit(Exception):
    """It cannot be run: "raised" by its own fault, or "lacked" if it needs a look."""

    def __init__(self, end: str, message: str, place: str = "", details: str = "") -> None:
        self.end, self.message, self.place, self.details = end, message, place, details


class Answer:
    def __init__(self, path: str, data: bytes) -> None:
        self.path = os.path.abspath(path)
        self.folder = os.path.join(os.path.dirname(self.path), "")
        self.is_notebook = path.lower().endswith(".ipynb")
        self.source: str | bytes = data
        self.places: list[tuple[int, int]] = []  # in a notebook: each line's cell, and line there
        self.code: dict[str, list[CodeType]] = {}  # for each way, and in it each cell
        self.imports: list[str] = []

    def load(self) -> list[str]:
        """Lists its ways and its traits, or raises Unfit."""
        try:
            notes = self.join_cells() if self.is_notebook else []
            tree = self.parse()
            self.code["input"] = self.compile(self.parse())
        except SyntaxError as error:
            raise self.unfit_by(error, self.place(error.lineno)) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise Unfit("lacked", f"Python cannot read it: {error}. Save it as UTF-8.") from None
        if nq_traits.does_nothing(tree):
            doubt = next((note[len("doubt "):] for note in notes if note.startswith("doubt")), "")
            raise Unfit("lacked" if doubt else "raised",
                        doubt or "The file is empty, or has no code that does anything.")
        self.imports = nq_traits.imports_of(tree)
        if variant.shape == "size":
            return notes
        return [*self.find_ways(tree), *nq_traits.list_traits(tree), *notes]

    def unfit_by(self, error: SyntaxError, place: str) -> Unfit:
        line = (error.text or "").rstrip("\n")
        pointer = f"{line}\n{'^':>{error.offset or 1}}" if line else ""
        fault = f"{place}{': ' if place else ''}{type(error).__name__}: {error.msg}"
        if re.search("unicode error|encoding|null bytes|Non-UTF|decode", error.msg):
            return Unfit("lacked", f"Python cannot read it: {fault}. Save it as UTF-8.", place)
        may_be_newer = sys.version_info < (3, 12) and re.search(
            r"""\bf["']|f-string""", line + error.msg)
        if may_be_newer or re.match(FOREIGN_LINE, line, re.VERBOSE):
            version = ".".join(map(str, sys.version_info[:2]))
            return Unfit("lacked", f"It may be written for another Python than {version}: {fault}. "
                         "Try it in the student's.", place, pointer)
        return Unfit("raised", f"The program does not compile: {fault}", place, pointer)

    def join_cells(self) -> list[str]:
        import nq_notebook  # here, since loading it takes as long as running a hundred cases
        try:
            cells = nq_notebook.read_notebook(bytes(self.source))  # type: ignore[arg-type]
        except nq_notebook.Unreadable as reason:
            raise Unfit("lacked", str(reason)) from None
        whole = [cell for cell in cells if not cell.error and not cell.is_foreign]
        self.source = "\n".join(line for cell in whole for line in cell.lines)
        self.places = [(cell.number, at + 1) for cell in whole for at in range(len(cell.lines))]
        notes = ["may-answer-twice"] * (sum(cell.has_answer() for cell in whole) > 1)
        notes += [f"doubt Code cell {cell.number} uses a name that only a later cell sets. Run the "
                  "cells in Jupyter, in the student's order."
                  for cell in whole if nq_notebook.comes_too_early(cell, whole)]
        for cell in (cell for cell in cells if cell not in whole):
            if cell.error and len(whole) == len(cells) - 1 and not any(
                    other.has_answer() or nq_functions.Functions(other.tree).found
                    for other in whole):
                raise self.unfit_by(cell.error, f"line {cell.error.lineno} of code cell "
                                    f"{cell.number}")
            notes.append(f"doubt Code cell {cell.number} is no Python that can be run here, and "
                         "the others are not flawless without it. Run it in Jupyter.")
        return notes

    def parse(self) -> ast.Module:
        return ast.parse(self.source, self.path)

    def compile(self, tree: ast.Module) -> list[CodeType]:
        if not self.is_notebook:
            return [compile(tree, self.path, "exec", dont_inherit=True)]
        cells = [list(body) for _, body in groupby(
            tree.body, lambda statement: self.places[statement.lineno - 1][0])]
        for last in (cell[-1] for cell in cells):
            # A cell shows the value that it ends with.
            if isinstance(last, ast.Expr):
                last.value = ast.Call(ast.Name("__show__", ast.Load()), [last.value], [])
        return [compile(ast.fix_missing_locations(ast.Module(cell, [])), self.path, "exec",
                        dont_inherit=True) for cell in cells]

    def add_way(self, way: str, tree: ast.Module) -> list[str]:
        nq_functions.drop_own_tests(tree)
        self.code[way] = self.compile(tree)
        return [way, "leaves-other-board"] if nq_traits.holds_board(tree) else [way]

    def find_ways(self, original: ast.Module) -> list[str]:
        ways = []
        for name in nq_boards.Variables(original).names()[:MOST_OF_A_KIND]:
            tree = self.parse()
            nq_boards.Variables(tree).replace(name)
            ways += self.add_way(f"variable {name}", tree)
        tree = self.parse()
        if nq_boards.replace_literals(tree):
            ways += self.add_way("literals", tree)
        functions = nq_functions.Functions(original)
        calls = [f"function {call}" for call in functions.calls()[:MOST_OF_A_KIND]]
        answers = functions.script_answers()
        holds_board = nq_traits.holds_board(original)
        traits = {"script answers": answers,
                  "doubt Its function's name suggests that True stands for a wrong board. See what "
                  "it means.": not answers and nq_functions.mentions(
                      "".join(calls[:1]), "has_conflict", "has_attack", "invalid", "attacking"),
                  "script tests": not answers and functions.script_tests(),
                  "tries-own-board": not functions.script_asserts() and any(
                      map(nq_boards.is_written_board, functions.script)),
                  "may-hold-board": holds_board or bool(ways) or (not answers and any(
                      isinstance(node, nq_boards.DEFINITIONS) for node in original.body))}
        # With nothing else to go by, a helper module may be what reads.
        if nq_boards.reads_input(original) or (
                not ways and not calls and nq_traits.imports_other_code(original)):
            words = nq_traits.words_in(original)
            styles = ["spaced", "packed"] if "split" in words else ["packed", "spaced"]
            is_parsed = words & {"eval", "exec", "literal_eval", "load", "loads"}
            literals = ["python", "json"] if "exec" in words else ["json", "python"]
            ways += [f"input {style}"
                     for style in (literals + styles if is_parsed else styles + literals)]
        if not ways and (answers or not calls):
            ways = ["none"]
        return [*ways, *calls, *(name for name, holds in traits.items() if holds)]

    def place(self, line: int | None, path: str = "") -> str:
        if not line:
            return ""
        if path not in ("", self.path):
            return f"line {line} of {path[len(self.folder):]}"
        if not self.places:
            return f"line {line}"
        cell, line = self.places[min(line, len(self.places)) - 1]
        return f"line {line} of code cell {cell}"

    def owns(self, path: str) -> bool:
        return path.startswith(self.folder)

    def place_among(self, frames: list[tuple[FrameType, int]]) -> str:
        """The innermost that is in the student's own files."""
        return next((self.place(line, frame.f_code.co_filename) for frame, line in reversed(frames)
                     if self.owns(frame.f_code.co_filename)), "")

    def place_in_stack(self, frame: FrameType | None) -> str:
        frames: list[tuple[FrameType, int]] = []
        while frame is not None:
            frames.insert(0, (frame, frame.f_lineno))
            frame = frame.f_back
        return self.place_among(frames)

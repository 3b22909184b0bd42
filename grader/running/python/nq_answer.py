"""A student's Python file or notebook: its code, and the ways in which it may take a board."""
from __future__ import annotations

import __future__
import ast
import os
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
    """It cannot be run. The cause is a key of feedback/wording.c."""

    def __init__(self, cause: str, detail: str = "", place: str = "", details: str = "") -> None:
        self.message, self.place, self.details = f"{cause} {detail}", place, details


class Answer:
    def __init__(self, path: str, data: bytes, is_strict: bool = False) -> None:
        self.is_strict = is_strict  # every cell is run and every error counts, unlike in grading
        self.path = os.path.abspath(path)
        self.folder = os.path.join(os.path.dirname(self.path), "")
        self.is_notebook = path.lower().endswith(".ipynb")
        self.source: str | bytes = data
        self.places: list[tuple[int, int]] = []  # in a notebook: each line's cell, and line there
        self.code: dict[str, list[CodeType]] = {}  # for each way, and in it each cell
        self.trees: dict[str, ast.Module] = {}  # for each way
        self.imports: list[str] = []
        self.aside: set[int] = set()  # the lines that only show or test a board
        self.vital: set[int] = set()  # in a notebook: those whose work a later cell needs

    def load(self) -> list[str]:
        """Lists its ways and its traits, or raises Unfit."""
        try:
            notes = self.join_cells() if self.is_notebook else []
            tree = self.parse()
            self.add_way("input", self.parse())
        except SyntaxError as error:
            raise self.unfit_by(error, self.place(error.lineno)) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise Unfit("unreadable", str(error)) from None
        if nq_traits.does_nothing(tree):
            doubts = [note.split(" ", 2)[1:] for note in notes if note.startswith("doubt")]
            raise Unfit(*doubts[0]) if doubts else Unfit("empty")
        self.imports = nq_traits.imports_of(tree)
        if variant.shape == "size":
            return notes
        self.aside = nq_traits.lines_aside(tree)
        return [*self.find_ways(tree), *nq_traits.list_traits(tree), *notes, "can-be-edited"]

    def unfit_by(self, error: SyntaxError, place: str) -> Unfit:
        import re  # here, as below, so that only the answers that need it wait for it
        line = (error.text or "").rstrip("\n")
        pointer = f"{line}\n{'^':>{error.offset or 1}}" if line else ""
        fault = f"{place}{': ' if place else ''}{type(error).__name__}: {error.msg}"
        if re.search("unicode error|encoding|null bytes|Non-UTF|decode", error.msg):
            return Unfit("unreadable", fault, place)
        may_be_newer = sys.version_info < (3, 12) and re.search(
            r"""\bf["']|f-string""", line + error.msg)
        is_foreign = may_be_newer or re.match(FOREIGN_LINE, line, re.VERBOSE)
        return Unfit("other-python" if is_foreign else "syntax", fault, place, pointer)

    def join_cells(self) -> list[str]:
        import nq_notebook
        try:
            cells = nq_notebook.read_notebook(bytes(self.source))  # type: ignore[arg-type]
        except nq_notebook.Unreadable as reason:
            raise Unfit("not-run", str(reason)) from None
        if not self.is_strict:
            cells = nq_notebook.cells_of_our_question(cells)
        whole = [cell for cell in cells if not cell.error and not cell.is_foreign]
        self.source = "\n".join(line for cell in whole for line in cell.lines)
        self.places = [(cell.number, at + 1) for cell in whole for at in range(len(cell.lines))]
        notes = ["may-answer-twice"] * (sum(cell.has_answer() for cell in whole) > 1)
        notes += [f"doubt cell-order {cell.number}" for cell in nq_notebook.early_cells(whole)]
        vital = nq_notebook.vital_places(whole)
        self.vital = {line for line, place in enumerate(self.places, 1) if place in vital}
        unset = {name for cell in whole for name in cell.needs}.difference(
            *(cell.sets | cell.changes for cell in whole))
        for cell in (cell for cell in cells if cell.error or cell.is_foreign):
            if cell.error is None:
                notes.append(f"doubt broken-cell code cell {cell.number} is not Python.")
                continue
            place = f"line {cell.error.lineno} of code cell {cell.number}"
            unfit = self.unfit_by(cell.error, place)
            if self.is_strict or cell.changes & unset or not any(
                    other.has_answer() or nq_functions.Functions(other.tree).found
                    for other in whole):
                raise unfit
            fault = unfit.message.partition(" ")[2]
            if nq_notebook.is_missed(cell, cells):
                raise Unfit("broken-cell", fault, unfit.place, unfit.details)
            notes.append(f"doubt broken-cell {fault}")
        return notes

    def parse(self) -> ast.Module:
        return ast.parse(self.source, self.path)

    def compile(self, tree: ast.Module) -> list[CodeType]:
        if not self.is_notebook:
            return [compile(tree, self.path, "exec", dont_inherit=True)]
        codes = []
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        for _, body in groupby(tree.body, lambda statement: self.places[statement.lineno - 1][0]):
            *cell, last = body
            if isinstance(last, ast.Expr):  # a cell shows the value that it ends with
                shown = ast.Call(ast.Name("__show__", ast.Load()), [last.value], [])
                last = ast.fix_missing_locations(ast.copy_location(ast.Expr(shown), last))
            codes.append(compile(ast.Module([*cell, last], []), self.path, "exec", flags, True))
            flags |= codes[-1].co_flags & __future__.annotations.compiler_flag
        return codes

    def add_way(self, way: str, tree: ast.Module) -> list[str]:
        self.trees[way], self.code[way] = tree, self.compile(tree)
        return [way, "leaves-other-board"] if nq_traits.holds_board(tree) else [way]

    def without_own_tests(self) -> ast.Module:
        nq_functions.drop_own_tests(tree := self.parse())
        return tree

    def find_ways(self, original: ast.Module) -> list[str]:
        ways = []
        for name in nq_boards.Variables(original).names()[:MOST_OF_A_KIND]:
            nq_boards.Variables(tree := self.without_own_tests()).replace(name)
            ways += self.add_way(f"variable {name}", tree)
        others = list(map(ast.dump, self.trees.values()))
        boards = nq_boards.replace_literals(tree := self.without_own_tests())
        if boards > 1:
            ways[:0] = [*self.add_way("literals", tree), f"boards {boards}"]
        elif ast.dump(tree) not in others and nq_boards.GIVEN in nq_boards.names_in(tree):
            ways += self.add_way("literals", tree)
        functions = nq_functions.Functions(original)
        calls = [f"function {call}" for call in functions.calls()[:MOST_OF_A_KIND]]
        answers = functions.script_answers()
        holds_board = nq_traits.holds_board(original)
        traits = {"script answers": answers,
                  "doubt inverted": not answers and nq_functions.mentions(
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

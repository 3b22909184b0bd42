"""What a check gives: a result, or an error."""
from __future__ import annotations

import json
import textwrap
from functools import cached_property
from typing import Any, TypedDict

from . import _native


class BoardError(ValueError):
    """Ill-formed or ambiguous input.

    `line` and `column` count from 1. For text they are its own. For a Python value, `path` holds
    the indexes of the item at fault, and they are its first two, plus 1. `argument` is "board",
    "given" or "blocked".
    """

    def __init__(
        self, message: str, line: int, column: int, path: tuple[object, ...] | None = None,
        argument: str = "board",
    ) -> None:
        super().__init__(message, line, column, path, argument)
        self.message = message
        self.line = line
        self.column = column
        self.path = path
        self.argument = argument

    def __str__(self) -> str:
        if self.path is None:
            whose = "" if self.argument == "board" else f"{self.argument}: "
            return f"{whose}line {self.line}, column {self.column}: {self.message}"
        indexes = "".join(f"[{index!r}]" for index in self.path)
        return f"{self.argument}{indexes}: {self.message}"


class Reason(TypedDict):
    """Why a board is wrong. Squares are [row, column], 0-based from the top left."""

    kind: str
    squares: list[list[int]]


def _field(name: str, doc: str | None = None) -> Any:
    return property(lambda result: result._report[name], doc=doc)


class Result(_native.Verdict):
    """One board's verdict: true only if it is correct. Its fields are the JSON report's."""

    board: int = _field("board", "Its ordinal in the input, from 1.")
    line: int = _field("line")
    format: str = _field("format")
    n: int = _field("n")
    queens: int = _field("queens")
    conflicts: int | None = _field(
        "conflicts", "Pairs of queens on a shared line; None for size, off-board and duplicate.")
    reason: Reason | None = _field("reason")
    proved: bool = _field(
        "proved", "Whether it is text in the exercise's form, whose reading is proved.")

    def __reduce__(self) -> tuple[object, ...]:
        return Result, (), self.__getstate__()

    def as_dict(self) -> dict[str, Any]:
        """The JSON report, without its `file`."""
        report: dict[str, Any] = json.loads(self._render("json"))
        del report["file"]
        return report

    @cached_property
    def _report(self) -> dict[str, Any]:
        return self.as_dict()

    @property
    def valid(self) -> bool:
        return bool(self)

    @property
    def explanation(self) -> str:
        """The reason in words, and a drawing."""
        return textwrap.dedent(self._render("text")).rstrip()

    def _repr_svg_(self) -> str:
        return self._render("svg")

    def __repr__(self) -> str:
        return "YES" if self else "NO"

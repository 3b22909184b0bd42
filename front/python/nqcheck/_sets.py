"""audit() and generate(): whole sets of solutions."""
from __future__ import annotations

import json
import operator
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from . import _native
from ._checking import new_job, number
from ._result import BoardError
from ._text import Text, is_text, read_function, read_lines
from ._values import with_keywords

LARGEST_BATCH = 1024


@dataclass(frozen=True)
class Audit:
    """True only if the boards are all the solutions, once each. It has the JSON's fields."""

    n: int
    boards: int
    invalid: int
    duplicates: int
    distinct: int
    expected: int | None
    missing: int | None
    complete: bool | None

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __bool__(self) -> bool:
        return self.complete is True


def audit(
    boards: Text | Iterable[Iterable[Any]], *, size: int | None = None, base: int | None = None,
    fundamental: bool = False,
) -> Audit:
    """Are these all the solutions, once each? Takes text, an open file, or boards as for check().

    With `fundamental`, it expects one board for each symmetry class.
    """
    if is_text(boards):
        job, source = new_job(0, size, base), read_function(boards)
    elif isinstance(boards, Mapping):
        raise TypeError("expected text or boards, not a mapping")
    else:
        job = new_job(0, size, 0, format="columns")
        source = read_lines(lines_of(iter(boards), size, base))
    try:
        return Audit(**json.loads(_native.audit(job, source, bool(fundamental))))
    except _native.Refusal as refusal:
        message, line, column = refusal.args
        if is_text(boards):
            raise BoardError(message, line, column) from None
        raise BoardError(with_keywords(message), line, column, (line - 1,)) from None


def lines_of(boards: Iterator[Any], size: int | None, base: int | None) -> Iterator[str]:
    """The library audits text, so each board is judged here, and then written in one fixed way."""
    index, dialect = -1, None
    for index, board in enumerate(boards):
        try:
            result = _native.check(board, size=size, base=base)
        except BoardError as error:
            raise BoardError(error.message, index + 1, error.line,
                             (index, *(error.path or ()))) from None
        if result:
            dialect = dialect or result._dialect()
            if result._dialect() != dialect:
                raise BoardError("this board is correct only in another base or notation than "
                                 "those before it; give base=, or audit them apart",
                                 index + 1, 1, (index,))
        # Any wrong board of that size counts the same.
        yield f"board = {result._columns() if result else [result.n] * result.n}\n"
    if index < 0 and size is None:
        raise ValueError("there are no boards; give size, to ask whether that is right")
    if index < 0:
        yield "No solution\n"


def generate(n: int, *, seed: int | None = None, all: bool = False) -> Iterator[list[int]]:
    """Yields a solution as its 0-based columns, or none for N = 2 and 3.

    With `seed` it is a random one, the same for the same seed. With `all`, it yields every one, in
    lexicographic order, for N up to 32.
    """
    if all and seed is not None:
        raise ValueError("seed and all exclude each other")
    if seed is not None and not 0 <= operator.index(seed) < 2**64:
        raise ValueError(f"seed cannot be {seed}")
    method = (_native.NQ_GENERATE_ALL if all else
              _native.NQ_GENERATE_ONE if seed is None else _native.NQ_GENERATE_RANDOM)
    first = _native.generate(number(operator.index(n)), method, operator.index(seed or 0))
    return solutions_from(first) if all else iter(first)


def solutions_from(batch: list[list[int]]) -> Iterator[list[int]]:
    """Batches start small, since at N = 32 each solution takes long to find."""
    while batch:
        last, count = bytes(batch[-1]), min(2 * len(batch), LARGEST_BATCH)
        yield from batch
        batch = _native.solutions_after(last, count)

from collections.abc import Callable, Iterable
from typing import Any, Literal, NewType

from ._result import Result

_Job = NewType("_Job", object)
_Read = Callable[[int], bytes]

VERSION: str
ROW_KEYS: str
COLUMN_KEYS: str
NQ_STRICT: int
NQ_PARTIAL: int
NQ_LAST: int
NQ_GENERATE_ONE: int
NQ_GENERATE_RANDOM: int
NQ_GENERATE_ALL: int


class Refusal(Exception):
    """Its args are the message, the line and the column. In a list, those are indexes from 1."""


class Verdict:
    def __bool__(self) -> bool: ...
    def __getstate__(self) -> object: ...
    def __setstate__(self, state: object, /) -> None: ...
    def _render(self, form: Literal["svg", "json", "text"], /) -> str: ...
    def _columns(self) -> list[int]: ...
    def _dialect(self) -> tuple[int, int, int]: ...


def check(
    board: Iterable[Any], *, size: int | None = None, base: int | None = None,
    partial: bool = False, given: Iterable[Any] | None = None, blocked: Iterable[Any] | None = None,
    given_base: int | None = None, format: str | None = None, queen: str | None = None,
    empty: str | None = None, last: bool = False,
) -> Result: ...
def configure(result: type[Verdict], check: Callable[..., Result], /) -> None: ...


def new_job(
    flags: int, size: int, base: int, given_base: int, format: str | None, queen: str | None,
    empty: str | None, /
) -> _Job: ...
def add_clues(job: _Job, is_blocked: bool, form: str, source: list[Any] | _Read, /) -> None: ...
def judge(job: _Job, form: str, items: list[Any], /) -> Result: ...
def next_result(job: _Job, read: _Read, /) -> Result | None: ...
def audit(job: _Job, read: _Read, fundamental: bool, /) -> str: ...
def generate(n: int, method: int, seed: int, /) -> list[list[int]]: ...
def solutions_after(last: bytes, count: int, /) -> list[list[int]]: ...

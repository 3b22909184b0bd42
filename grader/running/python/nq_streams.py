"""Fresh standard streams for each run, on the real descriptors 0, 1 and 2."""
from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Input(io.FileIO):
    ends = 0  # how often it was read at its end

    def readinto(self, buffer: Any) -> int:
        count = super().readinto(buffer) or 0
        self.ends += count == 0
        return count

    def readall(self) -> bytes:
        self.ends += 1
        return super().readall()


class Output(io.FileIO):
    has_written = False

    def write(self, data: Any) -> int:
        self.has_written = True
        return super().write(data) or 0


class Streams:
    """The output goes to that descriptor. The input is kept in a file of that name."""

    def __init__(self, output: int, input_path: str) -> None:
        self.target = output
        self.nowhere = os.open(os.devnull, os.O_RDWR)
        self.file = open(input_path, "w+b", buffering=0)

    def begin(self, text: str, keeps_errors: bool) -> None:
        self.file.seek(0)
        self.file.write(text.encode())
        self.file.truncate()
        self.file.seek(0)
        os.dup2(self.file.fileno(), 0)
        os.dup2(self.target, 1)
        os.dup2(self.target if keeps_errors else self.nowhere, 2)
        self.input, self.output = Input(0, closefd=False), Output(1, "w", closefd=False)
        self.reader = io.TextIOWrapper(io.BufferedReader(self.input), "utf-8")
        self.writers = [
            io.TextIOWrapper(io.BufferedWriter(raw), "utf-8", "backslashreplace", "\n",
                             line_buffering=keeps_errors)
            for raw in (self.output, io.FileIO(2, "w", closefd=False))]
        for name, stream in zip(("stdin", "stdout", "stderr"), (self.reader, *self.writers)):
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)

    def flush(self) -> None:
        for stream in (sys.stdout, *self.writers):
            with suppress(Exception):  # it may be closed, detached, or the student's own
                stream.flush()

    @contextmanager
    def silenced(self) -> Iterator[None]:
        self.flush()
        before, has_written = os.dup(1), self.output.has_written
        os.dup2(self.nowhere, 1)
        try:
            yield
        finally:
            self.flush()
            os.dup2(before, 1)
            os.close(before)
            self.output.has_written = has_written

    def input_use(self) -> str:
        if self.input.ends > 0:
            return "to-end"
        with suppress(Exception):
            return "" if self.reader.read().strip() else "exact"
        return ""

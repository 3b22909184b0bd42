"""The harness and the course's files, as the page uses them."""
from __future__ import annotations

import ast
import io
import json
import os
import shutil
import signal
import sys
import zipfile
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from types import FrameType
from typing import Any

import nq_edits  # noqa: F401 (so that the snapshot has it)
import nq_notebook  # noqa: F401
from nq_answer import Answer
from nq_boards import is_written_board
from nq_download import LITTER, TABLE, Download, Refusal, Student
from nq_gradebook import Gradebook
from nq_harness import Harness, prove_harness
from nq_record import Entry, Given, Record, Row
from nq_streams import Streams
from nq_variant import variant

WORK = "/work"
OFTEN_IMPORTED = "copy dataclasses fileinput itertools json math pprint string typing".split()
MOST_FILES, LARGEST_KEPT = 256, 16 << 20

harness: Harness


def prepare() -> None:
    """Once, before the snapshot that each student's Python starts from."""
    kept = [os.dup(descriptor) for descriptor in range(3)], (sys.stdin, sys.stdout, sys.stderr)
    prove_harness("/tmp")
    for descriptor, copy in enumerate(kept[0]):
        os.dup2(copy, descriptor)
    sys.stdin, sys.stdout, sys.stderr = kept[1]
    for name in OFTEN_IMPORTED:
        __import__(name)
    sys.dont_write_bytecode = True


def load(path: str, fields: str, is_strict: int) -> None:
    """The worker raises SIGINT once a case is out of time or of room. That ends this Python."""
    def end(_: int, frame: FrameType | None, leave: Callable[[int], None] = os._exit) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        reply(harness.give_up(frame))
        leave(0)

    global harness
    variant.state(fields)
    answer = Answer(path, Path(path).read_bytes(), bool(is_strict))
    harness = Harness(answer, Streams(os.dup(1), "/tmp/board.in"))
    sys.path.insert(0, answer.folder)
    for own in Path(path).parent.glob("*.py"):
        if own.stem in OFTEN_IMPORTED and own != Path(path):
            del sys.modules[own.stem]
    signal.signal(signal.SIGINT, end)
    loaded = harness.load()
    has_board = is_strict and answer.trees and any(
        map(is_written_board, ast.walk(answer.trees["input"])))
    reply(b"has-board\n" + loaded if has_board else loaded)


def reply(text: bytes) -> None:
    os.write(harness.streams.target, text)


def run(way: str, text: str, keeps_errors: int) -> None:
    reply(harness.run(way, text, bool(keeps_errors)))
    for left in map(Path, os.listdir()):
        shutil.rmtree(left) if left.is_dir() else left.unlink()


def with_files(student: Student) -> dict[str, object]:
    own = Path(student.path)
    paths = sorted(student.files(), key=lambda path: path.suffix not in (".py", ".ipynb"))
    files = [{"path": str(path.relative_to(own if own.is_dir() else own.parent)),
              "bytes": path.read_bytes()} for path in sorted(paths[:MOST_FILES])
             if path.stat().st_size <= LARGEST_KEPT]
    return {"identity": asdict(student), "hasFolder": own.is_dir(), "files": files}


def open_class(source: str, litter: str, gradebook: memoryview | None, platform: str
               ) -> dict[str, object]:
    """A table that lies beside a platform's download is its gradebook."""
    LITTER[:] = litter.split()
    os.mkdir(WORK)
    expected = Gradebook(bytes(gradebook)).platform if gradebook else platform
    students = Download(Path(WORK), [], expected).students_of(Path(source))
    if not students:
        raise Refusal("the download holds no answers")
    taken = {student.path for student in students}
    tables = [{"path": path.name, "bytes": path.read_bytes()} for path in Path(source).glob("[!.]*")
              if TABLE.fullmatch(path.name) and str(path) not in taken]
    return {"students": list(map(with_files, students)), "tables": tables}


def record_of(students: str, rows: str = "{}") -> Record:
    """The page keeps the entries with their files, and the rows as of its last download."""
    given = json.loads(students)
    record = Record({"students": [student["entry"] for student in given], "rows": json.loads(rows)})
    record.fresh = set(record.entries)
    record.present -= {each["entry"]["student"]["name"] for each in given if each["isEarlier"]}
    return record


def fill_gradebook(students: str, data: memoryview, column: str, uploads: dict[str, str]
                   ) -> dict[str, object]:
    book = Gradebook(bytes(data))
    try:
        book.match([entry.student for entry in record_of(students).entries.values()], column)
    except Refusal as refusal:
        return {"choices": book.choices, "problems": [refusal.args[0]], "notes": []}
    column = book.head[book.points]
    record = record_of(students, uploads.get(column, "{}"))
    upload = record.upload(book, b"")
    for name in record.entries.keys() - record.given.keys():
        record.settle(Row(), record.entries[name], None)  # who has no row still gets feedback
    return {"choices": book.choices, "problems": record.problems,
            "notes": [book.describe(), *record.notes], "upload": {
                "column": column, "data": upload, "rows": json.dumps(record.rows, default=vars),
                "most": book.most, "feedback": feedback_of(record),
                "students": [{"name": record.names.get(name), "given": given_in(record, entry),
                              "isSettled": name in record.settled}
                             for name, entry in record.entries.items()]}}


def given_in(record: Record, entry: Entry) -> float | None:
    """The teacher's mark from the gradebook, where none is typed."""
    return record.given.get(entry.student.name, Given()).mark if entry.typed is None else None


def feedback_of(record: Record) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, entry in record.entries.items():
            if text := record.feedback_for(entry):
                archive.writestr(f"{name}.txt", text)
    return packed.getvalue()


def fill_sheet(students: str) -> dict[str, object]:
    record = record_of(students)
    return {"data": record.sheet(b""), "feedback": feedback_of(record)}


def errand(name: str, values: list[Any]) -> dict[str, object]:
    try:
        result: dict[str, object] = globals()[name](*values)
        return result
    except Refusal as refusal:
        return {"refusal": refusal.args[0]}

"""The harness and the course's files, as the page uses them."""
from __future__ import annotations

import io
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
from nq_course import fill_in, find_students
from nq_download import LITTER, Refusal, Student, is_litter
from nq_harness import Harness, prove_harness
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


def load(path: str, fields: str) -> None:
    """The worker raises SIGINT once a case is out of time or of room. That ends this Python."""
    def end(_: int, frame: FrameType | None, leave: Callable[[int], None] = os._exit) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        reply(harness.give_up(frame))
        leave(0)

    global harness
    variant.state(fields)
    harness = Harness(Answer(path, Path(path).read_bytes()), Streams(os.dup(1), "/tmp/board.in"))
    sys.path.insert(0, harness.answer.folder)
    for own in Path(path).parent.glob("*.py"):
        if own.stem in OFTEN_IMPORTED and own != Path(path):
            del sys.modules[own.stem]
    signal.signal(signal.SIGINT, end)
    reply(harness.load())


def reply(text: bytes) -> None:
    os.write(harness.streams.target, text)


def run(way: str, text: str, keeps_errors: int) -> None:
    reply(harness.run(way, text, bool(keeps_errors)))
    for left in map(Path, os.listdir()):
        shutil.rmtree(left) if left.is_dir() else left.unlink()


def with_files(student: Student) -> dict[str, object]:
    own = Path(student.path)
    paths = sorted((path for path in (own, *own.rglob("*")) if path.is_file()
                    and not is_litter(path.relative_to(own).parts)),
                   key=lambda path: path.suffix not in (".py", ".ipynb"))
    files = [{"path": str(path.relative_to(own if own.is_dir() else own.parent)),
              "bytes": path.read_bytes()} for path in sorted(paths[:MOST_FILES])
             if path.stat().st_size <= LARGEST_KEPT]
    return {"identity": asdict(student), "hasFolder": own.is_dir(), "files": files}


def open_class(source: str, litter: str) -> dict[str, object]:
    LITTER[:] = litter.split()
    os.mkdir(WORK)
    students, notes = find_students(Path(WORK), Path(source), [], False)
    return {"students": list(map(with_files, students)), "notes": notes}


def fill_gradebook(data: memoryview, identities: list[dict[str, str]], column: str, marks: str
                   ) -> dict[str, object]:
    students = [Student(**identity) for identity in identities]
    return asdict(fill_in(bytes(data), students, column, marks))


def zip_texts(texts: list[list[str]]) -> dict[str, object]:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in texts:
            archive.writestr(name, text)
    return {"data": packed.getvalue()}


def errand(name: str, values: list[Any]) -> dict[str, object]:
    try:
        result: dict[str, object] = globals()[name](*values)
        return result
    except Refusal as refusal:
        return {"refusal": str(refusal)}

"""usage: nq_course.py SCRATCH GRADEBOOK COLUMN open SOURCE LITTER [IGNORED]...
       nq_course.py SCRATCH GRADEBOOK COLUMN fill MARKS

Takes a class from its download to its gradebook, for the command and for the page. GRADEBOOK and
COLUMN may be empty. MARKS is a file with a line for each student: the mark or nothing, a tab, and
the summary. Both leave the gradebook, as they would save it, in SCRATCH/gradebook.

Each record that is printed has four fields, which end in a NUL: `student` with a name, a path and
why there is nothing to run; or `note`, `problem` or `refusal` with a sentence.
"""
from __future__ import annotations

import json
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

from nq_download import LITTER, Download, Refusal, Student
from nq_gradebook import Gradebook

Record = tuple[str, str, str, str]


@dataclass
class Filled:
    data: bytes
    description: str
    notes: list[str]
    problems: list[str]  # that a person must settle


def find_students(scratch: Path, source: Path, ignored: list[Path], has_gradebook: bool
                  ) -> tuple[list[Student], list[str]]:
    download = Download(scratch)
    if not (students := download.students_of(source, ignored, has_gradebook)):
        raise Refusal(f"{source.name} holds no answers")
    return students, download.notes


def fill_in(gradebook: bytes, students: list[Student], column: str, marks: str) -> Filled:
    book = Gradebook(gradebook, students, column)
    description = book.describe()
    lines = [line.split("\t", 1) for line in marks.split("\n") if line]
    problems, absent = book.fill([(float(mark) if mark else None, text) for mark, text in lines])
    notes = [f"Absent, and left as they were: {'; '.join(absent)}"] if absent else []
    return Filled(book.table.encode(), description, notes, problems)


def sentences(kind: str, texts: list[str]) -> list[Record]:
    return [(kind, text, "", "") for text in texts]


def open_class(scratch: Path, gradebook: str, column: str, source: str, litter: str,
               *ignored: str) -> list[Record]:
    LITTER[:] = litter.split()
    students, notes = find_students(
        scratch, Path(source), [Path(path) for path in (gradebook, *ignored) if path],
        bool(gradebook))
    if gradebook:
        unfilled = fill_in(Path(gradebook).read_bytes(), students, column, "")
        (scratch / "gradebook").write_bytes(unfilled.data)
        notes.append(unfilled.description)
    (scratch / "students.json").write_text(json.dumps(list(map(asdict, students))))
    return [*sentences("note", notes),
            *(("student", student.name, student.path, student.obstacle) for student in students)]


def fill_gradebook(scratch: Path, gradebook: str, column: str, marks: str) -> list[Record]:
    students = [Student(**known) for known in json.loads((scratch / "students.json").read_text())]
    filled = fill_in(Path(gradebook).read_bytes(), students, column, Path(marks).read_text("utf-8"))
    (scratch / "gradebook").write_bytes(filled.data)
    return [*sentences("note", filled.notes), *sentences("problem", filled.problems)]


def run(scratch: str, gradebook: str, column: str, action: str, *rest: str) -> list[Record]:
    try:
        if action == "open":
            return open_class(Path(scratch), gradebook, column, *rest)
        return fill_gradebook(Path(scratch), gradebook, column, *rest)
    except (Refusal, OSError) as refusal:
        return sentences("refusal", [str(refusal)])


if __name__ == "__main__":
    for record in run(*sys.argv[1:]):
        sys.stdout.buffer.write(
            "".join(f"{field}\0" for field in record).encode(errors="surrogateescape"))

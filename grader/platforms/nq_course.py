"""usage: nq_course.py open|close SCRATCH LITTER OPTIONS SOURCE CSV FEEDBACK BOOK COLUMN [WITH]...

Takes a class from its download to its files, for the command. `open` says whom to mark. The command
leaves the Nth's result in SCRATCH/N.json and N.txt, and `close` then makes the files. OPTIONS are
those that marks depend on. The paths after SOURCE may be empty.

Each message that is printed has four fields, which end in a NUL. The first is one of:
  student  with a name, a path, and why there is nothing to run
  save     with the file to write, and one that holds its bytes; nothing follows if that fails
  offer    the same, but the rest goes on
  json     with a result that still stands
  look     with a sentence; and so are `note`, `problem` and `refusal`
  status   with the exit status
"""
from __future__ import annotations

import hashlib
import json
import os
import sys
from dataclasses import replace
from pathlib import Path

from nq_download import LITTER, Download, Refusal, Student
from nq_gradebook import Gradebook
from nq_record import Entry, Record

# The teacher may have mended these since, with no change to the options.
PASSING_CAUSES = ("machine", "lack", "other-compiler", "other-python")
MESSAGES: list[str] = []  # held back, so that no sheet is saved if its record cannot be made


def say(*fields: str) -> None:
    MESSAGES.extend(f"{field}\0" for field in (*fields, "", "")[:4])


def bytes_of(path: str) -> bytes:
    """Nothing of a device, which may be a pipe that would wait."""
    is_file = path and Path(path).is_file() and not path.startswith("/dev/")
    return Path(path).read_bytes() if is_file else b""


class Course:
    def __init__(self, scratch: str, litter: str, options: str, source: str, csv: str,
                 feedback: str, gradebook: str, column: str, *course_files: str) -> None:
        LITTER[:] = litter.split()
        self.scratch, self.source = Path(scratch), Path(source)
        self.csv, self.feedback, self.column = csv, feedback, column
        self.book = Gradebook(Path(gradebook).read_bytes()) if gradebook else None
        self.options = " ".join([options, *(Student("", os.path.realpath(path)).fingerprint()
                                            for path in course_files)])
        is_device = csv.startswith("/dev/") or Path(csv).exists() and not Path(csv).is_file()
        beside = csv if csv and not is_device else feedback and str(Path(feedback).resolve())
        self.record_path = beside and f"{beside}.record.json"
        self.ignored = [Path(path) for path in (csv, feedback, gradebook, self.record_path,
                                                *course_files) if path]
        try:
            self.record = Record(json.loads(bytes_of(self.record_path) or "{}"))
        except (ValueError, TypeError, LookupError, AttributeError):
            raise Refusal(f"{self.record_path} is damaged. Without it, all marks that are there "
                          "count as yours") from None

    def table(self, students: list[Student]) -> bytes:
        """The sheet, or with a gradebook the upload."""
        record = self.record
        record.present = {student.name for student in students}
        if self.book:
            self.book.match(students, self.column)
        earlier = [entry.student for entry in record.entries.values() if entry.work]
        try:
            if self.book and earlier and record.column and not any(
                    map(self.book.readings_of, earlier)):
                raise Refusal("it holds another assignment's marks")
            return (record.upload(self.book, bytes_of(self.csv)) if self.book
                    else record.sheet(bytes_of(self.csv)))
        except Refusal as refusal:
            if not bytes_of(self.csv):
                raise Refusal(f"{self.record_path} does not fit: {refusal}; move it away, or name "
                              "another file for --csv") from None
            raise Refusal(f"{self.csv}: --csv would overwrite this file, but {refusal}; name "
                          "another, or move this one away with its record") from None

    def keep_names(self, students: list[Student]) -> None:
        """One whose name has changed on the platform stays one student, under the first name."""
        def key(student: Student) -> tuple[str, ...]:
            return student.platform, student.assignment, *(one[1] for one in student.readings)

        present = {student.name for student in students}
        names = {key(entry.student): name for name, entry in self.record.entries.items()
                 if entry.student.id and name not in present}
        for student in students:
            if student.name not in self.record.entries:
                student.name = names.pop(key(student), student.name)

    def open(self) -> None:
        entries = self.record.entries
        expected = self.book.platform if self.book else max(
            (entry.student.platform for entry in entries.values()), default="")
        self.source.stat()  # a mistyped name must not become a student of the record
        is_class = self.source.is_dir() or self.source.suffix.lower() == ".zip"
        if is_class:
            students = Download(self.scratch, self.ignored, expected).students_of(self.source)
        else:
            students = [Student(self.source.name, str(self.source))]
        if not students:
            raise Refusal(f"{self.source.name} holds no answers")
        self.keep_names(students)
        self.table(students)  # so that a slip in a name costs no wait
        if self.book and not entries:
            say("note", self.book.describe())
        waiting = []
        for student in students:
            work, entry = student.fingerprint(), entries.get(student.name, Entry(student))
            # A single file may use those beside it, which its fingerprint does not cover.
            if (not is_class or (entry.work, entry.options) != (work, self.options)
                    or entry.result.get("cause") in PASSING_CAUSES):
                waiting.append([student.name, work])
                say("student", student.name, student.path, student.obstacle)
            else:
                say("json", json.dumps({**{key: value for key, value in entry.result.items()
                                           if key != "text"}, "student": student.name}))
        (self.scratch / "opened").write_text(json.dumps([students, waiting], default=vars))

    def save(self, path: str, data: bytes, how: str = "save") -> None:
        copy = self.scratch / f"{hashlib.sha256(ascii(path).encode()).hexdigest()}.out"
        copy.write_bytes(data)
        say(how, path, str(copy))

    def save_feedback(self, entry: Entry) -> None:
        path = str(Path(self.feedback, f"{entry.student.name}.txt"))
        text, there = self.record.feedback_for(entry).encode(errors="replace"), bytes_of(path)
        before, entry.feedback = entry.feedback, hashlib.sha256(text).hexdigest()
        if there != text and (not there or hashlib.sha256(there).hexdigest() == before):
            self.save(path, text, "offer")  # the record must follow, or our marks seem typed
        elif there != text and entry.feedback != before:
            self.record.problems.append(f"{path} is not as we wrote it, so it stays, though there "
                                        "is new feedback; remove it to get that")

    def close(self) -> None:
        record = self.record
        known, waiting = json.loads((self.scratch / "opened").read_text())
        students = {student["name"]: replace(Student(**student), path="") for student in known}
        for index, (name, work) in enumerate(waiting):
            if not (text := self.scratch / f"{index}.txt").exists():
                continue
            result = json.loads(text.with_suffix(".json").read_bytes())
            entry = record.entries.setdefault(name, Entry(students[name]))
            if result["cause"] == "machine" and entry.result.get("mark") is not None:
                record.problems.append(f"{name} could not be marked anew, so the old mark stays")
                continue
            entry.student, entry.work, entry.options = students[name], work, self.options
            entry.result = {**result, "text": text.read_text("utf-8", "replace")}
            record.fresh.add(name)
            record.notes += [f"{name} {entry.student.remark}"] * bool(entry.student.remark)
        table = self.table(list(students.values()))
        if self.csv:
            self.save(self.csv, table)
        for entry in record.entries.values() if self.feedback else ():
            self.save_feedback(entry)
        if self.record_path:
            self.save(self.record_path, record.to_json().encode())
        self.report(len(students) - len(waiting))

    def report(self, unchanged: int) -> None:
        record = self.record
        # A stray file of an earlier download has no row of the upload in which to settle it.
        marks = {name: record.mark_of(entry) for name, entry in record.entries.items()
                 if not self.book or name in record.present or name in record.names}
        looks = sorted(name for name in marks.keys() - record.settled if marks[name] is None)
        if unchanged:
            say("note", f"{unchanged} unchanged, and not marked again")
        for note in record.notes:
            say("note", note)
        for problem in record.problems:
            say("problem", problem)
        if looks:
            say("look", f"{len(looks)} need{'s' * (len(looks) == 1)} a look: {'; '.join(looks)}")
        say("status", "2" if looks or record.problems else str(int({*marks.values()} != {100})))


if __name__ == "__main__":
    try:
        getattr(Course(*sys.argv[2:]), sys.argv[1])()
    except (Refusal, OSError) as error:
        MESSAGES.clear()
        why = (" ".join(error.args) if isinstance(error, Refusal)
               else f"{error.filename}: {error.strerror}" if error.filename else str(error))
        say("refusal", "the class's files are not written: " * (sys.argv[1] == "close") + why)
    sys.stdout.buffer.write("".join(MESSAGES).encode(errors="surrogateescape"))

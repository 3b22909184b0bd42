"""The record of a class: what was marked, what we gave, and what the teacher gave.

The sheet, the upload and the feedback are all made from it. A cell that differs from what we wrote
there is the teacher's. docs/class.md has the format.
"""
from __future__ import annotations

import html
import json
import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from nq_download import Refusal, Student
from nq_gradebook import Gradebook, read_table
from nq_table import harmless, number_in

VERSION = 1
SHEET_HEAD = ["student", "mark", "passed", "cases", "summary"]
BY_THE_TEACHER = "The teacher gave this mark."


@dataclass
class Entry:
    """One student's work, as it was last marked."""
    student: Student
    work: str = ""  # a fingerprint of the files
    options: str = ""
    result: dict[str, Any] = field(default_factory=dict)  # as --json has it, and the `text`
    feedback: str = ""  # a fingerprint of the text that we last had for the file
    typed: float | None = None  # the teacher's mark out of 100, and comment; the page sets them
    comment: str = ""


class Given(NamedTuple):
    """What the teacher gave one student."""
    mark: float | None = None  # out of 100
    shown: str = ""  # as 85/100, or a grade that is no number, such as EX
    comment: str = ""


@dataclass
class Row:
    """A line of the sheet or the gradebook. Each pair is a grade and a comment."""
    written: list[str] = field(default_factory=list)  # the pair in our last output
    known: list[list[str]] = field(default_factory=list)  # that the gradebook has, or may have
    own_comments: list[str] = field(default_factory=list)
    work: str = ""  # that the last output was for
    grade: str | None = None  # the teacher's
    comment: str = ""  # the teacher's
    replaces_ours: bool = False

    def take(self, pair: list[str], known: list[list[str]]) -> None:
        """What is none of the known is the teacher's. To empty one's own grade gives it back."""
        grade, comment = pair
        if not any(same_grade(grade, other) for other, _ in known):
            self.grade = None if self.grade is not None and not grade else grade
        if not any(plain(comment) == plain(other) for _, other in known):
            self.comment = comment
            for own in self.own_comments:
                if plain(own) in plain(self.comment):
                    text = self.comment if own in self.comment else plain(self.comment)
                    self.comment = text.replace(own, "").replace(plain(own), "").strip()
            self.replaces_ours = self.comment == comment != "" and bool(self.own_comments)


def plain(comment: str) -> str:
    return " ".join(html.unescape(comment).split())


def without_accents(name: str) -> str:
    """What is left of a name when a spreadsheet saves it in another encoding: zoë is zo?."""
    return re.sub(r"[^ -~]", "?", unicodedata.normalize("NFC", name))


def same_grade(a: str, b: str) -> bool:
    """A platform or a spreadsheet may write 8.40 as 8,4."""
    return a == b or number_in(a) == number_in(b) is not None


def as_html(text: str) -> str:
    """A gradebook's comment is shown as HTML, and PHP reads \\" as an escape."""
    return html.escape(harmless(text), quote=False).replace("\\", "&#92;")


class Record:
    def __init__(self, saved: dict[str, Any]) -> None:
        if saved.get("version", VERSION) != VERSION:
            raise Refusal("the class's record is a later release's; upgrade nqcheck")
        self.entries: dict[str, Entry] = {
            entry["student"]["name"]: Entry(**entry | {"student": Student(**entry["student"])})
            for entry in saved.get("students", [])}
        self.rows = defaultdict(Row, {at: Row(**row) for at, row in saved.get("rows", {}).items()})
        self.column: str = saved.get("column", "")
        self.absent: list[str] = saved.get("absent", [])
        self.present = set(self.entries)  # in the latest download
        self.fresh: set[str] = set()  # marked since the last output
        self.given: dict[str, Given] = {}
        self.settled: set[str] = set()  # who have a grade of the teacher's, even if it is no number
        self.names: dict[str, str] = {}  # as the gradebook has them
        self.notes: list[str] = []
        self.problems: list[str] = []  # that a person must settle

    def to_json(self) -> str:
        return json.dumps({"version": VERSION, "column": self.column, "absent": self.absent,
                           "students": list(self.entries.values()), "rows": self.rows},
                          default=vars)

    def settle(self, row: Row, entry: Entry, book: Gradebook | None) -> list[str]:
        """The grade and the comment that the row should have now."""
        name, mark = entry.student.name, entry.result.get("mark")
        write = as_html if book else harmless
        points_for = book.points_for if book else lambda mark: f"{mark:g}"
        grade = row.grade if entry.typed is None else points_for(entry.typed)
        own = entry.result.get("summary", "Not marked yet.")
        if book:
            own = f"Mark {mark}/100. {own}" if mark is not None else ""
        typed = " ".join(entry.comment.split())
        if re.search(rf"(^|[.!?] ){re.escape(plain(write(typed)))}( |$)", plain(row.comment)):
            typed = ""  # it has come back from the platform
        comment = f"{row.comment} {write(typed)}".strip()
        if grade is not None:
            self.settled.add(name)
            own = BY_THE_TEACHER * (grade != "" and not comment and (
                entry.typed is not None or bool(row.own_comments)))
        is_other_work = row.work not in ("", entry.work)
        if is_other_work and grade is not None and entry.typed is None:
            self.problems.append(f"{name} has handed in other work since you gave "
                                 f"{grade or 'no grade'}, which stays; it {describe_mark(mark)}")
        elif is_other_work and row.comment:
            self.notes.append(f"{name} has handed in other work since your comment, which stays")
        own = "" if row.replaces_ours else write(own)
        row.own_comments += [own] * (own != "" and own not in row.own_comments)
        row.work = entry.work
        points = number_in(grade or "")
        given = None if points is None else round(100 * points / (book.most if book else 100), 2)
        if given is not None and given > 100 and [grade] != row.written[:1]:
            self.notes.append(f"{name}'s {grade} is more than the maximum; see that you meant it")
        # A group has one feedback, which shows the teacher's mark only if all its members have it.
        given = given if entry.typed is None else entry.typed
        theirs = Given(given, (grade or "").strip() if given is None else f"{given:g}/100",
                       f"{plain(row.comment)} {typed and entry.comment}".strip())
        self.given[name] = theirs if self.given.get(name, theirs) == theirs else Given()
        return [grade if grade is not None else "" if mark is None else points_for(mark),
                f"{comment} {own}".strip()]

    def places_among(self, cells: list[str]) -> dict[str, int]:
        """Each student's line of a sheet, whose first cells these are."""
        first = {cell: at for at, cell in reversed(list(enumerate(cells)))}
        places = {name: first.pop(cell) for name in self.entries
                  for cell in (name, harmless(name)) if cell in first}
        namesakes, strays = defaultdict(list), defaultdict(list)
        for name in self.entries:
            namesakes[without_accents(harmless(name))].append(name)
        for cell, at in first.items():
            strays[without_accents(cell)].append(at)
        for outline, names in namesakes.items():
            lost = [name for name in names
                    if name not in places and self.rows[f"sheet {name}"].written]
            if lost and len(names) == len(strays[outline]) == 1:
                places[lost[0]] = strays[outline][0]
            elif lost and strays[outline]:
                self.problems.append(f"the sheet has garbled {' and '.join(lost)}; copy any marks "
                                     "of yours to their new rows, and save it as CSV UTF-8")
        return places

    def sheet(self, earlier: bytes) -> bytes:
        """Rows and columns that the teacher has added to the earlier one stay."""
        head, *lines = read_table(earlier, "it").rows if earlier else [SHEET_HEAD]
        if head[:len(SHEET_HEAD)] != SHEET_HEAD:
            raise Refusal(f"it is no sheet of ours, which starts with {','.join(SHEET_HEAD)}")
        lines = [line for line in lines if any(line)]
        places = self.places_among([line[0] for line in lines])
        old = dict(enumerate(lines))
        new = []
        for name, entry in sorted(self.entries.items()):
            row = self.rows[f"sheet {name}"]
            line = old.pop(places.get(name, -1), None)
            if line:
                self.take_typed(row, [line[1].strip(), line[4]], ["", ""], name)
            mark, summary = row.written = self.settle(row, entry, None)
            counts = [entry.result.get("passed") if entry.result.get("mark") is not None else "",
                      entry.result.get("cases", "")]
            new.append([harmless(name), mark, *map(str, counts), summary, *(line or [])[5:]])
        quoted = [[cell if re.fullmatch(r"[\d.]*", cell) else '"{}"'.format(cell.replace('"', '""'))
                   for cell in line] for line in (head[5:], *new, *old.values())]
        # Without the byte-order mark, Excel garbles names that are not ASCII.
        text = "".join(f"{','.join(line)}\r\n" for line in (SHEET_HEAD + quoted[0], *quoted[1:]))
        return f"\ufeff{text}".encode(errors="surrogateescape")

    def claims_in(self, book: Gradebook) -> dict[int, list[Entry]]:
        """Who may be each row's student. One of an earlier download gives way to a later one."""
        claims = defaultdict(list)
        for name in sorted(self.entries, key=lambda name: name not in self.present):
            readings = book.readings_of((entry := self.entries[name]).student)
            if len(readings) == 1:
                self.names[name] = "; ".join(map(book.name_of, readings[0]))
                for at in readings[0]:
                    if name in self.present or at not in claims:
                        claims[at].append(entry)
            elif readings:
                spelt = " or ".join("{} ({})".format(*one) for one in entry.student.readings)
                self.problems.append(f"{spelt or name} could be {book.name_of(readings[0][0])} or "
                                     f"{book.name_of(readings[1][0])}, so neither gets the mark")
            elif name in self.present:
                self.problems.append(f"{name} is not in the gradebook")
        return claims

    def take_typed(self, row: Row, typed: list[str], there: list[str], name: str) -> None:
        """From our earlier output."""
        before = row.grade
        row.take(typed, [row.written] if row.written else [there, ["", ""]])
        if row.grade not in (before, None):
            self.notes.append(f"{name} keeps your {row.grade or 'empty cell'}")

    def take_cells(self, row: Row, there: list[str], typed: list[str] | None, name: str,
                   overruling: str | None = None) -> None:
        """From the gradebook, and from the earlier upload. A grade typed on the page overrules."""
        before = row.grade
        if typed:
            self.take_typed(row, typed, there, name)
        typed_grade = row.grade
        known = [["", ""], *row.known, *([typed] if typed else [])]
        row.take(there, known)
        overruled = None
        if overruling is not None:
            if row.grade is not None and not same_grade(row.grade, overruling):
                overruled, row.grade = row.grade, None
            if overruled and same_grade(overruled, there[0]):
                self.notes.append(f"{name} has {there[0]} in the gradebook, which your typed "
                                  f"{overruling} replaces")
        elif before != typed_grade != row.grade:
            self.problems.append(f"{name} has {typed_grade} in your upload, but {row.grade} in the "
                                 "gradebook, which stays")
        elif typed_grade != row.grade:
            self.notes.append(f"{name} has your grade {row.grade} in the gradebook, which stays")
        elif row.grade and not there[0] and row.known and same_grade(row.known[0][0], row.grade):
            self.notes.append(f"{name}'s grade has gone from the gradebook; the upload puts your "
                              f"{row.grade} back")
        # What the gradebook had before this is gone from it for good.
        at = next((at for at, pair in enumerate(row.known) if same_grade(pair[0], there[0])),
                  len(row.known) if there[0] else 0)
        row.known = [there, *(pair for pair in row.known[at:] if pair != there)]
        if overruled:  # for as long as the gradebook has it, it is still the teacher's
            row.known = [pair for pair in row.known if not same_grade(pair[0], overruled)]

    def upload(self, book: Gradebook, earlier: bytes) -> bytes:
        title = f"{book.platform}: {book.head[book.points]}"
        if self.column not in ("", title):
            raise Refusal(f'it holds the marks for "{self.column}"')
        self.column = title
        typed = book.cells_of_upload(earlier)
        claims = self.claims_in(book)
        for own_id in sorted(typed.keys() - set(book.ids)):
            row = self.rows[own_id]
            if not same_grade(typed[own_id][0], (row.written or [""])[0]):
                self.problems.append(f"{own_id} is not in the gradebook, so your grade "
                                     f"{typed[own_id][0]} is left out of the upload")
            row.take(typed[own_id], [row.written or ["", ""]])
        lines, unsettled = {}, set()
        for at, own_id in enumerate(book.ids):
            there, entries = book.pair_in(book.rows[at]), claims.get(at, [])
            if len(entries) > 1:
                self.problems.append(f"{entries[0].student.name} and {entries[1].student.name} are "
                                     "one student in the gradebook, whose grade is left as it was")
            if len(entries) == 1:
                row, entry, name = self.rows[own_id], entries[0], entries[0].student.name
                self.take_cells(row, there, typed.get(own_id), name,
                                None if entry.typed is None else book.points_for(entry.typed))
                pair = self.settle(row, entry, book)
                if row.grade is None and entry.typed is None:
                    unsettled.add(name)  # though others of its group have a grade
                    if there[0] and not pair[0] and entry.result and name in self.fresh:
                        self.notes.append(f"{name} needs a look, and keeps the earlier {there[0]} "
                                          "until you give another grade")
                pair = [pair[0] or there[0] * (row.grade is None), pair[1] * bool(book.feedback)]
                is_there = same_grade(pair[0], there[0]) and plain(pair[1]) == plain(there[1])
                if book.is_locked(at) and not same_grade(pair[0], there[0]):
                    self.problems.append(f"{name}'s grade is locked, so it cannot become {pair[0]}")
                # An upload would strip the formatting from the teacher's comment.
                is_theirs = row.comment if row.grade is None and pair[0] else row.grade and (
                    row.comment or not row.written)
                is_due = not (is_there and is_theirs and entry.typed is None)
            elif own_id in self.rows or typed.get(own_id, there) != there:
                # We have no mark for this row, but the teacher may have typed one.
                row = self.rows[own_id]
                self.take_cells(row, there, typed.get(own_id), book.name_of(at))
                pair = [row.grade or there[0], row.comment or there[1]]
                is_due = not same_grade(pair[0], there[0]) or plain(pair[1]) not in plain(there[1])
                row.work = row.work or "none"
            else:
                continue
            row.written = pair if is_due and not book.is_locked(at) else []
            if row.written:
                row.known += [pair] * (pair not in row.known)
                lines[at] = book.with_pair(at, pair)
        self.settled -= unsettled
        self.remark_on(book, claims, lines)
        return book.encode(lines)

    def remark_on(self, book: Gradebook, claims: dict[int, list[Entry]],
                  lines: dict[int, list[str]]) -> None:
        def fresh(at: int) -> bool:
            return any(entry.student.name in self.fresh for entry in claims.get(at, []))

        self.notes += [f'{book.name_of(at)} is marked in full, though Moodle says "{state}"'
                       for at, state in book.odd_states(list(claims)).items() if fresh(at)]
        # Not absent are those whom an interruption left unmarked, or whose name fits two.
        meant = {at for one in book.students for rows in book.readings_of(one) for at in rows}
        absent = [book.name_of(at) for at in range(len(book.rows))
                  if at not in claims and at not in meant and at not in lines]
        if absent and not set(absent) <= set(self.absent):
            self.notes.append(f"Absent, and left as they were: {'; '.join(absent)}")
        self.absent = absent
        if book.platform != "Moodle":
            return
        if zeros := [book.name_of(at) for at, line in lines.items()
                     if number_in(line[book.points]) == 0 != number_in(book.rows[at][book.points])]:
            self.notes.append("Moodle's newest source ignores a grade of 0 in an upload, so see "
                              f"afterwards whether these have theirs: {'; '.join(zeros)}")
        if not book.is_english and any(any(book.pair_in(book.rows[at])) for at in lines):
            self.notes.append("Moodle cannot read this language's dates, and would skip the rows "
                              "that have a grade or a comment; when you upload, allow it to update "
                              "records that have been modified more recently")

    def mark_of(self, entry: Entry) -> float | None:
        given = self.given.get(entry.student.name, Given()).mark
        return entry.result.get("mark") if given is None else given

    def feedback_for(self, entry: Entry) -> str:
        """It shows one mark: the teacher's, if there is one."""
        _, mark, comment = self.given.get(entry.student.name, Given())
        text: str = entry.result.get("text", "")
        if mark:
            text = re.sub(r"\A(Score: .*\n)Mark: .*\n|\ANeeds a look: ", r"\1", text)
        top = (f"Mark: {mark}, from your teacher\n" * bool(mark)
               + f"Your teacher says: {comment}\n" * bool(comment))
        return f"{top}\n{text}" if top else text


def describe_mark(mark: float | None) -> str:
    return "needs a look" if mark is None else f"would get {mark:g}/100"

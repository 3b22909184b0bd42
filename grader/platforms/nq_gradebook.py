"""Reads a course platform's gradebook: which column is ours, and which rows are a student's."""
from __future__ import annotations

import csv
import html
import re
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path

from nq_download import Refusal, Student, as_file_name
from nq_table import NUMBER, Table, number_in

NO_GRADE = re.compile(r"-?|Needs (Grading|Marking)|In Progress", re.IGNORECASE)
DATE_OR_DASH = re.compile(r"-|(?=.*\d{4})\D*(\d+\D+){3,}\d*")
BLACKBOARD_COLUMN = re.compile(rf"(.*?) *\[[^\]\d]*({NUMBER})[^\]]*\] *\|\d+")
WORDS_FOR_NO = "no nein non não nee nie ne nej nei ei nem nu hayır όχι нет ні 否 いいえ 아니오".split()


def key_of(name: str) -> str:
    """What is left of a name in any file's name."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def as_moodles_folder(name: str) -> str:
    name = re.sub(r"""[\x00-\x1f&<>"`|':\\/]""", "", unicodedata.normalize("NFC", name))
    return as_file_name(name).replace("_", " ").strip()


def read_table(data: bytes, what: str) -> Table:
    try:
        return Table(data)
    except (csv.Error, UnicodeError, IndexError):
        raise Refusal(f"{what} is no CSV text") from None


class Gradebook:
    """A row is known by its index. match() must come before all else but the platform."""

    def __init__(self, data: bytes) -> None:
        self.table = read_table(data, "the gradebook")
        self.head = self.table.rows[0]
        self.rows = [row for row in self.table.rows[1:] if "".join(row).strip()]
        self.top = [self.head]  # the rows above the students'
        self.kept = list(range(len(self.head)))  # the columns of an upload
        self.choices: list[str] = []  # the columns that could be ours
        self.feedback: int | None = None
        self.groups: dict[str, dict[str, list[int]]] = {}  # by the folder's name, and their own
        self.platform = (
            "Blackboard" if any(map(BLACKBOARD_COLUMN.fullmatch, self.head)) else
            "Canvas" if {"ID", "Section"} <= set(self.head) else
            "GitHub Classroom" if {"student_repository_name", "points_available"} <= set(self.head)
            else "Moodle")

    def match(self, students: list[Student], wanted: str) -> None:
        """`wanted` names the column, if the teacher has."""
        self.students = students
        {"Blackboard": self.read_blackboard, "Canvas": self.read_canvas,
         "Moodle": self.read_moodle}.get(self.platform, self.read_classroom)(wanted)
        self.ids = list(map(self.id_in, self.rows))
        self.index: dict[tuple[str, str], list[int]] = defaultdict(list)
        for at, (own_id, login) in enumerate(zip(self.ids, self.logins)):
            for key in ("id", own_id), ("login", login):
                self.index[key].append(at)
        self.most = number_in(self.maximum) or 0
        if not self.most:
            raise Refusal(f'"{self.head[self.points]}" is worth no points; give it some')
        if {"complete", "incomplete"} & {cell.lower() for cell in self.cells(self.points)}:
            raise Refusal(f'"{self.head[self.points]}" holds "complete", and not points; have it '
                          "show points, and download the gradebook again")
        if not any(map(self.readings_of, students)):
            raise Refusal(f"no student of the download is in this {self.platform} gradebook; are "
                          "both of one assignment?")

    def column_named(self, *names: str) -> int | None:
        return next((at for at, cell in enumerate(self.head) if cell.lower() in names), None)

    def cells(self, column: int | None) -> list[str]:
        return ["" if column is None else row[column] for row in self.rows]

    def choose(self, titles: dict[int, str], wanted: str, likely: set[str]) -> int:
        self.choices = [self.head[at] for at in titles]
        fitting = [at for at, title in titles.items() if wanted in ("", title, self.head[at])
                   or re.search(rf"[(|]{re.escape(wanted)}\)?$", self.head[at])]
        if likely and (not wanted or len(fitting) > 1):
            fitting = [at for at in fitting if key_of(titles[at]) in likely]
        if len(fitting) == 1:
            return fitting[0]
        listed = ", ".join(f'"{self.head[at]}"' for at in fitting or titles)
        raise Refusal("the gradebook has no column for points" if not titles else
                      f"{'several' if fitting else 'none'} of the gradebook's columns could be "
                      f"ours: {listed}; name one", "with --column")

    def read_blackboard(self, wanted: str) -> None:
        found = {at: match for at, cell in enumerate(self.head)
                 if (match := BLACKBOARD_COLUMN.fullmatch(cell)) and "up to" not in cell}
        self.points = self.choose({at: match[1] for at, match in found.items()}, wanted,
                                  {key_of(student.assignment) for student in self.students} - {""})
        if re.search(r"(Percentage|Letter|Incomplete|Text)\]", self.head[self.points]):
            raise Refusal(f'"{self.head[self.points]}" does not show points; set its primary '
                          "display to Score, and download the gradebook again")
        self.title = found[self.points][1]
        self.maximum = re.sub(r",(?=\d{3}$)", "", found[self.points][2])
        self.id_column = self.column_named("username") or 2
        self.logins = self.cells(self.id_column)
        self.kept = [at for at in range(min(found)) if "|" not in self.head[at]] + [self.points]
        # Notes, their format, feedback, and its format, in the site's language.
        extras = self.head[self.points + 1:self.points + 5]
        if len(extras) == 4 and not any("|" in cell for cell in extras):
            self.feedback = self.points + 3
            self.kept += range(self.points + 1, self.points + 5)
        elif (column := self.column_named("feedback to learner")) and len(found) == 1:
            self.feedback = column
            self.kept += range(self.points + 1, len(self.head))

    def read_canvas(self, wanted: str) -> None:
        at_id = self.id_column = self.head.index("ID")
        self.top += [row for row in self.rows if not row[at_id].strip()]
        possible = next((row for row in self.top[1:] if row[0].strip()), None)
        if possible is None:
            raise Refusal("the gradebook has no row of Points Possible; export it again")
        self.points = self.choose(
            {at: title[1] for at, cell in enumerate(self.head)
             if re.fullmatch(f"({NUMBER})?", possible[at])
             and (title := re.fullmatch(r"(.*) \(\d+\)", cell))}, wanted, set())
        self.maximum = possible[self.points]
        self.rows = [row for row in self.rows if row[at_id].strip()]
        self.kept = [*range(self.head.index("Section") + 1), self.points]
        self.logins = self.cells(self.column_named("sis login id"))

    def read_classroom(self, wanted: str) -> None:
        at = self.head.index("points_available") - 1
        self.points = self.choose({at: self.head[at]}, wanted, set())
        # Where the assignment has no tests of its own, both columns hold 0.
        self.maximum = str(max((int(cell) for cell in self.cells(self.points + 1)
                                if cell.isdecimal()), default=0) or 100)
        self.id_column = self.head.index("student_repository_name")
        self.logins = self.cells(self.column_named("github_username"))
        for row in self.rows:  # no grade yet, unlike a 0 that is typed into our copy
            row[at] = "" if row[at] == "0" else row[at]

    def read_moodle(self, wanted: str) -> None:
        """Its headers are in the site's language, so columns are told by what they hold."""
        def holds_only(column: int, pattern: str | re.Pattern[str]) -> bool:
            return all(re.fullmatch(pattern, cell) for cell in self.cells(column))

        if not self.rows or not holds_only(0, r"\D+\d+"):
            raise Refusal("the gradebook is none of Moodle's grading worksheet, Canvas's or "
                          "Blackboard's gradebook, and GitHub Classroom's grades")
        maxima = [at for at in range(2, len(self.head) - 1) if len(set(self.cells(at))) == 1
                  and holds_only(at, NUMBER) and holds_only(at + 1, r"\D+")]
        maximum = self.column_named("maximum grade") or max(maxima, default=None)
        if maximum is None:
            raise Refusal("the worksheet states no maximum grade; set the grade's type to Point")
        self.points = self.choose({maximum - 1: self.head[maximum - 1]}, wanted, set())
        self.maximum, self.id_column, self.logins = self.cells(maximum)[0], 0, self.cells(None)
        self.is_english = bool(self.column_named("maximum grade"))
        dates = [at for at in range(maximum + 1, len(self.head)) if holds_only(at, DATE_OR_DASH)]
        if self.is_english:
            self.feedback = self.column_named("feedback comments")
        elif dates and dates[-1] + 1 < len(self.head):
            self.feedback = dates[-1] + 1
        # The groups' column follows the status, which follows such as a department's.
        folders = {as_moodles_folder(student.readings[0][0]) for student in self.students
                   if student.readings}
        columns = [at for at in reversed(range(2, self.points))
                   if not self.is_english or self.head[at].lower() in ("group", "groups")]
        group = max(columns, default=None, key=lambda at: len(folders & set(self.groups_in(at))))
        has_groups = self.is_english or folders & set(self.groups_in(group))
        self.groups = self.groups_in(group) if has_groups else {}
        self.status = self.column_named("status") or (self.groups and group or self.points) - 1

    def groups_in(self, column: int | None) -> dict[str, dict[str, list[int]]]:
        groups: dict[str, dict[str, list[int]]] = {}
        for at, cell in enumerate(self.cells(column)):
            # An ampersand becomes &amp; before it is dropped.
            for folder in set(map(as_moodles_folder, [cell, html.escape(cell, False)])) - {""}:
                groups.setdefault(folder, {}).setdefault(cell, []).append(at)
        return groups

    def readings_of(self, student: Student) -> list[list[int]]:
        """The rows of each one whom the student's name could mean. A group has several."""
        if not student.platform:
            names = {student.name, Path(student.name).stem}
            rows = {at for key in ("id", "login") for name in names for at in self.index[key, name]}
            # Moodle may name a folder Ann Lee_7, but lab_7 is not hers.
            name, _, own_id = student.name.rpartition("_")
            rows |= {at for at in self.index["id", own_id] if self.platform == "Moodle"
                     and self.is_named(at, name)}
            return [[at] for at in sorted(rows)]
        if student.platform != self.platform:
            return []
        if self.platform == "Blackboard":
            # With no receipt, only the column's title tells where a username such as a_lee starts.
            parts = student.assignment.split("_")
            cuts = range(1, len(parts) + 1)
            titled = [cut for cut in cuts if key_of("".join(parts[:cut])) == key_of(self.title)]
            return [[at] for cut in titled or cuts
                    for at in self.index["id", "_".join([*parts[cut:], student.id])]]
        found = [(name, at) for name, own_id in student.readings for at in self.index["id", own_id]]
        named = [[at] for name, at in found if self.is_named(at, name)]
        if self.platform == "Moodle" and (self.groups or not self.is_english):
            # A group's folder has the group's own number, which may be a student's too.
            folder = as_moodles_folder(student.readings[0][0])
            return [*self.groups.get(folder, {}).values()] or named
        return named or [[at] for _, at in found]

    def is_named(self, at: int, name: str) -> bool:
        return key_of(self.name_of(at)) in key_of(name) or self.rows[at][0].startswith(f"{name} ")

    def name_of(self, at: int) -> str:
        row = self.rows[at]
        return {"Moodle": row[1], "Blackboard": " ".join(row[1::-1]), "Canvas": row[0]
                }.get(self.platform) or self.ids[at]

    def grade_in(self, cell: str) -> str:
        return "" if NO_GRADE.fullmatch(cell.strip()) else cell.strip()

    def pair_in(self, row: list[str]) -> list[str]:
        return [self.grade_in(row[self.points]), row[self.feedback] if self.feedback else ""]

    def with_pair(self, at: int, pair: list[str]) -> list[str]:
        """An empty grade leaves such as "Needs Grading" as it is."""
        row = self.rows[at]
        cells = {self.feedback: pair[1], self.points: pair[0] or row[self.points] * (
            not self.grade_in(row[self.points]))}
        return [cells.get(column, cell) for column, cell in enumerate(row)]

    def cells_of_upload(self, data: bytes) -> dict[str, list[str]]:
        """The grade and the comment for each id, in an earlier upload."""
        head, *lines = read_table(data, "it").rows if data else [self.head]
        if not {self.head[self.id_column], self.head[self.points]} <= set(head):
            raise Refusal("it is no upload for this gradebook's column")
        places = [head.index(title) if title in head else None for title in self.head]
        if head == self.head:  # whose titles may repeat
            places = list(range(len(head)))
        elif head == [self.head[at] for at in self.kept]:
            places = [self.kept.index(at) if at in self.kept else None for at in range(len(places))]
        rows = [["" if at is None else line[at] for at in places] for line in lines]
        return {self.id_in(row): self.pair_in(row) for row in rows if self.id_in(row).strip()}

    def id_in(self, row: list[str]) -> str:
        cell = row[self.id_column]
        return re.sub(r"\D", "", cell) if self.platform == "Moodle" else cell

    def points_for(self, mark: float) -> str:
        has_comma = "," in self.maximum or ("." not in self.maximum and self.table.delimiter == ";")
        return f"{mark * self.most / 100:.2f}".replace(".", "," if has_comma else ".")

    def is_locked(self, at: int) -> bool:
        return self.platform == "Moodle" and "".join(
            self.rows[at][self.points + 2:self.points + 3]).lower() in WORDS_FOR_NO

    def odd_states(self, rows: list[int]) -> dict[int, str]:
        """Of Moodle's late work and drafts. In another language, those unlike most of these."""
        states = {at: self.rows[at][self.status] for at in rows if self.platform == "Moodle"}
        usual = Counter(state.split(" - ")[0] for state in states.values()).most_common(1)
        return {at: state for at, state in states.items() if self.status > 1 and (
            re.search(r"(?i)draft|\blate", state) if self.is_english
            else state.split(" - ")[0] != usual[0][0] or re.search(r"\d", state))}

    def describe(self) -> str:
        feedback = f', and feedback in "{self.head[self.feedback]}"' if self.feedback else ""
        return f'Points out of {self.maximum} go in "{self.head[self.points]}"{feedback}'

    def encode(self, rows: dict[int, list[str]]) -> bytes:
        """Only those rows and our columns, since an upload sets all that it holds."""
        if self.platform == "GitHub Classroom":  # it has no upload, so this is for the records
            rows = {**dict(enumerate(self.rows)), **rows}
        lines = [*self.top, *(rows[at] for at in sorted(rows))]
        return self.table.encode([[line[at] for at in self.kept] for line in lines])

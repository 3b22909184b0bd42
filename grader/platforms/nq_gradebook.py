"""Reads a course platform's gradebook, and writes it back with the points filled in."""
from __future__ import annotations

import codecs
import csv
import html
import io
import re
import unicodedata
from pathlib import Path

from nq_download import Refusal, Student

NUMBER = r"\d+(?:[.,]\d+)?"
NO_GRADE = re.compile(r"-?|Needs (Grading|Marking)|In Progress", re.IGNORECASE)
DATE_OR_DASH = re.compile(r"-|(?=.*\d{4})\D*(\d+\D+){3,}\d*")
BLACKBOARD_COLUMN = re.compile(rf"(.*?) *\[[^\]\d]*({NUMBER})[^\]]*\] *\|\d+")


def key_of(name: str) -> str:
    """What is left of a name in any file's name."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def name_key(student: Student) -> str:
    return key_of(student.name.removesuffix(f" ({student.id})"))


class Table:
    """Text with commas, semicolons or tabs, which is written back as it came."""

    def __init__(self, data: bytes) -> None:
        # Blackboard's .xls is UTF-16. Any other bytes pass through unchanged.
        self.encoding = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(
            data[:2], "utf-8")
        text = data.decode(self.encoding, "surrogateescape")
        self.mark = "\ufeff" if text.startswith("\ufeff") else ""
        text = text[len(self.mark):]
        head, self.line_end = re.findall(r"([^\r\n]*)(\r\n|\r|\n)", text + "\n")[0]
        self.delimiter = max(",;\t", key=lambda sign: len(next(csv.reader([head], delimiter=sign))))
        self.rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=self.delimiter))
        self.quotes_all = head == self.delimiter.join(f'"{cell}"' for cell in self.rows[0])

    def encode(self) -> bytes:
        lines = []
        quoting = csv.QUOTE_ALL if self.quotes_all else csv.QUOTE_MINIMAL
        for row in self.rows:
            # With this line end, a cell that holds either of its characters is quoted.
            csv.writer(line := io.StringIO(), delimiter=self.delimiter, lineterminator="\r\n",
                       quoting=quoting).writerow(row)
            lines.append(line.getvalue()[:-2] + self.line_end)
        return (self.mark + "".join(lines)).encode(self.encoding, "surrogateescape")


class Gradebook:
    def __init__(self, data: bytes, students: list[Student], wanted: str) -> None:
        """`wanted` names the column, if the teacher has."""
        try:
            self.table = Table(data)
        except (csv.Error, UnicodeError, IndexError):
            raise Refusal("the gradebook is no CSV text; download it as CSV") from None
        self.head = self.table.rows[0]
        self.rows = [row for row in self.table.rows[1:] if "".join(row).strip()]
        self.students = students
        self.feedback: int | None = None
        if any(map(BLACKBOARD_COLUMN.fullmatch, self.head)):
            self.read_blackboard(wanted)
        elif "ID" in self.head and "Section" in self.head:
            self.read_canvas(wanted)
        elif "student_repository_name" in self.head and "points_available" in self.head:
            self.read_classroom()
        else:
            self.read_moodle()
        if wanted and self.platform in ("Moodle", "GitHub Classroom"):
            self.choose({self.points: self.head[self.points]}, wanted, set())
        if not any(map(self.rows_of, students)):
            raise Refusal(f"no student of the download is in this {self.platform} gradebook; are "
                          "both of one assignment?")

    def column_named(self, *names: str) -> int | None:
        return next((at for at, cell in enumerate(self.head) if cell.lower() in names), None)

    def cells(self, column: int | None) -> list[str]:
        return ["" if column is None or column >= len(row) else row[column] for row in self.rows]

    def choose(self, titles: dict[int, str], wanted: str, likely: set[str]) -> int:
        fitting = [at for at, title in titles.items() if wanted in ("", title, self.head[at])
                   or re.search(rf"[(|]{re.escape(wanted)}\)?$", self.head[at])]
        if likely and (not wanted or len(fitting) > 1):
            fitting = [at for at in fitting if key_of(titles[at]) in likely]
        if len(fitting) == 1:
            return fitting[0]
        listed = ", ".join(f'"{self.head[at]}"' for at in fitting or titles)
        raise Refusal("the gradebook has no column for points" if not titles else
                      f"{'several' if fitting else 'none'} of the gradebook's columns could be "
                      f"ours: {listed}; name one with --column")

    def read_blackboard(self, wanted: str) -> None:
        self.platform = "Blackboard"
        found = {at: match for at, cell in enumerate(self.head)
                 if (match := BLACKBOARD_COLUMN.fullmatch(cell)) and "up to" not in cell}
        self.points = self.choose({at: match[1] for at, match in found.items()}, wanted,
                                  {key_of(student.assignment) for student in self.students} - {""})
        if re.search(r"(Percentage|Letter|Incomplete|Text)\]", self.head[self.points]):
            raise Refusal(f'"{self.head[self.points]}" does not show points; set its primary '
                          "display to Score, and download the gradebook again")
        self.title = found[self.points][1]
        self.maximum = re.sub(r",(?=\d{3}$)", "", found[self.points][2])
        self.ids = self.cells(self.column_named("username") or 2)
        self.logins = self.ids
        # Notes, their format, feedback, and its format, in the site's language.
        extras = self.head[self.points + 1:self.points + 5]
        if len(extras) == 4 and not any("|" in cell for cell in extras):
            self.feedback = self.points + 3
        elif (column := self.column_named("feedback to learner")) and len(found) == 1:
            self.feedback = column

    def read_canvas(self, wanted: str) -> None:
        self.platform = "Canvas"
        at_id = self.head.index("ID")
        possible = next((row for row in self.rows if len(row) == len(self.head) and row[0].strip()
                         and not row[at_id].strip()), None)
        if possible is None:
            raise Refusal("the gradebook has no row of Points Possible; export it again")
        self.points = self.choose(
            {at: title[1] for at, cell in enumerate(self.head)
             if re.fullmatch(f"({NUMBER})?", possible[at])
             and (title := re.fullmatch(r"(.*) \(\d+\)", cell))}, wanted, set())
        self.maximum = possible[self.points]
        self.rows = [row for row in self.rows if len(row) > at_id and row[at_id].strip()]
        self.ids = self.cells(at_id)
        self.logins = self.cells(self.column_named("sis login id"))

    def read_classroom(self) -> None:
        self.platform = "GitHub Classroom"
        self.points = self.head.index("points_available") - 1
        # Where the assignment has no tests of its own, both columns hold 0.
        self.maximum = str(max((int(cell) for cell in self.cells(self.points + 1)
                                if cell.isdecimal()), default=0) or 100)
        self.ids = self.cells(self.column_named("student_repository_name"))
        self.logins = self.cells(self.column_named("github_username"))

    def read_moodle(self) -> None:
        """Its headers are in the site's language, so columns are told by what they hold."""
        def holds_only(column: int, pattern: str | re.Pattern[str]) -> bool:
            return all(re.fullmatch(pattern, cell) for cell in self.cells(column))

        self.platform = "Moodle"
        if not self.rows or not holds_only(0, r"\D+\d+"):
            raise Refusal("the gradebook is none of Moodle's grading worksheet, Canvas's or "
                          "Blackboard's gradebook, and GitHub Classroom's grades")
        maxima = [at for at in range(2, len(self.head) - 1) if len(set(self.cells(at))) == 1
                  and holds_only(at, NUMBER) and holds_only(at + 1, r"\D+")]
        maximum = self.column_named("maximum grade") or max(maxima, default=None)
        if maximum is None:
            raise Refusal("the worksheet states no maximum grade; set the grade's type to Point")
        self.points, self.maximum = maximum - 1, self.cells(maximum)[0]
        self.ids = [re.sub(r"\D", "", cell) for cell in self.cells(0)]
        self.logins = self.cells(None)
        groups = {key_of(cell) for row in self.rows for cell in row[2:self.points]} - {""}
        self.has_groups = any(name_key(student) in groups for student in self.students)
        dates = [at for at in range(maximum + 1, len(self.head)) if holds_only(at, DATE_OR_DASH)]
        if self.column_named("maximum grade"):
            self.feedback = self.column_named("feedback comments")
        elif dates and dates[-1] + 1 < len(self.head):
            self.feedback = dates[-1] + 1

    def rows_of(self, student: Student) -> list[list[str]]:
        if not student.platform:
            names = [student.name, Path(student.name).stem]
            ids = names + [student.name.rpartition("_")[2]] * (self.platform == "Moodle")
            return [row for row, own_id, login in zip(self.rows, self.ids, self.logins)
                    if own_id in ids or login in names]
        if student.platform != self.platform:
            return []
        rows = [row for row, own_id in zip(self.rows, self.ids) if own_id == student.id]
        if self.platform == "Blackboard":
            # With no receipt, only the column's title tells where a username such as a_lee starts.
            whole = key_of(f"{student.assignment} {student.id}")
            return [row for row, own_id in zip(self.rows, self.ids) if own_id.endswith(
                f"_{student.id}") and key_of(self.title + own_id) == whole] or rows
        if self.platform != "Moodle" or not self.has_groups:
            return rows
        # A group's folder has the group's own number, which may be a student's too.
        return self.members_of(student) or [
            row for row in rows if key_of(row[1]) == name_key(student)]

    def members_of(self, group: Student) -> list[list[str]]:
        return [row for row in self.rows if name_key(group) in map(key_of, row[2:self.points])]

    def name_of(self, row: list[str]) -> str:
        return {"Moodle": " ".join(row[1:2]), "Blackboard": " ".join(row[1::-1]), "Canvas": row[0]
                }.get(self.platform) or self.ids[self.rows.index(row)]

    def describe(self) -> str:
        if not re.fullmatch(NUMBER, self.maximum) or not float(self.maximum.replace(",", ".")):
            raise Refusal(f'"{self.head[self.points]}" is worth no points; give it some')
        feedback = f', and feedback in "{self.head[self.feedback]}"' if self.feedback else ""
        return f'Points out of {self.maximum} go in "{self.head[self.points]}"{feedback}'

    def enter(self, row: list[str], mark: float, summary: str) -> None:
        points = f"{mark * float(self.maximum.replace(',', '.')) / 100:.2f}"
        has_comma = "," in self.maximum or ("." not in self.maximum and self.table.delimiter == ";")
        row += [""] * (len(self.head) - len(row))
        row[self.points] = points.replace(".", ",") if has_comma else points
        if self.feedback is not None:
            # It is shown as HTML, may be opened in a spreadsheet, and PHP reads \" as an escape.
            text = re.sub(r"([;,\t] *)([=+@-])", r"\1'\2", summary)
            text = html.escape(f"Mark {mark:g}/100. {text}", quote=False).replace("\\", "&#92;")
            row[self.feedback] = f"{row[self.feedback]} {text}".lstrip()

    def fill(self, marks: list[tuple[float | None, str]]) -> tuple[list[str], list[str]]:
        """Takes each student's mark and summary. Returns what a person must settle, and who is
        absent."""
        problems = []
        claims = [(student, row) for student in self.students for row in self.rows_of(student)]
        for student, (mark, summary) in zip(self.students, marks):
            if not (rows := self.rows_of(student)):
                problems.append(f"{student.name} is not in the gradebook")
            for row in rows if mark is not None else ():
                rivals = [other.name for other, own in claims if own is row and other != student]
                there = "".join(row[self.points:self.points + 1]).strip()
                if rivals:
                    problems.append(f"{student.name} and {rivals[0]} are one student in the "
                                    "gradebook, whose grade is left as it was")
                elif not NO_GRADE.fullmatch(there) and (self.platform, there) != (
                        "GitHub Classroom", "0"):
                    problems.append(f"{student.name} already has the grade {there}, which is kept; "
                                    f"the new mark would be {mark:g}/100")
                elif mark is not None:
                    self.enter(row, mark, summary)
        taken = {id(row) for _, row in claims}
        return problems, [self.name_of(row) for row in self.rows if id(row) not in taken]

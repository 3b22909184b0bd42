"""`grade` on one class again and again: hand marks, late work, resubmissions and interruptions."""
import csv
import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from conftest import PROGRAM
from grading import CHECK, SCRIPT, grade, write
from test_class import rows_of, zipped

pytestmark = pytest.mark.usefixtures("in_a_folder")

RIGHT, WRONG, ESSAY = ("q.py", SCRIPT), ("q.py", 'print("NO")'), ("q.docx", "")
ENDLESS = ("q.py", f"while True: pass\n{SCRIPT}")
IDS = {name: 101 + at for at, name in enumerate("ann bob cat dan eve fay gus hal".split())}
FULL = "Mark 100/100. Right on every case."
ZERO = "Mark 0/100. q.py: Your program answered NO for every board."
BY_HAND = "The teacher gave this mark."


def save(path, rows):
    with open(path, "w", encoding="utf-8", newline="") as table:
        csv.writer(table).writerows(rows)


class Platform:
    """Its gradebook is book.csv. Each row has the student's name in a cell of its own."""
    comment = None
    above = []

    def __init__(self):
        save("book.csv", [self.head, *self.above, *(self.row(*pair) for pair in IDS.items())])

    def download(self, work, name="class.zip"):
        files = {}
        for student, (file, text) in work.items():
            files |= self.files(student, IDS[student], file, text)
        return zipped(name, files)

    def command(self, source):
        return [source, "--gradebook", "book.csv", "--csv", "upload.csv", "--feedback", "notes",
                "--max-size", "4", "--timeout", "100", "-j", "1"]

    def mark(self, **work):
        return grade(*self.command(self.download(work)))

    def interrupt(self, **work):
        """Ends the run once its first student is shown."""
        with subprocess.Popen([PROGRAM, "grade", *self.command(self.download(work))], text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdout.readline()
            process.terminate()
            errors = process.communicate()[1]
        assert process.returncode == -signal.SIGTERM
        return errors

    def cells(self, path="upload.csv"):
        head, *rows = rows_of(path)
        return {name: (row[head.index(self.grade)], self.comment and row[head.index(self.comment)])
                for row in rows for name in IDS if name in row}

    def has(self, path="upload.csv", **pairs):
        assert self.cells(path) == {name: (points, self.comment and comment)
                                    for name, (points, comment) in pairs.items()}

    def type(self, name, points=None, comment=None, path="upload.csv"):
        head, *rows = rows_of(path)
        if not any(name in row for row in rows):
            whole = dict(zip(self.head, self.row(name, IDS[name])))
            rows.append([whole[title] for title in head])
        row = next(row for row in rows if name in row)
        for title, text in (self.grade, points), (self.comment, comment):
            if title and text is not None:
                row[head.index(title)] = text
        save(path, [head, *rows])

    def upload(self):
        for name, (points, comment) in self.cells().items():
            self.type(name, points, comment, "book.csv")

    def feedback(self, name):
        [path] = Path("notes").glob(f"*{name}*")
        return path.read_text()


class Moodle(Platform):
    grade, comment = "Grade", "Feedback comments"
    head = ["Identifier", "Full name", "Status", grade, "Maximum Grade", "Grade can be changed",
            "Last modified (submission)", "Last modified (grade)", comment]

    def row(self, name, number):
        return [f"Participant {number}", name, "Submitted", "", "10.00", "Yes", "-", "-", ""]

    def files(self, name, number, file, text):
        return {f"{name}_{number}_assignsubmission_file/{file}": text}


class Canvas(Platform):
    grade = "Queens (77)"
    head = ["Student", "ID", "SIS Login ID", "Section", grade, "Current Score"]
    above = [["    Points Possible", "", "", "", "10.00", "(read only)"]]

    def row(self, name, number):
        return [name, str(number), f"u{number}", "A", "", "50.00"]

    def files(self, name, number, file, text):
        return {f"{name}_{number}_9{number}{len(text)}_{file}": text}


class Blackboard(Platform):
    grade, comment = "Queens [Total Pts: 10 Score] |77", "Feedback to Learner"
    head = ["Last Name", "First Name", "Username", grade, "Grading Notes", "Notes Format", comment,
            "Feedback Format"]

    def row(self, name, number):
        return [name, "S", f"u_{number}", "", "", "", "", ""]

    def files(self, name, number, file, text):
        attempt = f"Queens_u_{number}_attempt_2026-10-05-09-00-00"
        return {f"{attempt}_{file}": text, f"{attempt}.txt": f"Name: S {name} (u_{number})\n"}


class Classroom(Platform):
    grade = "points_awarded"
    head = ["github_username", "student_repository_name", grade, "points_available"]

    def row(self, name, number):
        return [name, f"queens-{name}", "0", "10"]

    def files(self, name, number, file, text):
        return {f"queens/queens-{name}/{file}": text}

    def cells(self, path="upload.csv"):
        """Its copy has every row."""
        return {name: pair for name, pair in super().cells(path).items() if pair[0]}


each_upload = pytest.mark.parametrize("kind", [Moodle, Canvas, Blackboard])


def marked(run):
    return [name for line in run.stdout.splitlines() if "a look: " not in line[:18]
            for name in IDS if name in line.split(":")[0]]


@each_upload
def test_a_term(kind):
    site = kind()
    work = dict(ann=RIGHT, bob=WRONG, cat=ESSAY, dan=WRONG, eve=WRONG)
    assert site.mark(**work).returncode == 2
    site.has(ann=("10.00", FULL), bob=("0.00", ZERO), cat=("", ""), dan=("0.00", ZERO),
             eve=("0.00", ZERO))
    site.type("cat", "7", "A good essay.")
    site.type("dan", "4")
    site.upload()
    site.type("eve", "2.50", path="book.csv")

    # Fay is late, Bob and Dan try again, and Ann is missing from the download.
    del work["ann"]
    work |= dict(bob=RIGHT, dan=RIGHT, fay=RIGHT)
    run = site.mark(**work)
    assert marked(run) == ["bob", "dan", "fay"] and run.returncode == 2
    assert "since you gave 4, which stays; it would get 100/100" in run.stderr
    assert "a look" not in run.stdout and "ann" not in run.stderr
    final = dict(ann=("10.00", FULL), bob=("10.00", FULL), cat=("7", "A good essay."),
                 dan=("4", BY_HAND), eve=("2.50", BY_HAND), fay=("10.00", FULL))
    site.upload()
    site.has("book.csv", **final, gus=("", ""), hal=("", ""))

    errors = site.interrupt(**work, gus=WRONG, hal=ENDLESS)
    assert "1 of 2 students done" in errors and "Absent" not in errors
    site.upload()
    site.has("book.csv", **final, gus=("0.00", ZERO), hal=("", ""))
    run = site.mark(**work, gus=WRONG, hal=RIGHT)
    assert marked(run) == ["hal"] and run.returncode == 1
    site.upload()
    site.has("book.csv", **final, gus=("0.00", ZERO), hal=("10.00", FULL))

    before = Path("upload.csv").read_bytes()
    run = site.mark(**work, gus=WRONG, hal=RIGHT)
    assert (run.stdout, run.stderr) == ("", "nqcheck: 7 unchanged, and not marked again\n")
    assert Path("upload.csv").read_bytes() == before
    for name, mark in dict(ann=100, bob=100, cat=70, dan=40, eve=25, gus=0).items():
        assert site.feedback(name).count("Mark: ") == 1
        assert f"Mark: {mark}/100" in site.feedback(name)
    assert not site.comment or "A good essay." in site.feedback("cat")


@each_upload
def test_a_grade_that_stays_or_comes_back_is_named(kind):
    site = kind()
    site.mark(ann=RIGHT, bob=WRONG)
    site.upload()
    site.type("bob", "5.00", path="book.csv")
    assert "needs a look, and keeps the earlier 10.00" in site.mark(ann=ESSAY, bob=WRONG).stderr
    site.type("bob", "", path="book.csv")
    assert "the upload puts your 5.00 back" in site.mark(ann=ESSAY, bob=WRONG).stderr
    assert site.cells()["bob"][0] == "5.00"


@pytest.mark.parametrize("typed", ["EX", "85%", "B+", "see&copy"])
@pytest.mark.parametrize("path", ["upload.csv", "book.csv"])
def test_a_grade_that_is_no_number_is_the_only_mark_in_the_feedback(typed, path):
    platform = Canvas()
    platform.mark(ann=WRONG)
    platform.type("ann", typed, path=path)
    platform.mark(ann=WRONG)
    marks = [line for line in platform.feedback("ann").splitlines() if line.startswith("Mark")]
    assert marks == [f"Mark: {typed}, from your teacher"]


def test_a_mark_over_the_maximum_is_named_once():
    site = Canvas()
    site.mark(ann=RIGHT)
    site.type("ann", "85")
    assert "85 is more than the maximum" in site.mark(ann=RIGHT).stderr
    assert "maximum" not in site.mark(ann=RIGHT).stderr


def test_a_sheet_that_is_saved_in_another_encoding_keeps_its_marks():
    for name in ("zoë", "王明", "李华"):
        write(f"class/{name}.py", SCRIPT)
    grade("class", "--csv", "marks.csv", "--max-size", "4")
    text = Path("marks.csv").read_text("utf-8-sig")
    Path("marks.csv").write_bytes(text.replace(",100,", ",55,").encode("cp1252", "replace"))
    run = grade("class", "--csv", "marks.csv", "--max-size", "4")
    assert run.returncode == 2 and "garbled 李华.py and 王明.py" in run.stderr
    assert [row[:2] for row in rows_of("marks.csv")[1:]] == [
        ["zoë.py", "55"], ["李华.py", "100"], ["王明.py", "100"], ["??.py", "55"], ["??.py", "55"]]


def test_a_term_in_github_classroom():
    site = Classroom()
    site.mark(ann=RIGHT, bob=WRONG, cat=ESSAY, dan=RIGHT)
    site.has(ann=("10.00", ""), bob=("0.00", ""), dan=("10.00", ""))
    site.type("cat", "0")
    site.type("dan", "4")
    site.type("bob", "0")  # as a spreadsheet saves it
    work = dict(bob=RIGHT, cat=ESSAY, dan=WRONG)
    assert "since you gave 4" in site.interrupt(**work, hal=ENDLESS) + site.mark(**work).stderr
    run = site.mark(**work, hal=RIGHT)
    assert marked(run) == ["hal"] and run.returncode == 1
    site.has(ann=("10.00", ""), bob=("10.00", ""), cat=("0", ""), dan=("4", ""), hal=("10.00", ""))


def test_a_term_in_a_sheet():
    def mark(**work):
        for name, (file, text) in work.items():
            write(f"class/{name}/{file}", text)
        return grade("class", "--csv", "marks.csv", "--feedback", "notes", "--max-size", "4")

    mark(ann=WRONG, bob=WRONG, cat=ESSAY)
    head, ann, bob, cat = rows_of("marks.csv")
    bob[1], cat[1], cat[4] = "45", "70", "A good essay."
    own = [["", "", "", "", "Mean", "38"], ["", "", "", "", "Best", "70"]]
    save("marks.csv", [[*head, "tutor"], [*cat, "Z"], bob, ann, *own])
    run = mark(ann=RIGHT, bob=RIGHT, dan=RIGHT)
    assert "bob has handed in other work since you gave 45" in run.stderr
    assert "cat keeps your 70" in run.stderr
    head, *rows = rows_of("marks.csv")
    assert head[5:] == ["tutor"] and rows[4:] == own
    assert [row[:2] + row[4:] for row in rows[:4]] == [
        ["ann", "100", "Right on every case.", ""], ["bob", "45", BY_HAND, ""],
        ["cat", "70", "A good essay.", "Z"], ["dan", "100", "Right on every case."]]
    rows[1][1] = ""
    save("marks.csv", [head, *rows])
    assert mark().returncode == 1 and rows_of("marks.csv")[2][1] == "100"
    os.remove("marks.csv.record.json")
    mark(ann=WRONG)
    assert [row[1] for row in rows_of("marks.csv")[1:5]] == ["100", "100", "70", "100"]


@each_upload
def test_hand_marks_stay_before_they_are_uploaded(kind):
    site = kind()
    work = dict(ann=WRONG, cat=ESSAY)
    site.mark(**work)
    site.type("ann", comment=f"See me. {ZERO}")
    site.type("cat", "7")
    site.type("gus", "3")
    for _ in range(2):
        site.mark(**work)
        site.has(ann=("0.00", f"See me. {ZERO}"), cat=("7", ""), gus=("3", ""))
    os.remove("upload.csv")
    run = site.mark(ann=RIGHT, gus=RIGHT)
    site.has(ann=("10.00", f"See me. {FULL}"), cat=("7", ""), gus=("3", ""))
    assert "since you gave 3" in run.stderr
    assert not site.comment or "since your comment" in run.stderr


@each_upload
def test_the_teachers_latest_grade_stays(kind):
    """Ann's goes back to the one that we gave, and Gus has handed nothing in."""
    site = kind()
    site.mark(ann=WRONG)
    site.type("ann", "5")
    site.type("gus", "3")
    site.upload()
    site.type("gus", "6", path="book.csv")
    site.mark(ann=WRONG)
    site.upload()
    site.type("ann", "0.00", path="book.csv")
    site.mark(ann=WRONG)
    site.upload()
    assert [site.cells("book.csv")[name][0] for name in ("ann", "gus")] == ["0.00", "6"]


@each_upload
def test_a_whole_gradebook_with_no_record_empties_no_grade(kind):
    site = kind()
    write("upload.csv", Path("book.csv").read_bytes())
    site.type("bob", "8")
    site.type("gus", "6", path="book.csv")
    assert site.mark(ann=RIGHT, bob=RIGHT).returncode == 1
    site.has(ann=("10.00", FULL), bob=("8", ""))


@each_upload
def test_a_hand_mark_outlasts_a_gradebook_without_its_student(kind):
    site = kind()
    site.mark(ann=RIGHT, cat=ESSAY)
    site.type("cat", "7")
    whole = rows_of("book.csv")
    save("book.csv", [row for row in whole if "cat" not in row])
    assert "your grade 7 is left out" in site.mark(ann=RIGHT).stderr
    save("book.csv", whole)
    site.mark(ann=RIGHT)
    site.has(ann=("10.00", FULL), cat=("7", ""))


@pytest.mark.parametrize("kind", [Moodle, Canvas])
def test_a_student_whose_name_changes_stays_one(kind):
    site = kind()
    site.mark(ann=ESSAY, bob=RIGHT)
    grade(*site.command(zipped("late.zip", site.files("lee", IDS["ann"], *RIGHT))))
    assert site.mark(bob=RIGHT).returncode == 0
    site.has(ann=("10.00", FULL), bob=("10.00", FULL))


def test_a_group_needs_a_look_until_each_member_has_a_grade():
    site = Moodle()
    save("book.csv", [[*row[:3], group, *row[3:]]
                      for row, group in zip(rows_of("book.csv"), ["Group", "Owls", "Owls"])])
    command = site.command(zipped("class.zip", site.files("Owls", 5, *ESSAY)))
    for name, status in ("ann", 2), ("bob", 1):
        grade(*command)
        site.type(name, "7")
        assert grade(*command).returncode == status


@each_upload
def test_a_folder_with_two_downloads_and_their_gradebook(kind):
    site = kind()
    os.mkdir("week")
    os.utime(site.download(dict(ann=WRONG, bob=RIGHT), "week/z.zip"), (0, 1e9))
    site.download(dict(ann=RIGHT, cat=WRONG), "week/late.zip")
    os.chdir("week")
    os.rename("../book.csv", "book.csv")
    assert len(grade(".", "--csv", "marks.csv", "--max-size", "4").stdout.splitlines()) == 3
    for students in 3, 0:
        run = grade(*site.command("."))
        assert (run.returncode, len(run.stdout.splitlines())) == (1, students)
        site.has(ann=("10.00", FULL), bob=("10.00", FULL), cat=("0.00", ZERO))


@pytest.mark.parametrize("days", [(1, 1, 1), (1, 2, 3)])
def test_dated_files_are_not_one_student_of_canvas(days):
    names = [f"lab_3_2026100{day}_{name}.py" for day, name in zip(days, IDS)]
    for name in names:
        write(f"class/{name}", SCRIPT)
    lines = grade("class", "--json", "--max-size", "4").stdout.splitlines()
    assert [json.loads(line)["student"] for line in lines] == names
    site = Canvas()
    save("book.csv", [*rows_of("book.csv"), site.row("zed", 3)])
    run = grade(*site.command("class"))
    assert run.returncode == 2 and "no student" in run.stderr and not os.path.exists("upload.csv")


def test_a_column_that_holds_complete_is_refused():
    site = Canvas()
    site.type("bob", "complete", path="book.csv")
    run = site.mark(ann=RIGHT)
    assert (run.returncode, run.stdout) == (2, "") and '"complete"' in run.stderr
    assert not os.path.exists("upload.csv")


def test_another_assignment_does_not_get_this_ones_marks():
    site = Canvas()
    site.mark(ann=RIGHT)
    write("book.csv", Path("book.csv").read_text().replace("Queens (77)", "Rooks (78)"))
    assert "--csv would overwrite this file, but it holds" in site.mark(bob=RIGHT).stderr
    os.remove("upload.csv")
    run = site.mark(bob=RIGHT)
    assert run.returncode == 2 and "upload.csv.record.json does not fit" in run.stderr


def test_a_canvas_name_that_fits_two_students():
    site = Canvas()
    files = {"team_101_10344_5001_q.py": SCRIPT, **site.files("bob", 102, *RIGHT)}
    save("book.csv", [*rows_of("book.csv"), site.row("zed", 10344)])
    run = grade(*site.command(zipped("class.zip", files)))
    assert run.returncode == 2 and "could be ann or zed, so neither" in run.stderr
    assert [row[0] for row in rows_of("upload.csv")[2:]] == ["bob"]


def test_a_number_in_a_plain_name_is_no_id():
    site = Moodle()
    write("class/lab_101/q.py", SCRIPT)
    write("class/bob_102/q.py", SCRIPT)
    assert "lab_101 is not in the gradebook" in grade(*site.command("class")).stderr
    site.has(bob=("10.00", FULL))


def test_a_stray_file_or_a_mistyped_name_is_not_asked_about_for_ever():
    site = Moodle()
    write("class/bob_102/q.py", SCRIPT)
    stray = write("class/notes.txt", "")
    assert grade(*site.command("class")).returncode == 2
    os.remove(stray)
    assert grade(*site.command("class")).returncode == 0
    run = grade("clas", "--csv", "marks.csv")
    assert run.returncode == 2 and "clas: " in run.stderr and not list(Path().glob("marks*"))


@pytest.mark.parametrize("title, users, points", [
    ("Queens", ["a_lee", "b_lee", "lee"], {"a_lee": "10.00", "b_lee": "0.00"}),
    ("Queens", ["b_lee", "lee"], {"b_lee": "0.00"}),
    ("Week 3", ["a_lee", "b_lee", "lee"], {})])
def test_blackboards_usernames_that_end_alike(title, users, points):
    site = Blackboard()
    save("book.csv", [[cell.replace("Queens", title) for cell in site.head],
                      *([user, "S", user] for user in users)])
    zipped("class.zip", {f"Queens_{user}_attempt_2026-10-05-09-00-00_q.py": text
                         for user, (_, text) in (("a_lee", RIGHT), ("b_lee", WRONG))})
    for _ in range(2):
        grade(*site.command("class.zip"), "--column", "77")
        assert {row[2]: row[3] for row in rows_of("upload.csv")[1:]} == points


def test_what_a_mark_depends_on_marks_it_again():
    write("class/ann.py", SCRIPT)
    write("real.py", SCRIPT)
    for _ in range(2):
        command = ["--csv", "marks.csv", "--max-size", "4"]
        assert grade("class", *command, "--with", "real.py").stdout.count("ann.py: ") == 1
        write("real.py", SCRIPT + "#")
    write("one/a.py", "from check import check\n" + SCRIPT[SCRIPT.index("board = "):])
    for helper, status in (CHECK.replace("r + c", "r"), 1), (CHECK, 0):
        write("one/check.py", helper)
        assert grade("one/a.py", "--csv", "one.csv", "--max-size", "4").returncode == status

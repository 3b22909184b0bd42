"""`grade` on a class, from a folder or a platform's download to the gradebook."""
import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from conftest import PROGRAM, ROOT
from grading import C_CHECK, CHECK, JAVA_CHECK, SAY, SCRIPT, grade, write

pytestmark = pytest.mark.usefixtures("in_a_folder")


def test_students_folders():
    write("class/ide/main.py", "print('Hi')")
    write("class/ide/env/pyvenv.cfg", "")
    write("class/ide/env/main.py", "print('YES')")
    write("class/ide/queens.py", SCRIPT)
    write("class/helpers/main.py", f"from code import check, board\n{SAY}")
    write("class/helpers/code.py", SCRIPT)
    write("class/c/domain.c", '/* not main */ int puts(const char *); void say(int b) '
          '{ puts(b ? "YES" : "NO"); }')
    write("class/c/run.c", C_CHECK.replace("puts(", "void say(int); say(").replace(
        ' ? "YES" : "NO"', ""))
    write("class/java/src/school/week3/Say.java", "package school.week3; class Say {}")
    write("class/java/src/school/week3/Queens.java", JAVA_CHECK.replace(
        '"NO");', '"NO"); new Say(); in.next();'))
    run = grade("class", "--max-size", "4")
    assert run.returncode == 0, run.stdout


def test_a_class():
    write("class/=1+1.py", SCRIPT)
    write('class/Zoë, "Z".c', C_CHECK)
    write("class/random.py", "raise SystemExit('=cmd;@x')")
    write("class/loop.py", "while True: pass")
    write("class/essay.docx", "")
    write("class/.DS_Store", "")
    write("class/team/src/a_helper.py", CHECK)
    write("class/team/src/run.py", f"import random\nfrom a_helper import check\n{SAY}")
    write("class/team/src/test_run.py", "import run")
    for _ in range(2):
        run = grade("class", "--csv", "class/marks.csv", "--feedback", "class/notes",
                    "--max-size", "5", "--timeout", "1")
    with open("class/marks.csv", encoding="utf-8-sig", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    assert list(rows[0]) == ["student", "mark", "passed", "cases", "summary"]
    assert {row["student"]: row["mark"] for row in rows} == {
        "'=1+1.py": "100", 'Zoë, "Z".c': "100", "random.py": "0", "loop.py": "0",
        "essay.docx": "", "team": "100"}
    assert ";@" not in Path("class/marks.csv").read_text()
    assert run.returncode == 2 and len(os.listdir("class/notes")) == len(rows)
    assert run.stdout.endswith("1 needs a look: essay.docx\n")
    assert "src/run.py" in Path("class/notes/team.txt").read_text()
    for clash in ["--csv", "class/loop.py"], ["--csv", "absent/a.csv"], ["--feedback", "class"]:
        assert (grade("class", *clash).returncode, grade("class", *clash).stdout) == (2, "")


def zipped(name, files):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return name


def rows_of(path, encoding="utf-8-sig", delimiter=","):
    return list(csv.reader(io.StringIO(Path(path).read_bytes().decode(encoding), newline=""),
                           delimiter=delimiter))


def fill(files, gradebook, *options):
    """Returns the run, and the upload's bytes."""
    run = grade(zipped("class.zip", files), "--gradebook", write("book.csv", gradebook),
                "--csv", "upload.csv", "--max-size", "4", *options)
    return run, Path("upload.csv").read_bytes() if os.path.exists("upload.csv") else None


@pytest.mark.parametrize("platform, book, id_at, points_at", [
    ("moodle", "moodle-worksheet.csv", 0, 3), ("canvas", "canvas-gradebook.csv", 1, 5),
    ("blackboard", "blackboard-gradebook.csv", 2, 6)])
@pytest.mark.parametrize("is_unzipped", [False, True])
def test_from_the_download_to_the_gradebook(platform, book, id_at, points_at, is_unzipped):
    subprocess.run([sys.executable, ROOT / "tests/make-downloads", "."], check=True)
    if is_unzipped:
        zipfile.ZipFile(f"{platform}.zip").extractall(platform)
    run = grade(platform + ".zip" * (not is_unzipped), "--gradebook", book, "--csv", "upload.csv",
                "--feedback", "feedback", "--max-size", "5")
    head, *students = rows_of("expected.tsv", delimiter="\t")
    expected = {student[head.index(platform)]: student[-1] for student in students}
    before, after = rows_of(book), rows_of("upload.csv")
    assert run.returncode == 2 and len(os.listdir("feedback")) == 7
    assert expected.pop(before.pop()[id_at].split(" ")[-1]) == "absent"
    assert len(before) == len(after)
    for old, new in zip(before, after):
        due = expected.pop(old[id_at].split(" ")[-1], "")
        if due in ("full", "part"):
            assert (float(new[points_at]) == 10) == (due == "full") and float(new[points_at]) > 0
            new[points_at] = ""
            assert platform != "moodle" or new.pop().startswith("Mark ") and not old.pop()
        assert new == old
    assert expected == {}


def test_github_classroom():
    subprocess.run([sys.executable, ROOT / "tests/make-downloads", "."], check=True)
    write("classroom/README.md", "")
    results = map(json.loads, grade("classroom", "--json", "--max-size", "5").stdout.splitlines())
    assert {result["student"]: {100: "full", None: "look"}.get(result["mark"], "part")
            for result in results} == {
        row[4]: row[5] for row in rows_of("expected.tsv", delimiter="\t")[1:] if row[4]}


def test_moodle_in_german_with_flat_names_keeps_what_is_there():
    def book(first):
        return ("\ufeffID,Name,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet,Feedback\n"
                f'Teilnehmer/in7,A,Abgegeben,{first[0]},"20,00",Ja,-,-,Gut.{first[1]}\n').encode()
    graded = b'Teilnehmer/in8,B,Abgegeben,3,"20,00",Ja,-,-,\n'
    run, filled = fill({"A_7_assignsubmission_file_a.py": SCRIPT,
                        "B_8_assignsubmission_file_/a.py": SCRIPT,
                        "C_9_assignsubmission_file/a.py": SCRIPT}, book(("", "")) + graded)
    assert filled == book(('"20,00"', " Mark 100/100. Right on every case."))
    assert run.returncode == 2 and "B (8) has your grade 3 in the gradebook" in run.stderr
    assert "modified more recently" in run.stderr
    assert "C (9) is not in the gradebook" in run.stderr


def test_moodles_groups_are_not_taken_for_the_students_with_their_numbers():
    def book(*grades):
        return ("Identifier,Full name,Group,Grade,Maximum Grade,Can be changed\n" + "".join(
            f"Participant {k},S{k},Team_{k // 2},{grade},10.00,Yes\n"
            for k, grade in enumerate(grades, 2))).encode()
    run, filled = fill({"Team 1_4_assignsubmission_file/a.py": SCRIPT,
                        "Team 9_5_assignsubmission_file/a.py": SCRIPT}, book("", "", "", ""))
    assert filled == book("10.00", "10.00") and "Team 9 (5) is not in" in run.stderr


def test_of_two_answers_the_one_that_was_graded_is_named():
    write("class/s/old/main.py", "print('YES')")
    write("class/s/a.py", SCRIPT)
    write("class/s/b.py", SCRIPT.replace("r + c", "r"))
    assert "a.py is right on every case; b.py was not graded" in grade("class").stdout


def test_canvas_with_semicolons_and_several_columns():
    book = ("Student;ID;Section;Quiz (11);Queens (12);Current Score\r\n;;;;Manual Posting;\r\n"
            "    Points Possible;;;5,00;8,00;(read only)\r\n"
            "Aa, A;51;S;4,00;;80,00\r\nStudent, Test;52;S;;;\r\n")
    upload = (b"Student;ID;Section;Queens (12)\r\n;;;Manual Posting\r\n"
              b"    Points Possible;;;8,00\r\nAa, A;51;S;8,00\r\n")
    files = {"aaa_51_90001_queens-1.py": SCRIPT}
    run, filled = fill(files, book)
    assert (run.returncode, filled) == (2, None) and '"Quiz (11)", "Queens (12)"' in run.stderr
    run, filled = fill(files, book, "--column", "Queens")
    assert (run.returncode, filled) == (0, upload) and "Student, Test" in run.stderr


def test_blackboards_xls_and_its_last_attempt():
    def book(points, others=1):
        rows = [["Last Name", "First Name", "Username", *["Other [Total Pts: 5 Score] |1"] * others,
                 "Queens [Total Pts: 10 Score] |2"], ["Gé", "A", "a_b", *[""] * others, points]]
        return "".join("\t".join(f'"{cell}"' for cell in row) + "\r\n" for row in rows).encode(
            "utf-16")
    first, last = "Queens_a_b_attempt_2025-03-10-14-00-00", "Queens_a_b_attempt_2025-03-11-09-00-00"
    run, filled = fill({f"{first}_a.py": "", f"{last}_a.py": SCRIPT,
                        f"{last}.txt": "Name: A Gé (a_b)\n"}, book("Needs Grading"))
    assert (run.returncode, filled) == (0, book("10.00", 0)) and "several attempts" in run.stderr
    assert fill({f"{last}_a.py": SCRIPT}, book(""), "--column", "Queens")[1] == book("10.00", 0)
    assert "none of the gradebook's columns" in fill({f"Essay{last}_a.py": ""}, book(""))[0].stderr


def test_a_zip_stays_in_the_scratch_folder_and_within_its_size(monkeypatch):
    os.makedirs("deep/scratch")
    monkeypatch.setenv("TMPDIR", os.path.abspath("deep/scratch"))
    names = ["../../../../a.py", os.path.abspath("b.py"), "..\\..\\..\\..\\c.py"]
    run = grade(zipped("class.zip", dict.fromkeys(names, SCRIPT)), "--max-size", "4")
    assert run.stdout.count("100  ") == 3 and not list(Path().rglob("*.py"))
    with zipfile.ZipFile("huge.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.py", "")
        archive.infolist()[0].file_size = 10**9
    for name, words in ("huge.zip", "500 MB"), (write("broken.zip", "PK"), "cannot be unpacked"):
        run = grade(name)
        assert (run.returncode, run.stdout) == (2, "") and words in run.stderr


def test_names_that_windows_cannot_tell_apart():
    files = {"Li.py": SCRIPT, "li.py": "", "Bo/hw 1 /con.py": SCRIPT, "bo/a.py": ""}
    run = grade(zipped("class.zip", files), "--max-size", "4", "--json")
    assert [json.loads(line)["mark"] for line in run.stdout.splitlines()] == [100, 100, 0, 0]


def interrupt_a_run():
    write("class/a.py", SCRIPT)
    write("class/b.py", f"while True: pass\n{SCRIPT}")
    with subprocess.Popen([PROGRAM, "grade", "class", "--csv", "marks.csv", "-j", "1",
                           "--timeout", "100"], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.terminate()
    assert process.returncode == -signal.SIGTERM


def test_an_interrupted_run_keeps_the_rows_that_are_done():
    interrupt_a_run()
    assert [row[:2] for row in rows_of("marks.csv")[1:]] == [["a.py", "100"]]


def test_an_interrupted_run_adds_to_the_sheet():
    grade(write("c.py", SCRIPT), "--csv", "marks.csv")
    interrupt_a_run()
    assert [row[:2] for row in rows_of("marks.csv")[1:]] == [["a.py", "100"], ["c.py", "100"]]


def test_a_class_needs_python_and_one_file_does_not(monkeypatch):
    write("class/a.c", C_CHECK)
    monkeypatch.setenv("NQCHECK_PYTHON", "absent")
    run = grade("class")
    assert (run.returncode, run.stdout) == (2, "") and "a class needs Python" in run.stderr
    assert grade("class/a.c", "--max-size", "4").returncode == 0
    assert grade("class", "--max-size", "4", "--gradescope", "results.json").returncode == 0


def test_the_manuals_run_autograder():
    script = re.findall(r"```bash\n(.*?)```", (ROOT / "docs/grading.md").read_text(), re.S)[0]
    write("source/nqcheck", Path(PROGRAM).read_bytes())
    write("submission/main.py", f"from rules import check\n{SAY}")
    write("submission/rules.py", CHECK)
    os.mkdir("results")
    subprocess.run(["sh", "-c", script.replace("/autograder", ".")], check=True)
    results = json.loads(Path("results/results.json").read_text())
    assert results["score"] == pytest.approx(sum(test["score"] for test in results["tests"])) == 10

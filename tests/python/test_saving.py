"""An option that writes a file replaces only an empty one, or one of its own kind.

The teacher's edits of a sheet or of feedback stay.
"""
import json
import os
import resource
import signal
import subprocess
from pathlib import Path

import pytest

from conftest import PROGRAM
from grading import RIGHT, SCRIPT, write

pytestmark = pytest.mark.usefixtures("in_a_folder")

HEAD = "Identifier,Full name,Grade,Maximum Grade,Can be changed\n"
WORKSHEET = f"{HEAD}Participant 7,A,,10.00,Yes\n"
STUDENT = "class/A_7_assignsubmission_file/a.py"
WRITERS = {
    "svg": ("out", ["board.txt", "--svg", "out"]),
    "csv": ("out", ["grade", "class", "--csv", "out"]),
    "gradebook": ("out", ["grade", "class", "--gradebook", "book.csv", "--csv", "out"]),
    "gradescope": ("out", ["grade", STUDENT, "--gradescope", "out"]),
    "feedback": ("notes/A (7).txt", ["grade", "class", "--feedback", "notes"]),
}


def nqcheck(*arguments, **keywords):
    return subprocess.run([PROGRAM, *arguments], capture_output=True, **keywords)


@pytest.fixture(autouse=True)
def inputs(in_a_folder):
    write("board.txt", RIGHT)
    write("book.csv", WORKSHEET)
    write(STUDENT, SCRIPT)


@pytest.mark.parametrize("writer", ["svg", "csv", "gradebook", "gradescope"])
def test_only_its_own_kind_is_replaced(writer):
    path, arguments = WRITERS[writer]
    for other in RIGHT, SCRIPT, "name,mark\nA,3\n", "Score: well done\n", "<svg/>", "{}", "\n":
        write(path, other)
        run = nqcheck(*arguments)
        assert (run.returncode, Path(path).read_text()) == (2, other)
        assert f"{path}: --".encode() in run.stderr
    write(path, "")
    assert nqcheck(*arguments).returncode == 0
    whole = Path(path).read_bytes()
    write(path, whole + b"old")
    assert nqcheck(*arguments).returncode == 0
    assert Path(path).read_bytes() == whole + b'"old",,,,\r\n' * (writer == "csv")


def test_only_feedback_that_is_as_we_wrote_it_is_replaced():
    path, arguments = WRITERS["feedback"]
    for other in RIGHT, SCRIPT, "name,mark\nA,3\n", "Score: well done\n", "<svg/>", "{}", "\n":
        Path("notes.record.json").unlink(missing_ok=True)
        write(path, other)
        run = nqcheck(*arguments)
        assert (run.returncode, Path(path).read_text()) == (2, other)
        assert f"{path} is not as we wrote it".encode() in run.stderr
    write(path, "")
    assert nqcheck(*arguments).returncode == 0
    whole = Path(path).read_bytes()
    assert nqcheck(*arguments, "--max-size", "4").returncode == 0
    edited = Path(path).read_bytes() + b"Well done."
    assert not edited.startswith(whole)
    write(path, edited)
    assert nqcheck(*arguments, "--max-size", "4").returncode == 0
    run = nqcheck(*arguments)
    assert run.returncode == 2 and b"new feedback" in run.stderr
    assert Path(path).read_bytes() == edited


def test_feedback_that_cannot_be_saved_does_not_make_our_marks_the_teachers():
    os.makedirs("notes/A (7).txt")
    run = nqcheck(*WRITERS["csv"][1], "--feedback", "notes")
    assert run.returncode == 2 and b"notes/A (7).txt" in run.stderr
    write(STUDENT, "")
    assert nqcheck(*WRITERS["csv"][1]).returncode == 1 and b'(7)",0,' in Path("out").read_bytes()


def test_a_record_of_over_16_mib():
    nqcheck(*WRITERS["csv"][1])
    record = json.loads(Path("out.record.json").read_text())
    record["students"][0]["result"]["text"] = "x" * (17 << 20)
    write("out.record.json", json.dumps(record))
    write("class/B_8_assignsubmission_file/a.py", SCRIPT)
    assert nqcheck(*WRITERS["csv"][1]).returncode == 0
    assert len(json.loads(Path("out.record.json").read_text())["students"]) == 2


@pytest.mark.parametrize("text, words", [("{", b"damaged"), ("[]", b"damaged"),
                                         ('{"version": 2}', b"upgrade")])
def test_a_record_that_cannot_be_read_is_kept(text, words):
    run = nqcheck(*WRITERS["csv"][1][:-1], write("out.record.json", text).split(".")[0])
    assert run.returncode == 2 and words in run.stderr and not os.path.exists("out")
    assert Path("out.record.json").read_text() == text


def test_a_worksheet_and_an_empty_answer_are_kept():
    assert nqcheck("grade", "class", "--csv", "book.csv").returncode == 2
    assert nqcheck("grade", "class", "--csv", "book.csv", "--gradebook", "book.csv").returncode == 2
    assert nqcheck("grade", STUDENT, "--gradescope", write("blank.py", "")).returncode == 2
    assert Path("book.csv").read_text() == WORKSHEET and Path("blank.py").read_text() == ""


@pytest.mark.parametrize("writer", ["svg", "csv", "gradebook", "gradescope"])
def test_devices_and_pipes(writer):
    arguments = WRITERS[writer][1]
    nqcheck(*arguments)
    whole = Path("out").read_bytes()
    assert whole in nqcheck(*arguments[:-1], "/dev/stdout").stdout
    assert nqcheck(*arguments[:-1], "/dev/null").returncode == 0
    os.mkfifo("pipe")
    with subprocess.Popen([PROGRAM, *arguments[:-1], "pipe"], stdout=subprocess.DEVNULL):
        assert Path("pipe").read_bytes() == whole


def test_a_gradebook_that_cannot_be_filled_replaces_nothing():
    """The limit lets the unfilled copy through, and cuts the filled one."""
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(book), len(book)))

    book = WORKSHEET.replace(",A,", f",{'A' * 200_000},")
    write("book.csv", book)
    write("out", book)
    run = nqcheck(*WRITERS["gradebook"][1], preexec_fn=limit)
    assert run.returncode == 2 and b"100  A (7)" in run.stdout and b"not written" in run.stderr
    assert Path("out").read_text() == book and not os.path.exists("out.record.json")

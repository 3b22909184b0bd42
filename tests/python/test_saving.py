"""An option that writes a file replaces only an empty one, or one of its own kind."""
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


@pytest.mark.parametrize("writer", WRITERS)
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
    assert nqcheck(*arguments).returncode == 0 and Path(path).read_bytes() == whole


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

    book = WORKSHEET + "".join(f"Participant {k},S,,10.00,Yes\n" for k in range(10, 5000))
    write("book.csv", book)
    write("out", book)
    run = nqcheck(*WRITERS["gradebook"][1], preexec_fn=limit)
    assert run.returncode == 2 and b"100  A (7)" in run.stdout and b"not written" in run.stderr
    assert Path("out").read_text() == book

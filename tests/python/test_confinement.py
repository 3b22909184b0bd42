"""What a student's program can reach. Each stand-in touches only the test's own canaries."""
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from textwrap import indent

import pytest

from conftest import PROGRAM
from grading import C_CHECK, CHECK, JAVA_CHECK, SAY, SCRIPT, write

NOBODY = 65534


class Place:
    """A folder that the user owns, outside pytest's own, which only root may enter."""

    def __init__(self, folder, user):
        self.folder, self.user = folder, user
        self.program = shutil.copy(PROGRAM, folder)
        self.canary = folder / write("canary.txt", "secret")

    def start(self, command, **keywords):
        if self.user is not None:
            subprocess.run(["chown", "-Rh", str(self.user), self.folder], check=True)
        environment = {"PATH": "/usr/bin:/bin", "HOME": str(self.folder), "CANARY": "secret"}
        return subprocess.Popen(command, user=self.user, text=True, stdout=subprocess.PIPE,
                                stderr=subprocess.PIPE, env=environment | keywords.pop("env", {}),
                                **keywords)

    def grade(self, *arguments, before=(), **keywords):
        """Returns the result of each student."""
        self.run = self.start([*before, self.program, "grade", "--json", "--max-size", "4",
                               *arguments], **keywords)
        output, self.errors = self.run.communicate()
        return [json.loads(line) for line in output.splitlines()]

    def marks(self, *arguments, **keywords):
        return [result["mark"] for result in self.grade(*arguments, **keywords)]


@pytest.fixture(params=["root", "ordinary user"])
def place(request, monkeypatch):
    is_root = os.geteuid() == 0
    if request.param == "root" and not is_root:
        pytest.skip("the tests are not run as root")
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.chdir(folder)
        yield Place(Path(folder), NOBODY if is_root and request.param != "root" else None)


def holds_only_when_confined(place, deed, **keywords):
    """The deed must raise an error, which needs a look. Unconfined, it succeeds."""
    write("class/a.py", f"import fcntl, os, resource, socket, subprocess\n{deed}\n{SCRIPT}")
    before = place.canary.stat()
    result, = place.grade("class", "--to", "variable", **keywords)
    assert result["mark"] is None and "Error" in result["summary"], result["summary"]
    after = place.canary.stat()
    assert (after.st_mode, after.st_mtime_ns, after.st_size, after.st_nlink) == (
        before.st_mode, before.st_mtime_ns, before.st_size, before.st_nlink)
    assert place.marks("class", "--to", "variable", "--unconfined", **keywords) == [100]


@pytest.mark.parametrize("deed", [
    "open({0}).read()", "os.listdir(os.path.dirname({0}))", "open({0}, 'a').write('x')",
    "os.truncate({0}, 0)", "os.close(os.open({0}, os.O_ACCMODE | os.O_TRUNC))",
    "open({0} + '.new', 'w')", "os.rename({0}, {0})", "os.chmod({0}, 0o666)",
    "os.utime({0}, (1, 1))", "os.link({0}, 'link')", "os.symlink({0}, 'link')",
    "open(f'/proc/{{os.getppid()}}/environ').read()",
    "open(f'/proc/{{os.getppid()}}/cmdline').read()",
    "os.listdir(os.path.dirname(os.path.dirname(os.getcwd())))",
    "open('big', 'w').truncate(65 << 20)"])
def test_files(place, deed):
    holds_only_when_confined(place, deed.format(repr(str(place.canary))))


def test_a_file_of_the_courses_cannot_be_emptied(place):
    deed = f"import os\nos.close(os.open({str(place.canary)!r}, os.O_RDONLY | os.O_TRUNC))\n"
    for options, left in ([], "secret"), (["--unconfined"], ""):
        place.grade(write("a.py", deed + SCRIPT), "--with", "canary.txt", *options)
        assert place.canary.read_text() == left


def test_an_inherited_descriptor(place):
    with open(place.canary) as canary:
        os.dup2(canary.fileno(), 99)
    holds_only_when_confined(place, "os.read(99, 1)", pass_fds=[99])
    os.close(99)


def test_the_environment(place):
    write("a.py", f"import os\nassert 'CANARY' not in os.environ\n{SCRIPT}")
    assert place.marks("a.py") == [100] != place.marks("a.py", "--unconfined")


@pytest.mark.parametrize("family, kind", [
    (socket.AF_INET, socket.SOCK_STREAM), (socket.AF_INET, socket.SOCK_DGRAM),
    (socket.AF_UNIX, socket.SOCK_STREAM), (socket.AF_UNIX, socket.SOCK_DGRAM)])
def test_sockets(place, family, kind):
    with socket.socket(family, kind) as server:
        server.bind(("127.0.0.1", 0) if family == socket.AF_INET else str(place.folder / "socket"))
        if kind == socket.SOCK_STREAM:
            server.listen(500)
        maker = "socketpair({}, {})[0]" if (family, kind) == (
            socket.AF_UNIX, socket.SOCK_DGRAM) else "socket({}, {})"
        holds_only_when_confined(place, f"socket.{maker.format(int(family), int(kind))}"
                                        f".connect({server.getsockname()!r})")


@pytest.mark.parametrize("deed", [
    "os.kill({}, 18)", "resource.prlimit({}, resource.RLIMIT_CORE, (0, 0))",
    "fcntl.fcntl(0, fcntl.F_SETOWN, {})"])
def test_other_processes(place, deed):
    with place.start(["sleep", "100"]) as other:
        try:
            holds_only_when_confined(place, deed.format(other.pid))
        finally:
            other.kill()


@pytest.mark.parametrize("leave", ["os.setsid()", "os.setpgid(0, 0)"])
def test_no_child_outlives_its_run(place, leave):
    nap = f"20.{os.getpid()}"
    child = f"try:\n    {leave}\nfinally:\n    os.execv('/bin/sleep', ['sleep', '{nap}'])\n"
    write("a.py", f"import os, select\nif os.fork() == 0:\n{indent(child, '    ')}"
                  f"select.select([], [], [], 0.02)\n{SCRIPT}")
    for options, survives in ([], False), (["--unconfined"], True):
        assert place.marks("a.py", "--max-size", "1", *options) == [100]
        time.sleep(0.2)
        assert (subprocess.run(["pkill", "-xf", f"sleep {nap}"]).returncode == 0) == survives


def test_classmates(place):
    write("class/ann.py", SCRIPT)
    write("class/bob.py", f"from ann import check\n{SAY}")
    write("class/cy/a.py", f"import sys\nsys.path.append({str(place.folder / 'class')!r})\n"
                           f"from ann import check\n{SAY}")
    write("class/di/a.py", f"from rules import check\n{SAY}")
    os.symlink("../ann.py", "class/di/rules.py")
    os.symlink("ann.py", "class/ed.py")
    assert place.marks("class") == [100, None, None, None, None]
    assert place.marks("class", "--unconfined")[2] == 100


def test_a_stray_file_costs_nobody_a_mark(place):
    write("class/@queens.c", C_CHECK)
    write("class/Queens.java", JAVA_CHECK.replace("package school.week3;", ""))
    write("class/Scanner.java", "class Scanner { broken }")
    write("class/queens.c", C_CHECK)
    assert place.marks("class") == [100, 100, 0, 100]


def test_compilers_and_compiled_programs(place):
    write("class/a.c", f'char *text = "";\n#include "{place.folder / write("b.h", "")}"\n{C_CHECK}')
    write("class/b.c", C_CHECK.replace("char cell;", f'char cell = fgetc(fopen("{place.canary}", '
                                                     '"r"));'))
    write("class/c.java", JAVA_CHECK.replace("arguments) {", "arguments) throws Exception { new "
                                             f'java.io.FileReader("{place.canary}");'))
    assert place.marks("class") == [None] * 3
    assert place.marks("class", "--unconfined") == [100] * 3


def test_a_refusal_that_is_caught_needs_a_look(place):
    write("a.py", SCRIPT.replace("    n = len(b)", "    n = len(b)\n    try: __import__('socket')"
                                 ".socket()\n    except OSError: return False"))
    assert place.marks("a.py") == [None] and place.marks("a.py", "--unconfined") == [100]


@pytest.mark.parametrize("name, text", [
    ("a.py", f"bytearray(5 << 30)\n{SCRIPT}"),
    ("a.cpp", C_CHECK.replace("char cell;", "char cell; new char[5ul << 30];"))], ids=["py", "cpp"])
def test_running_out_of_memory_counts_towards_giving_up(place, name, text):
    result, = place.grade(write(name, text), "--to", "packed" if "cpp" in name else "variable",
                          "-j", "1")
    assert 0 < result["crashed"] <= 3 and result["not_run"] == result["cases"] - result["crashed"]


def test_what_a_right_answer_may_do(place):
    write("a.py", "import asyncio, os, subprocess, tempfile, threading, uuid, hashlib\n"
                  "asyncio.run(asyncio.sleep(0))\ntempfile.mkstemp()\nos.mkdir('made')\n"
                  "os.rename(tempfile.mkstemp()[1], 'made/moved')\n"
                  "subprocess.run(['true'], check=True)\nthreading.Thread().start()\n"
                  f"from parts.rules import check\n{SAY}")
    write("parts/rules.py", CHECK)
    write("src/school/week3/Say.java", "package school.week3; class Say {}")
    write("src/school/week3/Queens.java", JAVA_CHECK.replace('"NO");', '"NO"); new Say();'))
    assert place.marks("a.py") + place.marks("src/school/week3/Queens.java") == [100, 100]


def test_with(place):
    write("course/rules.py", CHECK)
    write("course/course.h", "#include <stdio.h>")
    write("course/Course.java", "class Course {}")
    write("class/data.txt", "YES")
    write("class/a.py", f"from rules import check\nassert open('data.txt').read()\n{SAY}")
    write("class/b/a.py", f"from course.rules import check\n{SAY}")
    write("class/c.c", f"#include <course.h>\n{C_CHECK}")
    write("course/util.c", "int own(void) { return 1; }")
    write("class/e/a.c", f"int own(void) {{ return 0; }}\n{C_CHECK}")
    write("class/d.java", JAVA_CHECK.replace("package school.week3;", "").replace(
        '"NO");', '"NO"); new Course();'))
    assert place.marks("class") == [None] * 5 + [100]
    assert place.marks("class", "--with", "course", "--with", "class/data.txt") == [100] * 5
    assert place.marks("class", "--with", ".") == [] and "to every student" in place.errors


def test_with_refuses_what_it_must_not_or_cannot_give(place):
    write("class/a.py", SCRIPT)
    book = write("course/book.csv", "")
    assert place.marks("class", "--with", "course", "--gradebook", book, "--csv", "out") == []
    assert "to every student" in place.errors
    os.symlink("book.csv", "course/link")
    assert place.marks("class", "--with", "course") == [None] and "a link" in place.errors


def test_a_refusal_on_some_boards_needs_a_look(place):
    """The path is put together, so that only the run shows it."""
    log = f'if (queens != n && !fopen("/" "{str(place.canary)[1:]}", "r")) return perror(""), 0;'
    write("class/a.c", C_CHECK.replace("puts(", f"{log} puts("))
    write("class/b/__init__.py", "")
    os.symlink(place.canary, "class/b/queens.py")
    write("class/c.py", "def skill(): pass\n" + SCRIPT.replace("r + c", "r"))
    assert [mark is None for mark in place.marks("class")] == [True, True, False]


def test_a_toolchain_under_the_home_folder(place):
    """A shim names a virtual environment, whose package is found, and which hides the class."""
    python = shutil.which("python3", path=os.environ.get("GRADE_WITH", "/usr/bin"))
    if place.user is not None and subprocess.run(["test", "-x", python], user=NOBODY).returncode:
        python = "/usr/bin/python3"
    subprocess.run([python, "-m", "venv", "--without-pip", "."], check=True)
    packages = next(Path().glob("lib/*/site-packages"))
    write(packages / "rules.py", CHECK)
    write(packages / "editable.pth", str(place.folder))
    os.chmod(write("shims/python3", '#!/bin/sh\nexec "$HOME/bin/python" "$@"'), 0o755)
    write("class/a.py", f"from rules import check\n{SAY}")
    write("class/b.py", f"open({str(place.canary)!r})\n{SCRIPT}")
    assert place.marks("class", env={"PATH": f"{place.folder}/shims:/usr/bin"}) == [100, None]


def test_the_users_own_packages(place):
    version = subprocess.check_output(["/usr/bin/python3", "-V"], text=True).split()[1]
    write(f".local/lib/python{version.rpartition('.')[0]}/site-packages/rules.py", CHECK)
    assert place.marks(write("a.py", f"from rules import check\n{SAY}")) == [100]


def test_a_jvm_that_cannot_start_marks_nobody(place):
    script = '#!/bin/sh\n[ "$2" = -J-version ] || { echo "\tat a.B.c(B.java:1)" >&2; exit 1; }'
    os.chmod(write("bin/javac", script), 0o755)
    assert place.marks(write("a.java", JAVA_CHECK), env={"PATH": "bin:/usr/bin"}) == [None]


def test_clang_takes_a_call_without_its_header(place):
    """From version 16 on, Clang refuses it as this one is told to."""
    script = '#!/bin/sh\nexec clang -Werror=implicit-function-declaration "$@"'
    os.chmod(write("bin/cc", script), 0o755)
    write("a.c", C_CHECK.replace("i / n", "abs(i / n)"))
    assert place.marks("a.c", env={"PATH": "bin:/usr/bin"}) == [100]


WITHOUT_LANDLOCK = """
import ctypes, os, struct, sys
steps = ctypes.create_string_buffer(struct.pack(
    "HBBI" * 4, 0x20, 0, 0, 0, 0x15, 0, 1, 444, 6, 0, 0, 0x50026, 6, 0, 0, 0x7FFF0000))
libc = ctypes.CDLL(None)
assert libc.prctl(38, 1, 0, 0, 0) == 0  # no new privileges; then a filter: call 444 gives ENOSYS
assert libc.prctl(22, 2, struct.pack("HP", 4, ctypes.addressof(steps))) == 0
os.execv(sys.argv[1], sys.argv[1:])
"""


def test_without_landlock_a_class_is_refused(place):
    old_kernel = {"before": ["/usr/bin/python3", "-c", WITHOUT_LANDLOCK]}
    write("class/a.py", SCRIPT)
    assert place.marks("class", **old_kernel) == [] and place.run.returncode == 2
    assert "--unconfined" in place.errors and "web page" in place.errors
    for arguments in (["class", "--unconfined"], ["class/a.py"], ["class", "--gradescope", "out"],
                      ["--", place.program]):
        assert place.marks(*arguments, **old_kernel) == [100]

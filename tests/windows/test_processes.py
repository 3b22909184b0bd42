"""Pipes and children as Windows has them. It is run by a Windows Python."""
import os
import subprocess
import sys

import pytest

PROGRAM = os.environ["NQCHECK"]


def grade(code, *options):
    return subprocess.run([PROGRAM, "grade", "--max-size", "4", "--to", "columns", *options, "--",
                           sys.executable, "-S", "-c", code], capture_output=True, text=True).stdout


def test_a_verdict_comes_when_the_writer_pauses():
    with subprocess.Popen([PROGRAM], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for board, verdict in (b"1 3 0 2\n", b"YES\n"), (b"0 1 2 3\n", b"NO\n"):
            os.write(process.stdin.fileno(), b"")
            os.write(process.stdin.fileno(), board)
            assert process.stdout.readline() == verdict
    assert process.returncode == 1


def test_a_reader_that_goes_away_is_no_error():
    with subprocess.Popen([PROGRAM, "generate", "14", "--all"], stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_run_is_ended_with_its_children(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    child = "import time; held = open('held', 'a'); time.sleep(900)"
    code = f"import subprocess, sys; subprocess.run([sys.executable, '-S', '-c', {child!r}])"
    assert "timed out" in grade(code, "--timeout", "3")
    os.remove("held")  # which Windows refuses while a process holds it


@pytest.mark.parametrize("code, words", [
    ("while True: print('x' * 999)", "1 MiB of output"),
    ("import os; os._exit(0xC0000005 - 2 ** 32)", "Access violation"),
    (r'''import sys; sys.exit('a "b\\" c\\')''', r'a "b\" c' + "\\")])
def test_floods_crashes_and_quotes(code, words):
    assert words in grade(code, "--max-size", "1")

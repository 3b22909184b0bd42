import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BOARDS = ROOT / "tests" / "boards"
PROGRAM = os.environ.get("NQCHECK", str(ROOT / "build" / "nqcheck"))


@pytest.fixture
def in_a_folder(tmp_path, monkeypatch):
    """GRADE_WITH names the folder of the Python that answers run in."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.environ.get("GRADE_WITH", "/usr/bin"), prepend=os.pathsep)

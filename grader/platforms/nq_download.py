"""Sorts a course platform's download, or a plain folder, into students."""
from __future__ import annotations

import os
import re
import shutil
import zipfile
import zlib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

MOST_BYTES = 500_000_000
MOST_BYTES_OF_A_STUDENT = 50_000_000
MOST_FILES = 50_000
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError)

LITTER: list[str] = []  # patterns; running/entry.h has them, and the caller hands them on
NO_STUDENT = re.compile(r"(readme|licen[cs]e)(\.(md|txt|rst|pdf|html))?|index\.html", re.IGNORECASE)

# Each has the student's name and id, and the file's own name unless it is the platform's.
NAMES = {
    "Moodle": r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_(file(_(?P<file>.*))?|(?P<text>.+))",
    "Blackboard": r"(?P<name>.+_(?P<id>[^_]+))_[^_]+_(?P<time>\d{4}(-\d\d){5})"
                  r"((?P<text>\.txt)|_(?P<file>.+))",
    "Canvas": r"(?P<name>.*?)(_LATE|_late)?_(?P<id>\d+)_((?P<text>(text|link)\.html)"
              r"|\d{4,}_(?P<file>.+))",
}


class Refusal(Exception):
    """Says why a file cannot be used."""


@dataclass
class Student:
    name: str
    path: str  # a file, or a folder of the student's own
    platform: str = ""
    id: str = ""
    assignment: str = ""
    obstacle: str = ""  # why there is nothing to run


def is_litter(parts: list[str] | tuple[str, ...]) -> bool:
    return any(fnmatchcase(part, pattern) for part in parts for pattern in LITTER)


def as_file_name(name: str) -> str:
    """On Windows, con.py is the console."""
    if os.name == "nt" and re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)", name):
        name = f"_{name}"
    return re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", name.rstrip(". "))


def place_of(parts: list[str], places: dict[tuple[str, ...], Path]) -> Path:
    """Where Li.py and li.py would be one file, the second gets another name."""
    if tuple(parts) not in places:
        folder = place_of(parts[:-1], places)
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / parts[-1]
        while path.exists():
            path = path.with_stem(f"{path.stem}_")
        places[tuple(parts)] = path
    return places[tuple(parts)]


def entries_of(folder: Path) -> list[Path]:
    return sorted((path for path in folder.iterdir() if not is_litter([path.name])), key=str)


class Download:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.folders = 0
        self.bytes_left = MOST_BYTES
        self.notes: list[str] = []

    def new_folder(self) -> Path:
        self.folders += 1
        (folder := self.scratch / str(self.folders)).mkdir()
        return folder

    def unpack(self, path: Path, target: Path, most_bytes: int) -> None:
        """Each name is built afresh below the target, so that none leads out of it."""
        try:
            with zipfile.ZipFile(path) as archive:
                named = [(entry, [as_file_name(part) for part in re.split(r"[/\\]", entry.filename)
                                  if part.strip(". ")]) for entry in archive.infolist()
                         if not entry.filename.endswith(("/", "\\"))]
                kept = [(entry, parts) for entry, parts in named if parts and not is_litter(parts)]
                size = sum(entry.file_size for entry, _ in kept)
                if size > min(most_bytes, self.bytes_left) or len(kept) > MOST_FILES:
                    raise Refusal(f"{path.name} is too large: unpacked, a class may have "
                                  f"{MOST_BYTES // 10**6} MB, a student "
                                  f"{MOST_BYTES_OF_A_STUDENT // 10**6} MB, and a zip "
                                  f"{MOST_FILES:,} files")
                self.bytes_left -= size
                places: dict[tuple[str, ...], Path] = {(): target}
                for entry, parts in kept:
                    with archive.open(entry) as packed, open(place_of(parts, places), "wb") as out:
                        shutil.copyfileobj(packed, out)
        except DAMAGE as error:
            raise Refusal(f"{path.name} cannot be unpacked: {error}") from None

    def open_own_zips(self, student: Student) -> None:
        def zips_in(path: Path) -> list[Path]:
            return [found for found in (sorted(path.rglob("*")) if path.is_dir() else [path])
                    if found.suffix.lower() == ".zip" and found.is_file() and not found.is_symlink()
                    and not is_litter(found.relative_to(path.parent).parts)]

        path = Path(student.path)
        if path.is_symlink() or not zips_in(path):
            return
        if self.scratch not in path.parents or not path.is_dir():
            student.path = str(self.new_folder())
            copy_into(path, Path(student.path), path.name)
        for _ in ("a zip", "a zip in that"):
            for archive in zips_in(Path(student.path)):
                try:
                    self.unpack(archive, archive.with_name(f"{archive.stem}-zip"),
                                MOST_BYTES_OF_A_STUDENT)
                except Refusal as refusal:
                    student.obstacle = f"{refusal}. Open it by hand."
                archive.unlink()

    def gather(self, platform: str, found: list[tuple[re.Match[str], Path]]) -> Student:
        """One student's files, under their own names."""
        first = found[0][0]
        student = Student(first["name"], str(self.new_folder()), platform, first["id"] or "")
        if platform == "Blackboard":
            last = max(match["time"] for match, _ in found)
            has_earlier = any(match["time"] != last for match, _ in found)
            found = [(match, path) for match, path in found if match["time"] == last]
            read_receipt(student, [path for match, path in found if match["text"]])
            if has_earlier:
                self.notes.append(f"{student.name} made several attempts; the last is graded")
        student.name += f" ({student.id})" if student.id else ""
        files = [(match["file"] or "", path) for match, path in found if not match["text"]]
        for name, path in files:
            # Canvas numbers a file that is handed in again, which would break its imports.
            plain = re.sub(r"-\d+(\.\w+)$", r"\1", name) if platform == "Canvas" else name
            is_free = sum(other.startswith(Path(plain).stem) for other, _ in files) == 1
            copy_into(path, Path(student.path), plain if is_free else name)
        if not files:
            student.obstacle = f"No file was handed in, only text or a link. Read it in {platform}."
        return student

    def sort(self, entries: list[Path], expects_platform: bool) -> list[Student]:
        for platform, pattern in NAMES.items():
            groups: dict[str, list[tuple[re.Match[str], Path]]] = {}
            others = []
            for path in entries:
                if match := re.fullmatch(pattern, path.name, re.DOTALL):
                    groups.setdefault(f"{match['name']} {match['id']}", []).append((match, path))
                else:
                    others.append(path)
            # A plain folder's hw_2025_1001_a.py and hw_2025_1002_b.py are not one student's.
            may_be_plain = platform == "Canvas" and (
                len(others) > len(groups) or (len(groups) == 1 and not expects_platform))
            if groups and not may_be_plain:
                return [*(self.gather(platform, found) for found in groups.values()),
                        *(Student(path.name, str(path)) for path in others)]
        return [Student(path.name, str(path)) for path in entries]

    def students_of(self, source: Path, ignored: list[Path], has_gradebook: bool) -> list[Student]:
        is_zip = not source.is_dir()
        if is_zip:
            self.unpack(source, folder := self.new_folder(), MOST_BYTES)
            source = folder
        entries = [path for path in entries_of(source) if not NO_STUDENT.fullmatch(path.name)
                   and not any(other.exists() and path.exists() and path.samefile(other)
                               for other in ignored)]
        # A folder that is zipped, or unzipped, by hand gains a level.
        if len(entries) == 1 and entries[0].is_dir() and not re.fullmatch(
                NAMES["Moodle"], entries[0].name):
            inner = self.students_of(entries[0], ignored, has_gradebook or is_zip)
            if is_zip or any(student.platform for student in inner):
                return inner
        students = self.sort(entries, has_gradebook or is_zip)
        for student in students:
            self.open_own_zips(student)
        return students


def copy_into(path: Path, folder: Path, name: str) -> None:
    if path.is_dir():
        shutil.copytree(path, folder, symlinks=True, dirs_exist_ok=True,
                        ignore=lambda _, names: [name for name in names if is_litter([name])])
    else:
        shutil.copyfile(path, folder / (name if name.strip(".") else "file"))


def read_receipt(student: Student, receipts: list[Path]) -> None:
    """Its first line has the name, and the whole of a username with an underscore in it."""
    prefix, student.name = student.name, student.id
    text = receipts[0].read_text("utf-8", "replace") if receipts else ""
    if (named := re.match(r".*?: *(.*) \((.+)\)\s*\n", text)) and prefix.endswith(f"_{named[2]}"):
        student.name, student.id = as_file_name(named[1]), named[2]
    student.assignment = prefix.removesuffix(f"_{student.id}")

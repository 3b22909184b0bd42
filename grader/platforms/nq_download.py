"""Sorts a course platform's download, or a plain folder, into students."""
from __future__ import annotations

import hashlib
import os
import re
import shutil
import zipfile
import zlib
from collections import Counter
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

MOST_BYTES = 500_000_000
MOST_BYTES_OF_A_STUDENT = 50_000_000
MOST_FILES = 50_000
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError)

LITTER: list[str] = []  # patterns; running/entry.h has them, and the caller hands them on
NO_STUDENT = re.compile(r"(readme|licen[cs]e)(\.(md|txt|rst|pdf|html))?|index\.html"
                        r"|.+\.record\.json", re.IGNORECASE)
TABLE = re.compile(r".*\.(csv|tsv|xlsx?)", re.IGNORECASE)

# Each has the student's name and id, and the file's own name unless it is the platform's.
NAMES = {
    "Moodle": r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_(file(_(?P<file>.*))?|(?P<text>.+))",
    "Blackboard": r"(?P<name>.+?_(?P<id>[^_]+))_[^_]+_(?P<time>\d{4}(-\d\d){5})"
                  r"((?P<text>\.txt)|_(?P<file>.+))",
    # A name may hold numbers too, so this is tried after each start. A quiz glues the id on.
    "Canvas": r"((?P<late>_LATE|_late)?_(?!\d+_question_)|_?(?=\d+_question_))"
              r"(?P<id>\d+)(_question_\d+)?"
              r"_((?P<text>(text|link)\.html)|(?P<upload>\d{4,})_(?P<file>.+))",
}

Reading = dict[str, str]  # of a file's name: the parts of its platform's pattern


class Refusal(Exception):
    """Says why a file cannot be used. A second text adds how the command's options mend that."""


@dataclass
class Student:
    name: str
    path: str = ""  # a file, or a folder of the student's own
    platform: str = ""
    id: str = ""
    assignment: str = ""
    obstacle: str = ""  # why there is nothing to run
    readings: list[list[str]] = field(default_factory=list)  # each name and id that it may be
    remark: str = ""  # such as that it is late

    def __post_init__(self) -> None:
        if self.platform and not self.readings:
            self.readings = [[self.name.removesuffix(f" ({self.id})"), self.id]]

    def files(self) -> list[Path]:
        own = Path(self.path)
        return [path for path in sorted([own, *own.rglob("*")]) if path.is_file()
                and not path.is_symlink() and not is_litter(path.relative_to(own).parts)]

    def fingerprint(self) -> str:
        digest = hashlib.sha256(self.obstacle.encode(errors="replace"))
        for path in self.files():
            digest.update(os.fsencode(f"{path.relative_to(self.path)}\0{path.stat().st_size}\0"))
            if path.stat().st_size <= MOST_BYTES_OF_A_STUDENT and os.access(path, os.R_OK):
                digest.update(path.read_bytes())
        return digest.hexdigest()


def is_litter(parts: list[str] | tuple[str, ...]) -> bool:
    """A student's name may start with a dot, but not with the "._" of a Mac's litter."""
    return any(fnmatchcase(part, pattern) for part in parts for pattern in LITTER
               if "_assignsubmission_" not in part or part.startswith("._"))


def readings_of(name: str, platform: str) -> list[Reading]:
    pattern = re.compile(NAMES[platform], re.DOTALL)
    starts = [at for at in range(1, len(name)) if not name[at - 1:at + 1].isdigit()
              and not name[:at].lower().endswith(("_late", "_"))] if platform == "Canvas" else [0]
    return [{"name": name[:at], **match.groupdict("")} for at in starts
            if (match := pattern.fullmatch(name, at))
            and not name[:at].endswith("_question")]


def group(names: list[str], platform: str) -> dict[tuple[str, str], dict[str, list[Reading]]]:
    """Each student's files, with the ways to read their names. No two uploads have one number."""
    def upload(reading: Reading) -> tuple[str, str, str]:
        return reading["name"], reading["id"], reading.get("upload", "")

    found = {name: readings_of(name, platform) for name in names}
    uses = Counter(upload(reading) for readings in found.values() for reading in readings)
    groups: dict[tuple[str, str], dict[str, list[Reading]]] = {}
    for name, readings in found.items():
        if readings := [one for one in readings if uses[upload(one)] == 1 or not upload(one)[2]]:
            groups.setdefault(upload(readings[0])[:2], {})[name] = readings
    return groups


def platform_of(names: list[str], expected: str) -> str:
    """The gradebook's, or the one that half of the names fit; or none."""
    def fitting(platform: str) -> int:
        groups = group(names, platform)
        # A plain folder's lab_3_1001_a.py and lab_3_1002_b.py are not one student's.
        dates = [re.fullmatch(r"20[1-3]\d((0\d|1[0-2])[0-3]\d)?", readings[0].get("upload", ""))
                 for files in groups.values() for readings in files.values()]
        may_be_plain = platform == "Canvas" and (
            all(dates) or len(groups) < 2 and expected != platform)
        return 0 if may_be_plain else sum(map(len, groups.values()))

    if expected in NAMES and fitting(expected):
        return expected
    best = max(NAMES, key=fitting)
    return best if 2 * fitting(best) >= len(names) > 0 else ""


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
    def __init__(self, scratch: Path, ignored: list[Path], expected: str) -> None:
        """`expected` is the platform of the gradebook or of earlier downloads, or ""."""
        self.scratch = scratch
        self.ignored = [path for path in ignored if path.exists()]
        self.expected = expected
        self.folders = 0
        self.bytes_left = MOST_BYTES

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
                    student.obstacle = f"{refusal}."
                archive.unlink()

    def gather(self, platform: str, folder: Path, found: dict[str, list[Reading]]) -> Student:
        """One student's files, under their own names."""
        parts = {name: readings[0] for name, readings in found.items()}
        first = next(iter(parts.values()))
        student = Student(first["name"], str(self.new_folder()), platform, first["id"])
        student.readings = [[*reading] for reading in sorted(set.intersection(*(
            {(each["name"], each["id"]) for each in readings} for readings in found.values())))]
        student.remark = "handed in late" * any(part.get("late") for part in parts.values())
        if platform == "Blackboard":
            last = max(part["time"] for part in parts.values())
            if any(part["time"] != last for part in parts.values()):
                student.remark = "made several attempts; the last is graded"
            parts = {name: part for name, part in parts.items() if part["time"] == last}
            read_receipt(student, [folder / name for name, part in parts.items() if part["text"]])
        student.name += f" ({student.id})" if student.id else ""
        files = [(part["file"], folder / name) for name, part in parts.items() if not part["text"]]
        for name, path in files:
            # Canvas numbers a file that is handed in again, which would break its imports.
            plain = re.sub(r"-\d+(\.\w+)$", r"\1", name) if platform == "Canvas" else name
            is_free = sum(other.startswith(Path(plain).stem) for other, _ in files) == 1
            copy_into(path, Path(student.path), plain if is_free else name)
        if not files:
            student.obstacle = f"No file was handed in to {platform}, only text or a link."
        return student

    def downloads_among(self, entries: list[Path]) -> list[Path]:
        """The zips and folders that hold a platform's names, the latest last."""
        times = {}
        listed: dict[str, tuple[int, ...]]
        for path in entries:
            try:
                if path.is_dir() and not path.is_symlink():
                    listed = {inner.name: () for inner in path.iterdir()}
                else:
                    with zipfile.ZipFile(path if path.suffix.lower() == ".zip" else "") as archive:
                        listed = {re.split(r"[/\\]", entry.filename)[0]: entry.date_time
                                  for entry in archive.infolist()}
            except DAMAGE:
                continue
            if platform_of([name for name in listed if not is_litter([name])], self.expected):
                times[path] = max(listed.values()), path.stat().st_mtime
        return sorted(times, key=lambda path: times[path])

    def students_of(self, source: Path) -> list[Student]:
        is_zip = not source.is_dir()
        if is_zip:
            self.unpack(source, folder := self.new_folder(), MOST_BYTES)
            source = folder
        entries = [path for path in entries_of(source) if not NO_STUDENT.fullmatch(path.name)
                   and not (path.exists() and any(map(path.samefile, self.ignored)))]
        names = [path.name for path in entries]
        platform = platform_of(names, self.expected)
        downloads = [] if platform else self.downloads_among(entries)
        # A folder that is zipped by hand gains a level.
        if is_zip and not platform and len(entries) == 1 and entries[0].is_dir():
            return self.students_of(entries[0])
        students = {}
        for download in downloads:
            for student in self.students_of(download):
                if student.name in students:
                    student.remark = f"is in two downloads; the work in {download.name} is graded"
                students[student.name] = student
        groups = group(names, platform) if platform else {}
        taken = {name for found in groups.values() for name in found}
        own = [*(self.gather(platform, source, found) for found in groups.values()),
               *(Student(path.name, str(path)) for path in entries if path.name not in taken
                 and path not in downloads and not (downloads and TABLE.fullmatch(path.name)))]
        for student in own:
            self.open_own_zips(student)
        return [*students.values(), *own]


def copy_into(path: Path, folder: Path, name: str) -> None:
    if path.is_dir():
        shutil.copytree(path, folder, symlinks=True, dirs_exist_ok=True,
                        ignore=lambda _, names: [name for name in names if is_litter([name])])
    else:
        shutil.copyfile(path, folder / (name if name.strip(".") else "file"))


def read_receipt(student: Student, receipts: list[Path]) -> None:
    """Its first line has the name, and the whole of a username with an underscore in it.

    Without it the files' prefix stays the name, since a_lee and b_lee end alike.
    """
    prefix = student.name
    text = receipts[0].read_text("utf-8", "replace") if receipts else ""
    if (named := re.match(r".*?: *(.*) \((.+)\)\s*\n", text)) and prefix.endswith(f"_{named[2]}"):
        student.name, student.id = as_file_name(named[1]), named[2]
    student.readings = [[student.name, student.id]]
    student.assignment = prefix.removesuffix(f"_{student.id}")

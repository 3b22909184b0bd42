"""Builds the module, on the stable ABI of Python 3.9, and the command, from the same sources."""
import re
import shutil
import sys
import sysconfig
from glob import glob
from pathlib import Path

from setuptools import Command, Extension, setup
from setuptools.command.build_ext import build_ext

if sys.platform == "win32":
    sys.exit("On Windows, install nqcheck's wheel. `make package-windows` builds it, on Linux.")


LISTS = dict(re.findall(r"set\((\w+) ([^)]*)\)",
                        Path("cmake/sources.cmake").read_text().replace("${system}", "posix")))


def items(*lists: str) -> list[str]:
    return [item for name in lists for item in LISTS[name].split()]


def files(*lists: str) -> list[str]:
    return sorted(path for pattern in items(*lists) for path in glob(pattern))


SHARED = files("library", "common")
FOLDERS = items("library_headers", "common_headers", "command_headers")
FLAGS = ["-std=c11", "-O3", "-fno-plt", "-fvisibility=hidden",
         *(f"-D{name}" for name in items("definitions"))]
# Free-threaded Python has no stable ABI.
IS_STABLE = not sysconfig.get_config_var("Py_GIL_DISABLED")


def embedded_source() -> str:
    """As cmake/embed.cmake writes it."""
    entries = [f'{{"{path.name}", (const unsigned char[]){{{str(list(path.read_bytes()))[1:-1]}}}, '
               f"{path.stat().st_size}}}," for path in map(Path, files("embedded"))]
    return "\n".join(['#include "running/local/embedded.h"', "const struct embedded embedded[] = {",
                      *entries, "{NULL, NULL, 0}};\n"])


class BuildBoth(build_ext):  # type: ignore[misc]
    """The command lies beside the module too, for `python -m nqcheck`."""

    def build_extension(self, extension: Extension) -> None:
        self.force = True
        super().build_extension(extension)
        embedded = Path(self.build_temp, "embedded.c")
        embedded.write_text(embedded_source())
        objects = self.compiler.compile([*files("command", "grader"), str(embedded)],
                                        self.build_temp, include_dirs=FOLDERS, extra_postargs=FLAGS)
        objects += self.compiler.object_filenames(SHARED, output_dir=self.build_temp)
        self.compiler.link_executable(objects, "nqcheck", f"{self.build_lib}/nqcheck",
                                      extra_postargs=["-pthread"])


class CopyCommand(Command):  # type: ignore[misc]
    """In place of build_scripts, which takes only text."""
    user_options: list[object] = []

    def initialize_options(self) -> None:
        self.build_dir = self.executable = self.force = None

    def finalize_options(self) -> None:
        self.set_undefined_options("build", ("build_scripts", "build_dir"))

    def get_source_files(self) -> list[str]:
        return []

    def run(self) -> None:
        self.run_command("build_ext")
        self.mkpath(self.build_dir)
        shutil.copy(Path(self.get_finalized_command("build_ext").build_lib, "nqcheck", "nqcheck"),
                    str(self.build_dir))


setup(
    version=re.findall(r'define NQ_VERSION "(.+)"', Path("include/nqcheck.h").read_text())[0],
    ext_modules=[Extension(
        "nqcheck._native", sources=SHARED + files("module"), include_dirs=FOLDERS,
        extra_compile_args=FLAGS + ["-DPy_LIMITED_API=0x03090000"] * IS_STABLE,
        py_limited_api=IS_STABLE)],
    scripts=["nqcheck"],
    cmdclass={"build_ext": BuildBoth, "build_scripts": CopyCommand},
    options={"bdist_wheel": {"py_limited_api": "cp39"} if IS_STABLE else {},
             "build": {"build_base": "build/python"}},
)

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


def files(*patterns: str) -> list[str]:
    return sorted(path for pattern in patterns for path in glob(pattern))


SHARED = files("lib/*/*.c", "lib/reader/*/*.c", "lib/support/system/posix.c", "common/render/*.c",
               "common/puzzle/*.c")
COMMAND = files("grader/*/*.c", "grader/running/local/*.c", "front/cli/*.c", "front/cli/judge/*.c",
                "common/system/files.c", "common/system/posix.c", "common/system/confine.c")
EMBEDDED = files("grader/platforms/*.py", "grader/running/python/*.py",
                 "grader/running/local/*.java", "grader/running/local/nq_squares.h")
FOLDERS = ["include", "lib", "lib/reader", "common/render", "common/puzzle", "common", "grader",
           "front/cli"]
FLAGS = ["-std=c11", "-O3", "-fno-plt", "-fvisibility=hidden", "-D_DEFAULT_SOURCE",
         "-D_XOPEN_SOURCE=700", "-D_FILE_OFFSET_BITS=64"]
# Free-threaded Python has no stable ABI.
IS_STABLE = not sysconfig.get_config_var("Py_GIL_DISABLED")


def embedded_source() -> str:
    """As cmake/embed.cmake writes it."""
    entries = [f'{{"{path.name}", (const unsigned char[]){{{str(list(path.read_bytes()))[1:-1]}}}, '
               f"{path.stat().st_size}}}," for path in map(Path, EMBEDDED)]
    return "\n".join(['#include "running/local/embedded.h"', "const struct embedded embedded[] = {",
                      *entries, "{NULL, NULL, 0}};\n"])


class BuildBoth(build_ext):  # type: ignore[misc]
    """The command lies beside the module too, for `python -m nqcheck`."""

    def build_extension(self, extension: Extension) -> None:
        self.force = True
        super().build_extension(extension)
        embedded = Path(self.build_temp, "embedded.c")
        embedded.write_text(embedded_source())
        objects = self.compiler.compile([*COMMAND, str(embedded)], self.build_temp,
                                        include_dirs=FOLDERS, extra_postargs=FLAGS)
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
        "nqcheck._native", sources=SHARED + files("front/python/*.c"), include_dirs=FOLDERS,
        extra_compile_args=FLAGS + ["-DPy_LIMITED_API=0x03090000"] * IS_STABLE,
        py_limited_api=IS_STABLE)],
    scripts=["nqcheck"],
    cmdclass={"build_ext": BuildBoth, "build_scripts": CopyCommand},
    options={"bdist_wheel": {"py_limited_api": "cp39"} if IS_STABLE else {},
             "build": {"build_base": "build/python"}},
)

"""Tells toolchain.c where this Python really is, and what it must read once it is confined."""
import os
import site
import sys
from importlib.machinery import SourceFileLoader

if sys.hexversion < 0x03090000:
    sys.exit(1)
# A confined Python cannot save the harness's bytecode, and would compile it for each student.
for part in "answer boards functions harness notebook streams traits variant".split():
    SourceFileLoader(part, os.path.join(sys.path[0], f"nq_{part}.py")).get_code(part)

libraries = [os.path.join(sys.base_prefix, "lib"), *sys.path[1:]]
lines = [f"tool {sys.executable}", f"set PYTHONUSERBASE={site.getuserbase()}",
         *(f"read {path}" for path in libraries)]
sys.stdout.buffer.write(os.fsencode("\n".join(lines)))

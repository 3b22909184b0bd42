"""Tells toolchain.c where this Python really is, and what it must read once it is confined."""
import os
import site
import sys

# A confined Python cannot save the harness's bytecode, and would compile it for each student.
import nq_harness  # noqa: F401

libraries = [os.path.join(sys.base_prefix, "lib"), *sys.path[1:]]
lines = [f"tool {sys.executable}", f"set PYTHONUSERBASE={site.getuserbase()}",
         *(f"read {path}" for path in libraries)]
sys.stdout.buffer.write(os.fsencode("\n".join(lines)))

"""`python -m nqcheck` is the command, for when pip's folder of programs is not on the PATH."""
import os
import signal
import subprocess
import sys

if __name__ == "__main__":
    command = [os.path.join(os.path.dirname(__file__), "nqcheck"), *sys.argv[1:]]
    os.environ.setdefault("NQCHECK_PYTHON", sys.executable)
    if os.name == "posix":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))

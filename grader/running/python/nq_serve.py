"""usage: nq_serve.py ANSWER VARIANT FOLDER own|given

Runs the harness for the command. Each case comes on standard input, as "SECONDS LENGTH WAY\\n" and
that many bytes, and is answered on standard output. The time is CPU time. The first reply lists
the ways. FOLDER is for the harness's own files; `given` says that the answer's name may be the
teacher's choice.
"""
from __future__ import annotations

import _thread
import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from time import process_time, sleep

from nq_answer import Answer
from nq_harness import Harness, prove_harness, trailer
from nq_streams import Streams
from nq_variant import variant

WATCH_SECONDS = 0.05


class Server:
    def __init__(self) -> None:
        self.requests = open(os.dup(0), "rb")
        self.replies = open(os.dup(1), "wb")
        self.deadline = float("inf")
        self.replying = _thread.allocate_lock()

    def reply(self, text: bytes) -> None:
        with self.replying:
            self.deadline = float("inf")
            self.replies.write(text)
            self.replies.flush()

    def watch(self, harness: Harness, main_thread: int, leave: Callable[[int], None]) -> None:
        """Says where a run hangs. The command ends one that keeps even this thread waiting."""
        while True:
            sleep(WATCH_SECONDS)
            with self.replying:
                if self.deadline < float("inf") and (
                        harness.is_starved() or process_time() > self.deadline):
                    self.replies.write(harness.give_up(sys._current_frames()[main_thread]))
                    self.replies.flush()
                    leave(0)

    def serve(self, path: str, fields: str, folder: str, name_is: str) -> None:
        prove_harness(folder)
        variant.state(fields)
        with open(path, "rb") as file:
            answer = Answer(path, file.read())
        harness = Harness(answer, Streams(self.replies.fileno(), os.path.join(folder, "board.in")))
        ways = harness.load()
        harness.streams.begin("", False)
        with harness.streams.silenced():
            load_libraries(answer)
        sys.dont_write_bytecode = True
        # Saved as random.py by its teacher, an answer must not hide the library of that name.
        sys.path.insert(0 if name_is == "own" else len(sys.path), answer.folder)
        _thread.start_new_thread(self.watch, (harness, _thread.get_ident(), os._exit))
        gc.freeze()  # so that no collection walks the harness
        self.reply(ways)
        while header := self.requests.readline().decode():
            seconds, length, way = header.rstrip("\n").split(" ", 2)
            text = self.requests.read(int(length)).decode()
            self.deadline = process_time() + float(seconds)
            self.reply(harness.run(way, text))


def load_libraries(answer: Answer) -> None:
    """Before any case is timed, since NumPy alone takes longer than all of them."""
    for name in answer.imports:
        own = answer.folder + name.split(".")[0]
        if not os.path.exists(own) and not os.path.exists(f"{own}.py"):
            with suppress(Exception, SystemExit):
                __import__(name)


if __name__ == "__main__":
    server = Server()
    try:
        server.serve(*sys.argv[1:])
    except Exception as error:
        version = ".".join(map(str, sys.version_info[:2]))
        server.reply(trailer("failed", "", "", f"nqcheck's own harness failed under Python "
                             f"{version}, with {type(error).__name__}: {error}"))

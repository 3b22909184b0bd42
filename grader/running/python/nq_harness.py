"""Runs a student's Python on one board after another, in one interpreter.

It needs no process, signal or clock, so that it also runs in a browser and on Windows. Its caller
holds the limits of time and output, and marks what comes out. running/harness.h has the replies.
"""
from __future__ import annotations

import atexit
import builtins
import os
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from types import CodeType, FrameType, ModuleType

from nq_answer import Answer, Unfit
from nq_boards import GIVEN
from nq_streams import Streams
from nq_variant import variant

TYPE_CHECKING = False  # importing typing takes as long as running thirty cases
if TYPE_CHECKING:
    from typing import Any

LONGEST_MESSAGE = 1000
MOST_READS_AT_END = 1000
MOST_STEPS = 400_000
NAMES_OF_OTHER_PYTHONS = ("'raw_input'", "'xrange'", "'display'", "'get_ipython'")


def trailer(end: str, input_use: str = "", place: str = "", message: str = "") -> bytes:
    fields = [" ".join(field.replace("\0", " ").split())[:LONGEST_MESSAGE]
              for field in (end, input_use, place, message)]
    return b"\x1e%b\x1e\n" % "\t".join(fields).encode(errors="replace")


def is_lack(error: BaseException) -> bool:
    """Of something that the student's own machine may well have had."""
    text = str(error)
    return (isinstance(error, (ImportError, OSError)) or type(error).__name__ == "TclError"
            or isinstance(error, AttributeError) and text.startswith("module ")
            or isinstance(error, RuntimeError) and ("thread" in text or "event loop" in text))


def frames_of(error: BaseException) -> list[tuple[FrameType, int]]:
    frames = []
    trace = error.__traceback__
    while trace is not None:
        frames.append((trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    return frames


class Harness:
    def __init__(self, answer: Answer, streams: Streams) -> None:
        self.answer = answer
        self.streams = streams
        self.imported: dict[ModuleType, dict[str, object]] = {}  # as this case found them
        self.at_exit: list[Callable[[], object]] = []
        self.cell_errors: list[Exception] = []
        self.codes: list[CodeType] = []  # that are run: one for each cell
        self.edits: Any = None
        self.edited: tuple[int, list[CodeType]] = 0, []

    def load(self) -> bytes:
        try:
            lines = self.answer.load()
        except Unfit as unfit:
            return unfit.details.encode(errors="replace") + trailer(
                "raised", "", unfit.place, unfit.message)
        return "".join(f"{line}\n" for line in lines).encode(errors="replace") + trailer("exited")

    def fresh_module(self, way: str, text: str) -> ModuleType:
        def noting_import(name: str, *arguments: Any, **keywords: Any) -> object:
            # A helper may try itself out on a board of its own.
            may_talk = name not in sys.modules and not way.startswith(("input", "argument", "none"))
            with self.streams.silenced() if may_talk else nullcontext():
                module = builtins.__import__(name, *arguments, **keywords)
            if module not in self.imported:
                self.imported[module] = dict(vars(module))
                if module.__name__ == "asyncio":  # a pause of no time needs no event loop
                    pause = module.sleep
                    setattr(module, "sleep", lambda delay, result=None: pause(0, result))
            return module

        def open_or_input(file: Any, *rest: Any, **named: Any) -> object:
            return open(0 if file == "/dev/stdin" else file, *rest, **named)

        module = ModuleType("__main__")
        own_builtins = {
            **vars(builtins), "__import__": noting_import, "open": open_or_input,
            "input": lambda prompt="": input(),  # a prompt is no part of the answer
            "__show__": lambda value: value is None or print(value),
            GIVEN: partial(variant.board_of, text)}
        vars(module).update(__builtins__=own_builtins, __file__=self.answer.path)
        if self.answer.is_notebook:
            own_builtins["display"] = print
        if way in ("variable board", "none"):
            vars(module)["board"] = variant.board_of(text)
        return module

    def register_at_exit(self, function: Any, *values: Any, **named: Any) -> Any:
        if self.answer.owns(sys._getframe(1).f_code.co_filename):
            self.at_exit.append(partial(function, *values, **named))
        return function

    def run_cells(self, space: dict[str, object]) -> None:
        for code in self.codes:
            try:
                # A cell that awaits something is a coroutine.
                for _ in (waiting := eval(code, space)) and waiting.__await__() or ():
                    pass
            except (Exception, SystemExit) as error:
                lines = [line for frame, line in frames_of(error) if frame.f_code is code]
                is_vital = isinstance(error, Exception) and self.answer.vital.intersection(lines)
                may_go_on = self.answer.is_notebook and not self.answer.is_strict
                if not may_go_on or (is_vital and not is_lack(error)):
                    raise
                self.cell_errors += [error] if isinstance(error, Exception) else []

    def call_function(self, call: str, text: str, space: dict[str, object]) -> None:
        space["__name__"] = "answer"
        try:
            with self.streams.silenced():
                self.run_cells(space)
        except (Exception, SystemExit):
            # The student's own trial of the function may fail. Its definition may not.
            if call.split("(")[0] not in space:
                raise
        self.cell_errors = list(filter(is_lack, self.cell_errors))
        result = eval(call, space, {"board": variant.board_of(text), "len": len})
        self.streams.flush()
        is_silent = not self.streams.output.has_written
        is_truth = type(result).__name__ in ("bool", "bool_") or (
            isinstance(result, int) and result in (0, 1) and is_silent)
        if is_truth or isinstance(result, str) or (is_silent and result is not None):
            print(f"\n{(variant.yes if result else variant.no) if is_truth else result}")

    def run_to_exit(self, way: str, text: str, space: dict[str, object]) -> None:
        kind, _, name = way.partition(" ")
        try:
            if kind == "function":
                self.call_function(name, text, space)
            else:
                self.run_cells(space)
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                print(leaving.code)
        if threading := sys.modules.get("threading"):
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
        while self.at_exit:
            with suppress(SystemExit):
                self.at_exit.pop()()

    def failure(self, error: BaseException, end: str) -> bytes:
        frames = frames_of(error)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.answer.path]
        use = "too-short" if isinstance(error, EOFError) else self.streams.input_use()
        if self.answer.is_strict:  # only waiting for Enter is forgiven
            use = use if isinstance(error, EOFError) else ""
        elif is_lack(error):
            end = "lacked"
        elif isinstance(error, NameError) and any(n in str(error) for n in NAMES_OF_OTHER_PYTHONS):
            end = "foreign"
        elif end == "raised" and isinstance(error, (LookupError, ValueError, AssertionError)):
            end = "aside" if self.answer.aside.intersection(lines[-1:]) else end
        return trailer(end, use, self.answer.place_among(frames),
                       f"{type(error).__name__}: {error}".removesuffix(": "))

    def is_starved(self) -> bool:
        return self.streams.input.ends > MOST_READS_AT_END

    def give_up(self, frame: FrameType | None) -> bytes:
        """The trailer of a run that hangs in that frame. Nothing can be run after it."""
        use = "too-short" if self.is_starved() else "" if self.streams.input.ends else "exact"
        place = self.answer.place_in_stack(frame)
        self.streams.flush()
        os.dup2(self.streams.nowhere, 1)
        return trailer("timed-out", use, place)

    def forget_modules(self, known: int) -> None:
        """Undoes what the case did to the libraries, and unloads the student's own modules."""
        for module, before in self.imported.items():
            for key in vars(module).keys() - before.keys():
                # A submodule that has been loaded since belongs there.
                if not isinstance(vars(module)[key], ModuleType):
                    delattr(module, key)
            vars(module).update(before)
        self.imported.clear()
        for name in list(sys.modules)[known:]:
            if self.answer.owns(str(getattr(sys.modules[name], "__file__", ""))):
                del sys.modules[name]

    def run(self, way: str, text: str, keeps_errors: bool = False) -> bytes:
        """`text` is standard input, or a solver's N, or else N and the queens' rows and columns.
        The output goes to the streams, and the reply's trailer is returned."""
        if way.startswith("edit "):
            _, number, size, way = way.split(" ", 3)
            return self.run_edited(int(number), int(size), way, text)
        self.codes = self.answer.code.get(way, self.answer.code["input"])
        return self.run_codes(way, text, keeps_errors)

    def run_edited(self, number: int, size: int, way: str, text: str) -> bytes:
        """The trailer has the edit's place. It gets enough steps for four nested loops."""
        from nq_edits import SIZE, STEP, Edits, line_of  # here, so that no right answer waits
        tree = self.answer.trees.get(way, self.answer.trees["input"])
        self.edits = self.edits or Edits(tree)
        if number > len(self.edits.list):
            return trailer("spent")
        edit = self.edits.list[number - 1]
        if self.edited[0] != number:
            try:
                with self.edits.applied(edit):
                    self.edited = number, self.answer.compile(tree)
            except (SyntaxError, ValueError, TypeError):
                return trailer("raised")
        self.codes = self.edited[1]
        steps = iter(range(min(5000 + 8 * size**4, MOST_STEPS)))
        ending = self.run_codes(way, text, False, **{STEP: steps.__next__, SIZE: size})
        if next(steps, None) is None:
            return trailer("raised", "", "", "OutOfSteps")
        fields = ending.split(b"\t")
        fields[2] = self.answer.place(line_of(edit)).encode()
        return b"\t".join(fields)

    def run_codes(self, way: str, text: str, keeps_errors: bool, **names: object) -> bytes:
        # A script may ask for N, a name or Enter, though its board is in a variable.
        self.streams.begin(text if way.startswith("input") else text[:text.find("\n") + 1] * 2,
                           keeps_errors)
        module = self.fresh_module(way, text)
        module.__builtins__.update(names)
        self.at_exit, self.cell_errors = [], []
        self.imported = {changed: dict(vars(changed)) for changed in (sys, time, atexit)}
        known, folder, deepest = len(sys.modules), os.getcwd(), sys.getrecursionlimit()
        main, sys.modules["__main__"] = sys.modules["__main__"], module
        sys.argv = [self.answer.path, text.strip()] if way == "argument" else [self.answer.path]
        setattr(atexit, "register", self.register_at_exit)
        setattr(time, "sleep", lambda seconds: None)  # a dramatic pause, hundreds of times over
        ends = {"_exit": os._exit, "abort": os.abort}
        vars(os).update(dict.fromkeys(ends, sys.exit))
        try:
            self.run_to_exit(way, text, vars(module))
            ending = (self.failure(self.cell_errors[0], "recovered") if self.cell_errors else
                      trailer("exited", self.streams.input_use()))
        except BaseException as error:
            ending = self.failure(error, "raised")
        self.streams.flush()
        # A file that it opened on descriptor 1 is written out as it is let go.
        for name in reversed(list(vars(module))):
            vars(module).pop(name, None)
        self.forget_modules(known)
        vars(os).update(ends)
        sys.modules["__main__"] = main
        sys.setrecursionlimit(deepest)
        os.chdir(folder)
        return ending


def prove_harness(folder: str) -> None:
    """Raises an error unless it can run an answer of our own, so that no student is blamed."""
    source = b'board = [["_"]]\nimport sys\nprint(board, sys.stdin.readline().strip())'
    with open(os.path.join(folder, "proof.out"), "w+b", buffering=0) as output:
        streams = Streams(output.fileno(), os.path.join(folder, "proof.in"))
        harness = Harness(Answer(os.path.join(folder, "proof", "proof.py"), source), streams)
        replies = [harness.load(), harness.run("variable board", "1\n0 0\n"),
                   harness.run("input", "a\n")]
        streams.file.close()
        output.seek(0)
        if (printed := output.read()) != b"[['q']] 1\n[['_']] a\n":
            raise RuntimeError(f"an answer of our own printed {printed!r}: {replies[1:]}")

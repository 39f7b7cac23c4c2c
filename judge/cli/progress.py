"""Live progress: one line on a terminal, wiped when the run ends."""

import contextlib
import itertools
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import TextIO

from judge.model import Verdict
from judge.problem.model import CaseSpec
from judge.report.terminal import Pen
from judge.runner.watcher import Watcher

QUIET_SECONDS = 0.25  # a shorter run shows nothing
FRAME_SECONDS = 0.1
BAR_WIDTH = 16
SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
WIPE = "\r\x1b[K"


class Progress(Watcher):
    def __init__(self, outdated: Callable[[], bool] = lambda: False) -> None:
        self._outdated = outdated
        self._name, self._total, self._done = "", 0, 0
        self._waiting: dict[str, CaseSpec] = {}
        self._explaining = False
        self._lock = threading.Lock()

    def started(self, name: str, case_specs: list[CaseSpec]) -> None:
        with self._lock:
            self._name, self._total, self._done = name, len(case_specs), 0
            self._waiting = {case_spec.name: case_spec for case_spec in case_specs}
            self._explaining = False

    def finished(self, case_spec: CaseSpec, verdict: Verdict) -> None:
        with self._lock:
            self._done += 1
            self._waiting.pop(case_spec.name, None)

    def explaining(self) -> None:
        self._explaining = True

    def cancelled(self) -> bool:
        return self._outdated()

    def status(self) -> str:
        with self._lock:
            if self._explaining:
                return f"Explaining {self._name}"
            done, case_spec = min(self._done, self._total), next(iter(self._waiting.values()), None)
            bar = ("━" * (BAR_WIDTH * done // max(self._total, 1))).ljust(BAR_WIDTH, "·")
            case = f"{case_spec.group}/{case_spec.name}" if case_spec else ""
            return f"{bar} {done}/{self._total}  {self._name}  {case}"


class EditProgress(Progress):
    def status(self) -> str:
        return "Trying small edits, to find the line"


def is_live(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def _draw(progress: Progress, stream: TextIO, over: threading.Event) -> None:
    began, frames = time.monotonic(), itertools.cycle(SPINNER)
    if over.wait(QUIET_SECONDS):
        return
    with contextlib.suppress(OSError):  # the terminal may close
        while not over.is_set():
            line = Pen().ink(
                f"{next(frames)} {time.monotonic() - began:4.1f} s  {progress.status()}"
            )
            # With wrapping off, a long line cannot spill onto one that WIPE would miss.
            stream.write(f"{WIPE}\x1b[?7l{line}\x1b[?7h")
            stream.flush()
            over.wait(FRAME_SECONDS)
        stream.write(WIPE)
        stream.flush()


@contextlib.contextmanager
def watching_progress(to_stderr: bool, progress: Progress | None = None) -> Iterator[Watcher]:
    """The line is wiped on leaving the block. What is printed inside must begin with `WIPE`."""
    stream, progress = sys.stderr if to_stderr else sys.stdout, progress or Progress()
    if not is_live(stream):
        yield progress
        return
    over = threading.Event()
    painter = threading.Thread(target=_draw, args=[progress, stream, over], daemon=True)
    painter.start()
    try:
        yield progress
    finally:
        over.set()
        painter.join()

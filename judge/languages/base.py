"""What the judge needs to know about a language.

Every harness speaks the same lines of UTF-8, reading descriptor 3 and writing descriptor 4:

    harness   ready = null            once loaded, or `ready ! ERROR`
    judge     TOKEN COUNT             followed by COUNT lines, each a JSON list of arguments
    harness   TOKEN = JSON            for each call: the value returned,
              TOKEN ? "TEXT"          or a short picture of one that JSON cannot hold,
              TOKEN # "FAULT"         or what is wrong with the list, tree or graph that it gave,
              TOKEN ! ERROR           or what it raised (`Raised`, as JSON)

Values are written as LeetCode writes them (see `judge.values`). A call of a class is its two lists,
and the reply lists each result, with null for the constructor and for a void method. The faults are
`judge.model.MALFORMED`: a list's "cycle"; a tree's "shared" node; "too-big", past 1,000,000 nodes;
for `copies`, "not-a-copy" or a "changed-original"; a "foreign-node" for `node_of`; a graph whose
"labels" are not 1 to n, from its start.
A tab and a "TEXT" may follow a value: how its language writes it, in case its type is wrong.
A tab and a number may follow a picture: which of a class's calls gave it, counted from 0.
A harness flushes the solution's prints before each reply. Each call gets a new instance.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from judge.model import Cause, Failure, Finding, Frame
from judge.sandbox.facts import Command
from judge.values.signature import Signature

# A submission is copied in under this name, which no import can reach. Frames name it so, too.
STAGED_STEM = "solution.judged"

HotSpot = Literal["printing", "list-search", "comparison", "path-copy"]


class Source(Struct, frozen=True):
    """A submission's text. It names no local file that judging it would read."""

    path: str  # for display, and its suffix
    text: str
    companions: dict[str, str] = {}  # the files that it imports, by relative path; or other cells
    language: str = ""  # of code in a note or notebook, where the suffix does not say
    cell: int = 0  # which of a notebook's cells this is

    @property
    def file_name(self) -> str:
        return Path(self.path).name


def cell_name(number: int) -> str:
    return f"cell {number}"


def cells_of(source: Source) -> dict[str, str]:
    return source.companions if source.cell else {}


class Function(Struct, frozen=True):
    """A function that could be the entry point, found without running anything."""

    name: str
    owner: str  # its class, or ""
    line: int
    arities: range
    helper: bool = False  # private, or called by another function of the file
    # A variable that may hold a function, as in `f = cache(g)`. Its arities are g's, if g is seen.
    assigned: bool = False
    # Of a class's entry, which is named for the class: its methods, in the signature's order.
    # Of a round trip's: its two halves.
    members: tuple[Function, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    @property
    def called(self) -> tuple[Function, ...]:
        """The functions that the judge calls: its members, or else itself."""
        return self.members or (self,)


class Raised(Struct, frozen=True):
    """An exception, as a harness reports it. Frames are (file, line, function), outermost first."""

    type: str
    message: str
    frames: list[tuple[str, int, str]] = []
    # After a stack overflow the frames are many, so that the recursive call shows among them.
    kind: Literal["error", "overflow", "memory", "compile"] = "error"


class Unbuildable(Struct, frozen=True):
    """Why a file cannot be parsed or built, or has no entry point."""

    summary: str
    traceback: list[Frame] = []
    output: str = ""
    notes: list[str] = []  # for whoever runs the judge, and so not for a graded candidate

    @property
    def failure(self) -> Failure:
        line = self.traceback[-1].line if self.traceback else 0
        return Failure(Cause.UNBUILT, message=self.summary, line=line)


class Program(Struct, frozen=True):
    command: Command
    # The same, printing a stack sample for `Language.sampled_lines` now and then.
    profiled: Command | None = None


def no_habits(text: str, entry: Function) -> dict[str, int]:
    return {}


class Language(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    # Names the exact runtime, whose speed is cached. Raises UserError if it is not installed.
    runtime: Callable[[], str]
    functions: Callable[[Source], list[Function] | Unbuildable]
    # The last argument is the memory limit in MB.
    build: Callable[[Source, Function, Signature, int], Program | Unbuildable]
    # Code for an empty solution, under the given comment.
    starter: Callable[[Signature, str], str]
    # Code that makes one call, to paste.
    call_text: Callable[[Function, Signature, list[Any]], str]
    # A plain program whose speed sets the time limits: see `judge.runner.calibration`.
    calibration: Path
    calibration_steps: int = 400_000  # enough for 15 ms or more, and for a JIT compiler to settle
    # Steps of its own, for each that a reference takes in Python. Fewer, where plain loops over
    # arrays gain more on Python than the calibration's look-ups do.
    reference_steps: float = 1
    # Steps to add to a case's, for a cost of the runtime that the calibration does not show.
    extra_steps: Callable[[float], float] = lambda steps: 0
    companions: Callable[[Path, str], dict[str, str]]
    # Why a file that was not accepted may have failed, from its text and the failure.
    findings: Callable[[Source, Failure], list[Finding]]
    # From a profiled run's output: the stack of each sample, as lines of the file, innermost first.
    sampled_lines: Callable[[str, Source], list[list[int]]] = lambda output, source: []
    # The lines of a text that do each kind of work.
    hot_spots: Callable[[str], dict[HotSpot, set[int]]]
    # A text with its prints taken out, and every other line where it was.
    without_prints: Callable[[str], str]
    # The ids of harmless habits around an entry point, each with its line.
    habits: Callable[[str, Function], dict[str, int]] = no_habits
    edit_seconds: float = 2  # spent on looking for one edit that mends a failing file
    # Fetches what solutions may need, for `judge setup`, and says what it is.
    install: Callable[[], str] | None = None
    # A file's bytes as UTF-8, where the language lets a file declare another encoding.
    as_utf8: Callable[[bytes], bytes] = bytes
    # The ids of findings that show a file to be in a dialect that is not run, with its name.
    dialects: dict[str, str] = {}
    load_ms: float = 1000  # CPU time to start and run the file's top level
    warm_up_ms: float = 0  # added to each limit, for a JIT compiler and a collector
    least_growth_ms: float = 5  # of the largest case drawn from bounds, for a steady exponent
    garbage_mb: float = 0  # memory that the runtime may fill while the solution holds nothing
    overhead_mb: float = 0  # allowed beyond the memory limit, where the runtime enforces it

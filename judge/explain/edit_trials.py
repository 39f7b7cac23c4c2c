"""Trying edits of a solution: each on a few calls first, and a survivor on every small case."""

import contextlib
import itertools
import os
import re
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from judge.languages import toolchain
from judge.languages.base import Program, Unbuildable
from judge.model import Verdict
from judge.problem.cases import case_for
from judge.problem.model import Case, CaseSpec
from judge.runner.built import BuiltSolution
from judge.runner.job import Job
from judge.runner.schedule import Suite
from judge.runner.session import Attempt, Session
from judge.runner.submission import prepare_confined
from judge.runner.watcher import Watcher
from judge.syntax.edits.style import Edit, Style
from judge.syntax.edits.switch import VARIABLE, switch

HANG_MS = 20  # beyond a few times what a sound solution takes
REBUILDS = 3


class QuickCall(NamedTuple):
    """A call that edits are tried on first. Many hang on it, so its limit is tight."""

    call: Case
    limit_ms: float


def quick_call(built: BuiltSolution, call: Case, own_ms: float = 0) -> QuickCall:
    """`own_ms` is what the solution took over it, unless that never ended."""
    usual_ms = max(built.plain_ms(call), own_ms)
    return QuickCall(call, HANG_MS + 3 * usual_ms + built.language.warm_up_ms / 4)


def quick_call_from(built: BuiltSolution, failure: Attempt) -> QuickCall:
    """The one call of a case on which it failed."""
    case, at = failure.question.case, failure.ruling.call
    effort, reference_ms = case.effort * case.hardest, case.reference_ms * case.hardest
    call = replace(failure.deciding_call, effort=effort, reference_ms=reference_ms)
    is_endless = failure.verdict.exhausted or failure.ruling.overflowed
    return quick_call(built, call, 0 if is_endless else failure.facts.cpu_ms / (at + 1))


class Trials:
    def __init__(
        self,
        job: Job,
        text: str,
        style: Style,
        failing: QuickCall,
        cases: list[CaseSpec],
        deadline: float,
        watcher: Watcher,
    ) -> None:
        """An edit of `text` must pass `failing` and `cases`. None is begun after the deadline."""
        self._text, self._style, self._cases = text, style, cases
        self._deadline, self._watcher = deadline, watcher
        settings = replace(job.settings, jobs=1, stop_after="failure", await_overflow=False)
        self._job = replace(job, settings=settings)
        self._quick_calls = [failing]  # each call that catches out an edit joins them

    def first_mending(self, edits: list[Edit]) -> Edit | None:
        with contextlib.closing(self._survivors(edits)) as survivors:
            return next(filter(self._mends, survivors), None)

    def _is_late(self) -> bool:
        return time.monotonic() > self._deadline or self._watcher.cancelled()

    def _built(self, text: str, entry: str | None) -> BuiltSolution | Unbuildable:
        source, settings = self._job.source, replace(self._job.settings, entry=entry)
        job = replace(self._job, source=replace(source, text=text), settings=settings)
        return prepare_confined(job)

    def _mends(self, edit: Edit) -> bool:
        """The edited file is built and judged as the user's own would be."""
        built = self._built(edit.made_in(self._text), self._entry_after(edit))
        if isinstance(built, Unbuildable):
            return False
        with built.session(self._watcher.cancelled) as session:
            if not self._passes(built, session):
                return False
        suite = Suite(built, self._cases, self._job.settings, self._watcher)
        return self._all_pass(built, suite.run())

    def _entry_after(self, edit: Edit) -> str | None:
        """`--entry NAME:LINE` names a line, which an edit above it may move."""
        name, _, line = (self._job.settings.entry or "").partition(":")
        if not line.isdigit() or edit.line >= int(line):
            return self._job.settings.entry
        added = edit.new.count("\n") - self._text.count("\n", edit.start, edit.end)
        return f"{name}:{int(line) + added}"

    def _passes(self, built: BuiltSolution, session: Session, more: Iterable[Case] = ()) -> bool:
        if any(
            session.attempt(*one, 0).verdict is not Verdict.ACCEPTED for one in self._quick_calls
        ):
            return False
        return self._all_pass(built, (session.attempt(c, built.limit_ms(c), 0) for c in more))

    def _all_pass(self, built: BuiltSolution, attempts: Iterable[Attempt | None]) -> bool:
        for attempt in attempts:
            if attempt and attempt.verdict.failed and not attempt.loading:
                self._quick_calls.append(quick_call_from(built, attempt))
            if not attempt or attempt.verdict is not Verdict.ACCEPTED:
                return False
        return True

    def _before_a_build(self) -> Iterator[Case]:
        """Where a compiler is needed, all the cases cost less than a build of the wrong edit."""
        for case_spec in self._cases if self._style.typed else ():
            yield case_for(self._job.problem, case_spec, self._job.settings.seed)

    def _survivors(self, edits: list[Edit]) -> Generator[Edit]:
        """Those that pass the quick calls in one program. If that cannot be built, all of them."""
        for _ in range(REBUILDS):
            if self._is_late() or len(edits) < 2:
                break
            text, lines = switch(self._text, edits, self._style)
            built = self._built(text, (self._job.settings.entry or "").partition(":")[0])
            if isinstance(built, BuiltSolution):
                choose, built = _switchable(built)
                with built.session(self._watcher.cancelled) as session:
                    if (loading := session.load()).verdict is Verdict.ACCEPTED:
                        for number, edit in enumerate(self._in_time(edits), 1):
                            choose(number)
                            if self._passes(built, session, self._before_a_build()):
                                yield edit
                        return
                built = Unbuildable("", built.traceback(loading.ruling))
            faulty = {frame.line for frame in built.traceback}
            faulty |= set(map(int, re.findall(r":(\d+):", built.output)))
            sound = [edit for edit, own in zip(edits, lines, strict=True) if faulty.isdisjoint(own)]
            if sound == edits:
                break
            edits = sound
        yield from self._in_time(edits)

    def _in_time(self, edits: list[Edit]) -> Iterator[Edit]:
        return itertools.takewhile(lambda _: not self._is_late(), edits)


def _switchable(built: BuiltSolution) -> tuple[Callable[[int], None], BuiltSolution]:
    """The size of a file tells the program which edit to make: any language can ask for that."""
    path = str(toolchain.stage({"edit": ""}) / "edit")
    programs = [
        Program(replace(one.command, environment=one.command.environment | {VARIABLE: path}))
        for one in built.programs
    ]
    return lambda number: os.truncate(path, number), replace(built, programs=programs)

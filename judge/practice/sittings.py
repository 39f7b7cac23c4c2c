"""A problem's events, grouped into sittings. A sitting is one go at writing a solution.

It begins with `judge start`, or else with the first run of a new file. It ends with a pass of every
case, or with the next start. Runs of a file that was accepted before belong to no sitting.
"""

import os
from collections.abc import Iterable
from datetime import date

from msgspec import Struct

from judge.model import Verdict
from judge.phrasing import many
from judge.practice.days import day_of, on_day, span
from judge.practice.events import UNWRITTEN, Action, Event, PastAttempt

BREAK_SECONDS = 2 * 3600  # a longer gap between two events was not spent on the problem


class Help(Struct, frozen=True):
    hints: int = 0
    approaches: bool = False  # the last hint, which gives them away
    solution: bool = False
    edit: bool = False  # the one that mends a slip, from --show-edit

    def with_action(self, action: Action) -> Help:
        return Help(
            max(self.hints, action.number),
            self.approaches or action.kind == "last-hint",
            self.solution or action.kind == "solution",
            self.edit or action.kind == "edit",
        )


class Sitting(Struct):
    problem: str
    start: Action | None
    last_at: float
    help: Help
    file: str  # the one that was last run, or else the starter
    timed: bool  # it has a start, no break, and no jump of the clock
    seconds: float = 0  # without breaks
    attempts: int = 0
    failures: int = 0  # of code that built and differed from the attempt before
    last_attempt: int = 0  # its id
    digest: str = ""  # of that attempt
    solved: bool = False

    @property
    def day(self) -> date:
        return day_of(self.last_at)

    @property
    def effort(self) -> str:
        """Such as "3 attempts, 1 hint"."""
        parts = [many(self.attempts, "attempt"), many(self.help.hints, "hint")]
        parts += ["edit shown"] * self.help.edit + ["solution read"] * self.help.solution
        return ", ".join(parts)

    @property
    def outcome(self) -> str:
        """Such as "solved in 9 min 5 s (3 attempts, 1 hint)"."""
        solved = "solved" + f" in {span(self.seconds)}" * self.timed
        return f"{solved if self.solved else 'not solved'} ({self.effort})"

    @property
    def report(self) -> str:
        """Such as "Yesterday: not solved (3 attempts, 1 hint)"."""
        when = on_day(self.day)
        return f"{when[0].upper()}{when[1:]}: {self.outcome}"

    def goes_on_with(self, attempt: PastAttempt) -> bool:
        """Another file, on another day, is a new sitting."""
        is_later = attempt.at - self.last_at > BREAK_SECONDS and day_of(attempt.at) != self.day
        own_files = self.file, self.start and self.start.path
        return attempt.path in own_files or not is_later

    def advance(self, at: float) -> None:
        if 0 <= at - self.last_at <= BREAK_SECONDS:
            self.seconds += at - self.last_at
        else:
            self.timed = False
        self.last_at = at

    def add(self, attempt: PastAttempt) -> None:
        self.advance(attempt.at)
        self.attempts += 1
        self.failures += (
            attempt.verdict not in (Verdict.ACCEPTED, Verdict.COMPILE_ERROR)
            and UNWRITTEN not in attempt.mistakes
            and not (attempt.digest and attempt.digest == self.digest)
        )
        self.file, self.digest = attempt.path, attempt.digest
        self.last_attempt, self.solved = attempt.id, attempt.solved


class Practice:
    """All that was done on one problem."""

    def __init__(self) -> None:
        self.sittings: list[Sitting] = []
        self.solved = False
        self.reruns: set[int] = set()  # the ids of attempts that belong to no sitting
        self.skipped_at: float | None = None  # unless it was taken up again since
        self._accepted: set[str] = set()  # paths and digests
        self._early_help, self._early_help_at = Help(), 0.0  # taken while no sitting was open

    @property
    def unfinished(self) -> Sitting | None:
        return next((last for last in self.sittings[-1:] if not last.solved), None)

    def add(self, event: Event) -> None:
        if isinstance(event, PastAttempt):
            self._add_attempt(event)
        elif event.kind == "start":
            self._begin(event, start=event)
        elif event.kind == "skip":
            self.skipped_at = event.at
        elif sitting := self.unfinished:
            sitting.advance(event.at)
            sitting.help = sitting.help.with_action(event)
        else:
            self._early_help = self._help_before(event.at).with_action(event)
            self._early_help_at = event.at

    def _add_attempt(self, attempt: PastAttempt) -> None:
        if self._is_rerun(attempt):
            self.reruns.add(attempt.id)
        else:
            sitting = self.unfinished
            if not (sitting and sitting.goes_on_with(attempt)):
                sitting = self._begin(attempt, start=None)
            sitting.add(attempt)
            self.skipped_at = None
        if attempt.solved:
            self.solved = True
            # With no digest, the file's name still tells it when its folder has moved.
            self._accepted |= {attempt.path, attempt.digest or os.path.basename(attempt.path)}

    def _is_rerun(self, attempt: PastAttempt) -> bool:
        """A starter's file always counts, since a short solution may be written the same twice."""
        start = self.unfinished.start if self.unfinished else None
        if not self.solved or (start and start.path == attempt.path):
            return False
        marks = attempt.path, attempt.digest, os.path.basename(attempt.path)
        return not self._accepted.isdisjoint(marks)

    def _begin(self, event: Event, start: Action | None) -> Sitting:
        known = self._help_before(event.at)
        sitting = Sitting(event.problem, start, event.at, known, event.path, timed=bool(start))
        if (left := self.unfinished) and not left.attempts and left.help == known:
            self.sittings.pop()  # the new one has all that happened in it
        self.sittings.append(sitting)
        self._early_help, self.skipped_at = Help(), None
        return sitting

    def _help_before(self, at: float) -> Help:
        """Starting afresh undoes no help from the same day, nor any before a first sitting."""
        if left := self.unfinished:
            return left.help if left.day == day_of(at) else Help()
        is_fresh = not self.sittings or day_of(self._early_help_at) == day_of(at)
        return self._early_help if is_fresh else Help()


def replay(events: Iterable[Event]) -> dict[str, Practice]:
    """By problem. The one whose sitting was worked on last comes last."""
    practices: dict[str, Practice] = {}
    for event in events:
        practice = practices.get(event.problem) or practices.setdefault(event.problem, Practice())
        practice.add(event)
        is_start = isinstance(event, Action) and event.kind == "start"
        if is_start or (isinstance(event, PastAttempt) and event.id not in practice.reruns):
            practices[event.problem] = practices.pop(event.problem)
    return practices

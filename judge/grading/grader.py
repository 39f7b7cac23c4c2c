"""Grading everyone in a pile. Only the orders under way are held in memory."""

import functools
import heapq
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from pathlib import PurePosixPath

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge import cache
from judge.api import Feedback
from judge.discovery.ranking import UnknownProblem
from judge.errors import JudgeError, UserError
from judge.grading.assignment import LeftOut, OwnFiles
from judge.grading.choice import Choice, choose
from judge.grading.doubts import Doubt
from judge.grading.orders import Graded, Order, Reply, pack
from judge.grading.people import Person
from judge.grading.pool import Pool
from judge.grading.privacy import NOT_JUDGED
from judge.grading.spool import Place, open_spool
from judge.grading.store import Store
from judge.languages import SUFFIXES, language_of
from judge.languages.base import STAGED_STEM, Source
from judge.model import Cause, Failure, SubmissionResult, Verdict
from judge.parallel import as_finished
from judge.problem.model import Problem
from judge.report.failures import worded
from judge.runner.settings import Settings
from judge.version import build

NO_FEEDBACK = "The judge failed while making the feedback. The next run tries that again."
SLOWEST_PER_SLOT = 2  # sorting all of a pile would spoil the estimate of the time left


class Slot(Struct, frozen=True):
    """What needs a grade: a person's work on one problem."""

    person: Person
    problem: Problem | None  # None leaves it to their file
    part: str = ""  # the problem's name, where it is one of several


class Grade(Struct, frozen=True):
    slot: Slot
    graded: Graded
    choice: Choice | None = None  # where a file was found
    reused: bool = False  # from an earlier run
    doubt: Doubt | None = None  # on the choice of file, for staff alone


class Grader:
    """Identical files are judged once, so that they cannot score differently."""

    def __init__(self, problems: list[Problem], settings: Settings, store: Store) -> None:
        self._problems, self._settings, self._store = problems, settings, store
        self._packed: dict[str, bytes] = {}
        # By key: who handed it in, each with their choice less its text, which waits on disk.
        self._waiting: dict[str, list[tuple[Slot, Choice]]] = {}
        self._places: dict[str, Place] = {}

    def run(
        self, people: list[Person], pool: Pool, prepared: Callable[[int], None]
    ) -> Iterator[Grade]:
        """One for each person and problem. `prepared` counts those whose feedback is made."""
        with open_spool(self._store.staff) as self._spool:
            for person in people:
                yield from self._enrol(person)
            lacking = [key for key in self._waiting if not self._store.load_feedback(key)]
            prepared(sum(len(self._waiting[key]) for key in self._waiting.keys() - lacking))
            took: dict[str, float] = {}
            for key, reply, seconds in _replies(pool, ((key, self._order(key)) for key in lacking)):
                took[key] = seconds
                if reply.feedback:
                    self._store.save_feedback(key, reply.feedback)
                prepared(len(self._waiting[key]))
            # The slowest few go first, so that none of them is left running alone at the end.
            slowest = heapq.nlargest(SLOWEST_PER_SLOT * pool.slots, took, took.__getitem__)
            # Only now may a hidden case be sent: see `judge.explain.feedback`.
            orders = (
                (key, self._order(key, self._store.load_feedback(key) or Feedback()))
                for key in dict.fromkeys([*slowest, *self._waiting])
            )
            for key, reply, _ in _replies(pool, orders):
                yield from self._finish(key, reply)

    def _enrol(self, person: Person) -> Iterator[Grade]:
        """Their grades that need no judging. The rest wait."""
        own_files = functools.cache(lambda: OwnFiles(person, self._problems))
        slots = [Slot(person, problem, problem.name) for problem in self._problems]
        for slot in slots if slots[1:] else [Slot(person, next(iter(self._problems), None))]:
            try:
                if slot.problem and slot.part:
                    choice = own_files().choose(slot.problem)
                else:
                    choice = choose(person, slot.problem, person.decision().file)
            except (UserError, LeftOut) as error:
                yield self._unjudged(slot, error)
            except Exception as error:  # whatever one person's files set off, the others are graded
                yield self._unjudged(slot, JudgeError(f"while reading the files: {error!r}"))
            else:
                yield from self._reuse_or_queue(slot, choice)

    def _reuse_or_queue(self, slot: Slot, choice: Choice) -> Iterator[Grade]:
        source = _nameless(choice.source)
        settings = replace(self._settings, jobs=1)
        key = cache.digest(build(), _runtime(source.path), source, choice.problem.suite, settings)
        if key not in self._waiting:
            if graded := self._store.load(key):
                yield _named(graded, slot, choice, reused=True)
                return
            self._places[key] = self._spool.put(source)
        self._waiting.setdefault(key, []).append((slot, choice.without_text()))

    def _source(self, key: str) -> Source:
        return self._spool.get(self._places[key], Source)

    def _order(self, key: str, feedback: Feedback | None = None) -> Order:
        problem = self._waiting[key][0][1].problem
        if problem.name not in self._packed:
            self._packed[problem.name] = pack(problem)
        encoded = msgspec.json.encode(feedback) if feedback else b""
        return Order(self._source(key), self._packed[problem.name], self._settings, encoded)

    def _finish(self, key: str, reply: Reply) -> Iterator[Grade]:
        graded, source = reply.graded, self._source(key)
        if graded and graded.staff.verdict is not Verdict.JUDGE_ERROR:
            if self._store.load_feedback(key):
                self._store.save(key, graded)
            else:
                staff = replace(graded.staff, notes=[*graded.staff.notes, NO_FEEDBACK])
                graded = replace(graded, staff=staff)
        for slot, choice in self._waiting[key]:
            choice = replace(choice, source=replace(source, path=choice.source.path))
            if graded:
                yield _named(graded, slot, choice)
            elif reply.failure:
                yield self._unjudged(slot, JudgeError(reply.failure), choice)

    def _unjudged(
        self, slot: Slot, error: UserError | JudgeError | LeftOut, choice: Choice | None = None
    ) -> Grade:
        problem = choice.problem if choice else slot.problem
        path = choice.source.path if choice else getattr(error, "place", "")
        public = SubmissionResult(
            name=slot.person.name,
            path=path,
            problem=problem.name if problem else "",
            title=problem.spec.title if problem else "",
            language=SUFFIXES.get(PurePosixPath(path).suffix.lower(), ""),
            source=choice.source.text if choice else "",
            verdict=Verdict.JUDGE_ERROR,
            summary=NOT_JUDGED,
            seed=None,
            suite="",
        )
        summary = f"The judge failed, not the solution: {error}"
        if isinstance(error, UnknownProblem):  # it may well be right, once staff name the problem
            summary = f"{path}: {error.cause}. {error.hint}"
        elif isinstance(error, UserError):
            summary = f"{path or 'The submission'} cannot be judged: {error.cause}. {error.hint}"
            summary = summary.strip()
            public = replace(public, verdict=Verdict.COMPILE_ERROR, score=0.0, summary=summary)
        doubt = choice.doubt if choice else None
        if isinstance(error, LeftOut):
            failure, doubt = Failure(Cause.LEFT_OUT), error.doubt
            public = worded(
                replace(public, verdict=Verdict.COMPILE_ERROR, score=0.0, failure=failure)
            )
            summary = public.summary
        suite = problem.suite if problem else ""
        staff = replace(public, summary=summary, seed=self._settings.seed, suite=suite)
        return Grade(slot, Graded(staff, public), choice, doubt=doubt)


def _replies(pool: Pool, orders: Iterable[tuple[str, Order]]) -> Iterator[tuple[str, Reply, float]]:
    """As they end, each with its key and the seconds that it took."""

    def carry_out(keyed: tuple[str, Order]) -> tuple[str, Reply, float]:
        start = time.monotonic()
        return keyed[0], _reply(pool, keyed[1]), time.monotonic() - start

    return (reply for _, reply in as_finished(carry_out, orders, pool.slots))


@functools.cache
def _runtime(path: str) -> str:
    """Another compiler may give another verdict. A cluster's grader need not have one."""
    try:
        return language_of(path).runtime()
    except UserError, JudgeError:
        return ""


def _reply(pool: Pool, order: Order) -> Reply:
    try:
        return msgspec.json.decode(pool.perform(msgspec.msgpack.encode(order)), type=Reply)
    except CancelledError:
        raise JudgeError("the scheduler was lost. The same command goes on from here.") from None
    except UserError, JudgeError:
        raise
    except Exception as error:  # such as an order on which one worker after another died
        return Reply(failure=f"its worker failed: {error!r}")


def _nameless(source: Source) -> Source:
    """A file's name is often a person's, and no part of what is judged."""
    return replace(source, path=STAGED_STEM + PurePosixPath(source.path).suffix.lower())


def _named(graded: Graded, slot: Slot, choice: Choice, *, reused: bool = False) -> Grade:
    stand_in, source = _nameless(choice.source).path.encode(), choice.source
    file_name = msgspec.json.encode(source.file_name)[1:-1]
    graded = msgspec.json.decode(
        msgspec.json.encode(graded).replace(stand_in, file_name), type=Graded
    )
    staff, candidate = (
        replace(
            r,
            name=slot.person.name,
            path=source.path,
            source=source.text,
            notes=choice.notes + r.notes,
        )
        for r in (graded.staff, graded.candidate)
    )
    return Grade(slot, Graded(staff, candidate), choice, reused, choice.doubt)

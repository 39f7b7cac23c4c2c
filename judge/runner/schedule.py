"""Running a suite: which cases share a process, in what order, and when to stop.

The chunks and the stopping point follow from the suite alone, so `jobs` changes no result.
"""

import contextlib
import sys
import threading
from collections import deque
from collections.abc import Callable
from itertools import islice, takewhile
from typing import NamedTuple

from judge.model import Verdict
from judge.parallel import SpareCores
from judge.problem.cases import case_for, is_cached
from judge.problem.model import Case, CaseSpec, Problem, Recipe
from judge.runner.built import BuiltSolution
from judge.runner.session import Attempt, Session
from judge.runner.settings import Settings
from judge.runner.shortcuts import try_batch, try_in_used_process
from judge.runner.watcher import Cancelled, Watcher

SMALL_BYTES = 4096
BYTES_PER_ITEM = 8
TRIED_ALONE, BATCH_SIZE = 25, 100
QUICK_MS = 50  # beside a case that takes longer, a new process costs little


class Chunk(NamedTuple):
    """Cases that one core tries in turn. Chunks sort as they are taken: small ones first."""

    is_big: bool
    positions: list[int]  # in the suite
    size: int  # of its largest case


BESIDE_LAST = Chunk(True, [sys.maxsize], 0)  # stands for the work of that name in `Suite.run`


def case_size(case_spec: CaseSpec) -> int:
    """Roughly the bytes of one call, known before it is generated."""
    if isinstance(case_spec.content, Recipe):
        size = case_spec.content.parameters.get("size")
        return BYTES_PER_ITEM * size if isinstance(size, int) else 0
    return len(case_spec.content.calls[0])


def shares_process(case_spec: CaseSpec) -> bool:
    """Small written cases share a process, as on LeetCode. The rest can fail only in a new one."""
    return not isinstance(case_spec.content, Recipe) and case_size(case_spec) <= SMALL_BYTES


def _chunks(problem: Problem, case_specs: list[CaseSpec]) -> list[list[int]]:
    """The small written cases, the open ones among those, and the rest of each group."""
    chunks: dict[bool | str, list[int]] = {}
    for position, case_spec in enumerate(case_specs):
        key = problem.group_of(case_spec).open if shares_process(case_spec) else case_spec.group
        chunks.setdefault(key, []).append(position)
    return list(chunks.values())


class Suite:
    """One run of the chosen cases."""

    def __init__(
        self, built: BuiltSolution, case_specs: list[CaseSpec], settings: Settings, watcher: Watcher
    ) -> None:
        self._built, self._case_specs = built, case_specs
        self._settings, self._watcher = settings, watcher
        self._waiting: list[Chunk] = []
        self._attempts: dict[int, Attempt] = {}
        self._last = len(case_specs)  # no case after this position counts
        self._aborted = False  # by an error or Ctrl-C
        self._beside_last: Callable[[], None] | None = None
        # Sessions that chunks have left, each with the queue that tells it which case is under way.
        self._used: list[tuple[Session, deque[int]]] = []
        self._lock = threading.Lock()
        self.load_output = ""

    def run(
        self, spare: SpareCores | None = None, beside_last: Callable[[], None] | None = None
    ) -> list[Attempt | None]:
        """An attempt for each case, or None where it was skipped.

        `beside_last` is called on a core that would stand idle while the last cases pass.
        """
        self._beside_last = beside_last
        self._enqueue(_chunks(self._built.problem, self._case_specs))
        try:
            (spare or SpareCores(self._settings.jobs - 1)).share_out(self._take, self._run_chunk)
        except BaseException:
            self._aborted = True
            raise
        finally:
            for session, _ in self._used:
                session.close()
        if self._watcher.cancelled():
            raise Cancelled
        return [
            self._attempts.get(at) if at <= self._last else None
            for at in range(len(self._case_specs))
        ]

    def has_stopped(self) -> bool:
        """By a failure, an error or the watcher."""
        return not self._counts(len(self._case_specs))

    def _counts(self, position: int) -> bool:
        return position <= self._last and not self._aborted and not self._watcher.cancelled()

    def _enqueue(self, chunks: list[list[int]]) -> None:
        with self._lock:
            for positions in chunks:
                size = max(case_size(self._case_specs[at]) for at in positions)
                self._waiting.append(Chunk(size > SMALL_BYTES, positions, size))

    def _take(self, running: list[Chunk]) -> Chunk | None:
        """One core takes chunks in order, which finds a failure soonest. The others take the
        longest, which ends a passing run soonest."""
        with self._lock:
            waiting = [chunk for chunk in self._waiting if self._counts(chunk.positions[0])]
            if not waiting:
                is_idle = running and BESIDE_LAST not in running and self._looks_sound(running)
                return BESIDE_LAST if is_idle and self._beside_last else None
            chunk, longest = min(waiting), max(waiting, key=lambda chunk: chunk.size)
            ahead = [other for other in running if other < chunk]
            if ahead and (chunk.is_big or (self._looks_sound(ahead) and self._is_made(longest))):
                chunk = longest
            self._waiting.remove(chunk)
            return chunk

    def _looks_sound(self, running: list[Chunk]) -> bool:
        """Whether it is past the written cases, which catch most mistakes."""
        under_way = (self._case_specs[chunk.positions[0]] for chunk in running)
        return not (self.has_stopped() or any(map(shares_process, under_way)))

    def _is_made(self, chunk: Chunk) -> bool:
        """Making a big case cannot be called off, so a failure on a small one would wait for it."""
        first = self._case_specs[chunk.positions[0]]
        return chunk.is_big and is_cached(self._built.problem, first, self._settings.seed)

    def _run_chunk(self, chunk: Chunk) -> None:
        if chunk is BESIDE_LAST and (work := self._beside_last):
            work()
            self._beside_last = None
            return
        session, waiting = self._session()
        waiting.extend(chunk.positions)
        with contextlib.ExitStack() as closing:
            closing.enter_context(session)
            if shares_process(self._case_specs[waiting[0]]):
                session.close()
                self._run_together(session, waiting)
            else:
                self._run_while_quick(session, waiting)
            self._enqueue([[position] for position in waiting])
            if not self.has_stopped():
                closing.pop_all()
                self._used.append((session, waiting))

    def _session(self) -> tuple[Session, deque[int]]:
        """A used one if there is any, with an empty queue of positions."""
        try:
            session, waiting = self._used.pop()
            waiting.clear()
        except IndexError:
            waiting = deque()
            session = self._built.session(lambda: not self._counts(waiting[0]))
        return session, waiting

    def _run_together(self, session: Session, waiting: deque[int]) -> None:
        quiet = 0  # how many in a row have passed without printing
        while waiting and self._counts(waiting[0]):
            attempts = []
            if quiet >= TRIED_ALONE:
                attempts = try_batch(self._built, session, self._next_alike(waiting))
                quiet *= bool(attempts)
            if not attempts:
                case = self._case(waiting[0])
                attempts = [self._built.decide(session, case, self._settings.output_bytes)]
            for attempt in attempts:
                self._record(waiting.popleft(), attempt, session)
                quiet = 0 if attempt.verdict.failed or attempt.facts.output else quiet + 1

    def _run_while_quick(self, session: Session, waiting: deque[int]) -> None:
        """Slow cases are left `waiting`, so that they can spread over the cores."""
        built, output_bytes = self._built, self._settings.output_bytes
        quick_ms = QUICK_MS + built.language.warm_up_ms
        while waiting and self._counts(waiting[0]):
            case = self._case(waiting[0])
            if (case.reference_ms or built.plain_ms(case)) > quick_ms:
                if len(waiting) > 1:
                    return
                session.close()  # a try that came to nothing would cost too much
            if not (attempt := try_in_used_process(built, session, case, output_bytes)):
                session.close()
                attempt = built.decide(session, case, output_bytes)
            self._record(waiting.popleft(), attempt, session)
            if attempt.verdict.failed or attempt.facts.cpu_ms > quick_ms:
                return

    def _case(self, position: int) -> Case:
        return case_for(self._built.problem, self._case_specs[position], self._settings.seed)

    def _next_alike(self, waiting: deque[int]) -> list[Case]:
        """Of one group only, so that a case that may be shown never travels with a hidden one."""
        group, upcoming = self._case_specs[waiting[0]].group, islice(waiting, BATCH_SIZE)
        return list(
            map(self._case, takewhile(lambda at: self._case_specs[at].group == group, upcoming))
        )

    def _record(self, position: int, attempt: Attempt, session: Session) -> None:
        self._attempts[position] = attempt
        if position == 0 and (loaded := session.loaded):
            note = f"\n… and {loaded.output_cut:,} more bytes, not kept" * bool(loaded.output_cut)
            self.load_output = loaded.output + note
        if self._ends_run(self._case_specs[position], attempt):
            with self._lock:
                self._last = min(self._last, position)
        self._watcher.finished(self._case_specs[position], attempt.verdict)

    def _ends_run(self, case_spec: CaseSpec, attempt: Attempt) -> bool:
        if attempt.loading:
            return attempt.verdict.failed
        if self._built.problem.group_of(case_spec).open:
            return False
        return (
            attempt.verdict is Verdict.JUDGE_ERROR
            or {
                "failure": attempt.verdict.failed,
                "exhaustion": attempt.verdict.exhausted,
                "never": False,
            }[self._settings.stop_after]
        )

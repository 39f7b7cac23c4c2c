"""The smallest input on which a solution fails as it did in the suite."""

import time
from collections.abc import Callable

import msgspec

from judge.explain.guard import Guard
from judge.explain.problem_code import ProblemCode
from judge.explain.shrink import Args, shrink
from judge.model import Counterexample, Verdict
from judge.runner.built import OVERFLOW_MS, BuiltSolution
from judge.runner.session import Attempt, Session
from judge.runner.submission import shortened
from judge.values.draw import illustrated
from judge.values.shrink import with_fewer_parts, with_numbered_nodes
from judge.values.signature import Parameter, Signature

SECONDS, MAX_SECONDS = 2.5, 8  # more than the first goes only to a case that is slow to run
HANG_MS = 25  # while shrinking a hang; the result is confirmed under the real limit
MAX_SHOWN_BYTES = 16_000
CONFIRMATIONS = 4  # that the earlier calls make the difference, and not chance
EARLIER_CALLS = Signature(parameters=[Parameter("calls", "any[]")])
Found = tuple[Counterexample, Attempt] | tuple[None, None]  # to show, and to run again


def find_counterexample(
    built: BuiltSolution,
    failure: Attempt,
    earlier: list[bytes],
    cancelled: Callable[[], bool],
    guard: Guard,
) -> Found:
    """`earlier` holds the calls that the failing process had answered before this case."""
    calls, at = failure.question.case.calls, failure.ruling.call
    args = msgspec.json.decode(calls[at])
    before = [msgspec.json.decode(call) for call in earlier + calls[:at]]
    search = _Search(built, failure, cancelled, ProblemCode(built.problem, guard))
    # Filling the whole stack in each trial is slow. What they find is confirmed with all of it.
    with built.session(cancelled, mode="shallow" * failure.ruling.overflowed) as session:
        if (not before and len(calls) == 1) or search.fails(session, args, hasty=True):
            return search.alone(session, args)
    if before and not failure.verdict.exhausted and search.fails_afresh(before, args):
        return search.after(before, args)
    return None, None


class _Search:
    def __init__(
        self,
        built: BuiltSolution,
        failure: Attempt,
        cancelled: Callable[[], bool],
        code: ProblemCode,
    ) -> None:
        self._built, self._kind, self._cancelled = built, _kind(failure), cancelled
        self._code, self._hangs = code, failure.verdict.exhausted
        # A wrong solution may also be as slow as a slow reference, and a stack takes time to fill.
        self._least_ms = OVERFLOW_MS if failure.ruling.overflowed else 2 * failure.facts.cpu_ms
        rerun_seconds = 0 if self._hangs else failure.facts.cpu_ms / 1000
        self._deadline = time.monotonic() + min(MAX_SECONDS, SECONDS + rerun_seconds * 4)

    def alone(self, session: Session, args: Args) -> Found:
        small, minimal = self._shrink(args, lambda args: self.fails(session, args, hasty=True))
        session.close()
        if len(msgspec.json.encode(small)) > MAX_SHOWN_BYTES:
            return None, None
        # One process served every trial, so a solution that keeps state may have misled them.
        if not (attempt := self.fails_afresh([], small)) and not self._hangs:
            small, minimal = self._shrink(args, lambda args: self.fails_afresh([], args))
            attempt = self.fails_afresh([], small)
        if not attempt:
            small, minimal, attempt = args, False, self.fails_afresh([], args)
        numbered = with_numbered_nodes(self._built.problem.signature, small)
        if numbered != small and (clearer := self.fails_afresh([], numbered)):
            small, attempt = numbered, clearer
        return self._describe([], small, attempt, minimal=minimal)

    def after(self, before: list[Args], args: Args) -> Found:
        [before], _ = shrink(
            [before],
            lambda fewer: bool(self.fails_afresh(fewer[0], args)),
            lambda fewer: with_fewer_parts(EARLIER_CALLS, fewer),
            self._deadline,
        )
        args, _ = self._shrink(
            args, lambda args: self.fails_afresh(before, args) and not self.fails_afresh([], args)
        )
        if not before or not all(
            self.fails_afresh(before, args) and not self.fails_afresh([], args)
            for _ in range(CONFIRMATIONS)
        ):
            return None, None  # it fails only now and then
        *others, last = before
        last, minimal = self._shrink(last, lambda last: self.fails_afresh([*others, last], args))
        before, minimal = [*others, last], minimal and not others
        return self._describe(before, args, self.fails_afresh(before, args), minimal=minimal)

    def _shrink(self, args: Args, fails: Callable[[Args], object]) -> tuple[Args, bool]:
        smaller = self._code.smaller_than(args)
        return shrink(args, lambda args: bool(fails(args)), smaller, self._deadline)

    def fails_afresh(self, before: list[Args], args: Args) -> Attempt | None:
        with self._built.session(self._cancelled) as session:
            if before and (case := self._code.case(before)):
                session.attempt(case, self._built.limit_ms(case))
            return self.fails(session, args)

    def fails(self, session: Session, args: Args, *, hasty: bool = False) -> Attempt | None:
        if self._cancelled() or not (case := self._code.case([args])):
            return None
        if not self._hangs:
            limit_ms = max(self._least_ms, self._built.limit_ms(case))
        elif hasty:
            limit_ms = HANG_MS + self._built.language.warm_up_ms / 4
        else:
            limit_ms = self._built.limit_ms(self._built.fully_timed(case))
        attempt = session.attempt(case, limit_ms)
        return attempt if _kind(attempt) == self._kind else None

    def _describe(
        self, before: list[Args], args: Args, attempt: Attempt | None, *, minimal: bool
    ) -> Found:
        if not attempt or len(msgspec.json.encode([before, args])) > MAX_SHOWN_BYTES:
            return None, None
        built, [expected] = self._built, attempt.question.case.expected
        *earlier_calls, call = (
            built.language.call_text(built.entry, built.declared, each) for each in [*before, args]
        )
        example = Counterexample(
            args=args,
            expected=shortened(expected),
            actual=shortened(attempt.ruling.actual),
            wrong_type=attempt.ruling.wrong_type,
            verdict=attempt.verdict,
            failure=attempt.ruling.failure,
            call=call,
            earlier_calls=earlier_calls,
            why=self._code.explain(args, expected),
            minimal=minimal,
            picture=self._code.picture(args),
            traceback=built.traceback(attempt.ruling),
            output=attempt.facts.output,
            output_cut=attempt.facts.output_cut,
        )
        signature, compare = built.problem.signature, built.problem.spec.compare
        example = illustrated(example, signature, compare, expected, attempt.ruling.actual)
        return example, attempt


def _kind(attempt: Attempt) -> tuple[Verdict, str]:
    """Two failures are the same if they share this. A hang may run out of time or of memory."""
    if attempt.verdict.exhausted:
        return Verdict.TIME_LIMIT_EXCEEDED, ""
    return attempt.verdict, attempt.ruling.raised.type if attempt.ruling.raised else ""

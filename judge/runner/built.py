"""A solution built for one problem, ready to be tried on any case under that problem's limits."""

import functools
from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.bounded import Overrun
from judge.languages import language_named
from judge.languages.base import STAGED_STEM, Function, Language, Program, Source, Unbuildable
from judge.languages.bounds import too_intricate
from judge.languages.entry import choose_entry
from judge.languages.intervals import as_declared
from judge.model import Frame, Verdict
from judge.parallel import in_background
from judge.problem.cases import check_answer
from judge.problem.code import authors_code
from judge.problem.model import Case, Problem
from judge.runner import calibration
from judge.runner.round_trip import RoundTrip
from judge.runner.session import Attempt, Runnable, Session
from judge.runner.verdict import Ruling
from judge.sandbox import memory
from judge.sandbox.facts import Command, Ending
from judge.values.signature import Signature
lazy from judge.problem.making import retimed, with_slow_references

SUSPICIOUS, NEAR_MISS = 0.4, 0.8  # of the limit
NEEDS_SLOW_REFERENCES = 0.6  # of the limit that the others set
SLOWER_MACHINE = 1.15
OVERFLOW_MS = 1200  # enough to fill the stack, where each call does a little work
DEEPENING_MB = 8  # a stack that deepens takes memory, and a loop that merely spins does not


class BuiltSolution(Struct, frozen=True, kw_only=True):
    problem: Problem
    source: Source
    language: Language
    entry: Function
    declared: Signature  # the problem's, as this file takes it
    other_entries: list[str]
    programs: list[Program]  # one, or those of a round trip's two halves
    step_ms: float
    step_ms_today: Callable[[], float]  # measured afresh, at most once
    await_overflow: bool = True

    @property
    def traceable(self) -> bool:
        """Only Python's harness can report a call line by line."""
        return self.programs[0].command.resident

    def session(
        self,
        cancelled: Callable[[], bool] = lambda: False,
        *,
        profiled: bool = False,
        mode: str = "",
    ) -> Session:
        """A `mode` is for Python, and other languages ignore it: see `python_harness.main`."""

        def command_of(program: Program) -> Command:
            if mode and program.command.resident:
                return replace(program.command, argv=[*program.command.argv, mode])
            return (profiled and program.profiled) or program.command

        runnables = [
            Runnable(
                command=command_of(program),
                language=self.language,
                memory_mb=_memory_mb(self.problem, self.language),
                signature=signature,
                floor_ms=self.problem.spec.limits.floor_ms,
                check=self._check,
            )
            for program, signature in zip(
                self.programs, _parts(self.problem.signature), strict=True
            )
        ]
        if self.problem.signature.round_trip:
            return RoundTrip(runnables[0], runnables[1], cancelled)
        return Session(runnables[0], cancelled)

    def _check(self, args: list[Any], expected: Any, actual: Any) -> str | None:
        if expected is None or actual is None:  # an open case with no usual answer, or no node
            return ""
        with authors_code(self.problem.path, "checking an answer"):
            return check_answer(self.problem.spec, args, expected, actual)

    def plain_ms(self, case: Case, step_ms: float | None = None) -> float:
        """The CPU time that the slowest sound approach would take."""
        steps = case.effort
        if case.reference_ms:
            in_python = case.reference_ms / calibration.step_ms(language_named("python"))
            steps += in_python * self.language.reference_steps
        steps += self.language.extra_steps(steps)
        return steps * (step_ms or self.step_ms)

    def limit_ms(self, case: Case, step_ms: float | None = None) -> float:
        limits = self.problem.spec.limits
        relative = limits.time_factor * self.plain_ms(case, step_ms)
        return (
            max(limits.floor_ms, relative + len(case.calls) * case.call_ms)
            + self.language.warm_up_ms
        )

    def fully_timed(self, case: Case) -> Case:
        """The case, with a limit that allows for the references that are marked `slow`."""
        if not case.lacks_slow:
            return case
        return with_slow_references(self.problem, case)

    def decide(self, session: Session, case: Case, output_bytes: int) -> Attempt:
        """Try a case, and whatever more it takes to be sure of the verdict."""
        attempt = self._in_time(session, case, output_bytes)
        if isinstance(session, RoundTrip) and attempt.verdict is Verdict.ACCEPTED:
            own = session.fed_back(self.problem.spec) if len(case.calls) == 1 else None
            if own and (again := self._in_time(session, own, output_bytes)).verdict.failed:
                return again
        return attempt

    def _in_time(self, session: Session, case: Case, output_bytes: int) -> Attempt:
        """A try that comes near its limit, or passes it, may be repeated under a better one."""
        attempt = session.attempt(case, self.limit_ms(case), output_bytes)
        if attempt.loading or attempt.facts.cpu_ms < SUSPICIOUS * attempt.limit_ms:
            if attempt.loading and attempt.facts.ending is Ending.EXITED:
                self.step_ms_today()  # raises JudgeError if the runtime cannot start any program
            return attempt
        if attempt.facts.cpu_ms > NEEDS_SLOW_REFERENCES * attempt.limit_ms:
            quick_ms, case = self.limit_ms(case), self.fully_timed(case)
            if (limit_ms := self.limit_ms(case)) > quick_ms:
                if attempt.verdict is Verdict.ACCEPTED:
                    question = replace(attempt.question, case=case)
                    attempt = replace(attempt, question=question, limit_ms=limit_ms)
                else:
                    session.close()
                    attempt = session.attempt(case, limit_ms, output_bytes)
        attempt = self._at_todays_speed(session, case, attempt, output_bytes)
        return self._overflow_behind(session, attempt, output_bytes) or attempt

    def _overflow_behind(
        self, session: Session, attempt: Attempt, output_bytes: int
    ) -> Attempt | None:
        """An endless recursion is an error, even if time runs out a little before the stack."""
        facts = attempt.facts
        is_deepening = session.loaded and facts.peak_mb > session.loaded.peak_mb + DEEPENING_MB
        is_cut_short = facts.ending is Ending.OUT_OF_CPU and attempt.limit_ms < OVERFLOW_MS
        if not (self.await_overflow and is_cut_short and is_deepening):
            return None
        # A queue that grows for ever takes memory too, and is not worth the wait.
        with self.session(session.cancelled, mode=f"deep-after {facts.cpu_ms}") as patient:
            again = patient.attempt(attempt.deciding_call, OVERFLOW_MS, output_bytes)
        return again if again.ruling.overflowed else None

    def _at_todays_speed(
        self, session: Session, case: Case, first: Attempt, output_bytes: int
    ) -> Attempt:
        """A near miss, or a timeout on a machine that has slowed, is tried again."""
        cpu_ms, stopped = first.facts.cpu_ms, first.facts.ending is Ending.OUT_OF_CPU
        timed = stopped or first.verdict in (Verdict.ACCEPTED, Verdict.TIME_LIMIT_EXCEEDED)
        if first.loading or not timed or cpu_ms < SUSPICIOUS * first.limit_ms:
            return first
        above_floor = self.limit_ms(case) > self.limit_ms(replace(case, reference_ms=0))
        if above_floor and not first.verdict.failed:
            case = retimed(self.problem.spec, case)
        if cpu_ms < NEAR_MISS * first.limit_ms:
            # The cached speed may date from a busy moment, which would make the limit too kind.
            limit_ms = self.limit_ms(case, self.step_ms_today())
            if cpu_ms < NEAR_MISS * limit_ms or first.verdict.failed:
                return first
        else:
            before_ms, python = self.limit_ms(case), language_named("python")
            if case.reference_ms and self.language is not python:
                calibration.measure_again(python)  # a busy moment there makes this limit too short
            limit_ms = self.limit_ms(case, calibration.measure_again(self.language))
            if stopped and limit_ms < SLOWER_MACHINE * before_ms:
                return first
        session.close()
        return session.attempt(case, limit_ms, output_bytes)

    def traceback(self, ruling: Ruling) -> list[Frame]:
        frames = []
        for file, line, function in ruling.raised.frames[-20:] if ruling.raised else ():
            own = file.startswith(STAGED_STEM)
            lines = (self.source.text if own else self.source.companions.get(file, "")).split("\n")
            code = lines[line - 1].strip()[:200] if 0 < line <= len(lines) else ""
            frames.append(
                Frame(self.source.file_name if own else file[:200], line, function[:200], code)
            )
        return frames


def _memory_mb(problem: Problem, language: Language) -> int:
    return memory.limit_mb(problem.spec.limits.memory_mb, language.overhead_mb)


def _parts(signature: Signature) -> list[Signature]:
    """What has a program of its own."""
    return signature.halves if signature.round_trip else [signature]


def prepare(
    source: Source, language: Language, problem: Problem, entry: str | None = None
) -> BuiltSolution | Unbuildable:
    functions = language.functions(source)
    if isinstance(functions, Unbuildable):
        return functions
    choice = choose_entry(functions, problem.signature, entry)
    if isinstance(choice, Unbuildable):
        return choice
    chosen, others = choice
    step_ms = in_background(lambda: calibration.step_ms(language))  # a first run must measure it
    declared = as_declared(problem.signature, source.text, chosen)
    entries, programs = chosen.members if declared.round_trip else [chosen], []
    for function, signature in zip(entries, _parts(declared), strict=True):
        try:
            program = language.build(source, function, signature, _memory_mb(problem, language))
        except Overrun as overrun:
            return too_intricate(overrun)
        if isinstance(program, Unbuildable):
            return program
        programs.append(program)
    return BuiltSolution(
        problem=problem,
        source=source,
        language=language,
        entry=chosen,
        declared=declared,
        other_entries=others,
        programs=programs,
        step_ms=step_ms(),
        step_ms_today=functools.cache(lambda: calibration.measure_again(language)),
    )

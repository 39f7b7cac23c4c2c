"""Gathering the evidence on a judged solution."""

import functools
import math
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from judge.explain.general import GENERAL_MISTAKES, Named
from judge.explain.guard import Guard
from judge.languages import language_for
from judge.languages.base import Source
from judge.model import Counterexample, Failure, Finding, Growth, HotLine, Verdict
from judge.parallel import in_background
from judge.problem.model import Case, CaseSpec, Problem
from judge.runner.built import BuiltSolution
from judge.runner.schedule import SMALL_BYTES, case_size, shares_process
from judge.runner.session import Attempt
from judge.runner.settings import Settings
lazy from judge.explain.answers import name_wrong_answers, small_cases
lazy from judge.explain.counterexample import find_counterexample
lazy from judge.explain.experiment import Tried
lazy from judge.explain.growth import measure_growth
lazy from judge.explain.mends import Mends
lazy from judge.explain.repeats import name_repeats
lazy from judge.explain.slowness import Slowness

STEEP = 1.3  # the least exponent that helps to explain a timeout
NOT_OPTIMAL = 0.5  # between exponents: more than a logarithm or a processor's cache accounts for
MAX_PASSED = 20  # cases that a mended copy must still pass


class Explanation(Struct, frozen=True, kw_only=True):
    counterexample: Counterexample | None = None
    findings: list[Finding] = []
    hot_lines: list[HotLine] = []
    growth: Growth | None = None
    notes: list[str] = []  # on steps that failed, for whoever runs the judge


class Inquiry(Struct, frozen=True, kw_only=True):
    built: BuiltSolution
    case_specs: list[CaseSpec]  # the cases that it may be tried on
    settings: Settings  # `growth` says whether to measure it now
    cancelled: Callable[[], bool]
    guard: Guard
    measured: Growth | None = None  # already, beside the suite's last case


def explain_unbuilt(source: Source, failure: Failure) -> Explanation:
    guard, findings = Guard(), []
    with guard.step():
        findings = language_for(source).findings(source, failure)
    return Explanation(findings=findings, notes=guard.notes)


def explain_attempts(inquiry: Inquiry, attempts: Tried) -> Explanation:
    """Explain the first failure or, if there is none, give advice."""
    at = next((at for at, (_, attempt) in enumerate(attempts) if attempt.verdict.failed), None)
    if at is None:
        found = _advice(inquiry)
    else:
        found = _explain_failure(inquiry, *attempts[at], attempts[:at])
    return replace(found, notes=inquiry.guard.notes)


def _advice(inquiry: Inquiry) -> Explanation:
    built, habits = inquiry.built, {}
    with inquiry.guard.step():
        habits = built.language.habits(built.source.text, built.entry)
    growth = _growth(inquiry)
    findings = findings_for(built.problem, [Named(*habit) for habit in habits.items()])
    findings += _not_optimal(growth) if growth else []
    return Explanation(findings=findings, growth=growth)


def _not_optimal(growth: Growth) -> list[Finding]:
    best = min((curve.exponent for curve in growth.references), default=math.inf)
    if growth.exponent < best + NOT_OPTIMAL:
        return []
    message = (
        f"This is accepted, but its time grows as n^{growth.exponent:.2f}, and that of the best "
        f"reference as n^{best:.2f}, where n is the number of {growth.unit}."
    )
    hint = "An interviewer would now ask for something faster. Which work is done more than once?"
    title = "A better complexity exists"
    return [Finding(id="not-optimal", kind="advice", title=title, message=message, hint=hint)]


def _growth(inquiry: Inquiry) -> Growth | None:
    growth = inquiry.measured
    if inquiry.settings.growth:
        with inquiry.guard.step():
            growth = measure_growth(inquiry.built, inquiry.cancelled)
    return growth


def _explain_failure(
    inquiry: Inquiry, case_spec: CaseSpec, failure: Attempt, passed: Tried
) -> Explanation:
    built, guard = inquiry.built, inquiry.guard
    assert failure.ruling.failure
    with guard.step():
        if findings := built.language.findings(built.source, failure.ruling.failure):
            return Explanation(findings=findings)
    if failure.loading or failure.verdict in (Verdict.COMPILE_ERROR, Verdict.JUDGE_ERROR):
        return Explanation()
    small = [attempt.question.case for other, attempt in passed if shares_process(other)]
    example, smallest = _counterexample(inquiry, case_spec, failure, small)
    # A solution that hangs on a small case has no growth worth the name.
    growth = _start_growth(inquiry) if failure.verdict.exhausted and not example else lambda: None
    named, hot_lines, failures = None, [], [failure, smallest] if smallest else [failure]
    with guard.step():
        if example and example.earlier_calls:
            named, failures = Named("state-between-calls"), [failure]
        elif failure.verdict is Verdict.WRONG_ANSWER:
            named = name_wrong_answers(built, inquiry.case_specs, failures[-1], inquiry.cancelled)
        elif failure.verdict.exhausted:
            slowness = Slowness(built, failure, inquiry.cancelled, inquiry.settings.jobs)
            hot_lines = slowness.hot_lines()
            named = slowness.mistake()
    findings = findings_for(built.problem, [named] if named else [])
    with guard.step():
        if named := _general_mistake(inquiry, failures, small[:MAX_PASSED], bool(findings)):
            findings += findings_for(built.problem, [named])
    return Explanation(
        counterexample=example, findings=findings, hot_lines=hot_lines, growth=growth()
    )


def _counterexample(
    inquiry: Inquiry, case_spec: CaseSpec, failure: Attempt, passed: list[Case]
) -> tuple[Counterexample | None, Attempt | None]:
    """`passed` are the small written cases that came before, in one process."""
    built, guard = inquiry.built, inquiry.guard
    is_big = built.problem.group_of(case_spec).big or case_size(case_spec) > SMALL_BYTES
    earlier = [case.calls[0] for case in passed] if shares_process(case_spec) else []
    if inquiry.settings.shrink and not (failure.verdict.exhausted and is_big):
        with guard.step():
            return find_counterexample(built, failure, earlier, inquiry.cancelled, guard)
    return None, None


def _start_growth(inquiry: Inquiry) -> Callable[[], Growth | None]:
    """Of a slow solution. With a core to spare, it is measured beside the other steps."""

    def measure() -> Growth | None:
        growth = _growth(inquiry)
        # If it grows gently, it is slow on some other shape, and the figure would mislead.
        return growth if growth and growth.exponent >= STEEP else None

    return in_background(measure) if inquiry.settings.jobs > 1 else measure


def _general_mistake(
    inquiry: Inquiry, failures: list[Attempt], passed: list[Case], is_named: bool
) -> Named | None:
    """`failures` are the suite's and, if there is one, that of the smallest failing input."""
    built, cancelled, failure = inquiry.built, inquiry.cancelled, failures[0]
    mends = Mends(built, failures, passed, cancelled)
    if is_named:  # half of a change that is lost looks just like half that was never made
        return mends.not_in_place() if len(failures) > 1 else None
    if (len(failures) > 1 or not failure.verdict.exhausted) and (named := mends.mistake()):
        return named
    if not (failure.verdict.exhausted or (failure.ruling.overflowed and len(failures) > 1)):
        return None
    cases = functools.partial(small_cases, built.problem, inquiry.case_specs)
    return name_repeats(built, failures, cases, cancelled)


def findings_for(problem: Problem, found: list[Named]) -> list[Finding]:
    """Only what there are words for is said."""
    return [
        Finding(
            id=name,
            line=named.line or None,
            title=mistake.title,
            message=f"{mistake.message} {named.evidence}".strip(),
            hint=mistake.hint,
            kind=mistake.kind,
        )
        for name, mistake in (GENERAL_MISTAKES | problem.spec.mistakes).items()
        for named in found
        if named.mistake == name
    ]

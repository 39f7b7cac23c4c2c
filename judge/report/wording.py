"""What the terminal and the page both say about a result."""

import itertools
import json
from typing import NamedTuple

from msgspec.structs import replace

from judge.model import (
    SHOWN_BYTES,
    CaseResult,
    Cause,
    Counterexample,
    Curve,
    Difference,
    Finding,
    Frame,
    GroupInfo,
    Growth,
    HotLine,
    Matching,
    Sample,
    SubmissionResult,
    Verdict,
    WrongType,
)
from judge.phrasing import clip, many

LONG_ANSWER = 30  # characters, beyond which a reader needs to be told where two answers differ
INSTEAD_OF_AN_ANSWER = {
    Cause.CYCLE: "a list with a cycle",
    Cause.SHARED: "nodes that make no tree",
    Cause.TOO_BIG: "far too big an answer",
    Cause.NOT_A_COPY: "nodes of the original",
    Cause.CHANGED_ORIGINAL: "a copy, but the original was changed",
    Cause.NOT_TEXT: "no string from the first function",
    Cause.FOREIGN_NODE: "a new node",
    Cause.LABELS: "a graph with the wrong nodes",
    Cause.TOO_LONG: "far too long an answer",
}
ORDERS = {
    "any-order": "The order of the answer's items does not matter.",
    "any-order-nested": "Order does not matter, among the lists or within them.",
}


def is_shortened(value: object) -> bool:
    """Whether a record holds only the start of this answer's JSON."""
    return isinstance(value, str) and len(value) > SHOWN_BYTES and value.endswith("…")


def literal(value: object) -> str:
    return clip(str(value) if is_shortened(value) else json.dumps(value, ensure_ascii=False), 400)


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 9.95 else f"{value:.1f}" if value >= 0.05 else "<0.1"


def duration(ms: float) -> str:
    if ms >= 999.5:
        return f"{ms / 1000:,.1f} s"
    return f"{_rounded(ms)} ms"


def megabytes(mb: float) -> str:
    return f"{_rounded(mb)} MB"


def returned(answer: CaseResult | Counterexample) -> str:
    return clip(answer.wrong_type.value, 400) if answer.wrong_type else literal(answer.actual)


def type_fault(wrong: WrongType) -> str:
    if not wrong.wanted:
        return "That is the wrong type."
    if wrong.item and wrong.of_call:
        return f"The result at {wrong.item} has the wrong type: it must be {wrong.wanted}."
    what = f"The item at {wrong.item} has" if wrong.item else "That is"
    whole = "each result" if wrong.of_call else "the answer"
    return f"{what} the wrong type: {whole} must be {wrong.wanted}."


def wrong_call(found: Difference) -> str:
    instead = f", but it returned {found.actual}" if found.actual else ""
    return f"Call {found.number:,}, {found.call}, should return {found.expected}{instead}."


def where_it_differs(answer: CaseResult | Counterexample) -> str:
    """Of two answers to a function, unless they are short enough to compare at a glance."""
    if not (found := answer.difference) or found.call:
        return ""
    if found.unchanged:
        return "The argument was left as it was."
    lists = {"Missing": found.missing, "Not expected": found.extra, "Too often": found.repeated}
    if parts := [f"{name}: {', '.join(items)}." for name, items in lists.items() if items]:
        return " ".join(parts)
    if max(len(literal(answer.expected)), len(literal(answer.actual))) <= LONG_ANSWER:
        return ""
    if len(found.lengths) == 2:
        what = f"The list at {found.place}" if found.place else "It"
        return f"{what} has {many(found.lengths[1], 'item')}, and should have {found.lengths[0]:,}."
    return f"They first differ at {found.place}: {found.actual} should be {found.expected}."


def what_counts(matching: Matching) -> str:
    """How answers are compared, where that is not simply the value returned, exactly."""
    parts = [ORDERS.get(matching.order, "")]
    if tolerance := matching.tolerance:
        within = f"{tolerance:.10f}".rstrip("0")
        parts.append(f"Numbers count as equal within {within}, absolute or relative.")
    if name := matching.changes:
        parts.append(f"What counts is `{name}` after the call, and not what is returned.")
    if matching.round_trip:
        halves = " and ".join(f"`{name}`" for name in matching.round_trip)
        parts.append(f"{halves} must give back the input. Only the text passes between them.")
    return " ".join(filter(None, parts))


def answers(answer: CaseResult | Counterexample) -> tuple[str, str]:
    """What was expected and what came. Of a class's results, only the first wrong one."""
    if (found := answer.difference) and found.call:
        return found.expected, found.actual or "a value of the wrong type"
    cause = answer.failure and answer.failure.cause
    if answer.wrong_type or answer.actual is not None or cause in (Cause.MISMATCH, Cause.REJECTED):
        return literal(answer.expected), returned(answer)
    return literal(answer.expected), INSTEAD_OF_AN_ANSWER.get(cause or Cause.JUDGE, "no answer")


def fault(example: Counterexample) -> str:
    """What is wrong with what came, if that is not plain."""
    if (found := example.difference) and found.call:
        wanted = f", which must return {example.wrong_type.wanted}" if example.wrong_type else ""
        return f"These are for call {found.number:,}, {found.call}{wanted}."
    if example.wrong_type:
        return clip(type_fault(example.wrong_type), 600)
    if example.failure and example.failure.cause is Cause.MISMATCH:
        return clip(where_it_differs(example), 1000)
    return clip(example.detail, 600)


def calls_made(result: SubmissionResult, count: int) -> str:
    """Each input of a class is a whole sequence of calls."""
    return many(count, "call sequence" if result.matching.of_class else "call")


def input_of(case: CaseResult) -> str:
    """What a generated case holds. Why a case was written is left out: beside a failure it would
    read as the cause, and any number of other mistakes fail the same case."""
    return f"The input of {case.name}: {case.about}" if case.about and case.about_input else ""


def slow_lines(result: SubmissionResult) -> list[HotLine]:
    """The hot lines, if they are to blame. They say nothing of what fills the memory."""
    return [] if result.verdict is Verdict.MEMORY_LIMIT_EXCEEDED else result.hot_lines


def findings(result: SubmissionResult) -> list[Finding]:
    return sorted(result.findings, key=lambda finding: finding.kind != "mistake")


def mistakes(result: SubmissionResult) -> list[Finding]:
    return [finding for finding in result.findings if finding.kind == "mistake"]


def traceback(result: SubmissionResult) -> list[tuple[Frame, int]]:
    """Each frame, and how many times in a row it comes."""
    frames = (result.counterexample and result.counterexample.traceback) or result.traceback
    return [(frame, len(list(run))) for frame, run in itertools.groupby(frames)]


def growth_class(exponent: float) -> str:
    for bound, words in (
        (0.7, "slower than the input"),
        (1.3, "about linearly"),
        (1.7, "faster than linearly"),
        (2.4, "about quadratically"),
    ):
        if exponent < bound:
            return words
    return "faster than quadratically"


def doubling(exponent: float) -> str:
    """How many times longer twice the input takes."""
    return f"{2 ** min(exponent, 20):,.1f}"


class Contender(NamedTuple):
    curve: Curve
    sample: Sample | None  # at the size where all are compared, or the nearest


def contenders(growth: Growth) -> tuple[int, list[Contender]]:
    """The solution and then each reference, at the largest size that the solution finished.

    A reference that was not timed at that size is given at its nearest, and its name says so.
    """
    size = max((sample.size for sample in growth.samples), default=0)

    def contender(curve: Curve) -> Contender:
        sample = min(curve.samples, key=lambda sample: abs(sample.size - size), default=None)
        if sample and sample.size != size:
            curve = replace(curve, name=f"{clip(curve.name, 40)}, at {sample.size:,}")
        return Contender(curve, sample)

    curves = [Curve("This solution", growth.exponent, growth.samples), *growth.references]
    return size, list(map(contender, curves))


def questions(result: SubmissionResult) -> list[CaseResult]:
    """The open cases that were tried."""
    return [
        case
        for case in result.cases
        if case.question and (case.verdict is not Verdict.SKIPPED or case.detail)
    ]


def reply(case: CaseResult) -> str:
    """What the solution does on an open case."""
    subject = f"On {clip(' '.join(case.input.splitlines()), 200)} it" if case.input else "It"
    if case.detail:
        return f"{subject} gives no answer. {clip(case.detail, 200)}"
    usual = case.expected is not None and case.expected != case.actual
    aside = f"; the usual answer is {literal(case.expected)}" if usual else ""
    return f"{subject} returns {returned(case)}{aside}."


class Tally(NamedTuple):
    """A group's cases, less the open ones."""

    group: GroupInfo
    cases: list[CaseResult]
    passed: int
    tried: int
    verdict: Verdict

    @property
    def outcome(self) -> str:
        counts = {
            "passed": self.passed,
            "failed": self.tried - self.passed,
            "not tried": len(self.cases) - self.tried,
        }
        return ", ".join(f"{count:,} {fate}" for fate, count in counts.items() if count)


def tallies(result: SubmissionResult) -> list[Tally]:
    known = {group.name: group for group in result.groups}
    grouped: dict[str, list[CaseResult]] = {}
    for case in result.cases:
        if not case.question:
            grouped.setdefault(case.group, []).append(case)
    return [
        _tally(known.get(name, GroupInfo(name, "", 0)), cases) for name, cases in grouped.items()
    ]


def _tally(group: GroupInfo, cases: list[CaseResult]) -> Tally:
    passed = sum(case.verdict is Verdict.ACCEPTED for case in cases)
    unfailed = Verdict.ACCEPTED if passed == len(cases) else Verdict.SKIPPED
    verdict = next((case.verdict for case in cases if case.verdict.failed), unfailed)
    tried = sum(case.verdict is not Verdict.SKIPPED for case in cases)
    return Tally(group, cases, passed, tried, verdict)


def limit_used(case: CaseResult) -> float:
    return case.cpu_ms / case.limit_ms if case.limit_ms else 0


def closest_to_limit(result: SubmissionResult) -> CaseResult | None:
    timed = (case for case in result.cases if case.limit_ms and not case.question)
    return max(timed, key=limit_used, default=None)

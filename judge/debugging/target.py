"""Choosing the call to debug: the one that `judge run` would show, if any fails."""

from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.explain import explain
from judge.languages import language_for
from judge.languages.base import Source
from judge.languages.bounds import read
from judge.model import Counterexample, SubmissionResult, Verdict
from judge.problem.code import authors_code
from judge.problem.making import make_case
from judge.problem.model import Case, Problem
from judge.report.failures import detail, worded
from judge.runner.built import BuiltSolution
from judge.runner.job import Job
from judge.runner.submission import Judged, judge_job, prepare_confined, shortened
from judge.runner.verdict import Question, Ruling
from judge.runner.watcher import Watcher
from judge.values.difference import find_difference, matching_of
lazy from judge.languages.python.breakpoints import without_breakpoints

Args = list[Any]


class Target(Struct, frozen=True, kw_only=True):
    """One call, and what it takes to make it."""

    result: SubmissionResult  # of the file without its breakpoints
    has_breakpoints: bool
    built: BuiltSolution  # with them
    question: Question  # its case holds the one call
    earlier: list[Args] = []  # calls that must come first, where state leaks between them
    origin: Literal["smallest", "shrunk", "case"]
    case_name: str = ""
    outcome: Counterexample  # of the call, when it was judged

    @property
    def args(self) -> Args:
        return self.outcome.args


def outcome_of(problem: Problem, case: Case, ruling: Ruling) -> Counterexample:
    """How a case's one call ended, as the record that reports have words for."""
    args, expected, difference = msgspec.json.decode(case.calls[0]), case.expected[0], None
    signature, compare = problem.signature, problem.spec.compare
    if ruling.verdict is Verdict.WRONG_ANSWER:
        difference = find_difference(
            signature, compare, args, expected, ruling.actual, ruling.failure, ruling.wrong_type
        )
    outcome = Counterexample(
        args=args,
        expected=shortened(expected),
        actual=shortened(ruling.actual),
        failure=ruling.failure,
        wrong_type=ruling.wrong_type,
        difference=difference,
        verdict=ruling.verdict,
    )
    return replace(outcome, detail=detail(outcome, matching_of(signature, compare)))


def find_target(job: Job, watcher: Watcher, *, shrink: bool) -> Target | SubmissionResult:
    """A result alone means that no call can be made, and says why."""
    source = _without_breakpoints(job.source)
    quiet = replace(job, source=source, settings=replace(job.settings, growth=False))
    judged = judge_job(quiet, watcher)
    result, attempts = judged.result, judged.attempts
    if result.failure or result.verdict in (Verdict.COMPILE_ERROR, Verdict.JUDGE_ERROR):
        return worded(explain(quiet, judged, watcher))
    if not attempts:
        return worded(result)
    built = judged.built if source == job.source else prepare_confined(job)
    assert isinstance(built, BuiltSolution)
    case_spec, attempt = next((pair for pair in attempts if pair[1].verdict.failed), attempts[0])
    case = attempt.deciding_call
    target = Target(
        result=worded(result),
        has_breakpoints=source != job.source,
        built=built,
        question=replace(attempt.question, case=case),
        origin="case",
        case_name=case_spec.name,
        outcome=outcome_of(job.problem, case, attempt.ruling),
    )
    if not (shrink and result.verdict.failed and (example := _smallest(quiet, judged, watcher))):
        return target
    with authors_code(job.problem.path):
        case = make_case(job.problem.spec, [example.args])
    return replace(
        target,
        question=replace(attempt.question, case=case),
        earlier=[msgspec.json.decode(call) for call in example.earlier_calls],
        origin="smallest" if example.minimal else "shrunk",
        outcome=example,
    )


def _smallest(job: Job, judged: Judged, watcher: Watcher) -> Counterexample | None:
    """Its calls are written as JSON, and not as code, so that they can be made again."""
    assert judged.built
    language = replace(
        judged.built.language,
        call_text=lambda entry, signature, args: msgspec.json.encode(args).decode(),
    )
    watcher.explaining()
    judged = replace(judged, built=replace(judged.built, language=language))
    return worded(explain(job, judged, watcher)).counterexample


def _without_breakpoints(source: Source) -> Source:
    """When a solution is judged, `breakpoint()` is an error, which would hide the real one."""
    texts = [source.text, *source.companions.values()]
    if language_for(source).name != "python" or not any(
        word in text for text in texts for word in ("breakpoint", "set_trace")
    ):
        return source
    own, *others = (read(without_breakpoints, text) for text in texts)
    return replace(source, text=own, companions=dict(zip(source.companions, others, strict=True)))

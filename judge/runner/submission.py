"""Judging one submission: build it, run the suite, and record what happened."""

import contextlib
from collections.abc import Callable
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.errors import JudgeError
from judge.languages import language_for
from judge.languages.base import Unbuildable
from judge.model import (
    SHOWN_BYTES,
    CaseResult,
    Cause,
    Difference,
    Failure,
    GroupInfo,
    Growth,
    SubmissionResult,
    Verdict,
    cut,
)
from judge.parallel import SpareCores
from judge.problem.model import CaseSpec, Problem, Recipe
from judge.runner.built import BuiltSolution, prepare
from judge.runner.job import Job
from judge.runner.schedule import Suite
from judge.runner.score import scored
from judge.runner.session import Attempt
from judge.runner.settings import OUTPUT_CHARACTERS
from judge.runner.watcher import Watcher
from judge.sandbox.launch import require_protections
from judge.values.difference import find_difference, matching_of
lazy from judge.values.notation import format_arguments

# A worse complexity takes many times as long as the best reference at the largest sizes.
KEEPING_UP, NOISE_MS = 3, 5
JIT_SHARE = 1 / 6  # of a language's allowance for warming up, which the first big case really takes
MeasureGrowth = Callable[[BuiltSolution, Callable[[], bool]], Growth | None]


class Judged(Struct, frozen=True):
    """A result, with the evidence from which it can be explained."""

    result: SubmissionResult
    built: BuiltSolution | None = None
    attempts: list[tuple[CaseSpec, Attempt]] = []  # of the cases that count, in order
    growth: Growth | None = None
    is_growth_measured: bool = False  # beside the last case, even if that gave no figure

    def keeps_up(self, problem: Problem) -> bool:
        """Whether it passed every case, and the big ones about as quickly as the best reference."""
        big = [attempt for spec, attempt in self.attempts if problem.group_of(spec).big]
        if self.result.verdict is not Verdict.ACCEPTED or self.result.partial or not big:
            return False
        # A case holds the time of the slowest reference that was run on it.
        _, *others = problem.spec.references
        if others and not (
            all(o.slow for o in others) and all(a.question.case.lacks_slow for a in big)
        ):
            return False
        excess_ms = sum(
            max(0, one.facts.cpu_ms - KEEPING_UP * one.question.case.reference_ms - NOISE_MS)
            for one in big
        )
        assert self.built
        return excess_ms <= JIT_SHARE * self.built.language.warm_up_ms


def judge_job(
    job: Job,
    watcher: Watcher,
    spare: SpareCores | None = None,
    measure_growth: MeasureGrowth | None = None,
) -> Judged:
    """`measure_growth` is called only if a core would otherwise wait for the last case."""
    problem, language = job.problem, language_for(job.source)
    case_specs = job.settings.select(problem)
    groups = {case_spec.group: problem.group_of(case_spec) for case_spec in case_specs}
    result = SubmissionResult(
        name=job.name,
        path=job.source.path,
        problem=problem.name,
        title=problem.spec.title,
        language=language.name,
        verdict=Verdict.JUDGE_ERROR,
        seed=job.settings.seed,
        suite=problem.suite,
        judged_at=datetime.now().astimezone().replace(microsecond=0),
        partial=job.settings.describe(case_specs, problem),
        cell=job.source.cell or None,
        notes=problem.notes
        + [f"Lines are those of cell {job.source.cell}."] * bool(job.source.cell),
        matching=matching_of(problem.signature, problem.spec.compare),
        groups=[GroupInfo(name, g.about, 0 if g.open else g.weight) for name, g in groups.items()],
        cases=[_skipped(case_spec) for case_spec in case_specs],
        source=job.source.text,
    )
    try:
        result = replace(result, runtime=language.runtime())
        watcher.started(job.name, case_specs)
        built = prepare_confined(job)
        result = replace(result, protections=require_protections(trust=job.settings.trust))
        if isinstance(built, Unbuildable):
            return Judged(_not_built(result, built))
        suite, measured = Suite(built, case_specs, job.settings, watcher), []

        def beside_last() -> None:
            assert measure_growth
            # Explaining meets any such error again, and reports it.
            with contextlib.suppress(Exception, SystemExit):
                measured.append(measure_growth(built, suite.has_stopped))

        wants_growth = measure_growth and problem.growth and not result.partial
        attempts = suite.run(spare, beside_last if wants_growth else None)
    except (JudgeError, OSError) as error:
        return Judged(replace(result, failure=Failure(Cause.JUDGE, message=str(error))))
    judged = _concluded(replace(result, load_output=suite.load_output), built, case_specs, attempts)
    if measured and not suite.has_stopped():
        return replace(judged, growth=measured[0], is_growth_measured=True)
    return judged


def prepare_confined(job: Job) -> BuiltSolution | Unbuildable:
    """Refuses to go on where there is no sandbox, unless the user trusts the code."""
    require_protections(trust=job.settings.trust)
    built = prepare(job.source, language_for(job.source), job.problem, job.settings.entry)
    if isinstance(built, Unbuildable):
        return built
    return replace(built, await_overflow=job.settings.await_overflow)


def _not_built(result: SubmissionResult, unbuildable: Unbuildable) -> SubmissionResult:
    return replace(
        result,
        verdict=Verdict.COMPILE_ERROR,
        failure=unbuildable.failure,
        traceback=unbuildable.traceback,
        load_output=unbuildable.output,
        notes=result.notes + unbuildable.notes,
    )


def _concluded(
    result: SubmissionResult,
    built: BuiltSolution,
    case_specs: list[CaseSpec],
    attempts: list[Attempt | None],
) -> Judged:
    problem, notes = built.problem, list(result.notes)
    tried = [
        (case_spec, attempt)
        for case_spec, attempt in zip(case_specs, attempts, strict=True)
        if attempt
    ]
    counted = [pair for pair in tried if pair[1].loading or not problem.group_of(pair[0]).open]
    failures = [pair for pair in counted if pair[1].verdict.failed]
    cases = case_results(built, case_specs, attempts)
    if built.other_entries:
        others = ", ".join(built.other_entries)
        notes.append(f"Judged {built.entry.label}. For another version, use --entry: {others}.")
    if failures:
        case_spec, attempt = failures[0]
        result = replace(
            result,
            verdict=attempt.verdict,
            failure=attempt.ruling.failure if attempt.loading else None,
            traceback=built.traceback(attempt.ruling),
        )
        if not result.partial and attempt.verdict is not Verdict.JUDGE_ERROR:
            notes += filter(None, [problem.group_of(case_spec).if_only_failure])
    else:
        result = replace(result, verdict=Verdict.ACCEPTED)
    entry, complete = built.entry, not result.partial and len(tried) == len(case_specs)
    result = replace(result, entry=entry.label, entry_line=entry.line, cases=cases, notes=notes)
    return Judged(scored(problem, result) if complete else result, built, counted)


def _skipped(case_spec: CaseSpec) -> CaseResult:
    return CaseResult(
        name=case_spec.name,
        group=case_spec.group,
        verdict=Verdict.SKIPPED,
        about=case_spec.about,
        about_input=isinstance(case_spec.content, Recipe),
        question=case_spec.question,
    )


def case_results(
    built: BuiltSolution, case_specs: list[CaseSpec], attempts: list[Attempt | None]
) -> list[CaseResult]:
    cases, room = [], OUTPUT_CHARACTERS
    for case_spec, attempt in zip(case_specs, attempts, strict=True):
        if attempt and not attempt.loading:
            cases.append(case_result(built, case_spec, attempt, room))
            room -= len(cases[-1].output)
        else:
            cases.append(_skipped(case_spec))
    return cases


def case_result(
    built: BuiltSolution, case_spec: CaseSpec, attempt: Attempt, room: int
) -> CaseResult:
    """`room` is how much of its output to keep."""
    ruling, facts, case = attempt.ruling, attempt.facts, attempt.question.case
    verdict, failure, arguments = ruling.verdict, ruling.failure, ""
    if built.problem.group_of(case_spec).open:  # any answer will do, and so will none
        answered = verdict in (Verdict.ACCEPTED, Verdict.WRONG_ANSWER)
        verdict, failure = (Verdict.ACCEPTED, None) if answered else (Verdict.SKIPPED, failure)
        args = msgspec.json.decode(case.calls[ruling.call])
        arguments = cut(format_arguments(built.problem.signature, args))
    return replace(
        _skipped(case_spec),
        verdict=verdict,
        failure=failure,
        input=arguments,
        expected=shortened(case.expected[ruling.call]),
        actual=shortened(ruling.actual),
        wrong_type=ruling.wrong_type,
        difference=_difference(built.problem, attempt) if verdict is Verdict.WRONG_ANSWER else None,
        cpu_ms=round(facts.cpu_ms, 2),
        limit_ms=round(attempt.limit_ms),
        memory_mb=round(facts.peak_mb, 1),
        calls=len(case.calls),
        traceback=built.traceback(ruling),
        output=facts.output[:room],
        output_cut=facts.output_cut + len(facts.output[room:].encode()),
    )


def _difference(problem: Problem, attempt: Attempt) -> Difference | None:
    ruling, case = attempt.ruling, attempt.question.case
    return find_difference(
        problem.signature,
        problem.spec.compare,
        msgspec.json.decode(case.calls[ruling.call]),
        case.expected[ruling.call],
        ruling.actual,
        ruling.failure,
        ruling.wrong_type,
    )


def shortened(value: Any) -> Any:
    text = msgspec.json.encode(value).decode()
    return value if len(text) <= SHOWN_BYTES else cut(text)

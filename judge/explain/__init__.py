"""Explaining a result as an interviewer would. Nothing here changes a verdict, or can lose one."""

from msgspec.structs import replace

from judge.explain.explanation import Explanation, Inquiry, explain_attempts, explain_unbuilt
from judge.explain.guard import Guard
from judge.model import SubmissionResult, Verdict
from judge.runner.job import Job
from judge.runner.schedule import SMALL_BYTES, case_size
from judge.runner.submission import Judged
from judge.runner.watcher import Watcher
lazy from judge.explain.experiment import Tried, run_cases
lazy from judge.explain.feedback import Feedback
lazy from judge.explain.step_through import trace_of


def explain(
    job: Job, judged: Judged, watcher: Watcher, feedback: Feedback | None = None
) -> SubmissionResult:
    """In grading, the explanation in the first round's `feedback` is used again if it holds."""
    result = judged.result
    if result.verdict is Verdict.JUDGE_ERROR:
        return result
    if not judged.built:
        assert result.failure
        return _with_explanation(job, result, explain_unbuilt(job.source, result.failure))
    guard = Guard()
    if feedback and feedback.explains(result):
        found, guard.notes = feedback.explanation, list(feedback.explanation.notes)
    else:
        wants_growth = job.settings.growth and (result.verdict.failed or not result.partial)
        inquiry = Inquiry(
            built=judged.built,
            case_specs=job.problem.case_specs,
            settings=replace(job.settings, growth=wants_growth and not judged.is_growth_measured),
            cancelled=watcher.cancelled,
            guard=guard,
            measured=judged.growth,
        )
        attempts = judged.attempts
        with guard.step():
            attempts = _on_small_cases(job, judged, watcher) or attempts
        found = explain_attempts(inquiry, attempts)
    if example := found.counterexample:
        with guard.step():
            example = replace(example, trace=trace_of(judged.built, example, watcher.cancelled))
        found = replace(found, counterexample=example, notes=guard.notes)
    return _with_explanation(job, result, found)


def _with_explanation(job: Job, result: SubmissionResult, found: Explanation) -> SubmissionResult:
    return replace(
        result,
        counterexample=found.counterexample,
        findings=found.findings,
        hot_lines=found.hot_lines,
        growth=found.growth,
        why_no_growth="" if found.growth else _why_no_growth(job, result),
        follow_ups=job.problem.spec.follow_ups if result.verdict is Verdict.ACCEPTED else [],
        notes=result.notes + found.notes,
    )


def _why_no_growth(job: Job, result: SubmissionResult) -> str:
    if result.verdict is not Verdict.ACCEPTED or result.partial or not job.settings.growth:
        return ""
    if not job.problem.growth:
        return "This problem has no input that grows enough to be timed."
    return "Its timings at growing sizes were too few, short or unsteady to give a figure."


def _on_small_cases(job: Job, judged: Judged, watcher: Watcher) -> Tried:
    """Where a big case gave a wrong answer, a small one that was not chosen may show it better."""
    problem, tried = job.problem, {case_spec.name for case_spec, _ in judged.attempts}
    failed = [case_spec for case_spec, attempt in judged.attempts if attempt.verdict.failed]
    if judged.result.verdict is not Verdict.WRONG_ANSWER or case_size(failed[0]) <= SMALL_BYTES:
        return []
    small = [
        case_spec
        for case_spec in problem.case_specs
        if case_spec.name not in tried and case_size(case_spec) <= SMALL_BYTES
        if not problem.group_of(case_spec).open
    ]
    assert judged.built
    settings = replace(job.settings, stop_after="failure")
    pairs = run_cases(judged.built, small, settings, watcher.cancelled)
    return pairs if pairs and pairs[-1][1].verdict is Verdict.WRONG_ANSWER else []

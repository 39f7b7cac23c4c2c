"""The record that a candidate may see.

It is built field by field, so that a field added later stays private. The round that scores sees
hidden cases, so only its verdicts are passed on. All else is `Feedback`, which was fixed before.
"""

from collections import Counter

from msgspec.structs import replace

from judge.api import Feedback
from judge.model import CaseResult, SubmissionResult, Verdict
from judge.problem.model import Problem, Recipe
from judge.report.failures import detail, worded

ON_A_HIDDEN_CASE = {
    Verdict.WRONG_ANSWER: "It gave a wrong answer",
    Verdict.TIME_LIMIT_EXCEEDED: "It ran out of time",
    Verdict.MEMORY_LIMIT_EXCEEDED: "It ran out of memory",
}
NOT_JUDGED = "The judge failed, not the solution."


def for_candidate(
    problem: Problem, result: SubmissionResult, feedback: Feedback
) -> SubmissionResult:
    verdicts = {case.name: case.verdict for case in result.cases}
    shown = {case.name: case for case in feedback.cases if case.verdict is verdicts[case.name]}
    record = SubmissionResult(
        name=result.name,
        path=result.path,
        problem=result.problem,
        title=result.title,
        language=result.language,
        runtime=result.runtime,
        protections=result.protections,
        entry=result.entry,
        source=result.source,
        verdict=result.verdict,
        score=result.score,
        working=result.working,  # which follows from the verdicts
        seed=None,
        suite="",
        judged_at=result.judged_at,
        partial="Only some of the cases were chosen." if result.partial else "",
        groups=result.groups,
        matching=result.matching,
        cases=_cases(problem, verdicts, shown),
    )
    if result.verdict is Verdict.JUDGE_ERROR:
        return replace(record, summary=NOT_JUDGED)
    record = replace(record, load_output=feedback.load_output)
    if feedback.verdict.failed == result.verdict.failed:
        record = replace(
            record,
            counterexample=feedback.explanation.counterexample,
            findings=feedback.explanation.findings,
            hot_lines=feedback.explanation.hot_lines,
            growth=feedback.explanation.growth,
        )
    if not result.verdict.failed:
        return replace(worded(record), summary=result.summary)  # which only counts the cases
    if not (failure := result.first_failure):
        record = worded(replace(record, failure=feedback.failure, traceback=feedback.traceback))
        return record if feedback.failure else replace(record, summary="The file did not load.")
    record = worded(record)
    if case := shown.get(failure.name):
        summary = f"Case {case.name}: {detail(case, result.matching)}"
        return replace(record, summary=summary, traceback=case.traceback)
    what = ON_A_HIDDEN_CASE.get(result.verdict, "It stopped with an error")
    kind = "a hidden case" if problem.spec.groups[failure.group].hidden else f"case {failure.name}"
    return replace(record, summary=f"{what} on {kind} of the group {failure.group}.")


def _cases(
    problem: Problem, verdicts: dict[str, Verdict], shown: dict[str, CaseResult]
) -> list[CaseResult]:
    """A hidden case loses its name too, which often gives its answer away."""
    counts: Counter[str] = Counter()
    cases = []
    for case_spec in problem.case_specs:
        group = problem.group_of(case_spec)
        if case_spec.name in shown:
            cases.append(shown[case_spec.name])
        elif case_spec.name in verdicts and not group.open:
            counts[case_spec.group] += 1
            name = (
                f"{case_spec.group} {counts[case_spec.group]} (hidden)"
                if group.hidden
                else case_spec.name
            )
            calls = case_spec.content.count if isinstance(case_spec.content, Recipe) else 1
            verdict = verdicts[case_spec.name]
            cases.append(CaseResult(name=name, group=case_spec.group, verdict=verdict, calls=calls))
    return cases

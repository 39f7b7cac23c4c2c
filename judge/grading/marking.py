"""The two rounds of grading one submission: its feedback, and then its score."""

from msgspec.structs import replace

from judge.api import Feedback, prepare_feedback, run_job
from judge.grading.orders import Graded
from judge.grading.privacy import for_candidate
from judge.model import SubmissionResult, Verdict
from judge.problem.model import CaseSpec, Problem, Recipe
from judge.report.failures import worded
from judge.runner.job import Job
from judge.runner.schedule import SMALL_BYTES, case_size
from judge.runner.score import scored


def first_round(job: Job) -> Feedback:
    return prepare_feedback(_in_grading_order(job))


def second_round(job: Job, feedback: Feedback) -> Graded:
    problem, job = job.problem, _in_grading_order(job)
    result = run_job(job, feedback=feedback)
    # The run ends where the machine fails, and the cases after that must not count as failed.
    if any(case.verdict is Verdict.JUDGE_ERROR for case in result.cases):
        result = worded(replace(result, verdict=Verdict.JUDGE_ERROR))
    if result.verdict is Verdict.JUDGE_ERROR:
        result = replace(result, score=None, working=[])
    else:
        result = scored(problem, result)
    return Graded(_in_spec_order(result, problem), for_candidate(problem, result, feedback))


def _in_grading_order(job: Job) -> Job:
    return replace(job, problem=replace(job.problem, case_specs=_smallest_first(job.problem)))


def _smallest_first(problem: Problem) -> list[CaseSpec]:
    """A timeout ends the run, so it must cost a candidate only cases that are as large."""
    largest: dict[str, int] = {}
    for case_spec in problem.case_specs:
        largest[case_spec.group] = max(largest.get(case_spec.group, 0), case_size(case_spec))

    def turn(case_spec: CaseSpec) -> tuple[int, bool, bool, bool, bool]:
        group = problem.group_of(case_spec)
        size = largest[case_spec.group] if group.big else case_size(case_spec)
        generated = isinstance(case_spec.content, Recipe) and not group.big
        return max(size, SMALL_BYTES), group.big, group.open, generated, group.hidden

    return sorted(problem.case_specs, key=turn)


def _in_spec_order(result: SubmissionResult, problem: Problem) -> SubmissionResult:
    place = {case_spec.name: position for position, case_spec in enumerate(problem.case_specs)}
    groups = list(problem.spec.groups)
    return replace(
        result,
        cases=sorted(result.cases, key=lambda case: place[case.name]),
        groups=sorted(result.groups, key=lambda group: groups.index(group.name)),
    )

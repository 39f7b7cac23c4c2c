"""The first round of grading: all that a candidate will be shown, apart from verdicts.

A process that has seen a hidden case can signal to a later one through anything that they share,
down to the kernel's caches. It cannot signal to an earlier one. So this round, which uses no hidden
case, ends for the whole pile before the round that scores begins.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from judge.errors import JudgeError
from judge.explain.experiment import Tried, first_calls, public_cases
from judge.explain.explanation import Explanation, Inquiry, explain_attempts, explain_unbuilt
from judge.explain.guard import Guard
from judge.languages.base import Unbuildable
from judge.model import CaseResult, Failure, Frame, SubmissionResult, Verdict
from judge.problem.model import PUBLIC_SEED, CaseSpec, Problem, Recipe
from judge.runner.built import BuiltSolution
from judge.runner.job import Job
from judge.runner.schedule import Suite
from judge.runner.session import Attempt
from judge.runner.settings import Settings
from judge.runner.submission import case_results, prepare_confined
from judge.runner.watcher import Watcher

OPENING_CALLS, SAMPLED_CALLS = 25, 300
SLOWER_THAN_PLAIN = 1.5


class Feedback(Struct, frozen=True, kw_only=True):
    verdict: Verdict = Verdict.SKIPPED  # on the public cases
    failed_case: str = ""
    failure: Failure | None = None  # in building or loading the file
    traceback: list[Frame] = []  # of that failure
    load_output: str = ""
    cases: list[CaseResult] = []  # the visible ones
    explanation: Explanation = Explanation()

    def explains(self, result: SubmissionResult) -> bool:
        """Whether the round that scores failed on the same case or, if not, in the same way."""
        failed, example = result.first_failure, self.explanation.counterexample
        if self.verdict is not result.verdict:
            return False
        if self.failed_case == (failed.name if failed else ""):
            return True
        return bool(failed and example and _error(failed.failure) == _error(example.failure))


def _error(failure: Failure | None) -> tuple[str, int] | None:
    return (failure.error, failure.line) if failure and failure.error else None


def prepare_feedback(job: Job) -> Feedback:
    built = prepare_confined(job)
    if isinstance(built, Unbuildable):
        return Feedback(
            verdict=Verdict.COMPILE_ERROR,
            failure=built.failure,
            traceback=built.traceback,
            load_output=built.output,
            explanation=explain_unbuilt(job.source, built.failure),
        )
    problem, chosen = job.problem, job.settings.select(job.problem)
    visible = [case_spec for case_spec in chosen if not problem.group_of(case_spec).hidden]
    runs = _PublicRuns(built)
    feedback = Feedback(cases=case_results(built, visible, runs.run(visible, job.settings)))
    if len(visible) < len(chosen):
        runs.run_stand_ins(chosen, job.settings)
    if runs.load_output is None:  # no case is public, but a file that cannot load is told why
        runs.load(chosen[0])
    feedback, tried = replace(feedback, load_output=runs.load_output or ""), runs.tried
    inquiry = Inquiry(
        built=built,
        case_specs=public_cases(problem),
        settings=job.settings,
        cancelled=lambda: False,
        guard=Guard(),
    )
    feedback = _with_first_failure(feedback, built, tried)
    return replace(feedback, explanation=explain_attempts(inquiry, tried))


def _with_first_failure(feedback: Feedback, built: BuiltSolution, tried: Tried) -> Feedback:
    for _, attempt in tried:
        if attempt.verdict is Verdict.JUDGE_ERROR:
            raise JudgeError("the machine failed while the feedback was made")
    if not (failures := _failures(tried)):
        return replace(feedback, verdict=Verdict.ACCEPTED)
    case_spec, attempt = failures[0]
    if not attempt.loading:
        return replace(feedback, verdict=attempt.verdict, failed_case=case_spec.name)
    return replace(
        feedback,
        verdict=attempt.verdict,
        failure=attempt.ruling.failure,
        traceback=built.traceback(attempt.ruling),
    )


class _PublicRuns:
    """The runs of the first round."""

    def __init__(self, built: BuiltSolution) -> None:
        self._built = built
        self.tried: Tried = []  # of the cases that count
        self.load_output: str | None = None  # until the file has been loaded

    def run(self, case_specs: list[CaseSpec], settings: Settings) -> list[Attempt | None]:
        suite = Suite(self._built, case_specs, settings, Watcher())
        attempts = suite.run()
        if case_specs and self.load_output is None:
            self.load_output = suite.load_output
        self.tried += [
            (case_spec, attempt)
            for case_spec, attempt in zip(case_specs, attempts, strict=True)
            if attempt and (attempt.loading or not self._built.problem.group_of(case_spec).open)
        ]
        return attempts

    def run_stand_ins(self, chosen: list[CaseSpec], settings: Settings) -> None:
        """Cases from the public seed stand in for the hidden ones, up to the first failure."""
        settings = replace(settings, seed=PUBLIC_SEED, stop_after="failure")
        for stage, case_specs in enumerate(_stages(self._built.problem, chosen)):
            # Beyond the first big group, cases cost too much to run twice for every sound solution.
            is_slow = any(_is_slow(self._built, attempt) for _, attempt in self.tried)
            if _failures(self.tried) or (stage > 1 and not is_slow):
                break
            self.run(case_specs, settings)

    def load(self, first: CaseSpec) -> None:
        with self._built.session() as session:
            loading = session.load()
        self.load_output = loading.facts.output
        self.tried += [(first, loading)] * loading.verdict.failed


def _stages(problem: Problem, chosen: list[CaseSpec]) -> Iterator[list[CaseSpec]]:
    """The small stand-ins, and then those of each big group."""
    public = public_cases(problem)
    stand_ins = [one for one in public if one in chosen and problem.group_of(one).hidden]
    small = [one for one in stand_ins if not problem.group_of(one).big]
    big = [one for one in stand_ins if problem.group_of(one).big]
    if not small:  # the start of the first generated set must do
        sets = (one for one in public if isinstance(one.content, Recipe))
        small_sets = [one for one in sets if not problem.group_of(one).big]
        small = [first_calls(one, SAMPLED_CALLS) for one in small_sets[:1]]
    # A set runs to its end even after a wrong answer, and most mistakes show in its first calls.
    if small and (opening := first_calls(small[0], OPENING_CALLS)) != small[0]:
        small.insert(0, opening)
    yield small
    for group in dict.fromkeys(one.group for one in big):
        yield [one for one in big if one.group == group]


def _is_slow(built: BuiltSolution, attempt: Attempt) -> bool:
    share = attempt.facts.cpu_ms / attempt.limit_ms
    return share > SLOWER_THAN_PLAIN / built.problem.spec.limits.time_factor


def _failures(tried: Tried) -> Tried:
    return [(case_spec, attempt) for case_spec, attempt in tried if attempt.verdict.failed]

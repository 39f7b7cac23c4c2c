"""Judging from Python. The command and the pytest plugin use the same functions.

The functions named `judge_...` are for users. They print nothing, and write no report.
"""

import itertools
import os
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.discovery.sources import is_document, shown_path, text_from
from judge.errors import NotSupported, UserError
from judge.explain import explain
from judge.languages import SUFFIXES, language_for
from judge.languages.base import Source
from judge.model import Growth, Results, Searched, SubmissionResult, Unjudged, Unsupported, Verdict
from judge.parallel import SpareCores, in_order
from judge.problem.catalog import catalog, load_problem
from judge.problem.model import PUBLIC_SEED
from judge.report.failures import worded
from judge.repository.selection import Selection, Task, select
from judge.runner.built import BuiltSolution
from judge.runner.job import Job
from judge.runner.settings import Settings, usable_cores
from judge.runner.submission import judge_job
from judge.runner.watcher import Until, Watcher
from judge.sandbox.launch import require_protections
lazy from judge.discovery.documents import Document
lazy from judge.discovery.ranking import known_problems
lazy from judge.explain.feedback import Feedback, prepare_feedback
lazy from judge.explain.growth import measure_growth
lazy from judge.explain.one_edit import with_one_edit

__all__ = ["Feedback", "judge_file", "judge_paths", "judge_source", "prepare_feedback"]

AnyPath = str | os.PathLike[str]
Outcome = SubmissionResult | Unsupported | UserError

NO_GROWTH_IN_FOLDER = "It kept up with the reference. To see its growth, run this file by name."


def judge_file(
    path: AnyPath,
    *,
    problem: AnyPath | None = None,
    quick: bool = False,
    groups: Iterable[str] = (),
    cases: Iterable[str] = (),
    seed: int = PUBLIC_SEED,
    entry: str | None = None,
    run_all: bool = False,
    explain: bool = True,
    jobs: int | None = None,
    trust: bool = False,
) -> SubmissionResult:
    """Judge one file, as `judge run` does with the options of the same names.

    A solution's failure is a result. `UserError` means that the call or a spec is wrong.
    """
    if os.path.isdir(path):
        raise UserError("this is a folder", "Use judge_paths to search it.", os.fspath(path))
    settings = Settings(
        quick=quick,
        groups=_names(groups),
        cases=_names(cases),
        seed=seed,
        entry=entry,
        stop_after="never" if run_all else "failure",
        explain=explain,
        jobs=jobs or usable_cores(),
        trust=trust,
    )
    selection = select([Path(path)], os.fspath(problem or ""), settings)
    return run_task(selection.only_task("Choose one with problem=."))


def judge_source(
    text: str,
    name: str = "solution.py",
    *,
    problem: AnyPath | None = None,
    quick: bool = False,
    seed: int = PUBLIC_SEED,
    explain: bool = True,
    jobs: int | None = None,
    trust: bool = False,
) -> SubmissionResult:
    """Judge source text that lies in no file. The suffix of `name` gives its language."""
    data = text.encode(errors="replace")
    if is_document(name):
        wanted = load_problem(os.fspath(problem)).header if problem else None
        source = Document(name, data).named_solutions(wanted)[-1][0]
    else:
        source = Source(shown_path(name), text_from(name, data))
    specs = [problem] if problem else [one.path for one in known_problems().problems_for(source)]
    found = [load_problem(os.fspath(spec)) for spec in specs]
    if found[1:]:
        names = " and ".join(one.name for one in found)
        raise UserError(f"this solves {names}", "Choose one with problem=.", name)
    jobs = jobs or usable_cores()
    settings = Settings(quick=quick, seed=seed, explain=explain, jobs=jobs, trust=trust)
    return run_job(Job(Path(name).stem, source, found[0], settings))


def judge_paths(
    *paths: AnyPath,
    problem: AnyPath | None = None,
    quick: bool = False,
    seed: int = PUBLIC_SEED,
    explain: bool = True,
    jobs: int | None = None,
    trust: bool = False,
) -> Results:
    """Judge files, and the solutions found in folders. Finding none is a `UserError`."""
    jobs = jobs or usable_cores()
    settings = Settings(quick=quick, seed=seed, explain=explain, jobs=jobs, trust=trust)
    places = [Path(path) for path in paths or ["."]]
    selection = select(places, os.fspath(problem or ""), settings, each_version=True)
    selection.require_some(places)
    return results_of(selection, list(run_tasks(selection.tasks)))


def _names(names: Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def run_job(
    job: Job,
    watcher: Watcher | None = None,
    feedback: Feedback | None = None,
    spare: SpareCores | None = None,
) -> SubmissionResult:
    """Judge source text, and explain the verdict. Every caller comes through here.

    The explanation in `feedback` is used again if it is of the same failure.
    """
    watcher, settings = watcher or Watcher(), job.settings
    wants_growth = settings.explain and settings.growth and settings.growth_if_quick
    is_early = wants_growth and settings.stop_after == "failure" and not feedback
    judged = judge_job(job, watcher, spare, _measure_growth if is_early else None)
    watcher.decided(judged.result)
    if not settings.explain:
        return worded(judged.result)
    watcher.explaining()
    if settings.growth_if_quick or not (job.problem.growth and judged.keeps_up(job.problem)):
        return worded(explain(job, judged, watcher, feedback))
    job = replace(job, settings=replace(settings, growth=False))
    return worded(replace(explain(job, judged, watcher), why_no_growth=NO_GROWTH_IN_FOLDER))


def _measure_growth(built: BuiltSolution, cancelled: Callable[[], bool]) -> Growth | None:
    """A run that never gets this far is spared the import."""
    return measure_growth(built, cancelled)


def run_task(
    task: Task, watcher: Watcher | None = None, spare: SpareCores | None = None
) -> SubmissionResult:
    """Raises `NotSupported` for a file in a folder that fails only because of its dialect."""
    job = replace(task.job, settings=replace(task.job.settings, growth_if_quick=not task.is_found))
    result = run_job(job, watcher, spare=spare)
    if dialect := _dialect_of(task, result):
        raise NotSupported(f"it is written in {dialect}", "", result.path, dialect)
    return with_expectations(task, result)


def with_expectations(task: Task, result: SubmissionResult) -> SubmissionResult:
    """Adds what the project's configuration and baseline say of it."""
    in_baseline = bool(task.known_failure and task.known_failure.covers(result))
    return replace(
        result, version=task.version, expected_verdicts=task.expected, in_baseline=in_baseline
    )


def may_have_edit(task: Task, result: SubmissionResult) -> bool:
    """A named file's wrong answer, crash or hang. One that is only slow needs a new idea."""
    failed, example = result.first_failure, result.counterexample
    if (
        task.is_found
        or not (failed and task.job.settings.explain)
        or result.verdict in task.expected
    ):
        return False
    if example and example.earlier_calls:  # trials would spoil one another in the same way
        return False
    if result.verdict.exhausted:
        return not task.job.problem.spec.groups[failed.group].big
    return result.verdict in (Verdict.WRONG_ANSWER, Verdict.RUN_TIME_ERROR)


def find_edit(
    task: Task,
    result: SubmissionResult,
    watcher: Watcher | None = None,
    *,
    seconds: float | None = None,
    show: bool = False,
) -> SubmissionResult:
    """The result, with the finding `one-edit` if a small change is seen to mend the solution.

    The search takes its language's usual time, or `seconds`. Only `show` records the edit itself.
    """
    if not may_have_edit(task, result):
        return result
    return with_one_edit(task.job, result, watcher or Watcher(), seconds, show=show)


def _dialect_of(task: Task, result: SubmissionResult) -> str:
    """Such as "Python 2", if that is why a file that was found in a folder fails."""
    language, case = language_for(task.job.source), result.first_failure
    failure = result.failure or (case.failure if case else None)
    if not (task.is_found and failure and language.dialects) or result.verdict in task.expected:
        return ""
    found = (language.dialects.get(one.id) for one in language.findings(task.job.source, failure))
    return next(filter(None, found), "")


def run_tasks(tasks: Sequence[Task], watchers: Sequence[Watcher] = ()) -> Generator[Outcome]:
    """Judge side by side, and yield in order. Closing the generator calls off the rest."""
    if not tasks:
        return
    settings, over = tasks[0].job.settings, threading.Event()
    require_protections(trust=settings.trust)
    at_once = min(settings.jobs, len(tasks))
    spare, finished = SpareCores(settings.jobs - at_once), itertools.count(1)

    def outcome(task: Task, watcher: Watcher) -> Outcome:
        job = replace(task.job, settings=replace(task.job.settings, jobs=settings.jobs // at_once))
        try:
            return run_task(replace(task, job=job), Until(over.is_set, watcher), spare)
        except UserError as error:
            if task.is_found and isinstance(error, NotSupported):
                return Unsupported(job.source.path, error.dialect, job.problem.name)
            return error
        finally:
            if next(finished) > len(tasks) - at_once:  # no file is left to take this core
                spare.add()

    watchers = watchers or [Watcher()] * len(tasks)
    yield from in_order(
        lambda pair: outcome(*pair), zip(tasks, watchers, strict=True), at_once, over
    )


def results_of(selection: Selection, outcomes: list[Outcome]) -> Results:
    def not_judged(path: str, error: UserError, language: str, problem: str) -> Unjudged:
        cause = shown_path(str(error).removeprefix(f"{path}: "))
        in_baseline = not problem and bool(selection.baseline.find(path))
        return Unjudged(shown_path(path), cause, language, problem, in_baseline)

    unjudged = [
        not_judged(path, error, SUFFIXES.get(Path(path).suffix.lower(), ""), "")
        for path, error in selection.errors
    ] + [
        not_judged(task.path, error, language_for(task.job.source).name, task.job.problem.name)
        for task, error in zip(selection.tasks, outcomes, strict=True)
        if isinstance(error, UserError)
    ]
    return Results(
        submissions=[outcome for outcome in outcomes if isinstance(outcome, SubmissionResult)],
        unjudged=unjudged,
        unsupported=selection.unsupported + [o for o in outcomes if isinstance(o, Unsupported)],
        searched=(
            Searched(selection.source_files, len(catalog().headers), bool(selection.baseline))
            if selection.searched
            else None
        ),
        notes=[
            *map(shown_path, selection.notes),
            *(file.note for file in unjudged),
        ],
    )

"""Does each reference, known mistake and example get the verdict that it should, with room?"""

import os
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.api import run_job
from judge.authoring.check import Check, checked
from judge.discovery.sources import read_source
from judge.errors import JudgeError, UserError
from judge.languages import SUFFIXES, language_of
from judge.model import SubmissionResult, Verdict
from judge.problem.document import suggest
from judge.problem.model import Problem
from judge.problem.places import SPEC_NAME, bundled_folder, is_bundled
from judge.runner.job import Job
from judge.runner.settings import Settings
from judge.runner.watcher import Watcher

MARGIN = 1.5  # a sound solution would pass if this much slower, and a slow one fail if faster
ACCEPTED = (Verdict.ACCEPTED,)
# A file that cannot be loaded is rejected too, but proves nothing about the cases.
REJECTED = (
    Verdict.WRONG_ANSWER,
    Verdict.TIME_LIMIT_EXCEEDED,
    Verdict.MEMORY_LIMIT_EXCEEDED,
    Verdict.RUN_TIME_ERROR,
)
UNNAMED = (
    "it is not named: that takes wrong answers on small cases, unlike those of any other mistake"
)
FOLDERS = [verdict.value for verdict in (*ACCEPTED, *REJECTED, Verdict.COMPILE_ERROR)]


class Expectation(Struct, frozen=True):
    """A solution file, and how it should be judged."""

    subject: str
    path: Path
    verdicts: tuple[Verdict, ...]  # any of these will do
    finding: str = ""  # the known mistake that its answers should show


def references(problem: Problem) -> Iterator[Expectation]:
    for reference in problem.spec.references:
        path = Path(reference.file)
        yield Expectation(f"reference {path.name}", path, ACCEPTED)


def mistakes(problem: Problem) -> Iterator[Expectation]:
    for name, mistake in problem.spec.mistakes.items():
        verdicts = REJECTED if mistake.kind == "mistake" else ACCEPTED
        for file in mistake.files + mistake.slow_files:
            finding = name if file in mistake.files and mistake.kind == "mistake" else ""
            yield Expectation(f"{mistake.kind} {Path(file).name}", Path(file), verdicts, finding)


def examples(problem: Problem) -> Iterator[Expectation]:
    spec = Path(problem.path)
    if is_bundled(spec):
        root = bundled_folder().parent / "submissions" / problem.name
    elif spec.name == SPEC_NAME:
        root = spec.parent / "submissions"
    else:
        return  # a spec that is a lone file has no folder of its own
    for path in sorted(root.glob("*/*")):
        if path.suffix.lower() in SUFFIXES and path.is_file():
            if (folder := path.parent.name) not in FOLDERS:
                cause = "this folder is not named for a verdict"
                raise UserError(cause, suggest(folder, FOLDERS), os.path.relpath(path.parent))
            yield Expectation(f"example {folder}/{path.name}", path, (Verdict(folder),))


def check_solution(
    problem: Problem, expectation: Expectation, settings: Settings, watcher: Watcher
) -> Check:
    """One that should fail gets a longer time limit, and the big groups even with `quick`."""
    try:
        language_of(str(expectation.path)).runtime()
    except UserError as error:
        return Check("skipped", expectation.subject, error.cause)
    if expectation.verdicts == ACCEPTED:
        return _check_sound(problem, expectation, settings, watcher)
    limits = problem.spec.limits
    ample = replace(
        limits, time_factor=limits.time_factor * MARGIN, floor_ms=limits.floor_ms * MARGIN
    )
    lenient = replace(problem, spec=replace(problem.spec, limits=ample))
    settings = replace(
        settings, quick=False, explain=bool(expectation.finding), growth=False, shrink=False
    )
    result = _judge(lenient, expectation, settings, watcher)
    failure = result.first_failure
    if result.verdict in expectation.verdicts:
        where = f" on {failure.name}" if failure else ""
        detail = f"{result.verdict.label.lower()}{where}"
        if expectation.finding and expectation.finding not in [
            finding.id for finding in result.findings
        ]:
            return Check("warning", expectation.subject, f"{detail}, but {UNNAMED}")
        return Check("ok", expectation.subject, detail)
    if result.verdict is Verdict.ACCEPTED:
        fault = f"no case rejects it, given {MARGIN} times the time limit; add one that does"
    else:
        fault = _unexpected(result)
    return Check("failed", expectation.subject, fault)


def _check_sound(
    problem: Problem, expectation: Expectation, settings: Settings, watcher: Watcher
) -> Check:
    result = _judge(problem, expectation, settings, watcher)
    if result.verdict is not Verdict.ACCEPTED:
        return Check("failed", expectation.subject, _unexpected(result))
    shares = _shares(result)
    if close := tuple(name for name, share in shares.items() if share > 1 / MARGIN):
        again = _shares(_judge(problem, expectation, replace(settings, cases=close), watcher))
        shares |= {name: min(share, shares[name]) for name, share in again.items()}
    name = max(shares, key=shares.__getitem__)
    use = f"{shares[name]:.0%} of the time limit on {name}"
    fault = f"it takes {use}, which is too near; raise `limits`, or the rules' `effort`"
    return checked(
        expectation.subject, fault * (shares[name] > 1 / MARGIN), f"accepted, at most {use}"
    )


def _shares(result: SubmissionResult) -> dict[str, float]:
    """How much of its time limit each case took."""
    counted = [case for case in result.cases if case.limit_ms and not case.question]
    return {case.name: case.cpu_ms / case.limit_ms for case in counted}


def _unexpected(result: SubmissionResult) -> str:
    return f"it gets {result.verdict.label.lower()}. {result.summary}"


def _judge(
    problem: Problem, expectation: Expectation, settings: Settings, watcher: Watcher
) -> SubmissionResult:
    result = run_job(
        Job(expectation.path.stem, read_source(expectation.path), problem, settings), watcher
    )
    if result.verdict is Verdict.JUDGE_ERROR:
        raise JudgeError(f"{expectation.path}: {result.summary}")
    return result

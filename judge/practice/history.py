"""Recording a run, and the lines that follow it: the clock, the next review, and the next step."""

import contextlib
import os
import time
from collections.abc import Iterator

from judge.errors import UserError
from judge.model import Results, SubmissionResult, Verdict
from judge.phrasing import many
from judge.practice.commands import command, short_path
from judge.practice.days import on_day, span
from judge.practice.events import note, note_attempts, read_events
from judge.practice.sittings import Practice, Sitting, replay
from judge.problem.catalog import catalog
from judge.problem.model import Header
from judge.report.text import printable
lazy from judge.practice.schedule import review_of

CI_VARIABLES = ("CI", "GITHUB_ACTIONS", "JENKINS_URL", "TEAMCITY_VERSION", "TF_BUILD")
ABANDONED_SECONDS = 6 * 3600  # this long after its end, a mock interview is forgotten
STUCK_FAILURES = 3
NEXT = "What to practise next: judge next"


def record(results: Results) -> list[str]:
    """Remember the attempts, and return any lines to show. This never fails a run."""
    attempts = [one for one in results.submissions if one.verdict is not Verdict.JUDGE_ERROR]
    if not attempts or _in_ci():
        return []
    ids: list[int] = []
    try:
        ids = note_attempts(attempts)
        for attempt in attempts:
            record_edit(attempt)
        lines = list(_lines(attempts, set(ids)))
    except UserError as error:
        lines = ["This attempt was not recorded. " * (not ids) + str(error)]
    return [*map(printable, lines), *[NEXT] * any(map(_is_solved, attempts))]


def record_edit(result: SubmissionResult) -> None:
    """Seeing the edit that mends a solution counts as help. This never fails a run."""
    if any(finding.edit for finding in result.findings) and not _in_ci():
        with contextlib.suppress(UserError):  # `record` says why the history cannot be used
            note(result.problem, "edit")


def _is_solved(result: SubmissionResult) -> bool:
    return result.verdict is Verdict.ACCEPTED and not result.partial


def _in_ci() -> bool:
    return any(os.environ.get(name, "").lower() not in ("", "0", "false") for name in CI_VARIABLES)


def _lines(attempts: list[SubmissionResult], ids: set[int]) -> Iterator[str]:
    problems = {result.problem for result in attempts}
    events = read_events(attempts[0].problem if len(problems) == 1 else None)
    for problem, practice in replay(events).items():
        # This run has none if it only judged an accepted file again.
        sitting = next((one for one in practice.sittings if one.last_attempt in ids), None)
        if clock := _clock(sitting) if sitting else "":
            yield clock
        if len(problems) > 1:  # advice on each would bury the verdicts
            continue
        if any(map(_is_solved, attempts)):
            if sitting and sitting.solved and not clock:
                yield f"This sitting: {sitting.outcome}."
            yield from _after_accept(problem, practice, is_rerun=not sitting)
        elif sitting:
            yield from _after_attempt(sitting, attempts[-1])


def _clock(sitting: Sitting) -> str:
    """How the mock interview stands, if one is under way."""
    if not (sitting.start and (minutes := sitting.start.number)):
        return ""
    used = time.time() - sitting.start.at
    left = 60 * minutes - used
    if used < 0 or -left > ABANDONED_SECONDS:
        return ""
    if sitting.solved:
        margin = f"{span(left)} to spare" if left >= 0 else f"{span(-left)} over time"
        return f"Mock interview: solved in {span(used)}, {margin} ({sitting.effort})."
    if left < 0:
        return f"Mock interview: time ran out {span(-left)} ago."
    return f"Mock interview: {span(left)} left of {many(minutes, 'minute')}."


def _header(problem: str) -> Header | None:
    return next((header for header in catalog().headers if header.name == problem), None)


def _after_accept(problem: str, practice: Practice, *, is_rerun: bool) -> Iterator[str]:
    if not (header := _header(problem)):
        yield "To have this problem reviewed, add its folder with `judge register`."
        yield "Compare with the model solutions: judge solution, with the path of the spec"
        return
    review = review_of(practice, header.difficulty)
    started = practice.unfinished.start if practice.unfinished else None
    if is_rerun and (started or (review and review.is_due)):
        yield "This solution's file or text was accepted before, so the run is not a review."
        if started and os.path.isfile(started.path):
            yield f"Write it from memory in {short_path(started.path)}."
        else:
            yield f"Review it from memory: {command('start', problem)}"
        return  # the model solutions would spoil that review
    if review:
        yield f"Its next review is due {on_day(review.due)}."
    yield f"Compare with the model solutions: {command('solution', problem)}"


def _after_attempt(sitting: Sitting, result: SubmissionResult) -> Iterator[str]:
    if result.verdict is Verdict.ACCEPTED:
        yield "It counts as solved once it passes a run of every case."
    elif sitting.failures >= STUCK_FAILURES and _header(sitting.problem):
        more = "solution" if sitting.help.approaches else "hint"
        yield f"If you are stuck: {command(more, sitting.problem)}"

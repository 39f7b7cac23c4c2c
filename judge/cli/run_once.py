"""`judge run PATH...`, without --watch or --input."""

import contextlib
import os
from pathlib import Path

import click
from msgspec.structs import replace

from judge.api import Outcome, results_of, run_tasks
from judge.cli import warn
from judge.cli.one_edit import point_at_line, will_search
from judge.cli.outputs import Outputs, exit_status
from judge.cli.progress import Progress, watching_progress
from judge.errors import UserError
from judge.model import Results, SubmissionResult
from judge.parallel import in_background
from judge.phrasing import many
from judge.report import brief, github
from judge.report.terminal import Pen, describe_for, headline
from judge.report.text import printable
from judge.repository.project import repository_top
from judge.repository.selection import Selection, Task
lazy from judge.practice.history import record
lazy from judge.report import coverage
lazy from judge.report.html import warm_up


def run_once(
    selection: Selection, outputs: Outputs, open_report: bool, write_baseline: bool
) -> int:
    """Judge, show and write the results. Returns the exit status."""
    for _, error in selection.errors:
        warn(error)
    results = results_of(selection, _with_edits(selection, _judge(selection, outputs), outputs))
    if results.unjudged and not (results.submissions or selection.searched):
        return exit_status(results)
    if write_baseline:
        results = _recorded(selection, results)
    if selection.notes or len(selection.tasks) + len(selection.errors) > 1:
        outputs.say(_conclusion(selection, results, outputs))
    if write_baseline:
        failures, file = many(len(selection.baseline), "failure"), selection.baseline.file
        outputs.say(printable(f"Recorded {failures} in {os.path.relpath(file)}. Commit it."))
    if github.on_actions():
        _tell_github(results, outputs)
    if not selection.searched:  # checking a repository is no practice
        for line in record(results):
            outputs.say(line)
    outputs.write(results)
    outputs.say(printable(f"Report: {outputs.index}"))
    if open_report:
        outputs.open()
    return exit_status(results)


def _recorded(selection: Selection, results: Results) -> Results:
    """Write the baseline, and give the results as the next run will."""
    baseline = selection.baseline
    baseline.record(results.submissions, [path for path, _ in selection.errors])

    def is_known(one: SubmissionResult) -> bool:
        known = baseline.find(one.path, one.problem, one.language, one.version)
        return bool(known and known.covers(one))

    return replace(
        results,
        submissions=[replace(one, in_baseline=is_known(one)) for one in results.submissions],
        unjudged=[
            replace(file, in_baseline=not file.problem and bool(baseline.find(file.path)))
            for file in results.unjudged
        ],
    )


def _judge(selection: Selection, outputs: Outputs) -> list[Outcome]:
    """Each result is shown as soon as those before it are."""
    tasks, outcomes = selection.tasks, []
    report_loaded = in_background(_load_report)
    watchers = [Progress() for _ in tasks]
    with contextlib.closing(run_tasks(tasks, watchers)) as running:
        for task, watcher in zip(tasks, watchers, strict=True):
            with watching_progress(outputs.to_stderr, progress=watcher):
                outcomes.append(outcome := next(running))
            if isinstance(outcome, UserError):
                warn(outcome)
            elif isinstance(outcome, SubmissionResult):
                outputs.say(_described(task, outcome, outputs, in_list=selection.searched))
    report_loaded()
    return outcomes


def _with_edits(selection: Selection, outcomes: list[Outcome], outputs: Outputs) -> list[Outcome]:
    """Every verdict is shown by now, and Ctrl-C ends only this search."""
    outcomes, is_one_of_many = list(outcomes), len(outcomes) > 1
    with contextlib.suppress(KeyboardInterrupt):
        for at, (task, outcome) in enumerate(zip(selection.tasks, outcomes, strict=True)):
            if isinstance(outcome, SubmissionResult):
                outcomes[at] = point_at_line(task, outcome, outputs, headed=is_one_of_many)
    return outcomes


def _load_report() -> None:
    """The thread that calls this does the import."""
    warm_up()


def _described(task: Task, result: SubmissionResult, outputs: Outputs, *, in_list: bool) -> str:
    """In a folder's list, only a surprise takes more than a line."""
    stream = outputs.stream
    if in_list and result.as_expected:
        return headline(result, Pen.for_stream(stream))
    return f"{describe_for(stream, result, next_step=not will_search(task, result, outputs))}\n"


def _conclusion(selection: Selection, results: Results, outputs: Outputs) -> str:
    partial = any(result.partial for result in results.submissions)
    checked = coverage.lines(results, Pen.for_stream(outputs.stream)) if results.searched else []
    ending = [*brief.baseline_advice(results), f"In all: {brief.tally(results)}."]
    ending += ["Only some of the cases were chosen."] * partial
    return "\n".join([*map(printable, selection.notes), *checked, *map(printable, ending)])


def _tell_github(results: Results, outputs: Outputs) -> None:
    def in_repository(path: str) -> str:
        file = Path(path).resolve()
        return os.path.relpath(file, repository_top(file) or os.environ.get("GITHUB_WORKSPACE"))

    for line in github.annotations(results, in_repository):
        click.echo(line, err=outputs.to_stderr)
    if name := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with open(name, "ab") as summary:
                room = github.SUMMARY_BYTES - summary.tell()
                summary.write(github.step_summary(results, room).encode())
        except OSError as error:
            warn(UserError(f"cannot add to the step's summary: {error.strerror}", place=name))

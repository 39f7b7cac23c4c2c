"""`judge run`"""

import contextlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from judge.api import Outcome, results_of, run_tasks
from judge.cli.list import complete_problem
from judge.cli.one_edit import point_at_line, will_search
from judge.cli.options import shared_options
from judge.cli.outputs import Outputs, exit_status
from judge.cli.progress import Progress, watching_progress
from judge.errors import UserError
from judge.languages import language_for
from judge.model import Results, SubmissionResult
from judge.parallel import in_background
from judge.problem.model import PUBLIC_SEED
from judge.report import brief, github
from judge.report.listing import load_lexer_early
from judge.report.terminal import Pen, describe_for, headline
from judge.report.text import printable
from judge.report.wording import many
from judge.repository.project import repository_top
from judge.repository.selection import Selection, Task, select
from judge.runner.settings import Settings

if TYPE_CHECKING:
    from judge.repository.changes import Changes


@click.command("run")
@click.argument("paths", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@click.option(
    "--problem",
    metavar="SLUG|SPEC.yaml",
    shell_complete=complete_problem,
    help="The problem to judge against.  [default: recognised from the file]",
)
@shared_options
@click.option("--all", "run_all", is_flag=True, help="Go on after a file's first failure.")
@click.option("--entry", metavar="NAME", help="The function to call, where there are several.")
@click.option("--input", "own_input", metavar="ARGUMENTS", help="Try one case of your own.")
@click.option("--watch", is_flag=True, help="Judge again on each save.")
@click.option("--show-edit", is_flag=True, help="Show the edit behind the finding one-edit.")
@click.option(
    "--edit-seconds",
    type=click.FloatRange(0, 3600),
    envvar="JUDGE_EDIT_SECONDS",
    metavar="N",
    help="How long to look for that edit, or 0 not to. By default 4, or 2 if each is compiled.",
)
@click.option("--open", "open_report", is_flag=True, help="Open the report in a browser.")
@click.option("--changed", metavar="REF", help="Only what has changed since this git ref.")
@click.option(
    "--affected", is_flag=True, help="PATHS have changed: judge the solutions that they bear on."
)
@click.option(
    "--write-baseline", is_flag=True, help="Record today's failures, and fail only on new ones."
)
def command(
    paths: tuple[Path, ...],
    problem: str | None,
    groups: tuple[str, ...],
    cases: tuple[str, ...],
    quick: bool,
    seed: int | None,
    jobs: int,
    out: Path,
    json_file: str | None,
    junit: Path | None,
    trust: bool,
    run_all: bool,
    entry: str | None,
    own_input: str | None,
    watch: bool,
    show_edit: bool,
    edit_seconds: float | None,
    open_report: bool,
    changed: str | None,
    affected: bool,
    write_baseline: bool,
) -> None:
    """Judge files, or the solutions found in folders.

    Exits with 0 if all are accepted, 1 if one falls short, 2 if the call is wrong or no solution
    is found, and 3 if the judge itself fails.
    """
    _refuse_together(
        input=own_input is not None, watch=watch, changed=changed is not None, affected=affected
    )
    _refuse_together(input=own_input is not None, watch=watch, write_baseline=write_baseline)
    _refuse_together(input=own_input is not None, show_edit=show_edit)
    settings = Settings(
        groups=groups,
        cases=cases,
        quick=quick,
        seed=PUBLIC_SEED if seed is None else seed,
        jobs=jobs,
        stop_after="never" if run_all else "failure",
        entry=entry,
        trust=trust or os.environ.get("JUDGE_TRUST") == "1",
    )
    outputs = Outputs(out, json_file, junit, 0 if write_baseline else edit_seconds, show_edit)
    outputs.check()
    changes = _changes(list(paths), changed, affected)
    places = [Path()] if affected else list(paths)

    def choose() -> Selection:
        selection = select(places, problem, settings, changes, each_version=own_input is None)
        if not changes:
            selection.require_some(places)
        return selection

    if watch:
        sys.exit(_watch(choose, places, outputs, open_report))
    if own_input is None:
        status = _run(choose(), outputs, open_report, write_baseline)
    else:
        from judge.cli.own_input import try_input

        task = choose().only_task("With --input, name one file, and if need be its --problem.")
        status = try_input(task.job, own_input, outputs)
        if open_report:
            outputs.open()
    sys.exit(status)


def _refuse_together(**options: bool) -> None:
    given = [f"--{name.replace('_', '-')}" for name, is_given in options.items() if is_given]
    if len(given) > 1:
        raise UserError(f"{' and '.join(given)} do not go together", "Choose one.")


def _changes(paths: list[Path], ref: str | None, affected: bool) -> "Changes | None":
    if ref is None and not affected:
        return None
    from judge.repository.changes import Changes, changed_since

    return Changes(set(map(str, paths))) if ref is None else changed_since(ref, paths)


def _watch(
    choose: Callable[[], Selection], paths: list[Path], outputs: Outputs, open_report: bool
) -> int:
    from judge.cli.watching import watch

    def readable() -> Selection:
        selection = choose()
        if selection.errors:
            raise selection.errors[0][1]
        return selection

    return watch(lambda: readable().tasks, paths, outputs, open_report)


def _run(selection: Selection, outputs: Outputs, open_report: bool, write_baseline: bool) -> int:
    for _, error in selection.errors:
        _complain(error)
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
        from judge.practice.history import record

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
    for task in tasks[:1]:
        load_lexer_early(language_for(task.job.source).name)
    report_loaded = in_background(_load_report)
    watchers = [Progress() for _ in tasks]
    with contextlib.closing(run_tasks(tasks, watchers)) as running:
        for task, watcher in zip(tasks, watchers, strict=True):
            with watching_progress(outputs.to_stderr, progress=watcher):
                outcomes.append(outcome := next(running))
            if isinstance(outcome, UserError):
                _complain(outcome)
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
    from judge.report.html import warm_up

    warm_up()


def _described(task: Task, result: SubmissionResult, outputs: Outputs, *, in_list: bool) -> str:
    """In a folder's list, only a surprise takes more than a line."""
    stream = outputs.stream
    if in_list and result.as_expected:
        return headline(result, Pen.for_stream(stream))
    return f"{describe_for(stream, result, next_step=not will_search(task, result, outputs))}\n"


def _conclusion(selection: Selection, results: Results, outputs: Outputs) -> str:
    from judge.report import coverage

    partial = any(result.partial for result in results.submissions)
    checked = coverage.lines(results, Pen.for_stream(outputs.stream)) if results.searched else []
    ending = [*brief.baseline_advice(results), f"In all: {brief.tally(results)}."]
    ending += ["Only some of the cases were chosen."] * partial
    return "\n".join([*map(printable, selection.notes), *checked, *map(printable, ending)])


def _complain(error: UserError) -> None:
    text = printable(f"judge: {error}").replace("\n", "\n  ")
    click.echo(github.inert(text), err=True)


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
            _complain(UserError(f"cannot add to the step's summary: {error.strerror}", place=name))

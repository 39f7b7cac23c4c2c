"""`judge run`: its options, and which kind of run they ask for."""

import sys
from collections.abc import Callable
from pathlib import Path

import click

from judge.cli.options import seed_option, shared_options
from judge.cli.outputs import Outputs
from judge.cli.problem_names import complete_problem
from judge.cli.run_once import run_once
from judge.errors import UserError
from judge.languages import SUFFIXES
from judge.report.listing import load_lexer_early
from judge.repository.selection import Selection, select
from judge.runner.settings import Settings, trusted_by_environment
lazy from judge.cli.own_input import try_input
lazy from judge.cli.watching import watch
lazy from judge.repository.changes import Changes, changed_since


@click.command("run")
@click.argument("paths", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@click.option(
    "--problem",
    metavar="SLUG|SPEC.yaml",
    shell_complete=complete_problem,
    help="The problem to judge against.  [default: recognised from the file]",
)
@shared_options
@seed_option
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
    seed: int,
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
        seed=seed,
        jobs=jobs,
        stop_after="never" if run_all else "failure",
        entry=entry,
        trust=trust or trusted_by_environment(),
    )
    outputs = Outputs(out, json_file, junit, 0 if write_baseline else edit_seconds, show_edit)
    outputs.check()
    load_lexer_early(SUFFIXES.get(paths[0].suffix.lower(), "python"))  # a guess, for the page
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
        status = run_once(choose(), outputs, open_report, write_baseline)
    else:
        task = choose().only_task("With --input, name one file, and if need be its --problem.")
        status = try_input(task.job, own_input, outputs)
        if open_report:
            outputs.open()
    sys.exit(status)


def _refuse_together(**options: bool) -> None:
    given = [f"--{name.replace('_', '-')}" for name, is_given in options.items() if is_given]
    if len(given) > 1:
        raise UserError(f"{' and '.join(given)} do not go together", "Choose one.")


def _changes(paths: list[Path], ref: str | None, affected: bool) -> Changes | None:
    if ref is None and not affected:
        return None
    return Changes(set(map(str, paths))) if ref is None else changed_since(ref, paths)


def _watch(
    choose: Callable[[], Selection], paths: list[Path], outputs: Outputs, open_report: bool
) -> int:
    def readable() -> Selection:
        selection = choose()
        if selection.errors:
            raise selection.errors[0][1]
        return selection

    return watch(lambda: readable().tasks, paths, outputs, open_report)

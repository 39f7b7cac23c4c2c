"""`judge debug`"""

import contextlib
import os
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from judge.cli.console import open_console
from judge.cli.options import seed_option, trust_option
from judge.cli.own_input import with_own_case
from judge.cli.problem_names import complete_problem
from judge.cli.progress import watching_progress
from judge.debugging.stepping import step_through
from judge.debugging.target import Target, find_target, outcome_of
from judge.errors import UserError
from judge.languages import NAMES, language_for
from judge.model import Counterexample, Verdict
from judge.phrasing import clip
from judge.report import wording
from judge.report.terminal import Pen, describe_for, headline
from judge.repository.selection import select
from judge.runner.job import Job
from judge.runner.settings import Settings, trusted_by_environment
from judge.values.notation import format_arguments
lazy from judge.debugging.folder import write_standalone

SHOWN_INPUT = 1000  # characters
COMMANDS = "n: next line, s: step in, p NAME: print, l: list, b LINE: break, c: continue, q: quit"


@click.command("debug")
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@click.option("--input", "own_input", metavar="ARGUMENTS", help="Use a case of your own.")
@click.option("--write", is_flag=True, help="Write a standalone file, for your own debugger.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="A new folder for that file.  [default: one in judge-debug]",
)
@click.option(
    "--problem",
    metavar="SLUG|SPEC.yaml",
    shell_complete=complete_problem,
    help="The problem that it solves.  [default: recognised from the file]",
)
@click.option("--entry", metavar="NAME", help="The function to call, where there are several.")
@click.option("--language", type=click.Choice(NAMES), help="Of a note's several solutions.")
@click.option("--case", metavar="NAME", help="Start from this case.")
@seed_option
@trust_option
def command(
    file: Path,
    own_input: str | None,
    write: bool,
    out: Path | None,
    problem: str | None,
    entry: str | None,
    language: str | None,
    case: str | None,
    seed: int,
    trust: bool,
) -> None:
    """Step through a solution on its smallest failing input.

    Python opens in pdb, in the sandbox. For other languages, and with --write, this writes a
    standalone file that makes the same call, and says how to build and debug it.

    Exits with 1 if the file does not build or load, and otherwise with 0, whatever the answer.
    """
    if own_input is not None and case:
        raise UserError("--input and --case do not go together", "Choose one.")
    settings = Settings(
        cases=(case,) if case else (),
        seed=seed,
        entry=entry,
        trust=trust or trusted_by_environment(),
    )
    job = _job(file, problem, language, settings)
    if own_input is not None:
        job = with_own_case(job, own_input)[0]
    with watching_progress(False) as watcher:
        target = find_target(job, watcher, shrink=own_input is None)
    if not isinstance(target, Target):
        click.echo(f"{describe_for(sys.stdout, target)}\n\nThere is no call to debug.")
        sys.exit(3 if target.verdict is Verdict.JUDGE_ERROR else 1)
    pen = Pen.for_stream(sys.stdout)
    _show(_introduction(target, pen, is_own=own_input is not None))
    if write or out or target.built.language.name != "python":
        _show(_written(target, out, pen))
        return
    if own_input == "-":  # the case has used up standard input
        with contextlib.suppress(OSError), open("/dev/tty") as terminal:
            os.dup2(terminal.fileno(), 0)
    _show(pen.prose(COMMANDS, 0, dim=True))
    with open_console() as console:
        ruling = step_through(target, console)
    if ruling:
        _show(_conclusion(outcome_of(job.problem, target.question.case, ruling), pen))


def _job(file: Path, problem: str | None, language: str | None, settings: Settings) -> Job:
    selection = select([file], problem, settings)
    if language and not selection.errors:
        selection.tasks = [
            t for t in selection.tasks if language_for(t.job.source).name == language
        ]
        if not selection.tasks:
            raise UserError(f"it holds no solution in {language}", "Check --language.", str(file))
    return selection.only_task("Choose one with --problem or --language.").job


def _show(lines: Iterator[str]) -> None:
    click.echo("\n".join(lines))


def _introduction(target: Target, pen: Pen, *, is_own: bool) -> Iterator[str]:
    result, outcome = target.result, target.outcome
    yield headline(result, pen)
    if target.has_breakpoints:
        ignored = "That is with its breakpoints ignored. Take them out before `judge run`."
        yield from pen.prose(ignored, 2, fg="yellow")
    yield from pen.prose("Only your own case was tried." if is_own else result.partial, 2)
    for note in result.notes:
        yield from pen.prose(note, 2)
    yield ""
    yield pen.heading("Your case" if is_own else _title(target))
    signature = target.built.problem.signature
    for args in [*target.earlier, target.args]:
        text = clip(format_arguments(signature, args), SHOWN_INPUT)
        yield from pen.code(text, fg="cyan" if args is target.args else None)
    if target.earlier:
        first = "The last input fails only after what comes before it, which is run first."
        yield from pen.prose(first, dim=True)
    yield from _answers(outcome, pen)
    yield from pen.prose(wording.what_counts(result.matching), dim=True)
    if len(target.question.case.calls[0]) > SHOWN_INPUT and target.origin == "case" and not is_own:
        advice = "This input is big. To step through a small one, give --input."
        if result.verdict is Verdict.TIME_LIMIT_EXCEEDED:
            advice += " `judge run` shows where the time goes."
        yield from pen.prose(advice)
    yield ""


def _title(target: Target) -> str:
    if target.origin != "case":
        return "Smallest failing input" if target.origin == "smallest" else "Failing input"
    if target.result.verdict.failed:
        return f"Failing input, from case {target.case_name}"
    return f"Nothing fails, so this is case {target.case_name}"


def _answers(outcome: Counterexample, pen: Pen) -> Iterator[str]:
    expected, got = wording.answers(outcome)
    if not outcome.verdict.failed:
        got = wording.returned(outcome)
    yield "    Expected  " + pen.ink(expected, fg="green")
    yield "    Got       " + pen.ink(got, fg="red" if outcome.verdict.failed else "green")
    yield from pen.prose(wording.fault(outcome), 14)


def _conclusion(outcome: Counterexample, pen: Pen) -> Iterator[str]:
    yield ""
    yield pen.mark(outcome.verdict, outcome.verdict.label if outcome.failure else "Right answer")
    yield from _answers(outcome, pen)


def _written(target: Target, out: Path | None, pen: Pen) -> Iterator[str]:
    file, commands = write_standalone(target, out)
    yield from pen.prose(f"Wrote {file}: a copy of your code that makes this call.", 0)
    yield from pen.prose(f"It runs outside the sandbox. Make your fix in {target.result.path}.", 0)
    yield ""
    for step, line in {"": f"cd {shlex.quote(str(file.parent))}", **commands}.items():
        yield f"  {step:9}{pen.ink(line, fg='cyan')}"

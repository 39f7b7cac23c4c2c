"""`judge next`"""

import sys
from collections.abc import Iterator

import click

from judge.cli import warn
from judge.cli.list import COLOURS, completer
from judge.cli.problem_names import warn_of_faults
from judge.errors import UserError
from judge.practice import events, overview, statement
from judge.practice.days import on_day
from judge.practice.plan import Plan, Step
from judge.practice.schedule import skipped_until
from judge.practice.sittings import replay
from judge.problem.catalog import catalog
from judge.report.terminal import Pen


@click.command("next")
@click.option(
    "--track",
    metavar="NAME",
    shell_complete=completer("track"),
    help="Pick from this track alone, and take new problems from it from now on.",
)
@click.option("--new", is_flag=True, help="A new problem, even if a review is due.")
@click.option("--skip", is_flag=True, help="Put off the present pick for a week, and pick again.")
def command(track: str | None, new: bool, skip: bool) -> None:
    """Say what to practise now: an unfinished sitting, a review that is due, or a new problem.

    New problems come from the track that you last named, or else from the one you have used most.
    """
    known, pen = catalog(), Pen.for_stream(sys.stdout)
    if track is not None:
        track = overview.chosen(known.headers, "track", [track])[0]
    plan = _plan(track)
    if skip and (step := plan.step(new=new)):
        events.note(name := step.problem.name, "skip")
        plan = _plan(track)
        until = on_day(skipped_until(plan.practices[name])).removeprefix("on ")
        click.echo(pen.ink(f"Put off {name} until {until}.") + "\n")
    if step := plan.step(new=new):
        click.echo("\n".join(_described(step, pen, new=new)))
    else:
        click.echo("There is no new problem left here. Choose any problem from: judge list")
    click.echo("\n".join(["", *_progress(plan, pen)]))
    warn_of_faults(known)


def _plan(track: str | None) -> Plan:
    """A history that cannot be used must not leave the learner without a step."""
    practices, remembered = {}, ""
    try:
        practices, remembered = replay(events.read_events()), events.remembered_track()
        if track and track != remembered:
            events.remember_track(track)
    except UserError as error:
        lost = "The track was not remembered" if practices else "This pick uses no history"
        warn(f"{error}\n{lost}.")
    return Plan(catalog().headers, practices, track or remembered, only=bool(track))


def _described(step: Step, pen: Pen, *, new: bool) -> Iterator[str]:
    level = step.problem.difficulty
    heading = pen.ink(f"{step.action}: {statement.title(step.problem)}", bold=True)
    yield heading + f"  {pen.ink(level, fg=COLOURS.get(level))}" * bool(level)
    yield from pen.prose(step.reason, 2)
    yield ""
    width = max(map(len, step.commands)) + 1
    for number, (purpose, typed) in enumerate(step.commands.items()):
        typed += " --new" * (new and typed.endswith("--skip"))
        style = {"dim": True} if number else {"fg": "cyan", "bold": True}
        yield f"  {purpose + ':':{width}} {pen.ink(typed, **style)}"


def _progress(plan: Plan, pen: Pen) -> Iterator[str]:
    members = plan.tracks[plan.track]
    solved = f"Track {plan.track}: {plan.solved(members)} of {len(members)} solved."
    yield from pen.prose(f"{solved} {plan.outlook()}".rstrip(), 0, dim=True)
    if plan.practices:
        yield pen.ink("See your progress: judge history --open", dim=True)
    else:
        others = ", ".join(track for track in plan.tracks if track not in ("", plan.track))
        yield from pen.prose(f"Choose another with --track: {others}.", 0, dim=True)

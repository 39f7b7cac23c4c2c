"""`judge hint`"""

import sys

import click

from judge.cli import warn
from judge.cli.problem_names import problem_argument
from judge.errors import UserError
from judge.practice import commands
from judge.practice.events import reveal_hint
from judge.problem.catalog import load_problem
from judge.report.terminal import Pen


@click.command("hint")
@problem_argument
@click.option("--restart", is_flag=True, help="Go back to the first hint.")
def command(name: str, restart: bool) -> None:
    """Reveal the next hint for PROBLEM. The last names the approaches and their complexity."""
    problem, pen = load_problem(name), Pen.for_stream(sys.stdout)
    hints = problem.spec.hints
    total = len(hints) + 1
    try:
        shown = reveal_hint(problem.name, total, restart=restart)
    except UserError as error:
        shown = 1
        warn(f"{error}\nHints cannot be counted without it, so this is the first.")
    lines: list[str] = []
    for number, hint in enumerate(hints[:shown], 1):
        style = {"bold": True} if number == shown else {"dim": True}
        lines += pen.prose(hint, 0, f"Hint {number} of {total}: ", **style)
    if shown == total:
        lines.append(f"Hint {total} of {total}: {pen.ink('The approaches', bold=True)}")
        if topics := ", ".join(problem.spec.topics):
            lines += pen.prose(f"Topics: {topics}", 2, dim=True)
        for reference in problem.spec.references:
            lines += ["", pen.heading(reference.name), *pen.prose(reference.about)]
            lines += pen.prose(reference.complexity, fg="cyan")
        if problem.spec.references:
            pointer = f"For their code: {commands.command('solution', name)}"
            lines += ["", pen.ink(pointer, dim=True)]
    elif shown == total - 1:
        lines += ["", pen.ink("The next one gives the approaches away.", dim=True)]
    click.echo("\n".join(lines))

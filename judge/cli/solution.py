"""`judge solution`"""

import ast
import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import click
lazy from pygments import highlight
lazy from pygments.formatters.terminal import TerminalFormatter
lazy from pygments.lexers.python import PythonLexer

from judge.cli import warn
from judge.cli.problem_names import problem_argument
from judge.errors import UserError
from judge.files import as_text, read_limited
from judge.phrasing import many
from judge.practice import commands, events, statement
from judge.practice.days import today
from judge.practice.history import NEXT
from judge.practice.sittings import replay
from judge.problem.catalog import load_problem
from judge.problem.places import MAX_FILE_BYTES
from judge.problem.spec import Reference
from judge.report.terminal import Pen
from judge.report.text import printable


@click.command("solution")
@problem_argument
def command(name: str) -> None:
    """Show the model solutions of PROBLEM, in Python, with their reasoning.

    Before an accept, this counts as help, and brings the review forward.
    """
    problem, pen = load_problem(name), Pen.for_stream(sys.stdout)
    references = problem.spec.references
    if not references:
        hint = "Its author can add them under `references:`."
        raise UserError("this problem has no model solution", hint, problem.path)
    count = many(len(references), "model solution")
    parts = [[f"{pen.ink(statement.title(problem.header), bold=True)}  {count}, in Python"]]
    parts += [list(_described(one, number, pen)) for number, one in enumerate(references, 1)]
    if questions := problem.spec.follow_ups:
        asked = [*pen.prose(question, 2, "- ") for question in questions]
        parts.append([pen.ink("An interviewer might ask next", bold=True), *asked])
    parts.append(list(map(pen.ink, _noted(problem.name, name))))
    click.echo("\n\n".join("\n".join(lines) for lines in parts))


def _described(reference: Reference, number: int, pen: Pen) -> Iterator[str]:
    source = as_text(read_limited(Path(reference.file), MAX_FILE_BYTES))
    reasoning, code = _split_docstring(source)
    slower = "  " + pen.ink("accepted, but slower", fg="yellow")
    yield pen.ink(f"{number}. {reference.name}", bold=True) + slower * reference.slow
    for paragraph in [reference.about, *reasoning.split("\n\n")]:
        yield from pen.prose(paragraph, 3)
    yield from pen.prose(reference.complexity, 3, fg="cyan")
    yield ""
    yield _coloured(printable(code)) if pen.colour else printable(code)


def _split_docstring(source: str) -> tuple[str, str]:
    with contextlib.suppress(SyntaxError, ValueError):
        module = ast.parse(source)
        if docstring := ast.get_docstring(module):
            lines = source.split("\n")
            del lines[module.body[0].lineno - 1 : module.body[0].end_lineno]
            return docstring, "\n".join(lines).strip("\n")
    return "", source.strip("\n")


def _coloured(code: str) -> str:
    return highlight(code, PythonLexer(), TerminalFormatter()).rstrip("\n")


def _noted(problem: str, typed: str) -> list[str]:
    """Record the reading, and say what follows from it."""
    try:
        events.note(problem, "solution")
        practice = replay(events.read_events(problem))[problem]
    except UserError as error:
        warn(f"{error}\nThis reading was not recorded.")
        return [NEXT]
    sitting = practice.unfinished
    if not practice.solved or (sitting and sitting.start):
        how = f"Begin with: {commands.command('start', typed)}"
        if sitting and os.path.isfile(sitting.file):
            how = f"Your file is {commands.short_path(sitting.file)}"
        return ["This counts as help. Now put it away, and write your own.", how]
    if not any(one.solved and one.day == today() for one in practice.sittings):
        return ["This counts as help if you review it today.", NEXT]
    return [NEXT]

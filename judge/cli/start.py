"""`judge start`"""

import contextlib
import itertools
import os
import re
import shlex
import time
from pathlib import Path

import click

from judge import languages
from judge.cli.problem_names import problem_argument
from judge.discovery.evidence import Sure
from judge.discovery.ranking import known_problems
from judge.errors import UserError
from judge.files import read_limited
from judge.languages.base import Source
from judge.phrasing import many
from judge.practice import statement
from judge.practice.events import note_start
from judge.problem.catalog import load_problem
from judge.report.text import printable


@click.command("start")
@problem_argument
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option(
    "--language",
    type=click.Choice(languages.NAMES, case_sensitive=False),
    help="[default: that of FILE, or python]",
)
@click.option(
    "--minutes", type=click.IntRange(1, 24 * 60), metavar="N", help="Time a mock interview."
)
def command(name: str, file: Path | None, language: str | None, minutes: int | None) -> None:
    """Begin a sitting: write a starter for PROBLEM, with its statement, to FILE.

    It never overwrites. Without FILE, a second sitting gets a name such as two_sum_try2.py.
    """
    problem = load_problem(name)
    is_named = file is not None and not file.is_dir()
    if file is None or not is_named:
        file = (file or Path()) / file_name(problem.name, language or "python")
    chosen = languages.language_of(str(file))
    if language not in (None, chosen.name):
        hint = f"Choose a name such as {file_name(problem.name, str(language))}."
        raise UserError(f"this is not the name of a {language} file", hint, str(file))

    heading = f"{statement.title(problem.header)}\n{statement.subtitle(problem)}".rstrip()
    comment = f"{heading}\n\n{statement.body(problem)}"
    code, first = chosen.starter(problem.signature, printable(comment)), file
    file = file if is_named else _free_name(file, code)
    if not (is_blank := _holds(file, code)):
        _create(file, code)
    if file != first:
        click.echo(printable(f"This is a new sitting. {first} is kept as it is."))
    found = known_problems().weigh(Source(str(file), code)).chosen(Sure.POSSIBLE)
    is_recognised = [match.problem.path for match in found] == [problem.path]
    run = ["judge", "run", str(file)] + ["--problem", name] * (not is_recognised)
    wrote = f"{file} is still blank, so write there." if is_blank else f"Wrote {file}."
    click.echo(printable(f"{wrote} Judge it on each save with: {shlex.join(run)} --watch"))
    try:
        note_start(problem.name, minutes, file)
    except UserError as error:
        if minutes:
            raise
        click.echo(printable(f"This start was not recorded. {error}"), err=True)
    if minutes:
        end = time.strftime("%H:%M", time.localtime(time.time() + 60 * minutes))
        length = many(minutes, "minute")
        click.echo(f"Mock interview: {length}, until {end}. Each run shows the time left.")


def file_name(problem: str, language: str) -> str:
    suffix = next(suffix for suffix, name in languages.SUFFIXES.items() if name == language)
    return re.sub(r"\W+", "_", problem)[:80] + suffix


def _free_name(first: Path, code: str) -> Path:
    """`house_robber_2.py` would read as House Robber II, so the number follows `try`."""
    later = (first.with_stem(f"{first.stem}_try{number}") for number in itertools.count(2))
    names = itertools.chain([first], later)
    return next(name for name in names if not os.path.lexists(name) or _holds(name, code))


def _holds(file: Path, code: str) -> bool:
    with contextlib.suppress(UserError):
        return read_limited(file, len(code.encode())) == code.encode()
    return False


def _create(file: Path, code: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as stream:
            stream.write(code)
    except FileExistsError as error:
        raise UserError(
            "this exists already, and was left as it is",
            f"Name another file after the problem, such as second_try{file.suffix}.",
            error.filename,
        ) from None
    except OSError as error:
        hint = "Choose another place."
        raise UserError(f"cannot write it: {error.strerror}", hint, str(file)) from None

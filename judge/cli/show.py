"""`judge show`"""

import shlex
import sys
from collections import Counter

import click

from judge.cli.problem_names import problem_argument
from judge.practice import statement
from judge.problem.catalog import load_problem
from judge.report.terminal import Pen
from judge.report.text import printable


@click.command("show")
@problem_argument
def command(name: str) -> None:
    """Show the statement of PROBLEM: a name or number from `judge list`, or a YAML spec."""
    problem, pen = load_problem(name), Pen.for_stream(sys.stdout)
    signature, limits = problem.signature, problem.spec.limits
    subtitle = statement.subtitle(problem)
    rows = [
        [group, f"{count:,}", problem.spec.groups[group].about]
        for group, count in Counter(case_spec.group for case_spec in problem.case_specs).items()
    ]
    parts = [
        pen.ink(statement.title(problem.header), bold=True) + (subtitle and f"  {subtitle}"),
        printable(statement.body(problem)),
        "\n".join(pen.ink(line, fg="cyan") for line in statement.declarations(signature)),
        "\n".join(map(pen.ink, statement.bounds(signature))),
        f"Each case may take {limits.time_factor:g} times a plain solution's CPU time "
        f"(at least {limits.floor_ms:g} ms) and {limits.memory_mb:,} MB.",
        "\n".join(pen.table([["Group", "Cases", ""], *rows], "<><", indent=0)),
        pen.ink(f"Begin with: judge start {shlex.quote(name)}", dim=True),
    ]
    click.echo("\n\n".join(filter(None, parts)))

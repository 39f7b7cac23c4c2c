"""Naming a problem on the command line."""

import click

from judge.cli import warn
from judge.problem.catalog import catalog
from judge.problem.model import Catalog


def complete_problem(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    return [header.name for header in catalog().headers if header.name.startswith(start)]


problem_argument = click.argument("name", metavar="PROBLEM", shell_complete=complete_problem)


def warn_of_faults(known: Catalog) -> None:
    """Says why a registered problem is missing from the catalog."""
    for fault in known.faults:
        warn(fault.message)

"""The options that `run` and `grade` share."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from judge.runner.settings import usable_cores

F = TypeVar("F", bound=Callable[..., object])

SHARED = [
    click.option("--group", "groups", multiple=True, metavar="NAME", help="Only this group."),
    click.option("--case", "cases", multiple=True, metavar="NAME", help="Only this case."),
    click.option("--quick", is_flag=True, help="All but the big groups."),
    click.option(
        "--seed", type=click.IntRange(0, 2**63 - 1), metavar="N", help="For generated cases."
    ),
    click.option(
        "--jobs",
        type=click.IntRange(1),
        default=usable_cores,
        metavar="N",
        help="Processes at once.  [default: the usable cores]",
    ),
    click.option(
        "--out",
        type=click.Path(file_okay=False, path_type=Path),
        default="reports",
        show_default=True,
        help="Where reports go.",
    ),
    click.option("--json", "json_file", metavar="FILE|-", help="Write the results here too."),
    click.option(
        "--junit",
        type=click.Path(dir_okay=False, readable=False, path_type=Path),
        metavar="FILE|-",
        help="Write JUnit XML here.",
    ),
    click.option("--trust", is_flag=True, help="Go on where there is no sandbox."),
]


def shared_options(command: F) -> F:
    for option in reversed(SHARED):
        command = option(command)
    return command

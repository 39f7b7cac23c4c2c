"""The options that commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from judge.problem.model import PUBLIC_SEED
from judge.runner.settings import usable_cores

SEED = click.IntRange(0, 2**63 - 1)

seed_option = click.option(
    "--seed",
    type=SEED,
    default=PUBLIC_SEED,
    metavar="N",
    help=f"For generated cases.  [default: {PUBLIC_SEED}]",
)
trust_option = click.option("--trust", is_flag=True, help="Go on where there is no sandbox.")
OUTPUTS: list[Callable[[Any], Any]] = [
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
]
SHARED: list[Callable[[Any], Any]] = [
    click.option("--group", "groups", multiple=True, metavar="NAME", help="Only this group."),
    click.option("--case", "cases", multiple=True, metavar="NAME", help="Only this case."),
    click.option("--quick", is_flag=True, help="All but the big groups."),
    click.option(
        "--jobs",
        type=click.IntRange(1),
        default=usable_cores,
        metavar="N",
        help="Processes at once.  [default: the usable cores]",
    ),
    *OUTPUTS,
    trust_option,
]


def _add[F: Callable[..., object]](options: list[Callable[[Any], Any]], command: F) -> F:
    for option in reversed(options):
        command = option(command)
    return command


def output_options[F: Callable[..., object]](command: F) -> F:
    return _add(OUTPUTS, command)


def shared_options[F: Callable[..., object]](command: F) -> F:
    """Those of `run` and `grade`."""
    return _add(SHARED, command)

"""`judge doctor`"""

import contextlib
import os
import platform
import sys
import textwrap

import click

from judge import __version__, cache
from judge.errors import JudgeError, UserError
from judge.grading.container import fitted_and_confined
from judge.languages import NAMES, language_named
from judge.languages.base import Language
from judge.report.text import printable
from judge.runner import calibration
from judge.runner.settings import usable_cores
from judge.sandbox import jail, launch, memory

INDENT = 12


@click.command("doctor")
def command() -> None:
    """Show this machine's languages, protections and speed.

    Each language that is installed builds and runs a small search. The exit status is 3 if one
    fails; a language that is not installed is no failure.
    """
    _row("Judge", f"interview-judge {__version__}")
    machine = f"{platform.system()} {platform.release()}, {platform.machine()}"
    _row("Machine", f"{machine}; usable cores: {usable_cores()}")
    _row("Cache", str(cache.folder()))
    with contextlib.ExitStack() as held:
        try:
            _row("Sandbox", f"in force: {_protections()}", "green")
        except UserError as error:
            _row("Sandbox", str(error), "yellow")
        if os.geteuid() == 0:  # as an autograder is
            _try_as_autograder(held)
        healthy = [_check(language_named(name)) for name in NAMES]
    sys.exit(0 if all(healthy) else 3)


def _protections() -> str:
    return ", ".join(launch.require_protections(trust=False))


def _try_as_autograder(held: contextlib.ExitStack) -> None:
    """Where `--gradescope` has a sandbox of its own, the languages are then tried in that one."""
    try:
        held.enter_context(fitted_and_confined(secrets=[], outputs=[]))
    except UserError as error:
        _row("Gradescope", f"`judge grade --gradescope` refuses, since {error}", "yellow")
        return
    lines = [f"`judge grade --gradescope` works, with: {_protections()}"]
    if jail.current():
        lines += ["Its probe could not get out. The languages below are tried in that sandbox."]
    if memory.is_tight():
        lines += [
            f"A solution and its runtime get at most {memory.room_mb():,.0f} MB "
            f"of this machine's {memory.container_mb():,} MB."
        ]
    _row("Gradescope", "\n".join(lines), "green")


def _check(language: Language) -> bool:
    try:
        runtime = " ".join(language.runtime().split()[:2])
        step_ms = calibration.measure_again(language)
    except UserError as error:
        _row(language.title, f"not available: {error}", "yellow")
    except (JudgeError, OSError) as error:
        _row(language.title, f"broken: {error}", "red")
        return False
    else:
        speed = f"{step_ms * 1e6:,.0f} ns to build and look up a short string"
        _row(language.title, f"ready: {runtime}; {speed}", "green")
    return True


def _row(name: str, text: str, colour: str | None = None) -> None:
    indented = textwrap.indent(printable(text), " " * INDENT).lstrip()
    click.echo(click.style(name.ljust(INDENT), fg=colour, bold=True) + indented)

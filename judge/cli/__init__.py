"""The command line. Each command is imported only when called."""

import importlib
import os
import sys
from collections.abc import Callable
from typing import Any

import click

from judge import __version__
from judge.errors import JudgeError, UserError
lazy from judge.report.github import inert
lazy from judge.report.text import printable

# Each is the `command` of the module with its name. The summaries let --help import none of them.
COMMANDS = {
    "run": "Judge files, or the solutions found in folders.",
    "grade": "Score a folder or zip of submissions on private cases.",
    "list": "List the problems, by track, topic or difficulty.",
    "next": "Say what to practise now, and why.",
    "show": "Show a problem's statement.",
    "start": "Write a starter file, and time a mock interview.",
    "hint": "Reveal the next hint.",
    "debug": "Open a debugger on the smallest failing input.",
    "solution": "Show a problem's model solutions.",
    "history": "Show your reviews, attempts and recurring mistakes.",
    "report": "Render saved results again.",
    "new": "Make a folder for a problem of your own.",
    "register": "Add a folder of your own problems to the list.",
    "verify": "Prove a problem sound.",
    "setup": "Install what JavaScript and TypeScript solutions need.",
    "doctor": "Show this machine's languages, protections and speed.",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"judge.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.ClickException, click.Abort, click.exceptions.Exit:
            raise
        except KeyboardInterrupt:
            _fail("interrupted", 130)
        except UserError as error:
            _fail(str(error), 2)
        except (JudgeError, OSError) as error:
            _fail(str(error), 3)
        except Exception as error:
            if os.environ.get("JUDGE_DEBUG"):
                raise
            _fail(f"internal error: {error!r}\nRun with JUDGE_DEBUG=1 to see where.", 3)


def warn(message: object) -> None:
    """Every error and warning is printed here, as plain text on standard error."""
    click.echo(inert(printable(f"judge: {message}").replace("\n", "\n  ")), err=True)


def _fail(message: str, status: int) -> None:
    warn(message)
    sys.exit(status)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="interview-judge")
@click.pass_obj
def cli(on_start: Callable[[], object] | None) -> None:
    """Judge interview solutions in a sandbox, and explain each failure."""
    if on_start:
        on_start()

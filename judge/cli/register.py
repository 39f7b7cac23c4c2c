"""`judge register`"""

import os
import sys
from pathlib import Path

import click

from judge.cli.problem_names import warn_of_faults
from judge.problem.catalog import catalog, specs_in
from judge.problem.registered import forget, register, registered_folders, settings_file
from judge.report.text import printable


@click.command("register")
@click.argument("folder", required=False, type=click.Path())
@click.option("--forget", "forgetting", is_flag=True, help="Take FOLDER off the list. It is kept.")
def command(folder: str | None, forgetting: bool) -> None:
    """Make the problems in FOLDER known by name, as the bundled ones are.

    FOLDER is one problem, or holds a folder for each. Its code runs outside the sandbox, so
    register only what you trust. Without FOLDER, this lists the registered folders.
    """
    if forgetting:
        if not folder:
            raise click.UsageError("Give the FOLDER to forget.")
        forget(folder)
        click.echo(printable(f"Forgot {folder}. Its files are as they were."))
        return
    if folder:
        specs_in(folder := os.path.abspath(folder))
        register(folder)
    known, folders = catalog(), [folder] if folder else list(registered_folders())
    for one in folders:
        real = os.path.realpath(one)
        names = [header.name for header in known.headers if Path(header.path).is_relative_to(real)]
        click.echo(printable(f"{one}: {', '.join(names) or 'no problem that can be used'}"))
    if not folders:
        click.echo("No folder is registered. Add one with: judge register FOLDER")
    else:
        click.echo(printable(f"The list is in {settings_file()}"))
    warn_of_faults(known)
    sys.exit(2 if known.faults else 0)

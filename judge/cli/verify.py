"""`judge verify`"""

import sys
from collections import Counter

import click

from judge.authoring.verify import PARTS, verify
from judge.cli.options import seed_option, trust_option
from judge.problem.catalog import bundled_names, load_problem
from judge.report.text import printable
from judge.runner.settings import Settings, usable_cores

COLOURS = {"ok": "green", "failed": "red", "warning": "yellow", "skipped": "yellow"}


@click.command("verify")
@click.argument("problems", nargs=-1, metavar="[PROBLEM]...")
@click.option("--quick", is_flag=True, help="No mutants; big groups only to reject solutions.")
@click.option("--only", "parts", multiple=True, type=click.Choice(PARTS), help="Only this part.")
@seed_option
@click.option("--jobs", type=click.IntRange(1), default=usable_cores, help="Solutions at once.")
@trust_option
def command(
    problems: tuple[str, ...],
    quick: bool,
    parts: tuple[str, ...],
    seed: int,
    jobs: int,
    trust: bool,
) -> None:
    """Prove each PROBLEM sound: a folder, a spec or a bundled name.  [default: all bundled]

    Its cases must be valid, distinct and reproducible, and its references must agree. Its known
    mistakes and the mutants of its references must be rejected, and each example must get the
    verdict that its folder names.
    """
    settings = Settings(quick=quick, seed=seed, jobs=jobs, trust=trust)
    counts: Counter[str] = Counter()
    for problem in [load_problem(name) for name in problems or bundled_names()]:
        click.secho(printable(problem.name), bold=True)
        for note in problem.notes:
            click.echo(f"  note    {printable(note)}")
        for check in verify(problem, settings, parts):
            counts[check.outcome] += 1
            mark = click.style(f"{check.outcome:7}", fg=COLOURS[check.outcome])
            text = printable(f"{check.subject}: {check.detail}").replace("\n", "\n" + " " * 10)
            click.echo(f"  {mark} {text}")
    chosen = ["--quick"] * quick + [f"--only {part}" for part in parts]
    click.echo(
        f"\n{counts['ok']} passed, {counts['failed']} failed, {counts['skipped']} skipped"
        + f", {counts['warning']} with a warning" * bool(counts["warning"])
        + (f" (with {' '.join(chosen)})." if chosen else ".")
    )
    sys.exit(int(counts["failed"] > 0))

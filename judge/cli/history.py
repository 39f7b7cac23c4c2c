"""`judge history`"""

import sys
import time
from pathlib import Path

import click

from judge.cli.outputs import Outputs
from judge.cli.problem_names import complete_problem
from judge.practice import summary
from judge.practice.commands import short_path
from judge.practice.days import on_day, span
from judge.practice.events import Event, PastAttempt, read_events, remembered_track
from judge.practice.plan import Plan
from judge.practice.sittings import replay
from judge.problem.catalog import catalog, load_problem
from judge.report.folder import check_writable, make_folder, write_output
from judge.report.terminal import Pen
from judge.report.text import printable
lazy from judge.practice.page import progress_page

SHOWN_REVIEWS = 10
Section = tuple[str, list[str], str, list[list[str]]]  # title, header, alignment and rows


class PageOutput(Outputs, frozen=True):
    @property
    def index(self) -> Path:
        return self.out / "history.html"


@click.command("history")
@click.argument("name", metavar="[PROBLEM]", required=False, shell_complete=complete_problem)
@click.option(
    "--last",
    type=click.IntRange(1, 10**6),
    default=10,
    show_default=True,
    metavar="N",
    help="How many attempts to list.",
)
@click.option("--open", "open_page", is_flag=True, help="Open a page of all your progress instead.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write that page into this folder.  [default with --open: reports]",
)
def command(name: str | None, last: int, open_page: bool, out: Path | None) -> None:
    """Show your reviews, attempts, time to first accept and recurring mistakes."""
    events = read_events(name)
    if name and not events:  # it may be a number, a spec's path, or a slip
        events = read_events(load_problem(name).name)
    if open_page or out:
        _write_page(PageOutput(out or Path("reports")), open_page)
    elif summary.attempts_in(events):
        pen = Pen.for_stream(sys.stdout)
        tables = (
            "\n".join([pen.ink(title, bold=True), *pen.table([header, *rows], align, indent=2)])
            for title, header, align, rows in _sections(events, last, one_problem=bool(name))
            if rows
        )
        pointer = pen.ink("See also `judge next`, and `judge history --open` for a page.", dim=True)
        click.echo("\n\n".join([pointer, *tables]))
    else:
        none = "No attempts at this problem" if name else "No attempts"
        click.echo(f"{none} yet. To see what to practise: judge next")


def _plan(events: list[Event]) -> Plan:
    return Plan(catalog().headers, replay(events), remembered_track(), only=False)


def _write_page(output: PageOutput, open_page: bool) -> None:
    events = read_events()
    check_writable(output.index)
    make_folder(output.out)
    write_output(output.index, progress_page(_plan(events), events).encode())
    output.say(printable(f"Progress: {output.index}"))
    if open_page:
        output.open()


def _sections(events: list[Event], last: int, *, one_problem: bool) -> list[Section]:
    plan = _plan(events)
    reviews = [[one.problem, on_day(one.due), one.last.outcome] for one in plan.reviews.values()]
    more = f" (the first {SHOWN_REVIEWS} of {len(reviews):,})" * (len(reviews) > SHOWN_REVIEWS)
    standings = [_standing(standing) for standing in summary.standings(events)]
    sittings = [
        [_time(sitting.last_at), short_path(sitting.file) if sitting.file else "", sitting.outcome]
        for practice in (plan.practices.values() if one_problem else [])
        for sitting in practice.sittings[-last:]
    ]
    habits = [[f"{one.attempts:,}", one.id, one.title] for one in summary.recurring(events)]
    attempts = [_attempt(attempt) for attempt in summary.attempts_in(events)[-last:]]
    return [
        (
            f"Reviews{more}",
            ["Problem", "Due", "Last rated sitting"],
            "<<<",
            reviews[:SHOWN_REVIEWS],
        ),
        ("Problems", ["Problem", "Attempts", "First accepted"], "<><", standings),
        ("Sittings", ["When", "File", "Outcome"], "<<<", sittings),
        ("Recurring mistakes", ["Attempts", "Mistake", ""], "><<", habits),
        ("Latest attempts", ["When", "Problem", "File", "Verdict", "Mistake"], "<" * 5, attempts),
    ]


def _time(at: float) -> str:
    return time.strftime("%d %b %H:%M", time.localtime(at))


def _standing(standing: summary.Standing) -> list[str]:
    solved = f"on attempt {standing.solved_on}" if standing.solved_on else "not yet"
    if standing.seconds is not None:
        solved += f", after {span(standing.seconds)}"
    return [standing.problem, f"{standing.attempts:,}", solved]


def _attempt(attempt: PastAttempt) -> list[str]:
    return [
        _time(attempt.at),
        attempt.problem,
        short_path(attempt.path),
        attempt.verdict.label
        + ("" if attempt.complete or attempt.verdict.failed else " (some cases)"),
        ", ".join(attempt.mistakes),
    ]

"""`judge list`"""

import sys
from collections.abc import Callable, Iterator
from typing import Any

import click
import msgspec
from click.decorators import FC

from judge.cli import warn
from judge.cli.problem_names import warn_of_faults
from judge.errors import UserError
from judge.phrasing import clip, many
from judge.practice import overview
from judge.practice.events import solved_by_problem
from judge.problem.catalog import catalog
from judge.problem.model import Header
from judge.report.terminal import Pen

WIDTH = 80  # where the output is no terminal
NAME_WIDTH = 34  # a longer name pushes its topics to the right
NAME_COLUMN = 16
COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}
SOLVED, TRIED = "✓", "•"


def completer(kind: str) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """For the names of tracks, topics or difficulties."""

    def complete(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
        return [one for one in overview.choices(catalog().headers, kind) if one.startswith(start)]

    return complete


def _filter_option(kind: str, about: str) -> Callable[[FC], FC]:
    return click.option(
        f"--{kind}", multiple=True, metavar="NAME", shell_complete=completer(kind), help=about
    )


@click.command("list")
@_filter_option("track", "Only this track, in its order.")
@_filter_option("topic", "Only problems with this topic.")
@_filter_option("difficulty", "Only easy, medium or hard problems.")
@click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON.")
def command(as_json: bool, **typed: tuple[str, ...]) -> None:
    """List the problems by track, and mark those that you have solved or tried.

    A filter that is repeated lets any of its names through.
    """
    known = catalog()
    filters = {kind: overview.chosen(known.headers, kind, names) for kind, names in typed.items()}
    problems = overview.narrowed(known.headers, filters)
    tracks = overview.by_track(problems, filters["track"] or overview.track_names(known.headers))
    featured = [] if any(filters.values()) else [one for one in problems if one.fallback]
    sections = [("Featured", featured)] * bool(featured) + [
        (f"Track {track}" if track else "In no track", members) for track, members in tracks.items()
    ]
    listed = list({one.name: one for _, members in sections for one in members}.values())
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(list(map(_record, listed)))))
    else:
        pen = Pen.for_stream(sys.stdout)
        page = Page(Pen(pen.colour, pen.width or WIDTH), _solved())
        parts = [page.section(*section) for section in sections]
        parts += [page.summary(listed), page.filters(known.headers)]
        click.echo("\n\n".join("\n".join(lines) for lines in parts))
    warn_of_faults(known)


def _solved() -> dict[str, bool]:
    try:
        return solved_by_problem()
    except UserError as error:
        warn(str(error))
        return {}


def _record(problem: Header) -> dict[str, Any]:
    return {
        "name": problem.name,
        "title": problem.title,
        "leetcode": problem.leetcode,
        "difficulty": problem.difficulty,
        "topics": problem.topics,
        "tracks": list(problem.tracks),
    }


class Page:
    """The list as text. `solved` has each problem that was tried, and whether it was solved."""

    def __init__(self, pen: Pen, solved: dict[str, bool]) -> None:
        self._pen, self._solved = pen, solved

    def section(self, title: str, problems: list[Header]) -> Iterator[str]:
        tally = "  " + self._pen.ink(self._tally(problems), dim=True)
        yield self._pen.ink(title, bold=True) + tally * (len(problems) > 1)
        yield from map(self._row, problems)

    def summary(self, problems: list[Header]) -> Iterator[str]:
        if not problems:
            yield "No problem passes all of these filters."
            return
        key = f" ({SOLVED} solved, {TRIED} tried)" * any(p.name in self._solved for p in problems)
        yield from self._pen.prose(f"{self._tally(problems)}{key}. The numbers are LeetCode's.", 0)
        yield from self._pen.prose(f"Read one with: judge show {problems[0].name}", 0)
        yield "Or let the judge choose: judge next"

    def filters(self, problems: list[Header]) -> Iterator[str]:
        yield "Filter with:"
        for kind in overview.FILTERS:
            names = ", ".join(overview.choices(problems, kind))
            yield from self._pen.prose(names, 2, f"--{kind:12}", dim=True)

    def _tally(self, problems: list[Header]) -> str:
        solved = sum(self._solved.get(problem.name, False) for problem in problems)
        return many(len(problems), "problem") + f", {solved:,} solved" * bool(solved)

    def _row(self, problem: Header) -> str:
        ink = self._pen.ink
        marks = {True: ink(SOLVED, fg="green"), False: ink(TRIED, fg="yellow"), None: " "}
        level = ink(f"{problem.difficulty:6}", fg=COLOURS.get(problem.difficulty))
        start = f"{marks[self._solved.get(problem.name)]} {problem.leetcode or '':>4}  {level}  "
        name = f"{ink(problem.name):{NAME_WIDTH}}  "
        room = self._pen.width - NAME_COLUMN - len(name)
        about = _fitted(problem.topics, room) if problem.topics else _own_title(problem, room)
        return start + (name + ink(about, dim=True) if about else name.rstrip())


def _fitted(topics: list[str], room: int) -> str:
    """As many as fit. The first is the main one."""
    for count in range(len(topics), -1, -1):
        if len(text := ", ".join(topics[:count]) + "…" * (count < len(topics))) <= room:
            return text
    return ""


def _own_title(problem: Header, room: int) -> str:
    return clip(problem.title, room) if problem.title != problem.name and room > 0 else ""

"""What `judge grade` says in the terminal."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import click
lazy from rich import progress
lazy from rich.console import Console

from judge.grading.gradebook import Gradebook
from judge.grading.rows import Part
from judge.grading.store import Store
from judge.phrasing import clip, many, some_of
from judge.report.text import printable

SHOWN_ROWS = 20
SHOWN_DOUBTS = 5


@contextlib.contextmanager
def progress_of(total: int) -> Iterator[tuple[Callable[[int], None], Callable[[bool], None]]]:
    """A bar on a terminal; in a log, a line for each tenth of each round of a big pile."""
    console = Console(stderr=True)
    bar = progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.TextColumn("{task.fields[done]:,} of {task.fields[people]:,}"),
        progress.TimeRemainingColumn(),
        progress.TextColumn("left"),
        console=console,
        transient=True,
        disable=not console.is_interactive,
        refresh_per_second=4,
        speed_estimate_period=300,
    )
    task, counts = bar.add_task("Reading", total=None, done=0, people=total), Counter[str]()

    def show(title: str, before: int, done: int) -> None:
        # Saved results take no time, and would skew the time left.
        worked = counts["prepared"] + counts["scored"] - counts["reused"]
        steps = 2 * (total - counts["reused"])
        bar.update(task, description=title, total=steps, completed=worked, done=done)
        left, tenth = bar.tasks[0].time_remaining, max(10, total // 10)
        if bar.disable and left and done // tenth > before // tenth:
            click.echo(f"{title}: {done:,} of {total:,}; about {left:,.0f} s left.", err=True)

    def prepared(count: int) -> None:
        before = counts["prepared"] + counts["scored"]
        counts["prepared"] += count
        show("Making feedback", before, before + count)

    def scored(reused: bool) -> None:
        counts.update(scored=1, reused=reused)
        show("Grading", counts["scored"] - 1, counts["scored"])

    try:
        with contextlib.nullcontext() if bar.disable else bar:
            yield prepared, scored
    except KeyboardInterrupt:
        saved = f"{counts['scored']:,} of {total:,} scores are saved"
        click.echo(f"{saved}. The same command goes on from there.", err=True)
        raise


def report_of(book: Gradebook, store: Store) -> str:
    lines = [*_summary(book), *_doubts(book, store.decisions), *_roster(book)]
    lines += [f"Staff: {book.index}", f"Feedback: {store.candidates}"]
    return printable("\n".join(lines))


def _summary(book: Gradebook) -> Iterator[str]:
    rows = book.rows[:SHOWN_ROWS]
    width = min(40, max(len(row.name) for row in rows))
    for row in rows:
        score = "-" if row.score is None else f"{row.score:.1f}"
        marks = [*row.mistakes, *["late"] * row.late, *["decided"] * row.decided]
        remarks = ", ".join([*(map(_part, row.parts) if row.parts else [row.label]), *marks])
        yield f"{row.rank or '-':>4}  {clip(row.name, width):<{width}}  {score:>5}  {remarks}"
    if rest := len(book.rows) - len(rows):
        yield f"      and {rest:,} more"
    yield ""
    verdicts = Counter(row.label.lower() for row in book.rows).most_common()
    tally = ", ".join(f"{count:,} {label}" for label, count in verdicts)
    yield f"Graded {many(len(book.rows), 'submission')}: {tally}."
    if book.reused:
        yield f"{book.reused:,} unchanged since the last run, and not judged again."
    yield from book.notes


def _doubts(book: Gradebook, decisions: Path) -> Iterator[str]:
    if not (rows := [row for row in book.rows if row.check]):
        return
    yield f"\nCheck which file was judged for {many(len(rows), 'submission')}."
    yield f"To choose, copy one of a person's lines into {decisions}, and grade again."
    for row in rows[:SHOWN_DOUBTS]:
        yield f"\n{row.name}: {clip(row.check, 500)}"
        yield from row.choices  # not indented, so that they can be pasted as they are
    if rest := len(rows[SHOWN_DOUBTS:]):
        yield f"\nThe staff page lists {rest:,} more."
    yield ""


def _part(part: Part) -> str:
    if not (part.handed_in or part.score):
        return f"{part.problem} not handed in"
    return f"{part.problem} {'-' if part.score is None else f'{part.score:g}'}"


def _roster(book: Gradebook) -> Iterator[str]:
    if not (filled := book.filled):
        return
    grades = many(len(filled.earned), "grade")
    yield f"{grades} in the column `{filled.column}`, out of {filled.points:g}."
    yield from filled.notes
    for title, names in ("Handed in nothing", filled.absent), ("Matched no row", filled.unmatched):
        if names:
            rest = ", on the staff page" * (len(names) > SHOWN_ROWS)
            yield f"{title}: {some_of([clip(name, 60) for name in names], SHOWN_ROWS, '; ')}{rest}."
    yield f"To import: {book.import_file}"

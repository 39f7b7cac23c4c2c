"""Filling in a course site's own gradebook export, so that the site can import it."""

from collections.abc import Sequence
from pathlib import Path

from judge.errors import UserError
from judge.grading.people import Roll
from judge.grading.roster import canvas, moodle
from judge.grading.roster.columns import choose_column, points_possible
from judge.grading.roster.export import Export
from judge.grading.roster.filling import Filled, Roster
from judge.grading.roster.matching import match
from judge.grading.roster.table import readings

__all__ = ["Filled", "Roster", "read_roster"]

FORMATS = (canvas.read, moodle.read_worksheet, moodle.read_gradebook)


def read_roster(
    path: Path, roll: Roll, *, assignment: str | None, points: float | None, hints: Sequence[str]
) -> Roster:
    """`hints` are the pile's name, and then its problems' titles. Raises UserError."""
    export = _read_export(path)
    matches = match(export, roll)
    column = choose_column(export, assignment, hints)
    return Roster(export, column, points_possible(export, column, points), roll.people, matches)


def _read_export(path: Path) -> Export:
    for table in readings(path):
        for read in FORMATS:
            if export := read(table):
                if not export.names:
                    raise table.error("it lists nobody", "Clear any filters, and export it again.")
                return export
    raise UserError(
        "this is no gradebook export that the judge knows",
        "Give the CSV of Canvas's gradebook, or of Moodle's grading worksheet or gradebook.",
        str(path),
    )

"""Filling in a course site's own gradebook export, so that the site can import it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from judge.errors import UserError
from judge.grading.people import Roll


class Filled(Struct, frozen=True, kw_only=True):
    data: bytes  # the file to import
    column: str
    points: float  # possible
    earned: dict[str, str]  # by page, as written in the file
    absent: list[str]  # rows with no hand-in
    unmatched: list[str]  # people who match no row
    notes: list[str]


class Roster:
    def fill(self, scores: Mapping[str, float | None]) -> Filled:
        """`scores` run from 0 to 100, by each person's page. None leaves the cell as it is."""
        raise NotImplementedError


def read_roster(
    path: Path, roll: Roll, *, assignment: str | None, points: float | None, hints: Sequence[str]
) -> Roster:
    """Raises UserError. `hints` are names by which the assignment's column may be known."""
    raise UserError("this is no gradebook export that the judge knows", "", str(path))

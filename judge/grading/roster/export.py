"""What the judge needs to know of a gradebook export, whichever site wrote it."""

from collections.abc import Callable

from msgspec import Struct

from judge.grading.roster.table import Table


class Ids(Struct, frozen=True):
    """A column that tells people apart."""

    name: str
    cells: list[str]
    site: str = ""  # the layout whose downloads bear these ids, if they are a site's own


class Column(Struct, frozen=True, kw_only=True):
    """An assignment's grades."""

    at: int
    title: str  # without what the site adds to it
    id: str = ""
    possible: str = ""  # the points, as written
    obstacle: str = ""  # why the site would take no grades in it


class Export(Struct, frozen=True, kw_only=True):
    table: Table
    names: dict[int, str]  # by row, for the rows that are people
    ids: list[Ids]
    columns: list[Column]
    advice: Callable[[str], str]  # how to import the file, given the column's name
    test_students: frozenset[int] = frozenset()
    locked: frozenset[int] = frozenset()
    no_grade: tuple[str, ...] = ("",)
    kept: dict[str, str] = {}  # cells that no score replaces, and what each means
    one_assignment: bool = False
    capped: bool = False  # whether the site skips a grade above the points possible
    reads_commas: bool = True  # as decimal marks

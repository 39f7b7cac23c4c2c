"""Choosing the assignment's column, and how many points it is worth."""

import math
import re
import shlex
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from judge.errors import UserError
from judge.grading.roster.export import Column, Export
from judge.grading.roster.table import number

SHOWN_CHOICES = 60
MAX_POINTS = 1_000_000
SEQUEL = r"(\d+|i+|iv|v)\b"  # `Word Ladder II` is not `Word Ladder`
PARTS = re.compile(r"[:,&+/()\u2013\u2014]| - | and ")


def choose_column(export: Export, assignment: str | None, hints: Sequence[str]) -> Column:
    table, columns = export.table, export.columns
    if not columns:
        hint = "Publish the assignment, and export again (in Moodle, with grades as `Real`)."
        raise table.error("it has no assignment's column to fill", hint)
    if assignment is not None and not export.one_assignment:
        found = _named(export, assignment)
        cause = f"`{assignment}` names {len(found) or 'none'} of its assignments"
    else:
        found = _hinted(columns, hints) if columns[1:] else columns
        cause = f"cannot tell which of its {len(columns):,} assignments this is"
    if len(found) != 1:
        choices = [f"  --assignment {shlex.quote(table.names[c.at])}" for c in found or columns]
        if rest := len(choices[SHOWN_CHOICES:]):
            choices[SHOWN_CHOICES:] = [f"  and {rest:,} more, as in the file's header"]
        raise table.error(cause, "\n".join(["Pass one of:", *choices]))
    _check_fillable(export, found[0])
    return found[0]


def points_possible(export: Export, column: Column, given: float | None) -> Decimal:
    name, stated = export.table.names[column.at], number(column.possible)
    if given is None:
        if stated is None or stated <= 0:
            hint = "Pass --points N, the points for a score of 100."
            raise export.table.error(f"it gives no points possible for `{name}`", hint)
        return stated
    if not (math.isfinite(given) and 0 < given <= MAX_POINTS):
        raise UserError(f"--points must be above 0, and at most {MAX_POINTS:,}")
    points = Decimal(str(given))
    if export.capped and stated is not None and points > stated:
        cause = f"--points is above the maximum grade, {column.possible}"
        raise export.table.error(
            cause, "Moodle skips such grades. Leave out --points, or lower it."
        )
    return points


def _named(export: Export, assignment: str) -> list[Column]:
    """By the whole header, or else its title or id, or else some of its words."""
    columns, names, wanted = export.columns, export.table.names, _words(assignment)
    return (
        [c for c in columns if names[c.at] == assignment.strip()]
        or [c for c in columns if wanted.strip() and wanted in (_words(c.title), _words(c.id))]
        or [c for c in columns if wanted.strip() and wanted in _words(c.title)]
    )


def _hinted(columns: list[Column], hints: Sequence[str]) -> list[Column]:
    """The column that is named for the pile, or for all its problems, if no other comes close."""
    pile, *titles = [_words(hint) for hint in hints] or [""]
    pile = pile.replace(" submissions ", " ")
    wanted = [words for words in (pile, *titles) if words.strip()]
    close = [c for c in columns if any(words in _words(c.title) for words in wanted)]
    if len(close) != 1:
        return []
    title = close[0].title
    for_problems = titles and all(_is_named_for(title, words) for words in titles)
    return close if for_problems or _is_named_for(title, pile) else []


def _is_named_for(title: str, words: str) -> bool:
    """One word must stand apart: `HW 3: Subsets` is, but `Class quiz` is not named for `class`."""
    if len(words.split()) > 1:
        return bool(re.search(f"{re.escape(words)}(?!{SEQUEL})", _words(title)))
    return bool(words.strip()) and words in map(_words, PARTS.split(title))


def _words(text: str) -> str:
    """`HW3: Word-Ladder` as ` hw 3 word ladder `, so that `in` finds only whole words."""
    words = re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold())
    return f" {' '.join(words)} "


def _check_fillable(export: Export, column: Column) -> None:
    table, name = export.table, export.table.names[column.at]
    hint = "Change that in the course and export again, or enter the scores from grades.csv."
    if column.obstacle:
        raise table.error(f"cannot fill `{name}`: {column.obstacle}", hint)
    cells = table.cells(column.at)
    for row in export.names:
        cell = cells[row]
        is_mark = cell in export.no_grade or cell.upper() in export.kept
        if not is_mark and number(cell.removesuffix("%")) is None:
            cause = f"cannot fill `{name}`: it holds grades such as `{cell[:40]}`, and not points"
            raise table.error(cause, hint, row)

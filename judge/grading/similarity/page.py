"""The page of similar submissions: a ranked list, and the closest pairs side by side."""

import itertools
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from judge.bounded import Overrun
from judge.errors import JudgeError
from judge.grading.similarity.model import HandIn, Match
from judge.grading.similarity.phrases import marks
from judge.languages.bounds import read
from judge.report.html import environment

TEMPLATES = Path(__file__).with_name("templates")
MOST_ROWS, MOST_VIEWS = 100, 30
SURE_ROWS = 10  # these are always listed, each with a view
LEAST_SCORE = 0.1  # of a later row
ROWS_EACH = 3  # a pair is left out once both of its files are in this many, so a ring leaves room
MOST_LINES, MOST_CHARACTERS, MOST_IN_A_LINE = 250, 10_000, 2_000  # of one file in a view

COMMON, UNUSUAL, STARTER = 1, 2, 3  # marks of shared phrases; where they overlap, the higher shows
UNUSUAL_WEIGHT = 1 / 3  # in a pile of 60, a phrase that up to 20 files hold


class Line(NamedTuple):
    number: int
    parts: list[tuple[int, str]]  # each with its mark, or 0


class Side(NamedTuple):
    hand_in: HandIn
    lines: list[Line]
    shortened: bool


class Row(NamedTuple):
    rank: int
    match: Match
    sides: list[Side]  # none, if it has no view


def similarity_page(
    pile: str, matches: list[Match], compared: int, typical: float, unread: list[tuple[HandIn, str]]
) -> str:
    rows = _rows(matches)
    template = environment(TEMPLATES).get_template("similar.html")
    return template.render(
        pile=pile,
        rows=rows,
        abridged=len(rows) < len(matches),
        several_problems=len({row.match.a.problem for row in rows}) > 1,
        compared=compared,
        typical=typical,
        unread=unread,
        styles={COMMON: "common", UNUSUAL: "unusual", STARTER: "common"},
    )


def _rows(matches: list[Match]) -> list[Row]:
    """A later row has a view only if that shows a file which no earlier view does."""
    rows: list[Row] = []
    listed, viewed, views = Counter[HandIn](), set[HandIn](), 0
    for rank, match in enumerate(matches, 1):
        both = {match.a, match.b}
        repeats = min(listed[each] for each in both) >= ROWS_EACH
        if rank > SURE_ROWS and (repeats or match.score < LEAST_SCORE):
            continue
        listed.update(both)
        sides = []
        if views < MOST_VIEWS and (rank <= SURE_ROWS or both - viewed):
            sides = _sides(match)
            viewed |= both
            views += 1
        rows.append(Row(rank, match, sides))
        if len(rows) == MOST_ROWS:
            break
    return rows


def _sides(match: Match) -> list[Side]:
    levels = {
        phrase: UNUSUAL if weight >= UNUSUAL_WEIGHT else COMMON if weight else STARTER
        for phrase, weight in match.shared().items()
    }
    try:
        return [_side(hand_in, levels) for hand_in in (match.a, match.b)]
    except Overrun, JudgeError, OSError:  # the pair is still listed
        return []


def _side(hand_in: HandIn, levels: dict[int, int]) -> Side:
    """Of a long file, the lines with unusual shared code first. Empty lines are never shown."""
    text = hand_in.works[0].read()
    marked = read(marks, text, hand_in.language, levels)
    written, start = [], 0
    for number, line in enumerate(text.split("\n"), 1):
        if code := line.rstrip():
            written.append((number, code, marked[start : start + len(code)]))
        start += len(line) + 1
    lines, room = [], MOST_CHARACTERS
    for number, code, its_marks in sorted(written, key=lambda each: UNUSUAL not in each[2])[
        :MOST_LINES
    ]:
        if room > 0:
            lines.append(Line(number, _parts(code[:MOST_IN_A_LINE], its_marks)))
            room -= min(len(code), MOST_IN_A_LINE)
    cut = len(lines) < len(written) or any(len(code) > MOST_IN_A_LINE for _, code, _ in written)
    return Side(hand_in, sorted(lines), cut)


def _parts(code: str, marked: bytearray) -> list[tuple[int, str]]:
    parts, start = [], 0
    for level, run in itertools.groupby(marked[: len(code)]):
        end = start + len(list(run))
        parts.append((level, code[start:end]))
        start = end
    return parts

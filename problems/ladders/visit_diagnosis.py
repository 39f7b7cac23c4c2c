"""Whether answers are those of a breadth-first search that counts each state, not each level."""

import itertools
from collections.abc import Iterable
from typing import NamedTuple

from .graph import Neighbours, levels

MIN_TELLING = 3  # cases in which such a search cannot be right
FARTHEST = 6  # steps: the levels beyond may be big


class Count(NamedTuple):
    start: str
    neighbours: Neighbours
    steps: int  # of a shortest route
    given: int


def counts_visits(counts: Iterable[Count]) -> bool:
    """The order within a level is unknown, so each answer need only lie between the number of
    states before the goal's level and the number up to its end. A search that looks for the goal
    among a state's neighbours stops a level sooner."""
    near = (count for count in counts if 0 < count.steps <= FARTHEST)
    return any(_fits(each, sooner) for sooner, each in enumerate(itertools.tee(near)))


def _fits(counts: Iterable[Count], sooner: int) -> bool:
    telling = 0
    for start, neighbours, steps, given in counts:
        *before, last = map(len, itertools.islice(levels(start, neighbours), steps + 1 - sooner))
        least = sum(before) + sooner
        if not least <= given <= least + last:  # with room for the start to be queued twice
            return False
        telling += least > steps
    return telling >= MIN_TELLING

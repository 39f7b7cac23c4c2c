"""Grids. Nothing says which cell is a wall and which is open, so each takes each role in turn."""

import itertools
import math
from typing import Any

from msgspec.structs import replace

from judge.values.domain import Domain
from judge.values.generate.sampler import Sampler, every_item
from judge.values.types import Type

LAYOUTS = ("random", "corner", "sprinkled", "snake", "checkered", "winding")
MAX_MARKS = 3


def layouts(domain: Domain) -> dict[str, str]:
    """By name. The number at the end says which cell has which role."""
    found = {"random": "Random cells"}
    roles, few = _roles(_of_cells(domain)), _has_few_cells(_of_cells(domain))
    if "distinct" in domain.structures or not few:
        found["winding"] = "The cells rise along one winding path"
    if "distinct" in domain.structures:
        return found
    for at, (ground, other, mark) in enumerate(roles if few else roles[:1], 1):
        found[f"corner-{at}"] = f"All {ground!r}, but for {other!r} in a corner"
        if few:
            found[f"snake-{at}"] = f"A winding path of {ground!r} between {other!r}, from {mark!r}"
            found[f"sprinkled-{at}"] = f"Mostly {ground!r}, with a sprinkling of {other!r}"
    return found | {"checkered": "Two kinds of cell, as on a chessboard"}


def _of_cells(domain: Domain) -> Domain:
    """A grid may be a list of strings."""
    return replace(domain, kind=Type("char")) if domain.kind.depth == 1 else domain


def _cells(domain: Domain) -> list[Any]:
    if every := every_item(domain):
        return every
    if not domain.values:
        return list(domain.letters)
    low, high = domain.values
    if domain.kind.leaf.kind == "float":
        return [float(low), float(high)]
    return list(range(low, high + 1)) if high - low < MAX_MARKS else [low, high]


def _has_few_cells(domain: Domain) -> bool:
    many_numbers = domain.values and domain.values[1] - domain.values[0] >= MAX_MARKS
    return len(_cells(domain)) <= 2 * MAX_MARKS and not many_numbers


def _roles(domain: Domain) -> list[tuple[Any, Any, Any]]:
    """Each way to choose the ground, what stands on it, and what marks a start."""
    cells = _cells(domain)[:MAX_MARKS]
    orders = itertools.permutations(cells if len(cells) > 1 else cells * 2)
    return [(order[0], order[1], order[2 % len(order)]) for order in orders]


def grid(sampler: Sampler, domain: Domain) -> list[Any]:
    side = math.isqrt(sampler.size)
    height = sampler.length(domain.size, side if sampler.exact else side + 1)
    room = sampler.size // max(height, 1) if sampler.exact else side + 1
    width = sampler.length(domain.item_size or domain.size, room)
    width = height if "square" in domain.structures else width
    rows = _laid_out(sampler, _of_cells(domain), height, width)
    if not sampler.exact and sampler.rng.random() < 0.5:
        rows = [row[::-1] for row in reversed(rows)]
    return list(map("".join, rows)) if domain.kind.depth == 1 else rows


def _laid_out(sampler: Sampler, domain: Domain, height: int, width: int) -> list[list[Any]]:
    rng, layout, roles = sampler.rng, sampler.layout_among(LAYOUTS), _roles(domain)
    ground, other, mark = (
        roles[sampler.variant % len(roles)] if sampler.exact else rng.choice(roles)
    )
    count = height * width
    if "distinct" in domain.structures or layout in ("random", "winding") or not count:
        draw = sampler.distinct if "distinct" in domain.structures else sampler.items
        cells = draw(domain, count)
        if layout == "winding":
            cells.sort()
    elif layout == "corner":
        cells = [other] + [ground] * (count - 1)
    elif layout == "sprinkled":
        cells = rng.choices((ground, other), (9, 1), k=count)
    elif layout == "checkered":
        cells = [(ground, other)[sum(divmod(at, width)) % 2] for at in range(count)]
    else:
        gaps = {1: width - 1, 3: 0}  # every other row is a wall, open at one end
        places = (divmod(at, width) for at in range(1, count))
        cells = [mark] + [ground if gaps.get(r % 4, c) == c else other for r, c in places]
    rows = [cells[at * width : (at + 1) * width] for at in range(height)]
    return [row[::-1] if at % 2 and layout == "winding" else row for at, row in enumerate(rows)]

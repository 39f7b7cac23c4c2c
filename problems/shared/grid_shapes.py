"""Grids and routes through them, from which the grid problems build their cases."""

from collections.abc import Iterable, Mapping
from itertools import cycle
from math import isqrt
from random import Random

Place = tuple[int, int]
CLOCKWISE = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def uneven_sides(rng: Random, size: int) -> tuple[int, int]:
    """A height and a width that seldom match, for a grid of at most `size` cells."""
    side = isqrt(size)
    return rng.randint(side // 2, side), rng.randint(side // 2, side)


def scattered[Cell](
    rng: Random, height: int, width: int, shares: Mapping[Cell, float]
) -> list[list[Cell]]:
    cells, weights = list(shares), list(shares.values())
    return [rng.choices(cells, weights, k=width) for _ in range(height)]


def painted[Cell](
    side: int, places: Iterable[Place], paint: Cell, ground: Cell
) -> list[list[Cell]]:
    grid = [[ground] * side for _ in range(side)]
    for r, c in places:
        grid[r][c] = paint
    return grid


def framed[Cell](grid: list[list[Cell]], frame: Cell) -> list[list[Cell]]:
    edge = [frame] * len(grid[0])
    return [[frame, *row, frame] for row in (edge, *grid, edge)]


def turned[Cell](rng: Random, grid: list[list[Cell]]) -> list[list[Cell]]:
    """Any of its eight rotations and mirror images."""
    for _ in range(rng.randrange(4)):
        grid = [list(column) for column in zip(*reversed(grid), strict=True)]
    return rng.choice((grid, grid[::-1]))


def spiral(side: int) -> list[Place]:
    """A corridor from the top left corner to the middle, with room for a wall between its laps."""
    lengths = [side - 1] + [length for length in range(side - 1, 0, -2) for _ in range(2)]
    places = [(0, 0)]
    for length, (dr, dc) in zip(lengths, cycle(CLOCKWISE)):
        r, c = places[-1]
        places += [(r + dr * step, c + dc * step) for step in range(1, length + 1)]
    return places


def maze(rng: Random, side: int) -> list[Place]:
    """Branching corridors, without loops, that join every cell whose row and column are even."""
    unreached = {(r, c) for r in range(0, side, 2) for c in range(0, side, 2)} - {(0, 0)}
    places, trail = [(0, 0)], [(0, 0)]
    while trail:
        r, c = trail.pop()
        if ways := [(dr, dc) for dr, dc in CLOCKWISE if (r + 2 * dr, c + 2 * dc) in unreached]:
            dr, dc = rng.choice(ways)
            ahead = r + 2 * dr, c + 2 * dc
            unreached.remove(ahead)
            places += [(r + dr, c + dc), ahead]
            trail += [(r, c), ahead]
    return places

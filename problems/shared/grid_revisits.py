"""Recognising a search that handles a cell once for each route that leads to it."""

from collections.abc import Callable

from judge.problem.rules import Slowness

from .grid_shapes import framed

REVISITS = "revisits-cells"
SIDE = 14  # few enough cells for a quadratic search, but millions of shortest routes


def open_area[Cell](height: int, width: int, ground: Cell, start: Cell) -> list[list[Cell]]:
    grid = [[ground] * width for _ in range(height)]
    grid[0][0] = start
    return grid


def enclosure[Cell](height: int, width: int, ground: Cell, wall: Cell) -> list[list[Cell]]:
    """An open area inside a wall that has one gap."""
    grid = framed([[ground] * width] * height, wall)
    grid[1][0] = ground
    return grid


def diagnose_revisits(evidence: Slowness, area: Callable[[int, int], object]) -> str | None:
    """`area(height, width)` makes a case. In a single row, only one route leads to each cell."""
    return REVISITS if evidence.explodes([area(SIDE, SIDE)], [area(1, SIDE * SIDE)]) else None

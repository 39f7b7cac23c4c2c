"""Laying out a case's graph, with one row for each search level."""

import itertools
from collections import Counter
from typing import NamedTuple

from judge.model import Picture
from judge.phrasing import clip, many

MAX_NODES, MAX_EDGES, MAX_LABEL = 60, 400, 24
ROW, NODE_HEIGHT, GAP, GUTTER, LETTER = 62, 30, 16, 84, 8.6
MIN_WIDTH = 360
CLEARANCE, LANE = 10, 8  # between a node and an edge that passes it; between two such edges


class Node(NamedTuple):
    label: str
    x: int
    y: int
    kind: str  # "route", "plain", "unreached" or "missing"
    goal: bool


class Edge(NamedTuple):
    path: str
    kind: str  # "route", "plain", "missing" or "refused"


class Band(NamedTuple):
    label: str
    y: int
    height: int


class Graph(NamedTuple):
    width: int
    height: int
    node_width: int
    node_height: int
    bands: list[Band]
    edges: list[Edge]
    nodes: list[Node]
    legend: dict[str, str]  # what each kind of mark means
    description: str


def lay_out(picture: Picture) -> Graph | None:
    names = [*itertools.chain(*picture.levels), *picture.unreached]
    if not 0 < len(names) <= MAX_NODES or len(picture.edges) > MAX_EDGES:
        return None
    rows = _untangled(picture)
    columns = max([3, *map(len, rows)])
    bands = [Band(many(n, "step") if n else "start", n * ROW, ROW) for n in range(len(rows))]
    strays = _strays(picture, columns)
    if strays:
        bands.append(Band("unreached", len(rows) * ROW, len(strays) * ROW))
    rows += strays

    node_width = round(min(max(map(len, names)), MAX_LABEL) * LETTER) + 26
    widest = max(map(len, rows))
    width = max(MIN_WIDTH, GUTTER + widest * (node_width + GAP) + GAP)
    pitch = min((width - GUTTER - GAP) // widest, node_width + 3 * GAP)
    nodes = {
        name: Node(
            clip(name, MAX_LABEL),
            round((GUTTER + width - GAP) / 2 + (at - (len(row) - 1) / 2) * pitch),
            depth * ROW + ROW // 2,
            _kind(name, picture),
            name == picture.goal,
        )
        for depth, row in enumerate(rows)
        for at, name in enumerate(row)
    }
    router = _Router(list(nodes.values()), node_width, pitch, width)
    kinds = _edge_kinds(picture)
    paths = {
        pair: router.path(*(nodes[name] for name in pair))
        for pair in kinds
        if len(pair) == 2 and pair <= nodes.keys()
    }
    # A refused route is a glow under the edges, so that it hides none of the right one.
    edges = [Edge(paths[pair], "refused") for pair in _steps(picture.refused) if pair in paths]
    edges += sorted(
        (Edge(path, kinds[pair]) for pair, path in paths.items()), key=lambda e: e.kind == "route"
    )
    return Graph(
        width,
        len(rows) * ROW + CLEARANCE // 2,  # an edge may bend below the last row
        node_width,
        NODE_HEIGHT,
        bands,
        edges,
        list(nodes.values()),
        _legend(picture),
        _description(picture, bands),
    )


def _strays(picture: Picture, columns: int) -> list[list[str]]:
    """The rows of the unreached nodes. One that is linked to several others has its own."""
    names = picture.unreached
    ends = Counter(*edge for edge in picture.edges if set(edge) <= set(names))
    hubs = [name for name, links in ends.most_common(1) if links > 2]
    others = [name for name in names if name not in hubs]
    columns = max(columns, min(4, len(others)))
    rows = [others[at : at + columns] for at in range(0, len(others), columns)]
    return [*rows[:1], hubs, *rows[1:]] if hubs else rows


def _route(picture: Picture) -> list[str]:
    """The one to mark: if the answer lacks a route, that one."""
    return picture.omitted or picture.path


def _steps(route: list[str]) -> list[frozenset[str]]:
    return list(dict.fromkeys(map(frozenset, itertools.pairwise(route[:MAX_NODES]))))


def _edge_kinds(picture: Picture) -> dict[frozenset[str], str]:
    """A refused route may take a step that is no edge. That is drawn as one that is not allowed."""
    kinds, route = dict.fromkeys(_steps(picture.refused), "missing"), _steps(_route(picture))
    for pair in map(frozenset, picture.edges):
        allowed = pair.isdisjoint(picture.missing)
        kinds[pair] = "route" if pair in route else "plain" if allowed else "missing"
    return kinds


def _legend(picture: Picture) -> dict[str, str]:
    def arrows(route: list[str]) -> str:
        return clip(" → ".join(route), 200)

    legend = {}
    if picture.omitted:
        legend["route"] = f"missing from the answer: {arrows(picture.omitted)}"
    elif picture.path:
        legend["route"] = "a shortest route"
    if picture.refused:
        legend["refused"] = f"wrongly in the answer: {arrows(picture.refused)}"
    if picture.goal:
        legend["goal"] = "the goal"
    if picture.missing or "missing" in _edge_kinds(picture).values():
        legend["missing"] = clip(picture.missing_are, 60) or "not allowed by the input"
    return legend


def _kind(name: str, picture: Picture) -> str:
    if name in picture.missing:
        return "missing"
    return (
        "route"
        if name in _route(picture)
        else "unreached"
        if name in picture.unreached
        else "plain"
    )


def _untangled(picture: Picture) -> list[list[str]]:
    """Put each node under the middle of its neighbours above, so that fewer edges cross."""
    linked = set(map(frozenset, picture.edges))
    rows: list[list[str]] = []
    for level in picture.levels:
        above = rows[-1] if rows else []
        middles = {}
        for name in level:
            places = [at for at, other in enumerate(above) if {name, other} in linked]
            middles[name] = sum(places) / max(len(places), 1)
        rows.append(sorted(level, key=middles.__getitem__))
    return rows


class _Router:
    """Edges bend only in the gaps between rows, and cross a row only where it has no node."""

    def __init__(self, nodes: list[Node], node_width: int, pitch: int, width: int) -> None:
        self._nodes, self._reach, self._pitch = nodes, node_width // 2 + CLEARANCE, pitch
        self._lanes = range(GUTTER, width - LANE // 2, LANE)
        self._taken: Counter[tuple[int, int]] = Counter()  # a lane, in the row at some y

    def path(self, one: Node, other: Node) -> str:
        a, b = sorted([one, other], key=lambda node: (node.y, node.x))
        half = NODE_HEIGHT // 2 + CLEARANCE // 2
        if a.y == b.y and b.x - a.x <= self._pitch + 1:
            return f"M{a.x} {a.y}L{b.x} {b.y}"
        if a.y == b.y:  # off centre, to keep apart from the edges that go down
            left, right, top, low = a.x + LANE, b.x - LANE, a.y + half, a.y + half + 16
            return (
                f"M{left} {a.y}L{left} {top}C{left} {low} {right} {low} {right} {top}L{right} {b.y}"
            )
        crossed = range(a.y + ROW, b.y, ROW)
        lane = self._lane(a, b, crossed) if crossed else a.x
        # The straight stretches: out of one node, down the lane, and into the other.
        stretches = [(a.x, a.y, a.y + half)]
        stretches += [(lane, crossed[0] - half, crossed[-1] + half)] if crossed else []
        stretches += [(b.x, b.y - half, b.y)]
        path = f"M{a.x} {a.y}L{a.x} {a.y + half}"
        for (x, _, y), (next_x, top, bottom) in itertools.pairwise(stretches):
            middle = (y + top) // 2
            path += f"C{x} {middle} {next_x} {middle} {next_x} {top}L{next_x} {bottom}"
        return path

    def _lane(self, a: Node, b: Node, crossed: range) -> int:
        """The least used and then the nearest. One in the right margin is always free."""
        walls = [node.x for node in self._nodes if node.y in crossed]
        lane = min(
            (x for x in self._lanes if all(abs(x - wall) >= self._reach for wall in walls)),
            key=lambda x: (max(self._taken[x, y] for y in crossed), abs(2 * x - a.x - b.x)),
        )
        self._taken.update((lane, y) for y in crossed)
        return lane


def _description(picture: Picture, bands: list[Band]) -> str:
    members = [*picture.levels, picture.unreached]
    parts = [f"{band.label}: {', '.join(row)}" for band, row in zip(bands, members, strict=False)]
    route = f"A shortest route: {', '.join(picture.path)}" if picture.path else "There is no route"
    if picture.missing:
        parts.append(f"Marked as {_legend(picture)['missing']}: {', '.join(picture.missing)}")
    return clip(f"The input as a graph. {route}. {'. '.join(parts)}.", 1500)

"""Values as drawings. Each function gives None for one that is too big to read.

Given the `other` answer, a function marks what differs from it.
"""

import itertools
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from judge.model import Diagram, Grid, Intervals, Link, Vertex
from judge.phrasing import clip
from judge.values.compare import same_value
from judge.values.difference import shown
from judge.values.trees import LevelOrder, Node, nodes_of
from judge.values.types import Type

MAX_SIDE, MIN_ROW, MAX_ROW, MAX_INTERVALS = 12, 3, 32, 12
MAX_CHAIN, MAX_TREE, MAX_GRAPH, MAX_LINKS = 24, 40, 16, 40
MAX_LABEL = 12
INFINITY = 2**31 - 1


def label(value: Any) -> str:
    if isinstance(value, str):
        text = value.replace(" ", "␣").replace("\n", "\\n").replace("\t", "\\t") or '""'
        return clip(text, MAX_LABEL)
    return f"{value:.7g}" if isinstance(value, float) else shown(value, 20)


def grid(rows: Sequence[Sequence[Any]], other: Any = None, kind: Type | None = None) -> Grid | None:
    """Of a big one, the part around the first difference."""
    if not any(rows) and other is None:
        return None
    top = left = 0
    if other is not None:
        top, left = _window(rows, other, kind)
    elif len(rows) > MAX_SIDE or max(map(len, rows)) > MAX_SIDE:
        return None
    part = [cells[left : left + MAX_SIDE] for cells in rows[top : top + MAX_SIDE]]
    has_infinity = any(cell == INFINITY for cells in part for cell in cells)
    notes = [f"INF is {INFINITY}."] * has_infinity
    notes += ["Only a part is shown."] * (sum(map(len, part)) < sum(map(len, rows)))
    return Grid(
        rows=[["INF" if cell == INFINITY else label(cell) for cell in cells] for cells in part],
        marked=[
            (r, c)
            for r, cells in enumerate(part)
            for c in range(len(cells))
            if other is not None and _differs(rows, other, top + r, left + c, kind)
        ],
        top=top,
        left=left,
        note=" ".join(notes),
    )


def _differs(rows: Any, other: Any, r: int, c: int, kind: Type | None) -> bool:
    if r >= len(other) or c >= len(other[r]):
        return True
    return not same_value(kind or Type("any"), 0, rows[r][c], other[r][c])


def _window(rows: Any, other: Any, kind: Type | None) -> tuple[int, int]:
    """The same corner for both answers, whichever of them is `rows`."""
    shared = [range(min(len(a), len(b))) for a, b in zip(rows, other, strict=False)]
    places = ((r, c) for r, columns in enumerate(shared) for c in columns)
    r, c = next((place for place in places if _differs(rows, other, *place, kind)), (0, 0))
    height, width = len(shared), max(map(len, shared), default=0)
    top, left = (
        max(0, min(at - MAX_SIDE // 2, side - MAX_SIDE)) for at, side in ((r, height), (c, width))
    )
    return top, left


def row(items: Sequence[Any], other: Any = None, kind: Type | None = None) -> Grid | None:
    """A list or a string, with its positions. A very short one is read as easily without."""
    if not MIN_ROW <= max(len(items), len(other or ())) <= MAX_ROW:
        return None
    differing = range(len(items) if other is not None else 0)
    marked = [(0, at) for at in differing if _differs([items], [other], 0, at, kind)]
    return Grid(rows=[list(map(label, items))], marked=marked, flat=True)


def intervals(spans: list[list[int]], other: list[list[int]] | None = None) -> Intervals | None:
    if not (spans or other) or len(spans) > MAX_INTERVALS or any(len(s) != 2 for s in spans):
        return None
    marked = [
        at
        for at, span in enumerate(spans)
        if other is not None and spans[: at + 1].count(span) > other.count(span)
    ]
    return Intervals(spans=[(start, end) for start, end in spans], marked=marked)


def chain(values: list[int], loop: int = -1, other: list[int] | None = None) -> Diagram | None:
    """The tail points to position `loop`, unless that is -1."""
    if len(values) > MAX_CHAIN:
        return None
    nodes = [
        Vertex(label(value), marked=other is not None and other[at : at + 1] != [value])
        for at, value in enumerate(values)
    ]
    links = [Link(*pair) for pair in itertools.pairwise(range(len(values)))]
    links += [Link(len(values) - 1, loop)] * (loop >= 0)
    return Diagram(shape="list", nodes=nodes, links=links, directed=True)


def tree(values: LevelOrder, other: LevelOrder | None = None) -> Diagram | None:
    if sum(value is not None for value in values) > MAX_TREE:
        return None
    try:
        nodes, twins = nodes_of(values), nodes_of(other or [])
    except ValueError:
        return None
    positions = {node: at for at, node in enumerate(nodes)}
    # The node at the same place in the other tree.
    twin_of: dict[Node, Node | None] = dict(zip(nodes[:1], twins, strict=False))
    vertices, links = [], []
    for at, node in enumerate(nodes):
        twin = twin_of.get(node)
        differs = other is not None and (not twin or twin.value != node.value)
        vertices.append(Vertex(label(node.value), marked=differs))
        for side in ("left", "right"):
            if child := getattr(node, side):
                links.append(Link(at, positions[child], side))
                twin_of[child] = twin and getattr(twin, side)
    return Diagram(shape="tree", nodes=vertices, links=links)


def neighbours(lists: list[list[int]], other: list[list[int]] | None = None) -> Diagram | None:
    """A `GraphNode`. Where a link has no link back, every link is drawn as an arrow."""
    pairs = [(node, to) for node, others in enumerate(lists, 1) for to in others]
    directed = sorted(pairs) != sorted((to, node) for node, to in pairs)
    edges = [pair for pair in pairs if directed or pair[0] <= pair[1]]
    if not (drawn := graph(range(1, len(lists) + 1), edges, directed=directed)) or other is None:
        return drawn
    nodes = [
        replace(
            node, marked=[*map(sorted, lists[at : at + 1])] != [*map(sorted, other[at : at + 1])]
        )
        for at, node in enumerate(drawn.nodes)
    ]
    return replace(drawn, nodes=nodes)


def graph(
    nodes: Sequence[Any], edges: Sequence[Sequence[Any]], *, directed: bool
) -> Diagram | None:
    """A third item of an edge is its weight. The ends of edges need not be among the `nodes`."""
    names = list(dict.fromkeys([*nodes, *(*edge[:2] for edge in edges)]))
    if len(names) > MAX_GRAPH or len(edges) > MAX_LINKS:
        return None
    links = [Link(names.index(a), names.index(b), *map(label, rest)) for a, b, *rest in edges]
    vertices = [Vertex(label(name)) for name in names]
    return Diagram(shape="graph", nodes=vertices, links=links, directed=directed)


def tagged(diagram: Diagram, named: list[tuple[str, Any]]) -> Diagram:
    """With each name beside the node that holds its value, as `p` and `q` are on a whiteboard."""
    nodes = [
        replace(node, tags=[name for name, value in named if label(value) == node.label])
        for node in diagram.nodes
    ]
    return replace(diagram, nodes=nodes)

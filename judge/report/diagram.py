"""Laying out a linked list, a tree, a graph or intervals, as shapes for an SVG."""

import cmath
import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.model import Diagram, Drawing, Intervals
from judge.report.strokes import RADIUS, Shape, Stroke, strokes_between, unit

# A point is a complex number, x + yj, which makes the geometry short.
LETTER, MARGIN, LINE = 8.6, 6, 14
LEVEL, EDGE, ROW_WIDTH, ROUNDS = 58, 84, 380, 60
SPREAD = 1.25  # how much more room each further try gives the nodes


class Layout(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    shapes: list[Shape]
    strokes: list[Stroke]


def lay_out(diagram: Diagram, beside: Sequence[Drawing] = ()) -> Layout:
    """It must have a node. Graphs of the same nodes get the same places, to be easy to compare."""
    halves = [max(RADIUS, round(len(node.label) * LETTER / 2) + 8) for node in diagram.nodes]
    if diagram.shape == "list":
        ends = itertools.accumulate(2 * half + 28 for half in halves)
        points = [complex(end - half) for end, half in zip(ends, halves, strict=True)]
    elif diagram.shape == "tree":
        tags = (len(tag) * LETTER + RADIUS for node in diagram.nodes for tag in node.tags)
        points = _tree_points(diagram, 2 * max(halves) + max([14, *tags]) * 0.8)
    else:
        graphs = (d for d in beside if isinstance(d, Diagram) and d.shape == "graph")
        model = next((d for d in graphs if _labels(d) == _labels(diagram)), diagram)
        points = _graph_points(model, EDGE + 2 * (max(halves) - RADIUS))
    for places in _roomier(diagram, points):
        shapes = [
            Shape(node, round(point.real), round(point.imag), half)
            for node, point, half in zip(diagram.nodes, places, halves, strict=True)
        ]
        strokes, is_clear = strokes_between(diagram, shapes)
        if is_clear:
            break
    corners = [
        complex(s.x, s.y) + side * (len(s.label) * 4 + 8j) for s in strokes for side in (-1, 1)
    ]
    corners += [*stroke.points for stroke in strokes]
    for shape in shapes:
        tag = len(", ".join(shape.node.tags)) * 7.3
        centre, reach = complex(shape.x, shape.y), complex(shape.half_width, RADIUS)
        corners += [centre - reach, centre + reach]
        corners += [centre + reach.conjugate() + tag - LINE * 1j] * bool(tag)
    xs, ys = [round(c.real) for c in corners], [round(c.imag) for c in corners]
    left, top = min(xs) - MARGIN, min(ys) - MARGIN
    return Layout(left, top, max(xs) + MARGIN - left, max(ys) + MARGIN - top, shapes, strokes)


def _roomier(diagram: Diagram, points: list[complex]) -> Iterator[list[complex]]:
    """Places to try until no link passes behind a node. A wide enough ring suits any graph."""
    for step in range(4 if diagram.shape == "graph" else 12):
        yield [point * SPREAD**step for point in points]
    for step in range(12 if diagram.shape == "graph" else 0):
        radius, turn = len(points) * EDGE / 6 * SPREAD**step, 2 * cmath.pi / len(points)
        yield [cmath.rect(radius, at * turn) for at in range(len(points))]


def _labels(diagram: Diagram) -> list[str]:
    return [node.label for node in diagram.nodes]


def _tree_points(diagram: Diagram, gap: float) -> list[complex]:
    """Subtrees sit as close as `gap` allows. An only child is still off to its own side."""
    children = {(link.source, link.label): link.target for link in diagram.links}

    def place(node: int | None) -> dict[int, complex]:
        if node is None:
            return {}
        left, right = (place(children.get((node, side))) for side in ("left", "right"))
        overlaps = [(a - b).real for a in left.values() for b in right.values() if a.imag == b.imag]
        shift = (max(overlaps, default=0) + gap) / 2
        return (
            {node: 0j}
            | {n: point + complex(-shift, LEVEL) for n, point in left.items()}
            | {n: point + complex(shift, LEVEL) for n, point in right.items()}
        )

    points = place(0)
    return [points[node] for node in range(len(diagram.nodes))]


def _graph_points(diagram: Diagram, edge: float) -> list[complex]:
    """Each connected part is laid out alone, and the parts are set in rows like words."""
    distances = _distances(diagram)
    points: dict[int, complex] = {}
    x = y = height = 0.0
    for node in range(len(diagram.nodes)):
        if node in points:
            continue
        part = {n: point * edge for n, point in _relaxed(list(distances[node]), distances).items()}
        xs, ys = [p.real for p in part.values()], [p.imag for p in part.values()]
        if x and x + max(xs) - min(xs) > ROW_WIDTH - edge:
            x, y, height = 0, y + height + edge * 0.8, 0
        points |= {n: point + complex(x - min(xs), y - min(ys)) for n, point in part.items()}
        x, height = x + max(xs) - min(xs) + edge * 0.8, max(height, max(ys) - min(ys))
    return [points[node] for node in range(len(diagram.nodes))]


def _distances(diagram: Diagram) -> list[dict[int, int]]:
    """From each node, the fewest links to each that it can reach, in either direction."""
    linked = defaultdict(list)
    for link in diagram.links:
        linked[link.source].append(link.target)
        linked[link.target].append(link.source)
    distances = []
    for start in range(len(diagram.nodes)):
        steps, waiting = {start: 0}, [start]
        for node in waiting:
            for other in linked[node]:
                if other not in steps:
                    steps[other] = steps[node] + 1
                    waiting.append(other)
        distances.append(steps)
    return distances


def _relaxed(nodes: list[int], distances: list[dict[int, int]]) -> dict[int, complex]:
    """Stress majorisation: each node moves to where its distance on paper from the others is
    nearest to that in links. The best of a few starts is kept, and turned to lie flat."""
    if len(nodes) == 1:
        return {nodes[0]: 0j}

    def ring(order: list[int]) -> dict[int, complex]:
        return {n: cmath.rect(1, 2 * cmath.pi * i / len(order)) for i, n in enumerate(order)}

    def settled(at: dict[int, complex]) -> dict[int, complex]:
        for node in nodes * ROUNDS:
            others = [(at[other], d) for other, d in distances[node].items() if d]
            pulls = ((point + d * unit(at[node] - point)) / d**2 for point, d in others)
            at[node] = sum(pulls, 0j) / sum(1 / d**2 for _, d in others)
        return at

    def stress(at: dict[int, complex]) -> float:
        pairs = itertools.combinations(nodes, 2)
        return round(sum((abs(at[a] - at[b]) / distances[a][b] - 1) ** 2 for a, b in pairs), 3)

    # `nodes` is in order of distance from the first, so in a path the last is an end.
    line = {node: complex(at) for at, node in enumerate(distances[nodes[-1]])}
    starts = [line, *map(ring, [sorted(nodes), nodes, nodes[::2] + nodes[1::2][::-1]])]
    at = min(map(settled, starts), key=stress)
    centre = sum(at.values(), 0j) / len(at)
    spread = sum(((point - centre) ** 2 for point in at.values()), 0j)
    # A ring has no long side, so it gets a level edge instead.
    turn = unit(cmath.sqrt(spread) if abs(spread) > 0.05 else at[nodes[1]] - at[nodes[0]])
    at = {node: (point - centre) / turn for node, point in at.items()}
    first = at[nodes[0]]  # goes to the top left
    closest = min(abs(a - b) for a, b in itertools.combinations(at.values(), 2))
    scale = min(3, 0.85 / closest) if 0 < closest < 0.85 else 1
    sx, sy = (-scale if side > 0.01 else scale for side in (first.real, first.imag))
    return {node: complex(point.real * sx, point.imag * sy) for node, point in at.items()}


def columns_of(drawings: Sequence[Drawing]) -> dict[int, int]:
    """The x of each interval's ends, the same in every drawing so that they can be compared.

    They are evenly spaced, since only their order decides what overlaps.
    """
    spans = (*d.spans for d in drawings if isinstance(d, Intervals))
    ends = sorted({*span for span in spans})
    pitch = max(40, max((len(str(end)) for end in ends), default=0) * 8 + 12)
    return {end: pitch // 2 + at * pitch for at, end in enumerate(ends)}

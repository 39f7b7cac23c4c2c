"""Drawings as text: for a terminal, and for a screen reader."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from judge.model import Calls, Diagram, Drawing, Grid, Intervals, Vertex
from judge.phrasing import many
from judge.report.text import printable, width_of

GAP = 5  # between drawings that are side by side
Ink = Callable[..., str]  # as `Pen.ink`
COLOURS = {"input": "cyan", "expected": "green", "actual": "red"}


class Piece(NamedTuple):
    text: str
    style: str = ""  # "marked", "faint" or "title"


Line = list[Piece]


class Block(NamedTuple):
    drawing: Drawing
    lines: list[Line]
    width: int


def sketches(drawings: list[Drawing], ink: Ink, room: int) -> list[str]:
    """Side by side as far as they fit in `room` columns. One that cannot fit is left out."""
    blocks = [
        Block(drawing, lines, max(map(_width, lines)))
        for drawing in drawings
        if len(lines := [[Piece(drawing.title, "title")], *_lines(drawing)]) > 1
    ]
    blocks = [block for block in blocks if block.width <= room]
    rows: list[list[Block]] = []
    for at, block in enumerate(blocks):
        # The two answers stay together.
        coming = blocks[at:] if block.drawing.role == "expected" else [block]
        if not rows or sum(other.width + GAP for other in rows[-1] + coming) - GAP > room:
            rows.append([])
        rows[-1].append(block)
    text = []
    for row in rows:
        text.append("")
        for at in range(max(len(lines) for _, lines, _ in row)):
            parts = [(drawing, lines[at] if lines[at:] else [], w) for drawing, lines, w in row]
            inked = (_inked(d, line, ink) + " " * (w + GAP - _width(line)) for d, line, w in parts)
            text.append("".join(inked).rstrip())
    drawn = [drawing for row in rows for drawing, *_ in row]
    return text + [ink(note, dim=True) for note in legend(drawn, "Brackets mark")]


def legend(drawings: list[Drawing], marks: str) -> list[str]:
    """The notes of all, each once. `marks` begins a sentence on how a difference is shown."""
    notes = list(dict.fromkeys(drawing.note for drawing in drawings if drawing.note))
    marked = any(
        d.marked
        if isinstance(d, Grid | Intervals)
        else isinstance(d, Diagram) and any(n.marked for n in d.nodes)
        for d in drawings
    )
    return notes + [f"{marks} where the answers differ."] * marked


def shades(drawings: list[Drawing]) -> dict[str, str]:
    """The cells to fill in, so that a map's shape shows: its walls, or else its land."""
    grids = [d for d in drawings if isinstance(d, Grid) and not d.flat and d.role != "actual"]
    cells = {cell for grid in grids for row in grid.rows for cell in row}
    if cells <= {"0", "1", "2"}:
        return {"1": "light", "2": "dark"}
    is_map = "INF" in cells or len(cells) <= 3
    return dict.fromkeys(["-1", "X", "#"], "dark") if is_map else {}


def _width(line: Line) -> int:
    return sum(width_of(printable(piece.text)) for piece in line)


def _inked(drawing: Drawing, line: Line, ink: Ink) -> str:
    styles: dict[str, dict[str, object]] = {
        "": {},
        "faint": {"dim": True},
        "title": {"fg": COLOURS[drawing.role]},
        "marked": {"fg": "green" if drawing.role == "expected" else "red", "bold": True},
    }
    return "".join(ink(piece.text, **styles[piece.style]) for piece in line)


def _lines(drawing: Drawing) -> list[Line]:
    """Nothing for intervals or a flat list, which read as well in the input itself."""
    match drawing:
        case Calls():
            return _calls(drawing)
        case Grid(flat=False):
            return _grid(drawing)
        case Diagram(nodes=[]):
            return [[Piece("null")]]
        case Diagram(shape="list"):
            return _chain(drawing)
        case Diagram(shape="tree"):
            return _tree(drawing)
        case Diagram():
            return _graph(drawing)
    return []


def _padding(text: str, width: int) -> str:
    return " " * (width - width_of(printable(text)))


def _grid(grid: Grid) -> list[Line]:
    columns = [str(grid.left + at) for at in range(max(map(len, grid.rows), default=0))]
    width = max((width_of(printable(t)) for t in itertools.chain(columns, *grid.rows)), default=0)
    side = len(str(grid.top + len(grid.rows) - 1))
    lines = [[Piece(" " * side + " " + "".join(f" {c:>{width}} " for c in columns), "faint")]]
    for r, row in enumerate(grid.rows):
        lines.append([Piece(f"{grid.top + r:>{side}} ", "faint")])
        for c, cell in enumerate(row):
            shown = Piece(f"[{cell}]", "marked") if (r, c) in grid.marked else Piece(f" {cell} ")
            lines[-1] += [Piece(_padding(cell, width)), shown]
    return lines


def _node(node: Vertex) -> Piece:
    text = "=".join([*node.tags, node.label])
    return Piece(f"[{text}]", "marked") if node.marked else Piece(text)


def _chain(chain: Diagram) -> list[Line]:
    line = [piece for node in chain.nodes for piece in (_node(node), Piece(" → ", "faint"))]
    if len(chain.links) < len(chain.nodes):
        return [[*line, Piece("null", "faint")]]
    line[-1] = Piece(" ─┐", "faint")
    start = _width(line[: 2 * chain.links[-1].target])
    return [line, [Piece(" " * start + "↑" + "─" * (_width(line) - start - 2) + "┘", "faint")]]


def _tree(tree: Diagram) -> list[Line]:
    """A line for each level, with the nodes from left to right in their sorted-tree order."""
    children = {(link.source, link.label): link.target for link in tree.links}

    def block(at: int | None) -> tuple[list[Line], int, int]:
        """Its lines, their width, and the column of its root."""
        if at is None:
            return [], 0, 0
        left, left_width, left_root = block(children.get((at, "left")))
        right, right_width, right_root = block(children.get((at, "right")))
        node = _node(tree.nodes[at])
        before = " " * left_root + "┌" + "─" * (left_width - left_root) if left else ""
        after = ("─" * (right_root + 1) + "┐").ljust(right_width + 1) if right else ""
        middle = _width([node]) + bool(left) + bool(right)
        lines = [[Piece(before, "faint"), node, Piece(after, "faint")]]
        for a, b in itertools.zip_longest(left, right, fillvalue=Line()):
            lines.append([*a, Piece(" " * (left_width - _width(a) + middle)), *b])
        return lines, left_width + middle + right_width, len(before) + (_width([node]) - 1) // 2

    return block(0)[0]


def _graph(graph: Diagram) -> list[Line]:
    """A line for each node, with its neighbours and their weights."""
    links = [(link.source, link.target, link.label) for link in graph.links]
    if not graph.directed:
        links += [(target, source, weight) for source, target, weight in links if source != target]
    heads = [[_node(node)] for node in graph.nodes]
    widest, lines = max(map(_width, heads)), []
    for at, head in enumerate(heads):
        others = ", ".join(
            graph.nodes[target].label + (weight and f" ({weight})")
            for source, target, weight in sorted(links)
            if source == at
        )
        arrow = Piece((" → " if graph.directed else " ─ ") * bool(others), "faint")
        lines.append([Piece(" " * (widest - _width(head))), *head, arrow, Piece(others)])
    return lines


def _calls(calls: Calls) -> list[Line]:
    answered = any(call.actual for call in calls.calls)
    table = [["", "", "Expected", "Got" * answered]]
    table += [[str(c.number), c.text, c.expected, c.actual] for c in calls.calls]
    widths = [
        max(width_of(printable(cell)) for cell in column) for column in zip(*table, strict=True)
    ]
    header, *texts = (
        "  ".join(cell + _padding(cell, width) for cell, width in zip(row, widths, strict=True))
        for row in table
    )
    lines, last = [[Piece(header, "faint")]], 0
    first_wrong = next((call for call in calls.calls if call.wrong), None)
    for call, text in zip(calls.calls, texts, strict=True):
        if skipped := call.number - last - 1:
            lines.append([Piece(f"… {many(skipped, 'call')}", "faint")])
        flag = "  ✗ first wrong call" if call is first_wrong else "  ✗" * call.wrong
        lines.append([Piece(text + flag, "marked" * call.wrong)])
        last = call.number
    if calls.total > last:
        lines.append([Piece(f"… {many(calls.total - last, 'more call')}", "faint")])
    return lines


def spoken(drawing: Diagram | Intervals) -> str:
    """What an SVG shows, in words."""
    if isinstance(drawing, Intervals):
        spans = (
            f"{start} to {end}" + ", which differs" * (at in drawing.marked)
            for at, (start, end) in enumerate(drawing.spans)
        )
        return f"Intervals: {', '.join(spans)}."
    names = [node.label for node in drawing.nodes]
    if drawing.shape == "tree":
        parts = [f"A tree with root {names[0]}"]
        parts += [f"{names[k.source]} has {k.label} child {names[k.target]}" for k in drawing.links]
    elif drawing.shape == "list":
        parts = [f"A linked list: {', '.join(names)}"]
        parts += [
            f"Its tail points to position {k.target}" for k in drawing.links[len(names) - 1 :]
        ]
    else:
        parts = [f"A graph of the nodes {', '.join(names)}"]
        parts += [
            f"{names[k.source]} {'leads to' if drawing.directed else 'is joined to'} "
            f"{names[k.target]}{k.label and f' with weight {k.label}'}"
            for k in drawing.links
        ]
    parts += [f"{tag} is {node.label}" for node in drawing.nodes for tag in node.tags]
    parts += [f"{node.label} differs" for node in drawing.nodes if node.marked]
    return ". ".join(parts) + "."

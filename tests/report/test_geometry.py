"""No edge passes behind a node. The check reads the SVG that a browser would get."""

import itertools
import random
import re
from xml.etree import ElementTree

import pytest

from judge.model import Picture
from judge.problem.catalog import load_problem
from judge.problem.code import rules_of
from judge.report import diagram, graph, sketch
from judge.report.html import environment
from judge.values import draw_shapes as shapes


def svg_of(drawn):
    if isinstance(drawn, Picture):
        html = environment().get_template("drawings.html").module.graph(graph.lay_out(drawn))
    else:
        board = environment().get_template("board.html")
        html = board.render(drawings=[drawn], diagram=diagram, sketch=sketch)
    return ElementTree.fromstring(re.search("<svg.*</svg>", str(html), re.DOTALL)[0])


def points_along(path):
    """Every few pixels."""
    for command, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        assert command in "MLC"
        values = list(map(float, numbers.split()))
        given = list(map(complex, values[::2], values[1::2], strict=True))
        if command == "M":
            a = given[0]
            continue
        p, q, b = given if command == "C" else (a, *given, *given)
        count = int(abs(p - a) + abs(q - p) + abs(b - q)) // 6 + 2
        for t in (at / count for at in range(count + 1)):
            yield (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * p + t * q) + t**3 * b
        a = b


def boxes_of(svg):
    """Each node's centre, half its size, and the radius of its corners. A ring counts."""
    for node in svg.iter("g"):
        centre = complex(*map(float, re.findall(r"-?[\d.]+", node.get("transform"))))
        rect = node.find("rect")
        size = complex(float(rect.get("width")), float(rect.get("height")))
        yield centre, size / 2, float(rect.get("rx"))


def gap(point, box):
    centre, half, radius = box
    x, y = abs((point - centre).real) - half.real, abs((point - centre).imag) - half.imag
    return abs(complex(max(x + radius, 0), max(y + radius, 0))) - radius


def faults_in(drawn):
    svg = svg_of(drawn)
    boxes = list(boxes_of(svg))
    left, top, width, height = map(float, svg.get("viewBox").split())
    for one, other in itertools.combinations(boxes, 2):
        if gap(one[0], other) < one[1].imag:
            yield "two nodes overlap"
    for path in (p.get("d") for p in svg.iter("path") if p.get("class").startswith("edge")):
        points = list(points_along(path))
        ends = [min(boxes, key=lambda box: gap(end, box)) for end in (points[0], points[-1])]
        ys = [point.imag for point in points]
        low, high = min(ys) - 25, max(ys) + 25
        near = [box for box in boxes if box not in ends and low < box[0].imag < high]
        for centre, half, _ in near:
            box, beside = (centre, half, _), half.real + 1
            if any(gap(p, box) < 1 for p in points if abs(p.real - centre.real) < beside):
                yield f"{path} passes behind a node"
        if not all(0 <= p.real - left <= width and 0 <= p.imag - top <= height for p in points):
            yield f"{path} leaves the drawing"


def values(rng, count):
    return rng.sample(range(rng.choice([50, 10**4, 10**9])), count)


def chain(rng):
    count = rng.randint(1, shapes.MAX_CHAIN)
    return shapes.chain(values(rng, count), rng.randrange(-1, count))


def tree(rng):
    order, open_places = [], 1
    for value in values(rng, rng.randint(1, shapes.MAX_TREE)):
        while open_places > 1 and rng.random() < 0.3:
            order.append(None)
            open_places -= 1
        order.append(value)
        open_places += 1
    return shapes.tree(order)


def network(rng):
    """With loops, and several links between the same nodes."""
    nodes = values(rng, rng.randint(1, 12))
    edges = [rng.choices(nodes, k=2) for _ in range(rng.randint(len(nodes), 3 * len(nodes)))]
    return shapes.graph(nodes, edges, directed=True)


def ladder(rng):
    words = rng.sample(["".join(word) for word in itertools.product("abc", repeat=3)], 14)
    rules = rules_of(load_problem("word-ladder").spec)
    return rules.picture([words[0], words[1], words[rng.randint(1, 2) : rng.randint(3, 14)]])


def lock(rng):
    states = ["".join(rng.choices("00019", k=4)) for _ in range(rng.randint(2, 20))]
    dead = [state for state in states if state != states[0]] or ["5555"]
    return rules_of(load_problem("open-the-lock").spec).picture([dead, states[0]])


def any_picture(rng):
    """An author's may link any two nodes, and an answer may step between any two."""
    names = list(map(str, values(rng, 20)))
    cuts = sorted(rng.sample(range(1, 20), 5))
    return Picture(
        levels=[names[start:end] for start, end in itertools.pairwise([0, *cuts])],
        unreached=names[cuts[-1] :],
        edges=[tuple(rng.sample(names, 2)) for _ in range(15)],
        goal=rng.choice(names),
        refused=rng.sample(names, 4),
    )


@pytest.mark.parametrize("make", [chain, tree, network, ladder, lock, any_picture])
def test_no_edge_passes_behind_a_node(make):
    for seed in range(20):
        assert list(faults_in(make(random.Random(seed)))) == [], f"seed {seed}"

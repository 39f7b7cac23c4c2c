"""Graphs, as lists of edges or of each node's neighbours."""

import itertools
import math
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from judge.values.domain import Domain
from judge.values.generate.sampler import Sampler

Edge = tuple[int, int]
LAYOUTS = {
    "random": "Few edges, with no cycle if they are directed",
    "chain": "One path through every node",
    "chain-back": "One path through every node, from the last to the first",
    "ring": "One cycle through every node",
    "star": "One node leads to all others",
    "star-in": "All others lead to one node",
    "diamonds": "Layers of nodes, with very many paths through them",
    "diamonds-back": "The same, with each edge turned round",
    "dense": "As many edges as may be",
    "dense-forward": "Very many edges, which all lead to later nodes",
    "tree": "A random tree",
    "bare": "As few edges as may be",
}
MAX_EDGES = 30_000  # unless it takes more to reach each node


def edges(sampler: Sampler, domain: Domain) -> list[list[int]]:
    assert domain.values and domain.size
    first, last = domain.values
    nodes = max(0, min(last - first + 1, max(sampler.size, 2)))
    if "connected" in domain.structures:
        nodes = last - first + 1
    found = _graph(sampler, nodes, domain.structures, domain.size, first)
    if not domain.weights:
        return list(map(list, found))
    weights = sampler.items(replace(domain, values=domain.weights), len(found))
    if sampler.exact and sampler.layout in ("chain", "diamonds"):
        weights = [domain.weights[1]] * len(found)  # the longest route, and every route a tie
    # In this layout each shortcut costs more than it saves.
    if sampler.exact and sampler.layout == "dense-forward":
        low, high = domain.weights
        weights = [min(high, max(low, 2 * (b - a) - 1)) for a, b in found]
    return [[*edge, weight] for edge, weight in zip(found, weights, strict=True)]


def neighbours(sampler: Sampler, count: int) -> list[list[int]]:
    graph: list[list[int]] = [[] for _ in range(count)]
    for a, b in _graph(sampler, count, frozenset({"connected"}), (0, count * count), 1):
        graph[a - 1].append(b)
        graph[b - 1].append(a)
    return graph


def _graph(
    sampler: Sampler, nodes: int, has: frozenset[str], size: tuple[int, int], first: int
) -> list[Edge]:
    """A layout's edges, fitted to the structures in `has` and to `size`. Nodes start at `first`."""
    rng, layout = sampler.rng, sampler.layout_among(tuple(LAYOUTS))
    most = min(size[1], max(MAX_EDGES, nodes, size[0]) if sampler.exact else 4 * nodes + size[0])
    forward = "acyclic" in has or (layout == "random" and (sampler.exact or rng.random() < 0.5))
    wanted = list(itertools.islice(_laid_out(sampler, layout, nodes), 2 * most))
    if "connected" in has and layout in ("random", "bare", "dense", "dense-forward"):
        wanted = [*_tree(rng, nodes), *wanted]
    if "acyclic" in has and "directed" not in has and layout not in ("chain", "star", "bare"):
        kept = 1 if "connected" in has or sampler.exact else rng.choice((0.7, 1))
        wanted = [edge for edge in _tree(rng, nodes) if rng.random() < kept]

    found: dict[Edge, Edge] = {}
    spare = _random_edges(rng, nodes, 20 * size[0])
    for at, (a, b) in enumerate(itertools.chain(wanted, spare)):
        if len(found) >= (most if at < len(wanted) else size[0]):
            break
        rising = (min(a, b), max(a, b))
        if a != b or ("loops" in has and not forward):
            edge = rising if forward else (a, b)
            found.setdefault(edge if "directed" in has else rising, edge)

    labels, chosen = list(range(first, first + nodes)), list(found.values())
    if layout in ("random", "tree") or not sampler.exact:
        rng.shuffle(labels)
        rng.shuffle(chosen)
    if layout == "chain-back":  # the edges stay in the order that suits a sweep over them least
        labels.reverse()
        chosen.reverse()
    if "directed" not in has and not sampler.exact:
        chosen = [edge[:: rng.choice((1, -1))] for edge in chosen]  # type: ignore[misc]
    sampler.start = labels[-1 if layout == "diamonds-back" else 0] if labels else None
    return [(labels[a], labels[b]) for a, b in chosen]


def _laid_out(sampler: Sampler, layout: str, nodes: int) -> Iterator[Edge]:
    """Over the nodes from 0, which is the start."""
    rng, rest = sampler.rng, range(1, nodes)
    if layout in ("chain", "chain-back", "ring"):
        yield from ((node - 1, node) for node in rest)
        yield from [(nodes - 1, 0)] * (layout == "ring" and nodes > 0)
    elif layout in ("star", "star-in"):
        yield from ((0, node) if layout == "star" else (node, 0) for node in rest)
    elif layout in ("diamonds", "diamonds-back"):
        for node in rest:  # node 0, and then layers of two
            layer = (node - 1) // 2
            for above in range(max(0, 2 * layer - 1), 2 * layer + 1):
                yield (above, node) if layout == "diamonds" else (node, above)
    elif layout == "dense":
        crowd = range(min(nodes, math.isqrt(MAX_EDGES)))
        every = list(itertools.product(crowd, crowd))
        yield from rng.sample(every, len(every))
    elif layout == "dense-forward":
        yield from ((node - gap, node) for gap in rest for node in range(gap, nodes))
    elif layout == "tree":
        yield from _tree(rng, nodes)
    elif layout == "random":
        spanning = sampler.exact or rng.random() < 0.5
        yield from _tree(rng, nodes) if spanning else ()
        extra = 2 * nodes if sampler.exact else rng.randint(0, rng.choice((1, nodes, 3 * nodes)))
        yield from _random_edges(rng, nodes, extra)


def _tree(rng: Random, nodes: int) -> Iterator[Edge]:
    return ((rng.randrange(node), node) for node in range(1, nodes))


def _random_edges(rng: Random, nodes: int, count: int) -> Iterator[Edge]:
    return ((rng.randrange(nodes), rng.randrange(nodes)) for _ in range(count if nodes else 0))

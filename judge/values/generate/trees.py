"""Binary trees."""

from judge.values.domain import Domain
from judge.values.generate.sampler import Sampler
from judge.values.trees import LevelOrder, Node, in_order, level_order

LAYOUTS = {
    "random": "A tree of random shape",
    "full": "Every level is full, but for the last",
    "left-chain": "Each node has only a left child",
    "right-chain": "Each node has only a right child",
    "zigzag": "A chain that turns at every node",
    "highest": "Every value is the greatest that is allowed",
    "lowest": "Every value is the least that is allowed",
}


def tree(sampler: Sampler, domain: Domain, count: int) -> LevelOrder:
    rng, has, layout = sampler.rng, domain.structures, sampler.layout_among(tuple(LAYOUTS))
    # A search tree, or nearly one, tells more than any other about code that asks whether it is.
    ordered = "bst" in has or layout.endswith("chain") or rng.random() < 0.3
    distinct = "distinct" in has or (ordered and rng.random() < 0.7)
    values = sampler.distinct(domain, count) if distinct else []
    if "distinct" not in has:
        values += sampler.items(domain, count - len(values))
        if layout in ("highest", "lowest"):
            ends = domain.values or domain.choices
            values = [max(ends) if layout == "highest" else min(ends)] * count
    if not values:
        return []
    if ordered:
        values.sort()
        if "bst" not in has and not sampler.exact and rng.random() < 0.5:
            values.insert(rng.randrange(len(values)), values.pop(rng.randrange(len(values))))
    root = _grown(sampler, layout, len(values))
    for node, value in zip(in_order(root), values, strict=True):
        node.value = value
    return level_order(root)


def _grown(sampler: Sampler, layout: str, count: int) -> Node:
    rng, root = sampler.rng, Node(0)
    places = [(root, "left"), (root, "right")]  # the oldest first
    deepening = 0 if sampler.exact else rng.choice((0, 0.5, 0.9))
    for grown in range(count - 1):
        if layout == "full":
            at = grown
        elif layout in ("left-chain", "right-chain", "zigzag"):
            at = -2 if layout == "left-chain" or (layout == "zigzag" and grown % 2) else -1
        else:
            first = len(places) - 2 if rng.random() < deepening else grown
            chosen, at = rng.randrange(first, len(places)), grown
            places[at], places[chosen] = places[chosen], places[at]  # the used ones come first
        setattr(*places[at], child := Node(0))
        places += (child, "left"), (child, "right")
    return root

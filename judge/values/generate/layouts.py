"""How big a signature's arguments can be, and the layouts that suit them."""

from judge.values.domain import Domain, span_of, widest_domains
from judge.values.generate import calls, graphs, grids, sequences, trees
from judge.values.generate.arguments import is_single
from judge.values.generate.sampler import MAX_ITEMS
from judge.values.signature import Signature

MAX_CALLS = 100_000
OF_NUMBERS = {
    "highest": "The greatest values that are allowed",
    "lowest": "The least values that are allowed",
}


def _sized(signature: Signature) -> list[Domain]:
    domains, _ = widest_domains(signature.parameters, {})
    return [domain for domain in domains if domain.size and not is_single(domain)]


def layouts_of(signature: Signature) -> dict[str, str]:
    """What each is like, by name. Where two arguments share a name, the larger one's is used."""
    if signature.methods:
        return calls.LAYOUTS
    found: dict[str, str] = {}
    for domain in sorted(_sized(signature), key=lambda domain: _extent(domain)[0], reverse=True):
        found |= {name: about for name, about in _layouts(domain).items() if name not in found}
    return found or OF_NUMBERS | {"random": "Any values"}


def _layouts(domain: Domain) -> dict[str, str]:
    has, leaf = domain.structures, domain.kind.leaf.kind
    if "grid" in has:
        return grids.layouts(domain)
    if "edges" in has or leaf == "GraphNode":
        one_way = ("star-in", "diamonds-back", "dense-forward")
        return _without(graphs.LAYOUTS, () if "directed" in has else one_way)
    if "intervals" in has:
        return _without(sequences.INTERVAL_LAYOUTS, ("nested", "linked") * ("disjoint" in has))
    if "pairs" in has:
        return {"random": "Pairs in no order"}
    needless = ["lowest", "highest", "odd-last", "mirrored"] * ("distinct" in has)
    needless += ["descending", "mirrored"] * bool(has & {"sorted", "rotated"})
    needless += ["ascending"] * ("sorted" in has)
    return _without(trees.LAYOUTS if leaf == "TreeNode" else sequences.LAYOUTS, tuple(needless))


def _without(layouts: dict[str, str], names: tuple[str, ...]) -> dict[str, str]:
    return {name: about for name, about in layouts.items() if name not in names}


def extent_of(signature: Signature) -> tuple[int, str]:
    """The most items that an argument is given, and what they are. It is 0 for single values."""
    if signature.methods:
        return min(MAX_CALLS, (span_of(signature.calls, {}) or calls.USUAL_CALLS)[1]), "calls"
    most, unit = max(map(_extent, _sized(signature)), default=(0, "items"))
    return min(MAX_ITEMS, most), unit


def _extent(domain: Domain) -> tuple[int, str]:
    assert domain.size
    most = domain.size[1]
    if "grid" in domain.structures:
        return most * (domain.item_size or domain.size)[1], "cells"
    if "edges" in domain.structures and domain.values:
        return domain.values[1] - domain.values[0] + 1, "nodes"
    return most, {"list": "items", "string": "characters"}.get(domain.kind.kind, "nodes")

"""The arguments of a function, a constructor or a method."""

import contextlib
from typing import Any

from judge.values.domain import Domain, domain_of, in_drawing_order, needs, scope_of
from judge.values.formulas import Scope
from judge.values.generate import graphs, grids, sequences, trees
from judge.values.generate.sampler import MAX_ITEMS, Sampler, every_item, window
from judge.values.signature import Parameter
from judge.values.types import NODES, Type
from judge.values.validate import check_value

ECHOES = 0.35  # the share of small cases in which an argument is made from an earlier one
ECHOED_LAYOUTS = ("mirrored", "full", "left-chain")


def is_single(domain: Domain) -> bool:
    """Whether it is one item, and so has no size to choose."""
    return domain.kind.kind not in ("list", *NODES) and not (domain.size and domain.letters)


class Drawer:
    """Draws arguments for these parameters. It raises ValueError where their bounds allow none."""

    def __init__(self, parameters: list[Parameter]) -> None:
        self._parameters = parameters
        # Numbers such as `n`, on which a structure's bounds depend, are sizes by another name.
        structures = [one for one in parameters if one.size is not None]
        self._counts = {*needs(one) for one in structures}
        # Other numbers come last, so that a target can be taken from the items of a list.
        numbers = {one.key for one in parameters if one.type_name in ("int", "long")}
        early = {*needs(one) for one in parameters}
        self._order = sorted(in_drawing_order(parameters), key=lambda p: p.key in numbers - early)

    def draw(self, sampler: Sampler, outer: Scope) -> list[Any]:
        scope, drawn = dict(outer), dict[str, Any]()
        earlier: list[tuple[Domain, Any]] = []
        for one in self._order:
            domain = domain_of(one, scope)
            if one.node_of:
                value = _member(sampler, drawn[one.node_of])
            elif one.cycle_in:
                length = len(drawn[one.cycle_in])
                value = sampler.rng.choice(
                    (-1, sampler.rng.randrange(-1, length), min(0, length - 1))
                )
            elif not is_single(domain):
                value = _echo(sampler, domain, earlier) or _value(sampler, domain, domain.kind)
            elif one.key in self._counts and domain.values and one.type_name != "float":
                value = max(domain.values[0], sampler.length(domain.values))
            else:
                value = _single(sampler, domain, earlier)
            drawn[one.key] = value
            earlier.append((domain, value))
            scope |= scope_of([one], [value])
        return [drawn[one.key] for one in self._parameters]


def _member(sampler: Sampler, structure: list[int | None]) -> int:
    if not (values := [value for value in structure if value is not None]):
        raise ValueError("an empty structure has no node to choose")
    return sampler.rng.choice(values)


def _single(sampler: Sampler, domain: Domain, earlier: list[tuple[Domain, Any]]) -> Any:
    rng = sampler.rng
    if every_item(domain) or not domain.values or domain.kind.kind == "float":
        return sampler.items(domain, 1)[0]
    low, high = domain.values
    if any("edges" in other.structures and other.values == (low, high) for other, _ in earlier):
        start, sampler.start = sampler.start, None  # a second node is then another one
        if start is not None and (sampler.exact or rng.random() < 0.7):
            return start
        return high if sampler.exact else rng.randint(low, high)
    if sampler.exact:
        ends = {"lowest": low, "ascending": (low + high) // 2, "random": rng.randint(low, high)}
        return ends.get(sampler.layout, high)
    lists = [value for other, value in earlier if other.values and isinstance(value, list)]
    items = [item for value in lists for item in value if isinstance(item, int)]
    if items and rng.random() < 0.5:  # a target that is there, or that two items add up to
        target = sum(rng.choices(items, k=rng.randint(1, 2)))
        if low <= target <= high:
            return target
    if sampler.values == "few" and rng.random() < 0.6:
        return rng.randint(*window(domain.values, 2 * sampler.size + 2))
    return sampler.items(domain, 1)[0]


def _echo(sampler: Sampler, domain: Domain, earlier: list[tuple[Domain, Any]]) -> Any:
    """A copy, a part or a shuffle of an earlier argument. By chance alone, none would be alike."""
    rng = sampler.rng
    alike = [value for other, value in earlier if other.kind == domain.kind]
    wanted = sampler.layout in ECHOED_LAYOUTS if sampler.exact else rng.random() < ECHOES
    if not (alike and wanted) or domain.kind.kind == "GraphNode":
        return None
    items = list(alike[-1])
    change = "shuffle" if sampler.exact else rng.choice(("none", "cut", "shuffle"))
    if change == "cut":
        first = 0 if domain.kind.kind == "TreeNode" else rng.randint(0, len(items))
        items = items[first : rng.randint(first, len(items))]
    elif change == "shuffle" and domain.kind.kind != "TreeNode":
        rng.shuffle(items)
    value = "".join(items) if domain.kind.kind == "string" else items
    with contextlib.suppress(ValueError):
        check_value(domain, value)
        return value
    return None


def _value(sampler: Sampler, domain: Domain, kind: Type, room: int | None = None) -> Any:
    """`room` is the most items that it should have, where it is one of many in a list."""
    has = domain.structures
    if "grid" in has:
        return grids.grid(sampler, domain)
    if "edges" in has:
        return graphs.edges(sampler, domain)
    nested = kind.item and (kind.item.item or kind.leaf.kind in NODES)
    holds_words = kind.leaf.kind == "string" and not domain.choices
    innermost = room is not None and not (nested or holds_words)
    count = sampler.length(domain.item_size if innermost else domain.size, room)
    if "intervals" in has:
        return sequences.intervals(sampler, domain, count)
    if "pairs" in has:
        return sequences.pairs(sampler, domain, count)
    if kind.item and nested:
        each = max(1, min(MAX_ITEMS, sampler.size * 4) // max(1, count))
        each = each if sampler.exact else min(each, sampler.size)
        return [_value(sampler, domain, kind.item, each) for _ in range(count)]
    if kind.kind == "GraphNode":
        return graphs.neighbours(sampler, count)
    draw = {"TreeNode": trees.tree, "string": sequences.text}.get(kind.kind, sequences.sequence)
    return draw(sampler, domain, count)

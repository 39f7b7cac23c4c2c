"""Holding a case to the bounds that its signature states."""

import graphlib
import itertools
from collections.abc import Sequence
from typing import Any

from judge.values.domain import (
    TUPLES,
    Domain,
    Span,
    domain_of,
    needs,
    scope_of,
    span_of,
    states_bounds,
)
from judge.values.formulas import Scope
from judge.values.signature import Parameter, Signature
from judge.values.trees import in_order, nodes_of
from judge.values.types import Type


def check_bounds(signature: Signature, args: list[Any]) -> None:
    """Raises ValueError, with the cause. The arguments must be of their types."""
    if not signature.methods:
        _check_all(signature.parameters, [args], {})
        return
    names, arguments = args
    _check_all(signature.parameters, arguments[:1], {})
    _within(span_of(signature.calls, {}), len(names) - 1, "the number of calls")
    scope = scope_of(signature.parameters, arguments[0])
    for method in signature.methods:
        given = [each for name, each in zip(*args, strict=True) if name == method.function]
        _check_all(method.parameters, given, scope)
    held, effects = 0, {method.function: method.items for method in signature.methods}
    for name in names[1:]:
        if not held and effects[name] in ("reads", "removes"):
            raise ValueError(f"`{name}` may be called only while there is an item")
        held += (effects[name] == "adds") - (effects[name] == "removes")


def _check_all(parameters: list[Parameter], calls: list[list[Any]], outer: Scope) -> None:
    keys = {parameter.key for parameter in parameters}
    for at, parameter in enumerate(parameters):
        if not (states_bounds(parameter) or parameter.structure):
            continue
        fixed = None if keys.intersection(needs(parameter)) else domain_of(parameter, outer)
        if fixed and fixed.kind.kind in ("int", "long", "float"):
            _check_items(fixed, [args[at] for args in calls], None, f"`{fixed.key}`")
            continue
        for args in calls:
            domain = fixed or domain_of(parameter, {**outer, **scope_of(parameters, args)})
            check_value(domain, args[at])


def check_value(domain: Domain, value: Any) -> None:
    name = f"`{domain.key}`"
    if "grid" in domain.structures:
        _check_grid(domain, value, name)
    elif domain.structures & TUPLES:
        _check_rows(domain, value, name)
    elif isinstance(value, list):
        _check_nested(domain, domain.kind, value, name)
    else:
        _check_items(domain, [value], domain.size, name)
        if domain.structures:
            _check_order(domain, value, name)


def _within(span: Span | None, number: float, what: str) -> None:
    if span and not span[0] <= number <= span[1]:
        allowed = f"{span[0]:,}" if span[0] == span[1] else f"from {span[0]:,} to {span[1]:,}"
        raise ValueError(f"{what} must be {allowed}, not {number:,}")


def _all_within(span: Span | None, numbers: Sequence[float], what: str) -> None:
    if span and numbers:
        _within(span, min(numbers), what)
        _within(span, max(numbers), what)


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _check_items(domain: Domain, items: Sequence[Any], length: Span | None, name: str) -> None:
    """`length` bounds each item that is a string."""
    inside = domain.kind.kind not in ("int", "long", "float", "string", "char")
    what = f"each item of {name}" if inside else name
    _all_within(domain.values, items, what)
    if domain.choices and (strays := set(items).difference(domain.choices)):
        choices = ", ".join(map(repr, domain.choices))
        raise ValueError(f"{what} must be one of {choices:.200}, not {min(strays)!r:.60}")
    if domain.letters and (strays := set("".join(items)).difference(domain.letters)):
        raise ValueError(f"{name} may hold only {domain.letters!r}, not {min(strays)!r}")
    if domain.kind.leaf.kind == "string":
        _all_within(length, list(map(len, items)), f"the length of {what}")


def _check_order(domain: Domain, items: Sequence[Any], name: str) -> None:
    has = domain.structures
    if "distinct" in has:
        _require(len(set(items)) == len(items), f"the items of {name} must all differ")
    if has & {"sorted", "rotated"} and items:
        drops = sum(one > other for one, other in itertools.pairwise(items))
        if "rotated" in has:
            _require(drops + (items[-1] > items[0]) <= 1, f"{name} must be a rotated sorted list")
        else:
            _require(not drops, f"{name} must be sorted")
    if "permutation" in has and items:
        first = domain.values[0] if domain.values else min(items)
        last = first + len(items) - 1
        _require(max(items) == last, f"{name} must hold each number from {first} to {last}")


def _check_nested(domain: Domain, kind: Type, value: list[Any], name: str) -> None:
    """`item_size` is for the innermost things that have a size, and `size` for the others."""
    leaf = kind.leaf.kind
    holds_words = leaf == "string" and not domain.choices
    nested = kind.item and (kind.item.item or leaf.endswith("Node"))
    inner = kind != domain.kind
    span = domain.item_size if inner and not (nested or holds_words) else domain.size
    items = [item for item in value if item is not None] if kind.kind == "TreeNode" else value
    _within(span, len(items), f"the size of {'each item of ' * inner}{name}")
    if kind.item and nested:
        for item in value:
            _check_nested(domain, kind.item, item, name)
    elif kind.kind == "GraphNode":
        _check_neighbours(value, name)
    else:
        _check_items(domain, items, domain.item_size, name)
        _check_order(domain, items, name)
        if "bst" in domain.structures and items:
            ordered = [node.value for node in in_order(nodes_of(value)[0])]
            _require(ordered == sorted(items), f"{name} must be a binary search tree")


def _check_neighbours(graph: list[list[int]], name: str) -> None:
    links = [(node, other) for node, others in enumerate(graph, 1) for other in others]
    _require(all(a != b for a, b in links), f"no node of {name} may be its own neighbour")
    _require(len(set(links)) == len(links), f"no node of {name} may list a neighbour twice")
    _require(set(links) == {(b, a) for a, b in links}, f"each edge of {name} must go both ways")


def _check_grid(domain: Domain, rows: list[Any], name: str) -> None:
    _within(domain.size, len(rows), f"the number of rows of {name}")
    widths = set(map(len, rows))
    _require(len(widths) <= 1, f"the rows of {name} must be of one length")
    _all_within(domain.item_size or domain.size, [*widths], f"the number of columns of {name}")
    _require("square" not in domain.structures or widths <= {len(rows)}, f"{name} must be square")
    cells = list(itertools.chain.from_iterable(rows))
    _check_items(domain, cells, None, name)
    _check_order(domain, cells, name)


def _check_rows(domain: Domain, rows: list[list[Any]], name: str) -> None:
    has, width = domain.structures, 3 if domain.weights else 2
    _within(domain.size, len(rows), f"the size of {name}")
    widths = set(map(len, rows))
    if "edges" in has and not domain.values and widths == {3}:  # no bounds, so no `weights` either
        width = 3
    unless = ", unless it is given `weights`" * ("edges" in has and widths == {3})
    _require(widths <= {width}, f"each item of {name} must hold {width} values{unless}")
    pairs = [(row[0], row[1]) for row in rows]
    _check_items(domain, list(itertools.chain.from_iterable(pairs)), domain.item_size, name)
    _check_order(domain, pairs, name)
    if "edges" in has:
        weights = [row[2] for row in rows] if domain.weights else []
        _all_within(domain.weights, weights, f"each weight in {name}")
        _check_edges(domain, pairs, name)
    if "intervals" in has:
        _require(all(a <= b for a, b in pairs), f"no interval of {name} may end before it starts")
    if "nonempty" in has:
        _require(all(a < b for a, b in pairs), f"each interval of {name} must end after it starts")
    if "disjoint" in has:
        apart = all(one[1] < other[0] for one, other in itertools.pairwise(sorted(pairs)))
        _require(apart, f"the intervals of {name} must not overlap or touch")


def _check_edges(domain: Domain, edges: list[tuple[int, int]], name: str) -> None:
    has = domain.structures
    if "loops" not in has:
        _require(all(a != b for a, b in edges), f"no edge of {name} may join a node to itself")
    different = set(edges) if "directed" in has else set(map(frozenset, edges))
    _require(len(different) == len(edges), f"no edge of {name} may be repeated")
    if has & {"acyclic", "connected"}:
        nodes = {*edge for edge in edges}
        joins = _joins(edges)
        count = domain.values[1] - domain.values[0] + 1 if domain.values else len(nodes)
        _require("connected" not in has or joins >= count - 1, f"{name} must connect every node")
        if "acyclic" in has:
            free = _is_acyclic(edges) if "directed" in has else joins == len(edges)
            _require(free, f"{name} must have no cycle")


def _joins(edges: list[tuple[int, int]]) -> int:
    """How many of the edges join two parts that were apart."""
    parts: dict[int, list[int]] = {node: [node] for edge in edges for node in edge}
    joins = 0
    for a, b in edges:
        small, large = sorted((parts[a], parts[b]), key=len)
        if small is not large:
            joins += 1
            large += small
            parts.update(dict.fromkeys(small, large))
    return joins


def _is_acyclic(edges: list[tuple[int, int]]) -> bool:
    order: graphlib.TopologicalSorter[int] = graphlib.TopologicalSorter()
    for edge in edges:
        order.add(*edge)
    try:
        order.prepare()
    except graphlib.CycleError:
        return False
    return True

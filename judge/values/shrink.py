"""Smaller arguments to try in place of some that a solution fails on, the boldest first.

A candidate has the signature's types, but may break its bounds: the caller checks that.
"""

import contextlib
import itertools
from collections.abc import Callable, Iterator
from typing import Any

from judge.values.domain import TUPLES, Domain, domain_of, needs, scope_of
from judge.values.formulas import Scope
from judge.values.generate.sampler import every_item
from judge.values.signature import Parameter, Signature
from judge.values.trees import level_order, nodes_of

Args = list[Any]
MAX_REWRITTEN = 300  # items; a longer argument must lose some before its values are lowered


def with_fewer_parts(signature: Signature, args: Args) -> Iterator[Args]:
    """Without some items, rows, subtrees, nodes or calls."""
    if signature.methods:
        names, arguments = args
        for start, stop in _cuts(len(names) - 1):
            yield [_without(each, start + 1, stop + 1) for each in (names, arguments)]
        return
    parameters = signature.parameters
    for at, (one, value) in enumerate(zip(parameters, args, strict=True)):
        if not isinstance(value, list):
            continue
        # Lists of one length may go together, item by item.
        twins = [
            place
            for place, other in enumerate(parameters)
            if one.type.item and other.type.item and len(args[place]) == len(value)
        ]
        for start, stop in _cuts(len(value) if twins[1:] and twins[0] == at else 0):
            cut = [_without(v, start, stop) if i in twins else v for i, v in enumerate(args)]
            yield _mended(parameters, cut)
        for fewer in _fewer(one, value):
            yield _mended(parameters, _replaced(args, at, fewer))


def with_simpler_parts(signature: Signature, args: Args) -> Iterator[Args]:
    """With lower numbers, or without some characters, columns, nodes or inner items."""
    if not signature.methods:
        yield from _simpler_call(signature.parameters, args, {})
        return
    names, arguments = args
    methods = {method.function: method.parameters for method in signature.methods}
    lists = [signature.parameters, *map(methods.__getitem__, names[1:])]
    scope = scope_of(signature.parameters, arguments[0])
    if len(names) > MAX_REWRITTEN:
        lists = lists[:1]
    elif all(_may_rename(one) for each in methods.values() for one in each):
        for renamed in _renamings(arguments[1:]):
            yield [names, [arguments[0], *renamed]]
    for at, parameters in enumerate(lists):
        fewer = with_fewer_parts(Signature(parameters=parameters), arguments[at])
        for simpler in itertools.chain(fewer, _simpler_call(parameters, arguments[at], scope)):
            yield [names, _replaced(arguments, at, simpler)]


def with_numbered_nodes(signature: Signature, args: Args) -> Args:
    """With 1, 2, 3 and so on in each tree or list whose values are bounded and repeat.

    That is no smaller, but a reader can then tell which node went where.
    """
    numbers = itertools.count(1)

    def numbered(one: Parameter, value: Any) -> Any:
        if one.type.leaf.kind not in ("TreeNode", "ListNode") or not one.values:
            return value
        leaves = list(_leaves(value))
        return _mapped(value, lambda _: next(numbers)) if len(set(leaves)) < len(leaves) else value

    return list(map(numbered, signature.inputs, args, strict=True))


def _cuts(length: int) -> Iterator[tuple[int, int]]:
    """All of it, then each half, each quarter, and so on down to single items."""
    width = length
    while width:
        yield from ((start, start + width) for start in range(0, length, width))
        width //= 2


def _without(items: Any, start: int, stop: int) -> Any:
    return items[:start] + items[stop:]


def _replaced(items: list[Any], at: int, item: Any) -> list[Any]:
    return [*items[:at], item, *items[at + 1 :]]


def _mended(parameters: list[Parameter], args: Args) -> Args:
    """A number that is bounded by another argument, as `k` by a list's size, shrinks with it."""
    args, scope = list(args), scope_of(parameters, args)
    for at, one in enumerate(parameters):
        if one.cycle_in:
            args[at] = min(args[at], scope[f"size({one.cycle_in})"] - 1)
        elif one.type_name in ("int", "long") and needs(one):
            with contextlib.suppress(KeyError):  # a method's may depend on the constructor's
                low, high = domain_of(one, scope).values or (args[at], args[at])
                args[at] = max(low, min(args[at], high))
    return args


def _fewer(one: Parameter, value: list[Any]) -> Iterator[list[Any]]:
    if one.type.kind == "TreeNode":
        yield from _smaller_trees(value)
    elif one.type.kind == "GraphNode":
        yield from _smaller_graphs(value)
    else:
        for start, stop in _cuts(len(value)):
            fewer = _without(value, start, stop)
            if one.has("square"):
                fewer = [_without(row, start, stop) for row in fewer]
            yield _closed_up(fewer, min(value)) if one.has("permutation") else fewer


def _closed_up(items: list[Any], first: Any) -> list[Any]:
    if not isinstance(first, int):
        return items
    ranks = {item: rank for rank, item in enumerate(sorted(items), first)}
    return [ranks[item] for item in items]


def _smaller_trees(values: list[int | None]) -> Iterator[list[int | None]]:
    """Its upper levels, one subtree alone, or with a node giving way to a child or to nothing."""
    nodes = nodes_of(values)
    for halvings in range(len(values).bit_length(), 0, -1):
        yield level_order(next(iter(nodes_of(values[: len(values) >> halvings])), None))
    for halvings in range(1, len(nodes).bit_length()):
        yield level_order(nodes[len(nodes) >> halvings])
    for node, side in itertools.product(nodes, ("left", "right")):
        if child := getattr(node, side):
            yield level_order(child)
            for heir in dict.fromkeys((None, child.left, child.right)):
                setattr(node, side, heir)
                tree = level_order(nodes[0])
                setattr(node, side, child)
                yield tree


def _smaller_graphs(graph: list[list[int]]) -> Iterator[list[list[int]]]:
    edges = [[node, other] for node, others in enumerate(graph, 1) for other in others]

    def written(count: int, links: list[list[int]]) -> list[list[int]]:
        neighbours: list[list[int]] = [[] for _ in range(count)]
        for node, other in links:
            neighbours[node - 1].append(other)
        return neighbours

    for count, links, _ in _with_fewer_nodes(edges, 1, len(graph)):
        yield written(count, links)
    for edge in edges:
        yield written(len(graph), [link for link in edges if link not in (edge, edge[::-1])])


def _with_fewer_nodes(
    edges: list[list[int]], first: int, count: int
) -> Iterator[tuple[int, list[list[int]], dict[int, int]]]:
    """How many nodes are left, their edges, and the new number of each."""
    nodes = list(range(first, first + count))

    def renumbered(kept: list[int], merged: dict[int, int]) -> Any:
        numbers = dict(zip(kept, itertools.count(first)))
        numbers |= {gone: numbers[heir] for gone, heir in merged.items()}
        links = {
            (numbers[a], numbers[b]): rest
            for a, b, *rest in edges
            if a in numbers and b in numbers and (a == b or numbers[a] != numbers[b])
        }
        return len(kept), [[*ends, *rest] for ends, rest in links.items()], numbers

    for start, stop in _cuts(count):
        yield renumbered(_without(nodes, start, stop), {})
    for a, b, *_ in edges[:MAX_REWRITTEN]:  # merging an edge's ends shortens a cycle
        if a != b:
            yield renumbered([node for node in nodes if node != max(a, b)], {max(a, b): min(a, b)})


def _simpler_call(parameters: list[Parameter], args: Args, outer: Scope) -> Iterator[Args]:
    scope = {**outer, **scope_of(parameters, args)}
    domains = [domain_of(one, scope) for one in parameters]
    for at, (one, domain) in enumerate(zip(parameters, domains, strict=True)):
        if one.has("edges") and domain.values and needs(one):
            yield from _without_nodes(parameters, domains, args, at)
        elif one.cycle_in:
            yield _replaced(args, at, min(args[at], 0))
        if not (one.node_of or one.cycle_in):
            for shorter in _shorter(one, args[at]):
                yield _mended(parameters, _replaced(args, at, shorter))
    if len(list(_leaves(args))) > MAX_REWRITTEN:
        return
    if all(map(_may_rename, parameters)):
        yield from (_mended(parameters, renamed) for renamed in _renamings(args))
    for at, (one, domain) in enumerate(zip(parameters, domains, strict=True)):
        if not (one.node_of or one.cycle_in or one.type.leaf.kind == "GraphNode"):
            for lower in _lowered(domain, args[at]):
                yield _mended(parameters, _replaced(args, at, lower))


def _without_nodes(
    parameters: list[Parameter], domains: list[Domain], args: Args, at: int
) -> Iterator[Args]:
    """The `n` that bounds the edges falls too, and an argument that is a node is renumbered."""
    span, counts = domains[at].values, needs(parameters[at])
    assert span
    before = span[1] - span[0] + 1
    for count, edges, numbers in _with_fewer_nodes(args[at], span[0], before):
        fewer = _replaced(args, at, edges)
        for place, domain in enumerate(domains):
            if domain.kind.kind == "int" and domain.key in counts:
                fewer[place] -= before - count
            elif domain.kind.kind == "int" and domain.values == span:
                fewer[place] = numbers.get(args[place], span[0])
        yield fewer


def _shorter(one: Parameter, value: Any) -> Iterator[Any]:
    kind = one.type
    if one.has("grid"):
        for start, stop in _cuts(len(value[0]) if value else 0):
            yield [_without(row, start, stop) for row in value]
    elif kind.kind == "string":
        yield from (_without(value, *cut) for cut in _cuts(len(value)))
    elif kind.item and len(value) <= MAX_REWRITTEN:
        inner = Parameter(one.key, str(kind.item))
        for at, item in enumerate(value):
            free = isinstance(item, list) and not one.structures & TUPLES
            fewer = _fewer(inner, item) if free else ()
            for shorter in itertools.chain(fewer, _shorter(inner, item)):
                yield _replaced(value, at, shorter)


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from _leaves(item)
    elif value is not None:
        yield value


def _mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, list):
        return [_mapped(item, change) for item in value]
    return value if value is None else change(value)


def _may_rename(one: Parameter) -> bool:
    """Only bounds on its items can tell whether new ones are allowed."""
    return one.values is not None or bool(one.letters or one.choices or one.node_of)


def _renamings(args: Args) -> Iterator[Args]:
    """A number or word is changed wherever it occurs, so that what was equal stays equal."""
    leaves = dict.fromkeys(_leaves(args))
    numbers = sorted(leaf for leaf in leaves if type(leaf) is int)
    changes: list[dict[Any, Any]] = [dict(zip(numbers, itertools.count(n))) for n in (0, 1)]
    changes += [{number: low} for number in numbers for low in _below(number, 0)]
    words = [leaf for leaf in leaves if isinstance(leaf, str)]
    changes += [{word: _without(word, *cut)} for word in words for cut in _cuts(len(word))]
    for change in changes:
        yield _mapped(args, lambda x: change.get(x, x) if type(x) in (int, str) else x)  # noqa: B023


def _below(number: float, goal: float) -> list[Any]:
    """Numbers on the way to `goal`, the nearest to it first."""
    gap, sign = int(abs(number - goal)), 1 if number > goal else -1
    near = [goal + sign * step for step in range(min(gap + 1, 3))]
    halfway = [int(number) - sign * (gap >> shift) for shift in range(1, gap.bit_length() + 1)]
    return list(map(type(number), near + halfway))


def _lowered(domain: Domain, value: Any) -> Iterator[Any]:
    """With one item changed."""
    for at, leaf in enumerate(_leaves(value)):
        lower: list[Any] = every_item(domain)[:10]
        if not lower and domain.letters:
            lower = [leaf.replace(old, new) for old in leaf[:10] for new in domain.letters[:3]]
        elif not lower and domain.kind.leaf.kind not in ("string", "char"):
            low, high = domain.values or (leaf, leaf)
            is_weight = domain.weights and at % 3 == 2
            low, high = domain.weights if domain.weights and is_weight else (low, high)
            lower = _below(leaf, min(max(0, low), high))
        for item in lower:
            places = itertools.count()
            yield _mapped(value, lambda old: item if next(places) == at else old)  # noqa: B023

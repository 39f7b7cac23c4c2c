"""Linked lists, trees and graphs as Python objects: made from a case, and read from an answer."""

import contextlib
from collections.abc import Mapping
from typing import Any

from judge.values.types import INTERVAL, NODES, Type

MAX_NODES = 1_000_000
CLASS_NAMES = {"GraphNode": ("GraphNode", "Node")}


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


class Node:
    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val, self.neighbors = val, [] if neighbors is None else neighbors


class Interval(list[int]):
    """A pair too, for a file that only seemed to want an object."""

    def __init__(self, start: int = 0, end: int = 0) -> None:
        super().__init__((start, end))

    start = property(lambda self: self[0], lambda self, start: self.__setitem__(0, start))
    end = property(lambda self: self[1], lambda self, end: self.__setitem__(1, end))
    __hash__ = object.__hash__  # type: ignore[assignment]


SUPPLIED: dict[str, type] = {
    "ListNode": ListNode,
    "TreeNode": TreeNode,
    "GraphNode": Node,
    "Node": Node,
    INTERVAL: Interval,
}


class Malformed(Exception):
    """The text is one of the faults that `judge.languages.base` lists."""


class NotANode(Exception):
    """Its argument is what stood where a node should."""


class Nodes:
    """It uses the classes that the solution's file defines or imports, or else LeetCode's."""

    def __init__(self, scope: Mapping[str, Any]) -> None:
        self._classes = {
            kind: next(
                (scope[n] for n in CLASS_NAMES.get(kind, [kind]) if isinstance(scope.get(n), type)),
                SUPPLIED[kind],
            )
            for kind in NODES
        }

    def make(self, kind: Type, value: Any, made: list[Any]) -> Any:
        """Each new node is added to `made`, in the order in which the case lists it."""
        if kind.leaf.kind == INTERVAL:
            return [Interval(*pair) for pair in value]
        if kind.leaf.kind not in NODES:
            return value
        if kind.item:
            return [self.make(kind.item, item, made) for item in value]
        if kind.kind == "ListNode":
            nodes = [self._new(kind, val) for val in value]
            for node, following in zip(nodes, [*nodes[1:], None], strict=False):
                node.next = following
        elif kind.kind == "TreeNode":
            places = [None if val is None else self._new(kind, val) for val in value]
            nodes, children = [node for node in places if node is not None], iter(places[1:])
            for node in nodes:
                node.left, node.right = next(children, None), next(children, None)
        else:
            nodes = [self._new(kind, val + 1) for val in range(len(value))]
            for node, neighbours in zip(nodes, value, strict=True):
                node.neighbors = [nodes[val - 1] for val in neighbours]
        made += nodes
        return nodes[0] if nodes else None

    def _new(self, kind: Type, val: int) -> Any:
        made: Any = self._classes[kind.kind]
        with contextlib.suppress(TypeError):
            return made(val)
        node = made.__new__(made)  # its constructor insists on the links too
        node.val = val
        return node


def plain(kind: Type, value: Any, forbidden: frozenset[int] = frozenset()) -> Any:
    """A result as plain data. None of its nodes may have an id among the `forbidden`."""
    if kind.leaf.kind not in NODES:
        return value
    if kind.item:
        if not isinstance(value, list | tuple):
            raise NotANode(value)
        return [plain(kind.item, item, forbidden) for item in value]
    try:
        nodes, written = READERS[kind.kind](value)
    except AttributeError, TypeError:
        raise NotANode(value) from None
    if not forbidden.isdisjoint(nodes):
        raise Malformed("not-a-copy")
    if written is None:
        raise Malformed("labels")
    return written


def still_is(kind: Type, value: Any, written: Any) -> bool:
    """Whether a structure is as it was when it was made from `written`."""
    with contextlib.suppress(Malformed, NotANode):
        return bool(plain(kind, value) == written)
    return False


def _visit(node: object, seen: dict[int, Any], twice: str) -> None:
    if id(node) in seen:
        raise Malformed(twice)
    if len(seen) == MAX_NODES:
        raise Malformed("too-big")
    seen[id(node)] = node  # kept, so that its id is not used again


def _read_list(node: Any) -> tuple[dict[int, Any], list[Any]]:
    seen: dict[int, Any] = {}
    while node is not None:
        _visit(node, seen, "cycle")
        node = node.next
    return seen, [node.val for node in seen.values()]


def _read_tree(root: Any) -> tuple[dict[int, Any], list[Any]]:
    seen: dict[int, Any] = {}
    places = [root]
    for node in places:
        if node is not None:
            _visit(node, seen, "shared")
            places += (node.left, node.right)
    while places and places[-1] is None:
        places.pop()
    if any(node.val is None for node in seen.values()):  # it would read as a missing node
        raise TypeError
    return seen, [None if node is None else node.val for node in places]


def _read_graph(start: Any) -> tuple[dict[int, Any], list[Any] | None]:
    """A graph can be written only if its values are 1 to n, and it starts at 1."""
    seen: dict[int, Any] = {}
    waiting = [] if start is None else [start]
    while waiting:
        if id(node := waiting.pop()) not in seen:
            _visit(node, seen, "")
            waiting += node.neighbors
    by_value = {node.val: node for node in seen.values()}
    if by_value.keys() != set(range(1, len(seen) + 1)) or (seen and start.val != 1):
        return seen, None
    return seen, [[other.val for other in by_value[val].neighbors] for val in sorted(by_value)]


READERS = {"ListNode": _read_list, "TreeNode": _read_tree, "GraphNode": _read_graph}

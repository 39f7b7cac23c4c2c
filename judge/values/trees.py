"""Binary trees, between LeetCode's level order and nodes that are easy to walk or change."""

from collections import deque

from msgspec import Struct

LevelOrder = list[int | None]


class Node(Struct, eq=False):
    value: int
    left: Node | None = None
    right: Node | None = None


def nodes_of(values: LevelOrder) -> list[Node]:
    """In level order, so the root comes first. Raises ValueError if a value has no parent."""
    nodes: list[Node] = []
    for place, value in enumerate(values):
        if value is None:
            continue
        parent, is_right = divmod(place - 1, 2)
        if parent >= len(nodes):
            raise ValueError(f"the value {value} has no parent: a null has no children to list")
        nodes.append(Node(value))
        if place:
            setattr(nodes[parent], "right" if is_right else "left", nodes[-1])
    return nodes


def level_order(root: Node | None) -> LevelOrder:
    values: LevelOrder = []
    waiting = deque([root])
    while waiting:
        node = waiting.popleft()
        values.append(node.value if node else None)
        waiting += (node.left, node.right) if node else ()
    while values and values[-1] is None:
        values.pop()
    return values


def in_order(root: Node | None) -> list[Node]:
    nodes: list[Node] = []
    above: list[Node] = []
    while root or above:
        while root:
            above.append(root)
            root = root.left
        nodes.append(above.pop())
        root = nodes[-1].right
    return nodes

"""Python for people to use: an empty solution, and code that makes one call."""

import textwrap
from typing import Any

from judge.languages.base import Function
from judge.languages.pasting import Script
from judge.languages.writing import functions_of, nodes_in
from judge.values.signature import Method, Parameter, Signature
from judge.values.trees import nodes_of
from judge.values.types import INTERVAL, NODES, Type

NAMES = {"long": "int", "char": "str", "string": "str", "void": "None", "GraphNode": "Node"}
DEFINITIONS = {
    "ListNode": """Definition for a singly linked list.
class ListNode:
    def __init__(self, val=0, next=None):
        self.val = val
        self.next = next""",
    "TreeNode": """Definition for a binary tree node.
class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val = val
        self.left = left
        self.right = right""",
    "GraphNode": """Definition for a graph node.
class Node:
    def __init__(self, val=0, neighbors=None):
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []""",
}
MAX_NESTED = 40  # nodes in one expression: Python refuses brackets that are nested 200 deep
Links = list[dict[str, int]]  # for each node, the position of the node in each of its fields


def starter(signature: Signature, comment: str) -> str:
    constructor = [Method("__init__", signature.parameters)] if signature.methods else []
    methods = constructor + functions_of(signature)
    definitions = "".join(commented(DEFINITIONS[kind]) for kind in nodes_in(signature))
    owner = (not signature.function and signature.class_name) or "Solution"
    body = "\n".join(_empty_method(method, signature.changes) for method in methods)
    return f"{commented(comment)}\n\n{definitions}class {owner}:\n{body}"


def commented(text: str) -> str:
    return textwrap.indent(text.strip(), "# ", lambda _: True).replace("# \n", "#\n") + "\n"


def _empty_method(method: Method, changes: str) -> str:
    parameters = "".join(f", {p.code_name}: {_annotation(p.type)}" for p in method.parameters)
    lines = [f"    def {method.function}(self{parameters}) -> {_annotation(method.returns)}:"]
    lines += [
        f'        """Return nothing: change {parameter.code_name} in place."""'
        for parameter in method.parameters
        if parameter.key == changes
    ]
    return "\n".join([*lines, "        pass\n"])


def _annotation(kind: Type) -> str:
    if kind.item:
        return f"list[{_annotation(kind.item)}]"
    name = NAMES.get(kind.kind, kind.kind)
    return f"Optional[{name}]" if kind.kind in NODES else name


def call_text(entry: Function, signature: Signature, args: list[Any]) -> str:
    """Its last line makes the call. Any lines before it build the arguments."""
    return "\n".join(script(entry, signature, args).lines)


def script(
    entry: Function, signature: Signature, args: list[Any], *, nested: bool = True
) -> Script:
    """`nested` is for node classes whose constructors take the links too, as LeetCode's do."""
    paste = _Paste(MAX_NESTED * nested)
    if signature.methods:
        paste.sequence(entry, signature, *args)
        return Script(paste.lines, paste.calls)
    text = paste.arguments(signature.parameters, args, signature.changes)
    for function in entry.called:  # a round trip has two
        text = _call(function, text)
    changed = [p.code_name for p in signature.parameters if p.key == signature.changes]
    return Script([*paste.lines, text], [len(paste.lines)], *changed)


def _call(entry: Function, arguments: str) -> str:
    match getattr(entry, "style", "method" if entry.owner else "plain"):
        case "plain":
            return f"{entry.label}({arguments})"
        case "constructed":
            return f"{entry.owner}({arguments}).{entry.name}()"
    return f"{entry.owner or 'Solution'}().{entry.name}({arguments})"


class _Paste:
    """The statements that must come before a call."""

    def __init__(self, max_nested: int) -> None:
        self.lines: list[str] = []
        self.calls: list[int] = []
        self._structures, self._max_nested = 0, max_nested

    def sequence(
        self, entry: Function, signature: Signature, calls: list[str], arguments: list[Any]
    ) -> None:
        methods = {
            method.function: (member.name, method.parameters)
            for method, member in zip(signature.methods, entry.members, strict=True)
        }
        given = self.arguments(signature.parameters, arguments[0])
        self.calls.append(len(self.lines))
        self.lines.append(f"obj = {entry.name}({given})")
        for call, args in zip(calls[1:], arguments[1:], strict=True):
            name, parameters = methods[call]
            given = self.arguments(parameters, args)
            self.calls.append(len(self.lines))
            self.lines.append(f"obj.{name}({given})")

    def arguments(self, parameters: list[Parameter], args: list[Any], changed: str = "") -> str:
        """An argument gets a variable if another refers to it, or if it holds the answer."""
        named = {changed, *(p.node_of or p.cycle_in for p in parameters)}
        passed = []
        places: dict[str, list[tuple[int, str]]] = {}  # each node's value, and code that finds it
        for parameter, value in zip(parameters, args, strict=True):
            if parameter.node_of:
                passed.append(dict(places[parameter.node_of])[value])
            elif parameter.cycle_in:
                if value >= 0:
                    nodes = places[parameter.cycle_in]
                    self.lines.append(f"{nodes[-1][1]}.next = {nodes[value][1]}")
            elif parameter.key in named:
                name = parameter.code_name
                code, places[parameter.key] = self._value(parameter.type, value, name)
                self.lines.append(f"{name} = {code}")
                passed.append(name)
            else:
                passed.append(self._value(parameter.type, value)[0])
        return ", ".join(passed)

    def _value(self, kind: Type, value: Any, name: str = "") -> tuple[str, list[tuple[int, str]]]:
        """An expression, and the places of its nodes once it is assigned to `name`."""
        if kind.leaf.kind == INTERVAL:
            return f"[{', '.join(f'Interval({start}, {end})' for start, end in value)}]", []
        if kind.leaf.kind not in NODES:
            return repr(value), []
        if kind.item:
            return f"[{', '.join(self._value(kind.item, item)[0] for item in value)}]", []
        if not value:
            return "None", []
        if kind.kind == "GraphNode":
            nodes = self._nodes("Node", f"range(1, {len(value) + 1})")
            self.lines.append(f"for node, others in zip({nodes}, {value}):")
            self.lines.append(f"    node.neighbors = [{nodes}[val - 1] for val in others]")
            return f"{nodes}[0]", []
        values, links = [val for val in value if val is not None], _links(kind, value)
        if len(values) <= self._max_nested:
            paths = {0: name}
            for at, fields in enumerate(links):
                paths |= {other: f"{paths[at]}.{field}" for field, other in fields.items()}
            return _nested(kind, values, links, 0), [(v, paths[i]) for i, v in enumerate(values)]
        nodes = self._nodes(kind.kind, repr(values))
        self.lines.append(f"for node, links in zip({nodes}, {links}):")
        self.lines.append(f"    for field, at in links.items(): setattr(node, field, {nodes}[at])")
        return f"{nodes}[0]", [(val, f"{nodes}[{at}]") for at, val in enumerate(values)]

    def _nodes(self, constructor: str, values: str) -> str:
        """The name of a new list of unlinked nodes."""
        self._structures += 1
        name = f"nodes{self._structures if self._structures > 1 else ''}"
        self.lines.append(f"{name} = [{constructor}(val) for val in {values}]")
        return name


def _links(kind: Type, value: list[int | None]) -> Links:
    if kind.kind == "ListNode":
        return [*({"next": at} for at in range(1, len(value))), {}]
    positions = {node: at for at, node in enumerate(nodes_of(value))}
    return [
        {
            field: positions[child]
            for field, child in (("left", node.left), ("right", node.right))
            if child
        }
        for node in positions
    ]


def _nested(kind: Type, values: list[int], links: Links, at: int) -> str:
    children = [_nested(kind, values, links, other) for other in links[at].values()]
    if list(links[at]) == ["right"]:
        children.insert(0, "None")
    return f"{kind.kind}({', '.join([str(values[at]), *children])})"

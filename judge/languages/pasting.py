"""One case as code to paste, in the languages that build a structure node by node."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from judge.languages import writing
from judge.languages.base import Function
from judge.values.signature import Parameter, Signature
from judge.values.trees import nodes_of
from judge.values.types import INTERVAL, NODES, Type

MAX_LINKS = 4  # in a row, as in `head.next.next`: a deeper node gets a variable


class Spelling(Struct, frozen=True, kw_only=True):
    """What differs between those languages."""

    callee: Callable[[Function], str]
    # What stands before the name of a variable that is passed as a function's nth parameter.
    declared: Callable[[Function, int, Type], str]
    # From a value, its type and the text above. Each structure in it is code already.
    literal: Callable[[Any, Type, str], str]
    graph_node: str  # the class
    append: str  # from a list and an item
    new_node: str = "new {0}({1})"
    new_interval: str = "new Interval({0}, {1})"
    new_instance: Callable[[Function, str], str] = lambda entry, given: f"new {entry.name}({given})"
    any_type: str = "var"  # stands for `declared`, below, where the value tells the type
    name: Callable[[str], str] = writing.variable  # of a parameter's variable: never a keyword
    variable: str = "{declared} {name} = {value}"
    field: Callable[[str], str] = str  # from its name in lower case
    dot: str = "."  # between an object and its member
    null: str = "null"
    end: str = ";"  # of a statement
    by_reference: bool = False  # a list or a string needs a variable, to be passed
    # As `literal`, for an argument that is kept outside the code. For any other it gives "".
    stored: Callable[[Any, Type, str], str] = lambda value, kind, declared: ""


class Script(Struct, frozen=True):
    """The statements that make one case, without their ends."""

    lines: list[str]
    calls: list[int]  # which of them are the case's calls; a class's first is its constructor
    changed: str = ""  # code for the argument that holds the answer afterwards


def call_text(spelling: Spelling, entry: Function, signature: Signature, args: list[Any]) -> str:
    """An expression where one is enough, and otherwise statements."""
    lines = script(spelling, entry, signature, args).lines
    return lines[0] if len(lines) == 1 else "\n".join(line + spelling.end for line in lines)


def script(spelling: Spelling, entry: Function, signature: Signature, args: list[Any]) -> Script:
    paste = _Paste(spelling)
    if signature.methods:
        paste.sequence(entry, signature, *args)
    else:
        first, *others = entry.called  # a round trip has two
        text = paste.arguments(first, signature.parameters, args, signature.changes)
        for function in [first, *others]:
            text = f"{spelling.callee(function)}({text})"
        paste.call(text)
    return Script(paste.lines, paste.calls, paste.changed)


class _Paste:
    def __init__(self, spelling: Spelling) -> None:
        self.lines: list[str] = []
        self.calls: list[int] = []
        self.changed = ""
        self._spelling = spelling
        self._uses: Counter[str] = Counter()  # of each name
        self._nodes: dict[str, list[tuple[int, str]]] = {}  # by variable: each one's value and code

    def call(self, code: str) -> None:
        self.calls.append(len(self.lines))
        self.lines.append(code)

    def sequence(
        self, entry: Function, signature: Signature, calls: list[str], arguments: list[list[Any]]
    ) -> None:
        given = self.arguments(entry, signature.parameters, arguments[0])
        self.calls.append(len(self.lines))
        self._declare("obj", self._spelling.new_instance(entry, given))
        pairs = zip(signature.methods, entry.members, strict=True)
        methods = {method.function: (member, method.parameters) for method, member in pairs}
        for name, values in zip(calls[1:], arguments[1:], strict=True):
            member, parameters = methods[name]
            given = self.arguments(member, parameters, values)
            self.call(f"obj{self._spelling.dot}{member.name}({given})")

    def arguments(
        self, function: Function, parameters: list[Parameter], args: list[Any], changed: str = ""
    ) -> str:
        passed: dict[str, str] = {}
        pointed_into = {parameter.node_of or parameter.cycle_in for parameter in parameters}
        for parameter, value in zip(parameters, args, strict=True):
            key, kind, name = (
                parameter.key,
                parameter.type,
                self._spelling.name(parameter.code_name),
            )
            if whole := parameter.cycle_in:
                if value >= 0:
                    nodes = self._nodes[passed[whole]]
                    self.lines.append(f"{self._field(nodes[-1][1], 'next')} = {nodes[value][1]}")
            elif whole := parameter.node_of:
                passed[key] = dict(self._nodes[passed[whole]])[value]
            else:
                declared = self._spelling.declared(function, len(passed), kind)
                stored = key not in pointed_into and self._spelling.stored(value, kind, declared)
                passed[key] = stored or self._spelling.literal(
                    self._built(kind, value, name), kind, declared
                )
                is_lent = self._spelling.by_reference and kind.kind in ("list", "string")
                if stored or is_lent or (key == changed and kind.item):
                    self._declare(name := self._unused(name), passed[key], declared)
                    passed[key] = name
        self.changed = passed.get(changed, "")
        return ", ".join(passed.values())

    def _unused(self, name: str) -> str:
        self._uses[name] += 1
        return name + f"_{self._uses[name]}" * (self._uses[name] > 1)

    def _field(self, node: str, name: str) -> str:
        return f"{node}{self._spelling.dot}{self._spelling.field(name)}"

    def _declare(self, name: str, value: str, declared: str = "") -> None:
        declared = declared or self._spelling.any_type
        self.lines.append(self._spelling.variable.format(declared=declared, name=name, value=value))

    def _built(self, kind: Type, value: Any, name: str) -> Any:
        """The value, with each structure replaced by a variable that holds it."""
        if kind.leaf.kind == INTERVAL:
            return [self._spelling.new_interval.format(*pair) for pair in value]
        if kind.leaf.kind not in NODES:
            return value
        if kind.item:
            return [self._built(kind.item, item, name) for item in value]
        if not value:
            return self._spelling.null
        name = self._unused(name)
        self._nodes[name] = []
        if kind.kind == "GraphNode":
            self._graph(value, name)
        elif kind.kind == "ListNode":
            self._linked(kind, name, [(val, at - 1, "next") for at, val in enumerate(value)])
        else:
            nodes = nodes_of(value)
            sides = ((at, side) for at in range(len(nodes)) for side in ("left", "right"))
            links = [(-1, ""), *((at, side) for at, side in sides if getattr(nodes[at], side))]
            self._linked(kind, name, [(n.value, *to) for n, to in zip(nodes, links, strict=True)])
        return name

    def _linked(self, kind: Type, name: str, nodes: list[tuple[int, int, str]]) -> None:
        """Each node is its value, the position of the node that points to it, and that link."""
        made, parents = self._nodes[name], {parent for _, parent, _ in nodes}
        for at, (val, parent, link) in enumerate(nodes):
            new = self._spelling.new_node.format(kind, val)
            if made:
                code = self._field(made[parent][1], link)
                self.lines.append(f"{code} = {new}")
            else:
                self._declare(code := name, new)
            if code.count(self._spelling.dot) == MAX_LINKS and at in parents:
                self._declare(f"{name}_at{at}", code)
                code = f"{name}_at{at}"
            made.append((val, code))

    def _graph(self, neighbours: list[list[int]], name: str) -> None:
        spelling = self._spelling
        names = [name, *(f"{name}_at{label}" for label in range(2, len(neighbours) + 1))]
        for label, each in enumerate(names, 1):
            self._declare(each, spelling.new_node.format(spelling.graph_node, label))
        for each, labels in zip(names, neighbours, strict=True):
            holder = self._field(each, "neighbors")
            self.lines += [spelling.append.format(holder, names[label - 1]) for label in labels]

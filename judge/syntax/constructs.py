"""The functions, calls, loops and operations of a file, in terms that fit every language."""

import itertools
import re
from collections.abc import Iterator

from msgspec import Struct
lazy from tree_sitter import Node

from judge.syntax.tree import Grammar, Span, Tree, parse

# The grammars agree on these fields, though not on the types of the nodes that have them.
NAMING = ("name", "declarator", "pattern", "left", "key")
BLOCKS = ("block", "statement_block", "compound_statement")
SUBSCRIPTS = ("subscript_expression", "index_expression", "array_access")


class Routine(Struct, frozen=True, kw_only=True):
    """A function, a method, or a lambda that is given a name."""

    name: str
    span: Span
    body: Span
    parameters: list[str]
    declared: Span  # its parameters, with their types
    result: str = ""  # its type, where one is written


class Call(Struct, frozen=True):
    name: str
    span: Span
    receiver: Span | None
    arguments: list[Span]


class Loop(Struct, frozen=True):
    span: Span
    body: Span
    items: list[str] = []  # the variables of a loop over a container


class Operation(Struct, frozen=True):
    """An operator or assignment with two sides. That of `a[i]` is "[", and `return a` has an empty
    left side."""

    operator: str
    span: Span
    left: Span
    right: Span


class Constructs(Struct):
    text: str
    code: str  # the text, with spaces in place of its comments
    routines: list[Routine] = []
    calls: list[Call] = []
    loops: list[Loop] = []
    operations: list[Operation] = []

    def text_of(self, span: Span) -> str:
        return self.text[span[0] : span[1]]

    def names_in(self, span: Span) -> list[str]:
        return re.findall(r"[^\W\d]\w*", self.code[span[0] : span[1]])


def holds(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def constructs_of(text: str, grammar: Grammar) -> Constructs:
    tree = parse(text, grammar)
    constructs = Constructs(tree.text, tree.code)
    for node in _walk(tree.root):
        field = node.child_by_field_name
        if body := field("body"):
            if re.search(r"(^|_)(for|while|do)_", node.type):
                constructs.loops.append(Loop(node.byte_range, body.byte_range, _items(tree, node)))
            elif routine := _routine(tree, node, body):
                constructs.routines.append(routine)
                if body.type not in BLOCKS:  # as in `x => x + 1`
                    constructs.operations.append(_returning(body, body))
        elif (arguments := field("arguments")) and (field("function") or field("name")):
            constructs.calls.append(_call(tree, node, arguments))
        elif operation := _operation(tree, node):
            constructs.operations.append(operation)
    return constructs


def _walk(root: Node) -> Iterator[Node]:
    """In the order of the text."""
    stack = [root]
    while stack:
        yield (node := stack.pop())
        stack += reversed(node.named_children)


def _written(node: Node) -> list[Node]:
    return [child for child in node.named_children if not child.is_extra]  # all but comments


def _last_name(code: str) -> str:
    return "".join(re.findall(r"\w+", code)[-1:])


def _naming(node: Node) -> list[Node]:
    return next(filter(None, map(node.children_by_field_name, NAMING)), [])


def _routine(tree: Tree, node: Node, body: Node) -> Routine | None:
    before_body = itertools.takewhile(body.__ne__, _walk(node))
    heading = [each for each in before_body if each.child_by_field_name("parameters")]
    listed = heading[0].child_by_field_name("parameters") if heading else None
    if not (listed := listed or node.child_by_field_name("parameter")):  # as in `x => x`
        return None
    is_lambda = "lambda" in node.type or not _naming(node)
    holder = node.parent if is_lambda else heading[0]
    if holder and holder.type == "expression_list":
        holder = holder.parent
    if not holder or not (names := _naming(holder)) or "constructor" in node.type:
        return None
    parameters = [
        tree.code_of(name) if name.type.endswith("pattern") else _declared_name(tree, name)
        for each in (_written(listed) if listed.child_count else [listed])
        for name in _naming(each) or [each]
    ]
    before = node.child_by_field_name("type")
    result = tree.code[listed.end_byte : body.start_byte]
    if before:  # with whatever stands between it and the name, such as a pointer's star
        result = tree.code[before.start_byte : names[0].start_byte]
    return Routine(
        name=_last_name(tree.code_of(names[0])),
        span=node.byte_range,
        body=body.byte_range,
        parameters=parameters,
        declared=listed.byte_range,
        result=result.strip(),
    )


def _declared_name(tree: Tree, declarator: Node) -> str:
    """Of `&rows`, or of `steps[4]`."""
    return _last_name(tree.code_of(declarator).partition("[")[0])


def _items(tree: Tree, loop: Node) -> list[str]:
    if clauses := [child for child in loop.named_children if child.type == "range_clause"]:
        named, skipped = _naming(clauses[0]), 1  # its first variable is a position
    else:
        named, skipped = _naming(loop), 0
    return re.findall(r"\w+", tree.code_of(named[0]))[skipped:] if named else []


def _call(tree: Tree, node: Node, arguments: Node) -> Call:
    function, receiver = node.child_by_field_name("function"), node.child_by_field_name("object")
    if function and len(sides := _written(function)) == 2 and "::" not in tree.code_of(function):
        receiver = sides[0]
    return Call(
        _last_name(tree.code[node.start_byte : arguments.start_byte]),
        node.byte_range,
        receiver.byte_range if receiver else None,
        [argument.byte_range for argument in _written(arguments)],
    )


def _operation(tree: Tree, node: Node) -> Operation | None:
    left, right = node.child_by_field_name("left"), node.child_by_field_name("right")
    span, sides = node.byte_range, _written(node)
    if left and right:
        operator = tree.code[left.end_byte : right.start_byte].strip()
        return Operation(operator, span, left.byte_range, right.byte_range)
    if node.type in SUBSCRIPTS and len(sides) == 2:
        return Operation("[", span, sides[0].byte_range, sides[1].byte_range)
    if node.type == "return_statement" and sides:
        return _returning(node, sides[0])
    return None


def _returning(whole: Node, value: Node) -> Operation:
    return Operation("return", whole.byte_range, (whole.start_byte,) * 2, value.byte_range)

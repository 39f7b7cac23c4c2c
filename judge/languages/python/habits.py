"""Harmless habits in Python code, which earn advice."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from judge.languages.base import Function
from judge.languages.python.code import LOOPS, Code, Place, name_of, parameters_of
from judge.languages.python.reachable import reachable

MUTATORS = {"append", "remove", "pop", "insert", "sort", "extend", "clear", "reverse"}
MARKERS = {"add", "remove", "discard", "update", "difference_update", "setdefault"}
JOINS = (ast.BinOp, ast.JoinedStr, ast.FormattedValue, ast.Tuple, ast.ListComp)


def habits(text: str, entry: Function) -> dict[str, int]:
    """The ids of the harmless habits in the code that the entry point runs, each with its line."""
    code = Code(text)
    function = next((node for node in code.functions if node.lineno == entry.line), None)
    if not function:
        return {}
    nodes = reachable(code, function)
    searches = defaultdict(list)  # the nodes of each outermost `while` loop
    for node in nodes:
        for loop in list(code.around(node, (ast.While,)))[-1:]:
            searches[loop].append(node)
    bucket_keys = _bucket_keys(code, nodes)
    found = {
        "pop-front": [*_front_pops(code, nodes)],
        "changes-input": _input_changes(code, nodes, function),
        "marks-at-dequeue": [*_skipped_repeats(s) for s in searches.values()],
        "uncleared-buckets": [*_rescans(code, search, bucket_keys) for search in searches.values()],
    }
    return {habit: min(lines) for habit, lines in found.items() if lines}


def _front_pops(code: Code, nodes: list[ast.AST]) -> Iterator[int]:
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(popped, "pop"), [ast.Constant(0)]):
                if any(code.around(node, LOOPS)) and code.kinds(popped) == {"sequence"}:
                    yield node.lineno


def _input_changes(code: Code, nodes: list[ast.AST], entry: ast.FunctionDef) -> list[int]:
    inputs = {(entry, name) for name in parameters_of(entry)} - code.assigned.keys()
    changes = [
        node
        for node in nodes
        if isinstance(node, ast.Attribute) and node.attr in MUTATORS
        if code.place(node.value) in inputs
    ]
    put_back = sorted(change.attr for change in changes) == ["append", "pop"]
    return [] if put_back else [change.lineno for change in changes]


def _marks(search: list[ast.AST]) -> Iterator[tuple[str, str]]:
    """The names of the container and the item, for each `seen.add(item)` or the like."""
    for node in search:
        match node:
            case ast.Call(ast.Attribute(container, method), [item, *_]) if method in MARKERS:
                yield name_of(container), name_of(item)
            case ast.Subscript(container, item, ast.Store() | ast.Del()):
                yield name_of(container), name_of(item)
            case ast.AugAssign(container, ast.Sub() | ast.BitOr(), item):
                yield name_of(container), name_of(item)


def _skipped_repeats(search: list[ast.AST]) -> Iterator[int]:
    """The lines of `if item in seen: continue`, where only items taken from a queue are marked."""
    taken: set[str] = set()
    positions = set()  # `letters[i] = c` marks nothing
    for node in search:
        match node:
            case ast.Assign([target], ast.Call(ast.Attribute(attr="pop" | "popleft"))):
                taken.update(part.id for part in ast.walk(target) if isinstance(part, ast.Name))
            case ast.For(ast.Tuple([at, _]) | at, ast.Call(ast.Name("range" | "enumerate"))):
                positions.add(name_of(at))
    marks = {(container, item) for container, item in _marks(search) if item not in positions}
    for node in search if all(item in taken for _, item in marks) else ():
        match node:
            case ast.If(ast.Compare(item, [ast.In()], [seen]), [ast.Continue()]):
                if (name_of(seen), name_of(item)) in marks:
                    yield node.lineno


def _bucket_keys(code: Code, nodes: list[ast.AST]) -> set[ast.AST | Place]:
    """The expressions and variables that hold a word with a gap, such as `w[:i] + "*" + ...`."""
    keys: set[ast.AST | Place] = set()
    makers = set()  # the names of the functions that make them
    for node in reversed(nodes):  # parts come before the whole
        match node:
            case ast.Subscript(slice=ast.Slice(None, ast.expr())):
                keys.add(node)
                makers.add(getattr(code.function_of(node), "name", ""))
            case _ if isinstance(node, JOINS) and not keys.isdisjoint(ast.iter_child_nodes(node)):
                keys.add(node)
    for node in nodes:
        match node:
            case ast.Assign([target], value) | ast.For(target, value):
                if value in keys or (isinstance(value, ast.Call) and name_of(value.func) in makers):
                    keys.add(code.place(target))
    return keys


def _rescans(code: Code, search: list[ast.AST], keys: set[ast.AST | Place]) -> Iterator[int]:
    """The lines of `for word in index[key]`, where no bucket is ever emptied or marked as read."""
    marks = list(_marks(search))
    emptied, marked = {container for container, _ in marks}, {item for _, item in marks}
    for node in search:
        match node:
            case ast.Attribute(ast.Subscript(index) | index, method) if method in MUTATORS:
                emptied.add(name_of(index))
    for node in search:
        match node:
            case ast.For(
                iter=ast.Subscript(index, key) | ast.Call(ast.Attribute(index, "get"), [key, *_])
            ) if key in keys or (isinstance(key, ast.Name) and code.place(key) in keys):
                if name_of(index) not in emptied and name_of(key) not in marked:
                    yield node.lineno

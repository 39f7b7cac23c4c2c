"""The functions of a Python file that could be its entry point, and how each is called."""

import ast
import functools
from collections.abc import Iterator
from typing import Literal, NamedTuple

from judge.languages.base import Function, Source, Unbuildable
from judge.languages.python.code import name_of
from judge.languages.python.reading import parse, tree_of, unwrapped

Def = ast.FunctionDef | ast.AsyncFunctionDef
Routine = Def | ast.Lambda
Scope = Routine | ast.ClassDef
Style = Literal[
    "plain",  # f(args), or Owner.f(args) where it has no `self`
    "method",  # Owner().f(args)
    "loose",  # a method that was pasted without its class
    "constructed",  # Owner(args).f()
]
MANY = 100
MAX_BASES, MAX_FUNCTIONS = 20, 5000
# Stands for a function that cannot be seen, as in `f = make()`.
UNSEEN = ast.Lambda(ast.arguments([], [], None, [], [], None, []), ast.Constant(None))


class PythonFunction(Function, frozen=True, kw_only=True):
    style: Style
    replaced_at: int = 0  # the line of a later top-level definition that takes its name
    hidden_by: tuple[range, ...] = ()  # the lines of later methods that take its name
    obstacle: str = ""  # why it cannot be called


class Binding(NamedTuple):
    """A name for a function or class, and the statement of its scope that holds the definition."""

    name: str
    line: int
    node: Scope
    statement: ast.stmt
    assigned: bool = False  # by an expression that wraps `node`, as `cache(helper)` does


def functions(source: Source) -> list[Function] | Unbuildable:
    tree = tree_of(source)
    if isinstance(tree, Unbuildable):
        return tree
    # A solution that sits under the main guard is still found, so that the error can name it.
    top = _bindings([s for s in tree.body if not _is_main_guard(s)])
    if all(binding.assigned for binding in top):
        top = _bindings(tree.body)
    classes = _imported_classes(source)
    members, count = [], 0
    for binding in top:
        members.append(_members(binding, classes))
        if (count := count + sum(not m.assigned for m in members[-1])) > MAX_FUNCTIONS:
            return Unbuildable(f"The file defines more than {MAX_FUNCTIONS:,} functions.")
        if isinstance(binding.node, ast.ClassDef):
            classes[binding.name] = binding.node
    serving = _serving([member for group in members for member in group if not member.assigned])
    serving |= {*map(name_of, node.bases) for node in classes.values()}
    return [
        *_ways_to_call(binding, group, serving, replaced_at)
        for binding, group, replaced_at in zip(top, members, _replacements(top), strict=True)
    ]


def _is_main_guard(statement: ast.stmt) -> bool:
    test = statement.test if isinstance(statement, ast.If) else None
    return (
        isinstance(test, ast.Compare)
        and isinstance(test.ops[0], ast.Eq)
        and "__name__" in map(name_of, [test.left, *test.comparators])
    )


def _within(root: ast.AST) -> Iterator[ast.AST]:
    """The node and all that lies in it, in order, without entering a function or class."""
    pending = [root]
    while pending:
        yield (node := pending.pop())
        if not isinstance(node, Scope):
            pending += reversed(list(ast.iter_child_nodes(node)))


def _bindings(body: list[ast.stmt]) -> list[Binding]:
    """Definitions, also under `if` or `try`, and names given to lambdas and to other functions."""
    found: list[Binding] = []
    known: dict[str, Routine] = {}
    defined: set[str] = set()
    for statement in body:
        for node in _within(statement):
            named: list[tuple[str, Scope]] = []
            if isinstance(node, Def | ast.ClassDef):
                named = [(node.name, node)]
            elif isinstance(node, ast.Assign | ast.AnnAssign) and (code := _assigned(node, known)):
                named = [(name, code) for name in _targets(node)]
            elif isinstance(node, ast.Assign | ast.AnnAssign) and (code := _wrapped(node, known)):
                # After `f = cache(f)` or `f = Solution().f` it is still the one that was written.
                names = set(_targets(node)) - defined - {name_of(node.value or node)}
                found += [Binding(n, node.lineno, code, statement, True) for n in sorted(names)]
            for name, scope in named:
                defined.add(name)
                found.append(Binding(name, getattr(node, "lineno", 0), scope, statement))
                if not isinstance(scope, ast.ClassDef):
                    known[name] = scope
    return found


def _assigned(node: ast.Assign | ast.AnnAssign, known: dict[str, Routine]) -> Routine | None:
    if isinstance(node.value, ast.Lambda):
        return node.value
    return known.get(node.value.id) if isinstance(node.value, ast.Name) else None


def _targets(node: ast.Assign | ast.AnnAssign) -> list[str]:
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    return [target.id for target in targets if isinstance(target, ast.Name)]


def _wrapped(node: ast.Assign | ast.AnnAssign, known: dict[str, Routine]) -> Routine | None:
    """The function that an expression passes on, or None if its value is surely no function."""
    value = node.value
    if not isinstance(value, ast.Call | ast.Name | ast.Attribute | ast.IfExp | ast.Subscript):
        return None
    callees = {part.func for part in _within(value) if isinstance(part, ast.Call)}
    for part in _within(value):
        if isinstance(part, ast.Lambda):
            return part
        if isinstance(part, ast.Name) and part.id in known and part not in callees:
            return known[part.id]
    # Several arguments, and no function among them: this is a demo's answer.
    return None if isinstance(value, ast.Call) and len(value.args) > 1 else UNSEEN


def _imported_classes(source: Source) -> dict[str, ast.ClassDef]:
    trees = [
        tree for tree in map(parse, source.companions.values()) if isinstance(tree, ast.Module)
    ]
    return {node.name: node for t in trees for node in t.body if isinstance(node, ast.ClassDef)}


@functools.lru_cache(maxsize=MAX_FUNCTIONS)
def _own_methods(node: ast.ClassDef) -> list[Binding]:
    return [member for member in _bindings(node.body) if not isinstance(member.node, ast.ClassDef)]


def _members(binding: Binding, classes: dict[str, ast.ClassDef]) -> list[Binding]:
    """A function itself, or a class's methods. Inherited ones are placed on the class's line."""
    if not isinstance(binding.node, ast.ClassDef):
        return [binding]
    members, lineage = list(_own_methods(binding.node)), [binding.node]
    for child in lineage:
        for base in filter(None, map(classes.get, map(name_of, child.bases))):
            if base not in lineage and len(lineage) < MAX_BASES:
                lineage.append(base)
                taken = {member.name for member in members}
                inherited = {m.name: m for m in _own_methods(base) if m.name not in taken}
                members += [member._replace(line=binding.line) for member in inherited.values()]
    return members


def _replacements(top: list[Binding]) -> list[int]:
    """For each definition, where the next statement that defines the same name begins, or 0."""
    following: dict[str, tuple[ast.stmt, int]] = {}
    lines = []
    for binding in reversed(top):
        statement, line = following.get(binding.name, (binding.statement, 0))
        if statement is not binding.statement:
            line = span_of(statement).start
        following[binding.name] = binding.statement, line
        lines.append(line)
    return lines[::-1]


def span_of(statement: ast.stmt) -> range:
    """Its lines, with those of its decorators."""
    first = min(part.lineno for part in [statement, *getattr(statement, "decorator_list", [])])
    return range(first, (statement.end_lineno or first) + 1)


@functools.lru_cache(maxsize=MAX_FUNCTIONS)
def _gives_value(code: Scope) -> bool:
    return isinstance(code, ast.Lambda) or any(
        isinstance(node, ast.Return) and node.value for part in code.body for node in _within(part)
    )


@functools.lru_cache(maxsize=MAX_FUNCTIONS)
def _called_by(code: Scope) -> set[str]:
    return {name_of(node.func) for node in ast.walk(code) if isinstance(node, ast.Call)}


def _serving(members: list[Binding]) -> set[str]:
    """The names that a possible solution calls, directly or not. A demo or test makes no helper."""
    callees: dict[str, set[str]] = {}
    for member in members:
        callees.setdefault(member.name, set()).update(_called_by(member.node) - {member.name})
    pending = [
        member.name
        for member in members
        if member.name == "__init__"
        or (_gives_value(member.node) and not member.name.startswith(("main", "test")))
    ]
    serving: set[str] = set()
    while pending:
        reached = callees.pop(pending.pop(), set())
        serving |= reached
        pending += reached
    return serving


def _parameters(code: Scope) -> list[str]:
    assert not isinstance(code, ast.ClassDef)
    return [parameter.arg for parameter in code.args.posonlyargs + code.args.args]


def _arities(code: Scope, given: int) -> range:
    """How many arguments may follow the `given` ones."""
    assert not isinstance(code, ast.ClassDef)
    if None in code.args.kw_defaults:
        return range(0)
    most = len(_parameters(code)) - given
    return range(max(0, most - len(code.args.defaults)), MANY if code.args.vararg else most + 1)


def _styles(member: Binding, owner: str, constructor: range) -> Iterator[tuple[Style, range]]:
    code = member.node
    first = _parameters(code)[:1]
    marks = set(map(name_of, getattr(code, "decorator_list", [])))
    if member.assigned:
        arities = range(0) if code is UNSEEN else _arities(code, first == ["self"])
        yield "method" if owner else "plain", arities
    elif not owner:
        yield ("loose", _arities(code, 1)) if first == ["self"] else ("plain", _arities(code, 0))
    elif marks & {"staticmethod", "classmethod"}:
        yield "plain", _arities(code, "classmethod" in marks)
    elif not marks & {"property", "cached_property"}:
        bound = _arities(code, 1)
        yield "method", bound
        if first != ["self"]:
            yield "plain", range(bound.stop, _arities(code, 0).stop)
        elif 0 in bound and _gives_value(code):
            yield "constructed", range(max(constructor.start, bound.stop), constructor.stop)


def _ways_to_call(
    binding: Binding, members: list[Binding], serving: set[str], replaced_at: int
) -> Iterator[PythonFunction]:
    owner = binding.name if isinstance(binding.node, ast.ClassDef) else ""
    namesakes: dict[str, list[Binding]] = {}
    for member in members:
        namesakes.setdefault(member.name, []).append(member)
    init = namesakes["__init__"][-1] if owner and "__init__" in namesakes else None
    constructor = _arities(init.node, 1) if init else range(1)
    obstacle = ""
    if init and 0 not in constructor:
        obstacle = (
            f"The judge calls {owner}() without arguments, but __init__ on line {init.line} needs "
            "some. Give them defaults, or pass them to the method instead."
        )
    for member in members:
        if member.name.endswith("__") and member.name != "__call__":
            continue
        later = [other.statement for other in namesakes[member.name][-MANY:]]
        for style, arities in _styles(member, owner, constructor):
            yield PythonFunction(
                member.name,
                owner,
                member.line,
                arities,
                helper=member.name in serving
                or owner in serving
                or (member.name.startswith("_") and member.name != "__call__")
                or not _gives_value(member.node),
                assigned=member.assigned,
                style=style,
                replaced_at=replaced_at,
                hidden_by=tuple(
                    span_of(s) for s in later if isinstance(s, Def) and s.lineno > member.line
                ),
                obstacle=obstacle if style == "method" else "",
            )


def staged(source: Source, entry: PythonFunction) -> str:
    """The text to run: without the later methods that hide `entry`, and with no line moved."""
    lines = unwrapped(source.text).split("\n")
    for span in entry.hidden_by:
        lines[span.start - 1 : span.stop - 1] = [""] * len(span)
    return "\n".join(lines)

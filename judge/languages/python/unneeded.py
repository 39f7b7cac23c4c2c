"""Taking out the demos, tests and imports that a Python solution does not need."""

import ast
import builtins
import sys
from collections import defaultdict
from collections.abc import Collection, Iterator
lazy import copy
lazy import symtable

from judge.languages.base import Function, Source, cells_of
from judge.languages.python.code import name_of
from judge.languages.python.definitions import Def, PythonFunction, span_of, staged
from judge.languages.python.reading import parse
from judge.syntax.needs import Statement, demos, needed
lazy from judge.python_harness.prelude import FROM_SYS, IMPLICIT, ON_DEMAND

DEMO_WORDS = {"input", "raw_input", "stdin", "argv", "unittest", "doctest", "timeit"}
OWN = ""  # the solution's file or cell, among the others


def without_unneeded(source: Source, entry: Function) -> dict[str, str]:
    """The solution's text under `OWN`, and a notebook's other cells that it needs, in order."""
    first = entry.called[0]
    assert isinstance(first, PythonFunction)
    texts = cells_of(source) | {OWN: staged(source, first)}
    try:
        return _pruned(texts, source, entry, is_loose=first.style == "loose")
    except SyntaxError, RecursionError:  # Python itself will say what is wrong
        return {OWN: texts[OWN]}


def _pruned(
    texts: dict[str, str], source: Source, entry: Function, *, is_loose: bool
) -> dict[str, str]:
    modules = {name.removesuffix(".py").partition("/")[0] for name in source.companions}
    modules |= sys.stdlib_module_names | {"sortedcontainers"}
    trees = {name: parse(text) for name, text in texts.items()}
    nodes = [(n, s) for n, tree in trees.items() if isinstance(tree, ast.Module) for s in tree.body]
    if not source.cell and all(_cannot_fail(node, modules) for _, node in nodes):
        return texts
    pieces = [(name, node, piece) for name, node in nodes for piece in _pieces(node)]
    statements = _unshadowed(
        [(name, _statement(piece, entry.name, modules)) for name, _, piece in pieces], source.cell
    )
    roots = [entry.owner or entry.name, "*" * bool(source.cell)]
    roots += [node.name for _, node in nodes if is_loose and isinstance(node, Def)]
    kept = _kept([piece for _, _, piece in pieces], statements, roots)
    dropped = demos(statements, kept)
    staying: dict[ast.stmt, list[ast.stmt]] = defaultdict(list)
    for at, (name, node, piece) in enumerate(pieces):
        staying[node] += [piece] * (at in kept or (name == OWN and at not in dropped))
    pruned = {name: texts[name] for name, node in nodes if staying[node]} | {OWN: texts[OWN]}
    for name, node in reversed(nodes):
        if name in pruned and len(staying[node]) < len(_pieces(node)):
            pruned[name] = _replaced(node, staying[node], pruned[name])
    return pruned


def _pieces(node: ast.stmt) -> list[ast.stmt]:
    """Each name of an import stands or falls alone."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [copy.replace(node, names=[alias]) for alias in node.names]
    return [node]


def _kept(nodes: list[ast.stmt], statements: list[Statement], roots: list[str]) -> set[int]:
    variables = {
        *statement.binds
        for node, statement in zip(nodes, statements, strict=True)
        if not isinstance(node, Def | ast.ClassDef | ast.Import | ast.ImportFrom)
    }
    statements = [
        one._replace(changes={*_stored_into(node), *variables.intersection(one.changes)})
        for node, one in zip(nodes, statements, strict=True)
    ]
    kept = needed(statements, roots)
    if _lacks_a_name(statements, kept):  # it may come from an `import *`
        return needed(statements, [*roots, "foreign *"])
    return kept


def _cannot_fail(node: ast.stmt, modules: Collection[str]) -> bool:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return not _is_foreign(node, modules)
    return isinstance(node, Def | ast.ClassDef) and not node.decorator_list


def _is_foreign(node: ast.stmt, modules: Collection[str]) -> bool:
    if isinstance(node, ast.ImportFrom):
        return (node.module or node.names[0].name).partition(".")[0] not in modules
    aliases = node.names if isinstance(node, ast.Import) else []
    return any(alias.name.partition(".")[0] not in modules for alias in aliases)


def _statement(node: ast.stmt, entry: str, modules: Collection[str]) -> Statement:
    top = symtable.symtable(ast.unparse(node), "", "exec")
    symbols = [
        symbol
        for table in inner_tables(top)
        for symbol in table.get_symbols()
        if table.get_type() == "class" or symbol.is_global()
        if table.get_type() != "class" or not symbol.is_local()
    ] + top.get_symbols()
    binds = {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}
    reads = {s.get_name() for s in symbols if s.is_referenced()}
    is_foreign, parts = _is_foreign(node, modules), list(ast.walk(node))
    if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
        binds.add("foreign *" if is_foreign else "*")
    calls = [part for part in parts if isinstance(part, ast.Call)]
    trying = [call for call in calls if name_of(call.func) == entry]
    # A list changes by its methods, and by a function that it is passed to.
    changes = {
        _first_name(target)
        for call in calls
        if call not in trying and name_of(call.func) != "print"
        for target in [getattr(call.func, "value", None), *call.args]
    }
    words = reads | {part.attr for part in parts if isinstance(part, ast.Attribute)}
    is_demo = is_foreign or bool(trying or words & DEMO_WORDS)
    return Statement(binds, changes & reads, reads, is_demo)


def inner_tables(table: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    for child in table.get_children():
        yield child
        yield from inner_tables(child)


def _first_name(node: ast.AST | None) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _stored_into(node: ast.stmt) -> Iterator[str]:
    """As `table` is by `table[0] = 1`."""
    for part in ast.walk(node):
        if isinstance(part, ast.Attribute | ast.Subscript) and isinstance(part.ctx, ast.Store):
            yield _first_name(part)


def _unshadowed(statements: list[tuple[str, Statement]], own: int) -> list[Statement]:
    """A name is that of the solution's cell, or else of the nearest before it, or after it."""
    numbers = {name: int(name.split()[-1]) for name, _ in statements if name != OWN} | {OWN: own}
    homes: dict[str, str] = {}
    for cell, statement in sorted(
        statements, key=lambda pair: (numbers[pair[0]] > own, abs(numbers[pair[0]] - own))
    ):
        for name in statement.binds:
            homes.setdefault(name, cell)
    return [
        one._replace(binds={name for name in one.binds if homes[name] == cell or "*" in name})
        for cell, one in statements
    ]


def _lacks_a_name(statements: list[Statement], kept: set[int]) -> bool:
    known = {*statement.binds for statement in statements}
    known |= {*IMPLICIT, *vars(builtins), "__class__", *FROM_SYS.split()}
    known |= {*ON_DEMAND, *" ".join(ON_DEMAND.values()).split()}
    return any(name not in known for at in kept for name in statements[at].reads)


def _replaced(node: ast.stmt, staying: list[ast.stmt], text: str) -> str:
    """An empty tuple takes up its other lines, so that none moves."""
    lines = text.split("\n")
    marks, span = getattr(node, "decorator_list", []), span_of(node)
    first, last = span[0] - 1, span[-1] - 1
    before = lines[first].encode()[: 0 if marks else node.col_offset].decode()
    before += "".join(f"{ast.unparse(piece)}; " for piece in staying)
    after = lines[last].encode()[node.end_col_offset :].decode()
    lines[first : last + 1] = (before + "(" + "\n" * (last - first) + ")" + after).split("\n")
    return "\n".join(lines)

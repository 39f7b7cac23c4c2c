"""A standalone Python file: see `judge.languages.standalone`."""

import ast
import builtins
import importlib
import inspect
import re
import symtable
import sys
import textwrap
from collections import defaultdict

from judge.languages import standalone
from judge.languages.python import writing
from judge.languages.python.definitions import PythonFunction, span_of
from judge.languages.python.reading import parse, unwrapped
from judge.languages.python.unneeded import OWN, inner_tables, without_unneeded
from judge.languages.standalone import Reproduction, Standalone
from judge.python_harness import prelude
from judge.python_harness.nodes import SUPPLIED, Interval

FILE = "standalone.py"
CLASSES = {
    writing.NAMES.get(kind, kind): text.partition("\n")[2]
    for kind, text in writing.DEFINITIONS.items()
}
CLASSES |= {"GraphNode": CLASSES["Node"].replace("Node", "GraphNode")}
CLASSES |= {"Interval": inspect.getsource(Interval).strip()}


def write(repro: Reproduction) -> Standalone:
    source, first = repro.source, repro.entry.called[0]
    assert isinstance(first, PythonFunction)
    cells = without_unneeded(source, repro.entry)
    helpers = {} if source.cell else {n: unwrapped(t) for n, t in source.companions.items()}
    own = _without_rivals(cells.pop(OWN), first)
    code = "\n\n\n".join(_pruned(text, helpers) for text in [*cells.values(), own])
    code = re.sub(r"(?m)^(lazy )?from \. import", r"\1import", code)  # this file is in no package
    code = re.sub(r"(?m)^(lazy )?from \.(?=\w)", r"\1from ", code)
    if first.style == "loose":
        methods = re.findall(r"(?m)^def (\w+)(?:\[.*?\])?\(\s*self\b", code)
        code += "\n\n\nclass Solution:" + "".join(f"\n    {name} = {name}" for name in methods)
    has_nodes = re.search(r"(?m)^class (List|Tree)Node\b", "\n".join([code, *helpers.values()]))
    blocks = standalone.blocks(
        repro, lambda args: writing.script(repro.entry, repro.signature, args, nested=not has_nodes)
    )
    calls = "\n\n".join("\n".join(block) for block in blocks)
    code = _with_supplied(code, calls)
    helpers = {name: _with_supplied(text) for name, text in helpers.items()}
    commands = {"Run": f"python3 {FILE}", "Debug": f"python3 -m pdb {FILE}"}
    everything = "\n".join([code, *helpers.values()])
    if packages := [name for name in ("sortedcontainers", "numpy") if name in everything]:
        commands = {"Install": f"python3 -m pip install {' '.join(packages)}", **commands}
    text = standalone.filled(
        __file__,
        heading=writing.commented(repro.heading(commands)),
        code=code,
        calls=textwrap.indent(calls, "    "),
    )
    return Standalone({FILE: text} | helpers, commands)


def _statements(text: str) -> list[ast.stmt]:
    tree = parse(text)
    return tree.body if isinstance(tree, ast.Module) else []


def _without(text: str, statements: list[ast.stmt]) -> str:
    """Those that share a line with another statement stay."""
    lines = text.split("\n")
    for node in statements:
        first, last = span_of(node)[0], span_of(node)[-1]
        if not node.col_offset and b";" not in lines[last - 1].encode()[node.end_col_offset :]:
            lines[first - 1 : last] = [""] * (last - first + 1)
    return "\n".join(lines)


def _without_rivals(text: str, entry: PythonFunction) -> str:
    """Without later definitions that would replace the solution's, and the demos that go with
    them, such as `Solution = Solution()`."""
    statements, line = _statements(text), entry.replaced_at or sys.maxsize
    earlier = {getattr(node, "name", None) for node in statements if node.lineno < line}

    def is_rival(node: ast.stmt) -> bool:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name(callee))):
                return name == callee == entry.owner
            case ast.FunctionDef(name) | ast.ClassDef(name):
                return node.lineno >= line and name in earlier
        return node.lineno >= line and isinstance(node, ast.Expr | ast.Assert)

    return _without(text, list(filter(is_rival, statements)))


def _pruned(text: str, helpers: dict[str, str]) -> str:
    """Without a main guard, what stands in for demos, and imports of nodes that are not there."""
    modules = {name.removesuffix(".py").replace("/", ".") for name in helpers}
    modules |= {name.removesuffix(".__init__") for name in modules} | sys.stdlib_module_names

    def is_unwanted(node: ast.stmt) -> bool:
        match node:
            case ast.If(test, orelse=[]):
                return bool(re.fullmatch(r"__name__ == '__main__'", ast.unparse(test)))
            case ast.Expr(ast.Tuple([])):
                return True
            case ast.ImportFrom(str(module), names) if module.partition(".")[0] not in modules:
                is_there = module in modules or module == "sortedcontainers"
                return not is_there and any(one.name in (*SUPPLIED, "*") for one in names)
        return False

    return standalone.tidied(_without(text, list(filter(is_unwanted, _statements(text)))))


def _names(code: str) -> tuple[set[str], set[str]]:
    """The global names that it defines or imports, and those that it reads."""
    try:
        top = symtable.symtable(code, FILE, "exec")
    except SyntaxError:  # a helper that is never imported may be broken
        return set(), set()
    symbols = [
        s for table in [top, *inner_tables(top)] for s in table.get_symbols() if s.is_global()
    ]
    bound = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    return bound, {symbol.get_name() for symbol in symbols if symbol.is_referenced()}


def _with_supplied(code: str, calls: str = "") -> str:
    """Under the imports and classes of LeetCode that it, or the calls, lean on."""
    futures = [s for s in _statements(code) if getattr(s, "module", "") == "__future__"]
    code = _without(code, futures).strip("\n")
    bound, read = _names(code)
    wanted = (read | (_names(calls)[1] & CLASSES.keys())) - bound - vars(builtins).keys()
    offers = {"sys": prelude.FROM_SYS, **prelude.ON_DEMAND}
    homes = {name: module for module, names in offers.items() for name in names.split()}
    for module in prelude.STARRED.split():
        exported = vars(importlib.import_module(module))
        homes |= {name: module for name in exported.get("__all__", exported) if name[0] != "_"}
    modules = wanted & {*prelude.STARRED.split(), *offers}
    members = defaultdict(list)
    for name in sorted(wanted & homes.keys() - modules):
        members[homes[name]].append(name)
    imports = [*map(ast.unparse, futures), *(f"import {module}" for module in sorted(modules))]
    imports += [f"from {module} import {', '.join(members[module])}" for module in sorted(members)]
    classes = [text for name, text in CLASSES.items() if name in wanted]
    return "\n\n\n".join(filter(None, ["\n".join(imports), *classes, code]))

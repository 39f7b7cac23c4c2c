"""Small slips that a programmer could make, each as one edit of a Python file."""

import ast
import copy
import itertools
import warnings
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.FloorDiv, ast.Mult],
    ast.FloorDiv: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.BitXor: [ast.BitOr],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
OPPOSITES = [("min", "max"), ("any", "all"), ("left", "right"), ("bisect_left", "bisect_right")]
NAMES = (
    dict(OPPOSITES)
    | {other: one for one, other in OPPOSITES}
    | {"popleft": "pop", "sorted": "list", "reversed": "list"}
)


class Mutation(NamedTuple):
    line: int
    text: str  # the whole file, with the edit made


def mutations(text: str) -> Iterator[Mutation]:
    """Each distinct edit inside a function that leaves the file valid, in the file's order."""
    seen = {ast.dump(ast.parse(text))}
    for line, start, end, new in slips(text):
        edited = text[:start] + new + text[end:]
        if (shape := _shape_of(edited)) and shape not in seen:
            seen.add(shape)
            yield Mutation(line, edited)


def slips(text: str) -> Iterator[tuple[int, int, int, str]]:
    """A line, a start, an end, and what to put between them. Some may not compile."""
    span_of = spans_in(text)
    for node in _in_functions(ast.parse(text)):
        yield from ((node.lineno, *span_of(node), new) for new in _replacements(node))


def spans_in(text: str) -> Callable[[Any], tuple[int, int]]:
    """Gives a node's start and end in the text. `ast` counts a line's bytes, not its characters."""
    lines = text.encode().splitlines(keepends=True)
    starts = [0, *itertools.accumulate(len(line.decode()) for line in lines)]

    def position(line: int, column: int) -> int:
        return starts[line - 1] + len(lines[line - 1][:column].decode())

    return lambda node: (
        position(node.lineno, node.col_offset),
        position(node.end_lineno, node.end_col_offset),
    )


def _in_functions(node: ast.AST, *, inside: bool = False) -> Iterator[Any]:
    """Its expressions and statements. Type annotations are left out, since they do nothing."""
    annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child is annotation:
            continue
        if inside and isinstance(child, ast.expr | ast.stmt):
            if _is_condition(child, node):
                yield ast.copy_location(_Condition(isinstance(node, ast.While)), child)
            yield child
        yield from _in_functions(child, inside=inside or isinstance(child, ast.FunctionDef))


class _Condition(ast.expr):
    """Stands for a whole test, which can be replaced by a constant."""

    def __init__(self, of_loop: bool) -> None:
        self.of_loop = of_loop


def _is_condition(node: ast.AST, parent: ast.AST) -> bool:
    return node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ())


def _replacements(node: ast.AST) -> Iterator[str]:
    match node:
        case _Condition():
            yield from ["False"] if node.of_loop else ["True", "False"]
        case ast.Constant(value=bool(truth)):
            yield str(not truth)
        case ast.Constant(value=int(number)):
            yield from (str(number + 1), str(number - 1))
        case ast.Name(id=name, ctx=ast.Load()) if name in NAMES:
            yield NAMES[name]
        case ast.Attribute(attr=name) if name in NAMES:
            yield _changed(node, attr=NAMES[name])
        case ast.UnaryOp():
            yield _bracketed(node.operand)
        case ast.BinOp() | ast.AugAssign() | ast.BoolOp():
            yield from (_changed(node, op=op()) for op in OPERATORS.get(type(node.op), []))
        case ast.Compare(ops=ops):
            for at, old in enumerate(ops):
                for new in OPERATORS[type(old)]:
                    yield _changed(node, ops=[*ops[:at], new(), *ops[at + 1 :]])
        case ast.Break():
            yield "continue"
        case ast.Continue():
            yield "break"
    match node:
        case ast.BoolOp(values=parts):
            for part in parts:
                rest = [other for other in parts if other is not part]
                yield _changed(node, values=rest) if rest[1:] else _bracketed(rest[0])
        case ast.Expr(value=ast.Call()) | ast.Assign() | ast.AugAssign() | ast.Delete():
            yield "pass"


def _changed(node: ast.AST, **fields: object) -> str:
    vars(node := copy.copy(node)).update(fields)
    return ast.unparse(node)


def _bracketed(node: ast.expr) -> str:
    text = ast.unparse(node)
    return f"({text})" if isinstance(node, ast.BoolOp | ast.BinOp | ast.IfExp) else text


def _shape_of(text: str) -> str:
    """Empty if it does not compile."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(tree := ast.parse(text), "edited", "exec")
    except SyntaxError:
        return ""
    return ast.dump(tree)

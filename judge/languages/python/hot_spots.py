"""Which lines of a Python file do the kinds of work that make a solution slow."""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator

from judge.languages.base import HotSpot
from judge.languages.python.code import HASHED, LOOPS, Code, lines_of, name_of
from judge.languages.python.prints import prints

# A line that also calls one of these on a container may be slow for that reason alone.
COSTLY = {*HASHED, "sorted", "sort", "copy", "deepcopy", "heapify", "min", "max"}


def _list_searches(code: Code) -> Iterator[ast.AST]:
    for node in code.nodes:
        match node:
            case ast.Compare(comparators=[ast.List()]):
                pass  # a few items, written out
            case (
                ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[searched])
                | ast.Call(func=ast.Attribute(value=searched, attr="remove" | "index" | "count"))
            ) if code.kinds(searched) == {"sequence"}:
                yield node


def _compares_pieces(node: ast.AST, pairs: set[tuple[str, ...]]) -> bool:
    match node:
        case (
            ast.Compare(ast.Subscript(), [ast.Eq() | ast.NotEq()], [ast.Subscript()])
            | ast.Call(func=ast.Name("zip"), args=[_, _])
            | ast.Call(func=ast.Name("map"), args=[_, _, _])
        ):
            return True
        case ast.Compare(
            ast.Name(piece), [ast.Eq() | ast.NotEq()], [ast.Subscript(_, ast.Name(at))]
        ) | ast.Compare(
            ast.Subscript(_, ast.Name(at)), [ast.Eq() | ast.NotEq()], [ast.Name(piece)]
        ):
            return (at, piece) in pairs  # as in `for at, piece in enumerate(one)`
    return False


def _comparisons(code: Code) -> Iterator[ast.AST]:
    """What compares two items piece by piece: an innermost loop, or a helper and its calls."""
    pairs = {tuple(map(name_of, n.elts)) for n in code.nodes if isinstance(n, ast.Tuple)}
    holders = (*LOOPS, ast.FunctionDef)
    loops = (node for node in code.nodes if isinstance(node, LOOPS))
    loops_in = Counter(*code.around(loop, holders) for loop in loops)
    helpers: list[ast.FunctionDef] = []
    for node in code.nodes:
        if _compares_pieces(node, pairs) and not _has_fixed_operand(code, node):
            helper = code.function_of(node)
            if isinstance(helper, ast.FunctionDef) and loops_in[helper] <= 1:
                helpers.append(helper)
            else:
                yield node
                yield from (loop for loop in code.around(node, LOOPS) if not loops_in[loop])
    names = {helper.name for helper in helpers}
    calls = [call for call in code.calls if name_of(call.func) in names]
    varying = [call for call in calls if not _has_fixed_operand(code, call)]
    yield from varying + (helpers if varying or not calls else [])


def _has_fixed_operand(code: Code, node: ast.AST) -> bool:
    """Comparing each word with the end word, say, is not comparing every pair."""
    operands = (getattr(part, "value", part) for part in ast.iter_child_nodes(node))
    places = (code.place(operand) for operand in operands if isinstance(operand, ast.Name))
    return any(place in code.inputs and place not in code.assigned for place in places)


def _path_copies(code: Code) -> Iterator[ast.AST]:
    """The outermost loops in which a list is made from another and one more item."""
    for node in code.nodes:
        match node:
            case (
                ast.BinOp(op=ast.Add(), right=ast.List([_]) | ast.Tuple([_]))
                | ast.List([ast.Starred(), _])
                | ast.Tuple([ast.Starred(), _])
            ):
                yield from list(code.around(node, LOOPS))[-1:]


def _lines(nodes: Iterable[ast.AST]) -> set[int]:
    return set().union(*set(map(lines_of, nodes)))


def hot_spots(text: str) -> dict[HotSpot, set[int]]:
    code = Code(text)
    costly = {call.lineno for call in code.calls if name_of(call.func) in COSTLY}
    return {
        "printing": _lines(prints(code)),
        "list-search": _lines(_list_searches(code)) - costly,
        "comparison": _lines(_comparisons(code)) - costly,
        "path-copy": _lines(_path_copies(code)),
    }

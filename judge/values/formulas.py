"""The ends of a range in a spec: a number, or a formula such as `2^31 - 1` or `size(nums)`."""

import ast
import functools
import operator
from collections.abc import Callable, Mapping
from typing import Any

from judge.values.bounds import End, Range

# The value of each earlier number by its key, and the size of anything else as `size(key)`.
Scope = Mapping[str, Any]
MAX_LENGTH, MAX_POWER = 100, 64
OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.Pow: operator.pow,
}


def ends_of(bound: Range) -> list[End]:
    return [] if bound is None else bound if isinstance(bound, list) else [bound, bound]


def names_in(bound: Range) -> list[str]:
    """What it needs of a `Scope`. Raises ValueError if it holds something that is no formula."""
    return [*_names_of(end) for end in ends_of(bound)]


def evaluate(end: End, scope: Scope) -> Any:
    return _evaluated(end, scope) if _names_of(end) else _constant(end)


def _evaluated(end: End, scope: Scope) -> Any:
    value = _value(_parse(end), scope)
    return int(value) if value == int(value) else value  # 1e5 is a whole number


@functools.cache  # each drawn call asks for every bound, and most are constants
def _constant(end: End) -> Any:
    return _evaluated(end, {})


@functools.cache
def _names_of(end: End) -> list[str]:
    return _names(_parse(end))


@functools.cache
def _parse(end: End) -> ast.expr:
    try:
        if len(text := str(end).strip()) <= MAX_LENGTH:
            return ast.parse(text.replace("^", "**"), mode="eval").body
    except SyntaxError, ValueError:
        pass
    raise ValueError(f"{str(end)[:MAX_LENGTH]!r} is not a number or a formula")


def _names(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(value=int() | float()):
            return []
        case ast.Name(id=name):
            return [name]
        case ast.Call(func=ast.Name(id="size"), args=[ast.Name(id=name)], keywords=[]):
            return [f"size({name})"]
        case ast.UnaryOp(op=ast.USub()):
            return _names(node.operand)
        case ast.BinOp() if type(node.op) in OPERATORS:
            return _names(node.left) + _names(node.right)
    raise ValueError(f"{ast.unparse(node)!r} is not a number or a formula")


def _value(node: ast.expr, scope: Scope) -> Any:
    match node:
        case ast.Constant():
            return node.value
        case ast.UnaryOp():
            return -_value(node.operand, scope)
        case ast.BinOp():
            left, right = _value(node.left, scope), _value(node.right, scope)
            if isinstance(node.op, ast.Pow) and (right > MAX_POWER or abs(left) > 2**MAX_POWER):
                raise ValueError(f"{left}^{right} is too great")
            if isinstance(node.op, ast.Div) and not right:
                raise ValueError("it divides by zero")
            return OPERATORS[type(node.op)](left, right)
    return scope[_names(node)[0]]

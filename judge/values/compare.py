"""Whether an answer is the expected one."""

import math
from typing import Any, Literal

from judge.values.signature import VOID, Signature
from judge.values.types import Type

Comparison = Literal["exact", "any-order", "any-order-nested"]
TOLERANCE = 1e-5
UNORDERED_LEVELS = {"exact": 0, "any-order": 1, "any-order-nested": 3}


def same_answer(
    signature: Signature, compare: Comparison, args: list[Any], expected: Any, actual: Any
) -> bool:
    """Both answers must be of the signature's type."""
    if signature.methods:
        return expected == actual or not wrong_calls(signature, compare, args[0], expected, actual)
    return same_value(signature.answer, UNORDERED_LEVELS[compare], expected, actual)


def wrong_calls(
    signature: Signature, compare: Comparison, calls: list[str], expected: Any, actual: Any
) -> list[int]:
    """The positions of a class's wrong results. All must be of the right types."""
    returns = {method.function: method.returns for method in signature.methods}
    return [
        at
        for at, (name, *results) in enumerate(zip(calls, expected, actual, strict=True))
        if not same_value(returns.get(name, VOID), UNORDERED_LEVELS[compare], *results)
    ]


def same_value(kind: Type, levels: int, one: Any, other: Any) -> bool:
    """The outer `levels` of lists may come in any order."""
    return one == other or _close(kind, ordered(kind, levels, one), ordered(kind, levels, other))


def ordered(kind: Type, levels: int, value: Any) -> Any:
    """With its outer `levels` of lists sorted. A graph's neighbours never have an order."""
    if kind.kind == "GraphNode":
        return list(map(sorted, value))
    if not kind.item:
        return value
    if kind.item.item or kind.item.kind == "GraphNode":
        value = [ordered(kind.item, levels - 1, item) for item in value]
    # A tree holds nulls, which do not compare with numbers.
    return (
        sorted(value, key=repr if kind.leaf.kind == "TreeNode" else None) if levels > 0 else value
    )


def _close(kind: Type, one: Any, other: Any) -> bool:
    if kind.leaf.kind != "float":
        return bool(one == other)
    if not kind.item:
        return math.isclose(one, other, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    item = kind.item
    return len(one) == len(other) and all(
        _close(item, *pair) for pair in zip(one, other, strict=True)
    )

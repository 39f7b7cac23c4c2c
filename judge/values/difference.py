"""Where a wrong answer departs from the right one, and what counted as the same."""

from collections import Counter
from typing import Any

from judge.model import Cause, Difference, Failure, Matching, WrongType
from judge.phrasing import clip, compact_json
from judge.values.compare import (
    TOLERANCE,
    UNORDERED_LEVELS,
    Comparison,
    ordered,
    same_value,
    wrong_calls,
)
from judge.values.signature import Signature
from judge.values.types import Type

MAX_ITEMS, MAX_TEXT = 3, 120
ITEMS = {"ListNode": Type("int"), "TreeNode": Type("node")}  # of the lists they are written as


def matching_of(signature: Signature, compare: Comparison) -> Matching:
    kinds = [method.returns for method in signature.methods] or [signature.answer]
    return Matching(
        order=compare,
        tolerance=TOLERANCE if any(kind.leaf.kind == "float" for kind in kinds) else 0,
        changes=next((p.code_name for p in signature.parameters if p.key == signature.changes), ""),
        round_trip=signature.round_trip,
        of_class=bool(signature.methods),
    )


def shown(value: Any, length: int = MAX_TEXT) -> str:
    return clip(compact_json(value), length)


def shown_call(name: str, arguments: list[Any]) -> str:
    return f"{name}({', '.join(shown(argument, 40) for argument in arguments)})"


def find_difference(
    signature: Signature,
    compare: Comparison,
    args: list[Any],
    expected: Any,
    actual: Any,
    failure: Failure | None,
    wrong_type: WrongType | None,
) -> Difference | None:
    """None where a problem's own check refused the answer: another answer may have been right."""
    if wrong_type and wrong_type.of_call and wrong_type.item:
        at = int(wrong_type.item.strip("[]"))
        if isinstance(actual, list):
            return _of_call(args, at, expected, shown(actual[at]))
        is_whole_list = wrong_type.value.startswith("[null,")  # cut short, as it was too long
        return _of_call(args, at, expected, "" if is_whole_list else wrong_type.value)
    if not failure or failure.cause is not Cause.MISMATCH:
        return None
    if signature.methods:
        at = wrong_calls(signature, compare, args[0], expected, actual)[0]
        return _of_call(args, at, expected, shown(actual[at]))
    if signature.changes and actual == args[signature.position(signature.changes)]:
        return Difference(unchanged=True)
    kind, levels = signature.answer, UNORDERED_LEVELS[compare]
    if kind.item and levels:
        return _of_items(kind.item, levels - 1, expected, actual)
    return _of_place(kind, expected, actual, "") if kind.item or kind.kind in ITEMS else None


def _of_call(args: list[Any], at: int, expected: list[Any], actual: str) -> Difference:
    call = shown_call(args[0][at], args[1][at])
    return Difference(call=call, number=at + 1, expected=shown(expected[at]), actual=actual)


def _of_items(kind: Type, levels: int, expected: list[Any], actual: list[Any]) -> Difference | None:
    """For answers in any order. Floats that differ may still be equal, so they are not listed."""
    if kind.leaf.kind == "float":
        return None
    wanted, given = (
        Counter(compact_json(ordered(kind, levels, item)) for item in items)
        for items in (expected, actual)
    )

    def listed(items: Counter[str]) -> list[str]:
        texts = [clip(text, MAX_TEXT) for text in items]
        rest = len(texts) - MAX_ITEMS
        return texts[:MAX_ITEMS] + [f"and {rest:,} more"] * (rest > 0)

    surplus = given - wanted
    return Difference(
        missing=listed(wanted - given),
        extra=listed(Counter(text for text in surplus if text not in wanted)),
        repeated=listed(Counter(text for text in surplus if text in wanted)),
    )


def _of_place(kind: Type, expected: Any, actual: Any, place: str) -> Difference:
    """The first item that differs, however deep."""
    if not (item := kind.item or ITEMS.get(kind.kind)):
        return Difference(place=place, expected=shown(expected), actual=shown(actual))
    for at, pair in enumerate(zip(expected, actual, strict=False)):
        if not same_value(item, 0, *pair):
            return _of_place(item, *pair, f"{place}[{at}]")
    return Difference(place=place, lengths=[len(expected), len(actual)])

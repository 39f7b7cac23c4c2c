"""Mistakes in a spec's bounds."""

import graphlib

import msgspec

from judge.values.domain import (
    INTEGERS,
    RANGES,
    TUPLES,
    Domain,
    in_drawing_order,
    is_bounded,
    span_of,
    states_bounds,
    widest_domains,
)
from judge.values.formulas import Scope, names_in
from judge.values.signature import Parameter, Signature
from judge.values.types import NODES, Type

Route = tuple[str | int, ...]
NUMBERS = ("int", "long", "float")


class BadBounds(Exception):
    """`route` leads from the signature to the key that is at fault."""

    def __init__(self, route: Route, cause: str, hint: str = "") -> None:
        super().__init__(route, cause, hint)
        self.route, self.cause, self.hint = route, cause, hint


def check_signature(signature: Signature) -> None:
    whole = is_bounded(signature)
    scope = _check_list(signature.parameters, [], {}, ("parameters",), whole=whole)
    for at, method in enumerate(signature.methods):
        route = ("methods", at, "parameters")
        _check_list(method.parameters, signature.parameters, scope, route, whole=whole)
    effects = {method.items for method in signature.methods}
    if effects & {"reads", "removes"} and "adds" not in effects:
        raise BadBounds(("methods",), "no method has `items: adds`, so there is never an item")
    if signature.calls is not None:
        try:
            span = not names_in(signature.calls) and span_of(signature.calls, {})
        except ValueError, ArithmeticError:
            span = None
        if not (signature.methods and span and _is_count(span) and span[0] <= span[1]):
            raise BadBounds(("calls",), "`calls` goes with `methods`, and is [fewest, most]")


def _check_list(
    parameters: list[Parameter], outer: list[Parameter], scope: Scope, route: Route, *, whole: bool
) -> Scope:
    for at, one in enumerate(parameters):
        others = [other for other in outer + parameters if other is not one]
        _check_formulas(one, others, (*route, at))
        if fault := _misfit(one) or (whole and _missing_bound(one)):
            cause = f"`{one.key}` is {one.type.in_words()}: {fault[1]}"
            raise BadBounds((*route, at, fault[0]), cause)
    try:
        ordered = in_drawing_order(parameters)
    except graphlib.CycleError as error:
        keys = " and ".join(f"`{key}`" for key in error.args[1][1:])
        hint = "State the link on only one of them."
        raise BadBounds(route, f"the bounds of {keys} depend on each other", hint) from None
    for one in ordered:
        place = (*route, parameters.index(one))
        try:
            [domain], scope = widest_domains([one], scope)
        except msgspec.ValidationError:
            cause = f"each choice of `{one.key}` must be {_item(one.type).in_words()}"
            raise BadBounds((*place, "choices"), cause) from None
        except (ValueError, ArithmeticError, TypeError) as error:
            raise BadBounds(place, f"in the bounds of `{one.key}`: {error}") from None
        if fault := _bad_span(domain, one):
            raise BadBounds((*place, fault[0]), f"`{fault[0]}` of `{one.key}` {fault[1]}")
    return scope


def _check_formulas(parameter: Parameter, others: list[Parameter], route: Route) -> None:
    known = [one.key for one in others if one.type_name in NUMBERS]
    known += [f"size({one.key})" for one in others if _is_sized(one.written_type)]
    hint = f"Write a number, as 100 or 10^5, or a formula of: {', '.join(known)}." * bool(known)
    for key in RANGES:
        try:
            if unknown := [name for name in names_in(getattr(parameter, key)) if name not in known]:
                raise ValueError(f"`{unknown[0]}` is not known")
        except ValueError as error:
            cause = f"in `{key}` of `{parameter.key}`: {error}"
            raise BadBounds((*route, key), cause, hint) from None


def _is_sized(kind: Type) -> bool:
    return kind.kind in ("list", "string", *NODES)


def _item(kind: Type) -> Type:
    return Type("int") if kind.leaf.kind in NODES else kind.leaf


def _has_sized_items(one: Parameter) -> bool:
    """Whether there is anything for `item_size` to bound."""
    leaf, depth = one.type.leaf, one.type.depth
    if _is_sized(leaf) and not (leaf.kind == "string" and one.choices):
        return depth > 0
    return depth > 1 and not one.structures & TUPLES


def _misfit(one: Parameter) -> tuple[str, str] | None:
    """A key that does not go with the type, or with the other keys."""
    kind, item, has = one.type, _item(one.type).kind, one.structures
    if one.node_of or one.cycle_in:
        return ("key", "its link bounds it already") if states_bounds(one) or has else None
    graph = kind.leaf.kind == "GraphNode"
    allowed = {
        "size": _is_sized(kind),
        "item_size": _has_sized_items(one),
        "values": item in NUMBERS and not graph,
        "weights": "edges" in has,
        "choices": not graph and not has & {"edges", "intervals", "permutation"},
        "letters": item in ("char", "string"),
    }
    for key, fits in allowed.items():
        if getattr(one, key) not in (None, [], "") and not fits:
            usable = ", ".join(f"`{key}`" for key, fits in allowed.items() if fits)
            return key, f"it takes {usable}, not `{key}`"
    if one.choices and (one.values is not None or one.letters):
        return "choices", "give `choices` in place of `values` or `letters`, not beside them"
    for name in sorted(has):
        if not _suits(name, kind):
            return "is", f"it cannot be `{name}`"
    forms = sorted(has & {"grid", *TUPLES})
    if len(forms) > 1:
        return "is", f"it cannot be both `{forms[0]}` and `{forms[1]}`"
    if forms and forms != ["intervals"] and has & {"sorted", "rotated"}:
        return "is", f"`{forms[0]}` cannot be given an order"
    return None


def _suits(structure: str, kind: Type) -> bool:
    rows, item = kind.depth == 2 and kind.leaf.kind not in NODES, _item(kind).kind
    match structure:
        case "bst":
            return kind.leaf.kind == "TreeNode"
        case "sorted" | "rotated":
            return _is_sized(kind) and kind.leaf.kind not in ("TreeNode", "GraphNode")
        case "distinct":
            return _is_sized(kind) and kind.leaf.kind != "GraphNode"
        case "permutation":
            return _suits("distinct", kind) and item in INTEGERS
        case "grid" | "square":
            return rows or str(kind) == "string[]"
        case "pairs":
            return rows
    return rows and item in INTEGERS


def _missing_bound(one: Parameter) -> tuple[str, str] | None:
    """A guess at what is not stated could make cases that the statement does not allow."""
    item = _item(one.type).kind
    if one.node_of or one.cycle_in:
        return None
    if _is_sized(one.type) and one.size is None and not (one.type.kind == "string" and one.choices):
        return "key", "add its `size: [min, max]`"
    if _has_sized_items(one) and one.item_size is None and not one.has("grid"):
        rows = ", or say what it `is`, such as grid or edges" * (one.type.depth > 1)
        return "key", f"add `item_size: [min, max]` for the size of each{rows}"
    if one.choices or one.type.leaf.kind in ("bool", "GraphNode"):
        return None
    if item in NUMBERS and one.values is None:
        return "key", "add `values: [min, max]` or `choices`"
    if item not in NUMBERS and not one.letters:
        return "key", "add `letters`, such as a-z, or `choices`"
    return None


def _is_count(span: tuple[float, float]) -> bool:
    return all(isinstance(end, int) and end >= 0 for end in span)


def _bad_span(domain: Domain, one: Parameter) -> tuple[str, str] | None:
    item = _item(domain.kind).kind
    for key in RANGES:
        span = getattr(domain, key)
        if not span or names_in(getattr(one, key)):
            continue
        if span[0] > span[1]:
            return key, f"runs from {span[0]:,} down to {span[1]:,}; write [min, max]"
        if "size" in key and not _is_count(span):
            return key, "must be whole numbers, from 0 up"
        if "size" not in key and (fault := _out_of_type(item, span)):
            return key, fault
    fault = _out_of_type(item, domain.choices)
    return ("choices", fault) if fault else None


def _out_of_type(item: str, numbers: tuple[float, ...]) -> str:
    if item not in INTEGERS:
        return ""
    least, most = INTEGERS[item]
    if all(isinstance(number, int) and least <= number <= most for number in numbers):
        return ""
    wider = "; a long holds more" * (item == "int")
    return f"must be whole numbers from {least:,} to {most:,}{wider}"

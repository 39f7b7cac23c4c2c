"""The values that a parameter may take in one call: its bounds, with the formulas worked out."""

import functools
import graphlib
import re
from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec import Struct

from judge.values.bounds import Range
from judge.values.codec import python_type
from judge.values.formulas import Scope, ends_of, evaluate, names_in
from judge.values.signature import Parameter, Signature
from judge.values.types import NODES, Type

Span = tuple[Any, Any]  # the least and the most
RANGES = ("size", "item_size", "values", "weights")
TUPLES = {"pairs", "intervals", "edges"}  # lists whose rows have a fixed length
INTEGERS = {"int": (-(2**31), 2**31 - 1), "long": (-(2**63), 2**63 - 1)}
LETTER_RANGE = re.compile(r"[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]| -~")


class Domain(Struct, frozen=True):
    """A span is None, and the rest is empty, where the spec sets no bound."""

    key: str
    kind: Type
    structures: frozenset[str] = frozenset()
    size: Span | None = None
    item_size: Span | None = None
    values: Span | None = None
    weights: Span | None = None
    choices: tuple[Any, ...] = ()
    letters: str = ""


def _once[T](function: Callable[[Parameter], T]) -> Callable[[Parameter], T]:
    """Keeps the result on the parameter, which cannot be hashed. Each drawn call asks again."""

    @functools.wraps(function)
    def kept(parameter: Parameter) -> T:
        known: dict[str, T] = vars(parameter)
        if function.__name__ not in known:
            known[function.__name__] = function(parameter)
        return known[function.__name__]

    return kept


def domain_of(parameter: Parameter, scope: Scope) -> Domain:
    return _worked_out(parameter, scope) if needs(parameter) else _fixed_domain(parameter)


@_once
def _fixed_domain(parameter: Parameter) -> Domain:
    return _worked_out(parameter, {})


def _worked_out(parameter: Parameter, scope: Scope) -> Domain:
    return Domain(
        parameter.key,
        parameter.type,
        parameter.structures,
        span_of(parameter.size, scope),
        span_of(parameter.item_size, scope),
        span_of(parameter.values, scope),
        span_of(parameter.weights, scope),
        _choices(parameter.type.leaf, *parameter.choices),
        _letters(parameter.letters),
    )


def span_of(bound: Range, scope: Scope) -> Span | None:
    ends = ends_of(bound)
    return (evaluate(ends[0], scope), evaluate(ends[1], scope)) if ends else None


@functools.cache
def _choices(leaf: Type, *written: Any) -> tuple[Any, ...]:
    kind = int if leaf.kind in NODES else python_type(leaf)
    return tuple(dict.fromkeys(msgspec.convert(one, kind, strict=False) for one in written))


@functools.cache
def _letters(written: str) -> str:
    def spelt(found: re.Match[str]) -> str:
        return "".join(map(chr, range(ord(found[0][0]), ord(found[0][2]) + 1)))

    return "".join(dict.fromkeys(LETTER_RANGE.sub(spelt, written)))


def size_of(kind: Type, value: Any) -> int:
    return len(value) - (value.count(None) if kind.kind == "TreeNode" else 0)


def scope_of(parameters: Iterable[Parameter], args: Iterable[Any]) -> dict[str, Any]:
    scope = {}
    for parameter, value in zip(parameters, args, strict=True):
        if isinstance(value, list | str):
            scope[f"size({parameter.key})"] = size_of(parameter.type, value)
        else:
            scope[parameter.key] = value
    return scope


def widest_domains(parameters: list[Parameter], outer: Scope) -> tuple[list[Domain], Scope]:
    """Each one's domain when all that it depends on are at their greatest, and that scope."""
    scope, domains = dict(outer), {}
    for parameter in in_drawing_order(parameters):
        domain = domains[parameter.key] = domain_of(parameter, scope)
        scope[parameter.key] = max(domain.values or domain.choices or [1])
        scope[f"size({parameter.key})"] = max(domain.size or [1])
    return [domains[parameter.key] for parameter in parameters], scope


@_once
def needs(parameter: Parameter) -> list[str]:
    """The keys of the parameters that its bounds refer to."""
    names = [*names_in(getattr(parameter, key)) for key in RANGES]
    links = [parameter.node_of, parameter.cycle_in]
    return [name.removeprefix("size(").removesuffix(")") for name in names + links if name]


def in_drawing_order(parameters: list[Parameter]) -> list[Parameter]:
    """Each comes after those that it needs. Raises `graphlib.CycleError`."""
    by_key = {parameter.key: parameter for parameter in parameters}
    order = graphlib.TopologicalSorter({key: needs(one) for key, one in by_key.items()})
    return [by_key[key] for key in order.static_order() if key in by_key]


def all_parameters(signature: Signature) -> list[Parameter]:
    return signature.parameters + [*m.parameters for m in signature.methods]


@_once
def states_bounds(parameter: Parameter) -> bool:
    """`is` alone does not count: it may be there only for the picture."""
    stated = any(getattr(parameter, key) is not None for key in RANGES)
    return stated or bool(parameter.choices or parameter.letters)


def unbounded(signature: Signature) -> list[str]:
    """The keys of the parameters that need bounds before cases can be generated."""
    return [
        one.key
        for one in all_parameters(signature)
        if not (states_bounds(one) or one.type_name == "bool" or one.node_of or one.cycle_in)
    ]


def is_bounded(signature: Signature) -> bool:
    """A spec that states no bound at all is not, even if it takes only booleans."""
    stated = signature.calls is not None or any(map(states_bounds, all_parameters(signature)))
    return stated and not unbounded(signature)

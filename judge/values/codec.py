"""Checking that plain data, from a spec or a solution, is a value of its type."""

import functools
from collections.abc import Sequence
from types import GenericAlias, NoneType
from typing import Annotated, Any

import msgspec

from judge.values.signature import VOID, Parameter, Signature
from judge.values.trees import nodes_of
from judge.values.types import NODES, Type

PLAIN: dict[str, Any] = {
    "int": int,
    "long": int,
    "float": float,
    "bool": bool,
    "char": Annotated[str, msgspec.Meta(min_length=1, max_length=1)],
    "string": str,
    "ListNode": list[int],
    "TreeNode": list[int | None],
    "GraphNode": list[list[int]],  # the neighbours of node 1, of node 2, and so on
    "node": int | None,
    "any": Any,
    "text": str | None,
    "void": None,
}


class Misfit(Exception):
    """An answer is not of the type that is `wanted`. `item` is where in a list, such as `[2]`."""

    def __init__(self, wanted: str, item: str = "") -> None:
        super().__init__(wanted, item)
        self.wanted, self.item = wanted, item


@functools.cache
def python_type(kind: Type) -> Any:
    return GenericAlias(list, python_type(kind.item)) if kind.item else PLAIN[kind.kind]


def wanted_by(signature: Signature) -> str:
    """The type of an answer, in words."""
    if signature.methods:
        return "of the type that its method returns"
    return signature.answer.in_words() + f" of `{signature.node_of}`" * bool(signature.node_of)


def read_answer(signature: Signature, call: bytes, body: bytes) -> Any:
    """A solution's answer to `call`, from JSON. Raises `Misfit`, or ValueError if it is no JSON."""
    try:
        answer = msgspec.json.decode(body, type=python_type(signature.answer))
    except msgspec.ValidationError as error:
        item = str(error).partition(" - at `$")[2].removesuffix("`")
        raise Misfit(wanted_by(signature), item) from None
    if signature.methods:
        return typed_results(signature, msgspec.json.decode(call)[0], answer)
    return answer


def typed_results(
    signature: Signature, calls: list[str], results: list[Any], *, from_text: bool = False
) -> list[Any]:
    """One for each call of a class. The constructor's is null."""
    if len(results) != len(calls):
        raise Misfit(f"one result for each of the {len(calls):,} calls")
    returns, typed = {method.function: method.returns for method in signature.methods}, []
    # Most results are null or a plain number already, and converting each takes far longer.
    plain = {name: python_type(kind) or NoneType for name, kind in returns.items()}
    for at, (name, result) in enumerate(zip(calls, results, strict=True)):
        if type(result) is plain.get(name):
            typed.append(result)
            continue
        kind = returns.get(name, VOID)
        try:
            typed.append(msgspec.convert(result, python_type(kind), strict=not from_text))
        except msgspec.ValidationError:
            raise Misfit("null" if kind == VOID else kind.in_words(), f"[{at}]") from None
    return typed


def typed_args(signature: Signature, args: Sequence[Any], *, from_text: bool = False) -> list[Any]:
    """A case's arguments, in their usual form. Raises ValueError, with the cause, if they misfit.

    With `from_text` a number may be given as its digits, as YAML and the command line give it.
    """
    typed = _typed(signature.inputs, args, from_text)
    if signature.methods:
        return [typed[0], _typed_calls(signature, typed[0], typed[1], from_text)]
    for parameter, value in zip(signature.parameters, typed, strict=True):
        if key := parameter.node_of or parameter.cycle_in:
            _check_link(parameter, value, typed[signature.position(key)])
    return typed


def _typed_calls(
    signature: Signature, calls: list[str], arguments: list[list[Any]], from_text: bool
) -> list[list[Any]]:
    methods = {method.function: method.parameters for method in signature.methods}
    if calls[:1] != [signature.class_name]:
        raise ValueError(f"the first call must be the constructor's, {signature.class_name}")
    if unknown := set(calls[1:]) - methods.keys():
        raise ValueError(f"{min(unknown)!r} is none of the methods: {', '.join(methods)}")
    if len(calls) != len(arguments):
        raise ValueError(
            f"there are {len(calls):,} calls and {len(arguments):,} lists of arguments"
        )
    typed = [_typed(signature.parameters, arguments[0], from_text)]
    known: dict[tuple[Any, ...], bool] = {}  # calls with whole numbers alone are checked once
    for name, given in zip(calls[1:], arguments[1:], strict=True):
        if not known.get(pattern := (name, *map(type, given))):
            given = _typed(methods[name], given, from_text)
            known[pattern] = set(pattern[1:]) <= {int} and pattern[1:] == tuple(map(type, given))
        typed.append(given)
    return typed


def _typed(parameters: list[Parameter], args: Sequence[Any], from_text: bool) -> list[Any]:
    if len(args) != len(parameters):
        keys = ", ".join(parameter.key for parameter in parameters) or "no argument"
        raise ValueError(f"a call takes {keys}, and this has {len(args):,} values")
    typed = []
    for parameter, value in zip(parameters, args, strict=True):
        kind = parameter.written_type
        try:
            value = msgspec.convert(value, python_type(kind), strict=not from_text)
            typed.append(well_formed(kind, value))
        except ValueError as error:
            raise ValueError(f"`{parameter.key}` must be {kind.in_words()}: {error}") from None
    return typed


def well_formed(kind: Type, value: Any) -> Any:
    """A tree without its trailing nulls. Raises ValueError if `value` describes no structure."""
    if kind.leaf.kind not in NODES:
        return value
    if kind.item:
        return [well_formed(kind.item, item) for item in value]
    if kind.kind == "GraphNode":
        _check_graph(value)
    elif kind.kind == "TreeNode":
        nodes_of(value)
        return value[: max((at + 1 for at, v in enumerate(value) if v is not None), default=0)]
    return value


def _check_graph(neighbours: list[list[int]]) -> None:
    reached, seen = [1][: len(neighbours)], {1}
    for node in reached:
        for other in neighbours[node - 1]:
            if not 1 <= other <= len(neighbours):
                raise ValueError(f"its nodes are 1 to {len(neighbours)}, which {other} is not")
            reached += [other] * (other not in seen)
            seen.add(other)
    if len(reached) < len(neighbours):
        raise ValueError(
            "every node must be reachable from node 1, which is the one that is passed"
        )


def _check_link(parameter: Parameter, value: int | None, structure: list[int | None]) -> None:
    if parameter.node_of and (value is None or structure.count(value) != 1):
        raise ValueError(
            f"`{parameter.key}` must be the value of one node of `{parameter.node_of}`"
        )
    if parameter.cycle_in and value not in range(-1, len(structure)):
        raise ValueError(f"`{parameter.key}` must be -1 or a position in `{parameter.cycle_in}`")

"""Making a case's calls on Python code, and writing the answer. References are run by it too.

It runs in the sandbox, where only the standard library is at hand, so a signature is plain JSON.
"""

import contextlib
import itertools
import json
import re
import reprlib
from collections.abc import Callable, Mapping
from typing import Any

from judge.python_harness.nodes import Malformed, Nodes, NotANode, plain, still_is
from judge.values.types import INTERVAL, NODES, Type, parse_type

Reply = tuple[str, str]  # a mark of the protocol in `judge.languages.base`, and JSON
Answer = Callable[[list[Any]], Reply]
OBJECTS = (*NODES, INTERVAL)
MODULE = "__solution__"
HUGE_INT, MAX_INT_BITS = "<an int too long to write>", 14_000  # Python writes up to 4,300 digits
CLASSES: dict[str, set[type]] = {"int": {int}, "long": {int}, "float": {float, int}, "bool": {bool}}
encode = json.JSONEncoder(allow_nan=False, separators=(",", ":")).encode


def driver(
    signature: dict[str, Any],
    entry: Callable[..., Any],
    methods: list[str],
    scope: Mapping[str, Any],
) -> Answer:
    """`entry` is the function or the class. `methods` are the class's, as the file spells them."""
    nodes = Nodes(scope)
    if signature["methods"]:
        call = _sequence_of_calls(signature, entry, methods, nodes)
    else:
        call = _one_call(signature, entry, nodes)

    def answer(args: list[Any]) -> Reply:
        try:
            return call(args)
        except Malformed as fault:
            return "#", encode(str(fault))
        except NotANode as misfit:
            return "?", encode(picture(misfit.args[0]))

    return answer


def _one_call(signature: dict[str, Any], solve: Callable[..., Any], nodes: Nodes) -> Answer:
    parameters = signature["parameters"]
    types = {parameter["key"]: parse_type(parameter["type"]) for parameter in parameters}
    changes, returns = signature["changes"], parse_type(signature["returns"])
    returns, copies = types[changes] if changes else returns, signature["copies"]
    if not changes and {kind.leaf.kind for kind in [returns, *types.values()]}.isdisjoint(OBJECTS):
        return lambda args: _written(solve(*args), returns)

    def call(args: list[Any]) -> Reply:
        passed: dict[str, Any] = {}
        made: dict[str, list[Any]] = {key: [] for key in types}
        for parameter, value in zip(parameters, args, strict=True):
            key = parameter["key"]
            if whole := parameter["node_of"]:
                passed[key] = next(node for node in made[whole] if node.val == value)
            elif not (whole := parameter["cycle_in"]):
                passed[key] = nodes.make(types[key], value, made[key])
            elif value >= 0:
                made[whole][-1].next = made[whole][value]
        result = solve(*passed.values())
        if whole := signature["node_of"]:
            return _member(result, made[whole])
        forbidden = frozenset(map(id, made.get(copies, ())))
        answer = plain(returns, passed[changes] if changes else result, forbidden)
        if copies and not still_is(types[copies], passed[copies], args[list(types).index(copies)]):
            raise Malformed("changed-original")
        return _written(answer, returns)

    return call


def _member(node: Any, members: list[Any]) -> Reply:
    if node is None:
        return "=", "null"
    if not hasattr(node, "val"):
        raise NotANode(node)
    if not any(node is member for member in members):
        raise Malformed("foreign-node")
    return _written(node.val, Type("int"))


def _sequence_of_calls(
    signature: dict[str, Any], construct: Callable[..., Any], names: list[str], nodes: Nodes
) -> Answer:
    def converter(parameters: list[dict[str, Any]]) -> Callable[[list[Any]], list[Any]]:
        types = [parse_type(parameter["type"]) for parameter in parameters]
        if all(kind.leaf.kind not in NODES for kind in types):
            return lambda args: args
        return lambda args: [nodes.make(*pair, []) for pair in zip(types, args, strict=True)]

    for_constructor = converter(signature["parameters"])
    methods = {
        method["function"]: (name, converter(method["parameters"]), parse_type(method["returns"]))
        for method, name in zip(signature["methods"], names, strict=True)
    }

    def call(args: list[Any]) -> Reply:
        calls, arguments = args
        instance, results = construct(*for_constructor(arguments[0])), ["null"]
        for function, given in zip(calls[1:], arguments[1:], strict=True):
            name, convert, returns = methods[function]
            result = getattr(instance, name)(*convert(given))
            if returns.kind == "void":
                results.append("null")
                continue
            # Written at once, since a later call may change a list that this one returned.
            mark, text = _written(plain(returns, result), returns)
            if mark != "=":
                return mark, f"{text}\t{len(results)}"
            results.append(text.partition("\t")[0])
        return "=", f"[{','.join(results)}]"

    return call


def _written(value: object, returns: Type) -> Reply:
    if type(value) is int and value.bit_length() < 64:
        return "=", str(value)
    # A container where a scalar belongs is wrong already, and may be enormous. So may text.
    is_text, is_scalar = returns.kind in ("string", "char"), returns.kind in CLASSES
    expected = str if is_text else () if is_scalar else list | tuple
    if isinstance(value, expected) or not isinstance(value, list | tuple | dict | str):
        with contextlib.suppress(TypeError, ValueError, RecursionError):
            text = encode(value)
            return "=", text if _has_type(value, returns) else f"{text}\t{encode(picture(value))}"
    return "?", encode(picture(value))


def _has_type(value: object, returns: Type) -> bool:
    """Checked a level of lists at a time, which is quick even for a big answer."""
    if returns.leaf.kind in NODES:
        return True
    level: list[Any] = [value]
    for _ in range(returns.depth):
        if not set(map(type, level)) <= {list, tuple}:
            return False
        level = list(itertools.chain.from_iterable(level))
    return set(map(type, level)) <= CLASSES.get(returns.leaf.kind, {str})


class _ShortRepr(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return HUGE_INT if x.bit_length() > MAX_INT_BITS else super().repr_int(x, level)


def picture(value: object) -> str:
    """A short `repr`, without the addresses that differ from run to run."""
    short = _ShortRepr(maxlevel=3, maxstring=200, maxother=200)
    short.maxlist = short.maxtuple = short.maxset = short.maxfrozenset = short.maxdeque = 20
    text = re.sub(r" at 0x[0-9a-f]+>", ">", short.repr(value))
    return sendable(text.replace(f"{MODULE}.", "").replace(f"{Nodes.__module__}.", ""))


def sendable(text: str) -> str:
    """Half a surrogate pair would not be valid JSON to the judge."""
    return text[:1000].encode(errors="replace").decode()

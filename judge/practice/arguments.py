"""Reading one case as people type it, or paste it from LeetCode."""

import itertools
import re
from typing import Any

from judge.errors import UserError
from judge.languages.entry import plain_name
from judge.phrasing import clip, many
from judge.values.codec import typed_args
from judge.values.notation import TOKEN, Name, Unreadable, read_items, typed_item
from judge.values.signature import Parameter, Signature

HEADING = re.compile(r"\A[\s\ufeff]*(Example\s*\d*\s*:\s*)?(Input(\s*:|[^\S\n]*\n))?")
CALL = re.compile(r"\s*+(?:new\s+)?(?:\w++(?:\(\w*+\))?\.)?\w++\((.*)\)\s*+;?\s*+", re.DOTALL)
# `vector<int> nums = {1};`, `int[] nums = {1};`, `const nums = [1];` or a line `nums = [1]`.
DECLARATION = re.compile(
    r"\s*+(?:[\w:]++(?:<[\w:<> ]*>|(?:\[\])++| )\s*+(\w+)\s*=([^;]*+);|(\w++) *:?=(.*+)\n)"
)
BUILDS_NODES = re.compile(r"\b(?:List|Tree|_)?Node[({]")


def parse_arguments(signature: Signature, text: str, example: str = "") -> list[Any]:
    text = HEADING.sub("", text)
    try:
        if signature.methods:
            return typed_args(signature, _calls(signature, read_items(text)))
        return typed_args(signature, _arguments(signature, read_items(_inside_call(text))))
    except (Unreadable, ValueError) as error:
        cause = str(error)
    if BUILDS_NODES.search(text):
        cause = "write a list, tree or graph as LeetCode does, and not as code that builds it"
    names = ", ".join(parameter.code_name for parameter in signature.inputs)
    example = example and f" For example: --input '{' '.join(example.splitlines())}'"
    raise UserError(cause, f"Give {names}.{example}", "--input")


def _inside_call(text: str) -> str:
    """Of a pasted call, the arguments. Some may be declared first, and then named."""
    declared, at = {}, 0
    while found := DECLARATION.match(text, at):
        declared[found[1] or found[3]], at = found[2] or found[4] or "", found.end()
    if not (call := CALL.fullmatch(text, at)):
        return text
    return TOKEN.sub(lambda token: declared.pop(token[0], token[0]), call[1])


def _arguments(signature: Signature, items: list[Any]) -> list[Any]:
    """One list may hold them all, as a counterexample's `args` does."""
    parameters, is_one_list = signature.parameters, len(items) == 1 and isinstance(items[0], list)
    try:
        return _typed(signature.name, parameters, items)
    except Unreadable:
        if not is_one_list or (len(parameters) == 1 and len(items[0]) != 1):
            raise
    return _typed(signature.name, parameters, items[0])


def _calls(signature: Signature, items: list[Any]) -> list[Any]:
    """From LeetCode's two lists, or from names that are each followed by their arguments: NeetCode
    writes `["LRUCache", [2], "get", [1]]`, and code has `obj = LRUCache(2); obj.get(1)`."""
    if len(items) == 1 and isinstance(items[0], list):
        items = items[0]
    items = [item for item in items if not isinstance(item, Name)]
    if len(items) == 2 and all(isinstance(item, list) for item in items):
        names, lists = items
    else:
        pairs = [pair for pair in itertools.pairwise(items) if isinstance(pair[1], list)]
        names, lists = [name for name, _ in pairs], [given for _, given in pairs]
        if not pairs or not isinstance(items[-1], list):
            raise Unreadable("a case is a list of calls, and a list of the arguments of each")
    if len(names) != len(lists):
        counts = f"{many(len(names), 'call')} and {many(len(lists), 'list')} of arguments"
        raise Unreadable(f"this has {counts}")
    known = {plain_name(m.function): (m.function, m.parameters) for m in signature.methods}
    known[plain_name(signature.class_name)] = signature.class_name, signature.parameters
    calls, arguments = [], []
    for name, given in zip(names, lists, strict=True):
        if not (found := known.get(plain_name(re.split(r"\.|->", str(name))[-1]))):
            raise Unreadable(f"{signature.name} has no method `{clip(str(name), 30)}`")
        if not isinstance(given, list):
            raise Unreadable(f"the arguments of {found[0]} must be a list in brackets")
        calls.append(found[0])
        arguments.append(_typed(*found, given))
    return [calls, arguments]


def _typed(function: str, parameters: list[Parameter], items: list[Any]) -> list[Any]:
    return [
        typed_item(item, parameter.written_type, parameter.code_name)
        for parameter, item in zip(parameters, _bind(function, parameters, items), strict=True)
    ]


def _bind(function: str, parameters: list[Parameter], items: list[Any]) -> list[Any]:
    """The values in the parameters' order. Those without a name fill the places left."""
    places = {
        plain_name(name): at for at, p in enumerate(parameters) for name in (p.key, p.code_name)
    }
    # A lone parameter may go by any name: LeetCode's examples call a graph's `node` `adjList`.
    only = 0 if len(parameters) == 1 else None
    named: dict[int, Any] = {}
    unnamed, rest = [], iter(items)
    for item in rest:
        if not isinstance(item, Name):
            unnamed.append(item)
            continue
        if (place := places.get(plain_name(item.text), only)) is None:
            raise Unreadable(f"{function} has no parameter `{clip(item.text, 30)}`")
        if place in named:
            name = parameters[place].code_name
            raise Unreadable(f"`{name}` is given twice; try one case at a time")
        named[place] = next(rest, item)
        if isinstance(named[place], Name):
            raise Unreadable(f"`{item.text}` has no value")
    if (count := len(named) + len(unnamed)) != len(parameters):
        wanted = many(len(parameters), "value")
        raise Unreadable(f"{function} takes {wanted}, and this has {count:,}")
    rest = iter(unnamed)
    return [named[at] if at in named else next(rest) for at in range(len(parameters))]

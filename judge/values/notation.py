"""Values in LeetCode's notation: writing them, and reading what people type or paste."""

import contextlib
import json
import math
import re
from typing import Any, NamedTuple

from judge.phrasing import compact_json
from judge.values.signature import Signature
from judge.values.types import Type, parse_type

TOKEN = re.compile(
    r"""(?P<gap>[\s,;\u200b\ufeff\uff0c]+)
    | (?P<answer>Output(?:\s*:|[^\S\n]*\n))
    | (?P<wrapper>new\s+\w+(?:<\w*>|(?:\[\])+) | (?:List\.of|Arrays\.asList)(?=\()
        | (?:vector<[\w<> ]{1,60}|(?:\[\]){1,8}\w++)(?=\{))
    | (?P<name>[A-Za-z_]\w*+)\s*[=:] | "(?P<key>\w++)"\s*:
    | "(?P<json>(?:[^"\\\n]|\\.)*+)"
    | '(?P<single>(?:[^'\\\n]|\\.)*+)'
    | [\u201c\u2018](?P<curly>[^\u201d\u2019\n]*)[\u201d\u2019]
    | (?P<open>[\[({]) | (?P<close>[\])}])
    | (?P<bare>[^\s,;\uff0c\[\](){}"'\u201c\u2018=]+)""",
    re.VERBOSE,
)
MAX_DEPTH = 8
NULLS = ("null", "none", "nil", "nullptr", "#")
WRITTEN_AS = {"ListNode": "int[]", "TreeNode": "node[]", "GraphNode": "int[][]"}
WANTED = {
    "int": "a whole number",
    "long": "a whole number",
    "node": "a node's value",
    "float": "a number",
    "bool": "true or false",
    "char": "one character",
    "string": "a string",
}


class Unreadable(Exception):
    """The text says why."""


class Name(NamedTuple):
    """What stands before the `=` in `root = [1, 2]`."""

    text: str


def format_arguments(signature: Signature, args: list[Any]) -> str:
    """As LeetCode writes them: by name, or for a class as a list of calls and one of arguments."""
    texts = list(map(compact_json, args))
    if signature.methods:
        return "\n".join(texts)
    named = zip(signature.parameters, texts, strict=True)
    return ", ".join(f"{parameter.code_name} = {text}" for parameter, text in named)


def read_items(text: str) -> list[Any]:
    """Names, texts and lists of texts. Only a type can tell whether 0201 is a number."""
    stack: list[list[Any]] = [[]]
    copies: list[bool] = []  # whether each open bracket is that of `new ArrayList<>(list)`
    at, last = 0, ""
    while at < len(text):
        token = TOKEN.match(text, at)
        if not token or (token.lastgroup == "close" and len(stack) == 1):
            raise Unreadable(f"cannot read on from `{text[at:]:.30}`: check quotes and brackets")
        at = token.end()
        match token.lastgroup:
            case "answer":
                break
            case "open" if len(stack) > MAX_DEPTH:
                raise Unreadable("the lists are nested too deeply")
            case "open":
                stack.append([])
                copies.append(last.startswith("new") and last.endswith(">"))
            case "close" if copies.pop():
                stack[-2:] = [stack[-2] + (stack[-1] or [[]])]
            case "close":
                finished = stack.pop()
                stack[-1].append(finished)
            case "name" | "key":
                stack[-1].append(Name(token[token.lastgroup]))
            case "json" | "single":
                stack[-1].append(_unescaped(token[token.lastgroup]))
            case "curly" | "bare":
                stack[-1].append(token[token.lastgroup])
        last = token[0]
    if len(stack) > 1:
        raise Unreadable("a list has no closing bracket")
    return stack[0]


def _unescaped(text: str) -> str:
    """JSON's escapes, and the two that Python adds: an apostrophe's, and a byte's in hex."""
    if "\\" not in text:
        return text
    in_json = {"\\'": "'", "\\x": "\\u00", '"': '\\"'}
    quoted = re.sub(r'\\.|"', lambda found: in_json.get(found[0], found[0]), text)
    try:
        return str(json.loads(f'"{quoted}"', strict=False))
    except ValueError:
        raise Unreadable(f"`{text:.30}` has a backslash that means nothing") from None


def typed_item(item: Any, kind: Type, name: str) -> Any:
    """One of `read_items`, as a value of this type. `name` says in an error what it is."""
    if kind.kind in WRITTEN_AS:
        is_empty = isinstance(item, str) and item.lower() in NULLS
        return [] if is_empty else typed_item(item, parse_type(WRITTEN_AS[kind.kind]), name)
    if kind.item:
        if not isinstance(item, list):
            raise Unreadable(f"{name} must be a list in brackets")
        each = f"each item of {name}"
        return [typed_item(inner, kind.item, each) for inner in item]
    if isinstance(item, str):
        with contextlib.suppress(KeyError, ValueError):
            return _scalar(item, kind.kind)
    raise Unreadable(f"{name} must be {WANTED[kind.kind]}, not {item!a:.30}")


def _scalar(text: str, kind: str) -> Any:
    match kind:
        case "bool":
            return {"true": True, "false": False}[text.lower()]
        case "node" if text.lower() in NULLS:
            return None
        case "int" | "long" | "node":
            return int(text.rstrip("L"))  # as in Java's 3000000000L
        case "float" if math.isfinite(number := float(text)):
            return number
        case "string" | "char" if kind == "string" or len(text) == 1:
            return text.encode().decode()  # a lone surrogate is no text
    raise ValueError(text)

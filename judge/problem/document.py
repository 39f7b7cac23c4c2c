"""A YAML file as text, lists and mappings that remember their lines.

No scalar is interpreted here, so `no`, `null` and `0012` stay as typed until a type asks for more.
"""

import contextlib
import difflib
import functools
import operator
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import msgspec
import yaml

from judge.errors import UserError
from judge.files import as_text
from judge.problem.spec import Spec
from judge.values.bounds import Structure
from judge.values.signature import TYPES

Route = tuple[str | int, ...]

MAX_DEPTH = 20
MAX_VALUES = 3_000_000  # after aliases are expanded
MAX_ITEMS_WITH_LINES = 1000
SECTIONS = Spec.__struct_fields__
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Document:
    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self._lines: dict[tuple[int, str | int], int] = {}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        try:
            self._events: Iterator[Any] = yaml.parse(as_text(data), LOADER)
            documents = [
                self._read(next(self._events), 0)
                for event in self._events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.MarkedYAMLError as error:
            raise self._error_at(
                error.problem_mark,
                f"not valid YAML: {error.problem} {error.context or ''}".strip(),
                "Indent with spaces, close each bracket, quote text that holds `: ` or `#`, "
                'quote a list type inside braces ("int[]"), and put # before a title.',
            ) from None
        except yaml.YAMLError:
            raise UserError("this is not UTF-8 text", "Save it as UTF-8.", str(path)) from None
        documents = [document for document in documents if document]
        if len(documents) != 1 or not isinstance(documents[0], dict):
            hint = "Start with `extends:` and `name:`. A title line needs a # before it."
            raise self.error((), "the file must be one mapping of keys to values", hint)
        self.root: dict[str, Any] = documents[0]
        for key in [key for key, value in self.root.items() if value == "" and key in SECTIONS]:
            del self.root[key]  # as when all beneath it is commented out

    def _read(self, event: Any, depth: int) -> Any:
        before = self._values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error_at(event.start_mark, f"*{event.anchor} names no earlier anchor")
            value, size = self._anchors[event.anchor]
            self._values += size
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value
            self._values += len(value) // 32
        elif depth > MAX_DEPTH:
            raise self._error_at(event.start_mark, f"nested more than {MAX_DEPTH} deep")
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._read_list(depth + 1)
        else:
            value = self._read_mapping(depth + 1)
        self._values += 1
        if self._values > MAX_VALUES:
            raise self._error_at(
                event.start_mark,
                f"the file expands to more than {MAX_VALUES:,} values",
                "Use fewer aliases, or move long lists to files.",
            )
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _read_list(self, depth: int) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            if len(items) < MAX_ITEMS_WITH_LINES or not isinstance(event, yaml.ScalarEvent):
                self._lines[id(items), len(items)] = _line(event.start_mark)
            items.append(self._read(event, depth))
        return items

    def _read_mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._read(event, depth)
            if not isinstance(key, str):
                raise self._error_at(event.start_mark, "a key must be plain text")
            if key in mapping:
                first = self._lines[id(mapping), key]
                raise self._error_at(
                    event.start_mark, f"`{key}` is repeated from line {first}", "Keep one."
                )
            self._lines[id(mapping), key] = _line(event.start_mark)
            mapping[key] = self._read(next(self._events), depth)
        bases = mapping.pop("<<", [])
        for base in bases if isinstance(bases, list) else [bases]:
            if not isinstance(base, dict):
                raise self._error_at(event.start_mark, "`<<` can merge only mappings")
            mapping.update(base | mapping)
        return mapping

    def _error_at(self, mark: Any, cause: str, hint: str = "") -> UserError:
        return UserError(cause, hint, f"{self.path}:{_line(mark)}")

    def place(self, route: Route) -> str:
        """The file and line of the value at `route`, or of the nearest thing that holds it."""
        line, value = 1, getattr(self, "root", None)
        for step in route:
            if (id(value), step) not in self._lines:
                break
            line, value = self._lines[id(value), step], value[step]  # type: ignore[index]
        return f"{self.path}:{line}"

    def error(self, route: Route, cause: str, hint: str = "") -> UserError:
        return UserError(cause, hint, self.place(route))

    def typed[T](self, value: Any, shape: type[T], route: Route = ()) -> T:
        """Convert `value`, which stands at `route`, or say where and why it does not fit."""
        try:
            return msgspec.convert(value, shape, strict=False)
        except msgspec.ValidationError as error:
            message = str(error)
        cause, _, where = message.partition(" - at `$")
        steps = re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", where)
        inner: Route = ()
        for key, index in steps:
            unnamed = index == "..."  # msgspec does not say which key of a free mapping
            inner += (_faulty_key(value, shape, inner, message) if unnamed else key or int(index),)
        route += inner
        if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause):
            known = _keys(msgspec.inspect.type_info(shape), [key for key, _ in steps if key])
            raise self.error(
                (*route, unknown[1]), f"unknown key `{unknown[1]}`", suggest(unknown[1], known)
            )
        cause = cause.replace("Object missing required field", "missing key")
        hint = ""
        if "matching regex" in cause and route[-1] in ("type", "returns"):
            cause, hint = "expected a type", f"Choose from: {TYPES}."
        elif cause.startswith("Invalid enum") and "is" in route[-2:]:
            hint = suggest(cause.split("'")[-2], list(get_args(Structure)))
        for term, plain in PLAIN_TERMS.items():
            cause = cause.replace(term, plain)
        key = next((step for step in reversed(route) if isinstance(step, str)), None)
        with contextlib.suppress(LookupError, TypeError):
            if isinstance(found := functools.reduce(operator.getitem, inner, value), str):
                cause = f"{cause.removesuffix(', got text')}, got {found[:60]!r}"
        raise self.error(route, f"in `{key}`: {cause}" if key else cause, hint)


def _faulty_key(whole: Any, shape: Any, route: Route, message: str) -> str:
    """The key of the mapping at `route` that gives the same error when it stands alone."""

    def narrowed(value: Any, rest: Route, key: str) -> Any:
        if not rest:
            return {key: value[key]}
        copy = value.copy()
        copy[rest[0]] = narrowed(value[rest[0]], rest[1:], key)
        return copy

    keys: list[str] = list(functools.reduce(operator.getitem, route, whole))
    for key in keys:
        try:
            msgspec.convert(narrowed(whole, route, key), shape, strict=False)
        except msgspec.ValidationError as error:
            if str(error) == message:
                return key
    return keys[0]


def _line(mark: Any) -> int:
    return int(mark.line) + 1


PLAIN_TERMS = {
    "Expected": "expected",
    " | null`": "`",
    "`object | array`": "a list or {file: NAME}",
    "`array | object`": "a list or {file: NAME}",
    "Invalid enum value": "unknown choice",
    "`array`": "a list",
    "`object`": "a mapping",
    "`str`": "text",
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
}


def suggest(name: str, known: list[str]) -> str:
    if close := difflib.get_close_matches(name.lower(), known, 1):
        return f"Did you mean `{close[0]}`?"
    return f"Choose from: {', '.join(known)}." if known else ""


def _keys(shape: Any, route: list[str]) -> list[str]:
    """The keys that the mapping at `route` may have."""
    if fields := getattr(shape, "fields", None):
        by_name = {field.encode_name: field.type for field in fields}
        return _keys(by_name[route[0]], route[1:]) if route else list(by_name)
    inner = [getattr(shape, part, None) for part in ("item_type", "value_type")]
    return [*_keys(part, route) for part in [*inner, *getattr(shape, "types", ())] if part]

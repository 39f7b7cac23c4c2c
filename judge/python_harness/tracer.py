"""Reporting a call line by line, for `judge.explain.step_through`.

Each event is a line of JSON in place of the solution's output, written at once so that a hang or a
crash loses none: `[kind, line, text, variables]`. The variables are the arguments of a "call", and
otherwise those that have changed since the last event of the same call.
"""

import ast
import itertools
import opcode
import os
import sys
import types
from typing import Any

from judge.python_harness.driver import MODULE, Answer, Reply, encode, sendable
from judge.python_harness.nodes import SUPPLIED
from judge.python_harness.showing import container_type, fields, show

MAX_EVENTS = 2500
MAX_VARIABLES, MAX_ITEMS = 40, 300
MAX_READ = 200_000  # items of long lists and dicts, in all
CO_OPTIMIZED = 1  # the flag of a function's code; `inspect` has it, but is slow to import
Snapshot = dict[str, tuple[str, dict[str, str]]]  # each variable's text, and those of its items


def traced(answer: Answer, path: str) -> Answer:
    tracer = _Tracer(path, os.dup(1))
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    def answer_traced(args: list[Any]) -> Reply:
        sys.settrace(tracer.enter)
        try:
            return answer(args)
        finally:
            sys.settrace(None)

    return answer_traced


class _Tracer:
    def __init__(self, path: str, output: int) -> None:
        self._path, self._output = path, output
        self._events = self._items_read = 0
        self._first_lines = _first_lines(path)

    def enter(self, frame: types.FrameType, *_: object) -> Any:
        code = frame.f_code
        owner, _dot, name = code.co_qualname.rpartition(".")
        makes_node = name == "__init__" and owner in SUPPLIED
        # A <lambda>, a <genexpr>, annotations and a class's body are part of the line with them.
        is_part = name.startswith(("<", "__annotate__")) or not code.co_flags & CO_OPTIMIZED
        if code.co_filename != self._path or is_part or makes_node:
            return None
        before, raising, statement = self._snapshot(frame), False, None
        given = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        arguments = {key: before[key][0] for key in given if key in before}
        self._send("call", frame, owner if name == "__init__" else name, arguments)

        def follow(frame: types.FrameType, event: str, value: Any) -> Any:
            nonlocal before, raising, statement
            kind, text = event, ""
            if event == "line":
                last, statement = statement, self._first_lines.get(frame.f_lineno)
                kind = "" if statement and statement == last else "line"
            elif event == "exception":
                # These two are how a loop over a generator ends.
                kind = "" if value[0] in (StopIteration, GeneratorExit) else "raise"
                text = value[0].__name__
            elif event == "return":
                kind, text = _way_out(frame, raising), show(value)
            raising = event == "exception"
            if kind:
                now = self._snapshot(frame)
                self._send(kind, frame, text, _changes(before, now))
                before = now
            return follow

        return follow

    def _snapshot(self, frame: types.FrameType) -> Snapshot:
        snapshot: Snapshot = {}
        for name, value in itertools.islice(_variables(frame).items(), MAX_VARIABLES):
            text = show(value)
            snapshot[name] = text, _items(value) if "…" in text else {}
            self._items_read += len(snapshot[name][1])
        return snapshot

    def _send(self, kind: str, frame: types.FrameType, text: str, values: dict[str, str]) -> None:
        self._events += 1
        if self._events > MAX_EVENTS or self._items_read > MAX_READ:
            os._exit(0)
        values = {sendable(name): sendable(value) for name, value in values.items()}
        line = self._first_lines.get(frame.f_lineno, frame.f_lineno or 0)
        event = [kind, line, sendable(text), values]
        os.write(self._output, encode(event).encode() + b"\n")


def _first_lines(path: str) -> dict[int, int]:
    """Where each line's statement begins, if it has several lines. It is shown as one step."""
    with open(path, encoding="utf-8") as file:
        nodes = ast.walk(ast.parse(file.read()))
    first_lines: dict[int, int] = {}
    for node in nodes:
        if isinstance(node, ast.If | ast.While | ast.For):
            last = (node.iter if isinstance(node, ast.For) else node.test).end_lineno
        elif isinstance(node, ast.stmt) and not {"body", "cases"}.intersection(node._fields):
            last = node.end_lineno
        else:
            continue
        if last and last > node.lineno:
            first_lines |= dict.fromkeys(range(node.lineno, last + 1), node.lineno)
    return first_lines


def _way_out(frame: types.FrameType, raising: bool) -> str:
    """Python reports a yield, and an exception that leaves a function, as returns too."""
    instruction = opcode.opname[frame.f_code.co_code[frame.f_lasti]]
    if instruction.startswith("RETURN"):
        return "return"
    return "yield" if instruction in ("YIELD_VALUE", "RESUME") and not raising else "leave"


def _variables(frame: types.FrameType) -> dict[str, Any]:
    """The data that a function works on: its locals, the fields of `self`, and its globals."""
    found, scope = dict(frame.f_locals), frame.f_globals
    if (owner := type(found.get("self"))).__module__ == MODULE and not container_type(
        found["self"]
    ):
        held = {**vars(owner), **fields(found.pop("self"))}
        found |= {f"self.{key}": value for key, value in held.items() if not key.endswith("__")}
    found |= {key: scope[key] for key in frame.f_code.co_names if key in scope and key not in found}
    return {name: value for name, value in found.items() if _is_data(value)}


def _is_data(value: object) -> bool:
    is_descriptor = hasattr(type(value), "__get__")
    return not (callable(value) or is_descriptor or type(value) is types.ModuleType)


def _items(value: Any) -> dict[str, str]:
    """Of a list or dict that is too long to show whole, so that a change to its end is seen."""
    base = container_type(value)
    if not base or not issubclass(base, list | dict):
        return {}
    pairs = enumerate(base.__iter__(value)) if base is list else base.items(value)
    return {show(key): show(item) for key, item in itertools.islice(pairs, MAX_ITEMS)}


def _changes(before: Snapshot, now: Snapshot) -> dict[str, str]:
    changes: dict[str, str] = {}
    for name, (text, items) in now.items():
        old_text, old_items = before.get(name, ("", {}))
        changed = {f"{name}[{key}]": new for key, new in items.items() if old_items.get(key) != new}
        if changed and len(items) == len(old_items) and (len(changed) < 3 or text == old_text):
            changes |= itertools.islice(changed.items(), MAX_VARIABLES)
        elif text != old_text:
            changes[name] = text
    return changes

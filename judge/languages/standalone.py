"""A copy of a solution that makes one call, and builds and runs with nothing of the judge.

Each language has a module `standalone`, whose `write` turns a `Reproduction` into a `Standalone`.
"""

import re
import textwrap
from collections.abc import Callable, Collection
from pathlib import Path
from string import Template
from typing import Any

from msgspec import Struct

from judge.errors import UserError
from judge.languages import writing
from judge.languages.base import Function, Source
from judge.languages.pasting import Script
from judge.phrasing import compact_json
from judge.values.signature import VOID, Signature
from judge.values.types import NODES, SCALARS, Type

MAX_LABEL, MAX_EXPECTED = 60, 10_000  # characters
MAX_LITERAL = 2000  # characters of JSON. A longer argument is read from a file, where that matters


class Reproduction(Struct, frozen=True, kw_only=True):
    source: Source
    entry: Function
    signature: Signature  # as the file takes it
    earlier: list[list[Any]]  # the arguments of calls that must come first
    args: list[Any]
    expected: Any
    about: str  # for the comment at the top
    runtime: str

    @property
    def first_function(self) -> Function:
        """Where to put a breakpoint: for a class, on the first method that is called."""
        if not self.signature.methods:
            return self.entry.called[0]
        names = [method.function for method in self.signature.methods]
        return self.entry.members[next(map(names.index, self.args[0][1:]), 0)]

    def heading(self, commands: dict[str, str]) -> str:
        steps = "".join(f"\n  {step:9}{line}" for step, line in commands.items())
        return f"{self.about}\n{steps}"


class Standalone(Struct, frozen=True):
    files: dict[str, str]  # by relative path. The first makes the call, and the others serve it
    commands: dict[str, str]  # by what each is for, such as "Build". They run in the files' folder


def blocks(repro: Reproduction, script: Callable[[list[Any]], Script]) -> list[list[str]]:
    """The statements of each call. The last one's answers go to the template's `show`."""
    signature, made = repro.signature, script(repro.args)
    lines = list(made.lines)
    if signature.methods:
        returns = {method.function: method.returns for method in signature.methods}
        calls = zip(made.calls, *repro.args, repro.expected, strict=True)
        for number, (at, name, given, expected) in enumerate(calls, 1):
            if number > 1 and returns[name] != VOID:
                label = f"Call {number}, {name}({compact_json(given)[1:-1]:.{MAX_LABEL}})"
                lines[at] = _show(label, returns[name], expected, lines[at])
    elif signature.changes:
        label = f"{signature.parameters[signature.position(signature.changes)].code_name}"
        lines.append(
            _show(f"{label} after the call", signature.answer, repro.expected, made.changed)
        )
    else:
        label = " and ".join(one.name for one in repro.entry.called)
        answer = f"valOf({lines[-1]})" if signature.node_of else lines[-1]
        lines[-1] = _show(label, signature.answer, repro.expected, answer)
    return [*(script(args).lines for args in repro.earlier), lines]


def _show(label: str, kind: Type, expected: Any, code: str) -> str:
    text = compact_json(_as_returned(kind, expected))
    text = text if len(text) <= MAX_EXPECTED else f"{text[:MAX_EXPECTED]}..."
    return f"show({writing.literal(label)}, {writing.literal(text)}, {code})"


def _as_returned(kind: Type, value: Any) -> Any:
    """A case writes an empty list or tree as [], and a solution returns null."""
    if kind.item and isinstance(value, list):
        return [_as_returned(kind.item, item) for item in value]
    return (value or None) if kind.kind in NODES else value


class DataFiles:
    """Long arguments. Compilers refuse them as code, or take minutes over them."""

    def __init__(self, read: str, kinds: Collection[str] = SCALARS) -> None:
        """`read` is code with places for a `file` and a `type`. It can read lists of `kinds`."""
        self.files: dict[str, str] = {}
        self._read, self._kinds = read, kinds

    def store(self, value: Any, kind: Type, declared: str) -> str:
        """See `Spelling.stored`. The readers know only the escapes of a quote and a backslash."""
        if kind.leaf.kind not in self._kinds or len(text := compact_json(value)) <= MAX_LITERAL:
            return ""
        if "\\" in re.sub(r'\\["\\]', "", text):
            return ""
        self.files[file := f"argument{len(self.files) + 1}.json"] = text
        return self._read.format(file=file, type=declared)


def require_short(statements: list[list[str]], most: int, repro: Reproduction) -> None:
    """`most` is how many statements the language's compiler takes in one function."""
    if sum(map(len, statements)) > most:
        raise UserError(
            "this input has too many nodes or calls to be written as code",
            "Give a smaller one with --input, or name a smaller case with --case.",
            repro.source.path,
        )


def braced(statements: list[list[str]], margin: str, end: str = ";") -> str:
    """`blocks` for a language with braces. Each earlier call gets a scope of its own."""
    *earlier, last = ("".join(f"{line}{end}\n" for line in block) for block in statements)
    scopes = [f"{{ // an earlier call\n{textwrap.indent(b, margin[:4])}}}\n" for b in earlier]
    return textwrap.indent("".join([*scopes, last]), margin).rstrip()


def tidied(code: str) -> str:
    """Without the blank lines that stand for what was left out, such as the prose of a note."""
    return re.sub(r"\n{4,}", "\n\n\n", re.sub(r"(?m)^[ \t]+$", "", code)).strip("\n")


def filled(module: str, name: str = "standalone", **parts: str) -> str:
    """A template that lies beside a language's module."""
    template = Path(module).with_name(f"{name}.template").read_text(encoding="utf-8")
    return Template(template).substitute(parts)

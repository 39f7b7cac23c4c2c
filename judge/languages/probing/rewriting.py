"""What a language provides for experiments, and applying its templates to a text."""

import re
from collections.abc import Callable
from pathlib import Path
from string import Template

from msgspec import Struct

from judge.languages import part_of
from judge.syntax.constructs import Constructs, Operation
from judge.syntax.tree import Span, edited

HOLE = "$_"


class Probes(Struct, frozen=True, kw_only=True):
    """In a template, `$_` is the code that it wraps, or each side of an operator. `$site` is its
    position, and `$then` parts two statements. A template that is left out does not apply."""

    constructs: Callable[[str], Constructs]
    helper: Path  # in which REMEMBER becomes 1 if calls are to be memoised, and otherwise 0
    helper_at: str = r"\Z"  # a pattern: the helper follows its first match

    # Around a function's body or its whole definition. `$varying` lists the parameters that its
    # recursion changes. Of its heading there are `$static`, `$result`, `$name`, `$declared` and
    # `$parameters`.
    body: str = ""
    void_body: str = ""
    definition: str = ""
    is_void: str = "void"  # a pattern for `$result`
    search: str  # around a loop
    each: str  # around the body of a loop over `$items`
    takes: str  # a pattern for the end of a call that gives an item of a queue or stack
    take: str
    put: str  # around the container

    equal: str = ""  # by value, in place of each of `identities`
    unequal: str = ""
    identities: tuple[tuple[str, ...], tuple[str, ...]] = (("==",), ("!=",))
    plain: str = "(?!)"  # a pattern for an operand for which identity is equality
    declared_plain: str = "(?!)"  # a pattern for the declaration of such a variable's name
    saturating: str = ""  # `$operator`, stopping at the limits of the type
    overflowing: str = "+-*"
    copy_back: str = ""  # around a value, in place of assigning it to the parameter `$name`
    by_reference: tuple[str, str] | None = None  # a pattern in `$declared`, and what replaces it
    as_set: str = ""  # around a function's body: makes a set of the parameter `$name`


class Rewrite(Struct, frozen=True):
    text: str
    sites: list[int]  # where the original was changed, in order


def probes_of(language: str) -> Probes:
    probes: Probes = part_of(language, "probes").PROBES
    return probes


class Rewriter:
    """Wraps may lie inside one another."""

    def __init__(self, language: str, text: str) -> None:
        self.probes = probes_of(language)
        self.constructs = self.probes.constructs(text)
        self._edits: list[tuple[tuple[int, ...], int, int, str]] = []
        self._sites: list[int] = []

    def wrap(self, template: str, span: Span, gap: Span | None = None, **values: str) -> None:
        """`gap` is what lies between two holes, and is replaced."""
        if not template:
            return
        start, end = span
        site = gap[0] if gap else start
        margin = self.constructs.text[self.constructs.text.rfind("\n", 0, start) + 1 : start]
        values |= {"site": str(site), "then": "; " if margin.strip() else f"\n{margin}"}
        first, *middle, last = (Template(p).substitute(values) for p in template.split(HOLE))
        count = len(self._edits)
        # At one position, inner wraps close first, and then outer ones open first.
        self._edits += [
            ((1, -end, count), start, start, first),
            ((0, -start, -count), end, end, last),
        ]
        if gap:
            self._edits.append(((2,), *gap, "".join(middle)))
        self._sites.append(site)

    def replace(self, span: Span, text: str) -> None:
        self._edits.append(((2,), *span, text))
        self._sites.append(span[0])

    def operate(self, template: str, operation: Operation, **values: str) -> None:
        pattern = re.compile(r"\s+".join(map(re.escape, operation.operator.split())))
        if found := pattern.search(self.constructs.text, operation.left[1], operation.right[0]):
            self.wrap(template, operation.span, found.span(), **values)

    def rewrite(self, *, helped: bool = True, remember: bool = False) -> Rewrite | None:
        """None if nothing was changed."""
        if not self._edits:
            return None
        text = edited(self.constructs.text, [edit[1:] for edit in sorted(self._edits)])
        if helped and (place := re.search(self.probes.helper_at, text)):
            helper = self.probes.helper.read_text(encoding="utf-8")
            helper = re.sub(r"\bREMEMBER\b", str(int(remember)), helper)
            text = f"{text[: place.end()]}\n{helper}{text[place.end() :]}"
        return Rewrite(text, sorted(self._sites))

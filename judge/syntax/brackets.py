"""Pairing brackets, which says more about a file that does not parse than the parser can."""

import re
from collections.abc import Iterator

from judge.syntax.tree import blanked

CLOSERS = {"(": ")", "[": "]", "{": "}"}
STATEMENTS = {"if", "for", "while", "switch", "catch", "function", "constructor"}


class Brackets:
    def __init__(self, code: str) -> None:
        """`code` has no comments or literals."""
        self._code = code
        self._closing: dict[int, int] = {}
        waiting: dict[str, list[int]] = {closer: [] for closer in CLOSERS.values()}
        strays = []
        for bracket in re.finditer(r"[][(){}]", code):
            if bracket[0] in CLOSERS:
                waiting[CLOSERS[bracket[0]]].append(bracket.start())
            elif waiting[bracket[0]]:
                self._closing[waiting[bracket[0]].pop()] = bracket.start()
            else:
                strays.append(bracket.start())
        self._strays = strays + [*places for places in waiting.values()]

    def fault(self) -> tuple[int, str] | None:
        """The position of a bracket that has no partner, and a few words on it."""
        if not self._strays:
            return None
        place = max(self._strays)
        if self._code[place] == "{":  # an inner one may have taken its partner
            place = next(filter(self._closed_too_far_left, self._closing), place)
        bracket = self._code[place]
        fault = "is never closed" if bracket in CLOSERS else "closes nothing"
        return place, f"this line's {bracket} {fault}"

    def _closed_too_far_left(self, opening: int) -> bool:
        first, last = (self._indent(place) for place in (opening, self._closing[opening]))
        return self._code[opening] == "{" and last < first

    def _indent(self, place: int) -> int:
        start = self._code.rfind("\n", 0, place) + 1
        head = self._code[start : min(place, start + 80)].expandtabs(4)
        return len(head) - len(head.lstrip())

    def _bodies(self) -> Iterator[tuple[int, int, int]]:
        """The places of the `)`, `{` and `}` of each `(...) {...}` that is inside no other."""
        done = 0
        for heading in re.finditer(r"\)[^;{}()\n]*+\s*+\{", self._code):
            if heading.end() > done and (closing := self._closing.get(heading.end() - 1)):
                yield heading.start(), heading.end() - 1, closing
                done = closing

    def without_bodies(self, text: str) -> str:
        return blanked(text, ((opening + 1, closing) for _, opening, closing in self._bodies()))

    def headings(self) -> Iterator[tuple[str, re.Match[str], range]]:
        """Each `name(...) {...}`: the class around it or "", its name, and where its body is."""
        calls = re.finditer(r"(?<![\w$])[\w$]++(?=(\s*+)\()", self._code)
        names = {
            self._closing.get(name.end(1)): name for name in calls if name[0] not in STATEMENTS
        }
        classes = [
            (found[1], range(found.end(), self._closing.get(found.end() - 1, 0)))
            for found in re.finditer(r"\b(?:class|struct)\s++([\w$]++)[^;{}()]*+\{", self._code)
        ]
        for parenthesis, opening, closing in self._bodies():
            if parenthesis in names:
                owner = next((name for name, span in reversed(classes) if opening in span), "")
                yield owner, names[parenthesis], range(opening, closing + 1)

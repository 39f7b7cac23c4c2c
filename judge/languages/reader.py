"""The parts of a `Language` that come from reading its source with `judge.syntax`."""

import re

from msgspec import Struct

from judge.languages.base import Function, HotSpot, Source, Unbuildable
from judge.model import Failure, Finding, Frame
from judge.syntax import work
from judge.syntax.outline import Definition, Outline
from judge.syntax.tree import Grammar, parse


class Reader(Struct, frozen=True):
    grammar: Grammar
    idle: str = "0"  # an expression that may stand wherever a print did

    def functions(self, source: Source) -> list[Function] | Unbuildable:
        outline = Outline(source.text, self.grammar)
        defined = [d for d in outline.definitions if d.kind in ("function", "variable")]
        # A bracket without a partner may hide the entry point, so it is the error to report.
        if outline.unpaired and not (defined and re.search(self.grammar.doubt, source.text)):
            place, fault = outline.unpaired
            return error_at(source, outline.tree.line_at(place), fault)
        callers = [d for d in defined if not d.name.startswith(("main", "test"))]
        called = {name for d in callers for name in d.calls if name != d.name}
        return [
            Function(
                d.name,
                d.owner,
                d.line,
                d.arities,
                helper=d.private or d.name in called,
                assigned=d.kind == "variable",
            )
            for d in defined
        ]

    def findings(self, source: Source, failure: Failure) -> list[Finding]:
        definitions = Outline(source.text, self.grammar).definitions
        written = [d for d in definitions if d.kind == "function" and d.name != "main"]
        if not written or any(d.body.strip("{} \t\r\n") for d in written):
            return []
        return [
            Finding(
                id="empty-template",
                title="Nothing written yet",
                message=f"The body of {written[0].name} is empty: this is still the template.",
                hint="Write the solution there, save the file, and run it again.",
                line=written[0].line,
            )
        ]

    def hot_spots(self, text: str) -> dict[HotSpot, set[int]]:
        tree = parse(text, self.grammar)
        return {
            "printing": work.printing_lines(tree),
            "list-search": work.list_search_lines(tree),
            "comparison": work.comparison_lines(tree),
        }

    def without_prints(self, text: str) -> str:
        return work.without_prints(parse(text, self.grammar), self.idle)


def definition_of(entry: Function, outline: Outline) -> Definition:
    """A class's entry gives its first method, whose path holds the class."""
    entry = entry.called[0]
    return next(
        d
        for d in outline.definitions
        if (d.name, d.owner, d.line) == (entry.name, entry.owner, entry.line)
        and (entry.assigned or d.arities == entry.arities)
    )


def error_at(source: Source, line: int, message: str, output: str = "") -> Unbuildable:
    lines = source.text.rstrip().split("\n")
    line = max(1, min(line, len(lines)))
    frame = Frame(source.file_name, line, code=lines[line - 1].strip()[:200])
    unseen = " (the line has a non-breaking space)" * ("\N{NO-BREAK SPACE}" in lines[line - 1])
    return Unbuildable(f"Error on line {line}: {message[:500]}{unseen}", [frame], output)

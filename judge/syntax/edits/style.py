"""An edit, and what the rules need to know of a language to write one."""

from typing import NamedTuple

from msgspec import Struct

from judge.syntax.tree import Span


class Edit(NamedTuple):
    """New text for a span. Its cost runs from 0, for a sure slip, to about 10, for a long shot."""

    cost: float
    start: int
    end: int
    new: str
    line: int = 0  # to point at. A rule gives it only where it is not the span's first
    body: Span | None = None  # of the outermost function that holds it

    @property
    def adds_a_line(self) -> bool:
        return self.start == self.end and self.new.endswith("\n")

    def made_in(self, text: str) -> str:
        return text[: self.start] + self.new + text[self.end :]


class Edits(NamedTuple):
    text: str  # what the spans refer to: the file, with every line where it was
    likeliest_first: list[Edit]


class Style(Struct, frozen=True, kw_only=True):
    """The defaults are those of the C family. Templates are filled in with `str.format`."""

    typed: bool = True  # an edit that mixes types will not compile, so fewer are made
    indented: bool = False  # blocks have no braces
    ending: str = ";"
    loop: str = "while"
    conjunction: str = "&&"
    negation: str = "!"
    extreme: str = "{}({}, {})"  # with "min" or "max", and two values
    length: str = "{}.size()"
    push: str = "push"
    next: str = ".next"
    exists: str = "{}"  # a node is there
    has_items: str = "{}"
    infinities: tuple[str, ...] = ()
    wrappers: tuple[str, ...] = ()  # conversions that may have been forgotten around a value
    openings: tuple[str, ...] = ()  # statements about a parameter that a function may begin with
    words: tuple[str, ...] = ()  # each holds names that are taken for one another: "floor ceil"
    # The language's own traps: a cost, a pattern for a whole expression or statement, its mending.
    idioms: tuple[tuple[float, str, str], ...] = ()
    # For `switch`: statements that set `judgeEdit` to the size of the file that $JUDGE_EDIT names,
    # and what they need at the top of the source.
    selector: str
    preamble: str = ""

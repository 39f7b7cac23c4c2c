"""Code as a tree of the parts that every language has. A part's kind is one of these, or "":

function, block, if, while, for, return, jump, comprehension
statement    an expression on its own, which is its one part
assignment   its targets, and then the value
step         `i++`
operation    its operands; `unary` has one, and `choice` is `a ? b : c`
call         the function, and then its arguments; likewise `index`
member       an object, and then a `word`
sequence     a list or a tuple, written out
name, number, text, truth
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

LOOPS = ("for", "while")
SIMPLE = ("statement", "assignment", "step")
ORDERS = ("<", "<=", ">", ">=")
COMPARISONS = (*ORDERS, "==", "!=", "===", "!==")
LOGIC = ("and", "or", "&&", "||")
OPERATOR = re.compile(r"not\s+in|is\s+not|\w+|[^\w\s()\\]+")


@dataclass(eq=False)
class Part:
    """Its span leaves out any brackets around it."""

    kind: str
    code: str  # of the whole file
    start: int
    end: int
    parts: list[Part] = field(default_factory=list)
    is_condition: bool = False
    declared: str | None = None  # of a name that is given a value here: its type, or ""
    parent: Part = field(init=False)  # the root is its own

    def __post_init__(self) -> None:
        self.parent = self
        for part in self.parts:
            part.parent = self

    @property
    def text(self) -> str:
        return self.code[self.start : self.end]

    @property
    def line(self) -> int:
        return self.code.count("\n", 0, self.start) + 1

    @property
    def line_numbers(self) -> range:
        return range(self.line, self.line + self.text.count("\n") + 1)

    @property
    def is_first(self) -> bool:
        return self.parent.parts[0] is self

    def walk(self, *kinds: str) -> Iterator[Part]:
        """This part and all inside it, or those of the given kinds."""
        if not kinds or self.kind in kinds:
            yield self
        for part in self.parts:
            yield from part.walk(*kinds)

    def around(self, *kinds: str) -> Iterator[Part]:
        """The parts of these kinds that hold this one, innermost first."""
        part = self
        while part is not (part := part.parent):
            if part.kind in kinds:
                yield part

    def holds(self, other: Part) -> bool:
        return self.start <= other.start and other.end <= self.end

    def operators(self) -> list[re.Match[str]]:
        """Of an operation or an assignment: what stands between its parts."""
        gaps = zip(self.parts, self.parts[1:], strict=False)
        found = (OPERATOR.search(self.code, left.end, right.start) for left, right in gaps)
        return list(filter(None, found))

    @property
    def operator(self) -> str:
        is_operated = self.kind in ("operation", "assignment")
        return next((found[0] for found in self.operators()), "") if is_operated else ""

    @property
    def bracketed(self) -> str:
        """Its text, fit to be an operand."""
        return f"({self.text})" if self.kind in ("operation", "choice", "") else self.text

    @property
    def is_called(self) -> bool:
        return self.parent.kind == "call" and self.is_first

    @property
    def is_target(self) -> bool:
        is_assigned = self.parent.kind == "assignment" and self.is_first
        is_unpacked = self.parent.kind == "sequence" and self.parent.is_target
        return self.declared is not None or is_assigned or is_unpacked

    @property
    def is_read(self) -> bool:
        """Its value is used as a whole, so that another could stand in its place."""
        is_base = self.parent.kind in ("call", "index", "member") and self.is_first
        return not (is_base or self.is_target or self.parent.kind in ("statement", "block", "step"))

    @property
    def is_value(self) -> bool:
        """It is read, and is neither a literal nor a test."""
        is_computed = self.kind in ("name", "call", "index", "member", "operation")
        return is_computed and self.is_read and self.operator not in COMPARISONS + LOGIC

    @property
    def is_in_loop(self) -> bool:
        holder = next(self.around("function", *LOOPS), None)
        return bool(holder and holder.kind in LOOPS)

    @property
    def lines(self) -> tuple[int, int]:
        """The span of its whole lines."""
        return self.code.rfind("\n", 0, self.start) + 1, self.code.find("\n", self.end) + 1

    @property
    def margin(self) -> str:
        return self.code[self.lines[0] : self.start]

    @property
    def stands_alone(self) -> bool:
        """It is a statement that shares its lines with no other."""
        if self.parent.kind != "block" or not self.margin.isspace():
            return False
        return bool(re.fullmatch(r"[;\s]*((#|//).*)?\n", self.code[self.end : self.lines[1]]))

    def sibling(self, offset: int) -> Part | None:
        at = self.parent.parts.index(self) + offset
        return self.parent.parts[at] if 0 <= at < len(self.parent.parts) else None

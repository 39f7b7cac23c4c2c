"""All the edits of a solution, likeliest first."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from judge.syntax.edits import missing, operators, statements, values
from judge.syntax.edits.context import Context
from judge.syntax.edits.parts import Part
from judge.syntax.edits.style import Edit, Edits, Style

MAX_EDITS = 3000
# Added to an edit's cost. The suspect lines are that of an error, or those of a loop that hangs.
SUSPECT, IN_TWIN, OUTSIDE_FUNCTIONS = -1.5, -1.5, 2


class Focus(Struct, frozen=True):
    """Where in a file to look."""

    entry_lines: list[int]
    others: dict[int, str]  # by line, the names of functions that matter only if they are called
    error_line: int = 0
    hot_line: int = 0  # where it hangs


class Editor(Struct, frozen=True):
    """All that a language supplies."""

    parts: Callable[[str], Part]
    style: Style
    own_edits: Callable[[str], Iterable[Edit]] | None = None

    def edits(self, text: str, focus: Focus) -> Edits:
        """Of those that give the same text, the cheapest stays."""
        root = self.parts(text.removesuffix("\n") + "\n")
        code, context = root.code, Context(root, self.style)
        own = list(self.own_edits(code)) if self.own_edits else []
        found = list(_of_constants(root, context))
        for function in _needed(root, focus):
            found += _of_body(function.parts[-1], context, own)
        loops = [
            one.line_numbers for one in root.walk("while") if focus.hot_line in one.line_numbers
        ]
        # The line below a loop may belong in it.
        suspect = [*loops[-1], loops[-1].stop] if loops else [focus.error_line]
        for at, edit in enumerate(found):
            line = edit.line or code.count("\n", 0, edit.start) + 1
            cost = edit.cost + SUSPECT * (line in suspect)
            found[at] = edit._replace(line=line, cost=cost)
        distinct: dict[int, Edit] = {}
        for edit in sorted(found, key=lambda edit: (edit.cost, edit.start)):
            distinct.setdefault(hash(edit.made_in(code)), edit)
        distinct.pop(hash(code), None)
        return Edits(code, list(distinct.values())[:MAX_EDITS])


def _of_part(part: Part, context: Context) -> Iterator[Edit]:
    for rule in operators.RULES + values.RULES + values.UNTYPED_RULES * (not context.style.typed):
        yield from (Edit(cost, part.start, part.end, new) for cost, new in rule(part, context))
    for placing in [operators.other_operators, *statements.RULES, missing.added]:
        yield from placing(part, context)


def _of_body(body: Part, context: Context, own: list[Edit]) -> Iterator[Edit]:
    edits = [*_of_part(part, context) for part in body.walk()]
    edits += [edit for edit in own if body.start <= edit.start < body.end]
    twins = list(_twins(body))
    can_switch = body.kind == "block" and (body.margin.isspace() or not context.style.indented)
    for edit in edits:
        is_in_twin = any(twin.start <= edit.start and edit.end <= twin.end for twin in twins)
        span = (body.start, body.end) if can_switch else None
        yield edit._replace(cost=edit.cost + IN_TWIN * is_in_twin, body=span)


def _of_constants(root: Part, context: Context) -> Iterator[Edit]:
    """Such as a table of directions. Each edit needs a build of its own."""
    extra = OUTSIDE_FUNCTIONS * (3 if context.style.typed else 1)
    for constant in root.walk("number", "text"):
        if any(constant.around("assignment")) and not any(constant.around("function", "call")):
            yield from (e._replace(cost=e.cost + extra) for e in _of_part(constant, context))


def _needed(root: Part, focus: Focus) -> list[Part]:
    """The outermost functions, without demos, tests and other versions of the solution."""
    needed, unsure = [], {}
    for function in (one for one in root.walk("function") if not any(one.around("function"))):
        lines = function.line_numbers
        names = [name for line, name in sorted(focus.others.items()) if line in lines]
        if names and not any(line in lines for line in focus.entry_lines):
            unsure[function] = names[0]
        elif function.parts:
            needed.append(function)
    for function in needed:  # which grows meanwhile
        words = set(re.findall(r"\w+", function.parts[-1].text))
        for called in [other for other, name in unsure.items() if name in words]:
            del unsure[called]
            needed.append(called)
    return needed


def _twins(body: Part) -> Iterator[Part]:
    """Code that was copied and left as it was, as in `depth(node.left) + depth(node.left)`."""
    for whole in body.walk():
        copies = Counter(part.text for part in whole.parts)
        yield from (part for part in whole.parts if part.parts and copies[part.text] > 1)

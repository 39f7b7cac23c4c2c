"""Edits of whole statements: one too many, one of the wrong kind, or one in the wrong place."""

import re
from collections.abc import Iterator

from judge.syntax.edits.context import Context
from judge.syntax.edits.parts import LOOPS, SIMPLE, Part
from judge.syntax.edits.style import Edit


def dropped(part: Part, context: Context) -> Iterator[Edit]:
    is_plain_if = part.kind == "if" and len(part.parts) == 2
    if part.stands_alone and (part.kind in (*SIMPLE, "jump") or is_plain_if):
        is_needed = context.style.indented and len(part.parent.parts) == 1
        cost = 5 + is_plain_if + context.style.typed
        yield Edit(cost, *part.lines, f"{part.margin}pass\n" * is_needed)


def other_keyword(part: Part, context: Context) -> Iterator[Edit]:
    style, changes = context.style, list[tuple[float, str, str]]()
    if part.kind == "jump" and part.is_in_loop:
        changes = [(3, "break", "continue"), (3, "continue", "break")]
    elif part.kind == "while" and not any(part.walk("jump")):
        changes = [(5, style.loop, "if")]
    elif part.kind == "statement" and not style.typed:
        changes = [(3.5 if part is part.parent.parts[-1] else 7, "", "return ")]
    elif part.kind == "if":
        changes = [(4, "elif", "if")] + [(3.5, "if", style.loop)] * (len(part.parts) == 2)
        before = part.sibling(-1)
        if before and before.kind == "if" and len(before.parts) == 2 and style.indented:
            changes.append((4, "if", "elif"))
    for cost, old, new in changes:
        if part.text.startswith(old):
            yield Edit(cost, part.start, part.start + len(old), new)


def moved(part: Part, context: Context) -> Iterator[Edit]:
    """Past the next statement, or into or out of a block."""
    if not part.stands_alone or (context.style.typed and part.kind in ("return", "jump")):
        return  # a compiler may refuse the code that they would make unreachable
    code, (start, end) = part.code, part.lines
    for cost, neighbour, goes_after in _places(part):
        if neighbour.stands_alone and _keeps_names(part, neighbour, context):
            lines = re.sub(f"(?m)^{part.margin}(?=.)", neighbour.margin, code[start:end])
            if (place := neighbour.lines[goes_after]) >= end:
                yield Edit(cost, start, place, code[end:place] + lines, part.line)
            else:
                yield Edit(cost, place, end, lines + code[place:start], part.line)


def _places(part: Part) -> Iterator[tuple[float, Part, bool]]:
    """A cost, the statement that it would stand beside, and whether after that."""
    owner, before, after = part.parent.parent, part.sibling(-1), part.sibling(1)
    if after and "return" not in (part.kind, after.kind):
        yield 4.5, after, True
    if owner.kind in ("if", *LOOPS) and before and not after:
        yield 2.5, owner, True
    if owner.kind in ("if", *LOOPS) and after and not before and part.kind in SIMPLE:
        yield 5, owner, False
    if before and (inner := _statements_in(before)):
        yield 6 if part.kind == "return" else 3.5, inner[-1], True
    if after and part.kind in SIMPLE and (inner := _statements_in(after)):
        yield 5, inner[0], False


def _statements_in(part: Part) -> list[Part]:
    blocks = (one for one in part.parts if one.kind == "block" and part.kind in ("if", *LOOPS))
    return [*block.parts for block in blocks]


def _keeps_names(part: Part, neighbour: Part, context: Context) -> bool:
    """Whether every variable is still declared where it is used, once the part has moved."""
    for variable in context.variables.mentioned_in(part):
        if not part.holds(variable.declaration):
            is_kept = variable.scope.holds(neighbour.parent)
        else:
            is_kept = context.style.indented or part.holds(variable.scope)
            is_kept |= neighbour.parent is part.parent and not variable.is_mentioned_in(neighbour)
        if not is_kept:
            return False
    return True


RULES = [dropped, other_keyword, moved]

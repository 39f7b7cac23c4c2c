"""Mending one kind of mistake, wherever a file may have made it. None means that it cannot have."""

import re
from collections.abc import Iterator

from judge.languages.probing.rewriting import Rewrite, Rewriter, probes_of
from judge.syntax.constructs import Constructs, Operation, Routine, holds
from judge.syntax.tree import Span

CONSTANT = r"[\s()*+<-]*+(?:(?:\d[\w.]*+|'[^']*+')[\s()*+<-]*+)++"


def by_value(language: str, text: str) -> Rewrite | None:
    """Strings, boxed numbers and lists are compared by what they hold."""
    code = Rewriter(language, text)
    constructs, probes = code.constructs, code.probes
    plain_names = set(re.findall(probes.declared_plain, text))

    def is_plain(side: Span) -> bool:
        variable = re.fullmatch(r"(\w+)(?:\[.*\])?", operand := constructs.text_of(side))
        return bool(re.search(probes.plain, operand) or (variable and variable[1] in plain_names))

    for template, operators in zip((probes.equal, probes.unequal), probes.identities, strict=True):
        for each in constructs.operations:
            if each.operator in operators and not (is_plain(each.left) or is_plain(each.right)):
                code.operate(template, each, operator=each.operator)
    return code.rewrite()


def saturated(language: str, text: str) -> Rewrite | None:
    """A result that does not fit its type stops at the limit, and does not wrap round."""
    code = Rewriter(language, text)
    constructs, template = code.constructs, code.probes.saturating
    for each in constructs.operations if template else ():
        operator, left = each.operator.removesuffix("="), constructs.text_of(each.left)
        if operator not in list(code.probes.overflowing):
            continue
        if operator == each.operator:
            if not re.fullmatch(CONSTANT, constructs.text_of(each.span)):
                code.operate(template, each, operator=operator)
        elif not re.search(r"\+\+|--|\(", left):  # it is evaluated twice
            assignment = "$_ = " + template.replace("$_", "$left", 1)
            code.operate(assignment, each, operator=operator, left=left)
    return code.rewrite()


def in_place(language: str, text: str, entry: str, position: int) -> Rewrite | None:
    """What the entry returns, or assigns to its parameter or to a loop's name for a row of it, is
    copied into the caller's list. A `position` counts from the last parameter, which is -1."""
    code = Rewriter(language, text)
    constructs, probes = code.constructs, code.probes
    for routine, name in _parameters(constructs, entry, [position]):
        headings = (
            (loop, constructs.names_in((loop.span[0], loop.body[0]))) for loop in constructs.loops
        )
        rows = [*loop.items for loop, heading in headings if heading[-1:] == [name]]
        for each in _own_operations(constructs, routine) if probes.copy_back else ():
            is_last = not constructs.text_of((each.span[1], routine.body[1])).strip("}; \t\r\n")
            is_result = (
                each.operator == "return" and is_last and constructs.text_of(each.right) != name
            )
            target = name if is_result else constructs.text_of(each.left)
            if is_result or (each.operator == "=" and target in (name, *rows)):
                code.replace((each.span[0], each.right[0]), "")
                code.wrap(probes.copy_back, each.right, name=target)
    for routine in constructs.routines if probes.by_reference else ():
        assert probes.by_reference
        pattern, new = probes.by_reference
        for found in re.compile(pattern).finditer(constructs.text, *routine.declared):
            code.replace(found.span(), new)
    return code.rewrite(helped=False)


def as_set(language: str, text: str, entry: str, positions: list[int]) -> Rewrite | None:
    code = Rewriter(language, text)
    for routine, name in _parameters(code.constructs, entry, positions):
        code.wrap(code.probes.as_set, routine.body, name=name)
    return code.rewrite(helped=False)


def digits_as_text(language: str, text: str, entry: str, positions: list[int]) -> Rewrite | None:
    """`grid[r][c] == 1` becomes `grid[r][c] == '1'`, for these parameters of the entry."""
    code = Rewriter(language, text)
    constructs = code.constructs
    names = {name for _, name in _parameters(constructs, entry, positions)}
    for call in constructs.calls:  # a helper may have its own name for one
        passed = [constructs.text_of(argument) for argument in call.arguments]
        places = [at - len(passed) for at, name in enumerate(passed) if name in names]
        names.update(name for _, name in _parameters(constructs, call.name, places))
    for each in constructs.operations:
        held = re.fullmatch(
            r"(?:\w+\.)?(\w+)(?:\[.*\]|\.charAt\(.*\))", constructs.text_of(each.left)
        )
        is_digit = re.fullmatch(r"[=!]=*\d", each.operator + constructs.text_of(each.right))
        if held and held[1] in names and is_digit:
            code.wrap("'$_'", each.right)
    return code.rewrite(helped=False)


def lacks_return(language: str, text: str, entry: str) -> bool:
    constructs = probes_of(language).constructs(text)
    routines = [routine for routine in constructs.routines if routine.name == entry]
    operators = {each.operator for r in routines for each in _own_operations(constructs, r)}
    return bool(routines) and "return" not in operators


def _own_operations(constructs: Constructs, routine: Routine) -> Iterator[Operation]:
    inner = [r.span for r in constructs.routines if r != routine and holds(routine.body, r.span)]
    for each in constructs.operations:
        if holds(routine.body, each.span) and not any(holds(span, each.span) for span in inner):
            yield each


def _parameters(
    constructs: Constructs, function: str, positions: list[int]
) -> list[tuple[Routine, str]]:
    return [
        (routine, routine.parameters[at])
        for routine in constructs.routines
        for at in positions
        if routine.name == function and -at <= len(routine.parameters)
    ]

"""Which variables an edit may use at a place, and what sort of value each seems to hold."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from judge.syntax.edits.parts import Part
from judge.syntax.edits.style import Style

NUMBER, COLLECTION, FUNCTION = "number", "collection", "function"
LINKS = {".val", ".next", ".left", ".right"}  # the uses of a node
ARITHMETIC = {"-", "*", "/", "//", "%", "<", "<=", ">", ">=", "<<", ">>", "-=", "*=", ">>="}
SIZE = re.compile(r"len\(.*\)|.*\.(length|size)(\(\))?")
OF_COLLECTIONS = """append add push push_back pop popleft shift get has contains length size sort
    empty isEmpty items values keys remove""".split()  # noqa: SIM905


@dataclass(eq=False)
class Variable:
    name: str
    scope: Part
    declaration: Part
    mentions: list[Part] = field(default_factory=list)
    uses: set[str] = field(default_factory=set)  # `NUMBER` and the like, and its members: ".next"

    @property
    def is_unread(self) -> bool:
        return all(mention.is_target for mention in self.mentions)

    def is_mentioned_in(self, part: Part) -> bool:
        return any(map(part.holds, self.mentions))

    def changes_in(self, part: Part) -> bool:
        others = (mention for mention in self.mentions if mention is not self.declaration)
        return any(part.holds(m) and (m.is_target or m.parent.kind == "step") for m in others)


class Variables:
    def __init__(self, root: Part, style: Style) -> None:
        self._typed = style.typed
        self._named: dict[str, list[Variable]] = defaultdict(list)
        self._mentioned: dict[Part, Variable] = {}
        scopes = ["function", "comprehension"] + ["block", "for"] * (not style.indented)
        for name in root.walk("name"):
            scope, known = next(name.around(*scopes), root), self._named[name.text]
            if name.declared is not None and all(other.scope is not scope for other in known):
                known.append(Variable(name.text, scope, name))
        for name in root.walk("name"):
            known = [other for other in self._named[name.text] if other.scope.holds(name)]
            if variable := max(known, key=lambda other: other.scope.start, default=None):
                self._mentioned[name] = variable
                variable.mentions.append(name)
                variable.uses |= _uses_shown_by(name)
        for assignment in root.walk("assignment"):  # after `a = b`, they hold the same sort
            if assignment.operator in ("=", ":="):
                uses = {*self.uses(part) for part in assignment.parts}
                for variable in filter(None, map(self.of, assignment.parts)):
                    variable.uses |= uses

    def of(self, part: Part) -> Variable | None:
        return self._mentioned.get(part)

    def is_declaration(self, part: Part) -> bool:
        variable = self.of(part)
        return bool(variable and variable.declaration is part)

    def mentioned_in(self, part: Part) -> list[Variable]:
        return list(dict.fromkeys(filter(None, map(self.of, part.walk("name")))))

    def visible_at(self, place: Part, *, after: bool = False) -> list[Variable]:
        """Those that hold data, and have been given it when the part begins, or `after` it."""
        position = place.end if after else place.start
        visible = {
            variable.name: variable
            for namesakes in self._named.values()
            for variable in namesakes
            if variable.scope.holds(place) and variable.name not in ("self", "_")
            if variable.scope.kind == "comprehension" or _declared_by(variable) <= position
        }
        return [variable for variable in visible.values() if FUNCTION not in variable.uses]

    def uses(self, part: Part) -> set[str]:
        """What is known of an expression's value. Nothing, if it is empty."""
        if variable := self.of(part):
            is_counted = variable.declaration.declared in ("int", "long", "size_t")
            return {NUMBER} if is_counted else variable.uses
        if part.kind == "number" or SIZE.fullmatch(part.text):
            return {NUMBER}
        if part.operator in ("+", "-", "*", "/", "//", "%"):
            return {*self.uses(operand) for operand in part.parts}
        return {COLLECTION} if part.kind in ("sequence", "comprehension", "text") else set()

    def unlikeness(self, one: Variable, other: Variable) -> float | None:
        """What it costs to put one for the other. None if that would not compile."""
        types = {one.declaration.declared, other.declaration.declared}
        if self._typed and not types & {"", "auto", "var"}:
            return 0 if len(types) == 1 else None
        if self._typed:
            return 0 if one.uses == other.uses and one.uses - {COLLECTION} else None
        return 0 if one.uses & other.uses else 4 if one.uses and other.uses else 1.5


def _declared_by(variable: Variable) -> int:
    """Where it can first be read: `x` has no value yet on the right of `x = 1`."""
    holder = next(variable.declaration.around("assignment", "function"), variable.scope)
    return holder.end if holder.kind == "assignment" else variable.declaration.end


def _uses_shown_by(name: Part) -> set[str]:
    parent = name.parent
    if name.code.startswith("(", name.end) and (
        parent.kind == "function" or not any(name.around("block"))
    ):
        return {FUNCTION}
    match parent.kind:
        case "call" if name.is_first:
            return {FUNCTION}
        case "member" if parent.parts[-1].text in OF_COLLECTIONS:
            return {COLLECTION}
        case "member":
            return {f".{parent.parts[-1].text.lower()}"}
        case "index":
            return {COLLECTION if name.is_first else NUMBER}
        case "call" if parent.parts[0].text in ("len", "enumerate", "sorted", "set"):
            return {COLLECTION}
        case "call" if parent.parts[0].text == "range":
            return {NUMBER}
        case "for" | "comprehension" if name.declared is None and not name.is_first:
            return set() if name.is_condition else {COLLECTION}
        case "operation" if parent.operator.endswith("in"):
            return set() if name.is_first else {COLLECTION}
    is_counted = parent.operator and any(part.kind == "number" for part in parent.parts)
    return (
        {NUMBER} if is_counted or parent.operator in ARITHMETIC or parent.kind == "step" else set()
    )

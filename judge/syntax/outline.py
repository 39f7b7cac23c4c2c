"""The classes and functions of a file. Whether the file is valid is for its compiler to say."""

import re
from collections.abc import Iterator

from msgspec import Struct
lazy from tree_sitter import Node

from judge.syntax.brackets import Brackets
from judge.syntax.tree import Grammar, Match, edited, parameters_in, parse, within

KINDS = ("class", "namespace", "constructor", "function", "variable")
MOST_ARGUMENTS = 100


class Definition(Struct, frozen=True, kw_only=True):
    kind: str  # one of KINDS
    path: tuple[str, ...]  # the names of the scopes around it, then its own
    owner: str  # its class, or ""
    line: int
    start: int  # of its name
    end: int
    arities: range = range(0)  # a variable has those of the function that it is seen to wrap
    overload: str = ""  # the types of its parameters
    private: bool = False
    body: str = ""
    calls: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        return self.path[-1]


class Outline:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.tree = self._headings = parse(text, grammar)
        self.unpaired: tuple[int, str] | None = None  # a bracket's position, and its fault
        if self.tree.root.has_error:
            # A macro or a mistake in one function can make the parser lose the whole class.
            brackets = Brackets(self.tree.code)
            self.unpaired = brackets.fault()
            self._headings = parse(brackets.without_bodies(self.tree.text), grammar)
        self._calls = self.tree.nodes("call")
        self._lambdas, self._arguments = map(self._headings.nodes, ("lambda", "argument"))
        self._optional, self._rest = (set(self._headings.nodes(n)) for n in ("optional", "rest"))
        self._lambda_parameters = {
            match["lambda"]: match.get("parameters") for match in self._headings.matches("lambda")
        }
        visible = list(self._visible())
        self._written = {
            self.tree.text_of(match["name"]): self._arities(match["parameters"])
            for kind, match, _, _ in visible
            if kind == "function"
        }
        self.definitions: list[Definition] = []  # in the order of the text
        names = set(self._written)  # `f = memo(f)` or `exports.f = f` makes no second version
        for kind, match, path, owner in visible:
            if kind == "variable":
                if path[-1] in names or self._is_answer(match["value"]):
                    continue
                names.add(path[-1])
            self.definitions.append(self._definition(kind, match, path, owner))
        if self._headings.root.has_error:
            self.definitions += self._unparsed(brackets)
            self.definitions.sort(key=lambda definition: definition.start)

    def _unparsed(self, brackets: Brackets) -> list[Definition]:
        """The functions that a mistake hid from the parser. The compiler will name the mistake."""
        known = {definition.start for definition in self.definitions}
        return [
            Definition(
                kind="function",
                path=(owner, name[0]) if owner else (name[0],),
                owner=owner,
                line=self.tree.line_at(name.start()),
                start=name.start(),
                end=body.stop,
                arities=range(MOST_ARGUMENTS + 1),
                private=True,  # it is only a guess, so any other function is preferred
                body=self.tree.code[body.start : body.stop],
            )
            for owner, name, body in brackets.headings()
            if name.start() not in known and name[0] != owner
        ]

    def _visible(self) -> Iterator[tuple[str, Match, tuple[str, ...], str]]:
        """What is defined outside every function: its kind, match, path and owner."""
        tree = self._headings
        found: dict[int, tuple[str, Match]] = {}
        for kind in KINDS:
            for match in tree.matches(kind):
                found.setdefault(match.get("name", match[kind]).start_byte, (kind, match))
        hiding = [*tree.nodes("body"), *tree.nodes("local"), *self._lambdas]
        hiding.sort(key=lambda node: -node.start_byte)
        hidden_until = 0
        scopes: list[tuple[int, str, str]] = []  # the end, name and kind of each that is open
        makers: dict[Node, tuple[str, ...]] = {}  # by body: the class that a function may make
        for start, (kind, match) in sorted(found.items()):
            if "maker" in match:
                if made := makers.get(match["maker"]):
                    yield kind, match, (*made, tree.text_of(match["name"])), made[-1]
                continue
            while hiding and hiding[-1].start_byte < match[kind].start_byte:
                hidden_until = max(hidden_until, hiding.pop().end_byte)
            if start < hidden_until:
                continue
            while scopes and scopes[-1][0] <= start:
                scopes.pop()
            name = tree.text_of(match["name"]) if "name" in match else ""
            path = [name for _, name, _ in scopes]
            owner = path[-1] if scopes and scopes[-1][2] == "class" else ""
            if "owner" in match:
                path.append(owner := tree.text_of(match["owner"]))
            yield kind, match, (*path, name), owner
            if kind == "constructor" or (kind == "function" and not owner):
                makers[match["body"]] = tuple(path) if owner else (*path, name)
            if kind in ("class", "namespace"):
                scopes.append((match[kind].end_byte, name, kind))

    def _definition(self, kind: str, match: Match, path: tuple[str, ...], owner: str) -> Definition:
        start = match.get("name", match[kind]).start_byte
        parameters, body = match.get("parameters"), match.get("body")
        types = [
            re.sub(r"\w+$|\b(const|final|std::)|[\s&]", "", self.tree.code_of(each))
            for each in self._parameters(parameters) * self.tree.grammar.typed
        ]
        calls = within(self._calls, *body.byte_range) if body else []
        return Definition(
            kind=kind,
            path=path,
            owner=owner,
            line=self.tree.line_at(start),
            start=start,
            end=match[kind].end_byte,
            arities=self._wrapped(match["value"])
            if "value" in match
            else self._arities(parameters),
            overload=",".join(types).replace("...", "[]"),
            private="private" in match or path[-1].startswith(("_", "#")),
            body=self.tree.code_of(body) if body else "",
            calls=frozenset(map(self.tree.text_of, calls)),
        )

    def _parameters(self, parameters: Node | None) -> list[Node]:
        if not parameters:
            return []
        if not parameters.child_count:  # as in `x => x`
            return [parameters]
        listed = parameters_in(parameters)
        return [each for each in listed if self.tree.code_of(each).strip() not in ("", "void")]

    def _arities(self, parameters: Node | None) -> range:
        if parameters and parameters.has_error:  # so that it is chosen, and the compiler speaks
            return range(MOST_ARGUMENTS + 1)
        listed = self._parameters(parameters)
        least = sum(each not in self._optional and each not in self._rest for each in listed)
        return range(least, (MOST_ARGUMENTS if self._rest & set(listed) else len(listed)) + 1)

    def _wrapped(self, value: Node) -> range:
        """The arities of the first function that an expression writes or names."""
        if lambdas := within(self._lambdas, *value.byte_range):
            return self._arities(self._lambda_parameters[lambdas[0]])
        names = re.findall(r"(?<![\w$])([\w$]++)(?!\s*+\()", self.tree.code_of(value))
        return next((self._written[name] for name in names if name in self._written), range(0))

    def _is_answer(self, value: Node) -> bool:
        """Several arguments, and no function among them: `steps = solve("a", "b")` is a demo."""
        return len(within(self._arguments, *value.byte_range)) > 1 and not self._wrapped(value)

    def without_rivals(self, chosen: Definition, *, earlier: bool = True) -> str:
        """The text, with other versions of `chosen` or its class renamed. No line moves."""
        classes = [d for d in self.definitions if d.kind == "class"]
        later = (d.start for d in classes if d.path == chosen.path[:-1] and d.start > chosen.start)
        next_class = min(later, default=len(self.tree.text))
        # The last of each overload stays. So does the nearest class before it, which in C++ may
        # have ended before its method is defined.
        staying = [
            d
            for d in self.definitions
            if d.path == chosen.path[: len(d.path)] and d.kind != "namespace"
            if d.start < (chosen.start if d.kind == "class" else next_class)
        ]
        own = {(d.path, d.overload): d for d in [*staying, chosen]}
        edits, done = [], 0
        for rival in self.definitions:
            is_rival = own.get((rival.path, rival.overload), rival) is not rival
            if is_rival and rival.start >= done and (earlier or rival.start > chosen.start):
                word = re.compile(rf"(?<![\w$]){re.escape(rival.name)}(?![\w$])")
                uses = word.finditer(self.tree.code, rival.start, done := rival.end)
                edits += [(use.end(), use.end(), f"_{rival.start}") for use in uses]
        return edited(self.tree.text, edits)

"""A parsed file, and what its language's query finds in it."""

import bisect
import functools
import importlib
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct
lazy from tree_sitter import Language, Node, Parser, Query, QueryCursor

FENCE = r"^ {0,3}```[\w+#]{0,20} *+\r?$"  # as around code pasted from Markdown
# The captures in the last paragraph of a query.
WORK = "print mutation loop each scan look-up list hashed copy comparison".split()  # noqa: SIM905
Match = dict[str, "Node"]
Span = tuple[int, int]  # a start and an end, as positions in the text
Replacement = tuple[int, int, str]  # a start, an end, and what to put between them


class Grammar(Struct, frozen=True, kw_only=True):
    package: str  # such as "tree_sitter_java"
    loader: str = "language"  # the package's function that gives the grammar
    query: Path
    query_changes: tuple[tuple[str, str], ...] = ()  # old and new text, for a relative's query
    unparsed: str = "(?!)"  # a pattern for text that the parser is not shown
    doubt: str = "(?!)"  # a pattern for text that can make brackets only seem not to pair up
    typed: bool = True  # parameters have types, which tell overloads apart


@functools.cache
def _parser(grammar: Grammar) -> Parser:
    return Parser(Language(getattr(importlib.import_module(grammar.package), grammar.loader)()))


@functools.cache
def _query(grammar: Grammar, *, for_work: bool) -> Query:
    """Compiling is slow, and most files are never asked about their work."""
    text = grammar.query.read_text(encoding="utf-8")
    for old, new in grammar.query_changes:
        text = text.replace(old, new)
    outline, _, work = text.strip().rpartition("\n\n")
    language = _parser(grammar).language
    assert language
    return Query(language, work if for_work else outline)


def blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def edited(text: str, edits: Iterable[Replacement]) -> str:
    """No line moves. An edit that starts inside an earlier or a longer one is left out,
    but an insertion at the start of another edit stays."""
    parts, done = [], 0
    for start, end, new in sorted(edits, key=lambda edit: (edit[0], edit[1] > edit[0], -edit[1])):
        if start >= done:
            lost_lines = text.count("\n", start, end) - new.count("\n")
            parts += [text[done:start], new, "\n" * lost_lines]
            done = end
    return "".join(parts) + text[done:]


def blanked(text: str, spans: Iterable[Span]) -> str:
    return edited(text, ((start, end, blank(text[start:end])) for start, end in spans))


def as_ascii(text: str) -> bytes:
    """One byte for each character, so that a node's offsets are also positions in the text."""
    spaced = re.sub(r"[^\S\x00-\x7f]|[\ufeff\0]", " ", text)
    return re.sub(r"[^\x00-\x7f]", "_", spaced).encode()


class Tree:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.grammar = grammar
        self.text = re.sub(FENCE, lambda fence: blank(fence[0]), text, flags=re.M)
        shown = re.sub(grammar.unparsed, lambda part: blank(part[0]), self.text, flags=re.M | re.S)
        self.root = _parser(grammar).parse(as_ascii(shown)).root_node
        self._line_ends = [end.start() for end in re.finditer("\n", text)]
        self._outline = self._found(for_work=False)
        # The text, with spaces in place of its comments and literals.
        self.code = blanked(shown, (node.byte_range for node in self.nodes("noise")))

    def _found(self, *, for_work: bool) -> dict[str, list[Match]]:
        found = defaultdict(list)
        cursor = QueryCursor(_query(self.grammar, for_work=for_work))
        for _, captures in sorted(cursor.matches(self.root), key=lambda match: match[0]):
            match = {name: nodes[0] for name, nodes in captures.items() if nodes}
            for name in match:
                found[name].append(match)
        return found

    @functools.cached_property
    def _work(self) -> dict[str, list[Match]]:
        return self._found(for_work=True)

    def matches(self, capture: str) -> list[Match]:
        """Those that have this capture, in the order of the query's patterns."""
        return (self._work if capture in WORK else self._outline)[capture]

    def nodes(self, capture: str) -> list[Node]:
        """In the order of the text."""
        return sorted({m[capture] for m in self.matches(capture)}, key=lambda node: node.byte_range)

    def texts(self, capture: str) -> list[str]:
        return [self.text_of(node) for node in self.nodes(capture)]

    def text_of(self, node: Node) -> str:
        return self.text[node.start_byte : node.end_byte]

    def code_of(self, node: Node) -> str:
        return self.code[node.start_byte : node.end_byte]

    def line_at(self, position: int) -> int:
        return bisect.bisect_left(self._line_ends, position) + 1


def within(nodes: list[Node], start: int, end: int) -> list[Node]:
    """Those that start between two positions. `nodes` are in the order of the text."""
    first, last = (bisect.bisect_left(nodes, at, key=lambda n: n.start_byte) for at in (start, end))
    return nodes[first:last]


def parameters_in(parameters: Node) -> list[Node]:
    """One node for each. Where several share a type, as in `a, b int`, it is the name."""
    named = ((each, each.children_by_field_name("name")) for each in parameters.named_children)
    return [one for each, names in named for one in (names if len(names) > 1 else [each])]


@functools.lru_cache(maxsize=4)
def parse(text: str, grammar: Grammar) -> Tree:
    return Tree(text, grammar)

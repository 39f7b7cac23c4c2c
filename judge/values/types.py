"""The type tree. Python's harness uses it too, so it imports only the standard library."""

import functools
from typing import NamedTuple

SCALARS = ("int", "long", "float", "bool", "char", "string")
NODES = ("ListNode", "TreeNode", "GraphNode")
INTERVAL = "Interval"  # never in a spec: see `judge.languages.intervals`
NOUNS = {
    "int": "integer",
    "long": "integer",
    "float": "number",
    "bool": "boolean",
    "char": "character",
    "string": "string",
    "list": "list",
    "ListNode": "linked list",
    "TreeNode": "tree",
    "GraphNode": "graph",
    "node": "node",
    "any": "value",
    "text": "string",
    "void": "nothing",
}


class Type(NamedTuple):
    """`kind` is one of `SCALARS` or `NODES`, "list" (of `item`) or "void".

    Three more occur only in cases and answers: "node" is one node of a given structure, written as
    its value; "any" is an argument or result of a class's call, typed by its method; and "text" is
    what passes between the halves of a round trip, a string or null.
    """

    kind: str
    item: Type | None = None

    def __str__(self) -> str:
        return f"{self.item}[]" if self.item else self.kind

    @property
    def leaf(self) -> Type:
        """What is left inside all the lists."""
        return self.item.leaf if self.item else self

    @property
    def depth(self) -> int:
        return 1 + self.item.depth if self.item else 0

    def in_words(self, *, plural: bool = False) -> str:
        """`string[][]` is "a list of lists of strings"."""
        noun = NOUNS[self.kind]
        name = f"{noun}s" if plural else f"{'an' if noun[0] == 'i' else 'a'} {noun}"
        return f"{name} of {self.item.in_words(plural=True)}" if self.item else name


@functools.cache
def parse_type(name: str) -> Type:
    return Type("list", parse_type(name[:-2])) if name.endswith("[]") else Type(name)

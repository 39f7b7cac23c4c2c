"""Names that hold an input, unchanged. Comparing each word with one is not comparing all pairs."""

import re
from collections import defaultdict

lazy from tree_sitter import Node

from judge.syntax.tree import Match, Tree, parameters_in

LETTER_OF = r"(?<![\w.])(\w++)(?:\[\s*\w+\s*\]|\.\w++\(\s*\w+\s*\))(?![\[.])"
MAX_CALLS = 3  # through which an input is followed


class FixedNames:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._calls: dict[str, list[Node]] = defaultdict(list)
        for name in tree.nodes("call"):
            self._calls[tree.text_of(name)].append(name)

    def is_compared_in(self, comparison: Node) -> bool:
        words = re.findall(LETTER_OF, self._tree.code_of(comparison))
        return any(self._is_fixed(word, comparison, MAX_CALLS) for word in words)

    def _is_fixed(self, name: str, place: Node, calls_left: int) -> bool:
        """It is a parameter that is never assigned, and every call (if any) passes a fixed name."""
        tree = self._tree
        for function in self._functions_around(place):
            parameters = parameters_in(function["parameters"]) or [function["parameters"]]
            listed = (each.child_by_field_name("name") or each for each in parameters)
            names = ["".join(re.findall(r"\w+", tree.code_of(each))[-1:]) for each in listed]
            if name not in names:
                continue
            if not calls_left or re.search(rf"\b{name}\s*=(?!=)", tree.code_of(function["body"])):
                return False
            calls = self._calls[tree.text_of(function["name"])]
            passed = (_argument(call, names.index(name)) for call in calls)
            return all(a and self._is_fixed(tree.text_of(a), a, calls_left - 1) for a in passed)
        return False

    def _functions_around(self, place: Node) -> list[Match]:
        """Innermost first."""
        around = [
            match
            for match in self._tree.matches("function")
            if match["body"].start_byte <= place.start_byte < match["body"].end_byte
        ]
        return sorted(around, key=lambda match: -match["body"].start_byte)


def _argument(name: Node, at: int) -> Node | None:
    """Of the call in which `name` is the function's."""
    node: Node | None = name
    while node and not node.child_by_field_name("arguments"):
        node = node.parent
    arguments = node and node.child_by_field_name("arguments")
    return arguments.named_child(at) if arguments and at < arguments.named_child_count else None

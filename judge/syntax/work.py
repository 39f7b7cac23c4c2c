"""The kinds of work that make a solution slow: where they are done, and doing without prints."""

import re

lazy from tree_sitter import Node

from judge.syntax.fixed import FixedNames
from judge.syntax.tree import Tree, blanked, edited, within

NEARBY = 3  # lines, for the loop around a comparison


def removable_prints(tree: Tree) -> list[Node]:
    mutations = tree.nodes("mutation")
    return [node for node in tree.nodes("print") if not within(mutations, *node.byte_range)]


def without_prints(tree: Tree, idle: str) -> str:
    """Each print becomes the expression `idle`, and a loop that only prints goes. No line moves."""
    prints = removable_prints(tree)
    rest = blanked(tree.code, (node.byte_range for node in prints))
    edits = [(*node.byte_range, idle) for node in prints]
    for loop in tree.matches("loop"):
        start, end = loop["each"].byte_range
        if within(prints, start, end) and not rest[start:end].strip("{}; \t\r\n"):
            edits.append((*loop["loop"].byte_range, "{}"))
    return edited(tree.text, edits)


def printing_lines(tree: Tree) -> set[int]:
    return _lines(tree, "print")


def list_search_lines(tree: Tree) -> set[int]:
    """A line that also copies or sorts a container may be slow for that reason alone."""
    lists = set(tree.texts("list")) - set(tree.texts("hashed"))
    return (_lines(tree, "scan") | _lines(tree, "look-up", lists)) - _lines(tree, "copy")


def comparison_lines(tree: Tree) -> set[int]:
    """The lines about each comparison, and about each call of a function that is named there.
    A helper that holds one, and at most one loop, counts as a whole."""
    fixed = FixedNames(tree)
    pairs = [node for node in tree.nodes("comparison") if not fixed.is_compared_in(node)]
    near = _about({tree.line_at(at) for node in pairs for at in node.byte_range})
    for match in tree.matches("function"):
        start, end = match["function"].byte_range
        loops = re.findall(r"\b(?:for|while)\b", tree.code[start:end])
        if len(loops) <= 1 and within(pairs, start, end):
            near.update(range(tree.line_at(start), tree.line_at(end) + 1))
    names = {tree.text_of(n) for n in tree.nodes("name") if tree.line_at(n.start_byte) in near}
    lines = (near | _about(_lines(tree, "call", names))) - _lines(tree, "copy")
    return lines & set(range(1, tree.line_at(len(tree.text)) + 1))


def _about(lines: set[int]) -> set[int]:
    return {line + step for line in lines for step in range(-NEARBY, NEARBY + 1)}


def _lines(tree: Tree, capture: str, texts: set[str] | None = None) -> set[int]:
    return {
        *range(tree.line_at(node.start_byte), tree.line_at(node.end_byte) + 1)
        for node in tree.nodes(capture)
        if texts is None or tree.text_of(node) in texts
    }

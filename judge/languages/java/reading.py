"""Reading a Java file as it was saved, and making it one that javac takes."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import asdict

from judge.languages.base import Function, Source, Unbuildable
from judge.languages.companions import gather
from judge.languages.java.unneeded import without_unneeded
from judge.languages.reader import Reader, definition_of
from judge.syntax.outline import Outline
from judge.syntax.tree import Grammar, Replacement, Tree, blank, edited

GRAMMAR = Grammar(package="tree_sitter_java", query=Path(__file__).with_name("query.scm"))
READER = Reader(GRAMMAR, idle="Math.abs(0)")
# What LeetCode imports for a solution. A file's own classes and imports win over these.
IMPLICIT = """
    java.io java.math java.util java.util.concurrent java.util.concurrent.atomic
    java.util.function java.util.regex java.util.stream javafx.util judge.supplied
"""
NODE_CLASSES = "ListNode|TreeNode|Node|Interval"


class JavaFunction(Function, frozen=True):
    types: tuple[str, ...] = ()  # of its parameters, as it declares them


def functions(source: Source) -> list[Function] | Unbuildable:
    found = READER.functions(source)
    if isinstance(found, Unbuildable):
        return found
    definitions = Outline(source.text, GRAMMAR).definitions
    types = {(d.name, d.line, d.arities): d.overload.split(",") for d in definitions}
    return [JavaFunction(**asdict(f), types=tuple(types[f.name, f.line, f.arities])) for f in found]


def companions(path: Path, text: str) -> dict[str, str]:
    return gather(path, text, _classes_used)


def _classes_used(importer: Path, text: str) -> Iterator[Path]:
    outline = Outline(text, GRAMMAR)
    own = {definition.name for definition in outline.definitions}
    names = outline.tree.texts("import")
    return (Path(f"{name}.java") for name in names if name[:1].isupper() and name not in own)


def imports(*, graphs: bool) -> str:
    """`Node` is supplied only for a graph, since other problems mean other things by it."""
    return "".join(f"import {name}.*;" for name in IMPLICIT.split() + ["judge.graph"] * graphs)


def class_name(text: str, entry: Function) -> str:
    """As the JVM knows the class that holds `entry`, or that is `entry`."""
    outline = Outline(text, GRAMMAR)
    package = [_allowed(name) for name in outline.tree.texts("package")[-1:]]
    classes = ["Solution"] * _lacks_class(outline) + [*definition_of(entry, outline).path[:-1]]
    return ".".join([*package, "$".join(classes)])


def _allowed(package: str) -> str:
    """The JVM keeps the package `java` to itself, but editors name it after a folder."""
    return re.sub(r"^java\b", "Java", "".join(package.split()))


def _lacks_class(outline: Outline) -> bool:
    """Whether methods were pasted without the class around them."""
    return any(d.kind == "function" and not d.owner for d in outline.definitions)


def compilable(text: str, implicit: str, entry: Function | None = None) -> str:
    """With the `implicit` imports, and fit to be saved under any name. No line moves."""
    if entry:
        outline = Outline(text, GRAMMAR)
        if not outline.tree.root.has_error:
            outline = Outline(without_unneeded(outline, definition_of(entry, outline)), GRAMMAR)
        text = outline.without_rivals(definition_of(entry, outline))
    outline = Outline(text, GRAMMAR)
    tree, wrapped = outline.tree, _lacks_class(outline)
    start = max((match["heading"].end_byte for match in tree.matches("package")), default=0)
    end = max((node.end_byte for node in tree.nodes("heading")), default=0)
    edits = [(start, start, implicit), (end, end, "class Solution {" * wrapped)]
    edits += _without_foreign_imports(tree, outline)
    edits += [(*node.byte_range, blank("public")) for node in tree.nodes("public") if not wrapped]
    edits += [(*node.byte_range, _allowed(tree.text_of(node))) for node in tree.nodes("package")]
    return edited(tree.text, edits) + "\n}" * wrapped


def _without_foreign_imports(tree: Tree, outline: Outline) -> Iterator[Replacement]:
    """Node classes come from the file, from one beside it, or from the judge. So the import of one
    is dropped, as is that of a whole package which the JDK does not have."""
    own = {definition.name for definition in outline.definitions}
    foreign = (
        rf"import\s+(?:[\w.]+\.({NODE_CLASSES})|(?!java|jdk\.|(?:com\.)?sun\.)[a-z\d_.]+\*)\s*;"
    )
    for node in tree.nodes("importing"):
        if (found := re.fullmatch(foreign, tree.code_of(node))) and found[1] not in own:
            yield *node.byte_range, blank(found[0])

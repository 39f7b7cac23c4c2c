"""A standalone Java file: see `judge.languages.standalone`."""

import re

from msgspec.structs import replace

from judge.languages import pasting, standalone, writing
from judge.languages.base import Function
from judge.languages.java import code, reading
from judge.languages.java.reading import GRAMMAR
from judge.languages.standalone import Reproduction, Standalone
from judge.syntax.outline import Outline
from judge.syntax.tree import edited, parse
from judge.values.types import SCALARS

FILE = "Standalone.java"
IMPORTS = "".join(f"import {n}.*;\n" for n in reading.IMPLICIT.split() if n.startswith("java."))
MAX_STATEMENTS = 2000  # a method may have 64 KB of code
READ = 'read("{file}", new Of<{type}>() {{}})'
SUPPLIED = [*reading.NODE_CLASSES.split("|"), "Pair"]
# A file beside the solution that has one of these names would hide the class of java.util.
LIBRARY = r"(Array|Linked|Priority|Hash|Tree)?(List|Queue|Deque|Stack|Map|Set)|Arrays|Random"


def write(repro: Reproduction) -> Standalone:
    source, signature = repro.source, repro.signature
    own = _unpackaged(reading.compilable(source.text, "", repro.entry))
    helpers = {
        name: _unpackaged(reading.compilable(text, ""))
        for name, text in source.companions.items()
        if not re.fullmatch(rf"({LIBRARY})\.java", name)
    }
    data = standalone.DataFiles(READ, [*SCALARS, "ListNode", "TreeNode"])
    spelling = replace(code.spelling(signature), stored=data.store)
    blocks = standalone.blocks(
        repro, lambda args: pasting.script(spelling, repro.entry, signature, args)
    )
    standalone.require_short(blocks, MAX_STATEMENTS, repro)
    outline = Outline(own, GRAMMAR)
    calls = _qualified(standalone.braced(blocks, " " * 8), outline)
    trees = [parse(text, GRAMMAR) for text in [own, *helpers.values()]]
    defined = {tree.text_of(match["name"]) for tree in trees for match in tree.matches("class")}
    used = set(re.findall(r"\w+", "\n".join([calls, *(tree.code for tree in trees)])))
    supplied = [code.supplied(name) for name in SUPPLIED if name in used - defined]
    owner = reading.class_name(own, _counterpart(repro.first_function, outline))
    commands = {
        "Build": f"javac -g -encoding UTF-8 -d classes {FILE}",
        "Run": "java -Xss64m -cp classes Standalone",
        "Debug": "jdb -sourcepath . -classpath classes Standalone",
        "In jdb": f"stop in {owner}.{repro.first_function.name}, then run, next, locals",
    }
    text = standalone.filled(
        __file__,
        heading=writing.commented(repro.heading(commands)),
        code="\n".join([IMPORTS, _reachable(own, repro), *(f"\n{s}" for s in supplied)]).rstrip(),
        calls=calls,
        reader=standalone.filled(__file__, "reader") * bool(data.files),
    )
    helpers = {name: f"{IMPORTS}\n{text}\n" for name, text in helpers.items()}
    return Standalone({FILE: text} | helpers | data.files, commands)


def _unpackaged(text: str) -> str:
    """All the files are in no package, and so is the supplied `Pair`."""
    tree = parse(text, GRAMMAR)
    gone = [match["heading"] for match in tree.matches("package")]
    gone += [node for node in tree.nodes("importing") if "javafx." in tree.code_of(node)]
    text = edited(tree.text, [(*node.byte_range, "") for node in gone])
    return standalone.tidied(re.sub(r"(?m)^ {7}(?=(?:final )?class )", "", text))


def _counterpart(function: Function, outline: Outline) -> Function:
    """The same function in the copy, where its line has moved."""
    found = next(
        d
        for d in outline.definitions
        if (d.name, d.owner) == (function.name, function.owner or "Solution")
    )
    return Function(found.name, found.owner, found.line, found.arities)


def _reachable(text: str, repro: Reproduction) -> str:
    """The harness can reach what is private, and another class cannot."""
    called = repro.entry.called
    names = {f.name for f in called} | {f.owner for f in called if f.owner}
    if writing.nodes_in(repro.signature):
        names |= {"next", "left", "right", "neighbors", *SUPPLIED}
    private = rf"\bprivate (?=[\w<>\[\], ]*?\b(?:{'|'.join(names)})\s*[({{;,])"
    tree = parse(text, GRAMMAR)
    return edited(text, [(*found.span(), "") for found in re.finditer(private, tree.code)])


def _qualified(calls: str, outline: Outline) -> str:
    """With each class that lies inside another named, and made, as it must be from outside."""
    made: dict[tuple[str, ...], str] = {}
    names: dict[str, tuple[str, ...]] = {}
    for one in (d for d in outline.definitions if d.kind == "class"):
        heading = re.split(r"[;{}]", outline.tree.code[: one.start])[-1]
        is_inner = one.path[:-1] in made and not re.search(r"\b(static|record)\b", heading)
        plain = f"new {'.'.join(one.path)}"
        made[one.path] = f"{made[one.path[:-1]]}().new {one.name}" if is_inner else plain
        names[one.name] = min(names.get(one.name, one.path), one.path, key=len)

    def qualify(found: re.Match[str]) -> str:
        if not (path := names.get(found[1] or found[2])):
            return found[0]
        return made[path] if found[1] else ".".join(path)

    return re.sub(r'"(?:[^"\\]|\\.)*"|\bnew (\w+)(?=\()|\b([A-Z]\w+)', qualify, calls)

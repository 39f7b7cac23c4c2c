"""Reading a C++ file as it was saved, and making it one that the compiler takes."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from judge.languages.base import STAGED_STEM, Function, Source
from judge.languages.companions import gather
from judge.languages.reader import Reader, definition_of
from judge.syntax.outline import Outline
from judge.syntax.tree import Grammar, Replacement, blanked, edited, parse
from judge.syntax.unused import unused

STAGED = f"{STAGED_STEM}.cpp"

DIRECTIVE = r"^[ \t]*+#[ \t]*+"
BRANCH = rf".*?(?:{DIRECTIVE}(?:el|endif)[^\n]*+|\Z)"
SWITCHED_OFF = rf"{DIRECTIVE}if[ \t]++(?:0|false)\b{BRANCH}"
# The parser would take these for code. Without them it sees both branches of an `#if`.
PREPROCESSED = (
    rf"{DIRECTIVE}(?:define|undef|pragma|if|el|endif)(?:\\\r?\n|/\*.*?\*/|(?!\*/)[^\n])*+"
)
# C++23 lets a lambda name itself, as in `[&](this auto&& dfs, int node)`.
OWN_THIS = r"(?<=\()\s*+this(?=\s++(?:const\s++)?auto\b)"
OWN_HEADER = r'\.(?:h|hh|hpp)"'
TEST_HEADER = rf'{DIRECTIVE}include[ \t]*+[<"](?:gtest/|gmock/|catch2?[/.]|doctest[/.]).*'
TEST_BLOCK = r"^[ \t]*+(?:TEST(?:_[A-Z]++)?|SCENARIO)\s*+\([^(){};]*+\)\s*+\{"
TEST_NAME = r"test(?:$|[_A-Z\d])"
GRAMMAR = Grammar(
    package="tree_sitter_cpp",
    query=Path(__file__).with_name("query.scm"),
    unparsed=f"{SWITCHED_OFF}|{PREPROCESSED}|{OWN_THIS}",
    doubt=r"#[ \t]*+(?:if|define)",
)
READER = Reader(GRAMMAR)


def companions(path: Path, text: str) -> dict[str, str]:
    return gather(path, text, _headers_used)


def _headers_used(importer: Path, text: str) -> Iterator[Path]:
    # Most files include no header of their own, and loading the parser takes a while.
    names = parse(text, GRAMMAR).texts("import") if re.search(OWN_HEADER, text) else []
    return (importer.parent / name for name in names if name.endswith((".h", ".hh", ".hpp")))


def stands_alone(text: str) -> bool:
    """Whether it may compile without `using namespace std`, which can clash with its names."""
    return "std::" in text and not re.search(r"using\s++namespace\s++std\b", text)


def macros(files: dict[str, str]) -> list[str]:
    return re.findall(rf"{DIRECTIVE}define[ \t]++(\w++)", "\n".join(files.values()), re.M)


def own_types(files: dict[str, str]) -> dict[str, str]:
    """The full name of each type that is defined outside every class, by its short name."""
    # As in `#ifdef LOCAL`, where people keep what LeetCode would define for them.
    defined = "|".join(["ONLINE_JUDGE", r"_\w++", *macros(files)])
    unmet = rf"ifndef[ \t]++ONLINE_JUDGE|if(?:def|[ \t]++defined)[ \t(]++(?!(?:{defined})\b)"
    local = re.compile(rf"{DIRECTIVE}(?:{unmet}){BRANCH}", re.M | re.S)
    names: dict[str, str] = {}
    for outline in (Outline(local.sub("", text), GRAMMAR) for text in files.values()):
        names |= {alias: f"::{alias}" for alias in outline.tree.texts("alias")}
        classes = (d for d in outline.definitions if d.kind == "class" and not d.owner)
        names |= {d.name: full_name(d.path) for d in classes}
    return names


def full_name(path: tuple[str, ...]) -> str:
    return "".join(f"::{name}" for name in path if name)


def staged(source: Source, entry: Function, *, has_nodes: bool) -> dict[str, str]:
    """The solution and its headers, with only the chosen version of the entry point."""
    outline = Outline(source.text, GRAMMAR)
    text = outline.without_rivals(definition_of(entry, outline))
    files = source.companions | {STAGED: _without_tests(text)}
    if has_nodes or files[STAGED] != text:
        files = {name: _without_absent_headers(name, files) for name in files}
    return files | {STAGED: files[STAGED] + "\n\n"}


def with_self_passed(text: str) -> str:
    """For a compiler without `this auto`: `Recursive` passes each such lambda to itself."""
    tree, edits = parse(text, GRAMMAR), list[Replacement]()
    for match in tree.matches("lambda"):
        start = match["parameters"].start_byte + 1 if "parameters" in match else 0
        if this := re.compile(OWN_THIS).match(tree.text, start):
            first, end = match["lambda"].byte_range
            edits += (
                (first, first, "judge_harness::Recursive{"),
                (*this.span(), ""),
                (end, end, "}"),
            )
    return edited(tree.text, edits)


def with_self_typed(text: str) -> str:
    """For g++, where a lambda with an `auto` parameter cannot capture an array such as `a[n]`."""
    own = r"(Recursive\{\[[^\]]*\]\()\s*(?:const\s+)?auto[\s&]*(\w+)(,?)([^()]*)\)(\s*->([^{]*))"

    def typed(found: re.Match[str]) -> str:
        start, name, comma, others, arrow, result = found.groups()
        kind = " ".join(f"judge_harness::Self<{result}({others})>".split())
        return f"{start}{kind} {name}{comma}{others}){arrow}"

    return re.sub(own, typed, text)


def _without_tests(text: str) -> str:
    """Without the body of `main`, the functions called `test...` that only it used, and the blocks
    and headers of test libraries."""
    outline = Outline(text, GRAMMAR)
    tree = outline.tree
    free = [d for d in outline.definitions if d.kind == "function" and not d.owner and d.body]
    gone = [(d.end - len(d.body) + 1, d.end - 1) for d in free if d.path == ("main",)]
    gone += [found.span() for found in re.finditer(TEST_HEADER, tree.text, re.M)]
    for found in re.finditer(TEST_BLOCK, tree.code, re.M):
        body = tree.root.descendant_for_byte_range(found.end() - 1, found.end())
        if body and body.parent and body.parent.start_byte == found.end() - 1:
            gone.append((found.start(), body.parent.end_byte))
    functions = [(tree.text_of(m["name"]), m["function"]) for m in tree.matches("function")]
    tests = [(name, node.byte_range) for name, node in functions if re.match(TEST_NAME, name)]
    return blanked(tree.text, unused(tree, gone, tests))


def _without_absent_headers(name: str, files: dict[str, str]) -> str:
    """Such a header is taken to define the nodes, or helpers that only `main` and tests use."""
    outline, folder = Outline(files[name], GRAMMAR), os.path.dirname(name)
    edits = []
    for match in outline.tree.matches("import"):
        header = os.path.normpath(os.path.join(folder, outline.tree.text_of(match["import"])))
        if header not in files:
            edits.append((*match["include"].byte_range, ""))
    return edited(outline.tree.text, edits)

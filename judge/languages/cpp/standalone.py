"""A standalone C++ file: see `judge.languages.standalone`."""

import re
from pathlib import Path

from msgspec.structs import replace

from judge.languages import pasting, standalone, writing
from judge.languages.base import Function
from judge.languages.cpp import code, compiler, driver, reading
from judge.languages.cpp.reading import GRAMMAR, STAGED
from judge.languages.reader import definition_of
from judge.languages.standalone import Reproduction, Standalone
from judge.syntax.outline import Outline
from judge.values.types import Type

FILE = "standalone.cpp"
PRELUDE = Path(__file__).with_name("prelude.h")
MAX_STATEMENTS = 15_000
EMPTY_MAIN = r"\b\w+\s+main\s*\([^()]*\)\s*(?:->\s*\w+\s*)?\{\s*\}"
VARIABLE_ARRAY = r"\b(?:int|long|bool|char|double)\s(?:[^;{}]*,)?\s*\w+\[[a-z]"
CONTAINER = r"(?:vector|set|deque|list)\s*<"


def write(repro: Reproduction) -> Standalone:
    source, signature = repro.source, repro.signature
    files = driver.sources(source, repro.entry, signature)
    unit = files.pop(driver.UNIT)
    nodes = unit[: unit.index("#define main")]
    is_gcc, own = not compiler.is_clang(), files.pop(STAGED)
    if not compiler.has_this_auto():
        own = reading.with_self_passed(own)
        own = reading.with_self_typed(own) if re.search(VARIABLE_ARRAY, own) else own
    macros = reading.macros(files | {FILE: own})
    parts = [_prelude(own, is_gcc=is_gcc), nodes, standalone.tidied(re.sub(EMPTY_MAIN, "", own))]
    calls, data = _calls(repro)
    function = repro.first_function.label.replace(".", "::")
    gdb, lldb = f"gdb -ex 'break {function}' -ex run", f"lldb -o 'b {function}' -o run"
    commands = {
        "Build": f"{'g++' if is_gcc else 'clang++'} {compiler.standard()} -g {FILE} -o standalone",
        "Run": "./standalone",
        "Debug": f"{gdb if is_gcc else lldb} ./standalone",
    }
    text = standalone.filled(
        __file__,
        heading=writing.commented(repro.heading(commands)),
        code="\n\n".join(filter(None, map(str.strip, parts))),
        result="signed" if "int" in macros else "int",
        calls=calls,
        undefined="".join(f"#undef {macro}\n" for macro in macros),
        reader=standalone.filled(__file__, "reader") * bool(data),
    )
    return Standalone({FILE: text} | files | data, commands)


def _calls(repro: Reproduction) -> tuple[str, dict[str, str]]:
    """The body of `main`, and the files that it reads."""
    outline = Outline(repro.source.text, GRAMMAR)
    data = standalone.DataFiles('fromFile<{type}>("{file}")')
    spelling = replace(
        code.SPELLING,
        stored=data.store,
        callee=_callee,
        declared=lambda function, at, kind: _declared(function, at, kind, outline),
        graph_node="GraphNode" if re.search(r"\bGraphNode\b", outline.tree.code) else "Node",
    )
    blocks = standalone.blocks(
        repro, lambda args: pasting.script(spelling, repro.entry, repro.signature, args)
    )
    standalone.require_short(blocks, MAX_STATEMENTS, repro)
    scopes = definition_of(repro.entry, outline).path[: -1 - bool(repro.first_function.owner)]
    opening = f"    using namespace {reading.full_name(scopes)};\n" * any(scopes)
    opening += "    using std::string, std::vector;\n" * reading.stands_alone(repro.source.text)
    return opening + standalone.braced(blocks, "    "), data.files


def _prelude(own: str, *, is_gcc: bool) -> str:
    """What the solution needs of the header that the judge compiles it with."""
    prelude = PRELUDE.read_text(encoding="utf-8")

    def part(first: str, following: str) -> str:
        return prelude[prelude.index(first) : prelude.index(following)].strip()

    parts = ["#include <bits/stdc++.h>" if is_gcc else part("#include", "#ifdef __GLIBCXX__")]
    parts += [part("// LeetCode has this", "namespace judge_harness")] * ("ranges::contains" in own)
    if "judge_harness::" in own:
        helpers = re.sub(r"// See .*\n", "", part("// See `with_self_passed`", "// On the heap"))
        comment = "// This compiler lacks `this auto`, so such a lambda is passed to itself."
        parts.append(f"{comment}\nnamespace judge_harness {{\n{helpers}\n}}")
    return "\n".join(parts + ["using namespace std;"] * (not reading.stands_alone(own)))


def _callee(function: Function) -> str:
    """On the heap, since solutions keep large arrays as members."""
    return f"(new {function.owner}())->{function.name}" if function.owner else function.name


def _declared(function: Function, at: int, kind: Type, outline: Outline) -> str:
    """The function's own type for that parameter, if it is a container that braces can fill."""
    tree, start = outline.tree, definition_of(function, outline).start
    for match in tree.matches("function"):
        if match["name"].start_byte == start and not function.members:
            types = [one.child_by_field_name("type") for one in match["parameters"].named_children]
            own = [tree.text_of(one) for one in types if one][at : at + 1]
            if kind.item and own and len(re.findall(CONTAINER, own[0])) == kind.depth:
                return " ".join(own[0].split())
    return code.type_name(kind)

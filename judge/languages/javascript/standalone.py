"""A standalone JavaScript file: see `judge.languages.standalone`."""

import json
import os
import re
from pathlib import Path

from msgspec.structs import replace

from judge.languages import pasting, standalone, writing
from judge.languages.base import Function
from judge.languages.javascript import code, packages, reading
from judge.languages.javascript.reading import GRAMMAR, NODE_CLASS
from judge.languages.standalone import Reproduction, Standalone
from judge.syntax.tree import Grammar, edited, parse, within

FILE = "standalone.js"
GRAPH_NODES = ["_Node", "Node", "GraphNode"]
OWN_GRAPH_NODE = r"\b(?:class|function) (_Node|Node|GraphNode)\b[^}]*\bneighbors\b"
MAIN_GUARD = r"if\s*\(\s*require\.main\s*===?\s*module\s*\)"
STRICT = r"(?:\s|(?://|#!)[^\n]*+|/\*.*?\*/)*+['\"]use strict['\"]"  # it counts only at the top


def write(repro: Reproduction) -> Standalone:
    source = repro.source
    helpers = {
        name: text if name.endswith(".mjs") else reading.runnable(text)
        for name, text in source.companions.items()
    }
    commands = {"Run": f"node {FILE}", "Debug": f"node inspect {FILE}"}
    files = {FILE: reading.runnable(source.text, repro.entry)} | helpers
    return assembled(repro, files, GRAMMAR, commands, {})


def assembled(
    repro: Reproduction,
    files: dict[str, str],
    grammar: Grammar,
    commands: dict[str, str],
    tools: dict[str, str],
) -> Standalone:
    """The first of `files` is the solution. `tools` are the npm packages that running it takes."""
    (file, own), *helpers = files.items()
    own = _pruned(own, grammar, files)
    declared = parse(own, grammar).code
    own_node = re.search(OWN_GRAPH_NODE, declared)
    graph_node = own_node[1] if own_node else "_Node"
    spelling = replace(code.SPELLING, callee=_callee, graph_node=graph_node)
    blocks = standalone.blocks(
        repro, lambda args: pasting.script(spelling, repro.entry, repro.signature, args)
    )
    calls = standalone.braced(blocks, "  ")
    used = packages.used_by([reading.runnable(text) for text in files.values()])
    words = set(re.findall(r"[\w$]+", "\n".join([declared, calls, *dict(helpers).values()])))
    has_graph = "GraphNode" in writing.nodes_in(repro.signature)
    supplied = {
        name: f'require("{package}"){f".{name}" * (name != "_")}'
        for name, package in packages.GLOBALS.items()
        if package in used
    }
    supplied |= {name: code.supplied(name) for name in ("ListNode", "TreeNode", "Interval")}
    supplied |= {n: code.supplied("_Node").replace("_Node", n) for n in GRAPH_NODES * has_graph}
    wanted = ['"use strict";'] * bool(re.match(STRICT, own, re.S)) + [
        f"globalThis.{name} = {value};"
        for name, value in supplied.items()
        if name in words and not _declares(declared, name)
    ]
    manifest = _manifest(used, tools)
    if manifest["dependencies"]:
        commands = {"Install": "npm install", **commands}
    # What stands for a demo that was left out, and a first line that only a script may have.
    own = standalone.tidied(re.sub(r"(?m)^;$|\A#!.*", "", own))
    text = standalone.filled(
        __file__,
        heading=writing.commented(repro.heading(commands)),
        code="\n".join([*wanted, "", own]).strip(),
        calls=calls,
    )
    others = dict(helpers) | {"package.json": json.dumps(manifest, indent=2) + "\n"}
    return Standalone({file: text} | others, commands)


def _callee(function: Function) -> str:
    return re.sub(r"^exports\b", "module.exports", code.SPELLING.callee(function))


def _declares(code: str, name: str) -> bool:
    """At the top level, as far as the margin tells."""
    start = r"^(?:export )?(?:class|function|const|let|var|import)\s++(?:\{[^{}]*?)?"
    return bool(re.search(rf"{start}(?<![\w$]){name}\b", code, re.M))


def _pruned(text: str, grammar: Grammar, files: dict[str, str]) -> str:
    """Without a main guard, and the imports of nodes from outside the solution's folder."""
    tree = parse(text, grammar)
    stems = {re.sub(r"(/index)?\.\w+$", "", name) for name in files}
    requests = [*tree.nodes("import"), *tree.nodes("module")]
    requests.sort(key=lambda node: node.start_byte)
    edits = []
    for statement in tree.root.named_children:
        if re.match(MAIN_GUARD, tree.code_of(statement)):
            edits.append((*statement.byte_range, ""))
        for request in within(requests, *statement.byte_range)[:1]:
            path = re.sub(r"\.[cm]?[jt]s$", "", tree.text_of(request).strip("'\""))
            names = tree.code[statement.start_byte : request.start_byte]
            is_import = re.fullmatch(r"(?:import|const|let|var)\b[^()]*(?:require\(\s*)?", names)
            if is_import and re.search(NODE_CLASS, names) and os.path.normpath(path) not in stems:
                edits.append((*statement.byte_range, ""))
    return edited(tree.text, edits)


def _manifest(used: dict[str, str], tools: dict[str, str]) -> dict[str, object]:
    """It also keeps a package.json further up from making these files ES modules."""
    pinned = json.loads((Path(__file__).parent / "npm/package.json").read_bytes())["dependencies"]
    names = {re.sub(r"^lodash/.*", "lodash", name): as_name for name, as_name in used.items()}
    versions = {
        name: pinned.get(as_name) or pinned.get(name, "*") for name, as_name in names.items()
    }
    return {"private": True, "type": "commonjs", "dependencies": versions | tools}

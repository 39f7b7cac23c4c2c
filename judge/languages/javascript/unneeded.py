"""Taking out the demos, tests and imports that a JavaScript solution does not need."""

import re

from judge.syntax.needs import Statement, demos, needed
from judge.syntax.outline import Definition, Outline
from judge.syntax.tree import edited, within

NAME = re.compile(r"(?<![\w$])(?<![^.]\.)[A-Za-z_$][\w$]*+")  # and no property
DECLARED = re.compile(r"(?:async\s++)?(?:function[\s*]++|class\s++)([\w$]++)")
TOUCHED = re.compile(r"(?<![\w$.])([\w$]++)[.\[]")  # as in `table.push(1)`
PASSED = re.compile(r"[(,]\s*+([\w$]++)(?=\s*+[,)])")  # as in `fill(table)`
ASSIGNED = re.compile(r"(?<![\w$.])([\w$]++)(?:\.[\w$]++|\[[^\]]*+\])*+\s*+=(?![=>])")
TEMPLATED = r"\$(\{[^`]*+)"  # in `${name}`, which counts as a literal
GLOBALS = {"console", "JSON", "Math", "Array", "Object", "Number", "String", "process"}
TESTING = {"describe", "it", "test", "expect", "suite", "beforeEach", "afterEach", "Deno"}
NODE_CLASSES = ["ListNode", "TreeNode", "Node", "_Node"]  # the harness makes arguments of them
INPUT = re.compile(r"\b(stdin|argv|readFileSync|createInterface|prompt)\b")


def without_unneeded(outline: Outline, chosen: Definition, entry: str) -> str:
    tree = outline.tree
    if tree.root.has_error:
        return tree.text
    nodes = tree.root.named_children
    calls, imports = tree.nodes("call"), tree.nodes("import")
    statements = [
        _statement(
            tree.code_of(node) + " ".join(re.findall(TEMPLATED, tree.text_of(node))),
            is_call=entry in map(tree.text_of, within(calls, *node.byte_range)),
            is_import=bool(within(imports, *node.byte_range)),
        )
        for node in nodes
    ]
    own = next(at for at, node in enumerate(nodes) if chosen.start < node.end_byte)
    statements[own] = statements[own]._replace(changes={chosen.path[0]})
    kept = needed(statements, [chosen.path[0], *NODE_CLASSES])
    return edited(tree.text, [(*nodes[at].byte_range, ";") for at in demos(statements, kept)])


def _statement(code: str, *, is_call: bool, is_import: bool) -> Statement:
    declared = DECLARED.match(code)
    if re.match(r"(const|let|var)\b", code):
        # Each name before the first `=`, and each that follows a comma and has an `=` of its own.
        binds = {*NAME.findall(code.partition("=")[0]), *re.findall(r",\s*+([\w$]++)\s*+=", code)}
        binds -= {"const", "let", "var"}
    else:
        binds = {declared[1]} if declared else set()
    is_test = bool(TESTING.intersection(NAME.findall(code)[:1]))
    patterns = [] if binds or is_test else [ASSIGNED, TOUCHED] + [PASSED] * (not is_call)
    changes = {*pattern.findall(code) for pattern in patterns} - GLOBALS
    is_demo = is_call or is_test or (is_import and bool(binds)) or bool(INPUT.search(code))
    return Statement(binds, changes, set(NAME.findall(code)), is_demo)

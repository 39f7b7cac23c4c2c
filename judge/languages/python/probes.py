"""Python in experiments: see `judge.languages.probing`."""

import ast
import itertools
import re
from pathlib import Path

from judge.languages.probing.rewriting import Probes
from judge.languages.python.code import name_of
from judge.languages.python.reading import parse, unwrapped
from judge.syntax.constructs import Call, Constructs, Loop, Operation, Routine
from judge.syntax.tree import Span, as_ascii, blank

OPERATORS = {ast.Is: "is", ast.IsNot: "is not", ast.Eq: "==", ast.NotEq: "!="}


def _constructs(text: str) -> Constructs:
    text = unwrapped(text)
    constructs = Constructs(text, re.sub("#.*", lambda comment: blank(comment[0]), text))
    plain = as_ascii(constructs.text).decode()  # `ast` counts columns in bytes
    starts = [0, 0, *itertools.accumulate(len(line) + 1 for line in plain.split("\n"))]

    def span(first: ast.stmt | ast.expr, last: ast.stmt | ast.expr | None = None) -> Span:
        last = last or first
        end = starts[last.end_lineno or 0] + (last.end_col_offset or 0)
        return starts[first.lineno] + first.col_offset, end

    tree = parse(plain)
    for node in ast.walk(tree) if isinstance(tree, ast.Module) else ():
        match node:
            case ast.FunctionDef(name, arguments, body) if not any(map(_yields, ast.walk(node))):
                routine = Routine(
                    name=name,
                    span=span(node),
                    body=span(body[0], body[-1]),
                    parameters=[each.arg for each in arguments.posonlyargs + arguments.args],
                    declared=(0, 0),
                )
                constructs.routines.append(routine)
            case ast.Call(function, passed):
                receiver = span(function.value) if isinstance(function, ast.Attribute) else None
                constructs.calls.append(
                    Call(name_of(function), span(node), receiver, [*map(span, passed)])
                )
            case ast.For(target, _, body):
                items = [each.id for each in ast.walk(target) if isinstance(each, ast.Name)]
                constructs.loops.append(Loop(span(node), span(body[0], body[-1]), items))
            case ast.While(_, body):
                constructs.loops.append(Loop(span(node), span(body[0], body[-1])))
            case ast.GeneratorExp() | ast.ListComp():
                constructs.loops.append(Loop(span(node), (span(node)[0], span(node)[0])))
            case ast.Compare(left, [test], [right]) if type(test) in OPERATORS:
                operation = Operation(OPERATORS[type(test)], span(node), span(left), span(right))
                constructs.operations.append(operation)
            case ast.Assign([left], right):
                constructs.operations.append(Operation("=", span(node), span(left), span(right)))
            case ast.Subscript(left, right, ast.Load()) if not isinstance(right, ast.Slice):
                constructs.operations.append(Operation("[", span(node), span(left), span(right)))
            case ast.Return(ast.expr() as value):
                start, _ = whole = span(node)
                constructs.operations.append(
                    Operation("return", whole, (start, start), span(value))
                )
    return constructs


def _yields(node: ast.AST) -> bool:
    return isinstance(node, ast.Yield | ast.YieldFrom)


PROBES = Probes(
    constructs=_constructs,
    helper=Path(__file__).with_name("probe.template"),
    helper_at=r"(?s)\A(.*\bfrom __future__ import [^\n]*\n)?",
    definition="@JudgeProbe.call($site, '$parameters', '$varying')$then$_",
    search="JudgeProbe.tell('search', $site)$then$_",
    each="JudgeProbe.take($site, ($items,))$then$_",
    takes=r"\.(pop|popleft|get)\((0|-1)?\)|heappop\(.*\)",
    take="JudgeProbe.take($site, $_)",
    put="JudgeProbe.put($site, $_)",
    equal="JudgeProbe.same($site, $_, $_)",
    unequal="(not JudgeProbe.same($site, $_, $_))",
    identities=(("is",), ("is not",)),
    plain="^(None|True|False)$",
    copy_back="$name[:] = $_",
    as_set="$name = set($name)$then$_",
)

"""What to draw of a case, from its types and bounds. `judge.report` lays the drawings out."""

import itertools
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from judge.model import Call, Calls, Cause, Counterexample, Drawing, Picture, Role
from judge.values import draw_shapes as shapes
from judge.values.compare import Comparison, wrong_calls
from judge.values.difference import find_difference, shown, shown_call
from judge.values.domain import scope_of
from judge.values.formulas import ends_of, evaluate, names_in
from judge.values.notation import format_arguments
from judge.values.signature import Parameter, Signature
from judge.values.types import NODES, SCALARS, Type

MAX_DRAWINGS = 6  # of the input
MAX_CALLS, CALLS_AFTER = 24, 2  # rows in all, and after the first wrong call
MAX_ROUTE = 60
ENDS = {"src", "dst", "source", "destination", "start", "end", "target"}


def illustrated(
    example: Counterexample, signature: Signature, compare: Comparison, expected: Any, actual: Any
) -> Counterexample:
    """With its difference and its drawings. The two answers are whole, unlike the example's."""
    args, failure = example.args, example.failure
    found = find_difference(signature, compare, args, expected, actual, failure, example.wrong_type)
    has_nodes = any(parameter.type.leaf.kind in NODES for parameter in signature.inputs)
    text = format_arguments(signature, args) if has_nodes else ""
    example = replace(example, difference=found, input=text)
    if example.picture:
        answered = failure and failure.cause in (Cause.MISMATCH, Cause.REJECTED)
        picture = _with_routes(example.picture, expected, actual) if answered else example.picture
        return replace(example, picture=picture)
    return replace(example, drawings=_drawings(example, signature, compare, expected, actual))


def _with_routes(picture: Picture, expected: Any, actual: Any) -> Picture:
    """Where the answer is one route through the picture or a list of them, what is wrong in it."""

    def is_route(value: Any) -> bool:
        return isinstance(value, list) and all(isinstance(item, str) for item in value)

    def are_routes(value: Any) -> bool:
        return isinstance(value, list) and all(map(is_route, value))

    omitted: list[str] = []
    refused: list[str] = actual if is_route(actual) else []
    if are_routes(expected) and are_routes(actual):
        omitted = min((route for route in expected if route not in actual), default=[])
        refused = next((route for route in actual if route not in expected), [])
    # Names of other things are no route.
    drawn = {*itertools.chain(*picture.levels), *picture.unreached}
    return replace(
        picture,
        omitted=omitted if drawn.issuperset(omitted) else [],
        refused=refused if drawn.intersection(refused) and len(refused) <= MAX_ROUTE else [],
    )


def _drawings(
    example: Counterexample, signature: Signature, compare: Comparison, expected: Any, actual: Any
) -> list[Drawing]:
    """The input, and then both answers if they are structures. What is too big is left out."""
    args, difference = example.args, example.difference
    cause = example.failure and example.failure.cause
    answered = cause in (Cause.MISMATCH, Cause.REJECTED)
    if signature.methods:
        wrong = [difference.number - 1] if difference else []
        if cause is Cause.MISMATCH:
            wrong = wrong_calls(signature, compare, args[0], expected, actual)
        has_results = (answered or wrong) and isinstance(actual, list)
        return [_calls(args, expected, actual if has_results else None, wrong)]
    answers: dict[Role, Any] = {"expected": expected}
    if answered:
        answers["actual"] = actual
    drawings = list(filter(None, _inputs(signature, args, answers)))[:MAX_DRAWINGS]
    if compare == "exact" or signature.answer.kind in NODES or _gives_intervals(signature):
        drawings += _answers(signature, args, answers, marked=cause is Cause.MISMATCH)
    return drawings


def _calls(
    args: list[Any], expected: list[Any], actual: list[Any] | None, wrong: list[int]
) -> Calls:
    """Of a long sequence: the constructor, and the calls that lead to the first wrong one."""
    end = len(expected)
    if end > MAX_CALLS and wrong:
        end = min(end, wrong[0] + 1 + CALLS_AFTER)
    rows = [
        Call(
            at + 1,
            shown_call(args[0][at], args[1][at]),
            shown(expected[at], 60),
            "" if actual is None else shown(actual[at], 60),
            at in wrong,
        )
        for at in [0, *range(max(1, end - MAX_CALLS + 1), end)]
    ]
    return Calls(title="Calls", calls=rows, total=len(expected))


def _inputs(
    signature: Signature, args: list[Any], answers: dict[Role, Any]
) -> Iterator[Drawing | None]:
    given = list(zip(signature.parameters, args, strict=True))
    # Among whole words, the positions of letters are beside the point.
    has_words = any(p.type.depth and p.type.leaf.kind == "string" for p, _ in given)
    graph = next((p for p, value in given if _is_edges(p, value)), None)
    for parameter, value in given:
        kind, title = parameter.written_type, parameter.code_name
        if parameter is graph:
            yield _edges(parameter, value, given)
        elif kind.kind in ("ListNode", "TreeNode"):
            named = [(p.code_name, val) for p, val in given if p.node_of == parameter.key]
            if signature.node_of == parameter.key:
                named += [("got" if role == "actual" else role, v) for role, v in answers.items()]
            loop = next((at for p, at in given if p.cycle_in == parameter.key), -1)
            drawn = shapes.chain(value, loop) if kind.kind == "ListNode" else shapes.tree(value)
            yield drawn and replace(shapes.tagged(drawn, named), title=title)
        elif kind.item and kind.item.kind in NODES:
            for at, item in enumerate(value[:MAX_DRAWINGS]):
                yield _titled(_structure(kind.item, item), f"{title}[{at}]")
        elif kind.kind == "GraphNode":
            yield _titled(_structure(kind, value), title)
        elif parameter.has("intervals") and kind.depth == 2 and kind.leaf.kind != "float":
            yield _titled(shapes.intervals(value), title)
        elif _is_grid(parameter) and not (graph and parameter.has("pairs")):
            yield _titled(shapes.grid(value), title)
        elif (kind.depth == 1 or kind.kind == "string") and not (graph or has_words):
            yield _titled(shapes.row(value), title)


def _titled(drawing: Drawing | None, title: str, role: Role = "input") -> Drawing | None:
    return drawing and replace(drawing, title=title, role=role)


def _structure(kind: Type, value: Any, other: Any = None) -> Drawing | None:
    """What differs from `other`, if there is one, is marked."""
    if kind.kind == "ListNode":
        return shapes.chain(value, other=other)
    return (shapes.tree if kind.kind == "TreeNode" else shapes.neighbours)(value, other)


def _is_grid(parameter: Parameter) -> bool:
    kind = parameter.type
    return parameter.has("grid") or (kind.depth == 2 and kind.leaf.kind in SCALARS)


def _gives_intervals(signature: Signature) -> bool:
    kind = signature.answer
    alike = any(p.has("intervals") and p.written_type == kind for p in signature.parameters)
    return alike and kind.depth == 2 and kind.leaf.kind != "float"


def _is_edges(parameter: Parameter, value: Any) -> bool:
    """Pairs of names link those names. Pairs of numbers may as well be points."""
    names = parameter.has("pairs") and parameter.type.leaf.kind == "string"
    return (parameter.has("edges") or names) and all(len(edge) in (2, 3) for edge in value)


def _edges(
    parameter: Parameter, edges: list[list[Any]], given: list[tuple[Parameter, Any]]
) -> Drawing | None:
    directed = parameter.has("directed") or not parameter.has("edges")
    note = "An arrow goes from a to b for each [a, b]." * directed
    # Equations come with a list that has a number for each.
    for other, numbers in given:
        if other.type.depth == 1 and other.size == f"size({parameter.key})":
            edges = [[*edge[:2], n] for edge, n in zip(edges, numbers, strict=False)]
            note = f"{note} Its number is from `{other.code_name}`.".strip()
    nodes = _all_nodes(parameter, given)
    # A number with the bounds of a node is one, unless others are more plainly the two ends.
    alike = [
        (p.code_name, value)
        for p, value in given
        if p.type.kind == "int" and nodes and p.values == parameter.values
    ]
    named = alike if len(alike) == 1 else [pair for pair in alike if pair[0] in ENDS]
    drawn = shapes.graph(nodes[: shapes.MAX_GRAPH + 1], edges, directed=directed)
    return drawn and replace(shapes.tagged(drawn, named), title=parameter.code_name, note=note)


def _all_nodes(parameter: Parameter, given: list[tuple[Parameter, Any]]) -> range:
    """With bounds such as `[0, n - 1]`, those nodes exist even where no edge touches them."""
    if not names_in(parameter.values):
        return range(0)
    scope = scope_of([p for p, _ in given], [value for _, value in given])
    first, last = (int(evaluate(end, scope)) for end in ends_of(parameter.values))
    return range(first, last + 1)


def _answers(
    signature: Signature, args: list[Any], answers: dict[Role, Any], *, marked: bool
) -> list[Drawing]:
    """Both or neither, since one alone would have nothing to be compared with."""
    if "actual" not in answers:
        return []
    kind, drawings = signature.answer, []
    grids = [v for p, v in zip(signature.parameters, args, strict=True) if _is_grid(p)]
    is_rows = kind.depth == 2 and kind.leaf.kind in SCALARS
    is_like_input = is_rows and any(
        sorted(map(len, grid)) == sorted(map(len, answers["expected"])) for grid in grids
    )
    for (role, value), other in zip(answers.items(), reversed(answers.values()), strict=True):
        other, drawn = other if marked else None, None
        if kind.kind in NODES:
            drawn = _structure(kind, value, other)
        elif _gives_intervals(signature):
            drawn = shapes.intervals(value, other)
        elif is_like_input or (is_rows and marked):
            drawn = shapes.grid(value, other, kind.leaf)
        elif kind.depth == 1 and kind.leaf.kind in SCALARS and marked:
            drawn = shapes.row(value, other, kind.leaf)
        drawings.append(_titled(drawn, "Got" if role == "actual" else "Expected", role))
    return list(filter(None, drawings)) if all(drawings) else []

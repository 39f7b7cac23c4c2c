"""Writing the file that tells the harness what to call. See harness/calls.go."""

import json

from judge.languages.base import STAGED_STEM, Function
from judge.languages.go.reading import constructor_of
from judge.values.signature import Parameter, Signature

DRIVER = STAGED_STEM.replace("solution", "driver") + ".go"
HARNESS = "judge/harness"
TEMPLATE = """\
package main
import judge_harness "{harness}"
func main() {{
judge_harness.Serve(judge_harness.Problem{{
Maker: judge_harness.Function{maker},
Functions: []judge_harness.Function{{{functions}}},
IsClass: {is_class}, Changes: {changes}, Copies: {copies}, NodeOf: {node_of},
}})
}}
"""


def names_used(entry: Function, signature: Signature) -> set[str]:
    method = entry.called[0]
    arguments = len(signature.parameters) if signature.methods else 0
    return {method.owner or entry.name, constructor_of(method, arguments)}


def driver(entry: Function, signature: Signature) -> str:
    if signature.methods:
        pairs = zip(entry.members, signature.methods, strict=True)
        functions = [_function(f, m.function, m.parameters, m.result_name) for f, m in pairs]
        maker = _maker(entry.members[0], signature.parameters)
    else:
        functions = [_function(entry, "", signature.parameters, signature.result_name)]
        maker = _maker(entry, []) if entry.owner else "{}"
    return TEMPLATE.format(
        harness=HARNESS,
        maker=maker,
        functions=", ".join(functions),
        is_class=json.dumps(bool(signature.methods)),
        changes=_position(signature.parameters, signature.changes),
        copies=_position(signature.parameters, signature.copies),
        node_of=_position(signature.parameters, signature.node_of),
    )


def _position(parameters: list[Parameter], key: str) -> int:
    return [parameter.key for parameter in parameters].index(key) + 1 if key else 0


def _function(function: Function, key: str, parameters: list[Parameter], returns: str) -> str:
    code = f"(*{function.owner}).{function.name}" if function.owner else function.name
    return _record(key, function.label, code, parameters, returns)


def _maker(method: Function, parameters: list[Parameter]) -> str:
    """Without a constructor, an instance starts as its type's zero value."""
    name = constructor_of(method, len(parameters))
    code = name or f"func() *{method.owner} {{ return &{method.owner}{{}} }}"
    return _record("", name or "Constructor", code, parameters, "")


def _record(key: str, name: str, code: str, parameters: list[Parameter], returns: str) -> str:
    listed = ", ".join(
        f'{{"{p.type_name}", {_position(parameters, p.node_of)}, '
        f"{_position(parameters, p.cycle_in)}}}"
        for p in parameters
    )
    return f'{{"{key}", "{name}", {code}, []judge_harness.Parameter{{{listed}}}, "{returns}"}}'

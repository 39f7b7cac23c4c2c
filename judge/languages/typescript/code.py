"""A starter in TypeScript."""

from judge.languages import writing
from judge.languages.javascript import code as javascript
from judge.values.signature import Method, Parameter, Signature
from judge.values.types import NODES, Type

TYPES = javascript.TYPES | {"char": "string"}


def starter(signature: Signature, comment: str) -> str:
    parts = [writing.commented(comment), *map(javascript.definition, writing.nodes_in(signature))]
    if not signature.methods:
        functions = writing.functions_of(signature)
        return "\n".join(parts + [f"function {_heading(one)} {{\n\n}}\n" for one in functions])
    headings = [f"constructor({_parameters(signature.parameters)})"]
    headings += map(_heading, signature.methods)
    members = "\n".join(f"  {heading} {{\n\n  }}\n" for heading in headings)
    return "\n".join([*parts, f"class {signature.name} {{\n{members}}}\n"])


def _heading(method: Method) -> str:
    return f"{method.function}({_parameters(method.parameters)}): {_type(method.returns)}"


def _parameters(parameters: list[Parameter]) -> str:
    return ", ".join(f"{writing.variable(one.code_name)}: {_type(one.type)}" for one in parameters)


def _type(kind: Type) -> str:
    if kind.item:
        return f"Array<{_type(kind.item)}>" if kind.leaf.kind in NODES else f"{_type(kind.item)}[]"
    return TYPES.get(kind.kind, kind.kind) + " | null" * (kind.kind in NODES)

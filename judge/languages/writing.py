"""Text that the languages with braces write and read alike."""

import json
import re

from judge.languages.base import Source
from judge.values.signature import Method, Signature
from judge.values.types import NODES

# Words that a problem might give to a parameter, and that some language keeps to itself.
KEYWORDS = """
    boolean break byte case catch chan char class const default defer delete do double else export
    final float for func function go if in int interface let long map new null package private
    public range return select short static struct switch this throw try type var void while with
""".split()  # noqa: SIM905


def variable(name: str) -> str:
    return name + "_" * (name in KEYWORDS)


def commented(text: str) -> str:
    """A backslash could join the next line to a C++ comment, or start an escape in a Java one."""
    safe = re.sub(r"\\+(?=u|\s*$)", lambda run: f"{run[0]}\N{ZERO WIDTH SPACE}", text, flags=re.M)
    return "".join(f"// {line}".rstrip() + "\n" for line in safe.strip().splitlines())


def literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def sampled_lines(output: str, source: Source) -> list[list[int]]:
    """A profiled harness prints each sample as `@` and the line numbers of its stack."""
    samples = re.findall(r"^@((?: \d{1,9})*)\n", output, re.M)
    return [list(map(int, sample.split())) for sample in samples]


def functions_of(signature: Signature) -> list[Method]:
    """What a solution defines, but for a constructor."""
    parts = signature.halves if signature.round_trip else [signature]
    return signature.methods or [Method(p.function, p.passed, p.result_name) for p in parts]


def nodes_in(signature: Signature) -> list[str]:
    """The kinds of node that it takes or gives."""
    functions = functions_of(signature)
    parameters = signature.parameters + [*each.parameters for each in functions]
    types = [p.type for p in parameters] + [each.returns for each in functions]
    return [kind for kind in NODES if any(each.leaf.kind == kind for each in types)]

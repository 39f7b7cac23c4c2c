"""A standalone Go file: see `judge.languages.standalone`."""

import re
from collections.abc import Iterator

from judge.languages import pasting, standalone, writing
from judge.languages.go import code, library
from judge.languages.go.driver import names_used
from judge.languages.go.reading import GRAMMAR, SUPPLIED
from judge.languages.go.staging import File, package_of
from judge.languages.standalone import Reproduction, Standalone
from judge.syntax.tree import parse

FILE = "standalone.go"
MAX_STATEMENTS = 15_000
TEMPLATE_IMPORTS = {'"fmt"', '"reflect"', '"sort"', '"strings"'}


def write(repro: Reproduction) -> Standalone:
    entry, signature = repro.entry, repro.signature
    halves = entry.members if signature.round_trip else [entry]
    package = package_of(repro.source, entry, {*names_used(half, signature) for half in halves})
    spelling = code.spelling(entry, signature)
    blocks = standalone.blocks(repro, lambda args: pasting.script(spelling, entry, signature, args))
    standalone.require_short(blocks, MAX_STATEMENTS, repro)
    for block in blocks:  # Go refuses a variable that nothing uses
        block += ["_ = obj"] * block[-1].startswith("obj :=")
    calls = standalone.braced(blocks, "\t", end="")
    codes = [standalone.tidied(file.code) for file in package.files.values()]
    used = set(re.findall(r"\w+", "\n".join([calls, *(parse(c, GRAMMAR).code for c in codes)])))
    lacking = [name for name in SUPPLIED if name in used - package.names]
    supplied = [code.definition(name, repro.source.text).strip() for name in lacking]
    imports = TEMPLATE_IMPORTS.union(*map(_imports, package.files.values()))
    commands = {
        "Run": f"go run {FILE}",
        "Debug": f"dlv debug {FILE}",
        "In dlv": f"break main.{repro.first_function.label}, then continue, next, locals",
    }
    text = standalone.filled(
        __file__,
        heading=writing.commented(repro.heading(commands)),
        imports="".join(f"\t{line}\n" for line in sorted(imports)),
        code="\n\n".join(filter(None, [*supplied, *codes])),
        calls=calls,
    )
    # Without this, the module of a folder further up would claim the file.
    module = f"module standalone\n\ngo {re.findall(r'1[.][0-9]+', repro.runtime)[0]}\n"
    return Standalone({FILE: text, "go.mod": module}, commands)


def _imports(file: File) -> Iterator[str]:
    """Only those that are used. `list.Next` may mean a variable, and `list.New` the package."""
    tree = parse(file.code, GRAMMAR)
    variables = set(tree.texts("declared"))
    for name, path in file.imports.items():
        uses = (m for m in tree.matches("qualifier") if tree.text_of(m["qualifier"]) == name)
        members = {tree.text_of(use["member"]) for use in uses}
        if library.is_standard(path) and (name not in variables or members & _exports(path)):
            yield f'"{path}"' if path.rpartition("/")[2] == name else f'{name} "{path}"'
    yield from (f'. "{path}"' for path in file.merged if library.is_standard(path))


def _exports(path: str) -> set[str]:
    """The functions and types of a package of the standard library."""
    texts = (file.read_text(encoding="utf-8") for file in library.source_files(path))
    return {*re.findall(r"(?m)^(?:func|type) ([A-Z]\w*)", text) for text in texts}

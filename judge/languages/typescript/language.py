"""TypeScript, on Node.js. Types are not checked, and every line stays where it was."""

import re
from pathlib import Path

from msgspec.structs import replace

from judge import cache
from judge.errors import UserError
from judge.languages import resident
from judge.languages.base import STAGED_STEM, Function, Program, Source, Unbuildable
from judge.languages.bounds import read
from judge.languages.build_cache import built_harness, built_solution
from judge.languages.javascript import language as javascript
from judge.languages.javascript import packages
from judge.languages.reader import error_at
from judge.languages.toolchain import Files
from judge.languages.typescript import code, reading
from judge.languages.typescript.reading import READER, SUFFIXES
from judge.values.signature import Signature

STAGED = f"{STAGED_STEM}.ts"
STRIP = "strip.cjs"


def _tooling() -> Path:
    return packages.installed("the judge needs Sucrase to read TypeScript")


def _runtime() -> str:
    runtime = javascript.LANGUAGE.runtime()
    _tooling()
    return f"{runtime} with Sucrase"


def _stripper() -> Path:
    files = {STRIP: Path(__file__).with_name(STRIP).read_bytes()}
    return built_harness("typescript", cache.digest(files), lambda: files)


def _strip(source: Source, typed: dict[str, str], stripper: Path) -> Files | Unbuildable:
    arguments = [str(stripper / STRIP), str(_tooling() / "sucrase")]
    command = javascript.node_command(arguments, [stripper, _tooling()], 512)
    stripped = resident.compile_with(command, typed)
    if not isinstance(stripped, Unbuildable):
        return stripped
    output = stripped.output.replace(STAGED, source.file_name)
    if error := re.match(rf"{re.escape(STAGED)}:(\d+): error: (.*)", stripped.output):
        return error_at(source, int(error[1]), error[2], output)
    return replace(stripped, output=output)


def _build(
    source: Source, entry: Function, signature: Signature, memory_mb: int
) -> Program | Unbuildable:
    files = source.companions | {STAGED: source.text}
    typed = {n: read(reading.unwrapped, text) for n, text in files.items() if n.endswith(SUFFIXES)}
    stripper = _stripper()
    key = cache.digest(str(_tooling()), stripper.name, typed)
    folder = built_solution(key, lambda: _strip(source, typed, stripper))
    if isinstance(folder, Unbuildable):
        return folder
    files |= {name: (folder / name).read_text(encoding="utf-8") for name in typed}
    plain = Source(source.path, files.pop(STAGED), files)
    functions = read(javascript.LANGUAGE.functions, plain)
    if isinstance(functions, Unbuildable):
        return functions
    members = tuple(_counterpart(member, functions) for member in entry.members)
    entry = replace(entry, members=members) if members else _counterpart(entry, functions)
    return javascript.LANGUAGE.build(plain, entry, signature, memory_mb)


def _counterpart(typed: Function, functions: list[Function]) -> Function:
    """The same function without its types, where `extra?: number` no longer looks optional."""
    namesakes = [function for function in functions if function.label == typed.label]
    if not namesakes:
        cause = f"{typed.label} on line {typed.line} is lost when the types are taken out"
        raise UserError(cause, "Define it outside any namespace.")
    return min(namesakes, key=lambda function: abs(function.line - typed.line))


LANGUAGE = replace(
    javascript.LANGUAGE,
    name="typescript",
    title="TypeScript",
    runtime=_runtime,
    functions=reading.functions,
    build=_build,
    starter=code.starter,
    companions=reading.companions,
    findings=READER.findings,
    hot_spots=READER.hot_spots,
    without_prints=READER.without_prints,
)

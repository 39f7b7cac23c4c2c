"""Go, built by the compiler and the linker of the `go` that is on PATH."""

import functools
import re
from pathlib import Path

from msgspec.structs import replace

from judge import cache
from judge.errors import NotSupported
from judge.languages import toolchain, writing
from judge.languages.base import Function, Language, Program, Source, Unbuildable
from judge.languages.bounds import read
from judge.languages.build_cache import built_solution
from judge.languages.go import code, library, reading
from judge.languages.go.driver import DRIVER, driver, names_used
from judge.languages.go.reading import READER
from judge.languages.go.staging import STAGED, Package, package_of
from judge.languages.reader import error_at
from judge.languages.toolchain import Files
from judge.sandbox.facts import Command
from judge.sandbox.libraries import loaded_by
from judge.values.signature import Signature

ARCHIVE, PROGRAM = "main.a", "solution"
# LeetCode imports these from github.com/emirpasic/gods by itself.
GODS = r"(?:array|linkedlist)(?:stack|queue)|(?:array|\w+linked)list|\w*(?:hash|tree)(?:set|map)"
GODS += "|priorityqueue|binaryheap|redblacktree|avltree|btree"


@functools.cache
def _import_config(packages: Path) -> str:
    """Tells the compiler and the linker where each package lies."""
    archives = {path.relative_to(packages).with_suffix(""): path for path in packages.rglob("*.a")}
    return "".join(f"packagefile {name}={path}\n" for name, path in archives.items())


def _run(tool: str, files: Files, arguments: list[str], packages: Path) -> Files | Unbuildable:
    """The arguments may name the files."""
    program = library.tool(tool)

    def command(folder: Path) -> Command:
        placed = [str(folder / word) if word in files else word for word in arguments]
        return Command(
            argv=[program, "-importcfg", str(folder / "importcfg"), *placed],
            readable=[program, *loaded_by(program), str(packages)],
            environment={"GOGC": "400"},
            scratch_mb=64,
        )

    return toolchain.run_compiler(files | {"importcfg": _import_config(packages).encode()}, command)


def _compile(
    package: Package, driving: str, foreign: set[str], packages: Path
) -> Files | Unbuildable:
    """Only the compiler can tell that `list.Next` means a variable, and needs no import."""
    unused = {name: set(foreign) for name in package.files}
    while True:
        files = {name: file.text(unused[name]).encode() for name, file in package.files.items()}
        files[DRIVER] = driving.encode()
        options = ["-p", "main", "-complete", "-e", "-dwarf=false", "-pack", "-o", ARCHIVE]
        made = _run("compile", files, [*options, *files], packages)
        output = made.output if isinstance(made, Unbuildable) else ""
        told = re.findall(r'^(.+):1:\d+: "(.+)" imported (?:as \w+ )?and not used', output, re.M)
        if not (told := [(n, path) for n, path in told if path not in unused.get(n, [path])]):
            break
        for name, path in told:
            unused[name].add(path)
    if isinstance(made, Unbuildable):
        return made
    return _run("link", made, ["-s", "-w", "-o", PROGRAM, ARCHIVE], packages)


def _explained(failure: Unbuildable, source: Source, entry: Function) -> Unbuildable:
    # The first line holds the imports too, so its columns are not the file's.
    output = re.sub(r"^(\S+\.go:1):\d+:", r"\1:", failure.output, flags=re.M)
    shown = re.sub(rf"^{DRIVER}.*\n(\t.*\n)*", "", output, flags=re.M)
    shown = shown.replace(STAGED, source.file_name)
    if error := re.search(rf"^{STAGED}:(\d+):(?:\d+:)? (.*)", output, re.M):
        return error_at(source, int(error[1]), error[2].replace(STAGED, source.file_name), shown)
    if not shown and (error := re.search(rf"^{DRIVER}:[\d:]+ (.*)", output, re.M)):
        return error_at(source, entry.line, f"{entry.label} cannot be called: {error[1]}")
    return replace(failure, output=shown)


def _refuse_foreign(source: Source, output: str, package: Package, foreign: set[str]) -> None:
    """A file that needs a package which the judge lacks may be right, so it gets no verdict."""
    paths = {name: path for file in package.files.values() for name, path in file.imports.items()}
    for name in re.findall(r": undefined: (\w+)$", output, re.M):
        if paths.get(name) in foreign or re.fullmatch(GODS, name):
            raise NotSupported(
                f"it needs the Go package {paths.get(name, name)}, which the judge does not have",
                "Use the standard library, and files beside the solution.",
                source.path,
                "Go with other packages",
            )


def _build(
    source: Source, entry: Function, signature: Signature, memory_mb: int
) -> Program | Unbuildable:
    package = read(package_of, source, entry, names_used(entry, signature))
    imports = {p for file in package.files.values() for p in [*file.imports.values(), *file.merged]}
    foreign = {path for path in imports if not library.is_standard(path)}
    packages = library.library(imports - foreign)
    supplied = [name for name in reading.SUPPLIED if name not in package.names]
    if "GraphNode" not in writing.nodes_in(signature):  # other problems mean other things by it
        supplied = [name for name in supplied if name != "Node"]
    driving = driver(entry, signature) + "".join(code.definition(n, source.text) for n in supplied)
    key = cache.digest(packages.name, package.files, driving)
    folder = built_solution(key, lambda: _compile(package, driving, foreign, packages))
    if isinstance(folder, Unbuildable):
        _refuse_foreign(source, folder.output, package, foreign)
        return _explained(folder, source, entry)
    command = Command(
        argv=[str(folder / PROGRAM), str(memory_mb)],
        readable=[str(folder)],
        environment={"GOMAXPROCS": "1"},  # a collector on several cores makes CPU time unsteady
    )
    return Program(command, replace(command, argv=[*command.argv, "profile"]))


LANGUAGE = Language(
    name="go",
    title="Go",
    runtime=library.runtime,
    functions=reading.functions,
    build=_build,
    starter=code.starter,
    call_text=code.call_text,
    calibration=Path(__file__).with_name("calibration.go"),
    companions=reading.companions,
    findings=READER.findings,
    sampled_lines=writing.sampled_lines,
    hot_spots=READER.hot_spots,
    without_prints=reading.without_prints,
    garbage_mb=32,
    overhead_mb=32,
)

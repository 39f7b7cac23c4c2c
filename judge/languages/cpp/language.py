"""C++20 or C++23, on the g++ or clang++ that is on PATH."""

import functools
import re
from pathlib import Path

from msgspec.structs import replace

from judge import cache
from judge.errors import JudgeError
from judge.languages import writing
from judge.languages.base import Function, Language, Program, Source, Unbuildable
from judge.languages.bounds import read, read_cached
from judge.languages.build_cache import built_harness, built_solution
from judge.languages.cpp import code, compiler, driver, reading
from judge.languages.cpp.compiler import COMPILER, OPTIONS
from judge.languages.cpp.driver import UNIT
from judge.languages.cpp.reading import READER, STAGED
from judge.languages.reader import error_at
from judge.languages.toolchain import Files
from judge.parallel import in_order
from judge.sandbox.facts import Command
from judge.sandbox.libraries import loaded_by
from judge.values.signature import Signature

# The headers that the prelude leaves out, each with a pattern for all the names that it declares.
ON_DEMAND = {
    "filesystem": r"filesystem",
    "future": r"future|promise|packaged_task|async|launch",
    "regex": r"regex|match_results|sub_match|[sc]match",
}
OBJECTS = ["harness.o", "nodes.o", "crashes.o"]
PROGRAM = "solution"
# It is linked to the libraries that any solution is.
PROBE = "#include <pthread.h>\nvoid* used[] = {new char, (void*)pthread_create};\nint main() {}"


@functools.cache
def _libraries(harness: Path) -> list[str]:
    """Those of a built program. A solution cannot be asked, as it could name any file as one."""
    arguments = ["probe.cpp", *compiler.rpath(), "-o", PROGRAM]
    key = cache.digest(harness.name, COMPILER.locate(), PROBE)
    try:
        folder = built_harness("cpp", key, lambda: compiler.run({"probe.cpp": PROBE}, arguments))
    except JudgeError:  # the solution's own build has worked, so it may well need none
        return []
    return loaded_by(str(folder / PROGRAM))


def _harness() -> Path:
    names = ["prelude.h", "harness.h", "harness.cpp", "nodes.cpp", "crashes.cpp"]
    sources = {name: Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names}
    defines = ["-DJUDGE_BACKTRACE"] * len(compiler.backtrace())
    # Clang checks that a header lies where it was precompiled, unless it holds a copy.
    portable = ["-Xclang", "-fmodules-embed-all-files"] * (compiler.is_clang())

    def make() -> Files | Unbuildable:
        files = {name: text.encode() for name, text in sources.items() if name.endswith(".h")}
        files["bits/stdc++.h"] = b"// The prelude has all of it.\n"
        steps = [
            [*portable, "-c", "-x", "c++-header", "prelude.h", "-o", "prelude.h.gch"],
            [*defines, "-g0", "-c", "harness.cpp", "nodes.cpp", "crashes.cpp"],
        ]
        for products in in_order(lambda step: compiler.run(sources, step), steps, len(steps)):
            if isinstance(products, Unbuildable):
                return products
            files |= products
        return files

    key = cache.digest(COMPILER.ask("-v"), compiler.standard(), OPTIONS, defines, sources)
    return built_harness("cpp", key, make)


def _compile(sources: dict[str, str], harness: Path) -> Files | Unbuildable:
    text = "\n".join(sources.values())
    headers = [name for name, pattern in ON_DEMAND.items() if re.search(pattern, text)]
    arguments = [
        word for name in (str(harness / "prelude.h"), *headers) for word in ("-include", name)
    ]
    clang = ["-Xclang", "-fno-validate-pch", "-ferror-limit=10"]
    arguments += clang if compiler.is_clang() else ["-fmax-errors=10"]
    arguments += ["-I", str(harness), UNIT, *(str(harness / name) for name in OBJECTS)]
    arguments += [*compiler.backtrace(), *compiler.rpath(), "-o", PROGRAM]
    made = compiler.run(sources, arguments, harness)
    if _fails_with(r"::~<lambda>\(\)", made):
        typed = read(reading.with_self_typed, sources[STAGED])
        return compiler.run(sources | {STAGED: typed}, arguments, harness)
    return made


def _fails_with(pattern: str, made: Files | Unbuildable) -> bool:
    return isinstance(made, Unbuildable) and bool(re.search(pattern, made.output))


def _program(
    source: Source, entry: Function, sources: dict[str, str], harness: Path
) -> Files | Unbuildable:
    """With `using namespace std`, unless that clashes with the names of a file that needs none."""
    made = _compile(sources | {UNIT: f"using namespace std;\n{sources[UNIT]}"}, harness)
    if _fails_with("ambiguous|redeclared", made) and reading.stands_alone(source.text):
        made = _compile(sources, harness)
    if isinstance(made, Unbuildable) and made.output:
        failure = read(_explained, made, source, entry)
        return replace(failure, summary=failure.summary + compiler.too_old_for(failure.summary))
    return made


def _explained(failure: Unbuildable, source: Source, entry: Function) -> Unbuildable:
    """The first error, at the solution's line that is nearest to it."""
    output = re.sub(r"/\S*/(?=(prelude|harness)\.h)", "", failure.output)
    output = re.sub(
        rf"^.* from ({re.escape(UNIT)}|prelude\.h|<command-line>).*\n", "", output, flags=re.M
    )
    output = re.sub(r"^.*\.o: in function .*\n", "", output, flags=re.M)
    shown = output.replace(STAGED, source.file_name)
    if re.search("out of memory|memory exhausted|Cannot allocate", output):
        return Unbuildable("The compiler ran out of memory, and was stopped.")
    error = re.search(r"^.*?(?:(?:error|Error): |(?=undefined reference))(.*)", output, re.M)
    if not error:
        return replace(failure, output=shown)
    own = re.compile(rf"{re.escape(STAGED)}:(\d+)")
    lines = own.findall(output, 0, error.end())[-1:] or own.findall(output)[:1]
    if error[0].startswith(UNIT) and "undefined reference" not in error[1]:
        return error_at(source, entry.line, f"{entry.label} cannot be called: {error[1]}", shown)
    return error_at(source, int(lines[0]) if lines else entry.line, error[1], shown)


def _build(
    source: Source, entry: Function, signature: Signature, memory_mb: int
) -> Program | Unbuildable:
    harness = _harness()
    sources = read_cached(driver.sources, source, entry, signature)
    if "this" in sources[STAGED] and not compiler.has_this_auto():
        sources[STAGED] = read_cached(reading.with_self_passed, sources[STAGED])
    key = cache.digest(harness.name, COMPILER.locate(), sources)
    folder = built_solution(key, lambda: _program(source, entry, sources, harness))
    if isinstance(folder, Unbuildable):
        return folder
    command = Command(
        argv=[str(folder / PROGRAM)],
        readable=[str(folder), *_libraries(harness)],
        address_space_mb=2 * memory_mb + 2048,
        stack_mb=64,
    )
    profiled = replace(command, argv=[*command.argv, "profile"])
    return Program(command, profiled if compiler.backtrace() else None)


LANGUAGE = Language(
    name="cpp",
    title="C++",
    runtime=compiler.version,
    functions=READER.functions,
    build=_build,
    starter=code.starter,
    call_text=code.call_text,
    calibration=Path(__file__).with_name("calibration.cpp"),
    reference_steps=0.6,
    companions=reading.companions,
    findings=READER.findings,
    sampled_lines=writing.sampled_lines,
    hot_spots=READER.hot_spots,
    without_prints=READER.without_prints,
)

"""C++20 or C++23, on the g++ or clang++ that is on PATH."""

import functools
import os
import re
import shutil
from pathlib import Path

from msgspec.structs import replace

from judge import cache
from judge.errors import JudgeError
from judge.languages import toolchain, writing
from judge.languages.base import Function, Language, Program, Source, Unbuildable
from judge.languages.bounds import read, read_cached
from judge.languages.build_cache import built_harness, built_solution
from judge.languages.cpp import code, driver, reading
from judge.languages.cpp.driver import UNIT
from judge.languages.cpp.reading import READER, STAGED
from judge.languages.reader import error_at
from judge.languages.toolchain import Files, Tool
from judge.parallel import in_order
from judge.sandbox.facts import Command
from judge.sandbox.libraries import loaded_by
from judge.values.signature import Signature

COMPILER = Tool(
    names=("g++", "clang++"),
    needed="a compiler for C++20 (GCC 10, Clang 14 or later)",
    packages="`apt install g++` or `xcode-select --install`",
)
# A bad index or a missing return crashes at once, instead of passing by luck.
# Every step gets them all: GCC drops, in silence, a header precompiled with other macros.
OPTIONS = """
    -O2 -g1 -w -pipe -pthread -DONLINE_JUDGE -D_GLIBCXX_ASSERTIONS
    -fsanitize=return -fsanitize-undefined-trap-on-error
""".split()  # noqa: SIM905
# The headers that the prelude leaves out, each with a pattern for all the names that it declares.
ON_DEMAND = {
    "filesystem": r"filesystem",
    "future": r"future|promise|packaged_task|async|launch",
    "regex": r"regex|match_results|sub_match|[sc]match",
}
OBJECTS = ["harness.o", "nodes.o", "crashes.o"]
PROGRAM = "solution"
STAGES = ["cc1plus", "as", "collect2", "ld"]
# It is linked to the libraries that any solution is.
PROBE = "#include <pthread.h>\nvoid* used[] = {new char, (void*)pthread_create};\nint main() {}"


def _version() -> str:
    told = re.search(r"(gcc|clang) version (\d[\d.]*)", COMPILER.ask("-v"))
    COMPILER.require(told[2] if told else "", 14 if told and told[1] == "clang" else 10)
    return told[0].replace(" version", "") if told else ""


def _is_at_least(gcc: int, clang: int) -> bool:
    name, major = re.findall(r"\w+", _version())[:2]
    return int(major) >= (clang if name == "clang" else gcc)


def _standard() -> str:
    """Every compiler that has C++23 knows it by its draft name."""
    return "-std=gnu++2b" if _is_at_least(gcc=11, clang=17) else "-std=gnu++20"


def _prefix() -> Path:
    return Path(COMPILER.locate()).resolve().parents[1]


def _search_path() -> str:
    return f"{_prefix() / 'bin'}{os.pathsep}{os.defpath}"


def _rpath() -> list[str]:
    return [] if _prefix() == Path("/usr") else [f"-Wl,-rpath,{_prefix() / 'lib'}"]


def _stage_files() -> list[str]:
    """The compiler, the programs that it starts, and their libraries."""
    names = (COMPILER.ask(f"-print-prog-name={stage}").strip() for stage in STAGES)
    stages = filter(None, (shutil.which(name, path=_search_path()) for name in names))
    programs = [COMPILER.locate(), *stages]
    return [file for program in programs for file in (program, *loaded_by(program))]


@functools.cache
def _libraries(harness: Path) -> list[str]:
    """Those of a built program. A solution cannot be asked, as it could name any file as one."""
    arguments = ["probe.cpp", *_rpath(), "-o", PROGRAM]
    key = cache.digest(harness.name, COMPILER.locate(), PROBE)
    try:
        folder = built_harness("cpp", key, lambda: _compile({"probe.cpp": PROBE}, arguments))
    except JudgeError:  # the solution's own build has worked, so it may well need none
        return []
    return loaded_by(str(folder / PROGRAM))


def _backtrace() -> list[str]:
    """GCC's library for reading a stack, where it is installed."""
    library = Path(COMPILER.ask("-print-file-name=libbacktrace.a").strip())
    usable = library.is_absolute() and (library.parent / "include/backtrace.h").exists()
    return [str(library)] if usable and "gcc" in _version() else []


def _compile(sources: dict[str, str], arguments: list[str], *readable: Path) -> Files | Unbuildable:
    """The arguments may name the sources."""
    parts = ["bin", "include", "lib", "lib64", "libexec"]
    parts += re.findall(r"^Target: (\S+)", COMPILER.ask("-v"), re.M)
    trees = [prefix / part for prefix in (_prefix(), Path("/usr")) for part in parts]

    def command(folder: Path) -> Command:
        placed = [str(folder / word) if word in sources else word for word in arguments]
        return Command(
            argv=[COMPILER.locate(), _standard(), *OPTIONS, *placed],
            readable=list(map(str, [*trees, *_stage_files(), *readable])),
            processes=True,
            environment={"PATH": _search_path(), "LC_ALL": "C"},
            address_space_mb=4096,
            stack_mb=64,
            scratch_mb=64 if readable else 512,
        )

    return toolchain.run_compiler(sources, command)


def _harness() -> Path:
    names = ["prelude.h", "harness.h", "harness.cpp", "nodes.cpp", "crashes.cpp"]
    sources = {name: Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names}
    defines = ["-DJUDGE_BACKTRACE"] * len(_backtrace())
    # Clang checks that a header lies where it was precompiled, unless it holds a copy.
    portable = ["-Xclang", "-fmodules-embed-all-files"] * ("clang" in _version())

    def make() -> Files | Unbuildable:
        files = {name: text.encode() for name, text in sources.items() if name.endswith(".h")}
        files["bits/stdc++.h"] = b"// The prelude has all of it.\n"
        steps = [
            [*portable, "-c", "-x", "c++-header", "prelude.h", "-o", "prelude.h.gch"],
            [*defines, "-g0", "-c", "harness.cpp", "nodes.cpp", "crashes.cpp"],
        ]
        for products in in_order(lambda step: _compile(sources, step), steps, len(steps)):
            if isinstance(products, Unbuildable):
                return products
            files |= products
        return files

    key = cache.digest(COMPILER.ask("-v"), _standard(), OPTIONS, defines, sources)
    return built_harness("cpp", key, make)


def _link(
    source: Source, entry: Function, sources: dict[str, str], harness: Path
) -> Files | Unbuildable:
    clang = ["-Xclang", "-fno-validate-pch", "-ferror-limit=10"]
    text = "\n".join(sources.values())
    headers = [name for name, pattern in ON_DEMAND.items() if re.search(pattern, text)]
    common = ["-include", str(harness / "prelude.h"), "-I", str(harness), UNIT]
    common += [word for header in headers for word in ("-include", header)]
    common += clang if "clang" in _version() else ["-fmax-errors=10"]
    linking = [*(str(harness / name) for name in OBJECTS), *_backtrace(), *_rpath(), "-o", PROGRAM]
    failures = []
    for using_std in [True, False] if reading.stands_alone(source.text) else [True]:
        unit = "using namespace std;\n" * using_std + sources[UNIT]
        products = _compile(sources | {UNIT: unit}, common + linking, harness)
        if isinstance(products, Unbuildable) and "::~<lambda>()" in products.output:
            typed = {STAGED: reading.with_self_typed(sources[STAGED]), UNIT: unit}
            products = _compile(sources | typed, common + linking, harness)
        if not isinstance(products, Unbuildable) or not products.output:
            return products
        failures.append(products)
        if "ambiguous" not in products.output and "redeclared" not in products.output:
            break
    return read(_explained, failures[-1], source, entry)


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
    if "this" in sources[STAGED] and not _is_at_least(gcc=14, clang=18):
        sources[STAGED] = read_cached(reading.with_self_passed, sources[STAGED])
    key = cache.digest(harness.name, COMPILER.locate(), sources)
    folder = built_solution(key, lambda: _link(source, entry, sources, harness))
    if isinstance(folder, Unbuildable):
        return folder
    command = Command(
        argv=[str(folder / PROGRAM)],
        readable=[str(folder), *_libraries(harness)],
        address_space_mb=2 * memory_mb + 2048,
        stack_mb=64,
    )
    profiled = replace(command, argv=[*command.argv, "profile"])
    return Program(command, profiled if _backtrace() else None)


LANGUAGE = Language(
    name="cpp",
    title="C++",
    runtime=_version,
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

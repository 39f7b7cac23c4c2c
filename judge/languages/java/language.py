"""Java, on the JDK whose javac is on PATH."""

import functools
import os
import re
from pathlib import Path

from msgspec.structs import replace

from judge import cache
from judge.languages import resident, toolchain, writing
from judge.languages.base import STAGED_STEM, Function, Language, Program, Source, Unbuildable
from judge.languages.bounds import read
from judge.languages.build_cache import built_harness, built_solution
from judge.languages.driver import driver
from judge.languages.java import code, reading
from judge.languages.java.reading import READER
from judge.languages.reader import error_at
from judge.languages.toolchain import Files, Tool
from judge.sandbox.facts import Command
from judge.sandbox.libraries import loaded_by
from judge.values.signature import Signature

JAVAC = Tool(
    names=("javac",),
    needed="a JDK, version 17 or later",
    packages="`apt install default-jdk-headless` or `brew install openjdk`",
)
STAGED = f"{STAGED_STEM}.java"
# One collector thread and the quick compiler alone: CPU time is then low at first, and steady.
JVM = """
    -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xshare:auto -Xlog:disable
    -XX:+IgnoreUnrecognizedVMOptions -XX:-UseContainerSupport -XX:+DisableAttachMechanism
    -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -Djava.io.tmpdir=.
""".split()  # noqa: SIM905
# Without `inline`, the first + of two strings spends longer on linking than a small case takes.
COMPILE = "-proc:none -nowarn -encoding UTF-8 -XDstringConcat=inline -Xmaxerrs 10"
JAVAC_JVM = ["-Xss16m", "-Xms64m", "-Xmx1g"]
ARCHIVE = "javac.jsa"  # javac's own classes, ready to be mapped
YOUNG_MB = 32
HERE = Path(__file__).parent
DRIVER = "driver/Driver.java"  # in a folder, where no file of the solution can be


def _jdk() -> tuple[Path, str]:
    """Its home and version."""
    settings = JAVAC.ask("-J-XshowSettings:properties", "-version")
    told = dict(re.findall(r"^ +(java\.[\w.]+) = (.*)$", settings, re.M))
    JAVAC.require(version := told.get("java.runtime.version", ""), 17)
    return Path(told["java.home"]), version


def _runtime() -> str:
    return f"Java {_jdk()[1]}"


@functools.cache
def _jdk_files(home: Path) -> list[str]:
    """Linux distributions keep a JDK's settings elsewhere, behind links."""
    parts = [home / part for part in ("bin", "conf", "lib", "release")]
    links = [path for part in parts for path in part.rglob("*") if path.is_symlink()]
    libraries = loaded_by(*(str(home / part) for part in ("bin/java", "lib", "lib/server")))
    return [*map(str, parts + links), *libraries]


def _java(arguments: list[str], readable: list[Path]) -> Command:
    home = _jdk()[0]
    return Command(
        argv=[str(home / "bin/java"), *JVM, *arguments],
        readable=[*_jdk_files(home), *map(str, readable)],
    )


def _compile_harness(sources: dict[str, str], sharing: str) -> Files | Unbuildable:
    def command(folder: Path) -> Command:
        javac = [sharing, *JAVAC_JVM, "com.sun.tools.javac.Main", *COMPILE.split()]
        files = [str(folder / name) for name in sources]
        return replace(_java([*javac, "-g:none", "-d", ".", *files], []), scratch_mb=64)

    return toolchain.run_compiler(sources, command)


@functools.cache
def _harness_sources() -> dict[str, str]:
    files = sorted(HERE.rglob("[A-Z]*.java"))
    return {file.name: file.read_text(encoding="utf-8") for file in files}


def _harness() -> Path:
    sources = _harness_sources()

    def make() -> Files | Unbuildable:
        archived = _compile_harness(sources, f"-XX:ArchiveClassesAtExit={ARCHIVE}")
        if isinstance(archived, Unbuildable):  # a JDK built without class sharing
            return _compile_harness(sources, "-Xshare:off")
        return archived

    return built_harness("java", cache.digest(str(_jdk()), JVM, COMPILE, sources), make)


def _javac(harness: Path) -> Command:
    """See Compiler.java."""
    jvm = [f"-XX:SharedArchiveFile={harness / ARCHIVE}", *JAVAC_JVM, "-cp", str(harness)]
    return _java([*jvm, "judge.Compiler", *COMPILE.split(), "-g"], [harness])


def _compile(
    source: Source, sources: dict[str, str], harness: Path, implicit: str
) -> Files | Unbuildable:
    # A file beside it joins only when missed, or an unrelated Queue.java would hide java.util's.
    chosen: dict[str, str] = {}
    missed = {STAGED, DRIVER}
    while joining := missed & sources.keys() - chosen.keys():
        chosen |= {name: sources[name] for name in sorted(joining)}
        classes = resident.compile_with(_javac(harness), chosen)
        output = classes.output if isinstance(classes, Unbuildable) else ""
        # Where a supplied node class lacks something, the file beside it may have that.
        names = re.findall(rf"symbol: +\w+ (\w+)|\b({reading.NODE_CLASSES})\b", output)
        missed = {f"{symbol or node}.java" for symbol, node in names}
    if not isinstance(classes, Unbuildable):
        return classes
    imports, shift = re.escape(implicit), len(implicit)
    output = re.sub(rf"{imports}(.*\n)(?: {{{shift}}})?", r"\1", classes.output)
    error = re.search(
        rf"^{re.escape(STAGED)}:(\d+): error: (.*)(?:\n.*\n.*\n +symbol: +(.*))?", output, re.M
    )
    output = output.replace(STAGED, source.file_name)
    if not error:
        return replace(classes, output=output)
    return error_at(source, int(error[1]), ": ".join(filter(None, error.groups()[1:])), output)


def _build(
    source: Source, entry: Function, signature: Signature, memory_mb: int
) -> Program | Unbuildable:
    harness = _harness()
    implicit = reading.imports(graphs="GraphNode" in writing.nodes_in(signature))
    owner = read(reading.class_name, source.text, entry)
    sources = {
        name: read(reading.compilable, text, implicit) for name, text in source.companions.items()
    }
    sources[STAGED] = read(reading.compilable, source.text, implicit, entry)
    sources[DRIVER] = driver(HERE / "Driver.template", entry, signature, owner=owner)
    key = cache.digest(harness.name, sources)
    classes = built_solution(key, lambda: _compile(source, sources, harness, implicit))
    if isinstance(classes, Unbuildable):
        return classes
    arguments = [
        f"-Xmx{memory_mb + YOUNG_MB}m",
        f"-Xms{min(memory_mb, 64) + YOUNG_MB}m",
        f"-Xmn{YOUNG_MB}m",
        "-XX:-OmitStackTraceInFastThrow",
        *("-cp", f"{classes}{os.pathsep}{harness}", "judge.Harness"),
    ]
    profiled = ["-Djudge.profile=true", *arguments]
    return Program(_java(arguments, [classes, harness]), _java(profiled, [classes, harness]))


LANGUAGE = Language(
    name="java",
    title="Java",
    runtime=_runtime,
    functions=reading.functions,
    build=_build,
    starter=code.starter,
    call_text=code.call_text,
    calibration=HERE / "calibration.java",
    companions=reading.companions,
    findings=READER.findings,
    sampled_lines=writing.sampled_lines,
    hot_spots=READER.hot_spots,
    without_prints=READER.without_prints,
    load_ms=3000,
    warm_up_ms=250,
    garbage_mb=2 * YOUNG_MB + 32,
    overhead_mb=YOUNG_MB + 160,
)

"""JavaScript, on the Node.js that is on PATH."""

import json
from pathlib import Path

from msgspec.structs import replace

from judge.languages import toolchain, writing
from judge.languages.base import STAGED_STEM, Function, Language, Program, Source
from judge.languages.bounds import read
from judge.languages.driver import driver
from judge.languages.javascript import code, packages, reading
from judge.languages.javascript.reading import READER
from judge.languages.toolchain import Tool
from judge.sandbox.facts import Command
from judge.sandbox.libraries import loaded_by
from judge.values.signature import Signature

NODE = Tool(
    names=("node",),
    needed="Node.js, version 26 or later",
    packages="see nodejs.org, or `brew install node`",
)
STACK_MB = 24
DEBIAN_BUILT_INS = ["acorn", "acorn-walk", "cjs-module-lexer", "minimatch", "undici"]
HERE = Path(__file__).parent


def _node() -> tuple[str, str]:
    """Its version and true path."""
    answer = NODE.ask("-p", "process.versions.node + ' ' + process.execPath")
    version, _, path = answer.partition("\n")[0].partition(" ")
    NODE.require(version, 26)
    return version, path


def _runtime() -> str:
    return f"Node.js {_node()[0]}"


def _steps_to_intern(steps: float) -> float:
    """V8 interns each string that a Set or Map is asked for. With many different strings that
    misses the CPU's caches, and takes four times as long as with the calibration's few.

    There is a cap, since the largest cases must still tell a search from comparing all pairs.
    """
    return min(0.75 * steps, 2_500_000)


def node_command(arguments: list[str], readable: list[Path], memory_mb: int) -> Command:
    node = _node()[1]
    options = [
        "--single-threaded",  # helper threads add CPU time that varies from run to run
        "--v8-pool-size=1",
        f"--stack-size={STACK_MB * 1024}",
        # The judge, not V8, enforces the limit: V8 would only abort.
        f"--max-old-space-size={2 * memory_mb + 256}",
        "--max-semi-space-size=16",
    ]
    return Command(
        argv=[node, *options, *arguments],
        readable=[
            *(node, *map(str, readable)),
            *loaded_by(node),
            *(f"/usr/share/nodejs/{name}" for name in DEBIAN_BUILT_INS),
        ],
        environment={"OPENSSL_CONF": "/dev/null", "UV_USE_IO_URING": "0"},
        writable_mb=4 * memory_mb + 2048,
        stack_mb=STACK_MB + 8,
    )


def _build(source: Source, entry: Function, signature: Signature, memory_mb: int) -> Program:
    main = f"{STAGED_STEM}.js"
    files = {name: read(reading.runnable, text) for name, text in source.companions.items()}
    files[main] = read(reading.runnable, source.text, entry)
    used = read(packages.used_by, list(files.values()))
    modules = [packages.installed(f"it uses {name}") for name in sorted(used)[:1]]
    facts = {
        "owner": entry.owner,
        "name": entry.name,
        "graphs": "GraphNode" in writing.nodes_in(signature),
        "nodeModules": read(reading.node_modules, source.text),
        "packages": {name: str(modules[0] / installed) for name, installed in used.items()},
        "globals": {name: package for name, package in packages.GLOBALS.items() if package in used},
    }
    generated = driver(HERE / "driver.template", entry, signature, facts=json.dumps(facts))
    parts: dict[str, str | bytes] = {file.name: file.read_bytes() for file in HERE.glob("*.cjs")}
    solution, harness = toolchain.stage(files), toolchain.stage(parts | {"driver.cjs": generated})
    arguments = [str(harness / "harness.cjs"), str(solution / main)]
    command = node_command(arguments, [solution, harness, *modules], memory_mb)
    return Program(command, replace(command, argv=[*command.argv, "profile"]))


LANGUAGE = Language(
    name="javascript",
    title="JavaScript",
    runtime=_runtime,
    functions=reading.functions,
    build=_build,
    starter=code.starter,
    call_text=code.call_text,
    calibration=HERE / "calibration.js",
    extra_steps=_steps_to_intern,
    companions=reading.companions,
    findings=READER.findings,
    sampled_lines=writing.sampled_lines,
    hot_spots=READER.hot_spots,
    without_prints=READER.without_prints,
    edit_seconds=4,
    install=packages.install,
    load_ms=2000,
    warm_up_ms=150,
    garbage_mb=96,
    overhead_mb=96,
)

"""Finding compilers and runtimes, and running a compiler in the sandbox."""

import contextlib
import functools
import os
import re
import shutil
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge import cache
from judge.errors import JudgeError, UserError
from judge.languages.base import Unbuildable
from judge.sandbox import launch, memory, shortage
from judge.sandbox.child import Child
from judge.sandbox.facts import Budget, Command, Ending, Facts
from judge.sandbox.scratch import remove_tree

Files = dict[str, bytes]
BUDGET = Budget(cpu_ms=30_000, idle_ms=5000, memory_mb=1536, output_bytes=2**16)
INSTALLED_IN = re.compile(r"^ *(?:java\.home =|InstalledDir:) (.+)$", re.M)  # as a tool tells it


class Tool(Struct, frozen=True, kw_only=True):
    """A program that the user must install."""

    names: tuple[str, ...]  # any one will do
    needed: str
    packages: str  # how to install it

    def missing(self, cause: str) -> UserError:
        return UserError(cause, f"Install {self.needed}: {self.packages}.")

    def locate(self) -> str:
        return _located(self, *os.get_exec_path())

    def ask(self, *arguments: str) -> str:
        """What it prints of itself, kept until the program changes."""
        return _answer(self.locate(), *arguments)

    def require(self, version: str, oldest: int) -> None:
        if not (major := re.match(r"\d+", version)):
            if cause := shortage.memory(Command(argv=[], readable=[])):
                raise JudgeError(f"{self.locate()} does not run. {cause}")
            raise self.missing(f"{self.locate()} does not run, or does not tell its version")
        if int(major[0]) < oldest:
            raise self.missing(f"{self.locate()} is version {version}, which is too old")


@functools.cache
def _located(tool: Tool, *folders: str) -> str:
    for name in tool.names:
        for folder in filter(os.path.isabs, folders):
            path = shutil.which(name, path=folder)
            # ccache stands in for a compiler, and needs a cache that the sandbox hides.
            if path and Path(path).resolve().name != "ccache":
                return path
    raise tool.missing(f"{' or '.join(tool.names)} is not on PATH")


@functools.cache
def _answer(program: str, *arguments: str) -> str:
    real = Path(program).resolve()
    key = cache.digest(str(real), real.stat().st_ctime_ns, real.stat().st_size, arguments)
    if known := cache.load("tools", key, str):
        return known
    try:
        asked = subprocess.run(
            [program, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=os.environ | {"LC_ALL": "C", "NODE_OPTIONS": ""},
            timeout=60,
            check=True,
        )
    except OSError, subprocess.SubprocessError:
        return ""
    answer = (asked.stdout + asked.stderr).decode(errors="replace")
    with contextlib.suppress(OSError):
        if not _is_launcher(Path(program), answer):
            cache.store("tools", key, answer)
    return answer


def _is_launcher(program: Path, answer: str) -> bool:
    """A version manager's shim, or macOS's /usr/bin/javac, stays while what it starts changes."""
    real = program.resolve()
    with real.open("rb") as file:
        if file.read(2) == b"#!" or program.name.rstrip("+") not in real.name:
            return True
    home = INSTALLED_IN.search(answer)
    return bool(home and Path(home[1]) not in [*real.parents, program.parent])


def stage(files: Mapping[str, str | bytes]) -> Path:
    """A private copy, which children may be allowed to read but never to change."""
    folder = Path(launch.new_folder())
    write_files(folder, files)
    return folder


def write_files(folder: Path, files: Mapping[str, str | bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        path.chmod(0o700)


def run_compiler(
    sources: Mapping[str, str | bytes], command: Callable[[Path], Command]
) -> Files | Unbuildable:
    """What a compiler leaves in its scratch folder. `command` is told where the sources lie."""
    folder = stage(sources)
    try:
        wanted = command(folder)
        confined = replace(wanted, readable=[*wanted.readable, str(folder)])
        with Child(confined) as compiler:
            facts = compiler.exchange(b"", 1, BUDGET)
            if facts.status == 0:
                return _products(compiler.scratch)
    finally:
        remove_tree(str(folder))
    return failure(replace(facts, output=facts.output.replace(f"{folder}{os.sep}", "")), confined)


def failure(facts: Facts, command: Command) -> Unbuildable:
    """Why a compiler made nothing. Raises JudgeError if the machine is to blame."""
    if facts.ending is Ending.OUT_OF_MEMORY and memory.room_mb() < memory.COMPILER_MB:
        raise JudgeError(
            "the compiler could not finish: give this container at least 768 MB of memory"
        )
    overruns = {
        Ending.OUT_OF_CPU: f"used more than {BUDGET.cpu_ms / 1000:.0f} s of CPU time",
        Ending.OUT_OF_MEMORY: (
            f"used more than {min(BUDGET.memory_mb, memory.room_mb()):,.0f} MB of memory"
        ),
        Ending.SCRATCH_FULL: "wrote too much",
        Ending.REPLY_TOO_LONG: "wrote too much",
        Ending.IDLE: "waited for input that never came",
    }
    if facts.ending in overruns:
        return Unbuildable(f"The compiler {overruns[facts.ending]}, and was stopped.")
    if facts.ending is not Ending.EXITED or facts.status == -9:
        raise JudgeError("the compiler could not finish: the machine is too busy, or full")
    # An error in the source quotes the source, whose words are no symptom of anything.
    errors = re.findall(r":\d+: (?:fatal )?error: (.*)", facts.output)
    behind = shortage.behind_error if errors else shortage.behind_death
    if cause := behind("\n".join(errors) or facts.output, command):
        raise JudgeError(f"the compiler could not finish. {cause}")
    return Unbuildable("The compiler failed.", output=facts.output)


def _products(scratch: str) -> Files:
    paths = (Path(folder, name) for folder, _, names in os.walk(scratch) for name in names)
    return {
        str(path.relative_to(scratch)): path.read_bytes()
        for path in paths
        if not path.is_symlink() and path.is_file()
    }

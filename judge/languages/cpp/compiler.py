"""The g++ or clang++ that is on PATH: what it can do, and running it confined."""

import os
import re
import shutil
from pathlib import Path

from judge.languages import toolchain
from judge.languages.base import Unbuildable
from judge.languages.toolchain import Files, Tool
from judge.sandbox.facts import Command
from judge.sandbox.libraries import loaded_by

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
STAGES = ["cc1plus", "as", "collect2", "ld"]
# What solutions use of C++20 and C++23, by the version of GCC whose library first had it.
LATE_ADDITIONS = {
    13: "format zip zip_transform enumerate adjacent pairwise chunk chunk_by slide stride "
    "join_with cartesian_product repeat fold_left fold_right find_last",
    14: "print println to generator",
}
MISSING_NAME = (
    r"'(\w+)' is not a member of 'std\b|: (\w+): No such file|'(format|println)' was not declared"
)


def version() -> str:
    told = re.search(r"(gcc|clang) version (\d[\d.]*)", COMPILER.ask("-v"))
    COMPILER.require(told[2] if told else "", 14 if told and told[1] == "clang" else 10)
    return told[0].replace(" version", "") if told else ""


def is_clang() -> bool:
    return "clang" in version()


def _is_at_least(gcc: int, clang: int) -> bool:
    return int(re.findall(r"\d+", version())[0]) >= (clang if is_clang() else gcc)


def has_this_auto() -> bool:
    return _is_at_least(gcc=14, clang=18)


def too_old_for(error: str) -> str:
    """Words to follow an error that a newer compiler would not give, or else none."""
    if not is_clang() and (missing := re.search(MISSING_NAME, error)):
        for gcc, names in LATE_ADDITIONS.items():
            if "".join(missing.groups("")) in names.split() and not _is_at_least(gcc, clang=0):
                return f" (the standard library has it from GCC {gcc}, and this is {version()})"
    return ""


def standard() -> str:
    """Every compiler that has C++23 knows it by its draft name."""
    return "-std=gnu++2b" if _is_at_least(gcc=11, clang=17) else "-std=gnu++20"


def _prefix() -> Path:
    return Path(COMPILER.locate()).resolve().parents[1]


def _search_path() -> str:
    return f"{_prefix() / 'bin'}{os.pathsep}{os.defpath}"


def rpath() -> list[str]:
    """Lets a program find the libraries of a compiler that is installed outside /usr."""
    return [] if _prefix() == Path("/usr") else [f"-Wl,-rpath,{_prefix() / 'lib'}"]


def _stage_files() -> list[str]:
    """The compiler, the programs that it starts, and their libraries."""
    names = (COMPILER.ask(f"-print-prog-name={stage}").strip() for stage in STAGES)
    stages = filter(None, (shutil.which(name, path=_search_path()) for name in names))
    programs = [COMPILER.locate(), *stages]
    return [file for program in programs for file in (program, *loaded_by(program))]


def backtrace() -> list[str]:
    """GCC's library for reading a stack, where it is installed."""
    library = Path(COMPILER.ask("-print-file-name=libbacktrace.a").strip())
    usable = library.is_absolute() and (library.parent / "include/backtrace.h").exists()
    return [str(library)] if usable and not is_clang() else []


def run(sources: dict[str, str], arguments: list[str], *readable: Path) -> Files | Unbuildable:
    """The arguments may name the sources."""
    parts = ["bin", "include", "lib", "lib64", "libexec"]
    parts += re.findall(r"^Target: (\S+)", COMPILER.ask("-v"), re.M)
    trees = [prefix / part for prefix in (_prefix(), Path("/usr")) for part in parts]

    def command(folder: Path) -> Command:
        placed = [str(folder / word) if word in sources else word for word in arguments]
        return Command(
            argv=[COMPILER.locate(), standard(), *OPTIONS, *placed],
            readable=list(map(str, [*trees, *_stage_files(), *readable])),
            processes=True,
            environment={"PATH": _search_path(), "LC_ALL": "C"},
            address_space_mb=4096,
            stack_mb=64,
            scratch_mb=64 if readable else 512,
        )

    return toolchain.run_compiler(sources, command)

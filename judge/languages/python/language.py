"""Python, on the interpreter that runs the judge."""

import contextlib
import importlib.util
import os
import platform
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec

from judge.languages.base import STAGED_STEM, Function, Language, Program, Source, Unbuildable
from judge.languages.bounds import read
from judge.languages.python.companions import companions
from judge.languages.python.definitions import PythonFunction, functions
from judge.languages.python.findings import findings
from judge.languages.python.habits import habits
from judge.languages.python.hot_spots import hot_spots
from judge.languages.python.prints import without_prints
from judge.languages.python.unneeded import OWN, without_unneeded
from judge.languages.python.writing import call_text, starter
from judge.sandbox import launch, libraries
from judge.sandbox.facts import Command
from judge.values.signature import Signature

# Every copy is UTF-8, whatever the original declared.
ENCODING_DECLARATION = r"\A((?:.*\n)?[ \t]*#.*coding)[:=]"
LOCALE = "/usr/lib/locale/C.utf8"  # the one that LANG names, for `locale.setlocale`


def _runtime() -> str:
    return f"{platform.python_implementation()} {sys.version}"


def _build(
    source: Source, entry: Function, signature: Signature, memory_mb: int
) -> Program | Unbuildable:
    first = entry.called[0]
    assert isinstance(first, PythonFunction)
    if first.obstacle and not entry.members:
        return Unbuildable(first.obstacle)
    folder = Path(launch.new_folder())
    main = f"{STAGED_STEM}.py"
    cells = read(without_unneeded, source, entry)
    files = {main: cells.pop(OWN)} | (cells if source.cell else source.companions)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(re.sub(ENCODING_DECLARATION, r"\1 ", text), encoding="utf-8")
    uses_numpy = any("numpy" in text for text in [source.text, *source.companions.values()])
    readable = [str(folder), os.path.dirname(os.__file__), *_binaries(uses_numpy), LOCALE]
    for package in filter(Path.exists, _packages(uses_numpy)):
        if not (link := folder / package.name).exists():
            link.symlink_to(package)
            readable.append(str(link))
    call = {
        "signature": signature,
        "owner": entry.owner,
        "name": entry.name,
        "style": "plain" if entry.members else first.style,
        "replaced_at": first.replaced_at,
        "cells": list(cells),
        "methods": [member.name for member in entry.members],
    }
    command = Command(
        argv=[str(folder / main), msgspec.json.encode(call).decode()],
        resident=True,
        readable=readable,
        environment={"OPENBLAS_NUM_THREADS": "1"},  # NumPy's idle threads would use CPU time
        address_space_mb=2 * memory_mb + 2048,  # room for threads with big, unused stacks
        stack_mb=100,  # a fork cannot grow its stack past the gap that the fork server was given
    )
    return Program(command, msgspec.structs.replace(command, argv=[*command.argv, "profile"]))


def _as_utf8(data: bytes) -> bytes:
    with contextlib.suppress(SyntaxError, LookupError, ValueError):  # a stray byte fails no file
        return importlib.util.decode_source(data).encode()
    return data


def _packages(uses_numpy: bool) -> Iterator[Path]:
    """The folders of those that LeetCode offers too, if they are installed beside the judge."""
    for name in ["sortedcontainers"] + ["numpy"] * uses_numpy:
        if (package := importlib.util.find_spec(name)) and package.origin:
            folder = Path(package.origin).parent
            yield from (folder, folder.with_suffix(".libs"))  # where a wheel keeps its libraries


def _binaries(uses_numpy: bool) -> list[str]:
    """The extension modules. The sandbox adds the libraries that the loader names for them.

    Where it names none, or NumPy may load more as it runs, all that lie beside Python are added.
    """
    extensions = [path for path in sys.path if path.endswith("lib-dynload")]
    if libraries.loaded_by_python() and not uses_numpy:
        return extensions
    return extensions + [str(path) for path in Path(sys.base_prefix, "lib").glob("*.so*")]


def _sampled_lines(output: str, source: Source) -> list[list[int]]:
    frame = re.compile(rf'/{STAGED_STEM}\.py", line (\d+)')
    return [list(map(int, frame.findall(stack))) for stack in output.split("Stack (most")[1:]]


LANGUAGE = Language(
    name="python",
    title="Python",
    runtime=_runtime,
    functions=functions,
    build=_build,
    starter=starter,
    call_text=call_text,
    calibration=Path(__file__).with_name("calibration.py"),
    calibration_steps=65_000,
    least_growth_ms=0,
    companions=companions,
    findings=findings,
    sampled_lines=_sampled_lines,
    hot_spots=hot_spots,
    without_prints=without_prints,
    edit_seconds=4,
    habits=habits,
    as_utf8=_as_utf8,
    dialects={"python-2": "Python 2"},
)

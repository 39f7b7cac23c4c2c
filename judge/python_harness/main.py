"""Loads a solution in the sandbox and answers the judge's calls (see `judge.languages.base`).

The solution can tamper with all of this, so nothing here is trusted: the judge times the process
from outside and compares the answers itself.
"""

import contextlib
import faulthandler
import functools
import gc
import json
import os
import re
import signal
import sys
import types
from collections.abc import Callable
from itertools import islice
from typing import Any

from judge.python_harness import prelude, recursion, tracer
from judge.python_harness.driver import MODULE, OBJECTS, Answer, driver, encode, sendable

REQUESTS, REPLIES = 3, 4
SAMPLE_SECONDS = 0.004
MAX_OVERFLOWS = 3  # in one request. It has failed by then, and each takes long to fill the stack
OUTER_FRAMES = 4
FRAMES, OVERFLOW_FRAMES = 8, 128  # innermost ones that are reported


def main(path: str, entry: str, mode: str = "") -> None:
    """`entry` is JSON: the arguments of `load`. The modes are:

    profile          prints samples of the stack
    trace            prints each step
    shallow          overflows the stack sooner, so no verdict may rest on it
    deep-after MS    exits after so much CPU time, unless it is deep in a recursion by then
    """
    folder = os.path.dirname(path)
    with open(REQUESTS, "rb") as requests, open(REPLIES, "wb") as replies:
        settle_in(folder, recursion.SHALLOW_LIMIT if mode == "shallow" else recursion.LIMIT)
        printed = sys.stdout

        def reply(token: str, mark: str, text: str) -> None:
            with contextlib.suppress(Exception):
                printed.flush()
            replies.write(f"{token} {mark} {text}\n".encode())
            replies.flush()

        try:
            answer = load(path, **json.loads(entry))
        except BaseException as error:
            reply("ready", "!", encode(raised(error, folder)))
            return
        reply("ready", "=", "null")
        if mode == "profile":
            _sample_stacks()
        elif mode == "trace":
            answer = tracer.traced(answer, path)
        elif mode.startswith("deep-after "):
            recursion.exit_unless_deep_after(float(mode.split()[1]))
        for header in requests:
            token, count = header.decode().split()
            overflows = 0
            for _ in range(int(count)):
                try:
                    line = requests.readline()
                    if overflows < MAX_OVERFLOWS:  # or else the last reply is given again
                        prelude.seed_for(line)
                        recursion.deepen_for(line)
                        mark, text = answer(json.loads(line))
                except BaseException as error:
                    overflows += isinstance(error, RecursionError)
                    mark, text = "!", encode(raised(error, folder))
                reply(token, mark, text)


@functools.cache
def prepare_interpreter() -> None:
    """What is the same for every solution. The fork server does it once, for all of its forks."""
    for name in list(sys.modules):
        if name.partition(".")[0] not in sys.stdlib_module_names and name != "__main__":
            del sys.modules[name]
    recursion.prepare_built_ins()
    prelude.provide_usual()
    prelude.refuse_debuggers()


def settle_in(folder: str, depth: int = recursion.LIMIT) -> None:
    """Make this fork of the fork server look like a new interpreter in the solution's folder."""
    prepare_interpreter()
    library = os.path.dirname(os.__file__)
    sys.path[:] = [folder, library, *(path for path in sys.path if path.endswith("lib-dynload"))]
    sys.dont_write_bytecode = True
    sys.stdout = sys.stderr = open(1, "w", errors="replace", closefd=False)  # noqa: SIM115
    recursion.allow_deep_recursion(depth)


def load(
    path: str,
    signature: dict[str, Any],
    owner: str,
    name: str,
    style: str,
    replaced_at: int,
    cells: list[str],
    methods: list[str],
) -> Answer:
    if any(kind in encode(signature) for kind in OBJECTS):
        prelude.supply_missing_nodes()
    scope = _run_file(path, replaced_at, cells)
    return driver(signature, _entry(scope, owner, name, style), methods, scope)


def _entry(scope: dict[str, Any], owner: str, name: str, style: str) -> Callable[..., object]:
    if (owner or name) not in scope:
        raise ImportError(
            f"{owner or name} does not exist once the file is imported. "
            "Define it at the top level, outside any main guard."
        )
    found = scope[owner or name]
    if type(found).__name__ == (owner or name):  # a demo wrote `Solution = Solution()`
        found = type(found)
    if style == "loose":
        methods = {key: value for key, value in scope.items() if _takes_self(value)}
        found = type("Solution", (), methods | {name: found})
    if style == "plain":
        return getattr(found, name) if owner else found  # type: ignore[no-any-return]
    if style == "constructed":
        return lambda *args: getattr(found(*args), name)()
    return lambda *args: getattr(found(), name)(*args)


def _takes_self(value: object) -> bool:
    code = getattr(getattr(value, "__wrapped__", value), "__code__", None)
    return isinstance(code, types.CodeType) and code.co_varnames[:1] == ("self",)


def _run_file(path: str, replaced_at: int, cells: list[str]) -> dict[str, Any]:
    """Run all of it. Functions and classes that are replaced from that line on are put back.

    Before it run the other `cells` of its notebook.
    """
    before = []
    for cell in cells:
        with open(os.path.join(os.path.dirname(path), cell), encoding="utf-8") as file:
            before.append(recursion.compiled(file.read(), file.name))
    with open(path, encoding="utf-8") as file:
        lines = file.readlines()
    cut = replaced_at - 1 if replaced_at else len(lines)
    first = recursion.compiled("".join(lines[:cut]), path)
    rest = recursion.compiled("\n" * cut + "".join(lines[cut:]), path, first.co_flags)
    prelude.provide(*prelude.names_in(code) for code in (*before, first, rest))
    sys.argv[:] = [path]
    scope = vars(sys.modules.setdefault(MODULE, types.ModuleType(MODULE)))
    # As a package, so that relative imports find the modules beside it too.
    scope.update(__file__=path, __package__=MODULE, __path__=[os.path.dirname(path)])
    for code in (*before, first):
        exec(code, scope)
    earlier = {name: value for name, value in scope.items() if callable(value)}
    exec(rest, scope)
    scope.update(earlier)
    return scope


def raised(error: BaseException, folder: str) -> dict[str, object]:
    kept = OVERFLOW_FRAMES if isinstance(error, RecursionError) else FRAMES
    frames = _own_frames(error.__traceback__, folder, kept)
    error.__traceback__ = None  # lets go of whatever filled the memory
    kind, message = "error", str(error)
    if isinstance(error, MemoryError):
        kind = "memory"
    elif isinstance(error, RecursionError):
        kind = "overflow"
        gc.set_threshold(recursion.MAX_LIMIT)  # or half of the next overflow goes on collecting
        message = re.sub(r"(?<=depth exceeded) .*", "", message)  # "in comparison" is chance
    elif isinstance(error, ImportError):
        kind = "compile"
    elif isinstance(error, SyntaxError) and (error.filename or "").startswith(folder):
        kind, message = "compile", error.msg
        frames.append((os.path.relpath(error.filename or "", folder), error.lineno or 1, ""))
    return {
        "type": type(error).__name__,
        "message": sendable(message[:2000].replace(folder + os.sep, "").replace(f"{MODULE}.", "")),
        "frames": frames,
        "kind": kind,
    }


def _own_frames(
    trace: types.TracebackType | None, folder: str, innermost: int
) -> list[tuple[str, int, str]]:
    """The first few and the last. An overflow has 100,000, so the rest are not looked at."""

    def is_own(trace: types.TracebackType) -> bool:
        return trace.tb_frame.f_code.co_filename.startswith(folder)

    traces = []
    while trace:
        traces.append(trace)
        trace = trace.tb_next
    first = list(islice(filter(is_own, traces), OUTER_FRAMES))
    last = list(islice(filter(is_own, reversed(traces)), innermost))
    return [_place(each, folder) for each in dict.fromkeys([*first, *reversed(last)])]


def _place(trace: types.TracebackType, folder: str) -> tuple[str, int, str]:
    code = trace.tb_frame.f_code
    return code.co_filename[len(folder) + 1 :], trace.tb_lineno or 0, code.co_name


def _sample_stacks() -> None:
    """faulthandler sees the very line; a handler in Python would only run at the next jump."""
    samples = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    faulthandler.register(signal.SIGPROF, samples, all_threads=False)
    signal.setitimer(signal.ITIMER_PROF, SAMPLE_SECONDS, SAMPLE_SECONDS)

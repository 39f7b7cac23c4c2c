"""Running a problem's own solutions: its references and its known mistakes.

They are trusted, so they are not confined. But each is an ordinary solution file: it may recurse
deeply and use LeetCode's implicit imports, and it may be wrong and never end. So it runs in a
bounded process, under the same driver as a candidate's Python.
"""

import contextlib
import functools
import json
import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from judge.bounded import Bounded, Overrun
from judge.errors import UserError
from judge.phrasing import clip
from judge.problem import code
from judge.python_harness import driver, prelude, recursion
from judge.values.notation import format_arguments
from judge.values.signature import Signature

SECONDS, SECONDS_PER_MB = 20, 20
GRACE_SECONDS = 2  # then a call that cannot be interrupted is stopped from outside
MEMORY_MB, STACK_MB = 4096, 512
_idle: list[tuple[int, Bounded]] = []  # each with the generation of the code that it imported
os.register_at_fork(after_in_child=_idle.clear)


class Run(NamedTuple):
    replies: list[driver.Reply]  # "!" and the error's type where a call raised, if that is allowed
    cpu_ms: list[float]


def run(
    file: str,
    signature: Signature,
    calls: list[bytes],
    *,
    may_raise: bool = False,
    seconds: float = 0,
) -> Run:
    """Raises UserError, naming the author's file, if it fails or does not end in time."""
    seconds = seconds or SECONDS + SECONDS_PER_MB * (sum(map(len, calls)) >> 20)
    request = (file, msgspec.json.encode(signature), calls, may_raise, seconds)
    try:
        with authors_process() as process:
            return process.call(_on_deep_stack, *request, seconds=seconds + GRACE_SECONDS)
    except Overrun as overrun:
        cause, at = (*overrun.args, 0 if len(calls) == 1 else None)[:2]
        hint = "Look for a loop that never ends." if at is None else given(signature, calls[at])
        raise UserError(f"this solution {cause}", hint, file) from None


@contextlib.contextmanager
def authors_process() -> Iterator[Bounded]:
    """Lends a bounded process in which to run a problem's own code."""
    try:
        while (found := _idle.pop())[0] != code.generation:
            found[1].close()
    except IndexError:
        found = code.generation, Bounded(SECONDS, MEMORY_MB)
    try:
        yield found[1]
    finally:
        _idle.append(found)


def given(signature: Signature, call: bytes) -> str:
    text = format_arguments(signature, json.loads(call)).replace("\n", " ")
    return f"It was given {clip(text, 300)}."


def _on_deep_stack(
    file: str, described: bytes, calls: list[bytes], may_raise: bool, seconds: float
) -> Run:
    found, until = Run([], []), time.process_time() + seconds
    work = _deep_thread().submit(_answer_all, file, described, calls, found, may_raise)
    # From here, unlike from outside, the call that hangs can be told.
    while not wait([work], 0.5).done:
        if time.process_time() > until:
            at = min(len(found.replies), len(calls) - 1)
            raise Overrun(f"takes more than {seconds:g} s", at if calls else None)
    with code.authors_code(file):
        work.result()
    return found


@functools.cache
def _deep_thread() -> ThreadPoolExecutor:
    threading.stack_size(STACK_MB * 2**20)
    return ThreadPoolExecutor(1)


os.register_at_fork(after_in_child=_deep_thread.cache_clear)  # a fork has no such thread


def _answer_all(
    file: str, described: bytes, calls: list[bytes], found: Run, may_raise: bool
) -> None:
    answer = _load(file, described)
    for call in calls:
        recursion.deepen_for(call)
        start = time.thread_time()
        try:
            found.replies.append(answer(json.loads(call)))
        except Exception as error:
            if not may_raise:
                known = code.authors_error(error) or UserError(f"it raised {error!r}", place=file)
                signature = msgspec.json.decode(described, type=Signature)
                raise UserError(known.cause, given(signature, call), known.place) from None
            found.replies.append(("!", type(error).__name__))
        found.cpu_ms.append((time.thread_time() - start) * 1000)


@functools.cache
def _load(file: str, described: bytes) -> driver.Answer:
    _settle_in()
    source = recursion.compiled(Path(file).read_bytes(), file)
    prelude.provide(prelude.names_in(source))
    signature, module = (
        msgspec.json.decode(described, type=Signature),
        code.import_file(file, source),
    )
    if not signature.round_trip:
        return _driver(signature, signature.class_name, module, file)
    there, back = (_driver(half, signature.class_name, module, file) for half in signature.halves)

    def round_trip(args: list[Any]) -> driver.Reply:
        mark, text = there(args)
        return back([json.loads(text.partition("\t")[0])]) if mark == "=" else (mark, text)

    return round_trip


@functools.cache
def _settle_in() -> None:
    recursion.allow_deep_recursion()


def _driver(signature: Signature, owner: str, module: dict[str, Any], file: str) -> driver.Answer:
    methods, name = [method.function for method in signature.methods], signature.name
    holder: Any = module.get(owner) or module.get("Solution")
    entry: Callable[..., Any] | None = module.get(name)
    if signature.methods and not all(hasattr(entry, method) for method in methods):
        raise UserError(f"it must define class {name}, with {', '.join(methods)}", place=file)
    if not signature.methods and hasattr(holder, name):
        entry = lambda *args: getattr(holder(), name)(*args)  # noqa: E731
    if not entry:
        cause = f"it must define `{name}`, alone or in class {owner or 'Solution'}"
        raise UserError(cause, place=file)
    return driver.driver(msgspec.to_builtins(signature), entry, methods, module)

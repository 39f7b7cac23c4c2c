"""Letting a solution recurse as deeply as its input asks.

Python stops a recursion that passes through built-in code when the C stack is full, at about 1 KB a
call. `@cache` is such code, and so is `max(depth(c) for c in kids)`. The usual forms of both are
turned into plain Python that does the same.
"""

import ast
import builtins
import contextlib
import functools
import gc
import importlib.util
import os
import resource
import signal
import sys
import types
from collections.abc import Callable, Iterable

LIMIT, MAX_LIMIT = 100_000, 500_000
SHALLOW_LIMIT = 3000  # for trials that only look for an endless recursion
DEEP = 50  # frames, the harness's own few included
# New objects between garbage collections: Python's default, which the judge raises for itself.
# Collecting is much of the cost of a deep recursion, so a reference must be timed with it too.
YOUNG_OBJECTS = 2000
LONG_INPUT = 10_000  # bytes
TAKE_EVERY_ITEM = {"max", "min", "sum", "sorted", "list", "tuple", "set", "join", "extend"}
SHORT_CIRCUIT = "__short_circuit__"


def allow_deep_recursion(limit: int = LIMIT) -> None:
    """Solutions raise the usual limits by habit. That must neither lower ours nor fail."""
    set_depth, set_limit = sys.setrecursionlimit, resource.setrlimit
    set_depth(limit)
    gc.set_threshold(YOUNG_OBJECTS)
    vars(sys)["setrecursionlimit"] = lambda depth: set_depth(max(depth, limit))
    vars(resource)["setrlimit"] = lambda kind, limits: (
        None if kind == resource.RLIMIT_STACK else set_limit(kind, limits)
    )
    prepare_built_ins()


@functools.cache
def prepare_built_ins() -> None:
    _cache_in_plain_python()
    vars(builtins)[SHORT_CIRCUIT] = _short_circuit


def deepen_for(call: bytes) -> None:
    """A recursion over 100,000 items takes a level for each, and another under `@cache`."""
    if len(call) > LONG_INPUT:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), min(LIMIT + 2 * len(call), MAX_LIMIT)))


def exit_unless_deep_after(cpu_ms: float) -> None:
    def look(*_: object) -> None:
        try:
            sys._getframe(DEEP)
        except ValueError:
            os._exit(0)

    with contextlib.suppress(ValueError):  # on macOS this is not the main thread
        signal.signal(signal.SIGPROF, look)
        signal.setitimer(signal.ITIMER_PROF, cpu_ms / 1000)


def compiled(text: str | bytes, path: str, flags: int = 0) -> types.CodeType:
    tree = _with_direct_calls(ast.parse(text, path))
    code: types.CodeType = compile(tree, path, "exec", flags, dont_inherit=True)
    return code


def _with_direct_calls(tree: ast.Module) -> ast.Module:
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    own |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    for call in nodes:
        if isinstance(call, ast.Call) and len(call.args) == 1 and _name(call.func) not in own:
            _call_directly(call, own)
    return ast.fix_missing_locations(tree)


def _name(node: ast.AST) -> str:
    return getattr(node, "id", getattr(node, "attr", ""))


def _call_directly(call: ast.Call, own: set[str]) -> None:
    """Where a built-in would call one of the file's `own` functions, let Python code do it."""
    match items := call.args[0]:
        case ast.Call(ast.Name("map"), [ast.Name() | ast.Attribute() as function, source], []) if (
            "map" not in own
        ):
            loops = [ast.comprehension(ast.Name("__item__", ast.Store()), source, [], 0)]
            item: ast.expr = ast.Call(function, [ast.Name("__item__", ast.Load())], [])
        case ast.GeneratorExp(item, loops):
            pass
        case _:
            return
    inside, consumer = list(ast.walk(item)), _name(call.func)
    if not any(isinstance(node, ast.Call) and _name(node.func) in own for node in inside):
        return
    if consumer in TAKE_EVERY_ITEM:
        call.args = [ast.copy_location(ast.ListComp(item, loops), items)]
    elif consumer in ("any", "all") and isinstance(call.func, ast.Name):
        if isinstance(item, ast.Starred) or any(isinstance(n, ast.NamedExpr) for n in inside):
            return  # a lambda cannot unpack, and its `:=` would set another variable
        later = ast.Lambda(ast.arguments([], [], None, [], [], None, []), item)
        call.func = ast.Name(SHORT_CIRCUIT, ast.Load())
        call.args = [ast.Constant(consumer == "any"), ast.GeneratorExp(later, loops)]


def _short_circuit(wanted: bool, tests: Iterable[Callable[[], object]]) -> bool:
    """`any` if True is wanted, and `all` if False is."""
    for test in tests:
        if bool(test()) is wanted:
            return wanted
    return not wanted


def _cache_in_plain_python() -> None:
    """Without `_functools`, `functools` falls back on its own Python."""
    spec, native = functools.__spec__, sys.modules["_functools"]
    assert spec and spec.loader
    plain = importlib.util.module_from_spec(spec)
    sys.modules["_functools"] = None  # type: ignore[assignment]
    try:
        spec.loader.exec_module(plain)
    finally:
        sys.modules["_functools"] = native
    for name in ("cache", "lru_cache"):
        vars(functools)[name] = getattr(plain, name)
